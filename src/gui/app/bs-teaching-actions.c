/* Practice sets, worksheets, and handing in or resetting results. */
#include "gui/app/bs-window-actions.h"

#include "gui/dialogs/bs-dialogs.h"
#include "gui/dialogs/bs-file-chooser.h"
#include "gui/dialogs/bs-print.h"
#include "print/bs-worksheet.h"
#include "text/bs-results-csv.h"

#include <glib/gi18n.h>

static BsCode
chosen_set (gpointer window)
{
  return (BsCode){ BS_CODE_PRACTICE,
                   .practice = bs_settings_get_practice (bs_window_read_settings (window)) };
}

static void
practise (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsCode set = chosen_set (window);

  bs_window_start_code (window, &set);
}

static void
practise_recommended (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (BsPractice) practice = bs_practice_new (bs_window_get_progress (window), NULL);

  bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .practice = practice });
}

static void
resume_practice (GSimpleAction *action, GVariant *unused, gpointer window)
{
  BsProgress *progress = bs_window_get_progress (window);
  g_autoptr (BsOverview) overview = bs_progress_get_overview (progress);
  g_autoptr (BsPractice) practice = overview->unfinished_set != NULL
                                        ? bs_practice_resume (progress, overview->unfinished_set)
                                        : NULL;

  /* Another window may have finished it. */
  bs_window_go (window, (BsRoute){ practice != NULL ? BS_SCREEN_PRACTICE : BS_SCREEN_PRACTICE_SETUP,
                                   .practice = practice });
}

static void
print_worksheet (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsCode set = chosen_set (window);

  bs_print_worksheet (window, &set,
                      g_settings_get_int (bs_window_read_settings (window), "worksheet-questions"));
}

static void
save_worksheet (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsCode set = chosen_set (window);
  g_autofree char *code = bs_code_write (&set);
  g_autofree char *name = g_strdup_printf (_ ("Worksheet %s"), code);
  g_autoptr (GBytes) pdf = bs_worksheet_make_pdf (
      &set.practice, g_settings_get_int (bs_window_read_settings (window), "worksheet-questions"),
      code);

  bs_choose_file_to_save (window, _ ("Save the Worksheet"), name, ".pdf", pdf,
                          bs_window_report_saved);
}

static char *
export_for (GtkWindow *window, const char *pupil, const char *unused)
{
  if (pupil[strspn (pupil, " ")] == '\0')
    return g_strdup (_ ("Type your name, so that your teacher knows whose results these are."));

  /* Translators: a file name; %s is the pupil’s name. */
  g_autofree char *name = g_strdup_printf (_ ("Results of %s"), pupil);
  g_autoptr (GBytes) csv = bs_results_csv (bs_window_get_progress (BS_WINDOW (window)), pupil);
  g_settings_set_string (bs_window_read_settings (BS_WINDOW (window)), "pupil-name", pupil);
  bs_choose_file_to_save (window, _ ("Export Results"), name, ".csv", csv, bs_window_report_saved);
  return NULL;
}

static void
export_results (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autofree char *pupil = g_settings_get_string (bs_window_read_settings (window), "pupil-name");

  bs_ask_for_text (
      window,
      &(BsTextQuestion){
          .heading = _ ("Export Results"),
          .body = _ (
              "Type your name. It goes into a spreadsheet with your missions and practice sets."),
          .field_name = _ ("Your name"),
          .initial = pupil,
          .accept = _ ("_Export…"),
          .func = export_for });
}

static void
ask_to_reset (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_ask_before_destroying (window, _ ("Reset all progress?"),
                            _ ("Your stars, practice results and archers record will be erased for "
                               "good. Saved matches stay."),
                            &(BsOffer){ _ ("_Reset"), "win.reset-progress-now" }, NULL);
}

static void
reset (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (bs_progress_reset (bs_window_get_progress (window), &error))
    bs_window_go (window, (BsRoute){ BS_SCREEN_PROGRESS });
  else
    bs_show_failure (window, _ ("Progress was not reset"), error);
}

void
bs_window_add_teaching_actions (BsWindow *window)
{
  static const GActionEntry entries[] = {
    { "practise", practise },
    { "practise-recommended", practise_recommended },
    { "resume-practice", resume_practice },
    { "print-worksheet", print_worksheet },
    { "save-worksheet", save_worksheet },
    { "export", export_results },
    { "reset-progress", ask_to_reset },
    { "reset-progress-now", reset },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
