/* Keys under any layout: dead keys, and layouts without Latin letters. */
#pragma once

#include <gtk/gtk.h>

/* The keys that flip bits in every game, from the units up: a row under the right hand, and then
 * some of the row above. I and O would look like bits, and A to F are digits. */
#define BS_BIT_KEYS "LKJHGUYT"

/* @key itself or, for a letter of another script, the key at its place on a US keyboard. */
guint bs_key_to_latin (guint key, guint keycode);
/* Makes the shortcuts and mnemonics of @window work under such layouts. */
void bs_keys_add_latin_shortcuts (GtkWindow *window);
/* Does the same for a field of digits and Latin letters. It also ignores dead keys, which would
 * swallow the next digit. */
void bs_keys_type_plainly (GtkWidget *editable);
/* Up and Down move through the check buttons in @list. GTK 4.8 would toggle one instead. */
void bs_keys_walk_list (GtkWidget *list);

/* Calls @handler, with @widget first, for each key press before the focus gets it. */
void bs_keys_capture (GtkWidget *widget, GCallback handler);
