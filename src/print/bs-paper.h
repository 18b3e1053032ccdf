/* The size of paper that the user's country prints on. */
#pragma once

typedef struct
{
  const char *name;     /* as in PWG 5101.1 */
  double width, height; /* in points */
} BsPaper;

/* Letter or A4, by the locale that the environment names, generated or not. */
BsPaper bs_paper_for_locale (void);
