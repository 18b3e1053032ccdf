/* Small modal questions and messages. Each goes away with its parent. */
#pragma once

#include <gtk/gtk.h>

/* Shows a new transient window, in its parent's colours and size of text. Create it with the
 * accessible role of a dialog, or Orca does not say its title. */
void bs_present_dialog (GtkWindow *dialog);

/* @heading and @body are plain text. */
void bs_show_error (GtkWindow *parent, const char *heading, const char *body);
void bs_show_failure (GtkWindow *parent, const char *heading, const GError *cause);
void bs_show_save_failure (GtkWindow *parent, const char *path, const GError *cause);

/* Returns a newly allocated complaint about @text, or NULL to close the dialog. */
typedef char *(*BsTextFunc) (GtkWindow *parent, const char *text, const char *subject);

typedef struct
{
  const char *heading;
  const char *body;
  const char *field_name;
  const char *initial;
  const char *accept;
  gboolean is_code;    /* digits and Latin letters only */
  const char *subject; /* copied, and handed to the function */
  BsTextFunc func;
} BsTextQuestion;

void bs_ask_for_text (GtkWindow *parent, const BsTextQuestion *question);

/* A button, and the action of the dialog's parent that it activates. */
typedef struct
{
  const char *label;
  const char *action;
  gboolean is_default; /* in bs_ask_to_choose(), it takes Enter in place of Cancel */
} BsOffer;

/* Offers Cancel, @destroy and, unless it is NULL, @rescue. */
void bs_ask_before_destroying (GtkWindow *parent, const char *heading, const char *body,
                               const BsOffer *destroy, const BsOffer *rescue);

/* Offers Cancel and @offers, up to one with no label. Their actions are given @target. */
void bs_ask_to_choose (GtkWindow *parent, const char *heading, const char *body,
                       const BsOffer *offers, GVariant *target);

/* Shows @window over @parent, in place of the side window that was open: the preferences, the
 * rules or About. Escape and Ctrl+W close it. */
void bs_present_side_window (GtkWindow *window, GtkWindow *parent);

/* As gtk_dialog_add_button(), but gives the button an accessible name. */
GtkWidget *bs_dialog_add_button (GtkDialog *dialog, const char *label, GtkResponseType response);
