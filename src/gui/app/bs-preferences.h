/* The preferences dialog. */
#pragma once

#include "gui/window/bs-window.h"

extern const BsFeature bs_preferences_feature;
