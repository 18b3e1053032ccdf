#include "text/corridor/bs-corridor-text.h"

#include "text/bs-number-text.h"
#include "text/questions/conversion/bs-conversion-working.h"

#include <glib/gi18n.h>

static char *
walk_text (const BsEvent *event)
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
  return g_strdup_printf (formats[event->action.direction], steps);
}

static const char *
outcome_text (const BsEvent *event)
{
  switch (event->outcome)
    {
    case BS_OUTCOME_STOPPED_BY_WALL:
      return _ ("The wall stopped him.");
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

char *
bs_corridor_event_text (BsCorridor *corridor)
{
  const BsEvent *event = bs_position_get_event (BS_POSITION (corridor));

  if (event == NULL)
    return NULL;
  if (event->action.kind == BS_ACTION_ANSWER)
    return g_strdup (outcome_text (event));

  g_autofree char *walk = walk_text (event);
  return g_strjoin (" ", walk, outcome_text (event), NULL);
}

char *
bs_corridor_move_working (BsCorridor *corridor)
{
  const BsEvent *event = bs_position_get_event (BS_POSITION (corridor));

  if (event == NULL || event->action.kind != BS_ACTION_MOVE || event->action.number == 0)
    return NULL;
  return bs_working_one_line (event->action.number, bs_corridor_get_terms (corridor)->base);
}

char *
bs_corridor_sighting_text (BsCorridor *corridor, BsDirection direction)
{
  const BsSighting sighting = bs_corridor_look (corridor, direction);
  const int steps = sighting.steps;
  const char *format;

  if (sighting.tile == BS_TILE_GUARD)
    /* Translators: %1$s labels the line with a direction, such as “Right”. */
    format = ngettext ("%1$s: guard %2$d step away", "%1$s: guard %2$d steps away", steps);
  else if (sighting.tile == BS_TILE_TERMINAL)
    format = ngettext ("%1$s: terminal %2$d step away", "%1$s: terminal %2$d steps away", steps);
  else if (sighting.tile != BS_TILE_WALL)
    format = ngettext ("%1$s: lit laser %2$d step away", "%1$s: lit laser %2$d steps away", steps);
  else if (steps > 0)
    format =
        ngettext ("%1$s: %2$d free step to the wall", "%1$s: %2$d free steps to the wall", steps);
  else
    return g_strdup_printf (_ ("%s: wall"), bs_direction_name (direction));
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

char *
bs_corridor_cell_text (BsCorridor *corridor, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (bs_corridor_get_board (corridor), cell);
  g_autofree char *laser = g_strdup_printf (
      bs_corridor_is_lit (corridor, tile) ? _ ("Lit laser %u") : _ ("Unlit laser %u"),
      bs_tile_laser_bit (tile));
  const char *name = _ ("Free cell");

  if (tile == BS_TILE_GUARD)
    name = _ ("Guard");
  else if (tile == BS_TILE_TERMINAL)
    name = _ ("Terminal");
  else if (bs_tile_laser_bit (tile) != 0)
    name = laser;
  return offset_text (name, bs_corridor_get_snake (corridor), cell);
}

char *
bs_corridor_terminal_text (BsCorridor *corridor)
{
  return bs_corridor_cell_text (corridor, bs_corridor_get_board (corridor)->terminal);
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
bs_corridor_lasers_text (BsCorridor *corridor)
{
  static const char *const lit[] = { NULL, "1", "2", "2, 1", "4", "4, 1", "4, 2", "4, 2, 1" };
  const guint count = bs_corridor_get_moves (corridor) % G_N_ELEMENTS (lit);
  g_autofree char *bits = g_strdup_printf ("%u%u%u", count >> 2, (count >> 1) & 1, count & 1);

  if (!bs_corridor_get_board (corridor)->has_lasers)
    return NULL;
  if (count == 0)
    return g_strdup_printf (_ ("Laser counter: %s. No laser is lit."), bits);
  return g_strdup_printf (_ ("Laser counter: %1$s. Lit: %2$s."), bits, lit[count]);
}

char *
bs_corridor_places_text (BsCorridor *corridor)
{
  const BsBase base = bs_corridor_get_terms (corridor)->base;
  const guint longest = MAX (bs_corridor_get_board (corridor)->length, BS_CORRIDOR_ROWS) - 1;

  return bs_place_values_text (base, MAX (longest, bases[base].radix));
}

char *
bs_corridor_hint_text (BsAction hint)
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

  if (steps == 0)
    return g_strdup (_ ("Hint: wait, with a move of 0 steps."));
  return g_strdup_printf (formats[hint.direction], steps);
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
  switch (bs_position_get_event (BS_POSITION (corridor))->outcome)
    {
    case BS_OUTCOME_LOCK_OPENED:
      return _ ("Victory: terminal hacked!");
    case BS_OUTCOME_LOCK_FAILED:
      return _ ("Defeat: access denied");
    case BS_OUTCOME_CAUGHT:
      return _ ("Defeat: caught by a guard");
    case BS_OUTCOME_OUT_OF_MOVES:
      return _ ("Defeat: out of moves");
    default:
      return _ ("Defeat: caught by a laser");
    }
}

static const char *
lost_star_text (BsMatch *match, BsCorridor *corridor)
{
  if (bs_match_get_notes (match)->hints > 0)
    return _ ("Using a hint cost a star.");
  if (bs_match_get_notes (match)->undos > 0)
    return _ ("Undoing a move cost a star.");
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
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("You won in %1$u move, and par is %2$u.",
                             "You won in %1$u moves, and par is %2$u.", moves),
                   moves, par);
  if (on_par && clean)
    g_string_append_printf (text, " %s", _ ("A perfect run!"));
  if (!on_par)
    g_string_append_printf (text, " %s", _ ("Match par for another star."));
  if (!clean)
    g_string_append_printf (text, " %s", lost_star_text (match, corridor));
  return g_strdup (text->str);
}
