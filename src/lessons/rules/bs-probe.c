#include "lessons/rules/bs-probe.h"

#include "quiz/rules/bs-recommend.h"

#define N_CANDIDATES 6
#define HUNTS_PER_LEVEL 4
/* Enough to meet a verb that one question in four has. */
#define VERB_TRIES 40

/* The scores by which a question is chosen. */
#define WORTH_OF_VERB 10000
#define WORTH_OF_SUSPECT 1000
#define WORTH_OF_NEWNESS 100
#define WORTH_OF_VARIETY 20
#define WORTH_OF_SLIP 2

typedef struct
{
  BsProbe probe;
  GArray *open; /* the BsSlips that are not ruled out */
  BsQuestion best;
  int best_worth;
} Search;

gboolean
bs_question_shows_slip (BsQuestion question, BsSlip slip)
{
  BsAnswer wrong;

  return bs_slip_make (slip, question, 0, &wrong);
}

/* Returns the index of @slip, or the array's length if it is not there. */
static guint
find_slip (const GArray *slips, BsSlip slip)
{
  guint index = 0;

  while (index < slips->len && g_array_index (slips, BsSlip, index) != slip)
    index++;
  return index;
}

static gboolean
is_suspect (BsProbe probe, BsSlip slip)
{
  return find_slip (probe.suspects, slip) < probe.suspects->len;
}

void
bs_suspects_update (GArray *suspects, BsQuestion question, BsAnswer given)
{
  const BsSkill skill = bs_question_get_skill (question);
  const gboolean is_right = bs_question_is_right (question, given);

  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    {
      const guint index = find_slip (suspects, slip);

      if (is_right && index < suspects->len && bs_question_shows_slip (question, slip))
        g_array_remove_index (suspects, index);
      else if (!is_right && index == suspects->len && bs_slip_applies (slip, skill)
               && !bs_slip_is_near_miss (slip) && bs_slip_explains (slip, question, given))
        g_array_append_val (suspects, slip);
    }
}

static GArray *
list_open_slips (BsProbe probe)
{
  GArray *open = g_array_new (FALSE, FALSE, sizeof (BsSlip));

  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    {
      gboolean is_open = bs_slip_applies (slip, probe.skill) && !bs_slip_is_near_miss (slip);

      for (guint i = 0; is_open && !is_suspect (probe, slip) && i < probe.passed->len; i++)
        is_open = !bs_question_shows_slip (g_array_index (probe.passed, BsQuestion, i), slip);
      if (is_open)
        g_array_append_val (open, slip);
    }
  return open;
}

static BsQuestion
draw (BsSkill skill, guint level, BsSlip reveal, BsRandom *random)
{
  return bs_question_draw (skill, (BsDrawConstraints){ level > 1 ? 8 : 4, NULL, reveal, level },
                           random);
}

static gboolean
has_verb (const Search *self, BsQuestion question)
{
  return self->probe.verb == BS_ANY_VERB || self->probe.verb == question.verb;
}

/* Bits such as 1111 or 10000 leave little to work out. */
static gboolean
is_dull_pattern (const char *text)
{
  const gsize length = strlen (text);

  return length >= 4 && *text == '1'
         && (strspn (text, "1") == length || strspn (text + 1, "0") == length - 1);
}

static gboolean
is_varied (BsQuestion question)
{
  g_autofree char *line = bs_question_write (question);

  return !is_dull_pattern (strrchr (line, ' ') + 1)
         && !is_dull_pattern (bs_question_solve (question).text);
}

static void
consider (Search *self, BsQuestion question)
{
  int worth = WORTH_OF_VERB * has_verb (self, question)
              + WORTH_OF_NEWNESS * (bs_questions_count (self->probe.asked, question) == 0)
              + WORTH_OF_VARIETY * is_varied (question)
              + (bs_question_get_level (question) >= BS_MASTERY_LEVEL);

  for (guint i = 0; i < self->open->len; i++)
    {
      const BsSlip slip = g_array_index (self->open, BsSlip, i);

      if (bs_question_shows_slip (question, slip))
        worth += is_suspect (self->probe, slip) ? WORTH_OF_SUSPECT : WORTH_OF_SLIP;
    }
  if (worth > self->best_worth)
    {
      self->best = question;
      self->best_worth = worth;
    }
}

/* Draws questions that are made to show @slip, which few random ones do. */
static void
hunt (Search *self, BsSlip slip, BsRandom *random)
{
  const guint level = self->probe.level;
  const guint n_tries = level > 0 ? 1 : HUNTS_PER_LEVEL * BS_N_LEVELS;

  for (guint i = 0; i < n_tries && !bs_question_shows_slip (self->best, slip); i++)
    consider (self,
              draw (self->probe.skill, level > 0 ? level : 1 + i % BS_N_LEVELS, slip, random));
}

/* Peculiar numbers show rare slips, such as 101 taken for binary, and would make poor examples. So
 * those slips wait until they are suspected, or mastery is at stake. */
static void
drop_rare_slips (Search *self, const GArray *candidates)
{
  for (guint i = self->open->len; i-- > 0;)
    {
      const BsSlip slip = g_array_index (self->open, BsSlip, i);
      guint count = 0;

      for (guint j = 0; j < candidates->len; j++)
        count += bs_question_shows_slip (g_array_index (candidates, BsQuestion, j), slip);
      if (2 * count < candidates->len && !is_suspect (self->probe, slip))
        g_array_remove_index (self->open, i);
    }
}

static GArray *
draw_candidates (const Search *self, BsRandom *random)
{
  const BsProbe probe = self->probe;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

  for (guint i = 0; i < VERB_TRIES && candidates->len < N_CANDIDATES; i++)
    {
      const guint level =
          probe.level > 0 ? probe.level : bs_random_between (random, 1, BS_N_LEVELS);
      /* Four bits make few questions, so the later candidates are longer, if any verb will do. */
      const gboolean is_long = level > 1 || (probe.verb == BS_ANY_VERB && i >= N_CANDIDATES / 2);
      const BsQuestion question = bs_question_draw (
          probe.skill, (BsDrawConstraints){ is_long ? 8 : 4, NULL, BS_SLIP_NONE, level }, random);

      if (has_verb (self, question) || i + 1 == VERB_TRIES)
        g_array_append_val (candidates, question);
    }
  return candidates;
}

BsQuestion
bs_probe_draw (BsProbe probe, BsRandom *random)
{
  g_autoptr (GArray) open = list_open_slips (probe);
  Search search = { probe, open, .best_worth = -1 };
  g_autoptr (GArray) candidates = draw_candidates (&search, random);

  if (probe.level > 0)
    drop_rare_slips (&search, candidates);
  for (guint i = 0; i < candidates->len; i++)
    consider (&search, g_array_index (candidates, BsQuestion, i));
  for (guint i = 0; i < open->len; i++)
    hunt (&search, g_array_index (open, BsSlip, i), random);
  return search.best;
}

guint
bs_skill_list_verbs (BsSkill skill, guint verbs[2])
{
  const guint usual = bs_skill_example (skill).verb;
  BsRandom random = bs_random_new (0);
  gboolean has_usual = FALSE;
  guint other = BS_ANY_VERB, count = 0;

  for (guint i = 0; i < VERB_TRIES; i++)
    {
      const guint verb = draw (skill, 1, BS_SLIP_NONE, &random).verb;

      has_usual |= verb == usual;
      if (verb != usual)
        other = MIN (other, verb);
    }
  if (has_usual)
    verbs[count++] = usual;
  if (other != BS_ANY_VERB)
    verbs[count++] = other;
  return count;
}
