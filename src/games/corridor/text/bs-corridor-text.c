#include "games/corridor/text/bs-corridor-text.h"

#include "base/bs-number.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/text/bs-tile-text.h"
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

/* Frees @sentence; NULL adds nothing. */
static void
add_sentence (GString *text, char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (text, "%s%s",
                            text->len == 0                      ? ""
                            : g_str_has_suffix (text->str, ".") ? " "
                                                                : ". ",
                            sentence);
  g_free (sentence);
}

static gboolean
is_seen_by_camera (BsCorridor *corridor, BsCell cell)
{
  BsWatcher watcher;

  return bs_corridor_board_find_watcher (bs_corridor_get_board (corridor), cell,
                                         bs_corridor_get_shown_count (corridor), &watcher)
         && watcher.is_camera;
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
      return is_seen_by_camera (corridor, event->to) ? _ ("He walked into a camera’s sight.")
                                                     : _ ("He walked into a patrol’s sight.");
    case BS_OUTCOME_SPOTTED:
      return is_seen_by_camera (corridor, event->to) ? _ ("Then a camera turned and saw him.")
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

  add_sentence (text, walk_text (event));
  add_sentence (text, card_change_text (corridor, event, medium));
  add_sentence (text, bs_corridor_took_gem (corridor) ? g_strdup (_ ("He took the gem.")) : NULL);
  add_sentence (text, g_strdup (outcome_text (corridor, event)));
  add_sentence (text, overshoot_text (corridor, event, medium));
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

/* For a lane that ends before @tile. */
static const char *
stop_format (BsTile tile, int steps)
{
  if (tile == BS_TILE_DOOR)
    return steps == 0 ? _ ("%s: shut door")
                      : ngettext ("%1$s: %2$d free step to a shut door",
                                  "%1$s: %2$d free steps to a shut door", steps);
  if (tile == BS_TILE_CAMERA)
    return steps == 0 ? _ ("%s: camera")
                      : ngettext ("%1$s: %2$d free step to a camera",
                                  "%1$s: %2$d free steps to a camera", steps);
  return steps == 0 ? _ ("%s: wall")
                    : ngettext ("%1$s: %2$d free step to the wall",
                                "%1$s: %2$d free steps to the wall", steps);
}

char *
bs_corridor_lane_text (BsCorridor *corridor, BsDirection direction)
{
  const BsSighting sighting = bs_corridor_look (corridor, direction);
  const int steps = sighting.steps;
  const char *format;

  if (sighting.outcome == BS_OUTCOME_STOPPED_BY_WALL)
    format = stop_format (sighting.tile, steps);
  else if (sighting.tile == BS_TILE_GUARD)
    /* Translators: %1$s labels the line with a direction, such as “Right”. */
    format = ngettext ("%1$s: guard %2$d step away", "%1$s: guard %2$d steps away", steps);
  else if (sighting.tile == BS_TILE_TERMINAL)
    format = ngettext ("%1$s: terminal %2$d step away", "%1$s: terminal %2$d steps away", steps);
  else if (sighting.outcome == BS_OUTCOME_ENTERED_LASER)
    format = ngettext ("%1$s: lit laser %2$d step away", "%1$s: lit laser %2$d steps away", steps);
  else if (is_seen_by_camera (corridor,
                              bs_cell_step (bs_corridor_get_snake (corridor), direction, steps)))
    format = ngettext ("%1$s: a camera’s sight %2$d step away",
                       "%1$s: a camera’s sight %2$d steps away", steps);
  else
    format = ngettext ("%1$s: a patrol’s sight %2$d step away",
                       "%1$s: a patrol’s sight %2$d steps away", steps);
  return g_strdup_printf (format, bs_direction_name (direction), steps);
}

static char *
offset_text (const char *name, BsCell from, BsCell to)
{
  const int right = to.column - from.column;
  const int down = to.row - from.row;

  if (right != 0 && down != 0)
    {
      /* Translators: %1$s labels the line with a thing, such as “Terminal”; the numbers are steps
       * from Snake. */
      const char *ahead =
          down > 0 ? _ ("%1$s: %2$d right, %3$d down") : _ ("%1$s: %2$d right, %3$d up");
      const char *behind =
          down > 0 ? _ ("%1$s: %2$d left, %3$d down") : _ ("%1$s: %2$d left, %3$d up");
      return g_strdup_printf (right > 0 ? ahead : behind, name, ABS (right), ABS (down));
    }
  if (right != 0)
    return g_strdup_printf (right > 0 ? _ ("%1$s: %2$d right, same row")
                                      : _ ("%1$s: %2$d left, same row"),
                            name, ABS (right));
  if (down != 0)
    return g_strdup_printf (down > 0 ? _ ("%1$s: %2$d down, same column")
                                     : _ ("%1$s: %2$d up, same column"),
                            name, ABS (down));
  return g_strdup_printf (_ ("%s: Snake is here"), name);
}

const char *
bs_watcher_name (BsWatcher watcher)
{
  static const char *const patrols[] = { N_ ("Patrol facing up"), N_ ("Patrol facing down"),
                                         N_ ("Patrol facing left"), N_ ("Patrol facing right") };
  static const char *const cameras[] = { N_ ("Camera looking up"), N_ ("Camera looking down"),
                                         N_ ("Camera looking left"), N_ ("Camera looking right") };

  return _ ((watcher.is_camera ? cameras : patrols)[watcher.facing]);
}

const char *
bs_corridor_cameras_text (const BsCorridorBoard *board, guint count)
{
  static const char *const texts[] = {
    [BS_UP] = N_ ("Cameras look up, and next they look right."),
    [BS_RIGHT] = N_ ("Cameras look right, and next they look down."),
    [BS_DOWN] = N_ ("Cameras look down, and next they look left."),
    [BS_LEFT] = N_ ("Cameras look left, and next they look up."),
  };

  return bs_watch_has_cameras (board->watch) ? _ (texts[bs_camera_facing (count)]) : NULL;
}

/* NULL for bare floor, and for a camera, which is named with the watchers. */
static char *
tile_name (BsCorridor *corridor, BsCell cell, BsMedium medium)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsLegendEntry *entry = bs_corridor_board_get_entry (board, cell);
  const BsTile tile = bs_corridor_get_tile (corridor, cell);

  if (entry != NULL)
    return bs_legend_entry_name (&board->kit, entry, medium);
  if (bs_tile_laser_bit (tile) != 0)
    return g_strdup_printf (bs_corridor_is_lit (corridor, tile) ? _ ("Lit laser %u")
                                                                : _ ("Unlit laser %u"),
                            bs_tile_laser_bit (tile));
  return tile == BS_TILE_FLOOR || tile == BS_TILE_CAMERA ? NULL : g_strdup (bs_tile_name (tile));
}

static void
add_entry_details (GString *text, const BsKit *kit, const BsLegendEntry *entry, guint8 card,
                   BsMedium medium)
{
  g_autofree char *bits = bs_card_bits_text (kit, card, medium);

  if (entry->tile == BS_TILE_DOOR)
    {
      add_sentence (
          text, g_strdup_printf (entry->value == card
                                     ? _ ("It is open, as the card is %s.")
                                     : _ ("It is shut until the card, now %s, equals its number."),
                                 bits));
      return;
    }

  g_autofree char *after = bs_card_bits_text (kit, bs_kit_cross_pad (kit, entry, card), medium);

  add_sentence (text, g_strdup_printf (_ ("The card would go from %1$s to %2$s."), bits, after));
  add_sentence (text, g_strdup (bs_pad_effect_text (entry->operation)));
}

static const char *
watched_text (const BsCorridorBoard *board, BsCell cell, guint count)
{
  const gboolean next = bs_watch_sees (board->watch, cell, count + 1);

  if (bs_watch_sees (board->watch, cell, count))
    return next ? _ ("The cell is watched now and after this move.")
                : _ ("The cell is watched now, but not after this move.");
  return next ? _ ("The cell will be watched after this move.") : NULL;
}

static char *
describe_cell (BsCorridor *corridor, BsCell cell, BsMedium medium)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsCorridorState snake = bs_corridor_get_snake_state (corridor);
  const BsLegendEntry *entry = bs_corridor_board_get_entry (board, cell);
  const guint count = bs_corridor_get_shown_count (corridor);
  g_autofree char *name = tile_name (corridor, cell, medium);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
    {
      const BsWatcher watcher = bs_watch_get_watcher (board->watch, i, count);

      if (bs_cell_equal (watcher.cell, cell))
        add_sentence (text, offset_text (bs_watcher_name (watcher), snake.cell, cell));
    }
  /* The eye sees where it is, and the room is better spent on what it does. */
  if (entry != NULL && medium == BS_MEDIUM_EYE)
    add_sentence (text, g_strdup (name));
  else if (name != NULL || text->len == 0)
    add_sentence (text, offset_text (name != NULL ? name : _ ("Free cell"), snake.cell, cell));
  if (entry != NULL)
    add_entry_details (text, &board->kit, entry, snake.card, medium);
  if (!bs_tiles[bs_corridor_board_get_tile (board, cell)].is_solid)
    add_sentence (text, g_strdup (watched_text (board, cell, count)));
  return g_string_free (text, FALSE);
}

char *
bs_corridor_cell_text (BsCorridor *corridor, BsCell cell)
{
  return describe_cell (corridor, cell, BS_MEDIUM_EYE);
}

char *
bs_corridor_cell_spoken (BsCorridor *corridor, BsCell cell)
{
  return describe_cell (corridor, cell, BS_MEDIUM_EAR);
}

char *
bs_corridor_terminal_text (BsCorridor *corridor)
{
  return bs_corridor_cell_text (corridor, bs_corridor_get_board (corridor)->terminal);
}

char *
bs_corridor_gems_text (BsCorridor *corridor)
{
  const guint gems = bs_corridor_get_board (corridor)->gems;

  return gems > 0 ? g_strdup_printf (_ ("Gems taken: %1$u of %2$u."),
                                     bs_corridor_get_gems (corridor), gems)
                  : NULL;
}

char *
bs_corridor_count_text (BsCorridor *corridor)
{
  const guint limit = bs_corridor_get_terms (corridor)->move_limit;
  const guint moves = bs_corridor_get_moves (corridor);
  const guint par = bs_corridor_get_par (corridor);

  if (limit > 0)
    return g_strdup_printf (_ ("Moves: %1$u of %2$u. Par: %3$u."), moves, limit, par);
  /* Translators: a move is one turn of Snake’s; par, as in golf, is the fewest moves that can win.
   */
  return g_strdup_printf (_ ("Moves: %1$u. Par: %2$u."), moves, par);
}

char *
bs_corridor_lasers_text (BsCorridor *corridor, BsMedium medium)
{
  static const char *const lists[] = { NULL, "1", "2", "2, 1", "4", "4, 1", "4, 2", "4, 2, 1" };
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);

  if (board->laser_bits == 0)
    return NULL;

  const guint count = bs_corridor_get_moves (corridor) % G_N_ELEMENTS (lists);
  const char *lit = lists[count & board->laser_bits];
  g_autofree char *bits = g_strdup_printf (medium == BS_MEDIUM_EAR ? "%u %u %u" : "%u%u%u",
                                           count >> 2, (count >> 1) & 1, count & 1);

  if (lit == NULL)
    return g_strdup_printf (_ ("Laser counter: %s. No laser is lit."), bits);
  return g_strdup_printf (_ ("Laser counter: %1$s. Lit: %2$s."), bits, lit);
}

char *
bs_corridor_places_text (BsCorridor *corridor)
{
  const BsBase base = bs_corridor_get_terms (corridor)->base;
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const guint longest = MAX (board->length, board->rows) - 1;

  return bs_place_values_text (base, MAX (longest, bases[base].radix));
}

char *
bs_corridor_hint_text (BsCorridorAction hint)
{
  const guint steps = hint.number;
  const char *const formats[] = {
    [BS_UP] =
        ngettext ("Hint: go up %u step (in decimal).", "Hint: go up %u steps (in decimal).", steps),
    [BS_DOWN] = ngettext ("Hint: go down %u step (in decimal).",
                          "Hint: go down %u steps (in decimal).", steps),
    [BS_LEFT] = ngettext ("Hint: go left %u step (in decimal).",
                          "Hint: go left %u steps (in decimal).", steps),
    [BS_RIGHT] = ngettext ("Hint: go right %u step (in decimal).",
                           "Hint: go right %u steps (in decimal).", steps),
  };

  if (hint.kind == BS_ACTION_USE && hint.tool == BS_TOOL_SPLIT)
    return g_strdup_printf (_ ("Hint: split a charge of %u."), steps);
  if (hint.kind == BS_ACTION_USE)
    return g_strdup (hint.tool == BS_TOOL_DOUBLE ? _ ("Hint: double your charges.")
                                                 : _ ("Hint: halve your charges."));
  if (steps == 0)
    return g_strdup (_ ("Hint: wait, with a move of 0 steps."));
  return g_strdup_printf (formats[hint.direction], steps);
}

/* "5 is 1 × 4 + 0 × 2 + 1 × 1, so write 101 in binary." */
static char *
writing_text (guint steps, BsBase base, BsMedium medium)
{
  const guint radix = bases[base].radix;
  g_autofree char *written = bs_number_in_words (steps, base, medium);
  g_autoptr (GString) sum = g_string_new (NULL);

  if (steps < radix)
    return g_strdup_printf (_ ("One digit is enough: write %s."), written);
  for (guint weight = 1, rest = steps; rest > 0; weight *= radix, rest /= radix)
    {
      g_autofree char *term =
          g_strdup_printf ("%u\u00A0×\u00A0%u%s", rest % radix, weight, weight > 1 ? " + " : "");

      g_string_prepend (sum, term);
    }
  /* Translators: as in “5 is 1 × 4 + 0 × 2 + 1 × 1, so write 101 in binary.” */
  return g_strdup_printf (_ ("%1$u is %2$s, so write %3$s."), steps, sum->str, written);
}

char *
bs_corridor_hint_step_text (BsCorridor *corridor, BsCorridorAction hint, BsHintStep step,
                            BsMedium medium)
{
  static const char *const ways[] = { NC_ ("direction alone", "Hint: go up."),
                                      NC_ ("direction alone", "Hint: go down."),
                                      NC_ ("direction alone", "Hint: go left."),
                                      NC_ ("direction alone", "Hint: go right.") };
  GString *text = g_string_new (NULL);

  if (step == BS_HINT_DIRECTION && hint.kind == BS_ACTION_USE)
    add_sentence (text, g_strdup (_ ("Hint: use a tool.")));
  else if (step == BS_HINT_DIRECTION)
    add_sentence (text, g_strdup (hint.number == 0 ? _ ("Hint: wait.")
                                                   : g_dpgettext2 (NULL, "direction alone",
                                                                   ways[hint.direction])));
  else
    add_sentence (text, bs_corridor_hint_text (hint));
  if (step == BS_HINT_WRITING && hint.kind == BS_ACTION_USE)
    add_sentence (text, g_strdup (bs_tool_effect_text (hint.tool)));
  else if (step == BS_HINT_WRITING)
    add_sentence (text, writing_text (hint.number, bs_corridor_get_terms (corridor)->base, medium));
  else
    add_sentence (text, g_strdup (_ ("Press Hint again for more.")));
  return g_string_free (text, FALSE);
}

char *
bs_corridor_lock_title (BsCorridor *corridor)
{
  return g_strdup_printf (_ ("Lock %1$u of %2$u"), bs_corridor_current_lock (corridor) + 1,
                          bs_corridor_get_terms (corridor)->n_locks);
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
      return is_seen_by_camera (corridor, bs_corridor_get_snake (corridor))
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
