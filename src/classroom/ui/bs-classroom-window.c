#include "classroom/ui/bs-classroom-window.h"

#include "classroom/model/bs-coursework.h"

#define DRAFT_KEY "teacher-draft"
#define SESSION_KEY "class-session"

const char *
bs_window_get_profile_folder (gpointer window)
{
  return bs_profile_get_folder (bs_window_get_profile (window));
}

BsAssignmentDraft *
bs_window_get_draft (gpointer window)
{
  BsProfile *profile = bs_window_get_profile (window);

  if (g_object_get_data (G_OBJECT (profile), DRAFT_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (profile), DRAFT_KEY,
                            bs_assignment_draft_new (bs_profile_get_folder (profile)),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (profile), DRAFT_KEY);
}

BsClassSession *
bs_window_get_class_session (gpointer window)
{
  return g_object_get_data (window, SESSION_KEY);
}

void
bs_window_set_class_session (BsWindow *window, BsClassSession *session)
{
  g_object_set_data_full (G_OBJECT (window), SESSION_KEY, session,
                          session != NULL ? g_object_unref : NULL);
}

BsAssignment *
bs_window_find_assignment (BsWindow *window, const char *key)
{
  return bs_coursework_find (bs_window_get_profile_folder (window), key);
}

void
bs_window_show_checklist (BsWindow *window, const char *key)
{
  g_autoptr (GtkStringObject) subject = gtk_string_object_new (key);

  bs_window_go (window, (BsRoute){ BS_SCREEN_ASSIGNMENT, .subject = G_OBJECT (subject) });
}

const BsTask *
bs_route_get_task (const BsRoute *route)
{
  if (route->match != NULL && bs_match_get_notes (route->match)->task.assignment != NULL)
    return &bs_match_get_notes (route->match)->task;
  return route->task != NULL && route->task->assignment != NULL ? route->task : NULL;
}

const char *
bs_route_get_assignment (const BsRoute *route)
{
  const BsTask *task = bs_route_get_task (route);

  if (g_str_equal (route->screen, BS_SCREEN_ASSIGNMENT))
    return gtk_string_object_get_string (GTK_STRING_OBJECT (route->subject));
  return task != NULL ? task->assignment : NULL;
}
