#include "play/ui/bs-grid-view.h"

#include "play/ui/bs-rulers.h"
#include "ui/settings/bs-appearance.h"

#include <math.h>

#define MARGIN 14
/* The height of a line of text that the rulers' sizes suit. */
#define USUAL_LINE 17.F
#define LEAST_CELL 10
#define GLIDE_MS 220
#define CELLS_PER_WHEEL_STEP 3
#define DRAG_THRESHOLD 6

typedef struct
{
  gint64 start;
  gint64 length; /* 0 when it is not running */
} Animation;

struct _BsGridView
{
  GtkWidget parent;

  BsScene *scene;
  BsViewport viewport;
  GHashTable *layouts;

  BsCell followed;
  BsCell ahead;
  gboolean is_following; /* until the player scrolls */
  BsCell cursor;
  gboolean has_cursor;

  Animation action;
  float progress;
  float text_scale;
  Animation glide;
  graphene_point_t glide_from; /* also where a drag began */
  graphene_point_t glide_to;
  gboolean is_dragging;
  guint tick;
};

G_DEFINE_FINAL_TYPE (BsGridView, bs_grid_view, GTK_TYPE_WIDGET)

static guint chosen_signal;
static guint inspected_signal;
static guint scrolled_signal;
static guint animated_signal;

static void
set_scroll (BsGridView *self, graphene_point_t scroll)
{
  self->viewport.scroll = bs_viewport_clamp (&self->viewport, scroll);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, scrolled_signal, 0);
}

/* How far @animation has come, from 0 to 1. At 1 it ends. */
static float
advance (Animation *animation, gint64 now)
{
  if (animation->length > 0 && now < animation->start + animation->length)
    return (float) MAX (now - animation->start, 0) / (float) animation->length;

  animation->length = 0;
  return 1;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BsGridView *self = BS_GRID_VIEW (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  self->progress = advance (&self->action, now);
  g_signal_emit (self, animated_signal, 0);
  if (self->glide.length > 0)
    {
      const float left = 1 - advance (&self->glide, now);
      graphene_point_t scroll;

      graphene_point_interpolate (&self->glide_from, &self->glide_to, 1 - left * left, &scroll);
      set_scroll (self, scroll);
    }
  gtk_widget_queue_draw (widget);
  if (self->action.length > 0 || self->glide.length > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
start_animation (BsGridView *self, Animation *animation, guint duration_ms)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  *animation = (Animation){ g_get_monotonic_time (), enabled && gtk_widget_get_mapped (widget)
                                                         ? duration_ms * G_TIME_SPAN_MILLISECOND
                                                         : 0 };
  if (animation->length > 0 && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  return animation->length > 0;
}

void
bs_grid_view_animate (BsGridView *self, guint duration_ms)
{
  self->progress = start_animation (self, &self->action, duration_ms) ? 0 : 1;
  g_signal_emit (self, animated_signal, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
glide_to (BsGridView *self, graphene_point_t scroll)
{
  self->glide_from = self->viewport.scroll;
  self->glide_to = bs_viewport_clamp (&self->viewport, scroll);
  if (!start_animation (self, &self->glide,
                        graphene_point_equal (&self->glide_from, &self->glide_to) ? 0 : GLIDE_MS))
    set_scroll (self, scroll);
}

static void
scroll_by_hand (BsGridView *self, graphene_point_t scroll)
{
  self->is_following = FALSE;
  self->glide.length = 0;
  set_scroll (self, scroll);
}

static void
glide_by (BsGridView *self, float columns, float rows)
{
  const graphene_point_t from = self->glide.length > 0 ? self->glide_to : self->viewport.scroll;

  self->is_following = FALSE;
  glide_to (self, GRAPHENE_POINT_INIT (from.x + columns, from.y + rows));
}

void
bs_grid_view_follow (BsGridView *self, BsCell cell, BsCell ahead)
{
  self->followed = self->cursor = cell;
  self->ahead = ahead;
  self->has_cursor = FALSE;
  self->is_following = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  glide_to (self, bs_viewport_following (&self->viewport, cell, ahead));
}

void
bs_grid_view_scroll_to (BsGridView *self, float column)
{
  scroll_by_hand (self, GRAPHENE_POINT_INIT (column, self->viewport.scroll.y));
}

/* After the area or the zoom has changed. */
static void
refit (BsGridView *self)
{
  self->glide_to = self->is_following
                       ? bs_viewport_following (&self->viewport, self->followed, self->ahead)
                       : self->viewport.scroll;
  set_scroll (self, self->glide.length > 0 ? self->viewport.scroll : self->glide_to);
}

void
bs_grid_view_reshape (BsGridView *self)
{
  if (!bs_cell_equal (self->viewport.board, self->scene->size))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->viewport.board = self->scene->size;
  self->viewport.fits_whole = self->scene->fits_whole;
  self->viewport.headroom = self->scene->headroom;
  refit (self);
}

void
bs_grid_view_zoom (BsGridView *self, int steps)
{
  self->viewport.zoom =
      steps == 0 ? 0 : CLAMP (self->viewport.zoom + steps, BS_MIN_ZOOM, BS_MAX_ZOOM);
  refit (self);
}

float
bs_grid_view_get_progress (BsGridView *self)
{
  return self->progress;
}

const BsViewport *
bs_grid_view_get_viewport (BsGridView *self)
{
  return &self->viewport;
}

void
bs_grid_view_inspect (BsGridView *self, BsDirection direction)
{
  const BsCell next = bs_cell_step (self->has_cursor ? self->cursor : self->followed, direction, 1);

  self->cursor = (BsCell){ CLAMP (next.row, 0, self->scene->size.row - 1),
                           CLAMP (next.column, 0, self->scene->size.column - 1) };
  self->has_cursor = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  scroll_by_hand (self, bs_viewport_revealing (&self->viewport, self->cursor));
  g_signal_emit (self, inspected_signal, 0, self->cursor.row, self->cursor.column);
}

static gboolean
on_cursor_key (BsGridView *self, guint key)
{
  if (key != GDK_KEY_Escape && key != GDK_KEY_space && key != GDK_KEY_Return
      && key != GDK_KEY_KP_Enter)
    return FALSE;
  self->has_cursor = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (key == GDK_KEY_Escape)
    bs_grid_view_follow (self, self->followed, self->ahead);
  else
    g_signal_emit (self, chosen_signal, 0, self->cursor.row, self->cursor.column);
  return TRUE;
}

void
bs_grid_view_turn_page (BsGridView *self, gboolean forward)
{
  const float page = floorf (bs_viewport_span (&self->viewport).width * 0.8F);

  glide_by (self, forward ? page : -page, 0);
}

static gboolean
on_key (BsGridView *self, guint key)
{
  if (key == GDK_KEY_End)
    glide_by (self, (float) self->scene->size.column, 0);
  else if (key == GDK_KEY_Home)
    bs_grid_view_follow (self, self->followed, self->ahead);
  else
    return self->has_cursor && on_cursor_key (self, key);
  return TRUE;
}

static gboolean
on_wheel (BsGridView *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  const GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel));
  const gboolean in_pixels =
      gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_SURFACE;
  const float unit =
      in_pixels ? 2.F / (float) bs_viewport_cell_size (&self->viewport) : CELLS_PER_WHEEL_STEP;
  const gboolean rows_fit =
      bs_viewport_span (&self->viewport).height >= (float) self->scene->size.row;
  /* A plain wheel goes along the corridor, unless there are rows to scroll to. */
  const gboolean sideways = rows_fit || (held & GDK_SHIFT_MASK) != 0;

  if ((held & GDK_CONTROL_MASK) == 0)
    glide_by (self, unit * (float) (sideways ? dx + dy : dx), sideways ? 0 : unit * (float) dy);
  else if (dy != 0)
    bs_grid_view_zoom (self, dy < 0 ? 1 : -1);
  return TRUE;
}

static void
on_drag_update (BsGridView *self, double dx, double dy)
{
  const float size = (float) bs_viewport_cell_size (&self->viewport);

  if (!self->is_dragging && hypot (dx, dy) < DRAG_THRESHOLD)
    return;
  if (!self->is_dragging)
    self->glide_from = self->viewport.scroll;
  self->is_dragging = TRUE;
  scroll_by_hand (
      self, GRAPHENE_POINT_INIT (self->glide_from.x - dx / size, self->glide_from.y - dy / size));
}

static void
on_drag_end (BsGridView *self, double dx, double dy, GtkGestureDrag *drag)
{
  /* A press also ends when its page goes away. */
  const gboolean was_click = !self->is_dragging && gtk_widget_get_mapped (GTK_WIDGET (self));
  double x;
  double y;
  BsCell cell;

  self->is_dragging = FALSE;
  if (was_click && gtk_gesture_drag_get_start_point (drag, &x, &y)
      && bs_viewport_cell_at (&self->viewport, GRAPHENE_POINT_INIT (x, y), &cell))
    {
      self->has_cursor = FALSE;
      gtk_widget_grab_focus (GTK_WIDGET (self));
      g_signal_emit (self, chosen_signal, 0, cell.row, cell.column);
    }
}

static void
bs_grid_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
      BS_GRID_VIEW (widget)->scene->size.row * LEAST_CELL + BS_RULER_WIDTH + MARGIN;
}

static void
bs_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BsGridView *self = BS_GRID_VIEW (widget);
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (widget, "0");
  int line_height;

  pango_layout_get_pixel_size (line, NULL, &line_height);

  const float scale = MAX (1, (float) line_height / USUAL_LINE);

  /* The font has changed, so the cached layouts are stale. */
  if (scale != self->text_scale)
    g_hash_table_remove_all (self->layouts);
  self->text_scale = scale;
  self->viewport.area =
      GRAPHENE_RECT_INIT (roundf (BS_RULER_WIDTH * scale), roundf ((BS_RIM_WIDTH + 4) * scale),
                          roundf (width - (BS_RULER_WIDTH + MARGIN) * scale),
                          roundf (height - (BS_RULER_HEIGHT + BS_RIM_WIDTH + 4) * scale));
  refit (self);
}

static void
bs_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsGridView *self = BS_GRID_VIEW (widget);
  const BsViewport *viewport = &self->viewport;
  const graphene_point_t origin = bs_viewport_origin (viewport);
  const graphene_rect_t covered = bs_viewport_covered (viewport);
  const graphene_size_t span = bs_viewport_span (viewport);
  const BsFrame frame = {
    .snapshot = snapshot,
    .widget = widget,
    .left = origin.x,
    .top = origin.y,
    .cell_size = bs_viewport_cell_size (viewport),
    /* With a cell to spare, since figures and walls stick out of theirs. */
    .first = { MAX (0, (int) viewport->scroll.y - 1), MAX (0, (int) viewport->scroll.x - 1) },
    .end = { MIN (viewport->board.row, (int) ceilf (viewport->scroll.y + span.height) + 1),
             MIN (viewport->board.column, (int) ceilf (viewport->scroll.x + span.width) + 1) },
    .progress = self->progress,
    .text_scale = self->text_scale,
    .high_contrast = bs_appearance_is_high_contrast (),
    .layouts = self->layouts,
  };
  const float rim = self->scene->rim.alpha > 0 ? roundf (BS_RIM_WIDTH * self->text_scale) : 0;
  const float above = bs_viewport_headroom (viewport);
  const graphene_rect_t inside = GRAPHENE_RECT_INIT (
      covered.origin.x, covered.origin.y - above, covered.size.width, covered.size.height + above);
  /* Light and confetti may spill over the rim, unless there is more of the board beyond it. */
  const gboolean is_cut = span.width < (float) viewport->board.column
                          || span.height + 0.01F < (float) viewport->board.row;
  graphene_rect_t outside;

  graphene_rect_inset_r (&inside, -rim, -rim, &outside);
  if (rim > 0)
    bs_frame_outline (&frame, outside, rim, rim, self->scene->rim);
  bs_rulers_paint (self->scene, &frame, covered);
  if (is_cut)
    gtk_snapshot_push_clip (snapshot, &inside);
  self->scene->paint (self->scene, &frame);
  if (self->has_cursor)
    {
      bs_frame_outline (&frame, bs_frame_cell (&frame, self->cursor, -1), 2, 5,
                        BS_RGBA (0x000000, 1));
      bs_frame_outline (&frame, bs_frame_cell (&frame, self->cursor, 0), 1, 3,
                        BS_RGBA (0xFFFFFF, 1));
    }
  if (is_cut)
    gtk_snapshot_pop (snapshot);
  if (gtk_widget_has_visible_focus (widget))
    {
      graphene_rect_t ring;

      graphene_rect_inset_r (&outside, -3, -3, &ring);
      bs_frame_outline (&frame, ring, rim + 3, 2,
                        BS_RGBA (0x62A0EA, frame.high_contrast ? 1 : 0.6F));
    }
}

static void
bs_grid_view_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (bs_grid_view_parent_class)->state_flags_changed (widget, before);
  if (((before ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_FOCUS_VISIBLE) != 0)
    gtk_widget_queue_draw (widget);
}

static void
bs_grid_view_finalize (GObject *object)
{
  g_hash_table_unref (BS_GRID_VIEW (object)->layouts);
  G_OBJECT_CLASS (bs_grid_view_parent_class)->finalize (object);
}

static guint
new_cell_signal (const char *name)
{
  return g_signal_new (name, BS_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       2, G_TYPE_INT, G_TYPE_INT);
}

static void
bs_grid_view_class_init (BsGridViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_grid_view_finalize;
  widget_class->measure = bs_grid_view_measure;
  widget_class->size_allocate = bs_grid_view_size_allocate;
  widget_class->snapshot = bs_grid_view_snapshot;
  widget_class->state_flags_changed = bs_grid_view_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  chosen_signal = new_cell_signal ("cell-chosen");
  inspected_signal = new_cell_signal ("cell-inspected");
  animated_signal = g_signal_new ("animated", BS_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  scrolled_signal = g_signal_new ("scrolled", BS_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
bs_grid_view_init (BsGridView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->progress = 1;
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_wheel), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}

BsGridView *
bs_grid_view_new (BsScene *scene)
{
  BsGridView *self = g_object_new (BS_TYPE_GRID_VIEW, "focusable", TRUE, "hexpand", TRUE, "vexpand",
                                   TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->scene = scene;
  self->viewport.board = scene->size;
  self->viewport.fits_whole = scene->fits_whole;
  self->viewport.headroom = scene->headroom;
  return self;
}
