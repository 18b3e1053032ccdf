/* The size of paper that the user's country prints on. */
#pragma once

/* In points. */
typedef struct
{
  double width, height;
} BsPaper;

/* Letter or A4, by the locale that the environment names, generated or not. */
BsPaper bs_paper_for_locale (void);
