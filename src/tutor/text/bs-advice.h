/* What the tutor says about a blank. */

#pragma once

#include "text/bs-number-text.h"
#include "tutor/rules/bs-tutor.h"

/* The prompt, followed by what a sighted pupil gets from the table. */
char *bs_blank_full_prompt (const BsBlank *self, BsMedium medium);

/* Why @text is wrong or cannot be read, or NULL if it is right. The first sentence can stand as a
 * heading. */
char *bs_blank_advise (const BsBlank *self, const char *text, BsMedium medium);

/* A word on how the whole working went. */
const char *bs_tutor_praise (const BsTutor *self);

/* @table as lines of text, as it is once @position blanks are filled. For the eye its columns line
 * up, empty boxes are dots, and the one that is asked is a question mark. */
char *bs_table_write (const BsTable *self, guint position, BsMedium medium);
