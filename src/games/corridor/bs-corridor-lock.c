#include "games/corridor/bs-corridor-lock.h"

#include "questions/conversion/bs-conversion-v1.h"

/* The base that sizes a lock's values: the one that is not decimal, or the larger of two. */
static BsBase
sizing_base (BsConversion conversion)
{
  return bases[conversion.from].bits > bases[conversion.to].bits ? conversion.from : conversion.to;
}

guint
bs_lock_default_max (BsConversion conversion)
{
  static const guint maxima[BS_N_BASES] = {
    [BS_BASE_BIN] = 20, [BS_BASE_OCT] = 100, [BS_BASE_HEX] = 500
  };

  return maxima[sizing_base (conversion)];
}

guint
bs_lock_least (const BsLock *lock)
{
  const guint radix =
      bases[sizing_base (bs_question_as_conversion (lock->question).conversion)].radix;

  return lock->max >= radix ? radix : 1;
}

void
bs_lock_draw (BsLock *lock, BsRandom *random)
{
  lock->question = bs_conversion_draw (bs_question_as_conversion (lock->question).conversion,
                                       bs_lock_least (lock), lock->max, random);
}

void
bs_lock_redraw (BsLock *lock, BsRandom *random)
{
  const guint last = (guint) bs_question_as_conversion (lock->question).value;
  guint least = bs_lock_least (lock);
  guint most = lock->max;

  /* Keeps to one side of the last value, chosen in proportion to its size. */
  if (least < most && last >= least)
    {
      if (bs_random_between (random, least, most - 1) < last)
        most = last - 1;
      else
        least = last + 1;
    }
  lock->question = bs_conversion_draw (bs_question_as_conversion (lock->question).conversion, least,
                                       most, random);
}
