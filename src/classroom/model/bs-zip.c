#include "classroom/model/bs-zip.h"

#include "base/bs-error.h"
#include "platform/bs-disk.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#define SIGNATURE "PK\3\4"
#define BLOCK_SIZE 65536
/* Each restart reads all the earlier headers again. */
#define MAX_RESTARTS 50
/* What Windows writes names in, in western Europe and Latin America. */
#define OLD_NAME_ENCODING "CP850"

struct _BsZip
{
  struct archive *archive;
  struct archive_entry *header;
  BsZipEntry entry;
  char *path;
  GBytes *bytes; /* or NULL, to read the path */
  guint n_headers_read;
  guint n_restarts;
};

/* libarchive turns names into the locale's encoding, and loses those that it cannot hold. Returns
 * the locale to go back to. */
static locale_t
use_utf8 (void)
{
  static gsize is_ready;
  static locale_t utf8;

  if (g_once_init_enter (&is_ready))
    {
      utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
      g_once_init_leave (&is_ready, TRUE);
    }
  return uselocale (utf8);
}

gboolean
bs_zip_is_named (const char *path)
{
  const char *extension = strrchr (path, '.');

  return extension != NULL && g_ascii_strcasecmp (extension, BS_ZIP_EXTENSION) == 0;
}

gboolean
bs_zip_recognise (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  char start[sizeof SIGNATURE] = "";
  const int file = open (path, O_RDONLY | O_CLOEXEC);
  const gboolean is_signed =
      file >= 0 && read (file, start, strlen (SIGNATURE)) > 0 && g_str_equal (start, SIGNATURE);

  if (file >= 0)
    close (file);
  return is_signed || bs_zip_is_named (path);
}

/* @use_format chooses one of libarchive's two readers of ZIPs. */
static BsZip *
open_with (int (*use_format) (struct archive *archive), const char *path, GBytes *bytes)
{
  g_autoptr (BsZip) self = g_new0 (BsZip, 1);

  self->path = g_strdup (path);
  self->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  self->archive = archive_read_new ();
  use_format (self->archive);

  const int status = bytes != NULL ? archive_read_open_memory (
                         self->archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                                   : archive_read_open_filename (self->archive, path, BLOCK_SIZE);

  return status == ARCHIVE_OK ? g_steal_pointer (&self) : NULL;
}

/* Where the data of the first entry starts, or -1. A link is left out, since only one of the
 * readers skips its target. */
static gint64
find_first_entry (int (*use_format) (struct archive *archive), const char *path, GBytes *bytes)
{
  g_autoptr (BsZip) zip = open_with (use_format, path, bytes);
  const BsZipEntry *entry = zip != NULL ? bs_zip_next (zip, NULL) : NULL;

  return entry != NULL && (entry->is_regular || entry->is_folder)
             ? archive_filter_bytes (zip->archive, 0)
             : -1;
}

/* A ZIP that is cut just after a ZIP stored inside it ends with the inner one's index. That index
 * then misses the entry with which the file starts. */
static gboolean
has_foreign_index (const char *path, GBytes *bytes)
{
  const gint64 first = find_first_entry (archive_read_support_format_zip_streamable, path, bytes);

  return first >= 0
         && find_first_entry (archive_read_support_format_zip_seekable, path, bytes) > first;
}

BsZip *
bs_zip_open (const char *path, GBytes *bytes, GError **error)
{
  if (bytes == NULL && access (path, R_OK) != 0)
    {
      bs_disk_fail (error, errno);
      return NULL;
    }

  /* The seekable reader needs the index at the end. The streaming one would take half a download
   * for the whole, and the pupils in the other half would seem absent. */
  BsZip *self = has_foreign_index (path, bytes)
                    ? NULL
                    : open_with (archive_read_support_format_zip_seekable, path, bytes);

  if (self == NULL)
    (void) bs_fail (error, BS_ERROR_ZIP_DAMAGED);
  return self;
}

void
bs_zip_free (BsZip *self)
{
  archive_read_free (self->archive);
  g_free (self->entry.path);
  g_free (self->path);
  g_bytes_unref (self->bytes);
  g_free (self);
}

static char *
decode_name (const char *name)
{
  char *converted = name != NULL && !g_utf8_validate (name, -1, NULL)
                        ? g_convert (name, -1, "UTF-8", OLD_NAME_ENCODING, NULL, NULL, NULL)
                        : NULL;

  return converted != NULL ? converted : g_utf8_make_valid (name != NULL ? name : "?", -1);
}

const BsZipEntry *
bs_zip_next (BsZip *self, GError **error)
{
  const locale_t before = use_utf8 ();
  const int status = archive_read_next_header (self->archive, &self->header);
  const gboolean is_found = status == ARCHIVE_OK || status == ARCHIVE_WARN;

  self->n_headers_read++;
  g_clear_pointer (&self->entry.path, g_free);
  if (is_found)
    self->entry = (BsZipEntry){
      .path = g_strdelimit (decode_name (archive_entry_pathname (self->header)), "\\", '/'),
      .size = archive_entry_size (self->header),
      .is_folder = archive_entry_filetype (self->header) == AE_IFDIR,
      .is_regular = archive_entry_filetype (self->header) == AE_IFREG,
    };
  else if (status != ARCHIVE_EOF)
    (void) bs_fail (error, BS_ERROR_ZIP_DAMAGED);
  uselocale (before);
  return is_found ? &self->entry : NULL;
}

/* Newer libarchive reads nothing more after a damaged entry, which would lose the pupils that
 * follow it. So a new reader goes on from that entry. */
static void
restart (BsZip *self)
{
  g_autoptr (BsZip) fresh =
      self->n_restarts++ < MAX_RESTARTS
          ? open_with (archive_read_support_format_zip_seekable, self->path, self->bytes)
          : NULL;
  struct archive *old = self->archive;

  if (fresh == NULL)
    return;
  while (fresh->n_headers_read < self->n_headers_read)
    bs_zip_next (fresh, NULL);
  self->archive = fresh->archive;
  self->header = fresh->header;
  fresh->archive = old;
}

GBytes *
bs_zip_read (BsZip *self, GError **error)
{
  if (archive_entry_is_encrypted (self->header))
    {
      (void) bs_fail (error, BS_ERROR_ZIP_ENCRYPTED);
      return NULL;
    }

  /* One extra byte detects an entry that is larger than it claims. */
  const gsize room = (gsize) self->entry.size + 1;
  g_autofree char *data = g_malloc (room);
  gsize size = 0;
  la_ssize_t count = 0;

  while (size < room && (count = archive_read_data (self->archive, data + size, room - size)) > 0)
    size += (gsize) count;
  if (count == 0 && size == room - 1)
    return g_bytes_new_take (g_steal_pointer (&data), size);
  if (count == ARCHIVE_FATAL)
    restart (self);
  (void) bs_fail (error, BS_ERROR_ZIP_DAMAGED_ENTRY);
  return NULL;
}

static la_ssize_t
collect (struct archive *archive, void *bytes, const void *data, size_t size)
{
  g_byte_array_append (bytes, data, size);
  return (la_ssize_t) size;
}

static gboolean
write_entry (struct archive *archive, const char *path, GBytes *contents)
{
  struct archive_entry *header = archive_entry_new ();
  gsize size;
  const void *data = g_bytes_get_data (contents, &size);

  archive_entry_set_pathname (header, path);
  archive_entry_set_mode (header, AE_IFREG | 0600);
  archive_entry_set_size (header, (la_int64_t) size);

  const gboolean is_written = archive_write_header (archive, header) >= ARCHIVE_WARN
                              && archive_write_data (archive, data, size) == (la_ssize_t) size;

  archive_entry_free (header);
  return is_written;
}

GBytes *
bs_zip_encode (const GPtrArray *paths, const GPtrArray *contents, GError **error)
{
  const locale_t before = use_utf8 ();
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_options (archive, "compression-level=1");
  archive_write_set_bytes_in_last_block (archive, 1);

  gboolean is_written = archive_write_open (archive, bytes, NULL, collect, NULL) == ARCHIVE_OK;

  for (guint i = 0; is_written && i < paths->len; i++)
    is_written = write_entry (archive, paths->pdata[i], contents->pdata[i]);
  is_written = is_written && archive_write_close (archive) == ARCHIVE_OK;
  if (!is_written)
    (void) bs_fail (error, BS_ERROR_FILE_SYSTEM, .text = archive_error_string (archive));
  archive_write_free (archive);
  uselocale (before);
  return is_written ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
