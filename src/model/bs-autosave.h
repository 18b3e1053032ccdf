/* Writes a match to the library after every change, from its first action on.
 *
 * Signal: `attempted`, after each write, failed or not. */
#pragma once

#include "model/bs-match.h"

#define BS_TYPE_AUTOSAVE (bs_autosave_get_type ())
G_DECLARE_FINAL_TYPE (BsAutosave, bs_autosave, BS, AUTOSAVE, GObject)

/* For a match that has no file yet. */
BsAutosave *bs_autosave_new (BsMatch *match);
/* Loads any match file. One from outside the library is saved as a copy and never touched. */
BsAutosave *bs_autosave_open (const char *path, GError **error);

BsMatch *bs_autosave_get_match (BsAutosave *self);
/* NULL until the match has a file in the library. */
const char *bs_autosave_get_path (BsAutosave *self);
/* Why the last write failed, or NULL. */
const GError *bs_autosave_get_error (BsAutosave *self);
/* Tries a failed write again; TRUE if the library now has the match as it stands. */
gboolean bs_autosave_retry (BsAutosave *self);
