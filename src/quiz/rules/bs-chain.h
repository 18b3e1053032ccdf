/* A calculation of sizes: a number that is multiplied and divided, link by link. A topic builds
 * one from its question, and gets from it the answer, the slips with units, the working and the
 * blanks. */

#pragma once

#include "quiz/rules/bs-answer-type.h"
#include "quiz/rules/bs-size.h"

/* The decimal places to which an answer is rounded. */
#define BS_ROUNDED_PLACES 2
#define BS_MOST_LINKS 16

typedef enum
{
  BS_TIMES,
  BS_OVER,
} BsLinkSign;

/* Its strings are English, marked with N_(). */
typedef struct
{
  BsLinkSign sign;
  BsAmount by;
  BsUnit unit;          /* of the result; or BS_UNIT_NONE, and then it has a measure */
  const char *measure;  /* such as "pixels" */
  const char *prompt;   /* asks what the result means */
  const char *why;      /* the reason for the operation */
  BsUnit from;          /* only if it changes the unit, and then it has none of the strings */
  const char *singular; /* of the measure, where the result can be 1 */
} BsLink;

typedef enum
{
  BS_KEEP_FRACTION,
  BS_ROUND_DOWN,
  BS_ROUND_UP,
} BsChainEnd;

typedef struct
{
  BsAmount start;
  BsChainEnd end;
  const char *typed_measure; /* as BsAnswerFormat's unit, for an answer that is no size */
  BsUnits named;             /* by the question */
  guint count;
  BsLink links[BS_MOST_LINKS];
} BsChain;

void bs_chain_add (BsChain *self, BsLink link);
/* Adds a link for each step between two units. */
void bs_chain_convert (BsChain *self, BsUnit from, BsUnit to);

BsDecimal bs_link_apply (const BsLink *self, BsDecimal number);
/* Before any rounding. */
BsDecimal bs_chain_work_out (BsChain self);
/* Whether the answer is given to BS_ROUNDED_PLACES for having more. */
gboolean bs_chain_is_rounded (BsChain self);
/* Whether every link is a times table, give or take some zeros. */
gboolean bs_chain_is_mental (BsChain self);

BsAnswerFormat bs_chain_get_format (BsChain self);
BsAnswer bs_chain_solve (BsChain self);
/* Whether @answer is the solution, or comes closer to the exact result. */
gboolean bs_chain_accepts (BsChain self, BsAnswer answer);
/* Adds the likeliest of those closer answers, for a marker that compares text. */
void bs_chain_list_accepted (BsChain self, GArray *answers);

/* A topic's slips start with these. */
typedef enum
{
  BS_CHAIN_BITS_FOR_BYTES,
  BS_CHAIN_NOT_CONVERTED,
  BS_CHAIN_OTHER_FACTOR,
  BS_CHAIN_WRONG_WAY,
  BS_CHAIN_STEP_MISSED,
  BS_CHAIN_STEP_TOO_MANY,
  BS_CHAIN_BADLY_ROUNDED,
  BS_N_CHAIN_SLIPS
} BsChainSlip;

/* Their entries, for a set of @skills. */
#define BS_CHAIN_SLIPS(skills)                                                                     \
  { "bits-for-bytes", skills, N_ ("Bits and bytes mixed up"),                                      \
    N_ ("It looks as if you mixed up bits and bytes"),                                             \
    N_ ("A byte is 8 bits. Check which you have, and which the question wants.") },                \
      { "not-converted", skills, N_ ("Unit not changed"),                                          \
        N_ ("It looks as if you did not change the unit"),                                         \
        N_ ("Write the unit beside every number, and see where it has to change.") },              \
      { "other-factor", skills, N_ ("1000 and 1024 mixed up"),                                     \
        N_ ("It looks as if you mixed up 1000 and 1024"),                                          \
        N_ ("Both are in use, so the question always says which to take.") },                      \
      { "wrong-way", skills, N_ ("Multiplying and dividing swapped"),                              \
        N_ ("It looks as if you swapped multiplying and dividing"),                                \
        N_ ("It takes more of a smaller unit, so multiply. It takes fewer of a larger one, so "    \
            "divide.") },                                                                          \
      { "step-missed", skills, N_ ("A unit skipped"),                                              \
        N_ ("It looks as if you missed a step between the units"),                                 \
        N_ ("Go one unit at a time: bytes, kilo, mega, giga, tera, peta.") },                      \
      { "step-too-many", skills, N_ ("A unit too far"),                                            \
        N_ ("It looks as if you went one unit too far"),                                           \
        N_ ("Go one unit at a time: bytes, kilo, mega, giga, tera, peta.") },                      \
  {                                                                                                \
    "badly-rounded", skills, N_ ("Badly rounded"),                                                 \
        N_ ("It looks as if only your rounding is out"),                                           \
        N_ ("Keep up to two decimal places. If the third is 5 or more, round the second up.")      \
  }

/* Does nothing for a @slip that is the topic's own. */
void bs_chain_make_slip (BsChain self, guint slip, GArray *wrong);
/* Adds the result of this chain, which a slip has changed, as a wrong answer. */
void bs_chain_add_as_slip (BsChain self, GArray *wrong);
