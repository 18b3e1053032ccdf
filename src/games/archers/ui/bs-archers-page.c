#include "games/archers/ui/bs-archers-page.h"

#include "games/archers/model/bs-archers-game.h"
#include "games/archers/rules/bs-archers.h"
#include "games/archers/text/bs-advice-text.h"
#include "games/archers/text/bs-archers-text.h"
#include "games/archers/ui/bs-duel-panel.h"
#include "games/archers/ui/bs-forest-scene.h"
#include "games/archers/ui/bs-review-bar.h"
#include "play/text/bs-match-text.h"
#include "play/text/bs-speech.h"
#include "sound/ui/bs-sound.h"
#include "text/bs-error-text.h"
#include "ui/widgets/bs-banner.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

/* From the hit to the tune that follows it. */
#define TUNE_DELAY_MS 140
/* Limits the queue of actions, so that a held key stops soon after its release. */
#define MOST_TYPED_AHEAD 8

#define BANNER_ART_SIZE 44

struct _BsArchersPage
{
  BsMatchPage parent;

  BsMatch *match;      /* the parent class keeps it alive */
  GSettings *settings; /* the application's */
  BsForestScene scene;

  BsDuelAction typed_ahead[MOST_TYPED_AHEAD]; /* during the machine's turn */
  guint n_typed_ahead;
  guint typed_ahead_source;
  BsGridView *view;
  GtkOverlay *glade;
  GtkWidget *banner; /* over it, or NULL */
  BsDuelPanel *panel;
  BsReviewBar *review;
};

static GtkAlign
find_clear_part (BsArchers *duel)
{
  const int last = (int) bs_archers_get_options (duel)->size - 1;
  const int a = bs_archers_get_cell (duel, BS_PLAYER_A).row,
            b = bs_archers_get_cell (duel, BS_PLAYER_B).row;
  const int above = MIN (a, b), below = last - MAX (a, b);

  if (MAX (above, below) < 2 && ABS (a - b) > 3)
    return GTK_ALIGN_CENTER;
  return above >= below ? GTK_ALIGN_START : GTK_ALIGN_END;
}

/* Shows how a round or a puzzle ended, in the part of the board where no archer is. */
static GtkWidget *
make_round_banner (BsArchers *duel)
{
  const gboolean is_triumph = bs_forest_is_triumph (duel);
  g_autofree char *verdict = bs_archers_status_text (duel);
  GtkWidget *banner =
      bs_styled (bs_row_new (12), is_triumph ? "round-banner triumph" : "round-banner");

  bs_add (banner, bs_sprite_new (is_triumph ? BS_ART_STAR : BS_ART_ARROW, BANNER_ART_SIZE));
  bs_add (banner, bs_centred (bs_paragraph_new (verdict, NULL)));
  if (is_triumph)
    bs_add (banner, bs_sprite_new (BS_ART_STAR, BANNER_ART_SIZE));
  g_object_set (banner, "halign", GTK_ALIGN_CENTER, "valign", find_clear_part (duel), "can-target",
                FALSE, NULL);
  return banner;
}

G_DEFINE_FINAL_TYPE (BsArchersPage, bs_archers_page, BS_TYPE_MATCH_PAGE)

static gboolean
has_brambles (BsArchersPage *self)
{
  return bs_archers_get_options (self->scene.position)->rules == BS_RULES_BRAMBLES;
}

static const char *
explained_key (BsArchersPage *self)
{
  return has_brambles (self) ? "brambles-explained" : "archers-explained";
}

static BsArchers *
current_duel (BsArchersPage *self)
{
  return BS_ARCHERS (bs_match_get_position (self->match));
}

static gboolean
is_test (BsArchersPage *self)
{
  return bs_match_get_notes (self->match)->task.is_test;
}

static gboolean
wants_fire (BsArchersPage *self)
{
  return !is_test (self) && g_settings_get_boolean (self->settings, BS_SHOW_FIRE_KEY);
}

static void
tell (BsArchersPage *self, const char *note, gboolean is_refusal)
{
  bs_duel_panel_show_note (self->panel, note, is_refusal);
  bs_say_name (GTK_WIDGET (self->view), note);
}

static void
play_now (BsArchersPage *self, BsDuelAction action)
{
  const BsRefusal refusal = bs_duel_match_play (self->match, action);

  if (refusal == BS_REFUSAL_NONE)
    return;
  /* The queued actions assumed that this one would succeed. */
  self->n_typed_ahead = 0;
  /* A stray key after the end must not replace the note that says why it ended. */
  if (refusal != BS_REFUSAL_ROUND_OVER && refusal != BS_REFUSAL_MATCH_OVER)
    {
      tell (self, bs_refusal_text (refusal), TRUE);
      bs_sound_play (BS_SOUND_BUMP);
    }
}

static void
play_typed_ahead (gpointer data)
{
  BsArchersPage *self = data;
  const BsDuelAction action = self->typed_ahead[0];

  self->typed_ahead_source = 0;
  if (self->n_typed_ahead == 0)
    return;
  memmove (self->typed_ahead, self->typed_ahead + 1, --self->n_typed_ahead * sizeof action);
  play_now (self, action);
}

static const char *
word_instructions (BsArchersPage *self)
{
  if (has_brambles (self))
    return _ ("Step with a click or an arrow key; add Shift to shoot. Brambles block steps but not "
              "shots. A miss passes your turn. With no step and no arrow, you lose.");
  return _ ("Step with a click or an arrow key. To shoot, click your rival or add Shift. A shot "
            "flies 5 cells, or up to a tree.");
}

static void
play (BsArchersPage *self, BsDuelActionKind kind, BsDirection direction)
{
  const BsDuelAction action = { kind, direction };

  /* During a review, an action resumes play from the position that is being shown. */
  if (kind != BS_DUEL_NEXT && bs_review_bar_get_shown (self->review) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->review), "review.play", NULL);

  if (self->n_typed_ahead == 0
      && !bs_position_is_machines_turn (bs_match_get_position (self->match)))
    play_now (self, action);
  else if (self->n_typed_ahead < MOST_TYPED_AHEAD)
    {
      self->typed_ahead[self->n_typed_ahead++] = action;
      bs_match_hurry_machine (self->match);
    }
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  if (direction == NULL)
    play (BS_ARCHERS_PAGE (widget), BS_DUEL_NEXT, BS_UP);
  else
    play (BS_ARCHERS_PAGE (widget), g_str_equal (name, "duel.shoot") ? BS_DUEL_SHOOT : BS_DUEL_STEP,
          g_variant_get_uint32 (direction));
}

static void
describe_forest (BsArchersPage *self)
{
  g_autofree char *forest = bs_archers_forest_spoken (self->scene.position);

  bs_say_name (GTK_WIDGET (self->view), forest);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static gboolean
play_key (BsMatchPage *page, guint key, gboolean with_shift)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);
  BsDirection direction;

  if (gdk_keyval_to_lower (key) == GDK_KEY_r)
    describe_forest (self);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_f && !is_test (self))
    g_settings_set_boolean (self->settings, BS_SHOW_FIRE_KEY, !wants_fire (self));
  else if (!bs_direction_from_key (key, &direction))
    return FALSE;
  else if (!with_shift && bs_review_bar_get_shown (self->review) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->review), "review.step", "i",
                                direction == BS_LEFT || direction == BS_UP ? -1 : 1);
  else
    play (self, with_shift ? BS_DUEL_SHOOT : BS_DUEL_STEP, direction);
  return TRUE;
}

static void
on_cell_chosen (BsMatchPage *page, int row, int column)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);
  BsArchers *duel = self->scene.position;
  const BsPlayer turn = bs_archers_get_turn (duel);
  const BsCell archer = bs_archers_get_cell (duel, turn);
  const BsCell cell = { row, column };
  BsDirection direction;
  const gboolean in_line = bs_cell_direction_to (archer, cell, &direction);

  if (in_line && bs_cell_equal (cell, bs_archers_get_cell (duel, !turn)))
    play (self, BS_DUEL_SHOOT, direction);
  else if (in_line && bs_cell_distance (archer, cell) == 1)
    play (self, BS_DUEL_STEP, direction);
  else if (self->scene.shows_steps)
    tell (self,
          _ ("Choose a neighbouring cell to step, or the other archer to shoot along a row or "
             "column."),
          FALSE);
}

static void
on_cell_inspected (BsMatchPage *page, int row, int column)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);
  g_autofree char *text = bs_archers_cell_text (self->scene.position, (BsCell){ row, column });
  const gboolean is_under_fire =
      self->scene.shows_fire
      && bs_archers_is_under_fire (self->scene.position, (BsCell){ row, column });
  /* Translators: %s is a cell and what is on it, such as “5-C: grass”. */
  g_autofree char *warned = g_strdup_printf (_ ("%s, under fire"), text);

  tell (self, is_under_fire ? warned : text, FALSE);
}

static void
on_hinted (BsMatchPage *page, BsRefusal refusal)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);

  self->scene.has_hint = refusal == BS_REFUSAL_NONE;
  if (self->scene.has_hint)
    self->scene.hint = *bs_duel_match_get_hint (self->match);
  tell (self,
        self->scene.has_hint ? bs_archers_hint_text (self->scene.position, self->scene.hint)
                             : bs_refusal_text (refusal),
        !self->scene.has_hint);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
speak (BsArchersPage *self)
{
  BsArchers *duel = current_duel (self);
  /* When the machine starts, its action would cut the instructions off. */
  const gboolean is_first =
      bs_match_get_n_actions (self->match) == bs_puzzle_get_start (duel)
      || (bs_match_get_n_actions (self->match) == 1
          && bs_position_is_machines_turn (bs_match_get_position_at (self->match, 0)));
  const gboolean instructs =
      is_first && !g_settings_get_boolean (self->settings, explained_key (self));
  g_autofree char *of_duel = bs_archers_spoken (
      duel, (BsSpeechContext){ instructs ? word_instructions (self) : NULL,
                               .after_undo = bs_match_page_went_back (BS_MATCH_PAGE (self)) });
  g_autofree char *of_fire =
      self->scene.shows_fire && self->scene.shows_steps ? bs_archers_fire_text (duel) : NULL;
  g_autoptr (GString) speech = g_string_new (of_duel);

  bs_speech_add (speech,
                 g_strdup (of_fire != NULL ? of_fire : bs_review_bar_get_text (self->review)));
  if (is_first && self->scene.shows_steps)
    bs_speech_add (speech, g_strdup (_ ("Press R to hear the whole forest.")));
  bs_say_name (GTK_WIDGET (self->view), speech->str);
}

static void
show_titles (BsArchersPage *self)
{
  BsArchers *duel = self->scene.position;
  g_autofree char *title = bs_match_title (self->match);
  g_autofree char *description = bs_match_description (self->match);
  g_autofree char *subtitle =
      g_strdup_printf (_ ("%1$s · round %2$u"), description, bs_archers_get_round (duel));
  const gboolean is_only_round =
      bs_archers_get_options (duel)->rounds == 1 && bs_archers_get_round (duel) == 1;
  g_autofree char *drawn = bs_archers_draws_text (duel);
  g_autofree char *counts = g_strjoin (" · ", subtitle, drawn, NULL);

  bs_page_set_titles (BS_PAGE (self), title, is_only_round ? description : counts);
}

/* The marks are for the archer on turn. They are hidden on the machine's turn, to avoid flicker. */
static void
update_fire (BsArchersPage *self)
{
  self->scene.shows_fire =
      wants_fire (self) && !bs_position_is_machines_turn (BS_POSITION (self->scene.position));
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
on_fire_switched (BsArchersPage *self)
{
  update_fire (self);

  g_autofree char *text = self->scene.shows_fire && self->scene.shows_steps
                              ? bs_archers_fire_text (self->scene.position)
                              : NULL;
  g_autofree char *speech = g_strjoin (" ",
                                       wants_fire (self) ? _ ("The cells under fire are shown.")
                                                         : _ ("The cells under fire are hidden."),
                                       text, NULL);
  bs_say_name (GTK_WIDGET (self->view), speech);
}

/* Shows the banner of a finished round, once its last action has been animated. */
static void
update_banner (BsMatchPage *page)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);
  BsArchers *duel = self->scene.position;
  const float ms = bs_grid_view_get_progress (self->view) * (float) bs_forest_get_film_ms (duel);
  const gboolean is_wanted = bs_position_get_state (BS_POSITION (duel)) != BS_STATE_PLAYING
                             && ms > (float) bs_forest_get_action_ms (duel);

  if (!is_wanted && self->banner != NULL)
    gtk_overlay_remove_overlay (self->glade, g_steal_pointer (&self->banner));
  else if (is_wanted && self->banner == NULL)
    {
      self->banner = make_round_banner (duel);
      gtk_overlay_add_overlay (self->glade, self->banner);
    }
}

static void
on_review_changed (BsArchersPage *self)
{
  BsArchers *before = bs_review_bar_get_shown (self->review);
  const BsReview *review = bs_review_bar_get_lesson (self->review);

  if (before == NULL)
    {
      speak (self);
      return;
    }
  g_set_object (&self->scene.position, before);
  bs_grid_view_animate (self->view, 0);
  self->scene.has_hint = self->scene.has_blunder = review != NULL;
  if (review != NULL)
    {
      self->scene.hint = review->better;
      self->scene.blunder = review->played;
    }
  update_fire (self);

  g_autofree char *status =
      g_strdup_printf (_ ("Back at turn %u"), bs_archers_get_turns_taken (before) + 1);
  g_autofree char *event = bs_archers_event_text (before);
  g_autoptr (GString) speech = g_string_new (NULL);

  bs_duel_panel_show_earlier (self->panel, before, status);
  bs_speech_add (speech, g_strdup (status));
  bs_speech_add (speech, g_strdup (review != NULL ? bs_review_bar_get_text (self->review) : event));
  bs_speech_add (speech, bs_archers_surroundings_text (before));
  bs_say_name (GTK_WIDGET (self->view), speech->str);
  bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->view),
                             bs_review_bar_get_button (self->review));
}

static void
retry_puzzle (GtkWidget *widget, const char *name, GVariant *unused)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (widget);
  const guint start = bs_puzzle_get_start (current_duel (self));

  if (bs_match_get_index (self->match) > start)
    bs_match_go_back (self->match, start);
}

static void
refresh (BsMatchPage *page)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);
  BsPosition *position = bs_match_get_position (self->match);
  BsArchers *duel = BS_ARCHERS (position);
  const gboolean playing =
      !bs_match_is_replay (self->match) && bs_position_get_state (position) == BS_STATE_PLAYING;
  const BsCell archer = bs_archers_get_cell (duel, bs_archers_get_turn (duel));

  /* Play from Here leaves the better action marked. */
  self->scene.has_hint = self->scene.has_blunder && self->scene.position == duel;
  self->scene.has_blunder = FALSE;
  g_set_object (&self->scene.position, duel);
  self->scene.shows_steps = playing && !bs_position_is_machines_turn (position);
  update_fire (self);
  bs_review_bar_update (self->review);
  if (!playing || bs_match_page_went_back (page))
    self->n_typed_ahead = 0;
  bs_grid_view_animate (self->view, 0);
  bs_grid_view_follow (self->view, archer, archer);

  show_titles (self);
  speak (self);
  bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->view),
                             bs_duel_panel_update (self->panel));
}

static void
sound_action (BsArchers *duel)
{
  const BsDuelActionKind kind = bs_archers_get_event (duel)->action.kind;
  const guint length_ms = bs_forest_get_action_ms (duel);
  BsPlayer winner;
  const BsRoundEnd end = bs_archers_get_round_end (duel, &winner);

  if (kind != BS_DUEL_NEXT)
    bs_sound_play (kind == BS_DUEL_SHOOT ? BS_SOUND_ARROW : BS_SOUND_STEP);
  if (end == BS_ROUND_WON_BY_HIT)
    bs_sound_play_after (BS_SOUND_HIT, length_ms);
  if (end == BS_ROUND_WON_BY_HIT || end == BS_ROUND_WON_BY_TRAP)
    bs_sound_play_after (bs_forest_is_triumph (duel) ? BS_SOUND_WIN : BS_SOUND_LOSS,
                         length_ms + TUNE_DELAY_MS);
}

static void
on_acted (BsMatchPage *page)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (page);
  BsPosition *position = bs_match_get_position (self->match);

  bs_grid_view_animate (self->view, bs_forest_get_film_ms (BS_ARCHERS (position)));
  sound_action (BS_ARCHERS (position));
  /* A queued action is played from an idle, after every observer has seen this one. */
  if (self->n_typed_ahead > 0 && bs_position_is_machines_turn (position))
    bs_match_hurry_machine (self->match);
  else if (self->n_typed_ahead > 0 && self->typed_ahead_source == 0)
    self->typed_ahead_source = g_idle_add_once (play_typed_ahead, self);
  if (bs_position_is_over (position))
    g_settings_set_boolean (self->settings, explained_key (self), TRUE);
}

static void
build (BsArchersPage *self)
{
  GtkWidget *row = bs_add (GTK_WIDGET (self), bs_row_new (0));
  GtkWidget *stage = bs_add (row, bs_styled (bs_column_new (0), "stage forest"));

  if (!bs_match_is_replay (self->match))
    bs_add (stage, bs_first_run_banner_new (word_instructions (self), self->settings,
                                            explained_key (self)));
  self->view = bs_grid_view_new (&self->scene.parent);
  self->glade =
      GTK_OVERLAY (bs_add (stage, g_object_new (GTK_TYPE_OVERLAY, "child", self->view, NULL)));
  self->review = bs_review_bar_new (self->match);
  bs_add (stage, GTK_WIDGET (self->review));
  g_signal_connect_object (self->review, "changed", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
  self->panel = bs_duel_panel_new (self->match, self->settings);
  bs_add (row, GTK_WIDGET (self->panel));
  g_signal_connect_object (self->settings, "changed::" BS_SHOW_FIRE_KEY,
                           G_CALLBACK (on_fire_switched), self, G_CONNECT_SWAPPED);
}

BsPage *
bs_archers_page_new (BsMatch *match, GSettings *settings)
{
  BsArchersPage *self = g_object_new (BS_TYPE_ARCHERS_PAGE, NULL);

  self->match = match;
  self->settings = settings;
  bs_forest_scene_init (&self->scene, BS_ARCHERS (bs_match_get_position (match)));
  build (self);
  bs_match_page_start (BS_MATCH_PAGE (self), match, self->view);
  return BS_PAGE (self);
}

static void
bs_archers_page_finalize (GObject *object)
{
  BsArchersPage *self = BS_ARCHERS_PAGE (object);

  g_clear_handle_id (&self->typed_ahead_source, g_source_remove);
  bs_forest_scene_clear (&self->scene);

  G_OBJECT_CLASS (bs_archers_page_parent_class)->finalize (object);
}

static void
bs_archers_page_class_init (BsArchersPageClass *klass)
{
  BsMatchPageClass *page_class = BS_MATCH_PAGE_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_archers_page_finalize;
  page_class->refresh = refresh;
  page_class->acted = on_acted;
  page_class->animated = update_banner;
  page_class->hinted = on_hinted;
  page_class->cell_chosen = on_cell_chosen;
  page_class->cell_inspected = on_cell_inspected;
  page_class->play_key = play_key;
  gtk_widget_class_install_action (widget_class, "duel.step", "u", on_action);
  gtk_widget_class_install_action (widget_class, "duel.shoot", "u", on_action);
  gtk_widget_class_install_action (widget_class, "duel.next", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "duel.retry", NULL, retry_puzzle);
}

static void
bs_archers_page_init (BsArchersPage *self)
{
}
