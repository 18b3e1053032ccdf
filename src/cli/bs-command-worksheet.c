/* `worksheet`: questions and worked answers as a PDF. */
#include "cli/bs-commands.h"

#include "model/bs-code.h"
#include "model/bs-disk.h"
#include "print/bs-worksheet.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

BsExit
bs_command_worksheet (const BsOptions *arguments, const char *operand)
{
  BsSetOptions options = {
    .any_from = !bs_options_has (arguments, "from"),
    .any_to = !bs_options_has (arguments, "to"),
  };
  guint width = 1;
  guint count = BS_SET_QUESTIONS;

  if (!bs_arguments_base (arguments, "from", TRUE, &options.conversion.from)
      || !bs_arguments_base (arguments, "to", TRUE, &options.conversion.to)
      || !bs_arguments_choice (arguments, "bits",
                               (const char *const[]){ "4", "8", "12", "16", NULL }, &width)
      || !bs_arguments_number (arguments, "count", 1, BS_WORKSHEET_MAX_QUESTIONS, &count)
      || !bs_arguments_seed (arguments, &options.seed))
    return BS_EXIT_USAGE;
  if (!options.any_from && !options.any_to && options.conversion.from == options.conversion.to)
    {
      bs_complain ("%s", _ ("--from and --to must be different bases."));
      return BS_EXIT_USAGE;
    }
  options.bits = 4 * (width + 1);

  g_autofree char *code = bs_code_write (&(BsCode){ BS_CODE_PRACTICE, .practice = options });
  g_autoptr (GBytes) pdf = bs_worksheet_make_pdf (&options, count, code);
  g_autoptr (GError) error = NULL;
  if (!bs_disk_write (operand, pdf, &error))
    {
      bs_complain_taken (bs_save_error_text (operand, error));
      return BS_EXIT_BAD_INPUT;
    }
  bs_say (_ ("Code: %s"), code);
  return BS_EXIT_DONE;
}
