/* The registry of the window's games and other features. */
#pragma once

#include "gui/window/bs-feature.h"

BsFeatureList bs_features (void);
