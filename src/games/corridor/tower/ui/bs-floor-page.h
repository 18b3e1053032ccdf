/* One floor of a run: the corridor's page, with the run's score and its own endings. */
#pragma once

#include "games/corridor/tower/model/bs-tower.h"
#include "ui/shell/bs-window.h"

/* The subject of the window's route is the BsTower. */
BsPage *bs_floor_page_new (BsWindow *window);
