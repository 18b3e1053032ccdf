#include "gui/bs-appearance.h"

#include <gtk/gtk.h>

#define DESKTOP_SCHEMA "org.gnome.desktop.interface"

/* In the order of the schema's enum. */
typedef enum
{
  APPEARANCE_SYSTEM,
  APPEARANCE_LIGHT,
  APPEARANCE_DARK,
} Appearance;

static GSettings *desktop; /* NULL where the desktop has no colour scheme */
static GtkCssProvider *contrast_sheet;
static gboolean high_contrast;

static void
add_sheet (GtkCssProvider *sheet)
{
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
follow_contrast (GtkSettings *toolkit)
{
  g_autofree char *theme = g_strdup (g_getenv ("GTK_THEME"));

  if (theme == NULL)
    g_object_get (toolkit, "gtk-theme-name", &theme, NULL);

  const gboolean wanted =
      theme != NULL && g_regex_match_simple ("HighContrast|[-:]hc", theme, 0, 0);
  if (wanted == high_contrast)
    return;
  high_contrast = wanted;
  if (wanted)
    {
      contrast_sheet = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (contrast_sheet,
                                           "/com/example/BinarySnake/style-contrast.css");
      add_sheet (contrast_sheet);
    }
  else
    {
      gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                     GTK_STYLE_PROVIDER (contrast_sheet));
      g_clear_object (&contrast_sheet);
    }
}

gboolean
bs_appearance_is_high_contrast (void)
{
  return high_contrast;
}

static gboolean
desktop_prefers_dark (void)
{
  g_autofree char *scheme =
      desktop != NULL ? g_settings_get_string (desktop, "color-scheme") : NULL;

  return g_strcmp0 (scheme, "prefer-dark") == 0;
}

/* Every change has GTK load its theme again, so nothing is set that already holds. */
static void
set_dark (GtkSettings *toolkit, gboolean dark)
{
  g_autofree char *theme = NULL;
  gboolean is_dark;

  g_object_get (toolkit, "gtk-application-prefer-dark-theme", &is_dark, "gtk-theme-name", &theme,
                NULL);
  if (is_dark != dark)
    g_object_set (toolkit, "gtk-application-prefer-dark-theme", dark, NULL);
  /* A theme that is dark by name ignores the property. */
  if (!dark && theme != NULL && g_regex_match_simple ("dark$|Inverse$", theme, G_REGEX_CASELESS, 0))
    g_object_set (toolkit, "gtk-theme-name", high_contrast ? "HighContrast" : "Default", NULL);
}

static void
apply (GSettings *settings)
{
  static gboolean overridden;
  GtkSettings *toolkit = gtk_settings_get_default ();
  const Appearance appearance = g_settings_get_enum (settings, "appearance");

  if (overridden)
    {
      gtk_settings_reset_property (toolkit, "gtk-theme-name");
      gtk_settings_reset_property (toolkit, "gtk-application-prefer-dark-theme");
    }
  overridden = appearance != APPEARANCE_SYSTEM || desktop_prefers_dark ();
  if (overridden)
    set_dark (toolkit, appearance != APPEARANCE_LIGHT);
}

/* GTK 4.8 does not look at the desktop's colour scheme by itself. */
static GSettings *
open_desktop_settings (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, DESKTOP_SCHEMA, TRUE) : NULL;

  if (schema == NULL || !g_settings_schema_has_key (schema, "color-scheme"))
    return NULL;
  return g_settings_new_full (schema, NULL, NULL);
}

void
bs_appearance_init (GSettings *settings)
{
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (sheet, "/com/example/BinarySnake/style.css");
  add_sheet (sheet);
  follow_contrast (gtk_settings_get_default ());
  g_signal_connect (gtk_settings_get_default (), "notify::gtk-theme-name",
                    G_CALLBACK (follow_contrast), NULL);

  desktop = open_desktop_settings ();
  if (desktop != NULL)
    g_signal_connect_object (desktop, "changed::color-scheme", G_CALLBACK (apply), settings,
                             G_CONNECT_SWAPPED);
  g_signal_connect (settings, "changed::appearance", G_CALLBACK (apply), NULL);
  apply (settings);
}
