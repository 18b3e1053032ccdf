/* The list of a draft's locks, and the dialog in which one is made or changed. */
#pragma once

#include <gtk/gtk.h>

#include "games/corridor/editor/model/bs-editor.h"

#define BS_TYPE_EDITOR_LOCKS (bs_editor_locks_get_type ())
G_DECLARE_FINAL_TYPE (BsEditorLocks, bs_editor_locks, BS, EDITOR_LOCKS, GtkBox)

GtkWidget *bs_editor_locks_new (BsEditor *editor);
