/* Puts one random thing into a plan, in a plausible place. Each function returns FALSE if it found
 * no place. Codes depend on every draw. */
#pragma once

#include "games/corridor/rules/bs-heist-measures.h"

/* In a doorway or a lane, with one of the first @n_operations of BsPadOperation. */
gboolean bs_heist_place_pad (BsHeistPlan *plan, guint n_operations, BsRandom *random);
/* Places it where it may block @route. */
gboolean bs_heist_place_watcher (BsHeistPlan *plan, const BsWay *route, gboolean only_patrols,
                                 BsRandom *random);
/* Deals the charges that @route needs, and then swaps some for others. @kit has none yet. */
gboolean bs_heist_deal_charges (BsKit *kit, const BsWay *route, guint most_charges,
                                BsRandom *random);
