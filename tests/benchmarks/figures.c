#include "figures.h"

#include <stdlib.h>

static gboolean missed;

static int
compare (const void *one, const void *other)
{
  const double difference = *(const double *) one - *(const double *) other;

  return (difference > 0) - (difference < 0);
}

double
figures_median (double *values, gsize count)
{
  qsort (values, count, sizeof *values, compare);
  return values[count / 2];
}

void
figures_check (const char *what, double value, double least, double most)
{
  const gboolean holds = value >= least && value <= most;

  g_print ("%-58s %7.2f  (%s %g)%s\n", what, value, least > 0 ? "at least" : "at most",
           least > 0 ? least : most, holds ? "" : "  MISSED");
  missed |= !holds;
}

void
figures_finish (void)
{
  exit (missed ? EXIT_FAILURE : EXIT_SUCCESS);
}
