/* The `win` actions, through which pages, menus and shortcuts ask a window for things. */
#pragma once

#include "gui/app/bs-window.h"
#include "model/bs-code.h"

void bs_window_add_actions (BsWindow *window);
/* Enables those that make sense for what the window holds. */
void bs_window_update_actions (BsWindow *window);

/* Shows a new match, or a replay. */
void bs_window_play (BsWindow *window, BsMatch *match);
void bs_window_start_code (BsWindow *window, const BsCode *code);

/* Each adds the actions of one subject. */
void bs_window_add_file_actions (BsWindow *window);
void bs_window_add_library_actions (BsWindow *window);
void bs_window_add_teaching_actions (BsWindow *window);

/* If a window is playing the same file as @autosave, presents that and returns TRUE. */
gboolean bs_window_present_holder (GtkApplication *application, BsAutosave *autosave);
/* Shows why if it cannot, and the window then keeps what it had. */
void bs_window_open_file (GtkWindow *window, const char *path);
void bs_window_show_open_error (BsWindow *window, const char *path, const GError *error);
/* A toast that names the file. It suits bs_choose_file_to_save(). */
void bs_window_report_saved (GtkWindow *window, const char *path);
