/* All that is kept of one player, in one folder: the library and the progress. It records the
 * results of the matches that it saves, and tries failed writes again.
 *
 * Signal: `changed`, whenever the library or the progress emits its own. */
#pragma once

#include "platform/bs-writer.h"
#include "store/bs-library.h"
#include "store/bs-progress.h"

/* The level editor's, in the profile's folder. */
#define BS_DRAFT_FILE "draft.bsnake"
#define BS_KEPT_DRAFTS_FOLDER "drafts"

#define BS_TYPE_PROFILE (bs_profile_get_type ())
G_DECLARE_FINAL_TYPE (BsProfile, bs_profile, BS, PROFILE, GObject)

/* The folder of the user's first profile. */
char *bs_profile_default_folder (void);

/* @folder is created when there is something to keep. It is read on a thread, and whatever needs
 * the library or the progress waits for that. `changed` follows when it has been read. */
BsProfile *bs_profile_new (const char *folder);
gboolean bs_profile_is_read (BsProfile *self);
const char *bs_profile_get_folder (BsProfile *self);
BsLibrary *bs_profile_get_library (BsProfile *self);
BsProgress *bs_profile_get_progress (BsProfile *self);

/* As bs_library_add() and bs_library_open(), but the match's results are recorded too. */
BsAutosave *bs_profile_add_match (BsProfile *self, BsMatch *match);
BsAutosave *bs_profile_open_match (BsProfile *self, const char *path, GError **error);
/* The same, without waiting for a search: @func is called at once if none is needed, and otherwise
 * from the main loop. Either @autosave or @error is NULL. */
typedef void (*BsOpenedFunc) (BsAutosave *autosave, const GError *error, gpointer data);
void bs_profile_open_match_async (BsProfile *self, const char *path, BsOpenedFunc func,
                                  gpointer data);

/* Looks after a file that a feature keeps in the folder: failed writes are retried, and reported
 * like the profile's own. The profile keeps the owner of @saver alive, and that must emit `stored`
 * after each write. @warning is marked with N_(), and has a %s for the cause. */
void bs_profile_add_saver (BsProfile *self, BsSaver *saver, const char *warning);
/* The error and the @warning of the first such saver that is failing, or NULL. */
const GError *bs_profile_get_saver_error (BsProfile *self, const char **warning);

/* Takes in what other instances have written. */
void bs_profile_refresh (BsProfile *self);
/* Why results, a match or a feature's file are only in memory, or NULL. */
const GError *bs_profile_get_error (BsProfile *self);
/* Tries failed writes once more and waits for all. Returns FALSE if something is still unsaved. */
gboolean bs_profile_flush (BsProfile *self);
