/* Patrols and cameras: where they are and what they see at each count of moves. */
#pragma once

#include "games/corridor/rules/bs-corridor-board.h"

#define BS_MAX_PERIOD 5040
#define BS_PATROL_SIGHT 2
/* By the direction that he faces. The file takes a V in either case. */
#define BS_PATROL_SYMBOLS "^v<>"

typedef struct
{
  BsCell cell;
  BsDirection facing;
  gboolean is_camera;
} BsWatcher;

/* The watch of the cameras on @board, which has all its tiles, and of @patrols. NULL if their
 * common period with the lasers' is past BS_MAX_PERIOD. */
BsWatch *bs_watch_new (const BsCorridorBoard *board, const BsWatcher *patrols, guint n_patrols);

/* These functions accept NULL, for a board with no watchers. */
guint bs_watch_get_n_watchers (const BsWatch *self);
gboolean bs_watch_has_cameras (const BsWatch *self);
/* Patrols come first. */
BsWatcher bs_watch_get_watcher (const BsWatch *self, guint index, guint count);
/* @cell is on the board. */
gboolean bs_watch_sees (const BsWatch *self, BsCell cell, guint count);

/* The number of moves after which every watcher and laser of @board repeats. */
guint bs_corridor_board_get_period (const BsCorridorBoard *board);
BsDirection bs_camera_facing (guint count);
BsLane bs_patrol_find_lane (const BsCorridorBoard *board, BsWatcher patrol);
/* How many cells ahead @watcher sees. A patrol sees his own too. */
int bs_watcher_get_reach (const BsCorridorBoard *board, BsWatcher watcher);
/* The first watcher who sees @cell; FALSE if nobody does. */
gboolean bs_corridor_board_find_watcher (const BsCorridorBoard *board, BsCell cell, guint count,
                                         BsWatcher *watcher);
