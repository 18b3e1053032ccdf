#include "quiz/rules/bs-size-answer.h"

#include <string.h>

/* A flag beside the unit in a format's detail: MB is accepted for MiB, as many schools write it. It
 * is set whatever the preferences are, unless the question has both. */
#define TAKES_TWIN 0x100

/* Cuts the unit off @text and returns it. It is empty if there is none. */
static char *
split_unit (char *text)
{
  char *start = text;

  /* An O among digits is meant for a zero, and gets that message. */
  while (*start != '\0'
         && (!g_ascii_isalpha (*start) || (strchr ("oO", *start) && !g_ascii_islower (start[1]))))
    start++;
  if (start == text)
    return g_strdup ("");

  char *unit = g_strdup (start);
  *start = '\0';
  g_strchomp (text);
  return unit;
}

static gboolean
names_unit (const char *word, BsUnit unit, gboolean takes_twin)
{
  return *word == '\0' || (unit != BS_UNIT_NONE && bs_unit_is_named (unit, word))
         || (takes_twin && bs_units_have (BS_UNITS_BY_1024, unit)
             && bs_unit_is_named (bs_unit_get_twin (unit), word));
}

static gboolean
read_size (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *word = split_unit (text);

  if (!bs_fraction_read (format, text, right, answer, error))
    return FALSE;
  return names_unit (word, format.detail & ~TAKES_TWIN, (format.detail & TAKES_TWIN) != 0)
         || bs_refuse_form (error, N_ ("Give the answer in the unit that the question asks for."));
}

/* The number with a point and with a comma, before @unit with and without a space. */
static void
spell_with_unit (GPtrArray *spellings, BsAnswer number, const char *unit)
{
  for (guint i = 0; i < 2; i++, g_strdelimit (number.text, ".", ','))
    {
      bs_spellings_add (spellings, "%s %s", number.text, unit);
      bs_spellings_add (spellings, "%s%s", number.text, unit);
    }
}

static void
spell_units (GPtrArray *spellings, BsAnswer number, BsUnit unit, gboolean takes_twin)
{
  static const char *const plurals[] = {
    [BS_UNIT_BIT] = "bits", [BS_UNIT_NIBBLE] = "nibbles", [BS_UNIT_BYTE] = "bytes"
  };

  spell_with_unit (spellings, number, bs_unit_word (unit));
  if (unit <= BS_UNIT_BYTE)
    spell_with_unit (spellings, number, plurals[unit]);
  else if (takes_twin && bs_units_have (BS_UNITS_BY_1024, unit))
    spell_with_unit (spellings, number, bs_unit_word (bs_unit_get_twin (unit)));
}

static void
spell_size (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  const BsUnit unit = format.detail & ~TAKES_TWIN;
  /* A rounded answer keeps both its places, as in 4.70. */
  const BsAnswer shortest = bs_fraction_write (FALSE, answer.text);

  bs_spellings_add (spellings, "%s", shortest.text);
  bs_fraction_type.spell (format, shortest, spellings);
  if (unit != BS_UNIT_NONE)
    spell_units (spellings, answer, unit, (format.detail & TAKES_TWIN) != 0);
}

static const BsAnswerType size_type = {
  .layout = BS_ANSWER_IS_FRACTION,
  .keys = "0123456789.",
  .prompt = N_ ("Answer with a number"),
  .tag = "",
  .read = read_size,
  .spell = spell_size,
};

BsAnswerFormat
bs_size_format (BsUnit unit, BsUnits named)
{
  return (BsAnswerFormat){ &size_type, BS_BASE_DEC,
                           .detail = unit | (bs_units_are_mixed (named) ? 0 : TAKES_TWIN) };
}

/* An option is as bs_size_write() gives it. */
static BsUnit
split_option (const char *option, BsAnswer *number)
{
  const char *space = strchr (option, ' ');
  BsUnit unit = BS_UNIT_BIT;

  *number = bs_answer_printf ("%.*s", (int) (space - option), option);
  while (!g_str_equal (bs_unit_word (unit), space + 1))
    unit++;
  return unit;
}

static gboolean
names_option (BsAnswerFormat format, const char *text, const char *option)
{
  g_autofree char *digits = g_strdup (text);
  g_autofree char *word = split_unit (digits);
  BsAnswer number, read;
  const BsUnit unit = split_option (option, &number);

  return bs_fraction_read (format, digits, number, &read, NULL)
         && g_str_equal (read.text, number.text)
         && names_unit (word, unit, format.detail == TAKES_TWIN);
}

static gboolean
read_choice (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_auto (GStrv) options = g_strsplit (format.options, "|", -1);
  g_auto (GStrv) lettered = bs_text_match ("^\\(?([a-e])(?:\\)|$) *(.*)$", text);
  guint count = 0;

  for (guint i = 0; options[i] != NULL; i++)
    if (lettered == NULL
            ? names_option (format, text, options[i])
            : g_ascii_tolower (*lettered[1]) == (char) ('a' + i)
                  && (*lettered[2] == '\0' || names_option (format, lettered[2], options[i])))
      {
        *answer = bs_answer_printf ("%s", options[i]);
        count++;
      }
  /* The same size may be listed twice, if it is not the answer. */
  return count == 1 || (count > 1 && g_strv_contains ((const char *const *) options, text))
         || bs_refuse_form (error,
                            N_ ("Write one of the sizes as the question has it, or its letter."));
}

static void
spell_choice (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  g_auto (GStrv) options = g_strsplit (format.options, "|", -1);
  BsAnswer number;
  const BsUnit unit = split_option (answer.text, &number);

  for (guint i = 0; options[i] != NULL; i++)
    if (g_str_equal (options[i], answer.text))
      {
        bs_spellings_add (spellings, "%c", 'a' + i);
        bs_spellings_add (spellings, "%c)", 'a' + i);
      }
  spell_units (spellings, number, unit, format.detail == TAKES_TWIN);
}

static const BsAnswerType choice_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "abcde",
  .prompt = N_ ("Answer with the size, or with its letter"),
  .tag = "",
  .read = read_choice,
  .spell = spell_choice,
};

BsAnswerFormat
bs_size_choice_format (const BsSize *sizes, guint count)
{
  g_autoptr (GString) options = g_string_new (NULL);
  BsUnits named = 0;

  for (guint i = 0; i < count; i++)
    {
      g_string_append_printf (options, "%s%s", i > 0 ? "|" : "", bs_size_write (sizes[i]).text);
      named |= 1u << sizes[i].unit;
    }
  return (BsAnswerFormat){
    &choice_type, BS_BASE_DEC,
    .keys = g_intern_string (bs_answer_printf ("%.*s", (int) count, choice_type.keys).text),
    .detail = bs_units_are_mixed (named) ? 0 : TAKES_TWIN, .options = g_intern_string (options->str)
  };
}
