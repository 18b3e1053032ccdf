/* The words of the campaign. Heists count from 1, and chapters from 0. */
#pragma once

#include "text/bs-number-text.h"

/* "Heist 4 · Night shift" */
char *bs_heist_title (guint heist);
char *bs_heist_briefing (guint heist, BsMedium medium);

/* "11 of 36 heists" */
char *bs_heists_won_text (guint won);

const char *bs_heist_chapter_name (guint chapter);
/* For a teacher who chooses heists: "Octal". */
const char *bs_heist_chapter_teaches (guint chapter);
const char *bs_heist_chapter_story (guint chapter);
const char *bs_heist_ending (void);
