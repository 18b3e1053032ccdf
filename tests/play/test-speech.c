/* What a screen reader is told after a turn. */
#include "games/archers/text/bs-archers-text.h"
#include "games/corridor/text/bs-corridor-speech.h"
#include "platform/bs-language.h"
#include "play/text/bs-speech.h"
#include "support/helpers.h"
#include "support/model-fixture.h"

#include <string.h>

#define LASERS                                                                                     \
  "'board':['*....','.....','.....','.....','.....','S.21.','.....','.....','.....','.....',"      \
  "'.....']"

static void
assert_corridor_says (BsMatch *match, const char *part)
{
  assert_says (bs_corridor_spoken (match, (BsSpeechContext){ 0 }), part);
}

static void
test_unlit_lasers (void)
{
  g_autoptr (BsMatch) match = fixture_match (CORRIDOR (LASERS "," LOCK, ""));

  bs_language_set (BS_LANGUAGE_ENGLISH);
  assert_corridor_says (match, "to the wall. Unlit laser 2: 2 right, same row. Terminal");
  fixture_play (match, "move d 0");
  assert_corridor_says (match, "lit laser 3 steps away. Unlit laser 2: 2 right, same row.");
  /* What lies beyond a lit one is out of reach. */
  fixture_play (match, "move d 0");
  assert_corridor_says (match, "Right: lit laser 2 steps away. Terminal");
  /* The board has no laser 4. */
  fixture_play (match, "move d 0, move d 0");
  assert_corridor_says (match, "Laser counter: 1 0 0. No laser is lit.");
  fixture_play (match, "move d 0");
  assert_corridor_says (match, "Laser counter: 1 0 1. Lit: 1.");
}

typedef struct
{
  const char *json;
  const char *actions;
  const char *english;
  const char *spanish;
} Turn;

/* The position alone, without a match, plays the machine's side as it is told. */
static BsPosition *
play_turns (const Turn *turn)
{
  g_autoptr (BsMatch) match = fixture_match (turn->json);
  g_auto (GStrv) actions = g_strsplit (turn->actions, ", ", -1);
  BsPosition *position = g_object_ref (bs_match_get_position (match));

  for (char **text = actions; *text != NULL; text++)
    {
      g_autoptr (BsPosition) before = position;

      position = bs_position_play (before, *text, NULL);
      g_assert_nonnull (position);
    }
  return position;
}

static void
test_who_acted (void)
{
  static const Turn turns[] = {
    { DUEL ("human"), "move w", "A moved up to 4-A.", "A subió a 4-A." },
    { DUEL ("easy"), "move w", "You moved up to 4-A.", "Subiste a 4-A." },
    { DUEL ("easy"), "move w, move s", "The machine moved down", "La máquina bajó" },
    { DUEL ("human"), ROUND_TO_A, "A fired right. The arrow hit B at 3-E!", "A disparó" },
    { DUEL ("easy"), ROUND_TO_A, "You fired right. The arrow hit the machine at 3-E!",
      "Disparaste a la derecha. ¡La flecha alcanzó a la máquina en 3-E!" },
    { DUEL ("easy"), "move w, move s, move w, move s, move d, shoot a",
      "The machine fired left. The arrow hit you at 3-B!",
      "La máquina disparó a la izquierda. ¡La flecha te alcanzó en 3-B!" },
  };

  for (const Turn *turn = turns; turn < turns + G_N_ELEMENTS (turns); turn++)
    for (BsLanguage language = BS_LANGUAGE_SPANISH; language <= BS_LANGUAGE_ENGLISH; language++)
      {
        const char *expected = language == BS_LANGUAGE_SPANISH ? turn->spanish : turn->english;
        g_autoptr (BsPosition) duel = play_turns (turn);

        bs_language_set (language);

        g_autofree char *speech = bs_archers_spoken (BS_ARCHERS (duel), (BsSpeechContext){ 0 });
        g_autofree char *start = g_strndup (speech, strlen (expected));
        g_assert_cmpstr (start, ==, expected);
      }
}

static void
test_openings_and_aids (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (CORRIDOR ("'board':['*.......','........','........','........','!!.!...!','S."
                               "......','!!!!!!!!','........','........','........','........']",
                               ""));
  BsCorridor *start = BS_CORRIDOR (bs_match_get_position (match));

  bs_language_set (BS_LANGUAGE_ENGLISH);
  assert_text (bs_lane_spoken (start, BS_RIGHT, TRUE),
               "Right: 7 free steps to the wall. Openings up at steps 2, 4 to 6. Steps in binary "
               "(digits 0 and 1). Place values: 8, 4, 2, 1.");
  fixture_play (match, "move d 11");
  assert_text (
      bs_lane_spoken (BS_CORRIDOR (bs_match_get_position (match)), BS_LEFT, FALSE),
      "Left: 3 free steps to the wall. Opening up at step 1. Steps in binary (digits 0 and 1).");
  fixture_play (match, "move s 11");
  assert_text (bs_landing_spoken (BS_CORRIDOR (bs_match_get_position (match))),
               "3 steps. That move would lose.");
}

static void
test_undo_is_no_move (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);

  bs_language_set (BS_LANGUAGE_ENGLISH);
  fixture_play (match, "move w 1");

  g_autofree char *speech = bs_corridor_spoken (match, (BsSpeechContext){ .after_undo = TRUE });

  g_assert_true (g_str_has_prefix (speech, "Undone. Up:"));
}

static void
test_drawn_round (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (ARCHERS ("'rounds':1,'opponent':'human','boards':[" FOREST "]", ""));

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < 20; i++)
    fixture_play (match, "shoot a, shoot d");

  g_autofree char *speech =
      bs_archers_spoken (BS_ARCHERS (bs_match_get_position (match)), (BsSpeechContext){ 0 });

  g_assert_nonnull (strstr (speech, "Nobody scores, so another round follows."));
  g_assert_true (g_str_has_suffix (speech, "Draws: 1 of 3."));
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  fixture_add ("/speech/unlit-lasers", test_unlit_lasers);
  fixture_add ("/speech/openings-and-aids", test_openings_and_aids);
  fixture_add ("/speech/undo-is-no-move", test_undo_is_no_move);
  fixture_add ("/speech/drawn-round", test_drawn_round);
  fixture_add ("/speech/who-acted", test_who_acted);
  return g_test_run ();
}
