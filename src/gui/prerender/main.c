/* A build tool, `prerender IN.svg OUT.png SIZE`. With the home page's pictures rendered ahead, the
 * program need not load librsvg, a fifth of its memory, before its first frame. */
#include <gdk-pixbuf/gdk-pixbuf.h>

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 4, EXIT_FAILURE);

  const int size = (int) g_ascii_strtoll (argv[3], NULL, 10);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file_at_size (argv[1], size, size, &error);
  if (pixbuf != NULL && gdk_pixbuf_save (pixbuf, argv[2], "png", &error, NULL))
    return EXIT_SUCCESS;
  g_printerr ("%s\nRendering SVG takes gdk-pixbuf's loader from librsvg.\n", error->message);
  return EXIT_FAILURE;
}
