#include "print/bs-paper.h"

#include <glib.h>
#include <pango/pangocairo.h>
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

PangoContext *
bs_paper_create_context (const char *font_name)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);
  return context;
}
