#include "games/corridor/rules/bs-corridor-miss.h"

#include "base/bs-number.h"
#include "topics/conversion/bs-conversion.h"

/* Whether @move loses, or is refused for want of a charge. */
static gboolean
fails (BsCorridor *position, BsCorridorAction move)
{
  BsRefusal refusal;
  g_autoptr (BsPosition) next = bs_corridor_play (position, move, &refusal);

  return next == NULL || bs_position_get_state (next) == BS_STATE_LOST;
}

/* Whether @cell can never be entered. The edge of the board counts as a wall. */
static gboolean
is_barred (const BsCorridorBoard *board, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (board, cell);

  return tile == BS_TILE_WALL || tile == BS_TILE_CAMERA || tile == BS_TILE_GUARD;
}

static gboolean
holds_a_goal (const BsCorridorBoard *board, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (board, cell);

  return tile == BS_TILE_TERMINAL || tile == BS_TILE_PAD || tile == BS_TILE_DOOR;
}

/* Whether a way opens or ends at the side of @cell, for someone who walks in @direction. */
static gboolean
is_turning (const BsCorridorBoard *board, BsCell cell, BsDirection direction)
{
  const gboolean is_across = direction == BS_LEFT || direction == BS_RIGHT;

  for (int side = -1; side <= 1; side += 2)
    {
      const BsCell beside = bs_cell_step (cell, is_across ? BS_DOWN : BS_RIGHT, side);

      if (!is_barred (board, beside)
          && (is_barred (board, bs_cell_step (beside, direction, -1))
              || is_barred (board, bs_cell_step (beside, direction, 1))))
        return TRUE;
    }
  return is_across ? cell.column == board->terminal.column : cell.row == board->terminal.row;
}

static gboolean
is_worth_stopping (const BsCorridorBoard *board, BsCell cell, BsDirection direction)
{
  return holds_a_goal (board, cell) || is_turning (board, cell, direction)
         || is_barred (board, bs_cell_step (cell, direction, 1));
}

/* Where @move points, which may be off the board. */
static BsCell
find_aim (BsCorridor *position, BsCorridorAction move)
{
  const BsCorridorBoard *board = bs_corridor_get_board (position);

  return bs_cell_step (bs_corridor_get_snake (position), move.direction,
                       (int) MIN (move.number, (guint64) MAX (board->rows, board->length)));
}

/* Whether some card, at some moment, would let Snake walk the whole of @move. */
static gboolean
has_clear_lane (BsCorridor *position, BsCorridorAction move)
{
  const BsCorridorBoard *board = bs_corridor_get_board (position);
  BsCell cell = bs_corridor_get_snake (position);

  for (guint64 left = move.number; left > 0; left--)
    {
      cell = bs_cell_step (cell, move.direction, 1);
      if (is_barred (board, cell) || (left > 1 && bs_cell_equal (cell, board->terminal)))
        return FALSE;
    }
  return TRUE;
}

/* Whether the player probably wanted @meant. A correctly converted move can still fail on a door or
 * a watcher, so one with a clear lane is trusted, unless it ends nowhere useful and @meant would
 * have reached the terminal. */
static gboolean
was_meant (BsCorridor *position, BsCorridorAction typed, BsCorridorAction meant)
{
  const BsCorridorBoard *board = bs_corridor_get_board (position);
  const BsCell typed_aim = find_aim (position, typed), meant_aim = find_aim (position, meant);

  if (!fails (position, typed) || holds_a_goal (board, typed_aim))
    return FALSE;

  BsRefusal refusal;
  g_autoptr (BsPosition) next = bs_corridor_play (position, meant, &refusal);

  if (next == NULL || bs_position_get_state (next) == BS_STATE_LOST
      || !bs_cell_equal (bs_corridor_get_snake (BS_CORRIDOR (next)), meant_aim))
    return FALSE;
  if (has_clear_lane (position, typed))
    return bs_cell_equal (meant_aim, board->terminal)
           && !is_worth_stopping (board, typed_aim, typed.direction);
  return is_worth_stopping (board, meant_aim, meant.direction);
}

BsMiss
bs_miss_of_move (BsCorridor *position, BsCorridorAction move, const BsCell *target)
{
  const BsBase base = bs_corridor_get_terms (position)->base;
  g_autofree char *digits = bs_number_write (move.number, base);
  BsCorridorAction meant = move;

  if (target != NULL)
    meant.number = bs_cell_distance (bs_corridor_get_snake (position), *target);
  else if (!bs_number_read (digits, BS_BASE_DEC, &meant.number, NULL)
           || !was_meant (position, move, meant))
    meant = move;

  const BsQuestion question =
      bs_conversion_question ((BsConversion){ BS_BASE_DEC, base }, meant.number);
  return (BsMiss){ meant.number != move.number, question,
                   bs_conversion_answer (question, move.number) };
}
