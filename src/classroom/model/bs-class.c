#include "classroom/model/bs-class.h"

#include "classroom/model/bs-names.h"
#include "classroom/model/bs-roll.h"
#include "classroom/model/bs-test-word.h"

#include <string.h>

static void
leave_out_sealed (const BsClass *self, BsPupil *pupil)
{
  g_autoptr (GPtrArray) all = g_steal_pointer (&pupil->results);

  pupil->results = bs_result_array_new ();
  for (guint i = 0; i < all->len; i++)
    if (!bs_class_is_sealed (self, ((const BsResult *) all->pdata[i])->assignment))
      g_ptr_array_add (pupil->results, bs_result_ref (all->pdata[i]));
}

/* Numbers namesakes. Every plain name is reserved first, so that a label such as "Ana (2)" cannot
 * clash with a pupil who typed just that. */
static void
label_pupils (const GPtrArray *pupils)
{
  g_autoptr (GHashTable) last_numbers = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pupils->len; i++)
    {
      BsPupil *pupil = pupils->pdata[i];

      if (g_hash_table_insert (last_numbers, pupil->name, GUINT_TO_POINTER (1)))
        pupil->label = g_strdup (pupil->name);
    }
  for (guint i = 0; i < pupils->len; i++)
    for (BsPupil *pupil = pupils->pdata[i]; pupil->label == NULL;)
      {
        const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (last_numbers, pupil->name)) + 1;
        g_autofree char *label = g_strdup_printf ("%s (%u)", pupil->name, number);

        g_hash_table_insert (last_numbers, pupil->name, GUINT_TO_POINTER (number));
        if (!g_hash_table_contains (last_numbers, label))
          pupil->label = g_steal_pointer (&label);
      }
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

/* A hash of the path gives an order that hides the names and survives a reload. */
static char *
make_alias_key (const BsPupil *pupil)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, bs_pupil_get_path (pupil), -1);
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
  g_autoptr (GPtrArray) owners = bs_owners_find (self->files, joins);

  for (guint i = 0; i < owners->len; i++)
    g_ptr_array_add (self->pupils, bs_pupil_new (self->folder, owners->pdata[i]));
  bs_pupils_flag_copies (self->pupils);
  for (guint i = 0; self->seals->len > 0 && i < self->pupils->len; i++)
    leave_out_sealed (self, self->pupils->pdata[i]);

  g_autoptr (GPtrArray) shuffled = g_ptr_array_new ();

  g_ptr_array_extend (shuffled, self->pupils, NULL, NULL);
  sort_pupils (shuffled, make_alias_key);
  for (guint i = 0; i < shuffled->len; i++)
    ((BsPupil *) shuffled->pdata[i])->alias = i + 1;
  sort_pupils (self->pupils, make_name_key);
  label_pupils (self->pupils);
}

static int
compare_first_times (gconstpointer one, gconstpointer other, gpointer times)
{
  const guint first =
      GPOINTER_TO_UINT (g_hash_table_lookup (times, (*(BsAssignment *const *) one)->key));
  const guint second =
      GPOINTER_TO_UINT (g_hash_table_lookup (times, (*(BsAssignment *const *) other)->key));

  return (first < second) - (first > second);
}

/* They are ordered by their earliest work, so that a late pupil does not move a column. */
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
          gpointer first;

          if (result->assignment != NULL
              && g_hash_table_lookup_extended (times, result->assignment, NULL, &first)
              && (first == NULL || result->time < GPOINTER_TO_UINT (first)))
            g_hash_table_insert (times, result->assignment, GUINT_TO_POINTER (result->time));
        }
    }
  g_ptr_array_sort_with_data (self->assignments, compare_first_times, times);
}

static void
note_word (GHashTable *keys_by_digest, char *key, char *digest)
{
  if (key != NULL && digest != NULL)
    g_hash_table_insert (keys_by_digest, digest, key);
}

/* Finds the tests whose word is unknown. Digests are taken from results too, since plain progress
 * files hold no assignment. If the teacher changed a test's word, any of its words opens it. */
static void
add_seals (BsClass *self, const char *const *words)
{
  g_autoptr (GHashTable) keys_by_digest = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) opened = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer digest, key;

  for (guint i = 0; i < self->files->len; i++)
    {
      const BsHandIn *contents = ((BsClassFile *) self->files->pdata[i])->contents;

      for (guint j = 0; contents != NULL && j < contents->assignments->len; j++)
        {
          const BsAssignment *assignment = contents->assignments->pdata[j];

          note_word (keys_by_digest, assignment->key, assignment->word_digest);
        }
      for (guint j = 0; contents != NULL && j < contents->results->list->len; j++)
        {
          const BsResult *result = contents->results->list->pdata[j];

          note_word (keys_by_digest, result->assignment, result->word_digest);
        }
    }
  for (g_hash_table_iter_init (&iter, keys_by_digest);
       g_hash_table_iter_next (&iter, &digest, &key);)
    if (bs_test_word_is_known (digest, words))
      g_hash_table_add (opened, key);
  for (g_hash_table_iter_init (&iter, keys_by_digest);
       g_hash_table_iter_next (&iter, &digest, &key);)
    if (!g_hash_table_contains (opened, key))
      g_array_append_vals (self->seals, &(BsSeal){ key, digest }, 1);
}

static void
add_absentee (BsClass *self, guint index)
{
  const BsPupil absentee = {
    .name = g_strdup (self->list[index]),
    .label = g_strdup (self->list[index]),
    .alias = self->pupils->len + self->absentees->len + 1,
    .files = g_ptr_array_new (),
    .results = bs_result_array_new (),
    .listed_name = self->list[index],
    .list_place = index + 1,
    .overrulings = bs_overruling_array_new (),
  };

  g_ptr_array_add (self->absentees, g_memdup2 (&absentee, sizeof absentee));
}

static void
take_roll (BsClass *self)
{
  g_autofree BsRollCall *calls = g_new (BsRollCall, self->pupils->len);

  for (guint i = 0; i < self->pupils->len; i++)
    calls[i] = (BsRollCall){ ((BsPupil *) self->pupils->pdata[i])->name,
                             bs_pupil_get_path (self->pupils->pdata[i]) };

  g_autofree BsPresence *presences =
      bs_roll_take ((const char *const *) self->list, calls, self->pupils->len);

  for (guint i = 0; i < self->pupils->len; i++)
    {
      BsPupil *pupil = self->pupils->pdata[i];

      if (calls[i].fit == BS_FIT_NONE)
        g_ptr_array_add (self->attendance.unlisted, pupil->label);
      if (calls[i].is_sure)
        pupil->list_place = calls[i].index + 1;
      if (calls[i].is_sure && !calls[i].has_rival)
        pupil->listed_name = self->list[calls[i].index];
    }
  for (guint i = 0; self->list[i] != NULL; i++)
    if (presences[i] != BS_LISTED_PRESENT)
      {
        g_ptr_array_add (presences[i] == BS_LISTED_UNSURE ? self->attendance.unsure
                                                          : self->attendance.missing,
                         self->list[i]);
        add_absentee (self, i);
      }
}

static void
index_pupils (const GPtrArray *pupils, GHashTable *by_path, GHashTable *by_name)
{
  for (guint i = 0; i < pupils->len; i++)
    {
      BsPupil *pupil = pupils->pdata[i];

      for (guint j = 0; j < pupil->files->len; j++)
        g_hash_table_insert (by_path, ((BsClassFile *) pupil->files->pdata[j])->path, pupil);
      g_hash_table_insert (by_name, bs_name_fold (pupil->label), pupil);
      if (pupil->listed_name != NULL)
        g_hash_table_insert (by_name, bs_name_fold (pupil->listed_name), pupil);
    }
}

/* A mark given to an absentee follows them when they hand in. */
static void
add_overrulings (BsClass *self, const GPtrArray *overrulings)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  index_pupils (self->absentees, by_path, by_name);
  index_pupils (self->pupils, by_path, by_name);
  for (guint i = 0; i < overrulings->len; i++)
    {
      BsOverruling *overruling = overrulings->pdata[i];
      g_autofree char *name = bs_name_fold (overruling->pupil);
      BsPupil *pupil =
          overruling->file != NULL ? g_hash_table_lookup (by_path, overruling->file) : NULL;

      if (pupil == NULL)
        pupil = g_hash_table_lookup (by_name, name);
      if (pupil != NULL)
        g_ptr_array_add (pupil->overrulings, g_atomic_rc_box_acquire (overruling));
    }
}

BsClass *
bs_class_new (const char *folder, GPtrArray *files, BsClassNotes notes)
{
  BsClass *self = g_atomic_rc_box_new (BsClass);

  *self = (BsClass){
    .folder = g_strdup (folder),
    .files = g_ptr_array_ref (files),
    .skipped = g_ptr_array_new (),
    .pupils = bs_pupil_array_new (),
    .assignments = g_ptr_array_new (),
    .seals = g_array_new (FALSE, FALSE, sizeof (BsSeal)),
    .list = g_strdupv ((char **) notes.list),
    .attendance = { g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () },
    .absentees = bs_pupil_array_new (),
    .scale = notes.scale != 0 ? notes.scale : BS_DEFAULT_SCALE,
  };
  for (guint i = 0; i < files->len; i++)
    if (((const BsClassFile *) files->pdata[i])->error != NULL)
      g_ptr_array_add (self->skipped, files->pdata[i]);
  add_seals (self, notes.words);
  add_pupils (self, notes.joins);
  add_assignments (self);
  if (self->list != NULL)
    take_roll (self);
  if (notes.overrulings != NULL)
    add_overrulings (self, notes.overrulings);
  return self;
}

BsClass *
bs_class_read (const char *folder, BsClassNotes notes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) files = bs_class_folder_read (folder, NULL, cancellable, error);

  return files != NULL ? bs_class_new (folder, files, notes) : NULL;
}

const BsAssignment *
bs_class_find_assignment (const BsClass *self, const char *key)
{
  for (guint i = 0; i < self->assignments->len; i++)
    if (g_strcmp0 (((const BsAssignment *) self->assignments->pdata[i])->key, key) == 0)
      return self->assignments->pdata[i];
  return NULL;
}

GPtrArray *
bs_class_list_everyone (const BsClass *self)
{
  GPtrArray *everyone = g_ptr_array_new ();

  g_ptr_array_extend (everyone, self->pupils, NULL, NULL);
  g_ptr_array_extend (everyone, self->absentees, NULL, NULL);
  return everyone;
}

gboolean
bs_class_is_sealed (const BsClass *self, const char *key)
{
  for (guint i = 0; i < self->seals->len; i++)
    if (g_strcmp0 (g_array_index (self->seals, BsSeal, i).key, key) == 0)
      return TRUE;
  return FALSE;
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
  g_ptr_array_unref (self->absentees);
  g_ptr_array_unref (self->attendance.missing);
  g_ptr_array_unref (self->attendance.unsure);
  g_ptr_array_unref (self->attendance.unlisted);
  g_strfreev (self->list);
  g_array_unref (self->seals);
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
