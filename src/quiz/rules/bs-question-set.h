/* Choices of skills, and seeded sets of questions on them. */

#pragma once

#include "topics/conversion/bs-conversion.h"

#define BS_SET_QUESTIONS 10
#define BS_MAX_SET_QUESTIONS 200
#define BS_ALL_BASES ((1u << BS_N_BASES) - 1)

/* A choice among the skills. It is empty when zeroed. */
typedef struct
{
  guint32 words[BS_MAX_SKILLS / 32];
} BsSkills;

typedef struct
{
  /* A P code names conversions with these three, which count only if skills is empty. any_from and
   * any_to each allow any base on that side. */
  BsConversion conversion;
  gboolean any_from;
  gboolean any_to;
  guint bits; /* 4, 8, 12 or 16 */
  guint32 seed;
  BsSkills skills;
  guint level; /* from 1 to BS_N_LEVELS, or 0 for any */
} BsSetOptions;

BsSkills bs_skills_all (void);
BsSkills bs_skills_of_topic (BsTopic topic);
/* @course is from 0 to BS_N_COURSES − 1. */
BsSkills bs_skills_of_course (guint course);
gboolean bs_skills_has (BsSkills self, BsSkill skill);
void bs_skills_add (BsSkills *self, BsSkill skill);
guint bs_skills_count (BsSkills self);
gboolean bs_skills_equal (BsSkills one, BsSkills other);
BsSkills bs_skills_intersect (BsSkills one, BsSkills other);

/* Adds a whole topic, such as "signed", or one skill, such as "signed/twos". FALSE for any other
 * @id. */
gboolean bs_skills_add_id (BsSkills *self, const char *id);
/* The same, but a topic has only the skills that it had in version 1.0, if it was there. So files
 * and seeds that name a topic keep their questions when it gains a skill. */
gboolean bs_skills_add_released_id (BsSkills *self, const char *id);
/* Those of @ids, which end in NULL, that this release knows. */
BsSkills bs_skills_from_ids (const char *const *ids);
/* A topic with all of its skills is listed by its own id. */
GStrv bs_skills_to_ids (BsSkills self);

/* Keeps the skills that use only the @allowed bases, a set of 1 << BsBase. Decimal is always
 * allowed, except in conversions. */
BsSkills bs_skills_in_bases (BsSkills self, guint allowed);

/* The skills of the set, or its conversions as skills if it has none. */
BsSkills bs_set_options_get_skills (const BsSetOptions *options);

/* Returns @count BsQuestions. Every skill comes once before any comes again, and a longer set
 * starts with the shorter one. */
GArray *bs_question_set_draw (const BsSkill *skills, guint n_skills, guint bits, guint level,
                              guint32 seed, guint count);
/* The same for the set that a code stands for. */
GArray *bs_question_set_generate (const BsSetOptions *options, guint count);
