/* The designed levels, which are match files compiled into the program. Numbers count from 1. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-result.h"

#define BS_N_DRILLS 24
#define BS_DRILLS_PER_CHAPTER 6
#define BS_N_CHAPTERS (BS_N_DRILLS / BS_DRILLS_PER_CHAPTER)

/* A series of designed levels, whose codes and results hold a level's number. */
typedef struct
{
  const BsCodeLayout *layout;
  const char *folder;         /* in data */
  struct _BsDesign **designs; /* a place for each level, filled when it is first compared */
} BsSeries;

/* The index of that number among a result's fields. */
#define BS_FIELD_LEVEL 0

BsCode bs_series_code (const BsSeries *self, guint number);
guint bs_code_get_level (const BsCode *code);
gboolean bs_code_check_level (const BsCode *code, GError **error);
/* The start of an attempt, with its lock values drawn. A heist is left unsolved. */
BsPosition *bs_series_read (const BsSeries *self, guint number);
/* Which level @match is an attempt at; 0 if none, or if its file has been edited into another. */
guint bs_series_find (const BsSeries *self, BsMatch *match);

extern const BsActivity bs_drill_activity;

BsCode bs_drill_code (guint number);
/* The start of an attempt, with its lock values drawn. */
BsPosition *bs_drill_start (guint number);

/* Which drill @match is an attempt at; 0 if none, or if its file has been edited into another
 * level. */
guint bs_drill_of_match (BsMatch *match);
