/* A modal dialog around any widgets. It goes away with its parent. */
#pragma once

#include <gtk/gtk.h>

/* Returns a newly allocated complaint about the form, or NULL to close the dialog. */
typedef char *(*BsFormFunc) (gpointer data);

typedef struct
{
  const char *heading;
  const char *body; /* may be NULL */
  GtkWidget *content;
  const char *accept; /* NULL for a dialog that only closes, and needs none of the rest */
  BsFormFunc func;
  gpointer data;
  GDestroyNotify free_data;
} BsFormQuestion;

void bs_ask_with_form (GtkWindow *parent, const BsFormQuestion *question);
/* Scrolls @content in a frame of a size that suits such a dialog. */
GtkWidget *bs_framed_list_new (GtkWidget *content, const char *name);
