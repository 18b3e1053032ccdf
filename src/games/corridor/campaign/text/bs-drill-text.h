/* The names and briefings of the drills, which count from 1. */
#pragma once

#include "text/bs-number-text.h"

const char *bs_drill_name (guint drill);
/* "Drill 14 · Letters are digits" */
char *bs_drill_title (guint drill);
char *bs_drill_briefing (guint drill, BsMedium medium);
/* @chapter counts from 0. */
const char *bs_drill_chapter_name (guint chapter);
