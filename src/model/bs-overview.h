/* The little that the first pages need to know of the results. A copy on the disk lets the program
 * start without reading years of them. */
#pragma once

#include "model/bs-progress-summary.h"

typedef struct
{
  guint stars[BS_N_MISSIONS + 1]; /* the best, by mission number */
  guint duels_won;                /* against the machine */
  guint duels_lost;
  BsSkill recommended;
  BsResult *unfinished_set; /* the last practice set, if it can be resumed */
  gboolean set_is_latest;   /* no other result came after it */
} BsOverview;

BsOverview *bs_overview_new (const GPtrArray *results);
void bs_overview_free (BsOverview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsOverview, bs_overview_free)

guint bs_overview_count_stars (const BsOverview *self);
guint bs_overview_count_missions_won (const BsOverview *self);
gboolean bs_overview_mission_is_open (const BsOverview *self, guint mission);
/* The earliest mission not won that follows a won one, else the first not won; 0 when all are. */
guint bs_overview_next_mission (const BsOverview *self);

/* @stamp is that of the files which it sums up. NULL if the file is missing or of no use. */
BsOverview *bs_overview_read (const char *path, gint64 *stamp);
GBytes *bs_overview_encode (const BsOverview *self, gint64 stamp);
