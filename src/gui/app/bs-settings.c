#include "gui/app/bs-settings.h"

#include "bs-config.h"
#include "core/bs-folders.h"

#define SYSTEM_SETTINGS "/etc/glib-2.0/settings"

/* The schema's value for a base that follows the length, and for any base in practice. */
#define OPEN_BASE BS_N_BASES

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

static void
lower_to (GSettings *settings, const char *key, guint most)
{
  if ((guint) g_settings_get_int (settings, key) > most)
    g_settings_set_int (settings, key, (int) most);
}

static void
on_length_changed (GSettings *settings)
{
  const guint length = g_settings_get_int (settings, "corridor-length");

  lower_to (settings, "guards", bs_corridor_max_guards (length));
  lower_to (settings, "lasers", bs_corridor_max_lasers (length));
}

/* A conversion needs two bases, so the end that was not just chosen gives way. */
static void
on_practice_base_changed (GSettings *settings, const char *key)
{
  const char *other = g_str_equal (key, "practice-from") ? "practice-to" : "practice-from";
  const int base = g_settings_get_enum (settings, key);

  if (base != OPEN_BASE && base == g_settings_get_enum (settings, other))
    g_settings_set_enum (settings, other, base == BS_BASE_DEC ? BS_BASE_BIN : BS_BASE_DEC);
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
  GSettings *settings = g_settings_new_full (schema, G_SETTINGS_BACKEND (file), NULL);
  g_signal_connect (settings, "changed::corridor-length", G_CALLBACK (on_length_changed), NULL);
  g_signal_connect (settings, "changed::practice-from", G_CALLBACK (on_practice_base_changed),
                    NULL);
  g_signal_connect (settings, "changed::practice-to", G_CALLBACK (on_practice_base_changed), NULL);
  return settings;
}

BsSettingsFile *
bs_settings_get_file (GSettings *settings)
{
  g_autoptr (BsSettingsFile) file = NULL;

  g_object_get (settings, "backend", &file, NULL);
  return file;
}

/* The file and a schema override can hold what the dialog cannot, so all is made valid here. */

BsCorridorOptions
bs_settings_get_corridor (GSettings *settings)
{
  const guint length = g_settings_get_int (settings, "corridor-length");
  const guint guards = g_settings_get_int (settings, "guards");
  const guint lasers = g_settings_get_int (settings, "lasers");
  const int base = g_settings_get_enum (settings, "corridor-base");

  return (BsCorridorOptions){
    .length = length,
    .guards = MIN (guards, bs_corridor_max_guards (length)),
    .lasers = MIN (lasers, bs_corridor_max_lasers (length)),
    .base = base == OPEN_BASE ? bs_corridor_base_for_length (length) : (BsBase) base,
    .seed = g_random_int (),
  };
}

BsArchersOptions
bs_settings_get_archers (GSettings *settings)
{
  return (BsArchersOptions){
    .size = g_settings_get_int (settings, "forest-size") | 1,
    .rules = g_settings_get_enum (settings, "rules"),
    .rounds = g_settings_get_int (settings, "rounds") | 1,
    .opponent = g_settings_get_enum (settings, "opponent"),
    .first = g_settings_get_enum (settings, "first"),
    .seed = g_random_int (),
  };
}

BsSetOptions
bs_settings_get_practice (GSettings *settings)
{
  const int from = g_settings_get_enum (settings, "practice-from");
  const int to = g_settings_get_enum (settings, "practice-to");

  return (BsSetOptions){
    .conversion = { from % OPEN_BASE, to % OPEN_BASE },
    .any_from = from == OPEN_BASE,
    .any_to = to == OPEN_BASE || to == from,
    .bits = g_settings_get_int (settings, "practice-bits") / 4 * 4,
    .seed = g_random_int (),
  };
}
