#include "cli/bs-arguments.h"

#include "cli/bs-console.h"

#include <glib/gi18n.h>

gboolean
bs_arguments_require (const BsOptions *self, const char *option)
{
  if (!bs_options_has (self, option))
    bs_complain (_ ("This command needs --%s."), option);
  return bs_options_has (self, option);
}

gboolean
bs_arguments_number (const BsOptions *self, const char *option, guint least, guint most,
                     guint *number)
{
  guint64 value;

  if (bs_options_get (self, option) == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (bs_options_get (self, option), 10, least, most, &value, NULL))
    {
      bs_complain (_ ("--%1$s must be a whole number from %2$u to %3$u."), option, least, most);
      return FALSE;
    }
  *number = value;
  return TRUE;
}

gboolean
bs_arguments_choice (const BsOptions *self, const char *option, const char *const *choices,
                     guint *index)
{
  if (bs_options_get (self, option) == NULL)
    return TRUE;
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (bs_options_get (self, option), choices[i]) == 0)
      {
        *index = i;
        return TRUE;
      }

  g_autofree char *allowed = g_strjoinv (", ", (char **) choices);
  g_autofree char *lower = g_ascii_strdown (allowed, -1);
  bs_complain (_ ("--%1$s must be one of these: %2$s."), option, lower);
  return FALSE;
}

gboolean
bs_arguments_base (const BsOptions *self, const char *option, gboolean allow_decimal, BsBase *base)
{
  const char *keys[BS_N_BASES + 1];
  guint index = 0;

  bs_base_list_keys (allow_decimal, keys);
  return bs_options_get (self, option) == NULL
         || (bs_arguments_choice (self, option, keys, &index)
             && bs_base_from_key (keys[index], base));
}

gboolean
bs_arguments_seed (const BsOptions *self, guint32 *seed)
{
  *seed = g_random_int ();
  return bs_arguments_number (self, "seed", 0, G_MAXUINT32, seed);
}
