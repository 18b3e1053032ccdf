#include "topics/conversion/bs-conversion-working-text.h"

#include "quiz/text/bs-working-parts.h"
#include "text/bs-number-text.h"
#include "topics/conversion/bs-conversion-steps.h"

#include <glib/gi18n.h>
#include <string.h>

/* The most digits on one line of a working. */
#define MOST_GIVEN_PLACES 16
#define MOST_ANSWER_PLACES 8

static const char *
decimal (BsMethod *method, guint64 value)
{
  return bs_method_take (method, bs_number_write (value, BS_BASE_DEC));
}

/* @value in decimal, in a column wide enough for @widest. */
static const char *
aligned (BsMethod *method, guint64 value, guint64 widest)
{
  return bs_method_printf (method, "%*" G_GUINT64_FORMAT, (int) strlen (decimal (method, widest)),
                           value);
}

static const char *
in_words (BsMethod *method, guint64 value, BsBase base, BsMedium medium)
{
  return bs_method_take (method, bs_number_in_words (value, base, medium));
}

/* Adds a step that says which letter @digit is, if it is one. */
static guint
add_digit_step (BsMethod *method, const char *written, const char *spoken, guint digit)
{
  if (digit < 10)
    return bs_method_add_step (method, written, spoken);

  /* Translators: as in "14 is the digit E." */
  const char *letter =
      bs_method_printf (method, _ ("%1$u is the digit %2$c."), digit, BS_DIGITS[digit]);
  return bs_method_add_step (
      method, bs_method_printf (method, "%s  (%u = %c)", written, digit, BS_DIGITS[digit]),
      bs_method_printf (method, "%s %s", spoken, letter));
}

/* @format takes the number. */
static guint
add_number_step (BsMethod *method, const char *format, guint64 value, BsBase base)
{
  return bs_method_add_step (
      method, bs_method_printf (method, format, in_words (method, value, base, BS_MEDIUM_EYE)),
      bs_method_printf (method, format, in_words (method, value, base, BS_MEDIUM_EAR)));
}

/* @ordinal is as in BsDigit. */
static BsDigit
make_digit (BsMethod *method, guint digit, guint ordinal, guint step)
{
  return (BsDigit){ BS_DIGITS[digit], ordinal != 0 ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN, step,
                    .worth = digit >= 10 ? decimal (method, digit) : NULL, .ordinal = ordinal };
}

/* The products that are not zero, and their total: "8 + 4 + 1 = 13". */
static char *
write_total (const BsPowers *powers)
{
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < powers->count; i++)
    if (i == 0 || powers->terms[i].product != 0)
      g_string_append_printf (line, "%s%" G_GUINT64_FORMAT, i > 0 ? " + " : "",
                              powers->terms[i].product);
  if (powers->terms[0].product != powers->sum)
    g_string_append_printf (line, " = %" G_GUINT64_FORMAT, powers->sum);
  return g_string_free (line, FALSE);
}

static void
add_powers (BsMethod *method, guint64 value, BsBase from)
{
  const BsPowers powers = bs_conversion_powers (value, from);
  const guint radix = bases[from].radix;
  const BsTerm *first = &powers.terms[0];
  const glong widest =
      g_utf8_strlen (bs_method_take (method, bs_power_text (radix, (int) first->exponent)), -1);
  const char *total = bs_method_take (method, write_total (&powers));
  BsBlock *places =
      bs_method_add_block (method, (BsBlock){ BS_BLOCK_PLACES, .wrap_after = MOST_GIVEN_PLACES });
  BsRow *row = bs_block_add_row (places, (BsRow){ 0 });
  g_autoptr (GString) products = g_string_new (NULL);

  for (const BsTerm *term = first; term < first + powers.count; term++)
    {
      const char *factor = aligned (method, term->digit, radix - 1);
      BsDigit digit = make_digit (method, term->digit, 0, 0);

      digit.power = bs_method_take (method, bs_power_text (radix, (int) term->exponent));
      digit.weight = decimal (method, term->weight);
      digit.used_in = method->steps->len + 1;
      bs_row_add_digit (row, digit);
      g_string_append_printf (products, "%s%u×%s", term > first ? " + " : "", term->digit,
                              digit.weight);

      const char *written =
          bs_method_printf (method, "%s × %s%*s = %s × %s = %s", factor, digit.power,
                            (int) (widest - g_utf8_strlen (digit.power, -1)), "", factor,
                            aligned (method, term->weight, first->weight),
                            aligned (method, term->product, first->product));
      const char *spoken =
          bs_method_printf (method, _ ("%1$s times %2$s is %3$s."), decimal (method, term->digit),
                            digit.weight, decimal (method, term->product));
      add_digit_step (method, written, spoken, term->digit);
    }

  /* In a long binary number the products would only repeat the tiles. */
  if (from != BS_BASE_BIN || powers.count <= 8)
    bs_method_add_block (method,
                         (BsBlock){ BS_BLOCK_FORMULA,
                                    bs_method_printf (method, "%s", products->str), powers.count });

  /* Translators: %s is a sum such as "8 + 4 + 1 = 13". */
  const char *written = bs_method_printf (method, _ ("Total: %s"), total);
  const char *spoken =
      bs_method_printf (method, _ ("Together they make %s."), decimal (method, powers.sum));
  bs_method_add_block (
      method, (BsBlock){ BS_BLOCK_FORMULA, total, bs_method_add_step (method, written, spoken) });
}

static void
add_divisions (BsMethod *method, guint64 value, BsBase to)
{
  const BsDivisions divisions = bs_conversion_divisions (value, to);
  const guint radix = bases[to].radix;
  /* Translators: heads the remainders of a division. */
  BsBlock *ladder = bs_method_add_block (method, (BsBlock){ BS_BLOCK_LADDER, _ ("remainder") });

  for (const BsDivision *each = divisions.steps; each < divisions.steps + divisions.count; each++)
    {
      const char *dividend = decimal (method, each->dividend);
      const char *quotient = decimal (method, each->quotient);
      const char *written = bs_method_printf (
          method, _ ("%1$s ÷ %2$u = %3$s, remainder %4$u"), aligned (method, each->dividend, value),
          radix, aligned (method, each->quotient, value / radix), each->remainder);
      const char *spoken =
          bs_method_printf (method, _ ("%1$s divided by %2$u is %3$s, remainder %4$u."), dividend,
                            radix, quotient, each->remainder);
      const guint step = add_digit_step (method, written, spoken, each->remainder);
      BsRow *row = bs_block_add_row (
          ladder, (BsRow){ { dividend, "÷", decimal (method, radix), "=", quotient }, step });

      bs_row_add_digit (row, make_digit (method, each->remainder, ladder->rows->len, step));
    }
  ladder->step = add_number_step (
      method, _ ("The remainders, from the last to the first, make %s."), value, to);
}

static void
add_subtractions (BsMethod *method, guint64 value, BsBase to)
{
  const BsSubtractions subtractions = bs_conversion_subtractions (value, to);
  const BsSubtraction *first = &subtractions.steps[0];
  BsBlock *places =
      bs_method_add_block (method, (BsBlock){ BS_BLOCK_PLACES, .wrap_after = MOST_ANSWER_PLACES });
  BsRow *row = bs_block_add_row (places, (BsRow){ 0 });
  /* Places that wrap leave less height for the equations. */
  BsBlock *equations = bs_method_add_block (
      method, (BsBlock){ BS_BLOCK_EQUATIONS,
                         .wrap_after = subtractions.count > MOST_ANSWER_PLACES ? 4 : 6 });

  for (const BsSubtraction *each = first; each < first + subtractions.count; each++)
    {
      const char *before = decimal (method, each->before);
      const char *weight = decimal (method, each->weight);
      const char *after = decimal (method, each->after);
      const char *written =
          bs_method_printf (method, "%s − %s × %s = %s", aligned (method, each->before, value),
                            aligned (method, each->digit, bases[to].radix - 1),
                            aligned (method, each->weight, first->weight),
                            aligned (method, each->after, first->after));
      /* Translators: as in "13 minus 1 times 8 leaves 5." */
      const char *format = _ ("%1$s minus %2$s times %3$s leaves %4$s.");
      const char *spoken =
          bs_method_printf (method, format, before, decimal (method, each->digit), weight, after);
      const char *taken =
          to == BS_BASE_BIN ? weight : bs_method_printf (method, "%u×%s", each->digit, weight);
      const guint step = add_digit_step (method, written, spoken, each->digit);
      BsDigit digit =
          make_digit (method, each->digit, subtractions.count - (guint) (each - first), step);

      digit.weight = weight;
      bs_row_add_digit (row, digit);
      /* A weight that does not fit takes nothing away. */
      if (each->digit != 0)
        bs_block_add_row (equations, (BsRow){ { before, "−", taken, "=", after }, step });
    }
  add_number_step (method, _ ("How many times each place value fits gives the digits: %s."), value,
                   to);
}

static guint
add_group_step (BsMethod *method, const BsBitGroup *group, gboolean from_binary)
{
  g_autoptr (GString) spelled = g_string_new (group->bits);
  const char digit[] = { BS_DIGITS[group->digit], '\0' };

  for (gssize place = (gssize) spelled->len - 1; place > 0; place--)
    g_string_insert_c (spelled, place, ' ');
  return bs_method_add_step (method,
                             bs_method_printf (method, "%s = %s", from_binary ? group->bits : digit,
                                               from_binary ? digit : group->bits),
                             bs_method_printf (method, _ ("%1$s is %2$s."),
                                               from_binary ? spelled->str : digit,
                                               from_binary ? digit : spelled->str));
}

/* Adds the steps and brackets of one way between binary and @base, to a @block that has its bits.
 */
static void
add_brackets (BsMethod *method, BsBlock *block, guint64 value, BsBase base, gboolean from_binary)
{
  const BsBitGroups groups = bs_conversion_bit_groups (value, base);
  const guint size = bases[base].bits;
  const BsBase given = from_binary ? BS_BASE_BIN : base;
  GArray *bits = ((BsRow *) block->rows->pdata[0])->digits;
  const char *format =
      /* Translators: %1$s is a number and %2$u is 3 or 4. */
      from_binary ? _ ("Split %1$s into groups of %2$u bits, starting at the right.")
                  /* Translators: %1$s is a number and %2$u is 3 or 4. */
                  : _ ("Write each digit of %1$s as %2$u bits.");

  bs_method_add_step (
      method,
      bs_method_printf (method, format, in_words (method, value, given, BS_MEDIUM_EYE), size),
      bs_method_printf (method, format, in_words (method, value, given, BS_MEDIUM_EAR), size));
  for (guint i = 0; i < groups.count; i++)
    {
      const guint digit = groups.groups[i].digit;
      const guint step = add_group_step (method, &groups.groups[i], from_binary);
      const BsBracket bracket = { bits->len - (groups.count - i) * size, size,
                                  from_binary ? make_digit (method, digit, groups.count - i, step)
                                              : make_digit (method, digit, 0, 0) };

      g_array_append_val (block->brackets, bracket);
      for (guint k = 0; !from_binary && k < size; k++)
        g_array_index (bits, BsDigit, bracket.first + k).step = step;
    }
  add_number_step (method, _ ("Together they make %s."), value, from_binary ? base : BS_BASE_BIN);
}

static guint
count_padded_bits (guint64 value, BsBase base)
{
  return base == BS_BASE_BIN ? 0 : bs_conversion_bit_groups (value, base).count * bases[base].bits;
}

static const char *
write_grouping_rule (BsMethod *method, BsConversion conversion)
{
  const guint from = bases[conversion.from].bits, to = bases[conversion.to].bits;

  if (conversion.from == BS_BASE_BIN)
    /* Translators: %u is 3 or 4. */
    return bs_method_printf (method, _ ("Groups of %u bits, starting at the right"), to);
  if (conversion.to == BS_BASE_BIN)
    /* Translators: %u is 3 or 4. */
    return bs_method_printf (method, _ ("Each digit becomes %u bits"), from);
  /* Translators: the numbers are 3 and 4, in either order. */
  const char *format = _ ("%1$u bits for each digit, then groups of %2$u from the right");
  return bs_method_printf (method, format, from, to);
}

static void
add_bit_groups (BsMethod *method, BsConversionQuestion question)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  const char *bits = bs_method_take (method, bs_number_write (question.value, BS_BASE_BIN));
  const guint count =
      MAX (count_padded_bits (question.value, from), count_padded_bits (question.value, to));
  const guint padding = count - (guint) strlen (bits);
  /* Between octal and hexadecimal, groups of two sizes share the row, so it has no gaps. */
  const guint size =
      from == BS_BASE_BIN || to == BS_BASE_BIN ? MAX (bases[from].bits, bases[to].bits) : 0;
  BsBlock *block = bs_method_add_block (
      method, (BsBlock){ BS_BLOCK_GROUPS, write_grouping_rule (method, question.conversion),
                         .group_size = size });
  BsRow *row = bs_block_add_row (block, (BsRow){ 0 });

  for (guint i = 0; i < count; i++)
    {
      BsDigit bit = { '0', BS_DIGIT_PADDING };

      if (i >= padding)
        bit = (BsDigit){ bits[i - padding], to == BS_BASE_BIN ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN };
      bit.ordinal = to == BS_BASE_BIN ? count - i : 0;
      if (size != 0)
        bit.weight = decimal (method, 1u << (count - 1 - i) % size);
      bs_row_add_digit (row, bit);
    }
  if (from != BS_BASE_BIN)
    add_brackets (method, block, question.value, from, FALSE);
  if (to != BS_BASE_BIN)
    add_brackets (method, block, question.value, to, TRUE);
  if (padding > 0)
    bs_method_add_block (
        method, (BsBlock){ BS_BLOCK_CAPTION, _ ("Zeros on the left do not change the value") });
}

/* Most schools teach this way: to binary first, and then four bits at a time. */
static void
add_nibbles (BsMethod *method, guint64 value)
{
  const BsPattern bits = { value, g_bit_storage (value) };
  const char *sum = bs_method_write_sum (method, bits, 0, FALSE);

  bs_method_add_formula (
      method,
      bs_method_say (method,
                     _ ("Find the place values that make the number: %1$s. Its bits are %2$s."),
                     sum, bs_mark_bits (bits).text),
      "%s", sum);
  add_bit_groups (method, (BsConversionQuestion){ { BS_BASE_BIN, BS_BASE_HEX }, value });

  const BsRow *row = ((BsBlock *) method->blocks->pdata[1])->rows->pdata[0];
  for (guint place = 0; place < row->digits->len; place++)
    bs_row_get_digit (row, place)->step = 1;
}

static void
add_padding (BsMethod *method, BsConversionQuestion question)
{
  const BsBase to = question.conversion.to;
  const BsAnswer padded = bs_digits_write (question.value, to, question.width);

  if (*padded.text == '0' && question.width > 1)
    bs_method_add_caption (
        method,
        bs_method_say (
            method, _ ("Zeros on the left make it %1$u digits long: %2$s."), question.width,
            bs_mark_answer ((BsAnswerFormat){ &bs_pattern_type, to }, padded, FALSE).text),
        _ ("Zeros on the left make it %u digits long"), question.width);
}

void
bs_conversion_add_methods (BsQuestion question, BsWorking *working)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase from = asked.conversion.from, to = asked.conversion.to;

  if (from == to)
    return;
  if (to == BS_BASE_DEC)
    add_powers (bs_working_add_method (working, _ ("Sum of powers")), asked.value, from);
  else if (from != BS_BASE_DEC)
    add_bit_groups (bs_working_add_method (working, _ ("Groups of bits")), asked);
  else
    {
      add_divisions (bs_working_add_method (working, _ ("Repeated division")), asked.value, to);
      add_subtractions (bs_working_add_method (working, _ ("Largest place value first")),
                        asked.value, to);
      if (to == BS_BASE_HEX && asked.value <= G_MAXUINT32)
        add_nibbles (bs_working_add_method (working, _ ("By way of nibbles")), asked.value);
    }
  for (guint i = 0; i < working->methods->len; i++)
    add_padding (working->methods->pdata[i], asked);
}

char *
bs_working_one_line (guint64 value, BsBase base)
{
  const BsPowers powers = bs_conversion_powers (value, base);
  g_autofree char *given = bs_number_write_marked (value, base);
  GString *line = g_string_new (given);

  for (guint i = 0; i < powers.count; i++)
    {
      g_autofree char *power = bs_power_text (bases[base].radix, (int) powers.terms[i].exponent);

      g_string_append_printf (line, " %c %u×%s", i == 0 ? '=' : '+', powers.terms[i].digit, power);
    }
  g_string_append_printf (line, " = %" G_GUINT64_FORMAT, powers.sum);
  return g_string_free (line, FALSE);
}
