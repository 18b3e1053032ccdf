#include "games/getaway/ui/bs-getaway-page.h"

#include "games/getaway/text/bs-getaway-text.h"
#include "games/getaway/ui/bs-chase-view.h"
#include "games/getaway/ui/bs-getaway-deck.h"
#include "games/getaway/ui/bs-getaway-ending.h"
#include "sound/ui/bs-sound.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

/* A computer that freezes for a moment must not cost its player a door. */
#define LONGEST_STEP_MS 100

struct _BsGetawayPage
{
  BsPage parent;

  BsChaseView *view;
  BsGetawayDeck *deck;
  GtkWidget *controls;
  GtkWidget *prompt;
  GtkWidget *pause_button;
  GtkWidget *pause_card;
  GtkWidget *resume_button;
  GtkWidget *ending_frame;
  GtkWidget *ending_card;

  BsGetawayRun *run;
  const BsGetaway *game;
  gboolean is_paused;
  gboolean lacks_focus; /* it paused automatically, and the resume button still needs the focus */
  guint tick;
  gint64 counted_until; /* milliseconds on the monotonic clock */
  guint held_keycode;   /* of the last key, until it is released */
  gboolean is_repeat;
  GtkEventController *key_watcher;
};

G_DEFINE_FINAL_TYPE (BsGetawayPage, bs_getaway_page, BS_TYPE_PAGE)

static gboolean on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused);

static gboolean
is_clock_running (BsGetawayPage *self)
{
  return self->game->state == BS_GETAWAY_RUNNING && !self->game->options.is_calm
         && !self->is_paused;
}

static void
refresh (BsGetawayPage *self)
{
  const gboolean is_over = bs_getaway_is_over (self->game);
  g_autofree char *prompt = self->is_paused ? g_strdup ("") : bs_getaway_prompt (self->game);

  bs_getaway_deck_show (self->deck, self->game, self->is_paused);
  bs_label_set_text (self->prompt, prompt);
  /* In a small window the ending's card reaches the middle of this line. */
  gtk_widget_set_halign (self->prompt, is_over ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  bs_set_class (self->prompt, "record", self->game->state != BS_GETAWAY_RUNNING);
  gtk_widget_set_visible (self->pause_card, self->is_paused);
  gtk_widget_set_visible (self->pause_button, !self->game->options.is_calm && !is_over);
  gtk_widget_set_can_focus (self->controls, !is_over && !self->is_paused);
  gtk_widget_set_focusable (GTK_WIDGET (self->view), !is_over && !self->is_paused);

  if (is_clock_running (self) && self->tick == 0)
    {
      self->counted_until = g_get_monotonic_time () / 1000;
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
  else if (!is_clock_running (self) && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
      self->tick = 0;
    }
}

static void
say (BsGetawayPage *self, BsGetawayEvent event)
{
  g_autofree char *speech = bs_getaway_speech (self->game, event, BS_BIT_KEYS);

  bs_say_name (GTK_WIDGET (self->view), speech);
}

static void
show_ending (BsGetawayPage *self)
{
  gtk_widget_set_visible (self->ending_frame, TRUE);
  bs_getaway_ending_fill (self->ending_card, self->run, BS_PAGE (self));
}

static void
play_sounds (BsGetawayPage *self, BsGetawayEvent event, const BsGetaway *before)
{
  const BsGetaway *game = self->game;
  const guint flipped = game->bits ^ before->bits;

  if (event == BS_GETAWAY_FLIP)
    bs_sound_play_bit (g_bit_storage (flipped) - 1, (game->bits & flipped) != 0);
  else if (event == BS_GETAWAY_WRONG_CHOICE)
    bs_sound_play (BS_SOUND_SLIP);
  else if (event == BS_GETAWAY_CRASH)
    bs_sound_play (BS_SOUND_BUMP);
  else
    {
      bs_sound_play (BS_SOUND_DOOR);
      bs_sound_play_number (before->door.bits, 0);
    }

  if (bs_getaway_is_over (game))
    bs_sound_play_after (game->state == BS_GETAWAY_ESCAPED
                                 || game->score > bs_getaway_run_get_best (self->run)
                             ? BS_SOUND_WIN
                             : BS_SOUND_LOSS,
                         300);
  else if (bs_getaway_get_multiplier (game) > bs_getaway_get_multiplier (before))
    bs_sound_play_after (BS_SOUND_GEM, 120);
}

static void
show_event (BsGetawayPage *self, BsGetawayEvent event, const BsGetaway *before)
{
  if (event == BS_GETAWAY_NOTHING)
    return;

  play_sounds (self, event, before);
  bs_chase_view_show_event (self->view, event, before);
  if (event == BS_GETAWAY_OPENING)
    bs_getaway_deck_flash (self->deck, bs_getaway_get_solution (before));
  if (bs_getaway_is_over (self->game))
    {
      show_ending (self);
      bs_page_guard_verdict (BS_PAGE (self));
    }
  else
    say (self, event);
  refresh (self);
}

/* Keys are handled before frames, so one that was pressed in time is never too late. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BsGetawayPage *self = BS_GETAWAY_PAGE (widget);
  const BsGetaway before = *self->game;
  const gint64 now = g_get_monotonic_time () / 1000;
  const guint passed = (guint) MIN (now - self->counted_until, LONGEST_STEP_MS);

  self->counted_until = now;
  show_event (self, bs_getaway_run_wait (self->run, passed), &before);
  return G_SOURCE_CONTINUE;
}

static void
set_paused (BsGetawayPage *self, gboolean is_paused)
{
  self->is_paused = is_paused;
  bs_chase_view_set_paused (self->view, is_paused);
  if (is_paused)
    bs_getaway_run_keep (self->run);
  refresh (self);
}

static void
place_focus (BsGetawayPage *self)
{
  self->lacks_focus = FALSE;
  if (self->is_paused)
    bs_page_set_default_focus (BS_PAGE (self), self->resume_button, self->resume_button);
  else
    {
      say (self, BS_GETAWAY_NOTHING);
      bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->view), NULL);
    }
}

static void
pause_run (BsGetawayPage *self)
{
  if (!bs_getaway_is_over (self->game) && !self->is_paused)
    {
      set_paused (self, TRUE);
      place_focus (self);
    }
}

static void
resume_run (BsGetawayPage *self)
{
  set_paused (self, FALSE);
  place_focus (self);
}

static void
press (BsGetawayPage *self, guint place)
{
  const BsGetaway before = *self->game;

  if (!self->is_paused)
    show_event (self, bs_getaway_run_press (self->run, place), &before);
}

static gboolean
is_in_menu (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window);
}

static gboolean
take_focus_back (gpointer page)
{
  BsGetawayPage *self = page;
  GtkRoot *window = gtk_widget_get_root (page);

  if (window != NULL && self->lacks_focus && !is_in_menu (GTK_WINDOW (window)))
    place_focus (self);
  return G_SOURCE_REMOVE;
}

/* Pauses when another window has the keyboard, or a menu, which must keep the focus while open. */
static void
on_focus_moved (BsGetawayPage *self, GParamSpec *unused, GtkWindow *window)
{
  if (is_in_menu (window) || !gtk_window_is_active (window))
    {
      self->held_keycode = 0;
      if (is_clock_running (self))
        {
          self->lacks_focus = TRUE;
          set_paused (self, TRUE);
        }
    }
  /* Not at once, since GTK is still moving the focus. */
  if (self->lacks_focus)
    g_idle_add_full (G_PRIORITY_DEFAULT, take_focus_back, g_object_ref (self), g_object_unref);
}

static gboolean
watch_press (BsGetawayPage *self, guint key, guint keycode)
{
  self->is_repeat = keycode == self->held_keycode;
  self->held_keycode = keycode;
  return FALSE;
}

static void
watch_release (BsGetawayPage *self, guint key, guint keycode)
{
  if (keycode == self->held_keycode)
    self->held_keycode = 0;
}

static gboolean
bs_getaway_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  BsGetawayPage *self = BS_GETAWAY_PAGE (page);
  const guint letter = gdk_keyval_to_lower (key);
  guint place;

  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  if (bs_getaway_deck_find_place (key, &place))
    {
      if (!self->is_repeat)
        press (self, place);
    }
  else if (key == GDK_KEY_Escape
           && (self->is_paused || self->game->state == BS_GETAWAY_READY
               || bs_getaway_is_over (self->game)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else if (key == GDK_KEY_Escape || letter == GDK_KEY_p)
    (self->is_paused ? resume_run : pause_run) (self);
  else if (letter == GDK_KEY_r && !self->is_paused && !bs_getaway_is_over (self->game))
    place_focus (self);
  else
    return FALSE;
  return TRUE;
}

static void
bs_getaway_page_leave (BsPage *page)
{
  bs_getaway_run_keep (BS_GETAWAY_PAGE (page)->run);
}

/* The window passes key repeats on as ordinary presses, so this controller detects them. It is
 * added after the window's own, and so sees each key first. */
static void
bs_getaway_page_root (GtkWidget *widget)
{
  BsGetawayPage *self = BS_GETAWAY_PAGE (widget);

  GTK_WIDGET_CLASS (bs_getaway_page_parent_class)->root (widget);

  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  self->key_watcher = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->key_watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->key_watcher, "key-pressed", G_CALLBACK (watch_press), self);
  g_signal_connect_swapped (self->key_watcher, "key-released", G_CALLBACK (watch_release), self);
  gtk_widget_add_controller (window, self->key_watcher);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_focus_moved), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
}

static void
bs_getaway_page_unroot (GtkWidget *widget)
{
  BsGetawayPage *self = BS_GETAWAY_PAGE (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  g_signal_handlers_disconnect_by_func (window, on_focus_moved, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->key_watcher));
  GTK_WIDGET_CLASS (bs_getaway_page_parent_class)->unroot (widget);
}

static void
bs_getaway_page_finalize (GObject *object)
{
  g_object_unref (BS_GETAWAY_PAGE (object)->run);
  G_OBJECT_CLASS (bs_getaway_page_parent_class)->finalize (object);
}

static void
bs_getaway_page_class_init (BsGetawayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_getaway_page_finalize;
  widget_class->root = bs_getaway_page_root;
  widget_class->unroot = bs_getaway_page_unroot;
  BS_PAGE_CLASS (klass)->handle_key = bs_getaway_page_handle_key;
  BS_PAGE_CLASS (klass)->leave = bs_getaway_page_leave;

  g_type_ensure (BS_TYPE_CHASE_VIEW);
  g_type_ensure (BS_TYPE_GETAWAY_DECK);
  bs_widget_class_set_template (widget_class, "bs-getaway-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, view);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, deck);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, pause_card);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, ending_frame);
  gtk_widget_class_bind_template_child (widget_class, BsGetawayPage, ending_card);
  gtk_widget_class_bind_template_callback (widget_class, press);
  gtk_widget_class_bind_template_callback (widget_class, pause_run);
  gtk_widget_class_bind_template_callback (widget_class, resume_run);
}

static void
bs_getaway_page_init (BsGetawayPage *self)
{
  bs_widget_init_template (self);
  bs_page_set_night (BS_PAGE (self));
}

BsPage *
bs_getaway_page_new (BsGetawayRun *run)
{
  BsGetawayPage *self = g_object_new (BS_TYPE_GETAWAY_PAGE, NULL);
  const BsGetaway *game = bs_getaway_run_get_game (run);
  g_autofree char *title = bs_getaway_title (game->options);
  g_autofree char *doors = bs_door_set_text (game->options.doors);
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", doors, bs_getaway_run_get_code (run));

  self->run = g_object_ref (run);
  self->game = game;
  bs_page_set_titles (BS_PAGE (self), title, subtitle);
  bs_chase_view_set_game (self->view, game, bs_getaway_run_get_best (run));
  /* A run that was left while its clock ran comes back paused. */
  set_paused (self, is_clock_running (self));
  place_focus (self);
  if (bs_getaway_is_over (game))
    show_ending (self);
  return BS_PAGE (self);
}
