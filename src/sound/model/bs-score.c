#include "sound/model/bs-score.h"

#include <math.h>

/* The F below middle C. The six fifths above it stay in C major, the key of the tunes. */
#define LOWEST_PITCH 174.6
#define BIT_LOUDNESS 0.24
#define BYTE_MS 160
/* A chord is strummed, so that its notes can be told apart. */
#define STRUM_MS 18

#define G3 196.0
#define C4 261.6
#define E4 329.6
#define G4 392.0
#define A4 440.0
#define C5 523.3
#define E5 659.3
#define G5 784.0
#define C6 1046.5
#define E6 1318.5
#define G6 1568.0
#define C7 2093.0

#define CHIME BS_VOICE_CHIME
#define REED BS_VOICE_REED
#define AIR BS_VOICE_AIR

#define MOST_NOTES 5

/* Each note is its voice, start, length, pitch, loudness and, if it glides, last pitch. */
static const BsNote tunes[BS_N_SOUNDS][MOST_NOTES] = {
  [BS_SOUND_STEP] = { { CHIME, 0, 55, 220, 0.13, 130 }, { AIR, 0, 35, 900, 0.08 } },
  [BS_SOUND_WAIT] = { { CHIME, 0, 50, G4, 0.1 }, { CHIME, 110, 60, C4, 0.1 } },
  [BS_SOUND_BUMP] = { { CHIME, 0, 120, 170, 0.28, 90 }, { AIR, 0, 60, 350, 0.16 } },
  [BS_SOUND_UNDO] = { { CHIME, 0, 130, G5, 0.13, G4 } },
  [BS_SOUND_DOOR] = { { AIR, 0, 240, 400, 0.12, 2600 },
                      { CHIME, 0, 140, G4, 0.16 },
                      { CHIME, 90, 240, C5, 0.18 } },
  [BS_SOUND_CHARGE] = { { AIR, 0, 170, 3200, 0.1, 500 }, { CHIME, 0, 110, C4, 0.1, C5 } },
  [BS_SOUND_TOOL] = { { AIR, 0, 25, 5000, 0.12 },
                      { AIR, 60, 25, 5000, 0.12 },
                      { CHIME, 110, 200, E5, 0.17, G5 } },
  [BS_SOUND_GEM] = { { CHIME, 0, 160, C6, 0.11 },
                     { CHIME, 50, 160, E6, 0.1 },
                     { CHIME, 100, 180, G6, 0.09 },
                     { CHIME, 150, 380, C7, 0.08 } },
  [BS_SOUND_ALARM] = { { REED, 0, 150, E5, 0.12 },
                       { REED, 150, 150, A4, 0.12 },
                       { REED, 300, 150, E5, 0.1 },
                       { REED, 450, 200, A4, 0.08 } },
  [BS_SOUND_WIN] = { { CHIME, 0, 220, G4, 0.16 },
                     { CHIME, 80, 220, C5, 0.16 },
                     { CHIME, 160, 240, E5, 0.16 },
                     { CHIME, 240, 560, G5, 0.16 },
                     { REED, 240, 500, C4, 0.07 } },
  [BS_SOUND_LOSS] = { { CHIME, 0, 260, E4, 0.18 }, { CHIME, 150, 420, C4, 0.18 } },
  [BS_SOUND_STAR_1] = { { CHIME, 0, 320, C6, 0.13 }, { CHIME, 0, 200, C5, 0.08 } },
  [BS_SOUND_STAR_2] = { { CHIME, 0, 320, E6, 0.12 }, { CHIME, 0, 200, E5, 0.08 } },
  [BS_SOUND_STAR_3] = { { CHIME, 0, 560, G6, 0.1 },
                        { CHIME, 0, 300, G5, 0.08 },
                        { CHIME, 70, 560, C7, 0.06 } },
  [BS_SOUND_ARROW] = { { CHIME, 0, 90, G3, 0.18, C4 }, { AIR, 15, 200, 4500, 0.1, 900 } },
  [BS_SOUND_HIT] = { { CHIME, 0, 150, C4, 0.28, 110 }, { AIR, 0, 45, 2200, 0.16 } },
  [BS_SOUND_RIGHT] = { { CHIME, 0, 150, G5, 0.15 }, { CHIME, 80, 320, C6, 0.15 } },
  [BS_SOUND_SLIP] = { { CHIME, 0, 150, E4, 0.14 } },
  [BS_SOUND_TICK] = { { CHIME, 0, 80, G5, 0.1 } },
};

double
bs_score_bit_pitch (guint bit)
{
  return LOWEST_PITCH * pow (1.5, bit % 8);
}

void
bs_score_add_sound (GArray *notes, BsSound sound, guint start_ms)
{
  for (guint i = 0; i < MOST_NOTES && tunes[sound][i].length_ms > 0; i++)
    {
      BsNote note = tunes[sound][i];

      note.start_ms += start_ms;
      g_array_append_val (notes, note);
    }
}

static void
add_bit_note (GArray *notes, guint bit, guint start_ms, guint length_ms, double share)
{
  /* High notes seem louder than low ones of the same strength. */
  const double loudness = BIT_LOUDNESS * share * pow (0.84, bit % 8);
  const BsNote note = { CHIME, start_ms, length_ms, bs_score_bit_pitch (bit), loudness };

  g_array_append_val (notes, note);
}

void
bs_score_add_bit (GArray *notes, guint bit, gboolean is_set, guint start_ms)
{
  add_bit_note (notes, bit, start_ms, is_set ? 340 : 70, is_set ? 1 : 0.6);
}

static void
add_byte (GArray *notes, guint8 byte, guint start_ms)
{
  const guint n_set = __builtin_popcount (byte);

  if (n_set == 0)
    bs_score_add_sound (notes, BS_SOUND_STEP, start_ms);
  for (guint bit = 0, n_added = 0; bit < 8; bit++)
    if (byte >> bit & 1)
      add_bit_note (notes, bit, start_ms + STRUM_MS * n_added++, 420, 1 / sqrt (n_set));
}

void
bs_score_add_number (GArray *notes, guint64 number, guint start_ms)
{
  guint n_bytes = 1;

  while (n_bytes < sizeof number && number >> 8 * n_bytes != 0)
    n_bytes++;
  for (guint i = 0; i < n_bytes; i++)
    add_byte (notes, number >> 8 * (n_bytes - 1 - i), start_ms + BYTE_MS * i);
}
