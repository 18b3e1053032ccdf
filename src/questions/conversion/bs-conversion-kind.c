/* Conversion's implementation of BsKind. */

#include "questions/bs-kind.h"
#include "questions/conversion/bs-conversion-steps.h"
#include "questions/conversion/bs-conversion-v1.h"

/* What follows the verb in "convert dec bin 52". */
enum
{
  WORD_FROM,
  WORD_TO,
  WORD_VALUE,
  N_WORDS
};

static gboolean
parse (const char *const *words, BsQuestion *question, GError **error)
{
  BsConversion conversion;
  guint64 value;

  if (g_strv_length ((char **) words) != N_WORDS
      || !bs_base_from_key (words[WORD_FROM], &conversion.from)
      || !bs_base_from_key (words[WORD_TO], &conversion.to) || conversion.from == conversion.to)
    return FALSE;
  /* Plain digits are read directly, since stored results hold many thousands of them. */
  if (!g_ascii_string_to_unsigned (words[WORD_VALUE], bases[conversion.from].radix, 0, G_MAXUINT64,
                                   &value, NULL)
      && !bs_number_read (words[WORD_VALUE], conversion.from, &value, error))
    return FALSE;
  *question = bs_conversion_question (conversion, value);
  return TRUE;
}

static char *
write_operands (BsQuestion question)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  g_autofree char *from = g_ascii_strdown (bases[asked.conversion.from].key, -1);
  g_autofree char *to = g_ascii_strdown (bases[asked.conversion.to].key, -1);
  g_autofree char *digits = bs_number_write (asked.value, asked.conversion.from);

  return g_strjoin (" ", from, to, digits, NULL);
}

static BsQuestion
draw (guint skill, BsDrawConstraints constraints, BsRandom *random)
{
  const BsConversionSlip reveal = MIN (constraints.reveal, BS_CONVERSION_SLIP_NONE);

  return bs_conversion_draw_fresh (bs_conversions[skill], constraints.bits, constraints.asked,
                                   reveal, random);
}

static guint
get_skill (BsQuestion question)
{
  return bs_conversion_index (bs_question_as_conversion (question).conversion);
}

static const char *
get_keys (BsQuestion question)
{
  return bases[bs_question_as_conversion (question).conversion.to].digits;
}

static BsAnswer
solve (BsQuestion question)
{
  g_autofree char *digits = bs_conversion_result (bs_question_as_conversion (question));

  return bs_answer_printf ("%s", digits);
}

static gboolean
read_answer (BsQuestion question, const char *text, BsAnswer *answer, GError **error)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  guint64 value;

  if (!bs_number_read_answer (text, asked.conversion.to, asked.value, &value, error))
    return FALSE;
  *answer = bs_conversion_answer (question, value);
  return TRUE;
}

static const char *
slip_id (guint slip)
{
  return bs_conversion_slip_id (slip);
}

static gboolean
slip_applies (guint slip, guint skill)
{
  return bs_conversion_slip_applies (slip, bs_conversions[skill]);
}

static gboolean
make_slip (guint slip, BsQuestion question, guint nth, BsAnswer *answer)
{
  const BsWrongValues wrong = bs_conversion_slip_make (slip, bs_question_as_conversion (question));

  if (nth >= wrong.count)
    return FALSE;
  *answer = bs_conversion_answer (question, wrong.items[nth].answer);
  return TRUE;
}

static const char *const verbs[] = { "convert", NULL };

/* In the order of bs_conversions. */
static const char *const skills[BS_N_CONVERSIONS] = {
  "bin-dec", "dec-bin", "oct-dec", "dec-oct", "hex-dec", "dec-hex",
  "bin-oct", "oct-bin", "bin-hex", "hex-bin", "oct-hex", "hex-oct",
};

const BsKind bs_conversion_kind = {
  .id = "conversion",
  .example = "convert dec bin 52",
  .verbs = verbs,
  .skills = skills,
  .n_skills = BS_N_CONVERSIONS,
  .n_slips = BS_N_CONVERSION_SLIPS,
  .parse = parse,
  .write = write_operands,
  .draw = draw,
  .get_skill = get_skill,
  .get_keys = get_keys,
  .solve = solve,
  .read_answer = read_answer,
  .slip_id = slip_id,
  .slip_applies = slip_applies,
  .make_slip = make_slip,
};
