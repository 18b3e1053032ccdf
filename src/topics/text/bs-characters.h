/* Text: "char-code D 68 K", "to-ascii Hi", "from-ascii 01001000 01101001", "text-size 120 16 B",
 * "to-utf8 00F1" and "from-utf8 C3B1". */

#pragma once

#include "quiz/rules/bs-chain.h"
#include "quiz/rules/bs-question.h"
#include "topics/text/bs-utf8.h"

#define BS_CASE_GAP ('a' - 'A')

/* The verbs, which are also the skills. */
typedef enum
{
  BS_CHAR_CODE,
  BS_TO_ASCII,
  BS_FROM_ASCII,
  BS_TEXT_SIZE,
  BS_TO_UTF8,
  BS_FROM_UTF8,
} BsCharacterTask;

/* The operands. Both ways of ASCII have only a text. */
enum
{
  BS_KNOWN_CHARACTER = 0,
  BS_KNOWN_CODE = 1,
  BS_WANTED_CHARACTER = 2,

  BS_N_CHARACTERS = 0,
  BS_BITS_EACH = 1,
  BS_SIZE_UNIT = 2,

  BS_CODE_POINT = 0,
};

/* The way from one character's code to another's. */
typedef struct
{
  char known, wanted;
  guint code;
  char between; /* the wanted one in the case of the known one */
  int steps;    /* from the known one to that */
  int case_gap; /* and from there to the wanted one */
} BsCodeWalk;

BsCodeWalk bs_question_as_code_walk (BsQuestion question);
/* The character that pupils count from: A, a or 0. Any other sign is its own anchor. */
char bs_character_get_anchor (char character);
/* "01001000 01101001", with @width bits for each of @count @codes. */
BsAnswer bs_codes_write (const char *codes, gsize count, guint width);

/* For BsTopicInfo. */
BsQuestion bs_characters_propose (guint skill, guint level, guint bits, BsRandom *random);
BsAnswerFormat bs_characters_get_format (BsQuestion question);
