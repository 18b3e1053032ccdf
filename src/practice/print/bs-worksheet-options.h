/* What a worksheet holds, and how it is laid out. */
#pragma once

#include "quiz/rules/bs-question-set.h"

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
