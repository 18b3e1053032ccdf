/* What a game gives the model, beside its positions. Its meson.build adds NAME to `board_games`. */

#pragma once

#include "play/model/bs-result.h"
#include "play/rules/bs-members.h"

typedef struct
{
  const char *name;         /* as bs_position_get_name() and the match file give it */
  const char *const *verbs; /* with which its actions start; ends in NULL */

  /* Those that `setup` may have in that @version of the file. */
  const BsMembers *(*get_setup_members) (guint version);
  /* Returns the starting position. It never searches for long. */
  BsPosition *(*read_setup) (JsonObject *setup, guint version, GError **error);
  /* Optional, as a pair: a long search, on any thread, that a match needs before it is played. */
  gboolean (*is_solved) (BsPosition *start);
  gboolean (*solve) (BsPosition *start, GError **error);
  /* Adds the members of `setup` to the object that @builder has open. */
  void (*write_setup) (BsPosition *start, JsonBuilder *builder);
  /* Optional. Warns of what is odd in @setup, from which @start was read. */
  void (*check_setup) (JsonObject *setup, BsPosition *start, GPtrArray *warnings);
  /* Optional. Fails if @setup is ambiguous. It is not asked of a level inside an assignment, since
   * pupils have those stored as they were typed. */
  gboolean (*check_level_file) (JsonObject *setup, guint version, BsPosition *start,
                                GError **error);
  /* Optional. Fails for an action that the rules allow but that a file cannot hold. */
  gboolean (*check_saved_action) (BsPosition *before, BsPosition *after, GError **error);

  /* Optional: members of the game's own beside `setup`. The reader returns a start that holds them,
   * and removes them from @top; or NULL if there are none that fit a match of @n_played actions. */
  BsPosition *(*read_top) (JsonObject *top, BsPosition *start, guint n_played);
  void (*write_top) (BsPosition *start, JsonBuilder *builder);
  const BsMember *top_members;

  /* The start of another match like the one that began with @start. */
  BsPosition *(*play_again) (BsPosition *start, BsRandom *random);
  /* Optional: the code of such a start. Without it, the new match keeps the old title and code. */
  BsCode (*get_new_code) (BsPosition *start);

  /* Optional. Overrides the two above by returning the next match itself, such as a puzzle that
   * begins with actions already played. It returns NULL to leave it to them. */
  BsMatch *(*new_again) (BsMatch *previous);

  /* Only for a game that asks questions. Whether every match that begins with @start asks
   * @question. */
  gboolean (*always_asks) (BsPosition *start, BsQuestion question);

  /* Optional. Returns NULL unless the last action of @match gave something to record. */
  BsResult *(*make_result) (BsMatch *match);
  gboolean records_hints; /* make_result() is also called after each hint */
} BsGame;

/* Those of `board_games`. Ends in NULL. */
extern const BsGame *const bs_games[];

/* The place of its game in `board_games`, which every table of games follows. */
guint bs_game_index_of (BsPosition *position);
const BsGame *bs_game_of (BsPosition *position);

/* After @action has failed in @position: if it starts with a verb that only another game has, says
 * so in place of *@error. */
void bs_game_blame_foreign_verb (BsPosition *position, const char *action, GError **error);
