#include "gui/practice/bs-practice-feature.h"

#include "bs-config.h"
#include "gui/dialogs/bs-file-chooser.h"
#include "gui/practice/bs-practice-page.h"
#include "gui/practice/bs-practice-setup-page.h"
#include "gui/practice/bs-print.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"
#include "gui/widgets/bs-working-view.h"
#include "gui/window/bs-file-actions.h"
#include "print/bs-worksheet.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

#define HELP_TOPIC "numbers"
/* The schema's value for any base. */
#define OPEN_BASE BS_N_BASES

static const struct
{
  const char *text;
  BsConversionQuestion example;
} conversions[] = {
  { N_ ("To decimal: each place is worth the base times the place on its right. Multiply each "
        "digit by its weight, and add."),
    { { BS_BASE_OCT, BS_BASE_DEC }, 78 } },
  { N_ ("From decimal: divide by the base again and again, and read the remainders from last to "
        "first. Or take away the largest weight that fits, then the next."),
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
      GtkWidget *card = bs_add (content, bs_styled (bs_column_new (12), "card roomy"));

      bs_add (bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, _ (conversions[i].text))),
              bs_paragraph_new (_ (conversions[i].text), NULL));
      bs_add (card, bs_working_view_new (bs_conversion_question (conversions[i].example.conversion,
                                                                 conversions[i].example.value)));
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

  return (BsSetOptions){
    .conversion = { from % OPEN_BASE, to % OPEN_BASE },
    .any_from = from == OPEN_BASE,
    .any_to = to == OPEN_BASE || to == from,
    .bits = g_settings_get_int (settings, "practice-bits") / 4 * 4,
    .seed = g_random_int (),
  };
}

static BsCode
chosen_set (gpointer window)
{
  return (BsCode){ BS_CODE_PRACTICE, .practice = read_options (bs_window_read_settings (window)) };
}

static BsPractice *
practice_of (BsWindow *window)
{
  return BS_PRACTICE (bs_window_get_route (window)->subject);
}

static void
show_set (BsWindow *window, BsPractice *practice)
{
  bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice) });
}

static BsPage *
build_setup (BsWindow *window)
{
  return bs_practice_setup_page_new (bs_window_get_settings (window),
                                     bs_window_get_progress (window));
}

static BsPage *
build_set (BsWindow *window)
{
  return bs_practice_page_new (practice_of (window));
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
start_code (BsWindow *window, const BsCode *code)
{
  if (code->kind != BS_CODE_PRACTICE)
    return FALSE;

  g_autoptr (BsPractice) practice =
      bs_practice_new (bs_window_get_progress (window), &code->practice);
  show_set (window, practice);
  return TRUE;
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

  show_set (window, practice);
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
  if (practice != NULL)
    show_set (window, practice);
  else
    bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE_SETUP });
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

BsSuggestion
bs_practice_suggest_set (const BsResult *set)
{
  GtkWidget *tile = bs_styled (bs_row_new (0), "tile practice");

  gtk_widget_set_size_request (bs_add (tile, bs_centred (bs_label_new ("101", "heading-2"))),
                               BS_READY_ART_SIZE, BS_READY_ART_SIZE);
  return (BsSuggestion){ tile, g_strdup (_ ("Practice")), bs_unfinished_set_detail (set),
                         bs_button_new (_ ("_Continue"), "win.resume-practice") };
}

static GtkWidget *
make_practice_picture (void)
{
  GtkWidget *picture = bs_styled (bs_column_new (6), "picture practice");
  GtkWidget *digits = bs_add (picture, bs_row_new (6));

  g_object_set (digits, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "vexpand", TRUE, NULL);
  for (const char *digit = "1101"; *digit != '\0'; digit++)
    bs_add (digits,
            bs_centred (bs_label_new ((char[]){ *digit, '\0' },
                                      *digit == '1' ? "heading-2 digit lit" : "heading-2 digit")));
  g_object_set (bs_add (picture, bs_centred (bs_label_new ("8 + 4 + 1 = 13", "heading-2"))),
                "valign", GTK_ALIGN_START, "vexpand", TRUE, NULL);
  gtk_widget_set_vexpand (picture, FALSE);
  return picture;
}

static GtkWidget *
make_home_card (const BsOverview *overview)
{
  return bs_home_card_new (make_practice_picture (), _ ("P_ractice"),
                           _ ("Convert numbers and see exactly where you slipped."),
                           bs_skill_name (overview->recommended),
                           "win.go::" BS_SCREEN_PRACTICE_SETUP);
}

static const BsScreen screens[] = {
  { BS_SCREEN_PRACTICE_SETUP, build_setup, .help_topic = HELP_TOPIC },
  { BS_SCREEN_PRACTICE, build_set, BS_SCREEN_PRACTICE_SETUP, HELP_TOPIC, .has_subject = TRUE,
    .keeps_escape = TRUE, .get_code = get_code, .start_again = start_again },
  { NULL },
};

static const GActionEntry actions[] = {
  { "practise", practise },
  { "practise-recommended", practise_recommended },
  { "resume-practice", resume_practice },
  { "print-worksheet", print_worksheet },
  { "save-worksheet", save_worksheet },
  { NULL },
};

static const char *const choice_keys[] = { "practice-from", "practice-to", "practice-bits", NULL };

static const BsHelpTopic help_topics[] = {
  { HELP_TOPIC, N_ ("Numbers"), add_conversions },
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
