#include "model/archers/bs-archers-game.h"

#include "core/bs-json-read.h"
#include "core/bs-json-text.h"
#include "games/archers/bs-archers-setup.h"

static BsPosition *
start_from_code (const BsCode *code)
{
  return code->kind == BS_CODE_ARCHERS ? bs_archers_generate (&code->archers) : NULL;
}

static BsCode
get_new_code (BsPosition *start)
{
  return (BsCode){ BS_CODE_ARCHERS, .archers = *bs_archers_get_options (BS_ARCHERS (start)) };
}

/* A drawn round of a one-round duel is recorded as a draw until the duel is decided. */
static BsResult *
make_result (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);
  BsArchers *duel = BS_ARCHERS (position);
  const gboolean is_drawn_so_far = bs_position_get_state (position) == BS_STATE_ROUND_OVER
                                   && bs_archers_get_options (duel)->rounds == 1;

  if (!bs_position_is_over (position) && !is_drawn_so_far)
    return NULL;

  BsResult *result = bs_result_new_for_match (BS_RESULT_DUEL, match);
  result->opponent = bs_archers_get_options (duel)->opponent;
  result->score = bs_archers_get_score (duel, BS_PLAYER_A);
  result->opponent_score = bs_archers_get_score (duel, BS_PLAYER_B);
  return result;
}

const BsGame bs_archers_game = {
  .name = "archers",
  .setup_members = &bs_archers_setup_members,
  .read_setup = bs_archers_read_setup,
  .write_setup = bs_archers_write_setup,
  .start_from_code = start_from_code,
  .play_again = bs_archers_play_again,
  .get_new_code = get_new_code,
  .make_result = make_result,
};

void
bs_archers_summary_add (BsArchersSummary *self, const BsResult *result)
{
  if (result->kind != BS_RESULT_DUEL)
    return;

  BsDuelRecord *record = &self->duels[result->opponent];
  record->won += result->score > result->opponent_score;
  record->lost += result->score < result->opponent_score;
  record->drawn += result->score == result->opponent_score;
}

BsDuelRecord
bs_archers_summary_against_machine (const BsArchersSummary *self)
{
  BsDuelRecord sum = { 0 };

  for (BsOpponent opponent = BS_OPPONENT_EASY; opponent <= BS_OPPONENT_HARD; opponent++)
    {
      sum.won += self->duels[opponent].won;
      sum.lost += self->duels[opponent].lost;
      sum.drawn += self->duels[opponent].drawn;
    }
  return sum;
}

gboolean
bs_archers_summary_read (BsArchersSummary *self, JsonObject *object)
{
  JsonArray *list = NULL;

  bs_json_read_list (object, "duels", G_N_ELEMENTS (self->duels), G_N_ELEMENTS (self->duels), &list,
                     NULL);
  for (guint i = 0; list != NULL && i < G_N_ELEMENTS (self->duels); i++)
    {
      JsonObject *record = bs_json_item_object (list, i, "duels", NULL);

      if (record == NULL
          || !bs_json_read_uint (record, "won", 0, G_MAXUINT, &self->duels[i].won, NULL)
          || !bs_json_read_uint (record, "lost", 0, G_MAXUINT, &self->duels[i].lost, NULL)
          || !bs_json_read_uint (record, "drawn", 0, G_MAXUINT, &self->duels[i].drawn, NULL))
        return FALSE;
    }
  return list != NULL;
}

void
bs_archers_summary_write (const BsArchersSummary *self, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "duels"));
  for (guint i = 0; i < G_N_ELEMENTS (self->duels); i++)
    {
      json_builder_begin_object (builder);
      bs_json_write_int (builder, "won", self->duels[i].won);
      bs_json_write_int (builder, "lost", self->duels[i].lost);
      bs_json_write_int (builder, "drawn", self->duels[i].drawn);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}
