/* The machine's choice of action; docs/machine.md describes the levels. */
#pragma once

#include "games/archers/rules/bs-round.h"

#include <gio/gio.h>

/* A legal action for the archer on turn in a @round that goes on. Unless @cancellable is cancelled,
 * it follows from the other arguments alone. */
BsDuelAction bs_machine_choose (const BsRound *round, BsOpponent level, guint64 seed,
                                GCancellable *cancellable);
