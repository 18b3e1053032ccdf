/* The Tower's front page: the last run, the best score and the buttons to start. */
#pragma once

#include "games/corridor/tower/model/bs-tower-activity.h"
#include "ui/widgets/bs-page.h"

#define BS_TYPE_TOWER_PAGE (bs_tower_page_get_type ())
G_DECLARE_FINAL_TYPE (BsTowerPage, bs_tower_page, BS, TOWER_PAGE, BsPage)

/* @summary's `of_seed` is for today's tower. */
BsPage *bs_tower_page_new (const BsTowerSummary *summary);
