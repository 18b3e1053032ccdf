/* An answer to a question of any topic. */
#pragma once

#include <glib.h>

/* Room for 64 bytes in bits, with spaces between them. */
#define BS_ANSWER_SIZE 584
/* The most characters of a number with a point. */
#define BS_MAX_FRACTION_LENGTH 79

/* An answer in its canonical spelling, such as "1101", "-20" or "255 8 64". Equal answers have
 * equal text. */
typedef struct
{
  char text[BS_ANSWER_SIZE];
  char typed[80]; /* what the pupil typed, if it fits */
} BsAnswer;

BsAnswer bs_answer_printf (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Adds an item to a list, after a @separator unless it is the first. */
void bs_answer_append (BsAnswer *self, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* @answers is an array of BsAnswer. */
void bs_answers_add (GArray *answers, BsAnswer answer);
