#include "games/corridor/ui/bs-corridor-page.h"

#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/model/bs-lock-retry.h"
#include "games/corridor/text/bs-corridor-speech.h"
#include "games/corridor/ui/bs-board-bar.h"
#include "games/corridor/ui/bs-charge-flight.h"
#include "games/corridor/ui/bs-corridor-briefing.h"
#include "games/corridor/ui/bs-corridor-ending.h"
#include "games/corridor/ui/bs-corridor-settings.h"
#include "games/corridor/ui/bs-corridor-status.h"
#include "games/corridor/ui/bs-lock-panel.h"
#include "games/corridor/ui/bs-lock-screen.h"
#include "games/corridor/ui/bs-move-chooser.h"
#include "play/text/bs-match-text.h"
#include "play/text/bs-speech.h"
#include "sound/ui/bs-sound.h"
#include "text/bs-error-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

/* The time between two stars landing, as in lock.css. */
#define STAR_MS 200

struct _BsCorridorPage
{
  BsMatchPage parent;
  BsMatch *match;      /* the parent class keeps it alive */
  GSettings *settings; /* the application's */
  BsCorridorHost host; /* only its functions and data are kept */
  char *briefing;      /* as it is spoken */
  gboolean is_trial;
  BsCorridorScene scene;
  BsMoveChooser chooser;

  GtkWidget *stage;
  GtkGrid *console;
  BsCorridorStatus *status;
  GtkOverlay *room;
  BsGridView *view;
  GtkWidget *lock_screen; /* over the room, or NULL */
  BsMovePanel *controls;
  GtkWidget *ending; /* holds the lock or the result, which replaces the controls */
  BsLockPanel *lock; /* NULL away from a lock */
  gboolean has_ending;
  BsMiss miss;         /* the slip that is on show */
  gboolean owes_stars; /* the stars' animation and sounds are still to come */
};

G_DEFINE_FINAL_TYPE (BsCorridorPage, bs_corridor_page, BS_TYPE_MATCH_PAGE)

static BsState
get_state (BsCorridorPage *self)
{
  return bs_position_get_state (BS_POSITION (self->scene.position));
}

static gboolean
can_move (BsCorridorPage *self)
{
  return bs_move_chooser_can_move (&self->chooser);
}

static void
on_aim_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  bs_move_chooser_aim (&BS_CORRIDOR_PAGE (widget)->chooser, g_variant_get_uint32 (direction));
}

static void
on_use_action (GtkWidget *widget, const char *name, GVariant *use)
{
  guint32 tool, weight;

  g_variant_get (use, "(uu)", &tool, &weight);
  if (tool < BS_N_TOOLS)
    bs_move_chooser_use_tool (&BS_CORRIDOR_PAGE (widget)->chooser,
                              (BsCorridorAction){ BS_ACTION_USE, .tool = tool, .number = weight });
}

static guint
count_stars (BsCorridorPage *self)
{
  return bs_corridor_get_stars_in_reach (self->scene.position, bs_match_was_helped (self->match));
}

/* With this style class, the stars land one by one before the lock fades in. */
static void
set_arriving (BsCorridorPage *self, gboolean is_arriving)
{
  bs_set_class (GTK_WIDGET (self), "arriving", is_arriving);
}

/* An ending is built and focused at once, so that no key is lost. It becomes visible only when the
 * move's animation has ended. */
static void
on_animated (BsMatchPage *page)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const BsStill still =
      bs_move_film_get_still (&self->scene.film, bs_grid_view_get_progress (self->view));
  const gboolean shows_ending = self->has_ending && still.has_arrived;

  bs_corridor_status_show_state (
      self->status, (BsCorridorState){ .count = still.moment.count - (still.moment.turn < 0.5F),
                                       .card = still.moment.card });
  gtk_widget_set_child_visible (GTK_WIDGET (self->controls), !shows_ending);
  gtk_widget_set_opacity (self->ending, shows_ending);
  gtk_widget_set_can_target (self->ending, shows_ending);
  if (self->lock_screen != NULL)
    gtk_widget_set_visible (self->lock_screen, shows_ending);

  for (guint star = 0; shows_ending && self->owes_stars && star < count_stars (self); star++)
    bs_sound_play_after (BS_SOUND_STAR_1 + star, (star + 1) * STAR_MS);
  self->owes_stars &= !shows_ending;
  /* The charges fly over the whole page. */
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Skips the animation that leads to the lock. Returns FALSE if none was running. */
static gboolean
hurry_to_lock (BsCorridorPage *self)
{
  if (self->lock == NULL || bs_grid_view_get_progress (self->view) >= 1)
    return FALSE;

  if (self->owes_stars)
    bs_sound_stop ();
  set_arriving (self, FALSE);
  bs_grid_view_animate (self->view, 0);
  return TRUE;
}

static void
on_look_ahead_action (GtkWidget *widget, const char *name, GVariant *change)
{
  bs_move_chooser_look_ahead (&BS_CORRIDOR_PAGE (widget)->chooser,
                              CLAMP (g_variant_get_int32 (change), -1, 1));
}

static void
on_go_back_action (GtkWidget *widget, const char *name, GVariant *index)
{
  bs_match_go_back (BS_CORRIDOR_PAGE (widget)->match, g_variant_get_uint32 (index));
}

static void
on_answered (BsCorridorPage *self, BsNumberField *field)
{
  const BsCorridorAction answer = { BS_ACTION_ANSWER,
                                    .answer = bs_number_field_get_answer (field) };
  const BsRefusal refusal = bs_corridor_match_play (self->match, answer);

  if (refusal != BS_REFUSAL_NONE)
    bs_number_field_complain (field, bs_refusal_text (refusal));
  else if (get_state (self) == BS_STATE_LOST && bs_match_forgives_lock (self->match))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.retry-lock", NULL);
}

/* The field that digits go to, or NULL. */
static BsNumberField *
get_field (BsCorridorPage *self)
{
  if (self->lock != NULL)
    return bs_lock_panel_get_field (self->lock);
  return self->has_ending ? NULL : self->chooser.steps;
}

static void
show_lock_screen (BsCorridorPage *self)
{
  if (self->lock_screen != NULL)
    gtk_overlay_remove_overlay (self->room, g_steal_pointer (&self->lock_screen));
  if (bs_match_is_replay (self->match) || self->host.make_panel != NULL
      || (get_state (self) != BS_STATE_ASKING && get_state (self) != BS_STATE_WON))
    return;

  self->lock_screen = bs_lock_screen_new (self->match, get_field (self), &self->miss,
                                          bs_settings_get_aid (self->settings, self->match));
  gtk_overlay_add_overlay (self->room, self->lock_screen);
}

static GtkWidget *
make_lock (BsCorridorPage *self)
{
  self->lock = bs_lock_panel_new (self->match, &self->miss,
                                  bs_settings_get_aid (self->settings, self->match));
  g_signal_connect_swapped (bs_lock_panel_get_field (self->lock), "submitted",
                            G_CALLBACK (on_answered), self);
  return GTK_WIDGET (self->lock);
}

/* NULL while Snake can move. */
static GtkWidget *
make_ending (BsCorridorPage *self, GtkWidget **next_step)
{
  if (self->host.make_panel != NULL)
    return self->host.make_panel (self->match, next_step, self->host.data);
  if (bs_position_is_over (BS_POSITION (self->scene.position)))
    return bs_result_panel_new (self->match, &self->miss, self->is_trial, next_step);
  if (bs_match_is_replay (self->match))
    return bs_replay_panel_new (self->scene.position);
  return can_move (self) ? NULL : make_lock (self);
}

static void
show_panel (BsCorridorPage *self)
{
  GtkWidget *next_step = NULL;

  bs_box_clear (self->ending);
  self->lock = NULL;

  GtkWidget *ending = make_ending (self, &next_step);
  self->has_ending = ending != NULL;
  if (self->has_ending)
    gtk_widget_set_vexpand (bs_add (self->ending, ending), TRUE);
  else
    bs_move_panel_show_last_move (self->controls, self->scene.position, &self->miss);
  g_object_set (self->controls, "can-focus", !self->has_ending, "can-target", !self->has_ending,
                NULL);
  show_lock_screen (self);
  bs_page_set_default_focus (
      BS_PAGE (self), self->lock != NULL ? GTK_WIDGET (get_field (self)) : GTK_WIDGET (self->view),
      next_step);
}

static void
speak_position (BsCorridorPage *self)
{
  const gboolean is_start = bs_match_get_n_actions (self->match) == 0;
  g_autofree char *verdict = bs_miss_spoken (&self->miss);
  g_autofree char *instructions =
      is_start ? bs_corridor_instructions_spoken (self->scene.position, self->briefing) : NULL;
  g_autofree char *position = bs_corridor_spoken (
      self->match,
      (BsSpeechContext){ instructions, verdict, bs_match_page_went_back (BS_MATCH_PAGE (self)) });
  g_autoptr (GString) speech = g_string_new (position);

  bs_speech_add (speech, self->host.speak_panel != NULL ? self->host.speak_panel (self->host.data)
                                                        : bs_defeat_keys_spoken (self->match));
  /* This goes in the name, since Orca would say a description twice as the focus arrives. */
  if (is_start && bs_corridor_get_board (self->scene.position)->is_heist)
    bs_speech_add (
        speech,
        g_strdup (
            _ ("Press R to hear the whole room, and plus or minus to hear it at later moves.")));
  bs_set_accessible_description (GTK_WIDGET (self->view), "");
  bs_say_name (GTK_WIDGET (self->view), speech->str);
}

static void
show_score (BsCorridorPage *self)
{
  bs_corridor_status_show_score (self->status, bs_corridor_get_moves (self->scene.position),
                                 count_stars (self));
  bs_page_set_help_costs_star (BS_PAGE (self),
                               self->host.make_panel == NULL && can_move (self)
                                   && bs_corridor_get_stars_in_reach (self->scene.position, TRUE)
                                          < count_stars (self));
}

static void
refresh (BsMatchPage *page)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);

  bs_corridor_scene_follow (&self->scene, self->match);

  BsCorridor *position = self->scene.position;
  const gboolean is_test = bs_match_get_notes (self->match)->task.is_test;

  self->miss = is_test ? (BsMiss){ FALSE } : bs_corridor_find_miss (position, self->chooser.miss);
  self->owes_stars = FALSE;
  set_arriving (self, FALSE);
  bs_sound_stop ();
  if (bs_match_page_went_back (page))
    bs_sound_play (BS_SOUND_UNDO);

  speak_position (self);
  show_panel (self);
  show_score (self);
  bs_move_chooser_reset (&self->chooser);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "corridor.look-ahead",
                                 get_state (self) == BS_STATE_PLAYING);
  bs_grid_view_animate (self->view, 0);
  bs_grid_view_follow (self->view, bs_corridor_get_snake (position),
                       bs_corridor_get_board (position)->terminal);
}

static void
on_aid_changed (BsCorridorPage *self)
{
  if (self->lock != NULL)
    show_panel (self);
  else
    bs_move_chooser_show_aid (&self->chooser);
}

static void
on_acted (BsMatchPage *page)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);

  self->owes_stars = self->lock != NULL && bs_corridor_get_locks_opened (self->scene.position) == 0;
  set_arriving (self, self->owes_stars);
  bs_grid_view_animate (self->view, bs_move_film_get_ms (&self->scene.film));
  bs_move_film_play_sounds (&self->scene.film, bs_grid_view_get_progress (self->view) < 1);
  if (get_state (self) == BS_STATE_WON)
    g_settings_set_boolean (self->settings, "corridor-explained", TRUE);
}

static void
on_cell_inspected (BsMatchPage *page, int row, int column)
{
  bs_move_chooser_inspect (&BS_CORRIDOR_PAGE (page)->chooser, (BsCell){ row, column });
}

static void
on_cell_chosen (BsMatchPage *page, int row, int column)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const BsCell cell = { row, column };

  hurry_to_lock (self);
  if (self->has_ending)
    bs_page_take_focus (BS_PAGE (self));
  else if (!bs_move_chooser_aim_at (&self->chooser, cell)
           || bs_corridor_board_get_entry (bs_corridor_get_board (self->scene.position), cell)
                  != NULL)
    bs_move_chooser_inspect (&self->chooser, cell);
}

static void
on_hinted (BsMatchPage *page, BsRefusal refusal)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);

  if (refusal == BS_REFUSAL_NONE)
    {
      bs_move_chooser_show_hint (&self->chooser, *bs_corridor_match_get_hint (self->match));
      show_score (self);
    }
  else
    bs_move_chooser_tell (&self->chooser, bs_refusal_text (refusal));
}

static gboolean
play_key (BsMatchPage *page, guint key, gboolean with_shift)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const gunichar character = gdk_keyval_to_unicode (key);
  BsNumberField *field = get_field (self);
  BsDirection direction;

  if (field == NULL)
    return bs_direction_from_arrow (key, &direction)
           && gtk_widget_has_focus (GTK_WIDGET (self->view)) && self->host.make_panel == NULL;

  if (self->lock != NULL)
    {
      hurry_to_lock (self);
      if (bs_lock_panel_press (self->lock, character))
        return TRUE;
    }
  else if (bs_move_chooser_handle_key (&self->chooser, key, with_shift))
    return TRUE;

  if (!bs_number_field_has_focus (field) && character < 128 && g_ascii_isxdigit (character))
    bs_number_field_type (field, (char[]){ (char) character, '\0' });
  else if (bs_number_field_has_focus (field) && self->lock == NULL && key == GDK_KEY_Escape)
    {
      bs_number_field_clear (field);
      bs_page_take_focus (BS_PAGE (self));
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

/* Enter during the animation before a lock only skips it. */
static gboolean
on_early_key (BsCorridorPage *self, guint key)
{
  return is_enter (key) && hurry_to_lock (self);
}

/* If nothing else took Enter, it submits the field. */
static gboolean
on_unused_key (BsCorridorPage *self, guint key)
{
  BsNumberField *field = get_field (self);

  if (!is_enter (key) || field == NULL)
    return FALSE;
  bs_number_field_submit (field);
  return TRUE;
}

static void
build (BsCorridorPage *self, const BsCorridorHost *host)
{
  self->status = bs_corridor_status_new (self->scene.position, host->score);
  gtk_box_prepend (GTK_BOX (self->stage), GTK_WIDGET (self->status));
  self->view = bs_grid_view_new (&self->scene.parent);
  /* Light and confetti may spill beyond the board. */
  gtk_widget_set_overflow (GTK_WIDGET (self->view), GTK_OVERFLOW_VISIBLE);
  gtk_overlay_set_child (self->room, GTK_WIDGET (self->view));

  BsBoardBar *bar = bs_board_bar_new (self->view, &self->scene);

  bs_add (self->stage, GTK_WIDGET (bar));
  self->controls = bs_move_panel_new (self->scene.position, host->briefing);
  gtk_grid_attach (self->console, GTK_WIDGET (self->controls), 0, 0, 1, 1);
  /* An ending is drawn over the controls, and follows them for Tab. */
  gtk_widget_insert_before (GTK_WIDGET (self->controls), GTK_WIDGET (self->console), self->ending);
  self->chooser =
      (BsMoveChooser){ self->match, self->settings, &self->scene, self->view, self->controls, bar };
  bs_move_chooser_init (&self->chooser);
}

static BsPage *
start_page (BsCorridorPage *self, BsMatch *match, GSettings *settings, const BsCorridorHost *host)
{
  self->match = match;
  self->settings = settings;
  self->host = (BsCorridorHost){ .make_panel = host->make_panel,
                                 .speak_panel = host->speak_panel,
                                 .data = host->data };
  bs_corridor_scene_init (&self->scene, match, host->look);
  bs_page_set_titles (BS_PAGE (self), host->title, host->subtitle);
  build (self, host);
  /* After a forgiven wrong answer, the new match carries the slip, which is shown once. */
  if (bs_match_get_slip (match) != NULL)
    self->chooser.miss = *bs_match_get_slip (match);
  bs_match_note_slip (match, (BsMiss){ FALSE });
  bs_match_page_start (BS_MATCH_PAGE (self), match, self->view);
  if (self->chooser.miss.happened)
    bs_sound_play (BS_SOUND_SLIP);
  self->chooser.miss.happened = FALSE;
  g_signal_connect_object (settings, "changed::aid", G_CALLBACK (on_aid_changed), self,
                           G_CONNECT_SWAPPED);
  return BS_PAGE (self);
}

BsPage *
bs_corridor_page_new_hosted (BsMatch *match, GSettings *settings, const BsCorridorHost *host)
{
  BsCorridorPage *self = g_object_new (BS_TYPE_CORRIDOR_PAGE, NULL);

  self->briefing = g_strdup (host->briefing);
  return start_page (self, match, settings, host);
}

static BsPage *
new_page (BsMatch *match, GSettings *settings, gboolean is_trial)
{
  BsCorridorPage *self = g_object_new (BS_TYPE_CORRIDOR_PAGE, NULL);
  g_autofree char *title = is_trial && bs_match_get_notes (match)->title == NULL
                               ? g_strdup (_ ("My room"))
                               : bs_match_title (match);
  g_autofree char *description = bs_match_description (match);
  g_autofree char *briefing = bs_corridor_briefing_text (match, settings, BS_MEDIUM_EYE);

  self->is_trial = is_trial;
  self->briefing = bs_corridor_briefing_text (match, settings, BS_MEDIUM_EAR);
  return start_page (self, match, settings,
                     &(BsCorridorHost){ bs_corridor_choose_look (match), title,
                                        is_trial ? _ ("Trying your level") : description,
                                        briefing });
}

BsPage *
bs_corridor_page_new (BsMatch *match, GSettings *settings)
{
  return new_page (match, settings, FALSE);
}

BsPage *
bs_corridor_page_new_trial (BsMatch *match, GSettings *settings)
{
  return new_page (match, settings, TRUE);
}

static void
bs_corridor_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (widget);

  GTK_WIDGET_CLASS (bs_corridor_page_parent_class)->snapshot (widget, snapshot);
  bs_charge_flight_draw (widget, snapshot, self->controls, self->view, &self->scene);
}

static void
bs_corridor_page_dispose (GObject *object)
{
  bs_move_chooser_clear (&BS_CORRIDOR_PAGE (object)->chooser);
  G_OBJECT_CLASS (bs_corridor_page_parent_class)->dispose (object);
}

static void
bs_corridor_page_finalize (GObject *object)
{
  g_free (BS_CORRIDOR_PAGE (object)->briefing);
  bs_corridor_scene_clear (&BS_CORRIDOR_PAGE (object)->scene);
  G_OBJECT_CLASS (bs_corridor_page_parent_class)->finalize (object);
}

static void
bs_corridor_page_class_init (BsCorridorPageClass *klass)
{
  BsMatchPageClass *page_class = BS_MATCH_PAGE_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_corridor_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = bs_corridor_page_finalize;
  widget_class->snapshot = bs_corridor_page_snapshot;
  bs_widget_class_set_template (widget_class, "bs-corridor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsCorridorPage, stage);
  gtk_widget_class_bind_template_child (widget_class, BsCorridorPage, room);
  gtk_widget_class_bind_template_child (widget_class, BsCorridorPage, console);
  gtk_widget_class_bind_template_child (widget_class, BsCorridorPage, ending);
  page_class->refresh = refresh;
  page_class->acted = on_acted;
  page_class->animated = on_animated;
  page_class->hinted = on_hinted;
  page_class->cell_chosen = on_cell_chosen;
  page_class->cell_inspected = on_cell_inspected;
  page_class->play_key = play_key;
  gtk_widget_class_install_action (widget_class, "corridor.aim", "u", on_aim_action);
  gtk_widget_class_install_action (widget_class, "corridor.use", "(uu)", on_use_action);
  gtk_widget_class_install_action (widget_class, "corridor.look-ahead", "i", on_look_ahead_action);
  gtk_widget_class_install_action (widget_class, "corridor.go-back", "u", on_go_back_action);
}

static void
bs_corridor_page_init (BsCorridorPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  bs_widget_init_template (self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_unused_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  bs_keys_capture (GTK_WIDGET (self), G_CALLBACK (on_early_key));
}
