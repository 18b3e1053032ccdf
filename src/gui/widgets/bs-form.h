/* Cards of labelled rows whose controls are settings. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *label;
  const char *value; /* as GVariant text: "'easy'" or "7" */
} BsChoice;

GtkWidget *bs_form_new (void);
/* Returns the line under the title, which is hidden until it has text. */
GtkWidget *bs_form_add_row (GtkWidget *form, const char *title, GtkWidget *control);

/* Joined buttons, one for each of @choices up to one with no label, that set a stateful @action. */
GtkWidget *bs_choices_new (const char *title, const char *action, const BsChoice *choices);

/* Rows for the settings key @key. */
GtkWidget *bs_form_add_choices (GtkWidget *form, const char *title, const char *key,
                                const BsChoice *choices);
GtkWidget *bs_form_add_number (GtkWidget *form, const char *title, GSettings *settings,
                               const char *key, int least, int most, GtkAdjustment **range);
