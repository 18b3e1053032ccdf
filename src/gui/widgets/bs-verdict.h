/* A question and the verdict on its answer, as widgets. */
#pragma once

#include "numbers/bs-question.h"

#include <gtk/gtk.h>

/* The number of @question with its base below the line. @style is "large" or "huge". */
GtkWidget *bs_question_label_new (BsQuestion question, const char *style);

/* A tick or a cross. */
GtkWidget *bs_verdict_mark_new (BsQuestion question, guint64 answer);
/* The verdict on @answer in two labels, which go with a working. */
GtkWidget *bs_verdict_new (BsQuestion question, guint64 answer);
/* The same as one text for a screen reader. */
char *bs_verdict_spoken (BsQuestion question, guint64 answer);
