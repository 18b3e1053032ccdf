#include "games/corridor/daily/cli/bs-daily-option.h"

#include "cli/bs-console.h"
#include "games/corridor/daily/model/bs-daily.h"

#include <glib/gi18n.h>

gboolean
bs_arguments_seed_or_day (const BsOptions *arguments, guint32 *seed)
{
  const char *date = bs_options_get (arguments, "daily");
  BsDay day = bs_day_today ();

  if (date == NULL)
    return bs_arguments_seed (arguments, seed);
  if (bs_options_has (arguments, "seed"))
    {
      bs_complain ("%s", _ ("Give --daily or --seed, not both."));
      return FALSE;
    }
  if (g_ascii_strcasecmp (date, "today") != 0 && !bs_day_read (date, &day))
    {
      bs_complain (
          _ ("--daily must be “today” or a real date, written YYYY-MM-DD, from %1$s to %2$s."),
          BS_FIRST_DAY, BS_LAST_DAY);
      return FALSE;
    }
  *seed = bs_day_get_seed (day);
  return TRUE;
}
