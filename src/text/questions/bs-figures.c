#include "text/questions/bs-figures.h"

#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_UNGROUPED_BITS 8

static BsFigures
join (const char *start, const char *end)
{
  BsFigures figures;

  g_snprintf (figures.text, sizeof figures.text, "%s%s", start, end);
  return figures;
}

static BsFigures
group_bits (const char *bits)
{
  g_autoptr (GString) text = g_string_new (bits);

  if (text->len > MOST_UNGROUPED_BITS)
    for (gssize at = (gssize) text->len - 4; at > 0; at -= 4)
      g_string_insert (text, at, "\u00a0");
  return join (text->str, "");
}

BsFigures
bs_show_bits (BsPattern pattern)
{
  return group_bits (bs_pattern_write (pattern).text);
}

BsFigures
bs_mark_bits (BsPattern pattern)
{
  return join (bs_show_bits (pattern).text, bases[BS_BASE_BIN].subscript);
}

BsFigures
bs_show_number (BsAnswer number)
{
  return *number.text == '-' ? join ("−", number.text + 1) : join (number.text, "");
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
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const BsAnswer digits = bs_integer_write (exponent);
  BsFigures power = { "2" };

  for (const char *at = digits.text; *at != '\0'; at++)
    g_strlcat (power.text, *at == '-' ? "⁻" : raised[*at - '0'], sizeof power.text);
  return power;
}

static BsFigures
part_by_commas (const char *numbers)
{
  g_autoptr (GString) text = g_string_new (numbers);

  g_string_replace (text, " ", ", ", 0);
  return join (text->str, "");
}

BsFigures
bs_mark_answer (BsAnswerFormat format, BsAnswer answer, gboolean is_ungrouped)
{
  const char *subscript = format.base != BS_BASE_DEC ? bases[format.base].subscript : "";

  switch (format.type)
    {
    case BS_ANSWER_YES_NO:
      return join (*answer.text == 'y' ? C_ ("answer", "yes") : C_ ("answer", "no"), "");
    case BS_ANSWER_RGB:
      return part_by_commas (answer.text);
    case BS_ANSWER_HEX_COLOUR:
      return join ("#", join (answer.text, subscript).text);
    case BS_ANSWER_NUMBER:
    case BS_ANSWER_PATTERN:
      return join (format.base == BS_BASE_BIN && !is_ungrouped ? group_bits (answer.text).text
                                                               : answer.text,
                   bases[format.base].subscript);
    default:
      return join (bs_show_number (answer).text, subscript);
    }
}
