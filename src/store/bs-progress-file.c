#include "store/bs-progress-file.h"

#include "base/bs-file-header.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "platform/bs-disk.h"

#include <string.h>

#define FORMAT "binary-snake-progress"
#define VERSION 2
#define EXTENSION ".json"
/* Twice the size at which version 1 stopped adding to its file. */
#define MAX_MIB 128
#define MAX_VALUES 8000000

BsResults *
bs_results_new (void)
{
  BsResults *self = g_new (BsResults, 1);

  *self = (BsResults){ bs_result_array_new (), g_hash_table_new (g_str_hash, g_str_equal),
                       g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                              (GDestroyNotify) g_bytes_unref, NULL) };
  return self;
}

void
bs_results_free (BsResults *self)
{
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->unknown);
  g_ptr_array_unref (self->list);
  g_free (self);
}

void
bs_results_merge (BsResults *self, BsResult *result)
{
  const BsResult *known = result->id != NULL ? g_hash_table_lookup (self->by_id, result->id) : NULL;

  if (known != NULL && !bs_result_supersedes (result, known))
    return;
  if (result->id != NULL)
    g_hash_table_replace (self->by_id, result->id, result);
  /* Searches from the end, where a result that is being continued nearly always is. */
  for (guint i = self->list->len; known != NULL && i-- > 0;)
    if (self->list->pdata[i] == known)
      {
        g_ptr_array_remove_index (self->list, i);
        break;
      }
  g_ptr_array_add (self->list, bs_result_ref (result));
}

void
bs_results_merge_unknown (BsResults *self, const BsResults *other)
{
  GHashTableIter iter;
  gpointer text;

  g_hash_table_iter_init (&iter, other->unknown);
  while (g_hash_table_iter_next (&iter, &text, NULL))
    g_hash_table_add (self->unknown, g_bytes_ref (text));
}

/* Adds @change to the count of @result in @counts, and returns the sum. */
static int
count_copy (GHashTable *counts, const BsResult *result, int change)
{
  GBytes *text = bs_result_encode (result);
  const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, text)) + change;

  g_hash_table_insert (counts, text, GINT_TO_POINTER (count));
  return count;
}

GPtrArray *
bs_results_find_new (const BsResults *self, const GPtrArray *list)
{
  g_autoptr (GHashTable) copies =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GPtrArray *found = bs_result_array_new ();

  for (guint i = 0; i < self->list->len; i++)
    if (((const BsResult *) self->list->pdata[i])->id == NULL)
      count_copy (copies, self->list->pdata[i], 1);
  for (guint i = 0; i < list->len; i++)
    {
      BsResult *result = list->pdata[i];
      const BsResult *known =
          result->id != NULL ? g_hash_table_lookup (self->by_id, result->id) : NULL;

      if (result->id == NULL ? count_copy (copies, result, -1) < 0
                             : known == NULL || bs_result_supersedes (result, known))
        g_ptr_array_add (found, bs_result_ref (result));
    }
  return found;
}

static int
compare_starts (gconstpointer one, gconstpointer other, gpointer data)
{
  const GPtrArray *list = data;
  const guint first = bs_result_get_start (list->pdata[*(const guint *) one]);
  const guint second = bs_result_get_start (list->pdata[*(const guint *) other]);

  return (first > second) - (first < second);
}

guint *
bs_results_number_attempts (const GPtrArray *list)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) order = g_array_sized_new (FALSE, FALSE, sizeof (guint), list->len);
  guint *numbers = g_new (guint, list->len);

  for (guint i = 0; i < list->len; i++)
    {
      numbers[i] = 1;
      g_array_append_val (order, i);
    }
  g_array_sort_with_data (order, compare_starts, (gpointer) list);
  for (guint i = 0; i < order->len; i++)
    {
      const guint index = g_array_index (order, guint, i);
      const BsResult *result = list->pdata[index];
      char *task = result->assignment != NULL
                       ? g_strdup_printf ("%s %u", result->assignment, result->item)
                       : g_strdup (result->code != NULL ? result->code : result->title);

      if (task == NULL)
        continue;
      numbers[index] += GPOINTER_TO_UINT (g_hash_table_lookup (counts, task));
      g_hash_table_insert (counts, task, GUINT_TO_POINTER (numbers[index]));
    }
  return numbers;
}

JsonObject *
bs_progress_file_read_root (JsonNode *root, BsResults *results, GError **error)
{
  JsonObject *top = bs_file_header_read_as (root, FORMAT, VERSION, BS_ERROR_NOT_RESULTS, error);
  JsonArray *list = NULL;

  if (top == NULL || !bs_json_require (top, "results", error)
      || !bs_json_read_list (top, "results", 0, G_MAXUINT, &list, error))
    return NULL;
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      JsonNode *node = json_array_get_element (list, i);
      g_autoptr (BsResult) result = bs_result_read (node);

      if (result != NULL)
        bs_results_merge (results, result);
      else
        g_hash_table_add (results->unknown, bs_json_print_node (node, FALSE));
    }
  return top;
}

gboolean
bs_progress_file_read (const char *path, BsResults *results, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, MAX_MIB, error);
  g_autoptr (JsonNode) root = bytes != NULL ? bs_json_parse (bytes, MAX_VALUES, error) : NULL;

  return root != NULL && bs_progress_file_read_root (root, results, error) != NULL;
}

JsonBuilder *
bs_progress_file_begin (const GPtrArray *results, GHashTable *unknown)
{
  JsonBuilder *builder = bs_file_header_write (FORMAT, VERSION);
  g_autoptr (GList) texts =
      unknown != NULL ? g_list_sort (g_hash_table_get_keys (unknown), g_bytes_compare) : NULL;

  json_builder_begin_array (json_builder_set_member_name (builder, "results"));
  for (guint i = 0; i < results->len; i++)
    bs_result_write (results->pdata[i], builder);
  for (const GList *each = texts; each != NULL; each = each->next)
    bs_json_write_printed (builder, each->data);
  return json_builder_end_array (builder);
}

GBytes *
bs_progress_file_encode (const GPtrArray *results)
{
  g_autoptr (JsonBuilder) builder = bs_progress_file_begin (results, NULL);

  return bs_json_print (json_builder_end_object (builder), FALSE);
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return strcmp (*(char *const *) one, *(char *const *) other);
}

GPtrArray *
bs_progress_files_list (const char *profile_folder)
{
  g_autofree char *folder = g_build_filename (profile_folder, BS_PROGRESS_FOLDER, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (*name != '.' && g_str_has_suffix (name, EXTENSION))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_insert (paths, 0, g_build_filename (profile_folder, BS_PROGRESS_V1_FILE, NULL));
  return paths;
}

char *
bs_progress_files_new_path (const char *profile_folder)
{
  g_autoptr (GPtrArray) paths = bs_progress_files_list (profile_folder);
  guint64 last = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      const guint64 number = g_ascii_strtoull (strrchr (paths->pdata[i], '/') + 1, NULL, 10);

      last = MAX (last, number);
    }

  g_autofree char *name = g_strdup_printf ("%08" G_GUINT64_FORMAT "-%08x%08x" EXTENSION, last + 1,
                                           g_random_int (), g_random_int ());
  return g_build_filename (profile_folder, BS_PROGRESS_FOLDER, name, NULL);
}

static void
clear_skipped (gpointer data)
{
  BsSkippedFile *file = data;

  g_free (file->path);
  g_error_free (file->error);
}

GArray *
bs_progress_files_read (const char *profile_folder, BsResults *results)
{
  g_autoptr (GPtrArray) paths = bs_progress_files_list (profile_folder);
  GArray *skipped = g_array_new (FALSE, FALSE, sizeof (BsSkippedFile));

  g_array_set_clear_func (skipped, clear_skipped);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (!bs_progress_file_read (paths->pdata[i], results, &error) && !bs_disk_is_absence (error))
        {
          const BsSkippedFile file = { g_strdup (paths->pdata[i]), g_steal_pointer (&error) };

          g_array_append_val (skipped, file);
        }
    }
  return skipped;
}

gint64
bs_progress_files_stamp (const char *profile_folder)
{
  g_autofree char *folder = g_build_filename (profile_folder, BS_PROGRESS_FOLDER, NULL);
  g_autofree char *v1_path = g_build_filename (profile_folder, BS_PROGRESS_V1_FILE, NULL);
  const BsFileStamp v1 = bs_file_stamp_read (v1_path);

  /* Every write renames a file in the folder, which dates the folder. */
  return bs_file_stamp_read (folder).modified + v1.modified + v1.size;
}
