#include "model-fixture.h"
#include "model/bs-standing.h"

#define MISSION(number, stars) "{'kind':'mission','mission':" #number ",'score':" #stars "}"
#define DUEL_RESULT(opponent, own, other)                                                          \
  "{'kind':'duel','opponent':'" opponent "','score':" #own ",'opponent_score':" #other "}"

static BsStanding
standing_of (const char *const *results)
{
  g_autofree char *list = g_strjoinv (",", (char **) results);
  g_autofree char *json =
      g_strdup_printf ("{'format':'binary-snake-progress','version':1,'results':[%s]}", list);

  fixture_write (fixture_progress_path (), json);

  g_autoptr (BsProgress) progress = bs_progress_new ();
  g_assert_null (bs_progress_take_set_aside (progress));
  return bs_standing_of (progress);
}

#define STANDING(...) standing_of ((const char *const[]){ __VA_ARGS__, NULL })

static void
assert_open (const BsStanding *standing, const char *missions)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    if (bs_standing_mission_is_open (standing, mission))
      g_string_append_printf (found, " %u", mission);
  g_assert_cmpstr (found->str + 1, ==, missions);
}

static void
test_newcomer (void)
{
  g_auto (BsStanding) standing = STANDING (MISSION (1, 0));

  assert_open (&standing, "1 7 13 19");
  g_assert_cmpuint (bs_standing_next_mission (&standing), ==, 1);
}

static void
test_best_stars (void)
{
  g_auto (BsStanding) standing =
      STANDING (MISSION (1, 1), MISSION (1, 3), MISSION (1, 0), MISSION (13, 2));

  g_assert_cmpuint (standing.stars[1], ==, 3);
  g_assert_cmpuint (standing.total_stars, ==, 5);
  g_assert_cmpuint (standing.missions_won, ==, 2);
  assert_open (&standing, "1 2 7 13 14 19");
  g_assert_cmpuint (bs_standing_next_mission (&standing), ==, 14);
}

static void
test_next_goes_round (void)
{
  g_auto (BsStanding) standing = STANDING (MISSION (1, 1), MISSION (24, 1));

  g_assert_cmpuint (bs_standing_next_mission (&standing), ==, 2);
  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    standing.stars[mission] = 1;
  g_assert_cmpuint (bs_standing_next_mission (&standing), ==, 0);
}

static void
test_duels_and_slips (void)
{
  g_auto (BsStanding) standing = STANDING (
      DUEL_RESULT ("easy", 2, 1), DUEL_RESULT ("hard", 0, 0), DUEL_RESULT ("hard", 0, 2),
      DUEL_RESULT ("human", 2, 0),
      "{'kind':'practice','answers':['BIN DEC right','DEC BIN reversed','DEC HEX wrong']}");

  g_assert_cmpmem (&standing.against_machine, sizeof (BsDuelRecord), (&(BsDuelRecord){ 1, 1, 1 }),
                   sizeof (BsDuelRecord));
  g_assert_cmpuint (standing.duels[BS_OPPONENT_HARD].lost, ==, 1);
  g_assert_cmpuint (standing.duels[BS_OPPONENT_HUMAN].won, ==, 1);
  g_assert_cmpuint (standing.attempts->len, ==, 3);
  for (BsMistake mistake = 0; mistake < BS_N_MISTAKES; mistake++)
    g_assert_cmpuint (standing.mistakes[mistake], ==, mistake == BS_MISTAKE_REVERSED);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/standing/newcomer", test_newcomer);
  fixture_add ("/standing/best-stars", test_best_stars);
  fixture_add ("/standing/next-goes-round", test_next_goes_round);
  fixture_add ("/standing/duels-and-slips", test_duels_and_slips);
  return g_test_run ();
}
