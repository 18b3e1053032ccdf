#include "topics/fixed-point/bs-fixed-point.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static void
work_to_bits (BsBlanks *blanks, BsFixedPointQuestion asked, BsPlaces places)
{
  const guint whole = asked.pattern.width - asked.places;

  if (asked.places == 0
      || (!asked.is_cut
          && bs_blanks_choose (blanks, (BsNamed){ "halves", C_ ("method", "Place values") },
                               (BsNamed){ "doubling", C_ ("method", "Doubling") })))
    {
      bs_blanks_fill_places (blanks, places, NULL);
      bs_blanks_ask_answer (
          blanks, _ ("Copy the large digits from left to right, with the point in its place."));
      return;
    }
  if (asked.pattern.bits >> asked.places != 0)
    bs_blanks_write_in_binary (blanks, (BsPattern){ asked.pattern.bits >> asked.places, whole },
                               _ ("Write the whole part in binary"));
  bs_blanks_double_fraction (blanks, asked.decimal, asked.places);
  bs_blanks_ask_answer (
      blanks,
      _ ("Write the whole part, then the point, then the bits that came out, from the top down."));
}

void
bs_fixed_point_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsFixedPointQuestion asked = bs_question_as_fixed_point (question);
  const BsPlaces places = { asked.pattern.bits, asked.pattern.width,
                            .lowest = -(int) asked.places };

  if (asked.is_to_bits)
    work_to_bits (blanks, asked, places);
  else
    bs_blanks_read_places (blanks, places, TRUE, NULL);
}
