/* What went wrong in the answers behind a cell of a class's table: the slips, what to teach again,
 * and the steps that needed the tutor's help. */
#pragma once

#include "classroom/model/bs-class-table.h"

typedef struct
{
  const BsPupil *pupil;
  const BsAnswerRecord *answer;
} BsSlipCase;

typedef struct
{
  BsSlip slip;
  guint n_pupils;
  GArray *cases; /* of BsSlipCase, pupil by pupil */
} BsClassSlip;

/* The slips in the answers and moves behind @cell, as BsClassSlips: first the one that most pupils
 * made. Near misses are left out, since chance explains them as well. */
GArray *bs_class_table_find_slips (const BsClassTable *self, BsTableCell cell);

/* The same, followed by one group, BS_SLIP_NONE, of all the other wrong answers. */
GArray *bs_class_table_find_wrong_answers (const BsClassTable *self, BsTableCell cell);

/* What to teach again. */
typedef struct
{
  BsQuestion question; /* the one that most often went wrong, or else a drawn one */
  guint n_skills;      /* 0 if nothing is known, and then there is no question either */
  BsSkill skills[BS_MAX_SKILLS];
} BsRevision;

/* From the cases of @slip or, if that is NULL, from the answers behind @cell: the wrong ones if
 * there are any. */
BsRevision bs_class_table_plan_revision (const BsClassTable *self, BsTableCell cell,
                                         const BsClassSlip *slip);

typedef struct
{
  BsSkill skill;
  const char *role; /* of the blank */
  guint n_pupils;
  guint times;
} BsStumble;

typedef struct
{
  guint n_aided;
  guint n_answers;
  GArray *stumbles; /* of BsStumble: first the one that most pupils had */
} BsClassHelp;

/* Counts the aided answers behind @cell, and finds their hardest steps. */
BsClassHelp bs_class_help_find (const BsClassTable *table, BsTableCell cell);
void bs_class_help_clear (BsClassHelp *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsClassHelp, bs_class_help_clear)
