/* The floor of the start-up benchmark: the least that a GTK window of the game's size can do. */
#include <gtk/gtk.h>

static void
show_window (GtkApplication *application)
{
  gtk_window_present (g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", application,
                                    "titlebar", gtk_header_bar_new (), "default-width", 1000,
                                    "default-height", 640, "child",
                                    gtk_label_new ("Nothing to see"), NULL));
}

int
main (int argc, char **argv)
{
  g_setenv ("GDK_DEBUG", "gl-disable", TRUE);

  g_autoptr (GtkApplication) application =
      gtk_application_new ("com.example.BinarySnake.Blank", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "activate", G_CALLBACK (show_window), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
