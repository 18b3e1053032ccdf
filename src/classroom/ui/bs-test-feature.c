#include "classroom/ui/bs-test-feature.h"

#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-sitting.h"
#include "classroom/ui/bs-classroom-window.h"
#include "classroom/ui/bs-sheet-page.h"
#include "sound/ui/bs-sound.h"
#include "ui/dialogs/bs-dialogs.h"

#include <glib/gi18n.h>

#define SCREEN_SHEET "answer-sheet"
/* The key of a window's BsAssignment, while that test is open in it. */
#define OPEN_TEST "open-test"

/* Every other action is off during a test, including any that is added later. */
static const char *const allowed_actions[] = {
  "back",           "zoom",        "fullscreen",      "close-anyway",
  "start-item",     "finish-test", "finish-test-now", "leave-test",
  "leave-test-now", NULL
};

static const BsAssignment *
open_test_of (gpointer window)
{
  return g_object_get_data (window, OPEN_TEST);
}

const char *
bs_window_get_open_test (BsWindow *window)
{
  return open_test_of (window) != NULL ? open_test_of (window)->key : NULL;
}

gboolean
bs_present_open_test (GtkApplication *application)
{
  for (const GList *each = gtk_application_get_windows (application); each != NULL;
       each = each->next)
    if (open_test_of (each->data) != NULL)
      {
        gtk_window_present (each->data);
        bs_window_show_toast (each->data,
                              _ ("Nothing else opens until you finish or leave the test."), NULL);
        return TRUE;
      }
  return FALSE;
}

static void
enable_others (BsWindow *window, gboolean enabled)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));
  const char *const *own = bs_window_get_screen (window)->play_actions;

  for (char **name = names; *name != NULL; name++)
    if (!g_strv_contains (allowed_actions, *name) && (own == NULL || !g_strv_contains (own, *name)))
      bs_window_enable_action (window, *name, enabled);
}

/* This loses nothing, since every window saves as it goes. */
static void
close_other_windows (GtkWindow *window)
{
  g_autolist (GtkWindow) others =
      g_list_copy_deep (gtk_application_get_windows (gtk_window_get_application (window)),
                        (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (const GList *each = others; each != NULL; each = each->next)
    if (each->data != window)
      gtk_window_destroy (each->data);
}

static void
open_test (GSimpleAction *action, GVariant *key, gpointer window)
{
  g_autoptr (BsAssignment) test =
      bs_window_find_assignment (window, g_variant_get_string (key, NULL));

  if (test == NULL || !test->is_test
      || bs_sitting_get_stage (test, bs_window_get_results (window)) > BS_SITTING_BEGUN)
    return;
  close_other_windows (window);
  bs_sitting_open (bs_window_get_profile (window), test);
  g_object_set_data_full (window, OPEN_TEST, bs_assignment_ref (test),
                          (GDestroyNotify) bs_assignment_unref);
  bs_window_show_checklist (window, test->key);
  gtk_widget_activate_action (window, "win.start-item", "(su)", test->key,
                              bs_assignment_next_item (test, bs_window_get_results (window)));
}

/* @end records whether the test was finished or left. */
static void
close_test (BsWindow *window, void (*end) (BsProfile *profile, const BsAssignment *test))
{
  g_autoptr (BsAssignment) test = g_object_steal_data (G_OBJECT (window), OPEN_TEST);

  if (test == NULL)
    return;
  bs_page_leave (bs_window_get_page (window));
  end (bs_window_get_profile (window), test);
  enable_others (window, TRUE);
  bs_window_show_checklist (window, test->key);
}

static void
finish_now (GSimpleAction *action, GVariant *unused, gpointer window)
{
  close_test (window, bs_sitting_finish);
}

static void
leave_now (GSimpleAction *action, GVariant *unused, gpointer window)
{
  close_test (window, bs_sitting_leave);
}

static void
ask_to_finish (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsAssignment *test = open_test_of (window);

  if (test == NULL)
    return;

  const guint n_left =
      test->items->len - bs_assignment_count_done (test, bs_window_get_results (window));
  g_autofree char *body =
      n_left == 0
          ? g_strdup (_ ("After this you cannot change any answer."))
          : g_strdup_printf (ngettext ("%u item is not complete, and what you have not answered "
                                       "earns nothing. After this you cannot change any answer.",
                                       "%u items are not complete, and what you have not answered "
                                       "earns nothing. After this you cannot change any answer.",
                                       n_left),
                             n_left);

  /* Enter cancels, since the Enter that gave the last answer may be pressed twice more. */
  bs_ask_to_choose (
      window, _ ("Finish the test?"), body,
      (const BsOffer[]){ { C_ ("test", "_Finish"), "win.finish-test-now" }, { NULL } }, NULL);
}

static void
ask_to_leave (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_ask_before_destroying (window, _ ("Leave the test without finishing?"),
                            _ ("You can come back to it, but your teacher will see that you left."),
                            &(BsOffer){ C_ ("test", "_Leave"), "win.leave-test-now" }, NULL);
}

static char *
try_word (GtkWindow *window, const char *word, const char *key)
{
  g_autoptr (BsAssignment) test = bs_window_find_assignment (BS_WINDOW (window), key);

  if (test == NULL || !bs_sitting_release (bs_window_get_profile (BS_WINDOW (window)), test, word))
    return g_strdup (_ ("That is not the word of this test."));
  bs_window_show_checklist (BS_WINDOW (window), key);
  return NULL;
}

static void
ask_for_word (GSimpleAction *action, GVariant *key, gpointer window)
{
  bs_ask_for_text (
      window,
      &(BsTextQuestion){ .heading = _ ("See Your Marks"),
                         .body = _ ("Type the word that your teacher gives out after the test."),
                         .field_name = _ ("Word"),
                         .accept = _ ("_See the Marks"),
                         .subject = g_variant_get_string (key, NULL),
                         .func = try_word });
}

void
bs_window_show_sheet (BsWindow *window, const BsAssignment *test, guint number)
{
  g_autoptr (BsAnswerSheet) sheet =
      bs_answer_sheet_new (bs_window_get_profile (window), test, number);

  bs_window_go (window, (BsRoute){ SCREEN_SHEET, .subject = G_OBJECT (sheet),
                                   .task = bs_answer_sheet_get_task (sheet) });
}

static BsPage *
build_sheet (BsWindow *window)
{
  BsAnswerSheet *sheet = BS_ANSWER_SHEET (bs_window_get_route (window)->subject);

  return open_test_of (window) != NULL ? bs_sheet_page_new (sheet)
                                       : bs_marked_sheet_page_new (sheet);
}

/* An open test shows only itself, and a closed one shows nothing until it is released. */
static gboolean
admit (BsWindow *window, const BsRoute *route)
{
  const char *key = bs_route_get_assignment (route);
  const BsTask *task = bs_route_get_task (route);

  if (open_test_of (window) != NULL)
    return g_strcmp0 (key, open_test_of (window)->key) == 0;

  g_autoptr (BsAssignment) test =
      task != NULL && task->is_test ? bs_window_find_assignment (window, key) : NULL;

  if (test == NULL
      || bs_sitting_get_stage (test, bs_window_get_results (window)) == BS_SITTING_RELEASED)
    return TRUE;
  bs_window_show_checklist (window, test->key);
  return FALSE;
}

static gboolean
go_back (BsWindow *window)
{
  return open_test_of (window) != NULL && bs_route_get_task (bs_window_get_route (window)) == NULL
         && gtk_widget_activate_action (GTK_WIDGET (window), "win.leave-test", NULL);
}

/* The ending of a board would tell whether its lock was answered rightly. */
static gboolean
shows_verdict (BsWindow *window)
{
  BsMatch *match = bs_window_get_route (window)->match;
  BsPosition *position = match != NULL ? bs_match_get_position (match) : NULL;

  return open_test_of (window) != NULL && position != NULL && bs_position_is_over (position)
         && bs_position_is_irreversible (position);
}

static gboolean
skip_verdict (gpointer window)
{
  if (shows_verdict (window))
    bs_window_show_checklist (window, open_test_of (window)->key);
  return G_SOURCE_REMOVE;
}

/* Runs after the other features' updates, and only disables actions. */
static void
update_actions (BsWindow *window)
{
  const BsTask *task = bs_route_get_task (bs_window_get_route (window));

  bs_sound_set_silence (BS_SILENCE_TEST, open_test_of (window) != NULL);
  if (open_test_of (window) != NULL)
    enable_others (window, FALSE);
  else if (task != NULL && task->is_test)
    {
      bs_window_enable_action (window, "again", FALSE);
      bs_window_enable_action (window, "hint", FALSE);
    }
  /* Leave before the next frame, but after the match has finished emitting its signals. */
  if (shows_verdict (window))
    g_idle_add_full (G_PRIORITY_HIGH, skip_verdict, g_object_ref (window), g_object_unref);
}

static void
on_window_closed (BsWindow *window)
{
  g_autoptr (BsAssignment) test = g_object_steal_data (G_OBJECT (window), OPEN_TEST);

  if (test != NULL)
    bs_sitting_leave (bs_window_get_profile (window), test);
}

static void
prepare_window (BsWindow *window)
{
  g_signal_connect (window, "unrealize", G_CALLBACK (on_window_closed), NULL);
}

static const BsScreen screens[] = {
  { SCREEN_SHEET, build_sheet, .has_subject = TRUE, .keeps_escape = TRUE },
  { NULL },
};

static const GActionEntry actions[] = {
  { "open-test", open_test, "s" },
  { "finish-test", ask_to_finish },
  { "finish-test-now", finish_now },
  { "leave-test", ask_to_leave },
  { "leave-test-now", leave_now },
  { "give-word", ask_for_word, "s" },
  { NULL },
};

const BsFeature bs_test_feature = {
  .screens = screens,
  .actions = actions,
  .prepare_window = prepare_window,
  .admit = admit,
  .update_actions = update_actions,
  .go_back = go_back,
};
