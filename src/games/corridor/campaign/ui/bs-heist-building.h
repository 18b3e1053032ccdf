/* The campaign's map: a building of the home page, with a floor for each chapter and a window for
 * each heist. It is one stop for Tab, and the arrow keys move within it. */
#pragma once

#include "games/corridor/campaign/model/bs-corridor-summary.h"

#include <gtk/gtk.h>

#define BS_TYPE_HEIST_BUILDING (bs_heist_building_get_type ())
G_DECLARE_FINAL_TYPE (BsHeistBuilding, bs_heist_building, BS, HEIST_BUILDING, GtkBox)

GtkWidget *bs_heist_building_new (const BsCorridorSummary *summary);
