#include "print/bs-chalk-sums.h"

#include "text/bs-number-text.h"
#include "text/bs-working-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define LINE 1.45
#define SMALL_LINE 1.1
#define COLUMN_GAP 1.4
#define MOST_ROWS 8
#define MOST_SUM_CHARACTERS 70

static int
count_figures (guint64 value)
{
  return (int) bs_working_powers (value, BS_BASE_DEC).count;
}

static guint
divide_up (guint dividend, guint divisor)
{
  return (dividend + divisor - 1) / divisor;
}

/* How many of @count go in each part, if the parts are even and hold at most @most. */
static guint
share_out (guint count, guint most)
{
  return divide_up (count, divide_up (count, most));
}

static double
measure_weight (BsSketch *sketch, const BsTerm *term)
{
  g_autofree char *weight = bs_number_write (term->weight, BS_BASE_DEC);

  return bs_sketch_measure (sketch, BS_PEN_WEIGHT, weight);
}

/* Digit tiles under their weights. The given digits also get the powers that the weights are. */
static double
draw_places (BsSketch *sketch, const BsPowers *powers, BsBase base, BsDigitTile tile,
             guint most_in_row)
{
  const guint in_row = share_out (powers->count, most_in_row);
  const double side = in_row < powers->count ? 1.7 : 2.3;
  const double pitch = MAX (side + 0.35, measure_weight (sketch, &powers->terms[0]) + 0.5);
  const double head = tile == BS_DIGIT_TILE_GIVEN ? 2 * SMALL_LINE + 0.4 : SMALL_LINE + 0.05;
  const double row_height = head + side + 0.3;
  /* The first row is the short one, so that the units end the last. */
  const guint rows = divide_up (powers->count, in_row), skipped = rows * in_row - powers->count;
  double letters = 0;

  for (guint i = 0; i < powers->count; i++)
    {
      const BsTerm *term = &powers->terms[i];
      const guint row = (i + skipped) / in_row, column = (i + skipped) % in_row;
      const double x = (column - (in_row - 1) / 2.0) * pitch, y = row * row_height + head;
      g_autofree char *weight = bs_number_write (term->weight, BS_BASE_DEC);
      g_autofree char *power = bs_power_text (bases[base].radix, term->exponent);
      g_autofree char *worth = g_strdup_printf ("= %u", term->digit);

      if (tile == BS_DIGIT_TILE_GIVEN)
        bs_sketch_write (sketch, BS_PEN_POWER, x, y - 0.7 - SMALL_LINE, BS_ALIGN_CENTRE, power);
      bs_sketch_write (sketch, term->digit != 0 ? BS_PEN_WEIGHT : BS_PEN_IDLE_WEIGHT, x, y - 0.6,
                       BS_ALIGN_CENTRE, weight);
      bs_sketch_tile (sketch, tile, x, y + side / 2, side, BS_DIGITS[term->digit]);
      if (term->digit >= 10 && rows == 1)
        {
          bs_sketch_write (sketch, BS_PEN_CAPTION, x, y + side + 0.65, BS_ALIGN_CENTRE, worth);
          letters = SMALL_LINE;
        }
    }
  return rows * row_height + letters;
}

/* Centres @sum from @top down, broken before a plus sign where it is long. */
static double
write_sum (BsSketch *sketch, const char *sum, double top)
{
  g_auto (GStrv) terms = g_strsplit (sum, " + ", -1);
  g_autoptr (GString) line = g_string_new (terms[0]);
  const guint even_length = share_out ((guint) strlen (sum), MOST_SUM_CHARACTERS);

  for (char **next = terms + 1;; next++)
    {
      if (*next == NULL || line->len >= even_length)
        {
          bs_sketch_write (sketch, BS_PEN_FIGURES, 0, top + LINE / 2, BS_ALIGN_CENTRE, line->str);
          g_string_truncate (line, 0);
          top += LINE;
        }
      if (*next == NULL)
        return top;
      g_string_append_printf (line, " + %s", *next);
    }
}

double
bs_chalk_powers (BsSketch *sketch, guint64 value, BsBase from)
{
  const BsPowers powers = bs_working_powers (value, from);
  g_autofree char *sum = bs_working_sum (&powers);
  g_autoptr (GString) products = g_string_new (NULL);
  double y = draw_places (sketch, &powers, from, BS_DIGIT_TILE_GIVEN, 16) + 0.3;

  for (guint i = 0; i < powers.count; i++)
    g_string_append_printf (products, "%s%u×%" G_GUINT64_FORMAT, i > 0 ? " + " : "",
                            powers.terms[i].digit, powers.terms[i].weight);
  /* In a long binary number the products would only repeat the tiles. */
  if (from != BS_BASE_BIN || powers.count <= 8)
    y = write_sum (sketch, products->str, y);
  return write_sum (sketch, sum, y);
}

/* Divisions that share a column, and with it their alignment. */
typedef struct
{
  const BsDivision *steps;
  guint count;
  guint radix;
  gboolean spells_remainders;
  double pitch;
} DivisionColumn;

/* From the centre of the tiles to the arrow, and from there to the edge of the column. */
#define ARROW_OFFSET 1.5
#define ARROW_WING 0.38
#define TILE_OFFSET 1.9

static char *
write_division (const DivisionColumn *column, guint row)
{
  const BsDivision *first = column->steps, *step = first + row;

  return g_strdup_printf ("%*" G_GUINT64_FORMAT " ÷ %u = %-*" G_GUINT64_FORMAT,
                          count_figures (first->dividend), step->dividend, column->radix,
                          count_figures (first->quotient), step->quotient);
}

/* From the left edge of the column to the centre of its tiles. */
static double
measure_to_tiles (BsSketch *sketch, const DivisionColumn *column)
{
  g_autofree char *line = write_division (column, 0);

  return bs_sketch_measure (sketch, BS_PEN_FIGURES, line) + (column->spells_remainders ? 2.6 : 0)
         + TILE_OFFSET;
}

static void
draw_division_column (BsSketch *sketch, const DivisionColumn *column, double left)
{
  const double tiles = left + measure_to_tiles (sketch, column), arrow = tiles + ARROW_OFFSET;
  const double top = SMALL_LINE + 0.2;

  /* Translators: heads the remainders of a division. */
  bs_sketch_write (sketch, BS_PEN_CAPTION, tiles - (column->spells_remainders ? 1.2 : 0),
                   SMALL_LINE / 2, BS_ALIGN_CENTRE, _ ("remainder"));
  for (guint row = 0; row < column->count; row++)
    {
      const guint remainder = column->steps[row].remainder;
      const double y = top + (row + 0.5) * column->pitch - 0.1;
      g_autofree char *line = write_division (column, row);
      g_autofree char *worth = g_strdup_printf ("%u =", remainder);

      bs_sketch_write (sketch, BS_PEN_FIGURES, left, y, BS_ALIGN_START, line);
      if (remainder >= 10)
        bs_sketch_write (sketch, BS_PEN_SMALL_FIGURES, tiles - 1.25, y, BS_ALIGN_END, worth);
      bs_sketch_tile (sketch, BS_DIGIT_TILE_ANSWER, tiles, y, column->pitch * 0.88,
                      BS_DIGITS[remainder]);
    }
  bs_sketch_line (sketch, BS_STROKE_ACCENT, { arrow, top + column->count * column->pitch - 0.3 },
                  { arrow, top + 0.1 });
  bs_sketch_line (sketch, BS_STROKE_ACCENT, { arrow - ARROW_WING, top + 0.7 }, { arrow, top + 0.1 },
                  { arrow + ARROW_WING, top + 0.7 });
}

double
bs_chalk_divisions (BsSketch *sketch, guint64 value, BsBase to)
{
  const BsDivisions divisions = bs_working_divisions (value, to);
  const guint rows = share_out (divisions.count, divisions.count > 16 ? 16 : MOST_ROWS);
  const guint n_columns = divide_up (divisions.count, rows);
  const double pitch = rows <= 4 ? 2.1 : rows <= 6 ? 1.8 : 1.48;
  DivisionColumn columns[BS_MAX_DIGITS / 16];
  double lefts[G_N_ELEMENTS (columns) + 1] = { 0 };
  gboolean has_letters = FALSE;

  for (guint i = 0; i < divisions.count; i++)
    has_letters |= divisions.steps[i].remainder >= 10;
  for (guint i = 0; i < n_columns; i++)
    {
      columns[i] =
          (DivisionColumn){ divisions.steps + i * rows, MIN (rows, divisions.count - i * rows),
                            bases[to].radix, has_letters, pitch };
      lefts[i + 1] = lefts[i] + measure_to_tiles (sketch, &columns[i]) + ARROW_OFFSET + COLUMN_GAP;
    }
  for (guint i = 0; i < n_columns; i++)
    {
      const double centring = (lefts[n_columns] - COLUMN_GAP + ARROW_WING) / 2;
      /* Numbers the arrows in the order in which they are read. */
      const char *turn = (const char *[]){ "①", "②", "③", "④" }[n_columns - 1 - i];

      draw_division_column (sketch, &columns[i], lefts[i] - centring);
      if (n_columns > 1)
        bs_sketch_write (sketch, BS_PEN_PROSE, lefts[i + 1] - centring - COLUMN_GAP + 0.2,
                         SMALL_LINE + columns[i].count * pitch - 0.55, BS_ALIGN_START, turn);
    }
  return SMALL_LINE + 0.1 + rows * pitch;
}

static char *
write_taken (const BsWeighing *step, BsBase to)
{
  return to == BS_BASE_BIN ? bs_number_write (step->weight, BS_BASE_DEC)
                           : g_strdup_printf ("%u×%" G_GUINT64_FORMAT, step->digit, step->weight);
}

/* @count aligned subtractions, one to a line. */
static GStrv
write_subtractions (const BsWeighing *steps, guint count, BsBase to)
{
  GStrv lines = g_new0 (char *, count + 1);
  int widest = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *taken = write_taken (&steps[i], to);

      widest = MAX (widest, (int) strlen (taken));
    }
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *taken = write_taken (&steps[i], to);

      lines[i] = g_strdup_printf ("%*" G_GUINT64_FORMAT " − %*s = %*" G_GUINT64_FORMAT,
                                  count_figures (steps->before), steps[i].before, widest, taken,
                                  count_figures (steps->after), steps[i].after);
    }
  return lines;
}

double
bs_chalk_weighings (BsSketch *sketch, guint64 value, BsBase to)
{
  const BsPowers digits = bs_working_powers (value, to);
  const double top = draw_places (sketch, &digits, to, BS_DIGIT_TILE_ANSWER, MOST_ROWS) + 0.2;
  BsWeighings weighings = bs_working_weighings (value, to);
  guint count = 1;

  if (value == 0)
    return top;
  /* A weight that does not fit takes nothing away. */
  for (guint i = 1; i < weighings.count; i++)
    if (weighings.steps[i].digit != 0)
      weighings.steps[count++] = weighings.steps[i];

  const gboolean is_long = count > 6 || (digits.count > MOST_ROWS && count > 4);
  const guint rows = is_long ? divide_up (count, 2) : count;
  const BsPen pen = is_long ? BS_PEN_SMALL_FIGURES : BS_PEN_FIGURES;
  const double pitch = is_long ? SMALL_LINE : LINE;
  g_auto (GStrv) first = write_subtractions (weighings.steps, rows, to);
  g_auto (GStrv) second = write_subtractions (weighings.steps + rows, count - rows, to);
  const double width = bs_sketch_measure (sketch, pen, first[0])
                       + (is_long ? COLUMN_GAP + bs_sketch_measure (sketch, pen, second[0]) : 0);

  for (guint i = 0; i < count; i++)
    {
      const double y = top + (i % rows + 0.5) * pitch;

      if (i < rows)
        bs_sketch_write (sketch, pen, -width / 2, y, BS_ALIGN_START, first[i]);
      else
        bs_sketch_write (sketch, pen, width / 2, y, BS_ALIGN_END, second[i - rows]);
    }
  return top + rows * pitch;
}
