#include "ui/settings/bs-appearance.h"

#include "bs-sheet-list.h"
#include "ui/settings/bs-portal.h"
#include "ui/widgets/bs-controls.h"

#include <gtk/gtk.h>

#define DESKTOP_SCHEMA "org.gnome.desktop.interface"
#define THEME "gtk-theme-name"
#define PREFER_DARK "gtk-application-prefer-dark-theme"

/* In the order of the schema's enum. */
typedef enum
{
  APPEARANCE_SYSTEM,
  APPEARANCE_LIGHT,
  APPEARANCE_DARK,
} Appearance;

static GSettings *desktop; /* NULL where the desktop has no colour scheme */
static BsPortal *portal;
static GtkCssProvider *contrast_sheet; /* NULL at normal contrast */

static void
add_sheet (GtkCssProvider *sheet)
{
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* As one sheet, so that the more specific rule wins whichever file it is in. */
static void
load_sheets (void)
{
  static const char *const names[] = { "../style.css", BS_FEATURE_SHEETS };
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();
  g_autoptr (GString) imports = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_string_append_printf (imports, "@import url(\"resource://" BS_UI_FOLDER "%s\");", names[i]);
  gtk_css_provider_load_from_data (sheet, imports->str, -1);
  add_sheet (sheet);
}

static void
set_contrast_sheet (gboolean wanted)
{
  if (wanted == (contrast_sheet != NULL))
    return;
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
  return contrast_sheet != NULL;
}

/* A "Darker" theme has only a dark title bar. */
static gboolean
is_dark_theme (const char *name)
{
  return name != NULL && g_regex_match_simple ("dark(?!er)|Inverse", name, G_REGEX_CASELESS, 0);
}

static gboolean
is_contrast_theme (const char *name)
{
  return name != NULL && g_regex_match_simple ("HighContrast|[-:]hc", name, 0, 0);
}

static gboolean
desktop_prefers_dark (void)
{
  if (bs_portal_get_colour_scheme (portal) != BS_SCHEME_UNSTATED)
    return bs_portal_get_colour_scheme (portal) == BS_SCHEME_DARK;

  g_autofree char *scheme =
      desktop != NULL ? g_settings_get_string (desktop, "color-scheme") : NULL;
  return g_strcmp0 (scheme, "prefer-dark") == 0;
}

/* Sets a property only if it must change, since each change reloads the theme. */
static void
choose_theme (GtkSettings *toolkit, Appearance appearance)
{
  static gboolean replaced_theme, replaced_dark;
  g_autofree char *theme = NULL;
  gboolean prefers_dark;

  if (replaced_theme)
    gtk_settings_reset_property (toolkit, THEME);
  if (replaced_dark)
    gtk_settings_reset_property (toolkit, PREFER_DARK);
  g_object_get (toolkit, THEME, &theme, PREFER_DARK, &prefers_dark, NULL);

  /* "Prefer dark" is set for a dark theme too, in case GTK falls back on its own theme. */
  const gboolean dark = appearance == APPEARANCE_SYSTEM
                            ? prefers_dark || is_dark_theme (theme) || desktop_prefers_dark ()
                            : appearance == APPEARANCE_DARK;
  const gboolean contrast = is_contrast_theme (theme) || bs_portal_wants_contrast (portal);
  replaced_dark = dark != prefers_dark;
  /* A theme that is dark by name ignores the property. */
  replaced_theme = (!dark && is_dark_theme (theme)) || contrast != is_contrast_theme (theme);
  if (replaced_dark)
    g_object_set (toolkit, PREFER_DARK, dark, NULL);
  if (replaced_theme)
    g_object_set (toolkit, THEME, contrast ? "HighContrast" : "Default", NULL);
  set_contrast_sheet (g_getenv ("GTK_THEME") != NULL ? is_contrast_theme (g_getenv ("GTK_THEME"))
                                                     : contrast);
}

static void
apply (GSettings *settings)
{
  /* Changing the theme calls this function again. */
  static gboolean is_applying;

  if (is_applying)
    return;
  is_applying = TRUE;
  choose_theme (gtk_settings_get_default (), g_settings_get_enum (settings, "appearance"));
  is_applying = FALSE;
}

/* While we override the theme, only the display reports that the desktop's has changed. */
static void
on_display_setting_changed (GSettings *settings, const char *name)
{
  if (g_str_equal (name, THEME))
    apply (settings);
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
  load_sheets ();
  /* Every dialog gets a header bar like the window's, whatever the desktop. */
  g_object_set (gtk_settings_get_default (), "gtk-dialogs-use-header", TRUE, NULL);
  g_signal_connect_object (gtk_settings_get_default (), "notify::" THEME, G_CALLBACK (apply),
                           settings, G_CONNECT_SWAPPED);
  g_signal_connect_object (gdk_display_get_default (), "setting-changed",
                           G_CALLBACK (on_display_setting_changed), settings,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  portal = bs_portal_new (g_application_get_dbus_connection (g_application_get_default ()));
  g_signal_connect_object (portal, "changed", G_CALLBACK (apply), settings, G_CONNECT_SWAPPED);

  desktop = open_desktop_settings ();
  if (desktop != NULL)
    g_signal_connect_object (desktop, "changed::color-scheme", G_CALLBACK (apply), settings,
                             G_CONNECT_SWAPPED);
  g_signal_connect (settings, "changed::appearance", G_CALLBACK (apply), NULL);
  apply (settings);
}
