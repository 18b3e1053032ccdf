/* `webpage` and `exam`: an assignment's questions for those who do not have the program. */
#include "cli/bs-commands.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/print/bs-exam.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-web-page.h"
#include "play/cli/bs-overwrite.h"
#include "print/bs-paper.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

/* On failure, prints why and returns NULL. */
static BsAssignment *
open_assignment (const BsOptions *arguments, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAssignment) assignment = bs_assignment_load (path, &error);
  const char *word = bs_options_get (arguments, "word");

  if (assignment == NULL)
    bs_complain_taken (bs_open_error_text (path, error));
  else if (bs_assignment_count_sets (assignment) == 0)
    bs_complain ("%s", _ ("This assignment has no questions, and the rest needs the program."));
  else if (assignment->word_digest != NULL
           && !bs_test_word_is_known (assignment->word_digest, (const char *const[]){ word, NULL }))
    bs_complain ("%s", word != NULL
                           ? _ ("That is not the word of this test.")
                           : _ ("This test was made on another login. Give its word with --word."));
  else
    return g_steal_pointer (&assignment);
  return NULL;
}

BsExit
bs_command_webpage (const BsOptions *arguments, const char *operand)
{
  const char *path = arguments->operands->pdata[2];
  g_autoptr (BsAssignment) assignment = open_assignment (arguments, operand);

  if (assignment == NULL || !bs_check_target (arguments, path, bs_web_page_recognise))
    return BS_EXIT_BAD_INPUT;

  g_autoptr (GBytes) page = bs_web_page_make (assignment);

  if (!bs_save_output (path, page))
    return BS_EXIT_BAD_INPUT;
  bs_say_taken (bs_left_out_text (assignment));
  return BS_EXIT_DONE;
}

BsExit
bs_command_exam (const BsOptions *arguments, const char *operand)
{
  const char *path = arguments->operands->pdata[2];
  g_autofree char *key_path = bs_exam_name_key (path);
  BsExamOptions options = { .n_versions = 1 };

  if (!bs_arguments_number (arguments, "versions", 1, BS_EXAM_MAX_VERSIONS, &options.n_versions)
      || !bs_arguments_number (arguments, "seed", 0, G_MAXUINT32, &options.seed))
    return BS_EXIT_USAGE;

  g_autoptr (BsAssignment) assignment = open_assignment (arguments, operand);

  if (assignment == NULL || !bs_check_target (arguments, path, bs_paper_recognise_pdf)
      || !bs_check_target (arguments, key_path, bs_paper_recognise_pdf))
    return BS_EXIT_BAD_INPUT;

  g_auto (BsExam) exam = bs_exam_make (assignment, options);

  if (!bs_save_output (key_path, exam.key) || !bs_save_output (path, exam.paper))
    return BS_EXIT_BAD_INPUT;
  bs_say_taken (bs_exam_key_text (key_path));
  bs_say_taken (bs_left_out_text (assignment));
  return BS_EXIT_DONE;
}
