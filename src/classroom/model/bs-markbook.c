#include "classroom/model/bs-markbook.h"

#include "base/bs-file-header.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "classroom/model/bs-class-list.h"
#include "classroom/model/bs-roll.h"
#include "classroom/model/bs-zip.h"
#include "platform/bs-disk.h"
#include "store/bs-profile.h"

#include <errno.h>
#include <glib/gstdio.h>

#define FOLDER "classes"
#define FORMAT "binary-snake-class"
#define VERSION 1
#define MAX_MIB 16
#define MAX_VALUES 500000
#define DIGEST_LENGTH 16

static void
clear_source (gpointer data)
{
  BsWorkSource *source = data;

  g_free (source->name);
  g_free (source->path);
}

static BsMarkbook *
new_empty (const char *folder)
{
  BsMarkbook *self = g_new (BsMarkbook, 1);

  *self = (BsMarkbook){
    .folder = g_strdup (folder),
    .scale = BS_DEFAULT_SCALE,
    .sources = g_array_new (FALSE, TRUE, sizeof (BsWorkSource)),
    .joins = g_ptr_array_new_null_terminated (1, g_free, TRUE),
    .overrulings = bs_overruling_array_new (),
    .unknown_members = json_object_new (),
  };
  g_array_set_clear_func (self->sources, clear_source);
  return self;
}

static char *
get_classes_folder (void)
{
  g_autofree char *root = bs_profile_default_folder ();

  return g_build_filename (root, FOLDER, NULL);
}

BsMarkbook *
bs_markbook_new (const char *name)
{
  g_autofree char *classes = get_classes_folder ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *folder = g_build_filename (classes, id, NULL);
  BsMarkbook *self = new_empty (folder);

  self->name = bs_label_clean (name);
  return self;
}

void
bs_markbook_free (BsMarkbook *self)
{
  g_free (self->folder);
  g_clear_error (&self->error);
  g_free (self->name);
  g_array_unref (self->sources);
  g_strfreev (self->list);
  g_ptr_array_unref (self->joins);
  g_ptr_array_unref (self->overrulings);
  g_strfreev (self->pupils);
  g_clear_pointer (&self->stored, g_bytes_unref);
  json_object_unref (self->unknown_members);
  g_free (self);
}

static gboolean
require_text (JsonObject *object, const char *member, char **text, GError **error)
{
  return bs_json_read_text (object, member, text, error)
         && (*text != NULL || bs_fail (error, BS_ERROR_MEMBER_MISSING, .member = member));
}

/* @texts stays NULL where there are none. */
static gboolean
read_texts (JsonObject *top, const char *member, guint most, GStrv *texts, GError **error)
{
  JsonArray *list = NULL;

  if (!bs_json_read_list (top, member, 0, most, &list, error))
    return FALSE;
  if (list == NULL || json_array_get_length (list) == 0)
    return TRUE;
  *texts = g_new0 (char *, json_array_get_length (list) + 1);
  for (guint i = 0; i < json_array_get_length (list); i++)
    if (((*texts)[i] = bs_json_item_text (list, i, member, error)) == NULL)
      return FALSE;
  return TRUE;
}

/* A path may be any bytes, so the file has it as a URI. */
static gboolean
read_source (BsMarkbook *self, JsonObject *object, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *uri = NULL;

  if (!require_text (object, "name", &name, error) || !require_text (object, "uri", &uri, error))
    return FALSE;

  char *path = g_filename_from_uri (uri, NULL, NULL);

  if (path == NULL)
    return bs_fail (error, BS_ERROR_MEMBER_MISSING, .member = "uri");
  g_array_append_vals (self->sources, &(BsWorkSource){ g_steal_pointer (&name), path }, 1);
  return TRUE;
}

static gboolean
read_overruling (BsMarkbook *self, JsonObject *object, GError **error)
{
  BsOverruling *own = bs_overruling_new ((BsOverruling){ .scale = self->scale });

  g_ptr_array_add (self->overrulings, own);
  return require_text (object, "assignment", &own->assignment, error)
         && require_text (object, "pupil", &own->pupil, error)
         && bs_json_read_text (object, "file", &own->file, error)
         && bs_json_read_text (object, "note", &own->note, error)
         && bs_json_read_uint (object, "scale", 1, BS_MAX_SCALE, &own->scale, error)
         && bs_json_require (object, "hundredths", error)
         && bs_json_read_uint (object, "hundredths", 0, 100 * own->scale, &own->hundredths, error);
}

static gboolean
read_objects (BsMarkbook *self, JsonObject *top, const char *member, guint most,
              gboolean (*read) (BsMarkbook *self, JsonObject *object, GError **error),
              GError **error)
{
  JsonArray *list = NULL;

  if (!bs_json_read_list (top, member, 0, most, &list, error))
    return FALSE;
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonObject *object = bs_json_item_object (list, i, member, error);

      if (object == NULL || !read (self, object, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_members (BsMarkbook *self, GBytes *bytes, GError **error)
{
  static const char *const known[] = { "format",  "version",     "name",  "scale",
                                       "sources", "list",        "joins", "marks",
                                       "pupils",  "assignments", NULL };
  g_autoptr (JsonNode) root = bs_json_parse (bytes, MAX_VALUES, error);
  JsonObject *top =
      root != NULL ? bs_file_header_read_as (root, FORMAT, VERSION, BS_ERROR_NOT_A_CLASS, error)
                   : NULL;
  g_auto (GStrv) joins = NULL;

  if (top == NULL || !require_text (top, "name", &self->name, error)
      || !bs_json_read_uint (top, "scale", 1, BS_MAX_SCALE, &self->scale, error)
      || !read_objects (self, top, "sources", BS_MARKBOOK_MAX_SOURCES, read_source, error)
      || !read_texts (top, "list", BS_CLASS_LIST_MAX_NAMES, &self->list, error)
      || !read_texts (top, "joins", G_MAXUINT, &joins, error)
      || !read_objects (self, top, "marks", G_MAXUINT, read_overruling, error)
      || !read_texts (top, "pupils", G_MAXUINT, &self->pupils, error)
      || !bs_json_read_uint (top, "assignments", 0, G_MAXUINT, &self->n_assignments, error))
    return FALSE;
  for (guint i = 0; joins != NULL && joins[i] != NULL && joins[i + 1] != NULL; i += 2)
    {
      g_ptr_array_add (self->joins, g_strdup (joins[i]));
      g_ptr_array_add (self->joins, g_strdup (joins[i + 1]));
    }
  json_object_unref (self->unknown_members);
  self->unknown_members = json_object_ref (top);
  for (const char *const *member = known; *member != NULL; member++)
    if (json_object_has_member (top, *member))
      json_object_remove_member (top, *member);
  return TRUE;
}

/* Takes ownership of @error. */
static BsMarkbook *
new_unreadable (const char *folder, GError *error)
{
  BsMarkbook *self = new_empty (folder);

  self->error = error;
  self->name = g_path_get_basename (folder);
  return self;
}

BsMarkbook *
bs_markbook_decode (const char *folder, GBytes *bytes)
{
  g_autoptr (BsMarkbook) self = new_empty (folder);
  GError *error = NULL;

  self->stored = g_bytes_ref (bytes);
  return read_members (self, bytes, &error) ? g_steal_pointer (&self)
                                            : new_unreadable (folder, error);
}

BsMarkbook *
bs_markbook_load (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, BS_MARKBOOK_FILE, NULL);
  GError *error = NULL;
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, MAX_MIB, &error);

  return bytes != NULL ? bs_markbook_decode (folder, bytes) : new_unreadable (folder, error);
}

static void
write_sources (const GArray *sources, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "sources"));
  for (guint i = 0; i < sources->len; i++)
    {
      const BsWorkSource source = g_array_index (sources, BsWorkSource, i);
      g_autofree char *uri = g_filename_to_uri (source.path, NULL, NULL);

      bs_json_write_text (json_builder_begin_object (builder), "name", source.name);
      bs_json_write_text (builder, "uri", uri);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_overrulings (const GPtrArray *overrulings, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "marks"));
  for (guint i = 0; i < overrulings->len; i++)
    {
      const BsOverruling *own = overrulings->pdata[i];

      bs_json_write_text (json_builder_begin_object (builder), "assignment", own->assignment);
      bs_json_write_text (builder, "pupil", own->pupil);
      bs_json_write_text (builder, "file", own->file);
      bs_json_write_int (builder, "hundredths", own->hundredths);
      bs_json_write_int (builder, "scale", own->scale);
      bs_json_write_text (builder, "note", own->note);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

GBytes *
bs_markbook_encode (const BsMarkbook *self)
{
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, VERSION);

  bs_json_write_text (builder, "name", self->name);
  bs_json_write_int (builder, "scale", self->scale);
  write_sources (self->sources, builder);
  bs_json_write_texts (builder, "list", (const char *const *) self->list);
  bs_json_write_texts (builder, "joins", (const char *const *) self->joins->pdata);
  write_overrulings (self->overrulings, builder);
  bs_json_write_texts (builder, "pupils", (const char *const *) self->pupils);
  bs_json_write_int (builder, "assignments", self->n_assignments);
  bs_json_write_members (builder, self->unknown_members);
  return bs_json_print (json_builder_end_object (builder), TRUE);
}

static int
compare_names (gconstpointer one, gconstpointer other)
{
  g_autofree char *first = g_utf8_collate_key_for_filename ((*(BsMarkbook *const *) one)->name, -1);
  g_autofree char *second =
      g_utf8_collate_key_for_filename ((*(BsMarkbook *const *) other)->name, -1);

  return strcmp (first, second);
}

GPtrArray *
bs_markbooks_list (void)
{
  g_autofree char *classes = get_classes_folder ();
  g_autoptr (GDir) listing = g_dir_open (classes, 0, NULL);
  GPtrArray *books = g_ptr_array_new_with_free_func ((GDestroyNotify) bs_markbook_free);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_uuid_string_is_valid (name))
      {
        g_autofree char *folder = g_build_filename (classes, name, NULL);
        g_autoptr (BsMarkbook) book = bs_markbook_load (folder);

        /* A kill during a class's first save leaves a folder without its file. */
        if (!bs_disk_is_absence (book->error))
          g_ptr_array_add (books, g_steal_pointer (&book));
      }
  g_ptr_array_sort (books, compare_names);
  return books;
}

void
bs_markbook_refresh (BsMarkbook *self)
{
  g_autoptr (BsMarkbook) saved = bs_markbook_load (self->folder);

  /* If another window deleted the class, the next save creates it again. */
  if (bs_disk_is_absence (saved->error))
    g_clear_pointer (&self->stored, g_bytes_unref);
  else if (saved->error == NULL
           && (self->stored == NULL || !g_bytes_equal (saved->stored, self->stored)))
    {
      const BsMarkbook old = *self;

      *self = *saved;
      *saved = old;
    }
}

gboolean
bs_markbook_save (BsMarkbook *self, GError **error)
{
  g_return_val_if_fail (self->error == NULL, FALSE);

  g_autofree char *path = g_build_filename (self->folder, BS_MARKBOOK_FILE, NULL);
  g_autoptr (GBytes) bytes = bs_markbook_encode (self);

  if (self->stored != NULL && g_bytes_equal (bytes, self->stored))
    return TRUE;

  const BsStoreOutcome outcome = bs_disk_store (path, self->stored, bytes, 0, error);

  if (outcome != BS_STORE_DONE)
    return outcome == BS_STORE_CONFLICT && bs_fail (error, BS_ERROR_CLASS_CHANGED);
  g_clear_pointer (&self->stored, g_bytes_unref);
  self->stored = g_steal_pointer (&bytes);
  return TRUE;
}

gboolean
bs_markbook_delete (BsMarkbook *self, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (self->folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      if (g_unlink (path) != 0)
        return bs_disk_fail (error, errno);
    }
  g_clear_pointer (&self->stored, g_bytes_unref);
  return g_rmdir (self->folder) == 0 || errno == ENOENT || bs_disk_fail (error, errno);
}

/* Either of @name and @path may be NULL. */
static gboolean
find_source (const BsMarkbook *self, const char *name, const char *path, guint *index)
{
  for (*index = 0; *index < self->sources->len; ++*index)
    {
      const BsWorkSource source = g_array_index (self->sources, BsWorkSource, *index);

      if (g_strcmp0 (source.name, name) == 0 || g_strcmp0 (source.path, path) == 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
bs_markbook_has_source (const BsMarkbook *self, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  guint index;

  return find_source (self, NULL, absolute, &index);
}

gboolean
bs_markbook_add_source (BsMarkbook *self, const char *path)
{
  if (bs_markbook_has_source (self, path))
    return TRUE;
  if (self->sources->len == BS_MARKBOOK_MAX_SOURCES)
    return FALSE;

  BsWorkSource source = { .path = g_canonicalize_filename (path, NULL) };
  g_autofree char *base = g_strstrip (g_filename_display_basename (source.path));

  source.name = g_strdup (*base != '\0' ? base : "?");
  for (guint copy = 2, index; find_source (self, source.name, NULL, &index); copy++)
    {
      g_free (source.name);
      source.name = g_strdup_printf ("%s (%u)", base, copy);
    }
  g_array_append_val (self->sources, source);
  return TRUE;
}

char *
bs_markbook_copies_path (const char *folder, const char *name)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  return g_strdup_printf ("%s/work-%.*s" BS_ZIP_EXTENSION, folder, DIGEST_LENGTH, digest);
}

void
bs_markbook_take_source (BsMarkbook *self, const BsMarkbook *other, guint index)
{
  const BsWorkSource source = g_array_index (other->sources, BsWorkSource, index);

  if (bs_markbook_has_source (self, source.path) || !bs_markbook_add_source (self, source.path))
    return;

  g_autofree char *from = bs_markbook_copies_path (other->folder, source.name);
  g_autofree char *to = bs_markbook_copies_path (
      self->folder, g_array_index (self->sources, BsWorkSource, self->sources->len - 1).name);

  /* If this fails, the copies are made again from the source. */
  g_rename (from, to);
}

void
bs_markbook_remove_source (BsMarkbook *self, const char *name)
{
  g_autofree char *copies = bs_markbook_copies_path (self->folder, name);
  guint index;

  g_unlink (copies);
  if (find_source (self, name, NULL, &index))
    g_array_remove_index (self->sources, index);
}

/* The pupil's overrulings may come from an earlier load, so compare them by value. */
static gboolean
is_same_overruling (gconstpointer first, gconstpointer second)
{
  const BsOverruling *one = first, *other = second;

  return g_str_equal (one->assignment, other->assignment) && g_str_equal (one->pupil, other->pupil)
         && g_strcmp0 (one->file, other->file) == 0;
}

void
bs_markbook_restore_mark (BsMarkbook *self, const BsPupil *pupil, const BsAssignment *assignment)
{
  for (guint i = self->overrulings->len; i-- > 0;)
    {
      const BsOverruling *each = self->overrulings->pdata[i];

      if (g_str_equal (each->assignment, assignment->key)
          && g_ptr_array_find_with_equal_func (pupil->overrulings, each, is_same_overruling, NULL))
        g_ptr_array_remove_index (self->overrulings, i);
    }
}

void
bs_markbook_overrule (BsMarkbook *self, const BsPupil *pupil, const BsAssignment *assignment,
                      guint hundredths, const char *note)
{
  g_autofree char *trimmed = bs_trim (note != NULL ? note : "");

  bs_markbook_restore_mark (self, pupil, assignment);
  g_ptr_array_add (
      self->overrulings,
      bs_overruling_new ((BsOverruling){
          .assignment = g_strdup (assignment->key),
          .pupil = g_strdup (pupil->listed_name != NULL ? pupil->listed_name : pupil->label),
          .file = g_strdup (bs_pupil_get_path (pupil)),
          .hundredths = hundredths,
          .scale = self->scale,
          .note = *trimmed != '\0' ? g_steal_pointer (&trimmed) : NULL,
      }));
}

void
bs_markbook_note_class (BsMarkbook *self, const BsClass *class)
{
  g_autoptr (GPtrArray) everyone = bs_class_list_everyone (class);

  g_strfreev (self->pupils);
  self->pupils = g_new0 (char *, everyone->len + 1);
  for (guint i = 0; i < everyone->len; i++)
    {
      const BsPupil *pupil = everyone->pdata[i];

      self->pupils[i] = g_strdup (pupil->listed_name != NULL ? pupil->listed_name : pupil->name);
    }
  self->n_assignments = class->assignments->len;
}

guint
bs_markbook_count_known (const BsMarkbook *self, const BsClass *class)
{
  g_autofree BsRollCall *calls = g_new (BsRollCall, class->pupils->len);
  guint count = 0;

  if (self->pupils == NULL)
    return 0;
  for (guint i = 0; i < class->pupils->len; i++)
    calls[i] = (BsRollCall){ ((const BsPupil *) class->pupils->pdata[i])->name };
  g_free (bs_roll_take ((const char *const *) self->pupils, calls, class->pupils->len));
  for (guint i = 0; i < class->pupils->len; i++)
    count += calls[i].fit != BS_FIT_NONE ? 1 : 0;
  return count;
}
