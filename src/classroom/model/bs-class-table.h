/* A class's scores by skill, by an assignment's items or by assignment. Row 0 is the whole class.
 * Column 0 is the total: all skills, the mark, or the mean of the marks. */
#pragma once

#include "classroom/model/bs-marks.h"

typedef struct
{
  const BsPupil *pupil; /* NULL in row 0 */
  BsScore *scores;
} BsClassRow;

typedef struct
{
  BsClass *class;
  const BsAssignment *assignment; /* NULL in the tables of skills and of marks */
  gboolean is_of_marks;
  gboolean hides_names;
  GArray *rows; /* of BsClassRow; absentees come last, and are not in the table of skills */
  guint n_columns;
  gboolean is_sorted;
  guint sort_column;
  BsSkill skills[BS_MAX_SKILLS + 1]; /* by column: those that anyone has answered */
} BsClassTable;

typedef struct
{
  guint row;
  guint column;
} BsTableCell;

/* With @hides_names, the pupils are in the order of their aliases. */
BsClassTable *bs_class_table_new (BsClass *class, const BsAssignment *assignment,
                                  gboolean hides_names);
/* A column for each assignment, the oldest first. */
BsClassTable *bs_class_table_new_marks (BsClass *class, gboolean hides_names);
BsClassTable *bs_class_table_ref (BsClassTable *self);
void bs_class_table_unref (BsClassTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsClassTable, bs_class_table_unref)

/* Puts first the pupils who are weakest in @column, and last those with no score. */
void bs_class_table_sort (BsClassTable *self, guint column);
/* Puts the pupils in the order of the class list, and last those who are not on it. */
void bs_class_table_follow_list (BsClassTable *self);
const BsPupil *bs_class_table_get_pupil (const BsClassTable *self, guint row);
/* The assignment that @column shows, or NULL. */
const BsAssignment *bs_class_table_get_assignment (const BsClassTable *self, guint column);
BsScore bs_class_table_get_score (const BsClassTable *self, BsTableCell cell);
