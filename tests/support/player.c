#include "support/player.h"

#include "base/bs-number.h"
#include "games/archers/rules/bs-archers.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "support/model-fixture.h"
#include "support/screen.h"

#include <X11/Xlib.h>

static const char *const arrows[] = { "Up ", "Down ", "Left ", "Right " };

BsPosition *
player_choose (BsPosition *position)
{
  BsPosition *next = fixture_find_best (position);

  return next != NULL ? next : bs_position_play (position, "move w 0", NULL);
}

void
player_advance (BsMatch *match)
{
  g_autoptr (BsPosition) next = player_choose (bs_match_get_position (match));

  if (next != NULL)
    bs_match_advance (match, next);
}

/* A split then asks which charge, and lists them from the largest. */
static char *
tool_keys (BsCorridorState state, BsCorridorAction use)
{
  guint slot = 0;

  while (bs_belt_get (state.belt, slot) != use.tool)
    slot++;

  GString *keys = g_string_new_len (&"zxv"[slot], 1);
  if (use.tool != BS_TOOL_SPLIT)
    return g_string_free (keys, FALSE);
  for (guint weight = bs_hand_get_largest (&state.hand); weight > use.number; weight /= 2)
    if (bs_hand_count (&state.hand, weight) > 0)
      g_string_append (keys, " Down");
  return g_string_free (g_string_append (keys, " Return"), FALSE);
}

static char *
corridor_keys (BsCorridor *position, BsCorridorAction action)
{
  if (action.kind == BS_ACTION_USE)
    return tool_keys (bs_corridor_get_snake_state (position), action);

  const gboolean is_move = action.kind == BS_ACTION_MOVE;
  GString *keys = g_string_new (is_move ? arrows[action.direction] : "");
  g_autofree char *digits =
      is_move ? bs_number_write (action.number, bs_corridor_get_terms (position)->base)
              : g_strdup (action.answer.text);

  /* An ASCII character is its own keysym. */
  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append_printf (keys, "%s ", XKeysymToString (*digit));
  return g_string_free (g_string_append (keys, "Return"), FALSE);
}

char *
player_keys (BsPosition *position, BsPosition *next)
{
  if (BS_IS_CORRIDOR (position))
    return corridor_keys (BS_CORRIDOR (position),
                          bs_corridor_get_event (BS_CORRIDOR (next))->action);

  const BsDuelAction action = bs_archers_get_event (BS_ARCHERS (next))->action;
  if (action.kind == BS_DUEL_NEXT)
    return g_strdup ("Return");
  return g_strchomp (
      g_strconcat (action.kind == BS_DUEL_SHOOT ? "Shift_L+" : "", arrows[action.direction], NULL));
}

void
player_play_best (BsPosition *position)
{
  g_autoptr (BsPosition) next = player_choose (position);
  g_autofree char *keys = player_keys (position, next);

  screen_press (keys);
}
