/* The assignment that a teacher is making. Until it is saved, each change is kept in the profile's
 * folder, so that neither Back, Quit nor a kill loses it.
 *
 * Signal: `changed`, when the items are different. Items are numbered from 1. */
#pragma once

#include "classroom/model/bs-assignment.h"

#define BS_ASSIGNMENT_DRAFT_FILE ("unsaved" BS_ASSIGNMENT_EXTENSION)

#define BS_TYPE_ASSIGNMENT_DRAFT (bs_assignment_draft_get_type ())
G_DECLARE_FINAL_TYPE (BsAssignmentDraft, bs_assignment_draft, BS, ASSIGNMENT_DRAFT, GObject)

/* With whatever was left unsaved in @folder. */
BsAssignmentDraft *bs_assignment_draft_new (const char *folder);
const BsAssignment *bs_assignment_draft_get (BsAssignmentDraft *self);
/* Whether it has items and has changed since it was last saved or opened. */
gboolean bs_assignment_draft_is_unsaved (BsAssignmentDraft *self);
void bs_assignment_draft_mark_saved (BsAssignmentDraft *self);
void bs_assignment_draft_clear (BsAssignmentDraft *self);

void bs_assignment_draft_set_title (BsAssignmentDraft *self, const char *title);
/* In a test, drawn questions differ for each pupil. */
void bs_assignment_draft_set_test (BsAssignmentDraft *self, gboolean is_test);
/* The test's word, or NULL. Setting fails if @word has no letter or digit. */
const char *bs_assignment_draft_get_word (BsAssignmentDraft *self);
gboolean bs_assignment_draft_set_word (BsAssignmentDraft *self, const char *word);

/* Takes ownership of @item, and puts it in place of item @number or, if there is none, at the end.
 * FALSE if there is no room. */
gboolean bs_assignment_draft_put (BsAssignmentDraft *self, guint number, BsItem item);
/* An empty draft becomes @other. Otherwise the items of @other are moved to its end. Returns FALSE
 * if there is no room. */
gboolean bs_assignment_draft_take_in (BsAssignmentDraft *self, BsAssignment *other);
/* 0 restores the item's default points. */
void bs_assignment_draft_set_points (BsAssignmentDraft *self, guint number, guint points);
void bs_assignment_draft_swap (BsAssignmentDraft *self, guint number, guint other);
void bs_assignment_draft_remove (BsAssignmentDraft *self, guint number);
/* Puts back the item that was removed last, if there is room. */
void bs_assignment_draft_restore (BsAssignmentDraft *self);
