/* The forms that answers take, and how people write each. A topic may define its own. */

#pragma once

#include "base/bs-base.h"
#include "quiz/rules/bs-answer.h"

/* These mark English for translation, which the text layer does. They are the same as GLib's. */
#define N_(String) (String)
#define NC_(Context, String) (String)

typedef struct _BsAnswerType BsAnswerType;

/* The answer type of one question, with its parameters. */
typedef struct
{
  const BsAnswerType *type;
  BsBase base;
  guint width;         /* how many characters it must have besides spaces, or 0 */
  guint detail;        /* for the type's own use: a network's prefix, say, or a unit */
  guint group;         /* how many of its digits are worked out together, if more than one */
  const char *unit;    /* words that may follow it, as bs-typed-words.h takes them; or NULL */
  const char *options; /* for a type that chooses among them: interned, and parted by | */
  const char *keys;    /* for this question's keypad, in place of the type's; or NULL */
} BsAnswerFormat;

/* How a wrong answer is set beside the right one, and searched for near misses. */
typedef enum
{
  BS_ANSWER_IS_WORDS,    /* neither is done */
  BS_ANSWER_IS_DIGITS,   /* lined up at the right */
  BS_ANSWER_IS_FRACTION, /* lined up at the point */
  BS_ANSWER_IS_PARTS,    /* one by one; spaces or dots part them */
} BsAnswerLayout;

struct _BsAnswerType
{
  BsAnswerLayout layout;
  /* Each of these three defaults to that of the format's base. */
  const char *keys;   /* the ASCII characters of an on-screen keypad; "" for none */
  const char *prompt; /* "Answer yes or no" */
  const char *tag;    /* stands beside the answer: "RGB" */
  /* These two may be NULL. */
  const char *prefix;    /* is shown before the answer */
  const char *separator; /* is shown between its parts */
  /* An optional regex for the web page, which cannot call read(). An answer that matches it is well
   * formed, so it is wrong unless spell() lists it. It is matched in lower case unless the type is
   * verbatim. */
  const char *plain_form;
  gboolean is_verbatim; /* read() gets the text without bs_number_tidy(), and it may be long */
  gboolean is_picture;  /* see bs-pixels.h: a format's width counts pixels, and its group a row's */

  /* Reads @text, which is valid UTF-8 and may be overwritten, into the canonical spelling.
   * Ambiguous text is read as @right if it can be. The width is checked later. */
  gboolean (*read) (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer,
                    GError **error);
  /* The rest are optional. */
  /* Adds the other usual ways to write @answer. read() must take them all. */
  void (*spell) (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings);
  /* Whether @given counts as @model although their text differs. */
  gboolean (*matches) (BsAnswerFormat format, BsAnswer given, BsAnswer model);
  /* FALSE for an answer that is no colour. */
  gboolean (*get_colour) (BsAnswer answer, guint32 *rgb);
};

extern const BsAnswerType bs_number_type;          /* "1101": whole and unsigned, in the base */
extern const BsAnswerType bs_pattern_type;         /* "00001101": width digits of the base */
extern const BsAnswerType bs_integer_type;         /* "-20" */
extern const BsAnswerType bs_fraction_type;        /* "-6.625" */
extern const BsAnswerType bs_binary_fraction_type; /* "110.101" */
extern const BsAnswerType bs_yes_no_type;          /* "yes" or "no" */

/* As the detail of a number or an integer: it may be written 2^6, or 2^6 - 1. */
#define BS_TAKES_POWERS 1
/* As the detail of a pattern: a carry left it, which may be shown in brackets, as in (1)0010. */
#define BS_TAKES_CARRY 1

#define BS_BITS_FORMAT(width) ((BsAnswerFormat){ &bs_pattern_type, BS_BASE_BIN, width })
#define BS_DECIMAL_FORMAT(type) ((BsAnswerFormat){ type, BS_BASE_DEC })
#define BS_FRACTION_FORMAT(base)                                                                   \
  ((BsAnswerFormat){ (base) == BS_BASE_BIN ? &bs_binary_fraction_type : &bs_fraction_type, base })

const char *bs_answer_format_get_keys (BsAnswerFormat format);
/* Reads @text, which may be any bytes. */
gboolean bs_answer_format_read (BsAnswerFormat format, const char *text, BsAnswer right,
                                BsAnswer *answer, GError **error);
gboolean bs_answer_format_check_width (BsAnswerFormat format, BsAnswer answer, GError **error);
gboolean bs_answer_format_matches (BsAnswerFormat format, BsAnswer given, BsAnswer model);
/* The usual ways to write @answer, the canonical one first. */
GStrv bs_answer_format_spell (BsAnswerFormat format, BsAnswer answer);
/* The layout of its type, unless @answer is a word in place of a fraction, such as "NaN". */
BsAnswerLayout bs_answer_get_layout (BsAnswerFormat format, BsAnswer answer);
gboolean bs_answer_get_colour (BsAnswerFormat format, BsAnswer answer, guint32 *rgb);

/* Writes @value with at least @width digits. */
BsAnswer bs_digits_write (guint64 value, BsBase base, guint width);

/* Puts @separator between groups of @size digits, counted from the right. */
BsAnswer bs_digits_group (const char *digits, guint size, const char *separator);

/* The rest are for writing a type. */

/* The readers of bs_pattern_type and of both types of fraction, for a type that builds on them. */
gboolean bs_pattern_read (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer,
                          GError **error);
gboolean bs_fraction_read (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer,
                           GError **error);

/* Refuses malformed text. @english, marked with N_(), describes the right form. */
#define bs_refuse_form(error, english) bs_fail (error, BS_ERROR_ANSWER_FORM, .message = (english))
/* The length of the plus or minus sign that @text starts with, or 0. */
gsize bs_sign_read (const char *text, gboolean *negative);
/* The whole match of a regex, in either case, and its groups; or NULL. */
GStrv bs_text_match (const char *pattern, const char *text);
/* @unwanted is ASCII. */
void bs_text_remove (char *text, const char *unwanted);
void bs_text_remove_ending (char *text, const char *ending);
/* Adds a spelling unless it is there already. */
void bs_spellings_add (GPtrArray *spellings, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Adds a copy of each spelling so far, with @replacement for @old. */
void bs_spellings_vary (GPtrArray *spellings, const char *old, const char *replacement);
