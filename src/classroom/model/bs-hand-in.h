/* The file that a pupil hands in: a progress file that also says whose it is and what was set.
 * Nothing here changes a file, and any thread may call. */
#pragma once

#include "classroom/model/bs-assignment.h"
#include "store/bs-progress-file.h"

#define BS_HAND_IN_EXTENSION ".bsresults"

/* Room for about 250,000 answers. */
#define BS_HAND_IN_MAX_MIB 16
#define BS_HAND_IN_MAX_VALUES 700000

typedef struct
{
  char *name;             /* as bs_label_clean() leaves it; NULL in a plain progress file */
  GPtrArray *profiles;    /* of char *: the id of its profile, then of those merged into that */
  GPtrArray *assignments; /* of BsAssignment, whose keys the results name */
  BsResults *results;
  gboolean is_from_web_page;      /* which asks only the questions of its assignment */
  GPtrArray *unknown_assignments; /* of GBytes, in JSON */
  JsonObject *unknown_members;
} BsHandIn;

BsHandIn *bs_hand_in_new (void);
void bs_hand_in_free (BsHandIn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsHandIn, bs_hand_in_free)

/* These take a progress file of any version too. */
BsHandIn *bs_hand_in_decode (GBytes *bytes, GError **error);
BsHandIn *bs_hand_in_load (const char *path, GError **error);
GBytes *bs_hand_in_encode (const BsHandIn *self);

/* Fails rather than give a file that could not be opened again. */
GBytes *bs_hand_in_encode_checked (const BsHandIn *self, GError **error);

gboolean bs_hand_in_shares_profile (const BsHandIn *self, const BsHandIn *other);
/* Adds the ids and unknown members of @other, and takes its name if @self has none. */
void bs_hand_in_merge_identity (BsHandIn *self, const BsHandIn *other);
/* NULL if it holds no assignment with @key. */
BsAssignment *bs_hand_in_find_assignment (const BsHandIn *self, const char *key);
