/* The archers' `setup` in the match file. */
#pragma once

#include "games/archers/bs-archers.h"

/* The starting position. */
BsGame *bs_archers_read_setup (JsonObject *setup, GError **error);
