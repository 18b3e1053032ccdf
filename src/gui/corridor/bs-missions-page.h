/* The map of the missions, chapter by chapter, with their stars. */
#pragma once

#include "gui/widgets/bs-page.h"
#include "model/bs-progress.h"

BsPage *bs_missions_page_new (BsProgress *progress);

/* The two buttons that lead between the missions and free play. */
GtkWidget *bs_corridor_tabs_new (gboolean on_missions);
