#include "text/bs-working-text.h"

#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Steps are worded for the eye, with signs and aligned columns, or for the ear. */
typedef struct
{
  gboolean spoken;
  GPtrArray *lines;
  GPtrArray *scraps; /* strings that the lines are made from */
} Script;

static const char *
keep (Script *script, char *scrap)
{
  g_ptr_array_add (script->scraps, scrap);
  return scrap;
}

static void G_GNUC_PRINTF (2, 3) add_line (Script *script, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (script->lines, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

/* @value in decimal, in a column wide enough for @widest. */
static const char *
figure (Script *script, guint64 value, guint64 widest)
{
  const gsize width =
      script->spoken ? 0 : strlen (keep (script, bs_number_write (widest, BS_BASE_DEC)));

  return keep (script, g_strdup_printf ("%*" G_GUINT64_FORMAT, (int) width, value));
}

static const char *
numeral (Script *script, guint64 value, BsBase base)
{
  return keep (script,
               bs_number_in_words (value, base, script->spoken ? BS_MEDIUM_EAR : BS_MEDIUM_EYE));
}

static void
explain_letter (Script *script, guint digit)
{
  if (digit < 10)
    return;
  if (script->spoken)
    {
      /* Translators: as in "14 is the digit E." */
      add_line (script, _ ("%1$u is the digit %2$c."), digit, BS_DIGITS[digit]);
      return;
    }
  g_autofree char *line = g_ptr_array_steal_index (script->lines, script->lines->len - 1);
  add_line (script, "%s  (%u = %c)", line, digit, BS_DIGITS[digit]);
}

static void
word_powers (Script *script, guint64 value, BsBase from)
{
  const BsPowers powers = bs_working_powers (value, from);
  const guint radix = bases[from].radix;
  const BsTerm *first = &powers.terms[0];
  const glong widest = g_utf8_strlen (keep (script, bs_power_text (radix, first->exponent)), -1);

  for (const BsTerm *term = first; term < first + powers.count; term++)
    {
      const char *digit = figure (script, term->digit, radix - 1);
      const char *power = keep (script, bs_power_text (radix, term->exponent));
      const char *weight = figure (script, term->weight, first->weight);
      const char *product = figure (script, term->product, first->product);

      if (script->spoken)
        add_line (script, _ ("%1$s times %2$s is %3$s."), digit, weight, product);
      else
        add_line (script, "%s × %s%*s = %s × %s = %s", digit, power,
                  (int) (widest - g_utf8_strlen (power, -1)), "", digit, weight, product);
      explain_letter (script, term->digit);
    }
  if (script->spoken)
    add_line (script, _ ("Together they make %s."), figure (script, powers.sum, 0));
  else
    /* Translators: %s is a sum such as "8 + 4 + 1 = 13". */
    add_line (script, _ ("Total: %s"), keep (script, bs_working_sum (&powers)));
}

static void
word_divisions (Script *script, guint64 value, BsBase to)
{
  const BsDivisions divisions = bs_working_divisions (value, to);
  const guint radix = bases[to].radix;

  for (const BsDivision *step = divisions.steps; step < divisions.steps + divisions.count; step++)
    {
      add_line (script,
                script->spoken ? _ ("%1$s divided by %2$u is %3$s, remainder %4$u.")
                               : _ ("%1$s ÷ %2$u = %3$s, remainder %4$u"),
                figure (script, step->dividend, value), radix,
                figure (script, step->quotient, value / radix), step->remainder);
      explain_letter (script, step->remainder);
    }
  add_line (script, _ ("The remainders, from the last to the first, make %s."),
            numeral (script, value, to));
}

static void
word_weighings (Script *script, guint64 value, BsBase to)
{
  const BsWeighings weighings = bs_working_weighings (value, to);
  const BsWeighing *first = &weighings.steps[0];

  for (const BsWeighing *step = first; step < first + weighings.count; step++)
    {
      add_line (
          script,
          /* Translators: as in "13 minus 1 times 8 leaves 5." */
          script->spoken ? _ ("%1$s minus %2$s times %3$s leaves %4$s.") : "%s − %s × %s = %s",
          figure (script, step->before, value), figure (script, step->digit, bases[to].radix - 1),
          figure (script, step->weight, first->weight), figure (script, step->after, first->after));
      explain_letter (script, step->digit);
    }
  add_line (script, _ ("How many times each weight fits gives the digits: %s."),
            numeral (script, value, to));
}

static void
word_group (Script *script, const BsBitGroup *group, gboolean bits_first)
{
  GString *spelled = g_string_new (group->bits);
  const char digit[] = { BS_DIGITS[group->digit], '\0' };

  for (gssize place = (gssize) spelled->len - 1; script->spoken && place > 0; place--)
    g_string_insert_c (spelled, place, ' ');

  const char *bits = keep (script, g_string_free (spelled, FALSE));
  add_line (script, script->spoken ? _ ("%1$s is %2$s.") : "%s = %s", bits_first ? bits : digit,
            bits_first ? digit : bits);
}

/* One way between binary and @base. */
static void
word_groups (Script *script, guint64 value, BsBase base, gboolean from_binary)
{
  const BsBitGroups groups = bs_working_bit_groups (value, base);

  add_line (script,
            /* Translators: %1$s is a number and %2$u is 3 or 4. */
            from_binary ? _ ("Split %1$s into groups of %2$u bits, starting at the right.")
                        /* Translators: %1$s is a number and %2$u is 3 or 4. */
                        : _ ("Write each digit of %1$s as %2$u bits."),
            numeral (script, value, from_binary ? BS_BASE_BIN : base), bases[base].bits);
  for (guint i = 0; i < groups.count; i++)
    word_group (script, &groups.groups[i], from_binary);
  add_line (script, _ ("Together they make %s."),
            numeral (script, value, from_binary ? base : BS_BASE_BIN));
}

static char *
word_method (BsQuestion question, BsMethod method, gboolean spoken)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) scraps = g_ptr_array_new_with_free_func (g_free);
  Script script = { spoken, lines, scraps };

  switch (method)
    {
    case BS_METHOD_POWERS:
      word_powers (&script, question.value, from);
      break;
    case BS_METHOD_DIVISION:
      word_divisions (&script, question.value, to);
      break;
    case BS_METHOD_LARGEST_WEIGHT:
      word_weighings (&script, question.value, to);
      break;
    case BS_METHOD_BIT_GROUPS:
      if (from != BS_BASE_BIN)
        word_groups (&script, question.value, from, FALSE);
      if (to != BS_BASE_BIN)
        word_groups (&script, question.value, to, TRUE);
      break;
    }
  g_ptr_array_add (lines, NULL);
  return g_strjoinv (spoken ? " " : "\n", (char **) lines->pdata);
}

const char *
bs_method_name (BsMethod method)
{
  static const char *const names[] = {
    [BS_METHOD_POWERS] = N_ ("Sum of powers"),
    [BS_METHOD_DIVISION] = N_ ("Repeated division"),
    [BS_METHOD_LARGEST_WEIGHT] = N_ ("Largest weight first"),
    [BS_METHOD_BIT_GROUPS] = N_ ("Groups of bits"),
  };

  return _ (names[method]);
}

char *
bs_working_lines (BsQuestion question, BsMethod method)
{
  return word_method (question, method, FALSE);
}

char *
bs_working_spoken (BsQuestion question, BsMethod method)
{
  return word_method (question, method, TRUE);
}

char *
bs_working_one_line (guint64 value, BsBase base)
{
  const BsPowers powers = bs_working_powers (value, base);
  g_autofree char *given = bs_number_write_marked (value, base);
  GString *line = g_string_new (given);

  for (guint i = 0; i < powers.count; i++)
    {
      g_autofree char *power = bs_power_text (bases[base].radix, powers.terms[i].exponent);

      g_string_append_printf (line, " %c %u×%s", i == 0 ? '=' : '+', powers.terms[i].digit, power);
    }
  g_string_append_printf (line, " = %" G_GUINT64_FORMAT, powers.sum);
  return g_string_free (line, FALSE);
}

char *
bs_working_sum (const BsPowers *powers)
{
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < powers->count; i++)
    if (i == 0 || powers->terms[i].product != 0)
      g_string_append_printf (line, "%s%" G_GUINT64_FORMAT, i > 0 ? " + " : "",
                              powers->terms[i].product);
  if (powers->terms[0].product != powers->sum)
    g_string_append_printf (line, " = %" G_GUINT64_FORMAT, powers->sum);
  return g_string_free (line, FALSE);
}
