/* The choosing of a corridor's next move: its direction and target, the preview of its steps, the
 * first heist's guide and the hints. It ends by playing the move. */
#pragma once

#include "games/corridor/ui/bs-corridor-scene.h"
#include "games/corridor/ui/bs-move-panel.h"
#include "play/model/bs-match.h"
#include "play/ui/bs-grid-view.h"

typedef struct
{
  /* The page sets these five, and keeps them alive. */
  BsMatch *match;
  GSettings *settings;
  BsCorridorScene *scene;
  BsGridView *view;
  BsMovePanel *panel;

  BsNumberField *steps;
  gboolean has_guide;
  guint hint_steps; /* shown at this position */
  BsMiss miss;      /* of the move that is being played */
} BsMoveChooser;

void bs_move_chooser_init (BsMoveChooser *self);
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

/* For a key that turns Snake, or sets the steps or a tool. Returns FALSE for any other. */
gboolean bs_move_chooser_handle_key (BsMoveChooser *self, guint key, gboolean with_shift);
/* Plays @use, or says why not. */
void bs_move_chooser_use_tool (BsMoveChooser *self, BsCorridorAction use);

/* Has @text said, whether the board or the field has the focus. */
void bs_move_chooser_say (BsMoveChooser *self, const char *text);
/* Also shows it, in place of the last move. */
void bs_move_chooser_tell (BsMoveChooser *self, const char *note);
