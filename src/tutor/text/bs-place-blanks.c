#include "tutor/text/bs-place-blanks.h"

#include "platform/bs-language.h"

#include <glib/gi18n.h>
#include <string.h>

static guint
get_digit (BsPlaces places, guint place)
{
  return places.digits >> (place * bases[places.base].bits) & (bases[places.base].radix - 1);
}

static gboolean
is_sign_place (BsPlaces places, guint place)
{
  return places.is_signed && place + 1 == places.width;
}

/* The decimal value of so many @units of the right-hand place. */
static BsAnswer
write_amount (BsPlaces places, guint64 units, gboolean is_negative)
{
  const BsAnswer size = places.lowest == 0
                            ? bs_count_write (units)
                            : bs_dyadic_write ((BsDyadic){ (gint64) units, places.lowest });

  return bs_answer_printf ("%s%s", is_negative ? "-" : "", size.text);
}

static guint64
count_units (BsPlaces places, guint place)
{
  return G_GUINT64_CONSTANT (1) << (place * bases[places.base].bits);
}

static BsAnswer
write_worth (BsPlaces places, guint place, guint digit)
{
  return write_amount (places, digit * count_units (places, place), is_sign_place (places, place));
}

static BsFigures
show_weight (BsPlaces places, guint place)
{
  return bs_show_number (write_worth (places, place, 1));
}

static BsAnswer
write_value (BsPlaces places)
{
  const BsPattern pattern = { places.digits, places.width };

  return places.is_signed && bs_pattern_sign (pattern)
             ? write_amount (places, -bs_pattern_signed (pattern), TRUE)
             : write_amount (places, places.digits, FALSE);
}

/* The keypad has a point and a minus sign only where these places can need them. */
static BsEntry
make_entry (BsPlaces places, BsAnswer amount)
{
  BsEntry entry = bs_entry_decimal (amount);

  if (places.lowest >= 0)
    entry.keys = places.is_signed ? bs_entry_integer (0).keys : bases[BS_BASE_DEC].digits;
  return entry;
}

static void
put_point (BsTable *table, guint row, BsPlaces places)
{
  if (places.lowest < 0 && -places.lowest <= (int) places.width)
    bs_table_put_point (table, row, -places.lowest, bs_decimal_sign ());
}

static const char *
why_top_is_negative (void)
{
  return _ ("Count down from 0 and the bits roll round to all ones, so all ones must "
            "be −1. They add up to that only if the left-hand place value is "
            "negative.");
}

static void
ask_weight (BsTable *table, guint row, BsPlaces places, guint place)
{
  const guint radix = bases[places.base].radix;
  const int exponent = places.lowest + (int) place;
  BsBlank *blank = bs_table_ask (table, row, (int) place, "place-value",
                                 make_entry (places, write_worth (places, place, 1)));
  const char *weight = blank->entry.shown;

  bs_blank_prompt (blank, "%s", _ ("What is this place worth?"));
  bs_blank_describe (blank, _ ("It is place %u from the right."), place + 1);
  if (is_sign_place (places, place))
    {
      const BsAnswer size = write_amount (places, count_units (places, place), FALSE);

      bs_blank_hint (blank, "%s", _ ("In two’s complement the left-hand place is special."));
      bs_blank_hint (blank, "%s",
                     _ ("It is twice the place to its right, as usual, but negative."));
      bs_blank_hint (blank, _ ("The left-hand place is negative, so it is worth %s."), weight);
      bs_blank_foresee (
          blank, size,
          _ ("%s is the right size. But in two’s complement the left-hand place is negative."),
          bs_show_number (size).text);
    }
  else if (exponent == 0)
    {
      bs_blank_hint (blank, "%s", _ ("As in ordinary numbers, this place counts in ones."));
      bs_blank_hint (blank, "%s", _ ("This place holds the units, so it is worth 1."));
    }
  else if (exponent < 0)
    {
      const BsFigures before = bs_show_dyadic ((BsDyadic){ 1, exponent + 1 });

      bs_blank_hint (blank, _ ("The place to its left is worth %s."), before.text);
      bs_blank_hint (blank,
                     _ ("Each step to the right halves the value, after the point too. What is "
                        "half of %s?"),
                     before.text);
      bs_blank_hint (blank, _ ("Each place is half the one to its left: half of %1$s is %2$s."),
                     before.text, weight);
    }
  else
    {
      const BsFigures before = show_weight (places, place - 1);

      bs_blank_hint (blank, _ ("The place to its right is worth %s."), before.text);
      bs_blank_hint (blank,
                     _ ("Each step to the left multiplies the value by %1$u. What is %2$s × %1$u?"),
                     radix, before.text);
      bs_blank_hint (blank,
                     _ ("Each place is worth %1$u times the one to its right: %2$s × %1$u = %3$s."),
                     radix, before.text, weight);
      bs_blank_foresee (blank, bs_answer_printf ("1%0*d", exponent, 0),
                        _ ("That is what it would be worth in decimal. Here each place is worth "
                           "%1$u times the one to its right, which is %2$s."),
                        radix, before.text);
    }
}

static void
ask_worth (BsTable *table, guint row, BsPlaces places, guint place)
{
  const guint digit = get_digit (places, place);
  const BsFigures weight = show_weight (places, place);
  BsBlank *blank = bs_table_ask (table, row, (int) place, "product",
                                 make_entry (places, write_worth (places, place, digit)));

  bs_blank_prompt (blank, _ ("What is this %c worth, in its place?"), BS_DIGITS[digit]);
  bs_blank_describe (blank, _ ("Its place value is %s."), weight.text);
  if (places.base == BS_BASE_BIN)
    {
      bs_blank_hint (blank, "%s",
                     _ ("A 1 switches its place on. Look at the place value above it."));
      bs_blank_hint (blank, _ ("This 1 is in the place worth %1$s, so it adds %1$s."), weight.text);
      return;
    }
  bs_blank_hint (blank, _ ("Multiply the digit by the place value above it: %1$u × %2$s."), digit,
                 weight.text);
  bs_blank_hint (blank, _ ("A digit counts its place value that many times: %1$u × %2$s = %3$s."),
                 digit, weight.text, blank->entry.shown);
}

static void
ask_total (BsBlanks *self, BsPlaces places)
{
  const gboolean is_binary = places.base == BS_BASE_BIN;
  BsTable *table = bs_blanks_add_lines (
      self, _ ("Add them up"),
      is_binary ? _ ("A 1 means that its place value counts. A 0 means that it does not.") : NULL);
  g_autoptr (GString) terms = g_string_new (NULL);

  for (guint place = places.width; place-- > 0;)
    if (get_digit (places, place) != 0)
      g_string_append_printf (
          terms, "%s%s", terms->len > 0 ? " + " : "",
          bs_show_number (write_worth (places, place, get_digit (places, place))).text);
  if (terms->len == 0)
    g_string_append_c (terms, '0');
  bs_table_add_line (table, "%s = ?", terms->str);

  BsBlank *blank = bs_line_ask (table, "total", make_entry (places, write_value (places)));
  bs_blank_hint (blank, "%s", _ ("The number is what all its digits are worth together."));
  if (strchr (terms->str, '+') == NULL)
    {
      bs_blank_prompt (blank, "%s", _ ("There is nothing more to add. What is the number?"));
      bs_blank_hint (blank, _ ("Zeros add nothing, so it is %s."), blank->entry.shown);
      return;
    }
  bs_blank_prompt (blank, "%s", _ ("What do they make together?"));
  bs_blank_describe (blank, _ ("Work out %s."), terms->str);
  bs_blank_hint (blank, _ ("Add one at a time, from the left: %s."), terms->str);
  bs_blank_hint (blank, _ ("Add up what the digits are worth: %1$s = %2$s."), terms->str,
                 blank->entry.shown);
  if (*blank->entry.right.text == '-')
    {
      const BsFigures top = show_weight (places, places.width - 1);

      bs_blank_foresee (blank, write_amount (places, places.digits, FALSE),
                        _ ("You lost a minus sign. Start at %s, and count up from there."),
                        top.text);
      bs_blank_foresee (
          blank, write_amount (places, places.digits, TRUE),
          _ ("Only %s is negative. The others are positive, and bring the total up towards 0."),
          top.text);
    }
}

static void
ask_weights (BsTable *table, guint row, BsPlaces places)
{
  const guint units = CLAMP (-places.lowest, 0, (int) places.width);

  for (guint place = units; place < places.width; place++)
    ask_weight (table, row, places, place);
  for (guint place = units; place-- > 0;)
    ask_weight (table, row, places, place);
}

static const char *
explain_places (BsBlanks *self, BsPlaces places)
{
  if (places.is_signed)
    return why_top_is_negative ();
  /* The first lesson of all has not met the word "base". */
  if (bases[places.base].radix == 2)
    return _ ("A digit’s worth depends on its place. In binary, each place is worth twice the one "
              "to its right.");
  return bs_blanks_printf (
      self,
      _ ("A digit’s worth depends on its place. In base %1$u, each place is worth "
         "%1$u times the one to its right."),
      bases[places.base].radix);
}

void
bs_blanks_read_places (BsBlanks *self, BsPlaces places, gboolean asks_weights, const char *caption)
{
  BsTable *table =
      bs_blanks_add_columns (self, caption != NULL ? caption : _ ("Find what each digit is worth"),
                             explain_places (self, places));
  const guint weights = bs_table_add_row (table, BS_INK_WEIGHT, _ ("place value"));

  put_point (table,
             bs_table_add_digits (table, NULL,
                                  bs_digits_write (places.digits, places.base, places.width).text),
             places);
  if (asks_weights)
    ask_weights (table, weights, places);
  else
    for (guint place = 0; place < places.width; place++)
      if (is_sign_place (places, place))
        ask_weight (table, weights, places, place);
      else
        bs_table_put (table, weights, (int) place, show_weight (places, place).text);

  const gboolean has_letters =
      strpbrk (bs_digits_write (places.digits, places.base, 0).text, "ABCDEF") != NULL;
  const guint letters = has_letters ? bs_table_add_row (table, BS_INK_SMALL, _ ("letter")) : 0;
  const guint worths = bs_table_add_row (table, BS_INK_SMALL, _ ("worth"));
  for (guint place = places.width; place-- > 0;)
    {
      const guint digit = get_digit (places, place);

      if (digit > 9)
        bs_blank_word_letter_value (
            bs_table_ask (table, letters, (int) place, "letter", bs_entry_count (digit)), digit);
      if (digit > 0)
        {
          ask_worth (table, worths, places, place);
          bs_blanks_get_last (self)->goes_on = digit > 9;
        }
      else
        bs_table_put_spare (table, worths, (int) place, "0");
    }
  ask_total (self, places);
}

static void
ask_sign_bit (BsTable *table, guint row, BsPlaces places)
{
  const guint place = places.width - 1, bit = get_digit (places, place);
  const BsFigures value = bs_show_number (write_value (places)),
                  weight = show_weight (places, place);
  BsBlank *blank = bs_table_ask (table, row, (int) place, "sign", bs_entry_bit (bit));

  bs_blank_prompt (blank, _ ("Do you need the %1$s to make %2$s? Write 1 if so, and 0 if not."),
                   weight.text, value.text);
  bs_blank_hint (blank, _ ("%1$s is the only negative place value. Is %2$s below zero?"),
                 weight.text, value.text);
  bs_blank_hint (blank,
                 bit ? _ ("%1$s is negative, and only the %2$s can take you below zero. Write 1.")
                     : _ ("%1$s is not negative, so leave out the %2$s. Write 0."),
                 value.text, weight.text);
}

static void
ask_fit (BsTable *table, guint row, BsPlaces places, guint place, const char *left)
{
  const guint digit = get_digit (places, place);
  const BsFigures weight = show_weight (places, place);
  BsBlank *blank =
      bs_table_ask (table, row, (int) place, "fit", bs_entry_digits (digit, places.base, 1));

  if (places.base != BS_BASE_BIN)
    {
      bs_blank_prompt (blank, _ ("How many times does %1$s fit into %2$s? Write it as one digit."),
                       weight.text, left);
      bs_blank_hint (blank, _ ("Count up in steps of %1$s, and stop before you pass %2$s."),
                     weight.text, left);
      bs_blank_hint (blank, _ ("%1$u × %2$s fits into %3$s, and one more would not. Write %4$c."),
                     digit, weight.text, left, BS_DIGITS[digit]);
      bs_blank_foresee (blank, bs_count_write (digit),
                        _ ("Yes, it is %1$u. Now write that as one digit. %2$s"), digit,
                        bs_letters_rule ());
      return;
    }
  bs_blank_prompt (blank, _ ("Does %1$s fit into %2$s? Write 1 if so, and 0 if not."), weight.text,
                   left);
  bs_blank_hint (blank, _ ("You still have %1$s to make. This place is worth %2$s."), left,
                 weight.text);
  bs_blank_hint (blank, "%s", _ ("Use a place value whenever it is no more than what is left."));
  bs_blank_hint (blank,
                 digit ? _ ("%1$s fits into %2$s, so use it. Write 1.")
                       : _ ("%1$s is more than %2$s, so leave it out. Write 0 to hold its place."),
                 weight.text, left);
  bs_blank_foresee (blank, bs_count_write (!digit),
                    digit
                        ? _ ("%1$s does fit into %2$s. If you skip it, the smaller places will not "
                             "add up to enough.")
                        : _ ("%1$s is more than %2$s. With it, the number would come out too big."),
                    weight.text, left);
}

/* Returns what is left, as it is shown. */
static const char *
ask_left_over (BsTable *table, guint row, BsPlaces places, guint place, const char *before)
{
  const BsAnswer left =
      write_amount (places, places.digits & (count_units (places, place) - 1), FALSE);
  const BsFigures used = bs_show_number (write_worth (places, place, get_digit (places, place)));
  BsBlank *blank = bs_table_ask (table, row, (int) place, "left-over", make_entry (places, left));

  blank->goes_on = TRUE;
  if (is_sign_place (places, place))
    {
      bs_blank_prompt (blank, _ ("How much must you add to %1$s to get up to %2$s?"), used.text,
                       before);
      bs_blank_hint (blank, _ ("On a number line, count the steps from %1$s up to %2$s."),
                     used.text, before);
      bs_blank_hint (blank, _ ("%1$s + %2$s = %3$s, so the other bits must make %2$s."), used.text,
                     blank->entry.shown, before);
      return blank->entry.shown;
    }
  bs_blank_prompt (blank, _ ("You have used %1$s of the %2$s. How much is left?"), used.text,
                   before);
  bs_blank_hint (blank, _ ("Take away what you used: %1$s − %2$s."), before, used.text);
  bs_blank_hint (blank, _ ("%1$s − %2$s = %3$s, which is left for the smaller places."), before,
                 used.text, blank->entry.shown);
  return blank->entry.shown;
}

void
bs_blanks_fill_places (BsBlanks *self, BsPlaces places, const char *caption)
{
  BsTable *table = bs_blanks_add_columns (
      self, caption != NULL ? caption : _ ("Take away each place value that fits"),
      places.is_signed
          ? why_top_is_negative ()
          : _ ("It is like paying with coins: start with the largest that fits, and see "
               "what is left."));
  const guint weights = bs_table_add_row (table, BS_INK_WEIGHT, _ ("place value"));
  const guint digits = bs_table_add_row (table, BS_INK_DIGIT, NULL);
  const guint lefts = bs_table_add_row (table, BS_INK_SMALL, _ ("left over"));
  const char *left = bs_blanks_printf (self, "%s", bs_show_number (write_value (places)).text);

  put_point (table, digits, places);
  for (guint place = 0; place < places.width; place++)
    bs_table_put (table, weights, (int) place, show_weight (places, place).text);
  for (guint place = places.width; place-- > 0;)
    {
      if (is_sign_place (places, place))
        ask_sign_bit (table, digits, places);
      else
        ask_fit (table, digits, places, place, left);
      if (place > 0 && get_digit (places, place) == 0)
        bs_table_put_spare (table, lefts, (int) place, left);
      else if (place > 0)
        {
          left = ask_left_over (table, lefts, places, place, left);
          bs_blanks_get_last (self)->box->is_telling = TRUE;
        }
    }
}

gboolean
bs_blanks_choose_places (BsBlanks *self)
{
  return bs_blanks_choose (self, (BsNamed){ "place-values", C_ ("method", "Place values") },
                           (BsNamed){ "division", C_ ("method", "Division") });
}

void
bs_blanks_write_in_binary (BsBlanks *self, BsPattern pattern, const char *caption)
{
  /* A question offers only one choice of method. If it has one already, follow the preference. */
  if (self->n_methods == 0 ? bs_blanks_choose_places (self)
                           : !bs_blanks_prefers (self, "division", "place-values"))
    {
      bs_blanks_fill_places (self, BS_UNSIGNED_PLACES (pattern), caption);
      return;
    }
  bs_blanks_divide (self, pattern.bits, BS_BASE_BIN);

  BsTable *table = bs_blanks_add_lines (self, caption, NULL);
  bs_table_add_line (table, "%s = ?", bs_count_write (pattern.bits).text);

  BsBlank *blank = bs_line_ask (table, "group", bs_entry_bits (pattern));
  bs_blank_prompt (blank, _ ("Write the remainders as a number. Bits needed: %u."), pattern.width);
  bs_blank_hint (blank, "%s",
                 _ ("Read the remainders from the bottom up, and put zeros in front to fill "
                    "the width."));
  bs_blank_hint (blank, _ ("From the bottom up, with zeros in front, they give %s."),
                 bs_mark_bits (pattern).text);
}
