/* Workarounds for faults of older GTKs. Each does nothing on a version known not to need it. */
#pragma once

#include <gtk/gtk.h>

/* Call it once GTK has started. */
void bs_gtk_compat_init (void);
/* Makes @dialog close with its parent, and makes a screen reader notice it. */
void bs_gtk_compat_prepare_dialog (GtkWindow *dialog);
/* Call it before the children of @box are removed. */
void bs_gtk_compat_prepare_removal (GtkWidget *box);
/* For the attributes of a label that has subscripts. */
void bs_gtk_compat_redraw_whole_line (PangoAttrList *attributes);

/* Tells a screen reader once more where the focus of @window is. */
void bs_gtk_compat_repeat_focus (GtkWindow *window);
/* Call it after setting the accessible description of @widget. */
void bs_gtk_compat_publish_description (GtkWidget *widget);
/* Call it whenever @button is toggled. */
void bs_gtk_compat_tell_if_chosen (GtkToggleButton *button);
