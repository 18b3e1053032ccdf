#include "topics/text/bs-characters.h"

#include <string.h>

enum
{
  ONE_BYTE_EACH = BS_N_CHAIN_SLIPS,
  OTHER_CASE,
  OFF_BY_ONE,
  WRONG_DIRECTION,
  ALPHABET_PLACE,
  DIGIT_AS_NUMBER,
  SEVEN_BITS,
  SPACE_LEFT_OUT,
  CODES_FOR_CHARACTERS,
  NOT_ENCODED,
  CUT_IN_EIGHTS,
  MARKERS_MISSING,
  PADDED_ON_THE_RIGHT,
  SHARES_AS_BYTES,
  MARKER_KEPT,
};

#define MOST_CODE 65535
#define MOST_CHARACTERS 1000000000
#define MOST_BITS_EACH 32
#define ASCII (1 << BS_TO_ASCII | 1 << BS_FROM_ASCII)

static const BsVerbInfo verbs[] = {
  [BS_CHAR_CODE] = { "char-code", "char-code D 68 K" },
  [BS_TO_ASCII] = { "to-ascii", "to-ascii Hi" },
  [BS_FROM_ASCII] = { "from-ascii", "from-ascii 01001000 01101001" },
  [BS_TEXT_SIZE] = { "text-size", "text-size 120 16 B" },
  [BS_TO_UTF8] = { "to-utf8", "to-utf8 00F1" },
  [BS_FROM_UTF8] = { "from-utf8", "from-utf8 C3B1" },
};

static const BsSkillInfo skills[] = {
  [BS_CHAR_CODE] = { "char-code", 58, "char-code D 68 K", BS_IN_DEC, BS_EVERY_COURSE,
                     N_ ("Character codes"),
                     N_ ("Every character has a number, its code. The codes of the capitals run in "
                         "order, and so do those of the small letters and of the digits. From one "
                         "code you can count to the others.") },
  [BS_TO_ASCII] = { "to-ascii", 59, "to-ascii Hi", BS_IN_DEC | BS_IN_BIN, BS_EVERY_COURSE,
                    N_ ("Text to ASCII"),
                    N_ ("In ASCII, “A” is 65, “a” is 97 and “0” is 48. Count on from those to the "
                        "code of each character, and write each code as a byte.") },
  [BS_FROM_ASCII] = { "from-ascii", 60, "from-ascii 01001000 01101001", BS_IN_DEC | BS_IN_BIN,
                      BS_EVERY_COURSE, N_ ("ASCII to text"),
                      N_ ("Each byte is the code of one character. Work out its value, and count "
                          "on from “A”, which is 65, from “a”, which is 97, or from “0”, which is "
                          "48.") },
  [BS_TEXT_SIZE] = { "text-size", 61, "text-size 120 16 B", BS_IN_DEC, BS_ESO | BS_GCSE | BS_IGCSE,
                     N_ ("The size of a text"),
                     N_ ("Multiply the number of characters by the bits that each one takes. That "
                         "gives bits, so divide by 8 for bytes. Spaces are characters too.") },
  [BS_TO_UTF8] = { "to-utf8", 62, "to-utf8 00F1", BS_IN_BIN | BS_IN_HEX, 0, N_ ("Write UTF-8"),
                   N_ ("Unicode gives every character a number, its code point. Above 7F₁₆, UTF-8 "
                       "shares its bits among several bytes. The first byte starts with a 1 for "
                       "each byte and then a 0. The others start with 10₂.") },
  [BS_FROM_UTF8] = { "from-utf8", 63, "from-utf8 C3B1", BS_IN_BIN | BS_IN_HEX, 0, N_ ("Read UTF-8"),
                     N_ ("Write each byte in binary, and cross out its marker: all up to its first "
                         "0. Join the bits that are left. They are the code point.") },
};

static const BsSlipInfo slips[] = {
  BS_CHAIN_SLIPS (1 << BS_TEXT_SIZE),
  [ONE_BYTE_EACH] = { "one-byte-each", 1 << BS_TEXT_SIZE, N_ ("A byte for every character"),
                      N_ ("It looks as if you gave each character one byte"),
                      N_ ("The size of a character depends on the code. Use the number of bits "
                          "that the question gives.") },
  [OTHER_CASE] = { "other-case", 1 << BS_CHAR_CODE | ASCII,
                   N_ ("Capitals and small letters mixed up"),
                   N_ ("It looks as if you mixed up capitals and small letters"),
                   N_ ("They are different characters. In ASCII a small letter comes 32 after its "
                       "capital.") },
  [OFF_BY_ONE] = { "off-by-one", 1 << BS_CHAR_CODE | ASCII, N_ ("Codes off by one"),
                   N_ ("It looks as if your count is off by one"),
                   N_ ("Count the steps, not the letters: from A to C is two steps.") },
  [WRONG_DIRECTION] = { "wrong-direction", 1 << BS_CHAR_CODE, N_ ("Counted the wrong way"),
                        N_ ("It looks as if you counted the wrong way"),
                        N_ ("A later character has a higher code, and an earlier one has a lower "
                            "code.") },
  [ALPHABET_PLACE] = { "alphabet-place", 1 << BS_CHAR_CODE | 1 << BS_TO_ASCII,
                       N_ ("Place in the alphabet as the code"),
                       N_ ("It looks as if you used the place in the alphabet"),
                       N_ ("The letters do not start at 1. Count on from the code that the "
                           "question gives.") },
  [DIGIT_AS_NUMBER] = { "digit-as-number", 1 << BS_CHAR_CODE | 1 << BS_TO_ASCII,
                        N_ ("A digit’s value as its code"),
                        N_ ("It looks as if you took a digit’s value for its code"),
                        N_ ("In a text a digit is a character like any other. In ASCII, “0” is 48 "
                            "and “5” is 53.") },
  [SEVEN_BITS] = { "seven-bits", 1 << BS_TO_ASCII, N_ ("Seven bits in place of a byte"),
                   N_ ("It looks as if you wrote seven bits for each character"),
                   N_ ("ASCII needs only seven, but the question asks for whole bytes: put a 0 in "
                       "front of each code.") },
  [SPACE_LEFT_OUT] = { "space-left-out", ASCII, N_ ("Spaces left out"),
                       N_ ("It looks as if you left out the spaces"),
                       N_ ("A space is a character too. Its code is 32.") },
  [CODES_FOR_CHARACTERS] = { "codes-for-characters", 1 << BS_FROM_ASCII,
                             N_ ("Codes in place of characters"),
                             N_ ("It looks as if you stopped at the codes"),
                             N_ ("Those are the right codes. Now find the character that has each "
                                 "one.") },
  [NOT_ENCODED] = { "not-encoded", 1 << BS_TO_UTF8 | 1 << BS_FROM_UTF8,
                    N_ ("Code point and bytes mixed up"),
                    N_ ("It looks as if you mixed up the code point and its bytes"),
                    N_ ("Above 7F₁₆ they differ: the bytes also hold markers, which the code point "
                        "does not have.") },
  [CUT_IN_EIGHTS] = { "cut-in-eights", 1 << BS_TO_UTF8, N_ ("Code point cut into whole bytes"),
                      N_ ("It looks as if you cut the code point into whole bytes"),
                      N_ ("After its marker, a later byte has room for only six bits. Take six at "
                          "a time from the right.") },
  [MARKERS_MISSING] = { "markers-missing", 1 << BS_TO_UTF8, N_ ("Markers left out"),
                        N_ ("It looks as if you left out a marker"),
                        N_ ("The first byte starts with a 1 for each byte and then a 0. Every "
                            "later byte starts with 10₂.") },
  [PADDED_ON_THE_RIGHT] = { "padded-on-the-right", 1 << BS_TO_UTF8,
                            N_ ("Bytes filled from the left"),
                            N_ ("It looks as if you added zeros at the wrong end"),
                            N_ ("Fill the bytes from the right. The spare zeros go in the first "
                                "byte, after its marker.") },
  [SHARES_AS_BYTES] = { "shares-as-bytes", 1 << BS_FROM_UTF8, N_ ("Markers turned into zeros"),
                        N_ ("It looks as if you turned the markers into zeros"),
                        N_ ("Remove the markers completely, and close the gaps before you make "
                            "groups of four.") },
  [MARKER_KEPT] = { "marker-kept", 1 << BS_FROM_UTF8, N_ ("A marker kept"),
                    N_ ("It looks as if you kept the markers of the later bytes"),
                    N_ ("Every byte has a marker. The later ones start with 10₂, which is not part "
                        "of the code point.") },
};

char
bs_character_get_anchor (char character)
{
  if (g_ascii_isalpha (character))
    return g_ascii_isupper (character) ? 'A' : 'a';
  return g_ascii_isdigit (character) ? '0' : character;
}

BsCodeWalk
bs_question_as_code_walk (BsQuestion question)
{
  const char known = (char) question.operands[BS_KNOWN_CHARACTER],
             wanted = (char) question.operands[BS_WANTED_CHARACTER];
  const int case_gap = bs_character_get_anchor (wanted) - bs_character_get_anchor (known);

  return (BsCodeWalk){ known,
                       wanted,
                       question.operands[BS_KNOWN_CODE],
                       (char) (wanted - case_gap),
                       wanted - case_gap - known,
                       case_gap };
}

static BsChain
get_chain (BsQuestion question)
{
  const guint64 *operands = question.operands;
  BsChain chain = { BS_WHOLE (operands[BS_N_CHARACTERS]) };

  if (question.verb != BS_TEXT_SIZE)
    return (BsChain){ 0 };
  bs_chain_add (&chain, (BsLink){ BS_TIMES, BS_WHOLE (operands[BS_BITS_EACH]), BS_UNIT_BIT,
                                  .prompt = N_ ("How many bits does the whole text take?"),
                                  .why = N_ ("Every character takes the same number of bits.") });
  bs_chain_convert (&chain, BS_UNIT_BIT, operands[BS_SIZE_UNIT]);
  return chain;
}

BsAnswer
bs_codes_write (const char *codes, gsize count, guint width)
{
  BsAnswer bits = { 0 };

  for (gsize i = 0; i < count; i++)
    bs_answer_append (&bits, " ", "%s", bs_pattern_write (bs_pattern (codes[i], width)).text);
  return bits;
}

/* The character may be in quotes, as exams print it. */
static gboolean
parse_character (BsOperands *words, guint64 *character)
{
  const char *word = bs_operands_next (words);
  g_auto (GStrv) parts =
      word != NULL ? bs_text_match ("^ *(?:['\"]|‘|“|«)?([a-z0-9])(?:['\"]|’|”|»)? *$", word)
                   : NULL;

  if (parts == NULL)
    return word != NULL
           && bs_operands_forbid (words, N_ ("“%s” is not one letter from A to Z, or one digit."));
  *character = (guchar) *parts[1];
  return TRUE;
}

static gboolean
parse_walk (BsOperands *words, BsQuestion *question)
{
  if (!parse_character (words, &question->operands[BS_KNOWN_CHARACTER])
      || !bs_operands_count (words, 0, MOST_CODE, &question->operands[BS_KNOWN_CODE])
      || !parse_character (words, &question->operands[BS_WANTED_CHARACTER]))
    return FALSE;

  const BsCodeWalk walk = bs_question_as_code_walk (*question);

  if (g_ascii_isdigit (walk.known) != g_ascii_isdigit (walk.wanted))
    return bs_operands_forbid (
        words,
        N_ ("Give two letters or two digits: there is no counting from one kind to the other."));
  if (walk.known == walk.wanted)
    return bs_operands_forbid (words, N_ ("The code of “%s” is given already."));
  if (walk.case_gap != 0 && walk.code != (guint) walk.known)
    return bs_operands_forbid (
        words, N_ ("That code is not ASCII, so it says nothing about letters of the other case."));
  return (int) walk.code + walk.steps >= 0
         || bs_operands_forbid (words, N_ ("The code of “%s” would be below 0."));
}

/* Codes of 7 or 8 bits, or whole bytes run together. */
static gboolean
parse_codes (BsOperands *words, BsQuestion *question)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *word; (word = bs_operands_next (words)) != NULL;)
    {
      const gsize length = strspn (word, "01"), width = length == 7 ? 7 : 8;

      if (length == 0 || length % width != 0 || word[length + (word[length] == ',')] != '\0')
        return bs_operands_forbid (words, N_ ("“%s” is not a code of 7 or 8 bits."));
      for (gsize at = 0; at < length && text->len <= BS_MAX_TEXT_LENGTH; at += width)
        g_string_append_c (
            text, (char) strtol (bs_answer_printf ("%.*s", (int) width, word + at).text, NULL, 2));
      for (gsize i = 0; i < text->len; i++)
        if (!g_ascii_isprint (text->str[i]))
          return bs_operands_forbid (
              words,
              N_ ("“%s” is not an ASCII character that can be shown. Those go from 32 to 126."));
      if (text->len > BS_MAX_TEXT_LENGTH)
        return bs_operands_forbid (words, N_ ("The text may have 64 characters at most."));
    }
  if (*text->str == ' ' || g_str_has_suffix (text->str, " ") || strstr (text->str, "  ") != NULL)
    return bs_operands_forbid (
        words,
        N_ ("The text has a space at one end, or two together, which an answer could not show."));
  question->text = g_intern_string (text->str);
  return text->len > 0;
}

static gboolean
parse_bytes (BsOperands *words, guint64 *point)
{
  const char *text;
  BsAnswer hex;
  char bytes[BS_MOST_UTF8_BYTES + 1] = "";

  if (!bs_operands_text (words, &text))
    return FALSE;
  if (!bs_utf8_read (text, &hex))
    return bs_operands_forbid (
        words, N_ ("Write up to four bytes, with two hexadecimal digits for each."));
  for (gsize i = 0; hex.text[2 * i] != '\0'; i++)
    bytes[i] = (char) (16 * g_ascii_xdigit_value (hex.text[2 * i])
                       + g_ascii_xdigit_value (hex.text[2 * i + 1]));
  *point = g_utf8_get_char_validated (bytes, -1);
  return (g_unichar_validate (*point) && 2 * bs_utf8_encode (*point).count == strlen (hex.text))
         || bs_operands_forbid (words,
                                N_ ("Those bytes are not the UTF-8 of exactly one character."));
}

static gboolean
parse_point (BsOperands *words, guint64 *point)
{
  const char *word = bs_operands_next (words);

  return word != NULL
         && ((bs_code_point_read (word, point) && g_unichar_validate (*point))
             || bs_operands_forbid (words, N_ ("“%s” is not a code point. They go from 0 to 10FFFF "
                                               "in hexadecimal, without D800 to DFFF.")));
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  switch (question->verb)
    {
    case BS_CHAR_CODE:
      return parse_walk (words, question);
    case BS_TO_ASCII:
      return bs_operands_text (words, &question->text)
             && (g_str_is_ascii (question->text)
                 || bs_operands_forbid (
                     words,
                     N_ ("ASCII has no accents, and no other alphabets. Ask for UTF-8 instead.")));
    case BS_FROM_ASCII:
      return parse_codes (words, question);
    case BS_TEXT_SIZE:
      return bs_operands_count (words, 1, MOST_CHARACTERS, &operands[BS_N_CHARACTERS])
             && bs_operands_count (words, 1, MOST_BITS_EACH, &operands[BS_BITS_EACH])
             && bs_operands_unit (words, &operands[BS_SIZE_UNIT]);
    case BS_TO_UTF8:
      return parse_point (words, &operands[BS_CODE_POINT]);
    default:
      return parse_bytes (words, &operands[BS_CODE_POINT]);
    }
}

/* The text as its bits, or the code point as its bytes. */
static BsAnswer
encode (BsQuestion question)
{
  const BsUtf8 utf8 = bs_utf8_encode (question.operands[BS_CODE_POINT]);

  return question.text != NULL ? bs_codes_write (question.text, strlen (question.text), 8)
                               : bs_utf8_write (&utf8);
}

static BsAnswer
leave_plain (BsQuestion question)
{
  return question.text != NULL ? bs_answer_printf ("%s", question.text)
                               : bs_code_point_write (question.operands[BS_CODE_POINT]);
}

static gboolean
is_encoding (BsQuestion question)
{
  return question.verb == BS_TO_ASCII || question.verb == BS_TO_UTF8;
}

static char *
write_operands (BsQuestion question)
{
  const guint64 *operands = question.operands;

  if (question.verb == BS_CHAR_CODE)
    return g_strdup_printf ("%c %u %c", (char) operands[BS_KNOWN_CHARACTER],
                            (guint) operands[BS_KNOWN_CODE], (char) operands[BS_WANTED_CHARACTER]);
  if (question.verb == BS_TEXT_SIZE)
    return g_strdup_printf ("%u %u %s", (guint) operands[BS_N_CHARACTERS],
                            (guint) operands[BS_BITS_EACH], bs_unit_word (operands[BS_SIZE_UNIT]));
  return g_strdup ((is_encoding (question) ? leave_plain (question) : encode (question)).text);
}

static BsAnswer
solve (BsQuestion question)
{
  if (question.verb == BS_CHAR_CODE)
    {
      const BsCodeWalk walk = bs_question_as_code_walk (question);

      return bs_integer_write ((int) walk.code + walk.steps + walk.case_gap);
    }
  return is_encoding (question) ? encode (question) : leave_plain (question);
}

static guint
get_text_level (const char *text)
{
  guint level = 1;

  for (; *text != '\0'; text++)
    level = MAX (level, g_ascii_isupper (*text) ? 1 : g_ascii_islower (*text) ? 2 : 3);
  return level;
}

static guint
get_level (BsQuestion question)
{
  if (question.verb == BS_CHAR_CODE)
    {
      const BsCodeWalk walk = bs_question_as_code_walk (question);

      return walk.case_gap != 0                                                   ? 3
             : walk.steps > 0 && walk.steps <= 5 && !g_ascii_isdigit (walk.known) ? 1
                                                                                  : 2;
    }
  if (question.verb == BS_TEXT_SIZE)
    {
      const BsChain chain = get_chain (question);

      if (question.operands[BS_SIZE_UNIT] <= BS_UNIT_BYTE && bs_chain_is_mental (chain))
        return 1;
      return bs_chain_is_rounded (chain) || question.operands[BS_SIZE_UNIT] > BS_UNIT_KB ? 3 : 2;
    }
  if (question.text != NULL)
    return get_text_level (question.text);
  return question.operands[BS_CODE_POINT] < 0x100   ? 1
         : question.operands[BS_CODE_POINT] < 0x800 ? 2
                                                    : 3;
}

static void
add_code (GArray *wrong, int code)
{
  if (code >= 0)
    bs_answers_add (wrong, bs_integer_write (code));
}

static void
slip_on_walk (guint slip, BsCodeWalk walk, GArray *wrong)
{
  const int right = (int) walk.code + walk.steps + walk.case_gap;
  const int place = walk.wanted - bs_character_get_anchor (walk.wanted);
  const gboolean is_letter = g_ascii_isalpha (walk.wanted);

  if (slip == OTHER_CASE && is_letter)
    add_code (wrong, right + (g_ascii_isupper (walk.wanted) ? BS_CASE_GAP : -BS_CASE_GAP));
  else if (slip == OFF_BY_ONE)
    {
      add_code (wrong, right + 1);
      add_code (wrong, right - 1);
    }
  else if (slip == WRONG_DIRECTION)
    add_code (wrong, right - 2 * walk.steps);
  else if (slip == (is_letter ? ALPHABET_PLACE : DIGIT_AS_NUMBER))
    add_code (wrong, place + is_letter);
}

/* The code that a character gets in one @variant of @slip. */
static char
mistake_code (guint slip, guint variant, char code)
{
  const char anchor = bs_character_get_anchor (code);

  if (slip == DIGIT_AS_NUMBER)
    return g_ascii_isdigit (code) ? (char) (code - anchor) : code;
  if (slip == OFF_BY_ONE && g_ascii_isalnum (code))
    return (char) (variant == 0 ? code + 1 : code - 1);
  if (!g_ascii_isalpha (code))
    return code;
  if (slip == ALPHABET_PLACE)
    return (char) (code - anchor + 1);
  if (slip != OTHER_CASE)
    return code;
  return variant == 0   ? g_ascii_toupper (code)
         : variant == 1 ? g_ascii_tolower (code)
                        : (char) (code ^ BS_CASE_GAP);
}

static void
slip_on_text (guint slip, BsQuestion question, GArray *wrong)
{
  const guint n_variants = slip == OTHER_CASE ? 3 : slip == OFF_BY_ONE ? 2 : 1;

  for (guint variant = 0; variant < n_variants; variant++)
    {
      g_autoptr (GString) codes = g_string_new (NULL);

      for (const char *at = question.text; *at != '\0'; at++)
        if (slip == CODES_FOR_CHARACTERS)
          g_string_append_printf (codes, at > question.text ? " %d" : "%d", *at);
        else if (slip != SPACE_LEFT_OUT || *at != ' ')
          g_string_append_c (codes, mistake_code (slip, variant, *at));
      bs_answers_add (wrong, question.verb == BS_TO_ASCII ? bs_codes_write (
                                 codes->str, codes->len, slip == SEVEN_BITS ? 7 : 8)
                                                          : bs_answer_printf ("%s", codes->str));
    }
}

/* All the bytes as one number, the first at the top. */
static guint64
mistake_bytes (guint slip, gunichar point)
{
  const BsUtf8 utf8 = bs_utf8_encode (point);
  const guint64 at_left = (guint64) point << (utf8.joined.width - g_bit_storage (point));
  guint64 bytes = 0;

  for (guint i = 0; i < utf8.count; i++)
    {
      const guint later = utf8.count - 1 - i, width = utf8.shares[i].width;
      const guint64 marker = utf8.markers[i].bits << width, share = utf8.shares[i].bits;
      guint64 byte = share;

      if (slip == CUT_IN_EIGHTS)
        byte = marker | bs_pattern (point >> 8 * later, width).bits;
      else if (slip == PADDED_ON_THE_RIGHT)
        byte = marker | bs_pattern (at_left >> 6 * later, width).bits;
      else if (slip == (i == 0 ? MARKERS_MISSING : MARKER_KEPT))
        byte = marker | share;
      bytes = bytes << 8 | byte;
    }
  return bytes;
}

static void
slip_on_point (guint slip, BsQuestion question, GArray *wrong)
{
  const gunichar point = question.operands[BS_CODE_POINT];
  const BsUtf8 utf8 = bs_utf8_encode (point);

  if (question.verb == BS_FROM_UTF8)
    bs_answers_add (wrong, bs_code_point_write (slip == NOT_ENCODED ? g_ascii_strtoull (
                                                    bs_utf8_write (&utf8).text, NULL, 16)
                                                                    : mistake_bytes (slip, point)));
  else if (slip != NOT_ENCODED)
    bs_answers_add (wrong,
                    bs_digits_write (mistake_bytes (slip, point), BS_BASE_HEX, 2 * utf8.count));
  else
    {
      bs_answers_add (wrong, bs_digits_write (point, BS_BASE_HEX, point > 0xFFFF ? 6 : 4));
      if (point <= 0xFF)
        bs_answers_add (wrong, bs_digits_write (point, BS_BASE_HEX, 2));
    }
}

static void
slip_on_size (guint slip, BsQuestion question, GArray *wrong)
{
  bs_chain_make_slip (get_chain (question), slip, wrong);
  if (slip != ONE_BYTE_EACH)
    return;
  question.operands[BS_BITS_EACH] = 8;
  bs_chain_add_as_slip (get_chain (question), wrong);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  if (question.verb == BS_CHAR_CODE)
    slip_on_walk (slip, bs_question_as_code_walk (question), wrong);
  else if (question.verb == BS_TEXT_SIZE)
    slip_on_size (slip, question, wrong);
  else if (question.text != NULL)
    slip_on_text (slip, question, wrong);
  else
    slip_on_point (slip, question, wrong);
}

const BsTopicInfo bs_text_topic = {
  .id = "text",
  .name = N_ ("Text"),
  .emblem = "Aa",
  .group = BS_GROUP_MEDIA,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = bs_characters_propose,
  .get_level = get_level,
  .get_format = bs_characters_get_format,
  .solve = solve,
  .make_slip = make_slip,
  .get_chain = get_chain,
};
