/* An entry for a number in one base, checked by the regex of the bases table.
 *
 * Properties: `base` (a BsBase), and the read-only `value` and `valid`. */
#pragma once

#include "numbers/bs-base.h"

#include <gtk/gtk.h>

#define BS_TYPE_BASE_ENTRY (bs_base_entry_get_type ())
G_DECLARE_FINAL_TYPE (BsBaseEntry, bs_base_entry, BS, BASE_ENTRY, GtkEntry)

GtkWidget *bs_base_entry_new (BsBase base);
/* Makes the text an answer, which is taken as @right if it reads two ways and either is that. */
void bs_base_entry_expect (BsBaseEntry *self, guint64 right);
/* 0 unless the text is valid. */
guint64 bs_base_entry_get_value (BsBaseEntry *self);
/* Why the text is no number of the base, or NULL. */
const GError *bs_base_entry_get_error (BsBaseEntry *self);
