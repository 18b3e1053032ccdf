/* The working of a question as on a blackboard, its methods side by side. It shrinks to fit, and
 * leaves out the further methods that there is no room for. */
#pragma once

#include "quiz/rules/bs-question.h"

#include <gtk/gtk.h>

#define BS_TYPE_WORKING_VIEW (bs_working_view_get_type ())
G_DECLARE_FINAL_TYPE (BsWorkingView, bs_working_view, BS, WORKING_VIEW, GtkWidget)

GtkWidget *bs_working_view_new (BsQuestion question);
/* Also shows where @given, which may be NULL, leaves the right answer. */
GtkWidget *bs_working_view_new_for (BsQuestion question, const BsAnswer *given);

/* Only that @method of the working. It also grows, if it is set to expand downwards. */
GtkWidget *bs_working_view_new_method (BsQuestion question, guint method);
/* Switches to showing one method at a time: the first, and then the next at each call, in a cycle.
 * Returns how many there are. */
guint bs_working_view_turn_page (BsWorkingView *self);
void bs_working_view_show_steps (BsWorkingView *self, guint n_steps);
