#include "games/corridor/editor/ui/bs-brush-picture.h"

#include "games/corridor/editor/ui/bs-draft-scene.h"

struct _BsBrushPicture
{
  GtkWidget parent;

  BsDraftScene scene;
  GHashTable *layouts;
};

G_DEFINE_FINAL_TYPE (BsBrushPicture, bs_brush_picture, GTK_TYPE_WIDGET)

static const BsCell pictured = { 3, 3 };

void
bs_brush_picture_show (BsBrushPicture *self, BsBrush brush, guint card_bits)
{
  BsDraft draft;

  bs_draft_init (&draft);
  bs_draft_set_card_bits (&draft, card_bits);
  /* Gives the card another number than the door's, so that the door is drawn shut. */
  draft.kit.first_card = brush.entry.value == 0;
  bs_draft_paint (&draft, pictured, brush);
  bs_draft_scene_show (&self->scene, &draft);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
bs_brush_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsBrushPicture *self = BS_BRUSH_PICTURE (widget);
  const int size = gtk_widget_get_height (widget);
  const BsFrame frame = { .snapshot = snapshot,
                          .widget = widget,
                          .left = (float) (-size * pictured.column),
                          .top = (float) (-size * pictured.row),
                          .cell_size = size,
                          .first = pictured,
                          .end = { pictured.row + 1, pictured.column + 1 },
                          .progress = 1,
                          .text_scale = 1,
                          .layouts = self->layouts };

  self->scene.parent.paint (&self->scene.parent, &frame);
}

static void
bs_brush_picture_finalize (GObject *object)
{
  bs_draft_scene_clear (&BS_BRUSH_PICTURE (object)->scene);
  g_hash_table_unref (BS_BRUSH_PICTURE (object)->layouts);
  G_OBJECT_CLASS (bs_brush_picture_parent_class)->finalize (object);
}

static void
bs_brush_picture_class_init (BsBrushPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_brush_picture_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = bs_brush_picture_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
bs_brush_picture_init (BsBrushPicture *self)
{
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  bs_brush_picture_show (self, (BsBrush){ '.' }, 4);
}

BsBrushPicture *
bs_brush_picture_new (int size)
{
  return g_object_new (BS_TYPE_BRUSH_PICTURE, "width-request", size, "height-request", size,
                       "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow",
                       GTK_OVERFLOW_HIDDEN, NULL);
}
