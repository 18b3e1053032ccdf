#include "classroom/model/bs-kept-work.h"

#include "base/bs-error.h"
#include "classroom/model/bs-zip.h"
#include "platform/bs-disk.h"

/* A ZIP cannot hold the empty path that a single file has. */
#define ONLY_FILE "the-only-file"

/* The path of a file's copy in the ZIP. Different work that later comes under the same name gets a
 * higher @number. */
static char *
name_copy (const BsClassFile *file, guint number)
{
  g_autofree char *valid = g_utf8_make_valid (*file->path != '\0' ? file->path : ONLY_FILE, -1);

  g_strdelimit (valid, "\\", '/');
  return number > 1 ? g_strdup_printf ("%s~%u", valid, number) : g_steal_pointer (&valid);
}

static BsClassFile *
find_copy (GHashTable *copies, const BsClassFile *file, guint number)
{
  g_autofree char *path = name_copy (file, number);

  return g_hash_table_lookup (copies, path);
}

static gboolean
has_copy (const BsClassFile *file, gpointer copies)
{
  const BsClassFile *copy;

  for (guint number = 1; (copy = find_copy (copies, file, number)) != NULL; number++)
    if (g_bytes_equal (copy->bytes, file->bytes))
      return TRUE;
  return FALSE;
}

static gboolean
holds_all_of (const BsHandIn *self, const BsHandIn *earlier)
{
  g_autoptr (GPtrArray) lost = bs_results_find_new (self->results, earlier->results->list);

  return lost->len == 0;
}

/* Moves the contents of @file into @files. It replaces an earlier copy only if that loses no
 * result. */
static void
keep (GPtrArray *files, GHashTable *copies, BsClassFile *file)
{
  BsClassFile *copy;
  guint number = 1;

  while ((copy = find_copy (copies, file, number)) != NULL
         && !holds_all_of (file->contents, copy->contents))
    number++;
  if (copy == NULL)
    {
      g_autofree char *path = name_copy (file, number);

      copy = bs_class_file_new (path);
      g_ptr_array_add (files, copy);
      g_hash_table_insert (copies, copy->path, copy);
    }

  const BsClassFile old = *copy, new = *file;

  *copy = new;
  *file = old;
  copy->path = old.path;
  file->path = new.path;
}

static gboolean
write_copies (const char *path, const GPtrArray *files, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_autoptr (GPtrArray) contents = g_ptr_array_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const BsClassFile *file = files->pdata[i];

      if (file->contents == NULL)
        continue;
      g_ptr_array_add (paths, file->path);
      g_ptr_array_add (contents, file->bytes);
    }

  g_autoptr (GBytes) zip = bs_zip_encode (paths, contents, error);

  return zip != NULL && bs_disk_write (path, zip, error);
}

static gboolean
set_aside (const char *path, GError **error)
{
  g_autofree char *aside = bs_disk_set_aside (path, error);

  return aside != NULL;
}

static void
add_failure (GPtrArray *files, GError *error)
{
  BsClassFile *file = bs_class_file_new ("");

  file->error = error;
  g_ptr_array_add (files, file);
}

/* Returns FALSE if there are copies that cannot be read. */
static gboolean
read_copies (const char *path, GPtrArray *files, GHashTable *copies, GCancellable *cancellable)
{
  GError *error = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  GPtrArray *found = bs_class_folder_read (path, &(BsClassKeeper){ NULL }, cancellable, &error);

  if (found == NULL)
    add_failure (files, error);
  else
    g_ptr_array_extend_and_steal (files, found);
  for (guint i = 0; i < files->len; i++)
    if (((BsClassFile *) files->pdata[i])->contents != NULL)
      g_hash_table_insert (copies, ((BsClassFile *) files->pdata[i])->path, files->pdata[i]);
  return g_hash_table_size (copies) == files->len;
}

static GPtrArray *
read_source (const char *folder, BsWorkSource source, GCancellable *cancellable,
             GError **save_error)
{
  g_autofree char *path = bs_markbook_copies_path (folder, source.name);
  g_autoptr (GHashTable) copies = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *files = bs_class_file_array_new ();
  const gboolean are_copies_whole = read_copies (path, files, copies, cancellable);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) found =
      bs_class_folder_read (source.path, &(BsClassKeeper){ has_copy, copies }, cancellable, &error);
  gboolean has_changed = FALSE;

  if (found == NULL
      && (files->len == 0 || !g_error_matches (error, BS_ERROR, BS_ERROR_CLASS_NO_FOLDER)))
    add_failure (files, g_steal_pointer (&error));
  for (guint i = 0; found != NULL && i < found->len; i++)
    {
      BsClassFile *file = found->pdata[i];

      if (file->contents == NULL)
        {
          g_ptr_array_add (files, bs_class_file_new (file->path));
          ((BsClassFile *) files->pdata[files->len - 1])->error = g_steal_pointer (&file->error);
          continue;
        }
      keep (files, copies, file);
      has_changed = TRUE;
    }
  /* Copies that are damaged, or from a newer release, are never written over. */
  if (has_changed && !g_cancellable_is_cancelled (cancellable) && *save_error == NULL
      && (are_copies_whole || set_aside (path, save_error)))
    write_copies (path, files, save_error);
  return files;
}

GPtrArray *
bs_kept_work_read (const BsMarkbook *book, GCancellable *cancellable, GError **save_error)
{
  GPtrArray *all = bs_class_file_array_new ();

  for (guint i = 0; i < book->sources->len; i++)
    {
      const BsWorkSource source = g_array_index (book->sources, BsWorkSource, i);
      GPtrArray *files = read_source (book->folder, source, cancellable, save_error);

      for (guint j = 0; j < files->len; j++)
        {
          BsClassFile *file = files->pdata[j];
          g_autofree char *within = file->path;

          file->path = g_str_equal (within, ONLY_FILE)
                           ? g_strdup (source.name)
                           : g_build_filename (source.name, within, NULL);
          g_clear_pointer (&file->bytes, g_bytes_unref);
        }
      g_ptr_array_extend_and_steal (all, files);
    }
  bs_class_files_sort (all);
  return all;
}
