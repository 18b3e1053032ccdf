#include "print/bs-blocks.h"

#include "platform/bs-language.h"
#include "quiz/rules/bs-exact.h"

#define BIT_SIDE 1.65
#define BIT_PITCH 1.85
#define DIGIT_SIDE 2.3
#define GROUP_GAP 0.9
#define COLUMNS_GAP 0.55
#define BRACKET 0.9

static void
draw_weight (BsDrawing *drawing, const BsDigit *digit, double x, double y)
{
  if (digit->weight != NULL)
    bs_drawing_write (drawing, digit->symbol != '0' ? BS_TEXT_WEIGHT : BS_TEXT_IDLE_WEIGHT, x, y,
                      BS_ALIGN_CENTRE, digit->weight);
}

static void
draw_worth (BsDrawing *drawing, const BsDigit *digit, double x, double y, BsAlign align)
{
  g_autofree char *text = g_strconcat ("= ", digit->worth, NULL);

  if (digit->worth != NULL)
    bs_drawing_write (drawing, BS_TEXT_CAPTION, x, y, align, text);
}

double
bs_lay_out_places (BsDrawing *drawing, const BsBlock *block, double top)
{
  const BsRow *row = bs_block_row (block, 0);
  const guint count = row->digits->len;
  const guint in_line = block->wrap_after != 0 ? bs_part_size (count, block->wrap_after) : count;
  const gboolean has_powers = bs_row_digit (row, 0)->power != NULL;
  const double side = in_line < count ? 1.7 : DIGIT_SIDE;
  const double head = has_powers ? 2 * BS_SMALL_LINE + 0.4 : BS_SMALL_LINE + 0.05;
  const double line_height = head + side + 0.3;
  /* The first line is the short one, so that the units end the last. */
  const guint lines = bs_divide_up (count, in_line), skipped = lines * in_line - count;
  double pitch = side + 0.35, worths = 0;

  for (guint i = 0; i < count; i++)
    if (bs_row_digit (row, i)->weight != NULL)
      {
        const double width =
            bs_drawing_measure (drawing, BS_TEXT_WEIGHT, bs_row_digit (row, i)->weight);

        pitch = MAX (pitch, width + 0.5);
      }
  for (guint i = 0; i < count; i++)
    {
      const BsDigit *digit = bs_row_digit (row, i);
      const guint line = (i + skipped) / in_line, column = (i + skipped) % in_line;
      const double x = (column - (in_line - 1) / 2.0) * pitch, y = top + line * line_height + head;

      bs_drawing_set_step (drawing, row->step);
      if (digit->power != NULL)
        bs_drawing_write (drawing, BS_TEXT_POWER, x, y - 0.7 - BS_SMALL_LINE, BS_ALIGN_CENTRE,
                          digit->power);
      /* A zero's place value is drawn faint, so it must not appear before its digit. */
      bs_drawing_set_step (drawing, digit->step);
      draw_weight (drawing, digit, x, y - 0.6);
      bs_drawing_tile (drawing, digit, x, y + side / 2, side);
      if (digit->worth != NULL && lines == 1)
        {
          draw_worth (drawing, digit, x, y + side + 0.65, BS_ALIGN_CENTRE);
          worths = BS_SMALL_LINE;
        }
    }
  return top + (lines * line_height + worths) + (has_powers ? 0.3 : 0.2);
}

/* Where the digits of a block go. */
typedef struct
{
  const BsBlock *block;
  guint count; /* of places */
  double pitch;
} Grid;

/* Groups are counted from the right, where @place is 0. */
static double
distance_from_right (Grid grid, guint place)
{
  const guint gaps = (grid.block->group_size != 0 ? place / grid.block->group_size : 0)
                     + __builtin_popcountll (grid.block->gaps & bs_mask (place + 1));

  return place * grid.pitch
         + gaps * (grid.block->type == BS_BLOCK_COLUMNS ? COLUMNS_GAP : GROUP_GAP);
}

/* The x of place @index from the left. */
static double
locate (Grid grid, guint index)
{
  return distance_from_right (grid, grid.count - 1) / 2
         - distance_from_right (grid, grid.count - 1 - index);
}

static double
locate_digit (const BsBlock *block, guint index, guint count)
{
  return locate ((Grid){ block, count, BIT_PITCH }, index);
}

/* @top is that of the row of digits. */
static void
draw_bracket (BsDrawing *drawing, const BsBlock *block, const BsBracket *bracket, double top)
{
  const guint count = bs_block_row (block, 0)->digits->len;
  const gboolean is_above = bracket->digit.role == BS_DIGIT_GIVEN;
  const double away = is_above ? -1 : 1, edge = is_above ? top : top + BIT_SIDE;
  const double tips = edge + away * 0.2, bar = edge + away * 0.55, end = edge + away * BRACKET;
  const double left = locate_digit (block, bracket->first, count) - 0.65;
  const double right = locate_digit (block, bracket->first + bracket->count - 1, count) + 0.65;
  const double middle = (left + right) / 2, y = end + away * (DIGIT_SIDE / 2 + 0.15);
  const BsStroke stroke = is_above ? BS_STROKE_FAINT : BS_STROKE_ACCENT;

  bs_drawing_set_step (drawing, bracket->digit.step);
  bs_drawing_line (drawing, stroke, { left, tips }, { left, bar }, { right, bar }, { right, tips });
  bs_drawing_line (drawing, stroke, { middle, bar }, { middle, end });
  bs_drawing_tile (drawing, &bracket->digit, middle, y, DIGIT_SIDE);
  draw_worth (drawing, &bracket->digit, middle + DIGIT_SIDE / 2 + 0.3, y, BS_ALIGN_START);
}

static void
draw_brackets (BsDrawing *drawing, const BsBlock *block, BsDigitRole role, double top)
{
  for (guint i = 0; i < block->brackets->len; i++)
    if (g_array_index (block->brackets, BsBracket, i).digit.role == role)
      draw_bracket (drawing, block, &g_array_index (block->brackets, BsBracket, i), top);
}

static gboolean
has_bracket (const BsBlock *block, BsDigitRole role)
{
  for (guint i = 0; i < block->brackets->len; i++)
    if (g_array_index (block->brackets, BsBracket, i).digit.role == role)
      return TRUE;
  return FALSE;
}

double
bs_lay_out_groups (BsDrawing *drawing, const BsBlock *block, double top)
{
  const BsRow *row = bs_block_row (block, 0);
  const gboolean has_above = has_bracket (block, BS_DIGIT_GIVEN);
  const double brackets = BRACKET + DIGIT_SIDE + 0.3, weights = 1.2;
  const double digits = top + BS_CAPTION_LINE + 0.2 + (has_above ? brackets : weights);
  const double y = digits + BIT_SIDE / 2;

  bs_drawing_write (drawing, BS_TEXT_CAPTION, 0, top + BS_CAPTION_LINE / 2 - 0.2, BS_ALIGN_CENTRE,
                    block->text);
  draw_brackets (drawing, block, BS_DIGIT_GIVEN, digits);
  for (guint i = 0; i < row->digits->len; i++)
    {
      const double x = locate_digit (block, i, row->digits->len);

      bs_drawing_set_step (drawing, bs_row_digit (row, i)->step);
      bs_drawing_tile (drawing, bs_row_digit (row, i), x, y, BIT_SIDE);
      /* Weights go on the side that has no brackets. */
      draw_weight (drawing, bs_row_digit (row, i), x,
                   y + (has_above ? 1 : -1) * (BIT_SIDE / 2 + 0.6));
    }
  draw_brackets (drawing, block, BS_DIGIT_ANSWER, digits);
  return digits + BIT_SIDE + (has_bracket (block, BS_DIGIT_ANSWER) ? brackets : weights);
}

/* An arrow from each digit of @above to where it lands. */
static void
draw_shift (BsDrawing *drawing, Grid grid, const BsRow *above, int shift, double top)
{
  for (guint i = grid.count - above->digits->len; i < grid.count; i++)
    {
      const int place = (int) i + shift;
      const double x = locate (grid, i);
      const double end =
          place >= 0 && place < (int) grid.count ? locate (grid, place) : x + shift * grid.pitch;
      const double bend = top + BS_LINE - 0.55, tip = top + BS_LINE - 0.1;

      if (bs_row_digit (above, i + above->digits->len - grid.count)->symbol == ' ')
        continue;
      bs_drawing_line (drawing, BS_STROKE_FAINT, { x, top }, { end, bend }, { end, tip });
      bs_drawing_line (drawing, BS_STROKE_FAINT, { end - 0.2, tip - 0.25 }, { end, tip },
                       { end + 0.2, tip - 0.25 });
    }
}

static gboolean
has_weights (const BsRow *row)
{
  for (guint i = 0; i < row->digits->len; i++)
    if (bs_row_digit (row, i)->weight != NULL)
      return TRUE;
  return FALSE;
}

/* The places are as wide as the widest weight. */
static Grid
measure_columns (BsDrawing *drawing, const BsBlock *block)
{
  Grid grid = { block, 1, BIT_PITCH };
  const char *widest = "";

  for (guint i = 0; i < block->rows->len; i++)
    {
      const BsRow *row = bs_block_row (block, i);

      grid.count = MAX (grid.count, row->digits->len);
      for (guint k = 0; k < row->digits->len; k++)
        if (bs_row_digit (row, k)->weight != NULL
            && g_utf8_strlen (bs_row_digit (row, k)->weight, -1) > g_utf8_strlen (widest, -1))
          widest = bs_row_digit (row, k)->weight;
    }
  if (*widest != '\0')
    grid.pitch = MAX (grid.pitch, bs_drawing_measure (drawing, BS_TEXT_WEIGHT, widest) + 0.45);
  return grid;
}

static void
draw_row (BsDrawing *drawing, Grid grid, guint index, double y)
{
  const BsRow *row = bs_block_row (grid.block, index);
  const guint first = grid.count - row->digits->len;
  guint last_step = row->step;
  const double reach = -locate (grid, 0) + BIT_PITCH / 2 + 0.4;
  g_autofree char *terms = bs_block_join_terms (grid.block, index, index, 1);
  const double taken =
      *terms != '\0'
          ? bs_drawing_write (drawing, BS_TEXT_FIGURES, -reach, y, BS_ALIGN_END, terms) + 0.5
          : 0;

  if (row->label != NULL)
    bs_drawing_write (drawing, BS_TEXT_CAPTION, -reach - taken, y, BS_ALIGN_END, row->label);
  if (row->point != 0 && row->point < grid.count)
    bs_drawing_write (
        drawing, BS_TEXT_TITLE,
        (locate (grid, grid.count - row->point - 1) + locate (grid, grid.count - row->point)) / 2,
        y + 0.1, BS_ALIGN_CENTRE, bs_decimal_sign ());
  for (guint i = 0; i < row->digits->len; i++)
    {
      const BsDigit *digit = bs_row_digit (row, i);

      bs_drawing_set_step (drawing, digit->step);
      draw_weight (drawing, digit, locate (grid, first + i), y - BIT_PITCH / 2 - 0.5);
      bs_drawing_tile (drawing, digit, locate (grid, first + i), y, BIT_SIDE);
      last_step = MAX (last_step, digit->step);
    }
  /* The note gives the row's value, so it waits for the row's last digit. */
  bs_drawing_set_step (drawing, last_step);
  if (row->note != NULL)
    bs_drawing_write (drawing, BS_TEXT_SMALL_FIGURES, reach, y, BS_ALIGN_START, row->note);
}

static double
draw_labels (BsDrawing *drawing, Grid grid, double top)
{
  const BsBlock *block = grid.block;

  for (guint i = 0; i < block->brackets->len; i++)
    {
      const BsBracket *bracket = &g_array_index (block->brackets, BsBracket, i);
      const guint first =
          grid.count - bs_block_row (block, block->rows->len - 1)->digits->len + bracket->first;
      const double left = locate (grid, first) - 0.65,
                   right = locate (grid, first + bracket->count - 1) + 0.65;

      bs_drawing_set_step (drawing, bracket->digit.step);
      bs_drawing_line (drawing, BS_STROKE_FAINT, { left, top + 0.1 }, { left, top + 0.4 },
                       { right, top + 0.4 }, { right, top + 0.1 });
      bs_drawing_write (drawing, BS_TEXT_CAPTION, (left + right) / 2, top + 1.05, BS_ALIGN_CENTRE,
                        bracket->label);
    }
  return top + (block->brackets->len > 0 ? 1.6 : 0);
}

double
bs_lay_out_columns (BsDrawing *drawing, const BsBlock *block, double top)
{
  const Grid grid = measure_columns (drawing, block);
  const double left = locate (grid, 0) - BIT_PITCH / 2;

  for (guint i = 0; i < block->rows->len; i++)
    {
      const BsRow *row = bs_block_row (block, i);
      const double height = row->digits->len > 0 && bs_row_digit (row, 0)->role == BS_DIGIT_CARRY
                                ? BS_SMALL_LINE
                                : BIT_PITCH;

      bs_drawing_set_step (drawing, row->step);
      if (row->shift != 0 && i > 0)
        {
          draw_shift (drawing, grid, bs_block_row (block, i - 1), row->shift, top);
          top += BS_LINE;
        }
      if (row->ruled)
        {
          bs_drawing_line (drawing, BS_STROKE_ACCENT, { left, top + 0.2 }, { -left, top + 0.2 });
          top += 0.4;
        }
      top += has_weights (row) ? BS_SMALL_LINE : 0;
      draw_row (drawing, grid, i, top + height / 2);
      top += height;
    }
  return draw_labels (drawing, grid, top) + 0.25;
}
