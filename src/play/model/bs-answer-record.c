#include "play/model/bs-answer-record.h"

#include "topics/conversion/bs-conversion.h"

#include <string.h>

#define BEFORE_GIVEN " | "
#define UNMARKED "unmarked"
#define LEVEL_NOTE "level="
#define AIDED_NOTE "aided"
#define STUMBLE_NOTE "stumble="
#define MAX_HEAD_BYTES 1024

typedef struct
{
  BsQuestion question; /* first, so that a pointer to it leads to the rest */
  BsSkill skill;
  const char *right; /* the text of its answer, interned */
} SharedQuestion;

/* By their one-line form. */
static GHashTable *shared_questions;
static GRWLock shared_lock;

static const SharedQuestion *
find_shared (const char *line)
{
  g_autoptr (GRWLockReaderLocker) locker = g_rw_lock_reader_locker_new (&shared_lock);

  return shared_questions != NULL ? g_hash_table_lookup (shared_questions, line) : NULL;
}

static const SharedQuestion *
add_shared (const char *line, BsQuestion question)
{
  const BsAnswer right = bs_question_solve (question);
  g_autoptr (GRWLockWriterLocker) locker = g_rw_lock_writer_locker_new (&shared_lock);

  if (shared_questions == NULL)
    shared_questions = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (shared_questions, line))
    g_hash_table_insert (shared_questions, g_strdup (line),
                         g_memdup2 (&(SharedQuestion){ question, bs_question_get_skill (question),
                                                       g_intern_string (right.text) },
                                    sizeof (SharedQuestion)));
  return g_hash_table_lookup (shared_questions, line);
}

const BsQuestion *
bs_question_share (BsQuestion question)
{
  g_autofree char *line = bs_question_write (question);

  return &add_shared (line, question)->question;
}

/* NULL if @line is no question. */
static const SharedQuestion *
read_shared (const char *line)
{
  const SharedQuestion *known = find_shared (line);
  BsQuestion question;

  return known == NULL && bs_question_parse (line, &question, NULL) ? add_shared (line, question)
                                                                    : known;
}

BsAnswerRecord
bs_answer_record_new (BsQuestion question, BsAnswer given)
{
  const BsVerdict verdict = bs_question_judge (question, given);

  return (BsAnswerRecord){
    .attempt = { bs_question_get_skill (question), verdict.right, verdict.slip,
                 .level = bs_question_get_level_shown (question) },
    .time = g_get_real_time () / G_USEC_PER_SEC,
    .asked = bs_question_share (question),
    .given = g_intern_string (*given.typed != '\0' ? given.typed : given.text),
  };
}

gboolean
bs_answer_record_recall (const BsAnswerRecord *self, BsQuestion *question, BsAnswer *given)
{
  *question = self->asked != NULL ? *self->asked : (BsQuestion){ 0 };
  return self->given != NULL && bs_question_read_answer (*question, self->given, given, NULL);
}

gboolean
bs_answer_record_mark (BsAnswerRecord *self)
{
  const gboolean was_right = self->attempt.right;
  BsVerdict verdict = { FALSE, BS_SLIP_NONE };
  BsAnswer given;

  if (self->given == NULL)
    return TRUE;
  if (self->given == ((const SharedQuestion *) self->asked)->right)
    verdict.right = TRUE;
  else if (bs_question_read_answer (*self->asked, self->given, &given, NULL))
    {
      /* A slip that the file names stands. It changes no mark, and finding one is the costliest
       * part of reading a class. */
      if (self->attempt.slip != BS_SLIP_NONE && !bs_question_is_right (*self->asked, given))
        return TRUE;
      verdict = bs_question_judge (*self->asked, given);
    }
  self->attempt.right = verdict.right;
  self->attempt.slip = verdict.slip;
  return verdict.right || !was_right;
}

static BsAttempt
read_attempt (BsSkill skill, const char *verdict)
{
  const gboolean right = g_str_equal (verdict, "right");

  return (BsAttempt){ skill, right, right ? BS_SLIP_NONE : bs_slip_from_id (skill, verdict) };
}

static gboolean
read_version_1 (const char *from, const char *to, const char *verdict, BsAttempt *attempt)
{
  BsConversion conversion;

  if (strchr (verdict, ' ') != NULL || !bs_base_from_key (from, &conversion.from)
      || !bs_base_from_key (to, &conversion.to) || conversion.from == conversion.to)
    return FALSE;
  *attempt = read_attempt (bs_conversion_skill (conversion), verdict);
  return TRUE;
}

static gboolean
is_id (const char *text)
{
  return *text != '\0' && text[strspn (text, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0';
}

/* @notes may be NULL. One that this release does not know makes the answer unreadable, so that it
 * is kept as it stands. */
static gboolean
read_notes (char *notes, BsAnswerRecord *answer)
{
  guint64 level;

  for (const char *note; (note = strsep (&notes, ",")) != NULL;)
    if (g_str_equal (note, AIDED_NOTE))
      answer->attempt.is_aided = TRUE;
    else if (g_str_has_prefix (note, STUMBLE_NOTE) && is_id (note + strlen (STUMBLE_NOTE)))
      answer->stumble = g_intern_string (note + strlen (STUMBLE_NOTE));
    else if (g_str_has_prefix (note, LEVEL_NOTE)
             && g_ascii_string_to_unsigned (note + strlen (LEVEL_NOTE), 10, 1, BS_N_LEVELS, &level,
                                            NULL))
      answer->attempt.level = level;
    else
      return FALSE;
  return TRUE;
}

gboolean
bs_answer_record_read (const char *text, BsAnswerRecord *answer)
{
  const char *given = strstr (text, BEFORE_GIVEN);
  const gsize length = given != NULL ? (gsize) (given - text) : strlen (text);
  char head[MAX_HEAD_BYTES];
  char *rest = head;
  guint64 time;

  if (length >= sizeof head)
    return FALSE;
  g_strlcpy (head, text, length + 1);

  char *notes = strsep (&rest, " ");
  const char *first = strsep (&notes, ",");
  const char *second = strsep (&rest, " ");

  *answer = (BsAnswerRecord){ 0 };
  if (rest == NULL)
    return FALSE;
  if (given == NULL)
    return read_version_1 (first, second, rest, &answer->attempt);

  const SharedQuestion *shared = read_shared (rest);

  if (shared == NULL || !g_ascii_string_to_unsigned (first, 10, 0, G_MAXUINT, &time, NULL))
    return FALSE;
  answer->asked = &shared->question;
  answer->attempt = read_attempt (shared->skill, second);
  if (!read_notes (notes, answer))
    return FALSE;
  answer->time = time;
  given += strlen (BEFORE_GIVEN);
  answer->given = g_str_equal (given, shared->right) ? shared->right : g_intern_string (given);
  answer->is_unmarked = g_str_equal (second, UNMARKED);
  if (answer->is_unmarked)
    bs_answer_record_mark (answer);
  return TRUE;
}

char *
bs_answer_record_write (const BsAnswerRecord *self)
{
  const BsAttempt *attempt = &self->attempt;
  const char *verdict = attempt->right ? "right" : "wrong";
  BsConversion conversion;

  if (self->is_unmarked)
    verdict = UNMARKED;
  else if (attempt->slip != BS_SLIP_NONE)
    verdict = bs_slip_id (attempt->slip);
  if (self->given == NULL && bs_skill_as_conversion (attempt->skill, &conversion))
    return g_strjoin (" ", bases[conversion.from].key, bases[conversion.to].key, verdict, NULL);

  g_autofree char *line = bs_question_write (*self->asked);
  g_autoptr (GString) question = g_string_new (line);

  /* The question must not contain BEFORE_GIVEN. A tab separates its words just as a space does. */
  g_string_replace (question, " |", "\t|", 0);

  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u", self->time);
  if (attempt->level > 0)
    g_string_append_printf (text, "," LEVEL_NOTE "%u", attempt->level);
  if (attempt->is_aided)
    g_string_append (text, "," AIDED_NOTE);
  if (self->stumble != NULL)
    g_string_append_printf (text, "," STUMBLE_NOTE "%s", self->stumble);
  g_string_append_printf (text, " %s %s" BEFORE_GIVEN "%s", verdict, question->str, self->given);
  return g_string_free (text, FALSE);
}
