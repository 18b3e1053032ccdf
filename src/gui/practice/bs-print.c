#include "gui/practice/bs-print.h"

#include "gui/dialogs/bs-print.h"

static GPtrArray *
draw_pages (gpointer options, double width, double height)
{
  g_autoptr (BsWorksheet) worksheet = bs_worksheet_new (options, width, height);
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (guint i = 0; i < bs_worksheet_get_n_pages (worksheet); i++)
    {
      cairo_surface_t *page = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height });
      cairo_t *cr = cairo_create (page);

      bs_worksheet_draw_page (worksheet, cr, i);
      cairo_destroy (cr);
      g_ptr_array_add (pages, page);
    }
  return pages;
}

void
bs_print_worksheet (GtkWindow *parent, const BsWorksheetOptions *options, const char *name)
{
  bs_print_pages (parent, name, draw_pages, g_memdup2 (options, sizeof *options), g_free);
}
