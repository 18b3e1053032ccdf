/* Practice in the window: its screens, sets and worksheets, home card and help. */
#pragma once

#include "gui/window/bs-window.h"
#include "model/bs-practice.h"

/* Its subject is a BsPractice. */
#define BS_SCREEN_PRACTICE "practice-set"
#define BS_SCREEN_PRACTICE_SETUP "practice"

extern const BsFeature bs_practice_feature;

/* The offer to continue the unfinished @set. */
BsSuggestion bs_practice_suggest_set (const BsResult *set);
