#include "games/corridor/rules/bs-corridor-action.h"

#include "base/bs-number.h"
#include "base/bs-typed-words.h"
#include "games/corridor/rules/bs-corridor-terms.h"
#include "play/rules/bs-notation.h"

/* The prompt also takes the translations of the verbs. */
const char *const bs_corridor_verbs[] = { NC_ ("typed", "move"), NC_ ("typed", "answer"),
                                          NC_ ("typed", "use"), NULL };
const char *const bs_tool_keys[] = { "double", "halve", "split", NULL };

char *
bs_corridor_action_write (const BsCorridorAction *action, BsBase base)
{
  GString *text = g_string_new (bs_corridor_verbs[action->kind]);

  if (action->kind == BS_ACTION_MOVE)
    {
      g_autofree char *steps = bs_number_write (action->number, base);

      g_string_append_printf (text, " %c %s", bs_direction_letter (action->direction), steps);
    }
  if (action->kind == BS_ACTION_USE)
    g_string_append_printf (text, " %s", bs_tool_keys[action->tool]);
  if (action->kind == BS_ACTION_USE && action->tool == BS_TOOL_SPLIT)
    g_string_append_printf (text, " %" G_GUINT64_FORMAT, action->number);
  if (action->kind == BS_ACTION_ANSWER && *action->answer.text != '\0')
    g_string_append_printf (text, " %s", action->answer.text);
  return g_string_free (text, FALSE);
}

gboolean
bs_tool_read_operand (const char *rest, BsCorridorAction *use, GError **error)
{
  if (use->tool != BS_TOOL_SPLIT)
    return bs_notation_check_end (rest, error);
  if (*rest == '\0')
    return bs_fail (error, BS_ERROR_ACTION_SPLIT_WHAT);
  return bs_number_read (rest, BS_BASE_DEC, &use->number, error);
}

static gboolean
read_use (const char *rest, BsCorridorAction *use, GError **error)
{
  g_autofree char *word = bs_notation_take_word (&rest);

  for (use->tool = 0; use->tool < BS_N_TOOLS; use->tool++)
    if (g_str_equal (word, bs_tool_keys[use->tool]))
      return bs_tool_read_operand (rest, use, error);
  return bs_fail (error, BS_ERROR_ACTION_TOOL, .text = word);
}

gboolean
bs_corridor_action_read (const char *text, BsBase base, BsQuestion question,
                         BsCorridorAction *action, GError **error)
{
  const char *rest = text;
  const int verb = bs_notation_take_key (&rest, bs_corridor_verbs);

  if (verb < 0)
    return bs_fail (error, BS_ERROR_ACTION_UNKNOWN, .text = text);
  *action = (BsCorridorAction){ verb };
  if (action->kind == BS_ACTION_USE)
    return read_use (rest, action, error);
  if (action->kind == BS_ACTION_ANSWER)
    return bs_question_read_answer (question, rest, &action->answer, error);
  return bs_notation_take_direction (&rest, &action->direction, error)
         && bs_number_read (rest, base, &action->number, error);
}
