/* A player's draft: its history, its file, and the check that follows each change on a thread.
 *
 * Signals:
 *   changed  the draft is another
 *   checked  its check is ready
 *   stored   a write has ended, well or not */
#pragma once

#include "games/corridor/editor/model/bs-draft-check.h"
#include "store/bs-profile.h"

#define BS_TYPE_EDITOR (bs_editor_get_type ())
G_DECLARE_FINAL_TYPE (BsEditor, bs_editor, BS, EDITOR, GObject)

/* With the draft that is kept in @folder, if there is one. */
BsEditor *bs_editor_new (const char *folder);
/* The one that @profile owns, which is made when first asked for. */
BsEditor *bs_editor_of_profile (BsProfile *profile);

const BsDraft *bs_editor_get_draft (BsEditor *self);
/* Consecutive changes with the same @group are undone together, unless it is 0. */
void bs_editor_change (BsEditor *self, const BsDraft *draft, guint group);
/* Returns an unused group. */
guint bs_editor_new_group (BsEditor *self);
gboolean bs_editor_can_undo (BsEditor *self);
gboolean bs_editor_can_redo (BsEditor *self);
gboolean bs_editor_undo (BsEditor *self);
gboolean bs_editor_redo (BsEditor *self);

/* Whether the draft holds work that is nowhere else: it has been changed, and not saved since. */
gboolean bs_editor_has_unsaved_work (BsEditor *self);
void bs_editor_note_saved (BsEditor *self);
/* Replaces the draft with another level, as one change. Unsaved work is first added to the kept
 * drafts; if that fails, nothing changes. */
gboolean bs_editor_replace (BsEditor *self, const BsDraft *draft, GError **error);
/* See bs_kept_drafts_list(). */
GPtrArray *bs_editor_list_kept (BsEditor *self);

/* NULL until the search ends. */
const BsDraftCheck *bs_editor_get_check (BsEditor *self);
/* The new path of a draft file that was unreadable, or that another instance wrote; else NULL. It
 * is returned only once. */
char *bs_editor_take_set_aside (BsEditor *self);
