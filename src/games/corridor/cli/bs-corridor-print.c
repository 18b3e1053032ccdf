#include "games/corridor/cli/bs-corridor-print.h"

#include "quiz/cli/bs-report.h"

#define MARGIN_WIDTH 4
#define CELL_WIDTH 2
#define MIN_COLUMNS 5
/* The ruler has two lines of digits. */
#define MAX_COLUMNS 99

/* The colour follows from what a tile does, so a new tile needs no line here. */
static BsColour
tile_colour (BsCorridor *corridor, BsTile tile)
{
  if (tile == BS_TILE_FLOOR || tile == BS_TILE_WALL)
    return BS_COLOUR_PLAIN;
  if (bs_tile_laser_bit (tile) != 0)
    return bs_corridor_is_lit (corridor, tile) ? BS_COLOUR_MAGENTA : BS_COLOUR_PLAIN;
  if (bs_tiles[tile].on_entry == BS_OUTCOME_REACHED_TERMINAL)
    return BS_COLOUR_YELLOW;
  return bs_tiles[tile].on_entry == BS_OUTCOME_MOVED ? BS_COLOUR_BLUE : BS_COLOUR_RED;
}

/* The symbol of a patrol on @cell, or 0. */
static char
patrol_symbol (const BsCorridorBoard *board, BsCell cell, guint count)
{
  for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
    {
      const BsWatcher watcher = bs_watch_get_watcher (board->watch, i, count);

      if (!watcher.is_camera && bs_cell_equal (watcher.cell, cell))
        return BS_PATROL_SYMBOLS[watcher.facing];
    }
  return '\0';
}

/* Danger is marked on bare floor, and beside anything else, so that it shows without colour. */
static void
add_cell (GString *line, BsCorridor *corridor, BsCell cell)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsState state = bs_position_get_state (BS_POSITION (corridor));
  const BsTile tile = bs_corridor_get_tile (corridor, cell);
  const char symbol =
      (char) (bs_tiles[tile].symbol != '\0' ? bs_tiles[tile].symbol
                                            : bs_corridor_board_get_symbol (board, cell));
  const guint count = bs_corridor_get_shown_count (corridor);
  const char patrol = patrol_symbol (board, cell, count);
  const gboolean now = board->is_heist && bs_corridor_is_deadly (board, cell, count);
  const gboolean next = board->is_heist && state == BS_STATE_PLAYING
                        && bs_corridor_is_deadly (board, cell, count + 1);
  const BsColour danger = now ? BS_COLOUR_RED : BS_COLOUR_YELLOW;
  const char *mark = now ? "+" : ":";
  gboolean needs_mark = now || next;

  if (bs_cell_equal (cell, bs_corridor_get_snake (corridor)))
    bs_add_cell (line, state == BS_STATE_LOST ? BS_COLOUR_RED : BS_COLOUR_GREEN, 'S');
  else if (patrol != '\0' || (needs_mark && tile == BS_TILE_FLOOR))
    {
      bs_add_cell (line, danger, (char) (patrol != '\0' ? patrol : *mark));
      needs_mark = FALSE;
    }
  else
    bs_add_cell (line, tile_colour (corridor, tile), symbol);
  if (needs_mark)
    bs_paint (g_string_truncate (line, line->len - 1), danger, mark);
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

      for (cell.row = 0; cell.row < board->rows; cell.row++)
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

  print_column_ruler (snake.column, first, end);
  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    {
      GString *line = g_string_new (NULL);

      g_string_printf (line, "%2d %s", ABS (cell.row - snake.row), first > 0 ? "<" : " ");
      for (cell.column = first; cell.column < end; cell.column++)
        add_cell (line, corridor, cell);
      bs_say_row (g_string_append (line, end < board->length ? ">" : ""));
    }
  if (board->laser_bits != 0 && !board->is_heist)
    print_lit_marks (corridor, first, end);
}
