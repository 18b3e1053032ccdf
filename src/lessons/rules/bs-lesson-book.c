/* The files are XML because xgettext can take messages from that, and not from JSON. They are part
 * of the program, so a fault in one is a bug, which the tests find. */

#include "lessons/rules/bs-lesson-book.h"

#include "lessons/bs-lessons-resource.h"

#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

typedef struct
{
  BsLessonPlan *plans;
  BsTopic topic;
  BsSkill skill;
  /* What the lesson gives to each of its goals. */
  char *toy;
  char *start;
  BsGoal *goal;
} Reader;

static gboolean
refuse (GError **error, const char *id)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "unknown id %s", id);
  return FALSE;
}

/* An @id without a topic is of the file's own. */
static gboolean
find_skill (const Reader *self, const char *id, BsSkill *skill, GError **error)
{
  g_autofree char *whole = strchr (id, '/') != NULL
                               ? g_strdup (id)
                               : g_strjoin ("/", bs_topic_id (self->topic), id, NULL);

  return bs_skill_from_id (whole, skill) || refuse (error, id);
}

static gboolean
find_slip (const Reader *self, const char *id, BsSlip *slip, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (id, "/", 2);

  *slip = parts[1] == NULL ? bs_slip_from_id (self->skill, id) : BS_SLIP_NONE;
  for (BsTopic topic = 0; topic < bs_topic_count () && parts[1] != NULL; topic++)
    if (g_str_equal (bs_topic_id (topic), parts[0]))
      *slip = bs_slip_from_id (bs_topic_get_skill (bs_topic_get_info (topic), 0), parts[1]);
  return *slip != BS_SLIP_NONE || refuse (error, id);
}

static gboolean
read_examples (const Reader *self, const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, ";", -1);
  BsQuestion example;

  for (char **line = lines; *line != NULL; line++)
    {
      if (!bs_question_parse (g_strstrip (*line), &example, error))
        return FALSE;
      g_array_append_val (self->plans[self->skill].examples, example);
    }
  return TRUE;
}

static void
read_lesson (Reader *self, const char **names, const char **values, GError **error)
{
  const char *id, *needs, *shares, *examples;
  BsSkill need;

  g_clear_pointer (&self->toy, g_free);
  g_clear_pointer (&self->start, g_free);
  if (!g_markup_collect_attributes ("lesson", names, values, error, G_MARKUP_COLLECT_STRING,
                                    "skill", &id, OPTIONAL, "needs", &needs, OPTIONAL, "shares",
                                    &shares, OPTIONAL, "examples", &examples,
                                    G_MARKUP_COLLECT_STRDUP | G_MARKUP_COLLECT_OPTIONAL, "toy",
                                    &self->toy, G_MARKUP_COLLECT_STRDUP | G_MARKUP_COLLECT_OPTIONAL,
                                    "start", &self->start, G_MARKUP_COLLECT_INVALID)
      || !find_skill (self, id, &self->skill, error)
      || (shares != NULL && !find_skill (self, shares, &self->plans[self->skill].owner, error))
      || (examples != NULL && !read_examples (self, examples, error)))
    return;

  g_auto (GStrv) ids = g_strsplit (needs != NULL ? needs : "", " ", -1);
  for (char **each = ids; *each != NULL && find_skill (self, *each, &need, error); each++)
    bs_skills_add (&self->plans[self->skill].needs, need);
}

static void
read_goal (Reader *self, const char **names, const char **values, GError **error)
{
  const char *toy, *start, *until, *solution, *cures;
  BsSlip slip;

  if (!g_markup_collect_attributes ("goal", names, values, error, OPTIONAL, "toy", &toy, OPTIONAL,
                                    "start", &start, G_MARKUP_COLLECT_STRING, "until", &until,
                                    G_MARKUP_COLLECT_STRING, "solution", &solution, OPTIONAL,
                                    "cures", &cures, G_MARKUP_COLLECT_INVALID))
    return;
  self->goal = g_new (BsGoal, 1);
  *self->goal = (BsGoal){
    .toy = g_strdup (toy != NULL ? toy : self->toy),
    .start = g_strjoin (";", self->start != NULL ? self->start : "", start, NULL),
    .until = g_strdup (until),
    .solution = g_strdup (solution),
    .cures = g_array_new (FALSE, FALSE, sizeof (BsSlip)),
  };
  g_ptr_array_add (self->plans[self->skill].goals, self->goal);

  g_auto (GStrv) ids = g_strsplit (cures != NULL ? cures : "", " ", -1);
  for (char **each = ids; *each != NULL && find_slip (self, *each, &slip, error); each++)
    g_array_append_val (self->goal->cures, slip);
}

static void
on_element (GMarkupParseContext *context, const char *element, const char **names,
            const char **values, gpointer self, GError **error)
{
  if (g_str_equal (element, "lesson"))
    read_lesson (self, names, values, error);
  else if (g_str_equal (element, "goal"))
    read_goal (self, names, values, error);
}

/* Lines are joined as xgettext joins them, so that the words are found in the catalogue. */
static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  const Reader *self = data;
  const char *element = g_markup_parse_context_get_element (context);

  if (self->goal == NULL || (!g_str_equal (element, "ask") && !g_str_equal (element, "why")))
    return;

  g_autofree char *copy = g_strndup (text, length);
  g_auto (GStrv) lines = g_strsplit (g_strstrip (copy), "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_strstrip (*line);
  *(g_str_equal (element, "ask") ? &self->goal->ask : &self->goal->why) = g_strjoinv (" ", lines);
}

static void
read_topic (BsLessonPlan *plans, BsTopic topic)
{
  static const GMarkupParser parser = { .start_element = on_element, .text = on_text };
  g_autofree char *path = g_strdup_printf ("/lessons/%s/lessons.xml", bs_topic_id (topic));
  g_autoptr (GBytes) file = g_resource_lookup_data (bs_lessons_get_resource (), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  Reader reader = { plans, topic };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, &reader, NULL);

  if (file != NULL
      && !g_markup_parse_context_parse (context, g_bytes_get_data (file, NULL),
                                        (gssize) g_bytes_get_size (file), &error))
    g_critical ("%s: %s", path, error->message);
  g_free (reader.toy);
  g_free (reader.start);
}

static BsLessonPlan *
read_all (void)
{
  BsLessonPlan *plans = g_new0 (BsLessonPlan, bs_skill_count ());

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    plans[skill] = (BsLessonPlan){ g_ptr_array_new (), skill,
                                   .examples = g_array_new (FALSE, FALSE, sizeof (BsQuestion)) };
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    read_topic (plans, topic);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (plans[skill].owner != skill)
      g_ptr_array_extend (plans[skill].goals, plans[plans[skill].owner].goals, NULL, NULL);
  return plans;
}

const BsLessonPlan *
bs_lesson_plan (BsSkill skill)
{
  static BsLessonPlan *plans;

  if (g_once_init_enter (&plans))
    g_once_init_leave (&plans, read_all ());
  return &plans[skill];
}

gboolean
bs_lesson_find_example (BsSkill skill, guint verb, BsQuestion *example)
{
  const GArray *examples = bs_lesson_plan (skill)->examples;

  for (guint i = 0; i < examples->len; i++)
    if (g_array_index (examples, BsQuestion, i).verb == verb)
      {
        *example = g_array_index (examples, BsQuestion, i);
        return TRUE;
      }
  return FALSE;
}

BsToy *
bs_goal_make_toy (const BsGoal *self)
{
  BsToy *toy = bs_toy_new (self->toy);

  if (!bs_toy_set_up (toy, self->start))
    g_critical ("The toy %s cannot start with: %s", self->toy, self->start);
  return toy;
}

static gboolean
cures (const BsGoal *goal, BsSlip slip)
{
  for (guint i = 0; i < goal->cures->len; i++)
    if (g_array_index (goal->cures, BsSlip, i) == slip)
      return TRUE;
  return FALSE;
}

GPtrArray *
bs_goals_for_slip (BsSlip slip, BsSkill skill, BsSkill *lesson)
{
  GPtrArray *found = g_ptr_array_new ();

  /* Its own lesson is searched first, and then those that it builds on or are of other topics. */
  for (guint i = 0; i <= bs_skill_count () && found->len == 0; i++)
    {
      *lesson = i == 0 ? skill : i - 1;

      const GPtrArray *goals = bs_lesson_plan (*lesson)->goals;
      if (i > 0 && !bs_skills_has (bs_lesson_plan (skill)->needs, *lesson)
          && bs_skill_get_topic (*lesson) == bs_skill_get_topic (skill))
        continue;
      for (guint j = 0; j < goals->len; j++)
        if (cures (goals->pdata[j], slip))
          g_ptr_array_add (found, goals->pdata[j]);
    }
  if (found->len == 0)
    {
      *lesson = skill;
      g_ptr_array_extend (found, bs_lesson_plan (skill)->goals, NULL, NULL);
    }
  return found;
}

static void
add_dependants (BsSkills *found, BsSkill skill)
{
  for (BsSkill other = 0; other < bs_skill_count (); other++)
    if (bs_skills_has (bs_lesson_plan (other)->needs, skill) && !bs_skills_has (*found, other))
      {
        bs_skills_add (found, other);
        add_dependants (found, other);
      }
}

guint
bs_skill_count_dependants (BsSkill skill)
{
  BsSkills found = { 0 };

  add_dependants (&found, skill);
  return bs_skills_count (found);
}
