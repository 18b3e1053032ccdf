/* What a reader takes must be fit for what the program then does with it, and come back the same
 * when written and read again. What it refuses must have a printable sentence. */
#include "fuzz-input.h"

#include "base/bs-number.h"
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-class-list.h"
#include "classroom/model/bs-hand-in.h"
#include "classroom/model/bs-markbook.h"
#include "classroom/model/bs-roll.h"
#include "classroom/model/bs-zip.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-class-export.h"
#include "classroom/text/bs-class-text.h"
#include "classroom/text/bs-mark-report.h"
#include "classroom/text/bs-web-page.h"
#include "games/archers/rules/bs-archers-generator.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/cli/bs-corridor-prompt.h"
#include "games/corridor/editor/text/bs-editor-text.h"
#include "games/corridor/rules/bs-corridor-generator.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "games/getaway/model/bs-getaway-activity.h"
#include "lessons/model/bs-lesson.h"
#include "platform/bs-language.h"
#include "play/cli/bs-request.h"
#include "play/model/bs-code-finder.h"
#include "play/model/bs-match-file.h"
#include "play/model/bs-new-match.h"
#include "play/text/bs-match-text.h"
#include "play/text/bs-warning-text.h"
#include "practice/model/bs-overview.h"
#include "practice/model/bs-set-activity.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"
#include "tutor/text/bs-advice.h"
#include "tutor/text/bs-question-blanks.h"

#include <string.h>

/* Past the longest number, so that longer inputs spend their time in the readers of files. */
#define MAX_TYPED_BYTES 300
#define MAX_PAGE_QUESTIONS 5

static void
check_printable (char *taken)
{
  g_autofree char *text = taken;
  g_autofree char *printable = bs_printable (text);

  g_assert_cmpstr (text, !=, "");
  g_assert_cmpstr (text, ==, printable);
}

static void
try_match (GBytes *bytes)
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
try_draft (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  BsDraft draft;

  if (!bs_draft_decode (&draft, bytes, &error))
    {
      check_printable (bs_error_text (error));
      return;
    }
  for (int row = 0; row < draft.rows; row++)
    check_printable (bs_draft_cell_text (&draft, (BsCell){ row, row % draft.length }));

  g_autoptr (GError) fault = NULL;
  g_autoptr (BsCorridorBoard) board = bs_draft_make_board (&draft, &fault);

  g_assert_nonnull (board);
  if (fault != NULL)
    check_printable (bs_error_text (fault));

  g_autoptr (GBytes) saved = bs_draft_encode (&draft);
  bs_draft_decode (&draft, saved, &error);
  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = bs_draft_encode (&draft);
  g_assert_true (g_bytes_equal (saved, saved_again));
}

static void
try_tower (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsTower) tower = bs_tower_decode (bytes, NULL, &error);

  if (tower == NULL)
    {
      check_printable (bs_error_text (error));
      return;
    }

  g_autoptr (BsResult) result = bs_tower_make_result (tower);
  g_autoptr (GBytes) saved = bs_tower_encode (tower);
  g_autoptr (BsTower) again = bs_tower_decode (saved, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (bs_run_get_score (bs_tower_get_run (again)), ==,
                    bs_tower_result_get_points (result));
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

  guint n_questions = 0;
  for (guint number = 1; number <= assignment->items->len; number++)
    {
      const BsItem *item = bs_assignment_get_item (assignment, number);

      if (bs_item_is_set (item))
        n_questions += bs_item_count_questions (item);
      g_free (bs_item_title (item));
      if (item->kind == BS_ITEM_DRAWN)
        g_array_unref (bs_item_get_questions (item, ""));
    }
  /* The page of a large assignment takes seconds, which would starve the other readers. */
  if (n_questions > 0 && n_questions <= MAX_PAGE_QUESTIONS)
    g_bytes_unref (bs_web_page_make (assignment));

  g_autoptr (GBytes) saved = bs_assignment_encode (assignment);
  g_autoptr (BsAssignment) reopened = bs_assignment_decode (saved, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (reopened->key, ==, assignment->key);
}

static void
show_table (BsClass *class, const BsAssignment *assignment)
{
  g_autoptr (BsClassTable) table = bs_class_table_new (class, assignment, FALSE);

  for (guint column = 0; column < table->n_columns; column++)
    {
      const BsTableCell cell = { 1, column };
      g_autoptr (GArray) slips = bs_class_table_find_slips (table, cell);

      check_printable (bs_class_cell_spoken (table, cell));
      bs_class_table_plan_revision (table, cell, NULL);
      if (assignment != NULL && column == 0)
        g_strfreev (bs_mark_report (table, cell, BS_MEDIUM_EAR));
      g_free (bs_class_help_text (table, cell, 2));
      for (guint i = 0; i < slips->len; i++)
        g_free (bs_slip_case_text (
            &g_array_index (g_array_index (slips, BsClassSlip, i).cases, BsSlipCase, 0),
            BS_MEDIUM_EYE));
    }
}

static void
show_to_teacher (GBytes *bytes)
{
  g_autoptr (GPtrArray) files = bs_class_file_array_new ();
  BsClassFile *file = bs_class_file_new ("Ana Li_7_assignsubmission_file/work");

  file->bytes = g_bytes_ref (bytes);
  bs_class_file_decode (file);
  g_ptr_array_add (files, file);

  g_autoptr (BsClass) class = bs_class_new (
      "class", files, (BsClassNotes){ .list = (const char *const[]){ "Li, Ana", "Bo", NULL } });

  g_bytes_unref (bs_class_csv (class, FALSE));
  g_bytes_unref (bs_marks_csv (class));
  show_table (class, NULL);
  for (guint i = 0; i < class->assignments->len; i++)
    show_table (class, class->assignments->pdata[i]);
}

/* A result says where its lesson stood, down to the blank. */
static void
resume_lesson (const GPtrArray *results, const BsResult *result)
{
  BsSkill skill;

  if (!bs_result_get_lesson (result, &skill))
    return;

  g_autoptr (BsLesson) lesson = bs_lesson_new (results, skill, NULL);

  if (bs_lesson_has_tutor (lesson))
    {
      g_autoptr (BsTutor) tutor = bs_tutor_new_for_question (bs_lesson_get_question (lesson), NULL);

      bs_lesson_prepare_tutor (lesson, tutor);
      g_assert_cmpuint (bs_tutor_get_position (tutor), <=, bs_tutor_count (tutor));
    }
  bs_result_unref (bs_lesson_make_result (lesson));
}

/* A file of progress, of any version, is one too. */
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

  bs_overview_free (bs_overview_new (work->results->list));
  bs_getaway_new (bs_getaway_summary_of (work->results->list).next);
  for (guint i = 0; i < work->results->list->len; i++)
    resume_lesson (work->results->list, work->results->list->pdata[i]);
  show_to_teacher (bytes);

  g_autoptr (GBytes) saved = bs_hand_in_encode (work);
  g_autoptr (BsHandIn) reopened = bs_hand_in_decode (saved, &error);

  g_assert_no_error (error);

  g_autoptr (GPtrArray) doubled = bs_results_find_new (work->results, reopened->results->list);

  g_assert_cmpuint (doubled->len, ==, 0);
  g_assert_cmpuint (reopened->results->list->len, ==, work->results->list->len);
  g_assert_cmpstr (reopened->name, ==, work->name);
}

static void
try_class_list (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsCsvTable) table = bs_csv_table_decode (bytes, &error);
  const BsNameColumns chosen = table != NULL ? bs_class_list_suggest (table) : (BsNameColumns){ 0 };
  g_auto (GStrv) names = table != NULL ? bs_class_list_get_names (table, &chosen, &error) : NULL;

  if (names == NULL)
    check_printable (bs_error_text (error));
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    check_printable (g_strdup (names[i]));
  if (names != NULL)
    g_free (
        bs_roll_take ((const char *const *) names, &(BsRollCall){ names[0], "Ana Li/work" }, 1));
}

/* Filled in for a pupil whose mark the teacher gave, it is still a sheet with the same rows. */
static void
try_grading_sheet (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  BsCsvTable *table = bs_csv_table_decode (bytes, &error);
  g_autoptr (BsGradingSheet) sheet = table != NULL ? bs_grading_sheet_new (table, &error) : NULL;

  if (sheet == NULL)
    {
      check_printable (bs_error_text (error));
      return;
    }

  char key[] = "key";
  g_autoptr (GPtrArray) nothing = g_ptr_array_new ();
  g_autoptr (GPtrArray) overrulings = g_ptr_array_new ();
  const BsPupil pupil = { .results = nothing, .overrulings = overrulings };
  BsOverruling half = { key, .hundredths = 50, .scale = 1 };

  g_ptr_array_add (overrulings, &half);
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      g_array_index (sheet->rows, BsGradingRow, i).pupil = &pupil;
      g_array_index (sheet->rows, BsGradingRow, i).feedback = g_strdup ("Good");
    }

  g_autoptr (GBytes) filled = bs_grading_sheet_encode (sheet, &(BsAssignment){ .key = key });
  g_autoptr (BsCsvTable) again = bs_csv_table_decode (filled, NULL);

  if (again != NULL && again->separator == sheet->table->separator)
    g_assert_cmpuint (again->rows->len, ==, sheet->table->rows->len);
}

static void
try_zip (GBytes *bytes)
{
  g_autoptr (BsZip) zip = bs_zip_open (NULL, bytes, NULL);

  for (const BsZipEntry *entry; zip != NULL && (entry = bs_zip_next (zip, NULL)) != NULL;)
    {
      g_assert_true (g_utf8_validate (entry->path, -1, NULL));

      G_GNUC_UNUSED g_autoptr (BsParticipant) sender = bs_participant_from_path (entry->path);

      if (entry->size >= 0 && entry->size <= BS_HAND_IN_MAX_MIB << 20)
        g_bytes_unref (bs_zip_read (zip, NULL));
    }
}

static void
try_markbook (GBytes *bytes)
{
  g_autoptr (BsMarkbook) book = bs_markbook_decode ("class", bytes);

  if (book->error != NULL)
    {
      check_printable (bs_error_text (book->error));
      return;
    }

  g_autoptr (GBytes) saved = bs_markbook_encode (book);
  g_autoptr (BsMarkbook) again = bs_markbook_decode ("class", saved);

  g_assert_no_error (again->error);
  g_assert_cmpuint (again->overrulings->len, ==, book->overrulings->len);
}

static void
read_number (const char *text, BsBase base)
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
try_number (const char *text)
{
  for (BsBase base = 0; base < BS_N_BASES; base++)
    read_number (text, base);
}

static void
read_answer (const char *text, BsQuestion question)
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

/* The text goes to one of the blanks, chosen by its length. */
static void
write_in_blank (const char *text, BsQuestion question)
{
  g_autoptr (BsBlanks) blanks = bs_question_blanks (question, NULL);
  char *advice =
      bs_blank_advise (blanks->list->pdata[strlen (text) % blanks->list->len], text, BS_MEDIUM_EAR);

  if (advice != NULL)
    check_printable (advice);
}

/* Two bytes choose a drawn question, so that the fuzzer reaches every type of answer unaided. */
static BsQuestion
choose_question (guchar skill, guchar seed)
{
  BsRandom random = bs_random_new (seed);

  return bs_question_draw (skill % bs_skill_count (),
                           (BsDrawConstraints){ 8, NULL, BS_SLIP_NONE, 1 + seed % BS_N_LEVELS },
                           &random);
}

/* As "QUESTION | ANSWER", or else as two bytes that choose the question, and then the answer. */
static void
try_answer (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "|", 2);
  BsQuestion question;

  if (g_strv_length (parts) == 2 && bs_question_parse (parts[0], &question, NULL))
    text = parts[1];
  else if (strlen (text) >= 2)
    {
      question = choose_question (text[0], text[1]);
      text += 2;
    }
  else
    return;
  read_answer (text, question);
  write_in_blank (text, question);
}

static void
read_question (const char *text)
{
  g_autoptr (GError) error = NULL;
  BsQuestion question, again;

  if (!bs_question_parse (text, &question, &error))
    {
      check_printable (bs_error_text (error));
      return;
    }

  g_autofree char *written = bs_question_write (question);
  g_assert_true (bs_question_parse (written, &again, NULL));
  g_assert_true (bs_question_equal (question, again));
  check_printable (bs_question_sentence (question, BS_MEDIUM_EAR));

  g_auto (BsQuestionText) shown = bs_question_text (question);
  BsAnswer answer;

  check_printable (g_strdup (shown.solved));
  g_assert_true (
      bs_question_read_answer (question, bs_question_solve (question).text, &answer, NULL));
  g_assert_true (bs_question_is_right (question, answer));
  read_answer (answer.text, question);
  write_in_blank (answer.text, question);
}

/* Also as two bytes that choose the verb, and then its operands. */
static void
try_question (const char *text)
{
  read_question (text);
  if (strlen (text) < 2)
    return;

  const BsTopicInfo *topic = bs_topic_get_info ((guchar) text[0] % bs_topic_count ());
  g_autofree char *line =
      g_strjoin (" ", topic->verbs[(guchar) text[1] % topic->n_verbs].word, text + 2, NULL);
  read_question (line);
}

static void
try_opening (BsCode code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsMatch) match = bs_match_open_code (code, &error);

  if (match != NULL || error != NULL)
    check_printable (match != NULL ? bs_match_title (match) : bs_error_text (error));
}

/* Chance would never pass a challenge's checks, but a stranger can. So the bytes are read as its
 * symbols, and whatever they hold is written as a proper one. */
static void
try_challenge (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint8 symbols[BS_MAX_CODE_SYMBOLS];
  BsChallenge challenge = { 0 };

  size = MIN (size, sizeof symbols);
  for (gsize i = 0; i < size; i++)
    symbols[i] = data[i] % 32;

  g_autoptr (BsPacker) reader = bs_packer_new_reader (symbols, size);
  if (!bs_challenge_pack (&challenge, reader))
    return;

  BsCode code = bs_challenge_write (challenge);
  g_autofree char *line = bs_code_write (code);
  if (!bs_code_read (line, &code, NULL))
    return;
  check_printable (bs_share_challenge_text (&code));
  try_opening (code);
}

static void
try_pasted (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) codes = bs_codes_find (text != NULL ? text : "", &error);

  if (codes == NULL)
    check_printable (bs_error_text (error));
  else
    g_assert_true (codes->len > 0 && codes->len <= BS_MAX_FOUND_CODES);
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

  g_autofree char *written = bs_code_write (code);
  g_assert_true (bs_code_read (written, &code, NULL));
  BsSetOptions set;

  if (bs_code_get_set (&code, &set))
    g_array_unref (bs_question_set_generate (&set, BS_SET_QUESTIONS));
  else
    try_opening (code);
}

static void
try_prompt (const char *line, BsPosition *position)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsMatch) match = bs_match_new (position, &(BsMatchNotes){ 0 });
  BsRequest request;

  if (!bs_request_read_command (line, &request) && !bs_request_play (match, line, &error))
    check_printable (bs_error_text (error));
}

static BsPosition *
walk_to_lock (BsPosition *start)
{
  BsPosition *position = g_object_ref (start);
  BsRefusal refusal;

  while (bs_position_get_state (position) == BS_STATE_PLAYING)
    {
      g_autoptr (BsPosition) before = position;
      position = bs_position_suggest (before, NULL, &refusal);
    }
  return position;
}

static void
try_every_prompt (const char *text)
{
  static BsPosition *positions[5];
  g_autofree char *line = g_utf8_make_valid (text, -1);

  if (positions[0] == NULL)
    {
      positions[0] = bs_corridor_generate (&bs_corridor_presets[0]);
      positions[1] = bs_corridor_generate (&bs_corridor_presets[2]);
      positions[2] = walk_to_lock (positions[0]);
      positions[3] = bs_archers_generate (&(BsArchersOptions){ .size = 5, .rounds = 1 });
      /* It has charges and tools. */
      positions[4] = bs_heist_start (BS_N_HEISTS);
    }
  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    try_prompt (line, positions[i]);

  BsTool tool;
  if (bs_tool_read_typed (line, &tool))
    g_assert_cmpuint (tool, <, BS_N_TOOLS);
}

const FuzzReader fuzz_readers[] = {
  { "match", try_match },
  { "draft", try_draft },
  { "tower", try_tower },
  { "assignment", try_assignment },
  { "results", try_hand_in },
  { "class-list", try_class_list },
  { "grading-sheet", try_grading_sheet },
  { "zip", try_zip },
  { "class", try_markbook },
  { "challenge", try_challenge },
  { "pasted", try_pasted },
  { "number", .try_line = try_number },
  { "question", .try_line = try_question },
  { "answer", .try_line = try_answer },
  { "code", .try_line = try_code },
  { "prompt", .try_line = try_every_prompt },
  { NULL },
};

void
fuzz_input (const FuzzReader *reader, const void *data, gsize size)
{
  static gboolean is_ready;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *line = size <= MAX_TYPED_BYTES ? g_strndup (data, size) : NULL;

  if (!is_ready)
    bs_language_init ();
  is_ready = TRUE;
  /* A finding must repeat, also where locks draw their values. */
  g_random_set_seed (0);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  for (const FuzzReader *each = fuzz_readers; each->name != NULL; each++)
    {
      if (reader != NULL && reader != each)
        continue;
      if (each->try_file != NULL)
        each->try_file (bytes);
      else if (line != NULL)
        each->try_line (line);
    }
}
