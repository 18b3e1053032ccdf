/* Puts one random thing into a plan, where a builder would. Each function is FALSE if the draw
 * found no place, and codes depend on every draw. */
#pragma once

#include "games/corridor/rules/bs-heist-measures.h"

/* In a doorway or a lane, with one of the first @n_operations of BsPadOperation. */
gboolean bs_heist_place_pad (BsHeistPlan *plan, guint n_operations, BsRandom *random);
/* Where it may get in the way of @route. */
gboolean bs_heist_place_watcher (BsHeistPlan *plan, const BsWay *route, gboolean only_patrols,
                                 BsRandom *random);
/* Nearly the hand that @route needs: some of its charges give way to others. @kit has none yet. */
gboolean bs_heist_deal_charges (BsKit *kit, const BsWay *route, guint most_charges,
                                BsRandom *random);
