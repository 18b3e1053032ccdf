#include "classroom/model/bs-class-table.h"

#define SHARE_PARTS 10000

static BsClassRow *
get_row (const BsClassTable *self, guint row)
{
  return &g_array_index (self->rows, BsClassRow, row);
}

static void
add_to_score (BsScore *score, BsScoreKind kind, guint got, guint out_of)
{
  *score = (BsScore){ kind, score->got + got, score->out_of + out_of };
}

/* Counts a column for every skill, and then removes those that nobody answered. */
static void
score_skills (BsClassTable *self)
{
  BsScore *totals = get_row (self, 0)->scores;

  for (guint row = 1; row < self->rows->len; row++)
    {
      const GPtrArray *results = get_row (self, row)->pupil->results;
      BsScore *scores = get_row (self, row)->scores;

      for (guint i = 0; i < results->len; i++)
        {
          const GArray *answers = ((const BsResult *) results->pdata[i])->answers;

          for (guint j = 0; j < answers->len; j++)
            {
              const BsAttempt attempt = g_array_index (answers, BsAnswerRecord, j).attempt;

              /* Aided work always ends right, so it would inflate the score. */
              if (attempt.is_aided)
                continue;
              add_to_score (&scores[0], BS_SCORE_ANSWERS, attempt.right, 1);
              add_to_score (&scores[attempt.skill + 1], BS_SCORE_ANSWERS, attempt.right, 1);
              add_to_score (&totals[0], BS_SCORE_SHARE, attempt.right, 1);
              add_to_score (&totals[attempt.skill + 1], BS_SCORE_SHARE, attempt.right, 1);
            }
        }
    }
  self->n_columns = 1;
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (totals[skill + 1].kind != BS_SCORE_NONE)
      {
        for (guint row = 0; row < self->rows->len; row++)
          get_row (self, row)->scores[self->n_columns] = get_row (self, row)->scores[skill + 1];
        self->skills[self->n_columns++] = skill;
      }
}

static BsScore
score_mark (const BsClassTable *self, const BsPupil *pupil, const BsAssignment *assignment)
{
  const BsMark mark = bs_mark_find (pupil, assignment);

  return mark.exists ? (BsScore){ mark.overruling != NULL ? BS_SCORE_OVERRULED : BS_SCORE_MARK,
                                  bs_share_on_scale (mark.share, self->class->scale),
                                  100 * self->class->scale }
                     : (BsScore){ BS_SCORE_NONE };
}

/* The mean of the marks from @first up to @end. Like a spreadsheet, it skips empty cells. */
static BsScore
find_mean (const BsClassTable *self, BsTableCell first, BsTableCell end)
{
  double sum = 0;
  guint count = 0;

  for (guint row = first.row; row < end.row; row++)
    for (guint column = first.column; column < end.column; column++)
      {
        sum += get_row (self, row)->scores[column].got;
        count += get_row (self, row)->scores[column].kind != BS_SCORE_NONE ? 1 : 0;
      }
  return count > 0 ? (BsScore){ BS_SCORE_MARK, bs_share_on_scale (sum / count / 100, 1),
                                100 * self->class->scale }
                   : (BsScore){ BS_SCORE_NONE };
}

static void
average_column (BsClassTable *self, guint column)
{
  get_row (self, 0)->scores[column] =
      find_mean (self, (BsTableCell){ 1, column }, (BsTableCell){ self->rows->len, column + 1 });
}

/* The class's row averages over the pupils who began the assignment, each with equal weight. */
static void
score_items (BsClassTable *self)
{
  for (guint row = 1; row < self->rows->len; row++)
    {
      const BsClassRow *each = get_row (self, row);

      each->scores[0] = score_mark (self, each->pupil, self->assignment);
      if (!bs_pupil_has_begun (each->pupil, self->assignment))
        continue;
      for (guint number = 1; number < self->n_columns; number++)
        {
          const BsScore score = bs_pupil_score_item (each->pupil, self->assignment, number);

          if (score.kind != BS_SCORE_NONE)
            each->scores[number] = score;
          if (bs_pupil_was_set_item (each->pupil, self->assignment, number))
            add_to_score (&get_row (self, 0)->scores[number], BS_SCORE_SHARE,
                          SHARE_PARTS * score.got / score.out_of, SHARE_PARTS);
        }
    }
  average_column (self, 0);
}

static void
score_assignments (BsClassTable *self)
{
  for (guint row = 1; row < self->rows->len; row++)
    {
      const BsClassRow *each = get_row (self, row);

      for (guint column = 1; column < self->n_columns; column++)
        each->scores[column] =
            score_mark (self, each->pupil, bs_class_table_get_assignment (self, column));
      each->scores[0] =
          find_mean (self, (BsTableCell){ row, 1 }, (BsTableCell){ row + 1, self->n_columns });
    }
  for (guint column = 0; column < self->n_columns; column++)
    average_column (self, column);
}

static void
clear_row (gpointer row)
{
  g_free (((BsClassRow *) row)->scores);
}

static BsClassTable *
new_table (BsClassTable values, gboolean has_absentees)
{
  BsClassTable *self = g_rc_box_dup (sizeof values, &values);
  g_autoptr (GPtrArray) pupils =
      has_absentees ? bs_class_list_everyone (self->class) : g_ptr_array_ref (self->class->pupils);

  bs_class_ref (self->class);
  self->rows = g_array_new (FALSE, TRUE, sizeof (BsClassRow));
  g_array_set_clear_func (self->rows, clear_row);
  g_array_set_size (self->rows, 1 + pupils->len);
  get_row (self, 0)->scores = g_new0 (BsScore, self->n_columns);
  for (guint i = 0; i < pupils->len; i++)
    {
      const BsPupil *pupil = pupils->pdata[i];

      *get_row (self, self->hides_names ? pupil->alias : i + 1) =
          (BsClassRow){ pupil, g_new0 (BsScore, self->n_columns) };
    }
  return self;
}

BsClassTable *
bs_class_table_new (BsClass *class, const BsAssignment *assignment, gboolean hides_names)
{
  BsClassTable *self = new_table (
      (BsClassTable){ class, assignment, .hides_names = hides_names,
                      .n_columns =
                          1 + (assignment != NULL ? assignment->items->len : bs_skill_count ()) },
      assignment != NULL);

  if (assignment != NULL)
    score_items (self);
  else
    score_skills (self);
  return self;
}

BsClassTable *
bs_class_table_new_marks (BsClass *class, gboolean hides_names)
{
  BsClassTable *self =
      new_table ((BsClassTable){ class, .is_of_marks = TRUE, .hides_names = hides_names,
                                 .n_columns = 1 + class->assignments->len },
                 TRUE);

  score_assignments (self);
  return self;
}

BsClassTable *
bs_class_table_ref (BsClassTable *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_table (gpointer data)
{
  BsClassTable *self = data;

  g_array_unref (self->rows);
  bs_class_unref (self->class);
}

void
bs_class_table_unref (BsClassTable *self)
{
  g_rc_box_release_full (self, clear_table);
}

static int
rank_row (const BsClassRow *row, guint column)
{
  if (row->pupil == NULL)
    return -1;
  return row->scores[column].out_of > 0 ? (int) bs_score_get_percent (row->scores[column]) : 101;
}

static int
compare_rows (gconstpointer one, gconstpointer other, gpointer column)
{
  return rank_row (one, *(guint *) column) - rank_row (other, *(guint *) column);
}

void
bs_class_table_sort (BsClassTable *self, guint column)
{
  g_return_if_fail (column < self->n_columns);

  g_array_sort_with_data (self->rows, compare_rows, &column);
  self->is_sorted = TRUE;
  self->sort_column = column;
}

static gint64
place_row (const BsClassRow *row)
{
  if (row->pupil == NULL)
    return 0;
  return row->pupil->list_place > 0 ? row->pupil->list_place : G_MAXUINT;
}

static int
compare_places (gconstpointer one, gconstpointer other)
{
  return (place_row (one) > place_row (other)) - (place_row (one) < place_row (other));
}

void
bs_class_table_follow_list (BsClassTable *self)
{
  g_array_sort (self->rows, compare_places);
}

const BsPupil *
bs_class_table_get_pupil (const BsClassTable *self, guint row)
{
  return get_row (self, row)->pupil;
}

const BsAssignment *
bs_class_table_get_assignment (const BsClassTable *self, guint column)
{
  const GPtrArray *all = self->class->assignments;

  return self->is_of_marks && column > 0 ? all->pdata[all->len - column] : self->assignment;
}

BsScore
bs_class_table_get_score (const BsClassTable *self, BsTableCell cell)
{
  return get_row (self, cell.row)->scores[cell.column];
}
