/* Puzzles, reviews and the cells under fire, in the window. */
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/rules/bs-puzzle.h"
#include "play/ui/bs-grid-view.h"
#include "support/desktop.h"
#include "support/inside.h"
#include "support/model-fixture.h"
#include "support/player.h"
#include "support/screen.h"

static void
press_best (BsMatch *match)
{
  const guint index = bs_match_get_index (match);

  player_play_best (bs_match_get_position (match));
  WAIT_UNTIL (bs_match_get_index (match) > index && !bs_match_is_thinking (match));
}

static void
test_ladder (BsWindow *window)
{
  inside_activate (window, "win.go::archers");
  inside_press (window, "Puzzle 1");
  inside_focus (window);

  BsMatch *match = bs_window_get_route (window)->match;
  g_assert_nonnull (inside_find_text (window, "Your turn: win in 2"));
  g_assert_false (bs_match_can_undo (match));

  /* A pass is never the answer. */
  screen_press ("Shift_L+Down");
  inside_await_text (window, "slipped away");
  inside_press (window, "Try Again");
  g_assert_null (inside_find_text (window, "slipped away"));
  press_best (match);
  press_best (match);
  g_assert_nonnull (inside_find_text (window, "Puzzle solved!"));
  /* The board says so too, once the arrow has landed. */
  inside_await_text (gtk_widget_get_parent (inside_find (window, BS_TYPE_GRID_VIEW)),
                     "Puzzle solved!");
  inside_press (window, "Next Puzzle");
  g_assert_nonnull (inside_find_text (window, "Puzzle 2"));

  g_autoptr (BsProgress) stored = fixture_progress ();
  const BsArchersSummary summary = bs_archers_summary_of (bs_progress_get_results (stored));
  const BsDuelRecord duels = bs_archers_summary_against_machine (&summary);
  g_assert_cmpuint (summary.rung, ==, 1);
  g_assert_cmpuint (duels.won + duels.lost + duels.drawn, ==, 0);
  inside_activate (window, "win.go::archers");
  g_assert_nonnull (inside_find_text (window, "Puzzle 2"));
  inside_press (window, "All Puzzles");
  g_assert_nonnull (inside_find_text (window, "Solved: 1"));
  inside_await_frame (window);
  screen_press ("Down Return");
  inside_await_text (window, "Puzzle 8");
  g_assert_nonnull (inside_find_text (window, "Your turn: win in 3"));
}

static void
test_setup (BsWindow *window)
{
  inside_activate (window, "win.go::archers");
  inside_press (window, "Brambles");
  inside_await_text (window, "brambles grow where you have stood");
  inside_press (window, "Friend");
  inside_press (window, "9×9");
  inside_await_text (window, "Two players take turns");
  inside_focus (window);
  screen_press ("Return");
  inside_await_text (window, "Brambles · 9×9 · Two players");
}

static void
test_review (BsWindow *window)
{
  BsMatch *match = inside_open (window, DUEL ("human"), ROUND_TO_A ", next, " ROUND_TO_B);

  inside_await_text (window, "Archer A lost the round on turn 4.");
  inside_press (window, "Show Turn 4");
  g_assert_nonnull (inside_find_text (window, "keeps out of the line of fire"));
  inside_press (window, "Play from Here");
  fixture_assert_actions (match, ROUND_TO_A ", next, move s, move w, move s");
  g_assert_null (inside_find_text (window, "lost the round"));
}

static void
test_step_from_review (BsWindow *window)
{
  BsMatch *match = inside_open (window, DUEL ("human"), ROUND_TO_A ", next, " ROUND_TO_B);

  inside_await_text (window, "Show Turn 4");
  inside_press (window, "Show Turn 4");
  inside_activate (bs_window_get_page (window), "duel.shoot(uint32 0)");
  fixture_assert_actions (match, ROUND_TO_A ", next, move s, move w, move s, shoot w");
}

static void
test_review_turns (BsWindow *window)
{
  BsMatch *match = inside_open (window, DUEL ("human"), ROUND_TO_A ", next, " ROUND_TO_B);

  inside_await_text (window, "Show Turn 4");
  inside_press (window, "Show Turn 4");
  inside_focus (window);
  screen_press ("Left");
  inside_await_text (window, "Back at turn 3");
  g_assert_null (inside_find_text (window, "keeps out of the line of fire"));
  screen_press ("Left Left Left Right");
  inside_await_text (window, "Back at turn 2");
  fixture_assert_actions (match, ROUND_TO_A ", next, " ROUND_TO_B);
  inside_press (window, "Play from Here");
  fixture_assert_actions (match, ROUND_TO_A ", next, move s");
}

static void
test_draw_offers_brambles (BsWindow *window)
{
  BsMatch *match = inside_open (window, DUEL ("human"), "");

  while (bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING)
    fixture_play (match, "shoot w");
  g_assert_nonnull (inside_find_text (window, "Careful play always draws"));
  inside_press (window, "Try Brambles");

  const BsArchersOptions *options = bs_archers_get_options (
      BS_ARCHERS (bs_match_get_position (bs_window_get_route (window)->match)));
  g_assert_cmpint (options->rules, ==, BS_RULES_BRAMBLES);
  g_assert_cmpint (options->opponent, ==, BS_OPPONENT_HUMAN);
}

static void
test_fire (BsWindow *window)
{
  inside_open (window, DUEL ("human"), "move w, move s, move w");
  inside_focus (window);
  screen_press ("f Control_L+Down");
  inside_await_text (window, "3-E: grass, under fire");
  g_assert_true (gtk_check_button_get_active (inside_find (window, GTK_TYPE_CHECK_BUTTON)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/archers/ladder", test_ladder);
  inside_add ("/archers/review", test_review);
  inside_add ("/archers/review-turns", test_review_turns);
  inside_add ("/archers/step-from-review", test_step_from_review);
  inside_add ("/archers/draw-offers-brambles", test_draw_offers_brambles);
  inside_add ("/archers/fire", test_fire);
  inside_add ("/archers/setup", test_setup);
  return g_test_run ();
}
