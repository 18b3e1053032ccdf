#include "games/corridor/rules/bs-corridor-level.h"

#include "base/bs-error.h"
#include "games/corridor/rules/bs-corridor-lock.h"
#include "games/corridor/rules/bs-heist-solver.h"

/* The match file must hold the answers as well as the moves. */
static guint
most_moves_in_a_match (const BsCorridorTerms *terms)
{
  return BS_MAX_ACTIONS - terms->n_locks;
}

static guint
count_moves_allowed (const BsCorridorTerms *terms)
{
  return terms->move_limit > 0 ? MIN (terms->move_limit, most_moves_in_a_match (terms))
                               : most_moves_in_a_match (terms);
}

/* Looks for a way of at most *@moves. Sets @moves to its length and @first to its first action. */
static BsSearchEnd
search (const BsCorridorLevel *self, BsCorridorState state, GCancellable *cancellable, guint *moves,
        BsCorridorAction *first)
{
  if (self->solution != NULL)
    {
      const guint distance = bs_corridor_solution_get_distance (self->solution, state);

      if (distance > *moves)
        return BS_SEARCH_NO_WAY;
      *moves = distance;
      *first = bs_corridor_solution_get_move (self->solution, state);
      return BS_SEARCH_FOUND;
    }

  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction));
  const BsSearchEnd end = bs_heist_solve (
      self->board, state, (BsSearchLimits){ *moves, BS_MAX_STATES, cancellable }, way);

  if (end == BS_SEARCH_FOUND)
    {
      *moves = bs_way_count_moves (way);
      *first = g_array_index (way, BsCorridorAction, 0);
    }
  return end;
}

gboolean
bs_corridor_level_solve (BsCorridorLevel *self, GCancellable *cancellable, GError **error)
{
  guint par = most_moves_in_a_match (&self->terms);
  BsCorridorAction first;

  if (g_atomic_int_get (&self->par) > 0)
    return TRUE;

  const BsSearchEnd end =
      search (self, bs_corridor_first_state (self->board), cancellable, &par, &first);

  if (end == BS_SEARCH_GAVE_UP)
    return bs_fail (error, BS_ERROR_TOO_MANY_STATES, .most = BS_MAX_STATES);
  if (end == BS_SEARCH_NO_WAY)
    return bs_fail (error, BS_ERROR_NO_WAY);
  if (par > count_moves_allowed (&self->terms))
    return bs_fail (error, BS_ERROR_LIMIT_BELOW_PAR, .found = self->terms.move_limit, .least = par);
  g_atomic_int_set (&self->par, par);
  return TRUE;
}

BsCorridorLevel *
bs_corridor_level_new (BsCorridorBoard *board, const BsCorridorTerms *terms, GError **error)
{
  g_autoptr (BsCorridorLevel) self = g_atomic_rc_box_new0 (BsCorridorLevel);

  self->board = bs_corridor_board_ref (board);
  self->terms = *terms;
  if (board->is_heist)
    return g_steal_pointer (&self);
  self->solution = bs_corridor_solve (board);
  return bs_corridor_level_solve (self, NULL, error) ? g_steal_pointer (&self) : NULL;
}

BsCorridorLevel *
bs_corridor_level_redraw (BsCorridorLevel *self, const BsQuestion *revealed, BsRandom *random)
{
  BsCorridorLevel *copy = g_atomic_rc_box_dup (sizeof *self, self);

  bs_corridor_board_ref (copy->board);
  if (copy->solution != NULL)
    bs_corridor_solution_ref (copy->solution);
  for (guint i = 0; i < copy->terms.n_locks; i++)
    if (bs_lock_is_drawn (&copy->terms.locks[i]))
      bs_lock_redraw (&copy->terms.locks[i], random);
  for (guint i = 0; revealed != NULL && i < copy->terms.n_locks; i++)
    bs_lock_avoid (&copy->terms.locks[i], *revealed, random);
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

  g_clear_pointer (&self->solution, bs_corridor_solution_unref);
  bs_corridor_board_unref (self->board);
}

void
bs_corridor_level_unref (BsCorridorLevel *self)
{
  g_atomic_rc_box_release_full (self, clear_level);
}

BsRefusal
bs_corridor_level_find_move (const BsCorridorLevel *self, BsCorridorState state,
                             GCancellable *cancellable, BsCorridorAction *move)
{
  const guint allowed = count_moves_allowed (&self->terms);
  guint left = allowed - MIN (state.count, allowed);
  const BsSearchEnd end = search (self, state, cancellable, &left, move);

  if (end == BS_SEARCH_GAVE_UP)
    return BS_REFUSAL_SEARCH_TOO_LONG;
  return end == BS_SEARCH_FOUND ? BS_REFUSAL_NONE : BS_REFUSAL_NO_WAY_LEFT;
}
