/* Writes a profile's work to a handed-in file, and merges such a file back in. */
#pragma once

#include "classroom/model/bs-hand-in.h"
#include "store/bs-profile.h"

/* All of the profile's results and assignments, under its name. */
BsHandIn *bs_profile_collect (BsProfile *profile);
/* Names the profile @name, unless that is NULL, and writes to @path its work on @assignment alone,
 * or all its progress if that is NULL. A file of the same pupil that is already there is merged in
 * first, since it may hold work done elsewhere. Anyone else's is never replaced. */
gboolean bs_profile_hand_in (BsProfile *profile, const BsAssignment *assignment, const char *name,
                             const char *path, GError **error);
/* The name of the file that @assignment was handed in as, unless more work has been done on it
 * since; else NULL. */
const char *bs_assignment_get_handed_in_name (const BsAssignment *assignment,
                                              const GPtrArray *results);

/* Whether @work came from the profile in @folder, or from one that was merged into it, and bears
 * no other name. */
gboolean bs_hand_in_belongs_to (const BsHandIn *work, const char *folder);
/* Merges @work into the profile. @n_new, which may be NULL, receives the number of results that
 * were added or advanced. */
gboolean bs_profile_merge (BsProfile *profile, const BsHandIn *work, guint *n_new, GError **error);
