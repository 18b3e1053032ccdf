/* A BsBaseEntry with all that goes with it: a button to submit, the base's digits for the mouse,
 * and a line for aid or the error.
 *
 * Signals: `edited` after any change of the text; `submitted` when a valid number is entered. */
#pragma once

#include "base/bs-base.h"
#include "quiz/rules/bs-question.h"

#include <gtk/gtk.h>

#define BS_TYPE_NUMBER_FIELD (bs_number_field_get_type ())
G_DECLARE_FINAL_TYPE (BsNumberField, bs_number_field, BS, NUMBER_FIELD, GtkBox)

/* @name is what a screen reader says of the entry. */
BsNumberField *bs_number_field_new (BsBase base, const char *caption, const char *name,
                                    const char *button_label);
/* A field for the answer to @question, with the caption and keys that suit it. */
BsNumberField *bs_number_field_new_for_question (BsQuestion question, const char *name,
                                                 const char *button_label);

BsAnswer bs_number_field_get_answer (BsNumberField *self);
/* As it was typed. */
const char *bs_number_field_get_text (BsNumberField *self);
void bs_number_field_set_name (BsNumberField *self, const char *name);
/* Shown while there is no error; may be NULL. */
void bs_number_field_set_aid (BsNumberField *self, const char *aid);
/* Has a screen reader say @text instead of the name, unless there is an error to say. */
void bs_number_field_say (BsNumberField *self, const char *text);

/* Shows @cause in place of the aid until the next edit. */
void bs_number_field_complain (BsNumberField *self, const char *cause);
void bs_number_field_submit (BsNumberField *self);

gboolean bs_number_field_get_value (BsNumberField *self, guint64 *value);
gboolean bs_number_field_has_focus (BsNumberField *self);
/* Types @text at the end, and takes the focus. */
void bs_number_field_type (BsNumberField *self, const char *text);
/* Replaces the text, and takes the focus. */
void bs_number_field_replace (BsNumberField *self, const char *text);
void bs_number_field_clear (BsNumberField *self);

/* Hides the keypad, and returns the entry for another keypad to type into. */
GtkEntry *bs_number_field_take_keys (BsNumberField *self);
GtkWidget *bs_number_field_get_button (BsNumberField *self);
