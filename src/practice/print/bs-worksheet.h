/* Pages of questions and, on pages of their own, the answers. */
#pragma once

#include "practice/print/bs-worksheet-options.h"

#include <cairo.h>

typedef struct _BsWorksheet BsWorksheet;

/* @width and @height are those of the whole sheet, in points. */
BsWorksheet *bs_worksheet_new (const BsWorksheetOptions *options, double width, double height);
void bs_worksheet_free (BsWorksheet *self);
guint bs_worksheet_get_n_pages (const BsWorksheet *self);
/* One unit of @cr is a point, and its origin is the corner of the sheet. */
void bs_worksheet_draw_page (const BsWorksheet *self, cairo_t *cr, guint page);

/* The whole worksheet as a PDF, on A4 or Letter as the user's locale has it. */
GBytes *bs_worksheet_make_pdf (const BsWorksheetOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsWorksheet, bs_worksheet_free)
