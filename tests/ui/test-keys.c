/* The built program, played by real keys and watched through its saves. */
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/rules/bs-archers.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "store/bs-autosave.h"
#include "store/bs-progress.h"
#include "support/player.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"

#define HOME_TITLE "Binary Snake"
#define DUEL_TITLE "Archers in the Forest"
#define FREE_ROW "'..............................',"
#define FIVE_FREE_ROWS FREE_ROW FREE_ROW FREE_ROW FREE_ROW FREE_ROW
#define HEX_LEVEL                                                                                  \
  CORRIDOR (                                                                                       \
      "'base':'HEX','locks':[{'from':'DEC','to':'HEX','value':218}],'board':[" FIVE_FREE_ROWS      \
          FIVE_FREE_ROWS "'S............................*']",                                      \
      "")

static GPid
open_level (const char *json, const char *title)
{
  const GPid pid = program_start (saves_write_level ("level.bsnake", json));

  screen_focus (title);
  return pid;
}

static GPid
continue_match (const char *title)
{
  const GPid pid = program_start ();

  screen_focus (HOME_TITLE);
  screen_press ("Return");
  screen_focus (title);
  return pid;
}

static void
assert_one_result (const BsActivity *kind, guint score)
{
  g_autoptr (BsProgress) progress = fixture_progress ();
  const GPtrArray *results = bs_progress_get_results (progress);

  g_assert_cmpuint (results->len, ==, 1);

  const BsResult *result = results->pdata[0];
  g_assert_true (result->activity == kind);
  g_assert_cmpuint (result->score, ==, score);
}

static void
test_launch_to_victory (void)
{
  const GPid pid = continue_match ("Heist 1 · Lights out");

  screen_press ("Right 1 0 0 0 Return s 1 0 Return");
  saves_await ("move d 1000, move s 10");

  g_autoptr (BsMatch) match = saves_load_newest ();
  g_assert_cmpuint (bs_heist_of_match (match), ==, 1);
  g_assert_cmpint (bs_position_get_state (bs_match_get_position (match)), ==, BS_STATE_ASKING);
  player_play_best (bs_match_get_position (match));
  saves_await_state (BS_STATE_WON);
  screen_read_verdict ();
  screen_press ("Return");
  screen_focus ("Heist 2 · Switches add up");
  program_quit (pid);
  assert_one_result (&bs_heist_activity, 3);
}

static void
test_hex_letters (void)
{
  const GPid pid = open_level (HEX_LEVEL, "Corridor");

  screen_press ("d Return Left a Return");
  saves_await ("move d D, move a A");
  /* A and D are digits wherever the focus is, and W turns nobody. */
  screen_press ("a d Escape Right a Return Left w a Return Right 1 a Return d a Return");
  saves_await ("move d D, move a A, move d A, move a A, move d 1A, answer DA");
  saves_await_state (BS_STATE_WON);
  program_quit (pid);
}

static void
test_bit_keys (void)
{
  const GPid pid = open_level (LEVEL, "Corridor");

  /* The 4 is flipped on and off again, and a letter turns Snake even after bits. */
  screen_press ("j k j w Return d k l Return");
  saves_await ("move w 10, move d 11");
  program_quit (pid);
}

static void
test_caps_lock (void)
{
  const GPid pid = open_level (HEX_LEVEL, "Corridor");

  screen_press ("Caps_Lock d Return Left a Return Up 1 Return");
  saves_await ("move d D, move a A, move w 1");
  screen_press ("Control_L+z");
  saves_await ("move d D, move a A");
  screen_press ("Control_L+Shift_L+z");
  saves_await ("move d D, move a A, move w 1");
  program_quit (pid);
}

static void
test_caps_lock_is_not_shift (void)
{
  const GPid pid = open_level (DUEL ("human"), DUEL_TITLE);

  screen_press ("Caps_Lock w s w s Shift_L+d");
  saves_await (ROUND_TO_A);
  program_quit (pid);
}

static void
test_keypad (void)
{
  const GPid pid = open_level (LEVEL, "Corridor");

  screen_press ("KP_Up Num_Lock KP_1 KP_0 KP_Enter Num_Lock KP_Right Num_Lock KP_1 KP_1 KP_Enter "
                "KP_1 KP_9 KP_Enter");
  saves_await (WINNING_ACTIONS);
  program_quit (pid);
}

static void
set_layout (const char *layout)
{
  g_auto (Ending) ending = program_run_to_end ((const char *[]){ "setxkbmap", layout, NULL });

  g_assert_cmpint (ending.status, ==, 0);
}

static void
test_dead_key (void)
{
  set_layout ("es");

  const GPid pid = open_level (LEVEL, "Corridor");

  screen_press ("Up dead_acute 1 dead_grave 0 Return");
  saves_await ("move w 10");
  program_quit (pid);
}

static void
test_russian_layout (void)
{
  set_layout ("ru");

  const GPid pid = open_level (HEX_LEVEL, "Corridor");

  /* At the places of A, and Z. */
  screen_press ("Cyrillic_ef Return Up 1 Return");
  saves_await ("move d A, move w 1");
  screen_press ("Control_L+Cyrillic_ya");
  saves_await ("move d A");
  screen_press ("Control_L+Cyrillic_shorti");
  program_assert_ends (pid);
}

static void
test_arrow_after_digits (void)
{
  const GPid pid = open_level (LEVEL, "Corridor");

  screen_press ("1 0 Up Return 1 Left Right Return");
  saves_await ("move w 10, move d 1");
  program_quit (pid);
}

static void
test_second_enter (void)
{
  const GPid pid = open_level (LEVEL, "Corridor");

  /* Had the second Enter started again, there would be nothing to undo. */
  screen_press ("Up 0 Return Right 1 1 Return Return Control_L+z Up 1 Return");
  saves_await ("move w 0, move w 1");
  program_quit (pid);
}

static void
test_keys_in_machines_pause (void)
{
  const GPid pid = open_level (DUEL ("easy"), DUEL_TITLE);

  screen_press ("Right Left Shift_L+Down");
  WAIT_UNTIL (saves_count_actions () >= 5);
  program_quit (pid);

  g_autoptr (BsMatch) match = saves_load_newest ();

  g_assert_cmpstr (bs_match_get_notation (match, 3), ==, "move a");
  g_assert_cmpstr (bs_match_get_notation (match, 5), ==, "shoot s");
}

static void
test_answer_with_its_base (void)
{
  const GPid pid = open_level (
      CORRIDOR (BOARD ",'locks':[{'from':'DEC','to':'HEX','value':255}]", ""), "Corridor");

  screen_press ("Up 1 0 Return Right 1 1 Return f f space 1 6 Return");
  saves_await ("move w 10, move d 11, answer FF");
  program_quit (pid);
}

static void
test_resume_after_kill (void)
{
  GPid pid = open_level (LEVEL, "Corridor");

  screen_press ("w 1 Return w 1 Return d 1 Return d 1 Return");
  saves_await ("move w 1, move w 1, move d 1, move d 1");
  screen_press ("Control_L+z");
  saves_await ("move w 1, move w 1, move d 1");
  program_kill (pid);

  pid = continue_match ("Corridor");
  screen_press ("Control_L+Shift_L+z");
  saves_await ("move w 1, move w 1, move d 1, move d 1");
  screen_press ("Control_L+z Control_L+z");
  saves_await ("move w 1, move w 1");
  screen_press ("d 1 1 Return 1 9 Return");
  saves_await ("move w 1, move w 1, move d 11, answer 19");
  saves_await_state (BS_STATE_WON);
  program_quit (pid);
  g_assert_cmpuint (saves_assert_all_open (), ==, 1);
}

static void
test_whole_duel (void)
{
  const GPid pid = open_level (DUEL ("human"), DUEL_TITLE);
  g_autoptr (BsMatch) expected = fixture_match (DUEL ("human"));
  BsPlayer winner;

  /* The edge refuses this step, which costs no turn. */
  screen_press ("Left");
  fixture_play (expected, ROUND_TO_A ", next, " ROUND_TO_B ", next, " ROUND_TO_A);
  for (guint i = 0; i < bs_match_get_index (expected); i++)
    {
      const BsDuelEvent *event =
          bs_archers_get_event (BS_ARCHERS (bs_match_get_position_at (expected, i + 1)));
      g_autofree char *keys = player_keys (bs_match_get_position_at (expected, i),
                                           bs_match_get_position_at (expected, i + 1));

      if (event->action.kind == BS_DUEL_NEXT)
        screen_read_verdict ();
      screen_press (keys);
      WAIT_UNTIL (saves_count_actions () == i + 1);
    }
  program_quit (pid);

  g_autoptr (BsMatch) match = saves_load_newest ();
  g_autofree char *actions = fixture_actions (expected);
  fixture_assert_actions (match, actions);
  g_assert_true (bs_archers_get_winner (BS_ARCHERS (bs_match_get_position (match)), &winner));
  g_assert_cmpint (winner, ==, BS_PLAYER_A);
  assert_one_result (&bs_duel_activity, 2);
}

static void
test_resume_on_machines_turn (void)
{
  g_autoptr (BsMatch) match = fixture_match (
      ARCHERS ("'rules':'brambles','rounds':1,'opponent':'easy','boards':[" FOREST "]", ""));

  fixture_play (match, "move w");
  fixture_keep (match);
  g_assert_true (bs_position_is_machines_turn (bs_match_get_position (match)));

  const GPid pid = continue_match (DUEL_TITLE);
  for (guint seen = 0;; seen = bs_match_get_index (match))
    {
      WAIT_UNTIL (saves_count_actions () > seen);
      g_object_unref (match);
      match = saves_load_newest ();

      BsPosition *position = bs_match_get_position (match);
      if (bs_position_is_over (position))
        break;
      if (!bs_position_is_machines_turn (position))
        player_play_best (position);
    }
  program_quit (pid);
  g_assert_cmpstr (bs_match_get_notation (match, 1), ==, "move w");
  g_assert_cmpint (bs_archers_get_event (BS_ARCHERS (bs_match_get_position_at (match, 2)))->player,
                   ==, BS_PLAYER_B);
  g_assert_cmpuint (saves_assert_all_open (), ==, 1);
}

static void
save_as (const char *name)
{
  screen_press ("Control_L+s");
  screen_focus ("Save the Match");
  screen_press ("Control_L+a");
  screen_type (name);
  screen_press ("Return");
}

static void
test_extension_is_added (void)
{
  fixture_write (fixture_path ("taken.bsnake"), "precious");
  /* The chooser starts in the current folder. */
  g_assert_no_errno (chdir (fixture_path ("")));

  const GPid pid = open_level (TITLED ("Mine"), "Mine");

  save_as ("unit 1.2");
  WAIT_UNTIL (g_file_test (fixture_path ("unit 1.2.bsnake"), G_FILE_TEST_EXISTS));

  screen_focus ("Mine");
  save_as ("taken");
  /* The chooser comes back, and then asks before it replaces the file. */
  WAIT_UNTIL ((screen_press ("Alt_L+s"), screen_count_windows () == 3));
  fixture_assert_holds (fixture_path ("taken.bsnake"), "precious");
  g_assert_false (g_file_test (fixture_path ("taken"), G_FILE_TEST_EXISTS));
  /* GTK's chooser leaks, which would fail a normal exit under the sanitizers. */
  program_kill (pid);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desktop_add ("/keys/launch-to-victory", test_launch_to_victory);
  desktop_add ("/keys/hex-letters", test_hex_letters);
  desktop_add ("/keys/bits", test_bit_keys);
  desktop_add ("/keys/caps-lock", test_caps_lock);
  desktop_add ("/keys/caps-lock-is-not-shift", test_caps_lock_is_not_shift);
  desktop_add ("/keys/keypad", test_keypad);
  desktop_add ("/keys/dead-key", test_dead_key);
  desktop_add ("/keys/russian-layout", test_russian_layout);
  desktop_add ("/keys/arrow-after-digits", test_arrow_after_digits);
  desktop_add ("/keys/second-enter", test_second_enter);
  desktop_add ("/keys/keys-in-machines-pause", test_keys_in_machines_pause);
  desktop_add ("/keys/answer-with-its-base", test_answer_with_its_base);
  desktop_add ("/keys/resume-after-kill", test_resume_after_kill);
  desktop_add ("/keys/whole-duel", test_whole_duel);
  desktop_add ("/keys/resume-on-machines-turn", test_resume_on_machines_turn);
  desktop_add ("/keys/extension-is-added", test_extension_is_added);
  return g_test_run ();
}
