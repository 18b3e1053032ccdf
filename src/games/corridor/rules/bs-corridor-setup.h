/* The corridor's `setup` in the match file. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/rules/bs-members.h"

const BsMembers *bs_corridor_get_setup_members (guint version);

/* The starting position. @random draws the values that locks lack. The search of a heist, which may
 * take a second, is left to bs_corridor_solve_level(). */
BsPosition *bs_corridor_read_unsolved (JsonObject *setup, guint version, BsRandom *random,
                                       GError **error);

/* Adds the members of `setup` to the object that @builder has open. */
void bs_corridor_write_setup (BsPosition *start, JsonBuilder *builder);

/* These read `setup` without its board, for the editor. A missing @base is set to decimal, as
 * bs_corridor_board_read() expects. Set the base of @terms before reading them. */
gboolean bs_corridor_base_read (JsonObject *setup, BsBase *base, GError **error);
gboolean bs_corridor_terms_read (JsonObject *setup, guint version, BsRandom *random,
                                 BsCorridorTerms *terms, GError **error);
/* @board, which may be NULL, goes before the locks. */
void bs_corridor_terms_write (const BsCorridorTerms *terms, const BsCorridorBoard *board,
                              JsonBuilder *builder);
