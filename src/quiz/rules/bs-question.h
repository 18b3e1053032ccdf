/* A question of any topic, its answers and the verdict on them. All are plain values. */

#pragma once

#include "quiz/rules/bs-topic.h"

typedef struct
{
  gboolean right;
  BsSlip slip; /* BS_SLIP_NONE when right, and when no known slip explains the answer */
} BsVerdict;

/* Reads the one-line form, such as "convert dec bin 52". */
gboolean bs_question_parse (const char *text, BsQuestion *question, GError **error);
/* The same from its @words, which end in NULL. Its errors quote no example. @fault is set to the
 * index of the bad word. */
gboolean bs_question_parse_words (const char *const *words, BsQuestion *question, guint *fault,
                                  GError **error);
/* For a @question that a person has just typed, with @operand in it: see
 * bs_operand_check_reading(). */
gboolean bs_question_check_reading (BsQuestion question, const char *operand,
                                    const char *decimal_signs, GError **error);
char *bs_question_write (BsQuestion question);

BsQuestion bs_question_draw (BsSkill skill, BsDrawConstraints constraints, BsRandom *random);
gboolean bs_question_equal (BsQuestion one, BsQuestion other);
guint bs_question_hash (BsQuestion question);

/* How often @question is among @questions, which may be NULL. */
guint bs_questions_count (const GArray *questions, BsQuestion question);

BsSkill bs_question_get_skill (BsQuestion question);
/* How hard it is within its skill, from 1 to BS_N_LEVELS. */
guint bs_question_get_level (BsQuestion question);

/* It has no links unless the answer is a size or a count that is calculated. */
BsChain bs_question_get_chain (BsQuestion question);
BsAnswerFormat bs_question_get_format (BsQuestion question);
/* The ASCII characters that an on-screen keypad needs for the answer; none for a yes or a no. */
const char *bs_question_get_keys (BsQuestion question);

BsAnswer bs_question_solve (BsQuestion question);

/* Reads what a pupil typed. Fails on text that is no answer, which must not count as wrong. */
gboolean bs_question_read_answer (BsQuestion question, const char *text, BsAnswer *answer,
                                  GError **error);

gboolean bs_question_is_right (BsQuestion question, BsAnswer answer);

/* Names the first slip that explains a wrong answer. */
BsVerdict bs_question_judge (BsQuestion question, BsAnswer answer);

/* The ids of all the slips that explain @answer. Near misses are listed only when no cause fits. */
GStrv bs_question_list_slips (BsQuestion question, BsAnswer answer);

/* The usual ways to write @answer, the canonical one first. Moodle and the web page compare them
 * literally, ignoring case. */
GStrv bs_question_spellings (BsQuestion question, BsAnswer answer);

/* A question that makes a good worked example. */
BsQuestion bs_skill_example (BsSkill skill);

/* Gets wrong answer number @nth, from 0, of those that @slip gives. Returns FALSE past the last. */
gboolean bs_slip_make (BsSlip slip, BsQuestion question, guint nth, BsAnswer *answer);

/* Never true of the right answer. */
gboolean bs_slip_explains (BsSlip slip, BsQuestion question, BsAnswer answer);

/* An answer that went wrong, or a move that stands for one. */
typedef struct
{
  gboolean happened;
  BsQuestion question;
  BsAnswer answer;
} BsMiss;
