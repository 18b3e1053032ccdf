#include "ui/monkey.h"

#include "classroom/ui/bs-profile-chooser.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/daily/model/bs-daily.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/getaway/model/bs-getaway-run.h"
#include "play/ui/bs-grid-view.h"
#include "store/bs-library.h"
#include "support/player.h"
#include "support/saves.h"
#include "support/screen.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/monkey-files.h"
#include "ui/monkey-hands.h"
#include "ui/monkey-skills.h"
#include "ui/shell/bs-file-actions.h"

#define MOST_WINDOWS 3

static InsideFunc look;

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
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

/* Uses a teacher's actions, which lie in menus that random clicks seldom reach. */
static void
teach (BsWindow *window)
{
  static const char *const of_class[] = {
    "class.describe",     "class.export",         "class.export-marks",     "class.fill-sheet",
    "class.join",         "class.list",           "class.overrule",         "class.print",
    "class.reload",       "class.report",         "class.skipped",          "class.stored",
    "win.add-class-file", "win.add-class-folder", "win.ask-to-delete-class"
  };
  static const char *const of_maker[] = { "maker.add-code",  "maker.add-drawn", "maker.add-lessons",
                                          "maker.add-typed", "maker.exam",      "maker.quiz",
                                          "maker.save",      "maker.web-page" };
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

  /* Plays on after arriving somewhere, or it would mostly leave a page at its first step. */
  const gboolean has_arrived = last == study || last == take_lesson || last == start_match;
  const InsideFunc habit = has_arrived || (last == play_well && one_in (2)) ? play_well
                           : last == teach && one_in (2)                    ? teach
                                                                            : habits[row].func;
  const gboolean is_careful = habit == play_well || habit == enter_any_text;

  last = habit;

  if (is_careful)
    await_keyboard ();

  g_autoptr (GList) windows = bs_window_list_all (get_application ());
  const guint n_windows = g_list_length (windows);

  if (n_windows == 0)
    {
      g_action_group_activate_action (G_ACTION_GROUP (get_application ()), "new-window", NULL);
      return;
    }

  BsWindow *window = g_list_nth_data (windows, one_in (50) ? below (n_windows) : 0);
  if (!gtk_window_is_active (front_of (window)))
    screen_ask_for_focus (inside_get_xid (front_of (window)));
  if (n_windows > MOST_WINDOWS)
    {
      activate (g_list_last (windows)->data, "window.close");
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
