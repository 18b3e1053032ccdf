#include "quiz/text/bs-practice-text.h"

#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>

#define SECONDS_PER_DAY (24 * 60 * 60)

char *
bs_skills_description (BsSkills skills)
{
  const guint n_skills = bs_skills_count (skills);
  guint n_topics = 0;
  BsSkill last = 0;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (skills, skill))
      {
        n_topics += n_topics == 0 || bs_skill_get_topic (skill) != bs_skill_get_topic (last);
        last = skill;
      }
  if (n_skills == 1)
    return g_strdup (bs_skill_name (last));
  if (n_topics == 1)
    return g_strdup (bs_topic_name (bs_skill_get_topic (last)));
  return g_strdup_printf (ngettext ("A mix of %u topic", "A mix of %u topics", n_topics), n_topics);
}

static const char *
name_conversions (const BsSetOptions *options)
{
  static const char *const from[] = { N_ ("From binary"), N_ ("From octal"), N_ ("From decimal"),
                                      N_ ("From hexadecimal") };
  static const char *const to[] = { N_ ("To binary"), N_ ("To octal"), N_ ("To decimal"),
                                    N_ ("To hexadecimal") };

  if (options->any_from && options->any_to)
    return _ ("Mixed conversions");
  if (options->any_to)
    return _ (from[options->conversion.from]);
  if (options->any_from)
    return _ (to[options->conversion.to]);
  return bs_skill_name (bs_conversion_skill (options->conversion));
}

static gboolean
has_width (BsSkills skills)
{
  guint index;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (skills, skill) && !bs_skill_locate (skill, &index)->has_own_width)
      return TRUE;
  return FALSE;
}

char *
bs_set_description (const BsSetOptions *options)
{
  if (options == NULL)
    return g_strdup (C_ ("practice", "Recommended"));

  g_autofree char *name = bs_skills_count (options->skills) > 0
                              ? bs_skills_description (options->skills)
                              : g_strdup (name_conversions (options));
  /* A level may need other widths, so the usual one is not promised beside it. */
  const BsSkills skills = bs_set_options_get_skills (options);
  const gboolean is_sized = has_width (skills) && (options->level == 0 || options->bits != 8);
  g_autofree char *sized =
      is_sized ? g_strdup_printf (_ ("%1$s · %2$u bits"), name, options->bits) : g_strdup (name);

  return options->level != 0 ? g_strdup_printf (_ ("%1$s · level %2$u"), sized, options->level)
                             : g_steal_pointer (&sized);
}

const char *
bs_course_name (guint course)
{
  const char *const names[BS_N_COURSES] = { _ ("ESO and Bachillerato"), "GCSE", "IGCSE",
                                            "A level" };

  return names[course];
}

const char *
bs_group_name (BsGroup group)
{
  static const char *const names[BS_N_GROUPS] = {
    [BS_GROUP_NUMBERS] = NC_ ("group of topics", "Whole numbers"),
    [BS_GROUP_ARITHMETIC] = NC_ ("group of topics", "Calculating with bits"),
    [BS_GROUP_FRACTIONS] = NC_ ("group of topics", "Fractions"),
    [BS_GROUP_MEDIA] = NC_ ("group of topics", "Files and media"),
    [BS_GROUP_SENDING] = NC_ ("group of topics", "Sending data"),
  };

  return g_dpgettext2 (NULL, "group of topics", names[group]);
}

const char *
bs_mastery_name (BsMastery mastery)
{
  static const char *const names[] = {
    [BS_MASTERY_NEW] = NC_ ("skill", "New"),
    [BS_MASTERY_LEARNING] = NC_ ("skill", "Being learnt"),
    [BS_MASTERY_MASTERED] = NC_ ("skill", "Mastered"),
    [BS_MASTERY_DUE] = NC_ ("skill", "To review"),
  };

  return g_dpgettext2 (NULL, "skill", names[mastery]);
}

char *
bs_standing_text (const BsStanding *standing, guint now)
{
  const BsTally recent = bs_standing_get_recent (standing);
  const guint days = (standing->due - now) / SECONDS_PER_DAY + 1;

  switch (bs_standing_get_mastery (standing, now))
    {
    case BS_MASTERY_NEW:
      return g_strdup_printf (_ ("New. Get %u of 10 right to master it."), BS_MASTERY_RIGHT);
    case BS_MASTERY_LEARNING:
      if (recent.total == 0)
        return g_strdup_printf (_ ("Get %u of 10 right without help to master it."),
                                BS_MASTERY_RIGHT);
      if (recent.right >= BS_MASTERY_RIGHT)
        return g_strdup (
            _ ("Nearly mastered. Its lesson has the harder questions that you still need."));
      return g_strdup_printf (
          _ ("Your latest answers: %1$u of %2$u right. Get %3$u of 10 right to master it."),
          recent.right, recent.total, BS_MASTERY_RIGHT);
    case BS_MASTERY_MASTERED:
      return g_strdup_printf (ngettext ("Mastered. It comes back for review in %u day.",
                                        "Mastered. It comes back for review in %u days.", days),
                              days);
    case BS_MASTERY_DUE:
    default:
      return g_strdup (_ ("Mastered, and it is time to review it."));
    }
}

char *
bs_standings_text (const BsStandings *standings, guint now)
{
  guint counts[BS_MASTERY_DUE + 1] = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    counts[bs_standing_get_mastery (&standings->of[skill], now)]++;

  const guint due = counts[BS_MASTERY_DUE], mastered = counts[BS_MASTERY_MASTERED];
  if (due > 0)
    return g_strdup_printf (ngettext ("%u skill to review", "%u skills to review", due), due);
  return g_strdup_printf (ngettext ("%u skill mastered", "%u skills mastered", mastered), mastered);
}
