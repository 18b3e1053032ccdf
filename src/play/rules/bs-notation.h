/* Helps a game to read an action word by word, from its file or from the prompt. All text is valid
 * UTF-8. Each function that takes a word moves *@text past it and the space after it. */
#pragma once

#include "base/bs-cell.h"

/* The next word, in lower case and perhaps empty. */
char *bs_notation_take_word (const char **text);
/* The index of the next word in @keys, which end in NULL. Otherwise -1, and nothing is taken. */
int bs_notation_take_key (const char **text, const char *const *keys);
/* The same for the prompt, where each row lists typed words and every language works. */
int bs_notation_take_typed (const char **text, const char *const *rows);

/* Files allow only w, a, s and d. */
gboolean bs_notation_take_direction (const char **text, BsDirection *direction, GError **error);
/* The prompt also allows words, such as `up`. */
gboolean bs_notation_take_typed_direction (const char **text, BsDirection *direction,
                                           GError **error);

/* Fails if anything follows a complete action. */
gboolean bs_notation_check_end (const char *rest, GError **error);
