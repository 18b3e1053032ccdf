/* Draws questions about sizes, with numbers that real files and memory sticks have.
 *
 * Each draw has a statement of its own, since C leaves the order within one open, and a code must
 * give the same questions everywhere. */

#include "topics/units/bs-units.h"

static gboolean
toss (BsRandom *random)
{
  return bs_random_below (random, 2) == 0;
}

/* Asks to convert @large to the unit @small, or the reverse. */
static BsUnitsQuestion
ask_either_way (BsSize large, BsUnit small, BsRandom *random)
{
  const guint64 factor = bs_unit_count_bits (large.unit) / bs_unit_count_bits (small);

  if (toss (random))
    return (BsUnitsQuestion){ BS_UNITS_SIZE, { large }, .unit = small };
  return (BsUnitsQuestion){ BS_UNITS_SIZE,
                            { { bs_amount_new (large.amount.digits * factor, large.amount.places),
                                small } },
                            .unit = large.unit };
}

static BsUnitsQuestion
draw_bytes (guint level, BsRandom *random)
{
  const guint count = level == 1 ? bs_random_between (random, 2, 12)
                                 : bs_random_between (random, 13, level == 2 ? 250 : 99);

  if (level < 3)
    {
      const BsUnit unit = BS_PICK (random, BS_UNIT_NIBBLE, BS_UNIT_BYTE, BS_UNIT_BYTE);

      return ask_either_way ((BsSize){ BS_WHOLE (count), unit }, BS_UNIT_BIT, random);
    }

  const BsSize halves = { bs_amount_new (5 * (guint64) count, 1), BS_UNIT_BYTE };
  return ask_either_way (halves, BS_PICK (random, BS_UNIT_BIT, BS_UNIT_NIBBLE, BS_UNIT_NIBBLE),
                         random);
}

/* @kilo is the first unit of the family. */
static BsUnitsQuestion
draw_size (BsUnit kilo, guint level, BsRandom *random)
{
  const guint steps = level == 1 ? 1 : bs_random_between (random, level - 1, level);
  const BsUnit large = kilo + bs_random_between (random, MAX (steps, 2) - 2, level == 1 ? 3 : 4);
  BsUnit small = large;

  for (guint i = 0; i < steps; i++)
    small = bs_unit_get_part (small);
  if (level == 1)
    return ask_either_way (
        (BsSize){ BS_WHOLE (kilo == BS_UNIT_KB ? bs_random_between (random, 2, 40)
                                               : BS_PICK (random, 2, 3, 4, 10, 20)),
                  large },
        small, random);
  if (level == 3 && steps == 2 && large > kilo)
    {
      /* The number is round in the small unit, so the answer in the large one is not. */
      const guint64 digits = kilo == BS_UNIT_KB ? bs_random_between (random, 1001, 9999) * 1000
                                                : bs_random_between (random, 3, 90) * 500000;

      return (BsUnitsQuestion){ BS_UNITS_SIZE, { { BS_WHOLE (digits), small } }, .unit = large };
    }
  if (level == 3 && steps == 2 && kilo == BS_UNIT_KIB)
    {
      const BsSize drive = { BS_WHOLE (BS_PICK (random, 8, 16, 32, 64, 128, 250, 500)),
                             BS_UNIT_GB };

      return (BsUnitsQuestion){ BS_UNITS_SIZE, { drive }, .unit = BS_UNIT_GIB };
    }

  const guint halves = bs_random_between (random, 1, steps == 1 ? 64 : 16);
  return ask_either_way ((BsSize){ bs_amount_new (5 * (guint64) halves, 1), large }, small, random);
}

/* The sizes are near each other, so that neither the numbers nor the units give the answer. */
static BsUnitsQuestion
draw_comparison (guint level, BsRandom *random)
{
  BsUnitsQuestion asked = { toss (random) ? BS_UNITS_LARGEST : BS_UNITS_SMALLEST,
                            .count = level + 2 };
  const BsUnit middle =
      level == 3 ? BS_UNIT_KB : bs_random_between (random, BS_UNIT_KB, BS_UNIT_GB);
  const guint first = bs_random_below (random, 2);
  guint64 taken = 0;

  for (guint i = 0; i < asked.count; i++)
    {
      guint tenths;

      do
        tenths = bs_random_between (random, 1, 12) * 5;
      while (taken >> tenths & 1);
      taken |= G_GUINT64_CONSTANT (1) << tenths;

      const BsSize ways[] = {
        { bs_amount_new (tenths, 1), middle },
        { BS_WHOLE (tenths * 100), middle - 1 },
        { bs_amount_new (tenths, 4), middle + 1 },
        { BS_WHOLE (tenths * 800), BS_UNIT_BIT },
      };
      /* Each way is taken once before any is taken twice. */
      asked.sizes[i] = ways[(first + i) % (level + 1)];
    }
  for (guint i = asked.count; i > 1; i--)
    {
      const guint other = bs_random_below (random, i);
      const BsSize size = asked.sizes[other];

      asked.sizes[other] = asked.sizes[i - 1];
      asked.sizes[i - 1] = size;
    }
  return asked;
}

static BsSize
draw_file (guint level, BsRandom *random)
{
  const BsUnit mega = level == 3 ? BS_UNIT_MIB : BS_UNIT_MB;

  if (level == 1)
    return (BsSize){ BS_WHOLE (BS_PICK (random, 2, 3, 4, 5, 6, 8, 200, 300, 400, 600)), mega };
  if (toss (random))
    return (BsSize){ BS_WHOLE (bs_random_between (random, 3, 19) * 50), mega - 1 };
  return (BsSize){ bs_amount_new (5 * (guint64) bs_random_between (random, 3, 19), 1), mega };
}

static BsUnitsQuestion
draw_total (guint level, BsRandom *random)
{
  const BsSize file = draw_file (level, random);
  const guint count = level == 1 ? BS_PICK (random, 10, 20, 50, 500, 1000, 2000, 3000, 5000)
                                 : bs_random_between (random, 2, 40) * 20;

  return (BsUnitsQuestion){ BS_UNITS_TOTAL, { file }, count, file.unit + 1 };
}

static BsUnitsQuestion
draw_files_in (guint level, BsRandom *random)
{
  const BsSize stick = { BS_WHOLE (1u << bs_random_below (random, level == 1 ? 4 : 7)),
                         level == 3 ? BS_UNIT_GIB : BS_UNIT_GB };
  const BsSize file =
      level == 1 && toss (random)
          ? (BsSize){ BS_WHOLE (bs_random_between (random, 3, 9) * 100), BS_UNIT_MB }
          : draw_file (level, random);

  return (BsUnitsQuestion){ BS_UNITS_FILES_IN, { stick, file } };
}

static BsUnitsQuestion
draw_discs_for (guint level, BsRandom *random)
{
  const BsUnit giga = level == 3 ? BS_UNIT_GIB : BS_UNIT_GB;

  if (level == 2 && toss (random))
    {
      const BsSize data = { bs_amount_new (bs_random_between (random, 1, 25), 1), BS_UNIT_TB };
      const BsSize disc = { bs_amount_new (BS_PICK (random, 47, 85), 1), giga };

      return (BsUnitsQuestion){ BS_UNITS_DISCS_FOR, { data, disc } };
    }

  const BsSize data = { BS_WHOLE (level == 1 ? bs_random_between (random, 1, 8)
                                             : bs_random_between (random, 9, 60)),
                        giga };
  const BsSize disc = { BS_WHOLE (level == 1 ? BS_PICK (random, 300, 600, 700, 800, 900)
                                             : BS_PICK (random, 650, 700)),
                        giga - 1 };

  return (BsUnitsQuestion){ BS_UNITS_DISCS_FOR, { data, disc } };
}

static BsUnitsQuestion
draw_transfer (guint level, BsRandom *random)
{
  const BsSize speed = { BS_WHOLE (level == 1 ? BS_PICK (random, 2, 4, 10, 20, 40)
                                              : BS_PICK (random, 16, 20, 25, 50, 100, 300)),
                         BS_UNIT_MBIT };
  BsSize file = { BS_WHOLE (bs_random_between (random, 2, 12)), BS_UNIT_MB };

  if (level > 1 && toss (random))
    file.unit = BS_UNIT_GB;
  else
    file.amount.digits *= level == 1 ? BS_PICK (random, 1, 10) : 15;
  if (level == 3 && toss (random))
    file.unit = BS_UNIT_MIB;
  return (BsUnitsQuestion){ BS_UNITS_TRANSFER, { file, speed } };
}

static BsUnitsQuestion
draw (BsUnitsSkill skill, guint level, BsRandom *random)
{
  switch (skill)
    {
    case BS_UNITS_SKILL_BYTES:
      return draw_bytes (level, random);
    case BS_UNITS_SKILL_BY_1000:
      return draw_size (BS_UNIT_KB, level, random);
    case BS_UNITS_SKILL_BY_1024:
      return draw_size (BS_UNIT_KIB, level, random);
    case BS_UNITS_SKILL_COMPARE:
      return draw_comparison (level, random);
    case BS_UNITS_SKILL_TOTAL:
      return draw_total (level, random);
    case BS_UNITS_SKILL_FILES_IN:
      return draw_files_in (level, random);
    case BS_UNITS_SKILL_DISCS_FOR:
      return draw_discs_for (level, random);
    default:
      return draw_transfer (level, random);
    }
}

BsQuestion
bs_units_propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const BsUnitsQuestion asked = draw (skill, bs_level_or_any (level, bits, random), random);

  return bs_units_question (asked);
}
