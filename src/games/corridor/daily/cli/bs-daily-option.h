/* The option --daily, which stands for a day's seed. */
#pragma once

#include "cli/bs-arguments.h"

/* The seed is random unless --seed or --daily is given. Returns FALSE after printing an error. */
gboolean bs_arguments_seed_or_day (const BsOptions *arguments, guint32 *seed);
