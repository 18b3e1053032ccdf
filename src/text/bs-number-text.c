#include "text/bs-number-text.h"

#include "base/bs-error.h"
#include "base/bs-number.h"

#include <glib/gi18n.h>
#include <string.h>

#define QUOTABLE_CHARACTERS 40
#define MOST_UNGROUPED_BITS 8
#define NO_BREAK_SPACE "\u00a0"
/* A numeral and its subscript. Only binary ones may have groups or a fraction. */
#define MARKED_NUMERAL "(?|((?:[01]+[ .," NO_BREAK_SPACE "])*[01]+)(₂)|([0-9A-F]+)(₈|₁₀|₁₆))"

/* Whole sentences for each base, since its name changes with the words around it. */
static const struct
{
  const char *name;
  const char *question;
  const char *steps;
  const char *answer;
  const char *in_words;
  const char *empty;
  const char *digit;
  const char *notation;
} words[BS_N_BASES] = {
  [BS_BASE_BIN] = {
    .name = N_ ("Binary"),
    .question = N_ ("Write this number in binary"),
    .steps = N_ ("Steps in binary (digits 0 and 1)"),
    .answer = N_ ("Answer in binary (digits 0 and 1)"),
    /* Translators: %s is a number, as in "1011" or, for screen readers, "1 0 1 1". */
    .in_words = N_ ("%s in binary"),
    .empty = N_ ("Type a number in binary."),
    .digit = N_ ("“%s” is not a binary digit. Use only 0 and 1."),
    /* Translators: %1$s is a prefix or suffix such as 0x, and %2$u a radix such as 16. */
    .notation = N_ ("“%1$s” marks a number in base %2$u. Write this one in binary."),
  },
  [BS_BASE_OCT] = {
    .name = N_ ("Octal"),
    .question = N_ ("Write this number in octal"),
    .steps = N_ ("Steps in octal (digits 0–7)"),
    .answer = N_ ("Answer in octal (digits 0–7)"),
    .in_words = N_ ("%s in octal"),
    .empty = N_ ("Type a number in octal."),
    .digit = N_ ("“%s” is not an octal digit. Use only 0 to 7."),
    .notation = N_ ("“%1$s” marks a number in base %2$u. Write this one in octal."),
  },
  [BS_BASE_DEC] = {
    .name = N_ ("Decimal"),
    .question = N_ ("Write this number in decimal"),
    .steps = N_ ("Steps in decimal (digits 0–9)"),
    .answer = N_ ("Answer in decimal (digits 0–9)"),
    .in_words = N_ ("%s in decimal"),
    .empty = N_ ("Type a number in decimal."),
    .digit = N_ ("“%s” is not a decimal digit. Use only 0 to 9."),
    .notation = N_ ("“%1$s” marks a number in base %2$u. Write this one in decimal."),
  },
  [BS_BASE_HEX] = {
    .name = N_ ("Hexadecimal"),
    .question = N_ ("Write this number in hexadecimal"),
    .steps = N_ ("Steps in hexadecimal (digits 0–9 and A–F)"),
    .answer = N_ ("Answer in hexadecimal (digits 0–9 and A–F)"),
    .in_words = N_ ("%s in hexadecimal"),
    .empty = N_ ("Type a number in hexadecimal."),
    .digit = N_ ("“%s” is not a hexadecimal digit. Use only 0 to 9 and A to F."),
    .notation = N_ ("“%1$s” marks a number in base %2$u. Write this one in hexadecimal."),
  },
};

const char *
bs_base_name (BsBase base)
{
  return _ (words[base].name);
}

const char *
bs_question_prompt (BsBase to)
{
  return _ (words[to].question);
}

const char *
bs_steps_prompt (BsBase base)
{
  return _ (words[base].steps);
}

const char *
bs_answer_prompt (BsBase base)
{
  return _ (words[base].answer);
}

const char *
bs_base_tag (BsBase base)
{
  /* Translators: a small label beside a number, which says its base. */
  static const char *const tags[] = { NC_ ("base tag", "binary"), NC_ ("base tag", "octal"),
                                      NC_ ("base tag", "decimal"), NC_ ("base tag", "hex") };

  return g_dpgettext2 (NULL, "base tag", tags[base]);
}

/* A comma makes the voice pause between groups. */
static char *
spell_out (const char *digits, BsBase base)
{
  g_autoptr (GString) spelled = g_string_new (NULL);

  for (const char *at = digits; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '.' || *at == ',')
      /* Translators: read aloud between the bits of a fraction, as in "1 0 point 1". */
      g_string_append_printf (spelled, " %s", C_ ("in a number", "point"));
    else if (!g_ascii_isxdigit (*at))
      g_string_append_c (spelled, ',');
    else
      g_string_append_printf (spelled, at == digits || base == BS_BASE_DEC ? "%c" : " %c", *at);
  return g_strdup_printf (_ (words[base].in_words), spelled->str);
}

char *
bs_group_bits (const char *bits)
{
  GString *text = g_string_new (bits);

  if (text->len > MOST_UNGROUPED_BITS)
    for (gssize at = (gssize) text->len - 4; at > 0; at -= 4)
      g_string_insert (text, at, NO_BREAK_SPACE);
  return g_string_free (text, FALSE);
}

char *
bs_digits_in_words (const char *digits, BsBase base, BsMedium medium)
{
  g_autofree char *grouped = base == BS_BASE_BIN ? bs_group_bits (digits) : g_strdup (digits);

  return medium == BS_MEDIUM_EAR ? spell_out (grouped, base)
                                 : g_strdup_printf (_ (words[base].in_words), grouped);
}

char *
bs_number_in_words (guint64 value, BsBase base, BsMedium medium)
{
  g_autofree char *digits = bs_number_write (value, base);

  return bs_digits_in_words (digits, base, medium);
}

static gboolean
spell_out_match (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *digits = g_match_info_fetch (match, 1);
  g_autofree char *subscript = g_match_info_fetch (match, 2);
  BsBase base = 0;

  while (!g_str_equal (bases[base].subscript, subscript))
    base++;

  g_autofree char *spoken = spell_out (digits, base);

  g_string_append (result, spoken);
  return FALSE;
}

/* A screen reader would skip the symbols, as punctuation. */
static gboolean
name_pixels (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *picture = g_match_info_fetch (match, 1);

  for (const char *at = picture; *at != '\0'; at++)
    g_string_append_printf (result, "%s%s",
                            *at == '#'   ? _ ("black")
                            : *at == '+' ? _ ("dark grey")
                            : *at == ':' ? _ ("light grey")
                            : *at == '.' ? _ ("white")
                                         : _ ("next row"),
                            at[1] != '\0' ? ", " : "");
  return FALSE;
}

static char *
word_pictures (const char *text, BsMedium medium)
{
  g_autoptr (GRegex) picture = g_regex_new ("([#+:.]+(?: [#+:.]+)*)" BS_PICTURE_MARK, 0, 0, NULL);

  return medium == BS_MEDIUM_EYE
             ? g_regex_replace (picture, text, -1, 0, "\\1", 0, NULL)
             : g_regex_replace_eval (picture, text, -1, 0, 0, name_pixels, NULL, NULL);
}

char *
bs_sentence (const char *text, BsMedium medium)
{
  static GRegex *numeral;
  g_autofree char *worded =
      strstr (text, BS_PICTURE_MARK) != NULL ? word_pictures (text, medium) : NULL;

  text = worded != NULL ? worded : text;
  if (g_once_init_enter (&numeral))
    g_once_init_leave (&numeral, g_regex_new (MARKED_NUMERAL, 0, 0, NULL));
  if (medium == BS_MEDIUM_EYE)
    return g_regex_replace (numeral, text, -1, 0, "\\1", 0, NULL);

  g_autoptr (GString) whole = g_string_new (text);
  g_string_replace (whole, BS_THOUSANDS_GAP, "", 0);
  return g_regex_replace_eval (numeral, whole->str, -1, 0, 0, spell_out_match, NULL, NULL);
}

char *
bs_place_values_text (BsBase base, guint64 largest)
{
  g_autoptr (GString) weights = g_string_new ("1");

  for (guint64 weight = 1; weight <= largest / bases[base].radix;)
    {
      weight *= bases[base].radix;

      g_autofree char *written = g_strdup_printf ("%" G_GUINT64_FORMAT " · ", weight);
      g_string_prepend (weights, written);
    }
  /* Translators: %s is a list such as "64 · 8 · 1". */
  return g_strdup_printf (_ ("Place values: %s"), weights->str);
}

/* Names both readings of the text that is @quoted. */
static char *
two_readings_text (const GError *error, const char *quoted, BsBase base)
{
  guint64 grouped = 0;

  bs_number_read_grouped (bs_error_get_details (error)->text, base, &grouped, NULL, NULL);

  g_autofree char *digits = bs_number_write (grouped, base);

  if (error->code == BS_ERROR_NUMBER_FRACTION_OR_THOUSANDS)
    return g_strdup_printf (
        _ ("“%1$s” could be a fraction, or %2$s. Write a whole number, with no point or comma."),
        quoted, digits);

  /* This happens only in hex, where "16" is two digits: dropping them is a shift by 8 bits. */
  g_autofree char *marked = bs_number_write (grouped >> 8, base);

  /* Translators: as in "“FF_16” could be FF in base 16, or FF16." */
  return g_strdup_printf (_ ("“%1$s” could be %2$s in base 16, or %3$s. Write one of those two."),
                          quoted, marked, digits);
}

char *
bs_number_error_text (const GError *error)
{
  const BsErrorDetails *details = bs_error_get_details (error);
  const BsBase base = bs_base_from_radix (details->radix);
  g_autofree char *quoted = bs_quotable (details->text != NULL ? details->text : "");

  switch (error->code)
    {
    case BS_ERROR_NUMBER_EMPTY:
      return g_strdup (_ (words[base].empty));
    case BS_ERROR_NUMBER_DIGIT:
      return g_strdup_printf (_ (words[base].digit), quoted);
    case BS_ERROR_NUMBER_NOTATION:
      return g_strdup_printf (_ (words[base].notation), quoted, details->found);
    case BS_ERROR_NUMBER_LETTER_O:
      return g_strdup (_ ("That is the letter O. Type the digit zero instead."));
    case BS_ERROR_NUMBER_BASE_OR_DIGITS:
    case BS_ERROR_NUMBER_FRACTION_OR_THOUSANDS:
      return two_readings_text (error, quoted, base);
    case BS_ERROR_NUMBER_SIGN:
      return g_strdup (_ ("Write the number without a sign."));
    case BS_ERROR_NUMBER_FRACTION:
      return g_strdup (_ ("Write a whole number, without a fraction."));
    case BS_ERROR_NUMBER_GROUPS:
      return g_strdup (_ ("Write decimal digits all together or in groups of three."));
    case BS_ERROR_NUMBER_RANGE:
      return g_strdup (_ ("That number is too large: it does not fit in 64 bits."));
    case BS_ERROR_NUMBER_LENGTH:
      return g_strdup_printf (ngettext ("That is too long: a number has at most %u character.",
                                        "That is too long: a number has at most %u characters.",
                                        details->most),
                              details->most);
    default:
      g_return_val_if_reached (g_strdup (error->message));
    }
}

char *
bs_quotable (const char *text)
{
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) strnlen (text, 4 * (QUOTABLE_CHARACTERS + 1)));
  GString *quotable = g_string_new (NULL);
  const char *at = valid;

  for (guint count = 0; *at != '\0' && count < QUOTABLE_CHARACTERS; count++)
    {
      const gunichar character = g_utf8_get_char (at);
      const gboolean is_blank = g_unichar_isspace (character) || !g_unichar_isgraph (character);

      /* A leading combining mark would attach to the opening quotation mark. */
      if ((is_blank && character != ' ') || (count == 0 && g_unichar_ismark (character)))
        g_string_append_printf (quotable, "U+%04X", character);
      else
        g_string_append_unichar (quotable, character);
      at = g_utf8_next_char (at);
    }
  if (*at != '\0')
    g_string_append (quotable, "…");
  return g_string_free (quotable, FALSE);
}

char *
bs_power_text (guint radix, int exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%d", exponent);
  GString *power = g_string_new (NULL);

  g_string_printf (power, "%u", radix);
  for (const char *at = digits; *at != '\0'; at++)
    g_string_append (power, *at == '-' ? "⁻" : raised[*at - '0']);
  return g_string_free (power, FALSE);
}
