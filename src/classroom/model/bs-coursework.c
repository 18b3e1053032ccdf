#include "classroom/model/bs-coursework.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-hand-in.h"
#include "classroom/model/bs-profiles.h"
#include "platform/bs-disk.h"
#include "play/model/bs-game.h"
#include "play/model/bs-match-file.h"
#include "play/model/bs-new-match.h"
#include "store/bs-milestones.h"

#include <errno.h>
#include <glib/gstdio.h>

static const char *const folders[] = {
  [BS_COURSEWORK_CURRENT] = "assignments", [BS_COURSEWORK_PUT_AWAY] = "assignments/old"
};

static char *
path_of (const char *folder, const char *key, BsCourseworkState state)
{
  return g_strconcat (folder, "/", folders[state], "/", key, BS_ASSIGNMENT_EXTENSION, NULL);
}

static int
compare_dates (gconstpointer one, gconstpointer other)
{
  const gint64 first = bs_file_stamp_read (*(char *const *) one).modified;
  const gint64 second = bs_file_stamp_read (*(char *const *) other).modified;

  return (first < second) - (first > second);
}

BsAssignment *
bs_coursework_find (const char *folder, const char *key)
{
  BsAssignment *assignment = NULL;

  /* The key may come from an untrusted match file, and becomes a path. */
  if (strchr (key, '/') != NULL)
    return NULL;
  for (guint state = 0; assignment == NULL && state < G_N_ELEMENTS (folders); state++)
    {
      g_autofree char *path = path_of (folder, key, state);

      assignment = bs_assignment_load_kept (path);
    }
  return assignment;
}

GPtrArray *
bs_coursework_list (const char *folder, BsCourseworkState state)
{
  g_autofree char *parent = g_build_filename (folder, folders[state], NULL);
  g_autoptr (GDir) listing = g_dir_open (parent, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *assignments = g_ptr_array_new_with_free_func ((GDestroyNotify) bs_assignment_unref);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (*name != '.' && g_str_has_suffix (name, BS_ASSIGNMENT_EXTENSION))
      g_ptr_array_add (paths, g_build_filename (parent, name, NULL));
  g_ptr_array_sort (paths, compare_dates);
  for (guint i = 0; i < paths->len; i++)
    {
      BsAssignment *assignment = bs_assignment_load_kept (paths->pdata[i]);

      if (assignment != NULL)
        g_ptr_array_add (assignments, assignment);
    }
  return assignments;
}

gboolean
bs_coursework_keep (const char *folder, const BsAssignment *assignment, BsCourseworkState state,
                    GError **error)
{
  g_autofree char *path = path_of (folder, assignment->key, state);
  g_autofree char *other =
      path_of (folder, assignment->key,
               state == BS_COURSEWORK_CURRENT ? BS_COURSEWORK_PUT_AWAY : BS_COURSEWORK_CURRENT);
  g_autoptr (GBytes) stored = bs_disk_read_regular (path, BS_HAND_IN_MAX_MIB, NULL);
  g_autoptr (GBytes) bytes = bs_assignment_encode (assignment);

  /* A conflict is harmless: another instance has just stored the same assignment. */
  if ((stored == NULL || !g_bytes_equal (stored, bytes))
      && bs_disk_store (path, stored, bytes, 0, error) == BS_STORE_FAILED)
    return FALSE;
  return g_unlink (other) == 0 || errno == ENOENT || bs_disk_fail (error, errno);
}

gboolean
bs_coursework_take_in (const char *folder, const BsAssignment *assignment, const GPtrArray *results,
                       GError **error)
{
  g_autofree char *current = path_of (folder, assignment->key, BS_COURSEWORK_CURRENT);
  g_autofree char *put_away = path_of (folder, assignment->key, BS_COURSEWORK_PUT_AWAY);

  return g_file_test (current, G_FILE_TEST_EXISTS) || g_file_test (put_away, G_FILE_TEST_EXISTS)
         || bs_coursework_keep (folder, assignment,
                                bs_assignment_next_item (assignment, results) != 0
                                    ? BS_COURSEWORK_CURRENT
                                    : BS_COURSEWORK_PUT_AWAY,
                                error);
}

static gboolean
is_for (const BsResult *result, const BsAssignment *assignment, guint number)
{
  return result->item == number && g_strcmp0 (result->assignment, assignment->key) == 0;
}

static gboolean
completes (const BsResult *result, const BsAssignment *assignment)
{
  if (result->activity->scoring == BS_SCORED_BY_ANSWERS)
    return result->answers->len >= result->n_questions;
  return result->finished
         && (assignment->is_test || result->activity->scoring != BS_SCORED_BY_STARS
             || result->score > 0);
}

gboolean
bs_assignment_is_item_done (const BsAssignment *assignment, guint number, const GPtrArray *results)
{
  for (guint i = 0; i < results->len; i++)
    if (is_for (results->pdata[i], assignment, number) && completes (results->pdata[i], assignment))
      return TRUE;
  return FALSE;
}

guint
bs_assignment_count_done (const BsAssignment *assignment, const GPtrArray *results)
{
  guint count = 0;

  for (guint number = 1; number <= assignment->items->len; number++)
    count += bs_assignment_is_item_done (assignment, number, results) ? 1 : 0;
  return count;
}

guint
bs_assignment_next_item (const BsAssignment *assignment, const GPtrArray *results)
{
  if (bs_milestones_count (results, assignment->key, BS_MILESTONE_FINISHED) > 0)
    return 0;
  for (guint number = 1; number <= assignment->items->len; number++)
    if (!bs_assignment_is_item_done (assignment, number, results))
      return number;
  return 0;
}

/* The attempt at item @number to resume, or NULL. It is the latest, or in a test the first. */
static const BsResult *
find_unfinished (BsProfile *profile, const BsAssignment *assignment, guint number)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (profile));
  const BsResult *found =
      assignment->is_test ? bs_assignment_find_result (assignment, number, results) : NULL;

  for (guint i = results->len; found == NULL && i-- > 0;)
    if (is_for (results->pdata[i], assignment, number))
      found = results->pdata[i];
  return found != NULL && !found->finished ? found : NULL;
}

/* The unfinished match for the item, among those played since @since. */
static BsAutosave *
reopen_match (BsProfile *profile, const char *key, guint number, gint64 since)
{
  const GPtrArray *entries = bs_library_get_entries (bs_profile_get_library (profile));

  for (guint i = 0; i < entries->len; i++)
    {
      const BsLibraryEntry *entry = entries->pdata[i];

      if (entry->state == BS_ENTRY_FINISHED || entry->stamp.modified < since)
        continue;

      g_autoptr (BsAutosave) autosave = bs_profile_open_match (profile, entry->path, NULL);
      BsMatch *match = autosave != NULL ? bs_autosave_get_match (autosave) : NULL;
      const BsTask *task = match != NULL ? &bs_match_get_notes (match)->task : NULL;

      if (task != NULL && task->item == number && g_strcmp0 (task->assignment, key) == 0
          && !bs_position_is_over (bs_match_get_position (match)))
        return g_steal_pointer (&autosave);
    }
  return NULL;
}

/* A level's file or code asks the same question each time that it is opened, and an earlier attempt
 * may have shown the answer. So a repeat draws its questions anew, as Play Again does. */
static BsMatch *
start_match (const BsItem *item, gboolean is_repeat, GError **error)
{
  g_autoptr (BsMatch) match = item->kind == BS_ITEM_LEVEL ? bs_match_decode (item->level, error)
                                                          : bs_match_open_code (item->code, error);

  if (match != NULL && is_repeat && bs_game_of (bs_match_get_position (match))->always_asks != NULL)
    return bs_match_new_again (match);
  return g_steal_pointer (&match);
}

BsAutosave *
bs_coursework_open_match (BsProfile *profile, const BsAssignment *assignment, guint number,
                          GError **error)
{
  const BsItem *item = bs_assignment_get_item (assignment, number);
  const BsResult *left = find_unfinished (profile, assignment, number);
  g_autofree char *path =
      path_of (bs_profile_get_folder (profile), assignment->key, BS_COURSEWORK_CURRENT);
  /* A duel has no result until it ends, so search the matches played since the assignment was
   * opened. The extra day allows for a file server's clock. */
  const gint64 since = left != NULL ? 0 : bs_file_stamp_read (path).modified - G_TIME_SPAN_DAY;
  BsAutosave *reopened = reopen_match (profile, assignment->key, number, since);

  if (reopened != NULL)
    return reopened;

  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (profile));
  const gboolean is_repeat =
      !assignment->is_test && bs_assignment_find_result (assignment, number, results) != NULL;
  g_autoptr (BsMatch) match = start_match (item, is_repeat, error);
  g_autofree char *id = g_uuid_string_random ();

  if (match == NULL)
    return NULL;
  if (item->kind == BS_ITEM_LEVEL)
    bs_match_set_title (match, item->title);
  /* A test whose match was left on another computer starts over, as the same attempt. */
  bs_match_set_task (match, &(BsTask){ assignment->key, number, assignment->is_test },
                     assignment->is_test && left != NULL && left->id != NULL ? left->id : id);
  return bs_profile_add_match (profile, match);
}

gboolean
bs_coursework_needs_match (BsProfile *profile, BsMatch *match)
{
  const BsTask *task = &bs_match_get_notes (match)->task;
  g_autoptr (BsAssignment) assignment =
      task->assignment != NULL && !bs_position_is_over (bs_match_get_position (match))
          ? bs_coursework_find (bs_profile_get_folder (profile), task->assignment)
          : NULL;

  if (assignment == NULL)
    return FALSE;

  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (profile));

  return bs_assignment_next_item (assignment, results) != 0
         && !bs_assignment_is_item_done (assignment, task->item, results);
}

char *
bs_coursework_get_pupil_id (BsProfile *profile)
{
  g_autoptr (BsHandIn) identity =
      bs_identity_update (bs_profile_get_folder (profile), NULL, NULL, NULL);

  return g_strdup (identity != NULL ? identity->profiles->pdata[0] : "");
}

/* The BsQuestions whose answers were shown in attempts at the item other than @current. */
static GArray *
list_seen (const GPtrArray *results, const BsAssignment *assignment, guint number,
           const BsResult *current)
{
  GArray *seen = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      for (guint j = 0;
           result != current && is_for (result, assignment, number) && j < result->answers->len;
           j++)
        if (g_array_index (result->answers, BsAnswerRecord, j).asked != NULL)
          g_array_append_vals (seen, g_array_index (result->answers, BsAnswerRecord, j).asked, 1);
    }
  return seen;
}

BsPractice *
bs_coursework_open_set (BsProfile *profile, const BsAssignment *assignment, guint number)
{
  const BsItem *item = bs_assignment_get_item (assignment, number);
  BsProgress *progress = bs_profile_get_progress (profile);
  const BsResult *left = find_unfinished (profile, assignment, number);
  g_autofree char *pupil = bs_coursework_get_pupil_id (profile);
  g_autoptr (GArray) seen =
      list_seen (bs_progress_get_results (progress), assignment, number, left);
  g_autoptr (GArray) questions = bs_item_get_other_questions (item, pupil, seen);
  g_autofree char *code =
      item->kind == BS_ITEM_CODE && seen->len == 0 ? bs_code_write (item->code) : NULL;

  return bs_practice_new_given (
      progress, &(BsGivenSet){ .task = { assignment->key, number },
                               .title = item->title != NULL ? item->title : assignment->title,
                               .code = code,
                               .questions = questions,
                               .earlier = left });
}
