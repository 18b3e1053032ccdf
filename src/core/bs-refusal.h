/* Why an action or a hint was refused. A refusal changes nothing and costs no turn. */
#pragma once

typedef enum
{
  BS_REFUSAL_NONE,
  BS_REFUSAL_MATCH_OVER,
  BS_REFUSAL_OTHER_GAME, /* a shot or `next` in the corridor, an answer in the forest */
  BS_REFUSAL_MATCH_FULL,
  BS_REFUSAL_MACHINES_TURN,

  BS_REFUSAL_AT_LOCK, /* a move during the hack */
  BS_REFUSAL_NO_LOCK, /* an answer before it */
  BS_REFUSAL_NO_HINT_AT_LOCK,
  BS_REFUSAL_NO_WAY_LEFT,

  BS_REFUSAL_EDGE,
  BS_REFUSAL_TREE,
  BS_REFUSAL_BRAMBLES,
  BS_REFUSAL_ARCHER,
  BS_REFUSAL_NO_ARROWS,
  BS_REFUSAL_ROUND_OVER,
  BS_REFUSAL_ROUND_NOT_OVER,
} BsRefusal;
