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
  gboolean has_mistake; /* in a review: the action that lost */
  BsDuelAction mistake;
  gboolean has_hint;
  BsDuelAction hint;
} BsForestScene;

void bs_forest_scene_init (BsForestScene *self, BsArchers *position);
void bs_forest_scene_clear (BsForestScene *self);

/* How long the last action of @duel takes to land, and how long with all that comes of it. */
guint bs_forest_get_action_ms (BsArchers *duel);
guint bs_forest_get_film_ms (BsArchers *duel);
/* Whether a person has just won a round. Between two friends, someone always has. */
gboolean bs_forest_is_triumph (BsArchers *duel);
