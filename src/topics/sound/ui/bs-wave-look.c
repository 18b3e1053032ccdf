/* A wave, its samples, and what they sound like. */

#include "quiz/text/bs-size-text.h"
#include "sound/ui/bs-sound.h"
#include "topics/sound/bs-wave-toy.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* The part of the tune that is drawn, just after its first note has swelled. */
#define FIRST_MILLISECOND 4
#define MILLISECONDS 4
#define MOST_RULED_DEPTH 5
#define ORIGINAL_RATE 48000

/* Where heights go, above a line for the samples' bits. */
typedef struct
{
  double width, middle, reach;
} Plot;

static void
draw_levels (cairo_t *cr, const BsWave *wave, Plot plot)
{
  for (guint code = 0; code <= bs_mask (wave->depth) && wave->depth <= MOST_RULED_DEPTH; code++)
    {
      cairo_move_to (cr, 0, plot.middle - plot.reach * bs_wave_get_height (wave, code));
      cairo_rel_line_to (cr, plot.width, 0);
    }
}

static void
draw_samples (GtkWidget *area, cairo_t *cr, const BsWave *wave, Plot plot, double em)
{
  const BsToyPalette palette = bs_toy_get_palette (area);
  const int count = MILLISECONDS * wave->rate;
  const double pitch = plot.width / count;

  for (int i = 0; i < count; i++)
    {
      const guint code = bs_wave_get_code (wave, FIRST_MILLISECOND * wave->rate + i);
      const double y = plot.middle - plot.reach * bs_wave_get_height (wave, code);

      cairo_rectangle (cr, i * pitch, y, 0.94 * pitch, plot.middle + plot.reach - y);
      bs_toy_set_colour (cr, palette.lit, 0.2);
      cairo_fill (cr);
      cairo_rectangle (cr, i * pitch, y - 0.1 * em, pitch, 0.2 * em);
      cairo_arc (cr, i * pitch, y, MIN (0.3 * em, 0.45 * pitch), 0, 2 * G_PI);
      bs_toy_set_colour (cr, palette.lit, 1);
      cairo_fill (cr);
      bs_toy_set_colour (cr, palette.ink, 1);
      if (pitch > (0.52 * wave->depth + 0.2) * em)
        bs_toy_draw_text (area, cr, bs_pattern_write (bs_pattern (code, wave->depth)).text,
                          (i + 0.5) * pitch, plot.middle + plot.reach + em, 0.8 * em, FALSE);
    }
}

static void
draw_wave (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer toy)
{
  const BsWave *wave = bs_toy_get_state (toy);
  const BsToyPalette palette = bs_toy_get_palette (GTK_WIDGET (area));
  const double em = height / 12.0;
  const Plot plot = { width - em, 5.4 * em, 5 * em };

  cairo_translate (cr, em / 2, 0);
  draw_levels (cr, wave, plot);
  bs_toy_set_colour (cr, palette.ink, 0.16);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  draw_samples (GTK_WIDGET (area), cr, wave, plot, em);
  for (int x = 0; x <= plot.width; x++)
    cairo_line_to (cr, x,
                   plot.middle
                       - plot.reach
                             * bs_tune_get_height (
                                 (FIRST_MILLISECOND + MILLISECONDS * x / plot.width) / 1000));
  bs_toy_set_colour (cr, palette.carry, 1);
  cairo_set_line_width (cr, 0.14 * em);
  cairo_stroke (cr);
}

static void
update_caption (GtkWidget *label, BsToy *toy)
{
  const BsWave *wave = bs_toy_get_state (toy);
  /* Translators: each number is at least 2. */
  char *text =
      g_strdup_printf (_ ("%1$d thousandths of a second: %2$d samples, each on one of %3$d levels"),
                       MILLISECONDS, MILLISECONDS * wave->rate, 1 << wave->depth);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

static void
update_size (GtkWidget *label, BsToy *toy)
{
  const BsWave *wave = bs_toy_get_state (toy);
  const guint64 rate = 1000 * (guint64) wave->rate;
  const guint64 bits = rate * wave->seconds * wave->channels * wave->depth;
  char *text =
      g_strdup_printf ("%s Hz × %d s%s × %s = %s = %s", bs_show_amount (BS_WHOLE (rate)).text,
                       wave->seconds, wave->channels > 1 ? " × 2" : "",
                       bs_show_size ((BsSize){ BS_WHOLE (wave->depth), BS_UNIT_BIT }, 0).text,
                       bs_show_size ((BsSize){ BS_WHOLE (bits), BS_UNIT_BIT }, 0).text,
                       bs_show_size ((BsSize){ BS_WHOLE (bits / 8), BS_UNIT_BYTE }, 0).text);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

/* Plays the tune as @wave records it, or the original if @wave is NULL. */
static void
play (const BsWave *wave)
{
  const guint rate = wave != NULL ? 1000 * wave->rate : ORIGINAL_RATE;
  const guint count = (guint) (BS_TUNE_SECONDS * rate);
  g_autofree float *samples = g_new (float, count);

  for (guint i = 0; i < count; i++)
    samples[i] = (float) (wave != NULL ? bs_wave_get_height (wave, bs_wave_get_code (wave, i))
                                       : bs_tune_get_height (i / (double) rate));
  bs_sound_stop ();
  bs_sound_play_samples (samples, count, rate);
}

static void
on_player_clicked (GtkWidget *button, BsToy *toy)
{
  GtkWidget *note = gtk_widget_get_last_child (gtk_widget_get_parent (button));

  bs_label_set_text (note, bs_sound_is_silenced () ? _ ("The sound is off (Ctrl+M)") : "");
  play (gtk_widget_get_prev_sibling (button) == NULL ? bs_toy_get_state (toy) : NULL);
}

static void
add_players (BsToy *toy, GtkWidget *shelf)
{
  const char *const labels[] = { _ ("Hear the Recording"), _ ("Hear the Original") };
  GtkWidget *column = bs_add (shelf, bs_column_new (4));

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    g_signal_connect_object (
        bs_add (column, bs_styled (bs_button_new (labels[i], NULL), "toy-button")), "clicked",
        G_CALLBACK (on_player_clicked), toy, 0);
  bs_add (column, bs_centred (bs_label_new ("", "small dim")));
}

static void
add_sliders (BsToy *toy, GtkWidget *column)
{
  const struct
  {
    const char *name, *title;
    int most;
  } sliders[] = {
    { "rate", _ ("Sample rate in kHz"), BS_WAVE_MOST_RATE },
    { "depth", _ ("Bits per sample"), BS_WAVE_MOST_DEPTH },
    { "seconds", _ ("Seconds"), BS_WAVE_MOST_SECONDS },
  };
  GtkWidget *stack = bs_add (column, bs_styled (bs_column_new (0), "wave-sliders"));

  for (guint i = 0; i < G_N_ELEMENTS (sliders); i++)
    if (bs_toy_shows (toy, sliders[i].name))
      gtk_widget_set_halign (
          bs_add (stack,
                  bs_toy_slider_new (toy, sliders[i].name, sliders[i].title, 1, sliders[i].most)),
          GTK_ALIGN_END);
  if (bs_toy_shows (toy, "channels"))
    bs_add (stack, bs_toy_choices_new (
                       toy, "channels", _ ("Channels"),
                       (BsChoice[]){ { _ ("mono"), "'1'" }, { _ ("stereo"), "'2'" }, { NULL } }));
  gtk_widget_set_valign (stack, GTK_ALIGN_CENTER);
}

static void
build (BsToy *toy, GtkWidget *column)
{
  bs_set_accessible_name (bs_add (column, bs_toy_drawing_new (toy, "wave-plot", draw_wave)),
                          _ ("A sound wave, and the steps that its samples make"));
  bs_add (column,
          bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "small dim")), update_caption));

  GtkWidget *shelf = bs_toy_add_shelf (column);
  gtk_box_set_spacing (GTK_BOX (shelf), 16);
  add_sliders (toy, shelf);
  add_players (toy, shelf);
  if (bs_toy_shows (toy, "size"))
    bs_add (column, bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "wave-size")), update_size));
}

const BsToyLook bs_wave_toy_look = {
  &bs_wave_toy,    "Hz",
  N_ ("The wave"), N_ ("Sample a tune, see what it costs, and hear what is lost."),
  build,
};
