/* The wording of bases, numbers and errors in numbers. */
#pragma once

#include "base/bs-base.h"

/* Separates the thousands of a long decimal number on screen. */
#define BS_THOUSANDS_GAP "\u202f"

/* Follows the pixels of a picture, as a subscript follows a numeral: see bs_sentence(). */
#define BS_PICTURE_MARK "ₚ"

/* "Binary" */
const char *bs_base_name (BsBase base);
/* "Write this number in binary" */
const char *bs_question_prompt (BsBase to);
/* "Steps in octal (digits 0–7)" */
const char *bs_steps_prompt (BsBase base);
/* "Answer in octal (digits 0–7)" */
const char *bs_answer_prompt (BsBase base);
/* Numerals other than decimal are spelled out for the ear: a screen reader would say "one thousand
 * and ten" for 1010, and "subscript two" for its base. */
typedef enum
{
  BS_MEDIUM_EYE,
  BS_MEDIUM_EAR,
} BsMedium;

/* "1011 in binary", or "1 0 1 1 in binary". */
char *bs_number_in_words (guint64 value, BsBase base, BsMedium medium);
/* The same, keeping any leading zeros. */
char *bs_digits_in_words (const char *digits, BsBase base, BsMedium medium);
/* "binary", to stand beside a number. */
const char *bs_base_tag (BsBase base);
/* Prepares a text whose numerals have subscripts, such as "Five is written 101₂". For the ear they
 * are spelled out. For the eye the subscripts are dropped, so the text must make the base clear. */
char *bs_sentence (const char *text, BsMedium medium);
/* Groups more than eight bits in fours. */
char *bs_group_bits (const char *bits);
/* "Place values: 64 · 8 · 1", with as many places as @largest needs. */
char *bs_place_values_text (BsBase base, guint64 largest);
/* The sentence for one of the BS_ERROR_NUMBER codes. */
char *bs_number_error_text (const GError *error);
/* Untrusted @text made fit to quote: valid UTF-8, short, and with what is invisible as U+XXXX. */
char *bs_quotable (const char *text);
/* "8²" */
char *bs_power_text (guint radix, int exponent);
