/* The timing of an action's animation: Snake walks, the watchers move, a winning route is replayed,
 * and everyone reacts. It draws nothing. */
#pragma once

#include "games/corridor/ui/bs-room-painter.h"
#include "play/model/bs-match.h"

/* Only this many of the last moves are replayed. */
#define BS_MOST_FILMED_MOVES 32

typedef struct
{
  BsCorridor *position; /* after the action, and before it */
  BsCorridor *before;
  BsCorridorState route[BS_MOST_FILMED_MOVES + 1]; /* where each move began, and Snake now */
  guint n_moves;

  /* The parts, in order. Any may take no time. */
  guint walk_ms;
  guint turn_ms;
  guint replay_ms;
  guint reaction_ms;
} BsMoveFilm;

/* One frame of the animation. */
typedef struct
{
  BsRoomMoment moment;
  graphene_point_t snake; /* his column and row, between cells while he walks */
  gboolean is_running;
  BsDirection heading;
  float steps_taken; /* in this move */
  guint move;        /* the index in the route of the move that is being shown */
  gboolean is_replay;
  gboolean has_arrived; /* only the reaction is left to play */
  float reaction;       /* from 0 to 1 */
} BsStill;

void bs_move_film_init (BsMoveFilm *self, BsMatch *match);
void bs_move_film_clear (BsMoveFilm *self);
guint bs_move_film_get_ms (const BsMoveFilm *self);
/* @progress goes from 0 to 1. */
BsStill bs_move_film_get_still (const BsMoveFilm *self, float progress);
/* Schedules the sounds to match the animation. If that is not shown, a short form plays at once. */
void bs_move_film_play_sounds (const BsMoveFilm *self, gboolean is_shown);
gboolean bs_card_opens_door (const BsKit *kit, guint8 card);
