/* The topics and bases that are switched on, and the page of their switches. */

#pragma once

#include "quiz/rules/bs-recommend.h"
#include "ui/widgets/bs-page.h"

/* The skills that Recommended may ask, with the time now. */
BsSyllabus bs_syllabus_read (GSettings *settings);

/* The skills of @topic in the bases that are switched on; all of them if that leaves none. */
BsSkills bs_syllabus_list_skills (GSettings *settings, BsTopic topic);

BsPage *bs_syllabus_page_new (GSettings *settings);
