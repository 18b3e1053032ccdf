#include "text/bs-game-text.h"

#include <glib/gi18n.h>

const char *
bs_direction_name (BsDirection direction)
{
  static const char *const names[] = { N_ ("Up"), N_ ("Down"), N_ ("Left"), N_ ("Right") };

  return _ (names[direction]);
}

char *
bs_stars_text (guint stars, guint out_of)
{
  return g_strdup_printf (ngettext ("%1$u of %2$u star", "%1$u of %2$u stars", out_of), stars,
                          out_of);
}
