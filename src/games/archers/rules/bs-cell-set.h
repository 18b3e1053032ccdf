/* A set of forest cells, one bit to a cell. The functions are inline because the machine's search
 * spends most of its time in them. */
#pragma once

#include "base/bs-cell.h"

#define BS_MAX_FOREST_SIZE 9
/* A spare column keeps a row's end from neighbouring the next row's start. */
#define BS_CELL_SET_STRIDE (BS_MAX_FOREST_SIZE + 1)

/* Two words, because 32-bit machines have no 128-bit integer. */
typedef struct
{
  guint64 low;
  guint64 high;
} BsCellSet;

/* Below 128 for any cell of a forest. */
static inline guint
bs_cell_set_index (BsCell cell)
{
  return (guint) (cell.row * BS_CELL_SET_STRIDE + cell.column);
}

static inline BsCellSet
bs_cell_set_of (BsCell cell)
{
  const guint index = bs_cell_set_index (cell);
  const guint64 bit = (guint64) 1 << (index % 64);

  return index < 64 ? (BsCellSet){ bit, 0 } : (BsCellSet){ 0, bit };
}

static inline BsCellSet
bs_cell_set_or (BsCellSet a, BsCellSet b)
{
  return (BsCellSet){ a.low | b.low, a.high | b.high };
}

static inline BsCellSet
bs_cell_set_and (BsCellSet a, BsCellSet b)
{
  return (BsCellSet){ a.low & b.low, a.high & b.high };
}

static inline BsCellSet
bs_cell_set_minus (BsCellSet a, BsCellSet b)
{
  return (BsCellSet){ a.low & ~b.low, a.high & ~b.high };
}

static inline gboolean
bs_cell_set_is_empty (BsCellSet set)
{
  return (set.low | set.high) == 0;
}

static inline gboolean
bs_cell_set_equal (BsCellSet a, BsCellSet b)
{
  return a.low == b.low && a.high == b.high;
}

static inline gboolean
bs_cell_set_has (BsCellSet set, BsCell cell)
{
  return !bs_cell_set_is_empty (bs_cell_set_and (set, bs_cell_set_of (cell)));
}

static inline int
bs_cell_set_count (BsCellSet set)
{
  return __builtin_popcountll (set.low) + __builtin_popcountll (set.high);
}

/* Every cell moved one step. Some may land outside the forest, so intersect the result. */
static inline BsCellSet
bs_cell_set_shift (BsCellSet set, BsDirection direction)
{
  const int bits = direction == BS_UP || direction == BS_DOWN ? BS_CELL_SET_STRIDE : 1;

  if (direction == BS_DOWN || direction == BS_RIGHT)
    return (BsCellSet){ set.low << bits, set.high << bits | set.low >> (64 - bits) };
  return (BsCellSet){ set.low >> bits | set.high << (64 - bits), set.high >> bits };
}

/* The cells of @within that are one step from a cell of @set. */
static inline BsCellSet
bs_cell_set_neighbours (BsCellSet set, BsCellSet within)
{
  const BsCellSet upright =
      bs_cell_set_or (bs_cell_set_shift (set, BS_UP), bs_cell_set_shift (set, BS_DOWN));
  const BsCellSet level =
      bs_cell_set_or (bs_cell_set_shift (set, BS_LEFT), bs_cell_set_shift (set, BS_RIGHT));

  return bs_cell_set_and (bs_cell_set_or (upright, level), within);
}

/* @from and all that can be reached from it by steps within @ground. */
BsCellSet bs_cell_set_flood (BsCellSet from, BsCellSet ground);

/* Those of @goals that the fewest steps within @ground reach from @from; perhaps none. */
BsCellSet bs_cell_set_nearest (BsCellSet from, BsCellSet goals, BsCellSet ground);
