/* The first page: the match to go on with, the three ways to play, and the saved matches. */
#pragma once

#include "gui/pages/bs-page.h"
#include "model/bs-progress.h"

#define BS_TYPE_HOME_PAGE (bs_home_page_get_type ())
G_DECLARE_FINAL_TYPE (BsHomePage, bs_home_page, BS, HOME_PAGE, BsPage)

BsPage *bs_home_page_new (BsProgress *progress);
/* Reads the library and the progress again, if either has changed or it is @forced to. */
void bs_home_page_refresh (BsHomePage *self, gboolean forced);
