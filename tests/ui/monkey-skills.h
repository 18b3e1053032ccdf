/* The monkey's good play. Without it, it would never see a lock, a victory or a summary. */
#pragma once

#include "support/inside.h"

void play_well (BsWindow *window);
void play_on (BsWindow *window);
