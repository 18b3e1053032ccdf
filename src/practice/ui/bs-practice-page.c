#include "practice/ui/bs-practice-page.h"

#include "lessons/ui/bs-lesson-links.h"
#include "lessons/ui/bs-why-page.h"
#include "play/text/bs-speech.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-answer-list.h"
#include "quiz/ui/bs-verdict.h"
#include "quiz/ui/bs-working-view.h"
#include "sound/ui/bs-sound.h"
#include "text/bs-number-text.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/widgets/bs-cards.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-number-field.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 840
#define FIELD_WIDTH 460
#define SNAKE_SIZE 64
#define ADVISER_SIZE 44
/* So many wrong answers in one skill bring the offer of its lesson. */
#define MISSES_FOR_LESSON 4

/* What follows a wrong answer. */
typedef enum
{
  AFTER_OFFER,
  AFTER_WORKING,
  AFTER_ANSWER,
} Afterwards;

struct _BsPracticePage
{
  BsPage parent;

  BsPractice *practice;
  GSettings *settings;
  Afterwards afterwards;
  BsNumberField *field; /* NULL unless a question is open */
};

G_DEFINE_FINAL_TYPE (BsPracticePage, bs_practice_page, BS_TYPE_PAGE)

static void rebuild (BsPracticePage *self);

static void
on_submitted (BsPracticePage *self)
{
  const guint score = bs_practice_get_score (self->practice);

  bs_practice_answer (self->practice, bs_number_field_get_text (self->field));
  bs_sound_play (bs_practice_get_score (self->practice) > score ? BS_SOUND_RIGHT : BS_SOUND_SLIP);
  rebuild (self);
  if (bs_practice_get_stage (self->practice) != BS_PRACTICE_ASKING)
    bs_page_guard_verdict (BS_PAGE (self));
}

static void
on_next_clicked (BsPracticePage *self)
{
  if (bs_practice_get_stage (self->practice) != BS_PRACTICE_ANSWERED)
    return;
  bs_practice_go_on (self->practice);
  self->afterwards = AFTER_OFFER;
  rebuild (self);
  if (bs_practice_get_stage (self->practice) != BS_PRACTICE_FINISHED)
    return;
  bs_page_guard_verdict (BS_PAGE (self));
  if (bs_skills_count (bs_practice_list_newly_mastered (self->practice)) > 0)
    bs_sound_play (BS_SOUND_WIN);
}

static void
add_field (BsPracticePage *self, GtkWidget *content, BsQuestion question, const char *count)
{
  g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EAR);
  g_autofree char *name = g_strdup_printf ("%s. %s", count, sentence);

  self->field = bs_number_field_new_for_question (question, name, _ ("_Check"));
  g_object_set (bs_add (content, GTK_WIDGET (self->field)), "halign", GTK_ALIGN_CENTER,
                "width-request", FIELD_WIDTH, NULL);
  g_signal_connect_swapped (self->field, "submitted", G_CALLBACK (on_submitted), self);
  bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->field), NULL);
}

static const char *
name_next (BsPracticePage *self)
{
  return bs_practice_get_index (self->practice) + 1 < bs_practice_get_length (self->practice)
             ? _ ("_Next Question")
             : _ ("_See the Summary");
}

static void
on_work_clicked (BsPracticePage *self)
{
  self->afterwards = AFTER_WORKING;
  rebuild (self);
}

static void
on_show_clicked (BsPracticePage *self)
{
  self->afterwards = AFTER_ANSWER;
  rebuild (self);
  bs_page_guard_verdict (BS_PAGE (self));
}

static GtkWidget *
make_show_button (BsPracticePage *self)
{
  GtkWidget *button = bs_button_new (_ ("Show the _Answer"), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_show_clicked), self);
  return button;
}

static void
add_given (GtkWidget *content, BsQuestion question, BsAnswer answer)
{
  g_auto (BsValueText) typed = bs_answer_text (question, answer);
  const char *style = bs_question_is_right (question, answer) ? "given right" : "given";

  gtk_widget_set_halign (bs_add (content, bs_value_label_new (&typed, style)), GTK_ALIGN_CENTER);
}

/* Snake's card, in the colours that it has in a lesson. */
static GtkWidget *
add_advice (GtkWidget *content, const char *headline, const char *body, gboolean is_right,
            const char *spoken)
{
  GtkWidget *card = bs_add (content, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, spoken));

  bs_add (card, bs_captioned_row_new (bs_sprite_new (BS_ART_SNAKE, ADVISER_SIZE),
                                      bs_paragraph_new (headline, "strong lead-in"),
                                      bs_paragraph_new (body, NULL), NULL));
  return bs_styled (card, is_right ? "card advice low done" : "card advice low advising");
}

/* Says that the answer is wrong, and not yet what the right one is. */
static void
add_offer (BsPracticePage *self, GtkWidget *content, BsQuestion question, BsAnswer answer)
{
  const char *offer = _ ("Shall we work it out together, one step at a time?");
  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *spoken = g_strjoin (". ", headline, offer, NULL);
  GtkWidget *work = bs_button_new (_ ("_Work It with Me"), NULL);
  GtkWidget *card = add_advice (content, headline, offer, FALSE, spoken);

  g_signal_connect_swapped (work, "clicked", G_CALLBACK (on_work_clicked), self);

  GtkWidget *footer = bs_page_add_footer (BS_PAGE (self), work);
  bs_add (footer, make_show_button (self));
  bs_add (footer, bs_why_button_new (_ ("See Wh_y"), bs_question_get_skill (question),
                                     bs_question_judge (question, answer).slip, FALSE));
  bs_page_set_default_focus (BS_PAGE (self), card, work);
}

static void
add_tutor (BsPracticePage *self, BsQuestion question)
{
  GtkWidget *view = bs_tutor_view_new (bs_tutor_view_make_tutor (question, self->settings),
                                       BS_TUTOR_WRITE, self->settings);

  bs_tutor_view_set_onward (BS_TUTOR_VIEW (view), name_next (self));
  bs_tutor_view_add_tool (BS_TUTOR_VIEW (view), bs_styled (make_show_button (self), "flat"));
  g_signal_connect_swapped (view, "onward", G_CALLBACK (on_next_clicked), self);
  bs_add (GTK_WIDGET (self), bs_styled (view, "content"));
  bs_page_set_default_focus (BS_PAGE (self), view, NULL);
}

static void
add_verdict (BsPracticePage *self, GtkWidget *content, guint index)
{
  const BsQuestion question = bs_practice_get_question (self->practice, index);
  const BsAnswer answer = bs_practice_get_answer (self->practice, index);
  const gboolean is_right = bs_question_is_right (question, answer);

  add_given (content, question, answer);
  if (self->afterwards == AFTER_OFFER && !is_right)
    {
      add_offer (self, content, question, answer);
      return;
    }

  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_verdict_spoken (question, answer);
  GtkWidget *next = bs_button_new (name_next (self), NULL);
  GtkWidget *verdict = add_advice (content, headline, explanation, is_right, spoken);
  GtkWidget *card = bs_add (content, bs_styled (bs_column_new (0), "card roomy"));

  bs_add (card, bs_working_view_new_for (question, &answer));
  g_signal_connect_swapped (next, "clicked", G_CALLBACK (on_next_clicked), self);
  bs_page_add_footer (BS_PAGE (self), next);
  /* The verdict has the focus so that it is read out; Enter still goes on. */
  bs_page_set_default_focus (BS_PAGE (self), verdict, next);
}

/* The skill with the most wrong answers. Returns FALSE if those are too few to need a lesson. */
static gboolean
find_weak_skill (BsPractice *practice, BsSkill *weakest)
{
  guint misses[BS_MAX_SKILLS] = { 0 };

  *weakest = 0;
  for (guint i = 0; i < bs_practice_get_length (practice); i++)
    {
      const BsQuestion question = bs_practice_get_question (practice, i);
      const BsSkill skill = bs_question_get_skill (question);

      misses[skill] += !bs_question_is_right (question, bs_practice_get_answer (practice, i));
      if (misses[skill] > misses[*weakest])
        *weakest = skill;
    }
  return misses[*weakest] >= MISSES_FOR_LESSON;
}

/* Appends to @speech what it shows. */
static void
add_mastered (GtkWidget *content, BsSkills mastered, GString *speech)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (mastered, skill))
      {
        const char *heading = _ ("You have mastered it");
        GtkWidget *card =
            bs_captioned_row_new (bs_sprite_new (BS_ART_SNAKE_CHEERING, SNAKE_SIZE),
                                  bs_label_new (heading, "heading-2 good"),
                                  bs_paragraph_new (bs_skill_name (skill), NULL), NULL);

        g_object_set (bs_add (content, card), "halign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
        g_string_append_printf (speech, ". %s: %s", heading, bs_skill_name (skill));
      }
}

static void
add_summary (BsPracticePage *self, GtkWidget *content)
{
  const char *code = bs_practice_get_code (self->practice);
  g_autofree char *score =
      g_strdup_printf (_ ("%1$u of %2$u right"), bs_practice_get_score (self->practice),
                       bs_practice_get_length (self->practice));
  g_autofree char *code_line = code != NULL ? g_strdup_printf (_ ("Code: %s"), code) : NULL;
  GtkWidget *rows = bs_answer_list_new ();
  const BsTask *task = bs_practice_get_task (self->practice);
  GtkWidget *again =
      task != NULL ? bs_assignment_button_new () : bs_button_new (_ ("_Another Set"), "win.again");

  bs_add (content, bs_centred (bs_label_new (score, "heading-1")));
  if (code_line != NULL)
    bs_add (content, bs_centred (bs_label_new (code_line, "dim")));

  g_autoptr (GString) speech = g_string_new (score);
  add_mastered (content, bs_practice_list_newly_mastered (self->practice), speech);
  bs_add (content, rows);
  for (guint i = 0; i < bs_practice_get_length (self->practice); i++)
    {
      const BsAnswer answer = bs_practice_get_answer (self->practice, i);

      bs_answer_list_add (rows, i, bs_practice_get_question (self->practice, i), &answer);
    }
  bs_set_accessible_description (again, speech->str);

  GtkWidget *footer = bs_page_add_footer (BS_PAGE (self), again);
  BsSkill weakest;

  if (find_weak_skill (self->practice, &weakest))
    bs_set_tooltip (bs_add (footer, bs_lesson_button_new (_ ("Take the _Lesson"), weakest)),
                    bs_skill_name (weakest));
  if (task == NULL)
    bs_add (footer, bs_button_new (_ ("_Progress"), "win.go::progress"));
  else if (bs_practice_get_score (self->practice) < bs_practice_get_length (self->practice))
    g_object_set (bs_add (footer, bs_button_new (_ ("_Try Again"), NULL)), "action-target",
                  g_variant_new ("(su)", task->assignment, task->item), "action-name",
                  "win.start-item", NULL);
}

static void
rebuild (BsPracticePage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  const BsPracticeStage stage = bs_practice_get_stage (self->practice);
  const guint index = bs_practice_get_index (self->practice);
  const BsQuestion question = bs_practice_get_question (self->practice, index);
  const BsTask *task = bs_practice_get_task (self->practice);
  const char *title = bs_practice_get_title (self->practice);
  g_autofree char *set = task == NULL
                             ? bs_set_description (bs_practice_get_options (self->practice))
                             : g_strdup (title != NULL ? title : _ ("Assignment"));
  g_autofree char *count = g_strdup_printf (_ ("Question %1$u of %2$u"), index + 1,
                                            bs_practice_get_length (self->practice));
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", set, count);

  self->field = NULL;
  bs_box_clear (page);
  if (task != NULL)
    bs_page_set_titles (BS_PAGE (self), set, stage == BS_PRACTICE_FINISHED ? NULL : count);
  else
    bs_page_set_titles (BS_PAGE (self), _ ("Practice"),
                        stage == BS_PRACTICE_FINISHED ? set : subtitle);
  bs_set_accessible_name (
      bs_add (page, bs_styled (g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                             (index + (stage != BS_PRACTICE_ASKING))
                                                 / (double) bs_practice_get_length (self->practice),
                                             NULL),
                               "set")),
      count);
  if (self->afterwards == AFTER_WORKING)
    {
      add_tutor (self, question);
      return;
    }

  GtkWidget *content = bs_styled (bs_column_new (8), "content");
  bs_add (page, bs_scrolled_new (content, PAGE_WIDTH));
  bs_set_class (content, "asking", stage == BS_PRACTICE_ASKING);
  if (stage == BS_PRACTICE_FINISHED)
    {
      add_summary (self, content);
      return;
    }

  g_auto (BsQuestionText) text = bs_question_text (question);
  bs_add (content, bs_centred (bs_paragraph_new (text.prompt, "prompt dim")));
  bs_add (content, stage == BS_PRACTICE_ASKING ? bs_value_label_new (&text.stacked, "huge")
                                               : bs_value_label_new (&text.given, "large"));
  if (stage == BS_PRACTICE_ASKING)
    add_field (self, content, question, count);
  else
    add_verdict (self, content, index);
}

BsPage *
bs_practice_page_new (BsPractice *practice, GSettings *settings)
{
  BsPracticePage *self = g_object_new (BS_TYPE_PRACTICE_PAGE, NULL);

  self->practice = g_object_ref (practice);
  self->settings = g_object_ref (settings);
  rebuild (self);
  return BS_PAGE (self);
}

static void
bs_practice_page_finalize (GObject *object)
{
  g_object_unref (BS_PRACTICE_PAGE (object)->practice);
  g_object_unref (BS_PRACTICE_PAGE (object)->settings);
  G_OBJECT_CLASS (bs_practice_page_parent_class)->finalize (object);
}

static void
bs_practice_page_class_init (BsPracticePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_practice_page_finalize;
}

static void
bs_practice_page_init (BsPracticePage *self)
{
}
