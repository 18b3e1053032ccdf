#include "toys/ui/bs-toy-view.h"

#include "toys/ui/bs-toy-parts.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-fit.h"

const BsToyLook *const *
bs_toy_looks (void)
{
#define POINT_TO(name) &bs_##name##_toy_look,
  static const BsToyLook *const looks[] = { BS_FOR_EACH_TOY (POINT_TO) NULL };

  return looks;
}

const BsToyLook *
bs_toy_get_look (BsToy *toy)
{
  const BsToyLook *const *look = bs_toy_looks ();

  while ((*look)->rules != bs_toy_get_rules (toy))
    look++;
  return *look;
}

static void
tell_news (GtkWidget *view, BsToy *toy)
{
  g_autofree char *news = bs_toy_gather_speech (view, TRUE);
  GtkRoot *window = gtk_widget_get_root (view);

  if (BS_IS_WINDOW (window))
    bs_announce (GTK_WIDGET (window), news);
}

GtkWidget *
bs_toy_view_new (BsToy *toy, double largest_scale)
{
  GtkWidget *column = bs_styled (bs_column_new (14), "toy");
  GtkWidget *view = bs_fit_new (column, largest_scale);

  bs_toy_get_look (toy)->build (toy, column);
  g_object_set_data_full (G_OBJECT (view), "toy", g_object_ref (toy), g_object_unref);
  /* It is connected last, so that every part has changed by then. */
  return bs_toy_watch (toy, view, tell_news);
}
