/* The members of a corridor's `setup` that make its board. */
#pragma once

#include "games/corridor/rules/bs-corridor-board.h"

#include <json-glib/json-glib.h>

/* Reads the board of a file of format @version. *@base is the level's base, or decimal if it gives
 * none; then it is replaced by the base that suits the board's length. */
BsCorridorBoard *bs_corridor_board_read (JsonObject *setup, guint version, BsBase *base,
                                         GError **error);
/* Puts the tile or the letter of @symbol on a board that is being built, or adds a BsWatcher to
 * @patrols. Floor and the terminal are there already. */
void bs_corridor_board_put (BsCorridorBoard *board, BsCell cell, char symbol, GArray *patrols);
/* Finishes @board by giving it its cameras and the BsWatchers of @patrols. Fails if the rules
 * refuse the result. */
gboolean bs_corridor_board_finish (BsCorridorBoard *board, const GArray *patrols, GError **error);
void bs_corridor_board_write (const BsCorridorBoard *board, JsonBuilder *builder);
