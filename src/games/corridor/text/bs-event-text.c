#include "games/corridor/text/bs-event-text.h"

#include "base/bs-number.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "play/text/bs-speech.h"
#include "topics/conversion/bs-conversion-working-text.h"

#include <glib/gi18n.h>

static char *
short_walk_text (const BsCorridorEvent *event, guint steps)
{
  static const char *const formats[] = {
    /* Translators: he was stopped early; %2$s, the steps that were asked for, is at least 2. */
    [BS_UP] = N_ ("Snake went up %1$u of the %2$s steps."),
    [BS_DOWN] = N_ ("Snake went down %1$u of the %2$s steps."),
    [BS_LEFT] = N_ ("Snake went left %1$u of the %2$s steps."),
    [BS_RIGHT] = N_ ("Snake went right %1$u of the %2$s steps."),
  };
  g_autofree char *asked = bs_number_write (event->action.number, BS_BASE_DEC);

  return g_strdup_printf (_ (formats[event->action.direction]), steps, asked);
}

static char *
walk_text (const BsCorridorEvent *event)
{
  const guint steps = bs_cell_distance (event->from, event->to);
  const char *const formats[] = {
    [BS_UP] = ngettext ("Snake went up %u step.", "Snake went up %u steps.", steps),
    [BS_DOWN] = ngettext ("Snake went down %u step.", "Snake went down %u steps.", steps),
    [BS_LEFT] = ngettext ("Snake went left %u step.", "Snake went left %u steps.", steps),
    [BS_RIGHT] = ngettext ("Snake went right %u step.", "Snake went right %u steps.", steps),
  };

  if (event->action.number == 0)
    return g_strdup (_ ("Snake waited."));
  if (steps == 0)
    return g_strdup (_ ("Snake could not move."));
  if (steps < event->action.number)
    return short_walk_text (event, steps);
  return g_strdup_printf (formats[event->action.direction], steps);
}

static const char *
outcome_text (BsCorridor *corridor, const BsCorridorEvent *event)
{
  const BsTile ahead = bs_corridor_board_get_tile (
      bs_corridor_get_board (corridor), bs_cell_step (event->to, event->action.direction, 1));

  switch (event->outcome)
    {
    case BS_OUTCOME_STOPPED_BY_WALL:
      if (ahead == BS_TILE_DOOR)
        return _ ("A shut door stopped him.");
      return ahead == BS_TILE_CAMERA ? _ ("A camera stopped him.") : _ ("The wall stopped him.");
    case BS_OUTCOME_RAISED_ALARM:
      if (bs_cell_equal (event->to, bs_corridor_get_board (corridor)->terminal))
        return _ ("He bumped into the terminal and raised the alarm.");
      if (ahead == BS_TILE_DOOR)
        return _ ("He bumped into a shut door and raised the alarm.");
      return ahead == BS_TILE_CAMERA ? _ ("He bumped into a camera and raised the alarm.")
                                     : _ ("He bumped into the wall and raised the alarm.");
    case BS_OUTCOME_ENTERED_SIGHT:
      return bs_corridor_is_seen_by_camera (corridor, event->to)
                 ? _ ("He walked into a camera’s sight.")
                 : _ ("He walked into a patrol’s sight.");
    case BS_OUTCOME_SPOTTED:
      return bs_corridor_is_seen_by_camera (corridor, event->to)
                 ? _ ("Then a camera turned and saw him.")
                 : _ ("Then a patrol moved and saw him.");
    case BS_OUTCOME_OUT_OF_CHARGES:
      return _ ("That spent his last charge.");
    case BS_OUTCOME_REACHED_TERMINAL:
      if (event->action.number > (guint) bs_cell_distance (event->from, event->to))
        return _ ("He reached the terminal, with steps left over.");
      return _ ("He reached the terminal.");
    case BS_OUTCOME_CAUGHT:
      return _ ("A guard caught him.");
    case BS_OUTCOME_ENTERED_LASER:
      return _ ("He walked into a lit laser.");
    case BS_OUTCOME_LASER_CAME_ON:
      return _ ("The laser came on where he stood.");
    case BS_OUTCOME_OUT_OF_MOVES:
      return _ ("That was the last move allowed.");
    case BS_OUTCOME_LOCK_OPENED:
      return _ ("The lock opened.");
    case BS_OUTCOME_LOCK_FAILED:
      return _ ("The lock refused the answer.");
    default:
      return NULL;
    }
}

/* Why the move ended short: the numbers of a door and the card, or the steps left over. */
static char *
overshoot_text (BsCorridor *corridor, const BsCorridorEvent *event, BsMedium medium)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsLegendEntry *door =
      bs_corridor_board_get_entry (board, bs_cell_step (event->to, event->action.direction, 1));
  const guint64 extra = event->action.number - bs_cell_distance (event->from, event->to);

  if (event->outcome != BS_OUTCOME_RAISED_ALARM && event->outcome != BS_OUTCOME_STOPPED_BY_WALL)
    return NULL;
  if (door != NULL && !bs_cell_equal (event->to, board->terminal))
    {
      g_autofree char *needed = bs_door_number_text (&board->kit, door, door->value, medium);
      g_autofree char *bits = bs_card_bits_text (&board->kit, door->value, medium);
      g_autofree char *held =
          bs_card_bits_text (&board->kit, bs_corridor_get_snake_state (corridor).card, medium);

      if (door->shown == BS_BASE_BIN && !door->is_signed)
        /* Translators: both are bits. */
        return g_strdup_printf (_ ("The door needs %1$s, and the card is %2$s."), bits, held);
      /* Translators: %1$s is such as “C in hexadecimal”, and the others are bits. */
      return g_strdup_printf (_ ("The door needs %1$s (%2$s), and the card is %3$s."), needed, bits,
                              held);
    }
  if (event->outcome != BS_OUTCOME_RAISED_ALARM)
    return NULL;

  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, extra);

  return g_strdup_printf (ngettext ("That was %s step too many.", "That was %s steps too many.",
                                    MIN (extra, G_MAXUINT)),
                          number);
}

static char *
card_change_text (BsCorridor *corridor, const BsCorridorEvent *event, BsMedium medium)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  /* A pad on which he is seen does nothing. */
  const int steps =
      bs_cell_distance (event->from, event->to) - (event->outcome == BS_OUTCOME_ENTERED_SIGHT);
  g_autofree char *bits =
      bs_card_bits_text (&board->kit, bs_corridor_get_snake_state (corridor).card, medium);
  guint pads = 0;

  for (int step = 1; step <= steps; step++)
    pads += bs_corridor_board_get_tile (board,
                                        bs_cell_step (event->from, event->action.direction, step))
            == BS_TILE_PAD;
  if (pads == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("After %1$u pad, the card is %2$s.", "After %1$u pads, the card is %2$s.", pads),
      pads, bits);
}

static char *
use_text (BsCorridorAction use)
{
  if (use.tool == BS_TOOL_SPLIT)
    return g_strdup_printf (_ ("Snake split a charge of %1$u into two of %2$u."),
                            (guint) use.number, (guint) use.number / 2);
  return g_strdup (use.tool == BS_TOOL_DOUBLE ? _ ("Snake doubled every charge.")
                                              : _ ("Snake halved every charge."));
}

static char *
describe_event (BsCorridor *corridor, BsMedium medium)
{
  const BsCorridorEvent *event = bs_corridor_get_event (corridor);

  if (event == NULL)
    return NULL;
  if (event->action.kind == BS_ACTION_ANSWER)
    return g_strdup (outcome_text (corridor, event));
  if (event->action.kind == BS_ACTION_USE)
    return use_text (event->action);

  GString *text = g_string_new (NULL);

  bs_speech_add (text, walk_text (event));
  bs_speech_add (text, card_change_text (corridor, event, medium));
  bs_speech_add (text, bs_corridor_took_gem (corridor) ? g_strdup (_ ("He took the gem.")) : NULL);
  bs_speech_add (text, g_strdup (outcome_text (corridor, event)));
  bs_speech_add (text, overshoot_text (corridor, event, medium));
  return g_string_free (text, FALSE);
}

char *
bs_corridor_event_text (BsCorridor *corridor)
{
  return describe_event (corridor, BS_MEDIUM_EYE);
}

char *
bs_corridor_event_spoken (BsCorridor *corridor)
{
  return describe_event (corridor, BS_MEDIUM_EAR);
}

/* "1101₂ = 8 + 4 + 1 = 13": the first heists are played by people who have not met powers. */
static char *
add_up_bits (guint64 steps)
{
  GString *line = g_string_new (NULL);
  g_autofree char *given = bs_number_write_marked (steps, BS_BASE_BIN);
  const char *sign = " = ";

  g_string_append (line, given);
  for (int exponent = 63; exponent >= 0; exponent--)
    if ((steps >> exponent & 1) != 0)
      {
        g_string_append_printf (line, "%s%" G_GUINT64_FORMAT, sign,
                                G_GUINT64_CONSTANT (1) << exponent);
        sign = " + ";
      }
  if ((steps & (steps - 1)) != 0)
    g_string_append_printf (line, " = %" G_GUINT64_FORMAT, steps);
  return g_string_free (line, FALSE);
}

char *
bs_corridor_move_working (BsCorridor *corridor)
{
  const BsCorridorEvent *event = bs_corridor_get_event (corridor);

  if (event == NULL || event->action.kind != BS_ACTION_MOVE || event->action.number == 0)
    return NULL;
  const BsBase base = bs_corridor_get_terms (corridor)->base;
  const guint64 steps = event->action.number;

  if (!bs_corridor_get_board (corridor)->is_heist
      || (base != BS_BASE_BIN && steps >= bases[base].radix))
    return bs_working_one_line (steps, base);
  if (base == BS_BASE_BIN)
    return add_up_bits (steps);

  g_autofree char *digit = bs_number_write_marked (steps, base);

  return g_strdup_printf ("%s = %u", digit, (guint) steps);
}

const char *
bs_corridor_result_title (BsCorridor *corridor)
{
  switch (bs_corridor_get_event (corridor)->outcome)
    {
    case BS_OUTCOME_LOCK_OPENED:
      return _ ("Victory: terminal hacked!");
    case BS_OUTCOME_LOCK_FAILED:
      return _ ("Defeat: access denied");
    case BS_OUTCOME_CAUGHT:
      return _ ("Defeat: caught by a guard");
    case BS_OUTCOME_OUT_OF_MOVES:
      return _ ("Defeat: out of moves");
    case BS_OUTCOME_OUT_OF_CHARGES:
      return _ ("Defeat: out of charges");
    case BS_OUTCOME_RAISED_ALARM:
      return _ ("Defeat: you raised the alarm");
    case BS_OUTCOME_ENTERED_SIGHT:
    case BS_OUTCOME_SPOTTED:
      return bs_corridor_is_seen_by_camera (corridor, bs_corridor_get_snake (corridor))
                 ? _ ("Defeat: seen by a camera")
                 : _ ("Defeat: seen by a patrol");
    default:
      return _ ("Defeat: caught by a laser");
    }
}

static const char *
lost_star_text (BsMatch *match, BsCorridor *corridor)
{
  if (bs_match_get_notes (match)->hints > 0)
    return _ ("Using a hint cost a star.");
  if (bs_match_was_hinted (match))
    return _ ("A hint in an earlier attempt cost a star. Play again to earn it.");
  if (bs_match_get_notes (match)->retries > 0)
    return _ ("A wrong answer at the lock cost a star.");
  if (bs_corridor_get_overshoots (corridor) > 0)
    return _ ("A move with steps left over cost a star.");
  return _ ("Taking more than twice par cost a star.");
}

char *
bs_corridor_stars_text (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const guint moves = bs_corridor_get_moves (corridor);
  const guint par = bs_corridor_get_par (corridor);
  const gboolean on_par = moves <= par;
  const gboolean clean = bs_match_get_stars (match) == (on_par ? 3 : 2);
  g_autofree char *challenge = bs_challenge_verdict_text (match);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("You won in %1$u move, and par is %2$u.",
                             "You won in %1$u moves, and par is %2$u.", moves),
                   moves, par);
  if (challenge != NULL)
    g_string_append_printf (text, " %s", challenge);
  if (on_par && clean)
    g_string_append_printf (text, " %s", _ ("A perfect run!"));
  if (!on_par)
    g_string_append_printf (text, " %s", _ ("Match par for another star."));
  if (!clean)
    g_string_append_printf (text, " %s", lost_star_text (match, corridor));
  return g_strdup (text->str);
}
