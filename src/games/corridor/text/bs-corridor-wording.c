/* The corridor's entry in the registry of wording: its refusals, errors and titles. */
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "play/text/bs-game-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

static char *
refusal_text (BsRefusal refusal)
{
  const guint64 charge = bs_refusal_get_missing_charge (refusal);
  g_autofree char *weight = g_strdup_printf ("%" G_GUINT64_FORMAT, charge);

  if (charge != 0)
    return g_strdup_printf (_ ("That move needs a charge of %s, and Snake has none."), weight);
  switch (refusal)
    {
    case BS_REFUSAL_AT_LOCK:
      return g_strdup (_ ("Snake is at the terminal and must answer the lock."));
    case BS_REFUSAL_NO_LOCK:
      return g_strdup (_ ("There is no lock to answer until Snake reaches the terminal."));
    case BS_REFUSAL_NO_HINT_AT_LOCK:
      return g_strdup (_ ("There are no hints at a lock."));
    case BS_REFUSAL_SEARCH_TOO_LONG:
      return g_strdup (_ ("From here there are too many ways to search for a hint."));
    case BS_REFUSAL_NO_SUCH_TOOL:
      return g_strdup (_ ("That tool is not on Snake’s belt."));
    case BS_REFUSAL_SPLIT_ONE:
      return g_strdup (_ ("A charge of 1 cannot be split."));
    case BS_REFUSAL_SPLIT_MISSING:
      return g_strdup (_ ("Snake has no charge of that size to split. Give the size in decimal."));
    case BS_REFUSAL_TOO_MANY_CHARGES:
      return g_strdup_printf (_ ("Snake cannot hold more than %u charges."), BS_MAX_CHARGES);
    case BS_REFUSAL_CHARGE_TOO_HEAVY:
      return g_strdup_printf (_ ("That would leave a charge above %u."), BS_MAX_TOOLED_CHARGE);
    case BS_REFUSAL_NO_CHARGE_LEFT:
      return g_strdup (_ ("Halving loses the 1s, and would leave Snake with no charge."));
    case BS_REFUSAL_NO_WAY_LEFT:
      return g_strdup (_ ("The terminal cannot be reached from here. Undo, or start again."));
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static char *
heist_error_text (BsErrorCode code, const BsErrorDetails *details)
{
  g_autofree char *text = bs_quotable (details->text != NULL ? details->text : "");
  const guint card_size = 1U << MIN (details->found, 8);

  switch (code)
    {
    case BS_ERROR_HEIST_ROWS:
      return g_strdup_printf (
          _ ("A heist must have from %1$u to %2$u rows, and this one has %3$u."), details->least,
          details->expected, details->found);
    case BS_ERROR_CELL_NEEDS_VERSION:
      return g_strdup_printf (
          _ ("Row %1$u, column %2$u: “%3$s” belongs to heists, and needs “version” to be %4$u."),
          details->row, details->column, text, details->least);
    case BS_ERROR_LETTER_UNKNOWN:
      return g_strdup_printf (
          _ ("Row %1$u, column %2$u: the letter “%3$s” is not in the “legend”."), details->row,
          details->column, text);
    case BS_ERROR_LEGEND_LETTER:
      return g_strdup_printf (
          _ ("The “legend” cannot name “%s”. Use one letter from A to Z, other than S, C and V."),
          text);
    case BS_ERROR_LEGEND_MEANING:
      return g_strdup (_ ("It must have either “pad” or “door”."));
    case BS_ERROR_VALUE_MISFITS_CARD:
      return g_strdup_printf (_ ("“%1$s” does not fit a keycard of %2$u bits. It must be a decimal "
                                 "number from 0 to %3$u."),
                              details->member, details->found, card_size - 1);
    case BS_ERROR_SIGNED_MISFITS_CARD:
      return g_strdup_printf (_ ("“%1$s” does not fit a keycard of %2$u bits. It must be a decimal "
                                 "number from −%3$u to %4$u."),
                              details->member, details->found, card_size / 2, card_size - 1);
    case BS_ERROR_CHARGE_NO_POWER:
      return g_strdup_printf (
          _ ("Item %u of “charges” is not a power of two, such as 1, 2, 4 or 8."), details->found);
    case BS_ERROR_TOOL_UNKNOWN:
      return g_strdup_printf (_ ("Item %u of “tools” must be “split”, “double” or “halve”."),
                              details->found);
    case BS_ERROR_TOOLS_NEED_CHARGES:
      return g_strdup (_ ("A level with tools must have charges too."));
    case BS_ERROR_GEMS_NEED_CHARGES:
      return g_strdup (_ ("A level with a gem must have charges too."));
    case BS_ERROR_START_IS_DEADLY:
      return g_strdup_printf (_ ("Row %1$u, column %2$u: Snake starts on a cell that is watched."),
                              details->row, details->column);
    case BS_ERROR_PERIOD_TOO_LONG:
      return g_strdup_printf (_ ("The patrols take more than %u moves to be all back where they "
                                 "started. Give their lanes fewer different lengths."),
                              details->most);
    case BS_ERROR_TOO_MANY_STATES:
      return g_strdup_printf (
          _ ("The level has more than %u positions to search. Use fewer charges, a keycard of 4 "
             "bits, a smaller room or patrols with lanes of equal length."),
          details->most);
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static char *
error_text (BsErrorCode code, const BsErrorDetails *details)
{
  g_autofree char *text = bs_quotable (details->text != NULL ? details->text : "");

  switch (code)
    {
    case BS_ERROR_ACTION_TOOL:
      if (*text == '\0')
        return g_strdup (_ ("The tool is missing. The tools are split, double and halve."));
      return g_strdup_printf (_ ("“%s” is not a tool. The tools are split, double and halve."),
                              text);
    case BS_ERROR_ACTION_SPLIT_WHAT:
      return g_strdup (_ ("Name the charge to split, as in “use split 8”."));
    case BS_ERROR_CORRIDOR_ROWS:
      return g_strdup_printf (_ ("A corridor must have %1$u rows, and this one has %2$u."),
                              details->expected, details->found);
    case BS_ERROR_CORRIDOR_LENGTH:
      return g_strdup_printf (
          _ ("A corridor must have from %1$u to %2$u columns, and this one has %3$u."),
          details->least, details->most, details->found);
    case BS_ERROR_CHALLENGE_NO_CORRIDOR:
      return g_strdup (
          _ ("Only a corridor level can be a challenge. Share this match’s code or file."));
    case BS_ERROR_CHALLENGE_TOO_LARGE:
      return g_strdup (
          _ ("The level does not fit in one line, as any of 24×9 does. Share its code or file."));
    case BS_ERROR_NOT_A_CORRIDOR:
      return g_strdup (
          _ ("The editor opens only corridor levels, and this file holds another game."));
    case BS_ERROR_NOT_A_RUN:
      return g_strdup (_ ("This file does not hold a run up the Tower."));
    case BS_ERROR_IMPOSSIBLE_RUN:
      return g_strdup (_ ("No run up the Tower can go as this file says."));
    case BS_ERROR_TOO_LONG_TO_EDIT:
      return g_strdup_printf (
          _ ("The editor takes boards of up to %2$u columns, and this one has %1$u."),
          details->found, details->most);
    case BS_ERROR_LIMIT_BELOW_PAR:
      return g_strdup_printf (_ ("The level cannot be won: the move limit is %1$u, and the "
                                 "shortest way takes %2$u moves."),
                              details->found, details->least);
    case BS_ERROR_LOCK_VALUE_PAST_MAX:
      return g_strdup_printf (_ ("“value” is %1$u, which is more than “max”, %2$u."),
                              details->found, details->most);
    case BS_ERROR_NO_WAY:
      return g_strdup (_ ("The level cannot be won: no way leads to the terminal."));
    case BS_ERROR_LOCK_SAME_BASES:
      return g_strdup (_ ("“from” and “to” must be different bases."));
    case BS_ERROR_LOCK_TOPIC:
      return g_strdup_printf (
          _ ("“topic” must be a skill, such as signed/twos, or one of these: %s."), details->text);
    case BS_ERROR_LOCK_MIXED:
      return g_strdup_printf (_ ("A lock with a “question” or a “topic” cannot have “%s”."),
                              details->member);
    case BS_ERROR_NUMBER_NOT_DECIMAL:
      return g_strdup_printf (_ ("“%1$s” must be in decimal, but “%2$s” looks like another base. "
                                 "Write %3$u or %4$u, whichever you mean, without quotes."),
                              details->member, details->text, details->expected, details->found);
    case BS_ERROR_LOCK_UNDRAWN:
      return g_strdup (_ ("It answers a lock that has no “value” or “question”."));
    default:
      return heist_error_text (code, details);
    }
}

static char *
locate (BsPlace place, guint number, const char *cause)
{
  if (place == BS_PLACE_CARD)
    return g_strdup_printf (_ ("In “card”: %s"), cause);
  if (place == BS_PLACE_LETTER)
    return g_strdup_printf (_ ("Letter %1$c of the “legend”: %2$s"), (int) number, cause);
  return g_strdup_printf (_ ("Lock %1$u: %2$s"), number, cause);
}

static char *
misplaced_text (BsPlace home, const char *member, const char *meant)
{
  return g_strdup_printf (
      _ ("“%1$s” is ignored where it is. Write “%2$s” inside one of the “locks” of “setup”."),
      member, meant);
}

static char *
title (BsMatch *match)
{
  const guint drill = bs_drill_of_match (match);
  const guint heist = bs_heist_of_match (match);
  BsHeistOptions generated;

  if (bs_heist_options_from_code (bs_match_get_notes (match)->code, &generated))
    return bs_generated_heist_title (&generated);

  if (heist != 0)
    return bs_heist_title (heist);
  if (bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)))->is_heist)
    return g_strdup (_ ("Heist"));
  return drill != 0 ? bs_drill_title (drill) : g_strdup (_ ("Corridor"));
}

static char *
description (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const int length = bs_corridor_get_board (corridor)->length;

  const guint heist = bs_heist_of_match (match);
  const guint moves_to_beat = bs_challenge_get_moves_to_beat (match);

  if (moves_to_beat > 0)
    return bs_moves_to_beat_text (moves_to_beat);
  if (heist != 0)
    return g_strdup_printf ("%s · %s", bs_heist_chapter_name (bs_heist_get_chapter (heist)),
                            bs_base_name (bs_corridor_get_terms (corridor)->base));
  if (bs_heist_options_from_code (bs_match_get_notes (match)->code, &(BsHeistOptions){ 0 }))
    return g_strdup (bs_base_name (bs_corridor_get_terms (corridor)->base));
  /* Translators: %1$s is the name of a number base, such as “Octal”. */
  return g_strdup_printf (ngettext ("%1$s · %2$d column", "%1$s · %2$d columns", length),
                          bs_base_name (bs_corridor_get_terms (corridor)->base), length);
}

static char *
stand_text (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const guint moves = bs_corridor_get_moves (corridor);

  switch (bs_position_get_state (BS_POSITION (corridor)))
    {
    case BS_STATE_WON:
      {
        const guint stars = bs_match_get_stars (match);

        /* A list does not solve a heist, and so cannot count its stars. */
        if (bs_corridor_get_par (corridor) == 0)
          return g_strdup (C_ ("match", "Won"));
        return g_strdup_printf (ngettext ("Won with %u star", "Won with %u stars", stars), stars);
      }
    case BS_STATE_LOST:
      return g_strdup (C_ ("match", "Lost"));
    case BS_STATE_ASKING:
      return g_strdup (_ ("At the terminal"));
    default:
      return g_strdup_printf (ngettext ("%u move in", "%u moves in", moves), moves);
    }
}

const BsGameText bs_corridor_wording = {
  .refusals_end = BS_CORRIDOR_REFUSALS_END,
  .errors_end = BS_CORRIDOR_ERRORS_END,
  .refusal_text = refusal_text,
  .error_text = error_text,
  .locate = locate,
  .misplaced_text = misplaced_text,
  .title = title,
  .description = description,
  .stand_text = stand_text,
};
