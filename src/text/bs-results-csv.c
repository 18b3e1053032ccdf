#include "text/bs-results-csv.h"

#include "core/bs-json-read.h"
#include "model/bs-code.h"
#include "text/bs-error-text.h"
#include "text/bs-game-texts.h"
#include "text/bs-match-text.h"
#include "text/questions/bs-practice-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Quotes do not stop a spreadsheet from reading "=A1" as a formula, "007" as 7, "April 2" as a
 * date or "true" as a truth value. */
#define NOT_READ_AS_TEXT "^(\\P{L}|\\p{L}{3,}[\\d ./,-]*\\d$|(true|false|verdadero|falso)$)"

typedef struct
{
  GString *text;
  char separator;
  GRegex *not_read_as_text;
} Sheet;

static void
add_text (Sheet *sheet, const char *text)
{
  g_autofree char *line = bs_printable (text != NULL ? text : "");
  g_autofree char *trimmed = bs_trim (line);
  g_autoptr (GString) cell = g_string_new (trimmed);

  if (g_regex_match (sheet->not_read_as_text, trimmed, 0, NULL))
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (sheet->text, "\"%s\"%c", cell->str, sheet->separator);
}

static void
add_number (Sheet *sheet, guint number)
{
  g_string_append_printf (sheet->text, "%u%c", number, sheet->separator);
}

static void
end_row (Sheet *sheet)
{
  g_string_append (g_string_truncate (sheet->text, sheet->text->len - 1), "\r\n");
}

/* NULL for a result that gets no row. */
static char *
activity_name (const BsResult *result, guint *out_of)
{
  char *title = NULL;
  BsCode code;

  for (guint i = 0; title == NULL && bs_game_texts[i] != NULL; i++)
    if (bs_game_texts[i]->result_title != NULL)
      title = bs_game_texts[i]->result_title (result, out_of);
  if (result->kind != BS_RESULT_PRACTICE)
    return title;
  *out_of = result->n_questions;

  const gboolean has_code = bs_result_read_set_code (result, &code);
  g_autofree char *set = has_code || result->assignment == NULL
                             ? bs_set_description (has_code ? &code.practice : NULL)
                             : g_strdup (result->title != NULL ? result->title : _ ("Assignment"));
  return g_strdup_printf ("%s · %s", _ ("Practice"), set);
}

static char *
slips_text (const BsResult *result)
{
  guint counts[BS_MAX_SLIPS + 1] = { 0 };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < result->answers->len; i++)
    {
      const BsAttempt *attempt = &g_array_index (result->answers, BsAnswerRecord, i).attempt;
      counts[attempt->slip] += !attempt->right;
    }
  for (BsSlip slip = 0; slip <= BS_SLIP_NONE; slip++)
    if (counts[slip] > 0)
      g_string_append_printf (text, "%s%s (%u)", text->len > 0 ? " / " : "", bs_slip_name (slip),
                              counts[slip]);
  return g_string_free (text, FALSE);
}

static void
add_result (Sheet *sheet, const BsResult *result, const char *pupil)
{
  guint out_of = 0;
  g_autofree char *activity = activity_name (result, &out_of);

  if (activity == NULL)
    return;

  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (result->time);
  g_autofree char *date = g_date_time_format (time, "%Y-%m-%d %H:%M");
  g_autofree char *slips = slips_text (result);

  add_text (sheet, pupil);
  g_string_append_printf (sheet->text, "%s%c", date, sheet->separator);
  add_text (sheet, activity);
  add_text (sheet, result->code);
  /* Two columns, since "3/10" would be read as a date. */
  add_number (sheet, result->score);
  add_number (sheet, out_of);
  add_number (sheet, result->answers->len);
  add_number (sheet, result->hints);
  add_text (sheet, slips);
  end_row (sheet);
}

GBytes *
bs_results_csv (BsProgress *progress, const char *pupil)
{
  const char *const headings[] = { _ ("Name"),    _ ("Date"),  _ ("Activity"),
                                   _ ("Code"),    _ ("Score"), _ ("Out of"),
                                   _ ("Answers"), _ ("Hints"), _ ("Slips") };
  g_autoptr (GRegex) regex = g_regex_new (NOT_READ_AS_TEXT, G_REGEX_CASELESS, 0, NULL);
  Sheet sheet = { g_string_new ("\xEF\xBB\xBF"), *localeconv ()->decimal_point == ',' ? ';' : ',',
                  regex };
  const GPtrArray *results = bs_progress_get_results (progress);

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    add_text (&sheet, headings[i]);
  end_row (&sheet);
  for (guint i = 0; i < results->len; i++)
    add_result (&sheet, results->pdata[i], pupil);
  return g_string_free_to_bytes (sheet.text);
}
