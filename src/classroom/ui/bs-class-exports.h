/* The class view's exports: paper, spreadsheets and Moodle's grading sheet. */
#pragma once

#include "classroom/ui/bs-class-session.h"

#include <gtk/gtk.h>

void bs_class_print (GtkWindow *window, BsClassSession *session);
void bs_class_export_answers (GtkWindow *window, BsClassSession *session);
void bs_class_export_marks (GtkWindow *window, BsClassSession *session);

/* The assignment that a grading sheet would get: the one on show, that of the chosen column, or the
 * only one. NULL if there is none, or it waits for its word. */
const BsAssignment *bs_class_find_sheet_assignment (const BsClassSession *session);
/* Asks for the sheet, and then where to save it. */
void bs_class_fill_sheet (GtkWindow *window, BsClassSession *session);
