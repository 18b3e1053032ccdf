/* `show`: the state of a match as one JSON object. */
#include "cli/bs-commands.h"

#include "core/bs-json-text.h"
#include "games/archers/bs-archers.h"
#include "games/corridor/bs-corridor.h"

static const char *const states[] = {
  [BS_STATE_PLAYING] = "playing", [BS_STATE_HACK] = "hack", [BS_STATE_ROUND_OVER] = "round-over",
  [BS_STATE_WON] = "won",         [BS_STATE_LOST] = "lost", [BS_STATE_DRAWN] = "drawn",
};
static const char *const players[] = { [BS_PLAYER_A] = "A", [BS_PLAYER_B] = "B" };

static void
write_cell (JsonBuilder *builder, const char *member, BsCell cell)
{
  json_builder_begin_array (json_builder_set_member_name (builder, member));
  json_builder_add_int_value (builder, cell.row);
  json_builder_add_int_value (builder, cell.column);
  json_builder_end_array (builder);
}

static void
write_corridor (JsonBuilder *builder, BsMatch *match, BsCorridor *corridor)
{
  write_cell (builder, "position", bs_corridor_get_snake (corridor));
  bs_json_write_int (builder, "moves", bs_corridor_get_moves (corridor));
  bs_json_write_int (builder, "par", bs_corridor_get_par (corridor));
  bs_json_write_int (builder, "stars", bs_match_get_stars (match));
  bs_json_write_text (builder, "base", bases[bs_corridor_get_terms (corridor)->base].key);
}

static void
write_by_player (JsonBuilder *builder, const char *member, BsArchers *duel,
                 guint (*get) (BsArchers *, BsPlayer))
{
  json_builder_begin_object (json_builder_set_member_name (builder, member));
  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    bs_json_write_int (builder, players[player], get (duel, player));
  json_builder_end_object (builder);
}

static void
write_duel (JsonBuilder *builder, BsArchers *duel)
{
  const gboolean playing = bs_position_get_state (BS_POSITION (duel)) == BS_STATE_PLAYING;
  BsPlayer winner;

  bs_json_write_int (builder, "round", bs_archers_get_round (duel));
  bs_json_write_text (builder, "turn", playing ? players[bs_archers_get_turn (duel)] : NULL);
  json_builder_begin_object (json_builder_set_member_name (builder, "positions"));
  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    write_cell (builder, players[player], bs_archers_get_cell (duel, player));
  json_builder_end_object (builder);
  write_by_player (builder, "score", duel, bs_archers_get_score);
  if (bs_archers_get_options (duel)->rules == BS_RULES_BRAMBLES)
    write_by_player (builder, "arrows", duel, bs_archers_get_arrows);
  else
    bs_json_write_text (builder, "arrows", NULL);
  bs_json_write_text (builder, "winner",
                      bs_archers_get_winner (duel, &winner) ? players[winner] : NULL);
}

BsExit
bs_command_show (const BsArguments *arguments, const char *operand)
{
  g_autoptr (BsMatch) match = bs_open_operand (operand);

  if (match == NULL)
    return BS_EXIT_BAD_INPUT;

  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  BsPosition *position = bs_match_get_position (match);
  const BsMatchNotes *notes = bs_match_get_notes (match);

  bs_json_write_text (builder, "game", bs_position_get_name (position));
  bs_json_write_text (builder, "code", notes->code);
  bs_json_write_text (builder, "title", notes->title);
  bs_json_write_text (builder, "state", states[bs_position_get_state (position)]);
  if (BS_IS_CORRIDOR (position))
    write_corridor (builder, match, BS_CORRIDOR (position));
  else
    write_duel (builder, BS_ARCHERS (position));
  bs_json_write_int (builder, "hints", notes->hints);
  bs_json_write_int (builder, "undos", notes->undos);
  bs_say_json (json_builder_end_object (builder));
  return BS_EXIT_DONE;
}
