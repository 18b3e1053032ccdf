#include "quiz/text/bs-figures.h"

#include "platform/bs-language.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

BsFigures
bs_figures_printf (const char *format, ...)
{
  BsFigures figures;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (figures.text, sizeof figures.text, format, arguments);
  va_end (arguments);
  return figures;
}

static BsFigures
group_bits (const char *bits)
{
  g_autofree char *grouped = bs_group_bits (bits);

  return bs_figures_printf ("%s", grouped);
}

BsFigures
bs_show_bits (BsPattern pattern)
{
  return group_bits (bs_pattern_write (pattern).text);
}

BsFigures
bs_mark_bits (BsPattern pattern)
{
  return bs_figures_printf ("%s%s", bs_show_bits (pattern).text, bases[BS_BASE_BIN].subscript);
}

BsFigures
bs_show_point (const char *figures)
{
  BsFigures shown = bs_figures_printf ("%s", figures);

  g_strdelimit (shown.text, ".", *bs_decimal_sign ());
  return shown;
}

BsFigures
bs_show_number (BsAnswer number)
{
  return *number.text == '-' ? bs_figures_printf ("−%s", bs_show_point (number.text + 1).text)
                             : bs_show_point (number.text);
}

BsFigures
bs_show_integer (gint64 value)
{
  return bs_show_number (bs_integer_write (value));
}

BsFigures
bs_show_dyadic (BsDyadic value)
{
  return bs_show_number (bs_dyadic_write (value));
}

BsFigures
bs_show_power (int exponent)
{
  g_autofree char *power = bs_power_text (2, exponent);

  return bs_figures_printf ("%s", power);
}

BsFigures
bs_mark_answer (BsAnswerFormat format, BsAnswer answer, gboolean is_ungrouped)
{
  const BsAnswerType *type = format.type;

  if (type == &bs_yes_no_type)
    return bs_figures_printf ("%s",
                              *answer.text == 'y' ? C_ ("answer", "yes") : C_ ("answer", "no"));
  if (type == &bs_number_type || type == &bs_pattern_type)
    return bs_figures_printf (
        "%s%s",
        format.base == BS_BASE_BIN && !is_ungrouped ? group_bits (answer.text).text : answer.text,
        bases[format.base].subscript);
  if (type->layout == BS_ANSWER_IS_WORDS)
    return bs_figures_printf ("%s", answer.text);

  g_autoptr (GString) text = g_string_new (type->prefix);

  g_string_append (text,
                   type->layout == BS_ANSWER_IS_PARTS ? answer.text : bs_show_number (answer).text);
  if (type->separator != NULL)
    g_string_replace (text, " ", type->separator, 0);
  return bs_figures_printf ("%s%s", text->str,
                            format.base != BS_BASE_DEC ? bases[format.base].subscript : "");
}
