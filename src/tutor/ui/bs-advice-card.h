/* Snake's side of the tutor: what he says about a step, and the question that he asks. */

#pragma once

#include "tutor/rules/bs-blanks.h"

#include <gtk/gtk.h>

#define BS_TYPE_ADVICE_CARD (bs_advice_card_get_type ())
G_DECLARE_FINAL_TYPE (BsAdviceCard, bs_advice_card, BS, ADVICE_CARD, GtkBox)

/* All but the heading may be NULL. Numerals may carry subscripts. */
typedef struct
{
  const char *heading;
  const char *body;
  const BsBlank *pictured; /* whose terms are shown as a sum, if it has any */
  const char *question;
  const char *mood;     /* a style class: "advising", "hinting" or "done" */
  const char *equation; /* shown in place of the question, with its bases as subscripts */
} BsAdvice;

void bs_advice_card_show (BsAdviceCard *self, BsAdvice advice);
