#include "gui/dialogs/bs-preferences.h"

#include "gui/app/bs-application.h"
#include "gui/dialogs/bs-board-rows.h"
#include "gui/dialogs/bs-dialogs.h"
#include "gui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define WIDTH 620

/* Returns the choice of language. */
static GtkWidget *
fill (GtkWindow *window, GSettings *settings)
{
  GtkWidget *content = bs_styled (bs_column_new (8), "content");

  gtk_window_set_title (window, _ ("Preferences"));
  bs_add (content, bs_label_new (_ ("From the next match"), "strong"));

  GtkWidget *next = bs_add (content, bs_form_new ());
  bs_form_add_corridor (next, settings, FALSE);
  bs_form_add_forest_size (next);

  gtk_widget_set_margin_top (bs_add (content, bs_label_new (_ ("At once"), "strong")), 6);

  GtkWidget *now = bs_add (content, bs_form_new ());
  GtkWidget *aid = bs_form_add_choices (now, _ ("_Aid"), "aid",
                                        (BsChoice[]){ { _ ("Live value"), "'full'" },
                                                      { _ ("Place values"), "'places'" },
                                                      { C_ ("aid", "None"), "'none'" },
                                                      { NULL } });
  bs_label_take_text (aid, g_strdup (_ ("Missions set their own.")));
  /* Each language is named in itself, for whoever cannot read the other. */
  GtkWidget *language = bs_choices_new (
      _ ("La_nguage"), "app.language",
      (BsChoice[]){
          { _ ("System"), "'system'" }, { "Español", "'es'" }, { "English", "'en'" }, { NULL } });
  bs_form_add_row (now, _ ("La_nguage"), language);
  bs_form_add_choices (now, _ ("A_ppearance"), "appearance",
                       (BsChoice[]){ { _ ("System"), "'system'" },
                                     { _ ("Light"), "'light'" },
                                     { _ ("Dark"), "'dark'" },
                                     { NULL } });

  GtkWidget *scrolled = bs_scrolled_new (content, WIDTH);
  g_object_set (scrolled, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE, NULL);
  gtk_window_set_child (window, scrolled);
  return language;
}

static void
on_language_changed (GtkWindow *window, BsApplication *application)
{
  gtk_window_set_focus (window, NULL);
  gtk_widget_mnemonic_activate (fill (window, bs_application_get_settings (application)), FALSE);
}

GtkWindow *
bs_preferences_new (GtkWindow *parent)
{
  GtkWindow *window = bs_side_window_new (parent, NULL);
  BsApplication *application = BS_APPLICATION (gtk_window_get_application (parent));

  gtk_window_set_resizable (window, FALSE);
  fill (window, bs_application_get_settings (application));
  g_signal_connect_object (application, "language-changed", G_CALLBACK (on_language_changed),
                           window, G_CONNECT_SWAPPED);
  return window;
}
