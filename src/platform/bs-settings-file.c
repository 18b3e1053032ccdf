#include "platform/bs-settings-file.h"

#include "base/bs-json-text.h"
#include "platform/bs-disk.h"
#include "platform/bs-writer.h"

#include <errno.h>
#include <string.h>

#define GROUP "preferences"
#define MAX_MIB 1
#define MAX_CONFLICTS 5

struct _BsSettingsFile
{
  GSettingsBackend parent;

  char *path;
  GKeyFile *values;
  GKeyFile *defaults;
  GStrv locks;
  GHashTable *unsaved; /* the text of each changed key, or NULL if it was reset */
  char *set_aside;
  BsSaver saver;
};

G_DEFINE_FINAL_TYPE (BsSettingsFile, bs_settings_file, G_TYPE_SETTINGS_BACKEND)

static guint attempted_signal;

typedef struct
{
  const char *path;
  GHashTable *changes;
  char *set_aside;
} Job;

static GString *
decode (GBytes *bytes)
{
  GString *text = bytes != NULL ? bs_decode_text (bytes, NULL) : NULL;

  if (text != NULL)
    g_string_replace (text, "\r\n", "\n", 0);
  return text;
}

/* NULL if it is damaged. */
static GKeyFile *
parse (GBytes *bytes)
{
  g_autoptr (GString) text = decode (bytes);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (text == NULL
      || !g_key_file_load_from_data (keys, text->str, text->len,
                                     G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return NULL;
  return g_steal_pointer (&keys);
}

/* Returns an empty key file, and NULL @bytes, if the file is missing or was set aside as damaged.
 */
static GKeyFile *
load (const char *path, GBytes **bytes, char **set_aside, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *bytes = bs_disk_read_regular (path, MAX_MIB, &cause);
  if (*bytes == NULL)
    {
      if (bs_disk_is_absence (cause))
        return g_key_file_new ();
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  GKeyFile *keys = parse (*bytes);
  if (keys != NULL)
    return keys;
  g_clear_pointer (bytes, g_bytes_unref);
  g_free (*set_aside);
  *set_aside = bs_disk_set_aside (path, error);
  return *set_aside != NULL ? g_key_file_new () : NULL;
}

static void
set_text (gpointer name, gpointer text, gpointer keys)
{
  if (text != NULL)
    g_key_file_set_value (keys, GROUP, name, text);
  else
    g_key_file_remove_key (keys, GROUP, name, NULL);
}

static GHashTable *
new_changes (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static gpointer
prepare_job (gpointer owner)
{
  BsSettingsFile *self = owner;
  Job *job = g_new (Job, 1);

  *job = (Job){ self->path, self->unsaved };
  self->unsaved = new_changes ();
  return job;
}

/* Applies the changes to the file's current contents, to keep what others have written there. */
static void
write_job (gpointer data, GError **error)
{
  Job *job = data;

  for (guint i = 0; i < MAX_CONFLICTS; i++)
    {
      g_autoptr (GBytes) old = NULL;
      g_autoptr (GKeyFile) keys = load (job->path, &old, &job->set_aside, error);

      if (keys == NULL)
        return;
      g_hash_table_foreach (job->changes, set_text, keys);

      char *text = g_key_file_to_data (keys, NULL, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
      if (bs_disk_store (job->path, old, bytes, 0, error) != BS_STORE_CONFLICT)
        return;
    }
  bs_disk_fail (error, EBUSY);
}

static void
keep_unless_changed_again (gpointer name, gpointer text, gpointer unsaved)
{
  if (!g_hash_table_contains (unsaved, name))
    g_hash_table_insert (unsaved, g_strdup (name), g_strdup (text));
}

static void
finish_job (gpointer owner, gpointer data)
{
  BsSettingsFile *self = owner;
  g_autofree Job *job = data;

  if (self->saver.error != NULL)
    g_hash_table_foreach (job->changes, keep_unless_changed_again, self->unsaved);
  g_hash_table_unref (job->changes);
  if (job->set_aside != NULL)
    {
      g_free (self->set_aside);
      self->set_aside = job->set_aside;
    }
  g_signal_emit (self, attempted_signal, 0);
}

/* A key is a path, "/com/example/BinarySnake/aid", and the schema has no children. */
static const char *
name_of (const char *key)
{
  return strrchr (key, '/') + 1;
}

static gboolean
get_writable (GSettingsBackend *backend, const char *key)
{
  return !g_strv_contains ((const char *const *) BS_SETTINGS_FILE (backend)->locks, key);
}

/* People type these files, so a group or a key in another letter case counts too. */
static char *
look_up (GKeyFile *keys, const char *name)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  char *text = g_key_file_get_value (keys, GROUP, name, NULL);

  for (char **group = groups; text == NULL && *group != NULL; group++)
    {
      g_auto (GStrv) names = g_key_file_get_keys (keys, *group, NULL, NULL);

      for (char **each = names; text == NULL && *each != NULL; each++)
        if (g_ascii_strcasecmp (*group, GROUP) == 0 && g_ascii_strcasecmp (*each, name) == 0)
          text = g_key_file_get_value (keys, *group, *each, NULL);
    }
  return text;
}

/* Reads a value as people type it: a string without quotes, a comment after the value, a quoted
 * number, or True with a capital. */
static GVariant *
parse_value (const char *text, const GVariantType *type)
{
  GVariant *value = g_variant_parse (type, text, NULL, NULL, NULL);

  if (value != NULL || !g_utf8_validate (text, -1, NULL))
    return value;

  g_auto (GStrv) parts = g_regex_split_simple ("\\s[#;]", text, 0, 0);
  const char *bare = parts[0] != NULL ? g_strstrip (parts[0]) : "";

  if (g_variant_type_equal (type, G_VARIANT_TYPE_STRING))
    {
      value = g_variant_parse (type, bare, NULL, NULL, NULL);
      return value != NULL || *bare == '"' ? value
                                           : g_variant_ref_sink (g_variant_new_string (bare));
    }

  g_autoptr (GVariant) quoted = g_variant_parse (G_VARIANT_TYPE_STRING, bare, NULL, NULL, NULL);
  g_autofree char *plain = g_utf8_normalize (
      quoted != NULL ? g_variant_get_string (quoted, NULL) : bare, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autofree char *lower = g_ascii_strdown (plain, -1);

  return g_variant_parse (type, lower, NULL, NULL, NULL);
}

/* As in GLib, a lock with no default only freezes the user's value. */
static GVariant *
read_key (GSettingsBackend *backend, const char *key, const GVariantType *type,
          gboolean wants_default)
{
  BsSettingsFile *self = BS_SETTINGS_FILE (backend);
  g_autofree char *own = look_up (self->values, name_of (key));
  g_autofree char *system = look_up (self->defaults, name_of (key));
  const char *text = system != NULL && (own == NULL || !get_writable (backend, key)) ? system : own;

  return wants_default || text == NULL ? NULL : parse_value (text, type);
}

/* A NULL @value resets the key. */
static gboolean
write_key (GSettingsBackend *backend, const char *key, GVariant *value, gpointer origin)
{
  BsSettingsFile *self = BS_SETTINGS_FILE (backend);

  if (!get_writable (backend, key))
    return FALSE;

  char *name = g_strdup (name_of (key));
  char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;
  set_text (name, text, self->values);
  g_hash_table_insert (self->unsaved, name, text);
  bs_saver_request (&self->saver);
  g_settings_backend_changed (backend, key, origin);
  return TRUE;
}

static void
reset_key (GSettingsBackend *backend, const char *key, gpointer origin)
{
  write_key (backend, key, NULL, origin);
}

static gboolean
write_tree (GSettingsBackend *backend, GTree *tree, gpointer origin)
{
  for (GTreeNode *node = g_tree_node_first (tree); node != NULL; node = g_tree_node_next (node))
    if (!get_writable (backend, g_tree_node_key (node)))
      return FALSE;
  for (GTreeNode *node = g_tree_node_first (tree); node != NULL; node = g_tree_node_next (node))
    write_key (backend, g_tree_node_key (node), g_tree_node_value (node), origin);
  return TRUE;
}

void
bs_settings_file_flush (BsSettingsFile *self)
{
  bs_saver_retry (&self->saver);
  bs_writer_flush ();
}

char *
bs_settings_file_take_set_aside (BsSettingsFile *self)
{
  return g_steal_pointer (&self->set_aside);
}

const GError *
bs_settings_file_get_error (BsSettingsFile *self)
{
  return self->saver.error;
}

static GBytes *
read_system_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return bs_disk_read_regular (path, MAX_MIB, NULL);
}

BsSettingsFile *
bs_settings_file_new (const char *path, const char *system_folder)
{
  BsSettingsFile *self = g_object_new (BS_TYPE_SETTINGS_FILE, NULL);
  g_autoptr (GBytes) defaults = read_system_file (system_folder, "defaults");
  g_autoptr (GBytes) locks = read_system_file (system_folder, "locks");
  g_autoptr (GString) lock_lines = decode (locks);
  g_autoptr (GBytes) own = NULL;

  self->path = g_strdup (path);
  self->locks = g_strsplit (lock_lines != NULL ? lock_lines->str : "", "\n", -1);
  self->defaults = parse (defaults);
  if (self->defaults == NULL && defaults != NULL)
    g_warning ("%s/defaults is not a key file", system_folder);
  if (self->defaults == NULL)
    self->defaults = g_key_file_new ();
  self->values = load (path, &own, &self->set_aside, &self->saver.error);
  if (self->values == NULL)
    self->values = g_key_file_new ();
  return self;
}

static void
bs_settings_file_finalize (GObject *object)
{
  BsSettingsFile *self = BS_SETTINGS_FILE (object);

  g_free (self->path);
  g_key_file_unref (self->values);
  g_key_file_unref (self->defaults);
  g_strfreev (self->locks);
  g_hash_table_unref (self->unsaved);
  g_free (self->set_aside);
  bs_saver_clear (&self->saver);
  G_OBJECT_CLASS (bs_settings_file_parent_class)->finalize (object);
}

static void
bs_settings_file_class_init (BsSettingsFileClass *klass)
{
  GSettingsBackendClass *backend_class = G_SETTINGS_BACKEND_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_settings_file_finalize;
  backend_class->read = read_key;
  backend_class->get_writable = get_writable;
  backend_class->write = write_key;
  backend_class->write_tree = write_tree;
  backend_class->reset = reset_key;
  attempted_signal = g_signal_new ("attempted", BS_TYPE_SETTINGS_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_settings_file_init (BsSettingsFile *self)
{
  static const BsSaverFuncs funcs = { prepare_job, write_job, finish_job };

  self->unsaved = new_changes ();
  self->saver = (BsSaver){ &funcs, self };
}
