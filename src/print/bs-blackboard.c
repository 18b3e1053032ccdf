#include "print/bs-blackboard.h"

#include "print/bs-chalk-groups.h"
#include "print/bs-chalk-sums.h"
#include "text/bs-number-text.h"
#include "text/bs-working-text.h"

struct _BsBlackboard
{
  BsSketch *sketch;
};

static double
chalk_method (BsSketch *sketch, BsQuestion question, BsMethod method)
{
  switch (method)
    {
    case BS_METHOD_POWERS:
      return bs_chalk_powers (sketch, question.value, question.conversion.from);
    case BS_METHOD_DIVISION:
      return bs_chalk_divisions (sketch, question.value, question.conversion.to);
    case BS_METHOD_LARGEST_WEIGHT:
      return bs_chalk_weighings (sketch, question.value, question.conversion.to);
    case BS_METHOD_BIT_GROUPS:
      return bs_chalk_bit_groups (sketch, question);
    }
  g_return_val_if_reached (0);
}

BsBlackboard *
bs_blackboard_new (PangoContext *context, BsQuestion question, BsMethod method)
{
  BsBlackboard *self = g_new0 (BsBlackboard, 1);
  g_autofree char *solved = bs_question_solved (question);

  self->sketch = bs_sketch_new (context);
  bs_sketch_write (self->sketch, BS_PEN_HEADING, 0, -0.95, BS_ALIGN_CENTRE,
                   bs_method_name (method));

  const double bottom = chalk_method (self->sketch, question, method);
  bs_sketch_write (self->sketch, BS_PEN_ANSWER, 0, bottom + 1, BS_ALIGN_CENTRE, solved);
  return self;
}

void
bs_blackboard_free (BsBlackboard *self)
{
  bs_sketch_free (self->sketch);
  g_free (self);
}

void
bs_blackboard_get_size (const BsBlackboard *self, double *width, double *height)
{
  const cairo_rectangle_t bounds = bs_sketch_get_bounds (self->sketch);

  *width = bounds.width;
  *height = bounds.height;
}

void
bs_blackboard_draw (const BsBlackboard *self, cairo_t *cr, const BsChalk *chalk)
{
  const cairo_rectangle_t bounds = bs_sketch_get_bounds (self->sketch);

  cairo_save (cr);
  cairo_translate (cr, -bounds.x, -bounds.y);
  bs_sketch_draw (self->sketch, cr, chalk);
  cairo_restore (cr);
}
