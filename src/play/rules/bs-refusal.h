/* Why an action or a hint was refused. A refusal changes nothing and costs no turn. */
#pragma once

#include <glib.h>

/* One of these, or a game's own: see bs-game-codes.h. */
typedef guint BsRefusal;
enum
{
  BS_REFUSAL_NONE,
  BS_REFUSAL_MATCH_OVER,
  BS_REFUSAL_OTHER_GAME, /* a verb that only another game has */
  BS_REFUSAL_MATCH_FULL,
  BS_REFUSAL_MACHINES_TURN,
  BS_N_SHARED_REFUSALS
};
