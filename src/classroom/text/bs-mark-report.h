/* How one pupil's mark came about, item by item and answer by answer, to show to them or a parent.
 * It leaves out the flags and the teacher's private note. */
#pragma once

#include "classroom/model/bs-class-table.h"
#include "text/bs-number-text.h"

/* Returns sections, in each of which the first line is a heading. @cell must be in a pupil's row
 * and an assignment's column. */
GStrv bs_mark_report (const BsClassTable *table, BsTableCell cell, BsMedium medium);
