#include "practice/ui/bs-next-steps.h"

#include "lessons/text/bs-lesson-text.h"
#include "lessons/ui/bs-lesson-links.h"
#include "lessons/ui/bs-why-page.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define MOST_NAMED_REVIEWS 3

/* "Binary to decimal · 8 bits · Question 4 of 10" */
static char *
describe_set (const BsResult *set)
{
  BsSetOptions options;
  g_autofree char *kind = bs_set_description (bs_result_get_set (set, &options) ? &options : NULL);
  g_autofree char *count =
      g_strdup_printf (_ ("Question %1$u of %2$u"), set->answers->len + 1, BS_SET_QUESTIONS);

  return g_strdup_printf ("%s · %s", kind, count);
}

static char *
describe_lesson (const BsLessonsSummary *lessons)
{
  return g_strdup_printf ("%s · %s", bs_skill_name (lessons->latest),
                          bs_stage_name (lessons->latest_stage));
}

static gboolean
has_unfinished_lesson (const BsLessonsSummary *lessons)
{
  return lessons->has_latest && bs_skills_has (lessons->unfinished, lessons->latest);
}

/* Returns @button. */
static GtkWidget *
add_step (GtkWidget *row, const char *title, const char *detail, GtkWidget *button)
{
  GtkWidget *card =
      bs_captioned_row_new (NULL, bs_paragraph_new (title, "heading-2"),
                            bs_paragraph_new (detail, "small dim"), bs_styled (button, "wide"));
  g_autofree char *description = g_strdup_printf ("%s. %s", title, detail);

  gtk_grid_attach_next_to (GTK_GRID (row), bs_styled (card, "card next-step"), NULL, GTK_POS_RIGHT,
                           1, 1);
  bs_set_accessible_description (button, description);
  return button;
}

/* These four return their button, or NULL if there is nothing to offer. */
static GtkWidget *
add_lesson (GtkWidget *row, const BsOverview *overview, BsSyllabus syllabus)
{
  const BsLessonsSummary *lessons = &overview->lessons;
  BsSkill next;

  if (!bs_lessons_choose_next (lessons, &overview->standings, syllabus.skills, &next))
    return NULL;

  if (!has_unfinished_lesson (lessons))
    return add_step (row, bs_skill_name (next),
                     _ ("Your next lesson. It takes about five minutes."),
                     bs_lesson_button_new (_ ("_Learn"), next));

  g_autofree char *detail =
      g_strdup_printf (_ ("You left this lesson at “%s”."), bs_stage_name (lessons->latest_stage));
  return add_step (row, bs_skill_name (next), detail, bs_lesson_button_new (_ ("_Resume"), next));
}

static GtkWidget *
add_set (GtkWidget *row, const BsOverview *overview, BsSyllabus syllabus)
{
  if (overview->unfinished_set != NULL)
    {
      g_autofree char *state = describe_set (overview->unfinished_set);

      return add_step (row, _ ("Your unfinished set"), state,
                       bs_button_new (_ ("_Continue"), "win.resume-practice"));
    }

  /* Translators: %s is a skill, such as “Binary to decimal”. */
  g_autofree char *detail =
      g_strdup_printf (_ ("Ten questions. You most need: %s"),
                       bs_skill_name (bs_recommend_skill (&overview->standings, syllabus)));
  return add_step (row, _ ("Your practice"), detail,
                   bs_button_new (_ ("_Practise"), "win.practise-recommended"));
}

/* A set on every skill that is due, so that the home page's count of them leads somewhere. */
static GtkWidget *
add_review (GtkWidget *row, const BsStandings *standings, guint now)
{
  g_autoptr (GString) names = g_string_new (NULL);
  BsSkills due = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_standing_get_mastery (&standings->of[skill], now) == BS_MASTERY_DUE)
      {
        bs_skills_add (&due, skill);
        if (bs_skills_count (due) <= MOST_NAMED_REVIEWS)
          g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "",
                                  bs_skill_name (skill));
      }
  if (names->len == 0)
    return NULL;
  if (bs_skills_count (due) > MOST_NAMED_REVIEWS)
    g_string_append (names, "…");

  g_auto (GStrv) ids = bs_skills_to_ids (due);
  GtkWidget *button = bs_button_new (_ ("Re_view"), "win.practise-skills(@as [])");

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button),
                                          g_variant_new_strv ((const char *const *) ids, -1));
  return add_step (row, _ ("Time to review"), names->str, button);
}

/* Offers the slip that was repeated most. It comes first only while the last answer was wrong. */
static GtkWidget *
add_habit (GtkWidget *row, const BsStandings *standings, gboolean *is_pressing)
{
  BsSkill worst = 0;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (standings->of[skill].repeats > standings->of[worst].repeats)
      worst = skill;

  const BsSlip slip = bs_standing_get_habit (&standings->of[worst]);
  if (!bs_why_can_show (worst, slip))
    return NULL;

  g_autofree char *detail =
      g_strdup_printf (_ ("This slip keeps coming back in: %s"), bs_skill_name (worst));
  *is_pressing = (standings->of[worst].latest & 1) == 0;
  return add_step (row, bs_slip_name (slip), detail,
                   bs_why_button_new (_ ("See Wh_y"), worst, slip, TRUE));
}

static GtkWidget *
add_row (GtkWidget *content)
{
  return bs_add (
      content, g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "column-homogeneous", TRUE, NULL));
}

void
bs_next_steps_add (BsPage *page, GtkWidget *content, const BsOverview *overview,
                   BsSyllabus syllabus)
{
  GtkWidget *usual = add_row (content), *occasional = add_row (content);
  gboolean habit_presses = FALSE;
  GtkWidget *lesson = add_lesson (usual, overview, syllabus);
  GtkWidget *set = add_set (usual, overview, syllabus);
  GtkWidget *review = add_review (occasional, &overview->standings, syllabus.now);
  GtkWidget *habit = add_habit (occasional, &overview->standings, &habit_presses);
  GtkWidget *first = lesson != NULL ? lesson : set;

  gtk_widget_set_visible (occasional, review != NULL || habit != NULL);
  if (overview->set_is_latest)
    first = set;
  else if (!has_unfinished_lesson (&overview->lessons))
    first = habit_presses ? habit : review != NULL ? review : first;
  gtk_widget_add_css_class (gtk_widget_get_parent (first), "next");
  bs_page_set_default_focus (page, first, bs_styled (first, "suggested-action"));
}

BsSuggestion
bs_next_steps_suggest (const BsOverview *overview)
{
  if (overview->set_is_latest)
    return (BsSuggestion){ g_strdup (_ ("Practice")), describe_set (overview->unfinished_set),
                           bs_button_new (_ ("_Continue"), "win.resume-practice") };
  return (BsSuggestion){ g_strdup (_ ("Lesson")), describe_lesson (&overview->lessons),
                         bs_lesson_button_new (_ ("_Continue"), overview->lessons.latest) };
}
