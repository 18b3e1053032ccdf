/* Comparing names as people write them: case, accents and punctuation do not matter. */
#pragma once

#include <glib.h>

/* The words of the valid UTF-8 @text, in the plain form in which they are compared. */
GStrv bs_name_split (const char *text);
/* Those words joined, which is equal for two spellings of one name. */
char *bs_name_fold (const char *text);
/* Whether each word of @some matches a different word of @all, and at least one is more than an
 * initial. */
gboolean bs_name_is_within (GStrv some, GStrv all, gboolean allow_initials);

/* Whether either is the other, or a shorter form of it. Only @one may have initials: "Ana G.". */
gboolean bs_names_agree (const char *one, const char *other);
