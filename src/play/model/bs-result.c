#include "play/model/bs-result.h"

#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "quiz/rules/bs-question-set.h"

/* A result is written again at each slip, so it must stay small. */
#define MAX_MOVE_SLIPS 100

const BsActivity bs_milestone_activity = { .kind = "milestone" };

static const char *const milestones[] = { "opened",   "left",     "second-sitting",
                                          "finished", "released", "handed-in",
                                          NULL };
static const char *const stages[] = { [FALSE] = "begun", [TRUE] = "finished", NULL };

static const char *const members[] = { "kind",       "stage",       "id",         "code",
                                       "time",       "score",       "hints",      "answers",
                                       "title",      "losses",      "move_slips", "questions",
                                       "assignment", "item",        "test_items", "changes",
                                       "milestone",  "word_digest", "steps",      "lost_on",
                                       "moves",      "par",         NULL };

static GArray *
new_records (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BsAnswerRecord));
}

BsResult *
bs_result_new (const BsActivity *activity, const char *id, const char *code)
{
  BsResult *self = g_atomic_rc_box_new (BsResult);

  *self = (BsResult){
    .activity = activity,
    .id = g_strdup (id),
    .code = g_strdup (code),
    .time = g_get_real_time () / G_USEC_PER_SEC,
    .answers = new_records (),
    .move_slips = new_records (),
    .n_questions = BS_SET_QUESTIONS,
  };
  return self;
}

BsResult *
bs_result_new_for_match (const BsActivity *activity, BsMatch *match)
{
  const BsMatchNotes *notes = bs_match_get_notes (match);
  BsResult *self = bs_result_new (activity, notes->id, notes->code);

  self->finished = bs_position_is_over (bs_match_get_position (match));
  self->hints = notes->hints;
  self->title = notes->code == NULL ? g_strdup (notes->title) : NULL;
  bs_result_set_task (self, &notes->task);
  if (bs_match_get_slip (match) != NULL)
    {
      const BsAnswerRecord slip = bs_answer_record_new (bs_match_get_slip (match)->question,
                                                        bs_match_get_slip (match)->answer);

      g_array_append_val (self->move_slips, slip);
    }
  return self;
}

BsResult *
bs_result_ref (BsResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_result (gpointer data)
{
  BsResult *self = data;

  g_free (self->id);
  g_free (self->code);
  g_array_unref (self->answers);
  g_free (self->title);
  g_array_unref (self->move_slips);
  g_free (self->assignment);
  g_free (self->word_digest);
  g_bytes_unref (self->original);
}

void
bs_result_unref (BsResult *self)
{
  g_atomic_rc_box_release_full (self, clear_result);
}

GPtrArray *
bs_result_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bs_result_unref);
}

void
bs_result_add_answer (BsResult *self, BsQuestion question, BsAnswer given)
{
  const BsAnswerRecord answer = bs_answer_record_new (question, given);

  g_array_append_val (self->answers, answer);
}

guint
bs_result_count_right (const BsResult *self)
{
  guint count = 0;

  for (guint i = 0; i < self->answers->len; i++)
    count += g_array_index (self->answers, BsAnswerRecord, i).attempt.right ? 1 : 0;
  return count;
}

BsCredit
bs_result_get_credit (const BsResult *self)
{
  switch (self->activity->scoring)
    {
    case BS_SCORED_BY_ANSWERS:
      return (BsCredit){ MIN (self->score, self->n_questions), self->n_questions };
    case BS_SCORED_BY_STARS:
      return (BsCredit){ self->finished ? MIN (self->score, BS_MAX_STARS) : 0, BS_MAX_STARS };
    case BS_SCORED_BY_CREDIT:
    default:
      return self->activity->get_credit (self);
    }
}

/* An unmarked result is written without its score, which would give the verdicts away. */
static gboolean
is_unmarked (const BsResult *self)
{
  return self->activity->scoring == BS_SCORED_BY_ANSWERS && self->answers->len > 0
         && g_array_index (self->answers, BsAnswerRecord, 0).is_unmarked;
}

void
bs_result_set_task (BsResult *self, const BsTask *task)
{
  self->assignment = g_strdup (task->assignment);
  self->item = task->assignment != NULL ? task->item : 0;
}

void
bs_result_continue (BsResult *self, const BsResult *earlier)
{
  const guint n_own = MIN (self->n_lost_on, BS_MAX_LOSSES_TOLD - earlier->n_lost_on);

  memmove (self->lost_on + earlier->n_lost_on, self->lost_on, n_own * sizeof *self->lost_on);
  memcpy (self->lost_on, earlier->lost_on, earlier->n_lost_on * sizeof *self->lost_on);
  self->n_lost_on = earlier->n_lost_on + n_own;
  self->losses = MIN (self->losses + earlier->losses, G_MAXUINT16);
  g_array_prepend_vals (self->move_slips, earlier->move_slips->data, earlier->move_slips->len);
  if (self->move_slips->len > MAX_MOVE_SLIPS)
    g_array_set_size (self->move_slips, MAX_MOVE_SLIPS);
  for (guint i = 0; i < earlier->answers->len && i + 1 < self->answers->len; i++)
    {
      const BsAnswerRecord *known = &g_array_index (earlier->answers, BsAnswerRecord, i);
      BsAnswerRecord *answer = &g_array_index (self->answers, BsAnswerRecord, i);

      if (known->given == NULL || !bs_question_equal (*known->asked, *answer->asked)
          || known->attempt.right != answer->attempt.right || answer->is_unmarked)
        continue;
      answer->time = known->time;
      answer->given = known->given;
    }
}

GBytes *
bs_result_encode (const BsResult *self)
{
  if (self->original != NULL)
    return g_bytes_ref (self->original);

  g_autoptr (JsonBuilder) builder = json_builder_new ();

  bs_result_write (self, builder);
  return bs_json_print (builder, FALSE);
}

static guint
count_events (const BsResult *self)
{
  return self->answers->len + self->move_slips->len + self->losses + self->hints + self->changes
         + self->steps;
}

guint
bs_result_get_start (const BsResult *self)
{
  const GArray *const lists[] = { self->answers, self->move_slips };
  guint start = self->time;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (guint j = 0; j < lists[i]->len; j++)
      if (g_array_index (lists[i], BsAnswerRecord, j).time != 0)
        start = MIN (start, g_array_index (lists[i], BsAnswerRecord, j).time);
  return start;
}

gboolean
bs_result_supersedes (const BsResult *self, const BsResult *other)
{
  if (self->finished != other->finished)
    return self->finished;
  if (!self->finished && count_events (self) != count_events (other))
    return count_events (self) > count_events (other);
  /* The first ending counts, whatever was undone afterwards. */
  if (self->time != other->time)
    return self->time < other->time;

  g_autoptr (GBytes) own_text = bs_result_encode (self);
  g_autoptr (GBytes) other_text = bs_result_encode (other);

  /* Of two copies, the longer may hold what a newer release added. */
  if (g_bytes_get_size (own_text) != g_bytes_get_size (other_text))
    return g_bytes_get_size (own_text) > g_bytes_get_size (other_text);
  return g_bytes_compare (own_text, other_text) < 0;
}

gboolean
bs_result_knows_answers (const BsResult *self)
{
  BsQuestion question;
  BsAnswer given;

  for (guint i = 0; i < self->answers->len; i++)
    if (!bs_answer_record_recall (&g_array_index (self->answers, BsAnswerRecord, i), &question,
                                  &given))
      return FALSE;
  return TRUE;
}

/* Returns whether all of @list, which may be NULL, was understood. */
static gboolean
read_records (JsonArray *list, GArray *records)
{
  const guint count = list != NULL ? json_array_get_length (list) : 0;
  gboolean understood = TRUE;

  /* Room for all at once, since growing by steps leaves holes that slow a large class down. */
  g_array_set_size (g_array_set_size (records, count), 0);
  for (guint i = 0; i < count; i++)
    {
      const char *text = bs_json_peek_item (list, i);
      BsAnswerRecord record;

      if (!bs_answer_record_read (text, &record))
        {
          understood = FALSE;
          continue;
        }
      /* A slip of a newer release reads as plain wrong. */
      if (!record.attempt.right && record.attempt.slip == BS_SLIP_NONE && !record.is_unmarked
          && strstr (text, " wrong") == NULL)
        understood = FALSE;
      g_array_append_val (records, record);
    }
  return understood;
}

static guint
count_fields (const BsActivity *activity)
{
  guint count = 0;

  while (count < BS_MAX_RESULT_FIELDS && activity->fields[count].member != NULL)
    count++;
  return count;
}

static gboolean
has_only_known_members (JsonObject *object, const BsActivity *activity)
{
  guint n_known = 0;

  for (const char *const *name = members; *name != NULL; name++)
    n_known += json_object_has_member (object, *name) ? 1 : 0;
  for (guint i = 0; i < count_fields (activity); i++)
    n_known += json_object_has_member (object, activity->fields[i].member) ? 1 : 0;
  return n_known == json_object_get_size (object);
}

static gboolean
is_of_kind (JsonObject *object, const BsActivity *activity)
{
  return bs_json_read_choice (object, "kind", (const char *const[]){ activity->kind, NULL },
                              &(guint){ 0 }, NULL);
}

static const BsActivity *
read_activity (JsonObject *object)
{
  if (object == NULL || !bs_json_has (object, "kind"))
    return NULL;
  for (const BsActivity *const *each = bs_activities; *each != NULL; each++)
    if (is_of_kind (object, *each))
      return *each;
  return is_of_kind (object, &bs_milestone_activity) ? &bs_milestone_activity : NULL;
}

static gboolean
read_fields (JsonObject *object, BsResult *self)
{
  for (guint i = 0; i < count_fields (self->activity); i++)
    {
      const BsResultField *field = &self->activity->fields[i];
      guint *value = &self->fields[i];

      if (!(field->choices != NULL
                ? bs_json_read_choice (object, field->member, field->choices, value, NULL)
                : bs_json_read_uint (object, field->member, 0, field->most, value, NULL))
          || *value < field->least)
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_moves (JsonObject *object, BsResult *self)
{
  JsonArray *list = NULL;

  if (!bs_json_read_uint (object, "moves", 1, G_MAXUINT, &self->moves, NULL)
      || !bs_json_read_uint (object, "par", 0, G_MAXUINT, &self->par, NULL)
      || !bs_json_read_list (object, "lost_on", 0, BS_MAX_LOSSES_TOLD, &list, NULL))
    return FALSE;
  self->n_lost_on = list != NULL ? json_array_get_length (list) : 0;
  for (guint i = 0; i < self->n_lost_on; i++)
    if (!bs_json_item_uint (list, i, &self->lost_on[i]) || self->lost_on[i] == 0)
      return FALSE;
  return TRUE;
}

BsResult *
bs_result_read (JsonNode *node)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (BsResult) self = bs_result_new (read_activity (object), NULL, NULL);
  guint stage = TRUE;
  guint milestone = 0;
  JsonArray *answers = NULL;
  JsonArray *move_slips = NULL;

  self->time = 0;
  if (self->activity == NULL || !read_fields (object, self) || !read_moves (object, self)
      || !bs_json_read_choice (object, "stage", stages, &stage, NULL)
      || !bs_json_read_text (object, "id", &self->id, NULL)
      || !bs_json_read_text (object, "code", &self->code, NULL)
      || !bs_json_read_uint (object, "time", 0, G_MAXUINT, &self->time, NULL)
      || !bs_json_read_uint (object, "score", 0, BS_MAX_RESULT_SCORE, &self->score, NULL)
      || !bs_json_read_uint (object, "hints", 0, G_MAXUINT, &self->hints, NULL)
      || !bs_json_read_list (object, "answers", 0, G_MAXUINT, &answers, NULL)
      || !bs_json_read_list (object, "move_slips", 0, G_MAXUINT, &move_slips, NULL)
      || !bs_json_read_text (object, "title", &self->title, NULL)
      || !bs_json_read_uint (object, "losses", 0, G_MAXUINT16, &self->losses, NULL)
      || !bs_json_read_uint (object, "questions", 1, BS_MAX_RESULT_SCORE, &self->n_questions, NULL)
      || !bs_json_read_text (object, "assignment", &self->assignment, NULL)
      || !bs_json_read_uint (object, "item", 1, G_MAXUINT, &self->item, NULL)
      || !bs_json_read_uint (object, "test_items", 1, G_MAXUINT, &self->test_items, NULL)
      || !bs_json_read_uint (object, "changes", 0, G_MAXUINT16, &self->changes, NULL)
      || !bs_json_read_choice (object, "milestone", milestones, &milestone, NULL)
      || !bs_json_read_text (object, "word_digest", &self->word_digest, NULL)
      || !bs_json_read_uint (object, "steps", 0, G_MAXUINT, &self->steps, NULL)
      || (self->activity == &bs_milestone_activity
          && (self->assignment == NULL || !bs_json_has (object, "milestone"))))
    return NULL;
  self->finished = stage == TRUE;
  self->milestone = milestone;

  const gboolean has_answers = read_records (answers, self->answers);
  const gboolean has_slips = read_records (move_slips, self->move_slips);

  if (is_unmarked (self))
    self->score = bs_result_count_right (self);
  if (!has_answers || !has_slips || !has_only_known_members (object, self->activity))
    self->original = bs_json_print_node (node, FALSE);
  return g_steal_pointer (&self);
}

static void
write_records (JsonBuilder *builder, const char *member, const GArray *records)
{
  json_builder_begin_array (json_builder_set_member_name (builder, member));
  for (guint i = 0; i < records->len; i++)
    {
      g_autofree char *text = bs_answer_record_write (&g_array_index (records, BsAnswerRecord, i));

      json_builder_add_string_value (builder, text);
    }
  json_builder_end_array (builder);
}

static void
write_moves (JsonBuilder *builder, const BsResult *self)
{
  if (self->moves > 0)
    {
      bs_json_write_int (builder, "moves", self->moves);
      bs_json_write_int (builder, "par", self->par);
    }
  if (self->n_lost_on == 0)
    return;
  json_builder_begin_array (json_builder_set_member_name (builder, "lost_on"));
  for (guint i = 0; i < self->n_lost_on; i++)
    json_builder_add_int_value (builder, self->lost_on[i]);
  json_builder_end_array (builder);
}

void
bs_result_write (const BsResult *self, JsonBuilder *builder)
{
  if (self->original != NULL)
    {
      bs_json_write_printed (builder, self->original);
      return;
    }
  json_builder_begin_object (builder);
  bs_json_write_text (builder, "kind", self->activity->kind);
  bs_json_write_text (builder, "stage", stages[self->finished]);
  bs_json_write_text (builder, "id", self->id);
  bs_json_write_text (builder, "code", self->code);
  bs_json_write_int (builder, "time", self->time);
  bs_json_write_int (builder, "score", is_unmarked (self) ? 0 : self->score);
  bs_json_write_int (builder, "hints", self->hints);
  for (guint i = 0; i < count_fields (self->activity); i++)
    {
      const BsResultField *field = &self->activity->fields[i];

      if (field->choices != NULL)
        bs_json_write_text (builder, field->member, field->choices[self->fields[i]]);
      else
        bs_json_write_int (builder, field->member, self->fields[i]);
    }
  if (self->activity == &bs_milestone_activity)
    bs_json_write_text (builder, "milestone", milestones[self->milestone]);
  if (self->word_digest != NULL)
    bs_json_write_text (builder, "word_digest", self->word_digest);
  if (self->steps > 0)
    bs_json_write_int (builder, "steps", self->steps);
  if (self->changes > 0)
    bs_json_write_int (builder, "changes", self->changes);
  if (self->title != NULL)
    bs_json_write_text (builder, "title", self->title);
  if (self->assignment != NULL)
    bs_json_write_text (builder, "assignment", self->assignment);
  if (self->item != 0)
    bs_json_write_int (builder, "item", self->item);
  if (self->test_items != 0)
    bs_json_write_int (builder, "test_items", self->test_items);
  if (self->n_questions != BS_SET_QUESTIONS)
    bs_json_write_int (builder, "questions", self->n_questions);
  if (self->losses > 0)
    bs_json_write_int (builder, "losses", self->losses);
  write_moves (builder, self);
  if (self->move_slips->len > 0)
    write_records (builder, "move_slips", self->move_slips);
  write_records (builder, "answers", self->answers);
  json_builder_end_object (builder);
}
