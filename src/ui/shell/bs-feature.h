/* What a feature adds to the window. A game's meson.build adds NAME to `game_features` and defines
 * bs_NAME_feature; bs-features.c lists the others. Any member may be NULL, and every table ends
 * with an empty row. */
#pragma once

#include "play/model/bs-code.h"
#include "store/bs-profile.h"
#include "ui/widgets/bs-cards.h"
#include "ui/widgets/bs-page.h"

/* The two screens that the window itself leads to. */
#define BS_SCREEN_HOME "home"
#define BS_SCREEN_MATCH "match"

typedef struct _BsWindow BsWindow;

/* A screen and the models that it needs; the others are NULL. */
typedef struct
{
  const char *screen;
  BsMatch *match;
  BsAutosave *autosave; /* of that match, unless it is a replay */
  GObject *subject;     /* the model of any other screen, such as a practice set */
  const BsTask *task;   /* the assignment's item, if any; the subject owns it */
} BsRoute;

/* One of the screens that a window can show. */
typedef struct
{
  const char *name; /* as in `win.go::name` */
  /* Called on arrival, and again when the language changes. */
  BsPage *(*build) (BsWindow *window);
  const char *help_topic; /* NULL for the first */
  const char *tab_group;  /* the same for screens that look like tabs of one page, or NULL */
  gboolean has_subject;  /* its route needs a match or a subject, so `win.go` does not lead there */
  gboolean keeps_escape; /* Escape is the page's, and does not go back */
  /* What `win.copy-code` copies, or NULL. */
  const char *(*get_code) (BsWindow *window);
  /* What `win.again` does. */
  void (*start_again) (BsWindow *window);
  /* The `win.` actions that stay enabled here during a test. Ends with NULL. */
  const char *const *play_actions;
} BsScreen;

/* A tab of the rules. */
typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  /* Adds to the GtkBox @content. */
  void (*fill) (GtkWidget *content, BsWindow *window);
} BsHelpTopic;

typedef struct
{
  const char *action;
  const char *keys[4];
} BsAccelerator;

/* A row of the list of shortcuts. One with neither keys nor actions starts a group. */
typedef struct
{
  const char *title;   /* untranslated */
  const char *keys;    /* that a widget reads, parted by spaces */
  const char *actions; /* whose accelerators are shown, parted by spaces */
} BsShortcutRow;

/* What a board game adds besides. Every member is required. */
typedef struct
{
  const char *name;          /* as bs_position_get_name() gives it */
  const char *launch_option; /* without its dashes; starts a match of read_settings() */
  const char *launch_help;   /* untranslated */
  const char *setup_screen;  /* where New Match leads */
  const char *help_topic;    /* of its matches */
  BsPage *(*make_match_page) (BsMatch *match, GSettings *settings);
  /* The match that the settings describe, with a fresh seed. */
  BsCode (*read_settings) (GSettings *settings);
} BsGameGui;

typedef struct
{
  const BsGameGui *game;
  const BsScreen *screens;

  const GActionEntry *actions; /* `win.` actions, whose data is the BsWindow */
  const BsAccelerator *accelerators;
  /* Called once for each window, before its first page. */
  void (*prepare_window) (BsWindow *window);
  /* Returns FALSE to keep the window from going to @route. It may send it elsewhere instead. */
  gboolean (*admit) (BsWindow *window, const BsRoute *route);
  /* Enables the actions that suit the window's route. */
  void (*update_actions) (BsWindow *window);
  /* Starts the activity of @code, or returns FALSE if that is not this feature's. A code that no
   * feature takes is played as a match. With a @task, it resumes that item of an assignment, and
   * records the task in its results and its route. */
  gboolean (*start_code) (BsWindow *window, const BsCode *code, const BsTask *task);
  /* Opens a file that is not a match. Returns FALSE if the format is not this feature's, and sets
   * @error if it is but the file is bad. */
  gboolean (*open_file) (BsWindow *window, const char *path, GError **error);
  /* Overrides Back: goes somewhere and returns TRUE, or returns FALSE for the usual way. */
  gboolean (*go_back) (BsWindow *window);

  const char *const *choice_keys; /* settings that rows of choices show; each is an `app.` action */
  /* Called once, to keep settings that depend on each other valid. */
  void (*watch_settings) (GSettings *settings);
  /* Adds rows to the preferences that apply from the next match. */
  void (*add_preferences) (GtkWidget *form, GSettings *settings);

  /* Adds to the top of @column, on the home @page. */
  void (*add_home_section) (BsPage *page, GtkWidget *column, BsWindow *window);
  /* A way in on the home page's menu: see bs_home_card_new(). */
  GtkWidget *(*make_home_card) (const GPtrArray *results);
  /* A building of the home page's city: see bs_city_add_building() and bs_spire_new(). */
  GtkWidget *(*make_home_building) (const GPtrArray *results);
  /* What to play when nothing is unfinished. The first feature to return TRUE wins. */
  gboolean (*suggest) (const GPtrArray *results, BsSuggestion *suggestion);
  /* Adds a card above the other games on the Progress page. */
  void (*add_progress_headline) (GtkWidget *column, const GPtrArray *results);

  const BsHelpTopic *help_topics;
  const BsShortcutRow *shortcuts;
} BsFeature;

/* Ends with NULL. */
typedef const BsFeature *const *BsFeatureList;

BsFeatureList bs_features (void);
/* NULL if no feature has a screen of that name. */
const BsScreen *bs_features_find_screen (const char *name);
/* The game that owns the match or the screen of @route; for any other route, the first game. */
const BsGameGui *bs_features_find_game (const BsRoute *route);
