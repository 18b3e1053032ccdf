#include "games/corridor/rules/bs-corridor-rules.h"
#include "games/corridor/rules/bs-corridor-terms.h"

gboolean
bs_outcome_is_fatal (BsCorridorOutcome outcome)
{
  switch (outcome)
    {
    case BS_OUTCOME_CAUGHT:
    case BS_OUTCOME_ENTERED_LASER:
    case BS_OUTCOME_LASER_CAME_ON:
    case BS_OUTCOME_ENTERED_SIGHT:
    case BS_OUTCOME_SPOTTED:
    case BS_OUTCOME_RAISED_ALARM:
    case BS_OUTCOME_OUT_OF_CHARGES:
    case BS_OUTCOME_OUT_OF_MOVES:
    case BS_OUTCOME_LOCK_FAILED:
      return TRUE;
    default:
      return FALSE;
    }
}

BsCorridorState
bs_corridor_first_state (const BsCorridorBoard *board)
{
  return (BsCorridorState){ board->start, .card = board->kit.first_card,
                            .hand = bs_kit_get_hand (&board->kit), .belt = board->kit.belt };
}

gboolean
bs_corridor_is_deadly (const BsCorridorBoard *board, BsCell cell, guint count)
{
  return bs_tile_is_lit (bs_corridor_board_get_tile (board, cell), count)
         || bs_watch_sees (board->watch, cell, count);
}

BsCorridorOutcome
bs_corridor_step (const BsCorridorBoard *board, BsCorridorState *state, BsDirection direction)
{
  const BsCell next = bs_cell_step (state->cell, direction, 1);
  const BsTile tile = bs_corridor_board_get_tile (board, next);

  if (bs_tiles[tile].on_entry == BS_OUTCOME_STOPPED_BY_WALL
      || (tile == BS_TILE_DOOR && bs_corridor_board_get_entry (board, next)->value != state->card))
    return BS_OUTCOME_STOPPED_BY_WALL;
  state->cell = next;
  if (bs_tile_is_lit (tile, state->count))
    return BS_OUTCOME_ENTERED_LASER;
  if (bs_watch_sees (board->watch, next, state->count))
    return BS_OUTCOME_ENTERED_SIGHT;
  if (tile == BS_TILE_PAD)
    state->card =
        bs_kit_cross_pad (&board->kit, bs_corridor_board_get_entry (board, next), state->card);
  return bs_tiles[tile].on_entry;
}

BsCorridorOutcome
bs_corridor_tick (const BsCorridorBoard *board, BsCorridorState *state)
{
  state->count++;
  if (bs_tile_is_lit (bs_corridor_board_get_tile (board, state->cell), state->count))
    return BS_OUTCOME_LASER_CAME_ON;
  if (bs_watch_sees (board->watch, state->cell, state->count))
    return BS_OUTCOME_SPOTTED;
  return board->kit.n_charges > 0 && state->hand.total == 0 ? BS_OUTCOME_OUT_OF_CHARGES
                                                            : BS_OUTCOME_MOVED;
}

BsRefusal
bs_corridor_use_tool (BsCorridorState *state, BsCorridorAction use)
{
  if (state->belt.counts[use.tool] == 0)
    return BS_REFUSAL_NO_SUCH_TOOL;

  const BsRefusal refusal = bs_hand_use (&state->hand, use.tool, use.number);

  state->belt.counts[use.tool] -= refusal == BS_REFUSAL_NONE;
  return refusal;
}

BsSighting
bs_corridor_sight (const BsCorridorBoard *board, BsCorridorState state, BsDirection direction)
{
  const BsCell from = state.cell;
  BsSighting sighting;

  do
    {
      sighting.tile = bs_corridor_board_get_tile (board, bs_cell_step (state.cell, direction, 1));
      sighting.outcome = bs_corridor_step (board, &state, direction);
    }
  while (sighting.outcome == BS_OUTCOME_MOVED);
  sighting.steps = bs_cell_distance (from, state.cell);
  return sighting;
}

int
bs_sighting_safe_steps (BsSighting sighting)
{
  return sighting.steps - bs_outcome_is_fatal (sighting.outcome);
}
