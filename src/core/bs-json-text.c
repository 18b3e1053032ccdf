#include "core/bs-json-text.h"

#include "core/bs-error.h"
#include "core/bs-json-syntax.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

/* JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even with no mark. */
static const char *
detect_utf16 (const guint8 *data, gsize size)
{
  if (size < 2)
    return NULL;
  if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";
  return NULL;
}

/* Text copied from a web page or a word processor is laid out with no-break spaces. */
static void
use_plain_spaces_outside_strings (GString *text)
{
  gboolean in_string = FALSE;
  gboolean escaped = FALSE;
  gsize kept = 0;

  for (gsize i = 0; i < text->len; i++)
    {
      char byte = text->str[i];

      if (!in_string && strncmp (text->str + i, NO_BREAK_SPACE, 2) == 0)
        {
          byte = ' ';
          i++;
        }
      in_string ^= byte == '"' && !escaped;
      escaped = byte == '\\' && !escaped;
      text->str[kept++] = byte;
    }
  g_string_truncate (text, kept);
}

static GString *
decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *utf16 = detect_utf16 ((const guint8 *) data, size);
  g_autofree char *converted = NULL;

  if (utf16 != NULL)
    {
      data = converted = g_convert (data, (gssize) size, "UTF-8", utf16, NULL, &size, NULL);
      if (converted == NULL)
        {
          (void) bs_fail (error, BS_ERROR_JSON_ENCODING);
          return NULL;
        }
    }

  GString *text = g_string_new_len (data, (gssize) size);
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  use_plain_spaces_outside_strings (text);
  return text;
}

JsonNode *
bs_json_parse (GBytes *bytes, guint max_values, GError **error)
{
  g_autoptr (GString) text = decode (bytes, error);

  if (text == NULL || !bs_json_check_syntax (text->str, text->len, max_values, error))
    return NULL;

  /* A raw tab inside a string is a harmless slip, which only some json-glib versions accept. */
  g_strdelimit (text->str, "\t", ' ');

  g_autoptr (JsonParser) parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, text->str, (gssize) text->len, NULL)
      || json_parser_get_root (parser) == NULL)
    {
      (void) bs_fail (error, BS_ERROR_NOT_A_MATCH);
      return NULL;
    }
  return json_node_ref (json_parser_get_root (parser));
}

GBytes *
bs_json_print (JsonBuilder *builder, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  GString *text = g_string_new (NULL);

  json_generator_set_root (generator, root);
  json_generator_set_pretty (generator, pretty);
  json_generator_to_gstring (generator, text);
  /* json-glib 1.6 forgets to escape this one control character. */
  g_string_replace (text, "\x1F", "\\u001f", 0);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

void
bs_json_write_text (JsonBuilder *builder, const char *member, const char *text)
{
  json_builder_set_member_name (builder, member);
  if (text != NULL)
    json_builder_add_string_value (builder, text);
  else
    json_builder_add_null_value (builder);
}

void
bs_json_write_int (JsonBuilder *builder, const char *member, gint64 number)
{
  json_builder_set_member_name (builder, member);
  json_builder_add_int_value (builder, number);
}
