#include "games/corridor/cli/bs-corridor-prompt.h"

#include "base/bs-number.h"
#include "play/rules/bs-notation.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

static const char *const tools[] = {
  [BS_TOOL_DOUBLE] = NC_ ("typed", "double"),
  [BS_TOOL_HALVE] = NC_ ("typed", "halve half"),
  [BS_TOOL_SPLIT] = NC_ ("typed", "split"),
  NULL,
};

static BsBase
base_of (BsPosition *position)
{
  return bs_corridor_get_terms (BS_CORRIDOR (position))->base;
}

char *
bs_corridor_make_prompt (BsPosition *position)
{
  if (bs_position_get_state (position) != BS_STATE_ASKING)
    /* Translators: %s is the name of a number base, such as “Binary”. */
    return g_strdup_printf (_ ("Direction and steps (%s):"), bs_base_name (base_of (position)));

  g_auto (BsQuestionText) text =
      bs_question_text (bs_corridor_current_question (BS_CORRIDOR (position)));
  return g_strconcat (text.answer_prompt, ":", NULL);
}

gboolean
bs_tool_read_typed (const char *line, BsTool *tool)
{
  const int found = bs_notation_take_typed (&line, tools);

  *tool = MAX (found, 0);
  return found >= 0 && *line == '\0';
}

/* Digits may be joined to the letter, as in `d101`, but a whole word wins over that reading. */
static gboolean
take_direction (const char **text, BsDirection *direction, GError **error)
{
  const char *word = *text;

  if (!bs_notation_take_typed_direction (&word, direction, NULL)
      && bs_direction_from_letter (g_utf8_get_char (*text), direction))
    {
      const char *digits = g_utf8_next_char (*text);

      /* A mistyped word such as `dwon` is not a move with bad digits. */
      if (!g_ascii_isalpha (*digits)
          || bs_number_read_grouped (digits, BS_BASE_HEX, &(guint64){ 0 }, NULL, NULL))
        {
          *text = digits;
          return TRUE;
        }
    }
  return bs_notation_take_typed_direction (text, direction, error);
}

/* Reads all but the number or the answer, which is left in *@rest. The verb is optional. */
static gboolean
read_start (BsPosition *position, const char **rest, BsCorridorAction *action, GError **error)
{
  const int verb = bs_notation_take_typed (rest, bs_corridor_verbs);
  const int tool = verb < 0 || verb == BS_ACTION_USE ? bs_notation_take_typed (rest, tools) : -1;

  if (tool >= 0)
    *action = (BsCorridorAction){ BS_ACTION_USE, .tool = tool };
  else if (verb == BS_ACTION_USE)
    {
      g_autofree char *word = bs_notation_take_word (rest);

      return bs_fail (error, BS_ERROR_ACTION_TOOL, .text = word);
    }
  else if (verb >= 0)
    *action = (BsCorridorAction){ verb };
  else if (bs_position_get_state (position) == BS_STATE_ASKING)
    *action = (BsCorridorAction){ BS_ACTION_ANSWER };
  else
    *action = (BsCorridorAction){ BS_ACTION_MOVE };
  return action->kind != BS_ACTION_MOVE || take_direction (rest, &action->direction, error);
}

static gboolean
read_rest (BsPosition *position, const char *rest, BsCorridorAction *action, GError **error)
{
  if (action->kind == BS_ACTION_USE)
    return bs_tool_read_operand (rest, action, error);
  if (action->kind == BS_ACTION_MOVE)
    return bs_number_read (rest, base_of (position), &action->number, error);
  return bs_question_read_answer (bs_corridor_current_question (BS_CORRIDOR (position)), rest,
                                  &action->answer, error);
}

BsPosition *
bs_corridor_play_line (BsPosition *position, const char *line, GError **error)
{
  BsCorridorAction action;
  BsRefusal refusal;

  if (!read_start (position, &line, &action, error) || !read_rest (position, line, &action, error))
    return NULL;

  BsPosition *next = bs_corridor_play (BS_CORRIDOR (position), action, &refusal);
  return bs_position_or_refusal (next, refusal, error);
}

char *
bs_corridor_ask_for_rest (BsPosition *position, const char *line)
{
  BsCorridorAction action;

  if (!read_start (position, &line, &action, NULL) || action.kind != BS_ACTION_MOVE
      || *line != '\0')
    return NULL;
  return g_strconcat (bs_steps_prompt (base_of (position)), ":", NULL);
}
