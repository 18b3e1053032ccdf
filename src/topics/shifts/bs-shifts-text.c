#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/shifts/bs-shifts.h"

#include <glib/gi18n.h>
#include <string.h>

static const BsFormOption shifts[] = {
  { "left", N_ ("Left shift") },
  { "right", N_ ("Right shift") },
  { "arithmetic", N_ ("Arithmetic shift") },
  { "rotate-left", N_ ("Rotation to the left") },
  { "rotate-right", N_ ("Rotation to the right") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Shift a binary number"),
    { "shift" },
    { { N_ ("Type of shift"), "left", shifts },
      { N_ ("Bits"), "01110101" },
      { N_ ("Number of places"), "2" } } },
  { N_ ("Name the shift"),
    { "name-shift" },
    { { N_ ("Bits before"), "00010110" }, { N_ ("Bits after"), "01011000" } } },
};

static const char *
get_prompt (BsShift shift, guint distance)
{
  if (shift == BS_SHIFT_ROTATE_LEFT)
    return ngettext ("Rotate these bits %u place to the left",
                     "Rotate these bits %u places to the left", distance);
  if (shift == BS_SHIFT_ROTATE_RIGHT)
    return ngettext ("Rotate these bits %u place to the right",
                     "Rotate these bits %u places to the right", distance);
  if (shift == BS_SHIFT_LEFT)
    return ngettext ("Shift these bits %u place to the left",
                     "Shift these bits %u places to the left", distance);
  if (shift == BS_SHIFT_RIGHT)
    return ngettext ("Do a logical shift of %u place to the right",
                     "Do a logical shift of %u places to the right", distance);
  return ngettext ("Do an arithmetic shift of %u place to the right",
                   "Do an arithmetic shift of %u places to the right", distance);
}

static const char *
get_sentence (BsShift shift, guint distance)
{
  if (shift == BS_SHIFT_ROTATE_LEFT)
    return ngettext ("Give the result of a cyclic left shift (a rotation) of %1$u place on %2$s.",
                     "Give the result of a cyclic left shift (a rotation) of %1$u places on %2$s.",
                     distance);
  if (shift == BS_SHIFT_ROTATE_RIGHT)
    return ngettext ("Give the result of a cyclic right shift (a rotation) of %1$u place on %2$s.",
                     "Give the result of a cyclic right shift (a rotation) of %1$u places on %2$s.",
                     distance);
  if (shift == BS_SHIFT_LEFT)
    return ngettext ("Give the result of a logical left shift of %1$u place on %2$s.",
                     "Give the result of a logical left shift of %1$u places on %2$s.", distance);
  if (shift == BS_SHIFT_RIGHT)
    return ngettext ("Give the result of a logical right shift of %1$u place on %2$s.",
                     "Give the result of a logical right shift of %1$u places on %2$s.", distance);
  return ngettext ("Give the result of an arithmetic right shift of %1$u place on %2$s.",
                   "Give the result of an arithmetic right shift of %1$u places on %2$s.",
                   distance);
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{
  if (!bs_question_as_shift (question).is_named)
    return bs_mark_answer (bs_question_get_format (question), answer, FALSE);
  /* Translators: names a shift. %s is its number of places. */
  return bs_figures_printf (g_str_has_prefix (answer.text, "left") ? _ ("left %s") : _ ("right %s"),
                            strchr (answer.text, ' ') + 1);
}

static BsQuestionWords
word_naming (BsQuestion question)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);
  const BsFigures before = bs_mark_bits (asked.pattern), after = bs_mark_bits (asked.result);

  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Which logical shift does this?")),
    .given = g_strjoin (" → ", before.text, after.text, NULL),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence = g_strdup_printf (_ ("Which logical shift turns %1$s into %2$s? Give its direction "
                                    "and its number of places."),
                                 before.text, after.text),
    .solved = g_strdup_printf ("%s → %s: %s", bs_show_bits (asked.pattern).text,
                               bs_show_bits (asked.result).text,
                               mark_answer (question, bs_question_solve (question)).text),
    .stacked = bs_stack_figures (before.text, "→", after.text),
  };
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);
  const BsFigures bits = bs_mark_bits (asked.pattern);

  if (asked.is_named)
    return word_naming (question);
  return (BsQuestionWords){
    .prompt = g_strdup_printf (get_prompt (asked.shift, asked.distance), asked.distance),
    .given = g_strdup (bits.text),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence =
        g_strdup_printf (get_sentence (asked.shift, asked.distance), asked.distance, bits.text),
    .solved = g_strjoin (" → ", bs_show_bits (asked.pattern).text, bs_show_bits (asked.result).text,
                         NULL),
  };
}

static const char *
note_value (BsMethod *method, BsShift shift, BsPattern pattern)
{
  return bs_method_keep (method,
                         bs_show_integer (shift == BS_SHIFT_ARITHMETIC ? bs_pattern_signed (pattern)
                                                                       : (gint64) pattern.bits)
                             .text);
}

static void
add_effect (BsMethod *method, BsShiftQuestion asked, BsPattern lost)
{
  const char *format =
      asked.shift == BS_SHIFT_LEFT
          ? (lost.bits == 0 ? _ ("The number is multiplied by %s.")
                            : _ ("A 1 was lost, so the result is not %s times the number."))
          : (lost.bits == 0 ? _ ("The number is divided by %s.")
                            : _ ("The number is divided by %s and rounded down."));

  bs_method_remark (method, format, bs_show_dyadic ((BsDyadic){ 1, (int) asked.distance }).text);
}

/* The lower row is longer than the register, by the bits that leave it. */
static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);
  const gboolean is_left = asked.is_left;
  const guint width = asked.pattern.width, distance = asked.distance;
  const guint lowest = is_left ? 0 : distance, lowest_lost = is_left ? width : 0,
              lowest_new = is_left ? 0 : width;
  const BsPattern lost = bs_pattern (
      is_left ? asked.pattern.bits >> (width - distance) : asked.pattern.bits, distance);
  BsMethod *method = bs_working_add_method (working, bs_question_skill_name (question));
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS });

  if (asked.is_named)
    bs_method_say (method, "%s",
                   _ ("Find a run of bits that both numbers have, and see how far it has moved."));

  const guint moved =
      bs_method_say (method,
                     is_left ? ngettext ("Move every bit %u place to the left.",
                                         "Move every bit %u places to the left.", distance)
                             : ngettext ("Move every bit %u place to the right.",
                                         "Move every bit %u places to the right.", distance),
                     distance);
  const guint dropped =
      bs_method_say (method,
                     asked.is_rotation ? _ ("These fall off the end: %s.")
                                       : _ ("What falls off the end is lost: %s."),
                     bs_mark_bits (lost).text);
  const guint filled =
      bs_method_say (method,
                     asked.is_rotation ? _ ("They come back in at the other end: %s.")
                     : asked.shift == BS_SHIFT_ARITHMETIC
                         ? _ ("Fill the empty places with copies of the sign bit: %s.")
                         : _ ("Fill the empty places with zeros: %s."),
                     bs_mark_bits (asked.result).text);

  bs_block_add_digits (
      block, (BsRow){ .note = note_value (method, asked.shift, asked.pattern) },
      bs_method_printf (method, "%s%*s", bs_pattern_write (asked.pattern).text, (int) lowest, ""),
      BS_DIGIT_GIVEN);

  const BsRow *row = bs_block_add_bits (
      block,
      (BsRow){ .step = moved,
               .shift = is_left ? -(int) distance : (int) distance,
               .note = note_value (method, asked.shift, asked.result) },
      (BsPattern){ asked.result.bits << lowest | lost.bits << lowest_lost, width + distance },
      BS_DIGIT_ANSWER);
  for (guint place = 0; place < width; place++)
    bs_row_get_digit (row, lowest + place)->ordinal = place + 1;
  for (guint i = 0; i < distance; i++)
    {
      BsDigit *gone = bs_row_get_digit (row, lowest_lost + i);

      *gone = (BsDigit){ gone->symbol, BS_DIGIT_LOST, moved };
      bs_row_get_digit (row, lowest_new + i)->step = filled;
    }
  /* Translators: these three label bits in a shift. */
  bs_block_add_label (block, lowest_lost, distance, dropped,
                      asked.is_rotation ? C_ ("bits in a rotation", "out") : _ ("lost"));
  bs_block_add_label (block, lowest_new, distance, filled,
                      asked.is_rotation                    ? C_ ("bits in a rotation", "in")
                      : asked.shift == BS_SHIFT_ARITHMETIC ? _ ("sign")
                                                           : _ ("zeros"));
  if (!asked.is_rotation)
    add_effect (method, asked, lost);
}

static const BsRoleInfo roles[] = { { "fill", NC_ ("role", "The bits that come in") }, { NULL } };

const BsWording bs_shifts_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
  .mark_answer = mark_answer,
};
