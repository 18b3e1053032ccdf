/* One goal on its toy. Once it is met, Snake says why, and a button leads on. */
#pragma once

#include "lessons/rules/bs-lesson-book.h"
#include "ui/widgets/bs-page.h"

/* Adds goal @index of the BsGoals in @goals to @box, which is on @page. Returns the button that
 * leads on, which says @last_label in the last goal. */
GtkWidget *bs_goal_view_add (BsPage *page, GtkWidget *box, const GPtrArray *goals, guint index,
                             const char *last_label);
