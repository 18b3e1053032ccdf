/* Chooses a practice set, to do on the screen or on paper. */
#pragma once

#include "gui/widgets/bs-page.h"
#include "model/bs-progress.h"

#define BS_TYPE_PRACTICE_SETUP_PAGE (bs_practice_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (BsPracticeSetupPage, bs_practice_setup_page, BS, PRACTICE_SETUP_PAGE, BsPage)

BsPage *bs_practice_setup_page_new (GSettings *settings, BsProgress *progress);

/* "Binary to decimal · 8 bits · Question 4 of 10", for a set that can be resumed. */
char *bs_unfinished_set_detail (const BsResult *set);
