/* All that the corridor adds to the window. */
#pragma once

#include "gui/window/bs-window.h"

extern const BsFeature bs_corridor_feature;
