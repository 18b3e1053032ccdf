/* The pages that hold no state of their own: they show settings or progress. */
#pragma once

#include "gui/widgets/bs-page.h"
#include "model/bs-progress.h"

BsPage *bs_missions_page_new (BsProgress *progress);
BsPage *bs_free_play_page_new (GSettings *settings);
BsPage *bs_archers_setup_page_new (GSettings *settings);
BsPage *bs_practice_setup_page_new (GSettings *settings, BsProgress *progress);
BsPage *bs_progress_page_new (BsProgress *progress);

/* The two buttons that lead between the missions and free play. */
GtkWidget *bs_corridor_tabs_new (gboolean on_missions);
/* "Binary to decimal · 8 bits · Question 4 of 10", for a set that can be resumed. */
char *bs_unfinished_set_detail (const BsResult *set);
