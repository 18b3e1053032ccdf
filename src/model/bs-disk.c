#include "model/bs-disk.h"

#include "core/bs-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_TRIES 1000
#define LOCK_PAUSE_MICROSECONDS 2000

struct _BsFolderLock
{
  int fd;
};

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
      return bs_fail (error, BS_ERROR_FILE_SYSTEM, .text = g_strerror (number));
    }
}

gboolean
bs_disk_is_damage (const GError *error)
{
  return error->domain == BS_ERROR && error->code != BS_ERROR_NEWER_VERSION
         && (error->code < BS_ERROR_FILE_MISSING || error->code > BS_ERROR_FILE_SYSTEM);
}

GBytes *
bs_disk_read (const char *path, guint max_mib, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  const guint most = max_mib << 20;
  const int fd = open (path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
  int failure = fd < 0 ? errno : 0;

  while (failure == 0 && contents->len <= most)
    {
      guint8 block[16384];
      const ssize_t count = read (fd, block, sizeof block);

      if (count == 0)
        break;
      if (count > 0)
        g_byte_array_append (contents, block, count);
      else if (errno != EINTR)
        failure = errno;
    }
  if (fd >= 0)
    close (fd);

  if (failure != 0)
    bs_disk_fail (error, failure);
  else if (contents->len > most)
    (void) bs_fail (error, BS_ERROR_FILE_SIZE, .most = max_mib);
  else
    return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
  return NULL;
}

/* The next three return 0 or an errno. */

static int
write_and_close (int fd, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);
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
  /* Pipes and terminals cannot be synced, and need not be. */
  if (failure == 0 && fsync (fd) != 0 && errno != EINVAL)
    failure = errno;
  if (close (fd) != 0 && failure == 0)
    failure = errno;
  return failure;
}

/* g_file_set_contents() does the same, but tells some causes apart only in its own words. */
static int
replace_file (const char *path, GBytes *bytes, mode_t mode)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, BS_DRAFT_PREFIX "XXXXXX", NULL);
  const int fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, (int) mode);

  if (fd < 0)
    return errno == ENOENT ? ENOTDIR : errno;

  int failure = write_and_close (fd, bytes);
  if (failure == 0 && g_rename (draft, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

static int
write_file (const char *path, GBytes *bytes)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return replace_file (path, bytes, 0666);
  if (!S_ISREG (status.st_mode))
    {
      /* A device or a pipe is written to, never replaced. */
      const int fd = open (path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
      return fd < 0 ? errno : write_and_close (fd, bytes);
    }

  /* The file behind a link is replaced, and the link stays. */
  g_autofree char *target = realpath (path, NULL);
  if (target == NULL || g_access (target, W_OK) != 0)
    return errno;
  return replace_file (target, bytes, status.st_mode & 0777);
}

gboolean
bs_disk_write (const char *path, GBytes *bytes, GError **error)
{
  const int failure = write_file (path, bytes);

  return failure == 0 || bs_disk_fail (error, failure);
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

BsFolderLock *
bs_folder_lock_new (const char *folder, GError **error)
{
  const int fd = g_mkdir_with_parents (folder, 0700) == 0
                     ? open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
                     : -1;

  if (fd < 0)
    {
      bs_disk_fail (error, errno == ENOENT || errno == EEXIST ? ENOTDIR : errno);
      return NULL;
    }

  /* Saving unlocked beats not saving: some network file systems have no locks, and a stopped
   * instance would hold its own for ever. */
  for (int turn = 0;
       turn < LOCK_TRIES && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; turn++)
    g_usleep (LOCK_PAUSE_MICROSECONDS);

  BsFolderLock *lock = g_new (BsFolderLock, 1);
  lock->fd = fd;
  return lock;
}

void
bs_folder_lock_free (BsFolderLock *lock)
{
  close (lock->fd);
  g_free (lock);
}
