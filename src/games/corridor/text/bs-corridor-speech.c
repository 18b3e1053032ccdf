#include "games/corridor/text/bs-corridor-speech.h"

#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/text/bs-tile-text.h"
#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>

/* A listener would not remember more. */
#define MOST_OPENINGS 4
/* A whole heist, or that much of a long corridor. */
#define MOST_COLUMNS BS_HEIST_MAX_LENGTH

static void
append_range (GString *list, int first, int last)
{
  g_string_append (list, list->len > 0 ? ", " : "");
  if (last == first)
    g_string_append_printf (list, "%d", first);
  else
    /* Translators: a range of distances. */
    g_string_append_printf (list, _ ("%1$d to %2$d"), first, last);
}

/* "3, 7 to 9": the numbers in @set, whose lowest bit stands for @origin. */
static char *
ranges_text (guint64 set, int origin)
{
  GString *list = g_string_new (NULL);

  for (int number = origin, first = origin; set != 0; number++, set >>= 1)
    if ((set & 1) == 0)
      first = number + 1;
    else if ((set & 2) == 0)
      append_range (list, first, number);
  return g_string_free (list, FALSE);
}

/* For choosing a plural: one number, or several. */
static guint
one_or_more (guint64 set)
{
  return (set & (set - 1)) == 0 ? 1 : 2;
}

/* Snake can pass it, but it may come on if he stops there. */
static char *
nearest_unlit_laser (BsCorridor *corridor, BsDirection direction)
{
  const int reach = bs_corridor_look (corridor, direction).steps;

  for (int steps = 1; steps <= reach; steps++)
    {
      const BsCell cell = bs_cell_step (bs_corridor_get_snake (corridor), direction, steps);
      const BsTile tile = bs_corridor_board_get_tile (bs_corridor_get_board (corridor), cell);

      if (bs_tile_laser_bit (tile) != 0 && !bs_corridor_is_lit (corridor, tile))
        return bs_corridor_cell_text (corridor, cell);
    }
  return NULL;
}

/* NULL if none is left. */
static char *
nearest_gem (BsCorridor *corridor)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsCell snake = bs_corridor_get_snake (corridor);
  int least = G_MAXINT;
  BsCell nearest;

  for (BsCell cell = { 0 }; cell.row < board->rows && board->gems > 0; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      if (bs_corridor_has_gem (corridor, cell) && bs_cell_distance (snake, cell) < least)
        {
          least = bs_cell_distance (snake, cell);
          nearest = cell;
        }
  return least < G_MAXINT ? bs_corridor_cell_spoken (corridor, nearest) : NULL;
}

char *
bs_corridor_instructions_spoken (BsCorridor *corridor, const char *briefing)
{
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, g_strdup (briefing));
  bs_speech_add (speech, g_strdup (bs_steps_prompt (bs_corridor_get_terms (corridor)->base)));
  return g_string_free (speech, FALSE);
}

char *
bs_corridor_spoken (BsMatch *match, BsSpeechContext context)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const BsState state = bs_position_get_state (BS_POSITION (corridor));
  GString *speech = bs_speech_new (context, bs_corridor_event_spoken (corridor));
  if (bs_position_is_over (BS_POSITION (corridor)))
    bs_speech_add (speech, g_strdup (bs_corridor_result_title (corridor)));
  bs_speech_add (speech, g_strdup (context.verdict));
  if (state == BS_STATE_WON)
    {
      bs_speech_add (speech, bs_stars_text (bs_match_get_stars (match), BS_MAX_STARS));
      bs_speech_add (speech, bs_corridor_stars_text (match));
      bs_speech_add (speech, bs_corridor_gems_text (corridor));
    }
  else if (state == BS_STATE_PLAYING)
    {
      const BsCorridorBoard *board = bs_corridor_get_board (corridor);
      const BsCorridorState snake = bs_corridor_get_snake_state (corridor);

      if (bs_watch_sees (board->watch, snake.cell, snake.count + 1))
        bs_speech_add (speech, g_strdup (_ ("Snake will be seen if he waits here.")));
      bs_speech_add (speech, bs_charges_text (&board->kit, &snake.hand));
      bs_speech_add (speech, bs_belt_text (snake.belt));
      for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
        {
          bs_speech_add (speech, bs_corridor_lane_text (corridor, direction));
          bs_speech_add (speech, nearest_unlit_laser (corridor, direction));
        }
      bs_speech_add (speech, bs_corridor_terminal_text (corridor));
      bs_speech_add (speech, nearest_gem (corridor));
      bs_speech_add (speech, bs_card_text (&board->kit, snake.card, BS_MEDIUM_EAR));
      bs_speech_add (speech, g_strdup (bs_corridor_cameras_text (board, snake.count)));
      bs_speech_add (speech, bs_corridor_lasers_text (corridor, BS_MEDIUM_EAR));
      bs_speech_add (speech, bs_corridor_count_text (corridor));
    }
  return g_string_free (speech, FALSE);
}

static gboolean
is_open (BsCorridor *corridor, BsDirection direction, int steps, BsDirection side)
{
  const BsCell cell =
      bs_cell_step (bs_cell_step (bs_corridor_get_snake (corridor), direction, steps), side, 1);
  const BsTile tile = bs_corridor_board_get_tile (bs_corridor_get_board (corridor), cell);

  return bs_tiles[tile].on_entry == BS_OUTCOME_MOVED || tile == BS_TILE_TERMINAL;
}

/* "Openings up at steps 3, 7 to 9"; NULL if there are none. */
static char *
openings_text (BsCorridor *corridor, BsDirection direction, BsDirection side)
{
  const BsSighting sighting = bs_corridor_look (corridor, direction);
  const int reach = sighting.steps - (sighting.outcome != BS_OUTCOME_STOPPED_BY_WALL);
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_openings = 0;

  for (int first = 1, runs = 0; first <= reach && runs < MOST_OPENINGS; first++)
    {
      int last = first;

      if (!is_open (corridor, direction, first, side))
        continue;
      while (last < reach && is_open (corridor, direction, last + 1, side))
        last++;
      append_range (list, first, last);
      n_openings += last - first + 1;
      runs++;
      first = last;
    }

  const char *const formats[] = {
    /* Translators: %s is a distance, or a list such as "3, 7 to 9". */
    [BS_UP] = ngettext ("Opening up at step %s", "Openings up at steps %s", n_openings),
    [BS_DOWN] = ngettext ("Opening down at step %s", "Openings down at steps %s", n_openings),
    [BS_LEFT] = ngettext ("Opening left at step %s", "Openings left at steps %s", n_openings),
    [BS_RIGHT] = ngettext ("Opening right at step %s", "Openings right at steps %s", n_openings),
  };

  return n_openings > 0 ? g_strdup_printf (formats[side], list->str) : NULL;
}

static char *
passing_text (const BsKit *kit, const BsLegendEntry *entry, int step, guint8 card)
{
  g_autofree char *name = bs_legend_entry_name (kit, entry, BS_MEDIUM_EAR);
  g_autofree char *bits = bs_card_bits_text (kit, card, BS_MEDIUM_EAR);

  if (entry->tile == BS_TILE_PAD)
    /* Translators: %2$s is a pad's name, and %3$s the card's bits. */
    return g_strdup_printf (_ ("At step %1$d: %2$s. The card becomes %3$s."), step, name, bits);
  /* Translators: %2$s is a door's name, such as “Door C in hexadecimal”. */
  return g_strdup_printf (entry->value == card ? _ ("At step %1$d: %2$s, open.")
                                               : _ ("At step %1$d: %2$s, shut."),
                          step, name);
}

/* The pads, doors and gems on the way, and the cells that are safe to cross but not to stop on. */
static void
add_heist_lane (GString *speech, BsCorridor *corridor, BsDirection direction)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  BsCorridorState state = bs_corridor_get_snake_state (corridor);
  BsCorridorOutcome walk = BS_OUTCOME_MOVED;
  guint64 unsafe = 0;

  for (int step = 1; walk == BS_OUTCOME_MOVED; step++)
    {
      const BsLegendEntry *entry =
          bs_corridor_board_get_entry (board, bs_cell_step (state.cell, direction, 1));

      walk = bs_corridor_step (board, &state, direction);
      if (entry != NULL && !bs_outcome_is_fatal (walk))
        bs_speech_add (speech, passing_text (&board->kit, entry, step, state.card));
      if (walk == BS_OUTCOME_MOVED && bs_corridor_has_gem (corridor, state.cell))
        bs_speech_add (speech, g_strdup_printf (_ ("At step %d: a gem."), step));
      if (walk == BS_OUTCOME_MOVED && bs_corridor_is_deadly (board, state.cell, state.count + 1))
        unsafe |= G_GUINT64_CONSTANT (1) << step;
    }
  if (unsafe == 0)
    return;

  g_autofree char *list = ranges_text (unsafe, 0);

  /* Translators: %s is a distance, or a list such as "3, 7 to 9". */
  bs_speech_add (speech,
                 g_strdup_printf (
                     ngettext ("Do not stop at step %s: it is watched or lit after this move.",
                               "Do not stop at steps %s: they are watched or lit after this move.",
                               one_or_more (unsafe)),
                     list));
}

char *
bs_lane_spoken (BsCorridor *corridor, BsDirection direction, gboolean with_places)
{
  const gboolean is_upright = direction == BS_UP || direction == BS_DOWN;
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, bs_corridor_lane_text (corridor, direction));
  if (bs_corridor_get_board (corridor)->is_heist)
    add_heist_lane (speech, corridor, direction);
  bs_speech_add (speech, openings_text (corridor, direction, is_upright ? BS_LEFT : BS_UP));
  bs_speech_add (speech, openings_text (corridor, direction, is_upright ? BS_RIGHT : BS_DOWN));
  bs_speech_add (speech, g_strdup (bs_steps_prompt (bs_corridor_get_terms (corridor)->base)));
  bs_speech_add (speech, with_places ? bs_corridor_places_text (corridor) : NULL);
  return g_string_free (speech, FALSE);
}

char *
bs_landing_spoken (BsCorridor *next)
{
  const guint steps = MIN (bs_corridor_get_event (next)->action.number, G_MAXUINT);
  const BsState state = bs_position_get_state (BS_POSITION (next));
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, g_strdup_printf (ngettext ("%u step", "%u steps", steps), steps));
  if (state == BS_STATE_PLAYING && bs_corridor_took_gem (next))
    bs_speech_add (speech, g_strdup (_ ("That move takes the gem.")));
  if (state != BS_STATE_PLAYING)
    bs_speech_add (speech,
                   g_strdup (state == BS_STATE_LOST ? _ ("That move would lose.")
                                                    : _ ("That move reaches the terminal.")));
  return g_string_free (speech, FALSE);
}

char *
bs_lock_spoken (BsCorridor *corridor, const char *verdict, const char *aid)
{
  g_auto (BsQuestionText) text = bs_question_text (bs_corridor_current_question (corridor));
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, bs_corridor_event_spoken (corridor));
  bs_speech_add (speech, g_strdup (verdict));
  bs_speech_add (speech, bs_corridor_lock_title (corridor));
  bs_speech_add (speech, g_strconcat (text.prompt, g_str_has_suffix (text.prompt, ".") ? " " : ": ",
                                      text.given.spoken, NULL));
  bs_speech_add (speech, g_strdup (aid));
  return g_string_free (speech, FALSE);
}

static char *
place_text (const char *name, BsCell cell)
{
  /* Translators: %1$s labels the line with a thing, such as “Terminal”. */
  return g_strdup_printf (_ ("%1$s: row %2$d, column %3$d"), name, cell.row + 1, cell.column + 1);
}

/* The columns of @row that hold @tile, from @first on. */
static guint64
find_columns (BsCorridor *corridor, BsTile tile, int row, int first)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  guint64 set = 0;

  for (int i = 0; i < MIN (MOST_COLUMNS, board->length) && row < board->rows; i++)
    if (bs_corridor_get_tile (corridor, (BsCell){ row, first + i }) == tile)
      set |= G_GUINT64_CONSTANT (1) << i;
  return set;
}

/* @heading, and then the runs of @tile. Rows that are alike are said together. */
static void
add_runs (GString *speech, BsCorridor *corridor, BsTile tile, int first, const char *heading)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  guint64 said = 0;

  for (int row = 0; row < board->rows; row++)
    {
      const guint64 columns = find_columns (corridor, tile, row, first);
      guint64 rows = 0;

      if (columns == 0 || (said >> row & 1) != 0)
        continue;
      for (int other = row; other < board->rows; other++)
        if (find_columns (corridor, tile, other, first) == columns)
          rows |= G_GUINT64_CONSTANT (1) << other;

      g_autofree char *row_list = ranges_text (rows, 1);
      g_autofree char *column_list = ranges_text (columns, first + 1);
      /* Translators: each %s is a number, or a list such as "3, 7 to 9". */
      const char *one_row =
          ngettext ("Row %1$s: column %2$s", "Row %1$s: columns %2$s", one_or_more (columns));
      const char *more_rows =
          ngettext ("Rows %1$s: column %2$s", "Rows %1$s: columns %2$s", one_or_more (columns));

      bs_speech_add (speech, said == 0 ? g_strdup (heading) : NULL);
      bs_speech_add (speech, g_strdup_printf (one_or_more (rows) == 1 ? one_row : more_rows,
                                              row_list, column_list));
      said |= rows;
    }
}

static char *
beat_text (const BsCorridorBoard *board, BsWatcher patrol)
{
  const BsLane lane = bs_patrol_find_lane (board, patrol);
  const gboolean is_upright = lane.forward == BS_DOWN;
  const int first = 1 + (is_upright ? lane.first.row : lane.first.column);

  return g_strdup_printf (is_upright ? _ ("He walks between rows %1$d and %2$d.")
                                     : _ ("He walks between columns %1$d and %2$d."),
                          first, first + (int) lane.length - 1);
}

static void
add_watchers (GString *speech, const BsCorridorBoard *board, guint count, gboolean with_beats)
{
  for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
    {
      const BsWatcher watcher = bs_watch_get_watcher (board->watch, i, count);
      const int reach = bs_watcher_get_reach (board, watcher);

      bs_speech_add (speech, place_text (bs_watcher_name (watcher), watcher.cell));
      if (reach > 0)
        bs_speech_add (speech, g_strdup_printf (ngettext ("%d cell ahead is watched.",
                                                          "%d cells ahead are watched.", reach),
                                                reach));
      else
        bs_speech_add (speech, g_strdup (_ ("No cell ahead is watched.")));
      if (with_beats && !watcher.is_camera)
        bs_speech_add (speech, beat_text (board, watcher));
    }
}

static void
add_lasers (GString *speech, BsCorridor *corridor, guint count, int first)
{
  for (BsTile tile = BS_TILE_LASER_1; tile <= BS_TILE_LASER_4; tile++)
    {
      g_autofree char *name =
          g_strdup_printf (bs_tile_is_lit (tile, count) ? _ ("Lit laser %u") : _ ("Unlit laser %u"),
                           bs_tile_laser_bit (tile));

      add_runs (speech, corridor, tile, first, name);
    }
}

static void
add_entries (GString *speech, const BsCorridorBoard *board, BsTile tile)
{
  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      if (bs_corridor_board_get_tile (board, cell) == tile)
        {
          g_autofree char *name = bs_legend_entry_name (
              &board->kit, bs_corridor_board_get_entry (board, cell), BS_MEDIUM_EAR);

          bs_speech_add (speech, place_text (name, cell));
        }
}

char *
bs_corridor_room_spoken (BsCorridor *corridor, guint moves_ahead)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsCorridorState snake = bs_corridor_get_snake_state (corridor);
  const guint count = bs_corridor_get_shown_count (corridor) + moves_ahead;
  const int first =
      CLAMP (snake.cell.column - MOST_COLUMNS / 4, 0, MAX (board->length - MOST_COLUMNS, 0));
  GString *speech = g_string_new (NULL);

  if (moves_ahead > 0)
    {
      bs_speech_add (speech, g_strdup_printf (ngettext ("After %u more move.",
                                                        "After %u more moves.", moves_ahead),
                                              moves_ahead));
      add_watchers (speech, board, count, FALSE);
      add_lasers (speech, corridor, count, first);
      if (board->laser_bits == 0 && bs_watch_get_n_watchers (board->watch) == 0)
        bs_speech_add (speech, g_strdup (_ ("Nothing moves in this room.")));
      return g_string_free (speech, FALSE);
    }
  bs_speech_add (
      speech,
      g_strdup_printf (_ ("The room has %1$d rows and %2$d columns, counted from the top left."),
                       board->rows, board->length));
  bs_speech_add (speech, place_text ("Snake", snake.cell));
  bs_speech_add (speech, place_text (_ ("Terminal"), board->terminal));
  if (board->length > MOST_COLUMNS)
    bs_speech_add (speech, g_strdup_printf (_ ("What follows covers columns %1$d to %2$d."),
                                            first + 1, first + MOST_COLUMNS));
  /* The walls give the room its shape, so they come first. */
  add_runs (speech, corridor, BS_TILE_WALL, first, bs_tile_heading (BS_TILE_WALL));
  for (BsTile tile = 0; tile < BS_N_TILES; tile++)
    if (tile != BS_TILE_WALL && bs_tile_heading (tile) != NULL)
      add_runs (speech, corridor, tile, first, bs_tile_heading (tile));
  add_watchers (speech, board, count, TRUE);
  bs_speech_add (speech, g_strdup (bs_corridor_cameras_text (board, count)));
  add_lasers (speech, corridor, count, first);
  bs_speech_add (speech, bs_corridor_lasers_text (corridor, BS_MEDIUM_EAR));
  add_entries (speech, board, BS_TILE_PAD);
  add_entries (speech, board, BS_TILE_DOOR);
  bs_speech_add (speech, bs_card_text (&board->kit, snake.card, BS_MEDIUM_EAR));
  bs_speech_add (speech, bs_charges_text (&board->kit, &snake.hand));
  bs_speech_add (speech, bs_belt_text (snake.belt));
  if (board->is_exact)
    bs_speech_add (speech, g_strdup (_ ("A step too many raises the alarm.")));
  bs_speech_add (speech, bs_corridor_count_text (corridor));
  return g_string_free (speech, FALSE);
}
