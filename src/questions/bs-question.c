#include "questions/bs-question.h"

#include "core/bs-error.h"
#include "questions/bs-kind.h"

#include <string.h>

#define LIST_KIND(topic) &bs_##topic##_kind,
static const BsKind *const kinds[] = { BS_FOR_EACH_TOPIC (LIST_KIND) NULL };

/* A NULL @kind comes after all the others. */
BsSkill
bs_kind_get_skill (const BsKind *kind, guint index)
{
  for (const BsKind *const *each = kinds; *each != NULL && *each != kind; each++)
    index += (*each)->n_skills;
  return index;
}

BsSlip
bs_kind_get_slip (const BsKind *kind, guint index)
{
  for (const BsKind *const *each = kinds; *each != NULL && *each != kind; each++)
    index += (*each)->n_slips;
  return index;
}

const BsKind *
bs_skill_get_kind (BsSkill skill, guint *index)
{
  const BsKind *const *each = kinds;

  for (*index = skill; each[1] != NULL && *index >= (*each)->n_skills; each++)
    *index -= (*each)->n_skills;
  return *each;
}

const BsKind *
bs_slip_get_kind (BsSlip slip, guint *index)
{
  const BsKind *const *each = kinds;

  for (*index = slip; each[1] != NULL && *index >= (*each)->n_slips; each++)
    *index -= (*each)->n_slips;
  return *each;
}

guint
bs_skill_count (void)
{
  return bs_kind_get_skill (NULL, 0);
}

guint
bs_slip_count (void)
{
  return bs_kind_get_slip (NULL, 0);
}

static gboolean
find_verb (const char *word, BsQuestion *question)
{
  for (const BsKind *const *each = kinds; *each != NULL; each++)
    for (guint verb = 0; (*each)->verbs[verb] != NULL; verb++)
      if (g_ascii_strcasecmp (word, (*each)->verbs[verb]) == 0)
        {
          *question = (BsQuestion){ *each, verb };
          return TRUE;
        }
  return FALSE;
}

gboolean
bs_question_parse (const char *text, BsQuestion *question, GError **error)
{
  g_autofree char *copy = g_strdup (text);
  /* The verb, the operands, one too many for the kind to refuse, and NULL. */
  const char *words[BS_MAX_OPERANDS + 3] = { NULL };
  char *rest = NULL;
  GError *cause = NULL;

  for (guint i = 0; i + 1 < G_N_ELEMENTS (words); i++)
    words[i] = strtok_r (i == 0 ? copy : NULL, " \t\r\n", &rest);
  if (words[0] == NULL || !find_verb (words[0], question))
    return bs_fail (error, BS_ERROR_QUESTION_FORM, .text = kinds[0]->example);
  if (question->kind->parse (words + 1, question, &cause))
    return TRUE;
  if (cause == NULL)
    return bs_fail (error, BS_ERROR_QUESTION_FORM, .text = question->kind->example);
  g_propagate_error (error, cause);
  return FALSE;
}

char *
bs_question_write (BsQuestion question)
{
  g_autofree char *operands = question.kind->write (question);

  return g_strjoin (" ", question.kind->verbs[question.verb], operands, NULL);
}

BsQuestion
bs_question_draw (BsSkill skill, BsDrawConstraints constraints, BsRandom *random)
{
  guint index;
  const BsKind *kind = bs_skill_get_kind (skill, &index);

  if (bs_slip_applies (constraints.reveal, skill))
    constraints.reveal -= bs_kind_get_slip (kind, 0);
  else
    constraints.reveal = BS_SLIP_NONE;
  return kind->draw (index, constraints, random);
}

gboolean
bs_question_equal (BsQuestion one, BsQuestion other)
{
  return one.kind == other.kind && one.verb == other.verb
         && memcmp (one.operands, other.operands, sizeof one.operands) == 0;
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
  return bs_kind_get_skill (question.kind, question.kind->get_skill (question));
}

const char *
bs_question_get_keys (BsQuestion question)
{
  return question.kind->get_keys (question);
}

BsAnswer
bs_question_solve (BsQuestion question)
{
  return question.kind->solve (question);
}

gboolean
bs_question_read_answer (BsQuestion question, const char *text, BsAnswer *answer, GError **error)
{
  if (!question.kind->read_answer (question, text, answer, error))
    return FALSE;
  g_strlcpy (answer->typed, strlen (text) < sizeof answer->typed ? text : "", sizeof answer->typed);
  return TRUE;
}

gboolean
bs_question_is_right (BsQuestion question, BsAnswer answer)
{
  const BsAnswer right = bs_question_solve (question);

  return g_str_equal (answer.text, right.text);
}

static gboolean
explains_wrong_answer (guint slip, BsQuestion question, BsAnswer answer)
{
  BsAnswer made;

  for (guint nth = 0; question.kind->make_slip (slip, question, nth, &made); nth++)
    if (g_str_equal (made.text, answer.text))
      return TRUE;
  return question.kind->slip_explains != NULL
         && question.kind->slip_explains (slip, question, answer);
}

BsVerdict
bs_question_judge (BsQuestion question, BsAnswer answer)
{
  const gboolean right = bs_question_is_right (question, answer);

  for (guint slip = 0; !right && slip < question.kind->n_slips; slip++)
    if (explains_wrong_answer (slip, question, answer))
      return (BsVerdict){ FALSE, bs_kind_get_slip (question.kind, slip) };
  return (BsVerdict){ right, BS_SLIP_NONE };
}

BsAnswer
bs_answer_printf (const char *format, ...)
{
  BsAnswer answer = { 0 };
  va_list arguments;

  va_start (arguments, format);
  const int length = g_vsnprintf (answer.text, sizeof answer.text, format, arguments);
  va_end (arguments);
  g_warn_if_fail (length < BS_ANSWER_SIZE);
  return answer;
}

char *
bs_skill_id (BsSkill skill)
{
  guint index;
  const BsKind *kind = bs_skill_get_kind (skill, &index);

  return g_strjoin ("/", kind->id, kind->skills[index], NULL);
}

const char *
bs_slip_id (BsSlip slip)
{
  guint index;
  const BsKind *kind = bs_slip_get_kind (slip, &index);

  g_return_val_if_fail (index < kind->n_slips, NULL);
  return kind->slip_id (index);
}

BsSlip
bs_slip_from_id (BsSkill skill, const char *id)
{
  guint index;
  const BsKind *kind = bs_skill_get_kind (skill, &index);

  for (guint slip = 0; slip < kind->n_slips; slip++)
    if (g_str_equal (id, kind->slip_id (slip)))
      return bs_kind_get_slip (kind, slip);
  return BS_SLIP_NONE;
}

static gboolean
find_slip_in_kind (BsSlip slip, const BsKind *kind, guint *index)
{
  return bs_slip_get_kind (slip, index) == kind && *index < kind->n_slips;
}

gboolean
bs_slip_applies (BsSlip slip, BsSkill skill)
{
  guint skill_index, index;
  const BsKind *kind = bs_skill_get_kind (skill, &skill_index);

  return find_slip_in_kind (slip, kind, &index) && kind->slip_applies (index, skill_index);
}

gboolean
bs_slip_make (BsSlip slip, BsQuestion question, guint nth, BsAnswer *answer)
{
  guint index;

  return find_slip_in_kind (slip, question.kind, &index)
         && question.kind->make_slip (index, question, nth, answer);
}

gboolean
bs_slip_explains (BsSlip slip, BsQuestion question, BsAnswer answer)
{
  guint index;

  return find_slip_in_kind (slip, question.kind, &index) && !bs_question_is_right (question, answer)
         && explains_wrong_answer (index, question, answer);
}
