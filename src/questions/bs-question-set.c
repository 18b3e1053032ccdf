#include "questions/bs-question-set.h"

GArray *
bs_question_set_draw (const BsSkill *skills, guint n_skills, guint bits, guint32 seed, guint count)
{
  g_return_val_if_fail (n_skills > 0, NULL);

  GArray *questions = g_array_sized_new (FALSE, FALSE, sizeof (BsQuestion), count);
  g_autofree BsSkill *order = g_memdup2 (skills, n_skills * sizeof *skills);
  BsRandom random = bs_random_new (seed);

  for (guint i = 0; i < count; i++)
    {
      const guint picked = bs_random_between (&random, i % n_skills, n_skills - 1);
      const BsSkill skill = order[picked];
      const BsQuestion question =
          bs_question_draw (skill, (BsDrawConstraints){ bits, questions, BS_SLIP_NONE }, &random);

      order[picked] = order[i % n_skills];
      order[i % n_skills] = skill;
      g_array_append_val (questions, question);
    }
  return questions;
}
