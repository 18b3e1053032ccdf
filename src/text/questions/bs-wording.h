/* What a topic's wording implements. Skills and slips are numbered within the kind, and all text is
 * returned translated. */

#pragma once

#include "questions/bs-kind.h"
#include "text/questions/bs-question-text.h"

typedef struct
{
  const char *(*skill_name) (guint skill);
  BsQuestionText (*word_question) (BsQuestion question);
  BsValueText (*word_answer) (BsQuestion question, BsAnswer answer);
  /* Sentences that give the right answer, and compare @answer with it if it is wrong. */
  char *(*compare) (BsQuestion question, BsAnswer answer, BsMedium medium);
  void (*add_methods) (BsQuestion question, BsWorking *working);

  const char *(*slip_name) (guint slip);
  const char *(*slip_headline) (guint slip, BsQuestion question);
  /* Numerals in it carry subscripts; see bs_sentence(). */
  char *(*slip_advice) (guint slip, BsQuestion question, BsAnswer answer);
} BsWording;

#define BS_DECLARE_WORDING(topic) extern const BsWording bs_##topic##_wording;
BS_FOR_EACH_TOPIC (BS_DECLARE_WORDING)
