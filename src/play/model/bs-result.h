/* How one activity went. Once recorded, a result never changes, so
 * threads can share it. */
#pragma once

#include "play/model/bs-answer-record.h"
#include "play/model/bs-code.h"
#include "play/model/bs-match.h"

/* The most questions in one result's set. */
#define BS_MAX_RESULT_SCORE 100

/* The move of a loss is kept for only this many losses. */
#define BS_MAX_LOSSES_TOLD 8

/* What happened to an assignment as a whole. As results, these merge and travel with the work. */
typedef enum
{
  BS_MILESTONE_OPENED, /* a test, each time that it is started or gone back into */
  BS_MILESTONE_LEFT,
  BS_MILESTONE_SECOND_SITTING, /* another profile of the login had begun that test */
  BS_MILESTONE_FINISHED,
  BS_MILESTONE_RELEASED,  /* the pupil may now see its verdicts */
  BS_MILESTONE_HANDED_IN, /* any assignment; the title is the file's name */
} BsMilestone;

/* The activity of every milestone. */
extern const BsActivity bs_milestone_activity;

struct _BsResult
{
  const BsActivity *activity;
  char *id;
  char *code; /* NULL for a typed level and a Recommended set */
  guint time; /* seconds since 1970 */
  gboolean finished;
  guint score; /* stars, right answers or archer A's rounds */
  guint hints;
  guint fields[BS_MAX_RESULT_FIELDS]; /* in the order of its activity's */
  GArray *answers;                    /* of BsAnswerRecord */
  char *title;                        /* of a typed level or a teacher's set, or NULL */
  guint n_questions;                  /* in a set, answered or not */
  guint losses; /* how often Snake was caught, or 1 for a puzzle that was failed */
  guint lost_on[BS_MAX_LOSSES_TOLD]; /* the move of each, from 1; older releases did not keep it */
  guint n_lost_on;
  guint moves; /* with which a board was won, or 0 */
  guint par;
  GArray *move_slips; /* of BsAnswerRecord: distances that were written with a known slip */
  char *assignment;   /* the key of the assignment that it was done for, or NULL */
  guint item;         /* of that assignment, from 1 */
  guint test_items;   /* in a set of a test, how many items that has; else 0 */
  guint changes;      /* how often an answer of a test was replaced */
  BsMilestone milestone;
  char *word_digest; /* on opening a test whose marks wait for the teacher's word */
  guint steps;       /* counts work that adds no answer, to tell which unfinished copy is later */
  GBytes *original;  /* its JSON, if that holds more than this release understands */
};

/* Dated now, with no answers. */
BsResult *bs_result_new (const BsActivity *activity, const char *id, const char *code);
BsResult *bs_result_ref (BsResult *self);
void bs_result_unref (BsResult *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsResult, bs_result_unref)
/* An array that holds references. */
GPtrArray *bs_result_array_new (void);

/* With the labels, task, hints, slip and stage of @match as it stands. Its game fills in the rest.
 */
BsResult *bs_result_new_for_match (const BsActivity *activity, BsMatch *match);
void bs_result_add_answer (BsResult *self, BsQuestion question, BsAnswer given);

guint bs_result_count_right (const BsResult *self);
/* The share that it has earned so far. */
BsCredit bs_result_get_credit (const BsResult *self);

void bs_result_set_task (BsResult *self, const BsTask *task);
/* A result is made anew at each step. This takes from the one before, @earlier, what the match or
 * set no longer knows: losses, slips, and when and how the answers were typed. */
void bs_result_continue (BsResult *self, const BsResult *earlier);

/* Whether @self wins over @other, which has the same id. The winner does not depend on the order of
 * the arguments. */
gboolean bs_result_supersedes (const BsResult *self, const BsResult *other);
/* When its first answer or slip was made, or else its time. */
guint bs_result_get_start (const BsResult *self);

/* Its JSON on one line, which tells results without an id apart. */
GBytes *bs_result_encode (const BsResult *self);

/* FALSE if any answer lacks its question or what was given, as in version 1. */
gboolean bs_result_knows_answers (const BsResult *self);

/* NULL for what this release cannot read. Such an answer or member is only kept to be written
 * again. */
BsResult *bs_result_read (JsonNode *node);
void bs_result_write (const BsResult *self, JsonBuilder *builder);
