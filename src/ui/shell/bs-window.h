/* A window shows one screen at a time, and holds that screen's match or other model.
 *
 * Signal: `language-changed`, after which dialogs that stay open should rebuild their texts. */
#pragma once

#include "ui/shell/bs-feature.h"

#define BS_TYPE_WINDOW (bs_window_get_type ())
G_DECLARE_FINAL_TYPE (BsWindow, bs_window, BS, WINDOW, GtkApplicationWindow)

/* The window is empty until bs_window_go() is called. */
BsWindow *bs_window_new (GtkApplication *application, BsProfile *profile, GSettings *settings);

/* The main windows, without dialogs, the last used first. Free only the list. */
GList *bs_window_list_all (GtkApplication *application);

BsProfile *bs_window_get_profile (BsWindow *self);
/* Call bs_window_go() next, since the page still shows the old profile. */
void bs_window_set_profile (BsWindow *self, BsProfile *profile);
BsProgress *bs_window_get_progress (BsWindow *self);
const GPtrArray *bs_window_get_results (BsWindow *self);
GSettings *bs_window_get_settings (BsWindow *self);
/* The same, after storing any number that is still being typed in a spin button. */
GSettings *bs_window_read_settings (BsWindow *self);
const BsRoute *bs_window_get_route (BsWindow *self);
const BsScreen *bs_window_get_screen (BsWindow *self);
BsPage *bs_window_get_page (BsWindow *self);

/* The game of the match or the screen on show; elsewhere, the first game. */
const BsGameGui *bs_window_get_game (BsWindow *self);

/* Shows the screen of @route, and takes references to its models. */
void bs_window_go (BsWindow *self, BsRoute route);
/* Goes to where the window came from, or home, and gives the focus to the button that led away. */
void bs_window_go_back (BsWindow *self);

/* Shows a new match, or a replay. */
void bs_window_play (BsWindow *self, BsMatch *match);
/* The same, but deletes the match that was on show. */
void bs_window_play_instead (BsWindow *self, BsMatch *match);
void bs_window_start_code (BsWindow *self, BsCode code);
/* Starts or resumes @code as an item of an assignment, where that is neither a match nor a set. */
void bs_window_start_task (BsWindow *self, BsCode code, const BsTask *task);
/* Builds the header and the page again, in the current language. */
void bs_window_change_language (BsWindow *self);

/* @name is without its `win.`. */
void bs_window_enable_action (BsWindow *self, const char *name, gboolean enabled);

/* Shows @text over the page until the next action or screen. @button, if any, gets the focus. */
void bs_window_show_toast (BsWindow *self, const char *text, GtkWidget *button);
void bs_window_hide_toast (BsWindow *self);
