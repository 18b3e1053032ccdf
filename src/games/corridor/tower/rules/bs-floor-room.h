/* The random parts of a floor of the Tower: its walls, its charges and its watchers. */
#pragma once

#include "games/corridor/rules/bs-heist-measures.h"

typedef struct
{
  guint least_rows, most_rows;
  guint least_length, most_length;
  guint least_walls, most_walls; /* across the room, each with a doorway or two */
} BsFloorShape;

void bs_floor_draw_room (BsHeistPlan *plan, BsFloorShape shape, BsRandom *random);
/* Swaps left and right, in a room that has no watchers yet. */
void bs_floor_mirror_room (BsHeistPlan *plan);
/* Deals charges of 1 to 8 that are worth about @steps in all. FALSE if that takes more than @most.
 */
gboolean bs_floor_deal_charges (BsHeistPlan *plan, guint steps, guint most, BsRandom *random);
/* Places a watcher who threatens @cell. @kind is 'p' for a patrol, 'c' for a camera or 'l' for a
 * laser. Returns FALSE if there is no room for one. */
gboolean bs_floor_place_watcher (BsHeistPlan *plan, char kind, BsCell cell, BsRandom *random);
