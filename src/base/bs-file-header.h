/* The `format` and `version` members that begin each of the program's JSON files. */
#pragma once

#include "base/bs-error.h"

#include <json-glib/json-glib.h>

/* The top object of @root, if it is a file of @format in a version up to @newest. */
JsonObject *bs_file_header_read (JsonNode *root, const char *format, guint newest, GError **error);
/* The same, where a file of another format fails with @other_format. */
JsonObject *bs_file_header_read_as (JsonNode *root, const char *format, guint newest,
                                    BsErrorCode other_format, GError **error);

/* Starts a file: opens its top object, and adds the members `format` and `version`. */
JsonBuilder *bs_file_header_write (const char *format, guint version);
