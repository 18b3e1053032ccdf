/* A build tool: renders one SVG to a PNG of the size that the home page shows, so that the program
 * need not load an SVG renderer before its first frame. */
#include "gui/widgets/bs-art-size.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, EXIT_FAILURE);

  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_file_at_size (argv[1], BS_READY_ART_SIZE, BS_READY_ART_SIZE, &error);
  if (pixbuf != NULL && gdk_pixbuf_save (pixbuf, argv[2], "png", &error, NULL))
    return EXIT_SUCCESS;
  g_printerr ("%s\nRendering SVG takes gdk-pixbuf's loader from librsvg.\n", error->message);
  return EXIT_FAILURE;
}
