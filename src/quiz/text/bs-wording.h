/* What a topic's wording implements. Tables hold English, and functions return translations.
 * Numerals in sentences carry subscripts, so that they can be spelled out; see bs_sentence(). */

#pragma once

#include "platform/bs-language.h"
#include "quiz/rules/bs-question.h"
#include "quiz/rules/bs-working.h"
#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-form-fields.h"
#include "text/bs-number-text.h"

/* A question in words. The caller frees the strings that are not const. */
typedef struct
{
  char *sentence; /* the whole question, as an exam would put it */
  char *given;    /* its figures alone, which the window shows large */
  char *solved;   /* "13₁₀ = 1101₂" */

  /* The rest are optional. */
  char *prompt;           /* stands above the figures, in place of the sentence */
  const char *tag;        /* stands beside them: "binary" */
  const char *subscript;  /* follows them in a terminal */
  char *stacked;          /* the figures on several lines, as they are worked */
  gboolean is_picture;    /* the figures are pixels; see bs-pixels.h */
  char *aid;              /* a reminder, such as the place values */
  char *answer_prompt;    /* in place of the answer type's prompt */
  const char *answer_tag; /* in place of the answer type's tag */
} BsQuestionWords;

/* A sort of blank, by which a teacher sees where a class stumbles. */
typedef struct
{
  const char *id;   /* results store it, so it never changes */
  const char *name; /* marked NC_ ("role", …) */
} BsRoleInfo;

typedef struct
{
  const BsQuestionForm *forms;
  guint n_forms;

  BsQuestionWords (*word_question) (BsQuestion question);
  /* Adds the ways to work the question, the main one first. */
  void (*add_methods) (BsQuestion question, BsWorking *working);

  /* The rest are optional. The last three return NULL to leave it to the tables. */
  /* The roles of its blanks that tutor/text/bs-roles.c lacks, up to one with no id. */
  const BsRoleInfo *roles;
  /* An answer as bs_sentence() takes it, in place of bs_mark_answer(). */
  BsFigures (*mark_answer) (BsQuestion question, BsAnswer answer);
  /* Sentences that give the right answer, and compare @answer with it if it is wrong. */
  char *(*compare) (BsQuestion question, BsAnswer answer, BsMedium medium);
  const char *(*slip_headline) (guint slip, BsQuestion question);
  char *(*slip_advice) (guint slip, BsQuestion question, BsAnswer answer);
} BsWording;

/* Fills the members of a wording from its array forms. */
#define BS_WORDING_TABLES .forms = forms, .n_forms = G_N_ELEMENTS (forms)

#define BS_DECLARE_WORDING(topic) extern const BsWording bs_##topic##_wording;
BS_FOR_EACH_TOPIC (BS_DECLARE_WORDING)

const BsWording *bs_topic_get_wording (const BsTopicInfo *topic);

/* The name of the skill that @question asks. */
const char *bs_question_skill_name (BsQuestion question);
/* @answer for bs_sentence(), as its topic shows it. */
BsFigures bs_question_mark_answer (BsQuestion question, BsAnswer answer);

/* @one above @sign and @other, with their columns in line. */
char *bs_stack_figures (const char *one, const char *sign, const char *other);

/* Restores the leading zeros that were typed, since they may be what shows a slip. */
BsAnswer bs_answer_as_typed (BsAnswerFormat format, BsAnswer answer);
/* "You wrote @answer, which is @worth. The answer is…" */
char *bs_compare_by_worth (BsQuestion question, BsAnswer answer, const char *worth,
                           BsMedium medium);
