#include "topics/shifts/bs-shifts.h"

#include "base/bs-typed-words.h"

#include <string.h>

enum
{
  DO_SHIFT,
  NAME_SHIFT
};
/* The skills are the first three of BsShift, and these. */
enum
{
  SKILL_ROTATE = BS_SHIFT_ROTATE_LEFT,
  SKILL_NAME
};
enum
{
  SHIFT,
  BITS,
  WIDTH,
  DISTANCE
};
enum
{
  WRONG_DIRECTION,
  SIGN_NOT_KEPT,
  ROTATED,
  FACTOR_FOR_DISTANCE,
  WRONG_DISTANCE,
  FILLED_WITH_ONES,
  WIDTH_CHANGED,
  NOT_ROTATED,
  CAME_BACK_REVERSED
};

#define PLAIN_SHIFTS (1 << BS_SHIFT_LEFT | 1 << BS_SHIFT_RIGHT | 1 << BS_SHIFT_ARITHMETIC)
#define LEFT_WORDS NC_ ("typed", "left l")
#define RIGHT_WORDS NC_ ("typed", "right r")

static const char *const shifts[] = { "left",        "right",        "arithmetic",
                                      "rotate-left", "rotate-right", NULL };

static const BsVerbInfo verbs[] = { { "shift", "shift left 01110101 2" },
                                    { "name-shift", "name-shift 00010110 01011000" } };

static const BsSkillInfo skills[] = {
  [BS_SHIFT_LEFT] = { "left", 19, "shift left 00010110 2", BS_IN_BIN,
                      BS_GCSE | BS_IGCSE | BS_A_LEVEL, N_ ("Left shift"),
                      N_ ("Every bit moves to the left, and zeros come in on the right. Each place "
                          "doubles the number, unless a 1 falls off the end.") },
  [BS_SHIFT_RIGHT] = { "right", 20, "shift right 10110100 2", BS_IN_BIN,
                       BS_GCSE | BS_IGCSE | BS_A_LEVEL, N_ ("Right shift"),
                       N_ ("Every bit moves to the right, and zeros come in on the left. Each "
                           "place halves the number, and the bits that fall off the end are "
                           "lost.") },
  [BS_SHIFT_ARITHMETIC] = { "arithmetic", 21, "shift arithmetic 10110100 2", BS_IN_BIN,
                            BS_GCSE | BS_A_LEVEL, N_ ("Arithmetic shift"),
                            N_ ("An arithmetic shift moves the bits of a two’s complement number "
                                "to the right. Copies of the sign bit come in on the left, so that "
                                "a negative number stays negative.") },
  [SKILL_ROTATE] = { "rotate", 46, "shift rotate-left 10110001 2", BS_IN_BIN, BS_A_LEVEL,
                     N_ ("Rotation"),
                     N_ ("A rotation, or cyclic shift, loses nothing. The bits that fall off one "
                         "end come back in at the other, in the same order.") },
  [SKILL_NAME] = { "name-shift", 47, "name-shift 00010110 01011000", BS_IN_BIN,
                   BS_GCSE | BS_IGCSE | BS_A_LEVEL, N_ ("Name the shift"),
                   N_ ("Find a run of bits that both numbers have. See which way it has moved, and "
                       "count the places.") },
};

static const BsSlipInfo slips[] = {
  [WRONG_DIRECTION] = { "wrong-direction", BS_EVERY_SKILL, N_ ("Shifted the wrong way"),
                        N_ ("It looks as if you shifted the other way"),
                        N_ ("A left shift moves the bits towards the largest place value, and a "
                            "right shift towards the units.") },
  [SIGN_NOT_KEPT] = { "sign-not-kept", 1 << BS_SHIFT_ARITHMETIC, N_ ("Sign bit not kept"),
                      N_ ("It looks as if you filled in with zeros"),
                      N_ ("An arithmetic shift fills in with copies of the sign bit, which here is "
                          "1.") },
  [ROTATED] = { "rotated", PLAIN_SHIFTS, N_ ("Rotated, not shifted"),
                N_ ("It looks as if the bits came back in at the other end"),
                N_ ("In a shift, the bits that fall off the end are lost.") },
  [FACTOR_FOR_DISTANCE] = { "factor-for-distance", 1 << SKILL_NAME,
                            N_ ("Factor given in place of the distance"),
                            N_ ("It looks as if you gave what the number is multiplied or divided "
                                "by"),
                            N_ ("Count the places: each one doubles or halves the number.") },
  [WRONG_DISTANCE] = { "wrong-distance", BS_EVERY_SKILL, N_ ("Shifted the wrong distance"),
                       N_ ("It looks as if you shifted by another number of places"),
                       N_ ("Follow one bit, and count the places that it moves.") },
  [FILLED_WITH_ONES] = { "filled-with-ones", PLAIN_SHIFTS, N_ ("Filled in with ones"),
                         N_ ("It looks as if you filled in with ones"),
                         N_ ("Ones come in only in an arithmetic shift of a negative number.") },
  [WIDTH_CHANGED] = { "width-changed", PLAIN_SHIFTS, N_ ("Width changed by a shift"),
                      N_ ("It looks as if you changed the number of bits"),
                      N_ ("For each bit that comes in at one end, another falls off the other.") },
  [NOT_ROTATED] = { "not-rotated", 1 << SKILL_ROTATE, N_ ("Shifted, not rotated"),
                    N_ ("It looks as if you filled in with zeros"),
                    N_ ("In a rotation, the bits that fall off one end come back in at the "
                        "other.") },
  [CAME_BACK_REVERSED] = { "came-back-reversed", 1 << SKILL_ROTATE, N_ ("Bits came back reversed"),
                           N_ ("It looks as if the bits came back in reverse order"),
                           N_ ("Move one place at a time: the bits that go round keep their "
                               "order.") },
};

static BsPattern
shift_by (BsShift shift, BsPattern pattern, guint distance)
{
  if (shift >= BS_SHIFT_ROTATE_LEFT)
    {
      const guint turn = shift == BS_SHIFT_ROTATE_LEFT ? distance % pattern.width
                                                       : pattern.width - distance % pattern.width;

      return bs_pattern (pattern.bits << turn | pattern.bits >> (pattern.width - turn),
                         pattern.width);
    }

  const guint64 bits =
      shift == BS_SHIFT_ARITHMETIC ? (guint64) bs_pattern_signed (pattern) : pattern.bits;

  return bs_pattern (shift == BS_SHIFT_LEFT ? bits << distance
                                            : bits >> MIN (distance, pattern.width),
                     pattern.width);
}

BsShiftQuestion
bs_question_as_shift (BsQuestion question)
{
  const guint64 *operands = question.operands;
  const BsPattern pattern = { operands[BITS], operands[WIDTH] };

  return (BsShiftQuestion){ operands[SHIFT],
                            pattern,
                            operands[DISTANCE],
                            shift_by (operands[SHIFT], pattern, operands[DISTANCE]),
                            operands[SHIFT] == BS_SHIFT_LEFT
                                || operands[SHIFT] == BS_SHIFT_ROTATE_LEFT,
                            operands[SHIFT] >= BS_SHIFT_ROTATE_LEFT,
                            question.verb == NAME_SHIFT };
}

/* Counts the logical shifts that turn the question's bits into @result, and stores the last in
 * @operands. */
static guint
find_shifts (guint64 *operands, guint64 result)
{
  const BsPattern pattern = { operands[BITS], operands[WIDTH] };
  guint count = 0;

  for (BsShift shift = BS_SHIFT_LEFT; shift <= BS_SHIFT_RIGHT; shift++)
    for (guint distance = 1; distance <= pattern.width; distance++)
      if (shift_by (shift, pattern, distance).bits == result)
        {
          operands[SHIFT] = shift;
          operands[DISTANCE] = distance;
          count++;
        }
  return count;
}

static gboolean
parse_patterns (BsOperands *words, guint64 *operands)
{
  guint64 pair[3];

  if (!bs_operands_pair (words, pair))
    return FALSE;
  operands[BITS] = pair[0];
  operands[WIDTH] = pair[2];

  const guint count = find_shifts (operands, pair[1]);
  return count == 1
         || bs_operands_forbid (
             words, count == 0
                        ? N_ ("No logical shift of the first number gives “%s”.")
                        : N_ ("More than one shift gives “%s”, so there is no single answer."));
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  if (question->verb == NAME_SHIFT)
    return parse_patterns (words, operands);
  return bs_operands_choice (words, shifts, &operands[SHIFT])
         && bs_operands_pattern (words, BS_BASE_BIN, 2, BS_MOST_BITS, &operands[BITS],
                                 &operands[WIDTH])
         && bs_operands_count (words, 1, operands[WIDTH], &operands[DISTANCE]);
}

static char *
write_operands (BsQuestion question)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);

  if (asked.is_named)
    return g_strjoin (" ", bs_pattern_write (asked.pattern).text,
                      bs_pattern_write (asked.result).text, NULL);
  return g_strdup_printf ("%s %s %u", shifts[asked.shift], bs_pattern_write (asked.pattern).text,
                          asked.distance);
}

/* Level 1 shifts by one place, level 2 by several, and level 3 loses a 1 off the end. A rotation's
 * level is its distance. */
static guint
get_level (BsQuestion question)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);
  const guint64 leaving = asked.shift == BS_SHIFT_LEFT
                              ? ~bs_mask (asked.pattern.width - asked.distance)
                              : bs_mask (asked.distance);

  if (asked.is_rotation)
    return MIN (asked.distance, 3);
  return (asked.pattern.bits & leaving) != 0 ? 3 : MIN (asked.distance, 2);
}

/* Draws a rotation that carries a 1 round, or a shift to be named that has one answer and two ones
 * to follow. */
static BsQuestion
propose_either_way (guint skill, guint bits, BsRandom *random)
{
  for (;;)
    {
      const BsShift plain = bs_random_below (random, 2) == 0 ? BS_SHIFT_LEFT : BS_SHIFT_RIGHT;
      const BsPattern pattern = bs_pattern_draw (bits, random);
      const guint distance = bs_random_between (random, 1, MIN (bits / 4 + 1, 4));
      const guint64 shifted = shift_by (plain, pattern, distance).bits;
      BsQuestion question = { &bs_shifts_topic,
                              skill == SKILL_NAME ? NAME_SHIFT : DO_SHIFT,
                              { skill == SKILL_NAME ? plain : BS_SHIFT_ROTATE_LEFT + plain,
                                pattern.bits, bits, distance } };
      const guint64 result = bs_question_as_shift (question).result.bits;

      if (skill == SKILL_NAME
              ? bs_count_ones (shifted) >= 2 && find_shifts (question.operands, shifted) == 1
              : result != shifted && result != pattern.bits)
        return question;
    }
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  if (skill >= SKILL_ROTATE)
    return propose_either_way (skill, bits, random);
  for (;;)
    {
      BsPattern pattern = bs_pattern_draw (bits, random);
      const guint distance = bs_random_between (random, 1, MIN (bits / 4 + 1, 4));

      /* On a positive number an arithmetic shift is only a logical one. */
      if (skill == BS_SHIFT_ARITHMETIC && (level == 1 || bs_random_below (random, 2) == 0))
        pattern = bs_pattern (pattern.bits | ~bs_mask (bits - 1), bits);

      const guint64 result = shift_by (skill, pattern, distance).bits;
      if (result != 0 && result != bs_mask (bits))
        return (BsQuestion){ &bs_shifts_topic,
                             .operands = { skill, pattern.bits, bits, distance } };
    }
}

static guint
get_skill (BsQuestion question)
{
  return question.verb == NAME_SHIFT ? SKILL_NAME : MIN (question.operands[SHIFT], SKILL_ROTATE);
}

static BsAnswer
write_name (gboolean is_left, guint64 distance)
{
  return bs_answer_printf ("%s %" G_GUINT64_FORMAT, is_left ? "left" : "right", distance);
}

static gboolean
says_way (const char *text, const char *words, const char *signs)
{
  g_autofree char *any_word = bs_typed_words_join (words);
  g_autofree char *pattern = g_strdup_printf ("(?<![a-z])(?:%s)(?![a-z])|%s", any_word, signs);
  g_auto (GStrv) found = bs_text_match (pattern, text);

  return found != NULL;
}

/* One direction and one number, among any other words: "2 places to the left". */
static gboolean
read_name (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_auto (GStrv) number = bs_text_match ("^[^\\d-]*(\\d{1,4})\\D*$", text);
  const gboolean is_left = says_way (text, LEFT_WORDS, "<|←");

  if (number == NULL || is_left == says_way (text, RIGHT_WORDS, ">|→"))
    return bs_refuse_form (
        error, N_ ("Write the direction and the number of places, as in “left 2” or “>>3”."));
  *answer = write_name (is_left, g_ascii_strtoull (number[1], NULL, 10));
  return TRUE;
}

static void
spell_name (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  const gboolean is_left = g_str_has_prefix (answer.text, "left");
  const char *distance = strchr (answer.text, ' ') + 1;
  g_auto (GStrv) words = bs_typed_words_list (is_left ? LEFT_WORDS : RIGHT_WORDS);

  bs_spellings_add (spellings, "%s%s", is_left ? "<<" : ">>", distance);
  for (char **word = words; *word != NULL; word++)
    {
      bs_spellings_add (spellings, "%s %s", *word, distance);
      bs_spellings_add (spellings, "%s %s", distance, *word);
    }
}

/* "left 2" */
static const BsAnswerType name_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "<>1234567890",
  .prompt = N_ ("Answer with left or right, and how many places"),
  .tag = "",
  .read = read_name,
  .spell = spell_name,
};

static BsAnswerFormat
get_format (BsQuestion question)
{
  return question.verb == NAME_SHIFT ? BS_DECIMAL_FORMAT (&name_type)
                                     : BS_BITS_FORMAT (question.operands[WIDTH]);
}

static BsAnswer
solve (BsQuestion question)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);

  return asked.is_named ? write_name (asked.is_left, asked.distance)
                        : bs_pattern_write (asked.result);
}

static void
misname (guint slip, BsShiftQuestion asked, GArray *wrong)
{
  if (slip == WRONG_DIRECTION)
    bs_answers_add (wrong, write_name (!asked.is_left, asked.distance));
  else if (slip == FACTOR_FOR_DISTANCE && asked.distance > 1 && asked.distance < 10)
    bs_answers_add (wrong, write_name (asked.is_left, 1u << asked.distance));
  else if (slip == WRONG_DISTANCE)
    {
      bs_answers_add (wrong, write_name (asked.is_left, asked.distance - 1));
      bs_answers_add (wrong, write_name (asked.is_left, asked.distance + 1));
    }
}

static BsAnswer
reverse_newcomers (BsShiftQuestion asked)
{
  BsAnswer bits = bs_pattern_write (asked.result);
  char *first = bits.text + (asked.is_left ? asked.pattern.width - asked.distance : 0);
  g_autofree char *reversed = g_strreverse (g_strndup (first, asked.distance));

  memcpy (first, reversed, asked.distance);
  return bits;
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);
  const BsPattern pattern = asked.pattern;
  const gboolean is_left = asked.is_left;
  const guint width = pattern.width, distance = asked.distance;
  const BsShift way = is_left ? BS_SHIFT_LEFT : BS_SHIFT_RIGHT,
                other_way = is_left ? BS_SHIFT_RIGHT : BS_SHIFT_LEFT;
  const BsPattern results[G_N_ELEMENTS (slips)] = {
    [WRONG_DIRECTION] =
        shift_by ((asked.is_rotation ? BS_SHIFT_ROTATE_LEFT : 0) + other_way, pattern, distance),
    [SIGN_NOT_KEPT] = shift_by (way, pattern, distance),
    [NOT_ROTATED] = shift_by (way, pattern, distance),
    [ROTATED] = shift_by (BS_SHIFT_ROTATE_LEFT + way, pattern, distance),
    [WRONG_DISTANCE] = shift_by (asked.shift, pattern, distance + 1),
    [FILLED_WITH_ONES] = bs_pattern (
        asked.result.bits | (is_left ? bs_mask (distance) : ~bs_mask (width - distance)), width),
    [WIDTH_CHANGED] = is_left ? bs_pattern (pattern.bits << distance, width + distance)
                              : bs_pattern (asked.result.bits, width - distance),
  };

  if (asked.is_named)
    {
      misname (slip, asked, wrong);
      return;
    }
  bs_answers_add (wrong, slip == CAME_BACK_REVERSED ? reverse_newcomers (asked)
                                                    : bs_pattern_write (results[slip]));
  if (slip == WRONG_DISTANCE)
    for (guint fewer = 1; fewer < distance && fewer <= 3; fewer++)
      bs_answers_add (wrong, bs_pattern_write (shift_by (asked.shift, pattern, distance - fewer)));
}

const BsTopicInfo bs_shifts_topic = {
  .id = "shifts",
  .name = N_ ("Shifts"),
  .emblem = "<<",
  .group = BS_GROUP_ARITHMETIC,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_skill = get_skill,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
