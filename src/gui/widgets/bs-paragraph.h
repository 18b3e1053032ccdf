/* Measures a label that wraps, in place of GtkLabel's own code. That lays the text out anew for
 * every question, and searches for its width at each height: up to two hundred times on one page.
 */
#pragma once

#include <gtk/gtk.h>

void bs_paragraph_manage (GtkLabel *label);
