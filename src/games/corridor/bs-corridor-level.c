#include "games/corridor/bs-corridor-level.h"

#include "core/bs-error.h"
#include "games/corridor/bs-corridor-lock.h"

/* The match file must hold the answers as well as the moves. */
static guint
most_moves_in_a_match (const BsCorridorTerms *terms)
{
  return BS_MAX_ACTIONS - terms->n_locks;
}

static gboolean
check_winnable (const BsCorridorLevel *self, GError **error)
{
  if (self->par > most_moves_in_a_match (&self->terms))
    return bs_fail (error, BS_ERROR_NO_WAY);
  return bs_corridor_level_has_way (self, (BsCorridorState){ self->board->start })
         || bs_fail (error, BS_ERROR_LIMIT_BELOW_PAR, .found = self->terms.move_limit,
                     .least = self->par);
}

BsCorridorLevel *
bs_corridor_level_new (BsCorridorBoard *board, const BsCorridorTerms *terms, GError **error)
{
  g_autoptr (BsCorridorLevel) self = g_atomic_rc_box_new (BsCorridorLevel);

  self->board = bs_corridor_board_ref (board);
  self->solution = bs_corridor_solve (board);
  self->terms = *terms;
  self->par = bs_corridor_solution_get_distance (self->solution, (BsCorridorState){ board->start });
  return check_winnable (self, error) ? g_steal_pointer (&self) : NULL;
}

BsCorridorLevel *
bs_corridor_level_redraw (BsCorridorLevel *self, BsRandom *random)
{
  BsCorridorLevel *copy = g_atomic_rc_box_dup (sizeof *self, self);

  bs_corridor_board_ref (copy->board);
  bs_corridor_solution_ref (copy->solution);
  for (guint i = 0; i < copy->terms.n_locks; i++)
    if (copy->terms.locks[i].max > 0)
      bs_lock_redraw (&copy->terms.locks[i], random);
  return copy;
}

BsCorridorLevel *
bs_corridor_level_ref (BsCorridorLevel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_level (gpointer data)
{
  BsCorridorLevel *self = data;

  bs_corridor_solution_unref (self->solution);
  bs_corridor_board_unref (self->board);
}

void
bs_corridor_level_unref (BsCorridorLevel *self)
{
  g_atomic_rc_box_release_full (self, clear_level);
}

gboolean
bs_corridor_level_has_way (const BsCorridorLevel *self, BsCorridorState state)
{
  const guint distance = bs_corridor_solution_get_distance (self->solution, state);
  guint allowed = most_moves_in_a_match (&self->terms);

  if (self->terms.move_limit > 0)
    allowed = MIN (allowed, self->terms.move_limit);
  return distance != BS_NO_WAY && state.count + distance <= allowed;
}
