/* The watchers' data, which a board owns. bs-watch.h fills it in and reads it. */
#pragma once

#include "base/bs-cell.h"

/* A patrol's lane. He takes one tick for each step and each turn, so a round is twice its length.
 */
typedef struct
{
  BsCell first;        /* its top or left end */
  BsDirection forward; /* down or right */
  guint length;
  guint head_start; /* how far into his round he is at the start */
} BsLane;

typedef struct
{
  guint period;
  int rows;
  GArray *lanes;
  GArray *cameras; /* of BsCell */
  guint64 *seen;   /* by count, then row: a bit for each column */
} BsWatch;

void bs_watch_free (BsWatch *self);
/* Either may be NULL, for a board with no watchers. */
gboolean bs_watch_same_patrols (const BsWatch *one, const BsWatch *other);
