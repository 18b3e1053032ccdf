/* For Teachers: the stored classes, and a card for each tool. */
#pragma once

#include "ui/widgets/bs-page.h"

#define BS_TYPE_TEACHERS_PAGE (bs_teachers_page_get_type ())
G_DECLARE_FINAL_TYPE (BsTeachersPage, bs_teachers_page, BS, TEACHERS_PAGE, BsPage)

BsPage *bs_teachers_page_new (gboolean has_unsaved_draft);
