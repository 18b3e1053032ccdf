#include "play/rules/bs-position.h"

#include "base/bs-error.h"

G_DEFINE_INTERFACE (BsPosition, bs_position, G_TYPE_OBJECT)

static void
bs_position_default_init (BsPositionInterface *iface)
{
}

const char *
bs_position_get_name (BsPosition *self)
{
  return BS_POSITION_GET_IFACE (self)->name;
}

BsPosition *
bs_position_play (BsPosition *self, const char *action, GError **error)
{
  return BS_POSITION_GET_IFACE (self)->play (self, action, error);
}

char *
bs_position_write_action (BsPosition *self)
{
  return BS_POSITION_GET_IFACE (self)->write_action (self);
}

BsPosition *
bs_position_or_refusal (BsPosition *next, BsRefusal refusal, GError **error)
{
  if (next == NULL)
    (void) bs_fail (error, BS_ERROR_ACTION_REFUSED, .refusal = refusal);
  return next;
}

BsState
bs_position_get_state (BsPosition *self)
{
  return BS_POSITION_GET_IFACE (self)->get_state (self);
}

gboolean
bs_position_is_over (BsPosition *self)
{
  const BsState state = bs_position_get_state (self);

  return state == BS_STATE_WON || state == BS_STATE_LOST || state == BS_STATE_DRAWN;
}

gboolean
bs_position_is_machines_turn (BsPosition *self)
{
  const BsPositionInterface *iface = BS_POSITION_GET_IFACE (self);

  return iface->is_machines_turn != NULL && iface->is_machines_turn (self);
}

gboolean
bs_position_is_irreversible (BsPosition *self)
{
  const BsPositionInterface *iface = BS_POSITION_GET_IFACE (self);

  return iface->is_irreversible != NULL && iface->is_irreversible (self);
}

BsPosition *
bs_position_suggest (BsPosition *self, GCancellable *cancellable, BsRefusal *refusal)
{
  *refusal = bs_position_is_over (self) ? BS_REFUSAL_MATCH_OVER : BS_REFUSAL_NONE;
  if (*refusal != BS_REFUSAL_NONE)
    return NULL;
  return BS_POSITION_GET_IFACE (self)->suggest (self, cancellable, refusal);
}

guint
bs_position_get_stars (BsPosition *self, gboolean helped)
{
  const BsPositionInterface *iface = BS_POSITION_GET_IFACE (self);

  return iface->get_stars != NULL ? iface->get_stars (self, helped) : 0;
}
