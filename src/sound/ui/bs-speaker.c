/* GtkMediaStream and GSound play whole files, each through a new pipeline or stream. A chord made
 * for this key press needs one open stream with a short buffer, which libpulse gives. */
#include "sound/ui/bs-speaker.h"

#include "sound/model/bs-synth.h"

#include <gmodule.h>
#include <math.h>
#include <pulse/simple.h>

#define BLOCK_SAMPLES (BS_SOUND_RATE / 200)
/* What the server holds ahead: 25 ms, which is the delay of a sound that joins another. */
#define BUFFER_BYTES (5 * BLOCK_SAMPLES * sizeof (gint16))
/* After this long in silence the stream is closed, so that the sound card can sleep. */
#define LINGER_US (30 * G_TIME_SPAN_SECOND)
/* A sound that a slow server has delayed for longer than this is dropped. */
#define STALE_US (500 * G_TIME_SPAN_MILLISECOND)
/* A key that is held down must not pile up sounds. */
#define MOST_CLIPS 32

/* A clip with neither notes nor samples is a request to stop. */
typedef struct
{
  GArray *notes;
  GArray *samples;
  guint position;
  gint64 time;
} Clip;

static GAsyncQueue *requests;

/* Loaded for the first sound. Linked, it would bring 19 libraries into every start-up, and the game
 * would not start without them. */
static struct
{
  typeof (pa_simple_new) *open;
  typeof (pa_simple_write) *write;
  typeof (pa_simple_free) *close;
} pulse;

static gboolean
load_pulse (void)
{
  GModule *module =
      g_module_open ("libpulse-simple.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  return module != NULL && g_module_symbol (module, "pa_simple_new", (gpointer *) &pulse.open)
         && g_module_symbol (module, "pa_simple_write", (gpointer *) &pulse.write)
         && g_module_symbol (module, "pa_simple_free", (gpointer *) &pulse.close);
}

static void
clip_free (gpointer data)
{
  Clip *clip = data;

  g_clear_pointer (&clip->notes, g_array_unref);
  g_clear_pointer (&clip->samples, g_array_unref);
  g_free (clip);
}

static pa_simple *
open_stream (void)
{
  const pa_sample_spec format = { PA_SAMPLE_S16NE, BS_SOUND_RATE, 1 };
  const pa_buffer_attr buffer = { .maxlength = G_MAXUINT32,
                                  .tlength = BUFFER_BYTES,
                                  .prebuf = BLOCK_SAMPLES * sizeof (gint16),
                                  .minreq = G_MAXUINT32 };

  if (pulse.close == NULL && !load_pulse ())
    return NULL;
  return pulse.open (NULL, g_get_application_name (), PA_STREAM_PLAYBACK, NULL,
                     g_get_application_name (), &format, NULL, &buffer, NULL);
}

static void
start_clip (GPtrArray *playing, Clip *clip)
{
  if (clip->notes != NULL)
    clip->samples = bs_synth_render ((const BsNote *) clip->notes->data, clip->notes->len);
  if (clip->samples == NULL)
    {
      g_ptr_array_set_size (playing, 0);
      clip_free (clip);
      return;
    }
  if (playing->len == MOST_CLIPS)
    g_ptr_array_remove_index (playing, 0);
  g_ptr_array_add (playing, clip);
}

/* Clips that end are removed from @playing. */
static void
mix_block (GPtrArray *playing, gint16 block[BLOCK_SAMPLES])
{
  float sums[BLOCK_SAMPLES] = { 0 };

  for (guint i = playing->len; i-- > 0;)
    {
      Clip *clip = playing->pdata[i];

      for (guint j = 0; j < BLOCK_SAMPLES && clip->position < clip->samples->len; j++)
        sums[j] += g_array_index (clip->samples, float, clip->position++);
      if (clip->position == clip->samples->len)
        g_ptr_array_remove_index (playing, i);
    }
  /* A soft limiter: nearly linear for quiet sounds, and a loud sum does not crackle as clipping
   * would. */
  for (guint j = 0; j < BLOCK_SAMPLES; j++)
    block[j] = (gint16) (tanhf (sums[j]) * G_MAXINT16);
}

static Clip *
take_request (gboolean is_playing, gboolean is_open)
{
  if (is_playing)
    return g_async_queue_try_pop (requests);
  return is_open ? g_async_queue_timeout_pop (requests, LINGER_US) : g_async_queue_pop (requests);
}

/* Runs until the program ends, asleep whenever nothing sounds. */
static gpointer
serve (gpointer unused)
{
  GPtrArray *playing = g_ptr_array_new_with_free_func (clip_free);
  pa_simple *stream = NULL;
  gint16 block[BLOCK_SAMPLES];

  for (;;)
    {
      Clip *clip = take_request (playing->len > 0, stream != NULL);

      if (clip != NULL)
        {
          const gboolean is_stop = clip->notes == NULL && clip->samples == NULL;

          if (stream == NULL && !is_stop && g_get_monotonic_time () - clip->time < STALE_US)
            stream = open_stream ();
          if (stream != NULL && (is_stop || g_get_monotonic_time () - clip->time < STALE_US))
            start_clip (playing, clip);
          else
            clip_free (clip);
          continue;
        }
      if (playing->len > 0)
        {
          mix_block (playing, block);
          if (pulse.write (stream, block, sizeof block, NULL) == 0)
            continue;
        }
      /* It has been silent for long, or the server has gone. */
      g_ptr_array_set_size (playing, 0);
      g_clear_pointer (&stream, pulse.close);
    }
  return NULL;
}

static void
request (Clip clip)
{
  if (requests == NULL)
    {
      requests = g_async_queue_new ();
      g_thread_unref (g_thread_new ("sound", serve, NULL));
    }
  clip.time = g_get_monotonic_time ();
  g_async_queue_push (requests, g_memdup2 (&clip, sizeof clip));
}

void
bs_speaker_play_notes (GArray *notes)
{
  request ((Clip){ .notes = notes });
}

void
bs_speaker_play_samples (GArray *samples)
{
  request ((Clip){ .samples = samples });
}

void
bs_speaker_stop (void)
{
  if (requests != NULL)
    request ((Clip){ NULL });
}
