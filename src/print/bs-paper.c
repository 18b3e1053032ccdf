#include "print/bs-paper.h"

#include <glib.h>
#include <string.h>

static const char *
name_paper_locale (void)
{
  const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *name = g_getenv (variables[i]);

      if (name != NULL && *name != '\0')
        return name;
    }
  return "C";
}

BsPaper
bs_paper_for_locale (void)
{
  static const char *const letter_countries[] = {
    "_BZ", "_CA", "_CL", "_CO", "_CR", "_DO", "_GT", "_MX",
    "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE",
  };

  for (guint i = 0; i < G_N_ELEMENTS (letter_countries); i++)
    if (strstr (name_paper_locale (), letter_countries[i]) != NULL)
      return (BsPaper){ "na_letter", 612, 792 };
  return (BsPaper){ "iso_a4", 595.276, 841.89 };
}
