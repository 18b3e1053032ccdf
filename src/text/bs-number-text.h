/* Bases, questions and unreadable numbers in words. */
#pragma once

#include "numbers/bs-question.h"

/* "Binary" */
const char *bs_base_name (BsBase base);
/* "Binary to decimal" */
const char *bs_conversion_name (BsConversion conversion);
/* "Write this number in binary" */
const char *bs_question_prompt (BsBase to);
/* "Steps in octal (digits 0–7)" */
const char *bs_steps_prompt (BsBase base);
/* "Answer in octal (digits 0–7)" */
const char *bs_answer_prompt (BsBase base);
/* "1 0 1 1 in binary", for screen readers, which skip subscripts and would say "one thousand". */
char *bs_number_spoken (guint64 value, BsBase base);
/* "Place values: 64 · 8 · 1", with as many places as @largest needs. */
char *bs_place_values_text (BsBase base, guint64 largest);
/* The sentence for one of the BS_ERROR_NUMBER codes. */
char *bs_number_error_text (const GError *error);
/* Untrusted @text made fit to quote: valid UTF-8, short, and with what is invisible as U+XXXX. */
char *bs_quotable (const char *text);
/* "13₁₀ = 1101₂" */
char *bs_question_solved (BsQuestion question);
/* "8²" */
char *bs_power_text (guint radix, guint exponent);
