/* Summing up and judging measurements. */
#pragma once

#include <glib.h>

/* Sorts @values. */
double figures_median (double *values, gsize count);
/* Prints a figure beside its bound. One that is out of bounds fails the benchmark at its end. */
void figures_check (const char *what, double value, double least, double most);
/* Ends the process, as a failure if a figure was out of bounds. */
G_NORETURN void figures_finish (void);
