#include "print/bs-blocks.h"

#define LEVEL_HEIGHT 2.2
#define LINE 1.25
/* Between the centre of a node's figures and the end of a branch. */
#define CLEARANCE 0.65

typedef struct
{
  BsDrawing *drawing;
  const BsBlock *block;
  double pitch;  /* between leaves */
  double next_x; /* of the next leaf */
  double floor;  /* the y of all leaves */
} Tree;

static const BsRow *
get_node (const BsBlock *block, guint number)
{
  return block->rows->pdata[number - 1];
}

static guint
measure_height (const BsBlock *block, const BsRow *node)
{
  if (node->branches[0] == 0)
    return 0;

  const guint left = measure_height (block, get_node (block, node->branches[0]));
  const guint right = measure_height (block, get_node (block, node->branches[1]));
  return 1 + MAX (left, right);
}

static BsPoint
draw_leaf (Tree *tree, const BsRow *leaf)
{
  const BsPoint at = { tree->next_x, tree->floor };

  tree->next_x += tree->pitch;
  bs_drawing_set_step (tree->drawing, leaf->step);
  bs_drawing_write (tree->drawing, BS_TEXT_FIGURES, at.x, at.y, BS_ALIGN_CENTRE, leaf->terms[0]);
  bs_drawing_write (tree->drawing, BS_TEXT_ANSWER, at.x, at.y + LINE, BS_ALIGN_CENTRE, leaf->label);
  /* A leaf's code is known only when the tree is complete. */
  bs_drawing_set_step (tree->drawing, get_node (tree->block, tree->block->rows->len)->step + 1);
  bs_drawing_write (tree->drawing, BS_TEXT_WEIGHT, at.x, at.y + 2 * LINE, BS_ALIGN_CENTRE,
                    leaf->note);
  return at;
}

/* Draws the subtree of @node, and returns the node's position. */
static BsPoint
draw_node (Tree *tree, const BsRow *node)
{
  BsPoint ends[2];

  if (node->branches[0] == 0)
    return draw_leaf (tree, node);
  for (guint side = 0; side < 2; side++)
    ends[side] = draw_node (tree, get_node (tree->block, node->branches[side]));

  const BsPoint at = { (ends[0].x + ends[1].x) / 2, MIN (ends[0].y, ends[1].y) - LEVEL_HEIGHT };

  bs_drawing_set_step (tree->drawing, node->step);
  bs_drawing_write (tree->drawing, BS_TEXT_FIGURES, at.x, at.y, BS_ALIGN_CENTRE, node->terms[0]);
  for (guint side = 0; side < 2; side++)
    {
      const double outwards = side == 0 ? -1 : 1, x = ends[side].x;

      bs_drawing_line (tree->drawing, BS_STROKE_ACCENT, { at.x + outwards * 0.85, at.y },
                       { x, at.y }, { x, ends[side].y - CLEARANCE });
      bs_drawing_write (tree->drawing, BS_TEXT_CAPTION, x + outwards * 0.5, at.y + 0.7,
                        BS_ALIGN_CENTRE, side == 0 ? "0" : "1");
    }
  return at;
}

double
bs_lay_out_tree (BsDrawing *drawing, const BsBlock *block, double top)
{
  const BsRow *root = get_node (block, block->rows->len);
  const guint n_gaps = block->rows->len / 2;
  Tree tree = { drawing, block, 3,
                .floor = top + CLEARANCE + LEVEL_HEIGHT * measure_height (block, root) };

  for (guint number = 1; number <= block->rows->len; number++)
    if (get_node (block, number)->note != NULL)
      tree.pitch =
          MAX (tree.pitch,
               bs_drawing_measure (drawing, BS_TEXT_WEIGHT, get_node (block, number)->note) + 0.6);
  tree.next_x = -tree.pitch * n_gaps / 2;
  draw_node (&tree, root);
  return tree.floor + 2 * LINE + CLEARANCE;
}
