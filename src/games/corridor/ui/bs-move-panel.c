#include "games/corridor/ui/bs-move-panel.h"

#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "games/corridor/ui/bs-slip-line.h"
#include "games/corridor/ui/bs-tool-belt.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-clamp.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"
#include "ui/widgets/bs-keypads.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

/* The widths that the parts of the deck grow to, given the room. */
#define PAD_WIDTH 150
#define KEY_WIDTH 60
#define FIELD_WIDTH 250
#define BELT_WIDTH 250
#define LEAST_FIELD_WIDTH 190

struct _BsMovePanel
{
  GtkBox parent;
  BsBase base;
  BsDirection direction;
  gboolean has_suggestion;
  BsCorridorAction suggestion;

  GtkWidget *directions[BS_N_DIRECTIONS];
  BsNumberField *field;
  BsBitTiles *tiles; /* NULL where the field has its digit keys instead */
  GtkWidget *belt;   /* or NULL */
  BsCorridorState state;
  GtkWidget *briefing;
  gboolean has_briefing;
  GtkWidget *news; /* replaces the briefing */
  GtkWidget *lane;
};

G_DEFINE_FINAL_TYPE (BsMovePanel, bs_move_panel, GTK_TYPE_BOX)

static void
show_typed (BsMovePanel *self)
{
  guint64 typed = 0;
  const gboolean is_number = bs_number_field_get_value (self->field, &typed);
  const gboolean suggests_use = self->has_suggestion && self->suggestion.kind == BS_ACTION_USE;
  const BsCorridorAction *move = self->has_suggestion && !suggests_use ? &self->suggestion : NULL;
  const gboolean is_aimed =
      move != NULL && (move->direction == self->direction || move->number == 0);

  for (BsDirection each = 0; each < BS_N_DIRECTIONS; each++)
    bs_set_class (self->directions[each], "suggested",
                  move != NULL && !is_aimed && each == move->direction);
  bs_set_class (bs_number_field_get_button (self->field), "suggested",
                is_aimed && is_number && typed == move->number);
  if (self->tiles != NULL)
    bs_bit_tiles_suggest (self->tiles, is_aimed ? typed ^ move->number : 0);
  if (self->belt != NULL)
    bs_tool_belt_suggest (self->belt, &self->state, suggests_use ? &self->suggestion : NULL);
}

static void
on_wait_clicked (BsMovePanel *self)
{
  bs_number_field_replace (self->field, "0");
  bs_number_field_submit (self->field);
}

void
bs_move_panel_suggest (BsMovePanel *self, const BsCorridorAction *move)
{
  self->has_suggestion = move != NULL;
  if (move != NULL)
    self->suggestion = *move;
  show_typed (self);
}

void
bs_move_panel_show_choice (BsMovePanel *self, BsCorridor *position, BsDirection direction,
                           BsAid aid)
{
  const BsKit *kit = &bs_corridor_get_board (position)->kit;
  const BsHand hand = bs_corridor_get_snake_state (position).hand;
  /* Charges go by weight, so a level that has them never hides the weights. */
  const gboolean shows_weights = aid != BS_AID_NONE || kit->n_charges > 0;

  self->direction = direction;
  for (BsDirection each = 0; each < BS_N_DIRECTIONS; each++)
    {
      bs_set_class (self->directions[each], "suggested-action", each == direction);
      gtk_accessible_update_state (
          GTK_ACCESSIBLE (self->directions[each]), GTK_ACCESSIBLE_STATE_PRESSED,
          each == direction ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
    }

  g_autofree char *lane = bs_corridor_lane_text (position, direction);
  bs_label_set_text (self->lane, lane);
  if (self->tiles != NULL)
    {
      bs_bit_tiles_show_weights (self->tiles, shows_weights);
      bs_bit_tiles_show_charges (self->tiles, kit, &hand);
    }
  show_typed (self);
}

/* Replaces the briefing with @line, which is spoken as @text. NULL restores the briefing. */
static void
show_news (BsMovePanel *self, GtkWidget *line, const char *text)
{
  bs_box_clear (self->news);
  if (line != NULL)
    {
      gtk_widget_set_hexpand (bs_add (self->news, line), TRUE);
      bs_set_accessible_name (self->news, text);
    }
  /* The hidden briefing keeps its space, so that the board keeps its size. */
  gtk_widget_set_child_visible (self->briefing, line == NULL);
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->news, GTK_TYPE_SCROLLED_WINDOW),
                          line != NULL);
}

void
bs_move_panel_show_last_move (BsMovePanel *self, BsCorridor *position, const BsMiss *miss)
{
  const BsCorridorEvent *event = bs_corridor_get_event (position);
  const gboolean is_plain = event == NULL || event->outcome != BS_OUTCOME_STOPPED_BY_WALL;
  g_autofree char *story =
      event != NULL ? bs_corridor_event_text (position)
                    : g_strdup (_ ("Choose a direction and the steps, then press Move or Enter."));
  g_autofree char *verdict = bs_miss_spoken (miss);

  self->state = bs_corridor_get_snake_state (position);
  if (self->belt != NULL)
    bs_tool_belt_show (self->belt, &self->state);

  if (miss->happened)
    show_news (self, bs_slip_line_new (miss, _ ("Target missed")), verdict);
  else if (is_plain && self->has_briefing)
    show_news (self, NULL, NULL);
  else
    show_news (self, bs_paragraph_new (story, NULL), story);
}

void
bs_move_panel_show_note (BsMovePanel *self, const char *note)
{
  show_news (self, bs_paragraph_new (note, "note"), note);
}

void
bs_move_panel_show_way_back (BsMovePanel *self, const char *note, guint index)
{
  g_autofree char *action = g_strdup_printf ("corridor.go-back(uint32 %u)", index);
  GtkWidget *line = bs_row_new (10);

  gtk_widget_set_hexpand (bs_add (line, bs_paragraph_new (note, "note wrong")), TRUE);
  g_object_set (bs_add (line, bs_button_new (_ ("_Undo Until He Can"), action)), "valign",
                GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  show_news (self, line, note);
}

gboolean
bs_move_panel_press (BsMovePanel *self, gunichar key)
{
  /* After a 0, an x begins a number in hex. */
  const gboolean is_prefix =
      self->base == BS_BASE_HEX && g_str_equal (bs_number_field_get_text (self->field), "0");

  return (self->tiles != NULL && bs_bit_tiles_press (self->tiles, key))
         || (self->belt != NULL && !is_prefix && bs_tool_belt_press (self->belt, key));
}

gboolean
bs_move_panel_locate_charges (BsMovePanel *self, guint bit, GtkWidget *other,
                              graphene_point_t *centre)
{
  return self->tiles != NULL && bs_bit_tiles_locate_charges (self->tiles, bit, other, centre);
}

BsNumberField *
bs_move_panel_get_field (BsMovePanel *self)
{
  return self->field;
}

/* Adds the switches or the digit keys, and returns their preferred width. */
static int
add_keys (BsMovePanel *self, GtkWidget *row, const BsCorridorBoard *board)
{
  const guint n_bits = MAX (MAX (4, g_bit_storage (MAX (board->length, board->rows) - 1)),
                            MIN (g_bit_storage (bs_kit_get_largest_charge (&board->kit)),
                                 g_bit_storage (BS_MAX_TOOLED_CHARGE)));

  /* In octal and hex, switches would do the converting. They appear only to show charges. */
  if (self->base != BS_BASE_BIN && board->kit.n_charges == 0)
    {
      gtk_widget_set_hexpand (
          bs_add (row, bs_digit_keys_new (bs_number_field_take_keys (self->field), self->base)),
          TRUE);
      return (int) (bases[self->base].radix / 2 + 1) * KEY_WIDTH * 3 / 4;
    }

  self->tiles = bs_bit_tiles_new_switches (self->field, self->base, n_bits,
                                           bs_bit_tiles_group_for (self->base), 1);
  bs_add (row, GTK_WIDGET (self->tiles));
  return (int) n_bits * KEY_WIDTH;
}

static GtkWidget *
make_directions (BsMovePanel *self, const BsCorridorBoard *board)
{
  const char *names[BS_N_DIRECTIONS];

  for (BsDirection each = 0; each < BS_N_DIRECTIONS; each++)
    names[each] = bs_direction_name (each);

  GtkWidget *pad = bs_direction_pad_new (NULL, names, "corridor.aim", self->directions);

  gtk_widget_set_valign (pad, GTK_ALIGN_CENTER);
  /* Where nothing moves, waiting is no use. */
  if (bs_corridor_board_get_period (board) > 1)
    {
      GtkWidget *wait = bs_styled (bs_icon_button_new ("media-playback-pause-symbolic",
                                                       _ ("Wait, with a move of 0 steps"), NULL),
                                   "direction");

      g_signal_connect_swapped (wait, "clicked", G_CALLBACK (on_wait_clicked), self);
      gtk_grid_attach (GTK_GRID (gtk_widget_get_parent (self->directions[BS_UP])), wait, 2, 0, 1,
                       1);
    }
  return pad;
}

static GtkWidget *
make_radio (BsMovePanel *self, const char *briefing, gboolean shows_lane)
{
  GtkWidget *radio = bs_styled (bs_row_new (10), "radio");

  bs_add (radio, bs_sprite_new (BS_ART_SNAKE, 36));
  self->has_briefing = briefing != NULL;
  self->briefing =
      bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 0, briefing != NULL ? briefing : "");
  gtk_widget_set_focusable (self->briefing, self->has_briefing);
  gtk_widget_set_hexpand (bs_add (self->briefing, bs_paragraph_new (briefing, NULL)), TRUE);
  self->news = bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 0, "");
  /* News scrolls rather than grows, or a long sentence would resize the board. */
  gtk_overlay_add_overlay (
      GTK_OVERLAY (bs_add (
          radio, g_object_new (GTK_TYPE_OVERLAY, "child", self->briefing, "hexpand", TRUE, NULL))),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable",
                    FALSE, "child", self->news, NULL));

  self->lane = bs_add (radio, bs_paragraph_new (NULL, "small faint"));
  g_object_set (self->lane, "visible", shows_lane, "width-chars", 20, "max-width-chars", 20, NULL);
  return radio;
}

static GtkWidget *
make_deck (BsMovePanel *self, const BsCorridorBoard *board)
{
  static const char *const captions[BS_N_BASES] = {
    [BS_BASE_BIN] = N_ ("Steps, in binary"),
    [BS_BASE_OCT] = N_ ("Steps, in octal"),
    [BS_BASE_HEX] = N_ ("Steps, in hex"),
  };
  const gboolean has_belt = bs_belt_count (board->kit.belt) > 0;
  GtkWidget *row = bs_row_new (16);

  /* Translators: a verb, on the button that makes Snake walk. */
  self->field = bs_number_field_new (self->base, _ (captions[self->base]),
                                     bs_steps_prompt (self->base), C_ ("button", "_Move"));
  g_object_set (self->field, "width-request", LEAST_FIELD_WIDTH, "hexpand", TRUE, NULL);
  g_signal_connect_swapped (self->field, "edited", G_CALLBACK (show_typed), self);
  bs_add (row, make_directions (self, board));

  const int width =
      PAD_WIDTH + add_keys (self, row, board) + FIELD_WIDTH + (has_belt ? BELT_WIDTH : 0);
  bs_add (row, GTK_WIDGET (self->field));
  if (has_belt)
    self->belt = bs_add (row, bs_tool_belt_new ());
  return bs_styled (bs_clamp_new (row, width), "deck");
}

BsMovePanel *
bs_move_panel_new (BsCorridor *position, const char *briefing)
{
  BsMovePanel *self = g_object_new (BS_TYPE_MOVE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "vexpand", FALSE, NULL);
  GtkWidget *box = bs_styled (GTK_WIDGET (self), "move");
  const BsCorridorBoard *board = bs_corridor_get_board (position);

  self->base = bs_corridor_get_terms (position)->base;
  /* A heist is fully visible, so it needs no text about what lies ahead. */
  bs_add (box, make_radio (self, briefing, !board->is_heist));
  bs_add (box, make_deck (self, board));
  bs_move_panel_show_last_move (self, position, &(BsMiss){ FALSE });
  return self;
}

static void
bs_move_panel_class_init (BsMovePanelClass *klass)
{
}

static void
bs_move_panel_init (BsMovePanel *self)
{
}
