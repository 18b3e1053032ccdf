/* Sizes and their units: "size 3 KiB bit", "largest-size 900 kB 1.5 MB", "smallest-size …",
 * "files-in 2 GiB 5 MiB", "discs-for 9 GB 700 MB", "total-size 500 4 MB GB" and "transfer 60 MB 25
 * Mbit/s". */

#pragma once

#include "quiz/rules/bs-chain.h"
#include "quiz/rules/bs-question.h"
#include "quiz/rules/bs-size-answer.h"

typedef enum
{
  BS_UNITS_SIZE,
  BS_UNITS_LARGEST,
  BS_UNITS_SMALLEST,
  BS_UNITS_FILES_IN,
  BS_UNITS_DISCS_FOR,
  BS_UNITS_TOTAL,
  BS_UNITS_TRANSFER,
} BsUnitsTask;

typedef enum
{
  BS_UNITS_SKILL_BYTES,
  BS_UNITS_SKILL_BY_1000,
  BS_UNITS_SKILL_BY_1024,
  BS_UNITS_SKILL_COMPARE,
  BS_UNITS_SKILL_TOTAL,
  BS_UNITS_SKILL_FILES_IN,
  BS_UNITS_SKILL_DISCS_FOR,
  BS_UNITS_SKILL_TRANSFER,
} BsUnitsSkill;

typedef struct
{
  BsUnitsTask task;
  BsSize sizes[BS_MOST_SIZES]; /* in the order of its line; a speed is what one second carries */
  guint count;                 /* of the sizes to compare, or of the files to total */
  BsUnit unit;                 /* of the answer, if that is a size to work out */
} BsUnitsQuestion;

BsUnitsQuestion bs_question_as_units (BsQuestion question);
BsQuestion bs_units_question (BsUnitsQuestion asked);

gboolean bs_units_is_comparison (BsUnitsQuestion asked);
BsQuestion bs_units_propose (guint skill, guint level, guint bits, BsRandom *random);

/* The rest are for comparisons. */
BsUnits bs_units_list_named (BsUnitsQuestion asked);
/* The unit in which its sizes are best compared. */
BsUnit bs_units_find_common (BsUnitsQuestion asked);
/* Takes size @index into that unit, in one link or none. */
BsChain bs_units_get_common_chain (BsUnitsQuestion asked, guint index);
/* The index of the size that answers it. FALSE if two tie for that. */
gboolean bs_units_find_extreme (BsUnitsQuestion asked, guint *index);
