/* An assignment: the work that a teacher sets. */
#pragma once

#include "play/model/bs-code.h"
#include "play/model/bs-match.h"
#include "play/model/bs-result.h"

#define BS_ASSIGNMENT_EXTENSION ".bsassignment"

#define BS_ASSIGNMENT_MAX_MIB 1
#define BS_ASSIGNMENT_MAX_ITEMS 50
#define BS_ITEM_MAX_QUESTIONS 50
#define BS_ITEM_MAX_POINTS 100
/* In characters. Longer titles and names are cut. */
#define BS_MAX_LABEL_LENGTH 80

typedef enum
{
  BS_ITEM_CODE,  /* a heist, a drill, or whatever else has a code */
  BS_ITEM_LEVEL, /* the teacher's own */
  BS_ITEM_DRAWN, /* questions drawn on some skills */
  BS_ITEM_TYPED, /* the teacher's own questions */
} BsItemKind;

typedef struct
{
  GArray *skills; /* of BsSkill; not empty */
  guint bits;     /* 4, 8, 12 or 16 */
  guint count;
  guint seed;
  gboolean per_pupil;
  guint level; /* from 1 to BS_N_LEVELS, or 0 for any */
} BsDrawnSet;

/* An item owns its pointers. */
typedef struct
{
  BsItemKind kind;
  char *title; /* NULL for the default of bs_item_title() */
  union
  {
    BsCode code;
    GBytes *level; /* a match file */
    BsDrawnSet drawn;
    GArray *questions; /* of BsQuestion; not empty */
  };
  guint points; /* 0 for the default of bs_item_get_points() */
} BsItem;

typedef struct
{
  char *id;    /* may be NULL in a typed file */
  char *title; /* may be NULL */
  gboolean is_test;
  char *word_digest; /* of the word that unlocks a test's marks, or NULL */
  GArray *items;     /* of BsItem */
  /* Results refer to the assignment by this digest of its id, mode and work, so a copy with other
   * work is another assignment. NULL until it has been read from a file. */
  char *key;
} BsAssignment;

/* With a new id and no items. */
BsAssignment *bs_assignment_new (void);
BsAssignment *bs_assignment_ref (BsAssignment *self);
void bs_assignment_unref (BsAssignment *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsAssignment, bs_assignment_unref)

/* @number is from 1. NULL if there is no such item. */
const BsItem *bs_assignment_get_item (const BsAssignment *self, guint number);

/* The level of @match, without its actions. */
BsItem bs_item_new_level (BsMatch *match);
/* FALSE for an item that is played on a board. */
gboolean bs_item_is_set (const BsItem *self);
/* The BsQuestions of an item that is a set, for the pupil with the profile id @pupil. */
GArray *bs_item_get_questions (const BsItem *self, const char *pupil);

/* For homework that is tried again: questions on the same skills, and as far as possible none of
 * the BsQuestions in @seen. The teacher's own questions stay as they are. */
GArray *bs_item_get_other_questions (const BsItem *self, const char *pupil, const GArray *seen);
/* Returns @count GArrays of BsQuestion for a set. Each version asks the same skill at the same
 * level in each place. With a @seed of 0, the first is the item's own draw. Typed questions never
 * vary. */
GPtrArray *bs_item_draw_versions (const BsItem *item, guint count, guint32 seed);
/* How many questions a set has. */
guint bs_item_count_questions (const BsItem *self);
/* The teacher's figure, or else one point a question and three for any other item. */
guint bs_item_get_points (const BsItem *self);
gboolean bs_item_is_lesson (const BsItem *self);
gboolean bs_assignment_has_lesson (const BsAssignment *self);
/* Only sets can be exported to paper or a web page. */
guint bs_assignment_count_sets (const BsAssignment *assignment);

/* Whether the first attempt counts, and not the best: in a test, and on questions that cannot be
 * drawn again once their answers have been shown. */
gboolean bs_assignment_counts_first (const BsAssignment *self, guint number);
/* Of the BsResults in @results, the one that counts for item @number, or NULL. */
const BsResult *bs_assignment_find_result (const BsAssignment *self, guint number,
                                           const GPtrArray *results);

/* @text, which may be NULL, as one short line without control characters; NULL if none is left. */
char *bs_label_clean (const char *text);
