#include "gui/corridor/bs-corridor-page.h"

#include "games/corridor/bs-corridor-miss.h"
#include "gui/corridor/bs-corridor-ending.h"
#include "gui/corridor/bs-corridor-status.h"
#include "gui/corridor/bs-minimap.h"
#include "gui/corridor/bs-move-panel.h"
#include "gui/widgets/bs-banner.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-directions.h"
#include "model/corridor/bs-missions.h"
#include "numbers/bs-number.h"
#include "text/bs-error-text.h"
#include "text/bs-match-text.h"
#include "text/bs-number-text.h"
#include "text/bs-speech.h"
#include "text/corridor/bs-corridor-speech.h"
#include "text/corridor/bs-corridor-text.h"
#include "text/corridor/bs-mission-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

#define WALK_MS 110
#define WALK_MS_PER_STEP 12
#define LONGEST_WALK_MS 320

struct _BsCorridorPage
{
  BsMatchPage parent;

  BsMatch *match;      /* the parent class keeps it alive */
  GSettings *settings; /* the application's */
  BsCorridorScene scene;
  BsMiss coming_miss; /* of the move being played */

  GtkWidget *briefing;
  BsCorridorStatus *status;
  BsGridView *view;
  GtkWidget *map_row;
  GtkWidget *minimap;
  GtkWidget *terminal;
  BsMovePanel *controls;
  BsNumberField *steps;
  GtkWidget *ending;
  BsNumberField *answer; /* NULL away from a lock */
};

G_DEFINE_FINAL_TYPE (BsCorridorPage, bs_corridor_page, BS_TYPE_MATCH_PAGE)

static gboolean
can_move (BsCorridorPage *self)
{
  return bs_position_get_state (BS_POSITION (self->scene.position)) == BS_STATE_PLAYING
         && !bs_match_is_replay (self->match);
}

static BsAid
get_aid (BsCorridorPage *self)
{
  const BsAid own = bs_corridor_get_terms (self->scene.position)->aid;

  if (bs_match_get_notes (self->match)->task.is_test)
    return BS_AID_NONE;
  return own != BS_AID_UNSET ? own : (BsAid) g_settings_get_enum (self->settings, "aid");
}

/* NULL if there is none. */
static char *
word_lock_aid (BsCorridorPage *self)
{
  g_auto (BsQuestionText) text =
      bs_question_text (bs_corridor_current_question (self->scene.position));

  return get_aid (self) != BS_AID_NONE ? g_steal_pointer (&text.aid) : NULL;
}

static void
show_aid (BsCorridorPage *self)
{
  BsCorridorScene *scene = &self->scene;
  BsAction move = { BS_ACTION_MOVE, scene->direction };
  g_autofree char *places =
      get_aid (self) != BS_AID_NONE ? bs_corridor_places_text (scene->position) : NULL;
  g_autofree char *live = NULL;

  scene->has_landing = get_aid (self) == BS_AID_FULL && can_move (self)
                       && bs_number_field_get_value (self->steps, &move.number);
  if (scene->has_landing)
    {
      BsRefusal refusal;
      g_autoptr (BsPosition) next =
          bs_position_play (BS_POSITION (scene->position), move, &refusal);
      g_autofree char *typed =
          bs_number_write_marked (move.number, bs_corridor_get_terms (scene->position)->base);
      g_autofree char *spoken = bs_landing_spoken (BS_CORRIDOR (next));

      scene->landing = *bs_position_get_event (next);
      bs_number_field_say (self->steps, spoken);
      live = g_strdup_printf ("%s = %" G_GUINT64_FORMAT "      %s", typed, move.number, places);
    }
  bs_number_field_set_aid (self->steps, live != NULL ? live : places);
  if (self->answer != NULL)
    {
      g_autofree char *aid = word_lock_aid (self);

      bs_number_field_set_aid (self->answer, aid);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
show_direction (BsCorridorPage *self, BsDirection direction)
{
  BsCorridor *position = self->scene.position;
  g_autofree char *name = bs_lane_spoken (position, direction, get_aid (self) != BS_AID_NONE);

  if (direction != self->scene.direction)
    self->scene.has_target = FALSE;
  bs_corridor_scene_aim (&self->scene, direction);
  bs_corridor_status_update (self->status, position, direction);
  bs_move_panel_show_direction (self->controls, direction);
  bs_number_field_set_name (self->steps, name);
  show_aid (self);
}

static void
aim (BsCorridorPage *self, BsDirection direction)
{
  show_direction (self, direction);
  gtk_widget_grab_focus (GTK_WIDGET (self->steps));
}

static void
on_aim_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  aim (BS_CORRIDOR_PAGE (widget), g_variant_get_uint32 (direction));
}

/* Shows @note, and has it said whether the board or the field has the focus. */
static void
tell (BsCorridorPage *self, const char *note)
{
  if (can_move (self))
    bs_move_panel_show_note (self->controls, note);
  else
    gtk_label_set_text (GTK_LABEL (self->terminal), note);
  bs_say_name (GTK_WIDGET (self->view), note);
  bs_number_field_set_name (self->steps, note);
}

static void
on_answered (BsCorridorPage *self)
{
  const BsAction answer = { BS_ACTION_ANSWER, .answer = bs_number_field_get_answer (self->answer) };

  const BsRefusal refusal = bs_match_play (self->match, answer);
  if (refusal != BS_REFUSAL_NONE)
    bs_number_field_complain (self->answer, bs_refusal_text (refusal));
}

static void
show_panel (BsCorridorPage *self, const BsMiss *miss)
{
  BsCorridor *position = self->scene.position;
  const gboolean is_over = bs_position_is_over (BS_POSITION (position));
  const gboolean is_replay = bs_match_is_replay (self->match);
  GtkWidget *focus = GTK_WIDGET (self->view);
  GtkWidget *next_step = NULL;

  bs_box_clear (self->ending);
  self->answer = NULL;
  if (is_over)
    bs_add (self->ending, bs_result_panel_new (self->match, miss, &next_step));
  else if (is_replay)
    bs_add (self->ending, bs_replay_panel_new (position));
  else if (!can_move (self))
    {
      g_autofree char *aid = word_lock_aid (self);

      bs_add (self->ending, bs_lock_panel_new (position, miss, aid, &self->answer));
      g_signal_connect_swapped (self->answer, "submitted", G_CALLBACK (on_answered), self);
      focus = GTK_WIDGET (self->answer);
    }
  bs_move_panel_show_last_move (self->controls, position, miss);
  gtk_widget_set_visible (GTK_WIDGET (self->controls), can_move (self));
  /* A working needs the room. */
  gtk_widget_set_visible (self->briefing, !is_over && !is_replay);
  gtk_widget_set_visible (self->map_row, !is_over || !miss->happened);
  bs_page_set_default_focus (BS_PAGE (self), focus, next_step);
}

static void
set_scene_position (BsCorridorPage *self)
{
  BsCorridorScene *scene = &self->scene;
  const guint moves = bs_corridor_get_moves (BS_CORRIDOR (bs_match_get_position (self->match)));

  g_set_object (&scene->position, BS_CORRIDOR (bs_match_get_position (self->match)));
  scene->has_target = FALSE;
  scene->trail_length = MIN (moves, BS_TRAIL_MOVES) + 1;
  /* Moves come before answers, so move n is action n. */
  for (guint i = 0; i < scene->trail_length; i++)
    scene->trail[i] =
        bs_corridor_get_snake (BS_CORRIDOR (bs_match_get_position_at (self->match, moves - i)));
}

/* A mission's own, or how to play for whoever has not won yet; else NULL. */
static char *
word_briefing (BsCorridorPage *self, BsMedium medium)
{
  const guint mission = bs_mission_of_match (self->match);

  if (mission != 0)
    return bs_mission_briefing (mission, medium);
  if (g_settings_get_boolean (self->settings, "corridor-explained"))
    return NULL;
  return g_strdup (_ ("Take Snake to the yellow terminal without touching a guard. The rulers "
                      "count steps in decimal, and you type them in the corridor’s base."));
}

static void
refresh (BsMatchPage *page)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);

  set_scene_position (self);

  BsCorridor *position = self->scene.position;
  const BsCell snake = bs_corridor_get_snake (position);
  const BsCell goal = bs_corridor_get_board (position)->terminal;
  const BsMiss miss = bs_match_get_notes (self->match)->task.is_test
                          ? (BsMiss){ FALSE }
                          : bs_corridor_find_miss (position, self->coming_miss);
  g_autofree char *verdict = bs_miss_spoken (&miss);
  g_autofree char *instructions =
      bs_match_get_n_actions (self->match) == 0 ? word_briefing (self, BS_MEDIUM_EAR) : NULL;
  g_autofree char *speech = bs_corridor_spoken (
      self->match, (BsSpeechContext){ instructions, verdict, bs_match_page_went_back (page) });

  bs_say_name (GTK_WIDGET (self->view), speech);
  show_panel (self, &miss);
  bs_number_field_clear (self->steps);
  show_direction (self, self->scene.direction);
  g_autofree char *terminal = bs_corridor_terminal_text (position);
  gtk_label_set_text (GTK_LABEL (self->terminal), bs_cell_equal (snake, goal) ? "" : terminal);
  gtk_widget_queue_draw (self->minimap);
  bs_grid_view_animate (self->view, 0);
  bs_grid_view_follow (self->view, snake, goal);
}

static void
on_acted (BsMatchPage *page)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const BsEvent *event = bs_position_get_event (BS_POSITION (self->scene.position));
  const int steps = bs_cell_distance (event->from, event->to);

  if (event->action.kind == BS_ACTION_MOVE)
    bs_grid_view_animate (self->view, MIN (WALK_MS + WALK_MS_PER_STEP * steps, LONGEST_WALK_MS));
  if (bs_position_get_state (BS_POSITION (self->scene.position)) == BS_STATE_WON)
    g_settings_set_boolean (self->settings, "corridor-explained", TRUE);
}

static void
on_steps_submitted (BsCorridorPage *self)
{
  const BsCorridorScene *scene = &self->scene;

  BsAction move = { BS_ACTION_MOVE, scene->direction };

  bs_number_field_get_value (self->steps, &move.number);
  self->coming_miss =
      bs_miss_of_move (scene->position, move, scene->has_target ? &scene->target : NULL);

  if (self->coming_miss.happened)
    bs_match_note_slip (self->match, self->coming_miss);

  const BsRefusal refusal = bs_match_play (self->match, move);
  self->coming_miss.happened = FALSE;
  if (refusal != BS_REFUSAL_NONE)
    tell (self, bs_refusal_text (refusal));
}

static void
mark_target (BsCorridorPage *self, BsDirection direction, BsCell target)
{
  aim (self, direction);
  self->scene.has_target = !bs_cell_equal (target, bs_corridor_get_snake (self->scene.position));
  self->scene.target = target;
}

static void
on_cell_chosen (BsMatchPage *page, int row, int column)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const BsCell cell = { row, column };
  const BsCell snake = bs_corridor_get_snake (self->scene.position);
  const int steps = bs_cell_distance (snake, cell);
  BsDirection direction;

  if (!can_move (self))
    bs_page_take_focus (BS_PAGE (self));
  else if (!bs_cell_direction_to (snake, cell, &direction))
    tell (self, _ ("To mark a target, choose a cell in Snake’s row or column."));
  else
    {
      /* Translators: %1$s labels the line with a direction, such as “Right”. */
      g_autofree char *note =
          g_strdup_printf (ngettext ("%1$s: target %2$d step away (in decimal).",
                                     "%1$s: target %2$d steps away (in decimal).", steps),
                           bs_direction_name (direction), steps);

      mark_target (self, direction, cell);
      tell (self, note);
    }
}

static void
on_cell_inspected (BsMatchPage *page, int row, int column)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  g_autofree char *text = bs_corridor_cell_text (self->scene.position, (BsCell){ row, column });

  tell (self, text);
}

static void
on_hinted (BsMatchPage *page, BsRefusal refusal)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const BsAction *hint = bs_match_get_hint (self->match);

  if (refusal != BS_REFUSAL_NONE && self->answer != NULL)
    bs_number_field_complain (self->answer, bs_refusal_text (refusal));
  else if (refusal != BS_REFUSAL_NONE)
    tell (self, bs_refusal_text (refusal));
  else
    {
      g_autofree char *text = bs_corridor_hint_text (*hint);
      const BsCell snake = bs_corridor_get_snake (self->scene.position);

      mark_target (self, hint->direction,
                   bs_cell_step (snake, hint->direction, (int) hint->number));
      bs_grid_view_follow (self->view, snake, self->scene.target);
      tell (self, text);
    }
}

/* In the field, letters are digits. Arrows turn Snake even after digits, which stay. */
static gboolean
handle_key_in_field (BsCorridorPage *self, guint key, gboolean with_shift)
{
  BsDirection direction;

  if (key == GDK_KEY_Escape)
    {
      bs_number_field_clear (self->steps);
      bs_page_take_focus (BS_PAGE (self));
      return TRUE;
    }
  if (with_shift || !bs_direction_from_arrow (key, &direction))
    return FALSE;
  aim (self, direction);
  return TRUE;
}

static gboolean
play_key (BsMatchPage *page, guint key, gboolean with_shift)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (page);
  const gunichar character = gdk_keyval_to_unicode (key);
  BsNumberField *field = can_move (self) ? self->steps : self->answer;
  BsDirection direction;

  if (field == NULL)
    return bs_direction_from_arrow (key, &direction)
           && gtk_widget_has_focus (GTK_WIDGET (self->view));
  if (bs_number_field_has_focus (field))
    return field == self->steps && handle_key_in_field (self, key, with_shift);

  if (field == self->steps && bs_direction_from_key (key, &direction))
    aim (self, direction);
  else if (character < 128 && g_ascii_isxdigit (character))
    bs_number_field_type (field, (char[]){ (char) character, '\0' });
  else
    return FALSE;
  return TRUE;
}

/* Enter that the board had no use for goes to the field, which plays its text or says why not. */
static gboolean
on_unused_key (BsCorridorPage *self, guint key)
{
  BsNumberField *field = can_move (self) ? self->steps : self->answer;

  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || field == NULL)
    return FALSE;
  bs_number_field_submit (field);
  return TRUE;
}

static GtkWidget *
make_briefing (BsCorridorPage *self)
{
  g_autofree char *briefing = word_briefing (self, BS_MEDIUM_EYE);
  GtkWidget *box = bs_column_new (0);

  if (bs_mission_of_match (self->match) != 0)
    bs_banner_add_dismiss (bs_add (box, bs_banner_new (briefing, "briefing")));
  else if (briefing != NULL)
    bs_add (box, bs_first_run_banner_new (briefing, self->settings, "corridor-explained"));
  return box;
}

static void
build (BsCorridorPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  GtkWidget *stage = bs_add (page, bs_styled (bs_column_new (0), "stage corridor"));

  self->briefing = bs_add (stage, make_briefing (self));
  self->status = bs_corridor_status_new (self->scene.position);
  bs_add (stage, GTK_WIDGET (self->status));
  self->view = bs_grid_view_new (&self->scene.parent);
  bs_add (stage, GTK_WIDGET (self->view));

  self->map_row = bs_add (stage, bs_styled (bs_row_new (6), "map"));
  self->minimap = bs_add (self->map_row, bs_minimap_new (self->view, &self->scene));
  self->terminal = bs_add (self->map_row, bs_label_new (NULL, "terminal small"));
  g_object_set (self->terminal, "width-chars", 26, "xalign", 1.0, NULL);
  bs_add (
      self->map_row,
      bs_styled (bs_icon_button_new ("zoom-out-symbolic", _ ("Zoom out"), "win.zoom(-1)"), "flat"));
  bs_add (
      self->map_row,
      bs_styled (bs_icon_button_new ("zoom-in-symbolic", _ ("Zoom in"), "win.zoom(1)"), "flat"));

  self->controls = bs_move_panel_new (bs_corridor_get_terms (self->scene.position)->base);
  self->steps = bs_move_panel_get_field (self->controls);
  bs_add (page, GTK_WIDGET (self->controls));
  self->ending = bs_add (page, bs_column_new (0));
}

BsPage *
bs_corridor_page_new (BsMatch *match, GSettings *settings)
{
  BsCorridorPage *self = g_object_new (BS_TYPE_CORRIDOR_PAGE, NULL);
  g_autofree char *title = bs_match_title (match);
  g_autofree char *description = bs_match_description (match);

  self->match = match;
  self->settings = settings;
  bs_corridor_scene_init (&self->scene, BS_CORRIDOR (bs_match_get_position (match)));
  bs_page_set_titles (BS_PAGE (self), title, description);
  build (self);
  bs_match_page_start (BS_MATCH_PAGE (self), match, self->view);

  g_signal_connect_object (settings, "changed::aid", G_CALLBACK (show_aid), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->steps, "edited", G_CALLBACK (show_aid), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->steps, "submitted", G_CALLBACK (on_steps_submitted), self,
                           G_CONNECT_SWAPPED);
  return BS_PAGE (self);
}

static void
bs_corridor_page_finalize (GObject *object)
{
  BsCorridorPage *self = BS_CORRIDOR_PAGE (object);

  bs_corridor_scene_clear (&self->scene);

  G_OBJECT_CLASS (bs_corridor_page_parent_class)->finalize (object);
}

static void
bs_corridor_page_class_init (BsCorridorPageClass *klass)
{
  BsMatchPageClass *page_class = BS_MATCH_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_corridor_page_finalize;
  page_class->refresh = refresh;
  page_class->acted = on_acted;
  page_class->hinted = on_hinted;
  page_class->cell_chosen = on_cell_chosen;
  page_class->cell_inspected = on_cell_inspected;
  page_class->play_key = play_key;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "corridor.aim", "u", on_aim_action);
}

static void
bs_corridor_page_init (BsCorridorPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_unused_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
