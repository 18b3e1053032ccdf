/* Checked readers for a JSON tree; json-glib's own getters convert silently. They take values as
 * people type them: in either case, with spaces around, and `3.0` or `"3"` for 3.
 *
 * A member that is absent or null succeeds and leaves the result alone, so the caller sets the
 * default first. @member must be a string literal. */
#pragma once

#include <json-glib/json-glib.h>

gboolean bs_json_has (JsonObject *object, const char *member);
gboolean bs_json_require (JsonObject *object, const char *member, GError **error);

gboolean bs_json_read_uint (JsonObject *object, const char *member, guint least, guint most,
                            guint *number, GError **error);
/* Sets no error, because an error's details cannot hold a negative limit. */
gboolean bs_json_read_int (JsonObject *object, const char *member, int least, int most,
                           int *number);
gboolean bs_json_read_boolean (JsonObject *object, const char *member, gboolean *value,
                               GError **error);
/* Sets @index to the value's index in @choices, which end with NULL and may be numerals. */
gboolean bs_json_read_choice (JsonObject *object, const char *member, const char *const *choices,
                              guint *index, GError **error);
/* @text is trimmed and newly allocated; it stays as it was if nothing is left after trimming. */
gboolean bs_json_read_text (JsonObject *object, const char *member, char **text, GError **error);
gboolean bs_json_read_object (JsonObject *object, const char *member, JsonObject **child,
                              GError **error);
/* A list of @least to @most items. */
gboolean bs_json_read_list (JsonObject *object, const char *member, guint least, guint most,
                            JsonArray **list, GError **error);

/* Items of the list that @member names; NULL on failure. The text is trimmed and newly allocated.
 */
char *bs_json_item_text (JsonArray *list, guint index, const char *member, GError **error);
JsonObject *bs_json_item_object (JsonArray *list, guint index, const char *member, GError **error);
/* Returns the item's text without copying or trimming it, or "" if it is not a string. */
const char *bs_json_peek_item (JsonArray *list, guint index);
/* FALSE unless the item is a whole number that a guint holds. */
gboolean bs_json_item_uint (JsonArray *list, guint index, guint *number);

/* A copy of the valid UTF-8 @text without the white space around it, no-break spaces included. */
char *bs_trim (const char *text);
