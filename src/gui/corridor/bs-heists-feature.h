/* The campaign in the window: its map, its place on the home and Progress pages, and its rules. */
#pragma once

#include "gui/window/bs-window.h"

extern const BsFeature bs_heists_feature;
