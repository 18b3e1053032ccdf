#include "gui/corridor/bs-corridor-status.h"

#include "gui/widgets/bs-controls.h"
#include "text/corridor/bs-corridor-text.h"

#include <glib/gi18n.h>

static const BsTile lasers[] = { BS_TILE_LASER_4, BS_TILE_LASER_2, BS_TILE_LASER_1 };

struct _BsCorridorStatus
{
  GtkBox parent;

  GtkWidget *moves;
  GtkWidget *bits[G_N_ELEMENTS (lasers)]; /* NULL without lasers */
  GtkWidget *sighting;
};

G_DEFINE_FINAL_TYPE (BsCorridorStatus, bs_corridor_status, GTK_TYPE_BOX)

void
bs_corridor_status_update (BsCorridorStatus *self, BsCorridor *position, BsDirection direction)
{
  const guint moves = bs_corridor_get_moves (position);
  const guint limit = bs_corridor_get_terms (position)->move_limit;
  const gboolean playing = bs_position_get_state (BS_POSITION (position)) == BS_STATE_PLAYING;

  bs_label_take_text (self->moves, limit > 0 ? g_strdup_printf ("%u / %u", moves, limit)
                                             : g_strdup_printf ("%u", moves));
  bs_label_take_text (self->sighting,
                      playing ? bs_corridor_sighting_text (position, direction) : NULL);
  for (guint i = 0; i < G_N_ELEMENTS (lasers) && self->bits[i] != NULL; i++)
    {
      const gboolean lit = bs_corridor_is_lit (position, lasers[i]);

      gtk_label_set_text (GTK_LABEL (self->bits[i]), lit ? "1" : "0");
      bs_set_class (self->bits[i], "lit", lit);
    }
}

static GtkWidget *
add_item (BsCorridorStatus *self, const char *caption, const char *tooltip)
{
  GtkWidget *item = bs_add (GTK_WIDGET (self), bs_row_new (6));

  bs_add (item, bs_label_new (caption, "faint"));
  gtk_widget_set_tooltip_text (item, tooltip);
  return item;
}

static void
add_laser_counter (BsCorridorStatus *self)
{
  GtkWidget *item =
      add_item (self, _ ("Laser counter"),
                _ ("The count of moves in binary. A laser is lit while its bit is 1."));

  for (guint i = 0; i < G_N_ELEMENTS (lasers); i++)
    {
      GtkWidget *place = bs_add (item, bs_column_new (0));

      self->bits[i] = bs_add (place, bs_centred (bs_label_new (NULL, "bit")));
      bs_add (place, bs_centred (bs_label_new ((char[]){ bs_tiles[lasers[i]].symbol, '\0' },
                                               "tiny faint")));
    }
}

BsCorridorStatus *
bs_corridor_status_new (BsCorridor *position)
{
  BsCorridorStatus *self = g_object_new (BS_TYPE_CORRIDOR_STATUS, "spacing", 22, NULL);
  g_autofree char *par = g_strdup_printf ("%u", bs_corridor_get_par (position));
  const gboolean is_limited = bs_corridor_get_terms (position)->move_limit > 0;

  bs_styled (GTK_WIDGET (self), "status");
  /* Translators: a move is one turn of Snake’s. */
  self->moves =
      bs_add (add_item (self, _ ("Moves"),
                        is_limited ? _ ("Moves made, and moves allowed") : _ ("Moves made")),
              bs_label_new (NULL, "figure"));
  /* Translators: as in golf, the fewest moves that can win. */
  bs_add (add_item (self, _ ("Par"), _ ("The fewest moves that reach the terminal")),
          bs_label_new (par, "figure"));
  if (bs_corridor_get_board (position)->has_lasers)
    add_laser_counter (self);
  self->sighting = bs_add (GTK_WIDGET (self), bs_ellipsized (bs_label_new (NULL, "strong")));
  g_object_set (self->sighting, "hexpand", TRUE, "xalign", 1.0, NULL);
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
