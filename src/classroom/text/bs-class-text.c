#include "classroom/text/bs-class-text.h"

#include "classroom/model/bs-names.h"
#include "classroom/text/bs-assignment-text.h"
#include "platform/bs-language.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"
#include "tutor/text/bs-roles.h"

#include <glib/gi18n.h>

static const char *const flag_texts[] = {
  [BS_FLAG_COPIED] = N_ ("Has a result that is in another row too"),
  [BS_FLAG_EDITED] = N_ ("The file calls a wrong answer right"),
  [BS_FLAG_NAME_DIFFERS] = N_ ("Typed a name other than the platform’s"),
  [BS_FLAG_LEFT_TEST] = N_ ("Left a test, or the program closed, before Finish"),
  [BS_FLAG_SECOND_SITTING] = N_ ("Another profile on that login had begun the test"),
};

const char *
bs_class_table_title (const BsClassTable *table)
{
  if (table->is_of_marks)
    return _ ("All marks");
  return table->assignment != NULL ? bs_assignment_title (table->assignment)
                                   : _ ("All work, by skill");
}

char *
bs_pupil_name_text (const BsPupil *pupil, gboolean hides_names)
{
  if (hides_names)
    return g_strdup_printf (_ ("Pupil %u"), pupil->alias);
  return g_strdup (pupil->listed_name != NULL ? pupil->listed_name : pupil->label);
}

char *
bs_class_table_name (const BsClassTable *table, const BsPupil *pupil)
{
  return pupil != NULL ? bs_pupil_name_text (pupil, table->hides_names)
                       : g_strdup (_ ("Whole class"));
}

char *
bs_class_assignment_label (const BsClass *class, const BsAssignment *assignment)
{
  const char *title = bs_assignment_title (assignment);
  guint number = 1;

  for (guint i = class->assignments->len; i-- > 0 && class->assignments->pdata[i] != assignment;)
    number += g_str_equal (title, bs_assignment_title (class->assignments->pdata[i])) ? 1 : 0;
  return number > 1 ? g_strdup_printf ("%s (%u)", title, number) : g_strdup (title);
}

char *
bs_class_table_heading (const BsClassTable *table, guint column)
{
  if (table->is_of_marks && column > 0)
    return bs_class_assignment_label (table->class, bs_class_table_get_assignment (table, column));
  if (table->is_of_marks)
    return g_strdup_printf (_ ("Average, out of %u"), table->class->scale);
  if (table->assignment == NULL)
    return g_strdup (column == 0 ? _ ("All skills") : bs_skill_name (table->skills[column]));
  return column == 0 ? g_strdup_printf (_ ("Mark, out of %u"), table->class->scale)
                     : bs_item_title (bs_assignment_get_item (table->assignment, column));
}

char *
bs_hundredths_text (guint hundredths)
{
  if (hundredths % 100 == 0)
    return g_strdup_printf ("%u", hundredths / 100);
  if (hundredths % 10 == 0)
    return g_strdup_printf ("%u%s%u", hundredths / 100, bs_decimal_sign (), hundredths / 10 % 10);
  return g_strdup_printf ("%u%s%02u", hundredths / 100, bs_decimal_sign (), hundredths % 100);
}

static char *
overruled_text (BsScore score)
{
  g_autofree char *mark = bs_hundredths_text (score.got);

  return g_strconcat ("✎ ", mark, NULL);
}

char *
bs_score_text (BsScore score)
{
  switch (score.kind)
    {
    case BS_SCORE_NONE:
      return g_strdup ("–");
    case BS_SCORE_STARS:
      return g_strdup_printf ("★ %u/%u", score.got, score.out_of);
    case BS_SCORE_UNFINISHED:
      return g_strdup_printf ("%u/%u…", score.got, score.out_of);
    case BS_SCORE_SHARE:
      /* Translators: a percentage. */
      return g_strdup_printf (_ ("%u%%"), bs_score_get_percent (score));
    case BS_SCORE_MARK:
      return bs_hundredths_text (score.got);
    case BS_SCORE_OVERRULED:
      return overruled_text (score);
    case BS_SCORE_ANSWERS:
    default:
      return g_strdup_printf ("%u/%u", score.got, score.out_of);
    }
}

static char *
score_spoken (BsScore score)
{
  switch (score.kind)
    {
    case BS_SCORE_NONE:
      return g_strdup (_ ("no answers"));
    case BS_SCORE_ANSWERS:
      return g_strdup_printf (_ ("%1$u of %2$u right"), score.got, score.out_of);
    case BS_SCORE_STARS:
      return g_strdup_printf (_ ("%1$u of %2$u stars"), score.got, score.out_of);
    case BS_SCORE_MARK:
    case BS_SCORE_OVERRULED:
      return bs_hundredths_text (score.got);
    case BS_SCORE_UNFINISHED:
      return g_strdup_printf (_ ("unfinished, %1$u of %2$u so far"), score.got, score.out_of);
    case BS_SCORE_SHARE:
    default:
      return bs_score_text (score);
    }
}

/* Whether the row has a name from the list that the pupil did not give in full. The match could
 * then be wrong, so the teacher is shown both. */
static gboolean
has_guessed_name (const BsPupil *pupil)
{
  if (pupil->listed_name == NULL || pupil->files->len == 0)
    return FALSE;

  g_auto (GStrv) listed = bs_name_split (pupil->listed_name);
  g_auto (GStrv) given = bs_name_split (pupil->name);

  return !bs_name_is_within (listed, given, FALSE);
}

char *
bs_class_mark_account (const BsClassTable *table, BsTableCell cell)
{
  const BsPupil *pupil = bs_class_table_get_pupil (table, cell.row);
  const BsAssignment *assignment = bs_class_table_get_assignment (table, cell.column);

  if (pupil == NULL || assignment == NULL || (!table->is_of_marks && cell.column > 0))
    return NULL;

  const BsMark mark = bs_mark_find (pupil, assignment);
  g_autofree char *earned = bs_hundredths_text (bs_share_on_scale (mark.earned, 1));
  GString *text = g_string_new (NULL);

  if (mark.worth > 0)
    g_string_printf (text, _ ("Points earned: %1$s of %2$u."), earned, mark.worth);
  else
    g_string_assign (text, bs_class_is_sealed (table->class, assignment->key)
                               ? _ ("Not marked yet.")
                               : _ ("No work was handed in."));
  if (mark.is_from_web_page)
    g_string_append_printf (text, " %s", _ ("Done on the web page, so only the questions count."));
  if (mark.overruling != NULL)
    g_string_append_printf (text, " %s", _ ("You changed this mark."));
  if (has_guessed_name (pupil) && !table->hides_names)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Handed in as “%s”."), pupil->name);
  /* A note may give its pupil away. */
  if (mark.overruling != NULL && mark.overruling->note != NULL && !table->hides_names)
    g_string_append_printf (text, "\n%s", mark.overruling->note);
  return g_string_free (text, FALSE);
}

char *
bs_class_cell_spoken (const BsClassTable *table, BsTableCell cell)
{
  g_autofree char *name = bs_class_table_name (table, bs_class_table_get_pupil (table, cell.row));
  g_autofree char *heading = bs_class_table_heading (table, cell.column);
  g_autofree char *score = score_spoken (bs_class_table_get_score (table, cell));

  const BsPupil *pupil = bs_class_table_get_pupil (table, cell.row);
  GString *text = g_string_new (NULL);

  g_autofree char *account = bs_class_mark_account (table, cell);

  g_string_printf (text, "%s, %s: %s", name, heading, score);
  for (BsFlag flag = 0; pupil != NULL && cell.column == 0 && flag < BS_N_FLAGS; flag++)
    if (bs_pupil_has_flag (pupil, flag, table->assignment))
      g_string_append_printf (text, ". %s", _ (flag_texts[flag]));
  if (account != NULL)
    g_string_append_printf (text, ". %s", account);
  return g_string_free (text, FALSE);
}

char *
bs_first_names_text (GStrv names, guint most)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i <= most && names[i] != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", i < most ? names[i] : "…");
  return g_string_free (text, FALSE);
}

char *
bs_pupil_count_text (guint count)
{
  return g_strdup_printf (ngettext ("%u pupil", "%u pupils", count), count);
}

char *
bs_class_slip_count_text (const BsClassSlip *slip)
{
  g_autofree char *pupils = bs_pupil_count_text (slip->n_pupils);
  g_autofree char *times =
      g_strdup_printf (ngettext ("%u time", "%u times", slip->cases->len), slip->cases->len);

  return g_strjoin (" · ", pupils, times, NULL);
}

char *
bs_class_help_text (const BsClassTable *table, BsTableCell cell, guint most)
{
  g_auto (BsClassHelp) help = bs_class_help_find (table, cell);

  if (help.n_aided == 0)
    return NULL;

  GString *text = g_string_new (NULL);
  g_string_printf (text, _ ("Answers with help: %1$u. Without: %2$u."), help.n_aided,
                   help.n_answers - help.n_aided);
  for (guint i = 0; i < MIN (help.stumbles->len, most); i++)
    {
      const BsStumble *stumble = &g_array_index (help.stumbles, BsStumble, i);
      g_autofree char *pupils = bs_pupil_count_text (stumble->n_pupils);

      /* Translators: a step of a working, such as “Carries”, its skill, and “3 pupils”. */
      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Hard step: %1$s (%2$s) · %3$s"),
                              bs_role_name (stumble->role), bs_skill_name (stumble->skill), pupils);
    }
  return g_string_free (text, FALSE);
}

char *
bs_class_slip_pupils_text (const BsClassTable *table, const BsClassSlip *slip)
{
  const BsSlipCase *cases = (const BsSlipCase *) slip->cases->data;
  GString *text = g_string_new (NULL);

  for (guint first = 0, end = 0; first < slip->cases->len; first = end)
    {
      g_autofree char *name = bs_class_table_name (table, cases[first].pupil);

      while (end < slip->cases->len && cases[end].pupil == cases[first].pupil)
        end++;
      g_string_append_printf (text, "%s%s", first > 0 ? "; " : "", name);
      if (end - first > 1)
        g_string_append_printf (text, " (%u)", end - first);
    }
  return g_string_free (text, FALSE);
}

char *
bs_slip_case_text (const BsSlipCase *slip_case, BsMedium medium)
{
  const BsAnswerRecord *answer = slip_case->answer;
  BsQuestion question;
  BsAnswer given;

  if (answer->given != NULL && !bs_answer_record_recall (answer, &question, &given))
    {
      g_auto (BsQuestionText) asked = bs_question_text (*answer->asked);
      g_autofree char *typed = bs_printable (answer->given);

      return g_strdup_printf (_ ("Wrote %1$s, but %2$s"), typed, asked.solved);
    }
  if (!bs_answer_record_recall (answer, &question, &given))
    /* Translators: %s is a skill, such as “Binary to decimal”. */
    return g_strdup_printf (_ ("%s. The answer was not kept."),
                            bs_skill_name (answer->attempt.skill));
  g_auto (BsQuestionText) text = bs_question_text (question);
  g_auto (BsValueText) wrong = bs_answer_text (question, given);
  g_auto (BsValueText) right = bs_answer_text (question, bs_question_solve (question));

  if (medium == BS_MEDIUM_EAR)
    /* Translators: what was asked, its number, the pupil’s answer and the right one. */
    return g_strdup_printf (_ ("%1$s: %2$s. Wrote %3$s instead of %4$s."), text.prompt,
                            text.given.spoken, wrong.spoken, right.spoken);
  /* Translators: as in “Wrote 1011, but 52₁₀ = 110100₂”. */
  return g_strdup_printf (_ ("Wrote %1$s, but %2$s"), wrong.digits, text.solved);
}

static void
append_names (GString *text, const char *heading, const GPtrArray *names, gboolean hides_names)
{
  if (names->len == 0)
    return;
  g_string_append_printf (text, "%s%s (%u)", text->len > 0 ? "\n" : "", heading, names->len);
  for (guint i = 0; !hides_names && i < names->len; i++)
    g_string_append_printf (text, "%s%s", i == 0 ? ": " : "; ", (const char *) names->pdata[i]);
}

/* In the order of the list. */
static GPtrArray *
list_missing (const BsClassTable *table)
{
  const BsClass *class = table->class;

  if (table->assignment == NULL || bs_class_is_sealed (class, table->assignment->key))
    return g_ptr_array_ref (class->attendance.missing);

  g_autofree gboolean *has_begun = g_new0 (gboolean, g_strv_length (class->list) + 1);
  GPtrArray *missing = g_ptr_array_new ();

  for (guint i = 0; i < class->pupils->len; i++)
    has_begun[((BsPupil *) class->pupils->pdata[i])->list_place] |=
        bs_pupil_has_begun (class->pupils->pdata[i], table->assignment);
  for (guint i = 0; class->list[i] != NULL; i++)
    if (!has_begun[i + 1] && !g_ptr_array_find (class->attendance.unsure, class->list[i], NULL))
      g_ptr_array_add (missing, class->list[i]);
  return missing;
}

char *
bs_attendance_text (const BsClassTable *table)
{
  const BsAttendance *attendance = &table->class->attendance;
  g_autoptr (GPtrArray) missing = list_missing (table);
  GString *text = g_string_new (missing->len + attendance->unsure->len == 0
                                    ? _ ("Everyone on the list has handed in.")
                                    : NULL);

  append_names (text, _ ("Not handed in"), missing, table->hides_names);
  append_names (text, _ ("Unsure, since one file fits several names"), attendance->unsure,
                table->hides_names);
  append_names (text, _ ("Handed in, but not on the list"), attendance->unlisted,
                table->hides_names);
  return g_string_free (text, FALSE);
}

char *
bs_class_notices_text (const BsClassTable *table)
{
  const BsClass *class = table->class;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) sealed = g_ptr_array_new ();

  for (guint i = 0; i < class->assignments->len; i++)
    if (bs_class_is_sealed (class, ((const BsAssignment *) class->assignments->pdata[i])->key))
      g_ptr_array_add (sealed, (gpointer) bs_assignment_title (class->assignments->pdata[i]));
  if (sealed->len == 0 && class->seals->len > 0)
    g_ptr_array_add (sealed, _ ("Test"));
  append_names (text, _ ("Not marked until its word is given"), sealed, FALSE);
  for (BsFlag flag = 0; flag < BS_N_FLAGS; flag++)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
      g_autofree char *heading = g_strconcat (BS_FLAG_SIGN, _ (flag_texts[flag]), NULL);

      for (guint row = 1; row < table->rows->len; row++)
        if (bs_pupil_has_flag (bs_class_table_get_pupil (table, row), flag, table->assignment))
          g_ptr_array_add (names,
                           bs_class_table_name (table, bs_class_table_get_pupil (table, row)));
      append_names (text, heading, names, FALSE);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

char *
bs_skipped_file_text (const BsClassFile *file)
{
  g_autofree char *cause = bs_error_text (file->error);
  g_autofree char *line = g_strjoin (": ", file->path, cause, NULL);

  return bs_printable (line);
}
