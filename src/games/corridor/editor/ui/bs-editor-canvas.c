#include "games/corridor/editor/ui/bs-editor-canvas.h"

#include <glib/gi18n.h>

#include "games/corridor/editor/text/bs-editor-text.h"
#include "games/corridor/editor/ui/bs-draft-scene.h"
#include "play/ui/bs-grid-view.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"
#include "ui/widgets/bs-keys.h"

static const BsBrush eraser = { '.' };

struct _BsEditorCanvas
{
  GtkBox parent;

  BsEditor *editor;
  BsEditorPalette *palette;
  BsDraftScene scene;
  BsGridView *view;
  char *speech;

  guint stroke;  /* the editor's group for the drag or the run of Shift and arrows; else 0 */
  BsBrush brush; /* of that stroke */
};

G_DEFINE_FINAL_TYPE (BsEditorCanvas, bs_editor_canvas, GTK_TYPE_BOX)

static guint refused_signal;

/* Takes ownership of @speech. */
static void
say (BsEditorCanvas *self, char *speech)
{
  g_free (self->speech);
  self->speech = speech;
  bs_say_name (GTK_WIDGET (self->view), speech);
}

void
bs_editor_canvas_say (BsEditorCanvas *self, const char *text)
{
  g_autofree char *cell = bs_draft_cell_text (&self->scene.draft, self->scene.cursor);

  say (self, text != NULL ? g_strjoin (" ", text, cell, NULL) : g_steal_pointer (&cell));
}

void
bs_editor_canvas_say_also (BsEditorCanvas *self, const char *text)
{
  g_autofree char *both = g_strjoin (" ", self->speech, text, NULL);

  bs_say_name (GTK_WIDGET (self->view), both);
}

static void
on_changed (BsEditorCanvas *self)
{
  bs_draft_scene_show (&self->scene, bs_editor_get_draft (self->editor));
  bs_grid_view_reshape (self->view);
  /* While the board has the focus, the code that made the change announces it. */
  if (!gtk_widget_is_focus (GTK_WIDGET (self->view)))
    bs_editor_canvas_say (self, NULL);
}

void
bs_editor_canvas_show_way (BsEditorCanvas *self, GArray *way)
{
  g_clear_pointer (&self->scene.way, g_array_unref);
  self->scene.way = way != NULL ? g_array_ref (way) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
move_cursor (BsEditorCanvas *self, BsCell cell)
{
  self->scene.cursor = (BsCell){ CLAMP (cell.row, 0, self->scene.draft.rows - 1),
                                 CLAMP (cell.column, 0, self->scene.draft.length - 1) };
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
begin_stroke (BsEditorCanvas *self, BsBrush brush)
{
  self->stroke = bs_editor_new_group (self->editor);
  self->brush = brush;
}

/* Paints from the cursor to @end, with no gap however fast the pointer went. */
static void
continue_stroke (BsEditorCanvas *self, BsCell end)
{
  /* Snake or the terminal would wipe out all that they were dragged over. */
  const gboolean is_single = self->brush.symbol == BS_DRAFT_SNAKE
                             || self->brush.symbol == bs_tiles[BS_TILE_TERMINAL].symbol;
  BsDraft draft = *bs_editor_get_draft (self->editor);
  BsCell cell = is_single ? end : self->scene.cursor;
  gboolean has_changed = FALSE;
  BsPaintResult result;

  for (;;)
    {
      BsDirection direction = BS_UP;
      const gboolean goes_across = ABS (end.column - cell.column) > ABS (end.row - cell.row);

      result = bs_draft_paint (&draft, cell, self->brush);
      has_changed |= result == BS_PAINT_DONE;
      if (!bs_cell_direction_to (cell,
                                 goes_across ? (BsCell){ cell.row, end.column }
                                             : (BsCell){ end.row, cell.column },
                                 &direction))
        break;
      cell = bs_cell_step (cell, direction, 1);
    }
  move_cursor (self, end);
  if (has_changed)
    bs_editor_change (self->editor, &draft, self->stroke);
  bs_editor_canvas_say (self, bs_paint_result_text (result));
  if (bs_paint_result_text (result) != NULL)
    g_signal_emit (self, refused_signal, 0, bs_paint_result_text (result));
  if (is_single)
    self->stroke = 0;
}

static gboolean
find_cell (BsEditorCanvas *self, double x, double y, BsCell *cell)
{
  return bs_viewport_cell_at (bs_grid_view_get_viewport (self->view), GRAPHENE_POINT_INIT (x, y),
                              cell);
}

static void
on_drag_begin (BsEditorCanvas *self, double x, double y, GtkGesture *drag)
{
  const gboolean erases =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_SECONDARY;
  BsCell cell;

  self->stroke = 0;
  if (!find_cell (self, x, y, &cell))
    return;
  /* Claims the drag, or the view would scroll. */
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  move_cursor (self, cell);
  begin_stroke (self, erases ? eraser : bs_editor_palette_get_brush (self->palette));
  continue_stroke (self, cell);
}

static void
on_drag_update (BsEditorCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;
  BsCell cell;

  if (self->stroke != 0 && gtk_gesture_drag_get_start_point (drag, &x, &y)
      && find_cell (self, x + dx, y + dy, &cell) && !bs_cell_equal (cell, self->scene.cursor))
    continue_stroke (self, cell);
}

static void
end_stroke (BsEditorCanvas *self)
{
  self->stroke = 0;
}

static void
walk (BsEditorCanvas *self, BsCell to, gboolean paints)
{
  const BsCell from = self->scene.cursor;

  move_cursor (self, to);
  to = self->scene.cursor;
  bs_grid_view_scroll_to (self->view,
                          bs_viewport_revealing (bs_grid_view_get_viewport (self->view), to).x);
  if (!paints)
    {
      end_stroke (self);
      bs_editor_canvas_say (self, NULL);
      return;
    }
  if (self->stroke == 0)
    begin_stroke (self, bs_editor_palette_get_brush (self->palette));
  self->scene.cursor = from;
  continue_stroke (self, to);
}

static void
dab (BsEditorCanvas *self, BsBrush brush)
{
  begin_stroke (self, brush);
  continue_stroke (self, self->scene.cursor);
  end_stroke (self);
}

/* The digit keys also count by position, since some layouts need Shift for them. */
static int
find_brush (guint key, guint keycode)
{
  const guint first_keycode = 10, n_digits = 10;
  const gunichar character = g_unichar_toupper (gdk_keyval_to_unicode (key));
  const char *found =
      character > 0 && character < 128 ? strchr (BS_BRUSH_KEYS, (int) character) : NULL;

  if (found != NULL)
    return (int) (found - BS_BRUSH_KEYS);
  return keycode >= first_keycode && keycode < first_keycode + n_digits
             ? (int) (keycode - first_keycode)
             : -1;
}

static gboolean
on_brush_key (BsEditorCanvas *self, guint key, guint keycode)
{
  const gunichar character =
      gdk_keyval_to_unicode (gdk_keyval_to_lower (bs_key_to_latin (key, keycode)));
  const char *description = NULL;

  if (character == 'r')
    bs_editor_palette_cycle (self->palette);
  else if (character == '+' || character == '-')
    bs_editor_palette_adjust (self->palette, character == '+' ? 1 : -1);
  else if (find_brush (key, keycode) >= 0)
    {
      bs_editor_palette_choose (self->palette, find_brush (key, keycode));
      description = bs_editor_palette_get_description (self->palette);
    }
  else
    return FALSE;
  end_stroke (self);

  g_autofree char *name =
      bs_brush_name (&self->scene.draft.kit, bs_editor_palette_get_brush (self->palette));
  g_autofree char *brush = g_strdup_printf (_ ("Brush: %s."), name);
  say (self, g_strjoin (" ", brush, description, NULL));
  return TRUE;
}

static gboolean
on_key (BsEditorCanvas *self, guint key, guint keycode, GdkModifierType held)
{
  const gboolean paints = (held & GDK_SHIFT_MASK) != 0;
  const BsCell cursor = self->scene.cursor;
  BsDirection direction;

  if ((held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return FALSE;
  if (bs_direction_from_key (bs_key_to_latin (key, keycode), &direction))
    walk (self, bs_cell_step (cursor, direction, 1), paints);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    walk (self, (BsCell){ cursor.row, key == GDK_KEY_Home ? 0 : BS_HEIST_MAX_LENGTH }, paints);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    walk (self, (BsCell){ key == GDK_KEY_Page_Up ? 0 : BS_CORRIDOR_ROWS, cursor.column }, paints);
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    dab (self, bs_editor_palette_get_brush (self->palette));
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    dab (self, eraser);
  else
    return on_brush_key (self, key, keycode);
  return TRUE;
}

static void
on_key_released (BsEditorCanvas *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_stroke (self);
}

GtkWidget *
bs_editor_canvas_get_board (BsEditorCanvas *self)
{
  return GTK_WIDGET (self->view);
}

/* Uses the capture phase, to come before the view's own scrolling. */
static GtkEventController *
add_controller (BsEditorCanvas *self, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->view), controller);
  return controller;
}

BsEditorCanvas *
bs_editor_canvas_new (BsEditor *editor, BsEditorPalette *palette)
{
  BsEditorCanvas *self = g_object_new (BS_TYPE_EDITOR_CANVAS, NULL);

  self->editor = g_object_ref (editor);
  self->palette = palette;
  self->scene.has_cursor = TRUE;
  bs_draft_scene_show (&self->scene, bs_editor_get_draft (editor));
  self->scene.cursor = self->scene.draft.start;
  self->view = bs_grid_view_new (&self->scene.parent);
  gtk_widget_set_cursor_from_name (bs_add (GTK_WIDGET (self), GTK_WIDGET (self->view)),
                                   "crosshair");

  GtkEventController *drag = add_controller (self, gtk_gesture_drag_new ());
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_stroke), self);

  GtkEventController *keys = add_controller (self, gtk_event_controller_key_new ());
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static void
bs_editor_canvas_finalize (GObject *object)
{
  BsEditorCanvas *self = BS_EDITOR_CANVAS (object);

  bs_draft_scene_clear (&self->scene);
  g_object_unref (self->editor);
  g_free (self->speech);
  G_OBJECT_CLASS (bs_editor_canvas_parent_class)->finalize (object);
}

static void
bs_editor_canvas_class_init (BsEditorCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_editor_canvas_finalize;
  refused_signal = g_signal_new ("refused", BS_TYPE_EDITOR_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
bs_editor_canvas_init (BsEditorCanvas *self)
{
}
