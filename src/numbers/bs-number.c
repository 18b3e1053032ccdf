#include "numbers/bs-number.h"

#include "core/bs-error.h"

gboolean
bs_number_read (const char *text, BsBase base, guint64 *value, GError **error)
{
  const guint radix = bases[base].radix;

  if (!bs_base_matches (base, text))
    return bs_fail (error, BS_ERROR_NUMBER_DIGIT, .text = text, .radix = radix);
  return g_ascii_string_to_unsigned (text, radix, 0, G_MAXUINT64, value, NULL)
         || bs_fail (error, BS_ERROR_NUMBER_RANGE, .radix = radix);
}

char *
bs_number_write (guint64 value, BsBase base)
{
  char digits[65] = { 0 };
  int first = 64;

  do
    digits[--first] = BS_DIGITS[value % bases[base].radix];
  while ((value /= bases[base].radix) != 0);
  return g_strdup (digits + first);
}

char *
bs_number_write_marked (guint64 value, BsBase base)
{
  g_autofree char *digits = bs_number_write (value, base);

  return g_strconcat (digits, bases[base].subscript, NULL);
}
