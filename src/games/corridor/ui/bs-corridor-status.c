#include "games/corridor/ui/bs-corridor-status.h"

#include "games/corridor/ui/bs-bit-tiles.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define STAR_SIZE 20

struct _BsCorridorStatus
{
  GtkBox parent;
  guint move_limit;
  GtkWidget *moves;
  GtkWidget *stars;    /* NULL if a score replaces them */
  BsBitTiles *counter; /* NULL without lasers or cameras */
  GtkWidget *cameras;  /* NULL without any */
  BsBitTiles *card;    /* likewise */
};

G_DEFINE_FINAL_TYPE (BsCorridorStatus, bs_corridor_status, GTK_TYPE_BOX)

void
bs_corridor_status_show_score (BsCorridorStatus *self, guint moves, guint stars_in_reach)
{
  bs_label_take_text (self->moves, self->move_limit > 0
                                       ? g_strdup_printf ("%u / %u", moves, self->move_limit)
                                       : g_strdup_printf ("%u", moves));
  if (self->stars == NULL)
    return;
  bs_box_clear (self->stars);
  bs_add (self->stars, bs_stars_new (stars_in_reach, STAR_SIZE));
}

void
bs_corridor_status_show_state (BsCorridorStatus *self, BsCorridorState state)
{
  static const char *const facings[] = { N_ ("cameras\nlook up"), N_ ("cameras\nlook down"),
                                         N_ ("cameras\nlook left"), N_ ("cameras\nlook right") };

  if (self->counter != NULL)
    bs_bit_tiles_set_value (self->counter, state.count);
  if (self->cameras != NULL
      && !g_str_equal (gtk_label_get_text (GTK_LABEL (self->cameras)),
                       _ (facings[bs_camera_facing (state.count)])))
    gtk_label_set_text (GTK_LABEL (self->cameras), _ (facings[bs_camera_facing (state.count)]));
  if (self->card != NULL)
    bs_bit_tiles_set_value (self->card, state.card);
}

static GtkWidget *
add_item (BsCorridorStatus *self, const char *caption, const char *tooltip)
{
  GtkWidget *item = bs_add (GTK_WIDGET (self), bs_row_new (6));

  bs_add (item, bs_ellipsized (bs_label_new (caption, "faint")));
  bs_set_tooltip (item, tooltip);
  return item;
}

/* Only the bits that some laser or camera follows. */
static guint
count_counter_bits (const BsCorridorBoard *board)
{
  const guint followed = board->laser_bits | (bs_watch_has_cameras (board->watch) ? 2 : 0);
  return followed != 0 ? g_bit_storage (followed) : 0;
}

static void
add_counter (BsCorridorStatus *self, const BsCorridorBoard *board, guint n_bits)
{
  GtkWidget *item = add_item (self, _ ("Counter"),
                              _ ("The count of moves in binary. A laser is lit while its bit is 1, "
                                 "and cameras turn with the last two bits."));

  self->counter = bs_bit_tiles_new (n_bits, 4, "counter");
  bs_add (item, GTK_WIDGET (self->counter));
  if (bs_watch_has_cameras (board->watch))
    self->cameras = bs_add (item, bs_label_new (NULL, "tiny cameras"));
}

static void
add_stars (BsCorridorStatus *self)
{
  GtkWidget *again =
      bs_styled (bs_icon_button_new ("view-refresh-symbolic",
                                     _ ("Start again, which costs no star"), "win.again"),
                 "flat");

  self->stars = bs_add (GTK_WIDGET (self), bs_row_new (0));
  gtk_widget_set_valign (self->stars, GTK_ALIGN_CENTER);
  bs_set_tooltip (self->stars, _ ("Stars still in reach: one for winning, one for par, one for no "
                                  "hint and no wrong answer"));
  /* For the mouse only: the keyboard has it in the menu. */
  g_object_set (bs_add (GTK_WIDGET (self), again), "hexpand", TRUE, "halign", GTK_ALIGN_START,
                "valign", GTK_ALIGN_CENTER, "focusable", FALSE, NULL);
}

BsCorridorStatus *
bs_corridor_status_new (BsCorridor *position, GtkWidget *score)
{
  BsCorridorStatus *self = g_object_new (BS_TYPE_CORRIDOR_STATUS, "spacing", 12, NULL);
  const BsCorridorBoard *board = bs_corridor_get_board (position);
  const guint counter_bits = count_counter_bits (board);
  g_autofree char *par = g_strdup_printf ("%u", bs_corridor_get_par (position));

  self->move_limit = bs_corridor_get_terms (position)->move_limit;
  gtk_widget_set_hexpand (bs_styled (GTK_WIDGET (self), "status"), FALSE);
  /* Translators: a move is one turn of Snake’s. */
  self->moves = bs_add (
      add_item (self, _ ("Moves"),
                self->move_limit > 0 ? _ ("Moves made, and moves allowed") : _ ("Moves made")),
      bs_label_new (NULL, "figure"));
  /* Translators: as in golf, the fewest moves that can win. */
  bs_add (add_item (self, _ ("Par"), _ ("The fewest moves that reach the terminal")),
          bs_label_new (par, "figure"));
  if (score != NULL)
    gtk_widget_set_hexpand (bs_add (GTK_WIDGET (self), score), TRUE);
  else
    add_stars (self);
  if (counter_bits > 0)
    add_counter (self, board, counter_bits);
  if (board->kit.card_bits > 0)
    {
      self->card = bs_bit_tiles_new (board->kit.card_bits, 4, "keycard");
      if (bs_kit_is_signed (&board->kit))
        bs_bit_tiles_make_signed (self->card);
      bs_add (add_item (self, _ ("Keycard"),
                        _ ("Pads change its bits. A door opens while it holds the door’s number.")),
              GTK_WIDGET (self->card));
    }
  return self;
}

static void
bs_corridor_status_class_init (BsCorridorStatusClass *klass)
{
}

static void
bs_corridor_status_init (BsCorridorStatus *self)
{
}
