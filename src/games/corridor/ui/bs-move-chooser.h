/* Helps the player to choose the next move, and plays it: the direction and target, the preview of
 * the steps, a look at cells and at later moves, the hints and the first heist's guide. */
#pragma once

#include "games/corridor/model/bs-way-back.h"
#include "games/corridor/ui/bs-board-bar.h"
#include "games/corridor/ui/bs-corridor-scene.h"
#include "games/corridor/ui/bs-move-panel.h"
#include "play/model/bs-match.h"
#include "play/ui/bs-grid-view.h"

typedef struct
{
  /* The page sets these six, and keeps them alive. */
  BsMatch *match;
  GSettings *settings;
  BsCorridorScene *scene;
  BsGridView *view;
  BsMovePanel *panel;
  BsBoardBar *bar;

  BsNumberField *steps;
  BsWayBack *way_back;
  gboolean has_guide;
  guint hint_steps; /* shown at this position */
  BsMiss miss;      /* of the move that is being played */
} BsMoveChooser;

void bs_move_chooser_init (BsMoveChooser *self);
void bs_move_chooser_clear (BsMoveChooser *self);
gboolean bs_move_chooser_can_move (const BsMoveChooser *self);
/* Starts afresh at the scene's position. */
void bs_move_chooser_reset (BsMoveChooser *self);
/* Call it when the preference has changed. */
void bs_move_chooser_show_aid (BsMoveChooser *self);

void bs_move_chooser_aim (BsMoveChooser *self, BsDirection direction);
/* Makes @cell the target; FALSE unless it is in line with Snake. */
gboolean bs_move_chooser_aim_at (BsMoveChooser *self, BsCell cell);
/* Each call at one position tells more of @hint. */
void bs_move_chooser_show_hint (BsMoveChooser *self, BsCorridorAction hint);

/* Shows and says what is on @cell. */
void bs_move_chooser_inspect (BsMoveChooser *self, BsCell cell);
/* Shows the watchers and lasers @change moves later, or earlier. */
void bs_move_chooser_look_ahead (BsMoveChooser *self, int change);

/* For a key that turns Snake, looks around, or sets the steps or a tool. Returns FALSE for any
 * other. */
gboolean bs_move_chooser_handle_key (BsMoveChooser *self, guint key, gboolean with_shift);
/* Plays @use, or says why not. */
void bs_move_chooser_use_tool (BsMoveChooser *self, BsCorridorAction use);

/* Shows @note in place of the last move, and has a screen reader say it. */
void bs_move_chooser_tell (BsMoveChooser *self, const char *note);
