#include "games/corridor/ui/bs-keyway.h"

#include "games/corridor/ui/bs-room-art.h"
#include "ui/widgets/bs-magnifier.h"

#define LEAST_PINS 6
/* Of a longer answer, only the end is shown. */
#define MOST_PINS 16
#define CUT_MS 130
#define VERDICT_MS 900

/* The picture is drawn in these units. */
#define WIDTH 280
#define HEIGHT 66
#define FIRST_PIN 56
#define LAST_PIN 268
#define BLADE_TOP 45
#define BLADE_HEIGHT 18
#define TALLEST_TOOTH 19
#define PIN_LENGTH 15

#define STEEL 0xC9D2E6
#define CYLINDER 0x0B0A05

typedef struct
{
  char symbol;  /* on the key under it, or 0 */
  float before; /* the height of its tooth as the animation began, from 0 to 1 */
  float height;
  gboolean matches;
} Pin;

struct _BsKeyway
{
  GtkWidget parent;

  Pin pins[MOST_PINS]; /* from the right */
  guint n_pins;
  guint n_tested; /* 0 while the key is being cut */
  gboolean stays;
  gint64 start; /* of the animation */
  float ms;     /* since then */
  guint tick;
};

G_DEFINE_FINAL_TYPE (BsKeyway, bs_keyway, GTK_TYPE_WIDGET)

static float
measure_tooth (char symbol, guint radix)
{
  const int digit = g_ascii_xdigit_value (symbol);

  if (symbol == '\0')
    return 0;
  /* Anything that is not a digit still gets a height of its own. */
  if (digit < 0 || digit >= (int) radix)
    return 0.3F + 0.1F * (float) bs_scatter (symbol, 0, 8);
  return 0.2F + 0.8F * (float) digit / (float) (radix - 1);
}

/* The last characters of @text, without spaces, from the right. The rest of @symbols is zeros. */
static guint
list_symbols (const char *text, char symbols[MOST_PINS])
{
  guint count = 0;

  memset (symbols, 0, MOST_PINS);
  for (const char *at = text + strlen (text); at > text && count < MOST_PINS;)
    if (g_ascii_isgraph (*--at))
      symbols[count++] = *at;
  return count;
}

static float
get_tooth (const BsKeyway *self, const Pin *pin)
{
  return pin->before + (pin->height - pin->before) * MIN (1, self->ms / CUT_MS);
}

static guint
set_teeth (BsKeyway *self, const char *text, guint radix)
{
  char symbols[MOST_PINS];
  const guint count = list_symbols (text, symbols);

  for (guint i = 0; i < MOST_PINS; i++)
    self->pins[i] =
        (Pin){ symbols[i], get_tooth (self, &self->pins[i]), measure_tooth (symbols[i], radix) };
  self->n_pins = MAX (count, LEAST_PINS);
  self->n_tested = 0;
  return count;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BsKeyway *self = BS_KEYWAY (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const gboolean goes = self->n_tested > 0 && !self->stays;

  self->ms = (float) MAX (now - self->start, 0) / G_TIME_SPAN_MILLISECOND;
  gtk_widget_queue_draw (widget);
  if (self->ms < (self->n_tested > 0 ? BS_KEY_TEST_MS + goes * VERDICT_MS : CUT_MS))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  if (goes)
    bs_keyway_cut (self, "", 2);
  return G_SOURCE_REMOVE;
}

/* Returns FALSE if animations are off, and jumps to the end. */
static gboolean
animate (BsKeyway *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &is_enabled, NULL);
  self->start = g_get_monotonic_time ();
  self->ms = is_enabled ? 0 : BS_KEY_TEST_MS;
  if (is_enabled && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  gtk_widget_queue_draw (widget);
  return is_enabled;
}

void
bs_keyway_cut (BsKeyway *self, const char *text, guint radix)
{
  set_teeth (self, text, radix);
  animate (self);
}

void
bs_keyway_test (BsKeyway *self, const char *given, const char *right, guint radix, gboolean stays)
{
  char wanted[MOST_PINS];
  const guint n_wanted = list_symbols (right, wanted);
  const guint n_given = set_teeth (self, given, radix);

  self->n_tested = MAX (n_given, n_wanted);
  self->n_pins = MAX (self->n_pins, self->n_tested);
  self->stays = stays;
  for (guint i = 0; i < MOST_PINS; i++)
    {
      self->pins[i].before = self->pins[i].height;
      self->pins[i].matches = self->pins[i].symbol == wanted[i];
    }
  if (!animate (self) && !stays)
    bs_keyway_cut (self, "", radix);
}

static void
paint_spring (cairo_t *cr, double x, double half_width, double end)
{
  cairo_move_to (cr, x, 2);
  for (int bend = 1; bend < 6; bend++)
    cairo_line_to (cr, x + (bend % 2 == 0 ? half_width : -half_width), 2 + (end - 2) * bend / 6);
  cairo_line_to (cr, x, end);
  bs_paint_stroke (cr, 1.5, bs_ink_fade (STEEL, 0.6));
}

/* A jammed pin stays down and a matching one rises, so they differ in more than colour. */
static void
paint_pin (const BsKeyway *self, cairo_t *cr, guint index, BsInk key)
{
  const Pin *pin = &self->pins[index];
  const double pitch = (double) (LAST_PIN - FIRST_PIN) / self->n_pins;
  const double x = LAST_PIN - (index + 0.5) * pitch, half = MIN (6, pitch / 4);
  const double tooth = BLADE_TOP - TALLEST_TOOTH * get_tooth (self, pin);
  /* The pins are tested from the left. */
  const double tested =
      index < self->n_tested
          ? CLAMP (self->ms / BS_KEY_TEST_MS * self->n_tested - (self->n_tested - 1 - index), 0, 1)
          : 0;
  const double top = tooth - PIN_LENGTH - (pin->matches ? tested * (tooth - PIN_LENGTH - 4) : 0);
  const BsInk verdict = pin->matches ? BS_ROOM_GREEN : BS_ROOM_RED;

  BS_TRACE (cr, x - pitch / 2, BLADE_TOP + 1, x - half, tooth, x + half, tooth, x + pitch / 2,
            BLADE_TOP + 1);
  bs_paint_fill (cr, key);
  paint_spring (cr, x, half * 0.8, top);
  if (tested > 0)
    bs_paint_glow (cr, x, top + PIN_LENGTH / 2.0, 20, bs_ink_fade (verdict, 0.6 * tested));
  bs_paint_box (cr, x - half, top, 2 * half, PIN_LENGTH, half / 2,
                bs_ink_mix (STEEL, verdict, tested));
  if (pin->symbol != '\0')
    bs_paint_text (cr, (char[]){ pin->symbol, '\0' }, x, BLADE_TOP + BLADE_HEIGHT / 2.0, 16, pitch,
                   BS_INK_OUTLINE);
}

static void
bs_keyway_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BsKeyway *self = BS_KEYWAY (widget);
  const float width = (float) gtk_widget_get_width (widget),
              height = (float) gtk_widget_get_height (widget);
  const double middle = BLADE_TOP + BLADE_HEIGHT / 2.0;
  /* A key that has no teeth yet is a dull blank. */
  const BsInk key = self->pins[0].symbol != '\0' ? BS_ROOM_YELLOW : 0x8A7630;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_scale (cr, width / WIDTH, height / HEIGHT);
  bs_paint_box (cr, FIRST_PIN - 6, 0, WIDTH - FIRST_PIN + 6, HEIGHT, 8, CYLINDER);
  cairo_arc (cr, 20, middle - 9, 15, 0, 2 * G_PI);
  bs_paint_stroke (cr, 9, key);
  BS_TRACE (cr, 36, BLADE_TOP, LAST_PIN, BLADE_TOP, WIDTH - 3, middle, LAST_PIN,
            BLADE_TOP + BLADE_HEIGHT, 24, BLADE_TOP + BLADE_HEIGHT);
  bs_paint_fill (cr, key);
  for (guint i = 0; i < self->n_pins; i++)
    paint_pin (self, cr, i, key);
  cairo_destroy (cr);
}

static void
bs_keyway_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
      bs_magnify (widget, orientation == GTK_ORIENTATION_HORIZONTAL ? WIDTH : HEIGHT);
}

static void
bs_keyway_class_init (BsKeywayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = bs_keyway_measure;
  widget_class->snapshot = bs_keyway_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
bs_keyway_init (BsKeyway *self)
{
  self->n_pins = LEAST_PINS;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
