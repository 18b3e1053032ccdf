#include "games/corridor/editor/model/bs-draft-check.h"

#include "base/bs-error.h"
#include "games/corridor/rules/bs-corridor-level.h"
#include "games/corridor/rules/bs-heist-solver.h"

typedef enum
{
  WITHOUT_CHARGES = 1 << 0,
  WITHOUT_DOORS = 1 << 1,
  WITHOUT_WATCHERS = 1 << 2,
} Omissions;

static BsSearchEnd
search (const BsDraft *draft, GCancellable *cancellable, GArray *way, GError **fault)
{
  g_autoptr (BsCorridorBoard) board = bs_draft_make_board (draft, fault);

  if (*fault != NULL)
    return BS_SEARCH_GAVE_UP;
  return bs_heist_solve (
      board, bs_corridor_first_state (board),
      (BsSearchLimits){ BS_MAX_ACTIONS - draft->terms.n_locks, BS_MAX_STATES, cancellable }, way);
}

static BsSearchEnd
search_without (const BsDraft *draft, Omissions omissions, GCancellable *cancellable)
{
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction));
  g_autoptr (GError) fault = NULL;
  BsDraft simpler = *draft;

  if (omissions & WITHOUT_CHARGES)
    {
      simpler.kit.n_charges = 0;
      simpler.kit.belt = (BsBelt){ 0 };
    }
  for (BsCell cell = { 0 }; cell.row < draft->rows; cell.row++)
    for (cell.column = 0; cell.column < draft->length; cell.column++)
      {
        char *symbol = &simpler.cells[cell.row][cell.column];

        if (*symbol == bs_tiles[BS_TILE_GEM].symbol
            || ((omissions & WITHOUT_DOORS) && bs_draft_get_cell (draft, cell).symbol == '\0'))
          *symbol = '.';
        else if ((omissions & WITHOUT_WATCHERS) && strchr ("^v<>124C", *symbol) != NULL)
          *symbol = *symbol == 'C' ? '#' : '.';
      }
  return search (&simpler, cancellable, way, &fault);
}

static BsCheckKind
find_cause (const BsDraft *draft, GCancellable *cancellable)
{
  if (search_without (draft, WITHOUT_CHARGES | WITHOUT_DOORS | WITHOUT_WATCHERS, cancellable)
      == BS_SEARCH_NO_WAY)
    return BS_CHECK_WALLED_IN;
  if (search_without (draft, WITHOUT_CHARGES, cancellable) == BS_SEARCH_FOUND)
    return BS_CHECK_CHARGES;
  if (search_without (draft, WITHOUT_DOORS, cancellable) == BS_SEARCH_FOUND)
    return BS_CHECK_DOORS;
  if (search_without (draft, WITHOUT_WATCHERS, cancellable) == BS_SEARCH_FOUND)
    return BS_CHECK_WATCHERS;
  return BS_CHECK_NO_WAY;
}

/* The gems share one search's budget of states. A gem whose search runs out is assumed to be
 * reachable. */
static gboolean
find_lost_gem (const BsDraft *draft, GCancellable *cancellable, BsCell *gem)
{
  g_autoptr (BsCorridorBoard) board = bs_draft_make_board (draft, NULL);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction));
  const BsSearchLimits limits = { draft->terms.move_limit > 0 ? draft->terms.move_limit
                                                              : BS_MAX_ACTIONS,
                                  BS_MAX_STATES / MAX (board->gems, 1), cancellable, gem };

  for (gem->row = 0; gem->row < board->rows; gem->row++)
    for (gem->column = 0; gem->column < board->length; gem->column++)
      if (bs_corridor_board_get_tile (board, *gem) == BS_TILE_GEM
          && bs_heist_solve (board, bs_corridor_first_state (board), limits, way)
                 == BS_SEARCH_NO_WAY)
        return TRUE;
  return FALSE;
}

BsDraftCheck *
bs_draft_check (const BsDraft *draft, GCancellable *cancellable)
{
  BsDraftCheck *self = g_new (BsDraftCheck, 1);
  const guint limit = draft->terms.move_limit;

  *self = (BsDraftCheck){ BS_CHECK_FAULTY,
                          .way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction)) };

  const BsSearchEnd end = search (draft, cancellable, self->way, &self->fault);
  if (self->fault != NULL)
    return self;
  self->par = bs_way_count_moves (self->way);
  if (end == BS_SEARCH_GAVE_UP)
    (void) bs_fail (&self->fault, BS_ERROR_TOO_MANY_STATES, .most = BS_MAX_STATES);
  else if (end == BS_SEARCH_NO_WAY)
    self->kind = find_cause (draft, cancellable);
  else if (limit > 0 && limit < self->par)
    (void) bs_fail (&self->fault, BS_ERROR_LIMIT_BELOW_PAR, .found = limit, .least = self->par);
  else
    {
      self->kind = BS_CHECK_WINNABLE;
      self->has_lost_gem = find_lost_gem (draft, cancellable, &self->lost_gem);
    }
  return self;
}

void
bs_draft_check_free (BsDraftCheck *self)
{
  g_clear_error (&self->fault);
  g_array_unref (self->way);
  g_free (self);
}

BsMatch *
bs_draft_make_match (const BsDraft *draft, const BsDraftCheck *check)
{
  g_return_val_if_fail (check->kind == BS_CHECK_WINNABLE, NULL);

  g_autoptr (BsCorridorBoard) board = bs_draft_make_board (draft, NULL);
  g_autoptr (BsCorridorLevel) level = bs_corridor_level_new (board, &draft->terms, NULL);
  BsRandom random = bs_random_new (g_random_int ());

  level->par = check->par;

  g_autoptr (BsCorridorLevel) redrawn = bs_corridor_level_redraw (level, NULL, &random);
  g_autoptr (BsPosition) start = bs_corridor_new (redrawn);
  return bs_match_new (start, &(BsMatchNotes){ .title = (char *) draft->title });
}
