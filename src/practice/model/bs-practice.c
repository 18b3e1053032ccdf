#include "practice/model/bs-practice.h"

#include "practice/model/bs-set-activity.h"

struct _BsPractice
{
  GObject parent;

  BsProgress *progress;
  BsSetOptions options;
  BsSkills allowed;  /* in a Recommended set */
  BsSkills mastered; /* when the set was opened */
  char *id;
  char *code; /* NULL in a Recommended set */
  GArray *questions;
  guint length;
  gboolean is_given;
  BsTask task;
  char *title;
  char *heading;
  BsAnswer *answers; /* on the heap, since a GObject holds at most 64 KB */
  char *typed[BS_MAX_RESULT_SCORE];
  guint n_answers;
  BsPracticeStage stage;
};

G_DEFINE_FINAL_TYPE (BsPractice, bs_practice, G_TYPE_OBJECT)

/* Recommended draws one question at a time, so that it can react to the last answer. */
static void
draw_recommended (BsPractice *self)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of (self->progress);
  BsRandom random = bs_random_new (g_random_int ());
  const BsSyllabus syllabus = { self->allowed, g_get_real_time () / G_USEC_PER_SEC };
  const BsQuestion question =
      bs_recommend_question (summary.attempts, syllabus, self->questions, &random);

  g_array_append_val (self->questions, question);
}

static BsSkills
list_mastered (BsProgress *progress, BsSkills except)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of (progress);
  const BsStandings standings = bs_attempts_sum_up (summary.attempts);
  BsSkills mastered = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (standings.of[skill].is_mastered && !bs_skills_has (except, skill))
      bs_skills_add (&mastered, skill);
  return mastered;
}

static BsPractice *
new_set (BsProgress *progress, const BsSetOptions *options)
{
  BsPractice *self = g_object_new (BS_TYPE_PRACTICE, NULL);

  self->progress = g_object_ref (progress);
  self->mastered = list_mastered (progress, (BsSkills){ 0 });
  self->id = g_uuid_string_random ();
  self->length = BS_SET_QUESTIONS;
  if (options != NULL)
    {
      self->options = *options;
      self->code = bs_code_write (bs_set_code (*options));
      self->questions = bs_question_set_generate (options, BS_SET_QUESTIONS);
    }
  else
    self->questions = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  return self;
}

static void
take_up (BsPractice *self, const BsResult *result)
{
  g_free (self->id);
  self->id = g_strdup (result->id);
  self->n_answers = result->answers->len;
  g_array_set_size (self->questions, MAX (self->questions->len, self->n_answers));
  for (guint i = 0; i < self->n_answers; i++)
    {
      const BsAnswerRecord *record = &g_array_index (result->answers, BsAnswerRecord, i);

      bs_answer_record_recall (record, &g_array_index (self->questions, BsQuestion, i),
                               &self->answers[i]);
      self->typed[i] = g_strdup (record->given);
    }
}

static const BsResult *
find_last_with_code (BsProgress *progress, const char *code)
{
  const GPtrArray *results = bs_progress_get_results (progress);

  for (guint i = results->len; i-- > 0;)
    if (g_strcmp0 (((const BsResult *) results->pdata[i])->code, code) == 0)
      return results->pdata[i];
  return NULL;
}

BsPractice *
bs_practice_new (BsProgress *progress, const BsSetOptions *options)
{
  BsPractice *self = new_set (progress, options);
  const BsResult *last = find_last_with_code (progress, self->code);

  if (last != NULL && bs_result_can_resume (last))
    take_up (self, last);
  return self;
}

BsPractice *
bs_practice_new_recommended (BsProgress *progress, BsSkills allowed)
{
  BsPractice *self = new_set (progress, NULL);

  self->allowed = allowed;
  draw_recommended (self);
  return self;
}

BsPractice *
bs_practice_resume (BsProgress *progress, const BsResult *result, BsSkills allowed)
{
  BsSetOptions options;
  const gboolean has_code = bs_result_get_set (result, &options);
  BsPractice *self = new_set (progress, has_code ? &options : NULL);

  self->allowed = allowed;
  take_up (self, result);
  if (!has_code)
    draw_recommended (self);
  return self;
}

BsPractice *
bs_practice_new_given (BsProgress *progress, const BsGivenSet *set)
{
  BsPractice *self = new_set (progress, NULL);
  const BsResult *earlier = set->earlier;

  self->task = (BsTask){ g_strdup (set->task.assignment), set->task.item, set->task.is_test };
  self->is_given = TRUE;
  self->title = g_strdup (set->title);
  self->code = g_strdup (set->code);
  self->length = MIN (set->questions->len, BS_MAX_RESULT_SCORE);
  g_array_append_vals (self->questions, set->questions->data, self->length);
  if (earlier != NULL && earlier->id != NULL && earlier->answers->len <= self->length
      && bs_result_knows_answers (earlier))
    take_up (self, earlier);
  if (self->n_answers == self->length)
    self->stage = BS_PRACTICE_FINISHED;
  return self;
}

const BsTask *
bs_practice_get_task (BsPractice *self)
{
  return self->is_given ? &self->task : NULL;
}

const char *
bs_practice_get_title (BsPractice *self)
{
  return self->heading != NULL ? self->heading : self->title;
}

void
bs_practice_set_heading (BsPractice *self, const char *heading)
{
  g_free (self->heading);
  self->heading = g_strdup (heading);
}

guint
bs_practice_get_length (BsPractice *self)
{
  return self->length;
}

BsPractice *
bs_practice_new_again (BsPractice *previous)
{
  BsSetOptions options = previous->options;

  /* A teacher's set, tried from the maker, has no options to draw from. */
  if (previous->is_given)
    return bs_practice_new_given (previous->progress,
                                  &(BsGivenSet){ .title = previous->title,
                                                 .code = previous->code,
                                                 .questions = previous->questions });
  options.seed = g_random_int ();
  return previous->code != NULL
             ? bs_practice_new (previous->progress, &options)
             : bs_practice_new_recommended (previous->progress, previous->allowed);
}

const BsSetOptions *
bs_practice_get_options (BsPractice *self)
{
  return self->code != NULL && !self->is_given ? &self->options : NULL;
}

const char *
bs_practice_get_code (BsPractice *self)
{
  return self->code;
}

BsPracticeStage
bs_practice_get_stage (BsPractice *self)
{
  return self->stage;
}

guint
bs_practice_get_index (BsPractice *self)
{
  return self->stage == BS_PRACTICE_ASKING ? self->n_answers : self->n_answers - 1;
}

BsQuestion
bs_practice_get_question (BsPractice *self, guint index)
{
  return g_array_index (self->questions, BsQuestion, index);
}

BsAnswer
bs_practice_get_answer (BsPractice *self, guint index)
{
  g_return_val_if_fail (index < self->n_answers, (BsAnswer){ 0 });

  return self->answers[index];
}

guint
bs_practice_get_score (BsPractice *self)
{
  guint score = 0;

  for (guint i = 0; i < self->n_answers; i++)
    score += bs_question_is_right (bs_practice_get_question (self, i), self->answers[i]) ? 1 : 0;
  return score;
}

BsSkills
bs_practice_list_newly_mastered (BsPractice *self)
{
  return list_mastered (self->progress, self->mastered);
}

void
bs_practice_answer (BsPractice *self, const char *text)
{
  g_return_if_fail (self->stage == BS_PRACTICE_ASKING);

  if (!bs_question_read_answer (bs_practice_get_question (self, self->n_answers), text,
                                &self->answers[self->n_answers], NULL))
    g_return_if_reached ();
  self->typed[self->n_answers++] = g_strstrip (g_strdup (text));
  self->stage = BS_PRACTICE_ANSWERED;

  BsResult *result = bs_result_new (&bs_set_activity, self->id, self->code);
  result->score = bs_practice_get_score (self);
  result->finished = self->n_answers == self->length;
  result->title = g_strdup (self->title);
  result->n_questions = self->length;
  bs_result_set_task (result, &self->task);
  for (guint i = 0; i < self->n_answers; i++)
    {
      bs_result_add_answer (result, bs_practice_get_question (self, i), self->answers[i]);
      g_array_index (result->answers, BsAnswerRecord, i).given = g_intern_string (self->typed[i]);
    }
  bs_progress_record (self->progress, result);
}

void
bs_practice_go_on (BsPractice *self)
{
  g_return_if_fail (self->stage == BS_PRACTICE_ANSWERED);

  self->stage = self->n_answers < self->length ? BS_PRACTICE_ASKING : BS_PRACTICE_FINISHED;
  if (self->stage == BS_PRACTICE_ASKING && self->n_answers == self->questions->len)
    draw_recommended (self);
}

static void
bs_practice_finalize (GObject *object)
{
  BsPractice *self = BS_PRACTICE (object);

  g_object_unref (self->progress);
  g_free (self->id);
  g_free (self->task.assignment);
  g_free (self->title);
  g_free (self->heading);
  g_free (self->code);
  g_array_unref (self->questions);
  g_free (self->answers);
  for (guint i = 0; i < self->n_answers; i++)
    g_free (self->typed[i]);
  G_OBJECT_CLASS (bs_practice_parent_class)->finalize (object);
}

static void
bs_practice_class_init (BsPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_practice_finalize;
}

static void
bs_practice_init (BsPractice *self)
{
  self->answers = g_new0 (BsAnswer, BS_MAX_RESULT_SCORE);
}
