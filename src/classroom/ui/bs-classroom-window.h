/* The classroom's screens, and the models that its pages and dialogs look up in their window. */
#pragma once

#include "classroom/model/bs-assignment-draft.h"
#include "classroom/ui/bs-class-session.h"
#include "ui/shell/bs-window.h"

/* The checklist. Its subject is a GtkStringObject with the assignment's key. */
#define BS_SCREEN_ASSIGNMENT "assignment"
#define BS_SCREEN_TEACHERS "teachers"
#define BS_HELP_CLASSROOM "classroom"

/* In these three, @window is a BsWindow. */
const char *bs_window_get_profile_folder (gpointer window);
/* The assignment that is being made. A profile's windows share it, as they share its file. */
BsAssignmentDraft *bs_window_get_draft (gpointer window);
/* The class that was opened last, or NULL. */
BsClassSession *bs_window_get_class_session (gpointer window);
/* Takes ownership of @session, which may be NULL. */
void bs_window_set_class_session (BsWindow *window, BsClassSession *session);

/* The one with @key in the window's profile, or NULL. */
BsAssignment *bs_window_find_assignment (BsWindow *window, const char *key);
void bs_window_show_checklist (BsWindow *window, const char *key);

/* NULL unless @route shows an item of an assignment. */
const BsTask *bs_route_get_task (const BsRoute *route);
/* The key of the assignment whose item or checklist @route shows, or NULL. */
const char *bs_route_get_assignment (const BsRoute *route);
