/* Replays the fuzzer's seeds, and the findings kept among them, without libFuzzer. */
#include "fuzz-input.h"

#include "quiz/rules/bs-question.h"

static void
test_input (gconstpointer path)
{
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  fuzz_input (NULL, contents, size);
}

static void
feed (guint first, guint second, const char *rest)
{
  g_autofree char *line = g_strdup_printf ("%c%c%s", first, second, rest);

  fuzz_input (NULL, line, strlen (line));
}

/* The first two bytes of a line choose a verb, or a skill. They are never 0, which would end it. */
static void
test_every_question (void)
{
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    {
      const BsTopicInfo *info = bs_topic_get_info (topic);

      for (guint verb = 0; verb < info->n_verbs; verb++)
        feed (bs_topic_count () + topic, info->n_verbs + verb,
              strchr (info->verbs[verb].example, ' '));
    }
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    for (guint seed = 1; seed <= BS_N_LEVELS; seed++)
      feed (bs_skill_count () + skill, seed, bs_question_solve (bs_skill_example (skill)).text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *corpus = g_test_build_filename (G_TEST_DIST, "fuzz", "corpus", NULL);
  g_autoptr (GDir) folder = g_dir_open (corpus, 0, NULL);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test = g_strconcat ("/fuzz/corpus/", name, NULL);
      g_test_add_data_func_full (test, g_build_filename (corpus, name, NULL), test_input, g_free);
    }
  g_test_add_func ("/fuzz/every-question", test_every_question);
  return g_test_run ();
}
