#include "practice/ui/bs-practice-feature.h"

#include "bs-config.h"
#include "lessons/text/bs-lesson-text.h"
#include "practice/model/bs-overview.h"
#include "practice/model/bs-set-activity.h"
#include "practice/print/bs-worksheet.h"
#include "practice/text/bs-gift.h"
#include "practice/ui/bs-explain-page.h"
#include "practice/ui/bs-practice-page.h"
#include "practice/ui/bs-practice-setup-page.h"
#include "practice/ui/bs-skill-map.h"
#include "practice/ui/bs-skill-page.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-working-view.h"
#include "tutor/ui/bs-tutor-page.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/dialogs/bs-print.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define HELP_TOPIC "numbers"
#define SCREEN_WORKSHEET "worksheet"
/* The subjects of these are strings: a skill's id, and a question if there is one. */
#define SCREEN_SKILL "skill"
#define SCREEN_EXPLAIN "explain"
#define SCREEN_WORK "work"
/* The schema's value for any base. */
#define OPEN_BASE BS_N_BASES

static const struct
{
  const char *text;
  BsConversionQuestion example;
} conversions[] = {
  { N_ ("To decimal: each place is worth the base times the place on its right. Multiply each "
        "digit by its place value, and add."),
    { { BS_BASE_OCT, BS_BASE_DEC }, 78 } },
  { N_ ("From decimal: divide by the base again and again, and read the remainders from last to "
        "first. Or take away the largest place value that fits, then the next."),
    { { BS_BASE_DEC, BS_BASE_BIN }, 13 } },
  { N_ ("Between binary and octal or hexadecimal: an octal digit is 3 bits and a hexadecimal digit "
        "is 4. The letters A to F are the digits ten to fifteen."),
    { { BS_BASE_BIN, BS_BASE_HEX }, 45 } },
};

static void
add_conversions (GtkWidget *content, BsWindow *window)
{
  for (guint i = 0; i < G_N_ELEMENTS (conversions); i++)
    {
      const char *text = _ (conversions[i].text);
      GtkWidget *card = bs_add (content, bs_styled (bs_column_new (12), "card roomy"));

      bs_add (bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, text)),
              bs_paragraph_new (text, NULL));
      bs_add (card, bs_working_view_new (bs_conversion_question (conversions[i].example.conversion,
                                                                 conversions[i].example.value)));
    }
}

/* The other topics are taught on the map, with a worked example of each skill. */
static void
add_numbers (GtkWidget *content, BsWindow *window)
{
  add_conversions (content, window);
  for (BsSkill skill = BS_N_CONVERSIONS; skill < bs_skill_count (); skill++)
    {
      g_autofree char *text = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *speech = bs_skill_introduction (skill, BS_MEDIUM_EAR);
      g_autofree char *name = g_strdup_printf ("%s. %s", bs_skill_name (skill), speech);

      if (bs_skill_get_topic (skill) != bs_skill_get_topic (skill - 1))
        bs_add (content, bs_label_new (bs_topic_name (bs_skill_get_topic (skill)), "heading-2"));

      GtkWidget *card = bs_add (
          content, bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 4, name), "card roomy"));
      bs_add (card, bs_paragraph_new (bs_skill_name (skill), "strong"));
      bs_add (card, bs_paragraph_new (text, NULL));
    }
}

/* A conversion needs two bases, so the end that was not just chosen gives way. */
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

  /* The numbers stay, so that a key saved later is the key to the sheet. */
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

static BsSkills
allowed_skills (gpointer window)
{
  return bs_syllabus_read (bs_window_get_settings (window)).skills;
}

static BsPractice *
practice_of (BsWindow *window)
{
  return BS_PRACTICE (bs_window_get_route (window)->subject);
}

static void
show_set (BsWindow *window, BsPractice *practice)
{
  bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice),
                                   .task = bs_practice_get_task (practice) });
}

static BsPage *
build_map (BsWindow *window)
{
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));

  return bs_skill_map_page_new (bs_window_get_settings (window), overview);
}

static const char *
get_subject_text (BsWindow *window)
{
  GObject *subject = bs_window_get_route (window)->subject;

  return subject != NULL ? gtk_string_object_get_string (GTK_STRING_OBJECT (subject)) : "";
}

static void
go_with_text (BsWindow *window, const char *screen, GVariant *text)
{
  g_autoptr (GtkStringObject) subject = gtk_string_object_new (g_variant_get_string (text, NULL));

  bs_window_go (window, (BsRoute){ screen, .subject = G_OBJECT (subject) });
}

static BsPage *
build_skill (BsWindow *window)
{
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));
  BsSkill skill = 0;

  bs_skill_from_id (get_subject_text (window), &skill);
  return bs_skill_page_new (bs_window_get_settings (window), overview, skill);
}

static BsPage *
build_explain (BsWindow *window)
{
  BsQuestion question;

  return bs_explain_page_new (
      bs_question_parse (get_subject_text (window), &question, NULL) ? &question : NULL);
}

static BsPage *
build_work (BsWindow *window)
{
  BsQuestion question;

  return bs_question_parse (get_subject_text (window), &question, NULL)
             ? bs_tutor_page_new (question, bs_window_get_settings (window))
             : bs_explain_page_new (NULL);
}

static BsPage *
build_syllabus (BsWindow *window)
{
  return bs_syllabus_page_new (bs_window_get_settings (window));
}

static BsPage *
build_setup (BsWindow *window)
{
  return bs_practice_setup_page_new (bs_window_get_settings (window));
}

static BsPage *
build_set (BsWindow *window)
{
  return bs_practice_page_new (practice_of (window), bs_window_get_settings (window));
}

static const char *
get_code (BsWindow *window)
{
  return bs_practice_get_code (practice_of (window));
}

static void
start_again (BsWindow *window)
{
  g_autoptr (BsPractice) practice = bs_practice_new_again (practice_of (window));

  show_set (window, practice);
}

static gboolean
start_code (BsWindow *window, const BsCode *code, const BsTask *task)
{
  BsSetOptions options;

  if (!bs_code_get_set (code, &options))
    return FALSE;

  g_autoptr (BsPractice) practice = bs_practice_new (bs_window_get_progress (window), &options);
  show_set (window, practice);
  return TRUE;
}

static void
practise (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_start_code (window, bs_set_code (read_options (bs_window_read_settings (window))));
}

static void
practise_recommended (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (BsPractice) practice =
      bs_practice_new_recommended (bs_window_get_progress (window), allowed_skills (window));

  show_set (window, practice);
}

static void
resume_practice (GSimpleAction *action, GVariant *unused, gpointer window)
{
  BsProgress *progress = bs_window_get_progress (window);
  g_autoptr (BsOverview) overview = bs_overview_new (bs_progress_get_results (progress));
  g_autoptr (BsPractice) practice =
      overview->unfinished_set != NULL
          ? bs_practice_resume (progress, overview->unfinished_set, allowed_skills (window))
          : NULL;

  /* Another window may have finished it. */
  if (practice != NULL)
    show_set (window, practice);
  else
    bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE_SETUP });
}

static void
learn (GSimpleAction *action, GVariant *id, gpointer window)
{
  go_with_text (window, SCREEN_SKILL, id);
}

static void
explain (GSimpleAction *action, GVariant *question, gpointer window)
{
  go_with_text (window, SCREEN_EXPLAIN, question);
}

static void
work (GSimpleAction *action, GVariant *question, gpointer window)
{
  go_with_text (window, SCREEN_WORK, question);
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

/* Mastery takes a while, so until there is some it tells of lessons. */
static char *
describe_record (const BsOverview *overview)
{
  const guint n_done = bs_skills_count (overview->lessons.done);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (overview->standings.of[skill].is_mastered)
      return bs_standings_text (&overview->standings, g_get_real_time () / G_USEC_PER_SEC);
  return n_done > 0 ? bs_lessons_done_text (n_done)
                    : g_strdup (_ ("Lessons that start from nothing"));
}

static GtkWidget *
make_home_card (const GPtrArray *results)
{
  g_autoptr (BsOverview) overview = bs_overview_new (results);
  g_autofree char *record = describe_record (overview);

  return bs_home_card_new (BS_ART_STAR, _ ("Lea_rn"), record, "win.go::" BS_SCREEN_PRACTICE_SETUP);
}

static const BsScreen screens[] = {
  { BS_SCREEN_PRACTICE_SETUP, build_map, .help_topic = HELP_TOPIC },
  { SCREEN_SKILL, build_skill, HELP_TOPIC, .has_subject = TRUE },
  { "syllabus", build_syllabus, HELP_TOPIC },
  { SCREEN_WORKSHEET, build_setup, HELP_TOPIC },
  { SCREEN_EXPLAIN, build_explain, HELP_TOPIC },
  { SCREEN_WORK, build_work, HELP_TOPIC },
  { BS_SCREEN_PRACTICE, build_set, HELP_TOPIC, .has_subject = TRUE, .get_code = get_code,
    .start_again = start_again },
  { NULL },
};

static const GActionEntry actions[] = {
  { "practise", practise },
  { "practise-recommended", practise_recommended },
  { "resume-practice", resume_practice },
  { "redraw-worksheet", draw_new_numbers },
  { "print-worksheet", print_worksheet },
  { "save-worksheet", save_worksheet },
  { "save-for-moodle", save_for_moodle },
  { "learn", learn, "s" },
  { "explain", explain, "s" },
  { "work", work, "s" },
  { "practise-skills", practise_skills, "as" },
  { "worksheet-for-skills", make_worksheet_for_skills, "as" },
  { NULL },
};

static const char *const choice_keys[] = {
  "practice-from",     "practice-to", "practice-bits", "practice-level", "worksheet-layout",
  "worksheet-answers", NULL
};

static const BsHelpTopic help_topics[] = {
  { HELP_TOPIC, N_ ("Numbers"), add_numbers },
  { NULL },
};

const BsFeature bs_practice_feature = {
  .screens = screens,
  .actions = actions,
  .start_code = start_code,
  .choice_keys = choice_keys,
  .watch_settings = watch_settings,
  .make_home_card = make_home_card,
  .help_topics = help_topics,
};
