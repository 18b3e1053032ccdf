#include "classroom/text/bs-class-export.h"

#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-class-text.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-csv.h"

#include <glib/gi18n.h>

#define MAX_SLIPS_IN_FEEDBACK 3

static BsCsv *
start_csv (const BsClassTable *table)
{
  g_auto (GStrv) headings = g_new0 (char *, table->n_columns + 1);

  headings[0] = g_strdup (_ ("Name"));
  for (guint column = 1; column < table->n_columns; column++)
    headings[column] = bs_class_table_heading (table, column);
  return bs_csv_new ((const char *const *) headings, table->n_columns);
}

GBytes *
bs_marks_csv (BsClass *class)
{
  g_autoptr (BsClassTable) table = bs_class_table_new_marks (class, FALSE);
  BsCsv *csv = start_csv (table);

  bs_class_table_follow_list (table);
  for (guint i = 1; i < table->rows->len; i++)
    {
      const BsClassRow row = g_array_index (table->rows, BsClassRow, i);
      g_autofree char *name = bs_pupil_name_text (row.pupil, FALSE);

      bs_csv_add_text (csv, name);
      for (guint column = 1; column < table->n_columns; column++)
        if (row.scores[column].kind == BS_SCORE_NONE)
          bs_csv_add_blank (csv);
        else
          bs_csv_add_hundredths (csv, row.scores[column].got);
      bs_csv_end_row (csv);
    }
  return bs_csv_free_to_bytes (csv);
}

/* NULL for a pupil who made no known slip. */
static char *
write_feedback (const BsClassTable *table, guint row)
{
  g_autoptr (GArray) slips = bs_class_table_find_slips (table, (BsTableCell){ row });
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (slips->len, MAX_SLIPS_IN_FEEDBACK); i++)
    {
      const BsClassSlip *slip = &g_array_index (slips, BsClassSlip, i);

      g_string_append_printf (list, "%s%s (%u)", i > 0 ? "; " : "", bs_slip_name (slip->slip),
                              slip->cases->len);
    }
  /* Translators: feedback for a pupil. %s is a list such as “Digits in reverse order (3)”. */
  return slips->len > 0 ? g_strdup_printf (_ ("Your commonest slips: %s."), list->str) : NULL;
}

GBytes *
bs_grading_sheet_fill (BsGradingSheet *sheet, BsClass *class, const BsAssignment *assignment)
{
  g_autoptr (BsClassTable) table = bs_class_table_new (class, assignment, FALSE);

  bs_grading_sheet_match (sheet, class, assignment);
  for (guint i = 0; i < sheet->rows->len; i++)
    for (guint row = 1; row < table->rows->len; row++)
      {
        BsGradingRow *each = &g_array_index (sheet->rows, BsGradingRow, i);

        if (each->pupil == bs_class_table_get_pupil (table, row))
          each->feedback = write_feedback (table, row);
      }
  return bs_grading_sheet_encode (sheet, assignment);
}

char *
bs_grading_sheet_left_over_text (const BsGradingSheet *sheet)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < sheet->left_over->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "; " : "",
                            ((const BsPupil *) sheet->left_over->pdata[i])->label);
  return names->len > 0
             ? g_strdup_printf (_ ("These have a mark, but no row of the sheet is surely "
                                   "theirs, so enter it yourself: %s."),
                                names->str)
             : NULL;
}

/* What the rows of one result share. */
typedef struct
{
  const char *name;
  const BsResult *result;
  const char *assignment;
  const char *activity;
  guint attempt;
} RowStart;

static void
add_question (BsCsv *csv, const BsAnswerRecord *answer)
{
  const gboolean is_kept = answer->given != NULL;
  g_autofree char *question = is_kept ? bs_question_write (*answer->asked) : NULL;
  const BsAnswer right = is_kept ? bs_question_solve (*answer->asked) : (BsAnswer){ 0 };

  bs_csv_add_text (csv, question);
  bs_csv_add_text (csv, answer->given);
  bs_csv_add_text (csv, right.text);
}

static void
add_rows (BsCsv *csv, const RowStart *start, const GArray *answers)
{
  for (guint i = 0; i < answers->len; i++)
    {
      const BsAnswerRecord *answer = &g_array_index (answers, BsAnswerRecord, i);
      const BsAttempt attempt = answer->attempt;
      g_autofree char *skill = bs_skill_id (attempt.skill);

      bs_csv_add_text (csv, start->name);
      bs_csv_add_time (csv, answer->time != 0 ? answer->time : start->result->time);
      bs_csv_add_text (csv, start->assignment);
      bs_csv_add_text (csv, start->activity);
      bs_csv_add_text (csv, start->result->code);
      bs_csv_add_number (csv, start->attempt);
      bs_csv_add_text (csv, bs_skill_name (attempt.skill));
      bs_csv_add_text (csv, skill);
      add_question (csv, answer);
      bs_csv_add_number (csv, attempt.right);
      bs_csv_add_text (csv, attempt.right ? NULL : bs_slip_name (attempt.slip));
      bs_csv_add_text (csv, attempt.slip != BS_SLIP_NONE ? bs_slip_id (attempt.slip) : NULL);
      bs_csv_add_number (csv, attempt.is_aided);
      bs_csv_add_text (csv, answer->stumble);
      bs_csv_end_row (csv);
    }
}

static char *
name_activity (const BsResult *result, const BsAssignment *assignment)
{
  const BsItem *item =
      assignment != NULL ? bs_assignment_get_item (assignment, result->item) : NULL;
  BsItem coded = { BS_ITEM_CODE };

  if (item != NULL)
    {
      g_autofree char *title = bs_item_title (item);

      /* Translators: an item of an assignment, by its number and its title. */
      return g_strdup_printf (_ ("Item %1$u: %2$s"), result->item, title);
    }
  if (result->title == NULL && result->code != NULL
      && bs_code_read (result->code, &coded.code, NULL))
    return bs_item_title (&coded);
  return g_strdup (result->title == NULL && result->activity->scoring == BS_SCORED_BY_ANSWERS
                       ? _ ("Practice")
                       : result->title);
}

static void
add_pupil (BsCsv *csv, const BsPupil *pupil, const char *name, GHashTable *assignments)
{
  g_autofree guint *attempts = bs_results_number_attempts (pupil->results);

  for (guint i = 0; i < pupil->results->len; i++)
    {
      const BsResult *result = pupil->results->pdata[i];
      const BsAssignment *assignment =
          result->assignment != NULL ? g_hash_table_lookup (assignments, result->assignment) : NULL;
      g_autofree char *activity = name_activity (result, assignment);

      add_rows (csv,
                &(RowStart){ name, result,
                             assignment != NULL ? bs_assignment_title (assignment) : NULL, activity,
                             attempts[i] },
                result->answers);
    }
}

static int
compare_aliases (gconstpointer one, gconstpointer other)
{
  return (int) (*(BsPupil *const *) one)->alias - (int) (*(BsPupil *const *) other)->alias;
}

GBytes *
bs_class_csv (const BsClass *class, gboolean hides_names)
{
  /* Scripts and pivot tables rely on the ids, so their headings are not translated either. */
  const char *const headings[] = {
    _ ("Name"),  _ ("Date"), _ ("Assignment"), _ ("Activity"), _ ("Code"),         _ ("Attempt"),
    _ ("Skill"), "skill_id", "question",       _ ("Answer"),   _ ("Right answer"), "right",
    _ ("Slip"),  "slip_id",  "aided",          "step_id"
  };
  g_autoptr (GHashTable) assignments = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) pupils = g_ptr_array_new ();
  BsCsv *csv = bs_csv_new (headings, G_N_ELEMENTS (headings));

  for (guint i = 0; i < class->assignments->len; i++)
    g_hash_table_insert (assignments, ((BsAssignment *) class->assignments->pdata[i])->key,
                         class->assignments->pdata[i]);
  g_ptr_array_extend (pupils, class->pupils, NULL, NULL);
  if (hides_names)
    g_ptr_array_sort (pupils, compare_aliases);
  for (guint i = 0; i < pupils->len; i++)
    {
      const BsPupil *pupil = pupils->pdata[i];
      g_autofree char *name = bs_pupil_name_text (pupil, hides_names);

      add_pupil (csv, pupil, name, assignments);
    }
  return bs_csv_free_to_bytes (csv);
}
