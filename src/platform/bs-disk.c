#include "platform/bs-disk.h"

#include "base/bs-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".binary-snake-"
#define PIPE_PATIENCE_MS 1000
#define PIPE_RETRY_MS 20
#define MAX_LINKS 40

typedef struct
{
  GBytes *bytes;
  gboolean is_synced;
  gboolean is_conditional;
  GBytes *expected;
  gint64 date;
} Replacement;

gboolean
bs_disk_fail (GError **error, int number)
{
  switch (number)
    {
    case ENOENT:
      return bs_fail (error, BS_ERROR_FILE_MISSING);
    case EACCES:
    case EPERM:
      return bs_fail (error, BS_ERROR_FILE_FORBIDDEN);
    case EROFS:
      return bs_fail (error, BS_ERROR_FILE_READ_ONLY);
    case EISDIR:
      return bs_fail (error, BS_ERROR_FILE_IS_FOLDER);
    case ENOTDIR:
      return bs_fail (error, BS_ERROR_FILE_NO_FOLDER);
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
      return bs_fail (error, BS_ERROR_FILE_NO_SPACE);
    default:
      return bs_fail (error, BS_ERROR_FILE_SYSTEM, .found = number);
    }
}

gboolean
bs_disk_is_damage (const GError *error)
{
  if (error->domain != BS_ERROR
      || (error->code >= BS_ERROR_FILE_MISSING && error->code <= BS_ERROR_FILE_SIZE))
    return FALSE;
  return error->code != BS_ERROR_NEWER_VERSION && error->code != BS_ERROR_JSON_VALUES
         && error->code != BS_ERROR_JSON_DEPTH;
}

gboolean
bs_disk_is_absence (const GError *error)
{
  return g_error_matches (error, BS_ERROR, BS_ERROR_FILE_MISSING)
         || g_error_matches (error, BS_ERROR, BS_ERROR_FILE_NO_FOLDER);
}

static gint64
to_microseconds (struct timespec time)
{
  return (gint64) time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

BsFileStamp
bs_file_stamp_of (const struct stat *status)
{
  return (BsFileStamp){ to_microseconds (status->st_mtim), status->st_size };
}

BsFileStamp
bs_file_stamp_read (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 ? bs_file_stamp_of (&status) : (BsFileStamp){ 0 };
}

gboolean
bs_file_stamp_equal (BsFileStamp one, BsFileStamp other)
{
  return one.modified == other.modified && one.size == other.size;
}

static gboolean
check_regular (const struct stat *status, GError **error)
{
  return S_ISREG (status->st_mode)
         || bs_fail (error, S_ISDIR (status->st_mode) ? BS_ERROR_FILE_IS_FOLDER
                                                      : BS_ERROR_FILE_NOT_REGULAR);
}

/* @fd does not block. */
static gboolean
read_all (int fd, gboolean is_pipe, guint max_mib, GByteArray *contents, GError **error)
{
  struct pollfd input = { fd, POLLIN };
  /* A pipe with a slow writer makes the read below wait. One with no writer reads as empty. */
  gboolean is_silent = is_pipe && poll (&input, 1, PIPE_PATIENCE_MS) == 0;

  while (contents->len <= max_mib << 20)
    {
      guint8 block[16384];
      const ssize_t count = read (fd, block, sizeof block);

      if (count == 0)
        return !is_silent || bs_fail (error, BS_ERROR_FILE_IDLE_PIPE);
      is_silent = FALSE;
      if (count > 0)
        g_byte_array_append (contents, block, count);
      else if (errno == EAGAIN)
        poll (&input, 1, -1);
      else if (errno != EINTR)
        return bs_disk_fail (error, errno);
    }
  return bs_fail (error, BS_ERROR_FILE_SIZE, .most = max_mib);
}

static GBytes *
read_file (const char *path, gboolean only_regular, guint max_mib, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  const int fd = open (path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
  struct stat status;
  gboolean is_read = FALSE;

  if (fd < 0 || fstat (fd, &status) != 0)
    bs_disk_fail (error, errno);
  else if (!only_regular || check_regular (&status, error))
    is_read = read_all (fd, S_ISFIFO (status.st_mode), max_mib, contents, error);
  if (fd >= 0)
    close (fd);
  return is_read ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

GBytes *
bs_disk_read (const char *path, guint max_mib, GError **error)
{
  return read_file (path, FALSE, max_mib, error);
}

GBytes *
bs_disk_read_regular (const char *path, guint max_mib, GError **error)
{
  return read_file (path, TRUE, max_mib, error);
}

/* Returns 0 or an errno. */
static int
write_and_close (int fd, const Replacement *new)
{
  gsize left;
  const char *data = g_bytes_get_data (new->bytes, &left);
  int failure = 0;

  while (failure == 0 && left > 0)
    {
      const ssize_t count = write (fd, data, left);

      if (count >= 0)
        {
          data += count;
          left -= count;
        }
      else if (errno != EINTR)
        failure = errno;
    }
  if (new->date > 0)
    futimens (fd, (struct timespec[]){
                      { .tv_nsec = UTIME_OMIT },
                      { new->date / G_USEC_PER_SEC, new->date % G_USEC_PER_SEC * 1000 } });
  /* Some file systems cannot sync. */
  if (failure == 0 && new->is_synced && fsync (fd) != 0 && errno != EINVAL)
    failure = errno;
  if (close (fd) != 0 && failure == 0)
    failure = errno;
  return failure;
}

/* Unlike realpath(), this also finds where a dangling link leads. NULL for a loop. */
static char *
follow_links (const char *path)
{
  g_autofree char *target = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);

      if (link == NULL)
        return g_steal_pointer (&target);

      g_autofree char *folder = g_path_get_dirname (target);
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return NULL;
}

/* Only root may give a file away, but anyone may keep a group of theirs. */
static void
copy_permissions (int fd, const struct stat *old)
{
  const gboolean keeps_group =
      fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0;
  /* If the group changes, it gets no more rights than others have. */
  const mode_t withheld = keeps_group ? 0 : S_IRWXG & ~(old->st_mode << 3);

  fchmod (fd, old->st_mode & ACCESSPERMS & ~withheld);
}

static gboolean
holds (const char *path, GBytes *expected)
{
  if (expected == NULL)
    return !g_file_test (path, G_FILE_TEST_EXISTS);

  g_autoptr (GBytes) found =
      bs_disk_read_regular (path, (g_bytes_get_size (expected) >> 20) + 1, NULL);
  return found != NULL && g_bytes_equal (found, expected);
}

/* Until the folder is synced, a power cut can undo a rename. */
static void
sync_folder (const char *folder)
{
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd < 0)
    return;
  fsync (fd);
  close (fd);
}

static BsStoreOutcome
fail_to_store (GError **error, int number)
{
  bs_disk_fail (error, number == ENOENT || number == EEXIST ? ENOTDIR : number);
  return BS_STORE_FAILED;
}

/* g_file_set_contents() would lose the link and the group, and cannot compare before it renames. */
static BsStoreOutcome
replace_file (const char *path, const Replacement *new, GError **error)
{
  g_autofree char *target = follow_links (path);
  struct stat old;

  if (target == NULL)
    return fail_to_store (error, ELOOP);

  const gboolean exists = stat (target, &old) == 0;
  if (exists && !check_regular (&old, error))
    return BS_STORE_FAILED;
  if (exists && g_access (target, W_OK) != 0)
    return fail_to_store (error, errno);

  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_PREFIX "XXXXXX", NULL);
  const int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (fd < 0)
    return fail_to_store (error, errno);
  if (exists)
    copy_permissions (fd, &old);

  int failure = write_and_close (fd, new);
  /* Compares just before the rename, after the slow sync, to leave another writer the least time.
   */
  const gboolean conflicts = failure == 0 && new->is_conditional && !holds (target, new->expected);
  if (failure == 0 && !conflicts && g_rename (temporary, target) != 0)
    failure = errno;
  if (failure != 0 || conflicts)
    {
      g_unlink (temporary);
      return conflicts ? BS_STORE_CONFLICT : fail_to_store (error, failure);
    }
  if (new->is_synced)
    sync_folder (folder);
  return BS_STORE_DONE;
}

static gboolean
write_stream (const char *path, gboolean is_pipe, GBytes *bytes, GError **error)
{
  int fd;

  for (guint waited = 0; (fd = open (path, O_WRONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK)) < 0;
       waited += PIPE_RETRY_MS)
    {
      if (!is_pipe || errno != ENXIO)
        return bs_disk_fail (error, errno);
      if (waited >= PIPE_PATIENCE_MS)
        return bs_fail (error, BS_ERROR_FILE_IDLE_PIPE);
      g_usleep (PIPE_RETRY_MS * G_TIME_SPAN_MILLISECOND);
    }
  g_unix_set_fd_nonblocking (fd, FALSE, NULL);

  const int failure = write_and_close (fd, &(Replacement){ bytes });
  return failure == 0 || bs_disk_fail (error, failure);
}

gboolean
bs_disk_write (const char *path, GBytes *bytes, GError **error)
{
  struct stat status;

  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return write_stream (path, S_ISFIFO (status.st_mode), bytes, error);
  return replace_file (path, &(Replacement){ bytes, .is_synced = TRUE }, error) == BS_STORE_DONE;
}

BsStoreOutcome
bs_disk_store (const char *path, GBytes *expected, GBytes *bytes, gint64 date, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_to_store (error, errno);
  return replace_file (path,
                       &(Replacement){ bytes, .is_synced = TRUE, .is_conditional = TRUE,
                                       .expected = expected, .date = date },
                       error);
}

char *
bs_disk_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint copy = 2; g_file_test (aside, G_FILE_TEST_EXISTS); copy++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", path, copy);
    }
  if (g_rename (path, aside) == 0)
    return g_steal_pointer (&aside);
  bs_disk_fail (error, errno);
  return NULL;
}

void
bs_disk_remove_leftovers (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (name, BS_DELETED_SUFFIX) || g_str_has_prefix (name, TEMPORARY_PREFIX))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        struct stat status;

        if (stat (path, &status) == 0
            && g_get_real_time () - to_microseconds (status.st_ctim) > G_TIME_SPAN_DAY)
          g_unlink (path);
      }
}
