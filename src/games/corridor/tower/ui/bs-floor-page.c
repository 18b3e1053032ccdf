#include "games/corridor/tower/ui/bs-floor-page.h"

#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "games/corridor/ui/bs-corridor-page.h"
#include "games/corridor/ui/bs-outcome-panel.h"
#include "games/corridor/ui/bs-tool-belt.h"
#include "play/text/bs-speech.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

static char *
write_action (int taken, int dropped)
{
  return g_strdup_printf ("win.take-tool((%d, %d))", taken, dropped);
}

/* Shows the charges, since the choice depends on them and the controls are hidden. */
static GtkWidget *
make_kit (BsTower *tower)
{
  const BsKit *kit = &bs_tower_get_floor (tower)->plan.kit;
  g_autofree char *belt = bs_belt_text (bs_tower_get_run (tower)->belt);
  GtkWidget *column = bs_column_new (3);

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  bs_add (column, bs_label_new (_ ("Charges"), "small dim"));

  GtkWidget *chips = bs_add (column, bs_row_new (3));

  /* The largest first, as on the switches. */
  for (guint i = kit->n_charges; i-- > 0;)
    {
      g_autofree char *weight = g_strdup_printf ("%u", kit->charges[i]);

      bs_add (chips, bs_centred (bs_label_new (weight, "chip")));
    }
  if (belt != NULL)
    gtk_label_set_max_width_chars (GTK_LABEL (bs_add (column, bs_paragraph_new (belt, "small"))),
                                   24);
  return column;
}

static GtkWidget *
make_swap_button (BsTool tool, BsBelt belt)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (BsTool held = 0; held < BS_N_TOOLS; held++)
    if (belt.counts[held] > 0 && (held != tool || belt.counts[held] == BS_BELT_SLOTS))
      {
        /* Translators: %s is the name of a tool, which makes room for another on a full belt. */
        g_autofree char *label = g_strdup_printf (_ ("In Place of %s"), bs_tool_name (held));
        g_autofree char *action = write_action ((int) tool, (int) held);

        g_menu_append (menu, label, action);
      }
  return g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "menu-model", menu, NULL);
}

static void
add_key (GtkWidget *button, guint number)
{
  g_autofree char *keys = g_strdup_printf ("%u|KP_%u", number, number);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        g_object_ref (gtk_activate_action_get ())));
  gtk_widget_add_controller (button, shortcuts);
}

static GtkWidget *
make_offer (BsTool tool, guint number, BsBelt belt)
{
  const gboolean is_full = bs_belt_count (belt) == BS_BELT_SLOTS;
  g_autofree char *action = write_action ((int) tool, -1);
  GtkWidget *button = is_full ? make_swap_button (tool, belt) : bs_button_new ("", action);
  GtkWidget *face = bs_column_new (2);
  GtkWidget *top = bs_add (face, bs_row_new (8));

  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  bs_add (top, bs_label_new (bs_tool_name (tool), "strong"));
  gtk_widget_set_hexpand (bs_add (top, bs_label_new (bs_tool_sign (tool), NULL)), TRUE);
  bs_add (top, bs_label_new ((char[]){ (char) ('0' + number), '\0' }, "small dim"));
  bs_add (face, bs_paragraph_new (bs_tool_effect_text (tool), "small"));
  g_object_set (button, "child", face, "valign", GTK_ALIGN_FILL, NULL);
  if (is_full)
    bs_name_menu_button (button, bs_tool_name (tool));
  else
    bs_set_accessible_name (button, bs_tool_name (tool));
  bs_set_accessible_description (button, bs_tool_effect_text (tool));
  add_key (button, number);
  return bs_styled (button, "offer");
}

/* The choice of a tool, which takes the deck's place while the floor ahead is on show. Its buttons
 * activate `win.take-tool`, with the tool to take and the one to drop, or -1 for none. */
static GtkWidget *
make_tool_choice (BsTower *tower)
{
  const BsBelt belt = bs_tower_get_run (tower)->belt;
  g_autofree char *briefing = bs_tower_briefing (tower);
  GtkWidget *panel = bs_styled (bs_column_new (6), "tool-choice");
  GtkWidget *top = bs_add (panel, bs_row_new (12));
  GtkWidget *row = bs_add (panel, bs_row_new (14));

  bs_add (top, bs_label_new (_ ("Choose a tool"), "heading-2 good"));
  bs_add (top, bs_paragraph_new (briefing, NULL));
  bs_add (row, make_kit (tower));

  GtkWidget *offers = bs_add (
      row, g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, "vexpand", TRUE, NULL));

  for (guint i = 0; i < BS_N_OFFERS; i++)
    bs_add (offers, make_offer (bs_tower_get_floor (tower)->offers[i], i + 1, belt));
  if (bs_belt_count (belt) == BS_BELT_SLOTS)
    {
      g_autofree char *action = write_action (-1, -1);

      gtk_widget_set_valign (bs_add (row, bs_button_new (_ ("_Keep Mine"), action)),
                             GTK_ALIGN_CENTER);
    }
  return panel;
}

/* The offers and their keys, for a screen reader. */
static char *
tool_choice_spoken (BsTower *tower)
{
  const BsTool *offers = bs_tower_get_floor (tower)->offers;

  return g_strdup_printf (_ ("Choose a tool: press 1 for %1$s, or 2 for %2$s."),
                          bs_tool_name (offers[0]), bs_tool_name (offers[1]));
}

static void
show_score (GtkWidget *row, BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (bs_tower_get_match (tower)));
  /* A gem counts only once its floor is cleared. */
  const gboolean carries = bs_tower_is_mid_floor (tower) && bs_corridor_get_gems (corridor) > 0;
  g_autofree char *gems = g_strdup_printf (carries ? "%u + 1" : "%u", bs_run_count_gems (run));
  g_autofree char *points = g_strdup_printf ("%u", bs_run_get_score (run));
  g_autofree char *standing = bs_run_standing_text (run);

  bs_box_clear (row);
  bs_add (row, bs_sprite_new (BS_ART_GEM, 28));
  gtk_widget_set_margin_end (bs_add (row, bs_label_new (gems, "figure")), 10);
  bs_add (row, bs_ellipsized (bs_label_new (_ ("Alarms"), "faint")));
  for (guint i = 0; i < BS_N_ALARMS; i++)
    gtk_widget_set_valign (
        bs_add (row,
                bs_styled (bs_row_new (0), i < bs_run_count_alarms (run) ? "siren rung" : "siren")),
        GTK_ALIGN_CENTER);
  gtk_widget_set_margin_start (bs_add (row, bs_ellipsized (bs_label_new (_ ("Points"), "faint"))),
                               10);
  bs_add (row, bs_label_new (points, "figure points"));
  bs_set_tooltip (row, standing);
}

static GtkWidget *
make_score (BsTower *tower)
{
  GtkWidget *holder = bs_row_new (10);
  GtkWidget *row = bs_add (holder, bs_styled (bs_row_new (4), "run"));
  GtkWidget *again = bs_icon_button_new ("view-refresh-symbolic",
                                         _ ("Start this floor again, which costs an alarm"),
                                         "win.ask-to-restart-floor");

  /* Not `win.again`, which a test switches off: here it is a move of the game. */
  gtk_widget_set_focus_on_click (bs_add (holder, bs_styled (again, "flat")), FALSE);
  show_score (row, tower);
  g_signal_connect_object (tower, "changed", G_CALLBACK (show_score), row, G_CONNECT_SWAPPED);
  return holder;
}

static GtkWidget *
make_onward_button (BsTower *tower)
{
  if (!bs_run_is_over (bs_tower_get_run (tower)))
    return bs_button_new (bs_tower_get_stage (tower) == BS_TOWER_CLEARED ? _ ("Go _Up")
                                                                         : _ ("_Retry"),
                          "win.go-on-climbing");
  if (bs_tower_get_notes (tower)->task.assignment != NULL)
    return bs_assignment_button_new ();
  return bs_button_new (_ ("_See the Run"), "win.go-on-climbing");
}

static GtkWidget *
make_verdict (BsTower *tower, GtkWidget **next_step)
{
  const BsRun *run = bs_tower_get_run (tower);
  const gboolean is_good = bs_tower_get_stage (tower) == BS_TOWER_CLEARED || run->has_left;
  BsPosition *end = bs_match_get_position (bs_tower_get_match (tower));
  g_autofree char *title = bs_tower_verdict_title (tower);
  g_autofree char *stake = bs_run_stake_text (run);
  const BsOutcomePanel panel = bs_outcome_panel_new (is_good, title, NULL);
  GtkWidget *buttons = panel.buttons;

  /* Side by side, they would leave too little room for the words. */
  gtk_orientable_set_orientation (GTK_ORIENTABLE (buttons), GTK_ORIENTATION_VERTICAL);
  if (!is_good && bs_position_is_over (end))
    bs_outcome_panel_add_line (&panel, bs_corridor_event_text (BS_CORRIDOR (end)), NULL);
  bs_outcome_panel_add_line (&panel, bs_tower_verdict_text (tower), "gains");
  bs_outcome_panel_add_line (&panel, g_strdup (stake), "note");
  *next_step = bs_add (buttons, bs_styled (make_onward_button (tower), "suggested-action"));
  if (stake != NULL)
    bs_add (buttons, bs_button_new (_ ("_Leave with the Gems"), "win.leave-tower"));
  return panel.root;
}

static BsTower *
tower_of (BsWindow *window)
{
  return BS_TOWER (bs_window_get_route (window)->subject);
}

static gboolean
has_verdict (BsTower *tower)
{
  return bs_tower_get_stage (tower) >= BS_TOWER_CLEARED
         || bs_run_is_over (bs_tower_get_run (tower));
}

static GtkWidget *
make_panel (BsMatch *match, GtkWidget **next_step, gpointer data)
{
  BsTower *tower = tower_of (data);
  BsPage *page = bs_window_get_page (data);

  if (!has_verdict (tower))
    return bs_tower_get_run (tower)->is_choosing ? make_tool_choice (tower) : NULL;
  if (page != NULL)
    bs_page_guard_verdict (page);
  return make_verdict (tower, next_step);
}

static char *
speak_panel (gpointer data)
{
  BsTower *tower = tower_of (data);
  const BsRun *run = bs_tower_get_run (tower);

  if (!has_verdict (tower))
    return run->is_choosing ? tool_choice_spoken (tower) : NULL;

  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, bs_tower_verdict_title (tower));
  bs_speech_add (speech, bs_tower_verdict_text (tower));
  bs_speech_add (speech, bs_run_standing_text (run));
  bs_speech_add (speech, bs_run_stake_text (run));
  bs_speech_add (speech, g_strdup (_ ("Press Enter to go on.")));
  return g_string_free (speech, FALSE);
}

BsPage *
bs_floor_page_new (BsWindow *window)
{
  BsTower *tower = tower_of (window);
  const guint floor = bs_tower_get_floor_number (tower);
  g_autofree char *title = bs_floor_title (floor);
  g_autofree char *briefing = bs_tower_briefing (tower);

  return bs_corridor_page_new_hosted (
      bs_tower_get_match (tower), bs_window_get_settings (window),
      &(BsCorridorHost){ bs_room_look_of_floor (floor), title, bs_tower_get_notes (tower)->code,
                         briefing, make_score (tower), make_panel, speak_panel, window });
}
