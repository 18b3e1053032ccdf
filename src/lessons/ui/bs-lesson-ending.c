#include "lessons/ui/bs-lesson-ending.h"

#include "lessons/text/bs-lesson-text.h"
#include "lessons/ui/bs-lesson-links.h"
#include "practice/model/bs-overview.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "sound/ui/bs-sound.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 620
#define SNAKE_SIZE 72
#define STAR_SIZE 34

/* A pip for each right answer that mastery needs. */
static GtkWidget *
make_meter (const BsStanding *standing)
{
  GtkWidget *meter = bs_styled (bs_row_new (4), "mastery-meter");

  for (guint i = 0; i < BS_MASTERY_RIGHT; i++)
    bs_add (meter, bs_styled (bs_row_new (0),
                              i < bs_standing_get_recent (standing).right ? "earned" : NULL));
  gtk_widget_set_halign (meter, GTK_ALIGN_CENTER);
  return meter;
}

static GtkWidget *
make_card (BsLesson *lesson, gboolean is_complete, guint now)
{
  const BsStanding standing = bs_lesson_get_standing (lesson);
  const guint level = bs_lesson_get_level_reached (lesson);
  const char *heading = standing.is_mastered ? _ ("You have mastered it")
                        : is_complete        ? _ ("Lesson complete")
                                             : _ ("That is enough for now");
  g_autofree char *reached = bs_level_reached_text (level);
  g_autofree char *outlook = bs_standing_text (&standing, now);
  g_autofree char *spoken = g_strdup_printf ("%s. %s. %s", heading, reached, outlook);
  GtkWidget *card = bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 8, spoken), "card roomy");

  gtk_widget_set_halign (
      bs_add (card, bs_sprite_new (is_complete ? BS_ART_SNAKE_CHEERING : BS_ART_SNAKE, SNAKE_SIZE)),
      GTK_ALIGN_CENTER);
  bs_add (card, bs_centred (bs_paragraph_new (heading, "heading-1")));
  gtk_widget_set_halign (bs_add (card, bs_stars_new (level, STAR_SIZE)), GTK_ALIGN_CENTER);
  bs_add (card, bs_centred (bs_paragraph_new (reached, "strong")));
  bs_add (card, make_meter (&standing));
  bs_add (card, bs_centred (bs_paragraph_new (outlook, "dim")));
  return bs_styled (card, "result");
}

static GtkWidget *
make_way_on (BsLesson *lesson, const BsOverview *overview, BsSkills allowed)
{
  BsSkill next;

  if (bs_lesson_get_task (lesson) != NULL)
    return bs_assignment_button_new ();
  if (!bs_lessons_choose_next (&overview->lessons, &overview->standings, allowed, &next)
      || next == bs_lesson_get_skill (lesson))
    return bs_button_new (_ ("_Back to the Map"), "win.go::practice");

  g_autofree char *label = g_strdup_printf (_ ("_Next Lesson: %s"), bs_skill_name (next));
  return bs_lesson_button_new (label, next);
}

GtkWidget *
bs_lesson_ending_add (BsPage *page, GtkWidget *box, BsWindow *window, BsLesson *lesson)
{
  const BsSkill skill = bs_lesson_get_skill (lesson);
  const BsSyllabus syllabus = bs_syllabus_read (bs_window_get_settings (window));
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));
  const gboolean is_complete = bs_skills_has (overview->lessons.done, skill);
  GtkWidget *content = bs_column_new (12);
  GtkWidget *card = bs_add (content, make_card (lesson, is_complete, syllabus.now));

  /* The trouble may be in a skill that this one builds on. */
  if (!is_complete)
    bs_add (content, bs_needs_new (skill, &overview->lessons, &overview->standings));

  GtkWidget *onward = bs_add (content, bs_styled (make_way_on (lesson, overview, syllabus.skills),
                                                  "suggested-action wide"));
  GtkWidget *more = bs_add (content, bs_button_new (_ ("Keep _Practising"), NULL));

  gtk_widget_set_halign (onward, GTK_ALIGN_CENTER);
  gtk_widget_set_halign (more, GTK_ALIGN_CENTER);
  gtk_widget_set_visible (more, !bs_lesson_get_standing (lesson).is_mastered);
  gtk_widget_set_valign (content, GTK_ALIGN_CENTER);
  bs_add (box, bs_scrolled_new (content, CARD_WIDTH));
  bs_page_set_default_focus (page, card, onward);
  bs_page_guard_verdict (page);
  if (is_complete)
    bs_sound_play (BS_SOUND_WIN);
  return more;
}
