/* The inside of a lock, as a decorative widget. Each character of the answer cuts a tooth of a key,
 * which lifts a pin. The teeth come only from what is typed, so they give nothing away. */
#pragma once

#include <gtk/gtk.h>

/* How long the pins take to test a key. The shackle in lock.css opens after this. */
#define BS_KEY_TEST_MS 400

#define BS_TYPE_KEYWAY (bs_keyway_get_type ())
G_DECLARE_FINAL_TYPE (BsKeyway, bs_keyway, BS, KEYWAY, GtkWidget)

/* The higher a digit is in @radix, the taller its tooth. */
void bs_keyway_cut (BsKeyway *self, const char *text, guint radix);
/* Tests the key @given against the answer @right, lined up at the right. Each pin that matches
 * springs up, and any other jams. Unless the key @stays, a blank one soon replaces it. */
void bs_keyway_test (BsKeyway *self, const char *given, const char *right, guint radix,
                     gboolean stays);
