#include "play/model/bs-new-match.h"

#include "base/bs-error.h"
#include "play/model/bs-code-finder.h"
#include "play/model/bs-game.h"

#include <string.h>

static BsMatch *
new_labelled (BsPosition *start, const BsCode *code, GPtrArray *unknown_members)
{
  g_autofree char *label = bs_code_write (*code);

  return bs_match_new (start, &(BsMatchNotes){ .code = label, .unknown_members = unknown_members });
}

BsMatch *
bs_match_new_coded (BsPosition *start, const BsCode *code)
{
  g_autoptr (BsPosition) owned = start;

  return new_labelled (owned, code, NULL);
}

BsMatch *
bs_match_open_code (BsCode code, GError **error)
{
  const BsActivity *activity = code.layout->activity;

  if (code.layout->open != NULL)
    return code.layout->open (&code, error);
  return activity->new_match != NULL ? activity->new_match (&code) : NULL;
}

BsMatch *
bs_match_new_from_code (BsCode code)
{
  return bs_match_open_code (code, NULL);
}

static BsMatch *
new_like (BsMatch *previous)
{
  BsRandom random = bs_random_new (g_random_int ());
  BsPosition *old_start = bs_match_get_position_at (previous, 0);
  const BsGame *game = bs_game_of (old_start);
  BsMatch *begun = game->new_again != NULL ? game->new_again (previous) : NULL;

  if (begun != NULL)
    return begun;

  g_autoptr (BsPosition) start = game->play_again (old_start, &random);
  const BsMatchNotes *notes = bs_match_get_notes (previous);

  if (game->get_new_code != NULL)
    {
      const BsCode code = game->get_new_code (start);
      return new_labelled (start, &code, notes->unknown_members);
    }
  return bs_match_new (start, &(BsMatchNotes){ .title = notes->title,
                                               .code = notes->code,
                                               .unknown_members = notes->unknown_members });
}

BsMatch *
bs_match_new_again (BsMatch *previous)
{
  BsMatch *match = new_like (previous);
  const BsMatchNotes *notes = bs_match_get_notes (previous);

  /* It counts for the assignment only while it has the item's code. */
  if (g_strcmp0 (bs_match_get_notes (match)->code, notes->code) != 0)
    return match;

  bs_match_set_task (match, &notes->task, NULL);
  if (bs_match_was_hinted (previous)
      && bs_position_get_state (bs_match_get_position (previous)) != BS_STATE_WON)
    bs_match_set_hinted_before (match);
  return match;
}

gboolean
bs_code_accept (const char *text, BsCode *code, GError **error)
{
  g_autoptr (GArray) found = bs_codes_find (text, error);

  if (found == NULL)
    return FALSE;
  if (found->len > 1)
    return bs_fail (error, BS_ERROR_CODE_SEVERAL);
  *code = g_array_index (found, BsCode, 0);

  g_autoptr (BsMatch) trial = code->layout->open != NULL ? bs_match_open_code (*code, error) : NULL;
  return code->layout->open == NULL || trial != NULL;
}

gboolean
bs_code_read_argument (const char *argument, BsCode *code, GError **error)
{
  GError *cause = NULL;

  /* An argument with a dot or a slash is a path, even if it contains a code. Text copied from the
   * window is the exception, since its title may contain a dot. */
  if (strpbrk (argument, "./") != NULL && strstr (argument, " · ") == NULL
      && strchr (argument, '\n') == NULL)
    return bs_fail (error, BS_ERROR_FILE_MISSING);
  if (bs_code_accept (argument, code, &cause))
    return TRUE;
  switch (cause->code)
    {
    case BS_ERROR_CODE_EMPTY:
    case BS_ERROR_CODE_CHARACTER:
    case BS_ERROR_CODE_MISTYPED:
    case BS_ERROR_CODE_NOT_FOUND:
      g_error_free (cause);
      return bs_fail (error, BS_ERROR_NO_FILE_OR_CODE);
    default:
      g_propagate_error (error, cause);
      return FALSE;
    }
}
