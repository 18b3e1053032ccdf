/* A question and the verdict on its answer, as widgets. */
#pragma once

#include "numbers/bs-question.h"

#include <gtk/gtk.h>

/* A number with the name of its base beside it. @other is the other base of its conversion. */
GtkWidget *bs_number_label_new (guint64 value, BsBase base, BsBase other, const char *style);

/* A tick or a cross. */
GtkWidget *bs_verdict_mark_new (BsQuestion question, guint64 answer);
/* The verdict on @answer in two labels, which go with a working. */
GtkWidget *bs_verdict_new (BsQuestion question, guint64 answer);
