#include "classroom/model/bs-class-slips.h"

/* A worksheet on more skills than this would teach none of them. */
#define MAX_REVISION_SKILLS 4
#define EXAMPLE_BITS 8
/* Bounds the linear search, since a file can name any number of roles. */
#define MOST_STUMBLES 500

/* Whether @result feeds @column. In a test, only the attempt that counts does. */
static gboolean
is_behind (const BsClassTable *self, guint column, const BsPupil *pupil, const BsResult *result)
{
  const BsAssignment *assignment = bs_class_table_get_assignment (self, column);

  return assignment == NULL
         || (g_strcmp0 (result->assignment, assignment->key) == 0
             && (column == 0 || self->is_of_marks || result->item == column)
             && (!assignment->is_test
                 || bs_assignment_find_result (assignment, result->item, pupil->results)
                        == result));
}

static void
add_cases (const BsClassTable *self, guint column, const BsPupil *pupil, const GArray *answers,
           gboolean only_wrong, GArray *cases)
{
  for (guint i = 0; i < answers->len; i++)
    {
      const BsSlipCase each = { pupil, &g_array_index (answers, BsAnswerRecord, i) };

      if (!(only_wrong && each.answer->attempt.right)
          && (self->assignment != NULL || self->is_of_marks || column == 0
              || each.answer->attempt.skill == self->skills[column]))
        g_array_append_val (cases, each);
    }
}

static GArray *
find_cases (const BsClassTable *self, BsTableCell cell, gboolean only_wrong)
{
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (BsSlipCase));

  for (guint row = MAX (cell.row, 1); row < (cell.row == 0 ? self->rows->len : cell.row + 1); row++)
    {
      const BsPupil *pupil = bs_class_table_get_pupil (self, row);

      for (guint i = 0; i < pupil->results->len; i++)
        {
          const BsResult *result = pupil->results->pdata[i];

          if (!is_behind (self, cell.column, pupil, result))
            continue;
          add_cases (self, cell.column, pupil, result->answers, only_wrong, cases);
          add_cases (self, cell.column, pupil, result->move_slips, only_wrong, cases);
        }
    }
  return cases;
}

static void
clear_slip (gpointer slip)
{
  g_array_unref (((BsClassSlip *) slip)->cases);
}

static int
compare_slips (gconstpointer first, gconstpointer second)
{
  const BsClassSlip *one = first, *other = second;

  return one->n_pupils != other->n_pupils ? (int) other->n_pupils - (int) one->n_pupils
                                          : (int) other->cases->len - (int) one->cases->len;
}

static GArray *
group_by_slip (const BsClassTable *self, BsTableCell cell, gboolean with_others)
{
  g_autoptr (GArray) cases = find_cases (self, cell, TRUE);
  GArray *slips = g_array_new (FALSE, FALSE, sizeof (BsClassSlip));
  /* Indexed by slip. The last entry is for answers with no known slip. */
  const guint others = bs_slip_count ();
  g_autofree BsClassSlip *found = g_new0 (BsClassSlip, others + 1);

  g_array_set_clear_func (slips, clear_slip);
  for (guint i = 0; i < cases->len; i++)
    {
      const BsSlipCase each = g_array_index (cases, BsSlipCase, i);
      const BsSlip made = each.answer->attempt.slip;
      const BsSlip slip = made == BS_SLIP_NONE || bs_slip_is_near_miss (made) ? BS_SLIP_NONE : made;
      BsClassSlip *group = &found[MIN (slip, others)];

      if (slip == BS_SLIP_NONE && !with_others)
        continue;
      if (group->cases == NULL)
        *group = (BsClassSlip){ slip, 1, g_array_new (FALSE, FALSE, sizeof each) };
      else if (g_array_index (group->cases, BsSlipCase, group->cases->len - 1).pupil != each.pupil)
        group->n_pupils++;
      g_array_append_val (group->cases, each);
    }
  for (BsSlip slip = 0; slip < others; slip++)
    if (found[slip].cases != NULL)
      g_array_append_val (slips, found[slip]);
  g_array_sort (slips, compare_slips);
  if (found[others].cases != NULL)
    g_array_append_val (slips, found[others]);
  return slips;
}

GArray *
bs_class_table_find_slips (const BsClassTable *self, BsTableCell cell)
{
  return group_by_slip (self, cell, FALSE);
}

GArray *
bs_class_table_find_wrong_answers (const BsClassTable *self, BsTableCell cell)
{
  return group_by_slip (self, cell, TRUE);
}

static guint
hash_question (gconstpointer data)
{
  return bs_question_hash (*(const BsQuestion *) data);
}

static gboolean
equal_questions (gconstpointer one, gconstpointer other)
{
  return bs_question_equal (*(const BsQuestion *) one, *(const BsQuestion *) other);
}

/* NULL if no case kept its question. */
static const BsQuestion *
find_commonest_question (const GArray *cases)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (hash_question, equal_questions);
  const BsQuestion *commonest = NULL;
  guint most = 0;

  for (guint i = 0; i < cases->len; i++)
    {
      const BsAnswerRecord *answer = g_array_index (cases, BsSlipCase, i).answer;

      if (answer->given == NULL)
        continue;
      const guint count = 1 + GPOINTER_TO_UINT (g_hash_table_lookup (counts, answer->asked));

      g_hash_table_insert (counts, (gpointer) answer->asked, GUINT_TO_POINTER (count));
      if (count > most)
        {
          most = count;
          commonest = answer->asked;
        }
    }
  return commonest;
}

static BsRevision
plan_for_cases (const GArray *cases, BsSlip slip)
{
  const BsQuestion *commonest = find_commonest_question (cases);
  guint counts[BS_MAX_SKILLS] = { 0 };
  BsRandom random = bs_random_new (cases->len);
  BsRevision plan = { 0 };

  for (guint i = 0; i < cases->len; i++)
    counts[g_array_index (cases, BsSlipCase, i).answer->attempt.skill]++;
  while (plan.n_skills < MAX_REVISION_SKILLS)
    {
      BsSkill most = 0;

      for (BsSkill skill = 1; skill < BS_MAX_SKILLS; skill++)
        if (counts[skill] > counts[most])
          most = skill;
      if (counts[most] == 0)
        break;
      plan.skills[plan.n_skills++] = most;
      counts[most] = 0;
    }
  if (commonest != NULL)
    plan.question = *commonest;
  else if (plan.n_skills > 0)
    plan.question =
        bs_question_draw (plan.skills[0], (BsDrawConstraints){ EXAMPLE_BITS, NULL, slip }, &random);
  return plan;
}

BsRevision
bs_class_table_plan_revision (const BsClassTable *self, BsTableCell cell, const BsClassSlip *slip)
{
  if (slip != NULL)
    return plan_for_cases (slip->cases, slip->slip);
  g_autoptr (GArray) wrong = find_cases (self, cell, TRUE);
  g_autoptr (GArray) cases = wrong->len > 0 ? g_array_ref (wrong) : find_cases (self, cell, FALSE);

  return plan_for_cases (cases, BS_SLIP_NONE);
}

static int
compare_stumbles (gconstpointer first, gconstpointer second)
{
  const BsStumble *one = first, *other = second;

  return one->n_pupils != other->n_pupils ? (int) other->n_pupils - (int) one->n_pupils
                                          : (int) other->times - (int) one->times;
}

/* Roles are interned. Returns the length if there is none. */
static guint
find_stumble (const GArray *stumbles, const BsAnswerRecord *answer)
{
  const BsStumble *all = (const BsStumble *) stumbles->data;
  guint index = 0;

  while (index < stumbles->len
         && (all[index].skill != answer->attempt.skill || all[index].role != answer->stumble))
    index++;
  return index;
}

BsClassHelp
bs_class_help_find (const BsClassTable *table, BsTableCell cell)
{
  g_autoptr (GArray) cases = find_cases (table, cell, FALSE);
  BsClassHelp self = { .n_answers = cases->len,
                       .stumbles = g_array_new (FALSE, FALSE, sizeof (BsStumble)) };
  const BsPupil *last_pupils[MOST_STUMBLES] = { NULL };

  for (guint i = 0; i < cases->len; i++)
    {
      const BsSlipCase each = g_array_index (cases, BsSlipCase, i);

      self.n_aided += each.answer->attempt.is_aided ? 1 : 0;
      if (each.answer->stumble == NULL)
        continue;

      const guint index = find_stumble (self.stumbles, each.answer);
      if (index == MOST_STUMBLES)
        continue;
      if (index == self.stumbles->len)
        g_array_append_vals (self.stumbles,
                             &(BsStumble){ each.answer->attempt.skill, each.answer->stumble }, 1);

      BsStumble *stumble = &g_array_index (self.stumbles, BsStumble, index);
      stumble->times++;
      stumble->n_pupils += last_pupils[index] != each.pupil;
      last_pupils[index] = each.pupil;
    }
  g_array_sort (self.stumbles, compare_stumbles);
  return self;
}

void
bs_class_help_clear (BsClassHelp *self)
{
  g_clear_pointer (&self->stumbles, g_array_unref);
}
