/* Questions asked before or between matches. Each returns FALSE or NULL if the player quits. */

#pragma once

#include <glib/gi18n.h>

/* Greets the player. From here on, Ctrl+C only ends a question. */
void bs_welcome (void);
/* NULL if the player leaves. */
char *bs_ask_unless_quit (const char *question);
/* @format takes the least, the most and the default, which is *@number. */
gboolean bs_ask_number (const char *format, guint least, guint most, guint *number);
/* Each of @answers lists the words that choose it, for bs_typed_words_have(). Typed accents do not
 * matter. */
gboolean bs_ask_choice (const char *question, const char *const *answers, guint *index);
/* Complains, and returns FALSE, if @line is neither yes nor no. */
gboolean bs_read_yes_or_no (const char *line, gboolean *is_yes);
