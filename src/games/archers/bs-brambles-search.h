/* The machine under brambles rules: alpha-beta search, deepened a turn at a time. */
#pragma once

#include "games/archers/bs-round.h"

#include <gio/gio.h>

BsAction bs_brambles_choose (const BsRound *round, BsOpponent level, BsRandom *random,
                             GCancellable *cancellable);
