/* Sends a worksheet to a printer. */
#pragma once

#include "print/bs-worksheet.h"

#include <gtk/gtk.h>

void bs_print_worksheet (GtkWindow *parent, const BsWorksheetOptions *options, const char *name);
