#include "topics/colours/bs-colours.h"
#include "base/bs-typed-words.h"

#include <string.h>

/* The operands are the channels. */
enum
{
  TO_COLOUR,
  FROM_COLOUR
};
enum
{
  GROUP_NOT_PADDED,
  CHANNELS_SWAPPED,
  DIGITS_SWAPPED,
  DECIMAL_WEIGHTS,
  PADDED_ON_THE_RIGHT,
  REMAINDER_NOT_A_LETTER,
  NOT_CONVERTED,
  DIGITS_ADDED,
  LETTER_VALUE
};

#define HEX_DIGITS (2 * BS_N_CHANNELS)

static const BsVerbInfo verbs[] = { { "to-colour", "to-colour 255 8 64" },
                                    { "from-colour", "from-colour FF0840" } };

static const BsSkillInfo skills[] = {
  [TO_COLOUR] = { "to-colour", 39, "to-colour 255 8 64", BS_IN_DEC | BS_IN_HEX, BS_ESO,
                  N_ ("Write a colour code"),
                  N_ ("A screen mixes red, green and blue, each from 0 to 255. The colour’s code "
                      "has two hexadecimal digits for each: how many sixteens, and what is "
                      "left.") },
  [FROM_COLOUR] = { "from-colour", 40, "from-colour FF0840", BS_IN_DEC | BS_IN_HEX, BS_ESO,
                    N_ ("Read a colour code"),
                    N_ ("The six digits are three pairs: red, green and blue. In each pair, "
                        "multiply the first digit by 16 and add the second.") },
};

#define PAIR_ADVICE N_ ("In each pair the first digit counts sixteens, and the second counts ones.")
#define PADDING_ADVICE                                                                             \
  N_ ("Each of the three takes exactly two digits: put a 0 before a single one.")

static const BsSlipInfo slips[] = {
  [GROUP_NOT_PADDED] = { "group-not-padded", 1 << TO_COLOUR, N_ ("Colour without its zeros"),
                         N_ ("It looks as if a group lost its leading zeros"), PADDING_ADVICE },
  [CHANNELS_SWAPPED] = { "channels-swapped", BS_EVERY_SKILL, N_ ("Colours in the wrong order"),
                         N_ ("It looks as if two of the colours changed places"),
                         N_ ("The order is always red, green, blue.") },
  [DIGITS_SWAPPED] = { "digits-swapped", BS_EVERY_SKILL, N_ ("Digits of a colour swapped"),
                       N_ ("It looks as if you swapped the two digits of each pair"), PAIR_ADVICE },
  [DECIMAL_WEIGHTS] = { "decimal-weights", 1 << FROM_COLOUR, N_ ("Colour read with tens"),
                        N_ ("It looks as if you used the place values of decimal"), PAIR_ADVICE },
  [PADDED_ON_THE_RIGHT] = { "padded-on-the-right", 1 << TO_COLOUR,
                            N_ ("Zero of a colour on the right"),
                            N_ ("It looks as if you added zeros at the wrong end"),
                            PADDING_ADVICE },
  [REMAINDER_NOT_A_LETTER] = { "remainder-not-a-letter", 1 << TO_COLOUR,
                               N_ ("10 to 15 in a colour code"),
                               N_ ("It looks as if you wrote two digits in place of a letter"),
                               N_ ("10 to 15 are the single digits A to F.") },
  [NOT_CONVERTED] = { "not-converted", BS_EVERY_SKILL, N_ ("Colour copied, not converted"),
                      N_ ("It looks as if you copied some digits without converting"),
                      PAIR_ADVICE },
  [DIGITS_ADDED] = { "digits-added", 1 << FROM_COLOUR, N_ ("Digits of a colour added"),
                     N_ ("It looks as if you added the digits without their place values"),
                     PAIR_ADVICE },
  [LETTER_VALUE] = { "letter-value", 1 << FROM_COLOUR, N_ ("Wrong value for a letter of a colour"),
                     N_ ("It looks as if you gave the letters the wrong values"),
                     N_ ("The letters carry on after 9: A is 10 and F is 15, so FF is 255.") },
};

BsColourQuestion
bs_question_as_colour (BsQuestion question)
{
  const guint64 *channels = question.operands;

  return (BsColourQuestion){ question.verb == TO_COLOUR,
                             channels[0] << 16 | channels[1] << 8 | channels[2],
                             { channels[0], channels[1], channels[2] } };
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 rgb = 0, width;

  if (question->verb == FROM_COLOUR
      && !bs_operands_pattern (words, BS_BASE_HEX, HEX_DIGITS, HEX_DIGITS, &rgb, &width))
    return FALSE;
  for (guint i = 0; i < BS_N_CHANNELS; i++)
    {
      question->operands[i] = rgb >> 8 * (BS_N_CHANNELS - 1 - i) & 255;
      if (question->verb == TO_COLOUR && !bs_operands_count (words, 0, 255, &question->operands[i]))
        return FALSE;
    }
  return TRUE;
}

static BsAnswer
write_colour (gboolean in_hex, guint red, guint green, guint blue)
{
  return bs_answer_printf (in_hex ? "%02X%02X%02X" : "%u %u %u", red, green, blue);
}

static char *
write_operands (BsQuestion question)
{
  return g_strdup (write_colour (question.verb == FROM_COLOUR, question.operands[0],
                                 question.operands[1], question.operands[2])
                       .text);
}

/* The level grows with the number of channels that have a letter, not counting FF. */
static guint
get_level (BsQuestion question)
{
  guint lettered = 0;

  for (const guint64 *channel = question.operands; channel < question.operands + BS_N_CHANNELS;
       channel++)
    lettered += *channel != 255 && (*channel / 16 > 9 || *channel % 16 > 9);
  return MIN (lettered + 1, 3);
}

/* A higher level, or more bits, leaves fewer easy channels: 0, 255 or a single digit. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const guint first = bs_random_below (random, BS_N_CHANNELS);
  BsQuestion question = { &bs_colours_topic, skill };

  for (guint i = 0; i < BS_N_CHANNELS; i++)
    {
      const guint any = bs_random_below (random, 256), easy[] = { 0, 255, any % 16, any % 16 };

      question.operands[(first + i) % BS_N_CHANNELS] =
          i < (level != 0 ? level : bits / 4) ? any : easy[any / 64];
    }
  return question;
}

#define CHANNEL "(?:(?:%s) *[=:]? *)?(\\d{1,5})"

static gboolean
read_rgb (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *red = bs_typed_words_join (NC_ ("typed", "r red"));
  g_autofree char *green = bs_typed_words_join (NC_ ("typed", "g green"));
  g_autofree char *blue = bs_typed_words_join (NC_ ("typed", "b blue"));
  g_autofree char *pattern = g_strdup_printf (
      "^(?:rgb *)?\\(? *" CHANNEL "[ ,;.]+" CHANNEL "[ ,;.]+" CHANNEL " *\\)?$", red, green, blue);
  g_auto (GStrv) parts = bs_text_match (pattern, text);

  if (parts == NULL)
    return bs_refuse_form (error,
                           N_ ("Write three numbers, for red, green and blue, as in 255, 128, 0."));
  *answer = bs_answer_printf ("%d %d %d", (int) strtol (parts[1], NULL, 10),
                              (int) strtol (parts[2], NULL, 10), (int) strtol (parts[3], NULL, 10));
  return TRUE;
}

static void
spell_rgb (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  bs_spellings_vary (spellings, " ", ", ");
  bs_spellings_vary (spellings, ", ", ",");
  for (guint i = 1; i <= 2; i++)
    {
      bs_spellings_add (spellings, "(%s)", (char *) spellings->pdata[i]);
      bs_spellings_add (spellings, "rgb(%s)", (char *) spellings->pdata[i]);
    }
}

static gboolean
get_rgb_colour (BsAnswer answer, guint32 *rgb)
{
  char *at = answer.text;

  *rgb = 0;
  for (guint i = 0; i < BS_N_CHANNELS; i++)
    {
      const guint64 channel = g_ascii_strtoull (at, &at, 10);

      if (channel > 255)
        return FALSE;
      *rgb = *rgb << 8 | (guint32) channel;
    }
  return TRUE;
}

/* "255 8 64" */
static const BsAnswerType rgb_type = {
  .layout = BS_ANSWER_IS_PARTS,
  .keys = "0123456789,",
  .prompt = N_ ("Answer with three numbers: red, green, blue"),
  .tag = "RGB",
  .separator = ", ",
  .read = read_rgb,
  .spell = spell_rgb,
  .get_colour = get_rgb_colour,
};

static void
spell_code (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  bs_spellings_add (spellings, "#%s", answer.text);
  bs_pattern_type.spell (format, answer, spellings);
}

static gboolean
get_code_colour (BsAnswer answer, guint32 *rgb)
{
  *rgb = (guint32) g_ascii_strtoull (answer.text, NULL, 16);
  return strlen (answer.text) == HEX_DIGITS;
}

/* "FF0840" */
static const BsAnswerType code_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .prompt = N_ ("Answer with six hexadecimal digits"),
  .prefix = "#",
  .read = bs_pattern_read,
  .spell = spell_code,
  .get_colour = get_code_colour,
};

static BsAnswerFormat
get_format (BsQuestion question)
{
  return question.verb == TO_COLOUR
             ? (BsAnswerFormat){ &code_type, BS_BASE_HEX, HEX_DIGITS, .group = 2 }
             : BS_DECIMAL_FORMAT (&rgb_type);
}

static BsAnswer
solve (BsQuestion question)
{
  return write_colour (question.verb == TO_COLOUR, question.operands[0], question.operands[1],
                       question.operands[2]);
}

/* The value that a pupil who makes @slip gives to a channel. */
static guint
weigh (guint channel, guint slip, gboolean is_to_hex)
{
  const guint high = channel / 16, low = channel % 16;

  switch (slip)
    {
    case DIGITS_SWAPPED:
      return low * 16 + high;
    case DECIMAL_WEIGHTS:
      return high * 10 + low;
    case PADDED_ON_THE_RIGHT:
      return high == 0 ? low * 16 : channel;
    case DIGITS_ADDED:
      return high + low;
    case LETTER_VALUE:
      return channel + 16 * (high > 9) + (low > 9);
    default:
      /* NOT_CONVERTED: only digits that could pass for the other base are copied. */
      if (is_to_hex)
        return channel < 100 ? channel / 10 * 16 + channel % 10 : channel;
      return high < 10 && low < 10 ? high * 10 + low : channel;
    }
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsColourQuestion asked = bs_question_as_colour (question);
  const guint *channels = asked.channels;

  if (slip == GROUP_NOT_PADDED)
    bs_answers_add (wrong, bs_answer_printf ("%X%X%X", channels[0], channels[1], channels[2]));
  else if (slip == REMAINDER_NOT_A_LETTER)
    bs_answers_add (wrong, bs_answer_printf ("%u%u%u%u%u%u", channels[0] / 16, channels[0] % 16,
                                             channels[1] / 16, channels[1] % 16, channels[2] / 16,
                                             channels[2] % 16));
  else if (slip == CHANNELS_SWAPPED)
    /* One channel stays, and the other two change places. */
    for (guint kept = 0; kept < BS_N_CHANNELS; kept++)
      bs_answers_add (wrong,
                      write_colour (asked.is_to_hex, channels[(2 * kept) % 3],
                                    channels[(2 * kept + 2) % 3], channels[(2 * kept + 1) % 3]));
  else
    bs_answers_add (wrong,
                    write_colour (asked.is_to_hex, weigh (channels[0], slip, asked.is_to_hex),
                                  weigh (channels[1], slip, asked.is_to_hex),
                                  weigh (channels[2], slip, asked.is_to_hex)));
}

const BsTopicInfo bs_colours_topic = {
  .id = "colours",
  .name = N_ ("Colours"),
  .emblem = "#",
  .group = BS_GROUP_MEDIA,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
