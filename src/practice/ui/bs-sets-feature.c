/* Sets and Worksheets: the set that the settings describe, on the screen, on paper or for Moodle.
 *
 * Other features may activate these on ids of topics or skills:
 *
 *   win.practise-skills (as)
 *   win.worksheet-for-skills (as) */

#include "practice/model/bs-set-activity.h"
#include "practice/print/bs-worksheet.h"
#include "practice/text/bs-gift.h"
#include "practice/ui/bs-practice-setup-page.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/dialogs/bs-print.h"
#include "ui/shell/bs-file-actions.h"

#include <glib/gi18n.h>

#define SCREEN_WORKSHEET "worksheet"
/* The schema's value for any base. */
#define OPEN_BASE BS_N_BASES

/* A conversion needs two different bases, so the other one changes if they would be the same. */
static void
on_practice_base_changed (GSettings *settings, const char *key)
{
  const char *other = g_str_equal (key, "practice-from") ? "practice-to" : "practice-from";
  const int base = g_settings_get_enum (settings, key);

  if (base != OPEN_BASE && base == g_settings_get_enum (settings, other))
    g_settings_set_enum (settings, other, base == BS_BASE_DEC ? BS_BASE_BIN : BS_BASE_DEC);
}

static void
watch_settings (GSettings *settings)
{
  g_signal_connect (settings, "changed::practice-from", G_CALLBACK (on_practice_base_changed),
                    NULL);
  g_signal_connect (settings, "changed::practice-to", G_CALLBACK (on_practice_base_changed), NULL);
}

static BsSetOptions
read_options (GSettings *settings)
{
  const int from = g_settings_get_enum (settings, "practice-from");
  const int to = g_settings_get_enum (settings, "practice-to");
  g_auto (GStrv) ids = g_settings_get_strv (settings, "practice-skills");

  return (BsSetOptions){
    .conversion = { from % OPEN_BASE, to % OPEN_BASE },
    .any_from = from == OPEN_BASE,
    .any_to = to == OPEN_BASE || to == from,
    .bits = g_settings_get_int (settings, "practice-bits") / 4 * 4,
    .seed = g_random_int (),
    .skills = bs_skills_from_ids ((const char *const *) ids),
    .level = g_settings_get_int (settings, "practice-level"),
  };
}

static void
practise (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_start_code (window, bs_set_code (read_options (bs_window_read_settings (window))));
}

static void
practise_skills (GSimpleAction *action, GVariant *list, gpointer window)
{
  g_autofree const char **ids = g_variant_get_strv (list, NULL);
  BsSetOptions set = read_options (bs_window_read_settings (window));

  set.skills = bs_skills_from_ids (ids);
  set.level = 0;
  bs_window_start_code (window, bs_set_code (set));
}

static void
make_worksheet_for_skills (GSimpleAction *action, GVariant *list, gpointer window)
{
  g_settings_set_value (bs_window_get_settings (window), "practice-skills", list);
  bs_window_go (window, (BsRoute){ SCREEN_WORKSHEET });
}

static void
redraw_worksheet (GSettings *settings)
{
  g_settings_set_int (settings, "worksheet-seed", g_random_int_range (1, G_MAXINT32));
}

static BsWorksheetOptions
chosen_worksheet (gpointer window)
{
  GSettings *settings = bs_window_read_settings (window);
  g_auto (GStrv) liked = g_settings_get_strv (settings, "tutor-methods");
  g_autofree char *methods = g_strjoinv (",", liked);

  BsSetOptions set = read_options (settings);

  /* The seed is kept, so that a key that is saved later matches the sheet. */
  if (g_settings_get_int (settings, "worksheet-seed") == 0)
    redraw_worksheet (settings);
  set.seed = g_settings_get_int (settings, "worksheet-seed");
  return (BsWorksheetOptions){ set,
                               g_settings_get_int (settings, "worksheet-questions"),
                               g_settings_get_enum (settings, "worksheet-layout"),
                               g_settings_get_enum (settings, "worksheet-answers"),
                               g_intern_string (methods),
                               !g_settings_get_boolean (settings, "worksheet-code") };
}

static char *
name_worksheet (const BsWorksheetOptions *sheet)
{
  g_autofree char *code = bs_code_write (bs_set_code (sheet->set));

  return sheet->hides_code ? g_strdup (C_ ("worksheet", "Worksheet"))
                           : g_strdup_printf (_ ("Worksheet %s"), code);
}

static GPtrArray *
draw_worksheet (gpointer options, double width, double height)
{
  g_autoptr (BsWorksheet) worksheet = bs_worksheet_new (options, width, height);
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (guint i = 0; i < bs_worksheet_get_n_pages (worksheet); i++)
    {
      cairo_surface_t *page = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height });
      cairo_t *cr = cairo_create (page);

      bs_worksheet_draw_page (worksheet, cr, i);
      cairo_destroy (cr);
      g_ptr_array_add (pages, page);
    }
  return pages;
}

static void
draw_new_numbers (GSimpleAction *action, GVariant *unused, gpointer window)
{
  redraw_worksheet (bs_window_get_settings (window));
  bs_window_show_toast (window, _ ("The next worksheet has new numbers."), NULL);
}

static void
print_worksheet (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsWorksheetOptions sheet = chosen_worksheet (window);
  g_autofree char *name = name_worksheet (&sheet);

  bs_print_pages (window, name, draw_worksheet, g_memdup2 (&sheet, sizeof sheet), g_free);
}

static void
save_worksheet (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsWorksheetOptions sheet = chosen_worksheet (window);
  g_autofree char *name = name_worksheet (&sheet);
  g_autoptr (GBytes) pdf = bs_worksheet_make_pdf (&sheet);

  bs_choose_file_to_save (window, _ ("Save the Worksheet"), name, ".pdf", pdf,
                          bs_window_report_saved);
}

static void
save_for_moodle (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsWorksheetOptions sheet = chosen_worksheet (window);
  g_autofree char *code = bs_code_write (bs_set_code (sheet.set));
  g_autofree char *name = g_strconcat ("Moodle ", code, NULL);
  g_autoptr (GArray) questions = bs_question_set_generate (&sheet.set, sheet.count);
  g_autoptr (GBytes) gift = bs_gift_encode (questions, code);

  bs_choose_file_to_save (window, _ ("Save for Moodle"), name, BS_GIFT_EXTENSION, gift,
                          bs_window_report_saved);
}

static BsPage *
build_setup (BsWindow *window)
{
  return bs_practice_setup_page_new (bs_window_get_settings (window));
}

static const BsScreen screens[] = { { SCREEN_WORKSHEET, build_setup, "numbers" }, { NULL } };

static const GActionEntry actions[] = {
  { "practise", practise },
  { "practise-skills", practise_skills, "as" },
  { "worksheet-for-skills", make_worksheet_for_skills, "as" },
  { "redraw-worksheet", draw_new_numbers },
  { "print-worksheet", print_worksheet },
  { "save-worksheet", save_worksheet },
  { "save-for-moodle", save_for_moodle },
  { NULL },
};

static const char *const choice_keys[] = {
  "practice-from",     "practice-to", "practice-bits", "practice-level", "worksheet-layout",
  "worksheet-answers", NULL
};

const BsFeature bs_sets_feature = {
  .screens = screens,
  .actions = actions,
  .choice_keys = choice_keys,
  .watch_settings = watch_settings,
};
