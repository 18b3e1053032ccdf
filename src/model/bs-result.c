#include "model/bs-result.h"

#include "core/bs-error.h"
#include "core/bs-json-read.h"
#include "core/bs-json-text.h"
#include "model/bs-missions.h"

static const char *const kinds[] = { "mission", "corridor", "practice", "duel", NULL };
static const char *const stages[] = { [FALSE] = "begun", [TRUE] = "finished", NULL };

BsResult *
bs_result_new (BsResultKind kind, const char *id, const char *code)
{
  BsResult *self = g_new (BsResult, 1);

  *self = (BsResult){
    .kind = kind,
    .id = g_strdup (id),
    .code = g_strdup (code),
    .time = g_get_real_time () / G_USEC_PER_SEC,
    .attempts = g_array_new (FALSE, FALSE, sizeof (BsAttempt)),
  };
  return self;
}

void
bs_result_free (BsResult *self)
{
  g_free (self->id);
  g_free (self->code);
  g_array_unref (self->attempts);
  g_free (self);
}

BsAttempt
bs_attempt_judge (BsQuestion question, guint64 answer)
{
  return (BsAttempt){ question.conversion, answer == question.value,
                      bs_mistake_diagnose (question, answer) };
}

static void
add_corridor (BsResult *self, BsMatch *match)
{
  BsGame *position = bs_match_get_position (match);
  const BsLock *locks = bs_corridor_get_terms (BS_CORRIDOR (position))->locks;

  self->mission = bs_mission_of_match (match);
  self->kind = self->mission != 0 ? BS_RESULT_MISSION : BS_RESULT_CORRIDOR;
  self->score = bs_match_get_stars (match);
  for (guint i = 1; i <= bs_match_get_index (match); i++)
    {
      const BsAction action = bs_game_get_event (bs_match_get_position_at (match, i))->action;

      if (action.kind == BS_ACTION_ANSWER)
        {
          const BsAttempt attempt =
              bs_attempt_judge (locks[self->attempts->len].question, action.number);
          g_array_append_val (self->attempts, attempt);
        }
    }
}

BsResult *
bs_result_new_for_match (BsMatch *match)
{
  BsGame *position = bs_match_get_position (match);
  const BsMatchNotes *notes = bs_match_get_notes (match);

  if (BS_IS_CORRIDOR (position) ? !bs_game_is_irreversible (position) : !bs_game_is_over (position))
    return NULL;

  BsResult *self = bs_result_new (BS_RESULT_DUEL, notes->id, notes->code);
  self->finished = bs_game_is_over (position);
  self->hints = notes->hints;
  if (BS_IS_CORRIDOR (position))
    add_corridor (self, match);
  else
    {
      BsArchers *duel = BS_ARCHERS (position);

      self->opponent = bs_archers_get_options (duel)->opponent;
      self->score = bs_archers_get_score (duel, BS_PLAYER_A);
      self->opponent_score = bs_archers_get_score (duel, BS_PLAYER_B);
    }
  return self;
}

/* An attempt is one text, "BIN DEC reversed", since years of them are read at every launch. */
static gboolean
read_attempt (const char *text, BsAttempt *attempt, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 3);
  BsConversion *conversion = &attempt->conversion;

  if (g_strv_length (words) != 3 || !bs_base_from_key (words[0], &conversion->from)
      || !bs_base_from_key (words[1], &conversion->to) || conversion->from == conversion->to)
    return bs_fail (error, BS_ERROR_ACTION_UNKNOWN, .text = text);
  attempt->right = g_str_equal (words[2], "right");
  attempt->mistake = attempt->right ? BS_MISTAKE_NONE : bs_mistake_from_id (words[2]);
  return TRUE;
}

static void
write_attempt (const BsAttempt *attempt, JsonBuilder *builder)
{
  const char *verdict = attempt->right ? "right" : "wrong";
  g_autofree char *text = g_strjoin (
      " ", bases[attempt->conversion.from].key, bases[attempt->conversion.to].key,
      attempt->mistake != BS_MISTAKE_NONE ? bs_mistake_id (attempt->mistake) : verdict, NULL);

  json_builder_add_string_value (builder, text);
}

BsResult *
bs_result_read (JsonObject *object, GError **error)
{
  g_autoptr (BsResult) self = bs_result_new (BS_RESULT_CORRIDOR, NULL, NULL);
  guint kind = 0;
  guint stage = TRUE;
  guint opponent = BS_OPPONENT_HUMAN;
  JsonArray *answers = NULL;

  if (!bs_json_require (object, "kind", error)
      || !bs_json_read_choice (object, "kind", kinds, &kind, error)
      || !bs_json_read_choice (object, "stage", stages, &stage, error)
      || !bs_json_read_text (object, "id", &self->id, error)
      || !bs_json_read_text (object, "code", &self->code, error)
      || !bs_json_read_uint (object, "time", 0, G_MAXUINT, &self->time, error)
      || !bs_json_read_uint (object, "score", 0, BS_SET_QUESTIONS, &self->score, error)
      || !bs_json_read_uint (object, "hints", 0, G_MAXUINT, &self->hints, error)
      || !bs_json_read_uint (object, "mission", 1, BS_N_MISSIONS, &self->mission, error)
      || !bs_json_read_choice (object, "opponent", bs_opponent_keys, &opponent, error)
      || !bs_json_read_uint (object, "opponent_score", 0, 2, &self->opponent_score, error)
      || !bs_json_read_list (object, "answers", 0, BS_SET_QUESTIONS, &answers, error)
      || (kind == BS_RESULT_MISSION && !bs_json_require (object, "mission", error)))
    return NULL;
  self->kind = kind;
  self->finished = stage == TRUE;
  self->opponent = opponent;

  for (guint i = 0; answers != NULL && i < json_array_get_length (answers); i++)
    {
      g_autofree char *text = bs_json_item_text (answers, i, "answers", error);
      BsAttempt attempt;

      if (text == NULL || !read_attempt (text, &attempt, error))
        return NULL;
      g_array_append_val (self->attempts, attempt);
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
  if (self->kind == BS_RESULT_MISSION)
    bs_json_write_int (builder, "mission", self->mission);
  if (self->kind == BS_RESULT_DUEL)
    {
      bs_json_write_text (builder, "opponent", bs_opponent_keys[self->opponent]);
      bs_json_write_int (builder, "opponent_score", self->opponent_score);
    }
  json_builder_begin_array (json_builder_set_member_name (builder, "answers"));
  for (guint i = 0; i < self->attempts->len; i++)
    write_attempt (&g_array_index (self->attempts, BsAttempt, i), builder);
  json_builder_end_object (json_builder_end_array (builder));
}
