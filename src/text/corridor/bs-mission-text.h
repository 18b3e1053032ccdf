/* The names and briefings of the missions, which count from 1. */
#pragma once

#include "text/bs-number-text.h"

const char *bs_mission_name (guint mission);
/* "Drill 14 · Letters are digits" */
char *bs_mission_title (guint mission);
char *bs_mission_briefing (guint mission, BsMedium medium);
/* @chapter counts from 0. */
const char *bs_chapter_name (guint chapter);
