/* Gives one input to every reader of outside text. What a reader takes must come back the same
 * when written and read again, and what it refuses must have a printable sentence. */
#include "fuzz-input.h"

#include "cli/bs-request.h"
#include "model/bs-match-file.h"
#include "model/bs-new-match.h"
#include "model/classroom/bs-hand-in.h"
#include "numbers/bs-number.h"
#include "text/bs-error-text.h"
#include "text/bs-language.h"
#include "text/bs-match-text.h"
#include "text/bs-warning-text.h"
#include "text/classroom/bs-assignment-text.h"
#include "text/questions/bs-question-text.h"

#include <string.h>

/* Past the longest number, so that longer inputs spend their time in the loader. */
#define MAX_TYPED_BYTES 300

static void
check_printable (char *taken)
{
  g_autofree char *text = taken;
  g_autofree char *printable = bs_printable (text);

  g_assert_cmpstr (text, !=, "");
  g_assert_cmpstr (text, ==, printable);
}

static void
try_file (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsMatch) match = bs_match_decode (bytes, &error);

  if (match == NULL)
    {
      check_printable (bs_error_text (error));
      return;
    }
  check_printable (bs_match_title (match));
  check_printable (bs_match_stand_text (match));

  char *warnings = bs_match_warnings_text (match);
  if (warnings != NULL)
    check_printable (g_strdelimit (warnings, "\n", ' '));

  g_autoptr (GBytes) saved = bs_match_encode (match);
  g_autoptr (BsMatch) reopened = bs_match_decode (saved, &error);
  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = bs_match_encode (reopened);
  g_assert_true (g_bytes_equal (saved, saved_again));
}

static void
try_assignment (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAssignment) assignment = bs_assignment_decode (bytes, &error);

  if (assignment == NULL)
    {
      check_printable (bs_error_text (error));
      return;
    }
  for (guint number = 1; number <= assignment->items->len; number++)
    {
      const BsItem *item = bs_assignment_get_item (assignment, number);

      g_free (bs_item_title (item));
      if (item->kind == BS_ITEM_DRAWN)
        g_array_unref (bs_item_get_questions (item, ""));
    }

  g_autoptr (GBytes) saved = bs_assignment_encode (assignment);
  g_autoptr (BsAssignment) reopened = bs_assignment_decode (saved, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (reopened->key, ==, assignment->key);
}

static void
try_hand_in (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsHandIn) work = bs_hand_in_decode (bytes, &error);

  if (work == NULL)
    {
      check_printable (bs_error_text (error));
      return;
    }

  g_autoptr (GBytes) saved = bs_hand_in_encode (work);
  g_autoptr (BsHandIn) reopened = bs_hand_in_decode (saved, &error);

  g_assert_no_error (error);

  g_autoptr (GPtrArray) doubled = bs_results_find_new (work->results, reopened->results->list);

  g_assert_cmpuint (doubled->len, ==, 0);
  g_assert_cmpuint (reopened->results->list->len, ==, work->results->list->len);
  g_assert_cmpstr (reopened->name, ==, work->name);
}

static void
try_number (const char *text, BsBase base)
{
  g_autoptr (GError) error = NULL;
  guint64 value;

  if (!bs_number_read (text, base, &value, &error))
    {
      check_printable (bs_error_text (error));
      return;
    }

  g_autofree char *written = bs_number_write (value, base);
  g_assert_cmpuint (g_ascii_strtoull (written, NULL, bases[base].radix), ==, value);
}

static void
try_answer (const char *text, BsQuestion question)
{
  g_autoptr (GError) error = NULL;
  BsAnswer answer, again;

  if (!bs_question_read_answer (question, text, &answer, &error))
    {
      check_printable (bs_error_text (error));
      return;
    }
  g_assert_true (bs_question_read_answer (question, answer.text, &again, NULL));
  g_assert_cmpstr (again.text, ==, answer.text);
  check_printable (bs_verdict_explanation (question, answer, BS_MEDIUM_EAR));
  bs_working_free (bs_question_working_for (question, &answer));
}

static void
try_question (const char *text)
{
  g_autoptr (GError) error = NULL;
  BsQuestion question, again;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    try_answer (text, bs_skill_example (skill));
  if (!bs_question_parse (text, &question, &error))
    {
      check_printable (bs_error_text (error));
      return;
    }

  g_autofree char *written = bs_question_write (question);
  g_assert_true (bs_question_parse (written, &again, NULL));
  g_assert_true (bs_question_equal (question, again));
  try_answer (bs_question_solve (question).text, question);
}

static void
try_code (const char *text)
{
  g_autoptr (GError) error = NULL;
  BsCode code;

  if (!bs_code_read (text, &code, &error))
    {
      check_printable (bs_error_text (error));
      return;
    }

  g_autofree char *written = bs_code_write (&code);
  g_assert_true (bs_code_read (written, &code, NULL));
  if (code.kind == BS_CODE_PRACTICE)
    g_array_unref (bs_question_set_generate (&code.practice, BS_SET_QUESTIONS));
  else
    g_object_unref (bs_match_new_from_code (&code));
}

static void
try_prompt (const char *line, BsPosition *position)
{
  g_autoptr (GError) error = NULL;
  BsRequest request;
  BsRefusal refusal;

  if (!bs_request_read (position, line, &request, &error))
    check_printable (bs_error_text (error));
  else if (request.kind == BS_REQUEST_ACTION)
    {
      g_autoptr (BsPosition) next = bs_position_play (position, request.action, &refusal);
      g_assert_true (next != NULL || *bs_refusal_text (refusal) != '\0');
    }
}

static BsPosition *
walk_to_lock (BsPosition *start)
{
  BsPosition *position = g_object_ref (start);
  BsAction action;
  BsRefusal refusal;

  while (bs_position_suggest (position, NULL, &action) == BS_REFUSAL_NONE)
    {
      g_autoptr (BsPosition) before = position;
      position = bs_position_play (before, action, &refusal);
    }
  return position;
}

static void
try_every_prompt (const char *text)
{
  static BsPosition *positions[4];
  g_autofree char *line = g_utf8_make_valid (text, -1);

  if (positions[0] == NULL)
    {
      bs_language_init ();
      positions[0] = bs_corridor_generate (&bs_corridor_presets[0]);
      positions[1] = bs_corridor_generate (&bs_corridor_presets[2]);
      positions[2] = walk_to_lock (positions[0]);
      positions[3] = bs_archers_generate (&(BsArchersOptions){ .size = 5, .rounds = 1 });
    }
  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    try_prompt (line, positions[i]);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  /* A finding must repeat, also where locks draw their values. */
  g_random_set_seed (0);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  try_file (bytes);
  try_assignment (bytes);
  try_hand_in (bytes);
  if (size > MAX_TYPED_BYTES)
    return 0;

  g_autofree char *text = g_strndup ((const char *) data, size);
  for (BsBase base = 0; base < BS_N_BASES; base++)
    try_number (text, base);
  try_question (text);
  try_code (text);
  try_every_prompt (text);
  return 0;
}
