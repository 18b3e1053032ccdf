/* The Numbers tab of the rules. */
#pragma once

#include "ui/shell/bs-window.h"

void bs_numbers_help_fill (GtkWidget *content, BsWindow *window);
