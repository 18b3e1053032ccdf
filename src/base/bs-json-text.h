/* Parsing and printing JSON. */
#pragma once

#include "base/bs-cell.h"

#include <json-glib/json-glib.h>

/* Converts UTF-8 or UTF-16, with or without a byte order mark, to UTF-8. It does not validate. */
GString *bs_decode_text (GBytes *bytes, GError **error);

/* Decodes and parses @bytes. @max_values bounds the memory used. */
JsonNode *bs_json_parse (GBytes *bytes, guint max_values, GError **error);

/* The text of what @builder holds, ending in a newline. */
GBytes *bs_json_print (JsonBuilder *builder, gboolean pretty);
/* Prints JSON that bs_json_parse() can read back, with every control character escaped. */
GBytes *bs_json_print_node (JsonNode *node, gboolean pretty);
/* The number of values in @node, to compare with the limit of bs_json_parse(). */
guint bs_json_count_values (JsonNode *node);

/* Add a member to the object that @builder has open. A NULL @text is written as null. */
void bs_json_write_text (JsonBuilder *builder, const char *member, const char *text);
void bs_json_write_int (JsonBuilder *builder, const char *member, gint64 number);
void bs_json_write_boolean (JsonBuilder *builder, const char *member, gboolean value);
/* Writes a list of @texts, which ends with NULL, or is NULL. */
void bs_json_write_texts (JsonBuilder *builder, const char *member, const char *const *texts);
/* Copies every member of @object. */
void bs_json_write_members (JsonBuilder *builder, JsonObject *object);
/* Writes [row, column]. */
void bs_json_write_cell (JsonBuilder *builder, const char *member, BsCell cell);
/* Adds, as the next value, what bs_json_print_node() gave. */
void bs_json_write_printed (JsonBuilder *builder, GBytes *printed);
