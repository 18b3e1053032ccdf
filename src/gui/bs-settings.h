/* The preferences, and the options of new matches that they stand for. */
#pragma once

#include "model/bs-code.h"

/* Why preferences are not as the user left them. */
typedef struct
{
  char *set_aside;    /* where a damaged file went */
  GError *unwritable; /* they last only until the program ends */
} BsSettingsTrouble;

/* NULL only if the program's schema is not installed. */
GSettings *bs_settings_open (BsSettingsTrouble *trouble);

/* Each has a fresh seed. */
BsCorridorOptions bs_settings_get_corridor (GSettings *settings);
BsArchersOptions bs_settings_get_archers (GSettings *settings);
BsSetOptions bs_settings_get_practice (GSettings *settings);
