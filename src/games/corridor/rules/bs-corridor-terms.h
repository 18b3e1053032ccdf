/* The terms on which a corridor is played, and the codes of its refusals and errors. */

#pragma once

#include "base/bs-base.h"
#include "play/rules/bs-game-codes.h"
#include "play/rules/bs-position.h"
#include "quiz/rules/bs-question-set.h"

#define BS_MAX_LOCKS 8
#define BS_MAX_LOCK_VALUE 65535

typedef enum
{
  BS_AID_FULL,
  BS_AID_PLACES,
  BS_AID_NONE,
  BS_AID_UNSET, /* the level leaves it to the player's preference */
} BsAid;

typedef struct
{
  BsQuestion question;
  guint max;           /* each attempt draws a value up to this; 0 if the value is fixed */
  gboolean just_drawn; /* the file gave no value, so it cannot hold an answer either */

  /* A lock of version 2 is written as its question, and has no max. */
  gboolean is_any_topic;
  BsSkills skills; /* the topic or skill from which each attempt draws a question */
  guint bits;      /* 0 if the question is fixed */
} BsLock;

/* The terms on which a board is played. */
typedef struct
{
  BsBase base;
  guint move_limit; /* 0 for none */
  BsAid aid;
  guint n_locks;
  BsLock locks[BS_MAX_LOCKS];
} BsCorridorTerms;

#define BS_CORRIDOR_CODES BS_CODES_OF_GAME (corridor)

enum
{
  BS_REFUSAL_AT_LOCK = BS_CORRIDOR_CODES, /* a move at a lock */
  BS_REFUSAL_NO_LOCK,                     /* an answer away from one */
  BS_REFUSAL_NO_HINT_AT_LOCK,
  BS_REFUSAL_NO_WAY_LEFT,
  BS_REFUSAL_SEARCH_TOO_LONG,
  BS_REFUSAL_NO_SUCH_TOOL,
  BS_REFUSAL_SPLIT_ONE,
  BS_REFUSAL_SPLIT_MISSING,
  BS_REFUSAL_TOO_MANY_CHARGES, /* this and the next two: what a tool would leave */
  BS_REFUSAL_CHARGE_TOO_HEAVY,
  BS_REFUSAL_NO_CHARGE_LEFT,
  BS_REFUSAL_NO_CHARGE, /* the first of 64, one for each weight */
  BS_CORRIDOR_REFUSALS_END = BS_REFUSAL_NO_CHARGE + 64
};

/* No refusal for a @missing weight of 0. */
static inline BsRefusal
bs_refusal_for_charge (guint64 missing)
{
  return missing == 0 ? BS_REFUSAL_NONE : BS_REFUSAL_NO_CHARGE + __builtin_ctzll (missing);
}

/* 0 unless @refusal is for a charge. */
static inline guint64
bs_refusal_get_missing_charge (BsRefusal refusal)
{
  return refusal >= BS_REFUSAL_NO_CHARGE && refusal < BS_CORRIDOR_REFUSALS_END
             ? G_GUINT64_CONSTANT (1) << (refusal - BS_REFUSAL_NO_CHARGE)
             : 0;
}

/* Each comment lists the details that the code sets. */
enum
{
  BS_ERROR_CORRIDOR_ROWS = BS_CORRIDOR_CODES, /* found, expected */
  BS_ERROR_CORRIDOR_LENGTH,                   /* found, least, most */
  BS_ERROR_NO_WAY,                            /* the terminal cannot be reached */
  BS_ERROR_LIMIT_BELOW_PAR,                   /* found: the limit; least: par */
  BS_ERROR_LOCK_SAME_BASES,
  BS_ERROR_LOCK_TOPIC,          /* text: the topics */
  BS_ERROR_LOCK_MIXED,          /* member: one of a conversion, beside a question or a topic */
  BS_ERROR_LOCK_VALUE_PAST_MAX, /* found, most */
  BS_ERROR_LOCK_UNDRAWN,        /* an answer to a lock with no value */
  BS_ERROR_NUMBER_NOT_DECIMAL,  /* member, text; found, expected: its two readings */
  BS_ERROR_HEIST_ROWS,          /* found, least, expected: the most */
  BS_ERROR_CELL_NEEDS_VERSION,  /* row, column, text; least: the first version with that symbol */
  BS_ERROR_LETTER_UNKNOWN,      /* row, column, text: a letter that the legend lacks */
  BS_ERROR_LEGEND_LETTER,       /* text: a name in the legend that is no free letter */
  BS_ERROR_LEGEND_MEANING,      /* neither a pad nor a door, or both */
  BS_ERROR_VALUE_MISFITS_CARD,  /* member, found: the card's bits */
  BS_ERROR_SIGNED_MISFITS_CARD, /* the same, where it may be negative */
  BS_ERROR_CHARGE_NO_POWER,     /* found: which item */
  BS_ERROR_TOOL_UNKNOWN,        /* found: which item */
  BS_ERROR_TOOLS_NEED_CHARGES,
  BS_ERROR_GEMS_NEED_CHARGES,
  BS_ERROR_START_IS_DEADLY, /* row, column */
  BS_ERROR_PERIOD_TOO_LONG, /* most */
  BS_ERROR_TOO_MANY_STATES, /* most */
  BS_ERROR_CHALLENGE_NO_CORRIDOR,
  BS_ERROR_CHALLENGE_TOO_LARGE,
  BS_ERROR_NOT_A_CORRIDOR,
  BS_ERROR_TOO_LONG_TO_EDIT, /* found, most */
  BS_ERROR_ACTION_TOOL,      /* text: what stands for the tool; may be empty */
  BS_ERROR_ACTION_SPLIT_WHAT,
  BS_ERROR_NOT_A_RUN,
  BS_ERROR_IMPOSSIBLE_RUN,
  BS_CORRIDOR_ERRORS_END
};

enum
{
  BS_PLACE_LOCK = BS_CORRIDOR_CODES,
  BS_PLACE_CARD,
  BS_PLACE_LETTER, /* of the legend; the number is its character */
};
