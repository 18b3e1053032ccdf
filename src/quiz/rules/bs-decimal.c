#include "quiz/rules/bs-decimal.h"

#include "quiz/rules/bs-exact.h"

#include <string.h>

#define POINT BS_DECIMAL_SIDE
#define LENGTH (2 * BS_DECIMAL_SIDE)

BsAmount
bs_amount_new (guint64 digits, guint places)
{
  for (; places > 0 && digits % 10 == 0; places--)
    digits /= 10;
  return (BsAmount){ digits, places };
}

BsAnswer
bs_amount_write (BsAmount self)
{
  return bs_decimal_write (bs_decimal_new (self));
}

BsDecimal
bs_decimal_new (BsAmount amount)
{
  BsDecimal self = { 0 };

  for (guint at = POINT + amount.places; amount.digits > 0; amount.digits /= 10)
    self.digits[--at] = amount.digits % 10;
  return self;
}

gboolean
bs_decimal_read (BsAnswer number, BsDecimal *self)
{
  const gsize whole = strcspn (number.text, ".");

  *self = (BsDecimal){ 0 };
  if (whole > POINT || number.text[strspn (number.text, "0123456789.")] != '\0')
    return FALSE;

  gsize at = POINT - whole;
  for (const char *digit = number.text; *digit != '\0' && at < LENGTH; digit++)
    if (*digit != '.')
      self->digits[at++] = *digit - '0';
  return TRUE;
}

BsAnswer
bs_decimal_write (BsDecimal self)
{
  char text[LENGTH + 2] = { [POINT] = '.' };

  for (guint at = 0; at < LENGTH; at++)
    text[at + (at >= POINT)] = (char) ('0' + self.digits[at]);
  return bs_fraction_write (FALSE, text);
}

static guint
find_first_digit (const BsDecimal *self)
{
  guint at = 0;

  while (at < LENGTH && self->digits[at] == 0)
    at++;
  return at;
}

/* An amount has few enough digits that ten times it fits, here and in divide(). */
static void
multiply (BsDecimal *self, guint64 factor)
{
  guint64 carry = 0;

  for (guint at = LENGTH; at-- > 0; carry /= 10)
    {
      carry += self->digits[at] * factor;
      self->digits[at] = carry % 10;
    }
}

static void
divide (BsDecimal *self, guint64 divisor)
{
  guint64 rest = 0;

  for (guint at = find_first_digit (self); at < LENGTH; at++, rest %= divisor)
    {
      rest = 10 * rest + self->digits[at];
      self->digits[at] = rest / divisor;
    }
}

BsDecimal
bs_decimal_times (BsDecimal self, BsAmount factor)
{
  multiply (&self, factor.digits);
  for (guint i = 0; i < factor.places; i++)
    divide (&self, 10);
  return self;
}

BsDecimal
bs_decimal_over (BsDecimal self, BsAmount divisor)
{
  for (guint i = 0; i < divisor.places; i++)
    multiply (&self, 10);
  divide (&self, divisor.digits);
  return self;
}

BsDecimal
bs_decimal_add (BsDecimal self, BsDecimal other)
{
  guint carry = 0;

  for (guint at = LENGTH; at-- > 0; carry /= 10)
    {
      carry += self.digits[at] + other.digits[at];
      self.digits[at] = carry % 10;
    }
  return self;
}

BsDecimal
bs_decimal_distance (BsDecimal self, BsDecimal other)
{
  const gboolean is_less = bs_decimal_compare (self, other) < 0;
  const BsDecimal smaller = is_less ? self : other;
  BsDecimal result = is_less ? other : self;
  int borrow = 0;

  for (guint at = LENGTH; at-- > 0;)
    {
      const int digit = result.digits[at] - smaller.digits[at] - borrow;

      borrow = digit < 0;
      result.digits[at] = digit + 10 * borrow;
    }
  return result;
}

int
bs_decimal_compare (BsDecimal self, BsDecimal other)
{
  return memcmp (self.digits, other.digits, sizeof self.digits);
}

gboolean
bs_decimal_is_zero (BsDecimal self)
{
  return find_first_digit (&self) == LENGTH;
}

guint
bs_decimal_count_places (BsDecimal self)
{
  guint end = LENGTH;

  while (end > POINT && self.digits[end - 1] == 0)
    end--;
  return end - POINT;
}

BsDecimal
bs_decimal_cut (BsDecimal self, guint places)
{
  for (guint at = POINT + places; at < LENGTH; at++)
    self.digits[at] = 0;
  return self;
}

BsDecimal
bs_decimal_round (BsDecimal self, guint places)
{
  return bs_decimal_cut (bs_decimal_add (self, bs_decimal_new ((BsAmount){ 5, places + 1 })),
                         places);
}

BsDecimal
bs_decimal_shorten (BsDecimal self, guint places, guint digits)
{
  return bs_decimal_cut (self, MAX (find_first_digit (&self) + digits, POINT + places) - POINT);
}
