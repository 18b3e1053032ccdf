#include "topics/units/bs-units.h"

/* The operands after the sizes. */
enum
{
  COUNT = BS_MOST_SIZES * BS_SIZE_OPERANDS,
  UNIT
};
enum
{
  NIBBLE_FOR_BYTE = BS_N_CHAIN_SLIPS,
  UNITS_IGNORED,
  OTHER_END,
  UNITS_ALONE,
  ROUNDED_WRONG_WAY,
  NOT_WHOLE,
  ONE_FILE,
  SPEED_MULTIPLIED,
  UPSIDE_DOWN
};

#define MOST_FILES 1000000000

#define COMPARE (1 << BS_UNITS_SKILL_COMPARE)
#define FILLING (1 << BS_UNITS_SKILL_FILES_IN | 1 << BS_UNITS_SKILL_DISCS_FOR)

static const BsVerbInfo verbs[] = {
  { "size", "size 3 KiB bit", .takes_fraction = TRUE },
  { "largest-size", "largest-size 900 kB 0.002 GB 1.5 MB" },
  { "smallest-size", "smallest-size 900 kB 0.002 GB 1.5 MB" },
  { "files-in", "files-in 2 GiB 5 MiB", .takes_fraction = TRUE },
  { "discs-for", "discs-for 9 GB 700 MB", .takes_fraction = TRUE },
  { "total-size", "total-size 500 4 MB GB", .takes_fraction = TRUE },
  { "transfer", "transfer 60 MB 25 Mbit/s", .takes_fraction = TRUE },
};

static const BsSkillInfo skills[] = {
  [BS_UNITS_SKILL_BYTES] = { "bytes", 50, "size 5 B bit", BS_IN_DEC, BS_EVERY_COURSE,
                             N_ ("Bits, nibbles and bytes"),
                             N_ ("A nibble is 4 bits, and a byte is 8. To go to a smaller unit, "
                                 "multiply. To go to a larger one, divide.") },
  [BS_UNITS_SKILL_BY_1000] = { "by-1000", 51, "size 3 MB B", BS_IN_DEC,
                               BS_ESO | BS_GCSE | BS_A_LEVEL, N_ ("Units that go by 1000"),
                               N_ ("A kilobyte is 1000 bytes. Then come mega, giga, tera and peta, "
                                   "each 1000 of the one before. Multiply to go to a smaller unit, "
                                   "and divide to go to a larger one.") },
  [BS_UNITS_SKILL_BY_1024] = { "by-1024", 52, "size 3 KiB bit", BS_IN_DEC,
                               BS_ESO | BS_IGCSE | BS_A_LEVEL, N_ ("Units that go by 1024"),
                               N_ ("Memory comes in powers of two, so it is counted in 1024s. A "
                                   "kibibyte (KiB, or KB in many books) is 1024 bytes, and each "
                                   "larger unit is 1024 of the one before.") },
  [BS_UNITS_SKILL_COMPARE] = { "compare", 53, "largest-size 900 kB 0.002 GB 1.5 MB", BS_IN_DEC,
                               BS_GCSE, N_ ("Compare sizes"),
                               N_ ("A number says nothing without its unit. Put every size in the "
                                   "same unit, and only then compare the numbers.") },
  [BS_UNITS_SKILL_TOTAL] = { "total-size", 54, "total-size 500 4 MB GB", BS_IN_DEC, BS_ESO,
                             N_ ("The size of many files"),
                             N_ ("Multiply the size of one file by the number of files. Then "
                                 "change the total to the unit that is asked for.") },
  [BS_UNITS_SKILL_FILES_IN] = { "files-in", 55, "files-in 2 GB 300 MB", BS_IN_DEC, 0,
                                N_ ("How many files fit"),
                                N_ ("Put both sizes in the same unit, and divide the space by the "
                                    "size of one file. Round down, since part of a file is no "
                                    "use.") },
  [BS_UNITS_SKILL_DISCS_FOR] = { "discs-for", 56, "discs-for 9 GB 700 MB", BS_IN_DEC, 0,
                                 N_ ("How many discs it takes"),
                                 N_ ("Put both sizes in the same unit, and divide the data by what "
                                     "one disc holds. Round up, since what is left over needs a "
                                     "disc too.") },
  [BS_UNITS_SKILL_TRANSFER] = { "transfer", 57, "transfer 60 MB 25 Mbit/s", BS_IN_DEC, 0,
                                N_ ("Download times"),
                                N_ ("Files are measured in bytes, but speeds in bits per second. "
                                    "Change the size to the unit of the speed, and then divide by "
                                    "the speed.") },
};

static const BsSlipInfo slips[] = {
  BS_CHAIN_SLIPS (BS_EVERY_SKILL & ~COMPARE),
  [NIBBLE_FOR_BYTE] = { "nibble-for-byte", 1 << BS_UNITS_SKILL_BYTES,
                        N_ ("Nibbles and bytes mixed up"),
                        N_ ("It looks as if you mixed up nibbles and bytes"),
                        N_ ("A byte is 8 bits. A nibble is half of one: 4 bits.") },
  [UNITS_IGNORED] = { "units-ignored", COMPARE, N_ ("Numbers compared without their units"),
                      N_ ("It looks as if you compared the numbers without their units"),
                      N_ ("Put every size in the same unit first.") },
  [OTHER_END] = { "other-end", COMPARE, N_ ("Largest and smallest swapped"),
                  N_ ("It looks as if you swapped largest and smallest"),
                  N_ ("Read again which one the question asks for.") },
  [UNITS_ALONE] = { "only-units-compared", COMPARE, N_ ("Units compared without their numbers"),
                    N_ ("It looks as if you went by the unit alone"),
                    N_ ("Many of a small unit can be more than a few of a large one.") },
  [ROUNDED_WRONG_WAY] = { "rounded-wrong-way", FILLING, N_ ("Rounded the wrong way"),
                          N_ ("It looks as if you rounded the wrong way"),
                          N_ ("A file that only partly fits does not count, but a disc that is "
                              "only partly filled does.") },
  [NOT_WHOLE] = { "not-whole", FILLING, N_ ("Not rounded to a whole number"),
                  N_ ("It looks as if you did not round to a whole number"),
                  N_ ("A file that only partly fits does not count, but a disc that is only partly "
                      "filled does.") },
  [ONE_FILE] = { "one-file", 1 << BS_UNITS_SKILL_TOTAL, N_ ("Only one file counted"),
                 N_ ("It looks as if you gave the size of one file"),
                 N_ ("Multiply by the number of files.") },
  [SPEED_MULTIPLIED] = { "speed-multiplied", 1 << BS_UNITS_SKILL_TRANSFER,
                         N_ ("Multiplied by the speed"),
                         N_ ("It looks as if you multiplied by the speed"),
                         N_ ("A faster connection takes less time, so divide by the speed.") },
  [UPSIDE_DOWN] = { "upside-down", 1 << BS_UNITS_SKILL_TRANSFER, N_ ("Speed divided by size"),
                    N_ ("It looks as if you divided the speed by the size"),
                    N_ ("A larger file takes more time, so divide the size by the speed.") },
};

BsUnitsQuestion
bs_question_as_units (BsQuestion question)
{
  BsUnitsQuestion asked = { question.verb, .count = question.operands[COUNT],
                            .unit = question.operands[UNIT] };

  for (gsize i = 0; i < BS_MOST_SIZES; i++)
    asked.sizes[i] = bs_size_load (&question.operands[i * BS_SIZE_OPERANDS]);
  return asked;
}

BsQuestion
bs_units_question (BsUnitsQuestion asked)
{
  BsQuestion question = { &bs_units_topic,
                          asked.task,
                          { [COUNT] = asked.count, [UNIT] = asked.unit } };

  for (gsize i = 0; i < BS_MOST_SIZES; i++)
    bs_size_store (asked.sizes[i], &question.operands[i * BS_SIZE_OPERANDS]);
  return question;
}

gboolean
bs_units_is_comparison (BsUnitsQuestion asked)
{
  return asked.task == BS_UNITS_LARGEST || asked.task == BS_UNITS_SMALLEST;
}

/* A megabyte is 8 megabits, which saves going down to bits and up again. */
static void
add_transfer (BsChain *chain, BsUnit from, BsSize speed)
{
  const BsUnit like = speed.unit - BS_UNIT_KBIT + BS_UNIT_KB;

  if (bs_units_have (BS_UNITS_BY_1000, from))
    {
      bs_chain_convert (chain, from, like);
      bs_chain_add (chain, (BsLink){ BS_TIMES, BS_WHOLE (8), speed.unit, .from = like });
      chain->named |= 1u << speed.unit;
    }
  else
    bs_chain_convert (chain, from, speed.unit);
  bs_chain_add (chain, (BsLink){ BS_OVER, speed.amount, BS_UNIT_NONE, N_ ("seconds"),
                                 N_ ("How many seconds does it take?"),
                                 N_ ("The speed says how much arrives in each second."),
                                 .singular = N_ ("second") });
  chain->typed_measure = NC_ ("typed", "seconds second secs sec s");
}

static void
add_filling (BsChain *chain, BsUnitsQuestion asked)
{
  const BsSize part = asked.sizes[1];

  bs_chain_convert (chain, asked.sizes[0].unit, part.unit);
  if (asked.task == BS_UNITS_FILES_IN)
    {
      bs_chain_add (chain, (BsLink){ BS_OVER, part.amount, BS_UNIT_NONE, N_ ("files"),
                                     N_ ("How many whole files fit?"),
                                     N_ ("Each file takes an equal share of the space."),
                                     .singular = N_ ("file") });
      chain->end = BS_ROUND_DOWN;
      chain->typed_measure = NC_ ("typed", "files file photos photo songs song videos video");
      return;
    }
  bs_chain_add (chain, (BsLink){ BS_OVER, part.amount, BS_UNIT_NONE, N_ ("discs"),
                                 N_ ("How many discs are completely filled?"),
                                 N_ ("Each full disc takes an equal share of the data."),
                                 .singular = N_ ("disc") });
  chain->end = BS_ROUND_UP;
  chain->typed_measure = NC_ ("typed", "discs disc disks disk");
}

static BsChain
work_out (BsUnitsQuestion asked)
{
  const BsSize size = asked.sizes[0];
  BsChain chain = { size.amount };

  if (asked.task == BS_UNITS_TOTAL)
    bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (asked.count), size.unit,
                                    .prompt = N_ ("How much do all the files take up together?"),
                                    .why = N_ ("Every file takes up the same space.") });
  if (asked.task == BS_UNITS_SIZE || asked.task == BS_UNITS_TOTAL)
    bs_chain_convert (&chain, size.unit, asked.unit);
  else if (asked.task == BS_UNITS_TRANSFER)
    add_transfer (&chain, size.unit, asked.sizes[1]);
  else
    add_filling (&chain, asked);
  return chain;
}

BsUnits
bs_units_list_named (BsUnitsQuestion asked)
{
  BsUnits named = 0;

  for (guint i = 0; i < asked.count; i++)
    named |= 1u << asked.sizes[i].unit;
  return named;
}

BsUnit
bs_units_find_common (BsUnitsQuestion asked)
{
  BsUnit common = asked.sizes[0].unit;

  for (guint i = 1; i < asked.count; i++)
    common = bs_unit_find_common (common, asked.sizes[i].unit);
  return common;
}

BsChain
bs_units_get_common_chain (BsUnitsQuestion asked, guint index)
{
  const BsSize size = asked.sizes[index];
  const BsUnit common = bs_units_find_common (asked);
  BsChain chain = { size.amount, .named = bs_units_list_named (asked) };

  if (size.unit != common)
    bs_chain_add (&chain,
                  (BsLink){ BS_TIMES,
                            BS_WHOLE (bs_unit_count_bits (size.unit) / bs_unit_count_bits (common)),
                            common, .from = size.unit });
  return chain;
}

gboolean
bs_units_find_extreme (BsUnitsQuestion asked, guint *index)
{
  BsDecimal best = bs_size_count_bits (asked.sizes[0]);
  gboolean is_alone = TRUE;

  *index = 0;
  for (guint i = 1; i < asked.count; i++)
    {
      const BsDecimal bits = bs_size_count_bits (asked.sizes[i]);
      const int order = bs_decimal_compare (bits, best);

      if (order == 0)
        is_alone = FALSE;
      else if ((order > 0) == (asked.task == BS_UNITS_LARGEST))
        {
          best = bits;
          *index = i;
          is_alone = TRUE;
        }
    }
  return is_alone;
}

static gboolean
parse_comparison (BsOperands *words, BsQuestion *question)
{
  guint64 *count = &question->operands[COUNT];
  guint index;

  for (; *count < BS_MOST_SIZES && bs_operands_are_left (words); ++*count)
    if (!bs_operands_size (words, &question->operands[*count * BS_SIZE_OPERANDS]))
      return FALSE;
  if (*count < 2 || bs_operands_are_left (words))
    return bs_operands_forbid (words, N_ ("Give from 2 to 5 sizes to compare."));

  const BsUnitsQuestion asked = bs_question_as_units (*question);
  return bs_units_find_extreme (asked, &index)
         || bs_operands_forbid (words, N_ ("Two of the sizes tie, so there is no one answer."));
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  switch (question->verb)
    {
    case BS_UNITS_SIZE:
      return bs_operands_size (words, operands) && bs_operands_unit (words, &operands[UNIT])
             && (operands[UNIT] != bs_size_load (operands).unit
                 || bs_operands_forbid (words, N_ ("The size is in that unit already.")));
    case BS_UNITS_TOTAL:
      return bs_operands_count (words, 2, MOST_FILES, &operands[COUNT])
             && bs_operands_size (words, operands) && bs_operands_unit (words, &operands[UNIT]);
    case BS_UNITS_TRANSFER:
      return bs_operands_size (words, operands)
             && bs_operands_speed (words, operands + BS_SIZE_OPERANDS);
    case BS_UNITS_FILES_IN:
    case BS_UNITS_DISCS_FOR:
      return bs_operands_size (words, operands)
             && bs_operands_size (words, operands + BS_SIZE_OPERANDS);
    default:
      return parse_comparison (words, question);
    }
}

static char *
write_operands (BsQuestion question)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);
  GString *text = g_string_new (NULL);

  if (asked.task == BS_UNITS_TOTAL)
    g_string_append_printf (text, "%u ", asked.count);
  for (guint i = 0; i < BS_MOST_SIZES && asked.sizes[i].unit != BS_UNIT_NONE; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", bs_size_write (asked.sizes[i]).text);
  if (asked.task == BS_UNITS_TRANSFER)
    g_string_append (text, "/s");
  if (asked.unit != BS_UNIT_NONE)
    g_string_append_printf (text, " %s", bs_unit_word (asked.unit));
  return g_string_free (text, FALSE);
}

static guint
get_skill (BsQuestion question)
{
  static const BsUnitsSkill by_task[] = {
    [BS_UNITS_LARGEST] = BS_UNITS_SKILL_COMPARE,   [BS_UNITS_SMALLEST] = BS_UNITS_SKILL_COMPARE,
    [BS_UNITS_FILES_IN] = BS_UNITS_SKILL_FILES_IN, [BS_UNITS_DISCS_FOR] = BS_UNITS_SKILL_DISCS_FOR,
    [BS_UNITS_TOTAL] = BS_UNITS_SKILL_TOTAL,       [BS_UNITS_TRANSFER] = BS_UNITS_SKILL_TRANSFER,
  };
  const BsUnit largest = MAX (bs_size_load (question.operands).unit, question.operands[UNIT]);

  if (question.verb != BS_UNITS_SIZE)
    return by_task[question.verb];
  return largest >= BS_UNIT_KIB  ? BS_UNITS_SKILL_BY_1024
         : largest >= BS_UNIT_KB ? BS_UNITS_SKILL_BY_1000
                                 : BS_UNITS_SKILL_BYTES;
}

static guint
get_comparison_level (BsUnitsQuestion asked)
{
  const BsUnits named = bs_units_list_named (asked);

  if ((named & ~BS_UNITS_BETWEEN (BS_UNIT_BYTE, BS_UNIT_PB)) != 0 || asked.count > 4)
    return 3;
  return asked.count > 3 || bs_count_ones (named) > 2 ? 2 : 1;
}

/* Level 1 needs no calculator. Level 3 has more links, both families or rounding. Counts are always
 * rounded, so theirs goes by 1024. */
static guint
get_level (BsQuestion question)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  if (bs_units_is_comparison (asked))
    return get_comparison_level (asked);

  const BsChain chain = work_out (asked);
  const guint fewest = asked.task == BS_UNITS_SIZE ? 1 : 2;

  if (get_skill (question) == BS_UNITS_SKILL_BYTES)
    return chain.count > 1 || bs_decimal_count_places (bs_chain_work_out (chain)) > 0 ? 3
           : bs_chain_is_mental (chain)                                               ? 1
                                                                                      : 2;
  if (chain.count <= fewest && bs_chain_is_mental (chain)
      && (asked.task == BS_UNITS_SIZE || (chain.named & BS_UNITS_BY_1024) == 0))
    return 1;
  return chain.count > fewest + 1 || bs_units_are_mixed (chain.named) || bs_chain_is_rounded (chain)
                 || (asked.task != BS_UNITS_SIZE && (chain.named & BS_UNITS_BY_1024) != 0)
             ? 3
             : 2;
}

static BsChain
get_chain (BsQuestion question)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  return bs_units_is_comparison (asked) ? (BsChain){ 0 } : work_out (asked);
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  return bs_size_choice_format (asked.sizes, asked.count);
}

static BsAnswer
solve (BsQuestion question)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);
  guint index;

  bs_units_find_extreme (asked, &index);
  return bs_size_write (asked.sizes[index]);
}

static void
make_comparison_slip (guint slip, BsUnitsQuestion asked, GArray *wrong)
{
  BsUnitsQuestion seen = asked;
  guint index;

  if (slip == OTHER_END)
    seen.task = asked.task == BS_UNITS_LARGEST ? BS_UNITS_SMALLEST : BS_UNITS_LARGEST;
  for (guint i = 0; i < seen.count; i++)
    if (slip == UNITS_IGNORED)
      seen.sizes[i].unit = BS_UNIT_BIT;
    else if (slip == UNITS_ALONE)
      seen.sizes[i].amount = BS_WHOLE (1);
  if (bs_units_find_extreme (seen, &index))
    bs_answers_add (wrong, bs_size_write (asked.sizes[index]));
}

/* Adds the answer of a pupil who read the unit @meant as @read. */
static void
add_misread (BsUnitsQuestion asked, BsUnit meant, BsUnit read, GArray *wrong)
{
  asked.sizes[0].unit = asked.sizes[0].unit == meant ? read : asked.sizes[0].unit;
  asked.unit = asked.unit == meant ? read : asked.unit;

  bs_chain_add_as_slip (work_out (asked), wrong);
}

static void
add_upside_down (BsChain chain, GArray *wrong)
{
  const BsAmount size = chain.start;

  chain.start = chain.links[chain.count - 1].by;
  chain.links[chain.count - 1].by = size;
  for (guint i = 0; i + 1 < chain.count; i++)
    chain.links[i].sign = chain.links[i].sign == BS_TIMES ? BS_OVER : BS_TIMES;
  bs_chain_add_as_slip (chain, wrong);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  if (bs_units_is_comparison (asked))
    {
      make_comparison_slip (slip, asked, wrong);
      return;
    }

  BsChain chain = work_out (asked);
  bs_chain_make_slip (chain, slip, wrong);
  switch (slip)
    {
    case BS_CHAIN_OTHER_FACTOR:
      /* Speeds go by 1000 even for those who take files by 1024. */
      if (asked.task == BS_UNITS_TRANSFER)
        add_misread (asked, asked.sizes[0].unit, bs_unit_get_twin (asked.sizes[0].unit), wrong);
      return;
    case NIBBLE_FOR_BYTE:
      add_misread (asked, BS_UNIT_NIBBLE, BS_UNIT_BYTE, wrong);
      add_misread (asked, BS_UNIT_BYTE, BS_UNIT_NIBBLE, wrong);
      return;
    case UPSIDE_DOWN:
      add_upside_down (chain, wrong);
      return;
    case NOT_WHOLE:
      for (guint places = 1; places <= BS_ROUNDED_PLACES + 1; places++)
        {
          const BsDecimal exact = bs_chain_work_out (chain);

          bs_answers_add (wrong, bs_decimal_write (bs_decimal_round (exact, places)));
          bs_answers_add (wrong, bs_decimal_write (bs_decimal_cut (exact, places)));
        }
      return;
    case ROUNDED_WRONG_WAY:
      chain.end = chain.end == BS_ROUND_UP ? BS_ROUND_DOWN : BS_ROUND_UP;
      break;
    case ONE_FILE:
      chain.links[0].by = BS_WHOLE (1);
      break;
    case SPEED_MULTIPLIED:
      chain.links[chain.count - 1].sign = BS_TIMES;
      break;
    default:
      return;
    }
  bs_chain_add_as_slip (chain, wrong);
}

const BsTopicInfo bs_units_topic = {
  .id = "units",
  .name = N_ ("Sizes and units"),
  .emblem = "MB",
  .group = BS_GROUP_MEDIA,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = bs_units_propose,
  .get_skill = get_skill,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .get_chain = get_chain,
  .make_slip = make_slip,
};
