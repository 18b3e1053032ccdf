#include "gui/corridor/bs-corridor-feature.h"

#include "gui/corridor/bs-corridor-page.h"
#include "gui/corridor/bs-corridor-scene.h"
#include "gui/corridor/bs-corridor-settings.h"
#include "gui/corridor/bs-free-play-page.h"
#include "gui/corridor/bs-missions-page.h"
#include "gui/help/bs-rules.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-sprite.h"
#include "model/corridor/bs-corridor-overview.h"
#include "model/corridor/bs-daily.h"
#include "text/corridor/bs-corridor-text.h"
#include "text/corridor/bs-mission-text.h"

#include <glib/gi18n.h>

#define HELP_TOPIC "corridor"
#define EXAMPLE_STEPS 5

static const BsRule rules[] = {
  { BS_ART_SNAKE, N_ ("Move Snake"),
    N_ ("Choose a direction and type how many steps, in the corridor’s base. The rulers count from "
        "Snake in decimal: to go 5 steps in a binary corridor, type 101₂. A wall stops him, and 0 "
        "steps waits.") },
  { BS_ART_GUARD, N_ ("Keep clear of the guards"),
    N_ ("Guards stand still, but walking into one loses the match. Click a cell in Snake’s row or "
        "column to mark it as your target: if you miss it, the game shows where your conversion "
        "slipped.") },
  { BS_ART_SNAKE_CAUGHT, N_ ("Time the lasers"),
    N_ ("A laser marked 1, 2 or 4 is lit while that bit is 1 in your count of moves. A lit laser "
        "is a solid beam. Never enter one, and never stop in one that is about to come on.") },
  { BS_ART_TERMINAL, N_ ("Hack the terminal"),
    N_ ("Each of its locks shows a number to convert, and you have one try. A fatal move can be "
        "undone, but an answer cannot.") },
  { BS_ART_STAR, N_ ("Earn stars"),
    N_ ("One is for winning. One is for matching par, the fewest moves possible. One is for at "
        "most twice par with no hint, no undo and no overshoot, which is a move that a wall or the "
        "terminal cuts short.") },
  { 0 },
};

static void
free_scene (gpointer scene)
{
  bs_corridor_scene_clear (scene);
  g_free (scene);
}

static GtkWidget *
make_example_board (void)
{
  g_autoptr (BsMatch) match = bs_example_load ("corridor.bsnake");
  BsCorridorScene *scene = g_new (BsCorridorScene, 1);

  bs_corridor_scene_init (scene, BS_CORRIDOR (bs_match_get_position (match)));
  scene->has_target = TRUE;
  scene->target = bs_cell_step (bs_corridor_get_snake (scene->position), BS_RIGHT, EXAMPLE_STEPS);
  return bs_example_new (
      &scene->parent, free_scene, "stage corridor example",
      _ ("The marked cell is 5 steps to the right. In binary, 5 is 4 + 1, so you "
         "type 101₂. With 110₂, Snake would walk into the guard."));
}

static void
fill_help (GtkWidget *content, BsWindow *window)
{
  bs_add (content, make_example_board ());
  bs_add_rules (content, rules, "tile corridor");
}

static BsCode
read_settings (GSettings *settings)
{
  return (BsCode){ BS_CODE_CORRIDOR, .corridor = bs_settings_get_corridor (settings) };
}

static void
play (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsCode code = read_settings (bs_window_read_settings (window));

  bs_window_start_code (window, &code);
}

static void
add_preferences (GtkWidget *form, GSettings *settings)
{
  bs_form_add_corridor (form, settings, FALSE);
}

static BsPage *
build_missions (BsWindow *window)
{
  return bs_missions_page_new (bs_window_get_progress (window));
}

static BsPage *
build_free_play (BsWindow *window)
{
  return bs_free_play_page_new (bs_window_get_settings (window));
}

static const char *
find_parent (BsMatch *match)
{
  BsHeistOptions generated;

  if (bs_heist_options_from_code (bs_match_get_notes (match)->code, &generated))
    return "daily";
  return bs_mission_of_match (match) != 0 ? "missions" : NULL;
}

static GtkWidget *
make_tile (void)
{
  return bs_art_tile_new ("corridor", BS_ART_SNAKE);
}

static gboolean
suggest (const BsOverview *overview, BsSuggestion *suggestion)
{
  const guint mission = bs_overview_next_mission (overview);

  if (mission == 0)
    *suggestion = (BsSuggestion){ make_tile (), g_strdup (_ ("Free Play")),
                                  g_strdup (_ ("You have won every mission.")),
                                  bs_button_new (_ ("_Play"), "win.play-corridor") };
  else
    *suggestion =
        (BsSuggestion){ make_tile (), bs_mission_title (mission),
                        g_strdup (bs_overview_count_missions_won (overview) == 0
                                      ? _ ("New here? This mission shows you how to play.")
                                      : _ ("Your next mission")),
                        bs_code_button_new (_ ("_Play"),
                                            &(BsCode){ BS_CODE_MISSION, .mission = mission }) };
  return TRUE;
}

static GtkWidget *
make_home_card (const BsOverview *overview)
{
  g_autofree char *missions = g_strdup_printf (
      _ ("%1$u of %2$u missions"), bs_overview_count_missions_won (overview), BS_N_MISSIONS);

  return bs_home_card_new (
      bs_art_picture_new ("corridor", BS_ART_SNAKE, BS_ART_GUARD, BS_ART_GUARD, BS_ART_TERMINAL),
      _ ("C_orridor"), _ ("Slip past the guards by counting in binary, octal and hexadecimal."),
      missions, "win.go::missions");
}

static void
add_stars (GtkWidget *column, const BsProgressSummary *summary)
{
  g_autofree char *stars = bs_stars_text (
      bs_corridor_summary_count_stars (&summary->games.corridor), BS_N_MISSIONS * BS_MAX_STARS);
  g_autofree char *missions = g_strdup_printf (
      _ ("%1$u of %2$u missions"),
      bs_corridor_summary_count_missions_won (&summary->games.corridor), BS_N_MISSIONS);
  g_autofree char *name = g_strdup_printf ("%s. %s", stars, missions);
  GtkWidget *card = bs_styled (bs_add_readable_row (column, name), "card roomy");

  bs_add (card, bs_sprite_new (BS_ART_STAR, 40));

  GtkWidget *words = bs_add (card, bs_column_new (0));
  bs_add (words, bs_label_new (stars, "heading-2"));
  bs_add (words, bs_label_new (missions, "small dim"));
}

static const BsGameGui game = {
  .name = "corridor",
  .launch_option = "new-corridor",
  .setup_screen = "free-play",
  .help_topic = HELP_TOPIC,
  .make_match_page = bs_corridor_page_new,
  .read_settings = read_settings,
  .make_tile = make_tile,
  .find_parent = find_parent,
};

static const BsScreen screens[] = {
  { "missions", build_missions, .help_topic = HELP_TOPIC },
  { "free-play", build_free_play, .help_topic = HELP_TOPIC },
  { NULL },
};

static const GActionEntry actions[] = { { "play-corridor", play }, { NULL } };

static const char *const choice_keys[] = { "corridor-base", NULL };

static const BsHelpTopic help_topics[] = { { HELP_TOPIC, N_ ("Corridor"), fill_help }, { NULL } };

static const BsShortcutRow shortcuts[] = {
  { N_ ("Corridor") },
  { N_ ("Choose a direction (also W, A, S, D)"), "Left Up Down Right" },
  { N_ ("Make the move"), "Return" },
  { N_ ("Go back to the board"), "Escape" },
  { N_ ("Look along the corridor"), "Page_Up Page_Down End" },
  { N_ ("Look at Snake again"), "Home" },
  { NULL },
};

const BsFeature bs_corridor_feature = {
  .game = &game,
  .screens = screens,
  .actions = actions,
  .choice_keys = choice_keys,
  .watch_settings = bs_corridor_watch_settings,
  .add_preferences = add_preferences,
  .make_home_card = make_home_card,
  .suggest = suggest,
  .add_progress_headline = add_stars,
  .help_topics = help_topics,
  .shortcuts = shortcuts,
};
