/* The archers' entry in the registry of wording: their refusals, errors and titles. */
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/text/bs-advice-text.h"
#include "games/archers/text/bs-archers-text.h"
#include "play/text/bs-activity-text.h"
#include "play/text/bs-game-text.h"

#include <glib/gi18n.h>

static char *
refusal_text (BsRefusal refusal)
{
  switch (refusal)
    {
    case BS_REFUSAL_EDGE:
      return g_strdup (_ ("That step leads off the edge of the forest."));
    case BS_REFUSAL_TREE:
      return g_strdup (_ ("That step leads into a tree."));
    case BS_REFUSAL_BRAMBLES:
      return g_strdup (_ ("That step leads into brambles."));
    case BS_REFUSAL_ARCHER:
      return g_strdup (_ ("That step leads onto the other archer."));
    case BS_REFUSAL_NO_ARROWS:
      return g_strdup (_ ("There are no arrows left."));
    case BS_REFUSAL_ROUND_OVER:
      return g_strdup (_ ("The round is over."));
    case BS_REFUSAL_ROUND_NOT_OVER:
      return g_strdup (_ ("The round is not over yet."));
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static int
column_letter (guint column)
{
  return 'A' + (int) column - 1;
}

static char *
error_text (BsErrorCode code, const BsErrorDetails *details)
{
  switch (code)
    {
    case BS_ERROR_FOREST_SHAPE:
      return g_strdup_printf (_ ("A forest must be 5×5, 7×7 or 9×9, and this one is %1$u×%2$u."),
                              details->row, details->column);
    case BS_ERROR_FOREST_SIZES_DIFFER:
      return g_strdup_printf (_ ("This forest is %1$u×%1$u, and the first one %2$u×%2$u."),
                              details->found, details->expected);
    case BS_ERROR_CELL_OUTSIDE:
      /* Translators: %1$u-%2$c and %3$u-%4$c are cells, such as 9-B. */
      return g_strdup_printf (
          _ ("%1$u-%2$c is off the board, whose cells go from 1-A to %3$u-%4$c."), details->row,
          column_letter (details->column), details->most, column_letter (details->most));
    case BS_ERROR_CELL_NOT_BESIDE:
      return g_strdup_printf (_ ("%1$u-%2$c is not next to your cell, %3$s. A step goes one cell "
                                 "up, down, left or right."),
                              details->row, column_letter (details->column), details->text);
    case BS_ERROR_ARCHERS_PARTED:
      return g_strdup (_ ("The trees keep the archers from reaching each other."));
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static char *
locate (BsPlace place, guint number, const char *cause)
{
  return g_strdup_printf (_ ("Board %1$u: %2$s"), number, cause);
}

static char *
title (BsMatch *match)
{
  const guint rung = bs_rung_of_code (bs_match_get_notes (match)->code);

  if (bs_puzzle_get_depth (BS_ARCHERS (bs_match_get_position (match))) == 0)
    return g_strdup (_ ("Archers in the Forest"));
  return rung > 0 ? g_strdup_printf (_ ("Puzzle %u"), rung) : g_strdup (_ ("Archers’ Puzzle"));
}

static char *
description (BsMatch *match)
{
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (match));
  const BsArchersOptions *options = bs_archers_get_options (duel);
  g_autofree char *goal = bs_puzzle_goal_text (bs_puzzle_get_depth (duel));

  return g_strdup_printf (
      "%s · %u×%u · %s", bs_rules_name (options->rules), options->size, options->size,
      bs_puzzle_get_depth (duel) > 0 ? goal : bs_opponent_name (options->opponent));
}

static char *
stand_text (BsMatch *match)
{
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (match));
  const guint a = bs_archers_get_score (duel, BS_PLAYER_A);
  const guint b = bs_archers_get_score (duel, BS_PLAYER_B);

  if (bs_puzzle_get_depth (duel) > 0)
    return g_strdup (bs_puzzle_get_state (duel) == BS_PUZZLE_SOLVED
                         ? C_ ("puzzle", "Solved")
                         : C_ ("puzzle", "Not solved yet"));
  if (bs_position_is_over (BS_POSITION (duel)))
    return g_strdup_printf (_ ("Ended %1$u–%2$u"), a, b);
  return g_strdup_printf (_ ("Round %1$u, %2$u–%3$u"), bs_archers_get_round (duel), a, b);
}

/* It leaves out the code, which would let a pupil rehearse a test's item. */
static char *
duel_title (const BsCode *code)
{
  const BsArchersOptions options = bs_code_get_duel (code);

  return g_strjoin (" · ", _ ("Archers in the Forest"), bs_rules_name (options.rules),
                    bs_opponent_name (options.opponent), NULL);
}

static char *
duel_outcome (const BsResult *result)
{
  return g_strdup_printf (_ ("Ended %1$u–%2$u"), result->score,
                          result->fields[BS_FIELD_OPPONENT_SCORE]);
}

/* A line for each of the machine's levels that was played, and one for the puzzles. */
static char *
duel_record (const GPtrArray *results)
{
  const BsArchersSummary summary = bs_archers_summary_of (results);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (BsOpponent opponent = BS_OPPONENT_EASY; opponent <= BS_OPPONENT_HARD; opponent++)
    {
      const BsDuelRecord *record = &summary.duels[opponent];

      if (record->won + record->lost + record->drawn == 0)
        continue;
      g_string_append (lines, lines->len > 0 ? "\n" : "");
      /* Translators: %1$s is an opponent, and the numbers count matches. */
      g_string_append_printf (lines, _ ("%1$s. Won: %2$u. Lost: %3$u. Drawn: %4$u."),
                              bs_opponent_name (opponent), record->won, record->lost,
                              record->drawn);
    }
  if (summary.rung > 0)
    g_string_append_printf (g_string_append (lines, lines->len > 0 ? "\n" : ""),
                            _ ("Highest puzzle solved: %u."), summary.rung);
  return lines->len > 0 ? g_strdup (lines->str) : NULL;
}

const BsActivityText bs_duel_activity_text = { duel_title, duel_outcome,
                                               .record_name = N_ ("Archers in the Forest"),
                                               .record_text = duel_record };

static char *
puzzle_title (const BsCode *code)
{
  g_autofree char *goal = bs_puzzle_goal_text (bs_code_get_puzzle (code).depth);

  return g_strjoin (" · ", _ ("Archers’ Puzzle"), goal, NULL);
}

static char *
puzzle_outcome (const BsResult *result)
{
  return g_strdup (result->losses == 0 ? C_ ("puzzle", "Solved") : C_ ("puzzle", "Not solved"));
}

const BsActivityText bs_puzzle_activity_text = { puzzle_title, puzzle_outcome };

const BsGameText bs_archers_wording = {
  .refusals_end = BS_ARCHERS_REFUSALS_END,
  .errors_end = BS_ARCHERS_ERRORS_END,
  .refusal_text = refusal_text,
  .error_text = error_text,
  .locate = locate,
  .title = title,
  .description = description,
  .stand_text = stand_text,
};
