/* History, the machine's turn, hints and what observers are told. */
#include "games/archers/model/bs-archers-game.h"
#include "games/corridor/model/bs-corridor-game.h"
#include "play/model/bs-new-match.h"
#include "support/model-fixture.h"

#define STEP_UP ((BsCorridorAction){ BS_ACTION_MOVE, BS_UP })
#define PAUSE_MS 5

/* Waits until a thought about @position that was wrongly left alive would have ended. Its search
 * holds the position, which has one other owner, and its pause ends before one begun now. */
static void
outlast_thought (BsPosition *position)
{
  guint pauses = 0;

  g_timeout_add_once (PAUSE_MS, (GSourceOnceFunc) fixture_count, &pauses);
  while (pauses == 0 || g_atomic_int_get (&G_OBJECT (position)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
}

static BsMatch *
start_duel_with_machine_thinking (void)
{
  /* A is free to go any way, so a reply that came after an undo would be played, not refused. */
  BsMatch *match = fixture_match (
      ARCHERS ("'opponent':'hard','boards':[['....B','.....','.A...','.....','.....']]", ""));

  bs_match_start_machine (match, PAUSE_MS);
  g_assert_false (bs_match_is_thinking (match));
  g_assert_cmpint (bs_duel_match_play (match, (BsDuelAction){ BS_DUEL_STEP, BS_UP }), ==,
                   BS_REFUSAL_NONE);
  g_assert_true (bs_match_is_thinking (match));
  return match;
}

static void
test_undo_fatal_move (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);

  g_assert_false (bs_match_undo (match));
  fixture_play (match, "move d 11");
  g_assert_cmpint (bs_position_get_state (bs_match_get_position (match)), ==, BS_STATE_LOST);
  g_assert_true (bs_match_undo (match));
  fixture_play (match, "move w 10");
  g_assert_false (bs_match_redo (match));
  fixture_play (match, "move d 11, answer 19");
  fixture_assert_actions (match, WINNING_ACTIONS);
  g_assert_false (bs_match_undo (match));
  g_assert_cmpuint (bs_match_get_notes (match)->undos, ==, 1);
  g_assert_cmpuint (bs_match_get_stars (match), ==, 3);
}

static void
test_undo_across_rounds (void)
{
  g_autoptr (BsMatch) match = fixture_match (DUEL ("human"));

  fixture_play (match, ROUND_TO_A ", next");
  g_assert_true (bs_match_undo (match));
  fixture_assert_actions (match, "move w, move s, move w, move s");
  g_assert_true (bs_match_redo (match));
  fixture_assert_actions (match, ROUND_TO_A ", next");
}

static void
test_undo_takes_reply_along (void)
{
  g_autoptr (BsMatch) match = start_duel_with_machine_thinking ();

  g_assert_cmpint (bs_duel_match_play (match, (BsDuelAction){ BS_DUEL_STEP, BS_UP }), ==,
                   BS_REFUSAL_MACHINES_TURN);
  fixture_wait (match);
  g_assert_cmpuint (bs_match_get_index (match), ==, 2);

  BsPosition *after_reply = bs_match_get_position (match);
  g_assert_true (bs_match_undo (match));
  g_assert_cmpuint (bs_match_get_index (match), ==, 0);
  g_assert_true (bs_match_redo (match));
  g_assert_true (bs_match_get_position (match) == after_reply);
  g_assert_false (bs_match_is_thinking (match));
}

static void
test_undo_round_that_machine_opens (void)
{
  g_autoptr (BsMatch) match = fixture_match (ARCHERS (
      "'boards':[" FOREST "]", ",'moves':['move w','move s','move w','move s','shoot d']"));

  bs_match_start_machine (match, 0);
  fixture_play (match, "next");
  g_assert_cmpuint (bs_match_get_index (match), ==, 7);
  g_assert_true (bs_match_undo (match));
  g_assert_cmpuint (bs_match_get_index (match), ==, 4);
  g_assert_true (bs_match_redo (match));
  g_assert_cmpuint (bs_match_get_index (match), ==, 7);
}

static void
test_machines_opening_stays (void)
{
  g_autoptr (BsMatch) match = fixture_match (ARCHERS ("'first':'B','boards':[" FOREST "]", ""));

  bs_match_start_machine (match, 0);
  fixture_wait (match);
  g_assert_cmpuint (bs_match_get_index (match), ==, 1);
  g_assert_false (bs_match_undo (match));
}

static void
test_undo_cancels_machine (void)
{
  g_autoptr (BsMatch) match = start_duel_with_machine_thinking ();

  g_assert_true (bs_match_undo (match));
  g_assert_false (bs_match_is_thinking (match));
  outlast_thought (bs_match_get_position_at (match, 1));
  g_assert_cmpuint (bs_match_get_index (match), ==, 0);
  g_assert_cmpuint (bs_match_get_n_actions (match), ==, 1);

  g_assert_true (bs_match_redo (match));
  fixture_wait (match);
  g_assert_cmpuint (bs_match_get_index (match), ==, 2);
}

static void
test_stop_cancels_machine (void)
{
  g_autoptr (BsMatch) match = start_duel_with_machine_thinking ();

  bs_match_stop_machine (match);
  outlast_thought (bs_match_get_position (match));
  fixture_assert_actions (match, "move w");
}

static void
test_unref_cancels_machine (void)
{
  BsMatch *match = start_duel_with_machine_thinking ();
  g_autoptr (BsPosition) position = g_object_ref (bs_match_get_position (match));
  guint changes = 0;

  g_signal_connect_swapped (match, "changed", G_CALLBACK (fixture_count), &changes);
  g_assert_finalize_object (match);
  outlast_thought (position);
  g_assert_cmpuint (changes, ==, 0);
}

static void
test_saved_while_thinking (void)
{
  g_autoptr (BsMatch) match = start_duel_with_machine_thinking ();
  g_autoptr (GBytes) bytes = bs_match_encode (match);
  g_autoptr (BsMatch) resumed = bs_match_decode (bytes, NULL);

  bs_match_start_machine (resumed, 0);
  fixture_wait (resumed);
  fixture_wait (match);
  fixture_assert_same (resumed, match);
}

static void
keep_refusal (BsMatch *match, BsRefusal refusal, BsRefusal *kept)
{
  *kept = refusal;
}

static BsRefusal
ask_for_hint (BsMatch *match)
{
  BsRefusal refusal = BS_REFUSAL_OTHER_GAME;
  const gulong handler = g_signal_connect (match, "hinted", G_CALLBACK (keep_refusal), &refusal);

  bs_match_request_hint (match);
  fixture_wait (match);
  g_signal_handler_disconnect (match, handler);
  return refusal;
}

static void
test_hints_are_counted (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  const BsMatchNotes *notes = bs_match_get_notes (match);

  g_assert_cmpint (ask_for_hint (match), ==, BS_REFUSAL_NONE);
  g_assert_cmpint (ask_for_hint (match), ==, BS_REFUSAL_NONE);
  g_assert_cmpint (bs_corridor_match_get_hint (match)->direction, ==, BS_UP);
  g_assert_cmpuint (bs_corridor_match_get_hint (match)->number, ==, 2);
  g_assert_cmpuint (notes->hints, ==, 1);

  fixture_play (match, "move w 10");
  g_assert_null (bs_match_get_hint (match));
  g_assert_cmpint (ask_for_hint (match), ==, BS_REFUSAL_NONE);
  g_assert_true (bs_match_undo (match));
  g_assert_cmpuint (notes->hints, ==, 2);

  fixture_play (match, "move w 10, move d 11");
  g_assert_cmpint (ask_for_hint (match), ==, BS_REFUSAL_NO_HINT_AT_LOCK);
  g_assert_cmpuint (notes->hints, ==, 2);
}

static void
test_hint_refusals (void)
{
  g_autoptr (BsMatch) stuck =
      fixture_match (CORRIDOR (BOARD ",'move_limit':2", ",'moves':['move s 1']"));
  g_autoptr (BsMatch) duel = start_duel_with_machine_thinking ();

  /* First, because waiting for the other hint would let the machine move. */
  g_assert_cmpint (ask_for_hint (duel), ==, BS_REFUSAL_MACHINES_TURN);
  g_assert_cmpint (ask_for_hint (stuck), ==, BS_REFUSAL_NO_WAY_LEFT);
  g_assert_cmpuint (bs_match_get_notes (stuck)->hints + bs_match_get_notes (duel)->hints, ==, 0);
}

static void
test_overtaken_hint (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);

  bs_match_request_hint (match);
  fixture_play (match, "move w 10");
  outlast_thought (bs_match_get_position_at (match, 0));
  g_assert_null (bs_match_get_hint (match));
  g_assert_cmpuint (bs_match_get_notes (match)->hints, ==, 0);
}

static void
drop_match (BsMatch **match)
{
  g_object_unref (*match);
}

/* The match must outlive its last reference until it has emitted `changed`, which saves it. */
static void
test_observer_drops_match (gconstpointer signal)
{
  BsMatch *match = fixture_match (DUEL ("easy"));
  guint changes = 0;

  if (g_str_equal (signal, "acted"))
    fixture_play (match, "move w");
  g_object_add_weak_pointer (G_OBJECT (match), (gpointer *) &match);
  g_signal_connect_swapped (match, signal, G_CALLBACK (drop_match), &match);
  g_signal_connect_swapped (match, "changed", G_CALLBACK (fixture_count), &changes);
  bs_match_start_machine (match, 0);
  bs_match_request_hint (match);
  while (match != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (changes, ==, 1);
  g_assert_false (g_main_context_pending (NULL));
}

static void
log_signal (GString *log, const char *name)
{
  g_string_append_printf (log, "%s ", name);
}

static void
log_acted (GString *log)
{
  log_signal (log, "acted");
}

static void
log_changed (GString *log)
{
  log_signal (log, "changed");
}

static void
log_property (GString *log, GParamSpec *property)
{
  log_signal (log, property->name);
}

static void
test_signals (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (match, "acted", G_CALLBACK (log_acted), log);
  g_signal_connect_swapped (match, "changed", G_CALLBACK (log_changed), log);
  g_signal_connect_swapped (match, "notify::position", G_CALLBACK (log_property), log);
  fixture_play (match, "move w 1");
  g_assert_false (bs_match_play (match, "answer 19", NULL));
  bs_match_undo (match);
  bs_match_set_title (match, " Ñu ");
  bs_match_set_title (match, "Ñu");
  g_assert_cmpstr (log->str, ==, "position acted changed position changed changed ");
}

static void
test_replay (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);

  fixture_finish (match);

  g_autoptr (BsMatch) replay = bs_match_new_replay (match);
  fixture_assert_actions (replay, "");
  g_assert_cmpint (bs_corridor_match_play (replay, STEP_UP), ==, BS_REFUSAL_MATCH_OVER);
  bs_match_seek (replay, 3);
  g_assert_true (bs_match_undo (replay));
  fixture_assert_actions (replay, "move w 10, move d 11");
  g_assert_true (bs_match_redo (replay));
  g_assert_cmpuint (bs_match_get_stars (replay), ==, 3);
}

static void
test_again (void)
{
  g_autoptr (BsMatch) match = fixture_match (CORRIDOR (BOARD, ",'title':'Mine','hints':2"));
  g_autoptr (BsMatch) retry = bs_match_new_again (match);
  g_autoptr (BsMatch) duel = fixture_match (DUEL ("human"));
  g_autoptr (BsMatch) rematch = bs_match_new_again (duel);
  g_autoptr (BsMatch) by_its_code = fixture_from_code (bs_match_get_notes (rematch)->code);

  g_assert_cmpstr (bs_match_get_notes (retry)->title, ==, "Mine");
  g_assert_cmpuint (bs_match_get_notes (retry)->hints, ==, 0);
  g_assert_cmpstr (bs_match_get_notes (retry)->id, !=, bs_match_get_notes (match)->id);
  fixture_assert_same (rematch, by_its_code);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/match/undo/fatal-move", test_undo_fatal_move);
  fixture_add ("/match/undo/across-rounds", test_undo_across_rounds);
  fixture_add ("/match/undo/takes-reply-along", test_undo_takes_reply_along);
  fixture_add ("/match/undo/round-that-machine-opens", test_undo_round_that_machine_opens);
  fixture_add ("/match/undo/machines-opening-stays", test_machines_opening_stays);
  fixture_add ("/match/machine/cancelled-by-undo", test_undo_cancels_machine);
  fixture_add ("/match/machine/cancelled-by-stop", test_stop_cancels_machine);
  fixture_add ("/match/machine/cancelled-by-unref", test_unref_cancels_machine);
  fixture_add ("/match/machine/saved-while-thinking", test_saved_while_thinking);
  fixture_add ("/match/hints/counted", test_hints_are_counted);
  fixture_add ("/match/hints/refused", test_hint_refusals);
  fixture_add ("/match/hints/overtaken", test_overtaken_hint);
  fixture_add_data ("/match/dropped/on-hint", "hinted", test_observer_drops_match);
  fixture_add_data ("/match/dropped/on-action", "acted", test_observer_drops_match);
  fixture_add ("/match/signals", test_signals);
  fixture_add ("/match/replay", test_replay);
  fixture_add ("/match/again", test_again);
  return g_test_run ();
}
