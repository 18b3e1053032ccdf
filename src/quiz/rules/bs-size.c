#include "quiz/rules/bs-size.h"

#include "base/bs-typed-words.h"
#include "quiz/rules/bs-answer-type.h"

#include <string.h>

#define BYTE_WORDS NC_ ("typed", "bytes byte")
#define N_UNITS (BS_UNIT_GBIT + 1)

static const struct
{
  const char *word;
  BsUnit part;
  guint n_parts;
  const char *prefix;
} table[N_UNITS] = {
  [BS_UNIT_NONE] = { "" },
  [BS_UNIT_BIT] = { "bit" },
  [BS_UNIT_NIBBLE] = { "nibble", BS_UNIT_BIT, 4 },
  [BS_UNIT_BYTE] = { "B", BS_UNIT_BIT, 8 },
  [BS_UNIT_KB] = { "kB", BS_UNIT_BYTE, 1000, "kilo" },
  [BS_UNIT_MB] = { "MB", BS_UNIT_KB, 1000, "mega" },
  [BS_UNIT_GB] = { "GB", BS_UNIT_MB, 1000, "giga" },
  [BS_UNIT_TB] = { "TB", BS_UNIT_GB, 1000, "tera" },
  [BS_UNIT_PB] = { "PB", BS_UNIT_TB, 1000, "peta" },
  [BS_UNIT_KIB] = { "KiB", BS_UNIT_BYTE, 1024, "kibi" },
  [BS_UNIT_MIB] = { "MiB", BS_UNIT_KIB, 1024, "mebi" },
  [BS_UNIT_GIB] = { "GiB", BS_UNIT_MIB, 1024, "gibi" },
  [BS_UNIT_TIB] = { "TiB", BS_UNIT_GIB, 1024, "tebi" },
  [BS_UNIT_PIB] = { "PiB", BS_UNIT_TIB, 1024, "pebi" },
  [BS_UNIT_KBIT] = { "kbit", BS_UNIT_BIT, 1000 },
  [BS_UNIT_MBIT] = { "Mbit", BS_UNIT_KBIT, 1000 },
  [BS_UNIT_GBIT] = { "Gbit", BS_UNIT_MBIT, 1000 },
};

gboolean
bs_units_have (BsUnits units, BsUnit unit)
{
  return units >> unit & 1;
}

gboolean
bs_units_are_mixed (BsUnits units)
{
  return (units & BS_UNITS_BY_1000) != 0 && (units & BS_UNITS_BY_1024) != 0;
}

const char *
bs_unit_word (BsUnit unit)
{
  return table[unit].word;
}

BsUnit
bs_unit_get_part (BsUnit unit)
{
  return table[unit].part;
}

guint
bs_unit_count_parts (BsUnit unit)
{
  return table[unit].n_parts;
}

guint64
bs_unit_count_bits (BsUnit unit)
{
  guint64 bits = 1;

  for (; unit > BS_UNIT_BIT; unit = table[unit].part)
    bits *= table[unit].n_parts;
  return bits;
}

BsUnit
bs_unit_get_twin (BsUnit unit)
{
  const guint apart = BS_UNIT_KIB - BS_UNIT_KB;

  return bs_units_have (BS_UNITS_BY_1000, unit)   ? unit + apart
         : bs_units_have (BS_UNITS_BY_1024, unit) ? unit - apart
                                                  : unit;
}

BsUnit
bs_unit_find_common (BsUnit one, BsUnit other)
{
  while (one != other)
    if (one > other)
      one = table[one].part;
    else
      other = table[other].part;
  return one;
}

/* "megabytes", "Mbytes", or just "megas". */
static gboolean
has_long_name (BsUnit unit, const char *lower)
{
  const char *prefix = table[unit].prefix;

  if (g_str_has_prefix (lower, prefix))
    return bs_typed_words_have (BYTE_WORDS, lower + strlen (prefix))
           || g_str_equal (lower + strlen (prefix), "s");
  return bs_units_have (BS_UNITS_BY_1000, unit) && *lower == *prefix
         && bs_typed_words_have (BYTE_WORDS, lower + 1);
}

gboolean
bs_unit_is_named (BsUnit unit, const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);

  if (g_ascii_strcasecmp (word, table[unit].word) == 0)
    return TRUE;
  if (unit == BS_UNIT_BIT)
    return g_str_equal (word, "b") || bs_typed_words_have (NC_ ("typed", "bits bit"), lower);
  if (unit == BS_UNIT_NIBBLE)
    return bs_typed_words_have (NC_ ("typed", "nibbles nibble"), lower);
  if (unit == BS_UNIT_BYTE)
    return bs_typed_words_have (BYTE_WORDS, lower);
  return table[unit].prefix != NULL && has_long_name (unit, lower);
}

BsDecimal
bs_size_count_bits (BsSize self)
{
  return bs_decimal_times (bs_decimal_new (self.amount), BS_WHOLE (bs_unit_count_bits (self.unit)));
}

BsAnswer
bs_size_write (BsSize self)
{
  return bs_answer_printf ("%s %s", bs_amount_write (self.amount).text, table[self.unit].word);
}

void
bs_size_store (BsSize self, guint64 *operands)
{
  operands[0] = self.amount.digits;
  operands[1] = self.amount.places * N_UNITS + self.unit;
}

BsSize
bs_size_load (const guint64 *operands)
{
  return (BsSize){ { operands[0], operands[1] / N_UNITS }, operands[1] % N_UNITS };
}

/* Refuses KB and Mb, which are ambiguous. Answers may use them, since their question settles the
 * meaning. */
static gboolean
read_unit (BsOperands *self, const char *word, BsUnit *unit)
{
  if (g_str_equal (word, "KB"))
    return bs_operands_forbid (self, N_ ("“%s” could be 1000 or 1024 bytes. Write kB or KiB."));
  if (g_str_equal (word, "b")
      || (strlen (word) == 2 && strchr ("KMGTP", *word) != NULL && word[1] == 'b'))
    return bs_operands_forbid (
        self, N_ ("“%s” could be bits or bytes. Write bit for bits, and a capital B for bytes."));
  for (*unit = BS_UNIT_BIT; *unit <= BS_UNIT_PIB; ++*unit)
    if (bs_unit_is_named (*unit, word))
      return TRUE;
  return bs_operands_forbid (
      self, N_ ("“%s” is not a unit. The units are bit, nibble, B, kB to PB, and KiB to PiB."));
}

static gboolean
read_speed_unit (BsOperands *self, const char *word, BsUnit *unit)
{
  g_auto (GStrv) parts = bs_text_match ("^([kmg])(?:bits?/s|(?-i:b)/s|(?-i:b)ps)$", word);

  for (*unit = BS_UNIT_KBIT; parts != NULL && *unit <= BS_UNIT_GBIT; ++*unit)
    if (g_ascii_strncasecmp (parts[1], table[*unit].word, 1) == 0)
      return TRUE;
  return bs_operands_forbid (self,
                             N_ ("“%s” is not a unit of speed. Write kbit/s, Mbit/s or Gbit/s."));
}

gboolean
bs_operands_unit (BsOperands *self, guint64 *unit)
{
  const char *word = bs_operands_next (self);
  BsUnit read;

  if (word == NULL || !read_unit (self, word, &read))
    return FALSE;
  *unit = read;
  return TRUE;
}

static gboolean
read_amount (BsOperands *self, const char *text, BsAmount *amount)
{
  BsAnswer number;

  if (!bs_answer_format_read (BS_DECIMAL_FORMAT (&bs_fraction_type), text, (BsAnswer){ 0 }, &number,
                              self->error)
      || !bs_operand_check_reading (text, ".", self->error))
    return FALSE;
  if (*number.text == '-' || g_str_equal (number.text, "0"))
    return bs_operands_forbid (self, N_ ("“%s” must be more than 0."));

  const char *point = strchr (number.text, '.');
  amount->places = point != NULL ? strlen (point + 1) : 0;
  bs_text_remove (number.text, ".");
  amount->digits = g_ascii_strtoull (number.text, NULL, 10);
  return (strlen (number.text) <= BS_MOST_AMOUNT_DIGITS && amount->places <= BS_MOST_AMOUNT_PLACES)
         || bs_operands_forbid (
             self, N_ ("“%s” is too long: the limit is 18 digits and 9 decimal places."));
}

static gboolean
read_measure (BsOperands *self, gboolean (*read) (BsOperands *, const char *, BsUnit *),
              guint64 *operands)
{
  const char *word = bs_operands_next (self);
  gsize length = 0;
  BsSize size;

  if (word == NULL)
    return FALSE;
  while (word[length] != '\0' && (length == 0 || !g_ascii_isalpha (word[length])))
    length++;

  g_autofree char *number = g_strndup (word, length);
  if (!read_amount (self, number, &size.amount))
    return FALSE;

  const char *unit = word[length] != '\0' ? word + length : bs_operands_next (self);
  if (unit == NULL || !read (self, unit, &size.unit))
    return FALSE;
  bs_size_store (size, operands);
  return TRUE;
}

gboolean
bs_operands_size (BsOperands *self, guint64 *operands)
{
  return read_measure (self, read_unit, operands);
}

gboolean
bs_operands_speed (BsOperands *self, guint64 *operands)
{
  return read_measure (self, read_speed_unit, operands);
}
