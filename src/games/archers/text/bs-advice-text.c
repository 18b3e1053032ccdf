#include "games/archers/text/bs-advice-text.h"

#include <glib/gi18n.h>

char *
bs_puzzle_goal_text (guint depth)
{
  /* Translators: as "mate in 3" in chess; the number counts the player's actions. */
  return g_strdup_printf (_ ("Win in %u"), depth);
}

char *
bs_puzzle_status_text (BsArchers *duel)
{
  const BsPuzzleState state = bs_puzzle_get_state (duel);

  if (state == BS_PUZZLE_SOLVED)
    return g_strdup (_ ("Puzzle solved!"));
  if (state == BS_PUZZLE_SLIPPED && bs_position_is_over (BS_POSITION (duel)))
    return g_strdup (_ ("Puzzle not solved"));
  if (state != BS_PUZZLE_OPEN || bs_archers_get_turn (duel) != BS_PLAYER_A)
    return NULL;
  return g_strdup_printf (_ ("Your turn: win in %u"), bs_puzzle_get_actions_left (duel));
}

char *
bs_puzzle_note (BsArchers *duel)
{
  const BsPuzzleState state = bs_puzzle_get_state (duel);
  const guint depth = bs_puzzle_get_depth (duel);
  const gboolean is_at_start = bs_puzzle_get_actions_left (duel) == depth;
  BsPlayer winner;

  if (state == BS_PUZZLE_OPEN && is_at_start)
    return g_strdup_printf (_ ("Hit or trap the machine with %u actions, whatever it does."),
                            depth);
  if (state != BS_PUZZLE_SLIPPED)
    return NULL;
  if (is_at_start)
    return g_strdup_printf (_ ("This position has no win in %u."), depth);
  /* A round that was lost has a note of its own. */
  if (bs_archers_get_winner (duel, &winner))
    return winner == BS_PLAYER_A
               ? g_strdup_printf (_ ("You won, but the puzzle asks for a win in %u."), depth)
               : NULL;
  return g_strdup_printf (_ ("The win in %u actions has slipped away."), depth);
}

char *
bs_review_headline (BsArchers *duel, const BsReview *review)
{
  if (review->kind == BS_REVIEW_HOPELESS)
    return g_strdup (_ ("This round was lost from the start: no action at any turn could have "
                        "saved it against perfect play."));
  if (review->kind == BS_REVIEW_UNPROVEN)
    return g_strdup_printf (_ ("The round was lost on turn %u or earlier."), review->turn);
  if (bs_archers_get_options (duel)->opponent == BS_OPPONENT_HUMAN)
    return g_strdup_printf (_ ("Archer %1$s lost the round on turn %2$u."),
                            review->loser == BS_PLAYER_A ? "A" : "B", review->turn);
  return g_strdup_printf (_ ("The round was lost on turn %u."), review->turn);
}

char *
bs_review_advice (BsArchers *before, const BsReview *review)
{
  static const char *const steps[] = { N_ ("Better: move up."), N_ ("Better: move down."),
                                       N_ ("Better: move left."), N_ ("Better: move right.") };
  static const char *const hits[] = { N_ ("Shooting up would have hit."),
                                      N_ ("Shooting down would have hit."),
                                      N_ ("Shooting left would have hit."),
                                      N_ ("Shooting right would have hit.") };
  static const char *const proofs[] = {
    [BS_REVIEW_MISSED_WIN] = N_ ("That forces a win, while the action played loses by force."),
    [BS_REVIEW_MISSED_SAFETY] = N_ ("That keeps out of the line of fire."),
    [BS_REVIEW_UNPROVEN] = N_ ("The action played loses by force. The search found no such loss "
                               "after this one, but no sure win either."),
  };
  const BsDuelAction better = review->better;

  if (better.kind == BS_DUEL_SHOOT && !bs_archers_is_pass (before, better))
    return g_strdup (_ (hits[better.direction]));
  return g_strjoin (" ",
                    better.kind == BS_DUEL_STEP
                        ? _ (steps[better.direction])
                        : _ ("Better: pass the turn with a shot that misses."),
                    _ (proofs[review->kind]), NULL);
}

const char *
bs_draw_explanation (void)
{
  return _ (
      "Careful play always draws under classic rules: a miss is a free pass, so nobody has to step "
      "into a line of fire. Under brambles, arrows and ground run out, and someone must win.");
}

const char *
bs_archers_hint_text (BsArchers *duel, BsDuelAction hint)
{
  static const char *const steps[] = { N_ ("Hint: move up."), N_ ("Hint: move down."),
                                       N_ ("Hint: move left."), N_ ("Hint: move right.") };
  static const char *const shots[] = { N_ ("Hint: shoot up."), N_ ("Hint: shoot down."),
                                       N_ ("Hint: shoot left."), N_ ("Hint: shoot right.") };
  static const char *const passes[] = {
    N_ ("Hint: shoot up. It will miss: this is a pass, to stay where you are."),
    N_ ("Hint: shoot down. It will miss: this is a pass, to stay where you are."),
    N_ ("Hint: shoot left. It will miss: this is a pass, to stay where you are."),
    N_ ("Hint: shoot right. It will miss: this is a pass, to stay where you are."),
  };

  if (hint.kind == BS_DUEL_NEXT)
    return _ ("Hint: start the next round.");
  if (bs_archers_is_pass (duel, hint))
    return _ (passes[hint.direction]);
  return _ ((hint.kind == BS_DUEL_SHOOT ? shots : steps)[hint.direction]);
}

char *
bs_archers_fire_text (BsArchers *duel)
{
  static const char *const steps[] = { N_ ("The step up is under fire."),
                                       N_ ("The step down is under fire."),
                                       N_ ("The step left is under fire."),
                                       N_ ("The step right is under fire.") };
  const BsCell archer = bs_archers_get_cell (duel, bs_archers_get_turn (duel));
  g_autoptr (GString) text = g_string_new (
      bs_archers_is_under_fire (duel, archer) ? _ ("Your cell is under fire.") : NULL);

  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    if (bs_archers_check_step (duel, direction) == BS_REFUSAL_NONE
        && bs_archers_is_under_fire (duel, bs_cell_step (archer, direction, 1)))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", _ (steps[direction]));
  return g_strdup (text->len > 0 ? text->str : _ ("No step is under fire."));
}
