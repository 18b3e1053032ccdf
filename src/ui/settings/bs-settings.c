#include "ui/settings/bs-settings.h"

#include "bs-config.h"
#include "platform/bs-folders.h"

#define SYSTEM_SETTINGS "/etc/glib-2.0/settings"

static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = bs_find_schemas_folder ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);

  if (own == NULL && system == NULL)
    return NULL;
  return g_settings_schema_source_lookup (own != NULL ? own : system, BS_APP_ID, TRUE);
}

GSettings *
bs_settings_open (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    return NULL;

  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "binary-snake", "settings.ini", NULL);
  g_autoptr (BsSettingsFile) file = bs_settings_file_new (path, SYSTEM_SETTINGS);
  return g_settings_new_full (schema, G_SETTINGS_BACKEND (file), NULL);
}

BsSettingsFile *
bs_settings_get_file (GSettings *settings)
{
  g_autoptr (BsSettingsFile) file = NULL;

  g_object_get (settings, "backend", &file, NULL);
  return file;
}
