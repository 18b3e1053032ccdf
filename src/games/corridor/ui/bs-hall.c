#include "games/corridor/ui/bs-hall.h"

#include "games/corridor/ui/bs-room-painter.h"
#include "ui/settings/bs-appearance.h"
#include "ui/widgets/bs-controls.h"

#include <math.h>

#define ROWS 2

typedef struct
{
  GtkWidget *button;
  BsArt art;
  gboolean is_passed;
} Stop;

struct _BsHall
{
  GtkBox parent;

  BsCorridorBoard *board; /* an empty one, for its floor */
  BsRoomLook look;
  GtkWidget *row;
  GArray *stops;
};

G_DEFINE_FINAL_TYPE (BsHall, bs_hall, GTK_TYPE_BOX)

static void
paint_stop (BsHall *self, const BsFrame *frame, guint index)
{
  const Stop *stop = &g_array_index (self->stops, Stop, index);
  const float size = (float) frame->cell_size;
  const float pitch = (float) gtk_widget_get_width (frame->widget) / (float) self->stops->len;
  const graphene_point_t centre = { roundf (((float) index + 0.5F) * pitch),
                                    roundf (frame->top + size / 2) };

  if (stop->is_passed)
    bs_frame_fill (frame, GRAPHENE_RECT_INIT (centre.x, centre.y - 2, pitch, 4), 0,
                   BS_RGBA (BS_ROOM_GREEN, 0.9F));
  else if (index + 1 < self->stops->len)
    bs_frame_trail (frame, centre, GRAPHENE_POINT_INIT (centre.x + pitch, centre.y),
                    BS_RGBA (BS_INK_WHITE, 0.25F));
  if (gtk_widget_get_sensitive (stop->button))
    {
      bs_frame_glow (
          frame, centre, 1.2F,
          bs_ink_fade (stop->art == BS_ART_TERMINAL ? BS_ROOM_YELLOW : BS_ROOM_GREEN, 0.4));
      bs_frame_art (frame, stop->art, centre);
    }
  else
    bs_frame_pop (frame, stop->art, centre, 0.55F, 1);
}

static void
bs_hall_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsHall *self = BS_HALL (widget);
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const int size =
      MAX (1, (int) ceil (height / (ROWS + (double) BS_BACK_WALL_HEIGHT / BS_ART_SIDE)));
  const BsFrame frame = { snapshot,
                          widget,
                          0,
                          (float) (height - ROWS * size),
                          size,
                          .end = { ROWS, MIN (width / size + 1, self->board->length) },
                          .text_scale = 1,
                          .high_contrast = bs_appearance_is_high_contrast () };

  /* In high contrast, the floor's bright grid would cross the captions. */
  if (!frame.high_contrast)
    bs_room_paint_ground (&(BsRoom){ self->board, self->look }, &frame);
  for (guint i = 0; i < self->stops->len; i++)
    paint_stop (self, &frame, i);
  GTK_WIDGET_CLASS (bs_hall_parent_class)->snapshot (widget, snapshot);
}

void
bs_hall_add (BsHall *self, GtkWidget *button, BsArt art, GtkWidget *caption, gboolean is_passed)
{
  g_array_append_vals (self->stops, &(Stop){ button, art, is_passed }, 1);
  gtk_widget_set_valign (caption, GTK_ALIGN_END);
  g_object_set (bs_add (self->row, bs_styled (button, "flat stop")), "child", caption, "valign",
                GTK_ALIGN_FILL, NULL);
}

BsHall *
bs_hall_new (BsRoomLook look, const char *sign)
{
  BsHall *self = g_object_new (BS_TYPE_HALL, "orientation", GTK_ORIENTATION_VERTICAL, "overflow",
                               GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *hall = bs_styled (GTK_WIDGET (self), "hall");

  self->look = look;
  if (sign != NULL)
    gtk_widget_set_halign (bs_add (hall, bs_label_new (sign, "strong sign")), GTK_ALIGN_START);
  self->row =
      bs_add (hall, g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "vexpand", TRUE, NULL));
  return self;
}

static void
bs_hall_finalize (GObject *object)
{
  bs_corridor_board_unref (BS_HALL (object)->board);
  g_array_unref (BS_HALL (object)->stops);
  G_OBJECT_CLASS (bs_hall_parent_class)->finalize (object);
}

static void
bs_hall_class_init (BsHallClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_hall_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = bs_hall_snapshot;
}

static void
bs_hall_init (BsHall *self)
{
  self->board = bs_corridor_board_new (ROWS, BS_HEIST_MAX_LENGTH, (BsCell){ 0 }, (BsCell){ 0, 1 });
  self->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
}
