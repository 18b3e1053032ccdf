#include "cli/corridor/bs-corridor-print.h"

#include "cli/bs-report.h"

#define MARGIN_WIDTH 4
#define CELL_WIDTH 2
#define MIN_COLUMNS 5
/* The ruler has two lines of digits. */
#define MAX_COLUMNS 99

static BsColour
tile_colour (BsCorridor *corridor, BsTile tile)
{
  if (tile == BS_TILE_GUARD)
    return BS_COLOUR_RED;
  if (tile == BS_TILE_TERMINAL)
    return BS_COLOUR_YELLOW;
  return bs_corridor_is_lit (corridor, tile) ? BS_COLOUR_MAGENTA : BS_COLOUR_PLAIN;
}

/* Tens above units, counted from Snake. */
static void
print_column_ruler (int snake, int first, int end)
{
  GString *tens = g_string_new (BS_BOARD_MARGIN);
  GString *units = g_string_new (BS_BOARD_MARGIN);

  for (int column = first; column < end; column++)
    {
      const int distance = ABS (column - snake);

      g_string_append_printf (tens, "%c ", distance >= 10 ? '0' + distance / 10 : ' ');
      g_string_append_printf (units, "%d ", distance % 10);
    }
  if (MAX (snake - first, end - 1 - snake) >= 10)
    bs_say_row (tens);
  else
    g_string_free (tens, TRUE);
  bs_say_row (units);
}

/* Marks the lit gates, which colour alone would not tell apart. */
static void
print_lit_marks (BsCorridor *corridor, int first, int end)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  GString *line = g_string_new (BS_BOARD_MARGIN);

  for (BsCell cell = { .column = first }; cell.column < end; cell.column++)
    {
      gboolean lit = FALSE;

      for (cell.row = 0; cell.row < BS_CORRIDOR_ROWS; cell.row++)
        lit |= bs_corridor_is_lit (corridor, bs_corridor_board_get_tile (board, cell));
      bs_add_cell (line, lit ? BS_COLOUR_MAGENTA : BS_COLOUR_PLAIN, lit ? '^' : ' ');
    }
  bs_say_row (line);
}

void
bs_print_corridor (BsCorridor *corridor, guint width)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsCell snake = bs_corridor_get_snake (corridor);
  const int fitting = ((int) width - MARGIN_WIDTH - CELL_WIDTH) / CELL_WIDTH;
  const int shown = MIN (CLAMP (fitting, MIN_COLUMNS, MAX_COLUMNS), board->length);
  const int behind = board->terminal.column >= snake.column ? shown / 5 : shown - 1 - shown / 5;
  const int first = CLAMP (snake.column - behind, 0, board->length - shown);
  const int end = first + shown;
  const gboolean lost = bs_position_get_state (BS_POSITION (corridor)) == BS_STATE_LOST;

  print_column_ruler (snake.column, first, end);
  for (BsCell cell = { 0 }; cell.row < BS_CORRIDOR_ROWS; cell.row++)
    {
      GString *line = g_string_new (NULL);

      g_string_printf (line, "%2d %s", ABS (cell.row - snake.row), first > 0 ? "<" : " ");
      for (cell.column = first; cell.column < end; cell.column++)
        {
          const BsTile tile = bs_corridor_board_get_tile (board, cell);

          if (bs_cell_equal (cell, snake))
            bs_add_cell (line, lost ? BS_COLOUR_RED : BS_COLOUR_GREEN, 'S');
          else
            bs_add_cell (line, tile_colour (corridor, tile), bs_tiles[tile].symbol);
        }
      bs_say_row (g_string_append (line, end < board->length ? ">" : ""));
    }
  if (board->has_lasers)
    print_lit_marks (corridor, first, end);
}
