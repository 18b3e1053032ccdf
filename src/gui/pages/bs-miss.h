/* A conversion that went wrong in the corridor: at a lock, or in a move that missed its target. */
#pragma once

#include "numbers/bs-question.h"

#include <gtk/gtk.h>

typedef struct
{
  gboolean happened;
  BsQuestion question;
  guint64 answer;
} BsMiss;

/* NULL unless it happened. */
char *bs_miss_spoken (const BsMiss *miss);
/* Opens the verdict and the working in a popover. */
GtkWidget *bs_miss_button_new (const BsMiss *miss);
