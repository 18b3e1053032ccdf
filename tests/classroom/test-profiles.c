/* A login's profiles, and the work that is handed in from them and merged into them. */
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-exchange.h"
#include "classroom/model/bs-profiles.h"
#include "support/model-fixture.h"

static BsHandIn *
work_of (const char *json)
{
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  g_autoptr (GError) error = NULL;
  BsHandIn *work = bs_hand_in_decode (bytes, &error);

  g_assert_no_error (error);
  return work;
}

static const char *
fixture_file (const char *version, const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "fixtures", version, name, NULL);
}

static const GPtrArray *
results_of (BsProfile *profile)
{
  return bs_progress_get_results (bs_profile_get_progress (profile));
}

static void
assert_profiles (const char *expected)
{
  g_autoptr (GArray) entries = bs_profiles_list (fixture_profile_folder ());
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const BsProfileEntry *entry = &g_array_index (entries, BsProfileEntry, i);

      g_string_append_printf (names, entry->is_deleted ? "(%s)" : "[%s]",
                              entry->name != NULL ? entry->name : "");
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
copy_fixture (const char *name, const char *folder)
{
  g_autofree char *text = fixture_read (fixture_file ("v1", name));
  g_autofree char *path = g_build_filename (folder, name, NULL);

  fixture_write (path, text);
}

static void
assert_holds_released_data (const char *folder, gboolean is_expected)
{
  g_autoptr (BsProfile) profile = bs_profile_new (folder);

  g_assert_cmpuint (results_of (profile)->len, ==, is_expected ? 4 : 0);
  g_assert_cmpuint (bs_library_get_entries (bs_profile_get_library (profile))->len, ==,
                    is_expected ? 2 : 0);
  bs_writer_flush ();
}

static void
test_profiles (void)
{
  const char *root = fixture_profile_folder ();

  copy_fixture ("progress.json", root);
  copy_fixture ("corridor.bsnake", fixture_library_folder ());
  copy_fixture ("archers.bsnake", fixture_library_folder ());
  g_assert_false (bs_profiles_may_be_several (root));
  assert_profiles ("[]");

  g_autofree char *second = bs_profiles_add (root, "../b", NULL);
  g_autoptr (BsHandIn) renamed = bs_identity_update (root, "Z", NULL, NULL);

  g_assert_null (strstr (second, ".."));
  assert_profiles ("[../b][Z]");
  assert_holds_released_data (root, TRUE);
  assert_holds_released_data (second, FALSE);

  g_autofree char *first_deleted = bs_profiles_delete (root, root, NULL);

  assert_profiles ("[../b](Z)");
  g_assert_true (bs_profiles_restore (root, first_deleted, NULL));
  assert_holds_released_data (root, TRUE);

  g_autofree char *second_deleted = bs_profiles_delete (root, second, NULL);
  g_autoptr (BsHandIn) identity = bs_identity_read (root);

  assert_profiles ("[Z](../b)");
  g_assert_cmpstr (identity->profiles->pdata[0], ==, renamed->profiles->pdata[0]);
  g_assert_true (bs_profiles_restore (root, second_deleted, NULL));
  assert_profiles ("[../b][Z]");
}

static void
test_restore_beside_new_first (void)
{
  const char *root = fixture_profile_folder ();
  g_autoptr (BsHandIn) old = bs_identity_update (root, "A", NULL, NULL);
  g_autofree char *draft = g_build_filename (root, BS_DRAFT_FILE, NULL);

  fixture_write (draft, "{}");
  g_autofree char *deleted = bs_profiles_delete (root, root, NULL);
  g_autoptr (BsHandIn) newcomer = bs_identity_update (root, "B", NULL, NULL);

  g_assert_false (g_file_test (draft, G_FILE_TEST_EXISTS));
  g_assert_true (bs_profiles_restore (root, deleted, NULL));
  assert_profiles ("[A][B]");
  g_assert_false (bs_hand_in_shares_profile (old, newcomer));
}

static void
test_whose (void)
{
  const char *root = fixture_profile_folder ();
  const char *path = fixture_path ("work" BS_HAND_IN_EXTENSION);
  g_autoptr (BsProfile) profile = fixture_profile ();
  G_GNUC_UNUSED g_autoptr (BsHandIn) identity = bs_identity_update (root, "A", NULL, NULL);
  g_autoptr (BsHandIn) namesake =
      work_of (WORK ("'name':'A','profiles':['home'],", "{'kind':'duel','id':'1'}"));

  g_assert_true (bs_profile_hand_in (profile, NULL, NULL, path, NULL));

  g_autoptr (BsHandIn) own = bs_hand_in_load (path, NULL);

  g_assert_true (bs_hand_in_belongs_to (own, root));
  g_assert_false (bs_hand_in_belongs_to (namesake, root));
  g_assert_true (bs_profile_merge (profile, namesake, NULL, NULL));
  g_assert_true (bs_hand_in_belongs_to (namesake, root));

  /* The file on the memory stick has gained a result at home, which handing in again must keep. */
  fixture_write (path, WORK ("'profiles':['home'],", "{'kind':'duel','id':'2'}"));
  g_assert_true (bs_profile_hand_in (profile, NULL, NULL, path, NULL));

  g_autoptr (BsHandIn) both = bs_hand_in_load (path, NULL);

  g_assert_cmpuint (both->results->list->len, ==, 2);
  bs_hand_in_free (bs_identity_update (root, "B", NULL, NULL));
  g_assert_false (bs_hand_in_belongs_to (own, root));

  g_autoptr (GError) error = NULL;

  fixture_write (path, WORK ("'name':'C','profiles':['c'],", ""));
  g_assert_false (bs_profile_hand_in (profile, NULL, NULL, path, &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_SOMEONE_ELSES_WORK);
  fixture_assert_holds (path, WORK ("'name':'C','profiles':['c'],", ""));
}

static void
test_unknown_is_kept (void)
{
  static const char *const kept[] = {
    "\"badges\":[1]",       "{\"kind\":\"maze\",\"id\":\"m\"}", "\"mood\":3",
    "1 right sing do | re", "1 new-slip convert dec bin 5 | 1", "\"version\":9"
  };
  g_autoptr (BsProfile) first = fixture_profile ();
  g_autoptr (BsHandIn) work = work_of (
      WORK ("'badges':[1],'assignments':[{'format':'binary-snake-assignment','version':9}],",
            "{'kind':'maze','id':'m'},{'kind':'duel','id':'d','mood':3},{'kind':'practice','id':'p'"
            ",'answers':['1 right sing do | re']},{'kind':'practice','id':'q','answers':['1 "
            "new-slip convert dec bin 5 | 1']}"));

  g_assert_true (bs_profile_merge (first, work, NULL, NULL));
  g_assert_true (bs_profile_merge (first, work, NULL, NULL));

  g_autoptr (BsProfile) profile = fixture_profile ();

  g_assert_true (bs_profile_hand_in (profile, NULL, NULL, fixture_path ("out"), NULL));

  g_autofree char *text = fixture_read (fixture_path ("out"));

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_assert_nonnull (strstr (text, kept[i]));
      g_assert_true (strstr (text, kept[i]) == g_strrstr (text, kept[i]));
    }
}

static GBytes *
save_on_windows (const char *text, const char *encoding)
{
  g_autoptr (GString) marked = g_string_append (g_string_new ("\xEF\xBB\xBF"), text);
  gsize size;

  g_string_replace (marked, "\n", "\r\n", 0);

  char *data = g_convert (marked->str, -1, encoding, "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (data, size);
}

/* The window wrote both. Each must read the same as Windows and its editors save it. */
static void
test_real_files (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autofree char *assignment_text =
      fixture_read (fixture_file ("v1", "week-1" BS_ASSIGNMENT_EXTENSION));
  g_autofree char *work_text = fixture_read (fixture_file ("v2", "pupil-07" BS_HAND_IN_EXTENSION));
  g_autoptr (GString) upgraded = g_string_new (work_text);

  g_string_replace (upgraded, "assignment\",\"version\":1", "assignment\",\"version\":2", 0);
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GBytes) saved_assignment = save_on_windows (assignment_text, encodings[i]);
      g_autoptr (GBytes) saved_work = save_on_windows (work_text, encodings[i]);
      g_autoptr (BsAssignment) assignment = bs_assignment_decode (saved_assignment, NULL);
      g_autoptr (BsHandIn) work = bs_hand_in_decode (saved_work, NULL);
      g_autoptr (GBytes) copy = bs_hand_in_encode (work);
      const BsResult *set = bs_assignment_find_result (assignment, 1, work->results->list);

      g_assert_cmpstr (assignment->key, ==, "460241d56682ff20");
      g_assert_cmpuint (bs_assignment_next_item (assignment, work->results->list), ==, 3);
      g_assert_cmpstr (g_array_index (set->answers, BsAnswerRecord, 0).given, ==, "0010 11");
      g_assert_cmpmem (g_bytes_get_data (copy, NULL), g_bytes_get_size (copy), upgraded->str,
                       upgraded->len);
    }
}

#define N_FILES 4
#define N_IDS 6

/* Few ids and times, so that the files disagree about most results. */
static BsHandIn *
random_work (GRand *random)
{
  BsHandIn *work = bs_hand_in_new ();

  g_ptr_array_add (work->profiles, g_strdup_printf ("p%d", g_rand_int_range (random, 0, 3)));
  json_object_set_int_member (work->unknown_members, "later", g_rand_int_range (random, 0, 3));
  for (guint i = 0; i < 2 * N_IDS; i++)
    {
      g_autoptr (BsResult) result = fixture_result (0, g_rand_int_range (random, 0, 3));
      const int id = g_rand_int_range (random, -3, N_IDS);

      g_free (result->id);
      result->id = id >= 0 ? g_strdup_printf ("r%d", id) : NULL;
      result->time = g_rand_int_range (random, 1, 3);
      result->finished = g_rand_int_range (random, 0, 4) == 0;
      for (guint j = 0; j < result->answers->len; j++)
        g_array_index (result->answers, BsAnswerRecord, j).time = 1;
      bs_results_merge (work->results, result);
    }
  return work;
}

static int
compare_texts (gconstpointer one, gconstpointer other)
{
  return g_bytes_compare (*(GBytes *const *) one, *(GBytes *const *) other);
}

/* What a later launch finds in @folder, in an order of its own. */
static char *
describe (const char *folder)
{
  g_autoptr (BsProfile) profile = bs_profile_new (folder);
  g_autoptr (BsHandIn) all = bs_profile_collect (profile);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < all->results->list->len; i++)
    g_ptr_array_add (texts, bs_result_encode (all->results->list->pdata[i]));
  g_ptr_array_sort (texts, compare_texts);
  for (guint i = 0; i < texts->len; i++)
    g_string_append_len (text, g_bytes_get_data (texts->pdata[i], NULL),
                         (gssize) g_bytes_get_size (texts->pdata[i]));
  g_string_append_printf (text, "%u %d", all->profiles->len,
                          (int) json_object_get_int_member (all->unknown_members, "later"));
  return g_string_free (text, FALSE);
}

static void
test_merge_in_any_order (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 300 : 8); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GPtrArray) files =
          g_ptr_array_new_with_free_func ((GDestroyNotify) bs_hand_in_free);
      g_autofree char *one = g_strdup_printf ("%s/%u/one", g_get_home_dir (), seed);
      g_autofree char *other = g_strdup_printf ("%s/%u/other", g_get_home_dir (), seed);
      g_autoptr (BsProfile) in_order = bs_profile_new (one);
      g_autoptr (BsProfile) shuffled = bs_profile_new (other);
      guint n_new;

      for (guint i = 0; i < N_FILES; i++)
        {
          g_ptr_array_add (files, random_work (random));
          g_assert_true (bs_profile_merge (in_order, files->pdata[i], NULL, NULL));
        }
      for (guint seen = 0; seen != (1U << N_FILES) - 1;)
        {
          const guint i = g_rand_int_range (random, 0, N_FILES);

          g_assert_true (bs_profile_merge (shuffled, files->pdata[i], &n_new, NULL));
          g_assert_true (n_new == 0 || (seen & 1U << i) == 0);
          seen |= 1U << i;
        }

      g_autofree char *expected = describe (one);
      g_autofree char *found = describe (other);
      g_autoptr (BsHandIn) all = bs_profile_collect (shuffled);

      g_assert_cmpstr (found, ==, expected);
      for (guint i = 0; i < N_FILES; i++)
        {
          g_autoptr (GPtrArray) lost =
              bs_results_find_new (all->results, ((BsHandIn *) files->pdata[i])->results->list);

          g_assert_cmpuint (lost->len, ==, 0);
        }
      g_assert_true (bs_profile_merge (in_order, all, &n_new, NULL));
      g_assert_cmpuint (n_new, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/classroom/profiles/delete-and-restore", test_profiles);
  fixture_add ("/classroom/profiles/restore-beside-new-first", test_restore_beside_new_first);
  fixture_add ("/classroom/merge/whose", test_whose);
  fixture_add ("/classroom/merge/unknown-is-kept", test_unknown_is_kept);
  fixture_add ("/classroom/merge/any-order", test_merge_in_any_order);
  fixture_add ("/classroom/real-files", test_real_files);
  return g_test_run ();
}
