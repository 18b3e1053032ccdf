/* Plays the blanks of any topic: judges entries, gives hints, and keeps count of both. */

#pragma once

#include "tutor/rules/bs-blanks.h"

typedef enum
{
  BS_ENTRY_UNREAD, /* it cannot be read, and does not count as a slip */
  BS_ENTRY_WRONG,
  BS_ENTRY_RIGHT,
} BsEntryVerdict;

/* This, the question and the method are enough to resume. */
typedef struct
{
  guint given;    /* blanks that were filled in for the pupil */
  guint position; /* blanks that are filled, those included */
  guint hints;
  guint told; /* blanks whose last hint, the entry itself, was taken */
  guint slips;
} BsTutorState;

typedef struct _BsTutor BsTutor;

/* Judges @text, which may be any bytes, and sets @read to what it says. An entry that is unread
 * sets @error, unless the blank is a choice. */
BsEntryVerdict bs_blank_judge (const BsBlank *self, const char *text, BsAnswer *read,
                               GError **error);
gboolean bs_blank_is_last (const BsBlank *self);

/* Takes ownership of @blanks. */
BsTutor *bs_tutor_new (BsBlanks *blanks);
void bs_tutor_free (BsTutor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsTutor, bs_tutor_free)

/* Starts again on @blanks, which work the same question by another method, and takes ownership of
 * them. The same share is filled in for the pupil, and earlier hints and slips still count. */
void bs_tutor_change_blanks (BsTutor *self, BsBlanks *blanks);

const BsBlanks *bs_tutor_get_blanks (const BsTutor *self);
/* The method's id, or "" where there is no choice. */
const char *bs_tutor_get_method (const BsTutor *self);
guint bs_tutor_count (const BsTutor *self);
/* The same without a last blank that only copies the answer out. */
guint bs_tutor_count_work (const BsTutor *self);
guint bs_tutor_get_position (const BsTutor *self);
/* The current blank, or NULL when all are filled. */
const BsBlank *bs_tutor_get_blank (const BsTutor *self);

/* Fills in the first @count blanks, and no others. */
void bs_tutor_give (BsTutor *self, guint count);
/* Lowers @count so that it does not end in the middle of a column or a line. */
guint bs_tutor_round_to_step (const BsTutor *self, guint count);
/* How many blanks to fill in for a pupil who gets about so many @thirds of the working. It leaves
 * at least two blanks, something other than zeros, and in a sum a carry. */
guint bs_tutor_choose_head_start (const BsTutor *self, guint thirds);
/* How many columns or lines begin among the first @count blanks. */
guint bs_tutor_count_steps (const BsTutor *self, guint count);

BsTutorState bs_tutor_get_state (const BsTutor *self);
void bs_tutor_resume (BsTutor *self, BsTutorState state);

/* These two need a blank to be asked. A right entry moves on to the next. */
BsEntryVerdict bs_tutor_enter (BsTutor *self, const char *text);
/* The next hint, or the last one again. */
const char *bs_tutor_hint (BsTutor *self);
/* For the current blank. */
guint bs_tutor_count_hints_taken (const BsTutor *self);

/* The role with the most slips and hints since the tutor was made, or NULL if there were none. */
const char *bs_tutor_get_stumble (const BsTutor *self);
