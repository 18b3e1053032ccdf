#include "platform/bs-folders.h"

#include "bs-config.h"

#include <gio/gio.h>
#include <libintl.h>

/* The folder @built of a build tree, if it holds the file @probe; or else the @installed one. */
static char *
find_folder (const char *built, const char *probe, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname (program != NULL ? program : BS_BINDIR "/.");
  /* The programs are built at the top of the build tree, and the tests one folder down. */
  const char *const ways_up[] = { ".", ".." };

  for (guint i = 0; i < G_N_ELEMENTS (ways_up); i++)
    {
      g_autofree char *file = g_build_filename (beside, ways_up[i], built, probe, NULL);

      if (g_file_test (file, G_FILE_TEST_EXISTS))
        return g_build_filename (beside, ways_up[i], built, NULL);
    }
  return g_canonicalize_filename (installed, beside);
}

char *
bs_find_catalogues_folder (void)
{
  return find_folder ("po", "es/LC_MESSAGES/" GETTEXT_PACKAGE ".mo", BS_BINDIR_TO_LOCALEDIR);
}

char *
bs_find_locales_folder (void)
{
  return find_folder ("po/locales", "es", BS_BINDIR_TO_DATADIR "/" GETTEXT_PACKAGE "/locales");
}

char *
bs_find_schemas_folder (void)
{
  return find_folder ("data", "gschemas.compiled", BS_BINDIR_TO_DATADIR "/glib-2.0/schemas");
}

void
bs_restore_variable (const char *name, const char *value)
{
  if (value != NULL)
    g_setenv (name, value, TRUE);
  else
    g_unsetenv (name);
}

#define SCHEMAS_VARIABLE "GSETTINGS_SCHEMA_DIR"

/* GTK's file chooser aborts without its schema. GLib reads the variable only once, so it can be put
 * back before any program that we start could inherit it. */
void
bs_bundle_load_schemas (void)
{
  if (!BS_IS_BUNDLE)
    return;

  g_autofree char *folder = bs_find_schemas_folder ();
  g_autofree char *original = g_strdup (g_getenv (SCHEMAS_VARIABLE));

  g_setenv (SCHEMAS_VARIABLE, folder, TRUE);
  g_settings_schema_source_get_default ();
  bs_restore_variable (SCHEMAS_VARIABLE, original);
}

void
bs_bundle_bind_translations (void)
{
  if (!BS_IS_BUNDLE)
    return;

  g_autofree char *folder = bs_find_catalogues_folder ();

  /* GLib binds its own domain when it first needs a message, so that must happen before. */
  g_free (g_format_size (0));
  bindtextdomain ("glib20", folder);
  bindtextdomain ("gtk40", folder);
}
