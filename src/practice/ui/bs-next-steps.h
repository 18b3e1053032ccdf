/* What a pupil should do next: a lesson, a set, a review or a look at a slip that keeps coming
 * back. */
#pragma once

#include "practice/model/bs-overview.h"
#include "ui/widgets/bs-cards.h"
#include "ui/widgets/bs-page.h"

/* Adds a card for each to @content. The most pressing has the focus of @page, and Enter. */
void bs_next_steps_add (BsPage *page, GtkWidget *content, const BsOverview *overview,
                        BsSyllabus syllabus);

/* The offer to continue the unfinished set or lesson of @overview, whichever was left last. */
BsSuggestion bs_next_steps_suggest (const BsOverview *overview);
