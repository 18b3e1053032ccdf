/* A dialog in which a lock is made or changed.
 *
 * Signal: `made`, just before it closes, unless it was cancelled. */
#pragma once

#include <gtk/gtk.h>

#include "games/corridor/rules/bs-corridor.h"

#define BS_TYPE_LOCK_DIALOG (bs_lock_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BsLockDialog, bs_lock_dialog, BS, LOCK_DIALOG, GtkWindow)

/* The form starts from @lock. @is_new only chooses the title and the button's label. */
BsLockDialog *bs_lock_dialog_new (GtkWindow *parent, BsLock lock, gboolean is_new);
BsLock bs_lock_dialog_get_lock (BsLockDialog *self);
