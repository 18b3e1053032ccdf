/* What the class view asks and tells in dialogs. */
#pragma once

#include "classroom/ui/bs-class-session.h"

#include <gtk/gtk.h>

void bs_ask_to_join_pupils (GtkWindow *parent, BsClassSession *session);
/* These two are for the chosen cell, which must be a pupil's and an assignment's. */
void bs_ask_to_overrule (GtkWindow *parent, BsClassSession *session);
void bs_show_mark_report (GtkWindow *parent, BsClassSession *session);
void bs_ask_to_describe_class (GtkWindow *parent, BsClassSession *session);
/* For the tests that are not marked yet. */
void bs_ask_for_class_word (GtkWindow *parent, BsClassSession *session);
void bs_show_skipped_files (GtkWindow *parent, BsClassSession *session);
/* Lists what the class stores, with a button to remove each source. */
void bs_show_stored_class (GtkWindow *parent, BsClassSession *session);
