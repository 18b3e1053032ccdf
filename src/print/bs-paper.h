/* The size of paper that the user's country prints on. */
#pragma once

#include <pango/pango.h>

typedef struct
{
  const char *name;     /* as in PWG 5101.1 */
  double width, height; /* in points */
} BsPaper;

/* Letter or A4, by the locale that the environment names, generated or not. */
BsPaper bs_paper_for_locale (void);

/* Measures in points, and without the hinting that would suit only one resolution. */
PangoContext *bs_paper_create_context (const char *font_name);
