/* Heists in the real window, by keys and clicks. */
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "games/corridor/ui/bs-hall.h"
#include "games/corridor/window-helpers.h"
#include "play/model/bs-new-match.h"
#include "play/ui/bs-grid-view.h"
#include "support/inside.h"
#include "support/player.h"
#include "support/saves.h"
#include "support/screen.h"

/* Par is right 8, down 2, left 1. After down 1 and up 2 nothing adds up any more. */
#define CHARGED HEIST ("'charges':[1,2,8],'board':['S........','.........','.......*.']," LOCK)
#define CARDED                                                                                     \
  HEIST ("'aid':'full','legend':{'P':{'pad':'or','value':5},'D':{'door':5}},"                      \
         "'board':['...#.','SP.D*','...#.']," LOCK)
#define PATROLLED HEIST ("'board':['S....*','......','>.....']," LOCK)

static void
win_by_keys (BsMatch *match)
{
  while (!bs_position_is_over (bs_match_get_position (match)))
    {
      const guint index = bs_match_get_index (match);

      player_play_best (bs_match_get_position (match));
      WAIT_UNTIL (bs_match_get_index (match) == index + 1);
    }
  g_assert_cmpuint (bs_match_get_stars (match), ==, BS_MAX_STARS);
}

static void
test_first_launch (BsWindow *window)
{
  screen_press ("Return");
  WAIT_UNTIL (match_of (window) != NULL);
  g_assert_cmpuint (bs_heist_of_match (match_of (window)), ==, 1);
  win_by_keys (match_of (window));
  screen_read_verdict ();
  screen_press ("Return");
  WAIT_UNTIL (bs_heist_of_match (match_of (window)) == 2);

  inside_activate (window, "win.back");
  g_assert_cmpstr (bs_window_get_route (window)->screen, ==, BS_SCREEN_HOME);
  inside_activate (window, "win.go::progress");
  inside_await_text (window, "1 of " G_STRINGIFY (BS_N_HEISTS) " heists");
}

/* Whatever is outlined is clicked, and nothing is read. */
static void
test_first_heist_by_outlines (BsWindow *window)
{
  bs_window_start_code (window, bs_heist_code (1));

  BsMatch *match = match_of (window);

  for (guint clicks = 0; bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING;
       clicks++)
    {
      GtkWidget *outlined = find_styled (window, GTK_TYPE_BUTTON, "suggested");

      g_assert_cmpuint (clicks, <, 8);
      g_assert_nonnull (outlined);
      g_object_ref (outlined);
      click (outlined);
      WAIT_UNTIL (find_styled (window, GTK_TYPE_BUTTON, "suggested") != outlined);
      g_object_unref (outlined);
    }
  fixture_finish (match);
  g_assert_cmpuint (bs_match_get_stars (match), ==, BS_MAX_STARS);
}

static void
test_one_of_each_chapter (BsWindow *window)
{
  for (guint heist = BS_HEISTS_PER_CHAPTER; heist <= BS_N_HEISTS; heist += BS_HEISTS_PER_CHAPTER)
    {
      bs_window_start_code (window, bs_heist_code (heist));
      inside_await_frame (window);
      win_by_keys (match_of (window));
    }
}

static void
test_skipping (BsWindow *window)
{
  bs_window_start_code (window, bs_heist_code (2));
  fixture_play (match_of (window), "move w 1111");
  inside_press (window, "Skip");
  WAIT_UNTIL (bs_heist_of_match (match_of (window)) == 7);
}

static void
test_bit_tiles (BsWindow *window)
{
  BsMatch *match = inside_open (window, CHARGED, "");
  g_autoptr (GPtrArray) tiles =
      inside_list (find_styled (window, BS_TYPE_BIT_TILES, "steps"), GTK_TYPE_BUTTON);

  g_assert_cmpuint (tiles->len, ==, 4);
  g_assert_true (gtk_widget_has_css_class (tiles->pdata[1], "empty"));
  screen_press ("Right 1 0");
  WAIT_UNTIL (gtk_widget_has_css_class (tiles->pdata[2], "lit"));
  click (tiles->pdata[2]);
  click (tiles->pdata[0]);
  WAIT_UNTIL (gtk_widget_has_css_class (tiles->pdata[0], "lit"));
  screen_press ("Return");
  WAIT_UNTIL (bs_match_get_index (match) == 1);
  fixture_assert_actions (match, "move d 1000");
  g_assert_true (gtk_widget_has_css_class (tiles->pdata[0], "empty"));

  screen_press ("Down 1 0 0 Return");
  inside_await_text (window, "charge of 4");
  g_assert_cmpuint (bs_match_get_index (match), ==, 1);
}

/* Read as decimal, as the diagnosis of a slip does, these steps would need a missing charge. */
static void
test_losing_with_charges (BsWindow *window)
{
  BsMatch *match = inside_open (window, CHARGED, "");

  screen_press ("Up 1 1 Return");
  WAIT_UNTIL (bs_match_get_index (match) == 1);
  g_assert_cmpint (bs_position_get_state (bs_match_get_position (match)), ==, BS_STATE_LOST);
  g_assert_nonnull (inside_find_text (window, "alarm"));
}

static void
test_no_way_left (BsWindow *window)
{
  BsMatch *match = inside_open (window, CHARGED, "move s 1, move d 10");

  inside_await_text (window, "no longer reach");
  inside_press (window, "Undo Until He Can");
  WAIT_UNTIL (bs_match_get_index (match) == 0);
  g_assert_null (inside_find_text (window, "no longer reach"));
}

static void
test_keycard (BsWindow *window)
{
  BsMatch *match = inside_open (window, CARDED, "");
  GtkWidget *card = find_styled (window, BS_TYPE_BIT_TILES, "keycard");

  g_assert_null (find_styled (card, GTK_TYPE_BOX, "lit"));
  screen_press ("Right 1 0");
  inside_await_text (window, "would become 0101");
  screen_press ("Return");
  WAIT_UNTIL (find_styled (card, GTK_TYPE_BOX, "lit") != NULL);
  fixture_assert_actions (match, "move d 10");
}

static void
test_looking_ahead (BsWindow *window)
{
  BsMatch *match = inside_open (window, PATROLLED, "");

  screen_press ("KP_Add KP_Add");
  inside_await_text (window, "+2");
  g_assert_null (inside_find_text (window, "Deadly now"));
  screen_press ("minus");
  inside_await_text (window, "+1");
  screen_press ("Right 1 Return");
  WAIT_UNTIL (bs_match_get_index (match) == 1);
  g_assert_null (inside_find_text (window, "+1"));
}

static void
test_hint_steps (BsWindow *window)
{
  BsMatch *match = inside_open (window, HEIST ("'board':['S.......','#####.##','#####*##']"), "");

  screen_press ("Down Control_L+h");
  WAIT_UNTIL (inside_find_text (window, "Hint") != NULL && bs_match_get_hint (match) != NULL);
  g_assert_null (inside_find_text (window, "5 steps"));
  screen_press ("Control_L+h");
  inside_await_text (window, "5 steps");
  g_assert_null (inside_find_text (window, "101"));
  screen_press ("Control_L+h");
  inside_await_text (window, "101");

  /* Snake starts facing the terminal, and a hint tells him more than that. */
  inside_open (window, HEIST ("'board':['......S.','##.#####','##*#####']"), "");
  screen_press ("Control_L+h");
  inside_await_text (window, "left 4 steps");
}

static void
test_backspace_clears_the_switches (BsWindow *window)
{
  bs_window_start_code (window, bs_heist_code (1));
  screen_press ("h BackSpace l Return");
  WAIT_UNTIL (bs_match_get_index (match_of (window)) == 1);
  fixture_assert_actions (match_of (window), "move d 1");
}

static void
test_road_is_told (BsWindow *window)
{
  static const struct
  {
    guint heist;
    const char *words;
  } turns[] = {
    { 2, "Heist 7 is next" },
    { 8, "lobby, for heist 3" },
    { 4, "again, for heist 9" },
    { 12, "Next chapter: The gallery" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      bs_window_start_code (window, bs_heist_code (turns[i].heist));
      fixture_finish (match_of (window));
      inside_await_text (window, turns[i].words);
    }
}

static void
test_defeat_is_undone_by_enter (BsWindow *window)
{
  BsMatch *match = inside_open (window, CHARGED, "");
  GtkWidget *board = inside_find (window, BS_TYPE_GRID_VIEW);

  inside_await_frame (window);
  const int height = gtk_widget_get_height (board);
  screen_press ("Up 1 1 Return");
  WAIT_UNTIL (bs_match_get_index (match) == 1
              && bs_grid_view_get_progress (BS_GRID_VIEW (board)) == 1);
  inside_await_frame (window);
  g_assert_cmpint (gtk_widget_get_height (board), ==, height);

  screen_read_verdict ();
  screen_press ("Return");
  WAIT_UNTIL (bs_match_get_index (match) == 0);
  win_by_keys (match);
}

static void
test_hint_is_remembered (BsWindow *window)
{
  bs_window_start_code (window, bs_heist_code (3));
  inside_activate (window, "win.hint");
  WAIT_UNTIL (bs_match_get_hint (match_of (window)) != NULL);
  fixture_play (match_of (window), "move w 1");
  saves_await ("move w 1");

  inside_activate (window, "win.again");
  g_assert_true (bs_match_was_helped (match_of (window)));
  g_assert_cmpuint (saves_assert_all_open (), ==, 0);

  /* As after a restart: all that is left of the hint is on the disk. */
  bs_profile_flush (bs_window_get_profile (window));
  g_autoptr (BsProfile) profile = bs_profile_new (fixture_profile_folder ());
  g_autoptr (BsMatch) match = bs_match_new_from_code (bs_heist_code (3));
  g_autoptr (BsAutosave) autosave = bs_profile_add_match (profile, match);
  fixture_finish (match);
  g_assert_cmpuint (bs_match_get_stars (match), ==, BS_MAX_STARS - 1);

  g_autoptr (BsMatch) again = bs_match_new_again (match);
  g_autoptr (BsAutosave) next = bs_profile_add_match (profile, again);
  g_assert_false (bs_match_was_helped (again));
  bs_profile_flush (profile);
}

static void
test_drills_page (BsWindow *window)
{
  bs_window_start_code (window, bs_drill_code (1));
  fixture_finish (match_of (window));
  inside_activate (window, "win.go::home");
  inside_activate (window, "win.go::drills");

  g_autoptr (GPtrArray) halls = inside_list (window, BS_TYPE_HALL);
  g_autoptr (GPtrArray) stops = inside_list (halls->pdata[0], GTK_TYPE_BUTTON);

  g_assert_cmpuint (halls->len, ==, BS_N_DRILL_CHAPTERS);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) == stops->pdata[1]);
  g_assert_false (gtk_widget_get_sensitive (stops->pdata[2]));
  click (stops->pdata[1]);
  WAIT_UNTIL (match_of (window) != NULL);
  g_assert_cmpuint (bs_drill_of_match (match_of (window)), ==, 2);

  /* Back leaves the tabs, and does not walk through them. */
  inside_activate (window, "win.back");
  inside_activate (window, "win.go::free-play");
  inside_activate (window, "win.back");
  g_assert_cmpstr (bs_window_get_route (window)->screen, ==, BS_SCREEN_HOME);
}

static void
test_faulty_level (BsWindow *window)
{
  BsMatch *match = inside_open (window, CHARGED, "move d 1000");
  g_autofree char *action = g_strdup_printf (
      "win.resume(b'%s')",
      saves_write_level ("faulty.bsnake", HEIST ("'board':['S.Z*','....','....']")));

  inside_activate (window, action);
  WAIT_UNTIL (inside_find_dialog (window) != NULL);
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "Z"));
  g_assert_true (match_of (window) == match);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/heists/first-launch", test_first_launch);
  inside_add ("/heists/first-heist-by-outlines", test_first_heist_by_outlines);
  inside_add ("/heists/one-of-each-chapter", test_one_of_each_chapter);
  inside_add ("/heists/skipping", test_skipping);
  inside_add ("/heists/bit-tiles", test_bit_tiles);
  inside_add ("/heists/losing-with-charges", test_losing_with_charges);
  inside_add ("/heists/no-way-left", test_no_way_left);
  inside_add ("/heists/keycard", test_keycard);
  inside_add ("/heists/looking-ahead", test_looking_ahead);
  inside_add ("/heists/hint-steps", test_hint_steps);
  inside_add ("/heists/backspace-clears-the-switches", test_backspace_clears_the_switches);
  inside_add ("/heists/road-is-told", test_road_is_told);
  inside_add ("/heists/defeat-is-undone-by-enter", test_defeat_is_undone_by_enter);
  inside_add ("/heists/hint-is-remembered", test_hint_is_remembered);
  inside_add ("/heists/drills-page", test_drills_page);
  inside_add ("/heists/faulty-level", test_faulty_level);
  return g_test_run ();
}
