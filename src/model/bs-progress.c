#include "model/bs-progress.h"

#include "core/bs-error.h"
#include "core/bs-json-read.h"
#include "core/bs-json-text.h"
#include "model/bs-disk.h"
#include "model/bs-file-header.h"
#include "model/bs-library.h"

#define FORMAT "binary-snake-progress"
#define VERSION 1
/* Some 150,000 results. */
#define MAX_MIB 64
#define MAX_VALUES 4000000

struct _BsProgress
{
  GObject parent;

  char *folder;
  char *path;
  GBytes *on_disk; /* what the results were last read from or written as */
  GPtrArray *results;
  GHashTable *unsaved; /* ids of the results that the file still lacks */
  GError *error;
  char *set_aside;
};

G_DEFINE_FINAL_TYPE (BsProgress, bs_progress, G_TYPE_OBJECT)

static guint changed_signal;

static GPtrArray *
new_results (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bs_result_free);
}

static GPtrArray *
decode (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = bs_json_parse (bytes, MAX_VALUES, error);
  JsonObject *top = root != NULL ? bs_file_header_read (root, FORMAT, VERSION, error) : NULL;
  g_autoptr (GPtrArray) results = new_results ();
  JsonArray *list = NULL;

  if (top == NULL || !bs_json_require (top, "results", error)
      || !bs_json_read_list (top, "results", 0, G_MAXUINT, &list, error))
    return NULL;
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      JsonObject *object = bs_json_item_object (list, i, "results", error);
      BsResult *result = object != NULL ? bs_result_read (object, error) : NULL;

      if (result == NULL)
        return NULL;
      g_ptr_array_add (results, result);
    }
  return g_steal_pointer (&results);
}

static void
remember_bytes (BsProgress *self, GBytes *bytes)
{
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  self->on_disk = bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

static gboolean
write_results (BsProgress *self, const GPtrArray *results, GError **error)
{
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, VERSION);

  json_builder_begin_array (json_builder_set_member_name (builder, "results"));
  for (guint i = 0; i < results->len; i++)
    bs_result_write (results->pdata[i], builder);
  json_builder_end_object (json_builder_end_array (builder));

  g_autoptr (GBytes) bytes = bs_json_print (builder, FALSE);
  if (!bs_disk_write (self->path, bytes, error))
    return FALSE;
  remember_bytes (self, bytes);
  g_hash_table_remove_all (self->unsaved);
  return TRUE;
}

/* Takes @result; FALSE if @results knew as much already. */
static gboolean
merge (GPtrArray *results, BsResult *result)
{
  for (guint i = results->len; i-- > 0;)
    {
      const BsResult *known = results->pdata[i];

      if (g_strcmp0 (known->id, result->id) != 0)
        continue;
      if (known->finished || (!result->finished && known->attempts->len >= result->attempts->len))
        {
          bs_result_free (result);
          return FALSE;
        }
      g_ptr_array_remove_index (results, i);
      break;
    }
  g_ptr_array_add (results, result);
  return TRUE;
}

static gboolean
is_unsaved (BsProgress *self, const BsResult *result)
{
  return result->id != NULL && g_hash_table_contains (self->unsaved, result->id);
}

/* Takes @results as the new ones, and carries the unsaved over. */
static void
adopt (BsProgress *self, GPtrArray *results)
{
  for (guint i = 0; i < self->results->len;)
    if (is_unsaved (self, self->results->pdata[i]))
      merge (results, g_ptr_array_steal_index (self->results, i));
    else
      i++;
  g_ptr_array_unref (self->results);
  self->results = results;
}

/* FALSE if the file must not be written, as it holds what we could not read. */
static gboolean
reload (BsProgress *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = bs_disk_read (self->path, MAX_MIB, &cause);

  if (bytes != NULL && self->on_disk != NULL && g_bytes_equal (bytes, self->on_disk))
    return TRUE;

  GPtrArray *results = bytes != NULL ? decode (bytes, &cause) : NULL;
  remember_bytes (self, results != NULL ? bytes : NULL);
  if (results != NULL)
    {
      adopt (self, results);
      return TRUE;
    }
  /* With no file to go by, what is in memory is the best there is. */
  if (cause->code == BS_ERROR_FILE_MISSING || cause->code == BS_ERROR_FILE_NO_FOLDER)
    return TRUE;
  if (!bs_disk_is_damage (cause))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  g_free (self->set_aside);
  self->set_aside = bs_disk_set_aside (self->path, error);
  return self->set_aside != NULL;
}

static gboolean
file_lacks_results (BsProgress *self)
{
  return g_hash_table_size (self->unsaved) > 0 || (self->on_disk == NULL && self->results->len > 0);
}

void
bs_progress_refresh (BsProgress *self)
{
  g_clear_error (&self->error);
  if (file_lacks_results (self) || g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      /* Even to read, or we might set aside the file that has just replaced a damaged one. */
      g_autoptr (BsFolderLock) lock = bs_folder_lock_new (self->folder, &self->error);

      if (lock != NULL && reload (self, &self->error) && file_lacks_results (self))
        write_results (self, self->results, &self->error);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
bs_progress_record (BsProgress *self, BsResult *result)
{
  g_autofree char *id = g_strdup (result->id);

  if (merge (self->results, result))
    {
      g_hash_table_add (self->unsaved, g_steal_pointer (&id));
      bs_progress_refresh (self);
    }
}

gboolean
bs_progress_reset (BsProgress *self, GError **error)
{
  g_autoptr (BsFolderLock) lock = bs_folder_lock_new (self->folder, error);
  g_autoptr (GPtrArray) none = new_results ();

  if (lock == NULL || !reload (self, error) || !write_results (self, none, error))
    return FALSE;
  g_clear_pointer (&lock, bs_folder_lock_free);
  g_ptr_array_set_size (self->results, 0);
  g_clear_error (&self->error);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

const GPtrArray *
bs_progress_get_results (BsProgress *self)
{
  return self->results;
}

const GError *
bs_progress_get_error (BsProgress *self)
{
  return self->error;
}

char *
bs_progress_take_set_aside (BsProgress *self)
{
  return g_steal_pointer (&self->set_aside);
}

BsProgress *
bs_progress_new (void)
{
  BsProgress *self = g_object_new (BS_TYPE_PROGRESS, NULL);

  bs_progress_refresh (self);
  return self;
}

static void
bs_progress_finalize (GObject *object)
{
  BsProgress *self = BS_PROGRESS (object);

  g_free (self->folder);
  g_free (self->path);
  remember_bytes (self, NULL);
  g_ptr_array_unref (self->results);
  g_hash_table_unref (self->unsaved);
  g_clear_error (&self->error);
  g_free (self->set_aside);
  G_OBJECT_CLASS (bs_progress_parent_class)->finalize (object);
}

static void
bs_progress_class_init (BsProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_progress_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bs_progress_init (BsProgress *self)
{
  self->folder = bs_data_folder ();
  self->path = g_build_filename (self->folder, "progress.json", NULL);
  self->results = new_results ();
  self->unsaved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
