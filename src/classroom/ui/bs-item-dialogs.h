/* The forms that add an item to an assignment, or change one. */
#pragma once

#include "classroom/model/bs-assignment-draft.h"

#include <gtk/gtk.h>

/* Each works on the draft of @window. */
void bs_ask_for_drawn_item (GtkWindow *window);
void bs_ask_for_typed_item (GtkWindow *window);
void bs_ask_for_lesson_items (GtkWindow *window);
void bs_ask_for_game_items (GtkWindow *window);
void bs_ask_for_code_item (GtkWindow *window);
/* These do nothing if item @number does not exist. Only drawn and typed questions can be changed.
 */
void bs_ask_to_change_item (GtkWindow *window, guint number);
void bs_ask_for_points (GtkWindow *window, guint number);

/* Each returns a message if it fails, or else NULL. The file is a level or an assignment. */
char *bs_assignment_draft_add_file (BsAssignmentDraft *draft, const char *path);
char *bs_assignment_draft_add_skills (BsAssignmentDraft *draft, const char *const *ids);
