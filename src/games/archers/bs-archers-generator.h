/* Random forests that favour neither archer. */
#pragma once

#include "games/archers/bs-archers.h"

gboolean bs_archers_options_are_valid (const BsArchersOptions *options);

/* Codes promise that the forests and the toss which @options give never change. */
BsPosition *bs_archers_generate (const BsArchersOptions *options);
