/* Designed levels, which are match files compiled into the program. They count from 1. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-result.h"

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
/* The number of the level that @match plays. It is 0 if there is none, or if the file was edited
 * into another level. */
guint bs_series_find (const BsSeries *self, BsMatch *match);
