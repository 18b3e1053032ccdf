#include "games/archers/rules/bs-round.h"

#define CLASSIC_TURNS_PER_SIZE 8

BsRound
bs_round_new (const BsForest *forest, BsRules rules, BsPlayer first)
{
  BsRound round = { .forest = forest, .rules = rules, .grass = forest->clear, .turn = first };

  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    {
      round.cells[player] = forest->starts[player];
      round.arrows[player] = BS_BRAMBLES_ARROWS;
      round.grass = bs_cell_set_minus (round.grass, bs_cell_set_of (round.cells[player]));
    }
  return round;
}

BsGround
bs_round_get_ground (const BsRound *round, BsCell cell)
{
  if (!bs_forest_contains (round->forest, cell))
    return BS_GROUND_OUTSIDE;
  if (bs_cell_set_has (round->grass, cell))
    return BS_GROUND_GRASS;
  if (bs_cell_equal (cell, round->cells[BS_PLAYER_A]))
    return BS_GROUND_ARCHER_A;
  if (bs_cell_equal (cell, round->cells[BS_PLAYER_B]))
    return BS_GROUND_ARCHER_B;
  return bs_cell_set_has (round->forest->clear, cell) ? BS_GROUND_BRAMBLES : BS_GROUND_TREE;
}

guint
bs_round_get_turns_left (const BsRound *round)
{
  const guint limit = CLASSIC_TURNS_PER_SIZE * (guint) round->forest->size;

  return limit - MIN (round->turns_taken, limit);
}

gboolean
bs_round_get_winner (const BsRound *round, BsPlayer *winner)
{
  if (round->end != BS_ROUND_WON_BY_HIT && round->end != BS_ROUND_WON_BY_TRAP)
    return FALSE;
  if (winner != NULL)
    *winner = bs_player_other (round->turn);
  return TRUE;
}

BsCellSet
bs_round_get_steps (const BsRound *round)
{
  return bs_cell_set_neighbours (bs_cell_set_of (bs_round_get_mover (round)), round->grass);
}

gboolean
bs_round_can_hit (const BsRound *round)
{
  return round->arrows[round->turn] > 0
         && bs_forest_has_line_of_fire (round->forest, bs_round_get_mover (round),
                                        bs_round_get_target (round));
}

BsRefusal
bs_round_check (const BsRound *round, BsDuelAction action)
{
  if (round->end != BS_ROUND_GOES_ON)
    return BS_REFUSAL_ROUND_OVER;
  if (action.kind == BS_DUEL_SHOOT)
    return round->arrows[round->turn] > 0 ? BS_REFUSAL_NONE : BS_REFUSAL_NO_ARROWS;

  switch (
      bs_round_get_ground (round, bs_cell_step (bs_round_get_mover (round), action.direction, 1)))
    {
    case BS_GROUND_GRASS:
      return BS_REFUSAL_NONE;
    case BS_GROUND_OUTSIDE:
      return BS_REFUSAL_EDGE;
    case BS_GROUND_TREE:
      return BS_REFUSAL_TREE;
    case BS_GROUND_BRAMBLES:
      return BS_REFUSAL_BRAMBLES;
    case BS_GROUND_ARCHER_A:
    case BS_GROUND_ARCHER_B:
      return BS_REFUSAL_ARCHER;
    }
  g_assert_not_reached ();
}

static void
step (BsRound *round, BsDuelEvent *event)
{
  event->outcome = BS_OUTCOME_STEPPED;
  event->to = bs_cell_step (event->from, event->action.direction, 1);
  round->cells[round->turn] = event->to;
  round->grass = bs_cell_set_minus (round->grass, bs_cell_set_of (event->to));
  if (round->rules == BS_RULES_CLASSIC)
    round->grass = bs_cell_set_or (round->grass, bs_cell_set_of (event->from));
}

static void
shoot (BsRound *round, BsDuelEvent *event)
{
  event->outcome = bs_forest_fly_arrow (round->forest, event->from, event->action.direction,
                                        bs_round_get_target (round), &event->to);
  if (round->rules == BS_RULES_BRAMBLES)
    round->arrows[round->turn]--;
}

static BsRoundEnd
find_end (const BsRound *round, BsDuelOutcome outcome)
{
  if (outcome == BS_OUTCOME_ARROW_HIT)
    return BS_ROUND_WON_BY_HIT;
  if (round->rules == BS_RULES_CLASSIC)
    return bs_round_get_turns_left (round) == 0 ? BS_ROUND_DRAWN : BS_ROUND_GOES_ON;
  if (round->arrows[round->turn] == 0 && bs_cell_set_is_empty (bs_round_get_steps (round)))
    return BS_ROUND_WON_BY_TRAP;
  return BS_ROUND_GOES_ON;
}

BsDuelEvent
bs_round_play (BsRound *round, BsDuelAction action)
{
  BsDuelEvent event = { .action = action,
                        .player = round->turn,
                        .from = bs_round_get_mover (round) };

  round->follows_step = action.kind == BS_DUEL_STEP;
  if (round->follows_step)
    step (round, &event);
  else
    shoot (round, &event);
  round->turn = bs_player_other (round->turn);
  round->turns_taken++;
  round->end = find_end (round, event.outcome);
  return event;
}
