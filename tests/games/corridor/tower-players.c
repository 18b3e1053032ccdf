#include "games/corridor/tower-players.h"

#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/rules/bs-heist-solver.h"
#include "support/model-fixture.h"

static gboolean
plan_with (BsCorridor *position, BsBelt belt, const BsCell *gem, GArray *way)
{
  BsCorridorState state = bs_corridor_get_snake_state (position);
  const BsSearchLimits limits = { bs_corridor_get_terms (position)->move_limit - state.count,
                                  BS_MAX_STATES, .stop = gem };

  state.belt = belt;
  return bs_heist_solve (bs_corridor_get_board (position), state, limits, way) == BS_SEARCH_FOUND;
}

GArray *
tower_plan (BsCorridor *position, const BsCell *gem)
{
  const BsBelt belt = bs_corridor_get_snake_state (position).belt;
  GArray *way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction));
  gboolean found = plan_with (position, (BsBelt){ 0 }, gem, way);

  for (BsTool tool = 0; tool < BS_N_TOOLS && !found; tool++)
    {
      BsBelt one = { 0 };

      one.counts[tool] = 1;
      found = belt.counts[tool] > 0 && plan_with (position, one, gem, way);
    }
  return way;
}

/* A move that is one or two steps off, and that the hand can pay for. */
static BsCorridorAction
slip (BsCorridor *position, BsCorridorAction meant, BsRandom *random)
{
  for (guint i = 0; i < 8; i++)
    {
      BsHand hand = bs_corridor_get_snake_state (position).hand;
      BsCorridorAction move = meant;

      move.number += bs_random_below (random, 5);
      move.number -= MIN (move.number, 2);
      if (move.number != meant.number && bs_hand_spend (&hand, move.number) == 0)
        return move;
    }
  return meant;
}

/* Follows @way until it ends or he slips. */
static void
follow (const TowerPlayer *player, const GArray *way, BsPosition **position, BsRandom *random)
{
  guint left = bs_way_count_moves (way);

  for (guint i = 0; i < way->len; i++)
    {
      const BsCorridorAction meant = g_array_index (way, BsCorridorAction, i);
      const gboolean slips =
          meant.kind == BS_ACTION_MOVE && bs_random_below (random, 1000) < player->slips * left--;
      g_autoptr (BsPosition) before = *position;
      BsRefusal refusal;

      *position =
          bs_corridor_play (BS_CORRIDOR (before),
                            slips ? slip (BS_CORRIDOR (before), meant, random) : meant, &refusal);
      if (slips)
        return;
    }
}

static void
attempt (const TowerPlayer *player, const BsFloor *floor, BsRun *run, BsRandom *random)
{
  g_autoptr (BsPosition) position = bs_floor_start (floor, run->belt);

  while (bs_position_get_state (position) == BS_STATE_PLAYING)
    {
      BsCorridor *corridor = BS_CORRIDOR (position);
      const gboolean is_greedy = bs_run_count_alarms (run) < player->alarms_to_stop
                                 && bs_corridor_get_gems (corridor) == 0;
      g_autoptr (GArray) greedy = is_greedy ? tower_plan (corridor, &floor->gem) : NULL;
      g_autoptr (GArray) way =
          greedy != NULL && greedy->len > 0 && bs_way_count_moves (greedy) <= player->longest_greed
              ? g_array_ref (greedy)
              : tower_plan (corridor, NULL);

      if (way->len == 0)
        break;
      follow (player, way, &position, random);
    }
  bs_run_end_attempt (run, BS_CORRIDOR (position));
}

static BsTool
pick (const TowerPlayer *player, const BsFloor *floor, BsBelt belt, BsRandom *random)
{
  const BsTool *offers = floor->offers;
  BsBelt first = { 0 };

  if (player->pick == offers[0] || player->pick == offers[1])
    return player->pick;
  if (player->pick != PICKS_BY_THE_FLOOR)
    return offers[bs_random_below (random, BS_N_OFFERS)];
  first.counts[offers[0]] = 1;
  if (!bs_floor_opens_gem (floor, belt))
    return offers[!bs_floor_opens_gem (floor, first)];
  /* A split is the likeliest to mend a slip, and it is the second offer if it is one. */
  return offers[offers[1] == BS_TOOL_SPLIT || belt.counts[offers[1]] < belt.counts[offers[0]]];
}

BsRun
tower_play (const TowerPlayer *player, guint32 seed, const BsFloor floors[BS_N_FLOORS],
            BsRandom *random)
{
  BsRun run = { seed };

  while (!bs_run_is_over (&run))
    {
      const BsFloor *floor = &floors[run.cleared];

      if (run.is_choosing)
        {
          const BsTool taken = pick (player, floor, run.belt, random);
          /* Of three tools in order, the middle one is the commonest. */
          const BsTool dropped = bs_belt_get (run.belt, 1);

          bs_run_choose (&run, &taken, bs_belt_count (run.belt) == BS_BELT_SLOTS ? &dropped : NULL);
        }
      run.has_left = player->leaves_from > 0 && bs_run_get_floor (&run) >= player->leaves_from
                     && bs_run_count_alarms (&run) == BS_N_ALARMS - 1;
      if (!run.has_left)
        attempt (player, floor, &run, random);
    }
  return run;
}

void
tower_clear_floor (BsTower *tower, gboolean with_gem, GString *typed)
{
  BsMatch *match = bs_tower_get_match (tower);
  g_autoptr (GArray) way = tower_plan (BS_CORRIDOR (bs_match_get_position (match)),
                                       with_gem ? &bs_tower_get_floor (tower)->gem : NULL);

  for (guint i = 0; i < way->len; i++)
    {
      g_assert_cmpint (bs_corridor_match_play (match, g_array_index (way, BsCorridorAction, i)), ==,
                       BS_REFUSAL_NONE);
      if (typed != NULL)
        g_string_append_printf (typed, "%s|",
                                bs_match_get_notation (match, bs_match_get_index (match)));
    }
  g_assert_cmpint (bs_tower_get_stage (tower), ==, BS_TOWER_CLEARED);
}

void
tower_wait_for_alarm (BsTower *tower)
{
  while (bs_tower_get_stage (tower) == BS_TOWER_PLAYING)
    fixture_play (bs_tower_get_match (tower), "move d 0");
}
