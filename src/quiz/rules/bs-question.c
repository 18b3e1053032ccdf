#include "quiz/rules/bs-question.h"

#include "base/bs-error.h"

#include <string.h>

/* How many questions are proposed before the best so far will do. */
#define MOST_PROPOSALS 24

/* How many proposals may miss the level before more bits are allowed. */
#define MOST_LEVEL_TRIES 200
/* The verb and the 64 bytes of a text, with some to spare. */
#define MOST_WORDS 80

static gboolean
find_verb (const char *word, BsQuestion *question)
{
  for (BsTopic each = 0; each < bs_topic_count (); each++)
    {
      const BsTopicInfo *topic = bs_topic_get_info (each);

      for (guint verb = 0; verb < topic->n_verbs; verb++)
        if (g_ascii_strcasecmp (word, topic->verbs[verb].word) == 0)
          {
            *question = (BsQuestion){ topic, verb };
            return TRUE;
          }
    }
  return FALSE;
}

gboolean
bs_question_parse_words (const char *const *words, BsQuestion *question, guint *fault,
                         GError **error)
{
  GError *cause = NULL;
  BsOperands operands = { words, 0, &cause };

  *fault = 0;
  if (words[0] == NULL || !find_verb (words[0], question))
    return bs_fail (error, BS_ERROR_QUESTION_FORM, .text = bs_topic_get_info (0)->verbs[0].example);
  if (question->topic->parse (&operands, question) && !bs_operands_are_left (&operands))
    return TRUE;
  *fault = operands.last;
  if (cause == NULL)
    return bs_fail (error, BS_ERROR_QUESTION_FORM,
                    .text = question->topic->verbs[question->verb].example);
  g_propagate_error (error, cause);
  return FALSE;
}

gboolean
bs_question_parse (const char *text, BsQuestion *question, GError **error)
{
  g_autofree char *copy = g_strdup (text);
  const char *words[MOST_WORDS + 1] = { NULL };
  char *rest = NULL;
  guint fault;

  for (guint i = 0; i < MOST_WORDS && (i == 0 || words[i - 1] != NULL); i++)
    words[i] = strtok_r (i == 0 ? copy : NULL, " \t\r\n", &rest);
  if (bs_question_parse_words (words, question, &fault, error))
    return TRUE;
  if (error != NULL && (*error)->code != BS_ERROR_QUESTION_FORM)
    bs_error_set_example (*error, question->topic->verbs[question->verb].example);
  return FALSE;
}

gboolean
bs_question_check_reading (BsQuestion question, const char *operand, const char *decimal_signs,
                           GError **error)
{
  return !question.topic->verbs[question.verb].takes_fraction
         || bs_operand_check_reading (operand, decimal_signs, error);
}

char *
bs_question_write (BsQuestion question)
{
  g_autofree char *operands = question.topic->write (question);

  return g_strjoin (" ", question.topic->verbs[question.verb].word, operands, NULL);
}

static guint
get_skill_in_topic (BsQuestion question)
{
  return question.topic->get_skill != NULL ? question.topic->get_skill (question) : question.verb;
}

static gboolean
has_answer (BsQuestion question, const GArray *answers, BsAnswer answer)
{
  for (guint i = 0; i < answers->len; i++)
    if (bs_answer_format_matches (bs_question_get_format (question), answer,
                                  g_array_index (answers, BsAnswer, i)))
      return TRUE;
  return FALSE;
}

static gboolean
applies_in_topic (guint slip, BsQuestion question)
{
  return question.topic->slips[slip].skills >> get_skill_in_topic (question) & 1;
}

/* The distinct wrong answers that @slip gives to @question. */
static GArray *
make_wrong_answers (guint slip, BsQuestion question)
{
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (BsAnswer));
  GArray *wrong = g_array_new (FALSE, FALSE, sizeof (BsAnswer));

  if (applies_in_topic (slip, question))
    question.topic->make_slip (slip, question, made);

  for (guint i = 0; i < made->len; i++)
    {
      const BsAnswer answer = g_array_index (made, BsAnswer, i);

      if (*answer.text != '\0' && !bs_question_is_right (question, answer)
          && !has_answer (question, wrong, answer))
        bs_answers_add (wrong, answer);
    }
  return wrong;
}

/* Some levels need more bits than were asked for. */
static BsQuestion
propose_at_level (const BsTopicInfo *topic, guint skill, BsDrawConstraints constraints,
                  BsRandom *random)
{
  for (guint tries = 0;; tries++)
    {
      const guint bits = constraints.bits + 4 * (tries / MOST_LEVEL_TRIES);
      const BsQuestion question = topic->propose (skill, constraints.level, MIN (bits, 16), random);

      if (constraints.level == 0 || topic->get_level (question) == constraints.level)
        return question;
      g_return_val_if_fail (bits <= 16, question);
    }
}

static BsQuestion
choose_proposal (const BsTopicInfo *topic, guint skill, BsDrawConstraints constraints,
                 BsRandom *random)
{
  BsQuestion best = { 0 };
  guint best_cost = G_MAXUINT;

  for (guint i = 0; i < MOST_PROPOSALS && best_cost > 0; i++)
    {
      const BsQuestion question = propose_at_level (topic, skill, constraints, random);
      guint cost = 2 * bs_questions_count (constraints.asked, question);

      if (constraints.reveal != BS_SLIP_NONE)
        {
          g_autoptr (GArray) wrong = make_wrong_answers (constraints.reveal, question);

          cost += wrong->len == 0;
        }
      if (cost < best_cost)
        {
          best = question;
          best_cost = cost;
        }
    }
  return best;
}

BsQuestion
bs_question_draw (BsSkill skill, BsDrawConstraints constraints, BsRandom *random)
{
  guint index;
  const BsTopicInfo *topic = bs_skill_locate (skill, &index);

  if (bs_slip_applies (constraints.reveal, skill) && !bs_slip_is_near_miss (constraints.reveal))
    constraints.reveal -= bs_topic_get_slip (topic, 0);
  else
    constraints.reveal = BS_SLIP_NONE;
  return topic->draw != NULL && constraints.level == 0
             ? topic->draw (index, constraints, random)
             : choose_proposal (topic, index, constraints, random);
}

gboolean
bs_question_equal (BsQuestion one, BsQuestion other)
{
  return one.topic == other.topic && one.text == other.text && one.verb == other.verb
         && memcmp (one.operands, other.operands, sizeof one.operands) == 0;
}

guint
bs_question_hash (BsQuestion question)
{
  guint hash = question.verb + g_direct_hash (question.text);

  for (guint i = 0; i < G_N_ELEMENTS (question.operands); i++)
    hash = hash * 257 + (guint) question.operands[i];
  return hash;
}

guint
bs_questions_count (const GArray *questions, BsQuestion question)
{
  guint count = 0;

  for (guint i = 0; questions != NULL && i < questions->len; i++)
    count += bs_question_equal (g_array_index (questions, BsQuestion, i), question) ? 1 : 0;
  return count;
}

BsSkill
bs_question_get_skill (BsQuestion question)
{
  return bs_topic_get_skill (question.topic, get_skill_in_topic (question));
}

guint
bs_question_get_level (BsQuestion question)
{
  return question.topic->get_level (question);
}

BsChain
bs_question_get_chain (BsQuestion question)
{
  return question.topic->get_chain != NULL ? question.topic->get_chain (question) : (BsChain){ 0 };
}

BsAnswerFormat
bs_question_get_format (BsQuestion question)
{
  const BsChain chain = bs_question_get_chain (question);

  return chain.count > 0 ? bs_chain_get_format (chain) : question.topic->get_format (question);
}

const char *
bs_question_get_keys (BsQuestion question)
{
  return bs_answer_format_get_keys (bs_question_get_format (question));
}

BsAnswer
bs_question_solve (BsQuestion question)
{
  const BsChain chain = bs_question_get_chain (question);

  return chain.count > 0 ? bs_chain_solve (chain) : question.topic->solve (question);
}

gboolean
bs_question_read_answer (BsQuestion question, const char *text, BsAnswer *answer, GError **error)
{
  const BsAnswerFormat format = bs_question_get_format (question);

  if (!bs_answer_format_read (format, text, bs_question_solve (question), answer, error))
    {
      if (error != NULL && question.topic->explain_refusal != NULL)
        question.topic->explain_refusal (question, text, error);
      return FALSE;
    }
  g_strlcpy (answer->typed, strlen (text) < sizeof answer->typed ? text : "", sizeof answer->typed);
  if (bs_answer_format_check_width (format, *answer, NULL))
    return TRUE;

  const BsSlip slip = bs_question_judge (question, *answer).slip;
  return (slip != BS_SLIP_NONE && !bs_slip_is_near_miss (slip))
         || bs_answer_format_check_width (format, *answer, error);
}

GStrv
bs_question_spellings (BsQuestion question, BsAnswer answer)
{
  return bs_answer_format_spell (bs_question_get_format (question), answer);
}

gboolean
bs_question_is_right (BsQuestion question, BsAnswer answer)
{
  const BsChain chain = bs_question_get_chain (question);

  if (chain.count > 0)
    return bs_chain_accepts (chain, answer);
  return bs_answer_format_matches (bs_question_get_format (question), answer,
                                   bs_question_solve (question));
}

static gboolean
explains_wrong_answer (guint slip, BsQuestion question, BsAnswer answer)
{
  g_autoptr (GArray) wrong = make_wrong_answers (slip, question);
  return has_answer (question, wrong, answer);
}

static BsSlip
find_near_miss (BsQuestion question, BsAnswer wrong)
{
  return bs_slip_for_near_miss (
      bs_near_miss_find (bs_question_get_format (question), bs_question_solve (question), wrong)
          .kind);
}

BsVerdict
bs_question_judge (BsQuestion question, BsAnswer answer)
{
  const gboolean right = bs_question_is_right (question, answer);

  for (guint slip = 0; !right && slip < question.topic->n_slips; slip++)
    if (explains_wrong_answer (slip, question, answer))
      return (BsVerdict){ FALSE, bs_topic_get_slip (question.topic, slip) };
  return (BsVerdict){ right, right ? BS_SLIP_NONE : find_near_miss (question, answer) };
}

GStrv
bs_question_list_slips (BsQuestion question, BsAnswer answer)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  const BsSlip first = bs_question_judge (question, answer).slip;

  for (BsSlip slip = first; slip < bs_slip_count (); slip++)
    if (slip == first
        || (!bs_slip_is_near_miss (slip) && bs_slip_explains (slip, question, answer)))
      g_strv_builder_add (ids, bs_slip_id (slip));
  return g_strv_builder_end (ids);
}

BsQuestion
bs_skill_example (BsSkill skill)
{
  BsQuestion question;

  if (!bs_question_parse (bs_skill_get_info (skill)->example, &question, NULL))
    g_assert_not_reached ();
  return question;
}

gboolean
bs_slip_make (BsSlip slip, BsQuestion question, guint nth, BsAnswer *answer)
{
  guint index;

  if (bs_slip_locate (slip, &index) != question.topic)
    return FALSE;

  g_autoptr (GArray) wrong = make_wrong_answers (index, question);
  if (nth < wrong->len)
    *answer = g_array_index (wrong, BsAnswer, nth);
  return nth < wrong->len;
}

gboolean
bs_slip_explains (BsSlip slip, BsQuestion question, BsAnswer answer)
{
  guint index;

  if (bs_question_is_right (question, answer))
    return FALSE;
  if (bs_slip_is_near_miss (slip))
    return find_near_miss (question, answer) == slip;
  return bs_slip_locate (slip, &index) == question.topic
         && explains_wrong_answer (index, question, answer);
}
