#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "platform/bs-language.h"
#include "play/model/bs-new-match.h"
#include "support/model-fixture.h"

static BsMatch *
start (guint drill)
{
  return bs_match_new_from_code (bs_drill_code (drill));
}

static void
test_known_when_reopened (void)
{
  for (guint drill = 1; drill <= BS_N_DRILLS; drill++)
    {
      g_autoptr (BsMatch) match = start (drill);

      fixture_finish (match);

      g_autoptr (GBytes) bytes = bs_match_encode (match);
      g_autoptr (BsMatch) reopened = bs_match_decode (bytes, NULL);
      g_autoptr (BsMatch) retry = bs_match_new_again (reopened);
      g_assert_cmpuint (bs_match_get_stars (reopened), ==, 3);
      g_assert_cmpuint (bs_drill_of_match (reopened), ==, drill);
      g_assert_cmpuint (bs_drill_of_match (retry), ==, drill);
    }
}

static void
test_label_is_not_enough (void)
{
  g_autoptr (BsMatch) drill = start (24);
  g_autofree char *json =
      g_strdup_printf (CORRIDOR (BOARD, ",'code':'%s'"), bs_match_get_notes (drill)->code);
  g_autoptr (BsMatch) forged = fixture_match (json);

  g_assert_cmpuint (bs_drill_of_match (forged), ==, 0);
}

static void
test_both_languages (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (BsLanguage language = BS_LANGUAGE_SPANISH; language <= BS_LANGUAGE_ENGLISH; language++)
    {
      bs_language_set (language);
      for (guint drill = 1; drill <= BS_N_DRILLS; drill++)
        {
          g_assert_true (g_hash_table_add (seen, (gpointer) bs_drill_name (drill)));
          char *briefing = bs_drill_briefing (drill, BS_MEDIUM_EYE);

          g_test_queue_free (briefing);
          g_assert_true (g_hash_table_add (seen, briefing));
          g_assert_true (g_regex_match_simple ("^[^₂₈₁]*\\.$", briefing, 0, 0));
        }
      for (guint chapter = 0; chapter < BS_N_DRILL_CHAPTERS; chapter++)
        g_assert_true (g_hash_table_add (seen, (gpointer) bs_drill_chapter_name (chapter)));
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  fixture_add ("/drills/known-when-reopened", test_known_when_reopened);
  fixture_add ("/drills/label-is-not-enough", test_label_is_not_enough);
  fixture_add ("/drills/both-languages", test_both_languages);
  return g_test_run ();
}
