/* What the corridor's window tests share. */
#pragma once

#include "support/inside.h"
#include "support/screen.h"

static inline BsMatch *
match_of (BsWindow *window)
{
  return bs_window_get_route (window)->match;
}

static inline void
click (GtkWidget *widget)
{
  inside_await_frame (widget);
  inside_point (widget, 0.5, 0.5);
  screen_click (1);
}

static inline GtkWidget *
find_styled (gpointer top, GType type, const char *style)
{
  g_autoptr (GPtrArray) widgets = inside_list (top, type);

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_has_css_class (widgets->pdata[i], style))
      return widgets->pdata[i];
  return NULL;
}
