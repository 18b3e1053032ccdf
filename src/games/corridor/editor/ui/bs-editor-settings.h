/* The editor's side panel: the title, size, rules, card, charges and locks. */
#pragma once

#include <gtk/gtk.h>

#include "games/corridor/editor/model/bs-editor.h"

#define BS_TYPE_EDITOR_SETTINGS (bs_editor_settings_get_type ())
G_DECLARE_FINAL_TYPE (BsEditorSettings, bs_editor_settings, BS, EDITOR_SETTINGS, GtkBox)

GtkWidget *bs_editor_settings_new (BsEditor *editor);
