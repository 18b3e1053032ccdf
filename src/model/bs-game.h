/* What a game gives the model, beside its positions. bs-games.c lists the games. */

#pragma once

#include "games/bs-members.h"
#include "model/bs-result.h"

typedef struct
{
  const char *name; /* as bs_position_get_name() and the match file give it */
  const BsMembers *setup_members;

  /* Returns the starting position. */
  BsPosition *(*read_setup) (JsonObject *setup, GError **error);
  /* Adds the members of `setup` to the object that @builder has open. */
  void (*write_setup) (BsPosition *start, JsonBuilder *builder);
  /* Optional. Warns of what is odd in @setup, from which @start was read. */
  void (*check_setup) (JsonObject *setup, BsPosition *start, GPtrArray *warnings);
  /* Optional. Fails for an action that the rules allow but that a file cannot hold. */
  gboolean (*check_saved_action) (BsPosition *position, BsAction action, GError **error);

  /* Returns NULL for a code of another game. */
  BsPosition *(*start_from_code) (const BsCode *code);
  /* The start of another match like the one that began with @start. */
  BsPosition *(*play_again) (BsPosition *start, BsRandom *random);
  /* Optional: the code of such a start. Without it, the new match keeps the old title and code. */
  BsCode (*get_new_code) (BsPosition *start);

  /* Optional. Returns NULL unless the last action of @match gave something to record. */
  BsResult *(*make_result) (BsMatch *match);
} BsGame;
