/* A pupil's assignments and profile. */
#pragma once

#include "gui/window/bs-feature.h"

extern const BsFeature bs_pupil_feature;
