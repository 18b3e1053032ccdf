#include "lessons/model/bs-lesson.h"

#include "lessons/model/bs-lesson-history.h"
#include "lessons/rules/bs-probe.h"

#define SLIPS_FOR_HELP 2
/* Finish One has two rounds: the pupil fills in a third of the working, and then two thirds. */
#define N_FADED 2

struct _BsLesson
{
  GObject parent;

  BsSkill skill;
  BsTask task;
  guint verbs[2];
  guint n_verbs;

  /* From before this attempt at the lesson. */
  BsStanding earlier_standing;
  GArray *earlier_passed; /* of BsQuestion */
  gboolean seeks_mastery; /* the lesson was done before, so it lasts until the skill is mastered */

  BsResult *work;         /* changes freely, since only copies of it are recorded */
  BsQuestion examples[2]; /* one for each verb */
  BsQuestion question;    /* its topic is NULL until it is drawn */
  GArray *suspects;       /* see BsProbe */
  gboolean is_over;
};

G_DEFINE_FINAL_TYPE (BsLesson, bs_lesson, G_TYPE_OBJECT)

static guint changed_signal;

static BsAnswerRecord *
get_record (const BsResult *result, guint index)
{
  return &g_array_index (result->answers, BsAnswerRecord, index);
}

static BsAnswerRecord *
get_last_record (BsLesson *self)
{
  return get_record (self->work, self->work->answers->len - 1);
}

static BsResult *
copy_result (const BsResult *source)
{
  BsResult *copy = bs_result_new (&bs_lesson_activity, source->id, source->code);

  memcpy (copy->fields, source->fields, sizeof copy->fields);
  copy->finished = source->finished;
  copy->hints = source->hints;
  copy->steps = source->steps;
  g_array_append_vals (copy->answers, source->answers->data, source->answers->len);
  return copy;
}

/* The seed comes from what is stored, so that a lesson resumes at the same question. */
static BsQuestion
draw (BsLesson *self, BsProbe probe, guint number)
{
  BsRandom random = bs_random_new ((guint64) g_str_hash (self->work->id) << 32 | number);

  return bs_probe_draw (probe, &random);
}

static void
weigh_evidence (BsLesson *self, const BsAnswerRecord *record)
{
  BsQuestion question;
  BsAnswer given;

  if (!record->attempt.is_aided && bs_answer_record_recall (record, &question, &given))
    bs_suspects_update (self->suspects, question, given);
}

static void
take_up (BsLesson *self, BsResult *work)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

  g_clear_pointer (&self->work, bs_result_unref);
  self->work = work;
  self->is_over = FALSE;
  for (guint i = 0; i < self->n_verbs; i++)
    if (!bs_lesson_find_example (self->skill, self->verbs[i], &self->examples[i]))
      self->examples[i] =
          draw (self, (BsProbe){ self->skill, 1, self->verbs[i], none, none, none }, 0);
}

static void
begin_anew (BsLesson *self)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *code = bs_code_write (bs_lesson_code (self->skill));

  take_up (self, bs_result_new (&bs_lesson_activity, id, code));
  self->work->fields[BS_LESSON_LEVEL] = 1;
}

static void
pass (BsLesson *self, BsStage stage)
{
  self->work->fields[BS_LESSON_PASSED] |= 1U << stage;
}

static void
enter (BsLesson *self, BsStage stage, guint round)
{
  guint *fields = self->work->fields;

  if (stage != fields[BS_LESSON_STAGE])
    fields[BS_LESSON_MISSES] = 0;
  fields[BS_LESSON_STAGE] = stage;
  fields[BS_LESSON_ROUND] = round;
  fields[BS_LESSON_PHASE] = BS_PHASE_ASKING;
  fields[BS_LESSON_BLANK] = fields[BS_LESSON_BLANK_HINTS] = fields[BS_LESSON_BLANK_SLIPS] = 0;
}

static void
leave_play_if_done (BsLesson *self)
{
  if (bs_lesson_get_stage (self) != BS_STAGE_PLAY
      || bs_lesson_get_round (self) < bs_lesson_plan (self->skill)->goals->len)
    return;
  pass (self, BS_STAGE_PLAY);
  enter (self, BS_STAGE_WATCH, 0);
}

BsLesson *
bs_lesson_new (const GPtrArray *results, BsSkill skill, const BsTask *task)
{
  BsLesson *self = g_object_new (BS_TYPE_LESSON, NULL);

  self->skill = skill;
  if (task != NULL)
    self->task = (BsTask){ g_strdup (task->assignment), task->item };
  self->n_verbs = bs_skill_list_verbs (skill, self->verbs);

  const BsLessonHistory history =
      bs_lesson_history_read (results, skill, &self->task, self->earlier_passed);

  if (history.resumable != NULL)
    take_up (self, copy_result (history.resumable));
  else
    {
      begin_anew (self);
      if (history.has_met_goals)
        self->work->fields[BS_LESSON_ROUND] = bs_lesson_plan (skill)->goals->len;
    }
  self->earlier_standing = history.standing;
  self->seeks_mastery = history.is_done && task == NULL && !history.standing.is_mastered;
  if (self->earlier_standing.repeats > 0)
    g_array_append_val (self->suspects, self->earlier_standing.slip);
  for (guint i = 0; i < self->work->answers->len; i++)
    weigh_evidence (self, get_record (self->work, i));
  leave_play_if_done (self);
  return self;
}

BsResult *
bs_lesson_make_result (BsLesson *self)
{
  BsResult *result = copy_result (self->work);

  result->score = bs_lesson_get_level_reached (self);
  bs_result_set_task (result, &self->task);
  return result;
}

static void
emit_changed (BsLesson *self)
{
  self->work->steps++;
  self->question.topic = NULL;
  g_signal_emit (self, changed_signal, 0);
}

BsSkill
bs_lesson_get_skill (BsLesson *self)
{
  return self->skill;
}

const char *
bs_lesson_get_code (BsLesson *self)
{
  return self->work->code;
}

const BsTask *
bs_lesson_get_task (BsLesson *self)
{
  return self->task.assignment != NULL ? &self->task : NULL;
}

BsStage
bs_lesson_get_stage (BsLesson *self)
{
  return self->work->fields[BS_LESSON_STAGE];
}

guint
bs_lesson_get_round (BsLesson *self)
{
  return self->work->fields[BS_LESSON_ROUND];
}

BsPhase
bs_lesson_get_phase (BsLesson *self)
{
  return self->work->fields[BS_LESSON_PHASE];
}

gboolean
bs_lesson_has_passed (BsLesson *self, BsStage stage)
{
  if (stage == BS_STAGE_ALONE)
    return bs_lesson_get_level_reached (self) == BS_N_LEVELS;
  return (self->work->fields[BS_LESSON_PASSED] >> stage & 1) != 0;
}

BsStanding
bs_lesson_get_standing (BsLesson *self)
{
  BsStanding standing = self->earlier_standing;

  for (guint i = 0; i < self->work->answers->len; i++)
    {
      BsAttempt attempt = get_record (self->work, i)->attempt;

      attempt.time = get_record (self->work, i)->time;
      bs_standing_add (&standing, &attempt);
    }
  return standing;
}

guint
bs_lesson_get_level_reached (BsLesson *self)
{
  return bs_answers_get_level_reached (self->work->answers, self->skill);
}

gboolean
bs_lesson_is_over (BsLesson *self)
{
  return self->is_over;
}

void
bs_lesson_go_to (BsLesson *self, BsStage stage)
{
  if (self->work->finished)
    {
      const guint passed = self->work->fields[BS_LESSON_PASSED];

      self->earlier_standing = bs_lesson_get_standing (self);
      self->seeks_mastery =
          !self->earlier_standing.is_mastered
          && (self->seeks_mastery || bs_lesson_get_level_reached (self) == BS_N_LEVELS);
      bs_result_list_passed (self->work, self->earlier_passed);
      begin_anew (self);
      self->work->fields[BS_LESSON_PASSED] = passed;
    }
  enter (self, stage, 0);
  leave_play_if_done (self);
  emit_changed (self);
}

static BsQuestion
choose_question (BsLesson *self)
{
  const BsStage stage = bs_lesson_get_stage (self);
  const guint n_answers = self->work->answers->len;
  const guint turn =
      (stage == BS_STAGE_WATCH ? bs_lesson_get_round (self) : n_answers) % self->n_verbs;

  if (bs_lesson_get_phase (self) >= BS_PHASE_RIGHT)
    return *get_last_record (self)->asked;
  if (stage == BS_STAGE_WATCH && n_answers == 0)
    return self->examples[turn];

  g_autoptr (GArray) asked = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  g_autoptr (GArray) passed = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  BsProbe probe = {
    self->skill,   self->work->fields[BS_LESSON_LEVEL], self->verbs[turn], asked, passed,
    self->suspects
  };

  g_array_append_vals (asked, self->examples, self->n_verbs);
  for (guint i = 0; i < n_answers; i++)
    g_array_append_val (asked, *get_record (self->work, i)->asked);
  if (stage == BS_STAGE_TURN)
    probe.level = MAX (probe.level, BS_MASTERY_LEVEL);
  if (stage == BS_STAGE_ALONE || (stage == BS_STAGE_TURN && self->suspects->len > 0))
    probe.verb = BS_ANY_VERB;
  if (stage == BS_STAGE_ALONE)
    {
      g_array_append_vals (passed, self->earlier_passed->data, self->earlier_passed->len);
      bs_result_list_passed (self->work, passed);
      probe.level = self->seeks_mastery ? 0 : probe.level;
    }
  /* Each stage has its own seed, so that a question that was watched or skipped is not repeated. */
  return draw (self, probe, (n_answers + 1) * BS_N_STAGES + stage);
}

BsQuestion
bs_lesson_get_question (BsLesson *self)
{
  if (self->question.topic == NULL)
    self->question = choose_question (self);
  return self->question;
}

/* Leaves a goal or a question. Two misses in a row bring the tutor back. */
static void
move_to (BsLesson *self, BsStage stage, guint round)
{
  self->work->finished |= self->work->answers->len >= BS_MOST_LESSON_QUESTIONS;
  self->is_over = self->work->finished;
  if (stage > bs_lesson_get_stage (self))
    pass (self, bs_lesson_get_stage (self));
  if (stage == BS_STAGE_ALONE && self->work->fields[BS_LESSON_MISSES] >= SLIPS_FOR_HELP)
    {
      self->work->fields[BS_LESSON_LEVEL] = bs_question_get_level (*get_last_record (self)->asked);
      stage = BS_STAGE_TURN;
    }
  enter (self, stage, round);
  leave_play_if_done (self);
  emit_changed (self);
}

void
bs_lesson_go_on (BsLesson *self)
{
  if (bs_lesson_get_stage (self) == BS_STAGE_PLAY)
    move_to (self, BS_STAGE_PLAY, bs_lesson_get_round (self) + 1);
  else
    move_to (self, BS_STAGE_ALONE, 0);
}

gboolean
bs_lesson_has_tutor (BsLesson *self)
{
  const BsPhase phase = bs_lesson_get_phase (self);

  if (bs_lesson_get_stage (self) != BS_STAGE_ALONE)
    return bs_lesson_get_stage (self) != BS_STAGE_PLAY;
  return phase == BS_PHASE_HELPED || phase == BS_PHASE_PROVING || phase == BS_PHASE_REWORKING;
}

void
bs_lesson_prepare_tutor (BsLesson *self, BsTutor *tutor)
{
  const guint *fields = self->work->fields;
  const guint given =
      bs_lesson_get_stage (self) == BS_STAGE_FINISH
          ? bs_tutor_choose_head_start (tutor, N_FADED - MIN (fields[BS_LESSON_ROUND], N_FADED))
          : 0;

  bs_tutor_resume (tutor, (BsTutorState){ given, MAX (given, fields[BS_LESSON_BLANK]),
                                          .hints = fields[BS_LESSON_BLANK_HINTS],
                                          .slips = fields[BS_LESSON_BLANK_SLIPS] });
}

static void
copy_tutor_state (BsLesson *self, const BsTutor *tutor)
{
  const BsTutorState state = bs_tutor_get_state (tutor);
  guint *fields = self->work->fields;

  fields[BS_LESSON_BLANK] = state.position;
  fields[BS_LESSON_BLANK_HINTS] = MIN (state.hints, G_MAXUINT16);
  fields[BS_LESSON_BLANK_SLIPS] = MIN (state.slips + state.told, G_MAXUINT16);
}

void
bs_lesson_note_tutor (BsLesson *self, const BsTutor *tutor)
{
  copy_tutor_state (self, tutor);
  emit_changed (self);
}

int
bs_lesson_foresee_fading (BsLesson *self)
{
  const guint *fields = self->work->fields;

  if (bs_lesson_get_stage (self) == BS_STAGE_WATCH)
    return fields[BS_LESSON_ROUND] + 1 >= self->n_verbs;
  if (bs_lesson_get_stage (self) == BS_STAGE_ALONE)
    return 0;
  if (fields[BS_LESSON_BLANK_SLIPS] >= SLIPS_FOR_HELP)
    return -1;
  return fields[BS_LESSON_BLANK_HINTS] == 0;
}

static void
count_success (BsLesson *self)
{
  guint *fields = self->work->fields;

  fields[BS_LESSON_MISSES] = 0;
  fields[BS_LESSON_LEVEL] = MIN (fields[BS_LESSON_LEVEL] + 1, BS_N_LEVELS);
  self->work->finished = self->seeks_mastery ? bs_lesson_get_standing (self).is_mastered
                                             : bs_lesson_get_level_reached (self) == BS_N_LEVELS;
}

/* Moves one rung towards more help (@direction -1) or less (1), or stays on this one. */
static void
climb (BsLesson *self, int direction)
{
  static const struct
  {
    BsStage stage;
    guint round;
  } rungs[] = { { BS_STAGE_WATCH },
                { BS_STAGE_FINISH },
                { BS_STAGE_FINISH, 1 },
                { BS_STAGE_TURN },
                { BS_STAGE_ALONE } };
  const int rung = bs_lesson_get_stage (self) == BS_STAGE_TURN ? 3
                   : bs_lesson_get_round (self) > 0            ? 2
                                                               : 1;

  move_to (self, rungs[rung + direction].stage, rungs[rung + direction].round);
}

void
bs_lesson_leave_tutor (BsLesson *self, const BsTutor *tutor)
{
  const BsQuestion question = bs_tutor_get_blanks (tutor)->question;
  const BsPhase phase = bs_lesson_get_phase (self);
  guint *fields = self->work->fields;

  copy_tutor_state (self, tutor);
  if (bs_lesson_get_stage (self) == BS_STAGE_WATCH)
    {
      if (bs_lesson_foresee_fading (self) > 0)
        move_to (self, BS_STAGE_FINISH, 0);
      else
        move_to (self, BS_STAGE_WATCH, fields[BS_LESSON_ROUND] + 1);
      return;
    }
  if (phase != BS_PHASE_PROVING)
    bs_result_add_answer (self->work, question, bs_question_solve (question));

  BsAnswerRecord *record = get_last_record (self);
  const char *stumble = bs_tutor_get_stumble (tutor);

  record->stumble = g_intern_string (stumble);
  record->attempt.level = bs_question_get_level (question);
  record->attempt.is_aided = phase != BS_PHASE_PROVING
                             || fields[BS_LESSON_BLANK_HINTS] + fields[BS_LESSON_BLANK_SLIPS] > 0;
  weigh_evidence (self, record);
  self->work->hints += fields[BS_LESSON_BLANK_HINTS];
  if (bs_lesson_get_stage (self) != BS_STAGE_ALONE)
    {
      climb (self, bs_lesson_foresee_fading (self));
      return;
    }
  if (!record->attempt.is_aided)
    count_success (self);
  else if (phase != BS_PHASE_REWORKING)
    fields[BS_LESSON_MISSES]++;
  move_to (self, BS_STAGE_ALONE, 0);
}

void
bs_lesson_answer (BsLesson *self, BsAnswer answer)
{
  const BsQuestion question = bs_lesson_get_question (self);
  guint *fields = self->work->fields;

  g_return_if_fail (bs_lesson_get_stage (self) == BS_STAGE_ALONE);
  g_return_if_fail (bs_lesson_get_phase (self) == BS_PHASE_ASKING);

  bs_result_add_answer (self->work, question, answer);
  if (!get_last_record (self)->attempt.right || !bs_question_is_guessable (question))
    weigh_evidence (self, get_last_record (self));
  if (!get_last_record (self)->attempt.right)
    {
      fields[BS_LESSON_PHASE] = BS_PHASE_MISSED;
      fields[BS_LESSON_MISSES]++;
    }
  else if (bs_question_is_guessable (question))
    fields[BS_LESSON_PHASE] = BS_PHASE_PROVING;
  else
    {
      fields[BS_LESSON_PHASE] = BS_PHASE_RIGHT;
      count_success (self);
    }
  emit_changed (self);
}

BsAnswer
bs_lesson_get_answer (BsLesson *self)
{
  BsQuestion question;
  BsAnswer answer = { 0 };

  bs_answer_record_recall (get_last_record (self), &question, &answer);
  return answer;
}

void
bs_lesson_ask_for_help (BsLesson *self)
{
  self->work->fields[BS_LESSON_PHASE] =
      bs_lesson_get_phase (self) == BS_PHASE_MISSED ? BS_PHASE_REWORKING : BS_PHASE_HELPED;
  emit_changed (self);
}

static void
bs_lesson_finalize (GObject *object)
{
  BsLesson *self = BS_LESSON (object);

  g_free (self->task.assignment);
  g_array_unref (self->earlier_passed);
  g_array_unref (self->suspects);
  bs_result_unref (self->work);
  G_OBJECT_CLASS (bs_lesson_parent_class)->finalize (object);
}

static void
bs_lesson_class_init (BsLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_lesson_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_LESSON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
bs_lesson_init (BsLesson *self)
{
  self->earlier_passed = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  self->suspects = g_array_new (FALSE, FALSE, sizeof (BsSlip));
}
