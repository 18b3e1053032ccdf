/* The assignments that a profile keeps, and the work on their items. */
#pragma once

#include "classroom/model/bs-assignment.h"
#include "practice/model/bs-practice.h"
#include "store/bs-profile.h"

typedef enum
{
  BS_COURSEWORK_CURRENT,  /* shown on the home page */
  BS_COURSEWORK_PUT_AWAY, /* hidden, but still handed in with the progress */
} BsCourseworkState;

/* The BsAssignments of the profile in @folder, the newest first. */
GPtrArray *bs_coursework_list (const char *folder, BsCourseworkState state);
/* The one with @key, in either state, or NULL. */
BsAssignment *bs_coursework_find (const char *folder, const char *key);
/* Keeps @assignment in @state, in place of any with its key. */
gboolean bs_coursework_keep (const char *folder, const BsAssignment *assignment,
                             BsCourseworkState state, GError **error);
/* Stores an assignment that came in a handed-in file, unless the profile has it. It is put away if
 * @results finish it. */
gboolean bs_coursework_take_in (const char *folder, const BsAssignment *assignment,
                                const GPtrArray *results, GError **error);

/* A set is done once every question has an answer, and a board once it has ended. Outside a test, a
 * corridor must also be won. */
gboolean bs_assignment_is_item_done (const BsAssignment *assignment, guint number,
                                     const GPtrArray *results);
guint bs_assignment_count_done (const BsAssignment *assignment, const GPtrArray *results);
/* The number of the first item that is left to do, or 0. */
guint bs_assignment_next_item (const BsAssignment *assignment, const GPtrArray *results);

/* Whether @match is an attempt under way at an item that is still to do. */
gboolean bs_coursework_needs_match (BsProfile *profile, BsMatch *match);
/* The seed of questions that differ for each pupil. */
char *bs_coursework_get_pupil_id (BsProfile *profile);

/* These start item @number, or go on where it was left. The sets of a test are BsAnswerSheets
 * instead. */
BsPractice *bs_coursework_open_set (BsProfile *profile, const BsAssignment *assignment,
                                    guint number);
BsAutosave *bs_coursework_open_match (BsProfile *profile, const BsAssignment *assignment,
                                      guint number, GError **error);
