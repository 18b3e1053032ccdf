#include "games/corridor/text/bs-corridor-text.h"

#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/text/bs-tile-text.h"

#include <glib/gi18n.h>

/* Unlike bs_speech_add(), this leaves the last sentence without a full stop. Frees @sentence, which
 * may be NULL. */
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
  else if (bs_corridor_is_seen_by_camera (
               corridor, bs_cell_step (bs_corridor_get_snake (corridor), direction, steps)))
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
  /* On screen the place is obvious, so the line is saved for what it does. */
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
bs_corridor_lock_title (BsCorridor *corridor)
{
  return g_strdup_printf (_ ("Lock %1$u of %2$u"), bs_corridor_current_lock (corridor) + 1,
                          bs_corridor_get_terms (corridor)->n_locks);
}
