/* A line of text across the window or a page, with buttons at its end. */
#pragma once

#include <gtk/gtk.h>

/* A GtkBox, to which buttons may be added. @style is "trouble", "toast" or "briefing". */
GtkWidget *bs_banner_new (const char *text, const char *style);
/* Adds a button that hides the banner. */
void bs_banner_add_dismiss (GtkWidget *banner);

/* How to play, with a way to the rules. It is shown until dismissed, which sets @key. */
GtkWidget *bs_first_run_banner_new (const char *text, GSettings *settings, const char *key);

/* Shows a banner over the page in @overlay, in place of the last, and has a screen reader say it.
 * @button, if any, gets the focus. */
void bs_toast_show (GtkOverlay *overlay, const char *text, GtkWidget *button, GtkAlign valign);
void bs_toast_hide (GtkOverlay *overlay);
