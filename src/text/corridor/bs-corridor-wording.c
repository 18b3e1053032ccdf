#include "text/corridor/bs-corridor-wording.h"

#include "model/corridor/bs-missions.h"
#include "text/corridor/bs-mission-text.h"

#include <glib/gi18n.h>

static char *
refusal_text (BsRefusal refusal)
{
  switch (refusal)
    {
    case BS_REFUSAL_AT_LOCK:
      return g_strdup (_ ("Snake is at the terminal and must answer the lock."));
    case BS_REFUSAL_NO_LOCK:
      return g_strdup (_ ("There is no lock to answer until Snake reaches the terminal."));
    case BS_REFUSAL_NO_HINT_AT_LOCK:
      return g_strdup (_ ("There are no hints at a lock."));
    case BS_REFUSAL_NO_WAY_LEFT:
      return g_strdup (_ ("The terminal cannot be reached from here. Undo a move."));
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static char *
error_text (BsErrorCode code, const BsErrorDetails *details)
{
  switch (code)
    {
    case BS_ERROR_CORRIDOR_ROWS:
      return g_strdup_printf (_ ("A corridor must have %1$u rows, and this one has %2$u."),
                              details->expected, details->found);
    case BS_ERROR_CORRIDOR_LENGTH:
      return g_strdup_printf (
          _ ("A corridor must have from %1$u to %2$u columns, and this one has %3$u."),
          details->least, details->most, details->found);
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
    case BS_ERROR_LOCK_UNDRAWN:
      return g_strdup (_ ("It answers a lock that has no “value”."));
    default:
      g_return_val_if_reached (g_strdup (""));
    }
}

static char *
locate (BsPlace place, guint number, const char *cause)
{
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
  const guint mission = bs_mission_of_match (match);

  return mission != 0 ? bs_mission_title (mission) : g_strdup (_ ("Corridor"));
}

static char *
description (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const int length = bs_corridor_get_board (corridor)->length;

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
        return g_strdup_printf (ngettext ("Won with %u star", "Won with %u stars", stars), stars);
      }
    case BS_STATE_LOST:
      return g_strdup (C_ ("match", "Lost"));
    case BS_STATE_HACK:
      return g_strdup (_ ("At the terminal"));
    default:
      return g_strdup_printf (ngettext ("%u move in", "%u moves in", moves), moves);
    }
}

static char *
result_title (const BsResult *result, guint *out_of)
{
  *out_of = BS_MAX_STARS;
  return result->kind == BS_RESULT_MISSION ? bs_mission_title (result->mission) : NULL;
}

const BsGameText bs_corridor_wording = {
  .name = "corridor",
  .first_code = BS_CORRIDOR_CODES,
  .refusals_end = BS_CORRIDOR_REFUSALS_END,
  .errors_end = BS_CORRIDOR_ERRORS_END,
  .refusal_text = refusal_text,
  .error_text = error_text,
  .locate = locate,
  .misplaced_text = misplaced_text,
  .title = title,
  .description = description,
  .stand_text = stand_text,
  .result_title = result_title,
};
