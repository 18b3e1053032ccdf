/* Random heists in which every pad, watcher and charge affects the best route.
 * docs/corridor-solver.md explains how they are made. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"

typedef enum
{
  BS_HEIST_EASY,
  BS_HEIST_MEDIUM,
  BS_HEIST_HARD,
} BsHeistLevel;

#define BS_N_HEIST_LEVELS 3

/* The words of commands and files, by enum value and ending in NULL. */
extern const char *const bs_heist_level_keys[];

typedef struct
{
  BsHeistLevel level;
  BsBase base; /* never decimal */
  guint32 seed;
} BsHeistOptions;

/* In binary if easy; otherwise the seed chooses the base too. */
BsHeistOptions bs_heist_options_for_seed (BsHeistLevel level, guint32 seed);
gboolean bs_heist_options_are_valid (const BsHeistOptions *options);

/* Codes promise that the room and lock which @options give never change. It can take some tenths of
 * a second, and runs on any thread. */
BsPosition *bs_heist_generate (const BsHeistOptions *options);
