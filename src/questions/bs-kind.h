/* What a topic implements. Here, skills and slips are numbered from 0 within the kind. */

#pragma once

#include "questions/bs-question.h"
#include "questions/bs-topics.h"

struct _BsKind
{
  const char *id;            /* the topic, such as "conversion" */
  const char *example;       /* a question in its one-line form, for error messages */
  const char *const *verbs;  /* the first words of its questions; ends in NULL */
  const char *const *skills; /* ids, in teaching order */
  guint n_skills;
  guint n_slips;

  /* Sets the operands from the @words after the verb. A failure that sets no error is reported with
   * the example. */
  gboolean (*parse) (const char *const *words, BsQuestion *question, GError **error);
  /* The words after the verb. */
  char *(*write) (BsQuestion question);
  /* The slip in @constraints is numbered within the kind too, or is BS_SLIP_NONE. */
  BsQuestion (*draw) (guint skill, BsDrawConstraints constraints, BsRandom *random);
  guint (*get_skill) (BsQuestion question);
  const char *(*get_keys) (BsQuestion question);
  BsAnswer (*solve) (BsQuestion question);
  gboolean (*read_answer) (BsQuestion question, const char *text, BsAnswer *answer, GError **error);

  /* Slips are tried in the order of their numbers. */
  const char *(*slip_id) (guint slip);
  gboolean (*slip_applies) (guint slip, guint skill);
  /* See bs_slip_make(). */
  gboolean (*make_slip) (guint slip, BsQuestion question, guint nth, BsAnswer *answer);
  /* Optional, for slips that are easier to recognise than to list. Given wrong answers only. */
  gboolean (*slip_explains) (guint slip, BsQuestion question, BsAnswer answer);
};

#define BS_DECLARE_KIND(topic) extern const BsKind bs_##topic##_kind;
BS_FOR_EACH_TOPIC (BS_DECLARE_KIND)

/* Convert between the numbers within a kind and those across all topics. */
BsSkill bs_kind_get_skill (const BsKind *kind, guint index);
BsSlip bs_kind_get_slip (const BsKind *kind, guint index);
const BsKind *bs_skill_get_kind (BsSkill skill, guint *index);
const BsKind *bs_slip_get_kind (BsSlip slip, guint *index);
