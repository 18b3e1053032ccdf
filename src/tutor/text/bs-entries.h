/* What can belong in a blank. */

#pragma once

#include "quiz/text/bs-figures.h"
#include "tutor/rules/bs-blanks.h"

/* For a topic that has an answer format of its own. */
BsEntry bs_entry_new (BsAnswerFormat format, BsAnswer right);
/* The same for an answer that is no number, so that a dot in it is no decimal point. */
BsEntry bs_entry_text (BsAnswerFormat format, BsAnswer right);

/* These two are taken at once, without Enter. */
BsEntry bs_entry_bit (guint bit);
/* From 0 to @most, which is at most 9. */
BsEntry bs_entry_small (guint value, guint most);

/* Exactly @width digits. */
BsEntry bs_entry_digits (guint64 value, BsBase base, guint width);
BsEntry bs_entry_bits (BsPattern pattern);

/* In decimal. */
BsEntry bs_entry_count (guint64 value);
BsEntry bs_entry_integer (gint64 value);
BsEntry bs_entry_decimal (BsAnswer number);

BsEntry bs_entry_either (gboolean is_first, BsNamed first, BsNamed second);
BsEntry bs_entry_sign (gboolean is_negative);
BsEntry bs_entry_direction (gboolean is_left);

/* The answer to @question. */
BsEntry bs_entry_answer (BsQuestion question);

/* @value in decimal, as bs_blank_foresee() takes it. */
BsAnswer bs_count_write (guint64 value);
