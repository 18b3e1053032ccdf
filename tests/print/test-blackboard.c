/* Blackboards are painted to a PDF and read back, to see what they say and where. */

#include "platform/bs-language.h"
#include "print/bs-blackboard.h"
#include "quiz/text/bs-question-text.h"
#include "topics/conversion/bs-conversion.h"

#include <cairo-pdf.h>
#include <gio/gio.h>

static PangoContext *context;

static cairo_status_t
collect_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* The painted characters in reading order, without spaces, and with a bar after each line. */
static char *
read_board (const BsMethod *method, guint n_steps)
{
  g_autoptr (BsDrawing) board = bs_blackboard_new (context, method);
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (collect_bytes, bytes, 900, 600);
  cairo_t *cr = cairo_create (surface);

  bs_drawing_paint_from_corner (board, cr, &(BsPalette){ 0 }, n_steps);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) pdf = g_byte_array_free_to_bytes (bytes);
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftotext", "-layout", "-nopgbrk", "-", "-", NULL);
  g_assert_true (g_subprocess_communicate (reader, pdf, NULL, &output, NULL, NULL));

  GString *text =
      g_string_new_len (g_bytes_get_data (output, NULL), (gssize) g_bytes_get_size (output));
  g_string_replace (text, " ", "", 0);
  while (g_string_replace (text, "\n\n", "\n", 0) > 0)
    continue;
  g_string_replace (text, "\n", "|", 0);
  return g_string_free (text, FALSE);
}

static void
test_contents (void)
{
  static const struct
  {
    const char *question;
    guint method, n_steps;
    const char *painted;
  } cases[] = {
    { "convert hex dec 2F", 0, BS_ALL_STEPS, "16¹16⁰|161|2F|=15|2×16+15×1|32+15=47|" },
    { "convert dec bin 13", 0, BS_ALL_STEPS, "remainder|13÷2=61|6÷2=30|3÷2=11|1÷2=01|" },
    { "convert dec bin 13", 1, BS_ALL_STEPS, "8421|1101|13−8=5|5−4=1|1−1=0|" },
    { "convert bin oct 11010", 0, BS_ALL_STEPS, "421421|011010|32|Zerosontheleft" },
    { "convert oct bin 56", 0, BS_ALL_STEPS, "3bits|56|101110|421421|" },
    { "convert dec bin 13", 0, 2, "remainder|13÷2=61|6÷2=30|" },
  };

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BsQuestion question;

      g_assert_true (bs_question_parse (cases[i].question, &question, NULL));

      g_autoptr (BsWorking) working = bs_question_working (question);
      g_autofree char *painted =
          read_board (working->methods->pdata[cases[i].method], cases[i].n_steps);
      g_test_message ("%s", painted);
      g_assert_nonnull (strstr (painted, cases[i].painted));
      /* Later steps and the result stay hidden. */
      g_assert_cmpint (g_str_has_suffix (painted, cases[i].painted), ==,
                       cases[i].n_steps != BS_ALL_STEPS);
    }
}

static BsRow *
add_row (BsBlock *block, BsRow row, const char *symbols, BsDigitRole role)
{
  BsRow *added = bs_block_add_row (block, row);

  for (const char *symbol = symbols; *symbol != '\0'; symbol++)
    bs_row_add_digit (added, (BsDigit){ *symbol, role, row.step });
  return added;
}

/* Paints @method, which must fill its size and keep inside it. */
static BsPoint
check_bounds (const BsMethod *method)
{
  g_autoptr (BsDrawing) board = bs_blackboard_new (context, method);
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  cairo_rectangle_t ink;
  BsPoint size;

  size = bs_drawing_get_size (board);
  bs_drawing_paint_from_corner (board, cr, &(BsPalette){ 0 }, BS_ALL_STEPS);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_assert_cmpfloat (MIN (ink.x, ink.y), >=, -1);
  g_assert_cmpfloat (ink.x + ink.width, <=, size.x + 1);
  g_assert_cmpfloat (ink.y + ink.height, <=, size.y + 1);
  g_assert_cmpfloat (ink.width * ink.height, >, 0.8 * size.x * size.y);
  return size;
}

/* Counts the pixels that have the palette's colour for highlights. */
static guint
count_highlighted (const BsMethod *method, guint n_steps)
{
  const int side = 400;
  g_autoptr (BsDrawing) board = bs_blackboard_new (context, method);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  guint count = 0;

  bs_drawing_paint_from_corner (board, cr, &(BsPalette){ .base = { 1, 0, 0 } }, n_steps);
  cairo_surface_flush (surface);

  const guint32 *pixels = (const void *) cairo_image_surface_get_data (surface);
  for (int i = 0; i < side * side; i++)
    count += pixels[i] == 0xFFFF0000;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return count;
}

static void
test_columns (void)
{
  g_autoptr (BsWorking) working = bs_working_new ("done");
  BsMethod *method = bs_working_add_method (working, "Sum");
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS });
  const guint step = bs_method_add_step (method, "Add.", "Add.");

  add_row (block, (BsRow){ .step = step }, "11 ", BS_DIGIT_CARRY);
  add_row (block, (BsRow){ 0 }, "011", BS_DIGIT_GIVEN);
  add_row (block, (BsRow){ { "+" } }, "01", BS_DIGIT_GIVEN);

  BsRow *total = add_row (block, (BsRow){ .step = step, .ruled = TRUE }, "100", BS_DIGIT_ANSWER);
  add_row (block, (BsRow){ .step = step, .shift = 1 }, "010", BS_DIGIT_ANSWER);

  g_autofree char *before = read_board (method, 0);
  g_autofree char *after = read_board (method, 1);
  g_assert_cmpstr (before, ==, "Sum|011|+01|");
  g_assert_cmpstr (after, ==, "Sum|11|011|+01|100|010|done|");
  check_bounds (method);
  g_assert_cmpuint (count_highlighted (method, BS_ALL_STEPS), ==, 0);
  g_array_index (total->digits, BsDigit, 0).highlighted = TRUE;
  g_assert_cmpuint (count_highlighted (method, BS_ALL_STEPS), >, 20);
}

static void
test_place_in_use (void)
{
  g_autoptr (BsWorking) working =
      bs_question_working (bs_conversion_question (bs_conversions[0], 13));
  const BsMethod *method = working->methods->pdata[0];

  g_assert_cmpuint (count_highlighted (method, 0), ==, 0);
  g_assert_cmpuint (count_highlighted (method, 2), >, 20);
  g_assert_cmpuint (count_highlighted (method, 4), <, 1.5 * count_highlighted (method, 2));
}

static void
test_sizes (void)
{
  const guint64 values[] = { 0, 13, 255, 1234, 45678, G_MAXUINT16, G_MAXUINT64 };

  bs_language_set (BS_LANGUAGE_SPANISH);
  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    for (guint k = 0; k < G_N_ELEMENTS (values); k++)
      {
        g_autoptr (BsWorking) working =
            bs_question_working (bs_conversion_question (bs_conversions[i], values[k]));
        BsPoint all = { 0 };

        for (guint method = 0; method < working->methods->len; method++)
          {
            const BsPoint size = check_bounds (working->methods->pdata[method]);

            /* The window shows a third method only where there is room. */
            all = (BsPoint){ all.x + (method < 2 ? size.x : 0), MAX (all.y, size.y) };
          }
        if (values[k] > G_MAXUINT16)
          continue;
        /* The window scales down what is over 740 by 250; this keeps that to a fifth. */
        g_assert_cmpfloat (all.x, <=, 740 / 0.8);
        g_assert_cmpfloat (all.y, <=, 250 / 0.8);
      }
}

int
main (int argc, char **argv)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 11");

  bs_language_init ();
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_context_set_font_description (context, font);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blackboard/contents", test_contents);
  g_test_add_func ("/blackboard/columns", test_columns);
  g_test_add_func ("/blackboard/sizes", test_sizes);
  g_test_add_func ("/blackboard/place-in-use", test_place_in_use);
  return g_test_run ();
}
