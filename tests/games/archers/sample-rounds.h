/* Seeded forests and positions on which to try the machine. */
#pragma once

#include "games/archers/rules/bs-round.h"

/* The first forest that the generator draws from @seed. */
BsForest generated_forest (guint size, guint32 seed);

/* As a person might type it: lopsided, with up to @most_trees and the archers anywhere. */
BsForest typed_forest (guint size, guint most_trees, BsRandom *random);

/* Any legal action. */
BsDuelAction random_action (const BsRound *round, BsRandom *random);

/* @action after half a turn of the board. */
BsDuelAction mirror_action (BsDuelAction action);
