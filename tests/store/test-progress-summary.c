#include "support/model-fixture.h"

#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/campaign/model/bs-corridor-summary.h"

#define DRILL(number, stars) "{'kind':'mission','mission':" #number ",'score':" #stars "}"
#define DUEL_RESULT(opponent, own, other)                                                          \
  "{'kind':'duel','opponent':'" opponent "','score':" #own ",'opponent_score':" #other "}"

static BsProgress *
progress_of (const char *const *results)
{
  g_autofree char *list = g_strjoinv (",", (char **) results);
  g_autofree char *json = g_strdup_printf (OLD_WORK ("%s"), list);

  fixture_write (fixture_progress_path (), json);

  BsProgress *progress = fixture_progress ();
  g_test_queue_unref (progress);
  g_assert_null (bs_progress_take_set_aside (progress));
  return progress;
}

#define PROGRESS(...) progress_of ((const char *const[]){ __VA_ARGS__, NULL })
#define SUMMARY(...) bs_corridor_summary_of (bs_progress_get_results (PROGRESS (__VA_ARGS__)))

static void
assert_open (const BsCorridorSummary *summary, const char *drills)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint drill = 1; drill <= BS_N_DRILLS; drill++)
    if (bs_corridor_summary_drill_is_open (summary, drill))
      g_string_append_printf (found, " %u", drill);
  g_assert_cmpstr (found->str + 1, ==, drills);
}

static void
test_newcomer (void)
{
  BsCorridorSummary summary = SUMMARY (DRILL (1, 0));

  assert_open (&summary, "1 7 13 19");
  g_assert_cmpuint (bs_corridor_summary_next_drill (&summary), ==, 1);
}

static void
test_best_stars (void)
{
  BsCorridorSummary summary = SUMMARY (DRILL (1, 1), DRILL (1, 3), DRILL (1, 0), DRILL (13, 2));

  g_assert_cmpuint (summary.drill_stars[1], ==, 3);
  g_assert_cmpuint (bs_corridor_summary_count_stars (&summary), ==, 5);
  g_assert_cmpuint (bs_corridor_summary_count_drills_won (&summary), ==, 2);
  assert_open (&summary, "1 2 7 13 14 19");
}

static void
test_next_drill (void)
{
  BsCorridorSummary scattered = SUMMARY (DRILL (1, 1), DRILL (2, 1), DRILL (3, 1), DRILL (4, 1),
                                         DRILL (5, 1), DRILL (19, 1), DRILL (7, 1), DRILL (13, 1));
  BsCorridorSummary late_start = SUMMARY (DRILL (13, 1));
  BsCorridorSummary last = SUMMARY (DRILL (24, 1));

  g_assert_cmpuint (bs_corridor_summary_next_drill (&scattered), ==, 6);
  g_assert_cmpuint (bs_corridor_summary_next_drill (&late_start), ==, 14);
  g_assert_cmpuint (bs_corridor_summary_next_drill (&last), ==, 1);
  for (guint drill = 1; drill <= BS_N_DRILLS; drill++)
    last.drill_stars[drill] = 1;
  g_assert_cmpuint (bs_corridor_summary_next_drill (&last), ==, 0);
}

static void
test_duels_and_slips (void)
{
  BsProgress *progress = PROGRESS (
      DUEL_RESULT ("easy", 2, 1), DUEL_RESULT ("hard", 0, 0), DUEL_RESULT ("hard", 0, 2),
      DUEL_RESULT ("human", 2, 0),
      "{'kind':'practice','answers':['BIN DEC right','DEC BIN reversed','DEC HEX wrong']}");
  g_auto (BsProgressSummary) summary = bs_progress_summary_of (progress);
  const BsArchersSummary archers = bs_archers_summary_of (bs_progress_get_results (progress));
  const BsDuelRecord against_machine = bs_archers_summary_against_machine (&archers);
  g_assert_cmpmem (&against_machine, sizeof (BsDuelRecord), (&(BsDuelRecord){ 1, 1, 1 }),
                   sizeof (BsDuelRecord));
  g_assert_cmpuint (archers.duels[BS_OPPONENT_HARD].lost, ==, 1);
  g_assert_cmpuint (archers.duels[BS_OPPONENT_HUMAN].won, ==, 1);
  g_assert_cmpuint (summary.attempts->len, ==, 3);
  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    g_assert_cmpuint (summary.slips[slip], ==, slip == bs_slip_from_id (0, "reversed"));
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/progress-summary/newcomer", test_newcomer);
  fixture_add ("/progress-summary/best-stars", test_best_stars);
  fixture_add ("/progress-summary/next-drill", test_next_drill);
  fixture_add ("/progress-summary/duels-and-slips", test_duels_and_slips);
  return g_test_run ();
}
