/* The members `card`, `legend` and `charges` of a heist's `setup`. */
#pragma once

#include "games/corridor/bs-kit.h"

#include <json-glib/json-glib.h>

/* A door is shown in @base unless it says otherwise. */
gboolean bs_kit_read (JsonObject *setup, BsBase base, BsKit *kit, GError **error);
/* Warns of unknown members in the card and the legend of a @setup that was read with both. */
void bs_kit_check (JsonObject *setup, GPtrArray *warnings);
void bs_kit_write (const BsKit *kit, JsonBuilder *builder);
