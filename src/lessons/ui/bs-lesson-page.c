#include "lessons/ui/bs-lesson-page.h"

#include "lessons/text/bs-lesson-text.h"
#include "lessons/ui/bs-goal-view.h"
#include "lessons/ui/bs-lesson-desk.h"
#include "lessons/ui/bs-lesson-links.h"
#include "lessons/ui/bs-why-page.h"
#include "play/text/bs-speech.h"
#include "practice/model/bs-overview.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-verdict.h"
#include "quiz/ui/bs-working-view.h"
#include "sound/ui/bs-sound.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/widgets/bs-clamp.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-number-field.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define PAPER_WIDTH 620
#define FIELD_WIDTH 460

/* It takes a BsStage as a "u". */
#define ACTION_GO_TO_STAGE "lesson.go-to-stage"

#define CARD_WIDTH 620
#define SNAKE_SIZE 72
#define STAR_SIZE 34

struct _BsLessonPage
{
  BsPage parent;

  BsWindow *window;
  BsLesson *lesson;
  gboolean has_answered; /* since the page was made */
  gboolean shows_answer; /* after a miss */
  /* These are valid only while they are on show. */
  BsTutorView *tutor_view;
  BsNumberField *field;
};

G_DEFINE_FINAL_TYPE (BsLessonPage, bs_lesson_page, BS_TYPE_PAGE)

static void rebuild (BsLessonPage *self);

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
make_ending_card (BsLesson *lesson, gboolean is_complete, guint now)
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
  const BsSkill taught = bs_lesson_get_skill (lesson);
  BsSkill next;

  if (bs_lesson_get_task (lesson) != NULL)
    return bs_assignment_button_new ();
  /* A pupil who chose a topic that is switched off goes on with that topic. */
  if (!bs_skills_has (allowed, taught))
    for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
      if (bs_skill_get_topic (skill) == bs_skill_get_topic (taught))
        bs_skills_add (&allowed, skill);
  if (!bs_lessons_choose_next (&overview->lessons, &overview->standings, allowed, &next)
      || next == taught)
    return bs_button_new (_ ("_Back to the Map"), "win.go::practice");

  g_autofree char *label = g_strdup_printf (_ ("_Next Lesson: %s"), bs_skill_name (next));
  return bs_lesson_button_new (label, next);
}

/* The end of a lesson: how far the pupil got, and where to go from here. Adds it to @box, which is
 * on @page. Returns the button with which to go on practising. */
static GtkWidget *
add_ending (BsPage *page, GtkWidget *box, BsWindow *window, BsLesson *lesson)
{
  const BsSkill skill = bs_lesson_get_skill (lesson);
  const BsSyllabus syllabus = bs_syllabus_read (bs_window_get_settings (window));
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));
  const gboolean is_complete = bs_skills_has (overview->lessons.done, skill);
  GtkWidget *content = bs_column_new (12);
  GtkWidget *card = bs_add (content, make_ending_card (lesson, is_complete, syllabus.now));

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

static void
lead_to (GtkWidget *button, BsStage stage)
{
  g_object_set (button, "action-target", g_variant_new_uint32 (stage), "action-name",
                ACTION_GO_TO_STAGE, NULL);
}

static void
add_line (GtkWidget *row, gboolean is_drawn, gboolean is_walked)
{
  g_object_set (bs_add (row, bs_styled (bs_row_new (0), is_walked ? "line walked" : "line")),
                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "opacity", is_drawn ? 1.0 : 0.0, NULL);
}

static GtkWidget *
make_stop (BsLesson *lesson, BsStage stage, BsStage first, guint now)
{
  const gboolean is_ticked = stage != now && bs_lesson_has_passed (lesson, stage);
  GtkWidget *column = bs_column_new (3);
  GtkWidget *row = bs_add (column, bs_row_new (0));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child", column, NULL);
  GtkWidget *dot = gtk_image_new_from_icon_name (is_ticked ? "object-select-symbolic" : NULL);
  g_autofree char *name = g_strdup_printf (
      stage == now ? _ ("This stage: %s") : _ ("Go to the stage: %s"), bs_stage_name (stage));

  add_line (row, stage > first, stage <= now);
  bs_set_accessible_name (bs_add (row, bs_styled (dot, "dot")), bs_stage_name (stage));
  add_line (row, stage + 1 < BS_N_STAGES, stage < now);
  bs_add (column, bs_centred (bs_label_new (bs_stage_name (stage), "small")));
  bs_set_accessible_name (button, name);
  return bs_styled (button, is_ticked ? "stop passed" : stage == now ? "stop here" : "stop");
}

/* The five stages across the top of a lesson. Each is a button, with which to skip or go back. */
static GtkWidget *
make_lesson_path (BsLesson *lesson)
{
  const BsStage first = bs_lesson_plan (bs_lesson_get_skill (lesson))->goals->len > 0
                            ? BS_STAGE_PLAY
                            : BS_STAGE_WATCH;
  const guint now = bs_lesson_is_over (lesson) ? BS_N_STAGES : bs_lesson_get_stage (lesson);
  GtkWidget *path = bs_styled (bs_row_new (8), "lesson-path");
  GtkWidget *stops = bs_add (path, bs_row_new (0));

  g_object_set (stops, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  for (BsStage stage = first; stage < BS_N_STAGES; stage++)
    lead_to (bs_add (stops, make_stop (lesson, stage, first, now)), stage);

  /* In the last stage Skip is transparent and not hidden, so that the stops do not move. */
  GtkWidget *skip = bs_add (path, bs_styled (bs_button_new (_ ("S_kip"), NULL), "flat"));
  const gboolean can_skip = now < BS_STAGE_ALONE;

  g_object_set (skip, "valign", GTK_ALIGN_CENTER, "sensitive", can_skip, "opacity",
                can_skip ? 1.0 : 0.0, NULL);
  if (can_skip)
    lead_to (skip, now + 1);
  return path;
}

static void
show_anew (BsLessonPage *self)
{
  self->shows_answer = FALSE;
  rebuild (self);
}

static void
go_to_stage (GtkWidget *page, const char *action, GVariant *stage)
{
  bs_lesson_go_to (BS_LESSON_PAGE (page)->lesson, g_variant_get_uint32 (stage));
  show_anew (BS_LESSON_PAGE (page));
}

static void
go_on (BsLessonPage *self)
{
  bs_lesson_go_on (self->lesson);
  show_anew (self);
}

static void
ask_for_help (BsLessonPage *self)
{
  bs_lesson_ask_for_help (self->lesson);
  show_anew (self);
}

static void
show_answer (BsLessonPage *self)
{
  self->shows_answer = TRUE;
  rebuild (self);
}

static void
continue_alone (BsLessonPage *self)
{
  bs_lesson_go_to (self->lesson, BS_STAGE_ALONE);
  show_anew (self);
}

/* Snake and the button say what comes next, so that more or less help is no surprise. */
static void
name_onward (BsLessonPage *self)
{
  const BsStage stage = bs_lesson_get_stage (self->lesson);
  const int fading = bs_lesson_foresee_fading (self->lesson);
  const char *label = _ ("_Next Question");

  if (stage == BS_STAGE_WATCH)
    label = fading > 0 ? _ ("_Now Finish One") : _ ("_Now the Other Way");
  else if (fading > 0)
    label = stage == BS_STAGE_TURN ? _ ("_Now on Your Own") : _ ("_Next, with Less Help");
  else if (fading < 0)
    label = _ ("_Next, with More Help");
  bs_tutor_view_set_onward (self->tutor_view, label);
  if (fading < 0)
    bs_tutor_view_set_praise (
        self->tutor_view,
        _ ("You got there. Some steps were tricky, so I will help more with the next one."));
}

static void
on_tutor_changed (BsLessonPage *self)
{
  bs_lesson_note_tutor (self->lesson, bs_tutor_view_get_tutor (self->tutor_view));
  name_onward (self);
}

static void
leave_tutor (BsLessonPage *self)
{
  bs_lesson_leave_tutor (self->lesson, bs_tutor_view_get_tutor (self->tutor_view));
  show_anew (self);
}

static const char *
explain_proof (void)
{
  return _ ("Right. Now show the working that decides it.");
}

static void
add_tutor (BsLessonPage *self, GtkWidget *body)
{
  GSettings *settings = bs_window_get_settings (self->window);
  BsTutor *tutor = bs_tutor_view_make_tutor (bs_lesson_get_question (self->lesson), settings);
  const gboolean is_example = bs_lesson_get_stage (self->lesson) == BS_STAGE_WATCH;

  if (bs_lesson_get_phase (self->lesson) == BS_PHASE_PROVING)
    bs_add (body, bs_paragraph_new (explain_proof (), "strong good"));
  bs_lesson_prepare_tutor (self->lesson, tutor);
  self->tutor_view = BS_TUTOR_VIEW (bs_add (
      body, bs_tutor_view_new (tutor, is_example ? BS_TUTOR_WATCH : BS_TUTOR_WRITE, settings)));
  name_onward (self);
  g_signal_connect_swapped (self->tutor_view, "changed", G_CALLBACK (on_tutor_changed), self);
  g_signal_connect_swapped (self->tutor_view, "onward", G_CALLBACK (leave_tutor), self);
  bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->tutor_view), NULL);
}

static void
on_submitted (BsLessonPage *self)
{
  self->has_answered = TRUE;
  bs_lesson_answer (self->lesson, bs_number_field_get_answer (self->field));
  bs_sound_play (bs_lesson_get_phase (self->lesson) == BS_PHASE_MISSED ? BS_SOUND_SLIP
                                                                       : BS_SOUND_RIGHT);
  show_anew (self);
  bs_page_guard_verdict (BS_PAGE (self));
  if (bs_lesson_get_phase (self->lesson) == BS_PHASE_PROVING)
    bs_announce (GTK_WIDGET (self->window), explain_proof ());
}

static void
add_field (BsLessonPage *self, const BsDesk *desk, GtkWidget *content, BsQuestion question)
{
  g_autofree char *level =
      g_strdup_printf (_ ("Level %1$u of %2$u"), bs_question_get_level (question), BS_N_LEVELS);
  g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EAR);
  g_autofree char *name = g_strdup_printf ("%s. %s", level, sentence);

  self->field = bs_number_field_new_for_question (question, name, _ ("_Check"));
  bs_add (content, bs_clamp_new (GTK_WIDGET (self->field), FIELD_WIDTH));
  g_signal_connect_swapped (self->field, "submitted", G_CALLBACK (on_submitted), self);
  bs_desk_say (desk,
               (BsAdvice){ level, _ ("Give only the answer. Use pencil and paper if you like. "
                                     "Only answers without help count towards mastery.") });
  bs_desk_add_button (desk, _ ("_Work It with Me"), G_CALLBACK (ask_for_help), self);
  bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->field), NULL);
}

/* What has the focus is read out, and Enter still goes on. */
static void
suggest (BsLessonPage *self, GtkWidget *focus, GtkWidget *button)
{
  bs_page_set_default_focus (BS_PAGE (self), focus, bs_styled (button, "suggested-action"));
}

/* The answer is held back, so that the pupil can still find it. */
static void
add_miss (BsLessonPage *self, const BsDesk *desk, BsQuestion question, BsAnswer answer)
{
  const BsStanding standing = bs_lesson_get_standing (self->lesson);
  const BsSlip slip = bs_question_judge (question, answer).slip;
  g_autofree char *headline = bs_verdict_headline (question, answer);
  GtkWidget *why =
      bs_add (desk->buttons,
              bs_why_button_new (_ ("See Wh_y"), bs_question_get_skill (question), slip, FALSE));
  /* Coming back from See Why rebuilds the page, which must not suggest it a second time. */
  const gboolean leads_to_why = gtk_widget_get_visible (why)
                                && bs_standing_get_habit (&standing) == slip && self->has_answered;

  bs_desk_say (desk,
               (BsAdvice){ headline,
                           leads_to_why ? _ ("This slip has come up before. A minute with the toy "
                                             "will show you why it goes wrong.")
                                        : _ ("Shall we work it out together, one step at a time?"),
                           .mood = "advising" });
  bs_desk_add_button (desk, _ ("Show the _Answer"), G_CALLBACK (show_answer), self);

  GtkWidget *work =
      bs_desk_add_button (desk, _ ("_Work It with Me"), G_CALLBACK (ask_for_help), self);
  suggest (self, desk->speaker, leads_to_why ? why : work);
}

static void
add_verdict (BsLessonPage *self, const BsDesk *desk, GtkWidget *content, BsQuestion question)
{
  const BsAnswer answer = bs_lesson_get_answer (self->lesson);
  const gboolean is_right = bs_lesson_get_phase (self->lesson) == BS_PHASE_RIGHT;
  g_auto (BsValueText) typed = bs_answer_text (question, answer);

  bs_add (content, bs_value_label_new (&typed, is_right ? "given right" : "given"));
  if (!is_right && !self->shows_answer)
    {
      add_miss (self, desk, question, answer);
      return;
    }

  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_verdict_spoken (question, answer);

  bs_add (content, bs_working_view_new_for (question, &answer));
  bs_desk_say (desk, (BsAdvice){ headline, explanation, .mood = is_right ? "done" : "advising" });
  bs_set_accessible_name (desk->speaker, spoken);
  suggest (self, desk->speaker, bs_desk_add_button (desk, _ ("_Next"), G_CALLBACK (go_on), self));
}

static void
add_question (BsLessonPage *self, GtkWidget *body)
{
  const BsQuestion question = bs_lesson_get_question (self->lesson);
  const gboolean is_open = bs_lesson_get_phase (self->lesson) == BS_PHASE_ASKING;
  const BsDesk desk = bs_desk_add (body);
  GtkWidget *content = bs_styled (bs_column_new (8), is_open ? "asking" : NULL);
  g_auto (BsQuestionText) text = bs_question_text (question);

  gtk_widget_set_valign (content, GTK_ALIGN_CENTER);
  bs_add (desk.paper, bs_scrolled_new (content, PAPER_WIDTH));

  g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EAR);
  GtkWidget *asked = bs_add (content, bs_readable_new (GTK_ORIENTATION_VERTICAL, 8, sentence));

  bs_add (asked, bs_centred (bs_paragraph_new (text.prompt, "prompt")));
  bs_add (asked, bs_value_label_new (is_open ? &text.stacked : &text.given, "large"));
  if (is_open)
    add_field (self, &desk, content, question);
  else
    add_verdict (self, &desk, content, question);
}

static void
rebuild (BsLessonPage *self)
{
  BsPage *page = BS_PAGE (self);
  const BsSkill skill = bs_lesson_get_skill (self->lesson);

  bs_box_clear (GTK_WIDGET (self));
  bs_page_set_titles (page, bs_skill_name (skill), bs_topic_name (bs_skill_get_topic (skill)));
  bs_add (GTK_WIDGET (self), make_lesson_path (self->lesson));

  GtkWidget *body = bs_add (GTK_WIDGET (self), bs_styled (bs_column_new (6), "lesson-body"));
  if (bs_lesson_is_over (self->lesson))
    g_signal_connect_swapped (add_ending (page, body, self->window, self->lesson), "clicked",
                              G_CALLBACK (continue_alone), self);
  else if (bs_lesson_get_stage (self->lesson) == BS_STAGE_PLAY)
    g_signal_connect_swapped (bs_goal_view_add (page, body, bs_lesson_plan (skill)->goals,
                                                bs_lesson_get_round (self->lesson),
                                                _ ("_Now Watch One")),
                              "clicked", G_CALLBACK (go_on), self);
  else if (bs_lesson_has_tutor (self->lesson))
    add_tutor (self, body);
  else
    add_question (self, body);
}

BsPage *
bs_lesson_page_new (BsWindow *window, BsLesson *lesson)
{
  BsLessonPage *self = g_object_new (BS_TYPE_LESSON_PAGE, NULL);

  self->window = window;
  self->lesson = g_object_ref (lesson);
  rebuild (self);
  return BS_PAGE (self);
}

static void
bs_lesson_page_finalize (GObject *object)
{
  g_object_unref (BS_LESSON_PAGE (object)->lesson);
  G_OBJECT_CLASS (bs_lesson_page_parent_class)->finalize (object);
}

static void
bs_lesson_page_class_init (BsLessonPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_lesson_page_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), ACTION_GO_TO_STAGE, "u", go_to_stage);
}

static void
bs_lesson_page_init (BsLessonPage *self)
{
}
