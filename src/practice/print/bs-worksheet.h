/* Pages of questions and, on pages of their own, the answers. */
#pragma once

#include "quiz/rules/bs-question-set.h"

#include <cairo.h>

/* These two are in the order of the settings schema. */
typedef enum
{
  BS_SHEET_ROOMY,   /* with space to work in */
  BS_SHEET_COMPACT, /* twenty to a page */
  BS_SHEET_FRAMES,  /* the tutor's working, with empty boxes */
} BsSheetLayout;

typedef enum
{
  BS_SHEET_WORKED,
  BS_SHEET_KEY,
  BS_SHEET_NO_ANSWERS,
} BsSheetAnswers;

typedef struct
{
  BsSetOptions set;
  guint count;
  BsSheetLayout layout;
  BsSheetAnswers answers;
  const char *methods; /* for frames: ids parted by commas, the favourite first; may be NULL */
  gboolean hides_code; /* on the pages of questions */
} BsWorksheetOptions;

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
