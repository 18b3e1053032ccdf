#include "quiz/rules/bs-question-set.h"

#include <string.h>

#define WORD_BITS 32
/* The skills of version 1.0 have the numbers below this. */
#define N_RELEASED_SKILLS 45

gboolean
bs_skills_has (BsSkills self, BsSkill skill)
{
  return (self.words[skill / WORD_BITS] >> skill % WORD_BITS & 1) != 0;
}

void
bs_skills_add (BsSkills *self, BsSkill skill)
{
  self->words[skill / WORD_BITS] |= 1u << skill % WORD_BITS;
}

guint
bs_skills_count (BsSkills self)
{
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self.words); i++)
    count += __builtin_popcount (self.words[i]);
  return count;
}

gboolean
bs_skills_equal (BsSkills one, BsSkills other)
{
  return memcmp (&one, &other, sizeof one) == 0;
}

BsSkills
bs_skills_intersect (BsSkills one, BsSkills other)
{
  for (guint i = 0; i < G_N_ELEMENTS (one.words); i++)
    one.words[i] &= other.words[i];
  return one;
}

BsSkills
bs_skills_all (void)
{
  BsSkills self = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    bs_skills_add (&self, skill);
  return self;
}

static void
add_topic (BsSkills *self, BsTopic topic)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skill_get_topic (skill) == topic)
      bs_skills_add (self, skill);
}

BsSkills
bs_skills_of_topic (BsTopic topic)
{
  BsSkills self = { 0 };

  add_topic (&self, topic);
  return self;
}

BsSkills
bs_skills_of_course (guint course)
{
  BsSkills self = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skill_get_info (skill)->courses >> course & 1)
      bs_skills_add (&self, skill);
  return self;
}

gboolean
bs_skills_add_id (BsSkills *self, const char *id)
{
  BsSkill skill;

  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    if (g_ascii_strcasecmp (id, bs_topic_id (topic)) == 0)
      {
        add_topic (self, topic);
        return TRUE;
      }
  if (!bs_skill_from_id (id, &skill))
    return FALSE;
  bs_skills_add (self, skill);
  return TRUE;
}

gboolean
bs_skills_add_released_id (BsSkills *self, const char *id)
{
  BsSkills named = { 0 };
  gboolean is_old = FALSE;

  if (!bs_skills_add_id (&named, id))
    return FALSE;
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    is_old |= bs_skills_has (named, skill) && bs_skill_get_info (skill)->number < N_RELEASED_SKILLS;
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (named, skill)
        && (!is_old || bs_skill_get_info (skill)->number < N_RELEASED_SKILLS))
      bs_skills_add (self, skill);
  return TRUE;
}

BsSkills
bs_skills_from_ids (const char *const *ids)
{
  BsSkills self = { 0 };

  for (; *ids != NULL; ids++)
    bs_skills_add_id (&self, *ids);
  return self;
}

GStrv
bs_skills_to_ids (BsSkills self)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    {
      const BsSkills whole = bs_skills_of_topic (topic);
      const BsSkills part = bs_skills_intersect (self, whole);

      if (bs_skills_count (part) == bs_skills_count (whole))
        {
          g_strv_builder_add (ids, bs_topic_id (topic));
          continue;
        }
      for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
        if (bs_skills_has (part, skill))
          {
            g_autofree char *id = bs_skill_id (skill);

            g_strv_builder_add (ids, id);
          }
    }
  return g_strv_builder_end (ids);
}

BsSkills
bs_skills_in_bases (BsSkills self, guint allowed)
{
  BsSkills kept = { 0 };
  BsConversion conversion;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const guint implied = bs_skill_as_conversion (skill, &conversion) ? 0 : 1u << BS_BASE_DEC;

      if (bs_skills_has (self, skill)
          && (bs_skill_get_info (skill)->bases & ~(allowed | implied)) == 0)
        bs_skills_add (&kept, skill);
    }
  return kept;
}

GArray *
bs_question_set_draw (const BsSkill *skills, guint n_skills, guint bits, guint level, guint32 seed,
                      guint count)
{
  g_return_val_if_fail (n_skills > 0, NULL);

  GArray *questions = g_array_sized_new (FALSE, FALSE, sizeof (BsQuestion), count);
  g_autofree BsSkill *order = g_memdup2 (skills, n_skills * sizeof *skills);
  BsRandom random = bs_random_new (seed);

  for (guint i = 0; i < count; i++)
    {
      const guint picked = bs_random_between (&random, i % n_skills, n_skills - 1);
      const BsSkill skill = order[picked];
      const BsQuestion question = bs_question_draw (
          skill, (BsDrawConstraints){ bits, questions, BS_SLIP_NONE, level }, &random);

      order[picked] = order[i % n_skills];
      order[i % n_skills] = skill;
      g_array_append_val (questions, question);
    }
  return questions;
}

BsSkills
bs_set_options_get_skills (const BsSetOptions *options)
{
  BsSkills skills = options->skills;

  for (guint i = 0; bs_skills_count (options->skills) == 0 && i < BS_N_CONVERSIONS; i++)
    if ((options->any_from || bs_conversions[i].from == options->conversion.from)
        && (options->any_to || bs_conversions[i].to == options->conversion.to))
      bs_skills_add (&skills, bs_conversion_skill (bs_conversions[i]));
  return skills;
}

/* The skills go in the order of their numbers, so that the topics' tables are free to change. */
GArray *
bs_question_set_generate (const BsSetOptions *options, guint count)
{
  const BsSkills skills = bs_set_options_get_skills (options);
  BsSkill order[BS_MAX_SKILLS];
  BsSkill skill;
  guint size = 0;

  for (guint number = 0; number < BS_MAX_SKILLS; number++)
    if (bs_skill_from_code_number (number, &skill) && bs_skills_has (skills, skill))
      order[size++] = skill;
  return bs_question_set_draw (order, size, options->bits, options->level, options->seed, count);
}
