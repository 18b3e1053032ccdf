/* The map of the drills, chapter by chapter, with their stars. */
#pragma once

#include "store/bs-progress.h"
#include "ui/widgets/bs-page.h"

BsPage *bs_drills_page_new (BsProgress *progress);
