/* The `format` and `version` members that begin each of the program's JSON files. */
#pragma once

#include <json-glib/json-glib.h>

/* The top object of @root, if it is a file of @format in a version up to @newest. */
JsonObject *bs_file_header_read (JsonNode *root, const char *format, guint newest, GError **error);
/* A builder with the top object open and those two members in it. */
JsonBuilder *bs_file_header_write (const char *format, guint version);
