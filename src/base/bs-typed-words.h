/* Words that people type, which are accepted in every language at once. Each list is English words
 * with spaces between, marked NC_ ("typed", …). Any thread may use these functions. */

#pragma once

#include <glib.h>

/* As in glib/gi18n.h, which rules may not include. It only marks a text for translators. */
#define NC_(Context, String) (String)

/* The words of @english, followed by all their translations. */
GStrv bs_typed_words_list (const char *english);
gboolean bs_typed_words_have (const char *english, const char *word);
/* The same words with | between them, for a regex. */
char *bs_typed_words_join (const char *english);
