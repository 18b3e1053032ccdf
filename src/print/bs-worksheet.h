/* Pages of questions and, on pages of their own, the worked answers. */
#pragma once

#include "questions/conversion/bs-conversion-v1.h"

#include <cairo.h>

#define BS_WORKSHEET_MAX_QUESTIONS 200

typedef struct _BsWorksheet BsWorksheet;

/* @code is printed on every page. @width and @height are those of the whole sheet, in points. */
BsWorksheet *bs_worksheet_new (const BsSetOptions *options, guint count, const char *code,
                               double width, double height);
void bs_worksheet_free (BsWorksheet *self);
guint bs_worksheet_get_n_pages (const BsWorksheet *self);
/* One unit of @cr is a point, and its origin is the corner of the sheet. */
void bs_worksheet_draw_page (const BsWorksheet *self, cairo_t *cr, guint page);

/* The whole worksheet as a PDF, on A4 or Letter as the user's locale has it. */
GBytes *bs_worksheet_make_pdf (const BsSetOptions *options, guint count, const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsWorksheet, bs_worksheet_free)
