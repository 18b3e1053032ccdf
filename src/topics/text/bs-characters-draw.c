/* Draws questions about text. A code gives the same questions in every language, so the texts are
 * words that need no translation. Random letters could spell something rude. */

#include "topics/text/bs-characters.h"

#define N_LETTERS 26

static const char *const capitals =
    "OK TV PC CD DJ FM GB MB ID IP CV HD SD UK EU AM PM GO NO HI VR AI XL UV KO QR AC DC BC FC CPU "
    "RAM ROM USB DVD GPS LED PDF GIF BIT WEB SOS ZIP APP BUS BAR GAS GOL ZOO JET KIT POP RAP FAX "
    "HEX MAC LAN PIN SIM BOT";
static const char *const names =
    "Hi Ok No Al Ed Jo Li Bo Ana Eva Leo Max Sam Tom Ben Ian Mia Zoe Ada Teo Noa Pau Gil Luz Ali "
    "Kai Eli Amy Dan Joe bit web app zip bus bar gas zoo jet kit pop rap fax sol mar red pan fan "
    "gel ego eco dot cat dog fox key map sky sun owl";

static BsAnswer
pick_word (const char *list, BsRandom *random)
{
  g_auto (GStrv) words = g_strsplit (list, " ", -1);

  return bs_answer_printf ("%s", words[bs_random_below (random, g_strv_length (words))]);
}

static const char *
draw_text (guint level, BsRandom *random)
{
  const BsAnswer word = pick_word (level == 1 ? capitals : names, random);

  if (level < 3)
    return g_intern_string (word.text);

  const guint digit = bs_random_below (random, 10), form = bs_random_below (random, 5);
  const char first = (char) bs_random_between (random, 'A', 'Z');

  if (form == 0)
    return g_intern_string (bs_answer_printf ("%s%c", word.text, digit < 5 ? '!' : '?').text);
  if (form == 1)
    return g_intern_string (bs_answer_printf ("%.2s %u", word.text, digit).text);
  return g_intern_string ((form == 2 ? bs_answer_printf ("%c%u", first, digit)
                                     : bs_answer_printf ("%s%u", word.text, digit))
                              .text);
}

static void
draw_walk (guint64 *operands, guint level, BsRandom *random)
{
  const char anchor = "AAAaa0"[bs_random_below (random, level == 2 ? 6 : 5)];
  const int count = anchor == '0' ? 10 : N_LETTERS;
  int from, to;

  do
    {
      from = (int) bs_random_below (random, count);
      to = from
           + (level == 1 ? (int) bs_random_between (random, 2, 5)
                         : (int) bs_random_below (random, 19) - 9);
    }
  while (to < 0 || to >= count || to == from);
  operands[BS_KNOWN_CHARACTER] = operands[BS_KNOWN_CODE] = anchor + from;
  operands[BS_WANTED_CHARACTER] = (level == 3 ? anchor ^ BS_CASE_GAP : anchor) + to;
}

static void
draw_size (guint64 *operands, guint level, BsRandom *random)
{
  const guint count = bs_random_between (random, 2, level == 1 ? 12 : 96);
  const guint widths[] = { 7, 8, 16, 32 };
  const BsUnit unit = level == 1 ? BS_PICK (random, BS_UNIT_BIT, BS_UNIT_BYTE)
                      : level == 2
                          ? BS_PICK (random, BS_UNIT_BIT, BS_UNIT_BYTE, BS_UNIT_KB, BS_UNIT_KB)
                          : BS_PICK (random, BS_UNIT_KIB, BS_UNIT_KIB, BS_UNIT_MB);

  operands[BS_SIZE_UNIT] = unit;
  /* With 8 bits each, or in bytes that are not whole, there would be little to learn. */
  operands[BS_BITS_EACH] = widths[bs_random_between (random,
                                                     unit == BS_UNIT_BIT    ? 0
                                                     : unit == BS_UNIT_BYTE ? 2
                                                                            : 1,
                                                     3)];
  operands[BS_N_CHARACTERS] = count
                              * (unit == BS_UNIT_MB   ? 25000
                                 : unit >= BS_UNIT_KB ? 500
                                                      : BS_PICK (random, 1, 10));
}

/* Draws from the Unicode blocks that school computers have fonts for. */
static gunichar
draw_point (guint level, BsRandom *random)
{
  static const gunichar ranges[BS_N_LEVELS][4][2] = {
    { { 0xBF, 0xDF }, { 0xE0, 0xFF }, { 0xE0, 0xFF }, { 0xA1, 0xAC } },
    { { 0x100, 0x17E }, { 0x3B1, 0x3C9 }, { 0x391, 0x3A1 }, { 0x410, 0x44F } },
    { { 0x2190, 0x2199 }, { 0x2654, 0x266F }, { 0x20A9, 0x20AC }, { 0x1F600, 0x1F60F } },
  };
  const gunichar *range = ranges[level - 1][bs_random_below (random, 4)];

  return bs_random_between (random, range[0], range[1]);
}

BsQuestion
bs_characters_propose (guint skill, guint level, guint bits, BsRandom *random)
{
  BsQuestion question = { &bs_text_topic, skill };

  level = bs_level_or_any (level, bits, random);
  if (skill == BS_CHAR_CODE)
    draw_walk (question.operands, level, random);
  else if (skill == BS_TEXT_SIZE)
    draw_size (question.operands, level, random);
  else if (skill == BS_TO_ASCII || skill == BS_FROM_ASCII)
    question.text = draw_text (level, random);
  else
    question.operands[BS_CODE_POINT] = draw_point (level, random);
  return question;
}
