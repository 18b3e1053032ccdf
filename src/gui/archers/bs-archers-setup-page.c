/* Sets up a duel. */
#include "gui/app/bs-pages.h"

#include "gui/app/bs-settings.h"
#include "gui/dialogs/bs-board-rows.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-sprite.h"
#include "text/archers/bs-archers-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 780

static const char *
describe_opponent (const BsArchersOptions *options)
{
  switch (options->opponent)
    {
    case BS_OPPONENT_HUMAN:
      return _ ("Two players take turns at this keyboard.");
    case BS_OPPONENT_EASY:
      return _ ("The machine slips often. A good place to start.");
    case BS_OPPONENT_MEDIUM:
      return options->rules == BS_RULES_CLASSIC
                 ? _ ("The machine shoots whenever it can hit, and slips now and then.")
                 : _ ("The machine looks a few turns ahead.");
    case BS_OPPONENT_HARD:
    default:
      if (options->rules == BS_RULES_CLASSIC)
        return _ ("The machine never slips: it can only be held to a draw.");
      return options->size == 5 ? _ ("The machine plays perfectly: some forests cannot be won.")
                                : _ ("The machine looks far ahead.");
    }
}

static void
show_opponent (GtkWidget *detail, const char *key, GSettings *settings)
{
  const BsArchersOptions options = bs_settings_get_archers (settings);

  bs_label_take_text (detail, g_strdup (describe_opponent (&options)));
}

static GtkWidget *
make_quick_duel (void)
{
  const BsCode code = { BS_CODE_ARCHERS, .archers = { 5, BS_RULES_CLASSIC, 1, BS_OPPONENT_MEDIUM,
                                                      BS_FIRST_A, g_random_int () } };
  GtkWidget *card = bs_styled (bs_row_new (14), "card lead");

  bs_add (bs_add (card, bs_styled (bs_row_new (0), "tile forest")),
          bs_sprite_new (BS_ART_ARCHER_A, 40));
  gtk_widget_set_hexpand (
      bs_add (card, bs_paragraph_new (_ ("One round against the machine, in a 5×5 forest."), NULL)),
      TRUE);
  bs_add (card, bs_code_button_new (_ ("_Quick Duel"), &code));
  return card;
}

BsPage *
bs_archers_setup_page_new (GSettings *settings)
{
  BsPage *page = bs_page_new (_ ("Archers in the Forest"));
  GtkWidget *content = bs_styled (bs_column_new (10), "content");

  bs_add (content, make_quick_duel ());
  bs_add (content, bs_label_new (_ ("Or set up a match"), "strong"));

  GtkWidget *form = bs_add (content, bs_form_new ());
  bs_form_add_forest_size (form);

  GtkWidget *rules =
      bs_form_add_choices (form, _ ("_Rules"), "rules",
                           (BsChoice[]){ { bs_rules_name (BS_RULES_CLASSIC), "'classic'" },
                                         { bs_rules_name (BS_RULES_BRAMBLES), "'brambles'" },
                                         { NULL } });
  bs_label_take_text (
      rules,
      g_strjoin ("\n", _ ("Classic: step or shoot, with as many arrows as you like."),
                 _ ("Brambles: three arrows, and brambles grow where you have stood."), NULL));
  bs_form_add_choices (
      form, _ ("_Match"), "rounds",
      (BsChoice[]){ { _ ("One round"), "1" }, { _ ("Best of three"), "3" }, { NULL } });

  GtkWidget *opponent = bs_form_add_choices (form, _ ("_Opponent"), "opponent",
                                             (BsChoice[]){ { _ ("Friend"), "'human'" },
                                                           { _ ("Easy"), "'easy'" },
                                                           { _ ("Medium"), "'medium'" },
                                                           { _ ("Hard"), "'hard'" },
                                                           { NULL } });
  g_signal_connect_object (settings, "changed", G_CALLBACK (show_opponent), opponent,
                           G_CONNECT_SWAPPED);
  show_opponent (opponent, NULL, settings);

  GtkWidget *first = bs_form_add_choices (form, _ ("_Who starts"), "first",
                                          (BsChoice[]){ { "A", "'archer-a'" },
                                                        { "B", "'archer-b'" },
                                                        { _ ("Coin toss"), "'random'" },
                                                        { NULL } });
  bs_label_take_text (first, g_strdup (_ ("Against the machine, you are A.")));

  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  bs_page_add_footer (page, bs_button_new (_ ("_Play"), "win.play-archers"));
  return page;
}
