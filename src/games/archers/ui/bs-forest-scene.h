/* An archers position as a scene. */
#pragma once

#include "games/archers/rules/bs-archers.h"
#include "play/ui/bs-scene.h"

typedef struct
{
  BsScene parent;

  BsArchers *position;
  gboolean is_picture; /* it has no marks or rulers, so that nobody tries to play on it */
  gboolean shows_steps;
  gboolean shows_fire;
  gboolean has_blunder; /* in a review: the action that lost */
  BsDuelAction blunder;
  gboolean has_hint;
  BsDuelAction hint;
} BsForestScene;

void bs_forest_scene_init (BsForestScene *self, BsArchers *position);
void bs_forest_scene_clear (BsForestScene *self);

/* The length of the last action's animation, without and with the archers' reaction to it. */
guint bs_forest_get_action_ms (BsArchers *duel);
guint bs_forest_get_film_ms (BsArchers *duel);
/* Whether a person has just won a round. Between two friends, someone always has. */
gboolean bs_forest_is_triumph (BsArchers *duel);
