/* A short tune, and what is left of it when it is sampled.
 *
 * Commands and readings: rate (in kilohertz), depth, seconds, channels. More readings: levels,
 * size-bits, size-bytes. */
#pragma once

#include "toys/rules/bs-toy.h"

#define BS_WAVE_MOST_RATE 24
#define BS_WAVE_MOST_DEPTH 8
#define BS_WAVE_MOST_SECONDS 10
#define BS_TUNE_SECONDS 1.4

typedef struct
{
  int rate;
  int depth;
  int seconds;
  int channels;
} BsWave;

/* The height of the tune's wave, from -1 to 1, at @time seconds. */
double bs_tune_get_height (double time);
/* The number that is stored for sample @index. */
guint bs_wave_get_code (const BsWave *self, guint index);
/* What @code plays back as, from -1 to 1. */
double bs_wave_get_height (const BsWave *self, guint code);
