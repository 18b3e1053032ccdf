#include "games/corridor/rules/bs-corridor-lock.h"

#include "base/bs-error.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "topics/conversion/bs-conversion-v1.h"

/* A skill may have very few questions. */
#define MOST_DRAWS 32

/* The base that sizes a lock's values: the one that is not decimal, or the larger of two. */
static BsBase
sizing_base (BsConversion conversion)
{
  return bases[conversion.from].bits > bases[conversion.to].bits ? conversion.from : conversion.to;
}

guint
bs_lock_default_max (BsConversion conversion)
{
  static const guint maxima[BS_N_BASES] = {
    [BS_BASE_BIN] = 20, [BS_BASE_OCT] = 100, [BS_BASE_HEX] = 500
  };

  return maxima[sizing_base (conversion)];
}

guint
bs_lock_least (const BsLock *lock)
{
  const guint radix =
      bases[sizing_base (bs_question_as_conversion (lock->question).conversion)].radix;

  return lock->max >= radix ? radix : 1;
}

gboolean
bs_lock_is_drawn (const BsLock *lock)
{
  return lock->max > 0 || lock->bits > 0;
}

/* Draws a question that differs from those in @asked, which may be NULL. */
static void
draw_on_skills (BsLock *lock, const GArray *asked, BsRandom *random)
{
  guint nth = bs_random_below (random, bs_skills_count (lock->skills));
  BsSkill skill = 0;

  while (!bs_skills_has (lock->skills, skill) || nth-- > 0)
    skill++;
  lock->question =
      bs_question_draw (skill, (BsDrawConstraints){ lock->bits, asked, BS_SLIP_NONE }, random);
}

void
bs_lock_draw (BsLock *lock, BsRandom *random)
{
  if (lock->bits > 0)
    draw_on_skills (lock, NULL, random);
  else
    lock->question = bs_conversion_draw (bs_question_as_conversion (lock->question).conversion,
                                         bs_lock_least (lock), lock->max, random);
}

void
bs_lock_redraw (BsLock *lock, BsRandom *random)
{
  if (lock->bits > 0)
    {
      g_autoptr (GArray) asked = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

      draw_on_skills (lock, g_array_append_val (asked, lock->question), random);
      return;
    }
  const guint last = (guint) bs_question_as_conversion (lock->question).value;
  guint least = bs_lock_least (lock);
  guint most = lock->max;

  /* Draws from below or above the last value, in proportion to the size of each side. */
  if (least < most && last >= least)
    {
      if (bs_random_between (random, least, most - 1) < last)
        most = last - 1;
      else
        least = last + 1;
    }
  lock->question = bs_conversion_draw (bs_question_as_conversion (lock->question).conversion, least,
                                       most, random);
}

static gboolean
is_conversion (BsQuestion question)
{
  BsConversion unused;

  return bs_skill_as_conversion (bs_question_get_skill (question), &unused);
}

static gboolean
gives_away (BsQuestion revealed, BsQuestion question)
{
  if (is_conversion (revealed) && is_conversion (question))
    return bs_question_as_conversion (revealed).value == bs_question_as_conversion (question).value;
  return bs_question_equal (revealed, question);
}

static void
draw_alike (BsLock *lock, BsRandom *random)
{
  if (!is_conversion (lock->question))
    {
      const guint bits = bs_question_get_format (lock->question).width == 4 ? 4 : 8;

      lock->question = bs_question_draw (bs_question_get_skill (lock->question),
                                         (BsDrawConstraints){ bits, NULL, BS_SLIP_NONE }, random);
      return;
    }

  const guint value = MIN (bs_question_as_conversion (lock->question).value, BS_MAX_LOCK_VALUE);
  const guint least = 1U << (MAX (g_bit_storage (value), 2) - 1), most = 2 * least - 1;

  lock->question = bs_conversion_draw (bs_question_as_conversion (lock->question).conversion, least,
                                       most, random);
  if (lock->max > 0)
    lock->max = MAX (lock->max, bs_question_as_conversion (lock->question).value);
}

void
bs_lock_avoid (BsLock *lock, BsQuestion revealed, BsRandom *random)
{
  for (guint draws = 0; draws < MOST_DRAWS && gives_away (revealed, lock->question); draws++)
    if (bs_lock_is_drawn (lock) && draws < MOST_DRAWS / 2)
      bs_lock_redraw (lock, random);
    else
      draw_alike (lock, random);
}

gboolean
bs_lock_has_question (JsonObject *object)
{
  return bs_json_has (object, "question") || bs_json_has (object, "topic");
}

static gboolean
refuse_topic (GError **error)
{
  g_auto (GStrv) ids = bs_skills_to_ids (bs_skills_all ());
  g_autofree char *choices = g_strjoinv (", ", ids);

  return bs_fail (error, BS_ERROR_LOCK_TOPIC, .text = choices);
}

gboolean
bs_lock_read_question (JsonObject *object, BsRandom *random, BsLock *lock, GError **error)
{
  static const char *const conversion_members[] = { "from", "to", "value", "max" };
  g_autofree char *question = NULL;
  g_autofree char *topic = NULL;
  guint width = 1;

  for (guint i = 0; i < G_N_ELEMENTS (conversion_members); i++)
    if (bs_json_has (object, conversion_members[i]))
      return bs_fail (error, BS_ERROR_LOCK_MIXED, .member = conversion_members[i]);
  if (!bs_json_read_text (object, "question", &question, error)
      || !bs_json_read_text (object, "topic", &topic, error)
      || !bs_json_read_choice (object, "bits", (const char *const[]){ "4", "8", "12", "16", NULL },
                               &width, error))
    return FALSE;

  *lock = (BsLock){ .is_any_topic = TRUE,
                    .just_drawn = question == NULL && bs_json_has (object, "topic") };
  if (bs_json_has (object, "topic"))
    {
      if (topic == NULL || !bs_skills_add_released_id (&lock->skills, topic))
        return refuse_topic (error);
      lock->bits = 4 * (width + 1);
    }
  if (!lock->just_drawn)
    return bs_question_parse (question != NULL ? question : "", &lock->question, error);
  bs_lock_draw (lock, random);
  return TRUE;
}

void
bs_lock_write_question (const BsLock *lock, JsonBuilder *builder)
{
  g_autofree char *question = bs_question_write (lock->question);
  g_auto (GStrv) ids = bs_skills_to_ids (lock->skills);

  json_builder_begin_object (builder);
  if (lock->bits > 0)
    {
      /* Several skills are those of one topic, whose id starts theirs. */
      bs_json_write_text (builder, "topic",
                          bs_skills_count (lock->skills) > 1 ? g_strdelimit (ids[0], "/", '\0')
                                                             : ids[0]);
      bs_json_write_int (builder, "bits", lock->bits);
    }
  bs_json_write_text (builder, "question", question);
  json_builder_end_object (builder);
}
