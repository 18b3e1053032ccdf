/* Keys for the mouse, which type into an entry. */
#pragma once

#include "quiz/rules/bs-answer-type.h"

#include <gtk/gtk.h>

/* Adds @text at the end of @entry, and focuses that. */
void bs_entry_type (GtkEntry *entry, const char *text);
void bs_entry_erase_last (GtkEntry *entry);

/* The digits of @base, in two rows. */
GtkWidget *bs_digit_keys_new (GtkEntry *entry, BsBase base);

/* Whether an answer of @format is a text or a letter, for which a few keys would narrow it down. */
gboolean bs_keyboard_suits (BsAnswerFormat format);
/* Every printable ASCII character, on three pages. */
GtkWidget *bs_keyboard_new (GtkEntry *entry);
