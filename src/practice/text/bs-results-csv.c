#include "practice/text/bs-results-csv.h"

#include "play/text/bs-activity-text.h"
#include "quiz/text/bs-question-text.h"
#include "store/bs-milestones.h"
#include "text/bs-csv.h"

#include <glib/gi18n.h>

static char *
slips_text (const BsResult *result)
{
  const guint others = bs_slip_count ();
  g_autofree guint *counts = g_new0 (guint, others + 1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < result->answers->len; i++)
    {
      const BsAttempt *attempt = &g_array_index (result->answers, BsAnswerRecord, i).attempt;
      counts[MIN (attempt->slip, others)] += !attempt->right;
    }
  for (BsSlip slip = 0; slip <= others; slip++)
    if (counts[slip] > 0)
      g_string_append_printf (text, "%s%s (%u)", text->len > 0 ? " / " : "",
                              bs_slip_name (slip < others ? slip : BS_SLIP_NONE), counts[slip]);
  return g_string_free (text, FALSE);
}

static void
add_result (BsCsv *csv, const BsResult *result, const char *pupil)
{
  const BsActivityText *text = bs_activity_text_of (result->activity);

  if (text->result_title == NULL)
    return;

  const BsCredit credit = bs_result_get_credit (result);
  g_autofree char *activity = text->result_title (result);
  g_autofree char *slips = slips_text (result);

  bs_csv_add_text (csv, pupil);
  bs_csv_add_time (csv, result->time);
  bs_csv_add_text (csv, activity);
  bs_csv_add_text (csv, result->code);
  /* Two columns, since "3/10" would be read as a date. */
  bs_csv_add_number (csv, credit.got);
  bs_csv_add_number (csv, credit.out_of);
  bs_csv_add_number (csv, result->answers->len);
  bs_csv_add_number (csv, result->hints);
  bs_csv_add_text (csv, slips);
  bs_csv_end_row (csv);
}

GBytes *
bs_results_csv (BsProgress *progress, const char *pupil)
{
  const char *const headings[] = { _ ("Name"),    _ ("Date"),  _ ("Activity"),
                                   _ ("Code"),    _ ("Score"), _ ("Out of"),
                                   _ ("Answers"), _ ("Hints"), _ ("Slips") };
  BsCsv *csv = bs_csv_new (headings, G_N_ELEMENTS (headings));
  g_autoptr (GPtrArray) results = bs_results_list_released (bs_progress_get_results (progress));

  for (guint i = 0; i < results->len; i++)
    add_result (csv, results->pdata[i], pupil);
  return bs_csv_free_to_bytes (csv);
}
