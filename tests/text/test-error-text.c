/* Every error and refusal has a sentence of its own, in each language. */
#include "games/archers/rules/bs-archers-terms.h"
#include "platform/bs-language.h"
#include "play/rules/bs-game-codes.h"
#include "play/text/bs-game-text.h"
#include "text/bs-error-text.h"

static void
assert_new_sentence (GHashTable *seen, char *sentence)
{
  g_test_message ("%s", sentence);
  g_assert_true (g_str_has_suffix (sentence, ".") || g_str_has_suffix (sentence, "?"));
  g_assert_true (g_hash_table_add (seen, sentence));
}

static void
assert_refusals_worded (GHashTable *seen, BsRefusal first, BsRefusal end)
{
  g_assert_cmpuint (first, <, end);
  for (BsRefusal refusal = first; refusal < end; refusal++)
    assert_new_sentence (seen, g_strdup (bs_refusal_text (refusal)));
}

static void
assert_errors_worded (GHashTable *seen, BsErrorCode first, BsErrorCode end)
{
  BsErrorDetails details = { .member = "value",
                             .text = "x",
                             .row = 3,
                             .column = 4,
                             .found = 8,
                             .expected = 6,
                             .least = 7,
                             .most = 9,
                             .radix = 2 };

  g_assert_cmpuint (first, <, end);
  for (BsErrorCode code = first; code < end; code++)
    if (code != BS_ERROR_ACTION_REFUSED)
      {
        g_autoptr (GError) error = NULL;
        g_autofree char *message = g_strdup_printf ("Rule %u.", g_hash_table_size (seen));

        details.message = message;
        bs_error_set (&error, code, &details);
        assert_new_sentence (seen, bs_error_text (error));
      }
}

static void
test_every_sentence (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (BsLanguage language = 1; language <= bs_language_count (); language++)
    {
      bs_language_set (language);
      assert_refusals_worded (seen, BS_REFUSAL_NONE + 1, BS_N_SHARED_REFUSALS);
      assert_errors_worded (seen, 0, BS_N_SHARED_ERRORS);
      for (guint i = 0; bs_game_texts[i] != NULL; i++)
        {
          const BsGameText *game = bs_game_texts[i];
          const guint first = (i + 1) * BS_CODES_PER_GAME;

          g_assert_true (bs_game_text_for_code (first) == game);
          assert_refusals_worded (seen, first, game->refusals_end);
          assert_errors_worded (seen, first, game->errors_end);
        }
    }
}

static void
test_whole_message (void)
{
  g_autoptr (GError) error = NULL;

  bs_language_set (BS_LANGUAGE_ENGLISH);
  (void) bs_fail (&error, BS_ERROR_ACTION_REFUSED, .refusal = BS_REFUSAL_TREE);
  bs_error_locate (&error, BS_PLACE_ACTION, 7);

  g_autofree char *message = bs_open_error_text ("a\033b\xFF", error);
  g_assert_cmpstr (message, ==, "Cannot open “a b�”. Action 7: That step leads into a tree.");
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/error-text/every-sentence", test_every_sentence);
  g_test_add_func ("/error-text/whole-message", test_whole_message);
  return g_test_run ();
}
