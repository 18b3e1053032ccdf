/* Sets up a duel beside a picture of it, and offers the next puzzle. */
#pragma once

#include "games/archers/model/bs-archers-activities.h"
#include "ui/widgets/bs-page.h"

#define BS_TYPE_ARCHERS_SETUP_PAGE (bs_archers_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (BsArchersSetupPage, bs_archers_setup_page, BS, ARCHERS_SETUP_PAGE, BsPage)

BsPage *bs_archers_setup_page_new (GSettings *settings, const BsArchersSummary *summary);

/* What the page has set, with a fresh seed. */
BsArchersOptions bs_settings_get_archers (GSettings *settings);
/* The row that the preferences have too. */
GtkWidget *bs_forest_size_row_new (void);
