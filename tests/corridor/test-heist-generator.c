/* Generated heists against the measures, by the game's solver and by a plain search that shares
 * nothing with the generator's. */
#include "games/corridor/bs-heist-generator.h"
#include "games/corridor/bs-heist-solver.h"

#define NO_WAY G_MAXUINT

typedef enum
{
  WATCHERS = 1 << 0,
  PADS = 1 << 1,
  CHARGES = 1 << 2
} Things;

typedef enum
{
  ANY_ROUTE,
  NO_PAD_TWICE,
  SINGLE_STEPS
} Rule;

static Things
thing_at (const BsCorridorBoard *board, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (board, cell);

  for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
    if (bs_cell_equal (bs_watch_get_watcher (board->watch, i, 0).cell, cell))
      return WATCHERS;
  return bs_tile_laser_bit (tile) != 0 ? WATCHERS : tile == BS_TILE_PAD ? PADS : 0;
}

/* @board without @things: all of them, or the one on @only. */
static BsCorridorBoard *
strip (const BsCorridorBoard *board, Things things, const BsCell *only)
{
  BsCorridorBoard *copy =
      bs_corridor_board_new (board->rows, board->length, board->start, board->terminal);
  g_autoptr (GArray) patrols = g_array_new (FALSE, FALSE, sizeof (BsWatcher));

  copy->kit = board->kit;
  if (things & CHARGES)
    copy->kit.n_charges = 0;
  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      {
        const BsTile tile = bs_corridor_board_get_tile (board, cell);

        if (thing_at (board, cell) & things && (only == NULL || bs_cell_equal (*only, cell)))
          {
            if (tile == BS_TILE_CAMERA)
              bs_corridor_board_place (copy, cell, BS_TILE_WALL);
            continue;
          }
        if (tile == BS_TILE_PAD || tile == BS_TILE_DOOR)
          bs_corridor_board_place_letter (copy, cell, bs_corridor_board_get_symbol (board, cell));
        else if (tile != BS_TILE_TERMINAL)
          bs_corridor_board_place (copy, cell, tile);
        for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
          {
            const BsWatcher watcher = bs_watch_get_watcher (board->watch, i, 0);

            if (!watcher.is_camera && bs_cell_equal (watcher.cell, cell))
              g_array_append_val (patrols, watcher);
          }
      }
  copy->watch = bs_watch_new (copy, (BsWatcher *) (gpointer) patrols->data, patrols->len);
  return copy;
}

static guint
find_par (const BsCorridorBoard *board, guint most_moves)
{
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (BsAction));

  return bs_heist_solve (board, bs_corridor_first_state (board),
                         (BsSearchLimits){ most_moves, BS_MAX_STATES }, way)
                 == BS_SEARCH_FOUND
             ? way->len
             : NO_WAY;
}

/* The fewest moves other than waits among the wins from @state within @moves, by recursion. */
static guint
fewest_walks (const BsCorridorBoard *board, Rule rule, BsCorridorState state, guint pads,
              guint moves, GHashTable *known)
{
  const guint64 key = (((guint64) pads << 16 | state.spent) << 4 | state.card) << 14 | moves << 9
                      | state.cell.row << 5 | state.cell.column;
  BsCorridorState waited = state;
  gpointer found;
  guint best = NO_WAY;

  if (moves == 0)
    return NO_WAY;
  if (g_hash_table_lookup_extended (known, &key, NULL, &found))
    return GPOINTER_TO_UINT (found);
  if (bs_corridor_tick (board, &waited) == BS_OUTCOME_MOVED)
    best = fewest_walks (board, rule, waited, pads, moves - 1, known);
  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    {
      BsCorridorState walker = state;
      BsOutcome outcome = BS_OUTCOME_MOVED;

      for (guint steps = 1, entered = pads;
           outcome == BS_OUTCOME_MOVED && (rule != SINGLE_STEPS || steps == 1); steps++)
        {
          outcome = bs_corridor_step (board, &walker, direction);

          BsCorridorState landed = walker;
          const guint pad =
              rule == NO_PAD_TWICE && bs_corridor_board_get_tile (board, walker.cell) == BS_TILE_PAD
                  ? 1U << (bs_corridor_board_get_symbol (board, walker.cell) - 'A')
                  : 0;
          guint rest = NO_WAY;

          if (entered & pad)
            break;
          entered |= pad;
          if (bs_kit_spend (&board->kit, steps, &landed.spent) != 0)
            continue;
          if (outcome == BS_OUTCOME_REACHED_TERMINAL)
            rest = 0;
          else if (outcome == BS_OUTCOME_MOVED
                   && bs_corridor_tick (board, &landed) == BS_OUTCOME_MOVED)
            rest = fewest_walks (board, rule, landed, entered, moves - 1, known);
          if (rest != NO_WAY)
            best = MIN (best, rest + 1);
        }
    }
  g_hash_table_insert (known, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (best));
  return best;
}

/* GLib's own hash of 64 bits drops the upper half. */
static guint
hash_key (gconstpointer key)
{
  return *(const guint64 *) key % 4294967291U;
}

static guint
find_walks (const BsCorridorBoard *board, Rule rule, guint moves)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (hash_key, g_int64_equal, g_free, NULL);

  return fewest_walks (board, rule, bs_corridor_first_state (board), 0, moves, known);
}

static gboolean
is_open (const BsCorridorBoard *board, BsCell cell)
{
  return !bs_tiles[bs_corridor_board_get_tile (board, cell)].is_solid;
}

/* Asserts that the room offers choices and that only a decoy pad is idle. Returns what is in it. */
static Things
check_cells (const BsCorridorBoard *board, guint par, guint walks)
{
  Things present = board->kit.n_charges > 0 ? CHARGES : 0;
  guint open = 0, junctions = 0, idle_pads = 0;

  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      {
        const Things thing = thing_at (board, cell);
        g_autoptr (BsCorridorBoard) without = thing != 0 ? strip (board, thing, &cell) : NULL;
        guint ways = 0;

        for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
          ways += is_open (board, bs_cell_step (cell, direction, 1));
        open += is_open (board, cell);
        junctions += is_open (board, cell) && ways >= 3;
        present |= thing;
        if (without != NULL && find_par (without, par) == par
            && find_walks (without, ANY_ROUTE, par) == walks)
          {
            g_assert_cmpint (thing, ==, PADS);
            idle_pads++;
          }
      }
  g_assert_cmpuint (3 * junctions, >=, open);
  g_assert_cmpuint (idle_pads, <=, 1);
  return present;
}

static void
check_each_charge (const BsCorridorBoard *board, guint par, guint walks)
{
  for (guint i = 0; i < board->kit.n_charges; i++)
    if (i == 0 || board->kit.charges[i] != board->kit.charges[i - 1])
      {
        g_autoptr (BsCorridorBoard) without = strip (board, 0, NULL);

        without->kit.n_charges--;
        for (guint j = i; j < without->kit.n_charges; j++)
          without->kit.charges[j] = board->kit.charges[j + 1];
        g_assert_true (find_par (without, par) != par
                       || find_walks (without, ANY_ROUTE, par) != walks);
      }
}

static Things
check_heist (const BsHeistOptions *options)
{
  static const guint least_par[] = { 3, 6, 9, 13 };
  g_autoptr (BsPosition) start = bs_heist_generate (options);
  const BsCorridorBoard *board = bs_corridor_get_board (BS_CORRIDOR (start));
  const BsCorridorTerms *terms = bs_corridor_get_terms (BS_CORRIDOR (start));
  const guint par = bs_corridor_get_par (BS_CORRIDOR (start));
  const guint walks = find_walks (board, ANY_ROUTE, par);
  const Things present = check_cells (board, par, walks);
  g_autoptr (BsCorridorBoard) unwatched = strip (board, WATCHERS, NULL);
  g_autoptr (BsCorridorBoard) padless = strip (board, PADS, NULL);
  g_autoptr (BsCorridorBoard) uncharged = strip (board, CHARGES, NULL);

  g_assert_true (board->is_exact && board->rows <= 9 && board->length <= 24);
  g_assert_cmpint (terms->base, ==, options->base);
  g_assert_cmpuint (find_par (board, par), ==, par);
  g_assert_true (par >= least_par[options->level] && par < least_par[options->level + 1]);
  if (present & WATCHERS)
    g_assert_cmpuint (find_par (unwatched, par), <, options->level == BS_HEIST_EASY ? par : walks);
  if (present & PADS)
    {
      g_assert_cmpuint (find_par (padless, par), !=, par);
      g_assert_cmpuint (find_walks (board, NO_PAD_TWICE, par), !=, NO_WAY);
    }
  if (present & CHARGES)
    g_assert_cmpuint (find_par (uncharged, par), <, par);
  else
    g_assert_cmpuint (terms->move_limit, >=, par + 2);
  g_assert_cmpuint (find_walks (board, SINGLE_STEPS, present & CHARGES ? 31 : terms->move_limit),
                    ==, NO_WAY);
  check_each_charge (board, par, walks);
  return present;
}

static void
test_measures (gconstpointer data)
{
  static const guint n_seeds[] = { 9, 9, 3 };
  const BsHeistLevel level = GPOINTER_TO_UINT (data);
  Things seen = 0;

  for (guint seed = 1; seed <= (g_test_thorough () ? 200 : n_seeds[level]); seed++)
    {
      const BsHeistOptions options =
          bs_heist_options_for_seed (level, level == BS_HEIST_HARD ? seed + 3 : seed);
      const Things present = check_heist (&options);
      const gboolean is_mixed = (present & (present - 1)) != 0;

      g_assert_cmpint (present, !=, 0);
      g_assert_true (level == BS_HEIST_MEDIUM || is_mixed == (level == BS_HEIST_HARD));
      g_assert_false (present & PADS && present & CHARGES);
      seen |= present;
    }
  g_assert_cmpint (seen, ==, WATCHERS | PADS | CHARGES);
}

static void
test_chosen_base (void)
{
  check_heist (&(BsHeistOptions){ BS_HEIST_EASY, BS_BASE_HEX, G_MAXUINT32 });
  check_heist (&(BsHeistOptions){ BS_HEIST_EASY, BS_BASE_OCT, 1 });
  g_assert_false (bs_heist_options_are_valid (&(BsHeistOptions){ BS_HEIST_EASY, BS_BASE_DEC }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (BsHeistLevel level = 0; level < BS_N_HEIST_LEVELS; level++)
    {
      g_autofree char *path =
          g_strconcat ("/corridor/heist-generator/", bs_heist_level_keys[level], NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (level), test_measures);
    }
  g_test_add_func ("/corridor/heist-generator/chosen-base", test_chosen_base);
  return g_test_run ();
}
