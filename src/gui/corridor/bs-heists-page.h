/* The campaign's map: each chapter in its colours, with its rooms, their stars and what is next. */
#pragma once

#include "gui/widgets/bs-page.h"
#include "model/bs-progress.h"

BsPage *bs_heists_page_new (BsProgress *progress);
