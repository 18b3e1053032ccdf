#include "games/getaway/ui/bs-getaway-ending.h"

#include "games/getaway/text/bs-getaway-text.h"
#include "quiz/ui/bs-working-view.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-magnifier.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define WORKING_WIDTH 680
#define WORKING_HEIGHT 440

static char *
compare_with_best (BsGetawayRun *run)
{
  const guint score = bs_getaway_run_get_game (run)->score;
  const guint best = bs_getaway_run_get_best (run);

  if (score > best)
    return g_strdup (_ ("New best!"));
  return g_strdup_printf (_ ("Best: %u"), best);
}

static GtkWidget *
add_score (GtkWidget *card, BsGetawayRun *run)
{
  const BsGetaway *game = bs_getaway_run_get_game (run);
  const char *verdict = game->state == BS_GETAWAY_ESCAPED ? _ ("You got away!") : _ ("Caught!");
  g_autofree char *points = g_strdup_printf (_ ("%u points"), game->score);
  g_autofree char *best = compare_with_best (run);
  g_autofree char *tally = bs_getaway_tally_text (game);
  g_autofree char *speech = g_strdup_printf ("%s %s. %s %s", verdict, points, best, tally);
  GtkWidget *box = bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, speech));
  GtkWidget *top = bs_add (box, bs_row_new (12));

  gtk_widget_set_hexpand (bs_add (top, bs_label_new (verdict, "heading-2")), TRUE);
  bs_add (top, bs_label_new (best, game->score > bs_getaway_run_get_best (run) ? "record" : "dim"));
  bs_add (box, bs_label_new (points, "points"));
  bs_add (box, bs_paragraph_new (tally, NULL));
  return box;
}

static char *
describe_cost (const BsDoorRecord *record, gboolean is_calm)
{
  if (record->was_crash)
    return g_strdup (C_ ("door", "crash"));
  if (is_calm)
    return g_strdup_printf (_ ("extra keys: %u"), record->cost);
  return g_strdup_printf (_ ("%u s"), (record->cost + 999) / 1000);
}

static void
explain (GtkWidget *button, const BsDoor *door)
{
  g_autofree char *line = bs_door_question (door);
  g_autofree char *sum = bs_door_sum_text (door);
  BsQuestion question;

  if (!bs_question_parse (line, &question, NULL))
    g_return_if_reached ();

  GtkWidget *column = bs_styled (bs_column_new (12), "content");
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "title",
                    C_ ("door", "Why?"), "default-width", bs_magnify (button, WORKING_WIDTH),
                    "default-height", bs_magnify (button, WORKING_HEIGHT), "child", column,
                    "titlebar", gtk_header_bar_new (), NULL);

  bs_add (bs_add (column, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, sum)),
          bs_centred (bs_paragraph_new (sum, "heading-1")));
  gtk_widget_set_vexpand (bs_add (column, bs_working_view_new (question)), TRUE);
  bs_present_side_window (window, GTK_WINDOW (gtk_widget_get_root (button)));
}

static void
add_door (GtkWidget *card, const BsDoorRecord *record, gboolean is_calm)
{
  const BsDoor *door = &record->door;
  g_autofree char *number = bs_door_value_text (door, door->bits);
  g_autofree char *bits = bs_door_bits_text (door);
  g_autofree char *equation =
      g_strdup_printf ("%s%s = %s₂", number, door->kind == BS_DOOR_HEX ? "₁₆" : "", bits);
  g_autofree char *cost = describe_cost (record, is_calm);
  g_autofree char *name = g_strdup_printf (_ ("Why? The door of %s"), number);
  GtkWidget *row = bs_add (card, bs_row_new (12));

  gtk_widget_set_hexpand (bs_add (row, bs_label_new (equation, "heading-2")), TRUE);
  bs_add (row, bs_label_new (cost, record->was_crash ? "bad" : "dim"));

  GtkWidget *why = bs_add (row, bs_button_new (C_ ("door", "Why?"), NULL));
  g_signal_connect (why, "clicked", G_CALLBACK (explain), (gpointer) door);
  bs_set_accessible_name (why, name);
}

static void
add_news (GtkWidget *card, BsGetawayRun *run)
{
  const BsDoorSet news = bs_getaway_run_find_new_doors (run);
  g_autofree char *doors = bs_door_set_text (bs_getaway_run_get_game (run)->options.doors | news);
  /* Translators: %s is a list such as "8 bits, reading". */
  g_autofree char *text = g_strdup_printf (_ ("Level up! Your next run: %s"), doors);

  if (news != 0)
    bs_add (bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, text)),
            bs_paragraph_new (text, "record"));
}

void
bs_getaway_ending_fill (GtkWidget *card, BsGetawayRun *run, BsPage *page)
{
  const BsGetaway *game = bs_getaway_run_get_game (run);
  const BsTask *task = bs_getaway_run_get_task (run);
  GtkWidget *score = add_score (card, run);

  add_news (card, run);
  if (game->n_slowest > 0 && !task->is_test)
    {
      bs_add (card, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      bs_add (card, bs_paragraph_new (_ ("The doors that held you up"), "dim"));
      for (guint i = 0; i < game->n_slowest; i++)
        add_door (card, &game->slowest[i], game->options.is_calm);
    }

  GtkWidget *buttons = bs_add (card, bs_styled (bs_row_new (8), "ways-on"));
  GtkWidget *first =
      bs_add (buttons, task->assignment != NULL ? bs_assignment_button_new ()
                                                : bs_button_new (_ ("_Run Again"), "win.again"));

  if (task->assignment == NULL)
    bs_add (buttons, bs_button_new (_ ("_Copy Result"), "win.copy-getaway"));
  gtk_widget_set_hexpand (bs_styled (first, "suggested-action"), TRUE);
  bs_page_set_default_focus (page, score, first);
}
