/* The numbers of a `setup` are decimal, but people who type a level often write them in the base
 * of the lock or in bits. These find such numbers in a @setup that has been read without error. */
#pragma once

#include "games/corridor/rules/bs-corridor-terms.h"

#include <json-glib/json-glib.h>

/* Adds a BsWarning for each such number of a lock. */
void bs_setup_warn_of_numbers (JsonObject *setup, const BsCorridorTerms *terms,
                               GPtrArray *warnings);
/* Fails for such a number in quotes, in a lock, the card or the legend. The game never writes
 * those, so no saved match is refused. */
gboolean bs_setup_check_numbers (JsonObject *setup, guint version, const BsCorridorTerms *terms,
                                 GError **error);
