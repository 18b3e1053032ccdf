/* Has the writer save a match after every change, from its first action on. A library makes these.
 *
 * Signals:
 *   played     a change other than a new title is about to be saved
 *   queued     a change is on its way to the disk
 *   attempted  a write has ended, failed or not */
#pragma once

#include "play/model/bs-match.h"

#define BS_TYPE_AUTOSAVE (bs_autosave_get_type ())
G_DECLARE_FINAL_TYPE (BsAutosave, bs_autosave, BS, AUTOSAVE, GObject)

/* @path is the file in @folder that @match was read from, as @contents. Both are NULL if it has
 * none yet. */
BsAutosave *bs_autosave_new (BsMatch *match, const char *folder, const char *path,
                             GBytes *contents);

BsMatch *bs_autosave_get_match (BsAutosave *self);
/* NULL until the first action. It changes if someone else has written to the file. */
const char *bs_autosave_get_path (BsAutosave *self);
/* When the match was last played, in microseconds since 1970. */
gint64 bs_autosave_get_date (BsAutosave *self);
/* Changes the title, which does not count as playing. */
void bs_autosave_rename (BsAutosave *self, const char *title);

/* Whether the file has the match as it stands. */
gboolean bs_autosave_is_done (BsAutosave *self);
gboolean bs_autosave_is_busy (BsAutosave *self);
/* Why the last write failed, or NULL. */
const GError *bs_autosave_get_error (BsAutosave *self);
/* Saves a match that came with actions, without waiting for its next change. */
void bs_autosave_save (BsAutosave *self);
void bs_autosave_retry (BsAutosave *self);

/* Has the writer delete the file, after any write that is on its way. A later change to the match
 * saves it again. */
void bs_autosave_discard (BsAutosave *self);
gboolean bs_autosave_is_discarded (BsAutosave *self);

/* Notes a Save As. Until the match changes again, a failed autosave then loses nothing. */
void bs_autosave_note_copy (BsAutosave *self);
gboolean bs_autosave_is_at_risk (BsAutosave *self);
