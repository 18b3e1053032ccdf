/* The members of a match file that mean nothing to this release, and are saved again as they were.
 */
#pragma once

#include "play/rules/bs-members.h"

#include <json-glib/json-glib.h>

/* Those in @top, an object with @members, and in the objects inside it. Each but `note` also adds
 * to @warnings. */
GPtrArray *bs_unknown_members_find (JsonObject *top, const BsMembers *members, GPtrArray *warnings);

/* Puts them in their places in @top, except any that @members now gives a meaning, or that would
 * take more than is left of @bytes, unindented, or of @values. */
void bs_unknown_members_restore (const GPtrArray *unknown, JsonObject *top,
                                 const BsMembers *members, gsize bytes, guint values);
