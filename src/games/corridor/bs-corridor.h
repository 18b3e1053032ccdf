/* A position in the corridor, and the rules that lead from one to the next. */
#pragma once

#include "games/bs-position.h"
#include "games/corridor/bs-corridor-rules.h"
#include "numbers/bs-base.h"
#include "questions/bs-question.h"

#define BS_MAX_LOCKS 8
#define BS_MAX_LOCK_VALUE 65535
#define BS_MAX_STARS 3

typedef enum
{
  BS_AID_FULL,
  BS_AID_PLACES,
  BS_AID_NONE,
  BS_AID_UNSET, /* the level leaves it to the player's preference */
} BsAid;

typedef struct
{
  BsQuestion question;
  guint max;           /* each attempt draws a value up to this; 0 if the value is fixed */
  gboolean just_drawn; /* the file gave no value, so it cannot hold an answer either */
} BsLock;

/* The terms on which a board is played. */
typedef struct
{
  BsBase base;
  guint move_limit; /* 0 for none */
  BsAid aid;
  guint n_locks;
  BsLock locks[BS_MAX_LOCKS];
} BsCorridorTerms;

#define BS_TYPE_CORRIDOR (bs_corridor_get_type ())
G_DECLARE_FINAL_TYPE (BsCorridor, bs_corridor, BS, CORRIDOR, GObject)

typedef struct _BsCorridorLevel BsCorridorLevel;

/* The starting position of @level, which must be winnable. */
BsPosition *bs_corridor_new (BsCorridorLevel *level);

const BsCorridorBoard *bs_corridor_get_board (BsCorridor *self);
const BsCorridorTerms *bs_corridor_get_terms (BsCorridor *self);
BsCell bs_corridor_get_snake (BsCorridor *self);
guint bs_corridor_get_moves (BsCorridor *self);
guint bs_corridor_get_par (BsCorridor *self);
guint bs_corridor_get_overshoots (BsCorridor *self);
/* Also the index of the lock that is being asked, or that was failed. */
guint bs_corridor_get_locks_opened (BsCorridor *self);
/* The index of the lock being asked or, once the hack is over, of the last one answered. */
guint bs_corridor_current_lock (BsCorridor *self);
BsQuestion bs_corridor_current_question (BsCorridor *self);
/* @helped says that a hint or an undo was used. */
guint bs_corridor_get_stars (BsCorridor *self, gboolean helped);

/* When Snake has walked into a laser, they all stay as he met them. */
gboolean bs_corridor_is_lit (BsCorridor *self, BsTile tile);
BsSighting bs_corridor_look (BsCorridor *self, BsDirection direction);
