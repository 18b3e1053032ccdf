/* Stock widgets, made so that each has a real accessible name. GTK 4.8 would call an icon button
 * "GtkImage" and a button with a mnemonic "_Go Go". */
#pragma once

#include "play/model/bs-code.h"

#include <gtk/gtk.h>

void bs_set_accessible_name (GtkWidget *widget, const char *name);
/* The same from a label, whose mnemonic is left out. */
void bs_set_accessible_mnemonic (GtkWidget *widget, const char *label);
void bs_set_accessible_description (GtkWidget *widget, const char *description);
/* Renames @widget to @text, which a screen reader says if it has the focus, even if unchanged. */
void bs_say_name (GtkWidget *widget, const char *text);
/* Makes a screen reader say @text, wherever the focus is in the window of @widget. NULL withdraws
 * the last announcement. */
void bs_announce (GtkWidget *widget, const char *text);
void bs_name_menu_button (GtkWidget *button, const char *label);

/* Appends @child to the GtkBox @box and returns it. */
GtkWidget *bs_add (GtkWidget *box, GtkWidget *child);
/* Adds @classes, parted by spaces, and returns @widget. */
GtkWidget *bs_styled (GtkWidget *widget, const char *classes);
/* Quicker than GTK's own call for a widget that is not yet in a window. */
void bs_set_tooltip (GtkWidget *widget, const char *text);

void bs_set_class (GtkWidget *widget, const char *name, gboolean wanted);
GtkWidget *bs_row_new (int spacing);
GtkWidget *bs_column_new (int spacing);
void bs_box_clear (GtkWidget *box);

/* Plain text from the left, on one line or wrapped. @classes may be NULL. */
GtkWidget *bs_label_new (const char *text, const char *classes);
GtkWidget *bs_paragraph_new (const char *text, const char *classes);
GtkWidget *bs_centred (GtkWidget *label);
GtkWidget *bs_ellipsized (GtkWidget *label);
void bs_label_set_text (GtkWidget *label, const char *text);
/* Frees @text, and hides the label if that is NULL. */
void bs_label_take_text (GtkWidget *label, char *text);

/* @action is a detailed action name, or NULL. */
GtkWidget *bs_button_new (const char *label, const char *action);
GtkWidget *bs_icon_button_new (const char *icon, const char *name, const char *action);
/* A button that starts the match or the practice set of @code. */
GtkWidget *bs_code_button_new (const char *label, BsCode code);
void bs_button_set_code (GtkWidget *button, BsCode code);

/* The button that ends an item of an assignment. */
GtkWidget *bs_assignment_button_new (void);

/* Scrolls @content up and down, centred at no more than @width. */
GtkWidget *bs_scrolled_new (GtkWidget *content, int width);

/* The resources hold each `.ui` file in this folder, by its file name. */
#define BS_UI_FOLDER "/com/example/BinarySnake/ui/"
void bs_widget_class_set_template (GtkWidgetClass *widget_class, const char *name);
/* Builds the template of @widget. Its buttons get accessible names, from their label or else their
 * tooltip, and its wrapped labels behave as bs_paragraph_new()'s do. */
void bs_widget_init_template (gpointer widget);
