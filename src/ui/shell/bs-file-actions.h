/* Opening and saving match files. */
#pragma once

#include "ui/shell/bs-window.h"

/* The window in which the match at @path is being played, or NULL. */
BsWindow *bs_window_find_by_path (GtkApplication *application, const char *path);
/* If a window is playing the same file as @autosave, presents that and returns TRUE. */
gboolean bs_window_present_if_open (GtkApplication *application, BsAutosave *autosave);
/* Opens any of the program's files. On failure it shows why, and the page stays. */
void bs_window_open_file (GtkWindow *window, const char *path);
/* Lets the features try a file that failed to open as a match, with *@error. The error is cleared
 * if one opens it, or replaced if one recognises the format. */
void bs_window_open_other_file (BsWindow *window, const char *path, GError **error);
void bs_window_show_open_error (BsWindow *window, const char *path, const GError *error);
/* A toast that names the file. It suits bs_choose_file_to_save(). */
void bs_window_report_saved (GtkWindow *window, const char *path);
