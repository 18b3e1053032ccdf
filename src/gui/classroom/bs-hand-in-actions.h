/* Handing in, and opening what was handed in. */
#pragma once

#include "gui/window/bs-window.h"
#include "model/classroom/bs-hand-in.h"

/* The checklist, from which work is handed in. Its subject is a GtkStringObject with the
 * assignment's key. */
#define BS_SCREEN_ASSIGNMENT "assignment"

extern const BsFeature bs_hand_in_feature;

/* Merges @work, read from @path, if it is the profile's own, and otherwise asks what to do. */
void bs_window_open_hand_in (BsWindow *window, const char *path, const BsHandIn *work);
/* The name of the file that @profile was handed in as since the program started, unless more work
 * has been done after that; else NULL. */
const char *bs_profile_get_handed_in_name (BsProfile *profile);
