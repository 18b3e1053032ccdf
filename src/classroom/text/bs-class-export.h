/* A class's marks and answers, exported for a spreadsheet or for Moodle. */
#pragma once

#include "classroom/model/bs-grading-sheet.h"

/* A row for each pupil, in the order of the class list if there is one, and a column for each
 * assignment. */
GBytes *bs_marks_csv (BsClass *class);

/* The file of @sheet with the marks for @assignment, and each pupil's commonest slips as feedback.
 */
GBytes *bs_grading_sheet_fill (BsGradingSheet *sheet, BsClass *class,
                               const BsAssignment *assignment);
/* After that, who has a mark that is not on it; or NULL. */
char *bs_grading_sheet_left_over_text (const BsGradingSheet *sheet);

/* A row for each answer. Any thread may call. */
GBytes *bs_class_csv (const BsClass *class, gboolean hides_names);
