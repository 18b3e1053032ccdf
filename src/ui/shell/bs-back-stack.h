/* The places that Back returns to. Each screen is on the stack at most once. */
#pragma once

#include "ui/shell/bs-feature.h"

typedef struct
{
  BsRoute route;
  char *exit; /* the detailed action of the button that led away, or NULL */
} BsVisit;

/* Copies @value, with references of its own. An empty @value clears the route. */
void bs_route_set (BsRoute *route, BsRoute value);
void bs_visit_clear (BsVisit *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsVisit, bs_visit_clear)

/* An array of BsVisit, oldest first. */
GArray *bs_back_stack_new (void);
/* Drops @screen and all visits since. Returns FALSE if it was not on the stack. */
gboolean bs_back_stack_unwind (GArray *self, const char *screen);
/* Remembers the route @from, as @window leaves it for the route @to. */
void bs_back_stack_push (GArray *self, const BsRoute *from, const BsRoute *to, GtkWindow *window);
/* A copy of the last visit; or the home page, if there is none. */
BsVisit bs_back_stack_peek (const GArray *self);
