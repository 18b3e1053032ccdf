#include "games/bs-game.h"

G_DEFINE_INTERFACE (BsGame, bs_game, G_TYPE_OBJECT)

static void
bs_game_default_init (BsGameInterface *iface)
{
}

const char *
bs_game_get_name (BsGame *self)
{
  return BS_GAME_GET_IFACE (self)->name;
}

BsGame *
bs_game_play (BsGame *self, BsAction action, BsRefusal *refusal)
{
  *refusal = bs_game_is_over (self) ? BS_REFUSAL_MATCH_OVER : BS_REFUSAL_NONE;
  if (*refusal != BS_REFUSAL_NONE)
    return NULL;
  return BS_GAME_GET_IFACE (self)->play (self, action, refusal);
}

BsState
bs_game_get_state (BsGame *self)
{
  return BS_GAME_GET_IFACE (self)->get_state (self);
}

gboolean
bs_game_is_over (BsGame *self)
{
  const BsState state = bs_game_get_state (self);

  return state == BS_STATE_WON || state == BS_STATE_LOST || state == BS_STATE_DRAWN;
}

const BsEvent *
bs_game_get_event (BsGame *self)
{
  return BS_GAME_GET_IFACE (self)->get_event (self);
}

/* A game leaves out the next four where the answer is always no. */

gboolean
bs_game_is_machines_turn (BsGame *self)
{
  const BsGameInterface *iface = BS_GAME_GET_IFACE (self);

  return iface->is_machines_turn != NULL && iface->is_machines_turn (self);
}

gboolean
bs_game_is_irreversible (BsGame *self)
{
  const BsGameInterface *iface = BS_GAME_GET_IFACE (self);

  return iface->is_irreversible != NULL && iface->is_irreversible (self);
}

gboolean
bs_game_get_number_base (BsGame *self, BsActionKind kind, BsBase *base)
{
  const BsGameInterface *iface = BS_GAME_GET_IFACE (self);

  return iface->get_number_base != NULL && iface->get_number_base (self, kind, base);
}

gboolean
bs_game_get_question (BsGame *self, BsQuestion *question)
{
  const BsGameInterface *iface = BS_GAME_GET_IFACE (self);

  return iface->get_question != NULL && iface->get_question (self, question);
}

BsRefusal
bs_game_suggest (BsGame *self, GCancellable *cancellable, BsAction *action)
{
  if (bs_game_is_over (self))
    return BS_REFUSAL_MATCH_OVER;
  return BS_GAME_GET_IFACE (self)->suggest (self, cancellable, action);
}

BsGame *
bs_game_play_again (BsGame *self, BsRandom *random)
{
  return BS_GAME_GET_IFACE (self)->play_again (self, random);
}

void
bs_game_write_setup (BsGame *self, JsonBuilder *builder)
{
  BS_GAME_GET_IFACE (self)->write_setup (self, builder);
}
