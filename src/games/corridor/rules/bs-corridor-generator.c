/* Every draw here, and their order, is part of what a code means. docs/corridor-solver.md shows why
 * the result can be won. */
#include "games/corridor/rules/bs-corridor-generator.h"

#include "games/corridor/rules/bs-corridor-level.h"
#include "games/corridor/rules/bs-corridor-lock.h"

#define MAX_GUARDS_PER_COLUMN 7
#define COLUMNS_PER_LASER 4
#define MAX_BINARY_LENGTH 20
#define MAX_OCTAL_LENGTH 100
#define MAX_ROWS_PER_TURN 5

const BsCorridorOptions bs_corridor_presets[BS_N_CORRIDOR_PRESETS] = {
  { .length = 20, .guards = 40, .base = BS_BASE_BIN },
  { .length = 60, .guards = 75, .base = BS_BASE_OCT },
  { .length = 160, .guards = 90, .base = BS_BASE_HEX },
};

/* What is decided for a column before the guards are placed. */
typedef struct
{
  BsTile ground; /* floor, or the laser of a gate */
  int way_top;   /* the rows that the reserved way takes up */
  int way_bottom;
} Column;

/* Selection sampling: picks @wanted of the @left candidates in one pass, uniformly. */
typedef struct
{
  guint wanted;
  guint left;
} Sample;

const BsCorridorOptions *
bs_corridor_find_preset (const BsCorridorOptions *options)
{
  for (guint i = 0; i < BS_N_CORRIDOR_PRESETS; i++)
    {
      const BsCorridorOptions *preset = &bs_corridor_presets[i];

      if (options->length == preset->length && options->guards == preset->guards
          && options->lasers == preset->lasers && options->base == preset->base)
        return preset;
    }
  return NULL;
}

guint
bs_corridor_max_guards (guint length)
{
  return MAX_GUARDS_PER_COLUMN * length;
}

guint
bs_corridor_max_lasers (guint length)
{
  return length / COLUMNS_PER_LASER;
}

BsBase
bs_corridor_base_for_length (guint length)
{
  if (length <= MAX_BINARY_LENGTH)
    return BS_BASE_BIN;
  return length <= MAX_OCTAL_LENGTH ? BS_BASE_OCT : BS_BASE_HEX;
}

gboolean
bs_corridor_options_are_valid (const BsCorridorOptions *options)
{
  return options->length >= BS_CORRIDOR_MIN_LENGTH && options->length <= BS_CORRIDOR_MAX_LENGTH
         && options->guards <= bs_corridor_max_guards (options->length)
         && options->lasers <= bs_corridor_max_lasers (options->length)
         && options->base < BS_N_BASES && options->base != BS_BASE_DEC;
}

static gboolean
sample_takes_next (Sample *sample, BsRandom *random)
{
  const gboolean taken =
      sample->wanted > 0 && bs_random_below (random, sample->left) < sample->wanted;

  sample->wanted -= taken;
  sample->left--;
  return taken;
}

static void
choose_gates (Column *columns, const BsCorridorOptions *options, BsRandom *random)
{
  static const BsTile lasers[] = { BS_TILE_LASER_1, BS_TILE_LASER_2, BS_TILE_LASER_4 };
  Sample gates = { options->lasers, options->length - 2 };

  for (guint x = 0; x < options->length; x++)
    if (x > 0 && x < options->length - 1 && sample_takes_next (&gates, random))
      columns[x].ground = lasers[bs_random_below (random, G_N_ELEMENTS (lasers))];
    else
      columns[x].ground = BS_TILE_FLOOR;
}

/* The row in which the way leaves a column that it enters in @row. It turns twice as often as a
 * guard would cut a lane, so its straight runs are no longer than those that chance leaves. */
static int
draw_next_row (int row, const BsCorridorOptions *options, BsRandom *random)
{
  const guint cells = options->length * BS_CORRIDOR_ROWS;

  if (bs_random_below (random, cells) >= MIN (2 * options->guards, cells / 2))
    return row;

  const guint top = MAX (row - MAX_ROWS_PER_TURN, 0);
  const guint bottom = MIN (row + MAX_ROWS_PER_TURN, BS_CORRIDOR_ROWS - 1);
  const int other = (int) bs_random_between (random, top, bottom - 1);
  return other < row ? other : other + 1;
}

/* Returns how many cells the way takes, which always leaves room for the most guards. */
static guint
reserve_way (Column *columns, const BsCorridorBoard *board, const BsCorridorOptions *options,
             BsRandom *random)
{
  const int most_climb = (BS_CORRIDOR_ROWS - MAX_GUARDS_PER_COLUMN - 1) * board->length;
  const int last_row = board->terminal.row;
  int row = board->start.row, climb = 0;

  for (int x = 0; x < board->length; x++)
    {
      int next = row;

      if (x == board->length - 1)
        next = last_row;
      else if (columns[x].ground == BS_TILE_FLOOR)
        next = draw_next_row (row, options, random);
      if (climb + ABS (next - row) + ABS (last_row - next) > most_climb)
        next = row;

      columns[x].way_top = MIN (row, next);
      columns[x].way_bottom = MAX (row, next);
      climb += ABS (next - row);
      row = next;
    }
  return board->length + climb;
}

static gboolean
is_on_way (const Column *columns, BsCell cell)
{
  return cell.row >= columns[cell.column].way_top && cell.row <= columns[cell.column].way_bottom;
}

/* Puts guards at the ends of the way's straight runs. Left open, those would join other lanes into
 * short cuts. Uses at most half of @guards. */
static void
guard_bends (BsCorridorBoard *board, const Column *columns, Sample *guards)
{
  const guint kept = guards->wanted / 2;
  int row = board->start.row;

  for (int x = 0; x < board->length - 1; x++)
    {
      const int next = columns[x].way_top + columns[x].way_bottom - row;
      const BsCell ends[] = { { row, x + 1 }, { next, x - 1 } };

      for (guint i = 0; next != row && i < G_N_ELEMENTS (ends); i++)
        if (guards->wanted > kept && bs_corridor_board_get_tile (board, ends[i]) == BS_TILE_FLOOR
            && !is_on_way (columns, ends[i]))
          {
            bs_corridor_board_place (board, ends[i], BS_TILE_GUARD);
            guards->wanted--;
            guards->left--;
          }
      row = next;
    }
}

static void
fill_board (BsCorridorBoard *board, const Column *columns, Sample guards, BsRandom *random)
{
  for (int x = 0; x < board->length; x++)
    for (int row = 0; row < BS_CORRIDOR_ROWS; row++)
      {
        const BsCell cell = { row, x };

        if (bs_corridor_board_get_tile (board, cell) != BS_TILE_FLOOR)
          continue;
        if (!is_on_way (columns, cell) && sample_takes_next (&guards, random))
          bs_corridor_board_place (board, cell, BS_TILE_GUARD);
        else if (columns[x].ground != BS_TILE_FLOOR)
          bs_corridor_board_place (board, cell, columns[x].ground);
      }
}

static BsCorridorBoard *
generate_board (const BsCorridorOptions *options, BsRandom *random)
{
  const int length = (int) options->length;
  const BsCell start = { BS_CORRIDOR_ROWS / 2, 0 };
  const BsCell terminal = { (int) bs_random_below (random, BS_CORRIDOR_ROWS), length - 1 };
  BsCorridorBoard *board = bs_corridor_board_new (BS_CORRIDOR_ROWS, length, start, terminal);
  g_autofree Column *columns = g_new0 (Column, length);

  choose_gates (columns, options, random);
  const guint reserved = reserve_way (columns, board, options, random);
  Sample guards = { options->guards, length * BS_CORRIDOR_ROWS - reserved };
  guard_bends (board, columns, &guards);
  fill_board (board, columns, guards, random);
  return board;
}

/* Avoids bs_lock_draw(), whose choice of values may change between releases. */
static BsLock
generate_lock (BsBase base, BsRandom *random)
{
  const BsConversion conversion = { base, BS_BASE_DEC };
  BsLock lock = { bs_conversion_question (conversion, 0), .max = bs_lock_default_max (conversion) };

  lock.question = bs_conversion_question (
      conversion, bs_random_between (random, bs_lock_least (&lock), lock.max));
  return lock;
}

BsPosition *
bs_corridor_generate (const BsCorridorOptions *options)
{
  g_return_val_if_fail (bs_corridor_options_are_valid (options), NULL);

  BsRandom random = bs_random_new (options->seed);
  g_autoptr (BsCorridorBoard) board = generate_board (options, &random);
  const BsCorridorTerms terms = {
    .base = options->base,
    .aid = BS_AID_UNSET,
    .n_locks = 1,
    .locks = { generate_lock (options->base, &random) },
  };
  g_autoptr (BsCorridorLevel) level = bs_corridor_level_new (board, &terms, NULL);

  return bs_corridor_new (level);
}
