#include "print/bs-blocks.h"

#include <string.h>

#define COLUMN_GAP 1.4
#define MOST_FORMULA_CHARACTERS 70

/* In a ladder: from the terms to the centre of the tiles, and from there to the arrow. */
#define TILE_OFFSET 1.9
#define ARROW_OFFSET 1.5
#define ARROW_WING 0.38
#define WORTH_WIDTH 2.6
#define MOST_LADDER_COLUMNS 4

char *
bs_block_join_terms (const BsBlock *block, guint index, guint first, guint count)
{
  const char *const *terms = bs_block_row (block, index)->terms;
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < BS_MAX_TERMS && terms[i] != NULL; i++)
    {
      const glong length = g_utf8_strlen (terms[i], -1);
      const gboolean is_last = i + 1 == BS_MAX_TERMS || terms[i + 1] == NULL;
      int padding = 0;

      for (guint row = first; row < first + count; row++)
        if (bs_block_row (block, row)->terms[i] != NULL)
          padding = MAX (padding,
                         (int) (g_utf8_strlen (bs_block_row (block, row)->terms[i], -1) - length));
      /* A ladder's results stay beside their signs, away from the tiles. */
      if (is_last && block->type == BS_BLOCK_LADDER)
        g_string_append_printf (line, "%s%*s", terms[i], padding, "");
      else
        g_string_append_printf (line, "%*s%s%s", padding, "", terms[i], is_last ? "" : " ");
    }
  return g_string_free (line, FALSE);
}

static double
measure_terms (BsDrawing *drawing, BsTextStyle style, const BsBlock *block, guint first,
               guint count)
{
  g_autofree char *line = bs_block_join_terms (block, first, first, count);

  return bs_drawing_measure (drawing, style, line);
}

double
bs_lay_out_formula (BsDrawing *drawing, const BsBlock *block, double top)
{
  g_auto (GStrv) terms = g_strsplit (block->text, " + ", -1);
  g_autoptr (GString) line = g_string_new (terms[0]);
  const guint even_length = bs_part_size ((guint) strlen (block->text), MOST_FORMULA_CHARACTERS);

  for (char **next = terms + 1;; next++)
    {
      if (*next == NULL || line->len >= even_length)
        {
          bs_drawing_write (drawing, BS_TEXT_FIGURES, 0, top + BS_LINE / 2, BS_ALIGN_CENTRE,
                            line->str);
          g_string_truncate (line, 0);
          top += BS_LINE;
        }
      if (*next == NULL)
        return top;
      g_string_append_printf (line, " + %s", *next);
    }
}

double
bs_lay_out_equations (BsDrawing *drawing, const BsBlock *block, double top)
{
  const guint count = block->rows->len;

  if (count == 0)
    return top;

  const gboolean is_split = block->wrap_after != 0 && count > block->wrap_after;
  const guint rows = is_split ? bs_divide_up (count, 2) : count;
  const BsTextStyle style = is_split ? BS_TEXT_SMALL_FIGURES : BS_TEXT_FIGURES;
  const double pitch = is_split ? BS_SMALL_LINE : BS_LINE;
  const double width =
      measure_terms (drawing, style, block, 0, rows)
      + (is_split ? COLUMN_GAP + measure_terms (drawing, style, block, rows, count - rows) : 0);

  for (guint i = 0; i < count; i++)
    {
      const gboolean is_left = i < rows;
      g_autofree char *line =
          bs_block_join_terms (block, i, is_left ? 0 : rows, is_left ? rows : count - rows);

      bs_drawing_set_step (drawing, bs_block_row (block, i)->step);
      bs_drawing_write (drawing, style, is_left ? -width / 2 : width / 2,
                        top + ((is_left ? i : i - rows) + 0.5) * pitch,
                        is_left ? BS_ALIGN_START : BS_ALIGN_END, line);
    }
  return top + rows * pitch;
}

/* The rows of a ladder that share a column, and with it their alignment. */
typedef struct
{
  guint first, count;
  gboolean has_worths;
  double pitch;
  double to_tiles; /* from the left edge to the centre of the tiles */
} LadderColumn;

static void
draw_ladder_column (BsDrawing *drawing, const BsBlock *block, const LadderColumn *column,
                    BsPoint corner)
{
  const double tiles = corner.x + column->to_tiles, arrow = tiles + ARROW_OFFSET;
  const double top = corner.y + BS_SMALL_LINE + 0.2;

  bs_drawing_set_step (drawing, 0);
  bs_drawing_write (drawing, BS_TEXT_CAPTION, tiles - (column->has_worths ? 1.2 : 0),
                    corner.y + BS_SMALL_LINE / 2, BS_ALIGN_CENTRE, block->text);
  for (guint i = 0; i < column->count; i++)
    {
      const BsRow *row = bs_block_row (block, column->first + i);
      const BsDigit *digit = bs_row_digit (row, 0);
      const double y = top + (i + 0.5) * column->pitch - 0.1;
      g_autofree char *line =
          bs_block_join_terms (block, column->first + i, column->first, column->count);

      bs_drawing_set_step (drawing, row->step);
      bs_drawing_write (drawing, BS_TEXT_FIGURES, corner.x, y, BS_ALIGN_START, line);
      bs_drawing_set_step (drawing, digit->step);
      if (digit->worth != NULL)
        {
          g_autofree char *worth = g_strconcat (digit->worth, " =", NULL);

          bs_drawing_write (drawing, BS_TEXT_SMALL_FIGURES, tiles - 1.25, y, BS_ALIGN_END, worth);
        }
      bs_drawing_tile (drawing, digit, tiles, y, column->pitch * 0.88);
    }
  bs_drawing_set_step (drawing, block->step);
  bs_drawing_line (drawing, BS_STROKE_ACCENT, { arrow, top + column->count * column->pitch - 0.3 },
                   { arrow, top + 0.1 });
  bs_drawing_line (drawing, BS_STROKE_ACCENT, { arrow - ARROW_WING, top + 0.7 },
                   { arrow, top + 0.1 }, { arrow + ARROW_WING, top + 0.7 });
}

double
bs_lay_out_ladder (BsDrawing *drawing, const BsBlock *block, double top)
{
  static const char *const turns[MOST_LADDER_COLUMNS] = { "①", "②", "③", "④" };
  const guint count = block->rows->len;
  const guint rows = bs_part_size (count, count > 16 ? 16 : 8),
              n_columns = bs_divide_up (count, rows);
  const double pitch = rows <= 4 ? 2.1 : rows <= 6 ? 1.8 : 1.48;
  LadderColumn columns[MOST_LADDER_COLUMNS];
  double lefts[MOST_LADDER_COLUMNS + 1] = { 0 };
  gboolean has_worths = FALSE;

  g_return_val_if_fail (n_columns <= MOST_LADDER_COLUMNS, top);
  for (guint i = 0; i < count; i++)
    has_worths |= bs_row_digit (bs_block_row (block, i), 0)->worth != NULL;
  for (guint i = 0; i < n_columns; i++)
    {
      const guint first = i * rows, length = MIN (rows, count - first);
      const double terms = measure_terms (drawing, BS_TEXT_FIGURES, block, first, length);

      columns[i] = (LadderColumn){ first, length, has_worths, pitch,
                                   terms + (has_worths ? WORTH_WIDTH : 0) + TILE_OFFSET };
      lefts[i + 1] = lefts[i] + columns[i].to_tiles + ARROW_OFFSET + COLUMN_GAP;
    }
  for (guint i = 0; i < n_columns; i++)
    {
      const double centring = (lefts[n_columns] - COLUMN_GAP + ARROW_WING) / 2;

      draw_ladder_column (drawing, block, &columns[i], (BsPoint){ lefts[i] - centring, top });
      /* The arrows are numbered in the order in which they are read. */
      if (n_columns > 1)
        bs_drawing_write (drawing, BS_TEXT_PROSE, lefts[i + 1] - centring - COLUMN_GAP + 0.2,
                          top + BS_SMALL_LINE + columns[i].count * pitch - 0.55, BS_ALIGN_START,
                          turns[n_columns - 1 - i]);
    }
  return top + BS_SMALL_LINE + 0.1 + rows * pitch;
}
