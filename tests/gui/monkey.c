#include "monkey.h"

#include "gui/board/bs-grid-view.h"
#include "model/bs-library.h"
#include "model/bs-practice.h"
#include "player.h"
#include "saves.h"
#include "screen.h"

#define MEAN_BURST 8
#define MOST_WINDOWS 3

#define PICK(array) ((array)[below (G_N_ELEMENTS (array))])

static GRand *dice;
static guint n_events;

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

/* GTK's file chooser and print dialog leak by themselves, and reach outside the test's home. */
static void
keep_from_choosers (GActionMap *window)
{
  static const char *const names[] = {
    "open", "save-as", "save-as-and-close", "print-worksheet", "save-worksheet", "export", "hand-in"
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_handlers_disconnect_by_data (g_action_map_lookup_action (window, names[i]), window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  if (BS_IS_WINDOW (window))
    g_signal_connect (window, "realize", G_CALLBACK (keep_from_choosers), NULL);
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

/* Without some skill it would never see a lock, a victory or a summary. */
static void
play_well (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);

  if (BS_IS_PRACTICE (route->subject))
    press_each ("1 0 Return Alt_L+n");
  else if (route->match != NULL && !bs_position_is_over (bs_match_get_position (route->match)))
    {
      BsPosition *position = bs_match_get_position (route->match);
      g_autofree char *keys = player_keys (position, player_choose (position));

      press_each ("Escape");
      press_each (keys);
    }
  else
    press_each ("Return");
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
    "win.go::home",
    "win.go::missions",
    "win.go::free-play",
    "win.go::archers",
    "win.go::practice",
    "win.go::worksheet",
    "win.go::syllabus",
    "win.go::explain",
    "win.learn::signed/twos",
    "win.go::progress",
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

static void
start_match (BsWindow *window)
{
  static const guint lengths[] = { 2, 8, 20, 70, 300, 4096 };
  const guint length = PICK (lengths);
  const BsCode codes[] = {
    { BS_CODE_MISSION, .mission = 1 + below (BS_N_MISSIONS) },
    { BS_CODE_CORRIDOR, .corridor = { length, below (bs_corridor_max_guards (length) / 4 + 1),
                                      below (bs_corridor_max_lasers (length) + 1),
                                      bs_corridor_base_for_length (length), g_rand_int (dice) } },
    { BS_CODE_ARCHERS, .archers = { 5 + 2 * below (3), below (2), 1 + 2 * below (2), below (4),
                                    below (3), g_rand_int (dice) } },
  };
  g_autofree char *code = bs_code_write (&PICK (codes));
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
    bs_match_play (match, player_choose (bs_match_get_position (match)));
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
  saves_set_blocked (one_in (6));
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
    { press_keys, 33 },       { click, 22 },         { play_well, 12 },  { activate_any, 6 },
    { close_dialog, 8 },      { press_shortcut, 5 }, { start_match, 3 }, { use_library, 2 },
    { interrupt, 2 },         { drag, 2 },           { resize, 1 },      { upset_disk, 2 },
    { let_machine_reply, 2 },
  };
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

  guint habit = 0;
  for (int roll = below (100); roll >= habits[habit].percent; habit++)
    roll -= habits[habit].percent;
  habits[habit].func (window);
}

void
monkey_wake (BsWindow *first, guint32 seed)
{
  /* GTK 4.8 leaks a task when there is nothing to paste, and the primary selection may empty. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (first)), "101");
  g_object_set (gtk_settings_get_default (), "gtk-enable-primary-paste", FALSE, NULL);
  keep_from_choosers (G_ACTION_MAP (first));
  g_signal_connect (get_application (), "window-added", G_CALLBACK (on_window_added), NULL);
  dice = g_rand_new_with_seed (seed);
  g_random_set_seed (seed);
}

guint
monkey_play_until (guint total)
{
  while (n_events < total)
    do_something ();
  return n_events;
}
