/* A working as data. A topic's wording builds it; print/bs-blackboard.h paints it, and the
 * functions at the end print and speak it. None of those knows a topic.
 *
 * Each method is a list of steps in words, and a list of blocks to paint from top to bottom.
 * Whatever has a `step` appears once that many steps are shown, so 0 is there from the start.
 * Strings must be literals, translations, or kept with bs_method_keep(). */

#pragma once

#include <glib.h>

#define BS_ALL_STEPS G_MAXUINT
#define BS_MAX_TERMS 5
#define BS_MAX_METHODS 4

typedef enum
{
  BS_DIGIT_GIVEN,
  BS_DIGIT_ANSWER,
  BS_DIGIT_PADDING,
  BS_DIGIT_CARRY, /* small, and without a tile */
  BS_DIGIT_LOST,  /* struck out */
} BsDigitRole;

typedef struct
{
  char symbol; /* a space leaves the place empty */
  BsDigitRole role;
  guint step;
  gboolean highlighted;
  const char *weight; /* this and the next two may be NULL */
  const char *power;  /* "8²" */
  const char *worth;  /* "14", beside an E */
  guint ordinal;      /* which digit of the answer it is, from 1 at the right; or 0 */
  guint used_in;      /* the one step during which it is highlighted; or 0 */
} BsDigit;

/* Joins neighbouring digits to the one that they make: above them if it is given, else below. */
typedef struct
{
  guint first;
  guint count;
  BsDigit digit;
  const char *label; /* COLUMNS: written below the last row in place of the digit, at its step */
} BsBracket;

typedef struct
{
  const char *terms[BS_MAX_TERMS]; /* lined up with those of the other rows; the rest are NULL */
  guint step;
  gboolean ruled; /* COLUMNS: a line above it, as over a total */
  int shift; /* COLUMNS: arrows bring the row above so many places right, or left if negative */
  const char *label; /* COLUMNS: words to its left. SWATCHES: below it. */
  const char *note;  /* COLUMNS: figures to its right */
  guint point;       /* COLUMNS: how many digits follow its point, or 0 */
  gboolean is_given; /* PIXELS: they show from the start, and only the note at the step */
  guint32 colour;    /* SWATCHES: 0xRRGGBB */
  guint branches[2]; /* TREE: the rows below it, counted from 1; both are 0 for a leaf */
  GArray *digits;    /* of BsDigit, from the left */
} BsRow;

typedef enum
{
  BS_BLOCK_CAPTION,   /* text */
  BS_BLOCK_FORMULA,   /* text, broken before a plus sign if it is long */
  BS_BLOCK_PLACES,    /* one row of digits under their weights, wrapped after wrap_after */
  BS_BLOCK_GROUPS,    /* text over one row of digits, with brackets, and gaps by group_size */
  BS_BLOCK_LADDER,    /* up to 64 rows of terms and one digit, headed by text, to be read upwards */
  BS_BLOCK_EQUATIONS, /* rows of terms, in two columns if there are more than wrap_after */
  BS_BLOCK_COLUMNS,   /* rows of digits lined up at the right, each labelled by its terms */
  BS_BLOCK_SWATCHES,  /* rows as patches of colour, side by side */
  BS_BLOCK_TREE,   /* rows as nodes, the root last: a term each, and a label and a note at a leaf */
  BS_BLOCK_PIXELS, /* rows of a picture: each has its pixels as its term, and a note */
} BsBlockType;

typedef struct
{
  BsBlockType type;
  const char *text;
  guint step;       /* of the text of a caption or a formula, and of the arrow of a ladder */
  guint wrap_after; /* 0 for no limit */
  guint group_size; /* 0 for no gaps */
  guint64 gaps;     /* more of them: bit n leaves one with n digits to its right */
  GPtrArray *rows;  /* of BsRow */
  GArray *brackets; /* of BsBracket */
} BsBlock;

typedef struct
{
  const char *written;
  const char *spoken;
} BsStep;

typedef struct
{
  const char *name;
  const char *result; /* painted last, with the last step; may be NULL */
  GArray *steps;      /* of BsStep */
  GPtrArray *blocks;  /* of BsBlock */
  GPtrArray *strings;
} BsMethod;

typedef struct
{
  GPtrArray *methods;      /* of BsMethod, the main one first */
  char *solved;            /* the question with its answer, which each method ends with */
  gboolean has_comparison; /* the last method sets a wrong answer beside the right one */
} BsWorking;

BsWorking *bs_working_new (const char *solved);
void bs_working_free (BsWorking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsWorking, bs_working_free)

/* These return strings that last as long as the method. The first takes ownership of @string. */
const char *bs_method_take (BsMethod *self, char *string);
const char *bs_method_keep (BsMethod *self, const char *text);
const char *bs_method_printf (BsMethod *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These return what they add, which belongs to the working. The arrays of @block and @row are made
 * for them. */
BsMethod *bs_working_add_method (BsWorking *self, const char *name);
BsBlock *bs_method_add_block (BsMethod *self, BsBlock block);
BsRow *bs_block_add_row (BsBlock *self, BsRow row);

void bs_row_add_digit (BsRow *self, BsDigit digit);

/* The digit with @place others to its right. */
BsDigit *bs_row_get_digit (const BsRow *self, guint place);

/* Returns the number of the step, from 1. */
guint bs_method_add_step (BsMethod *self, const char *written, const char *spoken);

/* The steps for a terminal, one to a line, with no final newline. */
char *bs_method_print (const BsMethod *self);

/* Every method, with its name, as sentences for a screen reader. */
char *bs_working_speak (const BsWorking *self);
