/* Reads Moodle's grading sheet, in English or Spanish, matches its rows to pupils, and fills it in.
 */
#pragma once

#include "classroom/model/bs-class.h"
#include "classroom/model/bs-csv-table.h"

typedef struct
{
  guint row;          /* of the table */
  const char *number; /* the participant's; may be empty */
  const char *name;   /* empty under blind marking */
  double maximum;
  const BsPupil *pupil; /* NULL unless the row is to be filled in */
  char *feedback;       /* plain text, which the caller may set and the sheet frees */
} BsGradingRow;

typedef struct
{
  BsCsvTable *table;
  guint grade_column;
  guint maximum_column;
  guint feedback_column; /* G_MAXUINT if comments are switched off */
  GArray *rows;          /* of BsGradingRow */
  GPtrArray *left_over;  /* the BsPupils who have a mark, and no row that is surely theirs */
  guint n_filled;
} BsGradingSheet;

/* Takes ownership of @table. */
BsGradingSheet *bs_grading_sheet_new (BsCsvTable *table, GError **error);
BsGradingSheet *bs_grading_sheet_load (const char *path, GError **error);
void bs_grading_sheet_free (BsGradingSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsGradingSheet, bs_grading_sheet_free)

/* The names on it, as a class list; NULL under blind marking. */
GStrv bs_grading_sheet_get_names (const BsGradingSheet *self);

/* Finds the row of each pupil who has a mark for @assignment, by the number in their file's path or
 * else by name. Call it only once for a sheet. */
void bs_grading_sheet_match (BsGradingSheet *self, const BsClass *class,
                             const BsAssignment *assignment);
/* The file, with those rows' grades and feedback. Every other byte stays. */
GBytes *bs_grading_sheet_encode (const BsGradingSheet *self, const BsAssignment *assignment);
