/* Numbers as sentences and blackboards show them. They are returned by value, to be used within an
 * expression: `printf ("%s", bs_show_bits (pattern).text)`. */

#pragma once

#include "quiz/rules/bs-answer-type.h"
#include "quiz/rules/bs-exact.h"

typedef struct
{
  char text[2 * BS_ANSWER_SIZE];
} BsFigures;

BsFigures bs_figures_printf (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Shows the bits, in groups of four if there are more than eight. */
BsFigures bs_show_bits (BsPattern pattern);
/* The same with a subscript, which bs_sentence() hides or speaks. */
BsFigures bs_mark_bits (BsPattern pattern);

/* @figures with the decimal sign in use in place of their point. */
BsFigures bs_show_point (const char *figures);
/* These use the decimal sign too, and a true minus sign. */
BsFigures bs_show_number (BsAnswer number);
BsFigures bs_show_integer (gint64 value);
BsFigures bs_show_dyadic (BsDyadic value);

/* "2⁻³" */
BsFigures bs_show_power (int exponent);

/* Marks @answer with its base, for bs_sentence(). Bits are grouped unless @is_ungrouped. */
BsFigures bs_mark_answer (BsAnswerFormat format, BsAnswer answer, gboolean is_ungrouped);
