/* Either board as lines of text, with its rulers. */
#pragma once

#include "games/archers/bs-archers.h"
#include "games/corridor/bs-corridor.h"

/* As many columns around Snake as fit in @width characters. */
void bs_print_corridor (BsCorridor *corridor, guint width);
void bs_print_forest (BsArchers *duel);
