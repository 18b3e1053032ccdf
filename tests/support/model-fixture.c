#include "support/model-fixture.h"

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-new-match.h"
#include "practice/model/bs-set-activity.h"
#include "store/bs-journal.h"
#include "store/bs-progress-file.h"

#include <signal.h>
#include <string.h>

#define BYTES_LEFT_ON_FULL_DISK 40

void
fixture_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

/* GLib never frees the names of a test's folders, which LeakSanitizer would hold against us. */
static void
keep_folder_names (gpointer unused, gconstpointer data)
{
  static GArray *kept;
  const gconstpointer names[] = {
    g_get_home_dir (),           g_get_user_cache_dir (),   g_get_user_config_dir (),
    g_get_user_data_dir (),      g_get_user_state_dir (),   g_get_user_runtime_dir (),
    g_get_system_config_dirs (), g_get_system_data_dirs (),
  };

  if (kept == NULL)
    kept = g_array_new (FALSE, FALSE, sizeof names);
  g_array_append_vals (kept, names, 1);
}

static void
finish_writes (gpointer unused, gconstpointer data)
{
  bs_writer_flush ();
}

void
fixture_add_data (const char *path, gconstpointer data, GTestDataFunc test)
{
  g_test_add_vtable (path, 0, data, keep_folder_names, (GTestFixtureFunc) (GCallback) test,
                     finish_writes);
}

void
fixture_add (const char *path, GTestFunc test)
{
  fixture_add_data (path, NULL, (GTestDataFunc) test);
}

char *
fixture_json (const char *json)
{
  return g_strdelimit (g_strdup (json), "'", '"');
}

GBytes *
fixture_bytes (const char *json)
{
  return g_bytes_new_take (fixture_json (json), strlen (json));
}

BsMatch *
fixture_decode (const char *json, GError **error)
{
  g_autoptr (GBytes) bytes = fixture_bytes (json);

  return bs_match_decode (bytes, error);
}

BsMatch *
fixture_match (const char *json)
{
  g_autoptr (GError) error = NULL;
  BsMatch *match = fixture_decode (json, &error);

  g_assert_no_error (error);
  return match;
}

BsMatch *
fixture_from_code (const char *code)
{
  BsCode read;

  g_assert_true (bs_code_read (code, &read, NULL));
  return bs_match_new_from_code (read);
}

BsMatch *
fixture_long_match (guint count)
{
  BsMatch *match = fixture_match (LEVEL);

  for (guint i = 0; i < count; i++)
    g_assert_true (bs_match_play (match, "move w 0", NULL));
  return match;
}

void
fixture_wait (BsMatch *match)
{
  while (bs_match_is_thinking (match))
    g_main_context_iteration (NULL, TRUE);
}

void
fixture_play (BsMatch *match, const char *actions)
{
  g_auto (GStrv) texts = g_strsplit (actions, ",", -1);

  for (char **text = texts; *text != NULL; text++)
    {
      g_assert_true (bs_match_play (match, *text, NULL));
      fixture_wait (match);
    }
}

BsPosition *
fixture_find_best (BsPosition *position)
{
  BsRefusal refusal;

  if (!BS_IS_CORRIDOR (position) || bs_position_get_state (position) != BS_STATE_ASKING)
    return bs_position_suggest (position, NULL, &refusal);

  const BsAnswer answer = bs_question_solve (bs_corridor_current_question (BS_CORRIDOR (position)));
  return bs_corridor_play (BS_CORRIDOR (position),
                           (BsCorridorAction){ BS_ACTION_ANSWER, .answer = answer }, &refusal);
}

void
fixture_play_best (BsMatch *match)
{
  g_autoptr (BsPosition) next = fixture_find_best (bs_match_get_position (match));

  g_assert_nonnull (next);
  g_assert_cmpint (bs_match_advance (match, next), ==, BS_REFUSAL_NONE);
  fixture_wait (match);
}

void
fixture_finish (BsMatch *match)
{
  while (!bs_position_is_over (bs_match_get_position (match)))
    fixture_play_best (match);
}

char *
fixture_actions (BsMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint i = 1; i <= bs_match_get_index (match); i++)
    g_string_append_printf (text, "%s%s", i > 1 ? ", " : "", bs_match_get_notation (match, i));
  return g_string_free (text, FALSE);
}

void
fixture_assert_actions (BsMatch *match, const char *actions)
{
  g_autofree char *found = fixture_actions (match);

  g_assert_cmpstr (found, ==, actions);
}

void
fixture_assert_saved (const char *path, const char *actions)
{
  bs_writer_flush ();

  g_autoptr (GError) error = NULL;
  g_autoptr (BsMatch) match = bs_match_load (path, &error);

  g_assert_no_error (error);
  fixture_assert_actions (match, actions);
}

static char *
encode_as_text (BsMatch *match)
{
  g_autoptr (GBytes) bytes = bs_match_encode (match);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
fixture_assert_same (BsMatch *one, BsMatch *other)
{
  g_autofree char *one_file = encode_as_text (one);
  g_autofree char *other_file = encode_as_text (other);

  g_assert_cmpstr (one_file, ==, other_file);
}

const char *
fixture_path (const char *name)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_test_queue_free (path);
  return path;
}

static const char *
profile_path (const char *name)
{
  g_autofree char *folder = bs_profile_default_folder ();
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_free (path);
  return path;
}

const char *
fixture_profile_folder (void)
{
  return profile_path (NULL);
}

const char *
fixture_library_folder (void)
{
  return profile_path ("matches");
}

const char *
fixture_progress_path (void)
{
  return profile_path ("progress.json");
}

BsProfile *
fixture_profile (void)
{
  bs_writer_flush ();
  return bs_profile_new (fixture_profile_folder ());
}

BsProgress *
fixture_progress (void)
{
  bs_writer_flush ();
  return bs_progress_new (fixture_profile_folder ());
}

GPtrArray *
fixture_list_matches (void)
{
  g_autofree char *profile = bs_profile_default_folder ();
  g_autofree char *folder = g_build_filename (profile, "matches", NULL);

  bs_writer_flush ();
  return bs_library_entries_scan (NULL, folder);
}

const char *
fixture_keep (BsMatch *match)
{
  char *path = g_strdup_printf ("%s/%s" BS_MATCH_EXTENSION, fixture_library_folder (),
                                bs_match_get_notes (match)->id);

  g_assert_no_errno (g_mkdir_with_parents (fixture_library_folder (), 0700));
  g_assert_true (bs_match_save (match, path, NULL));
  g_test_queue_free (path);
  return path;
}

void
fixture_write (const char *path, const char *json)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = fixture_json (json);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
fixture_read (const char *path)
{
  char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

void
fixture_assert_holds (const char *path, const char *json)
{
  g_autofree char *found = fixture_read (path);
  g_autofree char *expected = fixture_json (json);

  g_assert_cmpstr (found, ==, expected);
}

guint
fixture_count_files (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (listing != NULL && g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

BsResult *
fixture_result (guint seed, guint n_answers)
{
  g_autofree char *id = g_uuid_string_random ();
  BsResult *result = bs_result_new (&bs_set_activity, id, NULL);

  result->finished = TRUE;
  for (guint i = 0; i < n_answers; i++)
    {
      const BsQuestion question =
          bs_conversion_question (bs_conversions[seed % BS_N_CONVERSIONS], (seed + i) % 256);

      bs_result_add_answer (
          result, question,
          bs_conversion_answer (question,
                                bs_question_as_conversion (question).value + (i % 4 == 1)));
    }
  return result;
}

void
fixture_write_results (const char *folder, guint count, guint n_answers)
{
  g_autofree char *inner = g_build_filename (folder, BS_PROGRESS_FOLDER, NULL);

  g_assert_no_errno (g_mkdir_with_parents (inner, 0700));
  for (guint first = 0; first < count; first += BS_RESULTS_PER_FILE)
    {
      g_autoptr (GPtrArray) results = bs_result_array_new ();
      g_autofree char *path = g_strdup_printf ("%s/%08u-0.json", inner, first);

      for (guint i = first; i < MIN (count, first + BS_RESULTS_PER_FILE); i++)
        g_ptr_array_add (results, fixture_result (i, n_answers));

      g_autoptr (GBytes) bytes = bs_progress_file_encode (results);
      g_assert_cmpint (bs_disk_store (path, NULL, bytes, 0, NULL), ==, BS_STORE_DONE);
    }
}

void
fixture_limit_file_size (pid_t pid, rlim_t bytes)
{
  struct rlimit limit;

  g_assert_no_errno (prlimit (pid, RLIMIT_FSIZE, NULL, &limit));
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  g_assert_no_errno (prlimit (pid, RLIMIT_FSIZE, &limit, NULL));
}

void
fixture_fill_disk (void)
{
  bs_writer_flush ();
  (void) signal (SIGXFSZ, SIG_IGN);
  fixture_limit_file_size (0, BYTES_LEFT_ON_FULL_DISK);
}

void
fixture_empty_disk (void)
{
  bs_writer_flush ();
  fixture_limit_file_size (0, RLIM_INFINITY);
}

void
fixture_count (guint *count)
{
  ++*count;
}
