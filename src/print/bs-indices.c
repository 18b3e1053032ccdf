#include "print/bs-indices.h"

/* Most fonts draw them tiny. */
#define INDEX_SCALE 1.15

static void
apply (PangoAttrList *attributes, PangoAttribute *attribute, const char *text, const char *at)
{
  attribute->start_index = at - text;
  attribute->end_index = g_utf8_next_char (at) - text;
  pango_attr_list_change (attributes, attribute);
}

gboolean
bs_indices_style (PangoAttrList *attributes, const char *text, double scale, PangoColor colour)
{
  gboolean found = FALSE;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_utf8_strchr ("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹", -1, character) == NULL)
        continue;
      found = TRUE;
      /* Fixed-width fonts set them far apart, and some keep subscripts on the line. */
      apply (attributes, pango_attr_family_new ("DejaVu Sans,Sans"), text, at);
      apply (attributes, pango_attr_scale_new (scale * INDEX_SCALE), text, at);
      if (character >= U'₀' && character <= U'₉')
        {
          apply (attributes, pango_attr_baseline_shift_new (PANGO_BASELINE_SHIFT_SUBSCRIPT), text,
                 at);
          apply (attributes, pango_attr_foreground_new (colour.red, colour.green, colour.blue),
                 text, at);
        }
    }
  return found;
}
