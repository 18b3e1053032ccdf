#include "games/getaway/rules/bs-getaway.h"

#define PACE_INTERVAL 15000
/* Time to read what a new sector is about. */
#define NEWS_MILLISECONDS 2500

/* The milliseconds that a door allows for each unit of its work, at every PACE_INTERVAL of a run.
 * The pace follows the clock and not the doors, so a quick player gets more doors out of a run, and
 * nobody holds up the lesson. Tuned with tests/games/getaway/bench-pace.c. */
static const guint paces[] = { 260, 200, 150, 112, 84, 62, 45, 32, 22, 14, 8, 1 };

static guint
find_pace (guint time)
{
  const guint last = G_N_ELEMENTS (paces) - 1;
  const guint step = time / PACE_INTERVAL;

  if (step >= last)
    return paces[last];
  return paces[step] - (paces[step] - paces[step + 1]) * (time % PACE_INTERVAL) / PACE_INTERVAL;
}

/* A wrong flip wastes two keys, since it must be flipped back. */
static guint
count_spare_keys (const BsGetaway *self)
{
  const guint slips = 2 - self->n_passed * 3 / BS_CALM_DOORS;

  return self->door.kind == BS_DOOR_READING ? MIN (slips, 1) : 2 * slips;
}

static void
bring_next_door (BsGetaway *self)
{
  self->door = bs_door_maker_next (&self->maker);
  self->bits = self->used = self->n_keys = self->door_time = 0;
  if (self->options.is_calm)
    self->allowance = bs_door_count_keys (&self->door) + count_spare_keys (self);
  else
    self->allowance = bs_door_get_work (&self->door) * find_pace (self->time)
                      + (self->door.is_news ? NEWS_MILLISECONDS : 0);
}

BsGetaway
bs_getaway_new (BsGetawayOptions options)
{
  BsGetaway self = { .options = options, .maker = bs_door_maker_new (options.seed, options.doors) };

  bring_next_door (&self);
  return self;
}

static guint
count_keys_to_go (const BsGetaway *self)
{
  if (self->door.kind == BS_DOOR_READING)
    return (self->bits & bs_getaway_get_solution (self)) == 0;
  return (guint) __builtin_popcount (self->bits ^ self->door.bits);
}

static gboolean
is_same_door (const BsDoor *one, const BsDoor *other)
{
  return one->kind == other->kind && one->width == other->width && one->bits == other->bits;
}

static void
note_door (BsGetaway *self, gboolean was_crash)
{
  const guint wasted = self->n_keys + count_keys_to_go (self) - bs_door_count_keys (&self->door);
  BsDoorRecord record = { self->door, self->options.is_calm ? wasted : self->door_time, was_crash };

  if (record.cost == 0 && !was_crash)
    return;
  /* An insertion sort by cost, which stops at an earlier record of the same door and so replaces
   * it. */
  for (guint i = 0; i < self->n_slowest; i++)
    {
      const BsDoorRecord held = self->slowest[i];

      if (record.cost > held.cost)
        {
          self->slowest[i] = record;
          record = held;
        }
      if (is_same_door (&held.door, &self->door))
        return;
    }
  if (self->n_slowest < BS_N_SLOWEST_DOORS)
    self->slowest[self->n_slowest++] = record;
}

static BsGetawayEvent
crash (BsGetaway *self)
{
  note_door (self, TRUE);
  self->used = self->allowance;
  self->combo = 0;
  self->crashed_at[self->n_crashes++] = self->n_passed;
  self->state = self->n_crashes == BS_GETAWAY_CRASHES ? BS_GETAWAY_CAUGHT : BS_GETAWAY_CRASHED;
  return BS_GETAWAY_CRASH;
}

/* Without a limit, drumming through all the patterns of four bits would be as good as thinking. */
gboolean
bs_getaway_can_be_quick (const BsGetaway *self)
{
  const guint allowed = self->options.is_calm || self->door.kind == BS_DOOR_READING ? 0 : 2;

  return self->n_keys + count_keys_to_go (self) <= bs_door_count_keys (&self->door) + allowed;
}

static gboolean
was_quick (const BsGetaway *self)
{
  return bs_getaway_can_be_quick (self)
         && (self->options.is_calm || bs_getaway_get_nearness (self) < BS_QUICK_SHARE);
}

static BsGetawayEvent
open_door (BsGetaway *self)
{
  self->last_points = 0;
  if (self->state == BS_GETAWAY_RUNNING)
    {
      note_door (self, FALSE);
      self->combo = was_quick (self) ? self->combo + 1 : 0;
      self->best_combo = MAX (self->best_combo, self->combo);
      self->last_points =
          bs_door_get_work (&self->door) / 10 * 10 * bs_getaway_get_multiplier (self);
      self->score += self->last_points;
      self->n_opened++;
    }
  if (++self->n_passed == BS_CALM_DOORS && self->options.is_calm)
    self->state = BS_GETAWAY_ESCAPED;
  else
    {
      self->state = BS_GETAWAY_RUNNING;
      bring_next_door (self);
    }
  return BS_GETAWAY_OPENING;
}

BsGetawayEvent
bs_getaway_wait (BsGetaway *self, guint milliseconds)
{
  if (self->state != BS_GETAWAY_RUNNING || self->options.is_calm)
    return BS_GETAWAY_NOTHING;

  const guint passed = MIN (milliseconds, self->allowance - self->used);

  self->used += passed;
  self->door_time += passed;
  self->time += passed;
  return self->used == self->allowance ? crash (self) : BS_GETAWAY_NOTHING;
}

BsGetawayEvent
bs_getaway_press (BsGetaway *self, guint place)
{
  if (place >= bs_getaway_count_places (self))
    return BS_GETAWAY_NOTHING;

  const gboolean is_choice = self->door.kind == BS_DOOR_READING;
  const guint key = 1U << place;

  if (is_choice && (self->bits & key))
    return BS_GETAWAY_NOTHING;
  if (self->state == BS_GETAWAY_READY)
    self->state = BS_GETAWAY_RUNNING;
  self->bits ^= key;
  self->n_keys++;
  if ((is_choice ? key : self->bits) == bs_getaway_get_solution (self))
    return open_door (self);

  if (self->state == BS_GETAWAY_RUNNING)
    {
      /* Guessing must not pay: the door leaps half of the whole way. */
      const guint leap = is_choice ? (self->allowance + 1) / 2 : 0;

      self->used += self->options.is_calm ? 1 : leap;
      if (self->used >= self->allowance)
        return crash (self);
    }
  return is_choice ? BS_GETAWAY_WRONG_CHOICE : BS_GETAWAY_FLIP;
}

void
bs_getaway_give_up (BsGetaway *self)
{
  if (self->state == BS_GETAWAY_RUNNING || self->state == BS_GETAWAY_CRASHED)
    self->state = BS_GETAWAY_CAUGHT;
}

gboolean
bs_getaway_is_over (const BsGetaway *self)
{
  return self->state == BS_GETAWAY_CAUGHT || self->state == BS_GETAWAY_ESCAPED;
}

guint
bs_getaway_count_places (const BsGetaway *self)
{
  if (bs_getaway_is_over (self))
    return 0;
  return self->door.kind == BS_DOOR_READING ? BS_N_DOOR_CHOICES : self->door.width;
}

guint
bs_getaway_get_solution (const BsGetaway *self)
{
  if (self->door.kind == BS_DOOR_READING)
    for (guint i = 0; i < BS_N_DOOR_CHOICES; i++)
      if (self->door.choices[i] == self->door.bits)
        return 1U << (BS_N_DOOR_CHOICES - 1 - i);
  return self->door.bits;
}

double
bs_getaway_get_nearness (const BsGetaway *self)
{
  return (double) self->used / self->allowance;
}

guint
bs_getaway_get_multiplier (const BsGetaway *self)
{
  return MIN (1 + self->combo / BS_COMBO_STEP, BS_MAX_MULTIPLIER);
}
