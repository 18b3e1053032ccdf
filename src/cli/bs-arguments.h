/* Checked readers for a command's options. Every function that returns FALSE has explained why. */
#pragma once

#include "base/bs-base.h"
#include "text/bs-options.h"

gboolean bs_arguments_require (const BsOptions *self, const char *option);

/* An option that was not given leaves the result alone. */
gboolean bs_arguments_number (const BsOptions *self, const char *option, guint least, guint most,
                              guint *number);
gboolean bs_arguments_choice (const BsOptions *self, const char *option, const char *const *choices,
                              guint *index);
gboolean bs_arguments_base (const BsOptions *self, const char *option, gboolean allow_decimal,
                            BsBase *base);
/* Reads --seed, or draws a random seed. */
gboolean bs_arguments_seed (const BsOptions *self, guint32 *seed);
