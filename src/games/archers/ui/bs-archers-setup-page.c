#include "games/archers/ui/bs-archers-setup-page.h"

#include "games/archers/ui/bs-forest-scene.h"
#include "play/ui/bs-grid-view.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 44
#define BADGE_SIZE 16
#define PICTURE_SIZE 30
#define PREVIEW_SEED 3

struct _BsArchersSetupPage
{
  BsPage parent;

  GtkBox *stage;
  GtkBox *ladder;
  GtkWidget *puzzle_goal;
  GtkWidget *next_puzzle;
  GtkBox *form;
  BsFormRow *opponent;
  BsFormRow *rules;
  GtkWidget *play;

  BsArchersSummary summary;
  BsForestScene scene;
  BsGridView *preview;
};

G_DEFINE_FINAL_TYPE (BsArchersSetupPage, bs_archers_setup_page, BS_TYPE_PAGE)

/* The settings file can hold an even size or number of rounds, which is rounded up. */
BsArchersOptions
bs_settings_get_archers (GSettings *settings)
{
  return (BsArchersOptions){
    .size = g_settings_get_int (settings, "forest-size") | 1,
    .rules = g_settings_get_enum (settings, "rules"),
    .rounds = g_settings_get_int (settings, "rounds") | 1,
    .opponent = g_settings_get_enum (settings, "opponent"),
    .first = g_settings_get_enum (settings, "first"),
    .seed = g_random_int (),
  };
}

GtkWidget *
bs_forest_size_row_new (void)
{
  return bs_choice_row_new (
      _ ("_Forest size"), "forest-size",
      (BsChoice[]){ { "5×5", "5" }, { "7×7", "7" }, { "9×9", "9" }, { NULL } });
}

static const char *
describe_opponent (const BsArchersOptions *options)
{
  switch (options->opponent)
    {
    case BS_OPPONENT_HUMAN:
      return _ ("Two players take turns at this keyboard.");
    case BS_OPPONENT_EASY:
      return _ ("The machine often blunders. A good place to start.");
    case BS_OPPONENT_MEDIUM:
      return options->rules == BS_RULES_CLASSIC
                 ? _ ("The machine shoots whenever it can hit, and blunders now and then.")
                 : _ ("The machine looks a few turns ahead.");
    case BS_OPPONENT_HARD:
    default:
      if (options->rules == BS_RULES_CLASSIC)
        return _ ("The machine never blunders, so a draw is the best you can get.");
      return options->size == 5 ? _ ("The machine plays perfectly: some forests cannot be won.")
                                : _ ("The machine looks far ahead.");
    }
}

static const char *
describe_rules (BsRules rules)
{
  return rules == BS_RULES_CLASSIC ? _ ("Step or shoot, with as many arrows as you like.")
                                   : _ ("Three arrows, and brambles grow where you have stood.");
}

static char *
describe_record (const BsDuelRecord *record)
{
  return g_strdup_printf (_ ("Won: %1$u · Lost: %2$u"), record->won, record->lost);
}

/* A screen reader hears only the focused button, and not the line above it. */
static void
describe_opponents (BsArchersSetupPage *self, BsArchersOptions options)
{
  GtkWidget *button = gtk_widget_get_first_child (bs_form_row_get_control (self->opponent));

  for (options.opponent = 0; button != NULL; options.opponent++)
    {
      g_autofree char *record = options.opponent != BS_OPPONENT_HUMAN
                                    ? describe_record (&self->summary.duels[options.opponent])
                                    : NULL;
      g_autofree char *text = g_strjoin (" ", describe_opponent (&options), record, NULL);

      bs_set_accessible_description (button, text);
      button = gtk_widget_get_next_sibling (button);
    }
}

/* A few steps into a duel, so that brambles have grown if the rules have them. */
static BsArchers *
make_sample_duel (BsArchersOptions options)
{
  options.first = BS_FIRST_A;
  options.seed = PREVIEW_SEED;

  BsPosition *duel = bs_archers_generate (&options);
  for (guint turn = 0; turn < options.size - 1; turn++)
    {
      const gboolean is_a = turn % 2 == 0;
      const BsDirection inwards[] = { is_a ? BS_UP : BS_DOWN, is_a ? BS_RIGHT : BS_LEFT };
      BsPosition *next = NULL;
      BsRefusal refusal;

      for (guint i = 0; i < 2 && next == NULL; i++)
        next =
            bs_archers_play (BS_ARCHERS (duel),
                             (BsDuelAction){ BS_DUEL_STEP, inwards[(turn / 2 + i) % 2] }, &refusal);
      if (next == NULL)
        break;
      g_object_unref (duel);
      duel = next;
    }
  return BS_ARCHERS (duel);
}

static void
show_choices (BsArchersSetupPage *self, const char *key, GSettings *settings)
{
  const BsArchersOptions options = bs_settings_get_archers (settings);
  g_autoptr (BsArchers) duel = make_sample_duel (options);

  bs_label_take_text (bs_form_row_get_detail (self->opponent),
                      g_strdup (describe_opponent (&options)));
  bs_label_take_text (bs_form_row_get_detail (self->rules),
                      g_strdup (describe_rules (options.rules)));
  describe_opponents (self, options);
  bs_forest_scene_clear (&self->scene);
  bs_forest_scene_init (&self->scene, duel);
  self->scene.is_picture = TRUE;
  bs_grid_view_reshape (self->preview);
}

/* Puts @picture before the label of the choice @button. */
static void
illustrate (GtkWidget *button, GtkWidget *picture, GtkOrientation orientation)
{
  GtkWidget *face = gtk_box_new (orientation, orientation == GTK_ORIENTATION_HORIZONTAL ? 8 : 0);

  gtk_widget_set_halign (face, GTK_ALIGN_CENTER);
  gtk_widget_set_halign (bs_add (face, picture), GTK_ALIGN_CENTER);
  bs_add (face, bs_centred (bs_label_new (gtk_button_get_label (GTK_BUTTON (button)), NULL)));
  gtk_button_set_child (GTK_BUTTON (button), face);
  gtk_widget_set_hexpand (button, TRUE);
}

/* Each level of the machine has a star, which is won by beating it. */
static void
illustrate_opponents (BsArchersSetupPage *self)
{
  GtkWidget *choices = bs_form_row_get_control (self->opponent);
  BsOpponent opponent = BS_OPPONENT_HUMAN;

  for (GtkWidget *button = gtk_widget_get_first_child (choices); button != NULL;
       button = gtk_widget_get_next_sibling (button), opponent++)
    {
      const BsDuelRecord *record = &self->summary.duels[opponent];
      g_autofree char *text = describe_record (record);
      GtkWidget *picture = bs_row_new (0);

      if (opponent == BS_OPPONENT_HUMAN)
        bs_add (picture, bs_sprite_new (BS_ART_ARCHER_A, PORTRAIT_SIZE));
      bs_add (picture, bs_sprite_new (BS_ART_ARCHER_B, PORTRAIT_SIZE));
      if (opponent != BS_OPPONENT_HUMAN)
        {
          bs_add (picture,
                  bs_sprite_new (record->won > 0 ? BS_ART_STAR : BS_ART_STAR_EMPTY, BADGE_SIZE));
          bs_set_tooltip (button, text);
        }
      illustrate (button, picture, GTK_ORIENTATION_VERTICAL);
    }
}

static void
illustrate_rules (BsArchersSetupPage *self)
{
  static const BsArt pictures[] = {
    [BS_RULES_CLASSIC] = BS_ART_ARROW, [BS_RULES_BRAMBLES] = BS_ART_BRAMBLES
  };
  GtkWidget *button = gtk_widget_get_first_child (bs_form_row_get_control (self->rules));

  for (BsRules rules = 0; rules < G_N_ELEMENTS (pictures); rules++)
    {
      illustrate (button, bs_sprite_new (pictures[rules], PICTURE_SIZE),
                  GTK_ORIENTATION_HORIZONTAL);
      bs_set_accessible_description (button, describe_rules (rules));
      button = gtk_widget_get_next_sibling (button);
    }
}

static void
offer_puzzle (BsArchersSetupPage *self)
{
  const BsCode code = bs_puzzle_code (bs_puzzle_rung_after (self->summary.rung));
  g_autofree char *text = g_strdup_printf (_ ("Find the one way to win with %u actions."),
                                           bs_code_get_puzzle (&code).depth);
  g_autofree char *label = g_strdup_printf (_ ("Pu_zzle %u"), bs_code_get_puzzle (&code).seed);

  gtk_box_prepend (self->ladder, bs_sprite_new (BS_ART_STAR, PICTURE_SIZE));
  bs_label_set_text (self->puzzle_goal, text);
  gtk_button_set_label (GTK_BUTTON (self->next_puzzle), label);
  bs_button_set_code (self->next_puzzle, code);
  bs_set_accessible_mnemonic (self->next_puzzle, label);
  bs_set_accessible_description (self->next_puzzle, text);
}

static void
bs_archers_setup_page_finalize (GObject *object)
{
  bs_forest_scene_clear (&BS_ARCHERS_SETUP_PAGE (object)->scene);
  G_OBJECT_CLASS (bs_archers_setup_page_parent_class)->finalize (object);
}

static void
bs_archers_setup_page_class_init (BsArchersSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_archers_setup_page_finalize;
  g_type_ensure (BS_TYPE_FORM_ROW);
  bs_widget_class_set_template (widget_class, "bs-archers-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, stage);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, ladder);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, puzzle_goal);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, next_puzzle);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, form);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, opponent);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, rules);
  gtk_widget_class_bind_template_child (widget_class, BsArchersSetupPage, play);
}

static void
bs_archers_setup_page_init (BsArchersSetupPage *self)
{
  bs_widget_init_template (self);
  bs_page_set_night (BS_PAGE (self));
}

BsPage *
bs_archers_setup_page_new (GSettings *settings, const BsArchersSummary *summary)
{
  BsArchersSetupPage *self = g_object_new (BS_TYPE_ARCHERS_SETUP_PAGE, NULL);

  self->summary = *summary;
  self->preview = bs_grid_view_new (&self->scene.parent);
  g_object_set (self->preview, "focusable", FALSE, "can-target", FALSE, NULL);
  gtk_box_prepend (self->stage, GTK_WIDGET (self->preview));
  gtk_box_insert_child_after (self->form, bs_forest_size_row_new (), GTK_WIDGET (self->rules));
  illustrate_opponents (self);
  illustrate_rules (self);
  offer_puzzle (self);
  g_signal_connect_object (settings, "changed", G_CALLBACK (show_choices), self, G_CONNECT_SWAPPED);
  show_choices (self, NULL, settings);
  bs_page_set_default_focus (BS_PAGE (self), self->play, self->play);
  return BS_PAGE (self);
}
