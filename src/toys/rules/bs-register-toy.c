#include "toys/rules/bs-register-toy.h"

#define MOST_BITS 12

static const char *const weighings[] = { "unsigned", "signed", "ones", "magnitude",
                                         "fixed",    "octal",  "hex",  "bcd",
                                         "powers",   "none",   NULL };

static gboolean
set_bits (BsRegister *self, const char *text)
{
  const char *point = strchr (text, '.');

  if (!bs_toy_parse_bits (text, MOST_BITS, &self->pattern))
    return FALSE;
  if (point != NULL)
    self->point = strlen (point + 1);
  return TRUE;
}

static gboolean
add (BsRegister *self, const char *text)
{
  int amount;

  if (!bs_toy_parse_int (text, -16, 16, &amount))
    return FALSE;

  const gint64 total = (gint64) self->pattern.bits + amount;
  if (total > (gint64) bs_mask (self->pattern.width))
    self->fallen_left = '1';
  self->pattern = bs_pattern (total, self->pattern.width);
  return TRUE;
}

static gboolean
shift (BsRegister *self, const char *verb)
{
  const guint width = self->pattern.width;
  const guint64 bits = self->pattern.bits;
  const guint64 top = bs_pattern_sign (self->pattern);

  if (g_str_equal (verb, "left"))
    {
      self->fallen_left = "01"[top];
      self->pattern = bs_pattern (bits << 1, width);
    }
  else if (g_str_equal (verb, "right") || g_str_equal (verb, "arithmetic"))
    {
      self->fallen_right = "01"[bits & 1];
      self->pattern.bits = bits >> 1 | (g_str_equal (verb, "right") ? 0 : top << (width - 1));
    }
  else if (g_str_equal (verb, "rotate-left"))
    self->pattern = bs_pattern (bits << 1 | top, width);
  else if (g_str_equal (verb, "rotate-right"))
    self->pattern.bits = bits >> 1 | (bits & 1) << (width - 1);
  else
    return FALSE;
  return TRUE;
}

static gboolean
act (gpointer state, const char *verb, const char *argument)
{
  BsRegister *self = state;
  const BsPattern before = self->pattern;

  self->fallen_left = self->fallen_right = 0;
  self->was_inverted = g_str_equal (verb, "not");
  if (g_str_equal (verb, "bits"))
    return set_bits (self, argument);
  if (g_str_equal (verb, "weigh"))
    return bs_toy_parse_choice (argument, weighings, &self->weighing);
  if (g_str_equal (verb, "add"))
    return add (self, argument);
  if (self->was_inverted)
    self->pattern = bs_pattern (~before.bits, before.width);
  else if (g_str_equal (verb, "wider"))
    self->pattern.width = MIN (before.width + 1, MOST_BITS);
  else if (g_str_equal (verb, "narrower"))
    self->pattern = bs_pattern (before.bits, MAX (before.width - 1, 1));
  else
    return shift (self, verb);
  return TRUE;
}

BsAnswer
bs_register_value (BsPattern pattern, BsWeighing weighing)
{
  if (weighing == BS_WEIGH_SIGNED)
    return bs_integer_write (bs_pattern_signed (pattern));
  if (!bs_pattern_sign (pattern) || (weighing != BS_WEIGH_ONES && weighing != BS_WEIGH_MAGNITUDE))
    return bs_integer_write ((gint64) pattern.bits);
  return bs_answer_printf ("-%u",
                           (guint) ((weighing == BS_WEIGH_ONES ? ~pattern.bits : pattern.bits)
                                    & bs_mask (pattern.width - 1)));
}

/* A narrow register keeps one bit before its point. */
static guint
get_point (const BsRegister *self)
{
  return MIN (self->point, self->pattern.width - 1);
}

/* How many bits make a digit, or 0. */
static guint
get_group_size (BsWeighing weighing)
{
  if (weighing == BS_WEIGH_OCTAL)
    return 3;
  return weighing == BS_WEIGH_HEX || weighing == BS_WEIGH_BCD ? 4 : 0;
}

static guint
count_groups (BsPattern pattern, guint size)
{
  return (pattern.width + size - 1) / size;
}

/* From 0 at the right. */
static guint
get_group (BsPattern pattern, guint size, guint index)
{
  return pattern.bits >> (index * size) & bs_mask (size);
}

static char *
write_bits (const BsRegister *self)
{
  const guint size = get_group_size (self->weighing);
  GString *text = g_string_new (NULL);

  for (guint place = self->pattern.width; place-- > 0;)
    {
      g_string_append_c (text, "01"[bs_pattern_bit (self->pattern, place)]);
      if (place > 0 && size > 0 && place % size == 0)
        g_string_append_c (text, ' ');
      if (place > 0 && self->weighing == BS_WEIGH_FIXED && place == get_point (self))
        g_string_append_c (text, '.');
    }
  return g_string_free (text, FALSE);
}

static char *
write_weights (const BsRegister *self)
{
  const guint width = self->pattern.width;
  const guint size = get_group_size (self->weighing);

  if (self->weighing == BS_WEIGH_NONE)
    return g_strdup ("");
  if (self->weighing == BS_WEIGH_FIXED)
    return bs_toy_write_weights (width, -(int) get_point (self), FALSE);
  if (self->weighing == BS_WEIGH_UNSIGNED || self->weighing == BS_WEIGH_SIGNED)
    return bs_toy_write_weights (width, 0, self->weighing == BS_WEIGH_SIGNED);

  GString *text = g_string_new (NULL);
  for (guint place = width; place-- > 0;)
    {
      if (self->weighing == BS_WEIGH_POWERS)
        g_string_append_printf (text, "2^%u ", place);
      else if (size > 0 || place < width - 1)
        g_string_append_printf (text, "%u ", 1u << (size > 0 ? place % size : place));
      else if (self->weighing == BS_WEIGH_ONES)
        g_string_append_printf (text, "-%u ", (1u << place) - 1);
      else
        g_string_append (text, "+/- ");
    }
  return g_strchomp (g_string_free (text, FALSE));
}

/* A group that is no decimal digit is "?" in BCD. */
static char *
write_digits (BsPattern pattern, BsWeighing weighing, const char *separator)
{
  const guint size = get_group_size (weighing);
  const char *symbols = weighing == BS_WEIGH_BCD ? "0123456789??????" : "0123456789ABCDEF";
  GString *text = g_string_new (NULL);

  for (guint i = size > 0 ? count_groups (pattern, size) : 0; i-- > 0;)
    g_string_append_printf (text, "%c%s", symbols[get_group (pattern, size, i)],
                            i > 0 ? separator : "");
  return g_string_free (text, FALSE);
}

static BsAnswer
write_fixed (const BsRegister *self)
{
  return bs_dyadic_write ((BsDyadic){ (gint64) self->pattern.bits, -(int) get_point (self) });
}

/* "2*16 + 15*1 = 47" */
static char *
write_sum_of_digits (const BsRegister *self)
{
  const guint size = get_group_size (self->weighing);
  GString *text = g_string_new (NULL);

  for (guint i = count_groups (self->pattern, size); i-- > 0;)
    g_string_append_printf (text, "%u*%u %s ", get_group (self->pattern, size, i), 1u << (i * size),
                            i > 0 ? "+" : "=");
  g_string_append_printf (text, "%u", (guint) self->pattern.bits);
  return g_string_free (text, FALSE);
}

/* "-8 + 4 + 1 = -3" */
static char *
write_sum (const BsRegister *self)
{
  if (self->weighing == BS_WEIGH_NONE || self->weighing == BS_WEIGH_BCD)
    return g_strdup ("");
  if (get_group_size (self->weighing) > 0)
    return write_sum_of_digits (self);

  g_autofree char *line = write_weights (self);
  g_auto (GStrv) weights = g_strsplit (line, " ", -1);
  g_autoptr (GString) terms = g_string_new (NULL);
  const gboolean has_sign = self->weighing == BS_WEIGH_MAGNITUDE && bs_pattern_sign (self->pattern);
  const BsAnswer total = self->weighing == BS_WEIGH_FIXED
                             ? write_fixed (self)
                             : bs_register_value (self->pattern, self->weighing);

  for (guint i = has_sign ? 1 : 0; weights[i] != NULL; i++)
    if (bs_pattern_bit (self->pattern, self->pattern.width - 1 - i))
      g_string_append_printf (terms, "%s%s", terms->len > 0 ? " + " : "", weights[i]);
  if (terms->len == 0 || g_str_equal (terms->str, total.text))
    return g_strdup (total.text);
  return g_strdup_printf (has_sign ? "-(%s) = %s" : "%s = %s", terms->str, total.text);
}

static char *
read_value (const BsRegister *self, BsWeighing weighing)
{
  if (get_group_size (weighing) > 0)
    return write_digits (self->pattern, weighing, "");
  return g_strdup (weighing == BS_WEIGH_FIXED ? write_fixed (self).text
                                              : bs_register_value (self->pattern, weighing).text);
}

/* "0011 + 1100 = 1111", or "3 + (-4) = -1". Empty unless it was just inverted. */
static char *
write_inverse_sum (const BsRegister *self, gboolean as_values)
{
  const guint width = self->pattern.width;
  const BsPattern terms[] = { bs_pattern (~self->pattern.bits, width), self->pattern,
                              bs_pattern (G_MAXUINT64, width) };
  BsAnswer texts[G_N_ELEMENTS (terms)];

  if (!self->was_inverted)
    return g_strdup ("");
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    texts[i] =
        as_values ? bs_register_value (terms[i], self->weighing) : bs_pattern_write (terms[i]);
  return g_strdup_printf (*texts[1].text == '-' ? "%s + (%s) = %s" : "%s + %s = %s", texts[0].text,
                          texts[1].text, texts[2].text);
}

static char *
read_range (const BsRegister *self, const char *name)
{
  const gint64 patterns = (gint64) 1 << self->pattern.width;
  const gint64 smallest = self->weighing == BS_WEIGH_SIGNED ? -patterns / 2 : 0;

  if (g_str_equal (name, "width"))
    return bs_toy_write_int (self->pattern.width);
  if (g_str_equal (name, "patterns"))
    return bs_toy_write_int (patterns);
  if (g_str_equal (name, "smallest"))
    return bs_toy_write_int (smallest);
  return g_str_equal (name, "largest") ? bs_toy_write_int (smallest + patterns - 1) : NULL;
}

static char *
take_reading (gconstpointer state, const char *name)
{
  const BsRegister *self = state;
  const guint64 bits = self->pattern.bits;
  BsWeighing weighing;

  if (bs_toy_parse_choice (name, weighings, &weighing))
    return read_value (self, weighing);
  if (g_str_equal (name, "bits"))
    return write_bits (self);
  if (g_str_equal (name, "bits-weights"))
    return write_weights (self);
  if (g_str_equal (name, "bits-groups"))
    return write_digits (self->pattern, self->weighing, " ");
  if (g_str_equal (name, "weigh"))
    return g_strdup (weighings[self->weighing]);
  if (g_str_equal (name, "sum"))
    return write_sum (self);
  if (g_str_equal (name, "inverse-bits") || g_str_equal (name, "inverse-values"))
    return write_inverse_sum (self, g_str_equal (name, "inverse-values"));
  if (g_str_equal (name, "character"))
    return g_strdup_printf ("%c", bits < 128 && g_ascii_isgraph (bits) ? (char) bits : ' ');
  if (g_str_equal (name, "fallen-left"))
    return g_strnfill (1, self->fallen_left != 0 ? self->fallen_left : '_');
  if (g_str_equal (name, "fallen-right"))
    return g_strnfill (1, self->fallen_right != 0 ? self->fallen_right : '_');
  return read_range (self, name);
}

const BsToyRules bs_register_toy = {
  "register",
  sizeof (BsRegister),
  .defaults = "bits 0000.0000",
  .free_play = "bits 01001011; show weigh sum fallen add not left right arithmetic rotate width "
               "unsigned signed hex bcd fixed character",
  .act = act,
  .read = take_reading,
};

const BsToyRules bs_wheel_toy = {
  "wheel",
  sizeof (BsRegister),
  .defaults = "bits 0000",
  .free_play = "weigh signed; show weigh sum inverse fallen add not unsigned signed",
  .act = act,
  .read = take_reading,
};
