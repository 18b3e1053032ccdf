#include "quiz/text/bs-size-text.h"

#include "platform/bs-language.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_UNGROUPED_DIGITS 4

const BsFormOption bs_unit_options[] = {
  { "bit", N_ ("bits") }, { "nibble", N_ ("nibbles") },
  { "B", N_ ("bytes") },  { "kB", "kB" },
  { "MB", "MB" },         { "GB", "GB" },
  { "TB", "TB" },         { "PB", "PB" },
  { "KiB", "KiB" },       { "MiB", "MiB" },
  { "GiB", "GiB" },       { "TiB", "TiB" },
  { "PiB", "PiB" },       { NULL },
};

BsFigures
bs_show_grouped (BsAnswer number)
{
  g_autoptr (GString) text = g_string_new (bs_show_number (number).text);
  const gssize start = (gssize) strcspn (text->str, "0123456789");
  const gssize count = (gssize) strspn (text->str + start, "0123456789");

  for (gssize at = count - 3; at > 0 && count > MOST_UNGROUPED_DIGITS; at -= 3)
    g_string_insert (text, start + at, BS_THOUSANDS_GAP);
  return bs_figures_printf ("%s", text->str);
}

BsFigures
bs_show_amount (BsAmount amount)
{
  return bs_show_grouped (bs_amount_write (amount));
}

BsFigures
bs_show_decimal (BsDecimal number)
{
  return bs_show_grouped (bs_decimal_write (number));
}

const char *
bs_unit_name_counted (BsUnit unit, BsUnits named, gboolean is_one)
{
  if (unit == BS_UNIT_BIT)
    return is_one ? _ ("bit") : _ ("bits");
  if (unit == BS_UNIT_NIBBLE)
    return is_one ? _ ("nibble") : _ ("nibbles");
  if (unit == BS_UNIT_BYTE)
    return is_one ? _ ("byte") : _ ("bytes");
  if (bs_units_have (BS_UNITS_BY_1024, unit) && bs_text_uses_kb () && !bs_units_are_mixed (named))
    return unit == BS_UNIT_KIB ? "KB" : bs_unit_word (bs_unit_get_twin (unit));
  return bs_unit_word (unit);
}

const char *
bs_unit_name (BsUnit unit, BsUnits named)
{
  return bs_unit_name_counted (unit, named, FALSE);
}

BsFigures
bs_show_measured (BsAnswer number, BsUnit unit, BsUnits named)
{
  return bs_figures_printf ("%s %s", bs_show_grouped (number).text,
                            bs_unit_name_counted (unit, named, g_str_equal (number.text, "1")));
}

BsFigures
bs_show_size (BsSize size, BsUnits named)
{
  return bs_show_measured (bs_amount_write (size.amount), size.unit, named);
}

/* "1 MB = 1000 kB" */
static char *
write_factor (BsUnit unit, BsUnits named)
{
  const BsSize parts = { BS_WHOLE (bs_unit_count_parts (unit)), bs_unit_get_part (unit) };

  return g_strdup_printf ("1\u00a0%s = %s", bs_unit_name (unit, named),
                          bs_show_size (parts, named).text);
}

char *
bs_add_factor_note (const char *story, BsUnits named)
{
  const BsUnits families[] = { BS_UNITS_BY_1000, BS_UNITS_BY_1024, BS_UNITS_OF_SPEED };
  BsUnit kilos[G_N_ELEMENTS (families)];
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    if ((named & families[i]) != 0)
      kilos[count++] = g_bit_nth_lsf (families[i], -1);
  if (count == 0)
    return g_strdup (story);

  /* Within one family, only the steps between the units that are named matter. */
  const BsUnit top = g_bit_nth_msf (named, -1);
  const BsUnit lowest =
      count > 1 ? kilos[0] : CLAMP ((BsUnit) g_bit_nth_lsf (named, -1) + 1, kilos[0], top);
  g_autofree char *first = write_factor (lowest, named);

  if (count == 1 && lowest == top)
    /* Translators: a question, and then a factor such as "1 kB = 1000 bytes". */
    return g_strdup_printf (_ ("%1$s Use %2$s."), story, first);

  g_autofree char *second = write_factor (count > 1 ? kilos[1] : lowest + 1, named);
  return g_strdup_printf (count == 1 && lowest + 1 == top ? _ ("%1$s Use %2$s and %3$s.")
                                                          : _ ("%1$s Use %2$s, %3$s, and so on."),
                          story, first, second);
}
