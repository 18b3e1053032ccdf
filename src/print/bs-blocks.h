/* The blocks of a blackboard. Each bs_lay_out function centres its block on x = 0, from @top down,
 * and returns its bottom. Lengths are in ems. */
#pragma once

#include "print/bs-drawing.h"

/* The heights of lines. */
#define BS_LINE 1.45
#define BS_SMALL_LINE 1.1
#define BS_CAPTION_LINE 1.3

/* bs-digit-blocks.c: rows of digits on tiles. */
double bs_lay_out_places (BsDrawing *drawing, const BsBlock *block, double top);
double bs_lay_out_groups (BsDrawing *drawing, const BsBlock *block, double top);
double bs_lay_out_columns (BsDrawing *drawing, const BsBlock *block, double top);

/* bs-equation-blocks.c: lines of arithmetic whose terms line up. */
double bs_lay_out_formula (BsDrawing *drawing, const BsBlock *block, double top);
double bs_lay_out_equations (BsDrawing *drawing, const BsBlock *block, double top);
/* Repeated division, with an arrow up the remainders. */
double bs_lay_out_ladder (BsDrawing *drawing, const BsBlock *block, double top);
/* The terms of row @index, padded to line up with the @count rows from @first on. */
char *bs_block_join_terms (const BsBlock *block, guint index, guint first, guint count);

/* bs-tree-block.c: a binary tree, with 0 on each left branch and 1 on each right one. */
double bs_lay_out_tree (BsDrawing *drawing, const BsBlock *block, double top);

static inline const BsRow *
bs_block_row (const BsBlock *block, guint index)
{
  return block->rows->pdata[index];
}

static inline const BsDigit *
bs_row_digit (const BsRow *row, guint index)
{
  return &g_array_index (row->digits, BsDigit, index);
}

static inline guint
bs_divide_up (guint dividend, guint divisor)
{
  return (dividend + divisor - 1) / divisor;
}

/* The size of each part, when @count is split evenly into parts of at most @most. */
static inline guint
bs_part_size (guint count, guint most)
{
  return bs_divide_up (count, bs_divide_up (count, most));
}
