/* A worksheet while it is laid out, and the parts that its questions and its answers share. Lengths
 * are in ems, except in a BsInset. */
#pragma once

#include "practice/print/bs-worksheet-options.h"
#include "tutor/print/bs-copybook.h"

/* Of the number before a question. */
#define BS_SHEET_NUMBER_WIDTH 2.6
/* Between a question's sentence and the working under it. */
#define BS_SHEET_HEAD_GAP 1.0

/* A working that is painted on a page at its own scale: a blackboard, or else an empty frame. */
typedef struct
{
  BsDrawing *board;
  BsBlanks *blanks;
  BsCopybook *copybook;
  guint page;
  BsPoint corner; /* in points */
  double scale;
} BsInset;

typedef struct _BsWorksheet
{
  BsWorksheetOptions options;
  GArray *questions;
  char *topic;

  PangoContext *context;
  BsDrawing *ruler; /* only for measuring text */
  double em;        /* in points */
  double left, right, top, bottom;

  GPtrArray *pages; /* of BsDrawing */
  GArray *insets;
  gboolean is_at_answers;
  double y; /* where the next row goes on the last page */
} BsWorksheet;

void bs_sheet_lay_out_questions (BsWorksheet *sheet);
void bs_sheet_lay_out_answers (BsWorksheet *sheet);

BsQuestion bs_sheet_get_question (const BsWorksheet *sheet, guint index);
double bs_sheet_column_width (const BsWorksheet *sheet, guint columns);

/* Adds a page with its heading, and returns it. */
BsDrawing *bs_sheet_start_page (BsWorksheet *sheet);
/* Where the first row goes, under that heading. */
double bs_sheet_get_first_y (const BsWorksheet *sheet);
/* The last page so far. */
BsDrawing *bs_sheet_get_page (const BsWorksheet *sheet);
/* Reserves a row, on a new page if need be, and sets a box for each of its @columns. */
void bs_sheet_take_row (BsWorksheet *sheet, guint columns, double height, cairo_rectangle_t *boxes);
/* Puts @inset on the last page, and takes what it holds. */
void bs_sheet_add_inset (BsWorksheet *sheet, BsInset inset);

/* A label, and a line to write on from there to @right. */
void bs_sheet_draw_blank (BsDrawing *page, BsTextStyle style, const char *label, double left,
                          double right, double y);
/* Draws the rule and the number of a question or an answer. Returns the x at which its text starts.
 */
double bs_sheet_open_item (BsDrawing *page, guint index, cairo_rectangle_t box);

/* The boxes of a plain list, one for each question. A page has twenty if their sentences fit in
 * @style and in a @share of the width. A box that is no lower than the one before starts a page. */
cairo_rectangle_t *bs_sheet_place_rows (const BsWorksheet *sheet, BsTextStyle style, double share);
void bs_sheet_number_row (BsDrawing *page, guint index, cairo_rectangle_t box);
/* Centres @text down @box, in the @small style if it does not fit in @style. */
void bs_sheet_write_in_box (BsDrawing *page, BsTextStyle style, BsTextStyle small,
                            cairo_rectangle_t box, const char *text);
