#include "ui/gtk-compat/bs-label-layout.h"

#define WRAPPINGS_KEPT 16
#define METRICS "label-metrics"

typedef struct
{
  int width;
  int height;
  int baseline;
} Extent;

/* A cached wrapping. It holds for every width from that of its extent up to @width. */
typedef struct
{
  int width;
  Extent extent;
} Wrapping;

/* Cached on the label's PangoLayout, which GTK replaces when the text changes. */
typedef struct
{
  guint serial;   /* of the context, which has the font */
  int char_width; /* in Pango's units; 0 until it is needed */
  Extent unwrapped;
  Wrapping recent[WRAPPINGS_KEPT];
  guint n_wrappings;
} Metrics;

/* A @width of -1 sets no limit. */
static Extent
lay_out (PangoLayout *layout, int width)
{
  Extent extent;

  pango_layout_set_width (layout, width < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_get_size (layout, &extent.width, &extent.height);
  return (Extent){ PANGO_PIXELS_CEIL (extent.width), PANGO_PIXELS_CEIL (extent.height),
                   pango_layout_get_baseline (layout) / PANGO_SCALE };
}

/* Leaves the width unlimited if the text fits, so that Pango need not lay it out again. */
static void
fit_layout (PangoLayout *layout, const Metrics *metrics, int width)
{
  pango_layout_set_width (layout, width >= metrics->unwrapped.width ? -1 : width * PANGO_SCALE);
}

static int
measure_char (PangoContext *context)
{
  g_autoptr (PangoFont) font =
      pango_context_load_font (context, pango_context_get_font_description (context));
  PangoFontMetrics *metrics = pango_font_get_metrics (font, pango_context_get_language (context));
  const int width = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                         pango_font_metrics_get_approximate_digit_width (metrics));

  pango_font_metrics_unref (metrics);
  return width;
}

static Metrics *
get_metrics (GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);
  PangoContext *context = pango_layout_get_context (layout);
  const guint serial = pango_context_get_serial (context);
  Metrics *metrics = g_object_get_data (G_OBJECT (layout), METRICS);

  if (metrics != NULL && metrics->serial == serial)
    return metrics;

  metrics = g_new (Metrics, 1);
  *metrics = (Metrics){ serial, .unwrapped = lay_out (layout, -1) };
  if (gtk_widget_get_width (GTK_WIDGET (label)) > 0)
    fit_layout (layout, metrics, gtk_widget_get_width (GTK_WIDGET (label)));
  g_object_set_data_full (G_OBJECT (layout), METRICS, metrics, g_free);
  return metrics;
}

static Extent
get_extent (GtkLabel *label, int width)
{
  Metrics *metrics = get_metrics (label);

  if (width >= metrics->unwrapped.width || !gtk_label_get_wrap (label))
    return metrics->unwrapped;
  for (guint i = 0; i < MIN (metrics->n_wrappings, WRAPPINGS_KEPT); i++)
    if (width == metrics->recent[i].width
        || (width >= metrics->recent[i].extent.width && width < metrics->recent[i].width))
      return metrics->recent[i].extent;

  g_autoptr (PangoLayout) copy = pango_layout_copy (gtk_label_get_layout (label));
  const Extent extent = lay_out (copy, width);
  metrics->recent[metrics->n_wrappings++ % WRAPPINGS_KEPT] = (Wrapping){ width, extent };
  return extent;
}

static int
measure_chars (GtkLabel *label, int count)
{
  Metrics *metrics = get_metrics (label);

  if (metrics->char_width == 0)
    metrics->char_width = measure_char (gtk_widget_get_pango_context (GTK_WIDGET (label)));
  return PANGO_PIXELS_CEIL (count * metrics->char_width);
}

static int
get_least_width (GtkLabel *label)
{
  const Extent unwrapped = get_metrics (label)->unwrapped;

  /* An ellipsis is no wider than its line is high. */
  if (gtk_label_get_width_chars (label) < 0)
    return MIN (unwrapped.width, unwrapped.height);

  const int width = measure_chars (label, gtk_label_get_width_chars (label));
  if (gtk_label_get_wrap (label) && gtk_label_get_wrap_mode (label) == PANGO_WRAP_WORD)
    return MAX (width, get_extent (label, width).width);
  return width;
}

static int
get_natural_width (GtkLabel *label)
{
  const int least = get_least_width (label);
  const int most_chars = gtk_label_get_max_width_chars (label);
  const int most = most_chars < 0 ? G_MAXINT : measure_chars (label, most_chars);

  return most <= least ? least : CLAMP (get_extent (label, most).width, least, most);
}

static int
find_width_for_height (GtkLabel *label, int height)
{
  int least = get_least_width (label);
  int enough = get_metrics (label)->unwrapped.width;

  /* Two quick cases: the narrowest width is enough, or only a single line fits. */
  if (enough <= least || get_extent (label, least).height <= height)
    return least;
  if (get_extent (label, enough - 1).height > height)
    return enough;
  while (least < enough)
    {
      const int tried = (least + enough) / 2;
      const Extent extent = get_extent (label, tried);

      if (extent.height > height)
        least = tried + 1;
      else
        enough = MIN (tried, extent.width);
    }
  return least;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *label)
{
  return GTK_WIDGET_GET_CLASS (label)->get_request_mode (label);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkLabel *label = GTK_LABEL (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      const Extent extent =
          get_extent (label, for_size >= 0 ? for_size : get_natural_width (label));

      *natural = extent.height;
      *minimum = for_size >= 0 ? extent.height : get_metrics (label)->unwrapped.height;
      *minimum_baseline = *natural_baseline = extent.baseline;
    }
  else
    {
      /* Only a label with a limit on its width needs the search. */
      *minimum = for_size >= 0 && gtk_label_get_max_width_chars (label) >= 0
                     ? find_width_for_height (label, for_size)
                     : get_least_width (label);
      *natural = MAX (*minimum, get_natural_width (label));
    }
}

static void
allocate (GtkWidget *label, int width, int height, int baseline)
{
  fit_layout (gtk_label_get_layout (GTK_LABEL (label)), get_metrics (GTK_LABEL (label)), width);
}

void
bs_label_layout_install (GtkLabel *label)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (label),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
