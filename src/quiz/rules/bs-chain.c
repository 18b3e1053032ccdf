#include "quiz/rules/bs-chain.h"

#include "quiz/rules/bs-size-answer.h"

/* The most decimal places of the closer answers that are listed for Moodle. */
#define MOST_LISTED_PLACES 4

void
bs_chain_add (BsChain *self, BsLink link)
{
  g_assert (self->count < BS_MOST_LINKS);
  self->links[self->count++] = link;
}

void
bs_chain_convert (BsChain *self, BsUnit from, BsUnit to)
{
  const BsUnit common = bs_unit_find_common (from, to);

  self->named |= 1u << from | 1u << to;
  for (; from != common; from = bs_unit_get_part (from))
    bs_chain_add (self, (BsLink){ BS_TIMES, BS_WHOLE (bs_unit_count_parts (from)),
                                  bs_unit_get_part (from), .from = from });
  while (from != to)
    {
      BsUnit next = to;

      while (bs_unit_get_part (next) != from)
        next = bs_unit_get_part (next);
      bs_chain_add (self,
                    (BsLink){ BS_OVER, BS_WHOLE (bs_unit_count_parts (next)), next, .from = from });
      from = next;
    }
}

BsDecimal
bs_link_apply (const BsLink *self, BsDecimal number)
{
  return self->sign == BS_TIMES ? bs_decimal_times (number, self->by)
                                : bs_decimal_over (number, self->by);
}

BsDecimal
bs_chain_work_out (BsChain self)
{
  BsDecimal number = bs_decimal_new (self.start);

  for (guint i = 0; i < self.count; i++)
    number = bs_link_apply (&self.links[i], number);
  return number;
}

static BsDecimal
finish (BsChain self, BsDecimal exact)
{
  if (self.end == BS_KEEP_FRACTION)
    return bs_decimal_round (exact, BS_ROUNDED_PLACES);

  const gboolean goes_up = self.end == BS_ROUND_UP && bs_decimal_count_places (exact) > 0;
  return bs_decimal_add (bs_decimal_cut (exact, 0), bs_decimal_new (BS_WHOLE (goes_up)));
}

gboolean
bs_chain_is_rounded (BsChain self)
{
  return self.end == BS_KEEP_FRACTION
         && bs_decimal_count_places (bs_chain_work_out (self)) > BS_ROUNDED_PLACES;
}

/* Drops trailing zeros: 12 for 1200. A fraction gives the largest value, as too hard for mental
 * arithmetic. */
static guint64
drop_zeros (BsDecimal number)
{
  guint64 value = g_ascii_strtoull (bs_decimal_write (number).text, NULL, 10);

  while (value != 0 && value % 10 == 0)
    value /= 10;
  return bs_decimal_count_places (number) > 0 ? G_MAXUINT64 : value;
}

static gboolean
is_easy_product (BsDecimal one, BsDecimal other)
{
  const guint64 first = drop_zeros (one), second = drop_zeros (other);
  const guint64 less = MIN (first, second), more = MAX (first, second);

  return more <= 12 || (less <= 4 && (more <= 50 || more == 1024)) || (less == 1 && more <= 1024);
}

gboolean
bs_chain_is_mental (BsChain self)
{
  BsDecimal number = bs_decimal_new (self.start);

  for (guint i = 0; i < self.count; i++)
    {
      const BsLink *link = &self.links[i];
      const BsDecimal result = bs_link_apply (link, number);
      const gboolean drops_fraction = i + 1 == self.count && self.end != BS_KEEP_FRACTION;
      const BsDecimal factor = link->sign == BS_TIMES ? number
                               : drops_fraction       ? bs_decimal_cut (result, 0)
                                                      : result;

      if (!is_easy_product (factor, bs_decimal_new (link->by)))
        return FALSE;
      number = result;
    }
  return TRUE;
}

BsAnswerFormat
bs_chain_get_format (BsChain self)
{
  BsAnswerFormat format = bs_size_format (self.links[self.count - 1].unit, self.named);

  format.unit = self.typed_measure;
  return format;
}

BsAnswer
bs_chain_solve (BsChain self)
{
  const BsDecimal exact = bs_chain_work_out (self), result = finish (self, exact);
  const BsAnswer shortest = bs_decimal_write (result);
  const guint places = bs_decimal_count_places (result);

  /* The zeros of 4.70 show that it is rounded. */
  if (self.end != BS_KEEP_FRACTION || bs_decimal_compare (exact, result) == 0)
    return shortest;
  return bs_answer_printf ("%s%s%.*s", shortest.text, places == 0 ? "." : "",
                           (int) (BS_ROUNDED_PLACES - places), "00");
}

gboolean
bs_chain_accepts (BsChain self, BsAnswer answer)
{
  const BsDecimal exact = bs_chain_work_out (self), result = finish (self, exact);
  BsDecimal given;

  if (self.end != BS_KEEP_FRACTION)
    return g_str_equal (answer.text, bs_decimal_write (result).text);
  if (!bs_decimal_read (answer, &given))
    return FALSE;

  /* More places, copied off a calculator, are right even where rounding happens to come nearer. */
  const guint places = bs_decimal_count_places (given);
  return bs_decimal_compare (given, result) == 0
         || bs_decimal_compare (bs_decimal_distance (given, exact),
                                bs_decimal_distance (result, exact))
                < 0
         || (places > BS_ROUNDED_PLACES
             && bs_decimal_compare (given, bs_decimal_cut (exact, places)) == 0);
}

void
bs_chain_list_accepted (BsChain self, GArray *answers)
{
  const BsDecimal exact = bs_chain_work_out (self);

  for (guint places = BS_ROUNDED_PLACES + 1;
       places <= MOST_LISTED_PLACES && bs_chain_is_rounded (self); places++)
    bs_answers_add (answers, bs_decimal_write (bs_decimal_round (exact, places)));
}

void
bs_chain_add_as_slip (BsChain self, GArray *wrong)
{
  const BsDecimal exact = bs_chain_work_out (self), result = finish (self, exact);

  if (!bs_decimal_is_zero (result))
    bs_answers_add (wrong, bs_decimal_write (result));
  if (self.end == BS_KEEP_FRACTION && bs_decimal_count_places (exact) <= BS_MOST_AMOUNT_PLACES)
    bs_answers_add (wrong, bs_decimal_write (exact));
}

/* The links that change the unit, by their factor. */
typedef enum
{
  BY_BITS = 1 << 0, /* 4 or 8 */
  BY_THOUSANDS = 1 << 1,
} Steps;

static gboolean
is_among (const BsLink *link, Steps steps)
{
  return link->from != BS_UNIT_NONE && (steps & (link->by.digits > 8 ? BY_THOUSANDS : BY_BITS));
}

static void
add_with_factor (BsChain chain, Steps steps, guint factor, GArray *wrong)
{
  for (guint i = 0; i < chain.count; i++)
    if (is_among (&chain.links[i], steps))
      chain.links[i].by = BS_WHOLE (factor);
  bs_chain_add_as_slip (chain, wrong);
}

static void
add_reversed (BsChain chain, Steps steps, GArray *wrong)
{
  for (guint i = 0; i < chain.count; i++)
    if (is_among (&chain.links[i], steps))
      chain.links[i].sign = chain.links[i].sign == BS_TIMES ? BS_OVER : BS_TIMES;
  bs_chain_add_as_slip (chain, wrong);
}

/* Each step of a thousand in turn is left out, or made twice. */
static void
add_miscounted (BsChain self, gboolean is_doubled, GArray *wrong)
{
  for (guint i = 0; i < self.count; i++)
    if (is_among (&self.links[i], BY_THOUSANDS))
      {
        const guint64 factor = self.links[i].by.digits;
        BsChain chain = self;

        chain.links[i].by = BS_WHOLE (is_doubled ? factor * factor : 1);
        bs_chain_add_as_slip (chain, wrong);
      }
}

static void
add_bits_for_bytes (BsChain chain, GArray *wrong)
{
  if (bs_units_have (chain.named, BS_UNIT_NIBBLE))
    return;
  add_with_factor (chain, BY_BITS, 1, wrong);
  if (chain.named == 1u << BS_UNIT_BIT)
    {
      bs_chain_convert (&chain, BS_UNIT_BIT, BS_UNIT_BYTE);
      bs_chain_add_as_slip (chain, wrong);
    }
}

static void
add_badly_rounded (BsChain self, GArray *wrong)
{
  const BsDecimal exact = bs_chain_work_out (self);

  for (guint places = 0; places <= BS_ROUNDED_PLACES && self.end == BS_KEEP_FRACTION; places++)
    if (!bs_decimal_is_zero (bs_decimal_cut (exact, places)))
      {
        bs_answers_add (wrong, bs_decimal_write (bs_decimal_cut (exact, places)));
        bs_answers_add (wrong, bs_decimal_write (bs_decimal_round (exact, places)));
      }
}

void
bs_chain_make_slip (BsChain self, guint slip, GArray *wrong)
{
  switch (slip)
    {
    case BS_CHAIN_BITS_FOR_BYTES:
      add_bits_for_bytes (self, wrong);
      break;
    case BS_CHAIN_NOT_CONVERTED:
      add_with_factor (self, BY_BITS | BY_THOUSANDS, 1, wrong);
      break;
    case BS_CHAIN_OTHER_FACTOR:
      add_with_factor (self, BY_THOUSANDS, 1000, wrong);
      add_with_factor (self, BY_THOUSANDS, 1024, wrong);
      break;
    case BS_CHAIN_WRONG_WAY:
      add_reversed (self, BY_BITS | BY_THOUSANDS, wrong);
      add_reversed (self, BY_BITS, wrong);
      add_reversed (self, BY_THOUSANDS, wrong);
      break;
    case BS_CHAIN_STEP_MISSED:
    case BS_CHAIN_STEP_TOO_MANY:
      add_miscounted (self, slip == BS_CHAIN_STEP_TOO_MANY, wrong);
      break;
    case BS_CHAIN_BADLY_ROUNDED:
      add_badly_rounded (self, wrong);
      break;
    default:
      break;
    }
}
