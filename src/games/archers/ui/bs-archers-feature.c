/* All that Archers in the Forest adds to the window. */
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/ui/bs-archers-page.h"
#include "games/archers/ui/bs-archers-setup-page.h"
#include "games/archers/ui/bs-forest-scene.h"
#include "games/archers/ui/bs-puzzles-page.h"
#include "ui/help/bs-rules.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define HELP_TOPIC "archers"

static const BsRule rules[] = {
  { BS_ART_ARCHER_A, N_ ("Take turns"),
    N_ ("On your turn, step one cell up, down, left or right, or shoot that way. You cannot step "
        "off the board or onto the other archer.") },
  { BS_ART_ARROW, N_ ("Hit to win the round"),
    N_ ("An arrow flies at most 5 cells. Whoever steps into the other’s line of fire can be shot "
        "at once. Two rounds win a best of three.") },
  { BS_ART_TREE, N_ ("Hide behind trees"),
    N_ ("Trees stop both arrows and archers. Under classic rules, a round with no hit is drawn "
        "after 40, 56 or 72 turns, by the size of the forest. The third drawn round ends the "
        "match.") },
  { BS_ART_BRAMBLES, N_ ("Brambles rules"),
    N_ ("You have 3 arrows a round, and every cell that you leave grows brambles. Nobody can enter "
        "them, but arrows fly over. An archer with no step and no arrow left loses the round.") },
  { BS_ART_STAR, N_ ("Puzzles"),
    N_ ("A puzzle is a brambles round that you can win with a few actions, whatever the machine "
        "does. Only one first action works. Puzzles do not count as duels won or lost.") },
  { 0 },
};

static void
free_scene (gpointer scene)
{
  bs_forest_scene_clear (scene);
  g_free (scene);
}

static GtkWidget *
make_example_board (void)
{
  g_autoptr (BsMatch) match = bs_example_load ("forest.bsnake");
  BsForestScene *scene = g_new (BsForestScene, 1);

  bs_forest_scene_init (scene, BS_ARCHERS (bs_match_get_position (match)));
  return bs_example_new (
      &scene->parent, free_scene, "stage forest example",
      _ ("B stepped into A’s row with no tree between them, so A shot and won the round."));
}

static void
fill_help (GtkWidget *content, BsWindow *window)
{
  bs_add (content, make_example_board ());
  bs_add_rules (content, rules, "tile forest");
}

static BsCode
read_settings (GSettings *settings)
{
  return bs_duel_code (bs_settings_get_archers (settings));
}

static void
play (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsCode code = read_settings (bs_window_read_settings (window));

  bs_window_start_code (window, code);
}

static void
add_preferences (GtkWidget *form, GSettings *settings)
{
  bs_add (form, bs_forest_size_row_new ());
}

static BsPage *
build_setup (BsWindow *window)
{
  const BsArchersSummary summary = bs_archers_summary_of (bs_window_get_results (window));

  return bs_archers_setup_page_new (bs_window_get_settings (window), &summary);
}

static BsPage *
build_puzzles (BsWindow *window)
{
  return bs_puzzles_page_new (bs_window_get_results (window));
}

static GtkWidget *
make_home_card (const GPtrArray *results)
{
  const BsArchersSummary summary = bs_archers_summary_of (results);
  const BsDuelRecord duels = bs_archers_summary_against_machine (&summary);
  const guint rung = summary.rung;
  g_autofree char *record =
      duels.won + duels.lost > 0
          ? g_strdup_printf (_ ("Won: %1$u · Lost: %2$u"), duels.won, duels.lost)
      : rung > 0 ? g_strdup_printf (_ ("Puzzle %u solved"), rung)
                 : g_strdup (_ ("Puzzles, and duels for one or two"));

  return bs_home_card_new (BS_ART_ARCHER_A, _ ("_Archers"), record, "win.go::archers");
}

static const BsGameGui game = {
  .name = "archers",
  .launch_option = "new-duel",
  .launch_help = N_ ("Start Archers in the Forest"),
  .setup_screen = "archers",
  .help_topic = HELP_TOPIC,
  .make_match_page = bs_archers_page_new,
  .read_settings = read_settings,
};

static const BsScreen screens[] = {
  { "archers", build_setup, .help_topic = HELP_TOPIC },
  { "puzzles", build_puzzles, .help_topic = HELP_TOPIC },
  { NULL },
};

static const GActionEntry actions[] = { { "play-archers", play }, { NULL } };

static const char *const choice_keys[] = { "forest-size", "rules", "rounds",
                                           "opponent",    "first", NULL };

static const BsHelpTopic help_topics[] = { { HELP_TOPIC, N_ ("Archers"), fill_help }, { NULL } };

static const BsShortcutRow shortcuts[] = {
  { N_ ("Archers in the Forest") },
  { N_ ("Step (also W, A, S, D)"), "Left Up Down Right" },
  { N_ ("Shoot, with any direction"), "<Shift>Right" },
  { N_ ("Show or hide the cells under fire"), "f" },
  { N_ ("Describe the forest"), "r" },
  { NULL },
};

const BsFeature bs_archers_feature = {
  .game = &game,
  .screens = screens,
  .actions = actions,
  .choice_keys = choice_keys,
  .add_preferences = add_preferences,
  .make_home_card = make_home_card,
  .help_topics = help_topics,
  .shortcuts = shortcuts,
};
