/* The preferences, and the options of new matches that they stand for. */
#pragma once

#include "model/bs-code.h"
#include "model/bs-settings-file.h"

/* NULL only if the program's schema is not installed. */
GSettings *bs_settings_open (void);
/* Their back end, which @settings own. */
BsSettingsFile *bs_settings_get_file (GSettings *settings);

/* Each has a fresh seed. */
BsCorridorOptions bs_settings_get_corridor (GSettings *settings);
BsArchersOptions bs_settings_get_archers (GSettings *settings);
BsSetOptions bs_settings_get_practice (GSettings *settings);
