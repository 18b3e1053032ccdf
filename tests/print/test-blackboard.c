#include "print/bs-blackboard.h"
#include "text/bs-language.h"

static PangoContext *context;

/* Draws the methods of @question, each of which must fill its size and keep inside it, and adds up
 * how large they are side by side. */
static void
check_boards (BsQuestion question, double *total_width, double *total_height)
{
  BsMethod methods[BS_MAX_METHODS];
  const guint count = bs_working_methods (question.conversion, methods);

  *total_width = *total_height = 0;
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (BsBlackboard) board = bs_blackboard_new (context, question, methods[i]);
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (surface);
      cairo_rectangle_t ink;
      double width, height;

      bs_blackboard_get_size (board, &width, &height);
      bs_blackboard_draw (board, cr, &(BsChalk){ 0 });
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);

      g_assert_cmpfloat (MIN (ink.x, ink.y), >=, -1);
      g_assert_cmpfloat (ink.x + ink.width, <=, width + 1);
      g_assert_cmpfloat (ink.y + ink.height, <=, height + 1);
      g_assert_cmpfloat (ink.width * ink.height, >, 0.8 * width * height);
      *total_width += width;
      *total_height = MAX (*total_height, height);
    }
}

static void
test_sizes (void)
{
  const guint64 values[] = { 0, 13, 255, 1234, 45678, G_MAXUINT16, G_MAXUINT64 };

  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    for (guint k = 0; k < G_N_ELEMENTS (values); k++)
      {
        double width, height;

        check_boards ((BsQuestion){ bs_conversions[i], values[k] }, &width, &height);
        if (values[k] > G_MAXUINT16)
          continue;
        /* The window scales down what is over 740 by 250; this keeps that to a fifth. */
        g_assert_cmpfloat (width, <=, 740 / 0.8);
        g_assert_cmpfloat (height, <=, 250 / 0.8);
      }
}

int
main (int argc, char **argv)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 11");

  bs_language_init ();
  bs_language_set (BS_LANGUAGE_SPANISH);
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_context_set_font_description (context, font);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blackboard/sizes", test_sizes);
  return g_test_run ();
}
