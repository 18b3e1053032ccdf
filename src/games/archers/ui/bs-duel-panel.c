#include "games/archers/ui/bs-duel-panel.h"

#include "games/archers/rules/bs-puzzle.h"
#include "games/archers/text/bs-archers-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define LOG_WIDTH 300

struct _BsDuelPanel
{
  GtkBox parent;

  BsMatch *match;
  GtkWidget *cards;
  GtkWidget *status;
  GtkWidget *story;
  GtkWidget *note;
  GtkWidget *pads;
  GtkWidget *fire;
  GtkWidget *retry;
  GtkWidget *next_round;
  GtkWidget *play_again;
  GtkWidget *log;
};

G_DEFINE_FINAL_TYPE (BsDuelPanel, bs_duel_panel, GTK_TYPE_BOX)

static BsArchers *
current_duel (BsDuelPanel *self)
{
  return BS_ARCHERS (bs_match_get_position (self->match));
}

static gboolean
is_test (BsDuelPanel *self)
{
  return bs_match_get_notes (self->match)->task.is_test;
}

static GtkWidget *
make_quiver (BsArchers *duel, BsPlayer player)
{
  if (bs_archers_get_options (duel)->rules == BS_RULES_CLASSIC)
    return bs_label_new (_ ("Unlimited arrows"), "small dim");

  const guint arrows = bs_archers_get_arrows (duel, player);
  g_autofree char *text = bs_arrows_text (arrows);
  GtkWidget *row = bs_row_new (2);

  gtk_widget_set_margin_end (bs_add (row, bs_label_new (text, "small dim")), 4);
  for (guint i = 0; i < arrows; i++)
    bs_add (row, bs_sprite_new (BS_ART_ARROW, 20));
  return row;
}

static GtkWidget *
make_score (BsArchers *duel, BsPlayer player)
{
  const guint score = bs_archers_get_score (duel, player);
  g_autofree char *name =
      g_strdup_printf (ngettext ("%u round won", "%u rounds won", score), score);
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, "tooltip-text", name,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  for (guint i = 0; i <= bs_archers_get_options (duel)->rounds / 2; i++)
    bs_add (row, bs_styled (bs_row_new (0), i < score ? "pip won" : "pip"));
  bs_set_accessible_name (row, name);
  return row;
}

static GtkWidget *
make_card (BsArchers *duel, BsPlayer player)
{
  g_autofree char *title = bs_archer_title (duel, player);
  GtkWidget *card =
      bs_styled (bs_row_new (10), player == BS_PLAYER_A ? "card archer a" : "card archer b");

  bs_set_class (card, "on-turn",
                bs_position_get_state (BS_POSITION (duel)) == BS_STATE_PLAYING
                    && bs_archers_get_turn (duel) == player);
  bs_add (card, bs_sprite_new (player == BS_PLAYER_A ? BS_ART_ARCHER_A : BS_ART_ARCHER_B, 44));

  GtkWidget *words = bs_add (card, bs_column_new (0));
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  bs_add (words, bs_label_new (title, "strong"));
  bs_add (words, make_quiver (duel, player));
  bs_add (card, make_score (duel, player));
  return card;
}

/* This round's turns, the newest first so that it needs no scrolling. */
static void
show_log (BsDuelPanel *self)
{
  const guint last = bs_match_get_index (self->match);
  g_autoptr (GString) markup = g_string_new (NULL);
  const guint start = last - bs_archers_get_turns_taken (current_duel (self));
  const guint hidden =
      bs_match_is_replay (self->match) ? 0 : bs_puzzle_get_start (current_duel (self));
  for (guint i = last; i > start + hidden; i--)
    {
      g_autofree char *event =
          bs_archers_event_text (BS_ARCHERS (bs_match_get_position_at (self->match, i)));
      g_autofree char *line =
          g_markup_printf_escaped ("<span line_height='1.2' weight='%s'>%u.  %s</span>\n",
                                   i == last ? "bold" : "normal", i - start - hidden, event);

      g_string_append (markup, line);
    }
  bs_set_class (self->log, "dim", markup->len == 0);
  if (markup->len == 0)
    gtk_label_set_text (GTK_LABEL (self->log), _ ("The turns of this round will be listed here."));
  else
    gtk_label_set_markup (GTK_LABEL (self->log), g_strchomp (markup->str));
  bs_set_accessible_name (gtk_widget_get_parent (self->log),
                          gtk_label_get_text (GTK_LABEL (self->log)));
}

/* Shows the one button that leads on from here, if any, and returns it. */
static GtkWidget *
show_next_step (BsDuelPanel *self)
{
  GtkWidget *const buttons[] = { self->next_round, self->play_again, self->retry };
  BsPosition *position = bs_match_get_position (self->match);
  const BsPuzzleState puzzle = bs_puzzle_get_state (BS_ARCHERS (position));
  GtkWidget *shown = NULL;

  if (bs_match_is_replay (self->match))
    shown = NULL;
  else if (puzzle == BS_PUZZLE_SLIPPED && bs_match_can_undo (self->match))
    shown = self->retry;
  else if (bs_position_is_over (position) || (puzzle == BS_PUZZLE_SLIPPED && is_test (self)))
    shown = self->play_again;
  else if (bs_position_get_state (position) == BS_STATE_ROUND_OVER)
    shown = self->next_round;
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_widget_set_visible (buttons[i], buttons[i] == shown);
  return shown;
}

void
bs_duel_panel_show_note (BsDuelPanel *self, const char *note, gboolean is_wrong)
{
  bs_label_take_text (self->note, g_strdup (note));
  bs_set_class (self->note, "wrong", is_wrong);
}

static void
show_position (BsDuelPanel *self, BsArchers *duel, const char *status)
{
  bs_box_clear (self->cards);
  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    bs_add (self->cards, make_card (duel, player));
  bs_label_take_text (self->status, g_strdup (status));
  bs_label_take_text (self->story, bs_archers_event_text (duel));
}

void
bs_duel_panel_show_earlier (BsDuelPanel *self, BsArchers *duel, const char *status)
{
  show_position (self, duel, status);
  bs_duel_panel_show_note (self, NULL, FALSE);
}

GtkWidget *
bs_duel_panel_update (BsDuelPanel *self)
{
  BsArchers *duel = current_duel (self);
  g_autofree char *status = bs_archers_status_text (duel);
  g_autofree char *note = bs_archers_round_note (duel);

  show_position (self, duel, status);
  bs_duel_panel_show_note (self, note, bs_puzzle_get_state (duel) == BS_PUZZLE_SLIPPED);
  show_log (self);
  /* The pads stay visible, or a late click on one would land on the button that took its place. */
  gtk_widget_set_sensitive (self->pads,
                            bs_position_get_state (BS_POSITION (duel)) == BS_STATE_PLAYING);
  return show_next_step (self);
}

static GtkWidget *
make_last_button (BsDuelPanel *self)
{
  if (bs_match_get_notes (self->match)->task.assignment != NULL)
    return bs_assignment_button_new ();
  return bs_button_new (bs_puzzle_get_depth (current_duel (self)) > 0 ? _ ("_Next Puzzle")
                                                                      : _ ("_Play Again"),
                        "win.again");
}

static void
bs_duel_panel_class_init (BsDuelPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bs_widget_class_set_template (widget_class, "bs-duel-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, cards);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, status);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, story);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, note);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, pads);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, fire);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, retry);
  gtk_widget_class_bind_template_child (widget_class, BsDuelPanel, next_round);
}

static void
bs_duel_panel_init (BsDuelPanel *self)
{
  const char *const steps[] = { _ ("Step up"), _ ("Step down"), _ ("Step left"), _ ("Step right") };
  const char *const shots[] = { _ ("Shoot up"), _ ("Shoot down"), _ ("Shoot left"),
                                _ ("Shoot right") };

  bs_widget_init_template (self);
  /* Translators: a verb, above the arrows that move an archer. */
  bs_add (self->pads, bs_direction_pad_new (C_ ("pad", "Step"), steps, "duel.step", NULL));
  bs_add (self->pads,
          bs_direction_pad_new (C_ ("pad", "Shoot (Shift)"), shots, "duel.shoot", NULL));
}

BsDuelPanel *
bs_duel_panel_new (BsMatch *match, GSettings *settings)
{
  BsDuelPanel *self = g_object_new (BS_TYPE_DUEL_PANEL, NULL);
  GtkWidget *log = bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, ""), "log");

  self->match = match;
  gtk_widget_set_visible (self->pads, !bs_match_is_replay (match));
  gtk_widget_set_visible (self->fire, !is_test (self));
  g_settings_bind (settings, BS_SHOW_FIRE_KEY, self->fire, "active", G_SETTINGS_BIND_DEFAULT);
  self->play_again =
      bs_add (GTK_WIDGET (self), bs_styled (make_last_button (self), "suggested-action wide"));
  self->log = bs_add (log, bs_paragraph_new (NULL, "small"));
  gtk_label_set_max_width_chars (GTK_LABEL (self->log), 1);
  bs_styled (bs_add (GTK_WIDGET (self), bs_scrolled_new (log, LOG_WIDTH)), "card");
  return self;
}
