#include "games/corridor/text/bs-hint-text.h"

#include "games/corridor/text/bs-kit-text.h"
#include "play/text/bs-speech.h"

#include <glib/gi18n.h>

char *
bs_corridor_hint_text (BsCorridorAction hint)
{
  const guint steps = hint.number;
  const char *const formats[] = {
    [BS_UP] =
        ngettext ("Hint: go up %u step (in decimal).", "Hint: go up %u steps (in decimal).", steps),
    [BS_DOWN] = ngettext ("Hint: go down %u step (in decimal).",
                          "Hint: go down %u steps (in decimal).", steps),
    [BS_LEFT] = ngettext ("Hint: go left %u step (in decimal).",
                          "Hint: go left %u steps (in decimal).", steps),
    [BS_RIGHT] = ngettext ("Hint: go right %u step (in decimal).",
                           "Hint: go right %u steps (in decimal).", steps),
  };

  if (hint.kind == BS_ACTION_USE && hint.tool == BS_TOOL_SPLIT)
    return g_strdup_printf (_ ("Hint: split a charge of %u."), steps);
  if (hint.kind == BS_ACTION_USE)
    return g_strdup (hint.tool == BS_TOOL_DOUBLE ? _ ("Hint: double your charges.")
                                                 : _ ("Hint: halve your charges."));
  if (steps == 0)
    return g_strdup (_ ("Hint: wait, with a move of 0 steps."));
  return g_strdup_printf (formats[hint.direction], steps);
}

/* "5 is 1 × 4 + 0 × 2 + 1 × 1, so write 101 in binary." */
static char *
writing_text (guint steps, BsBase base, BsMedium medium)
{
  const guint radix = bases[base].radix;
  g_autofree char *written = bs_number_in_words (steps, base, medium);
  g_autoptr (GString) sum = g_string_new (NULL);

  if (steps < radix)
    return g_strdup_printf (_ ("One digit is enough: write %s."), written);
  for (guint weight = 1, rest = steps; rest > 0; weight *= radix, rest /= radix)
    {
      g_autofree char *term =
          g_strdup_printf ("%u\u00A0×\u00A0%u%s", rest % radix, weight, weight > 1 ? " + " : "");

      g_string_prepend (sum, term);
    }
  /* Translators: as in “5 is 1 × 4 + 0 × 2 + 1 × 1, so write 101 in binary.” */
  return g_strdup_printf (_ ("%1$u is %2$s, so write %3$s."), steps, sum->str, written);
}

char *
bs_corridor_hint_step_text (BsCorridor *corridor, BsCorridorAction hint, BsHintStep step,
                            BsMedium medium)
{
  static const char *const ways[] = { NC_ ("direction alone", "Hint: go up."),
                                      NC_ ("direction alone", "Hint: go down."),
                                      NC_ ("direction alone", "Hint: go left."),
                                      NC_ ("direction alone", "Hint: go right.") };
  GString *text = g_string_new (NULL);

  if (step == BS_HINT_DIRECTION && hint.kind == BS_ACTION_USE)
    bs_speech_add (text, g_strdup (_ ("Hint: use a tool.")));
  else if (step == BS_HINT_DIRECTION)
    bs_speech_add (text, g_strdup (hint.number == 0 ? _ ("Hint: wait.")
                                                    : g_dpgettext2 (NULL, "direction alone",
                                                                    ways[hint.direction])));
  else
    bs_speech_add (text, bs_corridor_hint_text (hint));
  if (step == BS_HINT_WRITING && hint.kind == BS_ACTION_USE)
    bs_speech_add (text, g_strdup (bs_tool_effect_text (hint.tool)));
  else if (step == BS_HINT_WRITING)
    bs_speech_add (text,
                   writing_text (hint.number, bs_corridor_get_terms (corridor)->base, medium));
  else
    bs_speech_add (text, g_strdup (_ ("Press Hint again for more.")));
  return g_string_free (text, FALSE);
}
