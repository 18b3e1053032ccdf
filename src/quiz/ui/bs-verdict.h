/* A question and the verdict on its answer, as widgets. */
#pragma once

#include "quiz/text/bs-question-text.h"

#include <gtk/gtk.h>

/* What a question gives, or an answer, with its tag beside it. */
GtkWidget *bs_value_label_new (const BsValueText *value, const char *style);

/* A tick or a cross. */
GtkWidget *bs_verdict_mark_new (BsQuestion question, BsAnswer answer);

/* The verdict for a screen reader; NULL unless the miss happened. */
char *bs_miss_spoken (const BsMiss *miss);
/* Opens the verdict and the working in a popover, one method at a time. */
GtkWidget *bs_miss_button_new (const BsMiss *miss, const char *label);
