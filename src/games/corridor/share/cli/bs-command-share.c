#include "games/corridor/share/cli/bs-command-share.h"

#include "games/corridor/share/text/bs-share-text.h"
#include "text/bs-error-text.h"

BsExit
bs_command_share (const BsOptions *arguments, const char *operand)
{
  g_autoptr (BsMatch) match = bs_open_operand (operand);
  g_autoptr (GError) error = NULL;
  BsCode code;

  if (match == NULL)
    return BS_EXIT_BAD_INPUT;
  if (!bs_share_make_challenge (match, &code, &error))
    {
      bs_complain_taken (bs_error_text (error));
      return BS_EXIT_BAD_INPUT;
    }

  g_autofree char *line = bs_code_write (code);
  bs_say ("%s", line);
  return BS_EXIT_DONE;
}
