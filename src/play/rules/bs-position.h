/* A position of any game. It never changes, so it may be read from any thread.
 *
 * Each game has its own types for actions and their outcomes. Shared code knows an action only as
 * the line that the match file holds, or by the position that it leads to. */
#pragma once

#include "base/bs-random.h"
#include "play/rules/bs-refusal.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* The most that a match file holds. */
#define BS_MAX_ACTIONS 20000
#define BS_MAX_STARS 3

typedef enum
{
  BS_STATE_PLAYING,
  BS_STATE_ASKING,     /* it waits for the answer to a question, and gives no hint */
  BS_STATE_ROUND_OVER, /* the only action left starts the next round */
  BS_STATE_WON,        /* in a game for two, by either player */
  BS_STATE_LOST,
  BS_STATE_DRAWN,
} BsState;

#define BS_TYPE_POSITION (bs_position_get_type ())
G_DECLARE_INTERFACE (BsPosition, bs_position, BS, POSITION, GObject)

/* Documented at the functions below. */
struct _BsPositionInterface
{
  GTypeInterface parent;

  const char *name;
  BsPosition *(*play) (BsPosition *self, const char *action, GError **error);
  char *(*write_action) (BsPosition *self);
  BsState (*get_state) (BsPosition *self);
  BsPosition *(*suggest) (BsPosition *self, GCancellable *cancellable, BsRefusal *refusal);

  /* Optional. Without them the answer is FALSE or 0. */
  gboolean (*is_machines_turn) (BsPosition *self);
  gboolean (*is_irreversible) (BsPosition *self);
  guint (*get_stars) (BsPosition *self, gboolean helped);
};

/* The name of its game, as in the match file. */
const char *bs_position_get_name (BsPosition *self);

/* The position after @action, a line of the match file such as `move d 101`. NULL if the line
 * cannot be read, or with BS_ERROR_ACTION_REFUSED if the rules refuse it. */
BsPosition *bs_position_play (BsPosition *self, const char *action, GError **error);
/* The line for the action that led here. Not for the start of a match. */
char *bs_position_write_action (BsPosition *self);
/* For the end of a game's reader: returns @next, and sets @error from @refusal if that is NULL. */
BsPosition *bs_position_or_refusal (BsPosition *next, BsRefusal refusal, GError **error);

BsState bs_position_get_state (BsPosition *self);
gboolean bs_position_is_over (BsPosition *self);

gboolean bs_position_is_machines_turn (BsPosition *self);

/* Whether the way here may not be undone. */
gboolean bs_position_is_irreversible (BsPosition *self);

/* The position after the machine's action on its turn, or after a hint on a person's; or NULL with
 * @refusal set. It may be slow, but returns soon after @cancellable is cancelled. */
BsPosition *bs_position_suggest (BsPosition *self, GCancellable *cancellable, BsRefusal *refusal);

/* The stars of a win, or 0. @helped says that a hint or a retry was used. */
guint bs_position_get_stars (BsPosition *self, gboolean helped);
