/* What a match holds besides its positions: labels, counts of help, and its assignment. */
#pragma once

#include <glib.h>

/* The title, code and id are cut to this, which keeps room in the file for the actions. */
#define BS_MATCH_MAX_LABEL 1000

/* The item of an assignment that something is played for. */
typedef struct
{
  char *assignment; /* its key, or NULL for none */
  guint item;       /* from 1 */
  gboolean is_test; /* then nothing helps, and nothing can be undone */
} BsTask;

/* What a match file holds besides its setup and actions. The pointers may be NULL. */
typedef struct
{
  char *title;
  char *code;
  char *id; /* the same in every copy of a match, so that its result counts once */
  guint hints;
  guint undos;
  guint retries;          /* of a failed lock */
  gboolean hinted_before; /* in an earlier attempt at the level, which has not been won since */
  guint serial;           /* higher in a match that was played later; 0 outside a library */
  BsTask task;
  gboolean is_unaided;        /* it has no undo and no hints, as on a floor of a run; never saved */
  GPtrArray *unknown_members; /* from bs_unknown_members_find(), to be saved again */
  GPtrArray *warnings;        /* of BsWarning, about the file that the match was opened from */
} BsMatchNotes;

/* The copy has tidied labels, and a new id if @notes has none. */
BsMatchNotes bs_match_notes_copy (const BsMatchNotes *notes);
void bs_match_notes_clear (BsMatchNotes *notes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsMatchNotes, bs_match_notes_clear)

/* @text trimmed and cut to BS_MATCH_MAX_LABEL, or NULL if it is NULL or blank. */
char *bs_match_tidy_label (const char *text);
