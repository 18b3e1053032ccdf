#include "classroom/model/bs-answer-sheet.h"

#include "classroom/model/bs-coursework.h"
#include "practice/model/bs-set-activity.h"

struct _BsAnswerSheet
{
  GObject parent;

  BsProgress *progress;
  BsTask task;
  char *id;
  char *title;
  guint n_items;
  guint changes;
  GArray *answers; /* a BsAnswerRecord for each question */
};

G_DEFINE_FINAL_TYPE (BsAnswerSheet, bs_answer_sheet, G_TYPE_OBJECT)

static BsAnswerRecord *
answer_at (BsAnswerSheet *self, guint index)
{
  return &g_array_index (self->answers, BsAnswerRecord, index);
}

/* The first unanswered place that asks @question, or any question if that is NULL. */
static BsAnswerRecord *
find_place (BsAnswerSheet *self, const BsQuestion *question)
{
  for (guint i = 0; i < self->answers->len; i++)
    if (answer_at (self, i)->given == NULL
        && (question == NULL || bs_question_equal (*answer_at (self, i)->asked, *question)))
      return answer_at (self, i);
  return NULL;
}

static void
fill_place (BsAnswerRecord *place, const BsAnswerRecord *answer)
{
  if (place == NULL)
    return;
  *place = *answer;
  place->is_unmarked = TRUE;
}

/* Restores the answers of @earlier, which holds only the answered questions. Questions answered on
 * another computer were drawn for another profile, so they go in the places that are left. */
static void
restore_answers (BsAnswerSheet *self, const BsResult *earlier)
{
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();

  self->changes = earlier->changes;
  for (guint i = 0; i < earlier->answers->len; i++)
    {
      BsAnswerRecord *answer = &g_array_index (earlier->answers, BsAnswerRecord, i);
      BsAnswerRecord *place = find_place (self, answer->asked);

      fill_place (place, answer);
      if (place == NULL && answer->given != NULL)
        g_ptr_array_add (strays, answer);
    }
  for (guint i = 0; i < strays->len; i++)
    fill_place (find_place (self, NULL), strays->pdata[i]);
}

BsAnswerSheet *
bs_answer_sheet_new (BsProfile *profile, const BsAssignment *test, guint number)
{
  BsAnswerSheet *self = g_object_new (BS_TYPE_ANSWER_SHEET, NULL);
  const BsItem *item = bs_assignment_get_item (test, number);
  g_autofree char *pupil = bs_coursework_get_pupil_id (profile);
  g_autoptr (GArray) questions = bs_item_get_questions (item, pupil);

  self->progress = g_object_ref (bs_profile_get_progress (profile));
  self->task = (BsTask){ g_strdup (test->key), number, TRUE };
  self->title = g_strdup (item->title != NULL ? item->title : test->title);
  self->n_items = test->items->len;
  g_array_set_size (self->answers, questions->len);
  for (guint i = 0; i < questions->len; i++)
    answer_at (self, i)->asked = bs_question_share (g_array_index (questions, BsQuestion, i));

  const BsResult *earlier =
      bs_assignment_find_result (test, number, bs_progress_get_results (self->progress));

  self->id =
      earlier != NULL && earlier->id != NULL ? g_strdup (earlier->id) : g_uuid_string_random ();
  if (earlier != NULL)
    restore_answers (self, earlier);
  return self;
}

const BsTask *
bs_answer_sheet_get_task (BsAnswerSheet *self)
{
  return &self->task;
}

const char *
bs_answer_sheet_get_title (BsAnswerSheet *self)
{
  return self->title;
}

guint
bs_answer_sheet_get_length (BsAnswerSheet *self)
{
  return self->answers->len;
}

const BsAnswerRecord *
bs_answer_sheet_get_answer (BsAnswerSheet *self, guint index)
{
  return answer_at (self, index);
}

static void
record (BsAnswerSheet *self, gboolean is_finished)
{
  BsResult *result = bs_result_new (&bs_set_activity, self->id, NULL);

  for (guint i = 0; i < self->answers->len; i++)
    if (answer_at (self, i)->given != NULL)
      {
        g_array_set_size (result->answers, result->answers->len + 1);
        fill_place (&g_array_index (result->answers, BsAnswerRecord, result->answers->len - 1),
                    answer_at (self, i));
      }
  result->finished = is_finished;
  result->score = bs_result_count_right (result);
  result->title = g_strdup (self->title);
  result->n_questions = self->answers->len;
  result->test_items = self->n_items;
  result->changes = self->changes;
  bs_result_set_task (result, &self->task);
  bs_progress_record (self->progress, result);
}

void
bs_answer_sheet_write (BsAnswerSheet *self, guint index, const char *text)
{
  BsAnswerRecord *answer = answer_at (self, index);
  g_autofree char *given = text != NULL ? g_strstrip (g_strdup (text)) : NULL;

  if (g_strcmp0 (given, answer->given) == 0)
    return;
  /* When two copies of a result are merged, the one with more answers plus changes wins. Erasing
   * removes an answer, so it counts as two changes. */
  if (answer->given != NULL)
    self->changes += given != NULL ? 1 : 2;
  else
    answer->time = g_get_real_time () / G_USEC_PER_SEC;
  answer->given = g_intern_string (given);
  answer->attempt.skill = bs_question_get_skill (*answer->asked);
  answer->attempt.level = bs_question_get_level_shown (*answer->asked);
  bs_answer_record_mark (answer);
  record (self, FALSE);
}

void
bs_answer_sheet_finish (BsAnswerSheet *self)
{
  record (self, TRUE);
}

static void
bs_answer_sheet_finalize (GObject *object)
{
  BsAnswerSheet *self = BS_ANSWER_SHEET (object);

  g_object_unref (self->progress);
  g_free (self->task.assignment);
  g_free (self->id);
  g_free (self->title);
  g_array_unref (self->answers);
  G_OBJECT_CLASS (bs_answer_sheet_parent_class)->finalize (object);
}

static void
bs_answer_sheet_class_init (BsAnswerSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_answer_sheet_finalize;
}

static void
bs_answer_sheet_init (BsAnswerSheet *self)
{
  self->answers = g_array_new (FALSE, TRUE, sizeof (BsAnswerRecord));
}
