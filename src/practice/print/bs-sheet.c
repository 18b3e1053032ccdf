#include "practice/print/bs-sheet.h"

#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define GUTTER 1.6
/* Where the questions and the answers start, under a page's heading. */
#define QUESTIONS_TOP 6.6
#define ANSWERS_TOP 3.8
/* Rows that fill a page exactly must not spill over it through floating-point error. */
#define ROUNDING 1e-6

/* Of a plain list. */
#define ROWS_PER_PAGE 20
#define ROW_GAP 0.4
#define LEAST_ROW 2.0

BsQuestion
bs_sheet_get_question (const BsWorksheet *sheet, guint index)
{
  return g_array_index (sheet->questions, BsQuestion, index);
}

double
bs_sheet_column_width (const BsWorksheet *sheet, guint columns)
{
  return (sheet->right - sheet->left + GUTTER) / columns - GUTTER;
}

void
bs_sheet_draw_blank (BsDrawing *page, BsTextStyle style, const char *label, double left,
                     double right, double y)
{
  const double start = left + bs_drawing_write (page, style, left, y, BS_ALIGN_START, label) + 0.5;

  bs_drawing_line (page, BS_STROKE_FAINT, { start, y + 0.55 }, { right, y + 0.55 });
}

BsDrawing *
bs_sheet_start_page (BsWorksheet *sheet)
{
  BsDrawing *page = bs_drawing_new (sheet->context);

  bs_drawing_write (page, BS_TEXT_TITLE, sheet->left, sheet->top + 0.6, BS_ALIGN_START,
                    sheet->is_at_answers ? C_ ("worksheet", "Answers")
                                         : C_ ("worksheet", "Worksheet"));
  bs_drawing_write (page, BS_TEXT_PROSE, sheet->left, sheet->top + 2.5, BS_ALIGN_START,
                    sheet->topic);
  sheet->y = bs_sheet_get_first_y (sheet);
  if (!sheet->is_at_answers)
    {
      const double date = sheet->right - 14, y = sheet->y - 1.8;

      bs_sheet_draw_blank (page, BS_TEXT_PROSE, C_ ("worksheet", "Name:"), sheet->left,
                           date - GUTTER, y);
      bs_sheet_draw_blank (page, BS_TEXT_PROSE, C_ ("worksheet", "Date:"), date, sheet->right, y);
    }
  g_ptr_array_add (sheet->pages, page);
  return page;
}

double
bs_sheet_get_first_y (const BsWorksheet *sheet)
{
  return sheet->top + (sheet->is_at_answers ? ANSWERS_TOP : QUESTIONS_TOP);
}

BsDrawing *
bs_sheet_get_page (const BsWorksheet *sheet)
{
  return sheet->pages->pdata[sheet->pages->len - 1];
}

void
bs_sheet_take_row (BsWorksheet *sheet, guint columns, double height, cairo_rectangle_t *boxes)
{
  const double width = bs_sheet_column_width (sheet, columns);

  if (sheet->y + height > sheet->bottom + ROUNDING)
    bs_sheet_start_page (sheet);
  for (guint i = 0; i < columns; i++)
    boxes[i] = (cairo_rectangle_t){ sheet->left + i * (width + GUTTER), sheet->y, width, height };
  sheet->y += height;
}

void
bs_sheet_add_inset (BsWorksheet *sheet, BsInset inset)
{
  inset.page = sheet->pages->len - 1;
  g_array_append_val (sheet->insets, inset);
}

double
bs_sheet_open_item (BsDrawing *page, guint index, cairo_rectangle_t box)
{
  g_autofree char *number = g_strdup_printf ("%u.", index + 1);

  bs_drawing_line (page, BS_STROKE_FAINT, { box.x, box.y }, { box.x + box.width, box.y });
  return box.x
         + bs_drawing_write (page, BS_TEXT_HEADING, box.x, box.y + 1.2, BS_ALIGN_START, number)
         + 0.6;
}

cairo_rectangle_t *
bs_sheet_place_rows (const BsWorksheet *sheet, BsTextStyle style, double share)
{
  const double left = sheet->left + BS_SHEET_NUMBER_WIDTH, width = sheet->right - left;
  const double top = bs_sheet_get_first_y (sheet);
  const guint count = sheet->questions->len;
  cairo_rectangle_t *rows = g_new (cairo_rectangle_t, count);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *sentence =
          bs_question_sentence (bs_sheet_get_question (sheet, i), BS_MEDIUM_EYE);
      const double height =
          bs_drawing_measure_paragraph (sheet->ruler, style, share * width, sentence);

      rows[i] = (cairo_rectangle_t){ left, top, width, fmax (height + ROW_GAP, LEAST_ROW) };
    }
  for (guint first = 0, end = 0; first < count; first = end)
    {
      double spare = sheet->bottom - top;

      do
        spare -= rows[end++].height;
      while (end < count && end - first < ROWS_PER_PAGE && rows[end].height <= spare);
      spare = fmax (spare - (ROWS_PER_PAGE - (end - first)) * LEAST_ROW, 0);
      for (guint i = first; i < end; i++)
        {
          rows[i].y = i == first ? top : rows[i - 1].y + rows[i - 1].height;
          rows[i].height += spare / ROWS_PER_PAGE;
        }
    }
  return rows;
}

void
bs_sheet_number_row (BsDrawing *page, guint index, cairo_rectangle_t box)
{
  g_autofree char *number = g_strdup_printf ("%u.", index + 1);

  bs_drawing_write (page, BS_TEXT_HEADING, box.x - 0.5, box.y + box.height / 2, BS_ALIGN_END,
                    number);
}

void
bs_sheet_write_in_box (BsDrawing *page, BsTextStyle style, BsTextStyle small, cairo_rectangle_t box,
                       const char *text)
{
  double height = bs_drawing_measure_paragraph (page, style, box.width, text);

  if (height + ROW_GAP > box.height)
    {
      style = small;
      height = bs_drawing_measure_paragraph (page, style, box.width, text);
    }

  const double line = bs_drawing_measure_paragraph (page, style, box.width, "0");
  bs_drawing_write_paragraph (page, style, box.x, box.y + (box.height - height + line) / 2,
                              box.width, text);
}
