/* The window survives the monkey. `-m thorough` sends 50,000 events, or MONKEY_EVENTS, follows
 * --seed, and must reach every place; `--verbose` names each event. A seed fixes the choices, but
 * not how they fall between frames. */
#include "classroom/model/bs-markbook.h"
#include "classroom/ui/bs-class-grid.h"
#include "classroom/ui/bs-profile-chooser.h"
#include "games/archers/ui/bs-review-bar.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "games/getaway/model/bs-getaway-run.h"
#include "lessons/model/bs-lesson.h"
#include "play/model/bs-match-file.h"
#include "practice/model/bs-practice.h"
#include "support/saves.h"
#include "support/screen.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/art/bs-stamp.h"
#include "ui/monkey-files.h"
#include "ui/monkey.h"
#include "ui/shell/bs-feature.h"

#include <malloc.h>

#define SHORT_SEED 7
#define SHORT_EVENTS 500
#define THOROUGH_EVENTS 50000
#define STRETCHES 10
/* Caches of glyphs, styles and results still fill up in the second half of a run, and GTK 4.8 keeps
 * every menu that a right click opens on a title bar. */
#define GROWTH_ALLOWED (12 * 1024 * 1024)

size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

/* The places that are no screen of their own. */
typedef enum
{
  HEIST,
  HEIST_LOCK,
  DAILY_HEIST,
  PUZZLE,
  REVIEW,
  ASSIGNED_ITEM,
  PROFILES,
  HANDED_IN,
  CLASS_TABLE,
  CHALLENGE,
  TOOL_CHOICE,
  GETAWAY_END,
  BLANK_FILLED,
  LESSON_ALONE,
  N_SIGHTS
} Sight;

static const char *const sight_names[N_SIGHTS] = {
  "a heist",         "a heist's lock",       "a daily heist",     "a puzzle",
  "a review",        "an assigned item",     "the profiles",      "work handed in",
  "a class's table", "a challenge",          "a choice of tools", "the end of a getaway",
  "a filled blank",  "a lesson's last stage"
};

/* By the name of a screen, a sight or a topic: how many of the monkey's turns began there. */
static GHashTable *turns;

static guint
count_turns (const char *place)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (turns, place));
}

static void
add_turn (const char *place)
{
  g_hash_table_insert (turns, (char *) place, GUINT_TO_POINTER (count_turns (place) + 1));
}

static gboolean
has_code (BsMatch *match, char letter)
{
  const char *text = match != NULL ? bs_match_get_notes (match)->code : NULL;
  BsCode code;

  return text != NULL && bs_code_read (text, &code, NULL) && code.layout->letter == letter;
}

/* The names of the types of our widgets and windows that were seen and still exist. One that
 * outlives its window is often still reachable, and then no sanitizer reports it. */
static GHashTable *alive;

static void
forget (gpointer unused, GObject *widget)
{
  g_hash_table_remove (alive, widget);
}

static void
watch (GtkWidget *widget)
{
  const char *type = G_OBJECT_TYPE_NAME (widget);

  if ((GTK_IS_WINDOW (widget) || g_str_has_prefix (type, "Bs"))
      && g_hash_table_insert (alive, widget, (char *) type))
    g_object_weak_ref (G_OBJECT (widget), forget, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch (child);
}

static void
assert_none_alive (void)
{
  g_autofree char **types = (char **) g_hash_table_get_keys_as_array (alive, NULL);

  for (char **each = types; *each != NULL; each++)
    *each = g_hash_table_lookup (alive, *each);

  g_autofree char *survivors = g_strjoinv (" ", types);
  g_assert_cmpstr (survivors, ==, "");
}

static void
note_place (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);
  BsMatch *match = route->match;
  BsPractice *set = BS_IS_PRACTICE (route->subject) ? BS_PRACTICE (route->subject) : NULL;
  BsTutorView *tutor = inside_find (window, BS_TYPE_TUTOR_VIEW);
  const gboolean sights[N_SIGHTS] = {
    [HEIST] = has_code (match, 'H'),
    [HEIST_LOCK] = has_code (match, 'H')
                   && bs_position_get_state (bs_match_get_position (match)) == BS_STATE_ASKING,
    [DAILY_HEIST] = has_code (match, 'G'),
    [PUZZLE] = has_code (match, 'Z'),
    [REVIEW] = match != NULL && inside_find (window, BS_TYPE_REVIEW_BAR) != NULL,
    [ASSIGNED_ITEM] = match != NULL && bs_match_get_notes (match)->task.assignment != NULL,
    [PROFILES] = BS_IS_PROFILE_CHOOSER (inside_find_dialog (window)),
    [HANDED_IN] = monkey_files_has_handed_in (),
    [CLASS_TABLE] =
        g_str_equal (route->screen, "class") && inside_find (window, BS_TYPE_CLASS_GRID) != NULL,
    [CHALLENGE] = has_code (match, 'X'),
    [TOOL_CHOICE] = BS_IS_TOWER (route->subject)
                    && bs_tower_get_stage (BS_TOWER (route->subject)) == BS_TOWER_CHOOSING,
    [GETAWAY_END] =
        BS_IS_GETAWAY_RUN (route->subject)
        && bs_getaway_is_over (bs_getaway_run_get_game (BS_GETAWAY_RUN (route->subject))),
    [BLANK_FILLED] = tutor != NULL
                     && bs_tutor_get_position (bs_tutor_view_get_tutor (tutor))
                            > bs_tutor_get_state (bs_tutor_view_get_tutor (tutor)).given,
    [LESSON_ALONE] = BS_IS_LESSON (route->subject)
                     && bs_lesson_get_stage (BS_LESSON (route->subject)) == BS_STAGE_ALONE,
  };

  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    watch (each->data);
  add_turn (bs_window_get_screen (window)->name);
  for (Sight sight = 0; sight < N_SIGHTS; sight++)
    if (sights[sight])
      add_turn (sight_names[sight]);
  if (set != NULL && bs_practice_get_stage (set) == BS_PRACTICE_ANSWERED)
    add_turn (bs_topic_id (bs_skill_get_topic (
        bs_question_get_skill (bs_practice_get_question (set, bs_practice_get_index (set))))));
}

static void
check_reached (const char *kind, const char *place)
{
  g_test_message ("%6u turns with %s%s", count_turns (place), kind, place);
  if (count_turns (place) == 0)
    g_test_fail ();
}

static void
check_all_reached (void)
{
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    for (const BsScreen *screen = (*each)->screens; screen != NULL && screen->name != NULL;
         screen++)
      check_reached ("the screen ", screen->name);
  for (Sight sight = 0; sight < N_SIGHTS; sight++)
    check_reached ("", sight_names[sight]);
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    check_reached ("a verdict on ", bs_topic_id (topic));
}

/* With no window open, so that one measure can be compared with another. */
static gssize
measure_heap (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  saves_set_blocked (FALSE);
  for (const GList *left; (left = gtk_application_get_windows (application)) != NULL;)
    gtk_window_destroy (left->data);
  WAIT_UNTIL (screen_count_windows () == 0 && !g_main_context_pending (NULL));
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
  bs_stamps_forget ();
  if (__sanitizer_get_current_allocated_bytes != NULL)
    return (gssize) __sanitizer_get_current_allocated_bytes ();
  return (gssize) (mallinfo2 ().uordblks + mallinfo2 ().hblkhd);
}

static guint
count_events (void)
{
  const char *asked = g_getenv ("MONKEY_EVENTS");

  if (!g_test_thorough ())
    return SHORT_EVENTS;
  return asked != NULL ? (guint) g_ascii_strtoull (asked, NULL, 10) : THOROUGH_EVENTS;
}

static void
test_monkey (BsWindow *first)
{
  const guint total = count_events ();
  const guint32 seed = g_test_thorough () ? (guint32) g_test_rand_int () : SHORT_SEED;
  gssize heap[STRETCHES];

  turns = g_hash_table_new (g_str_hash, g_str_equal);
  alive = g_hash_table_new (NULL, NULL);
  monkey_wake (first, seed, note_place);
  for (guint i = 0; i < STRETCHES; i++)
    {
      const guint n_events = monkey_play_until ((i + 1) * total / STRETCHES);

      heap[i] = measure_heap ();
      g_test_message ("%u events: %" G_GSSIZE_FORMAT " kB in use", n_events, heap[i] / 1024);
    }
  assert_none_alive ();
  if (g_test_thorough ())
    check_all_reached ();
  /* Not an assertion, so that the sanitizer still reports what leaked. */
  if (heap[STRETCHES - 1] - heap[STRETCHES / 2 - 1] > GROWTH_ALLOWED)
    {
      g_test_message ("The heap grew too much");
      g_test_fail ();
    }
}

/* In every profile, since the monkey adds and deletes them. Returns how many matches there are. */
static guint
assert_all_open (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GError) error = NULL;
      const gboolean is_match =
          g_str_has_suffix (folder, "/matches") && g_str_has_suffix (name, BS_MATCH_EXTENSION);
      g_autoptr (BsMatch) match = is_match ? bs_match_load (path, &error) : NULL;
      g_autoptr (BsTower) run =
          g_str_has_suffix (folder, "/towers") ? bs_tower_load (path, &error) : NULL;

      g_assert_no_error (error);
      /* What is set aside would escape the check. */
      g_assert_false (g_str_has_suffix (name, ".damaged"));
      count += match != NULL ? 1 : assert_all_open (path);
    }
  return count;
}

static gboolean
has_menu_without_focus (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_get_focus (window) == NULL && inside_find (window, GTK_TYPE_POPOVER) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* GTK 4.8 passes NULL to itself, and carries on, when a menu's button lies outside every monitor
 * and when Enter reaches a menu while nothing has the focus. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  return !g_str_has_prefix (message, "gdk_monitor_get_geometry:")
         && !(g_str_has_prefix (message, "gtk_widget_is_ancestor:") && has_menu_without_focus ());
}

static void
test_survives (void)
{
  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_log_set_handler ("Gdk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, g_log_default_handler, NULL);
  g_log_set_handler ("Gtk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, g_log_default_handler, NULL);
  inside_run (test_monkey);

  const guint n_saves = assert_all_open (fixture_profile_folder ());
  g_test_message ("%u saves open", n_saves);
  g_assert_cmpuint (n_saves, >, 0);

  g_autoptr (GPtrArray) classes = bs_markbooks_list ();
  g_test_message ("%u classes open", classes->len);
  for (guint i = 0; i < classes->len; i++)
    g_assert_no_error (((BsMarkbook *) classes->pdata[i])->error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desktop_add ("/monkey/survives", test_survives);
  return g_test_run ();
}
