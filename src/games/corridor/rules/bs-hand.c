#include "games/corridor/rules/bs-hand.h"

#include "games/corridor/rules/bs-corridor-terms.h"

void
bs_hand_add (BsHand *self, guint weight)
{
  self->counts[__builtin_ctz (weight)]++;
  self->total++;
}

guint
bs_hand_count (const BsHand *self, guint64 weight)
{
  return __builtin_popcountll (weight) == 1 && weight <= G_MAXUINT32
             ? self->counts[__builtin_ctzll (weight)]
             : 0;
}

guint
bs_hand_get_largest (const BsHand *self)
{
  for (guint place = BS_N_WEIGHTS; place-- > 0;)
    if (self->counts[place] > 0)
      return 1U << place;
  return 0;
}

guint
bs_hand_list (const BsHand *self, guint weights[BS_MAX_CHARGES])
{
  guint listed = 0;

  for (guint place = 0; place < BS_N_WEIGHTS; place++)
    for (guint i = 0; i < self->counts[place]; i++)
      weights[listed++] = 1U << place;
  return listed;
}

guint64
bs_hand_spend (BsHand *self, guint64 steps)
{
  guint64 missing = 0;

  for (guint64 rest = steps; rest != 0; rest &= rest - 1)
    {
      const guint place = __builtin_ctzll (rest);

      if (place >= BS_N_WEIGHTS || self->counts[place] == 0)
        missing = G_GUINT64_CONSTANT (1) << place;
    }
  for (guint64 rest = steps; rest != 0 && missing == 0; rest &= rest - 1)
    {
      self->counts[__builtin_ctzll (rest)]--;
      self->total--;
    }
  return missing;
}

static BsRefusal
split (BsHand *self, guint64 weight)
{
  if (weight == 1)
    return BS_REFUSAL_SPLIT_ONE;
  if (bs_hand_count (self, weight) == 0)
    return BS_REFUSAL_SPLIT_MISSING;
  if (self->total == BS_MAX_CHARGES)
    return BS_REFUSAL_TOO_MANY_CHARGES;
  bs_hand_spend (self, weight);
  bs_hand_add (self, weight / 2);
  bs_hand_add (self, weight / 2);
  return BS_REFUSAL_NONE;
}

static BsRefusal
shift (BsHand *self, gboolean is_left)
{
  guint weights[BS_MAX_CHARGES];
  const guint count = bs_hand_list (self, weights);

  /* Checked first, since doubling the largest charge could overflow. */
  if (is_left && bs_hand_get_largest (self) >= BS_MAX_TOOLED_CHARGE)
    return BS_REFUSAL_CHARGE_TOO_HEAVY;
  *self = (BsHand){ 0 };
  for (guint i = 0; i < count; i++)
    if (is_left || weights[i] > 1)
      bs_hand_add (self, is_left ? weights[i] * 2 : weights[i] / 2);
  return self->total > 0 ? BS_REFUSAL_NONE : BS_REFUSAL_NO_CHARGE_LEFT;
}

BsRefusal
bs_hand_use (BsHand *self, BsTool tool, guint64 weight)
{
  BsHand after = *self;
  const BsRefusal refusal =
      tool == BS_TOOL_SPLIT ? split (&after, weight) : shift (&after, tool == BS_TOOL_DOUBLE);

  if (refusal != BS_REFUSAL_NONE)
    return refusal;
  if (bs_hand_get_largest (&after) > BS_MAX_TOOLED_CHARGE)
    return BS_REFUSAL_CHARGE_TOO_HEAVY;
  *self = after;
  return BS_REFUSAL_NONE;
}

guint
bs_belt_count (BsBelt self)
{
  guint count = 0;

  for (BsTool tool = 0; tool < BS_N_TOOLS; tool++)
    count += self.counts[tool];
  return count;
}

BsTool
bs_belt_get (BsBelt self, guint slot)
{
  BsTool tool = 0;

  while (tool + 1 < BS_N_TOOLS && slot >= self.counts[tool])
    slot -= self.counts[tool++];
  return tool;
}
