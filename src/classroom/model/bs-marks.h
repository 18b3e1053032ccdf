/* What a pupil has earned on an item, and their one mark for an assignment. */
#pragma once

#include "classroom/model/bs-class.h"

typedef enum
{
  BS_SCORE_NONE,    /* nothing was answered */
  BS_SCORE_ANSWERS, /* right answers */
  BS_SCORE_STARS,
  BS_SCORE_UNFINISHED, /* what an item has earned so far */
  BS_SCORE_SHARE,      /* the sum of a column, which is shown as a percentage */
  BS_SCORE_MARK,       /* in hundredths of the class's scale */
  BS_SCORE_OVERRULED,  /* likewise */
} BsScoreKind;

typedef struct
{
  BsScoreKind kind;
  guint got;
  guint out_of;
} BsScore;

/* Rounded, but 100 only if nothing is missing. 0 out of 0 is 0. */
guint bs_score_get_percent (BsScore score);

/* Always out of the whole item. */
BsScore bs_pupil_score_item (const BsPupil *pupil, const BsAssignment *assignment, guint number);
gboolean bs_pupil_has_begun (const BsPupil *pupil, const BsAssignment *assignment);
/* FALSE for an item that the pupil never saw, since they had only the web page. */
gboolean bs_pupil_was_set_item (const BsPupil *pupil, const BsAssignment *assignment, guint number);

typedef struct
{
  gboolean exists; /* FALSE with no work and no overruling, and while a test waits for its word */
  double share;    /* from 0 to 1 */
  double earned;   /* points, even if the mark is overruled */
  guint worth;     /* 0 with no work */
  gboolean is_from_web_page;      /* so only the sets count */
  const BsOverruling *overruling; /* or NULL */
} BsMark;

BsMark bs_mark_find (const BsPupil *pupil, const BsAssignment *assignment);
/* In hundredths, with a half rounded up. */
guint bs_share_on_scale (double share, double scale);
