#include "topics/sound/bs-sampling.h"

enum
{
  RATE,
  DEPTH,
  CHANNELS,
  SECONDS,
  UNIT,
  SIZE
};
enum
{
  SKILL_SIZE,
  SKILL_LENGTH
};
enum
{
  CHANNELS_FORGOTTEN = BS_N_CHAIN_SLIPS,
  MONO_DOUBLED,
  MINUTES_FOR_SECONDS,
  KILOHERTZ_FOR_HERTZ,
  DEPTH_FORGOTTEN,
  TIME_FORGOTTEN,
  LEVELS_FOR_DEPTH
};

#define MOST_RATE 10000000
#define MOST_DEPTH 32
#define MOST_SECONDS 1000000
#define MOST_CHANNELS 64
#define LEAST_KILOHERTZ 10000

static const BsVerbInfo verbs[] = {
  { "sound-size", "sound-size 44100 16 30 2 MB" },
  { "sound-length", "sound-length 8000 8 1 240 kB", .takes_fraction = TRUE },
};

static const BsSkillInfo skills[] = {
  [SKILL_SIZE] = { "sound-size", 70, "sound-size 44100 16 30 2 MB", BS_IN_DEC, BS_EVERY_COURSE,
                   N_ ("The size of a recording"),
                   N_ ("A recording measures the sound many times a second, and stores each sample "
                       "in a few bits. Multiply the sample rate by the seconds, the channels and "
                       "the bits of a sample. That gives bits, so then change the unit.") },
  [SKILL_LENGTH] = { "sound-length", 71, "sound-length 8000 8 1 240 kB", BS_IN_DEC, 0,
                     N_ ("The length of a recording"),
                     N_ ("Work backwards. Change the size to bits, and divide by the bits of a "
                         "sample, by the channels and by the sample rate.") },
};

static const BsSlipInfo slips[] = {
  BS_CHAIN_SLIPS (BS_EVERY_SKILL),
  [CHANNELS_FORGOTTEN] = { "channels-forgotten", BS_EVERY_SKILL, N_ ("Channels forgotten"),
                           N_ ("It looks as if you counted only one channel"),
                           N_ ("Each channel has samples of its own, and stereo has two.") },
  [MONO_DOUBLED] = { "mono-doubled", BS_EVERY_SKILL, N_ ("Mono taken for stereo"),
                     N_ ("It looks as if you counted two channels"),
                     N_ ("Mono has only one channel.") },
  [MINUTES_FOR_SECONDS] = { "minutes-for-seconds", BS_EVERY_SKILL,
                            N_ ("Minutes and seconds mixed up"),
                            N_ ("It looks as if you mixed up minutes and seconds"),
                            N_ ("The rate counts the samples of one second, and a minute has 60 "
                                "seconds.") },
  [KILOHERTZ_FOR_HERTZ] = { "kilohertz-for-hertz", BS_EVERY_SKILL, N_ ("Kilohertz taken for hertz"),
                            N_ ("It looks as if you left the rate in kilohertz"),
                            N_ ("1 kHz is 1000 samples per second.") },
  [DEPTH_FORGOTTEN] = { "depth-forgotten", BS_EVERY_SKILL, N_ ("Bits of a sample forgotten"),
                        N_ ("It looks as if you took each sample for one bit"),
                        N_ ("The question says how many bits each sample takes.") },
  [TIME_FORGOTTEN] = { "time-forgotten", 1 << SKILL_SIZE, N_ ("Length of a recording forgotten"),
                       N_ ("It looks as if you gave the size of one second"),
                       N_ ("Multiply by the number of seconds too.") },
  [LEVELS_FOR_DEPTH] = { "levels-for-depth", 1 << SKILL_SIZE, N_ ("Levels used in place of bits"),
                         N_ ("It looks as if you multiplied by the number of levels"),
                         N_ ("A sample stores just one of its levels, so multiply by its bits.") },
};

BsRecording
bs_question_as_recording (BsQuestion question)
{
  const guint64 *operands = question.operands;

  return (BsRecording){ question.verb == SKILL_LENGTH,
                        operands[RATE],
                        operands[DEPTH],
                        operands[CHANNELS],
                        operands[SECONDS],
                        operands[UNIT],
                        bs_size_load (&operands[SIZE]) };
}

BsChain
bs_recording_get_rate_chain (BsRecording self)
{
  BsChain chain = { BS_WHOLE (self.rate) };

  if (self.rate >= LEAST_KILOHERTZ && self.rate % 100 == 0)
    {
      chain.start = bs_amount_new (self.rate, 3);
      bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (1000), BS_UNIT_NONE, N_ ("Hz"),
                                      N_ ("How many samples per second is that?"),
                                      N_ ("1 kHz is 1000 samples per second.") });
    }
  return chain;
}

BsChain
bs_recording_get_time_chain (BsRecording self)
{
  BsChain chain = { BS_WHOLE (self.seconds) };

  if (self.seconds >= 60 && self.seconds % 60 == 0)
    {
      chain.start = BS_WHOLE (self.seconds / 60);
      bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (60), BS_UNIT_NONE, N_ ("seconds"),
                                      N_ ("How many seconds does the recording last?"),
                                      N_ ("A minute has 60 seconds.") });
    }
  return chain;
}

static BsChain
get_size_chain (BsRecording self)
{
  BsChain chain = { BS_WHOLE (self.rate) };

  bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (self.seconds), BS_UNIT_NONE, N_ ("samples"),
                                  N_ ("How many samples does one channel have in all?"),
                                  N_ ("The rate counts the samples of each second.") });
  if (self.channels > 1)
    bs_chain_add (&chain,
                  (BsLink){ BS_TIMES, BS_WHOLE (self.channels), BS_UNIT_NONE, N_ ("samples"),
                            N_ ("How many samples do the channels have together?"),
                            N_ ("Each channel has samples of its own.") });
  bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (self.depth), BS_UNIT_BIT,
                                  .prompt = N_ ("How many bits do the samples take?"),
                                  .why = N_ ("Every sample takes the same number of bits.") });
  bs_chain_convert (&chain, BS_UNIT_BIT, self.unit);
  return chain;
}

static BsChain
get_length_chain (BsRecording self)
{
  BsChain chain = { self.size.amount, .typed_measure = NC_ ("typed", "seconds second secs sec s") };

  bs_chain_convert (&chain, self.size.unit, BS_UNIT_BIT);
  bs_chain_add (&chain, (BsLink){ BS_OVER, BS_WHOLE (self.depth), BS_UNIT_NONE, N_ ("samples"),
                                  N_ ("How many samples is that?"),
                                  N_ ("Every sample takes the same number of bits.") });
  if (self.channels > 1)
    bs_chain_add (&chain, (BsLink){ BS_OVER, BS_WHOLE (self.channels), BS_UNIT_NONE, N_ ("samples"),
                                    N_ ("How many samples does one channel have in all?"),
                                    N_ ("Each channel has samples of its own.") });
  bs_chain_add (&chain, (BsLink){ BS_OVER, BS_WHOLE (self.rate), BS_UNIT_NONE, N_ ("seconds"),
                                  N_ ("How many seconds does the recording last?"),
                                  N_ ("The rate counts the samples of each second."),
                                  .singular = N_ ("second") });
  return chain;
}

static BsChain
work_out (BsRecording self)
{
  return self.asks_length ? get_length_chain (self) : get_size_chain (self);
}

static BsChain
get_chain (BsQuestion question)
{
  return work_out (bs_question_as_recording (question));
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  const gboolean asks_length = question->verb == SKILL_LENGTH;
  guint64 *operands = question->operands;

  return bs_operands_count (words, 1, MOST_RATE, &operands[RATE])
         && bs_operands_count (words, 1, MOST_DEPTH, &operands[DEPTH])
         && (asks_length || bs_operands_count (words, 1, MOST_SECONDS, &operands[SECONDS]))
         && bs_operands_count (words, 1, MOST_CHANNELS, &operands[CHANNELS])
         && (asks_length ? bs_operands_size (words, &operands[SIZE])
                         : bs_operands_unit (words, &operands[UNIT]));
}

static char *
write_operands (BsQuestion question)
{
  const BsRecording asked = bs_question_as_recording (question);

  if (asked.asks_length)
    return g_strdup_printf ("%u %u %u %s", asked.rate, asked.depth, asked.channels,
                            bs_size_write (asked.size).text);
  return g_strdup_printf ("%u %u %u %u %s", asked.rate, asked.depth, asked.seconds, asked.channels,
                          bs_unit_word (asked.unit));
}

static BsRecording
draw_recording (guint level, BsRandom *random)
{
  BsRecording drawn = { .channels = 1 };

  if (level == 1)
    {
      drawn.rate = BS_PICK (random, 100, 200, 500, 1000, 2000, 4000);
      drawn.depth = BS_PICK (random, 2, 4, 4, 8, 8);
      drawn.seconds = BS_PICK (random, 2, 3, 4, 5, 6, 10, 20, 30);
      drawn.unit = BS_PICK (random, BS_UNIT_BIT, BS_UNIT_BYTE);
      return drawn;
    }
  drawn.channels = level == 2 ? BS_PICK (random, 1, 2) : BS_PICK (random, 1, 2, 2, 2);
  drawn.depth = level == 2 ? BS_PICK (random, 8, 16) : BS_PICK (random, 16, 16, 24);
  drawn.rate = level == 2 ? BS_PICK (random, 8000, 16000, 20000, 32000, 48000)
                          : BS_PICK (random, 22050, 44100, 44100, 48000, 96000);
  drawn.seconds =
      level == 2 ? 5 * bs_random_between (random, 2, 11) : 60 * bs_random_between (random, 1, 9);
  drawn.unit = level == 2 ? BS_UNIT_KB : BS_PICK (random, BS_UNIT_MB, BS_UNIT_MIB);
  return drawn;
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const BsRecording drawn = draw_recording (bs_level_or_any (level, bits, random), random);
  BsQuestion question = { &bs_sound_topic, skill, { drawn.rate, drawn.depth, drawn.channels } };
  const BsChain chain = get_size_chain (drawn);
  /* A whole size, as a memory would have. */
  const BsAnswer size = bs_decimal_write (bs_decimal_round (bs_chain_work_out (chain), 0));

  if (skill == SKILL_LENGTH)
    bs_size_store ((BsSize){ BS_WHOLE (g_ascii_strtoull (size.text, NULL, 10)), drawn.unit },
                   &question.operands[SIZE]);
  else
    {
      question.operands[SECONDS] = drawn.seconds;
      question.operands[UNIT] = drawn.unit;
    }
  return question;
}

/* Level 1 is in mono, in bits or bytes, and needs no calculator. Level 3 has minutes, rounding, or
 * a unit above kB. */
static guint
get_level (BsQuestion question)
{
  const BsRecording asked = bs_question_as_recording (question);
  const BsChain chain = work_out (asked);
  const BsUnit unit = asked.asks_length ? asked.size.unit : asked.unit;

  if (bs_recording_get_time_chain (asked).count > 0 || unit > BS_UNIT_KB
      || bs_chain_is_rounded (chain))
    return 3;
  return asked.channels == 1 && unit <= BS_UNIT_BYTE && asked.rate < LEAST_KILOHERTZ
                 && bs_chain_is_mental (chain)
             ? 1
             : 2;
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  BsRecording seen = bs_question_as_recording (question);
  const gboolean in_kilohertz = bs_recording_get_rate_chain (seen).count > 0;
  const gboolean in_minutes = bs_recording_get_time_chain (seen).count > 0;
  BsChain chain = work_out (seen);

  /* An answer that is out by 1000 more likely comes from the kilohertz, so leave it to that slip.
   */
  if (!(slip == BS_CHAIN_STEP_TOO_MANY && in_kilohertz && (chain.named & BS_UNITS_BY_1000) != 0))
    bs_chain_make_slip (chain, slip, wrong);
  if (slip == CHANNELS_FORGOTTEN)
    seen.channels = 1;
  else if (slip == MONO_DOUBLED && seen.channels == 1)
    seen.channels = 2;
  else if (slip == MINUTES_FOR_SECONDS && seen.asks_length)
    seen.rate *= 60;
  else if (slip == MINUTES_FOR_SECONDS && in_minutes)
    seen.seconds /= 60;
  else if (slip == DEPTH_FORGOTTEN)
    seen.depth = 1;
  else if (slip == TIME_FORGOTTEN)
    seen.seconds = 1;
  else if (slip == LEVELS_FOR_DEPTH && seen.depth <= 16)
    seen.depth = 1u << seen.depth;
  else if (slip != KILOHERTZ_FOR_HERTZ || !in_kilohertz)
    return;
  chain = work_out (seen);
  if (slip == KILOHERTZ_FOR_HERTZ)
    bs_chain_add (&chain, (BsLink){ seen.asks_length ? BS_TIMES : BS_OVER, BS_WHOLE (1000) });
  bs_chain_add_as_slip (chain, wrong);
}

const BsTopicInfo bs_sound_topic = {
  .id = "sound",
  .name = N_ ("Recorded sound"),
  .emblem = "Hz",
  .group = BS_GROUP_MEDIA,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_chain = get_chain,
  .make_slip = make_slip,
};
