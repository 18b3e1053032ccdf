/* A position of either game. It never changes, so it may be read from any thread. */
#pragma once

#include "core/bs-random.h"
#include "core/bs-refusal.h"
#include "games/bs-action.h"
#include "numbers/bs-base.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

typedef enum
{
  BS_STATE_PLAYING,
  BS_STATE_HACK,
  BS_STATE_ROUND_OVER,
  BS_STATE_WON, /* in the forest, by either archer */
  BS_STATE_LOST,
  BS_STATE_DRAWN,
} BsState;

#define BS_TYPE_GAME (bs_game_get_type ())
G_DECLARE_INTERFACE (BsGame, bs_game, BS, GAME, GObject)

/* Documented at the functions below. */
struct _BsGameInterface
{
  GTypeInterface parent;

  const char *name;
  BsGame *(*play) (BsGame *self, BsAction action, BsRefusal *refusal);
  BsState (*get_state) (BsGame *self);
  const BsEvent *(*get_event) (BsGame *self);
  gboolean (*is_machines_turn) (BsGame *self);
  gboolean (*is_irreversible) (BsGame *self);
  gboolean (*get_number_base) (BsGame *self, BsActionKind kind, BsBase *base);
  gboolean (*get_question) (BsGame *self, BsQuestion *question);
  BsRefusal (*suggest) (BsGame *self, GCancellable *cancellable, BsAction *action);
  BsGame *(*play_again) (BsGame *self, BsRandom *random);
  void (*write_setup) (BsGame *self, JsonBuilder *builder);
};

/* "corridor" or "archers", as in the match file. */
const char *bs_game_get_name (BsGame *self);

/* The position after @action, or NULL with @refusal set. */
BsGame *bs_game_play (BsGame *self, BsAction action, BsRefusal *refusal);

BsState bs_game_get_state (BsGame *self);
gboolean bs_game_is_over (BsGame *self);

/* What led to this position; NULL at the start of a match. */
const BsEvent *bs_game_get_event (BsGame *self);

gboolean bs_game_is_machines_turn (BsGame *self);

/* Whether the way here may not be undone. */
gboolean bs_game_is_irreversible (BsGame *self);

/* The base in which an action of @kind writes its number here; FALSE if it has no number. */
gboolean bs_game_get_number_base (BsGame *self, BsActionKind kind, BsBase *base);

/* The question that an answer here is read for; FALSE in a game that asks none. */
gboolean bs_game_get_question (BsGame *self, BsQuestion *question);

/* The machine's action on its turn, and a hint on a person's. It may be slow; once @cancellable is
 * cancelled it soon returns an action that is legal and no more. */
BsRefusal bs_game_suggest (BsGame *self, GCancellable *cancellable, BsAction *action);

/* The start of another match like this one. */
BsGame *bs_game_play_again (BsGame *self, BsRandom *random);

/* Adds the members of the match file's `setup` to the object that @builder has open. */
void bs_game_write_setup (BsGame *self, JsonBuilder *builder);
