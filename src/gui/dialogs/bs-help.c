#include "gui/dialogs/bs-help.h"

#include "gui/dialogs/bs-dialogs.h"
#include "gui/dialogs/bs-example.h"
#include "gui/dialogs/bs-shortcuts.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"
#include "gui/widgets/bs-sprite.h"
#include "gui/widgets/bs-working-view.h"
#include "questions/conversion/bs-conversion.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

#define WIDTH 720
#define HEIGHT 540
#define PICTURE_SIZE 48

typedef struct
{
  BsArt art;
  const char *title;
  const char *text;
} Rule;

static const Rule corridor_rules[] = {
  { BS_ART_SNAKE, N_ ("Move Snake"),
    N_ ("Choose a direction and type how many steps, in the corridor’s base. The rulers count from "
        "Snake in decimal: to go 5 steps in a binary corridor, type 101₂. A wall stops him, and 0 "
        "steps waits.") },
  { BS_ART_GUARD, N_ ("Keep clear of the guards"),
    N_ ("Guards stand still, but walking into one loses the match. Click a cell in Snake’s row or "
        "column to mark it as your target: if you miss it, the game shows where your conversion "
        "slipped.") },
  { BS_ART_SNAKE_CAUGHT, N_ ("Time the lasers"),
    N_ ("A laser marked 1, 2 or 4 is lit while that bit is 1 in your count of moves. A lit laser "
        "is a solid beam. Never enter one, and never stop in one that is about to come on.") },
  { BS_ART_TERMINAL, N_ ("Hack the terminal"),
    N_ ("Each of its locks shows a number to convert, and you have one try. A fatal move can be "
        "undone, but an answer cannot.") },
  { BS_ART_STAR, N_ ("Earn stars"),
    N_ ("One is for winning. One is for matching par, the fewest moves possible. One is for at "
        "most twice par with no hint, no undo and no overshoot, which is a move that a wall or the "
        "terminal cuts short.") },
};

static const Rule archers_rules[] = {
  { BS_ART_ARCHER_A, N_ ("Take turns"),
    N_ ("On your turn, step one cell up, down, left or right, or shoot that way. You cannot step "
        "off the board or onto the other archer.") },
  { BS_ART_ARROW, N_ ("Hit to win the round"),
    N_ ("An arrow flies at most 5 cells. Whoever steps into the other’s line of fire can be shot "
        "at once. Two rounds win a best of three.") },
  { BS_ART_TREE, N_ ("Hide behind trees"),
    N_ ("Trees stop both arrows and archers. Under classic rules, a round with no hit is drawn "
        "after 40, 56 or 72 turns, by the size of the forest. The third drawn round ends the "
        "match.") },
  { BS_ART_BRAMBLES, N_ ("Brambles rules"),
    N_ ("You have 3 arrows a round, and every cell that you leave grows brambles. Nobody can enter "
        "them, but arrows fly over. An archer with no step and no arrow left loses the round.") },
};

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
add_rules (GtkWidget *content, GtkWidget *example, const Rule *rules, gsize n_rules,
           const char *style)
{
  bs_add (content, example);
  for (const Rule *rule = rules; rule < rules + n_rules; rule++)
    {
      g_autofree char *shown = bs_sentence (_ (rule->text), BS_MEDIUM_EYE);
      g_autofree char *spoken = bs_sentence (_ (rule->text), BS_MEDIUM_EAR);
      g_autofree char *name = g_strdup_printf ("%s. %s", _ (rule->title), spoken);
      GtkWidget *row = bs_add (
          content, bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 14, name), "card lead"));
      GtkWidget *tile = bs_add (row, bs_styled (bs_row_new (0), style));
      GtkWidget *words = bs_add (row, bs_column_new (2));

      gtk_widget_set_valign (tile, GTK_ALIGN_START);
      gtk_widget_set_hexpand (words, TRUE);
      bs_add (tile, bs_sprite_new (rule->art, PICTURE_SIZE));
      bs_add (words, bs_label_new (_ (rule->title), "strong"));
      bs_add (words, bs_paragraph_new (shown, NULL));
    }
}

static void
add_conversions (GtkWidget *content)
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

static GtkWidget *
add_topic (GtkStack *stack, const char *title)
{
  GtkWidget *content = bs_styled (bs_column_new (10), "content");
  GtkWidget *scrolled = bs_scrolled_new (content, WIDTH);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_stack_add_titled (stack, scrolled, NULL, title)),
      GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return content;
}

GtkWindow *
bs_help_new (GtkWindow *parent, BsTopic topic)
{
  const char *const titles[] = { _ ("Corridor"), _ ("Archers"), _ ("Numbers"), _ ("Shortcuts") };
  GtkWindow *window = bs_side_window_new (parent, _ ("Rules"));
  GtkStack *stack = GTK_STACK (gtk_stack_new ());

  add_rules (add_topic (stack, titles[BS_TOPIC_CORRIDOR]), bs_corridor_example_new (),
             corridor_rules, G_N_ELEMENTS (corridor_rules), "tile corridor");
  add_rules (add_topic (stack, titles[BS_TOPIC_ARCHERS]), bs_forest_example_new (), archers_rules,
             G_N_ELEMENTS (archers_rules), "tile forest");
  add_conversions (add_topic (stack, titles[BS_TOPIC_NUMBERS]));
  bs_shortcuts_fill (add_topic (stack, titles[BS_TOPIC_KEYS]), gtk_window_get_application (parent));

  g_autoptr (GtkSelectionModel) topics = gtk_stack_get_pages (stack);
  gtk_selection_model_select_item (topics, topic, TRUE);

  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
  GtkWidget *tab = gtk_widget_get_first_child (switcher);
  for (guint i = 0; tab != NULL && i < G_N_ELEMENTS (titles);
       i++, tab = gtk_widget_get_next_sibling (tab))
    bs_set_accessible_name (tab, titles[i]);
  gtk_header_bar_set_title_widget (GTK_HEADER_BAR (gtk_window_get_titlebar (window)), switcher);
  gtk_window_set_child (window, GTK_WIDGET (stack));
  gtk_window_set_default_size (window, WIDTH, HEIGHT);
  gtk_window_set_focus (window, NULL);
  gtk_widget_child_focus (gtk_stack_get_visible_child (stack), GTK_DIR_TAB_FORWARD);
  return window;
}
