#include "quiz/rules/bs-topic.h"

#define LIST_TOPIC(name) &bs_##name##_topic,
static const BsTopicInfo *const topics[] = { BS_FOR_EACH_TOPIC (LIST_TOPIC) NULL };

static const BsSlipInfo near_misses[] = {
  [BS_NEAR_MISS_RUN] = { "run-miscounted", BS_EVERY_SKILL,
                         N_ ("A run of digits too long or too short"),
                         N_ ("Nearly: a run of equal digits has the wrong length") },
  [BS_NEAR_MISS_SWAP] = { "neighbours-swapped", BS_EVERY_SKILL, N_ ("Two digits swapped"),
                          N_ ("Nearly: two digits have changed places") },
  [BS_NEAR_MISS_DIGIT] = { "one-digit-wrong", BS_EVERY_SKILL, N_ ("Wrong in one place"),
                           N_ ("Nearly: your answer is wrong in just one place") },
  [BS_NEAR_MISS_PART] = { "one-part-wrong", BS_EVERY_SKILL, N_ ("Wrong in one part"),
                          N_ ("Nearly: only one part of your answer is wrong") },
  [BS_NEAR_MISS_POINT] = { "point-misplaced", BS_EVERY_SKILL,
                           N_ ("Right digits in the wrong places"),
                           N_ ("Nearly: the digits are right, but not their places") },
};

guint
bs_topic_count (void)
{
  return G_N_ELEMENTS (topics) - 1;
}

const BsTopicInfo *
bs_topic_get_info (BsTopic topic)
{
  g_assert (topic < bs_topic_count ());
  return topics[topic];
}

const char *
bs_topic_id (BsTopic topic)
{
  return bs_topic_get_info (topic)->id;
}

BsTopic
bs_topic_on_map (guint place)
{
  for (BsGroup group = 0; group < BS_N_GROUPS; group++)
    for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
      if (topics[topic]->group == group && place-- == 0)
        return topic;
  g_return_val_if_reached (0);
}

/* With a NULL @topic, this counts past all the topics. */
BsSkill
bs_topic_get_skill (const BsTopicInfo *topic, guint index)
{
  for (const BsTopicInfo *const *each = topics; *each != NULL && *each != topic; each++)
    index += (*each)->n_skills;
  return index;
}

BsSlip
bs_topic_get_slip (const BsTopicInfo *topic, guint index)
{
  for (const BsTopicInfo *const *each = topics; *each != NULL && *each != topic; each++)
    index += (*each)->n_slips;
  return index;
}

const BsTopicInfo *
bs_skill_locate (BsSkill skill, guint *index)
{
  BsTopic topic = 0;

  for (*index = skill; topic + 1 < bs_topic_count () && *index >= topics[topic]->n_skills; topic++)
    *index -= topics[topic]->n_skills;
  return topics[topic];
}

const BsTopicInfo *
bs_slip_locate (BsSlip slip, guint *index)
{
  const BsTopicInfo *const *each = topics;

  for (*index = slip; *each != NULL && *index >= (*each)->n_slips; each++)
    *index -= (*each)->n_slips;
  return *each;
}

guint
bs_skill_count (void)
{
  return bs_topic_get_skill (NULL, 0);
}

guint
bs_slip_count (void)
{
  return bs_topic_get_slip (NULL, G_N_ELEMENTS (near_misses));
}

BsSlip
bs_slip_for_near_miss (BsNearMissKind kind)
{
  return kind != BS_NEAR_MISS_NONE ? bs_topic_get_slip (NULL, kind) : BS_SLIP_NONE;
}

guint
bs_level_or_any (guint level, guint bits, BsRandom *random)
{
  return level != 0 ? level
                    : bs_random_between (random, bits <= 8 ? 1 : 2, MIN (bits / 4, BS_N_LEVELS));
}

char *
bs_skill_id (BsSkill skill)
{
  guint index;
  const BsTopicInfo *topic = bs_skill_locate (skill, &index);

  return g_strjoin ("/", topic->id, topic->skills[index].id, NULL);
}

gboolean
bs_skill_from_id (const char *id, BsSkill *skill)
{
  for (BsSkill each = 0; each < bs_skill_count (); each++)
    {
      g_autofree char *its_id = bs_skill_id (each);

      if (g_ascii_strcasecmp (id, its_id) == 0)
        {
          *skill = each;
          return TRUE;
        }
    }
  return FALSE;
}

BsTopic
bs_skill_get_topic (BsSkill skill)
{
  guint index;
  const BsTopicInfo *info = bs_skill_locate (skill, &index);
  BsTopic topic = 0;

  while (topics[topic] != info)
    topic++;
  return topic;
}

BsSlip
bs_slip_from_id (BsSkill skill, const char *id)
{
  guint index;
  const BsTopicInfo *topic = bs_skill_locate (skill, &index);

  for (guint slip = 0; slip < topic->n_slips; slip++)
    if (g_str_equal (id, topic->slips[slip].id))
      return bs_topic_get_slip (topic, slip);
  for (BsNearMissKind kind = 0; kind < BS_NEAR_MISS_NONE; kind++)
    if (g_str_equal (id, near_misses[kind].id))
      return bs_slip_for_near_miss (kind);
  return BS_SLIP_NONE;
}

const BsSkillInfo *
bs_skill_get_info (BsSkill skill)
{
  guint index;
  const BsTopicInfo *topic = bs_skill_locate (skill, &index);

  return &topic->skills[index];
}

gboolean
bs_skill_from_code_number (guint number, BsSkill *skill)
{
  *skill = 0;
  for (const BsTopicInfo *const *each = topics; *each != NULL; each++)
    for (guint index = 0; index < (*each)->n_skills; index++, ++*skill)
      if ((*each)->skills[index].number == number)
        return TRUE;
  return FALSE;
}

const BsSlipInfo *
bs_slip_get_info (BsSlip slip)
{
  guint index;
  const BsTopicInfo *topic = bs_slip_locate (slip, &index);

  if (topic != NULL)
    return &topic->slips[index];
  return slip != BS_SLIP_NONE ? &near_misses[index] : NULL;
}

const char *
bs_slip_id (BsSlip slip)
{
  g_return_val_if_fail (slip != BS_SLIP_NONE, NULL);
  return bs_slip_get_info (slip)->id;
}

gboolean
bs_slip_is_near_miss (BsSlip slip)
{
  return slip != BS_SLIP_NONE && slip >= bs_slip_for_near_miss (0);
}

gboolean
bs_slip_applies (BsSlip slip, BsSkill skill)
{
  guint skill_index, index;

  return bs_slip_is_near_miss (slip)
         || (bs_slip_locate (slip, &index) == bs_skill_locate (skill, &skill_index)
             && (bs_slip_get_info (slip)->skills >> skill_index & 1));
}
