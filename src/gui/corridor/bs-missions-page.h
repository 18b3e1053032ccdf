/* The map of the missions, chapter by chapter, with their stars. */
#pragma once

#include "gui/widgets/bs-page.h"
#include "model/bs-progress.h"

BsPage *bs_missions_page_new (BsProgress *progress);
