/* A working with blanks: what a pupil would write on paper, in its places and in its order.
 *
 * It is a list of tables, from top to bottom, and a list of blanks, each of which has a box in a
 * table. Whatever is put in a table appears once the blanks that were asked before it are filled.
 * The last blank is the whole answer.
 *
 * All text is copied. Numerals in sentences may carry subscripts; see bs_sentence(). */

#pragma once

#include "quiz/rules/bs-question.h"

#define BS_MAX_HINTS 3
#define BS_MAX_CHOICES 4

/* A word to choose. */
typedef struct
{
  const char *id;   /* never translated */
  const char *name; /* a literal or a translation */
} BsNamed;

/* What belongs in a blank, and how it is read. tutor/text/bs-entries.h makes them. */
typedef struct
{
  BsAnswerFormat format;
  BsAnswer right;
  char shown[2 * BS_ANSWER_SIZE];
  const char *keys;                /* for a keypad */
  gboolean is_one_key;             /* the window takes it without Enter */
  BsNamed choices[BS_MAX_CHOICES]; /* if there are any, the format is not used */
} BsEntry;

typedef enum
{
  BS_INK_DIGIT,   /* large */
  BS_INK_FIGURES, /* the numbers of a line */
  BS_INK_SMALL,   /* figures under the digits */
  BS_INK_WEIGHT,
  BS_INK_CARRY,
  BS_INK_SIGN,  /* + and AND, and the words of a line */
  BS_INK_LABEL, /* of a row */
  BS_INK_POINT,
  /* These have no text. */
  BS_INK_GAP, /* between groups of digits, where a long row may break */
  BS_INK_RULE,
  BS_INK_SWATCH,
  BS_INK_PIXEL,
} BsSpotInk;

/* Columns are in the order of their numbers, and one that holds nothing takes no room. A digit's
 * place, from 0 at the right, has every other column: gaps and points go between. */
#define BS_COLUMN_OF(place) (-2 * (int) (place))
#define BS_LABEL_COLUMN G_MININT

typedef struct
{
  guint first_row, last_row;
  int first_column, last_column;
} BsArea;

typedef struct _BsBlank BsBlank;
typedef struct _BsBlanks BsBlanks;

/* One thing on the paper. */
typedef struct
{
  guint row;
  int first_column, last_column;
  BsSpotInk ink;
  const char *text;
  const BsBlank *blank; /* whose box it is, or NULL */
  guint from;           /* how many blanks are filled when it appears */
  gboolean is_telling;  /* the box would give something away, so it shows only when asked */
  gboolean is_lost;     /* struck out */
  gboolean has_bracket; /* a bracket joins the columns above it */
  guint32 colour;       /* of a swatch or a pixel: 0xRRGGBB */
} BsSpot;

typedef struct
{
  BsBlanks *blanks;
  const char *caption; /* must give no result away, since empty frames print it */
  const char *why;     /* said while the pupil works here; may be NULL */
  guint from;
  gboolean has_lines; /* it is read along its rows, not down its columns */
  GArray *rows;       /* the BsSpotInk of each */
  GPtrArray *spots;   /* of BsSpot */
} BsTable;

typedef struct
{
  const char *wrong; /* spelled as BsAnswer would */
  const char *advice;
} BsForeseen;

struct _BsBlank
{
  BsTable *table;
  BsSpot *box;
  guint index;
  const char *role; /* see tutor/text/bs-roles.h */
  BsEntry entry;
  const char *prompt;
  const char *seen; /* what a sighted pupil gets from the table; may be NULL */
  const char *hints[BS_MAX_HINTS];
  guint n_hints;
  GArray *foreseen;   /* of BsForeseen */
  BsArea look;        /* highlighted while it is asked; by default its column or line */
  gboolean goes_on;   /* it belongs to the step of the blank before, as a carry does */
  gboolean is_copy;   /* it is the answer, and the table before it already spells that out */
  const char *terms;  /* digits to picture as a sum beside advice, such as "111"; may be NULL */
  gboolean has_carry; /* the first of those terms is a carry */
};

struct _BsBlanks
{
  BsQuestion question;
  GPtrArray *tables; /* of BsTable */
  GPtrArray *list;   /* of BsBlank */
  BsNamed methods[BS_MAX_CHOICES];
  guint n_methods; /* 0 if there is no choice */
  guint method;
  GStrv liked;
  GStringChunk *strings;
};

/* @liked, which may be NULL, has ids of methods, the favourite first. */
BsBlanks *bs_blanks_new (BsQuestion question, const char *const *liked);
void bs_blanks_free (BsBlanks *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsBlanks, bs_blanks_free)

const char *bs_blanks_printf (BsBlanks *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
BsBlank *bs_blanks_get_last (const BsBlanks *self);

/* Offers two methods, and returns whether the pupil takes the first. An id means the same method
 * in every topic, since the pupil's choice carries over. */
gboolean bs_blanks_choose (BsBlanks *self, BsNamed first, BsNamed second);

/* Whether the pupil likes method @id better than @other. */
gboolean bs_blanks_prefers (const BsBlanks *self, const char *id, const char *other);

/* A table of digits in columns. */
BsTable *bs_blanks_add_columns (BsBlanks *self, const char *caption, const char *why);
/* These return the number of the row. @label may be NULL. */
guint bs_table_add_row (BsTable *self, BsSpotInk ink, const char *label);
/* @sign, which may be NULL, stands at its left. */
guint bs_table_add_digits (BsTable *self, const char *sign, const char *digits);
void bs_table_add_rule (BsTable *self);
/* After every @size of @width places. */
void bs_table_add_gaps (BsTable *self, guint width, guint size);
/* Leaves @places to the right of @sign. */
void bs_table_put_point (BsTable *self, guint row, guint places, const char *sign);
BsSpot *bs_table_put (BsTable *self, guint row, int place, const char *text);
/* A box that only an empty frame shows, where a missing box would give something away. */
void bs_table_put_spare (BsTable *self, guint row, int place, const char *text);
BsBlank *bs_table_ask (BsTable *self, guint row, int place, const char *role, BsEntry entry);

/* A table of lines, such as "52 ÷~2 = ? remainder ?". Spaces part what lines up with the other
 * lines, except between two words, and ~ is a space that never does. Each ? is a box, for the next
 * bs_line_ask(). A part that starts with a figure is left out of an empty frame once anything has
 * been asked. */
BsTable *bs_blanks_add_lines (BsBlanks *self, const char *caption, const char *why);
void bs_table_add_line (BsTable *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Ends the last line with a patch of @rgb, which is 0xRRGGBB. */
void bs_line_add_swatch (BsTable *self, guint32 rgb);
/* Ends it with a row of @pixels, as bs-pixels.h writes them. */
void bs_line_add_pixels (BsTable *self, const char *pixels);
BsBlank *bs_line_ask (BsTable *self, const char *role, BsEntry entry);

/* Every blank needs a prompt and two or three hints: where to look, how to think, and last the
 * entry itself with its reason. */
void bs_blank_prompt (BsBlank *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void bs_blank_hint (BsBlank *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Sets `seen`, for a screen reader and the terminal. */
void bs_blank_describe (BsBlank *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Advice on one @wrong entry, whose first sentence is its heading. It is dropped if that entry is
 * right or foreseen already. Any other wrong entry is answered with the last hint but one. */
void bs_blank_foresee (BsBlank *self, BsAnswer wrong, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* NULL if there is none. */
const char *bs_blank_find_advice (const BsBlank *self, const char *wrong);
/* Lights the columns of @count places from @lowest. */
void bs_blank_look_at (BsBlank *self, int lowest, guint count);

/* The numbers of the columns that hold anything, as ints from left to right. */
GArray *bs_table_list_columns (const BsTable *self);
/* The index of the first of @columns that is not to the left of @column. */
guint bs_columns_find (const GArray *columns, int column);

/* Whether the spot is visible once @position blanks are filled. */
gboolean bs_spot_is_shown (const BsSpot *self, guint position);
