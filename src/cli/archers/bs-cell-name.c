#include "cli/archers/bs-cell-name.h"

#include "core/bs-error.h"

#define DASH "\\s*[-,–]\\s*"
#define ROW "(?<row>[0-9]{1,2})"
#define COLUMN "(?<column>[A-Za-z])"
/* A letter, a space and a number read as a direction with steps, unless the letter can only be a
 * column. */
#define NAME                                                                                       \
  "^(?:" ROW "(?:" DASH "|\\s*)" COLUMN "|" COLUMN "(?:" DASH "|(?<=[BCE-Ibce-i])\\s+)?" ROW ")$"

gboolean
bs_cell_name_read (const char *text, BsCell *cell)
{
  g_autoptr (GRegex) regex = g_regex_new (NAME, G_REGEX_DUPNAMES | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  g_autofree char *row = g_match_info_fetch_named (match, "row");
  g_autofree char *column = g_match_info_fetch_named (match, "column");
  *cell = (BsCell){ (int) g_ascii_strtoll (row, NULL, 10) - 1, g_ascii_toupper (*column) - 'A' };
  return TRUE;
}

gboolean
bs_find_step_to (BsArchers *duel, BsCell cell, BsDirection *direction, GError **error)
{
  const int size = (int) bs_archers_get_options (duel)->size;
  const BsCell archer = bs_archers_get_cell (duel, bs_archers_get_turn (duel));

  if (cell.row < 0 || cell.row >= size || cell.column >= size)
    return bs_fail (error, BS_ERROR_CELL_OUTSIDE, .row = cell.row + 1, .column = cell.column + 1,
                    .most = size);
  if (bs_cell_distance (archer, cell) == 1)
    return bs_cell_direction_to (archer, cell, direction);

  g_autofree char *name = g_strdup_printf ("%d-%c", archer.row + 1, 'A' + archer.column);
  return bs_fail (error, BS_ERROR_CELL_NOT_BESIDE, .row = cell.row + 1, .column = cell.column + 1,
                  .text = name);
}
