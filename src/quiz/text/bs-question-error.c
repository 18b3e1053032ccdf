#include "quiz/text/bs-question-error.h"

#include "base/bs-error.h"
#include "quiz/text/bs-figures.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

gboolean
bs_is_question_error (const GError *error)
{
  return error->code >= BS_ERROR_QUESTION_FORM && error->code <= BS_ERROR_ANSWER_FORM;
}

static char *
word_width (const BsErrorDetails *details)
{
  return g_strdup_printf (
      details->radix == 2
          ? ngettext ("The answer needs exactly %1$u bit, and this has %2$u.",
                      "The answer needs exactly %1$u bits, and this has %2$u.", details->expected)
          : ngettext ("The answer needs exactly %1$u digit, and this has %2$u.",
                      "The answer needs exactly %1$u digits, and this has %2$u.",
                      details->expected),
      details->expected, details->found);
}

static char *
word_two_readings (const char *text)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (text), ",", '.');
  gboolean negative;
  const char *digits = pointed + bs_sign_read (pointed, &negative);
  g_autoptr (GString) whole = g_string_new (digits);

  g_string_replace (whole, ".", "", 0);
  /* Translators: as in "“1,500” could be 1.5 or 1500." */
  return g_strdup_printf (_ ("“%1$s” could be %2$s or %3$s. Write one of those two."), text,
                          bs_show_number (bs_fraction_write (negative, digits)).text,
                          bs_show_number (bs_fraction_write (negative, whole->str)).text);
}

char *
bs_question_error_text (const GError *error)
{
  const BsErrorDetails *details = bs_error_get_details (error);
  const guint least = details->least, most = details->most;
  g_autofree char *text = bs_quotable (details->text != NULL ? details->text : "");

  switch (error->code)
    {
    case BS_ERROR_QUESTION_FORM:
      return g_strdup_printf (_ ("That is not a question. Write one like “%s”."), text);
    case BS_ERROR_QUESTION_RANGE:
      return g_strdup_printf (_ ("“%1$s” is out of range: it must be from %2$u to %3$u."), text,
                              least, most);
    case BS_ERROR_QUESTION_LENGTH:
      return least == most
                 ? g_strdup_printf (_ ("“%1$s” must have exactly %2$u digits."), text, most)
                 : g_strdup_printf (_ ("“%1$s” must have from %2$u to %3$u digits."), text, least,
                                    most);
    case BS_ERROR_QUESTION_WIDTHS_DIFFER:
      return g_strdup_printf (_ ("Both numbers need the same number of bits, but the first has "
                                 "%1$u and the second %2$u. Put zeros before the shorter one."),
                              details->expected, details->found);
    case BS_ERROR_QUESTION_NO_FIT:
      return g_strdup_printf (
          details->radix == 2
              ? ngettext ("“%1$s” is out of range: it does not fit in %2$u bit.",
                          "“%1$s” is out of range: it does not fit in %2$u bits.", most)
              : ngettext ("“%1$s” is out of range: it does not fit in %2$u digit.",
                          "“%1$s” is out of range: it does not fit in %2$u digits.", most),
          text, most);
    case BS_ERROR_QUESTION_EXPONENT:
      return g_strdup_printf (
          _ ("“%1$s” is out of range: the exponent that it needs does not fit in %2$u bits."), text,
          most);
    case BS_ERROR_QUESTION_INEXACT:
      return g_strdup_printf (_ ("“%1$s” has no exact answer in %2$u bits."), text, most);
    case BS_ERROR_QUESTION_TOO_PRECISE:
      return g_strdup_printf (_ ("“%1$s” has more than %2$u significant digits."), text, most);
    case BS_ERROR_QUESTION_LONG_ANSWER:
      return g_strdup_printf (_ ("That number has no exact answer of up to %u characters."), most);
    case BS_ERROR_QUESTION_TWO_READINGS:
      return word_two_readings (text);
    case BS_ERROR_QUESTION_EMPTY_FIELD:
      return g_strdup_printf (_ ("Fill in “%s”."), text);
    case BS_ERROR_ANSWER_WIDTH:
      return word_width (details);
    case BS_ERROR_ANSWER_OTHER_BASE:
      return g_strdup_printf (
          _ ("That is the right value in base %1$u, but the question asks for base %2$u."),
          details->found, details->radix);
    case BS_ERROR_ANSWER_FRACTION:
      return g_strdup_printf (_ ("Write the number with one point at most, as in %s."),
                              bs_show_point (details->radix == 2 ? "110.101" : "6.625").text);
    case BS_ERROR_ANSWER_GAP:
      return g_strdup_printf (_ ("The mantissa has %u bits: leave the gap after the last of them."),
                              details->expected);
    case BS_ERROR_QUESTION_RULE:
    case BS_ERROR_ANSWER_FORM:
      return g_strdup_printf (_ (details->message), text);
    default:
      g_return_val_if_reached (g_strdup (error->message));
    }
}
