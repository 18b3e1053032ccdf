/* Units of information, and sizes such as 1.5 MB, as questions give them. */

#pragma once

#include "quiz/rules/bs-decimal.h"
#include "quiz/rules/bs-operands.h"

/* Within a family, each is made of the one before it. */
typedef enum
{
  BS_UNIT_NONE,
  BS_UNIT_BIT,
  BS_UNIT_NIBBLE,
  BS_UNIT_BYTE,
  BS_UNIT_KB,
  BS_UNIT_MB,
  BS_UNIT_GB,
  BS_UNIT_TB,
  BS_UNIT_PB,
  BS_UNIT_KIB,
  BS_UNIT_MIB,
  BS_UNIT_GIB,
  BS_UNIT_TIB,
  BS_UNIT_PIB,
  /* These are only for speeds. */
  BS_UNIT_KBIT,
  BS_UNIT_MBIT,
  BS_UNIT_GBIT,
} BsUnit;

/* A set with 1 << unit for each. */
typedef guint BsUnits;

#define BS_UNITS_BETWEEN(first, last) ((2u << (last)) - (1u << (first)))
#define BS_UNITS_BY_1000 BS_UNITS_BETWEEN (BS_UNIT_KB, BS_UNIT_PB)
#define BS_UNITS_BY_1024 BS_UNITS_BETWEEN (BS_UNIT_KIB, BS_UNIT_PIB)
#define BS_UNITS_OF_SPEED BS_UNITS_BETWEEN (BS_UNIT_KBIT, BS_UNIT_GBIT)

typedef struct
{
  BsAmount amount;
  BsUnit unit;
} BsSize;

gboolean bs_units_have (BsUnits units, BsUnit unit);
/* Whether they go both by 1000 and by 1024, so that MB cannot stand for MiB. */
gboolean bs_units_are_mixed (BsUnits units);

/* As a question's line has it: "bit", "B", "KiB". */
const char *bs_unit_word (BsUnit unit);
/* The unit that it is made of, and how many of those. */
BsUnit bs_unit_get_part (BsUnit unit);
guint bs_unit_count_parts (BsUnit unit);
guint64 bs_unit_count_bits (BsUnit unit);
/* MB for MiB, and MiB for MB. A unit of neither family is its own twin. */
BsUnit bs_unit_get_twin (BsUnit unit);
/* The largest unit that both are made of. */
BsUnit bs_unit_find_common (BsUnit one, BsUnit other);
/* Whether @word, in any case and any language, is a symbol or a name of @unit. */
gboolean bs_unit_is_named (BsUnit unit, const char *word);

BsDecimal bs_size_count_bits (BsSize self);
/* "1.5 MB" */
BsAnswer bs_size_write (BsSize self);

/* A size takes this many of a question's operands. */
#define BS_SIZE_OPERANDS 2
void bs_size_store (BsSize self, guint64 *operands);
BsSize bs_size_load (const guint64 *operands);

gboolean bs_operands_unit (BsOperands *self, guint64 *unit);
/* These two read a number and its unit, in one word or two, and store them in @operands. */
gboolean bs_operands_size (BsOperands *self, guint64 *operands);
gboolean bs_operands_speed (BsOperands *self, guint64 *operands);
