#include "model/classroom/bs-class.h"

#include <stdlib.h>
#include <string.h>

/* Files as disjoint sets: each leads to an earlier file of the same pupil, or to itself. */
static guint
find_first (guint *leaders, guint file)
{
  while (leaders[file] != file)
    file = leaders[file] = leaders[leaders[file]];
  return file;
}

static void
join (guint *leaders, guint one, guint other)
{
  const guint first = find_first (leaders, one), second = find_first (leaders, other);

  leaders[MAX (first, second)] = MIN (first, second);
}

/* Joins @file to whichever had @id before. */
static void
claim (GHashTable *owners, const char *id, guint *leaders, guint file)
{
  gpointer owner;

  if (g_hash_table_lookup_extended (owners, id, NULL, &owner))
    join (leaders, GPOINTER_TO_UINT (owner), file);
  else
    g_hash_table_insert (owners, (gpointer) id, GUINT_TO_POINTER (file));
}

static guint *
group_files (const GPtrArray *files, const char *const *joins)
{
  g_autoptr (GHashTable) profiles = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) results = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);
  guint *leaders = g_new (guint, files->len);

  for (guint i = 0; i < files->len; i++)
    {
      const BsClassFile *file = files->pdata[i];

      leaders[i] = i;
      if (file->contents == NULL)
        continue;
      claim (paths, file->path, leaders, i);
      for (guint j = 0; j < file->contents->profiles->len; j++)
        claim (profiles, file->contents->profiles->pdata[j], leaders, i);
      for (guint j = 0; j < file->contents->results->list->len; j++)
        {
          const BsResult *result = file->contents->results->list->pdata[j];

          if (result->id != NULL)
            claim (results, result->id, leaders, i);
        }
    }
  for (; joins != NULL && joins[0] != NULL && joins[1] != NULL; joins += 2)
    {
      gpointer one, other;

      if (g_hash_table_lookup_extended (paths, joins[0], NULL, &one)
          && g_hash_table_lookup_extended (paths, joins[1], NULL, &other))
        join (leaders, GPOINTER_TO_UINT (one), GPOINTER_TO_UINT (other));
    }
  return leaders;
}

static char *
clean_file_name (const char *name)
{
  g_autofree char *display = g_filename_display_name (name);
  char *clean = bs_label_clean (display);

  return clean != NULL ? clean : g_strdup ("?");
}

char *
bs_class_folder_name (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (absolute);

  return clean_file_name (name);
}

static char *
name_after_file (const BsClass *self, const BsClassFile *file)
{
  g_autofree char *name = g_path_get_basename (file->path);
  g_autofree char *parent = g_build_filename (self->folder, file->path, "..", NULL);
  char *extension = strrchr (name, '.');

  if (g_ascii_strcasecmp (name, BS_PROGRESS_V1_FILE) == 0)
    return bs_class_folder_name (parent);
  if (extension != NULL)
    *extension = '\0';
  return clean_file_name (name);
}

static guint
find_last_time (const GPtrArray *results)
{
  guint last = 0;

  for (guint i = 0; i < results->len; i++)
    last = MAX (last, ((const BsResult *) results->pdata[i])->time);
  return last;
}

/* Of a pupil's names, the one with the latest work counts. */
static char *
name_pupil (const BsClass *self, const GPtrArray *files)
{
  const char *name = NULL;
  guint last = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const BsHandIn *contents = ((const BsClassFile *) files->pdata[i])->contents;
      const guint time = find_last_time (contents->results->list);

      if (contents->name != NULL && (name == NULL || time > last))
        {
          name = contents->name;
          last = time;
        }
    }
  return name != NULL ? g_strdup (name) : name_after_file (self, files->pdata[0]);
}

static GPtrArray *
merge_results (const GPtrArray *files)
{
  if (files->len == 1)
    return g_ptr_array_ref (((const BsClassFile *) files->pdata[0])->contents->results->list);
  g_autoptr (BsResults) merged = bs_results_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const GPtrArray *list = ((const BsClassFile *) files->pdata[i])->contents->results->list;

      for (guint j = 0; j < list->len; j++)
        bs_results_merge (merged, list->pdata[j]);
    }
  return g_ptr_array_ref (merged->list);
}

static BsPupil *
new_pupil (const BsClass *self, const GPtrArray *files)
{
  BsPupil *pupil = g_new (BsPupil, 1);

  *pupil = (BsPupil){ .name = name_pupil (self, files),
                      .files = g_ptr_array_new (),
                      .results = merge_results (files) };
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (pupil->files, ((BsClassFile *) files->pdata[i])->path);
  return pupil;
}

static void
free_pupil (gpointer data)
{
  BsPupil *pupil = data;

  g_free (pupil->name);
  g_ptr_array_unref (pupil->files);
  g_ptr_array_unref (pupil->results);
  g_free (pupil);
}

static int
compare_keys (gconstpointer one, gconstpointer other, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(gpointer const *) one),
                 g_hash_table_lookup (keys, *(gpointer const *) other));
}

static void
sort_pupils (GPtrArray *pupils, char *(*make_key) (const BsPupil *pupil))
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < pupils->len; i++)
    g_hash_table_insert (keys, pupils->pdata[i], make_key (pupils->pdata[i]));
  g_ptr_array_sort_with_data (pupils, compare_keys, keys);
}

/* It stays the same when the folder is read again. */
static char *
make_alias_key (const BsPupil *pupil)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, pupil->files->pdata[0], -1);
}

/* "Álvaro" comes before "Beatriz" even in the C locale, and "pupil-2" before "pupil-10". */
static char *
make_name_key (const BsPupil *pupil)
{
  g_autofree char *folded = g_utf8_casefold (pupil->name, -1);
  g_autofree char *ascii = g_str_to_ascii (folded, "C");

  /* A question mark stands for a letter of another script. */
  return g_utf8_collate_key_for_filename (strchr (ascii, '?') == NULL ? ascii : folded, -1);
}

static void
add_pupils (BsClass *self, const char *const *joins)
{
  g_autofree guint *leaders = group_files (self->files, joins);
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < self->files->len; i++)
    {
      BsClassFile *file = self->files->pdata[i];

      g_ptr_array_add (groups, g_ptr_array_new ());
      if (file->contents != NULL)
        g_ptr_array_add (groups->pdata[find_first (leaders, i)], file);
      if (file->error != NULL)
        g_ptr_array_add (self->skipped, file);
    }
  for (guint i = 0; i < groups->len; i++)
    if (((GPtrArray *) groups->pdata[i])->len > 0)
      g_ptr_array_add (self->pupils, new_pupil (self, groups->pdata[i]));
  g_autoptr (GPtrArray) shuffled = g_ptr_array_new ();

  g_ptr_array_extend (shuffled, self->pupils, NULL, NULL);
  sort_pupils (shuffled, make_alias_key);
  for (guint i = 0; i < shuffled->len; i++)
    ((BsPupil *) shuffled->pdata[i])->alias = i + 1;
  sort_pupils (self->pupils, make_name_key);
}

static int
compare_last_times (gconstpointer one, gconstpointer other, gpointer times)
{
  const guint first =
      GPOINTER_TO_UINT (g_hash_table_lookup (times, (*(BsAssignment *const *) one)->key));
  const guint second =
      GPOINTER_TO_UINT (g_hash_table_lookup (times, (*(BsAssignment *const *) other)->key));

  return (first < second) - (first > second);
}

static void
add_assignments (BsClass *self)
{
  g_autoptr (GHashTable) times = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->files->len; i++)
    {
      const BsHandIn *contents = ((BsClassFile *) self->files->pdata[i])->contents;

      for (guint j = 0; contents != NULL && j < contents->assignments->len; j++)
        {
          BsAssignment *assignment = contents->assignments->pdata[j];

          if (g_hash_table_contains (times, assignment->key))
            continue;
          g_hash_table_insert (times, assignment->key, NULL);
          g_ptr_array_add (self->assignments, assignment);
        }
      for (guint j = 0; contents != NULL && j < contents->results->list->len; j++)
        {
          const BsResult *result = contents->results->list->pdata[j];
          gpointer last;

          if (result->assignment != NULL
              && g_hash_table_lookup_extended (times, result->assignment, NULL, &last))
            g_hash_table_insert (times, result->assignment,
                                 GUINT_TO_POINTER (MAX (GPOINTER_TO_UINT (last), result->time)));
        }
    }
  g_ptr_array_sort_with_data (self->assignments, compare_last_times, times);
}

static BsClass *
new_class (const char *folder, GPtrArray *files, const char *const *joins)
{
  BsClass *self = g_atomic_rc_box_new (BsClass);

  *self = (BsClass){ g_strdup (folder), g_ptr_array_ref (files), g_ptr_array_new (),
                     g_ptr_array_new_with_free_func (free_pupil), g_ptr_array_new () };
  add_pupils (self, joins);
  add_assignments (self);
  return self;
}

BsClass *
bs_class_read (const char *folder, const char *const *joins, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GPtrArray) files = bs_class_folder_read (folder, cancellable, error);

  return files != NULL ? new_class (folder, files, joins) : NULL;
}

BsClass *
bs_class_regroup (const BsClass *self, const char *const *joins)
{
  return new_class (self->folder, self->files, joins);
}

BsClass *
bs_class_ref (BsClass *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_class (gpointer data)
{
  BsClass *self = data;

  g_free (self->folder);
  g_ptr_array_unref (self->assignments);
  g_ptr_array_unref (self->pupils);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->files);
}

void
bs_class_unref (BsClass *self)
{
  g_atomic_rc_box_release_full (self, clear_class);
}
