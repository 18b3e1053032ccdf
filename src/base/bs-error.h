/* Errors for bad input. The layers that find one know no language, so they set a code and details,
 * which text/ words with bs_error_text(). The GError's own message is for debugging only. */
#pragma once

#include <glib.h>

#define BS_ERROR (bs_error_quark ())

/* One of these, or a game's own. Each comment lists the details that the code sets. */
typedef guint BsErrorCode;
enum
{
  /* Typed numbers; all set radix. */
  BS_ERROR_NUMBER_EMPTY,
  BS_ERROR_NUMBER_DIGIT,    /* text: the character */
  BS_ERROR_NUMBER_NOTATION, /* text: the prefix or suffix; found: its radix */
  BS_ERROR_NUMBER_LETTER_O,
  BS_ERROR_NUMBER_BASE_OR_DIGITS,        /* text: FF_16 or the like, which reads two ways */
  BS_ERROR_NUMBER_FRACTION_OR_THOUSANDS, /* text: 5.375 or the like */
  BS_ERROR_NUMBER_SIGN,
  BS_ERROR_NUMBER_FRACTION,
  BS_ERROR_NUMBER_GROUPS, /* decimal groups that are not threes */
  BS_ERROR_NUMBER_RANGE,
  BS_ERROR_NUMBER_LENGTH, /* most */

  /* Typed questions; all but the first and the widths quote the operand in text. */
  BS_ERROR_QUESTION_FORM,          /* text: an example of the right form */
  BS_ERROR_QUESTION_RANGE,         /* least, most */
  BS_ERROR_QUESTION_LENGTH,        /* least, most: digits */
  BS_ERROR_QUESTION_WIDTHS_DIFFER, /* found, expected */
  BS_ERROR_QUESTION_NO_FIT,        /* most: digits; radix */
  BS_ERROR_QUESTION_EXPONENT,      /* most: its bits */
  BS_ERROR_QUESTION_INEXACT,       /* most: bits */
  BS_ERROR_QUESTION_TOO_PRECISE,   /* most: significant digits */
  BS_ERROR_QUESTION_LONG_ANSWER,   /* most: characters */
  BS_ERROR_QUESTION_TWO_READINGS,  /* a fraction, or thousands */
  BS_ERROR_QUESTION_RULE,          /* message: a rule of its topic, which an answer may break too */
  BS_ERROR_QUESTION_EMPTY_FIELD,   /* text: its label */

  /* Typed answers, and operands of the same shapes */
  BS_ERROR_ANSWER_WIDTH,      /* found, expected, radix */
  BS_ERROR_ANSWER_OTHER_BASE, /* found: the radix in which it is right; radix */
  BS_ERROR_ANSWER_FRACTION,   /* radix */
  BS_ERROR_ANSWER_GAP,        /* expected: the bits of the mantissa */
  BS_ERROR_ANSWER_FORM,       /* message */

  /* Files */
  BS_ERROR_FILE_MISSING,
  BS_ERROR_FILE_FORBIDDEN,
  BS_ERROR_FILE_READ_ONLY,
  BS_ERROR_FILE_IS_FOLDER,
  BS_ERROR_FILE_NOT_REGULAR,
  BS_ERROR_FILE_IDLE_PIPE,
  BS_ERROR_FILE_NO_FOLDER,
  BS_ERROR_FILE_NO_SPACE,
  BS_ERROR_FILE_SYSTEM, /* found: an errno; or text: a library's own words */
  BS_ERROR_FILE_SIZE,   /* most: MiB */

  /* JSON text; placed at a line, with column, unless the whole file is at fault. */
  BS_ERROR_JSON_EMPTY,
  BS_ERROR_JSON_ENCODING,
  BS_ERROR_JSON_UNEXPECTED, /* text: the character */
  BS_ERROR_JSON_TRUNCATED,
  BS_ERROR_JSON_MISSING_COMMA,
  BS_ERROR_JSON_TRAILING_COMMA,
  BS_ERROR_JSON_QUOTES,
  BS_ERROR_JSON_OPEN_STRING,
  BS_ERROR_JSON_COMMENT,
  BS_ERROR_JSON_ESCAPE,
  BS_ERROR_JSON_NUMBER,    /* text */
  BS_ERROR_JSON_DUPLICATE, /* text: the member */
  BS_ERROR_JSON_DEPTH,     /* most */
  BS_ERROR_JSON_VALUES,    /* most */

  /* Members; all set member. */
  BS_ERROR_MEMBER_MISSING,
  BS_ERROR_MEMBER_NOT_OBJECT,
  BS_ERROR_MEMBER_NOT_LIST,
  BS_ERROR_MEMBER_NOT_TEXT,
  BS_ERROR_MEMBER_ITEM_NOT_TEXT,   /* found: which item */
  BS_ERROR_MEMBER_ITEM_NOT_OBJECT, /* found: which item */
  BS_ERROR_MEMBER_RANGE,           /* least, most */
  BS_ERROR_MEMBER_CHOICE,          /* text: the choices */
  BS_ERROR_MEMBER_COUNT,           /* found, least, most */

  /* Match files */
  BS_ERROR_NOT_A_MATCH,
  BS_ERROR_NEWER_VERSION,
  BS_ERROR_ROW_LENGTH,       /* row, found, expected */
  BS_ERROR_CELL_SYMBOL,      /* row, column, text: the symbol */
  BS_ERROR_SYMBOL_COUNT,     /* text: the symbol that must stand once; found */
  BS_ERROR_ACTION_UNKNOWN,   /* text */
  BS_ERROR_ACTION_DIRECTION, /* text: what stands for the direction; may be empty */
  BS_ERROR_ACTION_EXTRA,     /* text: what follows a complete action */
  BS_ERROR_ACTION_REFUSED,   /* refusal */

  /* The classroom's files */
  BS_ERROR_NOT_AN_ASSIGNMENT,
  BS_ERROR_NOT_RESULTS,
  BS_ERROR_SOMEONE_ELSES_WORK,
  BS_ERROR_ITEM_KIND,   /* text: the members of which an item needs one */
  BS_ERROR_ITEM_SKILL,  /* text */
  BS_ERROR_ITEM_LESSON, /* text */
  BS_ERROR_LESSON_IN_TEST,
  BS_ERROR_MISSPELT_MEMBER,   /* text; member: the one that was meant */
  BS_ERROR_MISPLACED_MEMBER,  /* text */
  BS_ERROR_TOO_MANY_PROFILES, /* most */
  BS_ERROR_CLASS_NO_FOLDER,
  BS_ERROR_CLASS_NOT_A_FOLDER,
  BS_ERROR_CLASS_DEPTH,       /* most */
  BS_ERROR_CLASS_FOLDER_FULL, /* most */
  BS_ERROR_CLASS_FILES,       /* most */
  BS_ERROR_CLASS_SIZE,        /* most: MiB */
  BS_ERROR_CLASS_ARCHIVE,
  BS_ERROR_CLASS_ASSIGNMENT,
  BS_ERROR_CLASS_FOREIGN_FILE,
  BS_ERROR_CLASS_PARTLY_READ,
  BS_ERROR_CLASS_LIST_EMPTY,
  BS_ERROR_CLASS_LIST_LONG, /* most */
  BS_ERROR_CLASS_CHANGED,   /* by another window, while it was being saved */
  BS_ERROR_NOT_A_CLASS,
  BS_ERROR_ZIP_DAMAGED,
  BS_ERROR_ZIP_DAMAGED_ENTRY,
  BS_ERROR_ZIP_ENCRYPTED,
  BS_ERROR_TABLE_NOT_CSV,
  BS_ERROR_TABLE_SIZE,  /* most: rows; expected: columns */
  BS_ERROR_TABLE_QUOTE, /* row: the line where one is left open */
  BS_ERROR_NOT_A_GRADING_SHEET,
  BS_ERROR_SHEET_NO_MAXIMUM,
  BS_ERROR_SHEET_MAXIMUM, /* row, text */

  /* Codes */
  BS_ERROR_CODE_EMPTY,
  BS_ERROR_CODE_CHARACTER, /* text */
  BS_ERROR_CODE_MISTYPED,
  BS_ERROR_CODE_DAMAGED, /* one that is pasted, and not typed */
  BS_ERROR_CODE_NOT_FOUND,
  BS_ERROR_CODE_SEVERAL,
  BS_ERROR_CODE_TEXT_TOO_LONG,
  BS_ERROR_CODE_NEWER,
  BS_ERROR_CODE_NEEDS_WINDOW,
  BS_ERROR_NO_FILE_OR_CODE,

  BS_N_SHARED_ERRORS
};

/* Where in a file something lies: one of these, or a game's own. */
typedef guint BsPlace;
enum
{
  BS_PLACE_NONE, /* for a member, the top object */
  BS_PLACE_LINE,
  BS_PLACE_ACTION,
  BS_PLACE_SETUP,
  BS_PLACE_QUESTION,
  BS_PLACE_ITEM,
};

/* Places, rows and columns count from 1, as people do. */
typedef struct
{
  BsPlace place;
  guint place_number;
  guint item;          /* of an assignment, around the place; 0 for none */
  const char *member;  /* a string literal */
  const char *example; /* a string literal: a question of the right form */
  const char *message; /* a string literal: English to translate, with %s for any text */
  const char *text;    /* UTF-8; the error keeps a copy */
  guint row;
  guint column;
  guint found;
  guint expected;
  guint least;
  guint most;
  guint radix;
  guint refusal; /* a BsRefusal */
} BsErrorDetails;

GQuark bs_error_quark (void);
const BsErrorDetails *bs_error_get_details (const GError *error);
void bs_error_set (GError **error, BsErrorCode code, const BsErrorDetails *details);

/* Sets @error and is FALSE: `return bs_fail (error, BS_ERROR_FILE_SIZE, .most = 3);` */
#define bs_fail(error, code, ...)                                                                  \
  (bs_error_set (error, code, &(BsErrorDetails){ __VA_ARGS__ }), FALSE)

/* Says in which item of an assignment the fault in *@error lies. */
void bs_error_locate_item (GError **error, guint item);

/* Says where the fault in *@error lies. */
void bs_error_locate (GError **error, BsPlace place, guint number);
/* Gives @error a question of the right form to quote. */
void bs_error_set_example (GError *error, const char *example);
