#include "games/archers/rules/bs-duel-action.h"

#include "base/bs-error.h"
#include "base/bs-typed-words.h"
#include "play/rules/bs-notation.h"

/* The prompt also takes their translations. */
const char *const bs_duel_verbs[] = { NC_ ("typed", "move"), NC_ ("typed", "shoot"),
                                      NC_ ("typed", "next"), NULL };

char *
bs_duel_action_write (BsDuelAction action)
{
  if (action.kind == BS_DUEL_NEXT)
    return g_strdup (bs_duel_verbs[action.kind]);
  return g_strdup_printf ("%s %c", bs_duel_verbs[action.kind],
                          bs_direction_letter (action.direction));
}

gboolean
bs_duel_action_read (const char *text, BsDuelAction *action, GError **error)
{
  const char *rest = text;
  const int verb = bs_notation_take_key (&rest, bs_duel_verbs);

  if (verb < 0)
    return bs_fail (error, BS_ERROR_ACTION_UNKNOWN, .text = text);
  *action = (BsDuelAction){ verb };
  return (verb == BS_DUEL_NEXT || bs_notation_take_direction (&rest, &action->direction, error))
         && bs_notation_check_end (rest, error);
}
