/* Where a teacher puts an assignment together. */
#pragma once

#include "gui/widgets/bs-page.h"
#include "model/classroom/bs-assignment-draft.h"

#define BS_TYPE_MAKER_PAGE (bs_maker_page_get_type ())
G_DECLARE_FINAL_TYPE (BsMakerPage, bs_maker_page, BS, MAKER_PAGE, BsPage)

BsPage *bs_maker_page_new (BsAssignmentDraft *draft);
