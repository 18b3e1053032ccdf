/* A class's table and slips in words. */
#pragma once

#include "classroom/model/bs-class-slips.h"
#include "text/bs-number-text.h"

/* Stands before the name of a pupil who has a flag. */
#define BS_FLAG_SIGN "⚑ "

/* "All work, by skill", "All marks", or the assignment's title. */
const char *bs_class_table_title (const BsClassTable *table);
/* The name as the class list has it, or "Pupil 7" if names are hidden. */
char *bs_pupil_name_text (const BsPupil *pupil, gboolean hides_names);
/* The same for a row of @table. A NULL @pupil is "Whole class". */
char *bs_class_table_name (const BsClassTable *table, const BsPupil *pupil);
char *bs_class_table_heading (const BsClassTable *table, guint column);
/* The title, with a number after it if an older one of @class has the same. */
char *bs_class_assignment_label (const BsClass *class, const BsAssignment *assignment);
/* "7", "7.5" or "7.58" */
char *bs_hundredths_text (guint hundredths);
/* "7/10", "★ 2/3", "72%" or a mark */
char *bs_score_text (BsScore score);
/* "Ana, Binary to decimal: 7 of 10 right" */
char *bs_class_cell_spoken (const BsClassTable *table, BsTableCell cell);

/* How the mark in @cell came about, with the teacher's note; NULL if it holds no pupil's mark. */
char *bs_class_mark_account (const BsClassTable *table, BsTableCell cell);

/* The first @most of @names, and an ellipsis if there are more. */
char *bs_first_names_text (GStrv names, guint most);
/* "28 pupils" */
char *bs_pupil_count_text (guint count);
/* "12 pupils · 31 times" */
char *bs_class_slip_count_text (const BsClassSlip *slip);
/* How many answers behind @cell were aided, and a line for each of the @most steps on which most
 * pupils stumbled. NULL if none was aided. */
char *bs_class_help_text (const BsClassTable *table, BsTableCell cell, guint most);
/* "Ana (3); Luis; Marta (2)" */
char *bs_class_slip_pupils_text (const BsClassTable *table, const BsClassSlip *slip);
/* "Wrote 1011, but 52₁₀ = 110100₂" */
char *bs_slip_case_text (const BsSlipCase *slip_case, BsMedium medium);

/* A line each for who has not handed in, who may have, and who is not on the list. In an
 * assignment's table, it is that assignment that counts. */
char *bs_attendance_text (const BsClassTable *table);
/* A line for each test that waits for its word, and one for each flag with the pupils who have it.
 * NULL if there is neither. */
char *bs_class_notices_text (const BsClassTable *table);
/* Its path and the cause. */
char *bs_skipped_file_text (const BsClassFile *file);
