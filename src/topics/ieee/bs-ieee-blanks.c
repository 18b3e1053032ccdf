#include "topics/ieee/bs-ieee.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

#define WIDTH 32

static const char *
explain_bias (void)
{
  return _ ("The exponent is stored with 127 added, so that it is never negative.");
}

static const char *
explain_special (guint field)
{
  return field == 0 ? _ ("A stored exponent of 0 is kept for zero and the tiniest numbers. They "
                         "have no hidden 1, and their exponent is −126.")
                    : _ ("A stored exponent of 255 is special: infinity if the other 23 bits are "
                         "all 0, and else NaN, “not a number”.");
}

/* Asks for the fraction without its trailing zeros. */
static void
ask_fraction (BsTable *table, BsIeeeQuestion asked)
{
  const BsPattern bits =
      bs_ieee_get_fraction (asked.bits, asked.is_rounded ? BS_IEEE_FRACTION_BITS : 1);
  const char *how = asked.is_rounded ? _ ("Leave out the first 1 and keep the next 23 bits. Round "
                                          "to the nearest, going by the bits after those.")
                                     : _ ("Copy the bits that follow the first 1. That 1 is always "
                                          "there, so it is not stored.");

  bs_table_add_line (table, "%s ?", _ ("fraction"));

  BsBlank *blank = bs_line_ask (table, "mantissa", bs_entry_bits (bits));
  bs_blank_prompt (blank, _ ("Which bits follow the point now? Bits needed: %u."), bits.width);
  bs_blank_hint (blank, "%s", how);
  bs_blank_hint (blank, _ ("%1$s That gives %2$s."), how, bs_mark_bits (bits).text);
  bs_blank_foresee (blank, bs_answer_printf ("1%s", bs_pattern_write (bits).text), "%s %s",
                    _ ("You kept the first 1."), how);
}

static void
work_fields (BsBlanks *blanks, BsIeeeQuestion asked)
{
  const guint field = bs_ieee_get_field (asked.bits);
  const int exponent = (int) field - BS_IEEE_BIAS;
  /* Two bits more than are stored: the hidden one, and one that decides the rounding. */
  const BsPlaces places = bs_blanks_write_size (blanks, bs_ieee_get_value (asked.bits),
                                                asked.is_rounded ? asked.decimal.text : NULL,
                                                BS_IEEE_FRACTION_BITS + 2);
  BsTable *table =
      bs_blanks_add_lines (blanks, _ ("Move the point"),
                           _ ("Every number but 0 has a first 1. Move the point to just after it, "
                              "and the exponent says how far it went."));
  bs_line_ask_exponent (table, places, bs_ieee_get_value (asked.bits), exponent,
                        _ ("Put the point just after the first 1."));
  ask_fraction (table, asked);
  table = bs_blanks_add_lines (blanks, _ ("Add the bias"), explain_bias ());
  bs_line_calculate (table, "bias", bs_integer_write (exponent), "+", bs_count_write (BS_IEEE_BIAS),
                     bs_count_write (field), _ ("Which exponent is stored?"), explain_bias ());
  bs_blanks_write_in_binary (blanks, (BsPattern){ field, BS_IEEE_EXPONENT_BITS },
                             _ ("Write that in 8 bits"));
}

static void
work_to_bits (BsBlanks *blanks, BsIeeeQuestion asked)
{
  const guint field = bs_ieee_get_field (asked.bits);
  const gboolean is_special = field == 0 || field == BS_IEEE_SPECIAL_FIELD;

  bs_blanks_ask_sign_bit (blanks, asked.decimal);
  if (!is_special)
    work_fields (blanks, asked);
  bs_blanks_group (blanks, (BsPattern){ asked.bits, WIDTH }, BS_BASE_HEX, FALSE);
  bs_blanks_get_last (blanks)->table->why =
      is_special ? explain_special (field)
                 : _ ("Here are your sign bit, exponent and fraction in a row, with zeros after "
                      "them to make 32 bits.");
  bs_blanks_ask_answer (blanks, _ ("Copy the hexadecimal digits, from left to right."));
}

static void
split_fields (BsBlanks *blanks, guint32 bits)
{
  const BsPattern all = { bits, WIDTH },
                  field = { bs_ieee_get_field (bits), BS_IEEE_EXPONENT_BITS };
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Split the bits"),
                                        _ ("The first bit is the sign, the next 8 are the "
                                           "exponent, and the last 23 are the fraction."));

  bs_table_add_line (table, "%s ?", _ ("sign"));
  bs_line_ask_sign (table, all);
  bs_table_add_line (table, "%s ?", _ ("exponent"));

  BsBlank *blank = bs_line_ask (table, "exponent", bs_entry_bits (field));
  bs_blank_prompt (blank, "%s", _ ("Copy the 8 bits of the exponent."));
  bs_blank_hint (blank, _ ("Skip the sign bit, and take the next 8 bits of %s."),
                 bs_mark_bits (all).text);
  bs_blank_hint (blank, _ ("The 8 bits after the sign bit are %s."), bs_mark_bits (field).text);
  bs_blank_foresee (blank, bs_pattern_write ((BsPattern){ bits >> (WIDTH - 8), 8 }), "%s",
                    _ ("You started at the sign bit. The exponent starts one bit later."));
  bs_blanks_read_places (blanks, BS_UNSIGNED_PLACES (field), FALSE, _ ("Read the exponent"));
}

static void
work_from_bits (BsBlanks *blanks, BsIeeeQuestion asked)
{
  const guint field = bs_ieee_get_field (asked.bits);
  const int exponent = (int) field - BS_IEEE_BIAS;

  bs_blanks_expand (blanks, bs_digits_write (asked.bits, BS_BASE_HEX, WIDTH / 4).text, BS_BASE_HEX,
                    FALSE);
  split_fields (blanks, asked.bits);
  if (field == 0 || field == BS_IEEE_SPECIAL_FIELD)
    {
      bs_blanks_ask_answer (blanks, explain_special (field))->table->why = explain_special (field);
      return;
    }

  BsTable *table = bs_blanks_add_lines (blanks, _ ("Take off the bias"), explain_bias ());
  bs_line_calculate (table, "bias", bs_count_write (field), "−", bs_count_write (BS_IEEE_BIAS),
                     bs_integer_write (exponent), _ ("What is the real exponent?"),
                     explain_bias ());
  bs_blanks_read_mantissa (
      blanks, bs_pattern (asked.bits | 1u << BS_IEEE_FRACTION_BITS, BS_IEEE_FRACTION_BITS + 1),
      FALSE, exponent);
  bs_blanks_ask_signed_answer (blanks);
}

void
bs_ieee_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsIeeeQuestion asked = bs_question_as_ieee (question);

  if (asked.is_to_bits)
    work_to_bits (blanks, asked);
  else
    work_from_bits (blanks, asked);
}
