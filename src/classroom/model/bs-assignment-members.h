/* Checks the member names of a hand-written assignment. A misspelt member is refused, because
 * ignoring it could silently change the work, such as a test into homework. */
#pragma once

#include "play/model/bs-match.h"

#include <json-glib/json-glib.h>

/* Renames "Mode" to "mode", and so on. */
void bs_assignment_mend_case (JsonNode *root);

/* These fail on a misspelt or misplaced member. One that resembles no known member is allowed. */
gboolean bs_assignment_check_members (JsonObject *top, GError **error);
gboolean bs_level_check_members (BsMatch *level, GError **error);
