#include "print/bs-chalk-groups.h"

#include <glib/gi18n.h>

#define BIT_SIDE 1.65
#define BIT_PITCH 1.85
#define DIGIT_SIDE 2.3
#define GROUP_GAP 0.9
#define BRACKET 0.9
#define CAPTION 1.3

/* Bits are placed by their exponent, so that groups of either size start from the right. */
typedef struct
{
  guint count;
  guint gap_every; /* 0 where two sizes of group share the row */
} BitRow;

static double
distance_from_units (BitRow row, guint exponent)
{
  const guint gaps = row.gap_every != 0 ? exponent / row.gap_every : 0;

  return exponent * BIT_PITCH + gaps * GROUP_GAP;
}

static double
locate_bit (BitRow row, guint exponent)
{
  return distance_from_units (row, row.count - 1) / 2 - distance_from_units (row, exponent);
}

static guint
count_padded_bits (guint64 value, BsBase base)
{
  return base == BS_BASE_BIN ? 0 : bs_working_bit_groups (value, base).count * bases[base].bits;
}

/* Brackets each group at @edge and puts its digit beyond, which is above for the given digits. */
static void
draw_digits (BsSketch *sketch, BitRow row, guint64 value, BsBase base, BsDigitTile tile,
             double edge)
{
  const BsBitGroups groups = bs_working_bit_groups (value, base);
  const double away = tile == BS_DIGIT_TILE_GIVEN ? -1 : 1;
  const double tips = edge + away * 0.2, bar = edge + away * 0.55, end = edge + away * BRACKET;
  const BsStroke stroke = tile == BS_DIGIT_TILE_GIVEN ? BS_STROKE_FAINT : BS_STROKE_ACCENT;

  for (guint i = 0; i < groups.count; i++)
    {
      const guint lowest = (groups.count - 1 - i) * bases[base].bits;
      const guint digit = groups.groups[i].digit;
      const double left = locate_bit (row, lowest + bases[base].bits - 1) - 0.65;
      const double right = locate_bit (row, lowest) + 0.65, middle = (left + right) / 2;
      const double y = end + away * (DIGIT_SIDE / 2 + 0.15);
      g_autofree char *worth = g_strdup_printf ("= %u", digit);

      bs_sketch_line (sketch, stroke, { left, tips }, { left, bar }, { right, bar },
                      { right, tips });
      bs_sketch_line (sketch, stroke, { middle, bar }, { middle, end });
      bs_sketch_tile (sketch, tile, middle, y, DIGIT_SIDE, BS_DIGITS[digit]);
      if (digit >= 10)
        bs_sketch_write (sketch, BS_PEN_CAPTION, middle + DIGIT_SIDE / 2 + 0.3, y, BS_ALIGN_START,
                         worth);
    }
}

static void
draw_bits (BsSketch *sketch, BitRow row, BsQuestion question, double y)
{
  const BsPowers bits = bs_working_powers (question.value, BS_BASE_BIN);
  const gboolean are_answer = question.conversion.to == BS_BASE_BIN;

  for (guint exponent = 0; exponent < row.count; exponent++)
    {
      const double x = locate_bit (row, exponent);
      const guint bit = exponent < bits.count ? bits.terms[bits.count - 1 - exponent].digit : 0;
      const BsDigitTile tile = exponent >= bits.count ? BS_DIGIT_TILE_PADDING
                               : are_answer           ? BS_DIGIT_TILE_ANSWER
                                                      : BS_DIGIT_TILE_GIVEN;

      bs_sketch_tile (sketch, tile, x, y, BIT_SIDE, BS_DIGITS[bit]);
      /* The weights within the group go on the side that has no brackets. */
      if (row.gap_every != 0)
        bs_sketch_write (sketch, bit != 0 ? BS_PEN_WEIGHT : BS_PEN_IDLE_WEIGHT, x,
                         y + (are_answer ? 1 : -1) * (BIT_SIDE / 2 + 0.6), BS_ALIGN_CENTRE,
                         (char[]){ BS_DIGITS[1 << exponent % row.gap_every], '\0' });
    }
}

static char *
write_rule (BsConversion conversion)
{
  const guint from = bases[conversion.from].bits, to = bases[conversion.to].bits;

  if (conversion.from == BS_BASE_BIN)
    /* Translators: %u is 3 or 4. */
    return g_strdup_printf (_ ("Groups of %u bits, starting at the right"), to);
  if (conversion.to == BS_BASE_BIN)
    /* Translators: %u is 3 or 4. */
    return g_strdup_printf (_ ("Each digit becomes %u bits"), from);
  /* Translators: the numbers are 3 and 4, in either order. */
  return g_strdup_printf (_ ("%1$u bits for each digit, then groups of %2$u from the right"), from,
                          to);
}

double
bs_chalk_bit_groups (BsSketch *sketch, BsQuestion question)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  const double tier = BRACKET + DIGIT_SIDE + 0.3, weights = 1.2;
  const double top = CAPTION + 0.2 + (from == BS_BASE_BIN ? weights : tier);
  g_autofree char *rule = write_rule (question.conversion);
  BitRow row = { MAX (count_padded_bits (question.value, from),
                      count_padded_bits (question.value, to)) };

  if (from == BS_BASE_BIN || to == BS_BASE_BIN)
    row.gap_every = MAX (bases[from].bits, bases[to].bits);

  bs_sketch_write (sketch, BS_PEN_CAPTION, 0, CAPTION / 2 - 0.2, BS_ALIGN_CENTRE, rule);
  if (from != BS_BASE_BIN)
    draw_digits (sketch, row, question.value, from, BS_DIGIT_TILE_GIVEN, top);
  draw_bits (sketch, row, question, top + BIT_SIDE / 2);
  if (to != BS_BASE_BIN)
    draw_digits (sketch, row, question.value, to, BS_DIGIT_TILE_ANSWER, top + BIT_SIDE);

  const double bottom = top + BIT_SIDE + (to == BS_BASE_BIN ? weights : tier);
  if (row.count == bs_working_powers (question.value, BS_BASE_BIN).count)
    return bottom;
  bs_sketch_write (sketch, BS_PEN_CAPTION, 0, bottom + CAPTION / 2, BS_ALIGN_CENTRE,
                   _ ("Zeros on the left do not change the value"));
  return bottom + CAPTION;
}
