/* An activity is anything that a player starts, and that gives results and can be set in an
 * assignment: a heist, a duel, a set of questions. A folder's meson.build adds NAME to
 * `activities`, and the folder defines bs_NAME_activity and bs_NAME_activity_text. */
#pragma once

#include "play/model/bs-match.h"

typedef struct _BsCode BsCode;
typedef struct _BsCodeLayout BsCodeLayout;
typedef struct _BsResult BsResult;

#define BS_MAX_RESULT_FIELDS 9

/* A member that only one activity's results have. */
typedef struct
{
  const char *member;
  guint least; /* above 0, the member is required */
  guint most;
  const char *const *choices; /* if it is stored as one of these words */
} BsResultField;

typedef enum
{
  BS_SCORED_BY_ANSWERS, /* its score is its right answers, and it is done once all are given */
  BS_SCORED_BY_STARS,   /* as homework, it is done once it is won */
  BS_SCORED_BY_CREDIT,  /* by get_credit() */
} BsScoring;

typedef struct
{
  guint got;
  guint out_of; /* above 0 */
} BsCredit;

typedef struct
{
  const char *kind; /* as results store it */
  BsResultField fields[BS_MAX_RESULT_FIELDS];
  BsScoring scoring;
  BsCredit (*get_credit) (const BsResult *result);

  const BsCodeLayout *const *layouts; /* ends with NULL */
  /* NULL for an activity that is no match. A feature of the window then starts its codes. */
  BsMatch *(*new_match) (const BsCode *code);

  /* Optional, for numbered levels that an assignment names as in `"heist": 7`. */
  const char *level_member;
  guint n_levels;
  BsCode (*get_level_code) (guint number);
} BsActivity;

/* Ends with NULL. */
extern const BsActivity *const bs_activities[];
