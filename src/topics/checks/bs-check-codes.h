/* The arithmetic of parity, Hamming codes and check digits, for questions and toys alike. */

#pragma once

#include "quiz/rules/bs-exact.h"

#define BS_MOST_BLOCK_LINES 16
#define BS_MOST_CHECKED_DIGITS 12
/* The letter of a Spanish identity number, for each remainder from 0. */
#define BS_DNI_LETTERS "TRWAGMYFPDXBNJZSQVHLCKE"

/* The bit that gives @bits the parity. So it is 1 for a received word that fails its check. */
guint bs_parity_bit (guint64 bits, gboolean is_odd);
/* Places count from 1 at the left, here and below. */
guint bs_place_get (BsPattern word, guint place);
BsPattern bs_place_flip (BsPattern word, guint place);

typedef enum
{
  BS_ROWS,
  BS_COLUMNS,
} BsAxis;

/* Its last row and its last column are parity bits. */
typedef struct
{
  gboolean is_odd;
  guint counts[2]; /* by BsAxis */
  guint64 rows[BS_MOST_BLOCK_LINES];
} BsParityBlock;

/* Row or column @number, from 1. */
BsPattern bs_parity_block_get_line (const BsParityBlock *self, BsAxis axis, guint number);
gboolean bs_parity_block_fails (const BsParityBlock *self, BsAxis axis, guint number);
/* Works out the last column, and then the last row. */
void bs_parity_block_seal (BsParityBlock *self);
/* With odd parity and sides that differ by an odd number, the corner bit cannot suit both its row
 * and its column. Returns whether the last line of @axis fails for that reason alone. */
gboolean bs_parity_block_excuses_last (const BsParityBlock *self, BsAxis axis);
/* How many lines fail without excuse. The first is put in @number. */
guint bs_parity_block_find (const BsParityBlock *self, BsAxis axis, guint *number);

/* Hamming codes have even parity, and their parity bits in places 1, 2, 4 and so on. The one in
 * place @check covers the places that have @check in their binary number. */
gboolean bs_hamming_is_check (guint place);
/* @data in its places, with 0 for each parity bit. */
BsPattern bs_hamming_spread (BsPattern data);
BsPattern bs_hamming_encode (BsPattern data);
/* The ones that @check covers. */
guint bs_hamming_count (BsPattern word, guint check);
/* The sum of the checks that fail, which is the place of a single wrong bit. */
guint bs_hamming_syndrome (BsPattern word);

typedef enum
{
  BS_SCHEME_EAN,
  BS_SCHEME_ISBN10,
  BS_SCHEME_DNI,
} BsCheckScheme;
/* They end in NULL. */
extern const char *const bs_check_scheme_words[];

typedef struct
{
  BsCheckScheme scheme;
  char digits[BS_MOST_CHECKED_DIGITS + 1]; /* without the check digit */
} BsCheckedNumber;

guint bs_checked_get_modulus (const BsCheckedNumber *self);
/* The weight of the digit at @index, from 0 at the left. A DNI has none: it is divided whole. */
guint bs_checked_get_weight (const BsCheckedNumber *self, guint index);
guint bs_checked_get_product (const BsCheckedNumber *self, guint index);
/* The number that is divided by the modulus. */
guint bs_checked_get_total (const BsCheckedNumber *self);
/* What the check digit stands for, which is below the modulus. */
guint bs_checked_get_value (const BsCheckedNumber *self);
/* How @value is written. */
char bs_checked_write (const BsCheckedNumber *self, guint value);
