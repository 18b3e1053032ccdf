/* Sends a worksheet to a printer. */
#pragma once

#include "model/bs-code.h"

#include <gtk/gtk.h>

/* @set is a practice code. */
void bs_print_worksheet (GtkWindow *parent, const BsCode *set, guint count);
