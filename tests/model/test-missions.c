#include "model-fixture.h"
#include "model/bs-new-match.h"
#include "model/corridor/bs-missions.h"
#include "text/bs-language.h"
#include "text/corridor/bs-mission-text.h"

static BsMatch *
start (guint mission)
{
  return bs_match_new_from_code (&(BsCode){ BS_CODE_MISSION, .mission = mission });
}

static void
test_known_when_reopened (void)
{
  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    {
      g_autoptr (BsMatch) match = start (mission);

      fixture_finish (match);

      g_autoptr (GBytes) bytes = bs_match_encode (match);
      g_autoptr (BsMatch) reopened = bs_match_decode (bytes, NULL);
      g_autoptr (BsMatch) retry = bs_match_new_again (reopened);
      g_assert_cmpuint (bs_match_get_stars (reopened), ==, 3);
      g_assert_cmpuint (bs_mission_of_match (reopened), ==, mission);
      g_assert_cmpuint (bs_mission_of_match (retry), ==, mission);
    }
}

static void
test_label_is_not_enough (void)
{
  g_autoptr (BsMatch) mission = start (24);
  g_autofree char *json =
      g_strdup_printf (CORRIDOR (BOARD, ",'code':'%s'"), bs_match_get_notes (mission)->code);
  g_autoptr (BsMatch) forged = fixture_match (json);

  g_assert_cmpuint (bs_mission_of_match (forged), ==, 0);
}

static void
test_both_languages (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (BsLanguage language = BS_LANGUAGE_SPANISH; language <= BS_LANGUAGE_ENGLISH; language++)
    {
      bs_language_set (language);
      for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
        {
          g_assert_true (g_hash_table_add (seen, (gpointer) bs_mission_name (mission)));
          char *briefing = bs_mission_briefing (mission, BS_MEDIUM_EYE);

          g_test_queue_free (briefing);
          g_assert_true (g_hash_table_add (seen, briefing));
          g_assert_true (g_regex_match_simple ("^[^₂₈₁]*\\.$", briefing, 0, 0));
        }
      for (guint chapter = 0; chapter < BS_N_CHAPTERS; chapter++)
        g_assert_true (g_hash_table_add (seen, (gpointer) bs_chapter_name (chapter)));
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  fixture_add ("/missions/known-when-reopened", test_known_when_reopened);
  fixture_add ("/missions/label-is-not-enough", test_label_is_not_enough);
  fixture_add ("/missions/both-languages", test_both_languages);
  return g_test_run ();
}
