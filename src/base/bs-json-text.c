#include "base/bs-json-text.h"

#include "base/bs-error.h"
#include "base/bs-json-syntax.h"

#include <math.h>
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

GString *
bs_decode_text (GBytes *bytes, GError **error)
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
  return text;
}

JsonNode *
bs_json_parse (GBytes *bytes, guint max_values, GError **error)
{
  g_autoptr (GString) text = bs_decode_text (bytes, error);

  if (text == NULL)
    return NULL;
  if (strstr (text->str, NO_BREAK_SPACE) != NULL)
    use_plain_spaces_outside_strings (text);
  if (!bs_json_check_syntax (text->str, text->len, max_values, error))
    return NULL;

  /* Only some versions of json-glib accept a raw tab in a string, so tabs become spaces. */
  if (strchr (text->str, '\t') != NULL)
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

/* json-glib's generator is not used: it leaves U+001F, DEL and the C1 controls for a terminal to
 * obey, and writes 1e20 as `1e+20.0`, which is no JSON. */
typedef struct
{
  GString *text;
  gboolean pretty;
  guint depth;
} Printer;

static void print_node (Printer *printer, JsonNode *node);

static void
print_string (GString *text, const char *string)
{
  static const char specials[] = "\"\\\b\f\n\r\t";
  static const char letters[] = "\"\\bfnrt";

  g_string_append_c (text, '"');
  for (const char *at = string; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);
      const char *special = strchr (specials, *at);

      if (special != NULL)
        g_string_append_printf (text, "\\%c", letters[special - specials]);
      else if (g_unichar_iscntrl (character))
        g_string_append_printf (text, "\\u%04x", character);
      else
        g_string_append_unichar (text, character);
    }
  g_string_append_c (text, '"');
}

static void
print_double (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (isinf (number))
    {
      g_string_append (text, number > 0 ? "1e999" : "-1e999");
      return;
    }
  /* Tries 15 digits first, so that 0.1 is not printed as 0.10000000000000001. */
  if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", number), NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);
  g_string_append (text, digits);
  if (strpbrk (digits, ".e") == NULL)
    g_string_append (text, ".0");
}

static void
break_line (Printer *printer)
{
  if (!printer->pretty)
    return;
  g_string_append_c (printer->text, '\n');
  for (guint i = 0; i < printer->depth; i++)
    g_string_append (printer->text, "  ");
}

static void
print_item (JsonArray *list, guint index, JsonNode *node, gpointer data)
{
  Printer *printer = data;

  break_line (printer);
  print_node (printer, node);
  g_string_append_c (printer->text, ',');
}

static void
print_member (JsonObject *object, const char *name, JsonNode *node, gpointer data)
{
  Printer *printer = data;

  break_line (printer);
  print_string (printer->text, name);
  g_string_append (printer->text, printer->pretty ? " : " : ":");
  print_node (printer, node);
  g_string_append_c (printer->text, ',');
}

static void
print_container (Printer *printer, JsonNode *node)
{
  GString *text = printer->text;
  const gboolean is_list = JSON_NODE_HOLDS_ARRAY (node);

  g_string_append_c (text, is_list ? '[' : '{');
  printer->depth++;
  if (is_list)
    json_array_foreach_element (json_node_get_array (node), print_item, printer);
  else
    json_object_foreach_member (json_node_get_object (node), print_member, printer);
  printer->depth--;
  if (text->str[text->len - 1] == ',')
    {
      g_string_truncate (text, text->len - 1);
      break_line (printer);
    }
  g_string_append_c (text, is_list ? ']' : '}');
}

static void
print_node (Printer *printer, JsonNode *node)
{
  if (JSON_NODE_HOLDS_NULL (node))
    g_string_append (printer->text, "null");
  else if (!JSON_NODE_HOLDS_VALUE (node))
    print_container (printer, node);
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    print_string (printer->text, json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_DOUBLE)
    print_double (printer->text, json_node_get_double (node));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    g_string_append (printer->text, json_node_get_boolean (node) ? "true" : "false");
  else
    g_string_append_printf (printer->text, "%" G_GINT64_FORMAT, json_node_get_int (node));
}

GBytes *
bs_json_print_node (JsonNode *node, gboolean pretty)
{
  Printer printer = { g_string_new (NULL), pretty };

  print_node (&printer, node);
  return g_string_free_to_bytes (g_string_append_c (printer.text, '\n'));
}

GBytes *
bs_json_print (JsonBuilder *builder, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);

  return bs_json_print_node (root, pretty);
}

guint
bs_json_count_values (JsonNode *node)
{
  g_autoptr (GList) children = NULL;
  guint count = 1;

  if (JSON_NODE_HOLDS_ARRAY (node))
    children = json_array_get_elements (json_node_get_array (node));
  else if (JSON_NODE_HOLDS_OBJECT (node))
    children = json_object_get_values (json_node_get_object (node));
  for (const GList *each = children; each != NULL; each = each->next)
    count += bs_json_count_values (each->data);
  return count;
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

void
bs_json_write_boolean (JsonBuilder *builder, const char *member, gboolean value)
{
  json_builder_set_member_name (builder, member);
  json_builder_add_boolean_value (builder, value);
}

void
bs_json_write_texts (JsonBuilder *builder, const char *member, const char *const *texts)
{
  json_builder_begin_array (json_builder_set_member_name (builder, member));
  for (; texts != NULL && *texts != NULL; texts++)
    json_builder_add_string_value (builder, *texts);
  json_builder_end_array (builder);
}

static void
write_member (JsonObject *object, const char *member, JsonNode *node, gpointer builder)
{
  json_builder_add_value (json_builder_set_member_name (builder, member), json_node_copy (node));
}

void
bs_json_write_members (JsonBuilder *builder, JsonObject *object)
{
  json_object_foreach_member (object, write_member, builder);
}

void
bs_json_write_cell (JsonBuilder *builder, const char *member, BsCell cell)
{
  json_builder_begin_array (json_builder_set_member_name (builder, member));
  json_builder_add_int_value (builder, cell.row);
  json_builder_add_int_value (builder, cell.column);
  json_builder_end_array (builder);
}

void
bs_json_write_printed (JsonBuilder *builder, GBytes *printed)
{
  json_builder_add_value (builder, bs_json_parse (printed, G_MAXUINT, NULL));
}
