#include "classroom/model/bs-class-folder.h"

#include "base/bs-error.h"
#include "classroom/model/bs-zip.h"
#include "platform/bs-disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

/* Each thread holds one file's JSON tree, so more would cost too much memory. */
#define MAX_THREADS 4
/* Unpacking is quicker than parsing, so this bounds the memory of the queue. */
#define MAX_FILES_WAITING 16

typedef struct
{
  char *path;
  guint depth;
} Subfolder;

typedef struct
{
  const char *root;
  GCancellable *cancellable;
  const BsClassKeeper *keeper;
  GPtrArray *files;
  GPtrArray *archives; /* of char *: the paths of the ZIPs among them */
  GThreadPool *readers;
  gint64 total_size;
  GQueue folders;   /* of Subfolder, shallow ones first */
  GQueue links;     /* the same; followed last, so that a folder is known by its own name */
  GHashTable *seen; /* the device and inode of each folder */
  guint n_entries;
} Search;

static BsClassFile *
add_file (Search *search, const char *path)
{
  BsClassFile *file = bs_class_file_new (path);

  g_ptr_array_add (search->files, file);
  return file;
}

/* What file managers and archivers leave behind. */
static gboolean
is_litter (const char *name)
{
  return *name == '.' || g_str_equal (name, "__MACOSX")
         || g_ascii_strcasecmp (name, "Thumbs.db") == 0
         || g_ascii_strcasecmp (name, "desktop.ini") == 0;
}

static void
add_entry (Search *search, const Subfolder *parent, const char *name)
{
  g_autofree char *path = g_build_filename (parent->path, name, NULL);
  g_autofree char *full = g_build_filename (search->root, path, NULL);
  struct stat status;

  if (stat (full, &status) != 0)
    {
      const int number = errno;
      bs_disk_fail (&add_file (search, path)->error, number);
    }
  else if (S_ISDIR (status.st_mode))
    g_queue_push_tail (
        g_file_test (full, G_FILE_TEST_IS_SYMLINK) ? &search->links : &search->folders,
        g_memdup2 (&(Subfolder){ g_steal_pointer (&path), parent->depth + 1 }, sizeof (Subfolder)));
  else if (!S_ISREG (status.st_mode))
    (void) bs_fail (&add_file (search, path)->error, BS_ERROR_FILE_NOT_REGULAR);
  else if (bs_zip_is_named (name))
    g_ptr_array_add (search->archives, g_steal_pointer (&path));
  else if (status.st_size > BS_HAND_IN_MAX_MIB << 20)
    (void) bs_fail (&add_file (search, path)->error, BS_ERROR_FILE_SIZE,
                    .most = BS_HAND_IN_MAX_MIB);
  else
    add_file (search, path)->size = status.st_size;
}

static int
compare_names (gconstpointer one, gconstpointer other)
{
  return strcmp (*(char *const *) one, *(char *const *) other);
}

/* A folder past a limit is refused whole, so that the teacher knows what is missing. */
static gboolean
list_folder (Search *search, const Subfolder *folder, GError **error)
{
  g_autofree char *full = g_build_filename (search->root, folder->path, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  struct stat status;

  if (stat (full, &status) != 0)
    return errno == ENOENT ? bs_fail (error, BS_ERROR_CLASS_NO_FOLDER)
                           : bs_disk_fail (error, errno);
  if (!S_ISDIR (status.st_mode))
    return bs_fail (error, BS_ERROR_CLASS_NOT_A_FOLDER);
  if (!g_hash_table_add (search->seen, g_strdup_printf ("%ju %ju", (uintmax_t) status.st_dev,
                                                        (uintmax_t) status.st_ino)))
    return TRUE;
  if (folder->depth > BS_CLASS_MAX_DEPTH)
    return bs_fail (error, BS_ERROR_CLASS_DEPTH, .most = BS_CLASS_MAX_DEPTH);
  DIR *listing = opendir (full);

  if (listing == NULL)
    return bs_disk_fail (error, errno);
  for (const struct dirent *entry;
       names->len <= BS_CLASS_MAX_FOLDER_ENTRIES && (entry = readdir (listing)) != NULL;)
    if (!is_litter (entry->d_name))
      g_ptr_array_add (names, g_strdup (entry->d_name));
  closedir (listing);
  if (names->len > BS_CLASS_MAX_FOLDER_ENTRIES)
    return bs_fail (error, BS_ERROR_CLASS_FOLDER_FULL, .most = BS_CLASS_MAX_FOLDER_ENTRIES);
  if (search->n_entries + names->len > BS_CLASS_MAX_ENTRIES)
    return bs_fail (error, BS_ERROR_CLASS_FILES, .most = BS_CLASS_MAX_ENTRIES);
  search->n_entries += names->len;
  g_ptr_array_sort (names, compare_names);
  for (guint i = 0; i < names->len; i++)
    add_entry (search, folder, names->pdata[i]);
  return TRUE;
}

static void
list_subfolders (Search *search)
{
  for (Subfolder *folder;
       (folder = g_queue_pop_head (search->folders.length > 0 ? &search->folders : &search->links))
       != NULL;)
    {
      GError *error = NULL;

      if (!g_cancellable_is_cancelled (search->cancellable)
          && !list_folder (search, folder, &error))
        add_file (search, folder->path)->error = error;
      g_free (folder->path);
      g_free (folder);
    }
}

static void
read_file (gpointer data, gpointer shared)
{
  BsClassFile *file = data;
  const Search *search = shared;
  const BsClassKeeper *keeper = search->keeper;
  g_autofree char *full = g_build_filename (search->root, file->path, NULL);

  if (g_cancellable_is_cancelled (search->cancellable))
    return;
  if (file->bytes == NULL)
    file->bytes = bs_disk_read_regular (full, BS_HAND_IN_MAX_MIB, &file->error);
  if (file->bytes != NULL
      && (keeper == NULL || keeper->has == NULL || !keeper->has (file, keeper->data)))
    bs_class_file_decode (file);
  if (keeper == NULL || file->contents == NULL)
    g_clear_pointer (&file->bytes, g_bytes_unref);
}

static int
compare_sizes (gconstpointer one, gconstpointer other)
{
  const gint64 difference =
      (*(BsClassFile *const *) one)->size - (*(BsClassFile *const *) other)->size;

  return (difference > 0) - (difference < 0);
}

/* Sets an error on the files that exceed the total size. The smallest are counted first, so that
 * one pupil's huge files cannot crowd out the others'. */
static void
share_room (Search *search, const GPtrArray *files)
{
  g_autoptr (GPtrArray) by_size = g_ptr_array_new ();

  g_ptr_array_extend (by_size, (GPtrArray *) files, NULL, NULL);
  g_ptr_array_sort (by_size, compare_sizes);
  for (guint i = 0; i < by_size->len; i++)
    {
      BsClassFile *file = by_size->pdata[i];

      if (search->total_size + file->size <= (gint64) BS_CLASS_MAX_TOTAL_MIB << 20)
        search->total_size += file->size;
      else
        (void) bs_fail (&file->error, BS_ERROR_CLASS_SIZE, .most = BS_CLASS_MAX_TOTAL_MIB);
    }
}

static void
read_files (Search *search)
{
  share_room (search, search->files);
  for (guint i = 0; i < search->files->len; i++)
    if (((BsClassFile *) search->files->pdata[i])->error == NULL)
      g_thread_pool_push (search->readers, search->files->pdata[i], NULL);
}

static gboolean
is_worth_listing (const BsZipEntry *entry)
{
  g_auto (GStrv) names = g_strsplit (entry->path, "/", -1);

  for (char **name = names; *name != NULL; name++)
    if (is_litter (*name) && !g_str_equal (*name, ".") && !g_str_equal (*name, ".."))
      return FALSE;
  return !entry->is_folder;
}

static BsClassFile *
describe_entry (const char *archive_path, const BsZipEntry *entry)
{
  g_autofree char *path = g_build_filename (archive_path, entry->path, NULL);
  BsClassFile *file = bs_class_file_new (path);
  guint depth = 0;

  for (const char *at = path; *at != '\0'; at++)
    depth += *at == '/' ? 1 : 0;
  if (depth > BS_CLASS_MAX_DEPTH)
    (void) bs_fail (&file->error, BS_ERROR_CLASS_DEPTH, .most = BS_CLASS_MAX_DEPTH);
  else if (!entry->is_regular)
    (void) bs_fail (&file->error, BS_ERROR_FILE_NOT_REGULAR);
  else if (entry->size < 0 || entry->size > BS_HAND_IN_MAX_MIB << 20)
    (void) bs_fail (&file->error, BS_ERROR_FILE_SIZE, .most = BS_HAND_IN_MAX_MIB);
  else
    file->size = entry->size;
  return file;
}

/* BsClassFiles in the archive's order. Like a folder, it is refused whole if it has too many. */
static GPtrArray *
list_archive (Search *search, BsZip *zip, const char *path, GError **error)
{
  g_autoptr (GPtrArray) files = bs_class_file_array_new ();
  g_autoptr (GError) damage = NULL;
  guint n_entries = search->n_entries;

  for (const BsZipEntry *entry; (entry = bs_zip_next (zip, &damage)) != NULL;)
    {
      if (++n_entries > BS_CLASS_MAX_ENTRIES)
        {
          (void) bs_fail (error, BS_ERROR_CLASS_FILES, .most = BS_CLASS_MAX_ENTRIES);
          return NULL;
        }
      if (is_worth_listing (entry))
        g_ptr_array_add (files, describe_entry (path, entry));
    }
  if (damage != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&damage));
      return NULL;
    }
  search->n_entries = n_entries;
  return g_steal_pointer (&files);
}

static gboolean read_archive (Search *search, const char *path, GBytes *bytes, GError **error);

static void
unpack (Search *search, BsZip *zip, BsClassFile *file)
{
  g_autoptr (GBytes) bytes = bs_zip_read (zip, &file->error);

  if (bytes == NULL)
    return;
  /* A pupil may have zipped their file. The depth limit ends the recursion. */
  if (bs_zip_is_named (file->path))
    {
      read_archive (search, file->path, bytes, &file->error);
      return;
    }
  file->bytes = g_steal_pointer (&bytes);
  if (g_thread_pool_unprocessed (search->readers) < MAX_FILES_WAITING)
    g_thread_pool_push (search->readers, file, NULL);
  else
    read_file (file, search);
}

/* Reads @bytes or, if that is NULL, the ZIP at @path. It takes two passes, since all the sizes must
 * be known before anything is unpacked. */
static gboolean
read_archive (Search *search, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *full = g_build_filename (search->root, path, NULL);
  g_autoptr (BsZip) index = bs_zip_open (full, bytes, error);
  g_autoptr (GPtrArray) files = index != NULL ? list_archive (search, index, path, error) : NULL;
  g_autoptr (BsZip) zip = files != NULL ? bs_zip_open (full, bytes, error) : NULL;

  if (zip == NULL)
    return FALSE;
  share_room (search, files);
  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (search->cancellable); i++)
    {
      BsClassFile *file = files->pdata[i];
      const BsZipEntry *entry;

      do
        entry = bs_zip_next (zip, NULL);
      while (entry != NULL && !is_worth_listing (entry));
      if (file->error == NULL && (entry == NULL || entry->size != file->size))
        (void) bs_fail (&file->error, BS_ERROR_ZIP_DAMAGED_ENTRY);
      if (file->error == NULL)
        unpack (search, zip, file);
    }
  g_ptr_array_extend_and_steal (search->files, g_steal_pointer (&files));
  return TRUE;
}

static gboolean
read_root (Search *search, GError **error)
{
  char top[] = "";

  if (bs_zip_recognise (search->root))
    return read_archive (search, top, NULL, error);
  if (search->keeper != NULL && g_file_test (search->root, G_FILE_TEST_IS_REGULAR))
    add_file (search, top);
  else if (!list_folder (search, &(Subfolder){ top }, error))
    return FALSE;
  list_subfolders (search);
  read_files (search);
  for (guint i = 0; i < search->archives->len; i++)
    {
      GError *own = NULL;

      if (!read_archive (search, search->archives->pdata[i], NULL, &own))
        add_file (search, search->archives->pdata[i])->error = own;
    }
  return TRUE;
}

GPtrArray *
bs_class_folder_read (const char *folder, const BsClassKeeper *keeper, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GPtrArray) files = bs_class_file_array_new ();
  g_autoptr (GPtrArray) archives = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { folder, cancellable, keeper, files, archives, .seen = seen };

  search.readers = g_thread_pool_new (
      read_file, &search, MIN ((int) g_get_num_processors (), MAX_THREADS), FALSE, NULL);

  const gboolean is_read = read_root (&search, error);

  g_thread_pool_free (search.readers, FALSE, TRUE);
  if (!is_read || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  /* Drops the archives that were unpacked, and the files that the keeper already has. */
  for (guint i = files->len; i-- > 0;)
    if (((BsClassFile *) files->pdata[i])->contents == NULL
        && ((BsClassFile *) files->pdata[i])->error == NULL)
      g_ptr_array_remove_index_fast (files, i);
  bs_class_files_sort (files);
  return g_steal_pointer (&files);
}
