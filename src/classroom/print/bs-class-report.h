/* A class's table and its commonest slips, or one pupil's mark, on paper. */
#pragma once

#include "classroom/model/bs-class-table.h"

#include <cairo.h>

/* Returns a recording surface for each page, in points. @width and @height are those of the whole
 * sheet. @attendance is text to put at the end, or NULL. */
GPtrArray *bs_class_report_draw (BsClassTable *table, const char *name, const char *attendance,
                                 double width, double height);

/* The same for the @sections of bs_mark_report(). */
GPtrArray *bs_mark_report_draw (GStrv sections, double width, double height);
