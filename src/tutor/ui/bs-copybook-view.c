#include "tutor/ui/bs-copybook-view.h"

#include "tutor/print/bs-copybook.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"

/* Lengths are in ems. */
#define PADDING 0.3
#define LEAST_WIDTH 16
#define LEAST_HEIGHT 8
#define WHEEL_STEP 3
/* The zoom starts from the first, and a wide paper raises it as far as the second. */
#define USUAL_ZOOM 1.7
#define LARGEST_ZOOM 2.6
#define WIDTH_PER_ZOOM 26
#define ZOOM_STEP 0.05
#define LEAST_ZOOM 0.9

struct _BsCopybookView
{
  GtkWidget parent;

  const BsTutor *tutor;
  BsCopybook *copybook;
  gboolean is_example;
  GtkWidget *entry, *scrollbar;
  GtkAdjustment *scroll; /* in pixels */
  gboolean is_wrong;
  char *refused;    /* the wrong key that a one-key blank shows */
  gboolean follows; /* the next allocation scrolls to the blank */
  gboolean is_placing;
};

G_DEFINE_FINAL_TYPE (BsCopybookView, bs_copybook_view, GTK_TYPE_WIDGET)

static guint entered_signal;

static const PangoFontDescription *
get_font (BsCopybookView *self)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
}

/* In pixels. GTK gives widgets their fonts at an absolute size. */
static double
get_em (BsCopybookView *self)
{
  return pango_units_to_double (pango_font_description_get_size (get_font (self)));
}

static const BsBlank *
get_open_blank (BsCopybookView *self)
{
  return self->is_example ? NULL : bs_tutor_get_blank (self->tutor);
}

/* The index of the blank in view: the open one, or else the one that was just filled. */
static guint
get_index_in_view (BsCopybookView *self)
{
  const guint position = bs_tutor_get_position (self->tutor);

  return position - (position > 0 && get_open_blank (self) == NULL);
}

static void
bs_copybook_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
      (int) (get_em (BS_COPYBOOK_VIEW (widget))
             * (orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT));
}

/* Picks the largest zoom at which any two neighbouring tables fit together, since a table usually
 * needs the figures of the one before. */
static void
arrange (BsCopybook *copybook, double width, double height)
{
  const double largest = CLAMP (width / WIDTH_PER_ZOOM, USUAL_ZOOM, LARGEST_ZOOM);

  for (int step = 0; largest - step * ZOOM_STEP > LEAST_ZOOM - ZOOM_STEP / 2; step++)
    {
      bs_copybook_arrange (copybook, width, largest - step * ZOOM_STEP);
      if (bs_copybook_measure_pair (copybook) <= height)
        return;
    }
}

static void
scroll_to_blank (BsCopybookView *self, double em)
{
  const guint shown = get_index_in_view (self);
  const BsBlank *blank = bs_tutor_get_blanks (self->tutor)->list->pdata[shown];
  double zoom;
  const cairo_rectangle_t box = bs_copybook_locate (self->copybook, blank, &zoom);

  /* Show its whole table if there is room, and at least its box. */
  gtk_adjustment_clamp_page (self->scroll, bs_copybook_find_top (self->copybook, blank) * em,
                             gtk_adjustment_get_upper (self->scroll));
  gtk_adjustment_clamp_page (self->scroll, box.y * em, (box.y + box.height + 2 * PADDING) * em);
}

/* The entry keeps the size of the other text, and is scaled to its box. */
static void
place_entry (BsCopybookView *self, const BsBlank *blank, double em)
{
  double zoom;
  const cairo_rectangle_t box = bs_copybook_locate (self->copybook, blank, &zoom);
  const double scale = zoom * bs_ink_get_size (blank->box->ink);
  GtkRequisition least;

  gtk_widget_get_preferred_size (self->entry, &least, NULL);

  const int width = MAX (least.width, (int) (box.width * em / scale));
  const graphene_point_t corner = {
    (float) ((PADDING + box.x + box.width / 2) * em - width * scale / 2),
    (float) ((PADDING + box.y + box.height / 2) * em - least.height * scale / 2
             - gtk_adjustment_get_value (self->scroll)),
  };
  gtk_widget_allocate (
      self->entry, width, least.height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &corner), (float) scale, (float) scale));
}

static void
bs_copybook_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BsCopybookView *self = BS_COPYBOOK_VIEW (widget);
  const double em = get_em (self);
  int bar;

  gtk_widget_measure (self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
  arrange (self->copybook, (width - bar) / em - 2 * PADDING, height / em - 2 * PADDING);

  const double bottom =
      (bs_copybook_find_bottom (self->copybook, get_index_in_view (self)) + 2 * PADDING) * em;
  self->follows |= height != (int) gtk_adjustment_get_page_size (self->scroll);
  self->is_placing = TRUE;
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                            MAX (bottom, height), WHEEL_STEP * em, height, height);
  if (self->follows)
    scroll_to_blank (self, em);
  self->follows = self->is_placing = FALSE;
  gtk_widget_set_child_visible (self->scrollbar, bottom > height + 1);
  gtk_widget_size_allocate (self->scrollbar, &(GtkAllocation){ width - bar, 0, bar, height }, -1);
  if (get_open_blank (self) != NULL)
    place_entry (self, get_open_blank (self), em);
}

/* Light text means a dark theme. */
static BsInks
choose_inks (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  GdkRGBA text, card = { 1, 1, 1, 1 };

  gtk_style_context_get_color (style, &text);
  gtk_style_context_lookup_color (style, "bs_card", &card);

  const BsColour ink = { text.red, text.green, text.blue },
                 paper = { card.red, card.green, card.blue };
  if (ink.green > paper.green)
    return (BsInks){ ink,
                     { 0.72, 0.74, 0.78 },
                     { 0.47, 0.68, 1 },
                     { 1, 0.7, 0.36 },
                     { 0.45, 0.87, 0.6 },
                     { 1, 0.5, 0.48 },
                     paper };
  return (BsInks){ ink,
                   { 0.36, 0.39, 0.46 },
                   { 0.13, 0.39, 0.85 },
                   { 0.72, 0.32, 0 },
                   { 0.07, 0.45, 0.24 },
                   { 0.75, 0.11, 0.16 },
                   paper };
}

static void
bs_copybook_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsCopybookView *self = BS_COPYBOOK_VIEW (widget);
  const BsTutorState state = bs_tutor_get_state (self->tutor);
  const BsInks inks = choose_inks (widget);
  const double em = get_em (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  cairo_translate (cr, PADDING * em, PADDING * em - gtk_adjustment_get_value (self->scroll));
  cairo_scale (cr, em, em);
  bs_copybook_draw (self->copybook, cr, &inks,
                    (BsWritten){ state.given, state.position, get_open_blank (self) != NULL,
                                 self->is_wrong, self->refused,
                                 self->is_example && state.position > 0 });
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (bs_copybook_view_parent_class)->snapshot (widget, snapshot);
}

static void
mark (BsCopybookView *self, const char *refused, gboolean is_wrong)
{
  g_free (self->refused);
  self->refused = g_strdup (refused);
  self->is_wrong = is_wrong;
  bs_set_class (self->entry, "wrong", is_wrong);
  bs_set_class (self->entry, "covered", refused != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bs_copybook_view_update (BsCopybookView *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_widget_set_visible (self->entry, get_open_blank (self) != NULL);
  mark (self, NULL, FALSE);
  self->follows = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
bs_copybook_view_set_tutor (BsCopybookView *self, const BsTutor *tutor, gboolean is_example)
{
  g_clear_pointer (&self->copybook, bs_copybook_free);
  self->tutor = tutor;
  self->is_example = is_example;
  self->copybook = bs_copybook_new (bs_tutor_get_blanks (tutor),
                                    pango_font_description_get_family (get_font (self)), FALSE);
  bs_copybook_view_update (self);
}

void
bs_copybook_view_refuse (BsCopybookView *self, const char *text, gboolean is_wrong)
{
  mark (self, is_wrong && get_open_blank (self)->entry.is_one_key ? text : NULL, is_wrong);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  self->follows = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

GtkWidget *
bs_copybook_view_get_entry (BsCopybookView *self)
{
  return self->entry;
}

static gboolean
bs_copybook_view_grab_focus (GtkWidget *widget)
{
  BsCopybookView *self = BS_COPYBOOK_VIEW (widget);

  return get_open_blank (self) != NULL
         && gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

void
bs_copybook_view_type (BsCopybookView *self, const char *text)
{
  GtkEditable *entry = GTK_EDITABLE (self->entry);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_editable_delete_selection (entry);

  int position = gtk_editable_get_position (entry);
  gtk_editable_insert_text (entry, text, -1, &position);
  gtk_editable_set_position (entry, position);
}

void
bs_copybook_view_erase (BsCopybookView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit_by_name (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "backspace");
}

void
bs_copybook_view_submit (BsCopybookView *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));

  g_signal_emit (self, entered_signal, 0, text);
}

/* A one-key blank submits the key at once, and never holds it as text. */
static void
on_inserting (BsCopybookView *self, const char *text, int length, int *position,
              GtkEditable *editable)
{
  const BsBlank *blank = get_open_blank (self);
  g_autofree char *typed = length < 0 ? g_strdup (text) : g_strndup (text, length);

  if (blank == NULL || !blank->entry.is_one_key || *typed == '\0')
    return;
  g_signal_stop_emission_by_name (editable, "insert-text");
  g_signal_emit (self, entered_signal, 0, typed);
}

static void
on_changed (BsCopybookView *self)
{
  mark (self, NULL, FALSE);
}

static void
on_scrolled (BsCopybookView *self)
{
  if (!self->is_placing)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bs_copybook_view_scroll (BsCopybookView *self, double steps)
{
  gtk_adjustment_set_value (self->scroll,
                            gtk_adjustment_get_value (self->scroll)
                                + steps * gtk_adjustment_get_step_increment (self->scroll));
}

static gboolean
on_wheel (BsCopybookView *self, double dx, double dy)
{
  bs_copybook_view_scroll (self, dy);
  return TRUE;
}

static void
bs_copybook_view_dispose (GObject *object)
{
  BsCopybookView *self = BS_COPYBOOK_VIEW (object);

  g_clear_pointer (&self->entry, gtk_widget_unparent);
  g_clear_pointer (&self->scrollbar, gtk_widget_unparent);
  g_clear_pointer (&self->copybook, bs_copybook_free);
  g_clear_pointer (&self->refused, g_free);
  G_OBJECT_CLASS (bs_copybook_view_parent_class)->dispose (object);
}

static void
bs_copybook_view_class_init (BsCopybookViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_copybook_view_dispose;
  widget_class->measure = bs_copybook_view_measure;
  widget_class->size_allocate = bs_copybook_view_size_allocate;
  widget_class->snapshot = bs_copybook_view_snapshot;
  widget_class->grab_focus = bs_copybook_view_grab_focus;
  /* A plain widget would answer Shift+Tab by taking the focus itself, which leads to the entry. */
  widget_class->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_BOX))->focus;
  gtk_widget_class_set_css_name (widget_class, "copybook");
  entered_signal = g_signal_new ("entered", BS_TYPE_COPYBOOK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
bs_copybook_view_init (BsCopybookView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *click = gtk_gesture_click_new ();

  self->entry = g_object_new (GTK_TYPE_ENTRY, "has-frame", FALSE, "xalign", 0.5, "width-chars", 0,
                              "enable-undo", FALSE, "max-length", BS_ANSWER_SIZE, "input-hints",
                              GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
  self->scroll = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->scroll);
  gtk_widget_set_parent (self->entry, widget);
  gtk_widget_set_parent (self->scrollbar, widget);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  bs_keys_type_plainly (self->entry);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "insert-text",
                            G_CALLBACK (on_inserting), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (bs_copybook_view_submit), self);
  g_signal_connect_swapped (self->scroll, "value-changed", G_CALLBACK (on_scrolled), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_wheel), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
