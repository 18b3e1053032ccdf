#include "quiz/rules/bs-exact.h"

#include <string.h>

#define SIGNIFICANT_BITS 62

/* Room for any answer, and for halving it down to 1: each halving adds a digit. */
#define WHOLE_DIGITS (BS_MAX_FRACTION_LENGTH + 1)
#define ALL_DIGITS (5 * WHOLE_DIGITS)

guint64
bs_mask (guint width)
{
  return width < 64 ? (G_GUINT64_CONSTANT (1) << width) - 1 : G_MAXUINT64;
}

guint
bs_count_ones (guint64 bits)
{
  return (guint) __builtin_popcountll (bits);
}

BsPattern
bs_pattern (guint64 bits, guint width)
{
  return (BsPattern){ bits & bs_mask (width), width };
}

guint
bs_pattern_bit (BsPattern self, guint place)
{
  return place < 64 ? self.bits >> place & 1 : 0;
}

guint
bs_pattern_sign (BsPattern self)
{
  return bs_pattern_bit (self, self.width - 1);
}

gint64
bs_pattern_signed (BsPattern self)
{
  return (gint64) (bs_pattern_sign (self) ? self.bits | ~bs_mask (self.width) : self.bits);
}

BsPattern
bs_pattern_reverse (BsPattern self)
{
  guint64 bits = 0;

  for (guint place = 0; place < self.width; place++)
    bits = bits << 1 | bs_pattern_bit (self, place);
  return (BsPattern){ bits, self.width };
}

BsAnswer
bs_pattern_write (BsPattern self)
{
  BsAnswer answer = { 0 };

  for (guint i = 0; i < self.width; i++)
    answer.text[i] = bs_pattern_bit (self, self.width - 1 - i) ? '1' : '0';
  return answer;
}

void
bs_answers_add_bits (GArray *answers, guint64 bits, guint width)
{
  bs_answers_add (answers, bs_pattern_write (bs_pattern (bits, width)));
}

BsPattern
bs_pattern_draw (guint width, BsRandom *random)
{
  return (BsPattern){ bs_random_between (random, 1, (guint) bs_mask (width) - 1), width };
}

BsAnswer
bs_integer_write (gint64 value)
{
  return bs_answer_printf ("%" G_GINT64_FORMAT, value);
}

BsAnswer
bs_fraction_write (gboolean negative, const char *digits)
{
  const char *start = digits + strspn (digits, "0"), *end = start + strlen (start);

  if (strchr (start, '.') != NULL)
    {
      while (end[-1] == '0')
        end--;
      end -= end[-1] == '.';
    }
  if (start == end)
    return bs_answer_printf ("0");
  if (end - start + negative + (*start == '.') > BS_MAX_FRACTION_LENGTH)
    return (BsAnswer){ 0 };
  return bs_answer_printf ("%s%s%.*s", negative ? "-" : "", *start == '.' ? "0" : "",
                           (int) (end - start), start);
}

BsDyadic
bs_dyadic_reduce (BsDyadic self)
{
  if (self.units == 0)
    return (BsDyadic){ 0 };
  while (self.units % 2 == 0)
    self = (BsDyadic){ self.units / 2, self.exponent + 1 };
  return self;
}

BsDyadic
bs_dyadic_cut (BsDyadic self, int lowest)
{
  if (self.exponent >= lowest)
    return self;
  return (BsDyadic){
    self.units / (G_GINT64_CONSTANT (1) << MIN (lowest - self.exponent, SIGNIFICANT_BITS)), lowest
  };
}

BsAnswer
bs_decimal_double_fraction (BsAnswer decimal)
{
  BsAnswer doubled = bs_answer_printf ("0%s", decimal.text + strcspn (decimal.text, "."));
  guint carry = 0;

  for (gsize i = strlen (doubled.text); i-- > 0;)
    if (doubled.text[i] != '.')
      {
        carry += 2 * (guint) (doubled.text[i] - '0');
        doubled.text[i] = (char) ('0' + carry % 10);
        carry /= 10;
      }
  return bs_fraction_write (FALSE, doubled.text);
}

/* A number of fixed point, with WHOLE_DIGITS before it. Only those from first to last are not 0. */
typedef struct
{
  guint8 digits[ALL_DIGITS];
  guint first, last;
  guint radix;
} Long;

/* These two return FALSE if they run out of room. */
static gboolean
twice (Long *self, guint carry)
{
  for (guint i = self->last + 1; i-- > self->first;)
    {
      carry += 2u * self->digits[i];
      self->digits[i] = carry % self->radix;
      carry /= self->radix;
    }
  if (carry != 0 && self->first == 0)
    return FALSE;
  if (carry != 0)
    self->digits[--self->first] = carry;
  return TRUE;
}

static gboolean
halve (Long *self)
{
  guint rest = 0;

  for (guint i = self->first; i <= self->last; i++)
    {
      rest = rest * self->radix + self->digits[i];
      self->digits[i] = rest / 2;
      rest %= 2;
    }
  if (rest != 0 && self->last == ALL_DIGITS - 1)
    return FALSE;
  if (rest != 0)
    self->digits[++self->last] = self->radix / 2;
  return TRUE;
}

static BsAnswer
write_in_radix (BsDyadic self, guint radix)
{
  const BsDyadic value = bs_dyadic_reduce (self);
  const BsPattern units = { ABS (value.units), 64 };
  Long number = { .first = WHOLE_DIGITS - 1, .last = WHOLE_DIGITS - 1, .radix = radix };
  char text[ALL_DIGITS + 2] = { 0 };

  for (guint place = g_bit_storage (units.bits); place-- > 0;)
    twice (&number, bs_pattern_bit (units, place));
  for (int i = 0; i < ABS (value.exponent); i++)
    if (!(value.exponent > 0 ? twice (&number, 0) : halve (&number)))
      return (BsAnswer){ 0 };
  text[WHOLE_DIGITS] = '.';
  for (guint i = number.first; i <= number.last; i++)
    text[i + (i >= WHOLE_DIGITS)] = (char) ('0' + number.digits[i]);
  return bs_fraction_write (value.units < 0, text + number.first);
}

BsAnswer
bs_dyadic_write (BsDyadic self)
{
  return write_in_radix (self, 10);
}

BsAnswer
bs_dyadic_write_binary (BsDyadic self)
{
  return write_in_radix (self, 2);
}

static gboolean
is_zero_before (const Long *self, guint end)
{
  for (guint i = self->first; i < end; i++)
    if (self->digits[i] != 0)
      return FALSE;
  return TRUE;
}

gboolean
bs_dyadic_from_decimal (BsAnswer decimal, BsDyadic *value)
{
  const gboolean negative = *decimal.text == '-';
  const char *digits = decimal.text + negative;
  Long number = { .first = WHOLE_DIGITS - strcspn (digits, "."), .radix = 10 };

  number.last = number.first - 1;
  for (const char *at = digits; *at != '\0'; at++)
    if (*at != '.')
      number.digits[++number.last] = *at - '0';
  *value = (BsDyadic){ 0 };
  for (; !is_zero_before (&number, WHOLE_DIGITS); value->exponent++)
    halve (&number);
  /* Each doubling of what is now a fraction brings the next bit past the point. */
  for (; !is_zero_before (&number, number.last + 1) && value->units >> (SIGNIFICANT_BITS - 1) == 0;
       value->exponent--)
    {
      twice (&number, 0);
      value->units = 2 * value->units + number.digits[WHOLE_DIGITS - 1];
      number.digits[WHOLE_DIGITS - 1] = 0;
    }
  value->units *= negative ? -1 : 1;
  return is_zero_before (&number, number.last + 1);
}
