#include "classroom/model/bs-sitting.h"

#include "classroom/model/bs-answer-sheet.h"
#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/model/bs-test-word.h"
#include "platform/bs-writer.h"
#include "store/bs-milestones.h"

static const GPtrArray *
results_of (BsProfile *profile)
{
  return bs_progress_get_results (bs_profile_get_progress (profile));
}

static void
record (BsProfile *profile, const BsAssignment *test, BsMilestone milestone)
{
  BsResult *result = bs_milestone_new (test->key, milestone);

  if (milestone == BS_MILESTONE_OPENED)
    result->word_digest = g_strdup (test->word_digest);
  bs_progress_record (bs_profile_get_progress (profile), result);
}

/* Tests sat with older releases have no milestones. Such a test ended with its last item. */
static BsSittingStage
find_stage_by_items (const BsAssignment *test, const GPtrArray *results)
{
  guint n_begun = 0, n_finished = 0;

  for (guint number = 1; number <= test->items->len; number++)
    {
      const BsResult *result = bs_assignment_find_result (test, number, results);

      n_begun += result != NULL ? 1 : 0;
      n_finished += result != NULL && result->finished ? 1 : 0;
    }
  if (n_finished == test->items->len)
    return BS_SITTING_RELEASED;
  return n_begun > 0 ? BS_SITTING_BEGUN : BS_SITTING_NEW;
}

BsSittingStage
bs_sitting_get_stage (const BsAssignment *test, const GPtrArray *results)
{
  if (bs_milestones_count (results, test->key, BS_MILESTONE_RELEASED) > 0)
    return BS_SITTING_RELEASED;
  if (bs_milestones_count (results, test->key, BS_MILESTONE_FINISHED) > 0)
    return BS_SITTING_FINISHED;
  if (bs_milestones_count (results, test->key, BS_MILESTONE_OPENED) > 0)
    return BS_SITTING_BEGUN;
  return find_stage_by_items (test, results);
}

/* Deleted profiles count too. */
static gboolean
was_begun_elsewhere (BsProfile *profile, const BsAssignment *test)
{
  g_autofree char *root = bs_profile_default_folder ();
  g_autoptr (GArray) entries = bs_profiles_list (root);

  bs_writer_flush ();
  for (guint i = 0; i < entries->len; i++)
    {
      const char *folder = g_array_index (entries, BsProfileEntry, i).folder;
      g_autoptr (BsAssignment) kept = bs_coursework_find (folder, test->key);
      g_autoptr (BsResults) results = bs_results_new ();

      if (kept == NULL || g_str_equal (folder, bs_profile_get_folder (profile)))
        continue;
      g_array_unref (bs_progress_files_read (folder, results));
      if (bs_sitting_get_stage (test, results->list) != BS_SITTING_NEW)
        return TRUE;
    }
  return FALSE;
}

void
bs_sitting_open (BsProfile *profile, const BsAssignment *test)
{
  const BsSittingStage stage = bs_sitting_get_stage (test, results_of (profile));

  g_return_if_fail (stage <= BS_SITTING_BEGUN);

  if (stage == BS_SITTING_NEW && was_begun_elsewhere (profile, test))
    record (profile, test, BS_MILESTONE_SECOND_SITTING);
  record (profile, test, BS_MILESTONE_OPENED);
}

void
bs_sitting_leave (BsProfile *profile, const BsAssignment *test)
{
  record (profile, test, BS_MILESTONE_LEFT);
}

void
bs_sitting_finish (BsProfile *profile, const BsAssignment *test)
{
  record (profile, test, BS_MILESTONE_FINISHED);
  for (guint number = 1; number <= test->items->len; number++)
    if (bs_item_is_set (bs_assignment_get_item (test, number)))
      {
        g_autoptr (BsAnswerSheet) sheet = bs_answer_sheet_new (profile, test, number);

        bs_answer_sheet_finish (sheet);
      }
  if (test->word_digest == NULL)
    record (profile, test, BS_MILESTONE_RELEASED);
}

gboolean
bs_sitting_release (BsProfile *profile, const BsAssignment *test, const char *word)
{
  if (bs_sitting_get_stage (test, results_of (profile)) != BS_SITTING_FINISHED
      || (test->word_digest != NULL && !bs_test_word_fits (word, test->word_digest)))
    return FALSE;
  record (profile, test, BS_MILESTONE_RELEASED);
  return TRUE;
}
