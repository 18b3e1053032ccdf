#include "games/archers/players.h"
#include "games/archers/sample-rounds.h"

#include "games/archers/rules/bs-approach.h"
#include "games/archers/rules/bs-archers.h"
#include "games/archers/rules/bs-machine.h"

const char *
player_name (Player player)
{
  static const char *const people[] = { "copier", "stander", "walker" };

  return player <= PLAYER_HARD ? bs_opponent_keys[player] : people[player - PLAYER_COPIER];
}

static BsDuelAction
copy (const BsRound *round, BsDuelAction last, guint32 seed)
{
  const BsDuelAction mirrored = mirror_action (last);
  BsRound next = *round;

  if (round->turns_taken > 0 && !bs_round_can_hit (round)
      && bs_round_check (round, mirrored) == BS_REFUSAL_NONE)
    {
      bs_round_play (&next, mirrored);
      if (!bs_round_can_hit (&next))
        return mirrored;
    }
  return bs_machine_choose (round, BS_OPPONENT_EASY, seed, NULL);
}

static BsDuelAction
walk (const BsRound *round, guint32 seed)
{
  BsRandom random = bs_random_new ((guint64) seed << 8 | round->turns_taken);

  if (bs_round_can_hit (round))
    return bs_approach_aim (round);
  return bs_approach_step_to (round, bs_approach_closest (round, bs_round_get_steps (round)),
                              &random);
}

BsDuelAction
player_choose (Player player, const BsRound *round, BsDuelAction last, guint32 seed)
{
  switch (player)
    {
    case PLAYER_COPIER:
      return copy (round, last, seed);
    case PLAYER_STANDER:
      return bs_approach_aim (round);
    case PLAYER_WALKER:
      return walk (round, seed);
    default:
      return bs_machine_choose (round, (BsOpponent) player, seed, NULL);
    }
}
