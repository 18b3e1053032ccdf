#include "topics/text/bs-utf8.h"

#include "quiz/rules/bs-answer-type.h"

#include <string.h>

BsPattern
bs_utf8_get_marker (guint8 byte)
{
  guint width = 1;

  while (width < 8 && (byte >> (8 - width) & 1) == 1)
    width++;
  return bs_pattern (byte >> (8 - width), width);
}

BsUtf8
bs_utf8_encode (gunichar point)
{
  char bytes[6];
  BsUtf8 self = { g_unichar_to_utf8 (point, bytes), .joined = { point, 0 } };

  for (guint i = 0; i < self.count; i++)
    {
      self.bytes[i] = bytes[i];
      self.markers[i] = bs_utf8_get_marker (self.bytes[i]);
      self.shares[i] = bs_pattern (self.bytes[i], 8 - self.markers[i].width);
      self.joined.width += self.shares[i].width;
    }
  return self;
}

BsAnswer
bs_utf8_write (const BsUtf8 *self)
{
  BsAnswer hex = { 0 };

  for (guint i = 0; i < self->count; i++)
    bs_answer_append (&hex, "", "%02X", self->bytes[i]);
  return hex;
}

BsAnswer
bs_code_point_write (guint64 point)
{
  return bs_digits_write (point, BS_BASE_HEX, 4);
}

gboolean
bs_code_point_read (const char *text, guint64 *point)
{
  g_auto (GStrv) parts =
      bs_text_match ("^ *(?:u ?\\+? ?|\\\\u|0x|&)?([0-9a-f][0-9a-f ]{0,10}?) *(?:h|₁₆)? *$", text);

  if (parts == NULL)
    return FALSE;
  bs_text_remove (parts[1], " ");
  *point = g_ascii_strtoull (parts[1], NULL, 16);
  return strlen (parts[1]) <= 2 * BS_MOST_UTF8_BYTES;
}

gboolean
bs_utf8_read (const char *text, BsAnswer *bytes)
{
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_autoptr (GString) plain = g_string_new (upper);

  g_string_replace (plain, "0X", "", 0);
  g_string_replace (plain, "\\X", "", 0);
  bs_text_remove (plain->str, " ,%&:-");
  bs_text_remove_ending (plain->str, "H");
  bs_text_remove_ending (plain->str, "₁₆");

  const gsize length = strlen (plain->str);
  const gboolean is_binary = length % 8 == 0 && strspn (plain->str, "01") == length;
  const gsize n_digits = is_binary ? length / 4 : length;

  if (n_digits == 0 || n_digits % 2 == 1 || n_digits > 2 * BS_MOST_UTF8_BYTES
      || strspn (plain->str, "0123456789ABCDEF") != length)
    return FALSE;
  *bytes = bs_digits_write (g_ascii_strtoull (plain->str, NULL, is_binary ? 2 : 16), BS_BASE_HEX,
                            n_digits);
  return TRUE;
}
