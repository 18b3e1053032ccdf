/* The running program: its preferences, its profile and its windows.
 *
 * Signal: `language-changed`, after which every visible text should be made anew. */
#pragma once

#include "gui/app/bs-settings.h"

#include <gtk/gtk.h>

#define BS_TYPE_APPLICATION (bs_application_get_type ())
G_DECLARE_FINAL_TYPE (BsApplication, bs_application, BS, APPLICATION, GtkApplication)

BsApplication *bs_application_new (void);
GSettings *bs_application_get_settings (BsApplication *self);

/* Shows the preferences, the rules or About, in place of whichever of them was open. */
void bs_application_present_side_window (BsApplication *self, GtkWindow *window);
