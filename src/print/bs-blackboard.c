#include "print/bs-blackboard.h"

#include "print/bs-blocks.h"

#define SWATCH_SIDE 2.8

static double
lay_out_caption (BsDrawing *drawing, const BsBlock *block, double top)
{
  bs_drawing_write (drawing, BS_TEXT_CAPTION, 0, top + BS_CAPTION_LINE / 2, BS_ALIGN_CENTRE,
                    block->text);
  return top + BS_CAPTION_LINE;
}

static double
lay_out_swatches (BsDrawing *drawing, const BsBlock *block, double top)
{
  double pitch = SWATCH_SIDE;

  for (guint i = 0; i < block->rows->len; i++)
    if (bs_block_row (block, i)->label != NULL)
      pitch = MAX (pitch,
                   bs_drawing_measure (drawing, BS_TEXT_CAPTION, bs_block_row (block, i)->label));
  for (guint i = 0; i < block->rows->len; i++)
    {
      const BsRow *row = bs_block_row (block, i);
      const double x = (i - (block->rows->len - 1) / 2.0) * (pitch + 0.6);

      bs_drawing_swatch (drawing, row->colour, x, top + 0.1 + SWATCH_SIDE / 2, SWATCH_SIDE);
      if (row->label != NULL)
        bs_drawing_write (drawing, BS_TEXT_CAPTION, x, top + SWATCH_SIDE + 0.8, BS_ALIGN_CENTRE,
                          row->label);
    }
  return top + SWATCH_SIDE + (bs_block_row (block, 0)->label != NULL ? 1.4 : 0.3);
}

static double
lay_out_pixels (BsDrawing *drawing, const BsBlock *block, double top)
{
  for (guint i = 0; i < block->rows->len; i++)
    {
      const BsRow *row = bs_block_row (block, i);
      const BsPoint corner = { 0.5, top + 0.2 + i * BS_LINE };

      bs_drawing_set_step (drawing, row->step);
      bs_drawing_write (drawing, BS_TEXT_FIGURES, -0.5, corner.y + BS_LINE / 2, BS_ALIGN_END,
                        row->note);
      bs_drawing_set_step (drawing, row->is_given ? 0 : row->step);
      bs_drawing_pixels (drawing, row->terms[0], corner, BS_LINE);
    }
  return top + block->rows->len * BS_LINE + 0.4;
}

static double (*const layouts[]) (BsDrawing *drawing, const BsBlock *block, double top) = {
  [BS_BLOCK_CAPTION] = lay_out_caption,    [BS_BLOCK_FORMULA] = bs_lay_out_formula,
  [BS_BLOCK_PLACES] = bs_lay_out_places,   [BS_BLOCK_GROUPS] = bs_lay_out_groups,
  [BS_BLOCK_LADDER] = bs_lay_out_ladder,   [BS_BLOCK_EQUATIONS] = bs_lay_out_equations,
  [BS_BLOCK_COLUMNS] = bs_lay_out_columns, [BS_BLOCK_SWATCHES] = lay_out_swatches,
  [BS_BLOCK_TREE] = bs_lay_out_tree,       [BS_BLOCK_PIXELS] = lay_out_pixels,
};

BsDrawing *
bs_blackboard_new (PangoContext *context, const BsMethod *method)
{
  BsDrawing *drawing = bs_drawing_new (context);
  double y = 0;

  bs_drawing_write (drawing, BS_TEXT_HEADING, 0, -0.95, BS_ALIGN_CENTRE, method->name);
  for (guint i = 0; i < method->blocks->len; i++)
    {
      const BsBlock *block = method->blocks->pdata[i];

      bs_drawing_set_step (drawing, block->step);
      y = layouts[block->type](drawing, block, y);
    }
  bs_drawing_set_step (drawing, method->steps->len);
  if (method->result != NULL)
    bs_drawing_write (drawing, BS_TEXT_ANSWER, 0, y + 1, BS_ALIGN_CENTRE, method->result);
  return drawing;
}
