/* The members `card`, `legend`, `charges` and `tools` of a heist's `setup`. */
#pragma once

#include "games/corridor/rules/bs-kit.h"

#include <json-glib/json-glib.h>

/* A door is shown in @base unless it says otherwise. */
gboolean bs_kit_read (JsonObject *setup, BsBase base, BsKit *kit, GError **error);
/* The belt is read separately, since older versions of the file have no tools. */
gboolean bs_belt_read (JsonObject *object, BsBelt *belt, GError **error);
void bs_belt_write (BsBelt belt, JsonBuilder *builder);
void bs_kit_write (const BsKit *kit, JsonBuilder *builder);
