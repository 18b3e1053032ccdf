#include "ui/monkey.h"

#include "classroom/ui/bs-profile-chooser.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/daily/model/bs-daily.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "games/corridor/tower-players.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/getaway/model/bs-getaway-run.h"
#include "games/getaway/runners.h"
#include "lessons/model/bs-lesson.h"
#include "lessons/ui/bs-lessons-feature.h"
#include "play/ui/bs-grid-view.h"
#include "practice/model/bs-practice.h"
#include "store/bs-library.h"
#include "support/player.h"
#include "support/saves.h"
#include "support/screen.h"
#include "toys/ui/bs-toy-view.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/monkey-files.h"
#include "ui/shell/bs-file-actions.h"

#include <gdk/x11/gdkx.h>

#define MEAN_BURST 8
#define MOST_WINDOWS 3
#define LONGEST_RUN 20

#define PICK(array) ((array)[below (G_N_ELEMENTS (array))])

static GRand *dice;
static guint n_events;
static InsideFunc look;

static int
below (guint end)
{
  return g_rand_int_range (dice, 0, (int) end);
}

static gboolean
one_in (guint times)
{
  return below (times) == 0;
}

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

/* Counts an event. The window takes them in bursts, so that several can fall between two frames. */
static void
sent (const char *what)
{
  n_events++;
  if (g_test_verbose ())
    g_printerr ("%u: %s\n", n_events, what);
  if (one_in (MEAN_BURST))
    {
      gdk_display_sync (gdk_display_get_default ());
      desktop_dispatch ();
    }
}

/* Keys that suit a page must not wait behind others, which may leave it. */
static void
catch_up (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (XPending (gdk_x11_display_get_xdisplay (gdk_display_get_default ())) > 0)
    g_main_context_iteration (NULL, FALSE);
}

static GPtrArray *
list_main_windows (void)
{
  GPtrArray *windows = g_ptr_array_new ();

  for (const GList *each = gtk_application_get_windows (get_application ()); each != NULL;
       each = each->next)
    if (BS_IS_WINDOW (each->data))
      g_ptr_array_add (windows, each->data);
  return windows;
}

static GtkWindow *
front_of (BsWindow *window)
{
  GtkWindow *front = GTK_WINDOW (window);

  for (GtkWindow *dialog; (dialog = inside_find_dialog (front)) != NULL;)
    front = dialog;
  return front;
}

/* A new window takes no keys until the window manager has answered. */
static void
await_keyboard (void)
{
  const gint64 end = g_get_monotonic_time () + G_TIME_SPAN_SECOND / 2;
  GtkWindow *active;

  catch_up ();
  WAIT_UNTIL ((active = gtk_application_get_active_window (get_application ())) == NULL
              || !BS_IS_WINDOW (active) || gtk_window_is_active (front_of (BS_WINDOW (active)))
              || g_get_monotonic_time () > end);
}

static void
press_each (const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  for (char **chord = chords; *chord != NULL; chord++)
    {
      screen_press (*chord);
      sent (*chord);
    }
}

static void
press_keys (BsWindow *window)
{
  static const char *const keys[] = {
    "Up",
    "Down",
    "Left",
    "Right",
    "w",
    "a",
    "s",
    "d",
    "0",
    "1",
    "1",
    "7",
    "9",
    "f",
    "x",
    "minus",
    "Return",
    "Return",
    "KP_Enter",
    "KP_1",
    "space",
    "Tab",
    "Tab",
    "Shift_L+Tab",
    "Escape",
    "BackSpace",
    "Delete",
    "Home",
    "End",
    "Prior",
    "Next",
    "Caps_Lock",
    "Num_Lock",
    "Shift_L+Up",
    "Shift_L+a",
    "Shift_L+d",
    "Control_L+Up",
    "Control_L+Right",
    "Control_L+Down Return",
    "Right 1 Return",
    "Up 1 0 Return",
    "1 Return",
    "Control_L+z",
    "Control_L+Shift_L+z",
    "Control_L+h",
    "Control_L+a",
    "Control_L+v",
    "F5",
    "F9",
    "h",
    "j",
    "k",
    "l",
    "p",
    "z",
    "v",
    "question",
    "r",
  };

  press_each (PICK (keys));
}

static void
press_shortcut (BsWindow *window)
{
  static const char *const keys[] = {
    "Control_L+n",
    "Control_L+e",
    "Control_L+Shift_L+c",
    "Control_L+e Control_L+v Return",
    "Control_L+comma",
    "Control_L+l",
    "Control_L+m",
    "Control_L+o",
    "Control_L+s",
    "Control_L+equal",
    "Control_L+minus",
    "Control_L+0",
    "Control_L+w",
    "Alt_L+Left",
    "F1",
    "F10",
    "F10 Down Down Return",
    "F11",
    "Menu",
    "Control_L+Shift_L+n",
  };
  char mnemonic[] = "Alt_L+?";

  mnemonic[strlen (mnemonic) - 1] = (char) ('a' + below (26));
  press_each (one_in (2) ? mnemonic : PICK (keys));
}

static BsQuestion
draw_question (void)
{
  BsRandom random = bs_random_new (g_rand_int (dice));

  return bs_question_draw (below (bs_skill_count ()),
                           (BsDrawConstraints){ 4 + 4 * below (4), NULL, BS_SLIP_NONE }, &random);
}

/* As if pasted, since many characters have no key of their own. */
static void
enter_text (BsWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (front_of (window));

  if (GTK_IS_EDITABLE (focus) && gtk_editable_get_editable (GTK_EDITABLE (focus)))
    gtk_editable_set_text (GTK_EDITABLE (focus), text);
  else if (GTK_IS_TEXT_VIEW (focus))
    gtk_text_buffer_insert_interactive_at_cursor (
        gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)), text, -1,
        gtk_text_view_get_editable (GTK_TEXT_VIEW (focus)));
  else
    return;
  press_each ("Return");
}

static void
enter_any_text (BsWindow *window)
{
  g_autofree char *question = bs_question_write (draw_question ());
  const char *const texts[] = { question,
                                question,
                                "pupil-07",
                                "<b>_ñ & %s",
                                "H101-65",
                                "12",
                                "-1",
                                "",
                                "Try H114-2W, or\nT100-0000-588!",
                                "Surname;Name\nGarcía;Ana\nLi;Bo" };

  enter_text (window, PICK (texts));
}

/* Rightly, or with a slip. */
static void
answer_question (BsWindow *window, BsQuestion question)
{
  BsAnswer answer = bs_question_solve (question);

  for (guint tries = one_in (2) ? 20 : 0; tries > 0; tries--)
    {
      const BsSlip slip = below (bs_slip_count ());
      BsAnswer wrong;

      if (bs_slip_applies (slip, bs_question_get_skill (question))
          && bs_slip_make (slip, question, 0, &wrong))
        answer = wrong;
    }
  bs_page_take_focus (bs_window_get_page (window));
  enter_text (window, answer.text);
}

/* Also one that a click would miss, because it is scrolled away or not laid out yet. */
static void
push_button (BsWindow *window)
{
  GtkWindow *front = front_of (window);
  g_autoptr (GPtrArray) buttons = inside_list (
      BS_IS_WINDOW (front) ? (gpointer) bs_window_get_page (window) : front, GTK_TYPE_BUTTON);
  GtkWidget *button = buttons->len > 0 ? buttons->pdata[below (buttons->len)] : NULL;

  if (button == NULL || !gtk_widget_is_sensitive (button) || !gtk_widget_get_mapped (button))
    return;
  g_signal_emit_by_name (button, "clicked");
  sent ("push a button");
}

static void
fill_blanks (BsWindow *window, BsTutorView *view)
{
  const BsBlank *blank = bs_tutor_get_blank (bs_tutor_view_get_tutor (view));
  GtkWidget *entry = inside_find (view, GTK_TYPE_EDITABLE);

  if (blank == NULL || entry == NULL || !gtk_widget_grab_focus (entry))
    press_each ("Return");
  else
    enter_text (window, blank->entry.right.text);
}

static void
learn_well (BsWindow *window, BsLesson *lesson)
{
  if (one_in (3))
    {
      bs_lesson_go_to (lesson, below (BS_STAGE_ALONE + 1));
      bs_window_go (window, (BsRoute){ BS_SCREEN_LESSON, .subject = G_OBJECT (lesson) });
    }
  else if (bs_lesson_get_stage (lesson) == BS_STAGE_ALONE && !bs_lesson_is_over (lesson)
           && bs_lesson_get_phase (lesson) == BS_PHASE_ASKING)
    answer_question (window, bs_lesson_get_question (lesson));
  else
    push_button (window);
}

/* Opens doors, or else crashes into them until the run is over. */
static void
run_well (BsWindow *window, BsGetawayRun *run)
{
  const BsGetaway *game = bs_getaway_run_get_game (run);
  const gboolean is_reckless = one_in (2);

  for (guint i = 0; i < LONGEST_RUN && !bs_getaway_is_over (game); i++)
    {
      g_autofree char *keys = is_reckless && game->state != BS_GETAWAY_CRASHED
                                  ? g_strdup ("lkkl")
                                  : runner_write_keys (*game, 1);

      for (const char *key = keys; *key != '\0'; key++)
        bs_page_handle_key (bs_window_get_page (window), *key, 0);
    }
  press_each ("Return");
}

static void
climb_well (BsWindow *window, BsTower *tower)
{
  if (bs_tower_get_stage (tower) == BS_TOWER_CLEARED && !one_in (4))
    inside_activate (window, "win.go-on-climbing");
  else if (bs_tower_get_stage (tower) != BS_TOWER_PLAYING
           || bs_run_is_over (bs_tower_get_run (tower)))
    push_button (window);
  else if (bs_tower_is_mid_floor (tower))
    inside_activate (window, "win.restart-floor");
  else
    /* Only the first floor's gem is sure to need no tool. */
    tower_clear_floor (tower, bs_tower_get_floor_number (tower) == 1, NULL);
}

/* Without some skill it would never see a lock, a victory or a summary. */
static void
play_well (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);
  BsTutorView *tutor = inside_find (window, BS_TYPE_TUTOR_VIEW);

  if (gtk_window_get_modal (front_of (window)))
    push_button (window);
  else if (tutor != NULL && !one_in (4))
    fill_blanks (window, tutor);
  else if (BS_IS_LESSON (route->subject))
    learn_well (window, BS_LESSON (route->subject));
  else if (BS_IS_GETAWAY_RUN (route->subject))
    run_well (window, BS_GETAWAY_RUN (route->subject));
  else if (BS_IS_KEPT_RUN (route->subject) && !one_in (4))
    climb_well (window, bs_kept_run_get_tower (BS_KEPT_RUN (route->subject)));
  else if (BS_IS_PRACTICE (route->subject)
           && bs_practice_get_stage (BS_PRACTICE (route->subject)) == BS_PRACTICE_ASKING)
    {
      BsPractice *set = BS_PRACTICE (route->subject);

      answer_question (window, bs_practice_get_question (set, bs_practice_get_index (set)));
    }
  else if (BS_IS_PRACTICE (route->subject))
    push_button (window);
  else if (g_str_equal (route->screen, "editor"))
    press_each (one_in (2) ? "F5" : "Control_L+z");
  else if (route->match != NULL && !bs_position_is_over (bs_match_get_position (route->match)))
    {
      BsPosition *position = bs_match_get_position (route->match);
      g_autoptr (BsPosition) next = player_choose (position);
      g_autofree char *keys = player_keys (position, next);

      press_each ("Escape");
      press_each (keys);
    }
  else
    press_each ("Return");
}

/* To a lock, the end of a round or the machine's turn. */
static void
play_on (BsWindow *window)
{
  g_autoptr (BsMatch) match = NULL;

  g_set_object (&match, bs_window_get_route (window)->match);
  for (guint i = 0; i < LONGEST_RUN && match != NULL && !bs_match_is_thinking (match)
                    && bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING;
       i++)
    player_advance (match);
}

static void
point_at_random (BsWindow *window)
{
  const GType types[] = { GTK_TYPE_ACTIONABLE, GTK_TYPE_ACTIONABLE, BS_TYPE_GRID_VIEW,
                          GTK_TYPE_WIDGET };
  GtkWidget *top = GTK_WIDGET (front_of (window));
  GtkWidget *popover = inside_find (top, GTK_TYPE_POPOVER);
  g_autoptr (GPtrArray) widgets =
      inside_list (popover != NULL && !one_in (4) ? popover : top, PICK (types));
  GtkWidget *widget = widgets->len > 0 ? widgets->pdata[below (widgets->len)] : top;

  if (gtk_widget_get_mapped (widget))
    inside_point (widget, g_rand_double (dice), g_rand_double (dice));
}

static void
click (BsWindow *window)
{
  /* From 4 on they are the wheel. */
  static const guint buttons[] = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 7 };

  point_at_random (window);
  screen_click (PICK (buttons));
  sent ("click");
}

static void
drag (BsWindow *window)
{
  GtkWidget *board = inside_find (window, BS_TYPE_GRID_VIEW);

  if (board == NULL || !gtk_widget_get_mapped (board))
    return;
  inside_point (board, g_rand_double (dice), g_rand_double_range (dice, 0, 1.1));
  screen_set_button (1, TRUE);
  point_at_random (window);
  sent ("drag");
  /* Whatever this does happens with the button down. */
  press_keys (NULL);
  screen_set_button (1, FALSE);
}

/* As with its buttons, a window's actions are out of reach behind a modal dialog. */
static void
activate (BsWindow *window, const char *action)
{
  if (gtk_window_get_modal (front_of (window)))
    press_each (one_in (2) ? "Escape" : "Tab Return");
  else
    {
      inside_activate (window, action);
      sent (action);
    }
}

static void
activate_any (BsWindow *window)
{
  static const char *const actions[] = {
    "win.go::home",
    "win.edit-board",
    "win.edit-board",
    "win.profiles",
    "win.profiles",
    "win.hand-in",
    "win.take-progress",
    "win.leave-test-now",
    "win.leave-test-now",
    "win.finish-test",
    "win.open-class",
    "win.new-assignment(['signed'])",
    "win.back",
    "win.again",
    "win.replay",
    "win.undo",
    "win.undo",
    "win.redo",
    "win.hint",
    "win.zoom(1)",
    "win.zoom(-1)",
    "win.copy-code",
    "win.copy-result",
    "win.copy-challenge",
    "win.new-class",
    "win.open-class-file",
    "win.play-corridor",
    "win.play-archers",
    "win.practise",
    "win.practise-recommended",
    "win.preferences",
    "win.shortcuts",
    "win.about",
    "win.reset-progress",
    "app.new-window",
    "app.language::es",
    "app.language::en",
    "app.language::system",
    "app.aid::full",
    "app.aid::none",
    "app.appearance::dark",
    "app.appearance::system",
  };

  activate (window, PICK (actions));
}

/* These lie in menus, where its clicks seldom get. */
static void
teach (BsWindow *window)
{
  static const char *const of_class[] = { "class.describe",       "class.export",
                                          "class.export-marks",   "class.fill-sheet",
                                          "class.join",           "class.list",
                                          "class.overrule",       "class.print",
                                          "class.reload",         "class.skipped",
                                          "class.stored",         "win.add-class-file",
                                          "win.add-class-folder", "win.ask-to-delete-class" };
  static const char *const of_maker[] = { "maker.add-code",  "maker.add-drawn", "maker.add-lessons",
                                          "maker.add-typed", "maker.exam",      "maker.save",
                                          "maker.web-page" };
  const char *screen = bs_window_get_route (window)->screen;
  const char *action = g_str_equal (screen, "class")              ? PICK (of_class)
                       : g_str_equal (screen, "assignment-maker") ? PICK (of_maker)
                                                                  : NULL;

  if (gtk_window_get_modal (front_of (window)))
    push_button (window);
  else if (action == NULL)
    activate (window, one_in (3) ? "win.new-assignment(['signed'])" : "win.open-class");
  else
    {
      gtk_widget_activate_action (GTK_WIDGET (bs_window_get_page (window)), action, NULL);
      sent (action);
    }
}

static void
go_anywhere (BsWindow *window)
{
  g_autoptr (GPtrArray) actions = g_ptr_array_new_with_free_func (g_free);

  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    for (const BsScreen *screen = (*each)->screens; screen != NULL && screen->name != NULL;
         screen++)
      if (!screen->has_subject)
        g_ptr_array_add (actions, g_strconcat ("win.go::", screen->name, NULL));
  activate (window, actions->pdata[below (actions->len)]);
}

static void
study (BsWindow *window)
{
  const char *topic = bs_topic_id (below (bs_topic_count ()));
  g_autofree char *skill = bs_skill_id (below (bs_skill_count ()));
  g_autofree char *question = bs_question_write (draw_question ());
  g_autofree char *action =
      one_in (2)   ? g_strdup_printf ("win.practise-skills(['%s'])", topic)
      : one_in (2) ? g_strconcat ("win.learn::", skill, NULL)
                   : g_strconcat (one_in (2) ? "win.work::" : "win.explain::", question, NULL);

  activate (window, action);
}

static void
take_lesson (BsWindow *window)
{
  g_autofree char *skill = bs_skill_id (below (bs_skill_count ()));
  const BsToyLook *const *looks = bs_toy_looks ();
  guint n_toys = 0;

  while (looks[n_toys] != NULL)
    n_toys++;

  g_autofree char *action =
      one_in (3)   ? g_strconcat ("win.toy::", looks[below (n_toys)]->rules->id, NULL)
      : one_in (4) ? g_strdup_printf ("win.see-why(('%s', 'reversed', true))", skill)
                   : g_strconcat (one_in (2) ? "win.lesson::" : "win.lesson-turn::", skill, NULL);

  activate (window, action);
}

static void
open_file (BsWindow *window)
{
  if (gtk_window_get_modal (front_of (window)))
    return;
  bs_window_open_file (GTK_WINDOW (window), monkey_files_pick ());
  sent ("open a file");
}

static BsCode
make_challenge (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  BsCode code;

  g_assert_true (bs_challenge_code (match, "<b>_ñ & %s", &code, NULL));
  return code;
}

static void
start_match (BsWindow *window)
{
  static const guint lengths[] = { 2, 8, 20, 70, 300, 4096 };
  const guint length = PICK (lengths);
  const BsCode codes[] = {
    bs_drill_code (1 + below (BS_N_DRILLS)),
    bs_heist_code (1 + below (BS_N_HEISTS)),
    bs_heist_code (1 + below (BS_N_HEISTS)),
    bs_generated_heist_code (bs_daily_options (below (BS_N_DAYS), below (BS_N_HEIST_LEVELS))),
    bs_puzzle_code (bs_puzzle_rung_after (below (12))),
    bs_tower_code (below (3)),
    bs_tower_code (below (3)),
    bs_getaway_code ((BsGetawayOptions){ g_rand_int (dice), BS_DOORS_ALL, FALSE }),
    bs_getaway_code ((BsGetawayOptions){ g_rand_int (dice), BS_DOORS_ALL, TRUE }),
    make_challenge (),
    bs_corridor_code ((BsCorridorOptions){ length, below (bs_corridor_max_guards (length) / 4 + 1),
                                           below (bs_corridor_max_lasers (length) + 1),
                                           bs_corridor_base_for_length (length),
                                           g_rand_int (dice) }),
    bs_duel_code ((BsArchersOptions){ 5 + 2 * below (3), below (2), 1 + 2 * below (2), below (4),
                                      below (3), g_rand_int (dice) }),
  };
  g_autofree char *code = bs_code_write (PICK (codes));
  g_autofree char *action = g_strconcat ("win.start::", code, NULL);

  activate (window, action);
}

static void
use_library (BsWindow *window)
{
  static const char *const names[] = { "resume", "resume", "replay-saved",
                                       "rename", "delete", "restore" };
  g_autoptr (GPtrArray) entries = fixture_list_matches ();

  if (entries->len == 0)
    return;

  g_autofree char *action =
      g_strdup_printf ("win.%s(b'%s')", PICK (names),
                       ((BsLibraryEntry *) entries->pdata[below (MIN (entries->len, 4))])->path);
  activate (window, action);
}

/* Plays, and interrupts the animation and the machine's reply that follow. */
static void
interrupt (BsWindow *window)
{
  static const char *const actions[] = { "win.undo",         "win.undo",         "window.close",
                                         "app.language::es", "app.language::en", "win.again" };
  BsMatch *match = bs_window_get_route (window)->match;

  if (match != NULL && !bs_position_is_over (bs_match_get_position (match)))
    player_advance (match);
  activate (window, PICK (actions));
}

static void
resize (BsWindow *window)
{
  gtk_window_set_default_size (GTK_WINDOW (window), 300 + below (1000), 200 + below (560));
  sent ("resize");
}

static void
close_dialog (BsWindow *window)
{
  if (inside_find_dialog (window) == NULL)
    return;
  gtk_window_close (front_of (window));
  sent ("close the dialog");
}

static void
upset_disk (BsWindow *window)
{
  saves_set_blocked (one_in (6) && !BS_IS_PROFILE_CHOOSER (inside_find_dialog (window)));
}

static gboolean
is_thinking (BsWindow *const *window)
{
  BsMatch *match = *window != NULL ? bs_window_get_route (*window)->match : NULL;

  return match != NULL && bs_match_is_thinking (match);
}

static void
let_machine_reply (BsWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  WAIT_UNTIL (!is_thinking (&window));
  g_clear_weak_pointer (&window);
}

static void
do_something (void)
{
  static const struct
  {
    InsideFunc func;
    int percent;
  } habits[] = {
    { press_keys, 19 },       { click, 16 },       { teach, 2 },          { push_button, 10 },
    { play_well, 12 },        { play_on, 2 },      { enter_any_text, 4 }, { close_dialog, 6 },
    { press_shortcut, 4 },    { activate_any, 4 }, { go_anywhere, 2 },    { study, 2 },
    { open_file, 2 },         { take_lesson, 2 },  { start_match, 3 },    { use_library, 1 },
    { interrupt, 2 },         { drag, 2 },         { resize, 1 },         { upset_disk, 2 },
    { let_machine_reply, 2 },
  };
  static InsideFunc last;
  guint row = 0;

  for (int roll = below (100); roll >= habits[row].percent; row++)
    roll -= habits[row].percent;

  /* Or it would mostly leave a page before it had got anywhere. */
  const gboolean has_arrived = last == study || last == take_lesson || last == start_match;
  const InsideFunc habit = has_arrived || (last == play_well && one_in (2)) ? play_well
                           : last == teach && one_in (2)                    ? teach
                                                                            : habits[row].func;
  const gboolean is_careful = habit == play_well || habit == enter_any_text;

  last = habit;

  if (is_careful)
    await_keyboard ();

  g_autoptr (GPtrArray) windows = list_main_windows ();

  if (windows->len == 0)
    {
      g_action_group_activate_action (G_ACTION_GROUP (get_application ()), "new-window", NULL);
      return;
    }

  BsWindow *window = windows->pdata[one_in (50) ? below (windows->len) : 0];
  if (!gtk_window_is_active (front_of (window)))
    screen_ask_for_focus (inside_get_xid (front_of (window)));
  if (windows->len > MOST_WINDOWS)
    {
      activate (windows->pdata[windows->len - 1], "window.close");
      saves_set_blocked (FALSE);
      close_dialog (window);
      return;
    }

  /* Deleting a profile would carry off what blocks its library. */
  if (BS_IS_PROFILE_CHOOSER (inside_find_dialog (window)))
    saves_set_blocked (FALSE);
  look (window);
  habit (window);
  if (is_careful)
    catch_up ();
}

void
monkey_wake (BsWindow *first, guint32 seed, InsideFunc look_func)
{
  /* GTK 4.8 leaks a task when there is nothing to paste, and the primary selection may empty. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (first)), "101");
  g_object_set (gtk_settings_get_default (), "gtk-enable-primary-paste", FALSE, NULL);
  look = look_func;
  dice = g_rand_new_with_seed (seed);
  monkey_files_write (dice);
  g_random_set_seed (seed);
}

guint
monkey_play_until (guint total)
{
  while (n_events < total)
    do_something ();
  return n_events;
}
