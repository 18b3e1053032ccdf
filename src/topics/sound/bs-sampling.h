/* Recorded sound: "sound-size 44100 16 30 2 MB" (rate, bits, seconds, channels, unit), and the way
 * back, "sound-length 8000 8 1 240 kB" (rate, bits, channels, size). */

#pragma once

#include "quiz/rules/bs-chain.h"
#include "quiz/rules/bs-question.h"

typedef struct
{
  gboolean asks_length;
  guint rate, depth, channels;
  guint seconds; /* seconds and unit are set if the size is asked for */
  BsUnit unit;
  BsSize size; /* set if the length is asked for */
} BsRecording;

BsRecording bs_question_as_recording (BsQuestion question);

/* A question gives a high rate in kilohertz and a long time in minutes, as an exam would. These
 * take them to hertz and to seconds, and have no link if there is no need. */
BsChain bs_recording_get_rate_chain (BsRecording self);
BsChain bs_recording_get_time_chain (BsRecording self);
