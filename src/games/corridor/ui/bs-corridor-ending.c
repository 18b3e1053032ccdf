#include "games/corridor/ui/bs-corridor-ending.h"

#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/daily/model/bs-daily.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/ui/bs-outcome-panel.h"
#include "games/corridor/ui/bs-slip-line.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-menus.h"

#include <glib/gi18n.h>

GtkWidget *
bs_replay_panel_new (BsCorridor *position)
{
  g_autofree char *event = bs_corridor_event_text (position);
  g_autofree char *working = bs_corridor_move_working (position);
  GtkWidget *panel = bs_styled (bs_column_new (4), "outcome");

  gtk_widget_set_valign (panel, GTK_ALIGN_CENTER);

  bs_add (panel, bs_paragraph_new (event != NULL ? event : _ ("No moves yet"), "strong"));
  bs_add (panel, bs_paragraph_new (working, NULL));
  return panel;
}

BsMiss
bs_corridor_find_miss (BsCorridor *position, BsMiss miss)
{
  const BsCorridorEvent *event = bs_corridor_get_event (position);

  if (event == NULL || event->outcome != BS_OUTCOME_LOCK_FAILED)
    return miss;
  return (BsMiss){ TRUE, bs_corridor_current_question (position), event->action.answer };
}

/* The next heist or drill, or another corridor like this one. */
static GtkWidget *
make_onward_button (BsMatch *match)
{
  const char *label = bs_match_get_notes (match)->code;
  const guint drill = bs_drill_of_match (match);
  const guint heist = bs_heist_of_match (match);
  BsCorridorOptions options;
  BsCode code;

  if (bs_match_get_notes (match)->task.assignment != NULL)
    return bs_assignment_button_new ();

  if (heist == BS_N_HEISTS)
    return bs_button_new (_ ("All _Heists"), "win.go::home");
  if (heist != 0)
    return bs_code_button_new (_ ("_Next Heist"), bs_heist_code (bs_heist_after (heist)));
  if (drill == BS_N_DRILLS)
    return bs_button_new (_ ("All _Drills"), "win.go::drills");
  if (drill != 0)
    return bs_code_button_new (_ ("_Next Drill"), bs_drill_code (drill + 1));
  if (!bs_code_read (label, &code, NULL) || !bs_code_get_corridor (&code, &options))
    return bs_button_new (_ ("_New Corridor"), "win.go::free-play");
  options.seed = g_random_int ();
  return bs_code_button_new (_ ("_New Corridor"), bs_corridor_code (options));
}

/* Returns NULL, and adds nothing, unless @match is a generated heist. */
static GtkWidget *
add_generated_buttons (GtkWidget *buttons, BsMatch *match)
{
  BsHeistOptions options;
  BsDay day;

  if (!bs_heist_options_from_code (bs_match_get_notes (match)->code, &options))
    return NULL;
  if (bs_daily_find_day (&options, &day) && options.level != BS_HEIST_HARD)
    return bs_add (buttons, bs_code_button_new (_ ("_Next Level"),
                                                bs_generated_heist_code (
                                                    bs_daily_options (day, options.level + 1))));
  return bs_add (buttons, bs_button_new (_ ("The To_wer"), "win.go::tower"));
}

static gboolean
ended_at_lock (BsMatch *match)
{
  return bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position (match)))->action.kind
         == BS_ACTION_ANSWER;
}

/* One move back is seldom enough when the moves or the charges have run out. */
static gboolean
is_worth_undoing (BsMatch *match)
{
  const BsCorridorOutcome outcome =
      bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position (match)))->outcome;

  return bs_match_can_undo (match) && outcome != BS_OUTCOME_OUT_OF_MOVES
         && outcome != BS_OUTCOME_OUT_OF_CHARGES;
}

char *
bs_defeat_keys_spoken (BsMatch *match)
{
  if (bs_position_get_state (bs_match_get_position (match)) != BS_STATE_LOST
      || bs_match_is_replay (match))
    return NULL;
  if (bs_match_get_notes (match)->task.is_test)
    return g_strdup (_ ("Press Enter to go on."));
  if (is_worth_undoing (match))
    return g_strdup (_ ("Press Enter to undo the last move, which is free."));
  return g_strjoin (" ",
                    ended_at_lock (match) ? _ ("Press Enter to retry the lock.")
                                          : _ ("Press Enter to retry from the start."),
                    bs_match_can_undo (match) ? _ ("Control Z undoes the last move.") : NULL, NULL);
}

static GtkWidget *
make_skip_button (guint heist)
{
  GtkWidget *button =
      bs_code_button_new (C_ ("heist", "_Skip"), bs_heist_code (bs_heist_after (heist)));

  bs_set_tooltip (button, _ ("Go on to the next heist"));
  return bs_styled (button, "flat");
}

static GtkWidget *
make_share_button (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("_Share"), "use-underline",
                                    TRUE, "direction", GTK_ARROW_UP, "focus-on-click", FALSE, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Copy Result"), "win.copy-result");
  g_menu_append (menu, _ ("Copy Challenge"), "win.copy-challenge");
  bs_menu_button_set_menu (GTK_MENU_BUTTON (button), menu);
  bs_name_menu_button (button, _ ("_Share"));
  return button;
}

/* Returns the one that Enter presses. */
static GtkWidget *
add_buttons (GtkWidget *buttons, BsMatch *match, gboolean won, gboolean at_lock, gboolean is_trial)
{
  const guint heist = bs_heist_of_match (match);

  if (bs_match_get_notes (match)->task.is_test)
    return bs_add (buttons, bs_styled (bs_assignment_button_new (), "suggested-action"));

  if (!won && !at_lock && heist != 0 && heist < BS_N_HEISTS
      && bs_match_get_notes (match)->task.assignment == NULL)
    bs_add (buttons, make_skip_button (heist));
  if (won && bs_match_get_notes (match)->task.assignment == NULL)
    bs_add (buttons, make_share_button ());
  if (bs_match_can_undo (match) && !is_worth_undoing (match))
    bs_add (buttons, bs_button_new (_ ("_Undo Move"), "win.undo"));

  GtkWidget *main_button = bs_add (
      buttons, bs_button_new (at_lock && !won ? _ ("_Restart") : _ ("_Retry"), "win.again"));

  if (won)
    {
      main_button = is_trial
                        ? bs_add (buttons, bs_button_new (_ ("_Back to the Editor"), "win.back"))
                        : add_generated_buttons (buttons, match);
      if (main_button == NULL)
        main_button = bs_add (buttons, make_onward_button (match));
    }
  else if (is_worth_undoing (match))
    main_button = bs_add (buttons, bs_button_new (_ ("_Undo Move"), "win.undo"));
  else if (at_lock)
    {
      main_button = bs_add (buttons, bs_button_new (_ ("Retry the _Lock"), "win.retry-lock"));
      if (!bs_match_was_helped (match))
        {
          bs_add (buttons, bs_label_new ("−1 ★", "small dim"));
          bs_set_accessible_description (main_button,
                                         _ ("Keeps your moves, and costs the third star"));
          bs_set_tooltip (main_button, _ ("Keeps your moves, and costs the third star"));
        }
    }
  return bs_styled (main_button, "suggested-action");
}

GtkWidget *
bs_result_panel_new (BsMatch *match, const BsMiss *miss, gboolean is_trial, GtkWidget **next_step)
{
  BsCorridor *position = BS_CORRIDOR (bs_match_get_position (match));
  const gboolean won = bs_position_get_state (BS_POSITION (position)) == BS_STATE_WON;
  const gboolean at_lock = ended_at_lock (match);
  const BsOutcomePanel panel =
      bs_outcome_panel_new (won, bs_corridor_result_title (position),
                            miss->happened ? bs_slip_line_new (miss, NULL) : NULL);

  if (won || !at_lock)
    bs_outcome_panel_add_line (
        &panel, won ? bs_corridor_stars_text (match) : bs_corridor_event_text (position), NULL);
  if (!miss->happened)
    bs_outcome_panel_add_line (
        &panel, won ? bs_corridor_gems_text (position) : bs_corridor_move_working (position),
        "faint");
  *next_step = bs_match_is_replay (match)
                   ? NULL
                   : add_buttons (panel.buttons, match, won, at_lock, is_trial);
  return panel.root;
}
