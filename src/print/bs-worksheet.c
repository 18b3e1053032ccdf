#include "print/bs-worksheet.h"

#include "print/bs-blackboard.h"
#include "print/bs-drawing.h"
#include "print/bs-paper.h"
#include "text/questions/bs-question-text.h"
#include "text/questions/conversion/bs-conversion-text.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#define FONT "Sans 10.5"
#define MARGIN_POINTS 46
/* In ems, as are all lengths but those of the blackboards. */
#define GUTTER 1.6
#define DOT_PITCH 1.5
#define ANSWER_HEAD 2.3
#define BOARD_GAP 2.2
#define LONGEST_BLANK 32
#define BOARD_SCALE 0.85
/* Boards shrink this far if that puts two answers side by side. */
#define LEAST_PAIRED_SCALE 0.75

static const BsPalette paper_palette = {
  .text = { 0, 0, 0 },
  .faint = { 0.36, 0.36, 0.36 },
  .accent = { 0, 0, 0 },
  .tile = { 0.87, 0.87, 0.87 }, /* Grey on a printer without colour. */
  .base = { 0.66, 0.3, 0 },
};

typedef struct
{
  BsBlackboard *board;
  guint page;
  BsPoint corner; /* in points */
  double scale;
} PlacedBoard;

struct _BsWorksheet
{
  GPtrArray *pages; /* of BsDrawing */
  GArray *boards;   /* of PlacedBoard */
};

/* What is needed only while the pages are laid out. */
typedef struct
{
  BsWorksheet *sheet;
  PangoContext *context;
  const BsSetOptions *options;
  const GArray *questions;
  const char *code;
  double em;
  double left, right, top, bottom;
} PageLayout;

static void
clear_placed_board (gpointer placed)
{
  bs_blackboard_free (((PlacedBoard *) placed)->board);
}

/* Measures in points, and without the hinting that would suit only one resolution. */
static PangoContext *
create_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);
  return context;
}

static BsDrawing *
start_page (const PageLayout *layout, const char *title)
{
  const BsSetOptions *options = layout->options;
  BsDrawing *page = bs_drawing_new (layout->context);
  g_autofree char *topic = g_strdup_printf (
      /* Translators: as in "Binary to decimal, up to 8 bits"; %2$u is 4, 8, 12 or 16. */
      _ ("%1$s, up to %2$u bits"),
      options->any_from || options->any_to ? _ ("Mixed conversions")
                                           : bs_conversion_name (options->conversion),
      options->bits);

  bs_drawing_write (page, BS_TEXT_TITLE, layout->left, layout->top + 0.6, BS_ALIGN_START, title);
  bs_drawing_write (page, BS_TEXT_PROSE, layout->left, layout->top + 2.5, BS_ALIGN_START, topic);
  g_ptr_array_add (layout->sheet->pages, page);
  return page;
}

/* Questions and answers are numbered apart, since pupils get only the first. */
static void
write_footers (const PageLayout *layout, guint first_page, const char *format)
{
  const GPtrArray *pages = layout->sheet->pages;
  /* Translators: %s is the code that opens the same questions in the program. */
  g_autofree char *code = g_strdup_printf (_ ("Binary Snake code: %s"), layout->code);

  for (guint i = first_page; i < pages->len; i++)
    {
      g_autofree char *number =
          g_strdup_printf (format, i - first_page + 1, pages->len - first_page);
      const double y = layout->bottom + 1.3;

      bs_drawing_write (pages->pdata[i], BS_TEXT_PROSE, layout->left, y, BS_ALIGN_START, code);
      bs_drawing_write (pages->pdata[i], BS_TEXT_CAPTION, layout->right, y, BS_ALIGN_END, number);
    }
}

static void
draw_blank (BsDrawing *page, BsTextStyle style, const char *label, double left, double right,
            double y)
{
  const double start = left + bs_drawing_write (page, style, left, y, BS_ALIGN_START, label) + 0.5;

  bs_drawing_line (page, BS_STROKE_FAINT, { start, y + 0.55 }, { right, y + 0.55 });
}

/* Rules off a question or an answer and numbers it. Returns where its first line goes on. */
static double
open_item (BsDrawing *page, guint index, cairo_rectangle_t box)
{
  g_autofree char *number = g_strdup_printf ("%u.", index + 1);

  bs_drawing_line (page, BS_STROKE_FAINT, { box.x, box.y }, { box.x + box.width, box.y });
  return box.x
         + bs_drawing_write (page, BS_TEXT_HEADING, box.x, box.y + 1.2, BS_ALIGN_START, number)
         + 0.6;
}

static void
draw_question (BsDrawing *page, guint index, BsQuestion question, cairo_rectangle_t box)
{
  g_auto (BsQuestionText) text = bs_question_text (question);
  const double right = box.x + box.width, line = box.y + 3.3;
  const double blank_end = box.x + MIN (box.width - 3.6, LONGEST_BLANK);
  g_autofree char *equation = g_strconcat (text.given.digits, text.given.subscript, " =", NULL);

  bs_drawing_write (page, BS_TEXT_PROSE, open_item (page, index, box), box.y + 1.2, BS_ALIGN_START,
                    text.prompt);
  draw_blank (page, BS_TEXT_ANSWER, equation, box.x, blank_end, line);
  bs_drawing_write (page, BS_TEXT_CAPTION, blank_end + 0.3, line + 0.3, BS_ALIGN_START,
                    text.answer_tag);
  for (int row = 0; line + 2 + row * DOT_PITCH < box.y + box.height - 0.8; row++)
    {
      const double y = line + 2 + row * DOT_PITCH;

      bs_drawing_line (page, BS_STROKE_DOTS, { box.x + 0.2, y }, { right, y });
    }
}

static double
column_width (const PageLayout *layout, guint columns)
{
  return (layout->right - layout->left + GUTTER) / columns - GUTTER;
}

static void
lay_out_questions (const PageLayout *layout)
{
  /* Longer numbers need more room to work. */
  const guint columns = layout->options->bits <= 8 ? 2 : 1;
  const guint rows = layout->options->bits == 4 ? 5 : layout->options->bits == 8 ? 3 : 4;
  const double top = layout->top + 6.6, date = layout->right - 14;
  const double width = column_width (layout, columns), height = (layout->bottom - top) / rows;
  BsDrawing *page = NULL;

  for (guint i = 0; i < layout->questions->len; i++)
    {
      const guint row = i / columns % rows, column = i % columns;

      if (row == 0 && column == 0)
        {
          page = start_page (layout, _ ("Number bases: worksheet"));
          draw_blank (page, BS_TEXT_PROSE, C_ ("worksheet", "Name:"), layout->left, date - GUTTER,
                      top - 1.8);
          draw_blank (page, BS_TEXT_PROSE, C_ ("worksheet", "Date:"), date, layout->right,
                      top - 1.8);
        }
      draw_question (page, i, g_array_index (layout->questions, BsQuestion, i),
                     (cairo_rectangle_t){ layout->left + column * (width + GUTTER),
                                          top + row * height, width, height });
    }
  write_footers (layout, 0, _ ("Page %1$u of %2$u"));
}

/* The blackboards of one question, side by side. */
typedef struct
{
  guint count;
  BsBlackboard *boards[BS_MAX_METHODS];
  double offsets[BS_MAX_METHODS]; /* in points before scaling */
  double scale;
  BsPoint size;
  gboolean can_pair;
} WorkedAnswer;

static WorkedAnswer
work_answer (const PageLayout *layout, BsQuestion question)
{
  g_autoptr (BsWorking) working = bs_question_working (question);
  WorkedAnswer answer = { .count = working->methods->len };
  BsPoint all = { 0 }, one;

  for (guint i = 0; i < answer.count; i++)
    {
      answer.boards[i] = bs_blackboard_new (layout->context, working->methods->pdata[i]);
      answer.offsets[i] = i == 0 ? 0 : all.x + BOARD_GAP * layout->em;
      bs_blackboard_get_size (answer.boards[i], &one.x, &one.y);
      all = (BsPoint){ answer.offsets[i] + one.x, MAX (all.y, one.y) };
    }

  const double paired_scale = column_width (layout, 2) * layout->em / all.x;
  answer.can_pair = paired_scale >= LEAST_PAIRED_SCALE;
  answer.scale = MIN (BOARD_SCALE, answer.can_pair ? paired_scale
                                                   : column_width (layout, 1) * layout->em / all.x);
  answer.size = (BsPoint){ all.x * answer.scale / layout->em,
                           ANSWER_HEAD + all.y * answer.scale / layout->em + 0.9 };
  return answer;
}

static void
place_answer (const PageLayout *layout, guint index, const WorkedAnswer *answer,
              cairo_rectangle_t box)
{
  const guint page = layout->sheet->pages->len - 1;
  BsDrawing *drawing = layout->sheet->pages->pdata[page];
  g_auto (BsQuestionText) text =
      bs_question_text (g_array_index (layout->questions, BsQuestion, index));
  const double left = box.x + (box.width - answer->size.x) / 2;

  bs_drawing_write (drawing, BS_TEXT_ANSWER, open_item (drawing, index, box), box.y + 1.2,
                    BS_ALIGN_START, text.solved);
  for (guint i = 0; i < answer->count; i++)
    {
      const PlacedBoard placed = {
        answer->boards[i],
        page,
        { left * layout->em + answer->offsets[i] * answer->scale,
          (box.y + ANSWER_HEAD) * layout->em },
        answer->scale,
      };

      g_array_append_val (layout->sheet->boards, placed);
    }
}

static void
lay_out_answers (const PageLayout *layout)
{
  const guint first_page = layout->sheet->pages->len, count = layout->questions->len;
  g_autofree WorkedAnswer *answers = g_new (WorkedAnswer, count);
  double y = layout->bottom;

  for (guint i = 0; i < count; i++)
    answers[i] = work_answer (layout, g_array_index (layout->questions, BsQuestion, i));
  for (guint i = 0, columns; i < count; i += columns)
    {
      columns = i + 1 < count && answers[i].can_pair && answers[i + 1].can_pair ? 2 : 1;

      const double height = MAX (answers[i].size.y, answers[i + columns - 1].size.y);
      const double width = column_width (layout, columns);

      if (y + height > layout->bottom)
        {
          start_page (layout, _ ("Number bases: answers"));
          y = layout->top + 3.8;
        }
      for (guint column = 0; column < columns; column++)
        place_answer (
            layout, i + column, &answers[i + column],
            (cairo_rectangle_t){ layout->left + column * (width + GUTTER), y, width, height });
      y += height;
    }
  write_footers (layout, first_page, _ ("Answers, page %1$u of %2$u"));
}

BsWorksheet *
bs_worksheet_new (const BsSetOptions *options, guint count, const char *code, double width,
                  double height)
{
  g_return_val_if_fail (count >= 1 && count <= BS_WORKSHEET_MAX_QUESTIONS, NULL);

  BsWorksheet *self = g_new0 (BsWorksheet, 1);
  PangoContext *context = create_context ();
  g_autoptr (GArray) questions = bs_question_set_generate (options, count);
  g_autoptr (BsDrawing) empty = bs_drawing_new (context);
  const double em = bs_drawing_get_em (empty), margin = MARGIN_POINTS / em;
  const PageLayout layout = {
    .sheet = self,
    .context = context,
    .options = options,
    .questions = questions,
    .code = code,
    .em = em,
    .left = margin,
    .right = width / em - margin,
    .top = margin,
    .bottom = height / em - margin - 1,
  };

  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) bs_drawing_free);
  self->boards = g_array_new (FALSE, FALSE, sizeof (PlacedBoard));
  g_array_set_clear_func (self->boards, clear_placed_board);
  lay_out_questions (&layout);
  lay_out_answers (&layout);
  g_object_unref (context);
  return self;
}

void
bs_worksheet_free (BsWorksheet *self)
{
  g_ptr_array_unref (self->pages);
  g_array_unref (self->boards);
  g_free (self);
}

guint
bs_worksheet_get_n_pages (const BsWorksheet *self)
{
  return self->pages->len;
}

void
bs_worksheet_draw_page (const BsWorksheet *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < self->pages->len);

  bs_drawing_paint (self->pages->pdata[page], cr, &paper_palette, BS_ALL_STEPS);
  for (guint i = 0; i < self->boards->len; i++)
    {
      const PlacedBoard *placed = &g_array_index (self->boards, PlacedBoard, i);

      if (placed->page != page)
        continue;
      cairo_save (cr);
      cairo_translate (cr, placed->corner.x, placed->corner.y);
      cairo_scale (cr, placed->scale, placed->scale);
      bs_blackboard_draw (placed->board, cr, &paper_palette, BS_ALL_STEPS);
      cairo_restore (cr);
    }
}

static cairo_status_t
collect_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
bs_worksheet_make_pdf (const BsSetOptions *options, guint count, const char *code)
{
  const BsPaper paper = bs_paper_for_locale ();
  g_autoptr (BsWorksheet) sheet =
      bs_worksheet_new (options, count, code, paper.width, paper.height);
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (collect_bytes, bytes, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, _ ("Number bases: worksheet"));
  for (guint page = 0; page < bs_worksheet_get_n_pages (sheet); page++)
    {
      bs_worksheet_draw_page (sheet, cr, page);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
