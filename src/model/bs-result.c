#include "model/bs-result.h"

#include "core/bs-json-read.h"
#include "core/bs-json-text.h"

static const char *const kinds[] = { "mission", "corridor", "practice", "duel",
                                     "heist",   "puzzle",   NULL };
static const char *const stages[] = { [FALSE] = "begun", [TRUE] = "finished", NULL };

BsResult *
bs_result_new (BsResultKind kind, const char *id, const char *code)
{
  BsResult *self = g_atomic_rc_box_new (BsResult);

  *self = (BsResult){
    .kind = kind,
    .id = g_strdup (id),
    .code = g_strdup (code),
    .time = g_get_real_time () / G_USEC_PER_SEC,
    .answers = g_array_new (FALSE, FALSE, sizeof (BsAnswerRecord)),
  };
  g_array_set_clear_func (self->answers, (GDestroyNotify) bs_answer_record_clear);
  return self;
}

BsResult *
bs_result_new_for_match (BsResultKind kind, BsMatch *match)
{
  const BsMatchNotes *notes = bs_match_get_notes (match);
  BsResult *self = bs_result_new (kind, notes->id, notes->code);

  self->finished = bs_position_is_over (bs_match_get_position (match));
  self->hints = notes->hints;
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

static char *
to_text (const BsResult *self)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  bs_result_write (self, builder);

  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  return json_to_string (root, FALSE);
}

gboolean
bs_result_supersedes (const BsResult *self, const BsResult *other)
{
  if (self->finished != other->finished)
    return self->finished;
  if (!self->finished && self->answers->len != other->answers->len)
    return self->answers->len > other->answers->len;
  /* The first ending counts, whatever was undone afterwards. */
  if (self->time != other->time)
    return self->time < other->time;

  g_autofree char *own_text = to_text (self);
  g_autofree char *other_text = to_text (other);
  return g_strcmp0 (own_text, other_text) < 0;
}

gboolean
bs_result_can_resume (const BsResult *self)
{
  BsQuestion question;
  BsAnswer given;

  if (self->kind != BS_RESULT_PRACTICE || self->finished || self->id == NULL
      || self->answers->len >= BS_SET_QUESTIONS)
    return FALSE;
  for (guint i = 0; i < self->answers->len; i++)
    if (!bs_answer_record_recall (&g_array_index (self->answers, BsAnswerRecord, i), &question,
                                  &given))
      return FALSE;
  return TRUE;
}

gboolean
bs_result_read_set_code (const BsResult *self, BsCode *code)
{
  return self->code != NULL && bs_code_read (self->code, code, NULL)
         && code->kind == BS_CODE_PRACTICE;
}

BsResult *
bs_result_read (JsonNode *node)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (BsResult) self = bs_result_new (BS_RESULT_CORRIDOR, NULL, NULL);
  guint kind = 0;
  guint stage = TRUE;
  guint opponent = BS_OPPONENT_HUMAN;
  JsonArray *answers = NULL;

  self->time = 0;
  if (object == NULL || !bs_json_has (object, "kind")
      || !bs_json_read_choice (object, "kind", kinds, &kind, NULL)
      || !bs_json_read_choice (object, "stage", stages, &stage, NULL)
      || !bs_json_read_text (object, "id", &self->id, NULL)
      || !bs_json_read_text (object, "code", &self->code, NULL)
      || !bs_json_read_uint (object, "time", 0, G_MAXUINT, &self->time, NULL)
      || !bs_json_read_uint (object, "score", 0, BS_SET_QUESTIONS, &self->score, NULL)
      || !bs_json_read_uint (object, "hints", 0, G_MAXUINT, &self->hints, NULL)
      || !bs_json_read_uint (object, "mission", 1, BS_N_MISSIONS, &self->mission, NULL)
      || !bs_json_read_uint (object, "heist", 1, BS_N_HEISTS, &self->heist, NULL)
      || (kind == BS_RESULT_HEIST && self->heist == 0)
      || !bs_json_read_choice (object, "opponent", bs_opponent_keys, &opponent, NULL)
      || !bs_json_read_uint (object, "opponent_score", 0, 2, &self->opponent_score, NULL)
      || !bs_json_read_list (object, "answers", 0, G_MAXUINT, &answers, NULL)
      || (kind == BS_RESULT_MISSION && !bs_json_has (object, "mission")))
    return NULL;
  self->kind = kind;
  self->finished = stage == TRUE;
  self->opponent = opponent;

  for (guint i = 0; answers != NULL && i < json_array_get_length (answers); i++)
    {
      BsAnswerRecord answer;

      if (bs_answer_record_read (bs_json_peek_item (answers, i), &answer))
        g_array_append_val (self->answers, answer);
    }
  return g_steal_pointer (&self);
}

void
bs_result_write (const BsResult *self, JsonBuilder *builder)
{
  json_builder_begin_object (builder);
  bs_json_write_text (builder, "kind", kinds[self->kind]);
  bs_json_write_text (builder, "stage", stages[self->finished]);
  bs_json_write_text (builder, "id", self->id);
  bs_json_write_text (builder, "code", self->code);
  bs_json_write_int (builder, "time", self->time);
  bs_json_write_int (builder, "score", self->score);
  bs_json_write_int (builder, "hints", self->hints);
  if (self->kind == BS_RESULT_HEIST)
    bs_json_write_int (builder, "heist", self->heist);
  if (self->kind == BS_RESULT_MISSION)
    bs_json_write_int (builder, "mission", self->mission);
  if (self->kind == BS_RESULT_DUEL)
    {
      bs_json_write_text (builder, "opponent", bs_opponent_keys[self->opponent]);
      bs_json_write_int (builder, "opponent_score", self->opponent_score);
    }
  json_builder_begin_array (json_builder_set_member_name (builder, "answers"));
  for (guint i = 0; i < self->answers->len; i++)
    {
      g_autofree char *text =
          bs_answer_record_write (&g_array_index (self->answers, BsAnswerRecord, i));

      json_builder_add_string_value (builder, text);
    }
  json_builder_end_object (json_builder_end_array (builder));
}
