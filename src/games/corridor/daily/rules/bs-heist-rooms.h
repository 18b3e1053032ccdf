/* The empty rooms that a generated heist starts from. Codes depend on every draw. */
#pragma once

#include "games/corridor/rules/bs-heist-plan.h"

typedef struct
{
  int rows;
  int most_length;
  guint n_bays;       /* columns of rooms, side by side */
  gboolean has_doors; /* in every way into the terminal's room */
} BsPlanShape;

/* Draws empty rooms, joined by doorways and lanes. FALSE if they came out too long, or with a room
 * that leads nowhere. */
gboolean bs_heist_plan_draw (BsHeistPlan *self, BsPlanShape shape, BsRandom *random);
