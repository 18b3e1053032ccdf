/* The sounds as they are made, and as a sound server hears them from the real window. */
#include "classroom/ui/bs-classroom-window.h"
#include "sound/listener.h"
#include "sound/ui/bs-sound.h"
#include "support/inside.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"
#include "ui/shell/bs-file-actions.h"

#include <complex.h>
#include <math.h>
#include <unistd.h>

static GArray *
render (GArray *notes)
{
  GArray *samples = bs_synth_render ((const BsNote *) notes->data, notes->len);

  g_array_unref (notes);
  return samples;
}

static double
find_peak (const GArray *samples, guint start, guint end)
{
  double peak = 0;

  for (guint i = start; i < end; i++)
    peak = MAX (peak, fabsf (g_array_index (samples, float, i)));
  return peak;
}

/* Block by block, so that a gap in a recording made under load does not cancel the tone. */
static double
measure_pitch (const GArray *samples, double pitch)
{
  const guint block = BS_SOUND_RATE / 20;
  double strength = 0;

  for (guint start = 0; start + block <= samples->len; start += block)
    {
      double complex sum = 0;

      for (guint i = 0; i < block; i++)
        sum += g_array_index (samples, float, start + i) * pow (sin (G_PI * i / block), 2)
               * cexp (2 * G_PI * I * pitch * i / BS_SOUND_RATE);
      strength += cabs (sum);
    }
  return strength;
}

/* The byte whose chord @samples are. */
static guint
hear_byte (const GArray *samples)
{
  double strengths[8];
  double strongest = 0;
  guint byte = 0;

  for (guint bit = 0; bit < 8; bit++)
    {
      strengths[bit] = measure_pitch (samples, 174.6 * pow (1.5, bit));
      strongest = MAX (strongest, strengths[bit]);
    }
  for (guint bit = 0; bit < 8; bit++)
    byte |= (strengths[bit] > strongest / 5) << bit;
  return byte;
}

static void
test_chords (void)
{
  static const guint bytes[] = { 1, 2, 5, 0x53, 0x80, 0xAA, 0xFF };

  for (guint i = 0; i < G_N_ELEMENTS (bytes); i++)
    {
      GArray *notes = g_array_new (FALSE, FALSE, sizeof (BsNote));

      bs_score_add_number (notes, bytes[i], 0);

      g_autoptr (GArray) samples = render (notes);
      g_assert_cmpuint (hear_byte (samples), ==, bytes[i]);
      g_assert_cmpfloat (find_peak (samples, 0, samples->len), <, 0.5);
    }
}

static void
test_short_and_soft (void)
{
  for (BsSound sound = 0; sound < BS_N_SOUNDS; sound++)
    {
      GArray *notes = g_array_new (FALSE, FALSE, sizeof (BsNote));

      bs_score_add_sound (notes, sound, 0);

      g_autoptr (GArray) samples = render (notes);
      g_assert_cmpuint (samples->len, <, BS_SOUND_RATE);
      g_assert_cmpfloat (find_peak (samples, 0, samples->len), <, 0.4);
      /* It is heard at once, and neither starts nor ends with a click. */
      g_assert_cmpfloat (find_peak (samples, 0, BS_SOUND_RATE / 100), >, 0.03);
      g_assert_cmpfloat (find_peak (samples, 0, 4), <, 0.01);
      g_assert_cmpfloat (find_peak (samples, samples->len - 4, samples->len), <, 0.01);
    }
}

static void
assert_byte_heard (guint byte)
{
  g_autoptr (GArray) heard = listener_await_sound ();

  g_assert_cmpuint (hear_byte (heard), ==, byte);
}

static void
play_own_wave (void)
{
  const guint rate = 8000;
  float wave[2000];

  for (guint i = 0; i < G_N_ELEMENTS (wave); i++)
    wave[i] = (float) sin (2 * G_PI * bs_score_bit_pitch (3) * i / rate);
  bs_sound_play_samples (wave, G_N_ELEMENTS (wave), rate);
}

static void
test_heard (BsWindow *window)
{
  /* The server comes after the game, whose first sound found none. */
  bs_sound_play_bit (0, TRUE);
  bs_sound_stop ();
  listener_start ();
  bs_sound_play_number (0x25, 0);
  assert_byte_heard (0x25);
  play_own_wave ();
  assert_byte_heard (1 << 3);

  BsMatch *match = inside_open (window, DUEL ("human"), "");
  inside_focus (window);
  screen_press ("w");
  g_array_unref (listener_await_sound ());
  screen_press ("Control_L+m s");
  WAIT_UNTIL (bs_match_get_index (match) == 2);
  listener_assert_silence ();
  g_assert_false (g_settings_get_boolean (inside_get_settings (), "sound"));
  g_signal_emit_by_name (
      inside_find (gtk_window_get_titlebar (GTK_WINDOW (window)), GTK_TYPE_TOGGLE_BUTTON),
      "clicked");
  g_array_unref (listener_await_sound ());

  bs_window_open_file (GTK_WINDOW (window),
                       saves_write_level ("test.json",
                                          "{'format':'binary-snake-assignment','version'"
                                          ":1,'mode':'test','items':[{'drill':1}]}"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-test", "s",
                              bs_route_get_assignment (bs_window_get_route (window)));
  bs_sound_play (BS_SOUND_RIGHT);
  listener_assert_silence ();
  inside_activate (window, "win.leave-test-now");
  bs_sound_play_bit (6, TRUE);
  assert_byte_heard (1 << 6);
  listener_stop ();
}

static void
test_no_server (void)
{
  const char *level = saves_write_level ("duel.bsnake", DUEL ("human"));
  int errors;
  char said[200];
  const GPid pid = desktop_spawn ((const char *[]){ PROGRAM, level, NULL }, NULL, &errors);

  screen_focus ("Archers in the Forest");
  screen_press ("w s");
  saves_await ("move w, move s");
  program_quit (pid);
  g_assert_cmpint (read (errors, said, sizeof said), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sound/chords", test_chords);
  g_test_add_func ("/sound/short-and-soft", test_short_and_soft);
  inside_add ("/sound/heard", test_heard);
  desktop_add ("/sound/no-server", test_no_server);
  return g_test_run ();
}
