/* A strict check of JSON text, made before json-glib sees it. That parser crashes on deep nesting,
 * spends 100 MB on a megabyte of empty objects, and silently misreads `0101`, huge integers,
 * repeated members and `\u0000`. */
#pragma once

#include <glib.h>

#define BS_JSON_MAX_DEPTH 32

/* @text is @length bytes and a NUL. It need not be valid UTF-8. */
gboolean bs_json_check_syntax (const char *text, gsize length, guint max_values, GError **error);
