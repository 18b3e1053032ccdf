/* Where a player stands in lessons and practice. */
#pragma once

#include "lessons/model/bs-lessons-summary.h"
#include "practice/model/bs-set-activity.h"
#include "quiz/rules/bs-recommend.h"

typedef struct
{
  BsStandings standings;
  BsLessonsSummary lessons;
  BsResult *unfinished_set; /* the last practice set, if it can be resumed */
  gboolean set_is_latest;   /* no other result came after it */
  /* When the newest result was recorded, if it is an unfinished set or lesson; else 0. */
  guint left_at;
} BsOverview;

BsOverview *bs_overview_new (const GPtrArray *results);
void bs_overview_free (BsOverview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsOverview, bs_overview_free)
