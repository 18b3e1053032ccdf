#include "tutor/text/bs-point-blanks.h"

#include <glib/gi18n.h>

/* Past these, nobody would write every place out. */
#define MOST_PLACES 40
#define FARTHEST_MOVE 16

static const char *
word_sign_rule (void)
{
  return _ ("The left-hand bit tells the sign: 1 for negative, and 0 for positive.");
}

void
bs_blanks_ask_sign_bit (BsBlanks *self, BsAnswer number)
{
  const guint bit = *number.text == '-';
  BsTable *table = bs_blanks_add_lines (self, _ ("Start with the sign"), word_sign_rule ());

  bs_table_add_line (table, "%s → ?", bs_show_number (number).text);

  BsBlank *blank = bs_line_ask (table, "sign", bs_entry_bit (bit));
  bs_blank_prompt (blank, "%s", _ ("What is the sign bit?"));
  bs_blank_hint (blank, "%s",
                 _ ("Look for a minus sign. A 1 stands for it, and a 0 says that there is none."));
  bs_blank_hint (blank, "%s",
                 bit ? _ ("The number has a minus sign, so the sign bit is 1.")
                     : _ ("The number has no minus sign, so the sign bit is 0."));
}

void
bs_line_ask_sign (BsTable *table, BsPattern pattern)
{
  const guint bit = bs_pattern_sign (pattern);
  BsBlank *blank = bs_line_ask (table, "sign", bs_entry_sign (bit));

  bs_blank_prompt (blank, "%s", _ ("Is this number positive or negative?"));
  bs_blank_describe (blank, _ ("Its bits are %s."), bs_mark_bits (pattern).text);
  bs_blank_hint (blank, _ ("Only the left-hand bit matters, and it is %u."), bit);
  bs_blank_hint (blank, "%s",
                 bit ? _ ("It starts with 1, so it is negative.")
                     : _ ("It starts with 0, so it counts as positive."));
}

void
bs_blanks_read_sign (BsBlanks *self, BsPattern pattern)
{
  BsTable *table = bs_blanks_add_lines (self, _ ("Start with the sign"), word_sign_rule ());

  bs_table_add_line (table, "%s → ?", bs_mark_bits (pattern).text);
  bs_line_ask_sign (table, pattern);
}

static void
work_inexact (BsBlanks *self, const char *decimal, int doublings)
{
  const guint64 whole = g_ascii_strtoull (decimal + (*decimal == '-'), NULL, 10);

  if (whole > 0)
    bs_blanks_write_in_binary (self, (BsPattern){ whole, g_bit_storage (whole) },
                               _ ("Write the whole part in binary"));
  if (doublings > 0 && doublings <= MOST_PLACES)
    bs_blanks_double_fraction (self, bs_answer_printf ("%s", decimal), doublings);
}

BsPlaces
bs_blanks_write_size (BsBlanks *self, BsDyadic value, const char *inexact, guint n_bits)
{
  const BsDyadic size = bs_dyadic_reduce ((BsDyadic){ ABS (value.units), value.exponent });
  const int lowest = MIN (size.exponent, 0), zeros = MAX (size.exponent, 0);
  const int length = (int) g_bit_storage (size.units), width = MAX (length + zeros, 1 - lowest);

  if (width > MOST_PLACES || zeros > MOST_PLACES)
    return (BsPlaces){ 0 };

  const BsPlaces places = { (guint64) size.units << zeros, width, .lowest = lowest };
  if (inexact != NULL)
    work_inexact (self, inexact, (int) n_bits - length - size.exponent);
  else
    bs_blanks_fill_places (self, places, _ ("Write the number without its sign"));
  return places;
}

/* The bits with their point, which must lie among them or at their right. */
static BsFigures
mark_places (BsPlaces places)
{
  const BsAnswer bits = bs_pattern_write ((BsPattern){ places.digits, places.width });
  const int whole = (int) places.width + places.lowest;

  return bs_show_point (
      bs_answer_printf ("%.*s.%s₂", whole, bits.text, places.lowest < 0 ? bits.text + whole : "0")
          .text);
}

void
bs_line_ask_exponent (BsTable *table, BsPlaces places, BsDyadic value, int exponent,
                      const char *goal)
{
  const BsFigures number = places.width > 0 ? mark_places (places) : bs_show_dyadic (value);

  if (*number.text != '\0')
    bs_table_add_line (table, "%s %s", C_ ("working", "number"), number.text);
  bs_table_add_line (table, "%s ?", _ ("exponent"));

  BsBlank *blank = bs_line_ask (table, "exponent", bs_entry_integer (exponent));
  bs_blank_prompt (
      blank, _ ("%s How many places does it move? Left counts as positive, and right as negative."),
      goal);
  if (*number.text != '\0')
    bs_blank_describe (blank, _ ("The number is %s."), number.text);
  bs_blank_hint (blank, "%s", _ ("Count the bits that the point jumps over."));
  bs_blank_hint (blank,
                 exponent >= 0 ? _ ("The point moves left by %d, so that is the exponent.")
                               : _ ("The point moves right by %1$d, so the exponent is −%1$d."),
                 ABS (exponent));
  bs_blank_foresee (blank, bs_integer_write (-exponent), "%s",
                    _ ("Check the sign. Moving the point left makes the number smaller, so a "
                       "positive exponent makes up for it."));
}

static void
ask_move (BsTable *table, BsPlaces places, int exponent)
{
  const guint fill = places.is_signed;

  bs_table_add_line (table, "%s ?", _ ("direction"));

  BsBlank *blank = bs_line_ask (table, "direction", bs_entry_direction (exponent < 0));
  bs_blank_prompt (blank, _ ("The exponent is %s. Does the point move left or right?"),
                   bs_show_integer (exponent).text);
  bs_blank_hint (blank, "%s",
                 _ ("A positive exponent makes the number bigger, and a negative one makes "
                    "it smaller."));
  bs_blank_hint (blank, "%s",
                 exponent < 0 ? _ ("The number must get smaller, so the point moves left.")
                              : _ ("The number must get bigger, so the point moves right."));
  if (exponent > 0)
    {
      bs_table_add_line (table, "%s ?", _ ("bits before the point"));
      blank = bs_line_ask (table, "count", bs_entry_count (exponent + 1));
      bs_blank_prompt (blank, _ ("Move it by %d. How many bits are in front of it then?"),
                       exponent);
      bs_blank_hint (blank, "%s",
                     _ ("One bit is in front of it already, and each move adds another."));
      bs_blank_hint (blank, _ ("There was 1, and the point passes %1$d more. That makes %2$d."),
                     exponent, exponent + 1);
      return;
    }
  bs_table_add_line (table, "%s ?", _ ("new bits"));
  blank = bs_line_ask (table, "fill", bs_entry_bit (fill));
  bs_blank_prompt (blank, "%s", _ ("That needs new bits on the left. Are they 0 or 1?"));
  bs_blank_hint (blank, "%s",
                 _ ("They must not change the sign: zeros go before a positive mantissa, and "
                    "ones before a negative one."));
  bs_blank_hint (blank, "%s",
                 fill ? _ ("This mantissa is negative, so they are 1.")
                      : _ ("This mantissa is positive, so they are 0."));
}

/* Drops the trailing zeros of a fraction. */
static BsPlaces
trim (BsPlaces places)
{
  for (; places.lowest < 0 && places.digits % 2 == 0; places.lowest++, places.width--)
    places.digits /= 2;
  return places;
}

static BsPlaces
move_point (BsPlaces places, int exponent)
{
  const int lowest = places.lowest + exponent, zeros = MAX (lowest, 0);
  const guint width = places.width + zeros + MAX (-exponent, 0);
  const guint64 units =
      places.is_signed ? (guint64) bs_pattern_signed ((BsPattern){ places.digits, places.width })
                       : places.digits;

  return (BsPlaces){ bs_pattern (units << zeros, width).bits, width, BS_BASE_BIN, MIN (lowest, 0),
                     places.is_signed };
}

static void
multiply (BsBlanks *self, BsPlaces places, int exponent)
{
  const gint64 units = places.is_signed
                           ? bs_pattern_signed ((BsPattern){ places.digits, places.width })
                           : (gint64) places.digits;
  const BsAnswer value = bs_dyadic_write ((BsDyadic){ units, places.lowest + exponent });
  const char *why = _ ("The point would move too far to write out, so use a calculator.");

  bs_blanks_read_places (self, places, FALSE, _ ("Read the mantissa"));
  if (*value.text != '\0')
    bs_line_calculate (bs_blanks_add_lines (self, _ ("Multiply by the power of 2"), why), "product",
                       bs_dyadic_write ((BsDyadic){ units, places.lowest }), "×",
                       bs_answer_printf ("%s", bs_show_power (exponent).text), value,
                       _ ("What does that make?"), why);
}

void
bs_blanks_read_mantissa (BsBlanks *self, BsPattern mantissa, gboolean is_signed, int exponent)
{
  const BsPlaces places =
      trim ((BsPlaces){ mantissa.bits, mantissa.width, BS_BASE_BIN, 1 - (int) mantissa.width,
                        is_signed && bs_pattern_sign (mantissa) });

  if (ABS (exponent) > FARTHEST_MOVE)
    {
      multiply (self, places, exponent);
      return;
    }
  if (exponent != 0)
    {
      BsTable *table = bs_blanks_add_lines (
          self, _ ("Move the point"),
          is_signed ? _ ("The point starts after the first bit of the mantissa. The exponent says "
                         "how far it floats from there.")
                    : _ ("Put back the hidden 1 and the point, in front of the 23 bits. The "
                         "exponent says how far the point floats from there."));

      bs_table_add_line (table, "%s %s", _ ("mantissa"), mark_places (places).text);
      ask_move (table, places, exponent);
    }
  bs_blanks_read_places (self, trim (move_point (places, exponent)), FALSE,
                         _ ("Read the number with its point in place"));
}
