/* Practice in the window: Learn, sets, Explain, the home card and help. */
#pragma once

#include "practice/model/bs-practice.h"
#include "ui/shell/bs-window.h"

/* Its subject is a BsPractice. */
#define BS_SCREEN_PRACTICE "practice-set"
#define BS_SCREEN_PRACTICE_SETUP "practice"

/* Other features may activate:
 *
 *   win.explain (s)              on a question in its one-line form
 *   win.learn (s)                on a skill's id */
