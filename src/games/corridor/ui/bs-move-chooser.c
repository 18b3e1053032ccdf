#include "games/corridor/ui/bs-move-chooser.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/rules/bs-corridor-miss.h"
#include "games/corridor/text/bs-corridor-speech.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/text/bs-hint-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/ui/bs-corridor-settings.h"
#include "sound/ui/bs-sound.h"
#include "text/bs-error-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"

#include <glib/gi18n.h>

#define MOST_LOOK_AHEAD 99

gboolean
bs_move_chooser_can_move (const BsMoveChooser *self)
{
  return bs_position_get_state (BS_POSITION (self->scene->position)) == BS_STATE_PLAYING
         && !bs_match_is_replay (self->match);
}

/* The board or the field may have the focus, so both are renamed. */
static void
say (BsMoveChooser *self, const char *text)
{
  bs_say_name (GTK_WIDGET (self->view), text);
  bs_number_field_set_name (self->steps, text);
}

void
bs_move_chooser_tell (BsMoveChooser *self, const char *note)
{
  bs_move_panel_show_note (self->panel, note);
  say (self, note);
}

/* Shows where @move would end, and returns what to write under the field. */
static char *
preview (BsMoveChooser *self, BsCorridorAction move)
{
  BsCorridorScene *scene = self->scene;
  BsRefusal refusal;
  BsPosition *next = bs_corridor_play (scene->position, move, &refusal);

  if (next == NULL)
    return g_strdup (bs_refusal_text (refusal));
  scene->landing = BS_CORRIDOR (next);

  g_autofree char *spoken = bs_landing_spoken (scene->landing);

  bs_number_field_say (self->steps, spoken);

  const guint8 card = bs_corridor_get_snake_state (scene->landing).card;

  if (card == bs_corridor_get_snake_state (scene->position).card)
    return bs_corridor_move_working (scene->landing);

  g_autofree char *bits =
      bs_card_bits_text (&bs_corridor_get_board (scene->position)->kit, card, BS_MEDIUM_EYE);

  return g_strdup_printf (_ ("The keycard would become %s."), bits);
}

void
bs_move_chooser_show_aid (BsMoveChooser *self)
{
  BsCorridorScene *scene = self->scene;
  const BsAid aid = bs_settings_get_aid (self->settings, self->match);
  BsCorridorAction move = { BS_ACTION_MOVE, scene->direction };
  g_autofree char *text = NULL;

  g_clear_object (&scene->landing);
  if (aid == BS_AID_FULL && bs_move_chooser_can_move (self)
      && bs_number_field_get_value (self->steps, &move.number))
    text = preview (self, move);
  /* In binary, the tiles show the place values. */
  if (text == NULL && aid != BS_AID_NONE
      && bs_corridor_get_terms (scene->position)->base != BS_BASE_BIN)
    text = bs_corridor_places_text (scene->position);
  /* Until the next move is typed, the working of the last one is shown. */
  if (text == NULL && *bs_number_field_get_text (self->steps) == '\0')
    text = bs_corridor_move_working (scene->position);
  bs_number_field_set_aid (self->steps, text);
  bs_move_panel_show_choice (self->panel, scene->position, scene->direction, aid);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
show_direction (BsMoveChooser *self, BsDirection direction)
{
  g_autofree char *name =
      bs_lane_spoken (self->scene->position, direction,
                      bs_settings_get_aid (self->settings, self->match) != BS_AID_NONE);

  if (direction != self->scene->direction && !self->has_guide)
    self->scene->has_target = FALSE;
  bs_corridor_scene_aim (self->scene, direction);
  bs_number_field_set_name (self->steps, name);
  bs_move_chooser_show_aid (self);
}

void
bs_move_chooser_aim (BsMoveChooser *self, BsDirection direction)
{
  show_direction (self, direction);
  gtk_widget_grab_focus (GTK_WIDGET (self->steps));
}

static void
set_target (BsMoveChooser *self, BsCorridorAction move)
{
  self->scene->has_target = move.number > 0;
  self->scene->target = bs_cell_step (bs_corridor_get_snake (self->scene->position), move.direction,
                                      (int) move.number);
}

gboolean
bs_move_chooser_aim_at (BsMoveChooser *self, BsCell cell)
{
  const BsCell snake = bs_corridor_get_snake (self->scene->position);
  const int steps = bs_cell_distance (snake, cell);
  BsCorridorAction move = { BS_ACTION_MOVE, .number = steps };

  if (!bs_cell_direction_to (snake, cell, &move.direction))
    return FALSE;

  /* Translators: %1$s labels the line with a direction, such as “Right”. */
  g_autofree char *note =
      g_strdup_printf (ngettext ("%1$s: target %2$d step away (in decimal).",
                                 "%1$s: target %2$d steps away (in decimal).", steps),
                       bs_direction_name (move.direction), steps);

  bs_move_chooser_aim (self, move.direction);
  set_target (self, move);
  bs_move_chooser_tell (self, note);
  return TRUE;
}

void
bs_move_chooser_show_hint (BsMoveChooser *self, BsCorridorAction hint)
{
  const gboolean is_walk = hint.kind == BS_ACTION_MOVE && hint.number > 0;

  /* Skips the first step of the hint if Snake already faces that way. */
  if (self->hint_steps == 0 && is_walk && hint.direction == self->scene->direction)
    self->hint_steps++;

  const BsHintStep step = MIN (self->hint_steps, BS_HINT_WRITING);
  g_autofree char *shown =
      bs_corridor_hint_step_text (self->scene->position, hint, step, BS_MEDIUM_EYE);
  g_autofree char *spoken =
      bs_corridor_hint_step_text (self->scene->position, hint, step, BS_MEDIUM_EAR);

  self->hint_steps++;
  bs_move_chooser_aim (self, is_walk ? hint.direction : self->scene->direction);
  if (step != BS_HINT_DIRECTION && is_walk)
    {
      set_target (self, hint);
      bs_grid_view_follow (self->view, bs_corridor_get_snake (self->scene->position),
                           self->scene->target);
    }
  if (step == BS_HINT_WRITING || hint.kind == BS_ACTION_USE)
    bs_move_panel_suggest (self->panel, &hint);
  bs_move_panel_show_note (self->panel, shown);
  say (self, spoken);
}

/* In the first heist, the next control to press is outlined. This costs no star. */
static void
guide (BsMoveChooser *self)
{
  BsCorridorAction move;
  const gboolean has_move =
      self->has_guide && bs_move_chooser_can_move (self)
      && bs_corridor_suggest (self->scene->position, NULL, &move) == BS_REFUSAL_NONE;

  bs_move_panel_suggest (self->panel, has_move ? &move : NULL);
  if (has_move)
    set_target (self, move);
}

void
bs_move_chooser_inspect (BsMoveChooser *self, BsCell cell)
{
  g_autofree char *shown = bs_corridor_cell_text (self->scene->position, cell);
  g_autofree char *spoken = bs_corridor_cell_spoken (self->scene->position, cell);

  bs_move_panel_show_note (self->panel, shown);
  say (self, spoken);
}

static void
describe_room (BsMoveChooser *self)
{
  g_autofree char *room = bs_corridor_room_spoken (self->scene->position, self->scene->look_ahead);

  say (self, room);
}

void
bs_move_chooser_look_ahead (BsMoveChooser *self, int change)
{
  BsCorridorScene *scene = self->scene;
  const guint period = bs_corridor_board_get_period (bs_corridor_get_board (scene->position));

  if (period == 1 || bs_position_get_state (BS_POSITION (scene->position)) != BS_STATE_PLAYING)
    return;
  scene->look_ahead =
      CLAMP ((int) scene->look_ahead + change, 0, (int) MIN (period, MOST_LOOK_AHEAD));
  bs_board_bar_update (self->bar);
  bs_grid_view_animate (self->view, 0);
  describe_room (self);
}

static void
on_way_back_found (guint index, gpointer data)
{
  BsMoveChooser *self = data;
  const char *note = _ ("Snake can no longer reach the terminal.");

  bs_move_panel_show_way_back (self->panel, note, index);
  /* A description is said after the news of the move. A new name would cut that off. */
  bs_set_accessible_description (GTK_WIDGET (self->view), note);
}

void
bs_move_chooser_clear (BsMoveChooser *self)
{
  g_clear_pointer (&self->way_back, bs_way_back_free);
}

void
bs_move_chooser_reset (BsMoveChooser *self)
{
  const BsMatchNotes *notes = bs_match_get_notes (self->match);

  bs_move_chooser_clear (self);
  if (bs_move_chooser_can_move (self) && !notes->task.is_test && !notes->is_unaided)
    self->way_back = bs_way_back_new (self->match, on_way_back_found, self);
  bs_board_bar_update (self->bar);
  self->hint_steps = 0;
  self->scene->has_target = FALSE;
  bs_number_field_clear (self->steps);
  show_direction (self, self->scene->direction);
  guide (self);
}

static void
play (BsMoveChooser *self)
{
  const BsCorridorScene *scene = self->scene;
  BsCorridorAction move = { BS_ACTION_MOVE, scene->direction };

  bs_number_field_get_value (self->steps, &move.number);
  /* The guide's target is not the player's own. */
  self->miss = bs_miss_of_move (scene->position, move,
                                scene->has_target && !self->has_guide ? &scene->target : NULL);
  bs_match_note_slip (self->match, self->miss);

  const BsRefusal refusal = bs_corridor_match_play (self->match, move);

  self->miss.happened = FALSE;
  if (refusal == BS_REFUSAL_NONE)
    return;
  bs_sound_play (BS_SOUND_BUMP);
  /* Clears the field, or the next digits would be added to the refused ones. */
  bs_number_field_clear (self->steps);
  bs_number_field_complain (self->steps, bs_refusal_text (refusal));
}

void
bs_move_chooser_use_tool (BsMoveChooser *self, BsCorridorAction use)
{
  const BsRefusal refusal = bs_corridor_match_play (self->match, use);

  if (refusal != BS_REFUSAL_NONE)
    bs_move_chooser_tell (self, bs_refusal_text (refusal));
}

/* W, A, S and D turn Snake, except in hex: there a letter is never anything but a digit, and W and
 * S say so. Nor do they in the middle of words such as "101 base 2". */
static gboolean
handle_letter (BsMoveChooser *self, guint key)
{
  const gboolean is_hex = bs_corridor_get_terms (self->scene->position)->base == BS_BASE_HEX;
  const char *text = bs_number_field_get_text (self->steps);
  BsDirection direction;

  if (!bs_direction_from_key (key, &direction) || strchr (text, ' ') != NULL
      || (is_hex && (direction == BS_LEFT || direction == BS_RIGHT)))
    return FALSE;

  if (is_hex)
    bs_move_chooser_tell (self, _ ("In hex, A and D are digits. Turn Snake with the arrow keys."));
  else
    bs_move_chooser_aim (self, direction);
  return TRUE;
}

gboolean
bs_move_chooser_handle_key (BsMoveChooser *self, guint key, gboolean with_shift)
{
  const gunichar character = gdk_keyval_to_unicode (key);
  const gboolean is_in_field = bs_number_field_has_focus (self->steps);
  BsDirection direction;

  /* Arrows turn Snake even after digits, which stay. With Shift they select them. */
  if (bs_direction_from_arrow (key, &direction) && !(with_shift && is_in_field))
    bs_move_chooser_aim (self, direction);
  else if (character == '+' || character == '=' || character == '-')
    bs_move_chooser_look_ahead (self, character == '-' ? -1 : 1);
  else if (g_unichar_tolower (character) == 'r')
    describe_room (self);
  else
    return character != 0
           && (handle_letter (self, key) || bs_move_panel_press (self->panel, character));
  return TRUE;
}

void
bs_move_chooser_init (BsMoveChooser *self)
{
  self->steps = bs_move_panel_get_field (self->panel);
  self->has_guide =
      bs_heist_of_match (self->match) == 1 && !bs_match_get_notes (self->match)->task.is_test;
  g_signal_connect_swapped (self->steps, "edited", G_CALLBACK (bs_move_chooser_show_aid), self);
  g_signal_connect_swapped (self->steps, "submitted", G_CALLBACK (play), self);
}
