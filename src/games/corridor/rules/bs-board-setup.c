#include "games/corridor/rules/bs-board-setup.h"

#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/corridor/rules/bs-corridor-generator.h"
#include "games/corridor/rules/bs-corridor-rules.h"
#include "games/corridor/rules/bs-corridor-terms.h"
#include "games/corridor/rules/bs-kit-setup.h"
#include "play/rules/bs-rows.h"

#include <string.h>

#define START_SYMBOL 'S'
/* Version 1 accepts these at first too, so that check_symbol() can name the cell and the cause. */
#define OTHER_SYMBOLS "^<>ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static GStrv
read_rows (JsonObject *setup, guint version, GError **error)
{
  const guint least = version > 1 ? BS_HEIST_MIN_ROWS : BS_CORRIDOR_ROWS;
  g_autofree char *symbols = bs_tile_list_symbols (OTHER_SYMBOLS);
  JsonArray *list;

  if (!bs_json_require (setup, "board", error)
      || !bs_json_read_list (setup, "board", 0, G_MAXUINT, &list, error))
    return NULL;

  const guint n_rows = json_array_get_length (list);

  if (n_rows < least || n_rows > BS_CORRIDOR_ROWS)
    {
      (void) bs_fail (error, version > 1 ? BS_ERROR_HEIST_ROWS : BS_ERROR_CORRIDOR_ROWS,
                      .found = n_rows, .expected = BS_CORRIDOR_ROWS, .least = least);
      return NULL;
    }
  return bs_rows_read (list, "board", symbols, error);
}

static gboolean
check_length (int length, int most, GError **error)
{
  return (length >= BS_CORRIDOR_MIN_LENGTH && length <= most)
         || bs_fail (error, BS_ERROR_CORRIDOR_LENGTH, .found = length,
                     .least = BS_CORRIDOR_MIN_LENGTH, .most = most);
}

static BsCorridorBoard *
make_empty_board (const char *const *rows, GError **error)
{
  const int length = (int) strlen (rows[0]);
  BsCell start, terminal;

  if (!check_length (length, BS_CORRIDOR_MAX_LENGTH, error)
      || !bs_rows_find_single (rows, START_SYMBOL, &start, error)
      || !bs_rows_find_single (rows, bs_tiles[BS_TILE_TERMINAL].symbol, &terminal, error))
    return NULL;
  return bs_corridor_board_new ((int) g_strv_length ((char **) rows), length, start, terminal);
}

void
bs_corridor_board_put (BsCorridorBoard *board, BsCell cell, char symbol, GArray *patrols)
{
  const BsTile tile = bs_tile_from_symbol (symbol);

  if (tile == BS_TILE_FLOOR || tile == BS_TILE_TERMINAL)
    return;

  const char *facing = strchr (BS_PATROL_SYMBOLS, g_ascii_tolower (symbol));

  if (facing != NULL)
    g_array_append_vals (patrols, &(BsWatcher){ cell, facing - BS_PATROL_SYMBOLS }, 1);
  else if (tile != BS_N_TILES)
    bs_corridor_board_place (board, cell, tile);
  else
    bs_corridor_board_place_letter (board, cell, symbol);
}

static gboolean
check_symbol (const BsKit *kit, BsCell cell, char symbol, guint version, GError **error)
{
  const BsTile tile = bs_tile_from_symbol (symbol);
  const gboolean is_patrol = strchr (BS_PATROL_SYMBOLS, g_ascii_tolower (symbol)) != NULL;
  const guint first_version = tile != BS_N_TILES ? bs_tiles[tile].version : is_patrol ? 2 : 1;
  const BsErrorDetails where = { .least = first_version,
                                 .row = cell.row + 1,
                                 .column = cell.column + 1,
                                 .text = (char[]){ symbol, '\0' } };

  if (version < first_version)
    bs_error_set (error, BS_ERROR_CELL_NEEDS_VERSION, &where);
  else if (tile == BS_N_TILES && !is_patrol && kit->legend[symbol - 'A'].tile == BS_TILE_FLOOR)
    bs_error_set (error, version == 1 ? BS_ERROR_CELL_SYMBOL : BS_ERROR_LETTER_UNKNOWN, &where);
  else
    return TRUE;
  return FALSE;
}

static gboolean
fill_board (BsCorridorBoard *board, const char *const *rows, guint version, GError **error)
{
  g_autoptr (GArray) patrols = g_array_new (FALSE, FALSE, sizeof (BsWatcher));

  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      {
        const char symbol = rows[cell.row][cell.column];

        if (symbol == START_SYMBOL)
          continue;
        if (!check_symbol (&board->kit, cell, symbol, version, error))
          return FALSE;
        bs_corridor_board_put (board, cell, symbol, patrols);
      }
  return bs_corridor_board_finish (board, patrols, error);
}

gboolean
bs_corridor_board_finish (BsCorridorBoard *board, const GArray *patrols, GError **error)
{
  if (board->kit.n_charges == 0 && bs_belt_count (board->kit.belt) > 0)
    return bs_fail (error, BS_ERROR_TOOLS_NEED_CHARGES);
  if (board->kit.n_charges == 0 && board->gems > 0)
    return bs_fail (error, BS_ERROR_GEMS_NEED_CHARGES);
  board->is_heist |= patrols->len > 0 || board->is_exact || board->kit.card_bits > 0;
  if (!board->is_heist)
    return TRUE;
  if (!check_length (board->length, BS_HEIST_MAX_LENGTH, error))
    return FALSE;
  board->watch = bs_watch_new (board, (BsWatcher *) patrols->data, patrols->len);
  if (board->watch == NULL)
    return bs_fail (error, BS_ERROR_PERIOD_TOO_LONG, .most = BS_MAX_PERIOD);
  return !bs_corridor_is_deadly (board, board->start, 0)
         || bs_fail (error, BS_ERROR_START_IS_DEADLY, .row = board->start.row + 1,
                     .column = board->start.column + 1);
}

BsCorridorBoard *
bs_corridor_board_read (JsonObject *setup, guint version, BsBase *base, GError **error)
{
  g_auto (GStrv) rows = read_rows (setup, version, error);
  g_autoptr (BsCorridorBoard) board =
      rows != NULL ? make_empty_board ((const char *const *) rows, error) : NULL;

  if (board == NULL)
    return NULL;
  if (*base == BS_BASE_DEC)
    *base = bs_corridor_base_for_length (board->length);
  if (version > 1
      && (!bs_json_read_boolean (setup, "exact", &board->is_exact, error)
          || !bs_kit_read (setup, *base, &board->kit, error)))
    return NULL;
  if (version > 2 && !bs_belt_read (setup, &board->kit.belt, error))
    return NULL;
  board->is_exact |= board->kit.n_charges > 0;
  return fill_board (board, (const char *const *) rows, version, error) ? g_steal_pointer (&board)
                                                                        : NULL;
}

void
bs_corridor_board_write (const BsCorridorBoard *board, JsonBuilder *builder)
{
  g_autofree char *text = g_malloc0 (board->length + 1);

  if (board->is_exact)
    bs_json_write_boolean (builder, "exact", TRUE);
  bs_kit_write (&board->kit, builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "board"));
  for (int row = 0; row < board->rows; row++)
    {
      for (int column = 0; column < board->length; column++)
        text[column] = bs_corridor_board_get_symbol (board, (BsCell){ row, column });
      for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
        {
          const BsWatcher watcher = bs_watch_get_watcher (board->watch, i, 0);

          if (!watcher.is_camera && watcher.cell.row == row)
            text[watcher.cell.column] = BS_PATROL_SYMBOLS[watcher.facing];
        }
      if (row == board->start.row)
        text[board->start.column] = START_SYMBOL;
      json_builder_add_string_value (builder, text);
    }
  json_builder_end_array (builder);
}
