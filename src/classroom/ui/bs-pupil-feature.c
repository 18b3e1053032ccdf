/* A pupil's assignments and profile. */
#include "base/bs-error.h"
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/ui/bs-checklist.h"
#include "classroom/ui/bs-classroom-window.h"
#include "classroom/ui/bs-hand-in-actions.h"
#include "classroom/ui/bs-profile-chooser.h"
#include "classroom/ui/bs-test-feature.h"
#include "practice/ui/bs-practice-feature.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/shell/bs-feature.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* Where several share the login, a pupil must see whose work this is. */
static void
show_name (BsPage *page, BsWindow *window)
{
  g_autofree char *root = bs_profile_default_folder ();
  g_autoptr (BsHandIn) identity = bs_profiles_may_be_several (root)
                                      ? bs_identity_read (bs_window_get_profile_folder (window))
                                      : NULL;

  if (identity != NULL)
    g_object_set (page, "subtitle", identity->name, NULL);
}

static void
add_checklists (BsPage *page, GtkWidget *column, BsWindow *window)
{
  bs_add (column, bs_checklists_new (bs_window_get_profile (window), BS_HOME_PAGE (page)));
  show_name (page, window);
}

static BsPage *
build_checklist (BsWindow *window)
{
  const char *key =
      gtk_string_object_get_string (GTK_STRING_OBJECT (bs_window_get_route (window)->subject));
  g_autoptr (BsAssignment) assignment = bs_window_find_assignment (window, key);

  /* Its file may have been removed since. */
  if (assignment == NULL)
    return bs_features_find_screen (BS_SCREEN_HOME)->build (window);

  return bs_checklist_page_new (bs_window_get_profile (window), assignment,
                                bs_window_get_open_test (window) != NULL);
}

static void
show_assignment (GSimpleAction *action, GVariant *key, gpointer window)
{
  bs_window_show_checklist (window, g_variant_get_string (key, NULL));
}

static gboolean
go_back (BsWindow *window)
{
  const BsTask *task = bs_route_get_task (bs_window_get_route (window));
  g_autoptr (BsAssignment) assignment =
      task != NULL ? bs_window_find_assignment (window, task->assignment) : NULL;

  if (assignment != NULL)
    bs_window_show_checklist (window, assignment->key);
  return assignment != NULL;
}

static void
start_item (GSimpleAction *action, GVariant *target, gpointer window)
{
  BsProfile *profile = bs_window_get_profile (window);
  g_autoptr (GError) error = NULL;
  const char *key;
  guint number;

  g_variant_get (target, "(&su)", &key, &number);

  g_autoptr (BsAssignment) assignment = bs_window_find_assignment (window, key);
  const BsItem *item = assignment != NULL ? bs_assignment_get_item (assignment, number) : NULL;

  if (item == NULL)
    return;
  if (assignment->is_test && bs_item_is_set (item))
    {
      bs_window_show_sheet (window, assignment, number);
      return;
    }
  /* A test's board is played once, while the test is open. */
  if (assignment->is_test
      && (bs_window_get_open_test (window) == NULL
          || bs_assignment_is_item_done (assignment, number, bs_window_get_results (window))))
    return;
  if (bs_item_is_set (item))
    {
      g_autoptr (BsPractice) set = bs_coursework_open_set (profile, assignment, number);
      g_autofree char *title = bs_item_title (item);

      bs_practice_set_heading (set, title);
      bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (set),
                                       .task = bs_practice_get_task (set) });
      return;
    }

  if (item->kind == BS_ITEM_CODE && item->code.layout->activity->new_match == NULL)
    {
      bs_window_start_task (window, item->code,
                            &(BsTask){ assignment->key, number, assignment->is_test });
      return;
    }

  g_autoptr (BsAutosave) autosave = bs_coursework_open_match (profile, assignment, number, &error);

  if (autosave == NULL)
    bs_show_failure (window, _ ("This item cannot be played"), error);
  else if (!bs_window_present_if_open (gtk_window_get_application (window), autosave))
    bs_window_go (window, (BsRoute){ BS_SCREEN_MATCH, bs_autosave_get_match (autosave), autosave });
}

/* Returns FALSE after saying why not. */
static gboolean
set_state (BsWindow *window, const BsAssignment *assignment, BsCourseworkState state)
{
  g_autoptr (GError) error = NULL;

  if (bs_coursework_keep (bs_window_get_profile_folder (window), assignment, state, &error))
    return TRUE;
  bs_show_failure (GTK_WINDOW (window), _ ("The assignment could not be kept"), error);
  return FALSE;
}

static void
put_away (GSimpleAction *action, GVariant *key, gpointer window)
{
  g_autoptr (BsAssignment) assignment =
      bs_window_find_assignment (window, g_variant_get_string (key, NULL));

  if (assignment == NULL || !set_state (window, assignment, BS_COURSEWORK_PUT_AWAY))
    return;

  GtkWidget *undo = bs_button_new (_ ("_Undo"), NULL);

  g_object_set (undo, "action-target", g_variant_new_string (assignment->key), "action-name",
                "win.bring-back", NULL);
  bs_window_go (window, (BsRoute){ BS_SCREEN_HOME });
  bs_window_show_toast (window, _ ("Assignment put away."), undo);
}

static void
open_assignment (BsWindow *window, const BsAssignment *assignment)
{
  if (set_state (window, assignment, BS_COURSEWORK_CURRENT))
    bs_window_show_checklist (window, assignment->key);
}

static void
bring_back (GSimpleAction *action, GVariant *key, gpointer window)
{
  g_autoptr (BsAssignment) assignment =
      bs_window_find_assignment (window, g_variant_get_string (key, NULL));

  if (assignment != NULL)
    open_assignment (window, assignment);
}

static gboolean
is_error (const GError *error, BsErrorCode code)
{
  return g_error_matches (error, BS_ERROR, (int) code);
}

/* The contents decide the type, since learning platforms rename files. The extension only chooses
 * which error to report. */
static gboolean
open_file (BsWindow *window, const char *path, GError **error)
{
  g_autoptr (GError) as_assignment = NULL;
  g_autoptr (GError) as_results = NULL;
  g_autoptr (BsAssignment) assignment = bs_assignment_load (path, &as_assignment);
  g_autoptr (BsHandIn) work = assignment == NULL ? bs_hand_in_load (path, &as_results) : NULL;

  if (assignment != NULL)
    open_assignment (window, assignment);
  else if (work != NULL)
    bs_window_open_hand_in (window, path, work);
  else if (g_str_has_suffix (path, BS_HAND_IN_EXTENSION)
           || (is_error (as_assignment, BS_ERROR_NOT_AN_ASSIGNMENT)
               && !is_error (as_results, BS_ERROR_NOT_RESULTS)))
    g_propagate_error (error, g_steal_pointer (&as_results));
  else if (g_str_has_suffix (path, BS_ASSIGNMENT_EXTENSION)
           || !is_error (as_assignment, BS_ERROR_NOT_AN_ASSIGNMENT))
    g_propagate_error (error, g_steal_pointer (&as_assignment));
  else
    return FALSE;
  return TRUE;
}

static void
choose_profile (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_present_side_window (bs_profile_chooser_new (gtk_window_get_application (window),
                                                  bs_window_get_profile_folder (window)),
                          window);
}

/* The assignment that led to the chooser goes along to the profile that was chosen. */
static void
take_along (GtkWindow *chooser, const BsAssignment *assignment)
{
  open_assignment (BS_WINDOW (gtk_window_get_transient_for (chooser)), assignment);
}

static void
unref_assignment (gpointer assignment, GClosure *closure)
{
  bs_assignment_unref (assignment);
}

static char *
set_name (GtkWindow *window, const char *typed, const char *unused)
{
  g_autofree char *name = bs_label_clean (typed);
  g_autoptr (GError) error = NULL;
  g_autoptr (BsHandIn) identity =
      name != NULL ? bs_identity_update (bs_window_get_profile_folder (window), name, NULL, &error)
                   : NULL;

  if (identity == NULL)
    return name != NULL ? bs_error_text (error) : g_strdup (_ ("Type a name."));
  bs_window_go (BS_WINDOW (window), *bs_window_get_route (BS_WINDOW (window)));
  return NULL;
}

static void
ask_for_name (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_ask_for_text (window,
                   &(BsTextQuestion){ .heading = _ ("Your name"),
                                      .body = _ ("Your teacher sees this name when you hand in."),
                                      .field_name = _ ("Your name"),
                                      .accept = _ ("_Save"),
                                      .func = set_name });
}

static void
not_you (GSimpleAction *action, GVariant *key, gpointer window)
{
  /* Without profiles the login is one pupil's, so only the name can be wrong. */
  if (!g_settings_get_boolean (bs_window_get_settings (window), "allow-profiles"))
    {
      ask_for_name (NULL, NULL, window);
      return;
    }

  BsAssignment *assignment = bs_window_find_assignment (window, g_variant_get_string (key, NULL));
  GtkWindow *chooser = bs_profile_chooser_new (gtk_window_get_application (window),
                                               bs_window_get_profile_folder (window));

  if (assignment != NULL)
    g_signal_connect_data (chooser, "chosen", G_CALLBACK (take_along), assignment, unref_assignment,
                           0);
  bs_present_side_window (chooser, window);
}

/* Runs after the window's own update, and only disables actions. */
static void
update_actions (BsWindow *window)
{
  const BsTask *task = bs_route_get_task (bs_window_get_route (window));

  bs_window_enable_action (
      window, "profiles",
      g_settings_get_boolean (bs_window_get_settings (window), "allow-profiles"));
  if (task != NULL && bs_window_get_route (window)->match == NULL)
    bs_window_enable_action (window, "again", FALSE);
}

static const BsScreen screens[] = {
  { BS_SCREEN_ASSIGNMENT, build_checklist, .help_topic = BS_HELP_CLASSROOM, .has_subject = TRUE },
  { NULL },
};

static const GActionEntry actions[] = {
  { "show-assignment", show_assignment, "s" },
  { "start-item", start_item, "(su)" },
  { "put-away", put_away, "s" },
  { "bring-back", bring_back, "s" },
  { "profiles", choose_profile },
  { "not-you", not_you, "s" },
  { "give-name", ask_for_name },
  { NULL },
};

const BsFeature bs_pupil_feature = {
  .screens = screens,
  .actions = actions,
  .update_actions = update_actions,
  .go_back = go_back,
  .open_file = open_file,
  .add_home_section = add_checklists,
};
