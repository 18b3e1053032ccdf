/* A conversion that went wrong: an answer, or a move that missed its target. */
#pragma once

#include "games/corridor/bs-corridor.h"

#include <gtk/gtk.h>

typedef struct
{
  gboolean happened;
  BsQuestion question;
  BsAnswer answer;
} BsMiss;

/* Judges @move before it is played. With no @target, it is a miss only if it is fatal and its
 * digits would have been safe in decimal. */
BsMiss bs_miss_of_move (BsCorridor *position, BsAction move, const BsCell *target);

/* NULL unless it happened. */
char *bs_miss_spoken (const BsMiss *miss);
/* Opens the verdict and the working in a popover. */
GtkWidget *bs_miss_button_new (const BsMiss *miss, const char *label);
