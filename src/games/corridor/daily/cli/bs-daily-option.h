/* The option --daily, which stands for a day's seed. */
#pragma once

#include "cli/bs-arguments.h"

/* A random one unless --seed or --daily is given. If it returns FALSE, it has explained why. */
gboolean bs_arguments_seed_or_day (const BsOptions *arguments, guint32 *seed);
