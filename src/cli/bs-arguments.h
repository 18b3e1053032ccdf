/* The options and operands of one command. Every function that is FALSE has explained why. */
#pragma once

#include "numbers/bs-base.h"

typedef enum
{
  BS_OPTION_LENGTH,
  BS_OPTION_GUARDS,
  BS_OPTION_LASERS,
  BS_OPTION_BASE,
  BS_OPTION_SIZE,
  BS_OPTION_RULES,
  BS_OPTION_ROUNDS,
  BS_OPTION_OPPONENT,
  BS_OPTION_FIRST,
  BS_OPTION_SEED,
  BS_OPTION_SAVE,
  BS_OPTION_FROM,
  BS_OPTION_TO,
  BS_OPTION_CHECK,
  BS_OPTION_BITS,
  BS_OPTION_COUNT,
  BS_OPTION_LANG,
  /* The rest take no value. */
  BS_OPTION_STEPS,
  BS_OPTION_JSON,
  BS_OPTION_HELP,
  BS_OPTION_VERSION,
  BS_N_OPTIONS
} BsOption;

#define BS_OPTION_BIT(name) (1U << BS_OPTION_##name)

typedef struct
{
  char *values[BS_N_OPTIONS];
  gboolean flags[BS_N_OPTIONS];
  GPtrArray *words; /* the command and its operands */
} BsArguments;

/* Also switches to the language that --lang asks for. */
gboolean bs_arguments_parse (BsArguments *self, char **argv);
void bs_arguments_clear (BsArguments *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsArguments, bs_arguments_clear)

gboolean bs_arguments_has (const BsArguments *self, BsOption option);
/* @allowed is a set of BS_OPTION_BITs. */
gboolean bs_arguments_allow_only (const BsArguments *self, guint allowed);
gboolean bs_arguments_require (const BsArguments *self, BsOption option);

/* An option that was not given leaves the result alone. */
gboolean bs_arguments_number (const BsArguments *self, BsOption option, guint least, guint most,
                              guint *number);
gboolean bs_arguments_choice (const BsArguments *self, BsOption option, const char *const *choices,
                              guint *index);
gboolean bs_arguments_base (const BsArguments *self, BsOption option, BsBase *base);
/* A random one unless --seed is given. */
gboolean bs_arguments_seed (const BsArguments *self, guint32 *seed);
