#include "practice/ui/bs-practice-feature.h"

#include "lessons/text/bs-lesson-text.h"
#include "practice/model/bs-overview.h"
#include "practice/model/bs-set-activity.h"
#include "practice/ui/bs-explain-page.h"
#include "practice/ui/bs-practice-page.h"
#include "practice/ui/bs-skill-map.h"
#include "practice/ui/bs-skill-page.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-working-view.h"
#include "topics/conversion/bs-conversion.h"
#include "tutor/ui/bs-tutor-page.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define HELP_TOPIC "numbers"
/* The subjects of these are strings: a skill's id, and a question if there is one. */
#define SCREEN_SKILL "skill"
#define SCREEN_EXPLAIN "explain"
#define SCREEN_WORK "work"

static const struct
{
  const char *text;
  BsConversionQuestion example;
} conversions[] = {
  { N_ ("To decimal: each place is worth the base times the place on its right. Multiply each "
        "digit by its place value, and add."),
    { { BS_BASE_OCT, BS_BASE_DEC }, 78 } },
  { N_ ("From decimal: divide by the base again and again, and read the remainders from last to "
        "first. Or take away the largest place value that fits, then the next."),
    { { BS_BASE_DEC, BS_BASE_BIN }, 13 } },
  { N_ ("Between binary and octal or hexadecimal: an octal digit is 3 bits and a hexadecimal digit "
        "is 4. The letters A to F are the digits ten to fifteen."),
    { { BS_BASE_BIN, BS_BASE_HEX }, 45 } },
};

static void
add_conversions (GtkWidget *content)
{
  for (guint i = 0; i < G_N_ELEMENTS (conversions); i++)
    {
      const char *text = _ (conversions[i].text);
      GtkWidget *card = bs_add (content, bs_styled (bs_column_new (12), "card roomy"));

      bs_add (bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, text)),
              bs_paragraph_new (text, NULL));
      bs_add (card, bs_working_view_new (bs_conversion_question (conversions[i].example.conversion,
                                                                 conversions[i].example.value)));
    }
}

/* The other skills get only their introduction, since Learn has an example of each. */
/* The Numbers tab of the rules. */
static void
fill_numbers_help (GtkWidget *content, BsWindow *window)
{
  add_conversions (content);
  for (BsSkill skill = BS_N_CONVERSIONS; skill < bs_skill_count (); skill++)
    {
      g_autofree char *text = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *speech = bs_skill_introduction (skill, BS_MEDIUM_EAR);
      g_autofree char *name = g_strdup_printf ("%s. %s", bs_skill_name (skill), speech);

      if (bs_skill_get_topic (skill) != bs_skill_get_topic (skill - 1))
        bs_add (content, bs_label_new (bs_topic_name (bs_skill_get_topic (skill)), "heading-2"));

      GtkWidget *card = bs_add (
          content, bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 4, name), "card roomy"));
      bs_add (card, bs_paragraph_new (bs_skill_name (skill), "strong"));
      bs_add (card, bs_paragraph_new (text, NULL));
    }
}

static BsSkills
allowed_skills (gpointer window)
{
  return bs_syllabus_read (bs_window_get_settings (window)).skills;
}

static BsPractice *
practice_of (BsWindow *window)
{
  return BS_PRACTICE (bs_window_get_route (window)->subject);
}

static void
show_set (BsWindow *window, BsPractice *practice)
{
  bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice),
                                   .task = bs_practice_get_task (practice) });
}

static BsPage *
build_map (BsWindow *window)
{
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));

  return bs_skill_map_page_new (bs_window_get_settings (window), overview);
}

static const char *
get_subject_text (BsWindow *window)
{
  GObject *subject = bs_window_get_route (window)->subject;

  return subject != NULL ? gtk_string_object_get_string (GTK_STRING_OBJECT (subject)) : "";
}

static void
go_with_text (BsWindow *window, const char *screen, GVariant *text)
{
  g_autoptr (GtkStringObject) subject = gtk_string_object_new (g_variant_get_string (text, NULL));

  bs_window_go (window, (BsRoute){ screen, .subject = G_OBJECT (subject) });
}

static BsPage *
build_skill (BsWindow *window)
{
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));
  BsSkill skill = 0;

  bs_skill_from_id (get_subject_text (window), &skill);
  return bs_skill_page_new (bs_window_get_settings (window), overview, skill);
}

static BsPage *
build_explain (BsWindow *window)
{
  BsQuestion question;

  return bs_explain_page_new (
      bs_question_parse (get_subject_text (window), &question, NULL) ? &question : NULL);
}

static BsPage *
build_work (BsWindow *window)
{
  BsQuestion question;

  return bs_question_parse (get_subject_text (window), &question, NULL)
             ? bs_tutor_page_new (question, bs_window_get_settings (window))
             : bs_explain_page_new (NULL);
}

static BsPage *
build_syllabus (BsWindow *window)
{
  return bs_syllabus_page_new (bs_window_get_settings (window));
}

static BsPage *
build_set (BsWindow *window)
{
  return bs_practice_page_new (practice_of (window), bs_window_get_settings (window));
}

static const char *
get_code (BsWindow *window)
{
  return bs_practice_get_code (practice_of (window));
}

static void
start_again (BsWindow *window)
{
  g_autoptr (BsPractice) practice = bs_practice_new_again (practice_of (window));

  show_set (window, practice);
}

static gboolean
start_code (BsWindow *window, const BsCode *code, const BsTask *task)
{
  BsSetOptions options;

  if (!bs_code_get_set (code, &options))
    return FALSE;

  g_autoptr (BsPractice) practice = bs_practice_new (bs_window_get_progress (window), &options);
  show_set (window, practice);
  return TRUE;
}

static void
practise_recommended (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (BsPractice) practice =
      bs_practice_new_recommended (bs_window_get_progress (window), allowed_skills (window));

  show_set (window, practice);
}

static void
resume_practice (GSimpleAction *action, GVariant *unused, gpointer window)
{
  BsProgress *progress = bs_window_get_progress (window);
  g_autoptr (BsOverview) overview = bs_overview_new (bs_progress_get_results (progress));
  g_autoptr (BsPractice) practice =
      overview->unfinished_set != NULL
          ? bs_practice_resume (progress, overview->unfinished_set, allowed_skills (window))
          : NULL;

  /* Another window may have finished it. */
  if (practice != NULL)
    show_set (window, practice);
  else
    bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE_SETUP });
}

static void
learn (GSimpleAction *action, GVariant *id, gpointer window)
{
  go_with_text (window, SCREEN_SKILL, id);
}

static void
explain (GSimpleAction *action, GVariant *question, gpointer window)
{
  go_with_text (window, SCREEN_EXPLAIN, question);
}

static void
work (GSimpleAction *action, GVariant *question, gpointer window)
{
  go_with_text (window, SCREEN_WORK, question);
}

/* Counts lessons until the first skill is mastered, which takes a while. */
static char *
describe_record (const BsOverview *overview)
{
  const guint n_done = bs_skills_count (overview->lessons.done);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (overview->standings.of[skill].is_mastered)
      return bs_standings_text (&overview->standings, g_get_real_time () / G_USEC_PER_SEC);
  return n_done > 0 ? bs_lessons_done_text (n_done)
                    : g_strdup (_ ("Lessons that start from nothing"));
}

static GtkWidget *
make_home_card (const GPtrArray *results)
{
  g_autoptr (BsOverview) overview = bs_overview_new (results);
  g_autofree char *record = describe_record (overview);

  return bs_home_card_new (BS_ART_STAR, _ ("Lea_rn"), record, "win.go::" BS_SCREEN_PRACTICE_SETUP);
}

static const BsScreen screens[] = {
  { BS_SCREEN_PRACTICE_SETUP, build_map, .help_topic = HELP_TOPIC },
  { SCREEN_SKILL, build_skill, HELP_TOPIC, .has_subject = TRUE },
  { "syllabus", build_syllabus, HELP_TOPIC },
  { SCREEN_EXPLAIN, build_explain, HELP_TOPIC },
  { SCREEN_WORK, build_work, HELP_TOPIC },
  { BS_SCREEN_PRACTICE, build_set, HELP_TOPIC, .has_subject = TRUE, .get_code = get_code,
    .start_again = start_again },
  { NULL },
};

static const GActionEntry actions[] = {
  { "practise-recommended", practise_recommended },
  { "resume-practice", resume_practice },
  { "learn", learn, "s" },
  { "explain", explain, "s" },
  { "work", work, "s" },
  { NULL },
};

static const BsHelpTopic help_topics[] = {
  { HELP_TOPIC, N_ ("Numbers"), fill_numbers_help },
  { NULL },
};

const BsFeature bs_practice_feature = {
  .screens = screens,
  .actions = actions,
  .start_code = start_code,
  .make_home_card = make_home_card,
  .help_topics = help_topics,
};
