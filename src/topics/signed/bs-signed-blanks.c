#include "topics/signed/bs-signed.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

/* Unless the pupil prefers a method, writing inverts and adds 1, and reading uses place values.
 * That takes a third of the steps, and does not make the top bit look like a mere sign. */
static gboolean
choose_inverting (BsBlanks *blanks, BsSignedQuestion asked)
{
  const BsNamed inverting = { "invert-and-add", C_ ("method", "Invert and add 1") };
  const BsNamed weighing = { "negative-weight", C_ ("method", "Negative place value") };

  return asked.is_to_bits ? bs_blanks_choose (blanks, inverting, weighing)
                          : !bs_blanks_choose (blanks, weighing, inverting);
}

static const char *
explain_ones (void)
{
  return _ ("In ones’ complement, a negative number is the positive one with every bit inverted.");
}

static void
work_to_bits (BsBlanks *blanks, BsSignedQuestion asked)
{
  const guint width = asked.pattern.width;
  const gboolean is_negative = bs_pattern_sign (asked.pattern);
  const char *caption = _ ("Write the number without its sign");
  const BsPattern size = bs_pattern (ABS (asked.value), width);
  const char *how = _ ("Copy the large digits, from left to right.");

  if (asked.scheme == BS_SIGNED_TWOS && (!is_negative || !choose_inverting (blanks, asked)))
    bs_blanks_fill_places (blanks, BS_SIGNED_PLACES (asked.pattern), NULL);
  else if (asked.scheme == BS_SIGNED_TWOS)
    {
      bs_blanks_write_in_binary (blanks, size, caption);
      bs_blanks_negate (blanks, size);
      how = bs_read_last_row ();
    }
  else if (asked.scheme == BS_SIGNED_ONES && is_negative)
    {
      bs_blanks_write_in_binary (blanks, size, caption);
      bs_blanks_invert (blanks, size, explain_ones ());
      how = bs_read_last_row ();
    }
  else
    {
      bs_blanks_ask_sign_bit (blanks, bs_signed_write_value (asked));
      bs_blanks_write_in_binary (blanks, bs_pattern (size.bits, width - 1), caption);
      how = _ ("Write the sign bit first, and then the other bits as they are.");
    }
  bs_blanks_ask_answer (blanks, how);
}

static void
work_from_bits (BsBlanks *blanks, BsSignedQuestion asked)
{
  const guint width = asked.pattern.width;
  const gboolean is_negative = bs_pattern_sign (asked.pattern);

  if (asked.scheme == BS_SIGNED_TWOS && (!is_negative || !choose_inverting (blanks, asked)))
    {
      bs_blanks_read_places (blanks, BS_SIGNED_PLACES (asked.pattern), FALSE, NULL);
      return;
    }
  bs_blanks_read_sign (blanks, asked.pattern);
  if (asked.scheme == BS_SIGNED_TWOS)
    bs_blanks_negate (blanks, asked.pattern);
  else if (asked.scheme == BS_SIGNED_ONES && is_negative)
    bs_blanks_invert (blanks, asked.pattern, explain_ones ());

  const gboolean is_magnitude = asked.scheme == BS_SIGNED_MAGNITUDE;
  bs_blanks_read_places (blanks, (BsPlaces){ ABS (asked.value), width - is_magnitude }, FALSE,
                         is_magnitude ? _ ("Read the bits after the sign")
                                      : _ ("Read the size of the number"));
  bs_blanks_ask_signed_answer (blanks);
}

void
bs_signed_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);

  if (asked.is_to_bits)
    work_to_bits (blanks, asked);
  else
    work_from_bits (blanks, asked);
}
