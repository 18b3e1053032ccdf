/* The corridor's `setup` in the match file. */
#pragma once

#include "games/bs-members.h"
#include "games/corridor/bs-corridor.h"

extern const BsMembers bs_corridor_setup_members;

/* The starting position. @random draws the values that locks lack. */
BsPosition *bs_corridor_read_setup (JsonObject *setup, BsRandom *random, GError **error);

/* Warns of the numbers of locks that do not seem to be in decimal. @start was read from @setup. */
void bs_corridor_check_locks (JsonObject *setup, BsCorridor *start, GPtrArray *warnings);

/* Adds the members of `setup` to the object that @builder has open. */
void bs_corridor_write_setup (BsPosition *position, JsonBuilder *builder);
