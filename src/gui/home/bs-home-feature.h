/* The home screen, and what can be done to a saved match from its row there. */
#pragma once

#include "gui/window/bs-window.h"

extern const BsFeature bs_home_feature;
