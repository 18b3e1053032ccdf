#include "model/bs-answer.h"

#include <string.h>

#define BEFORE_GIVEN " | "
#define MAX_HEAD_BYTES 160

enum
{
  WORD_TIME,
  WORD_VERDICT,
  WORD_KIND,
  WORD_FROM,
  WORD_TO,
  WORD_VALUE,
  N_WORDS
};
enum
{
  V1_FROM,
  V1_TO,
  V1_VERDICT,
  V1_N_WORDS
};

BsAnswer
bs_answer_judge (BsQuestion question, guint64 given)
{
  return (BsAnswer){
    .attempt = { question.conversion, given == question.value,
                 bs_mistake_diagnose (question, given) },
    .time = g_get_real_time () / G_USEC_PER_SEC,
    .value = question.value,
    .given = bs_number_write (given, question.conversion.to),
  };
}

void
bs_answer_clear (BsAnswer *self)
{
  g_clear_pointer (&self->given, g_free);
}

static gboolean
read_digits (const char *digits, BsBase base, guint64 *value)
{
  return g_ascii_string_to_unsigned (digits, bases[base].radix, 0, G_MAXUINT64, value, NULL);
}

gboolean
bs_answer_recall (const BsAnswer *self, BsQuestion *question, guint64 *given)
{
  *question = (BsQuestion){ self->attempt.conversion, self->value };
  return self->given != NULL && read_digits (self->given, question->conversion.to, given);
}

static gboolean
read_attempt (const char *from, const char *to, const char *verdict, BsAttempt *attempt)
{
  BsConversion *conversion = &attempt->conversion;

  attempt->right = g_str_equal (verdict, "right");
  attempt->mistake = attempt->right ? BS_MISTAKE_NONE : bs_mistake_from_id (verdict);
  return bs_base_from_key (from, &conversion->from) && bs_base_from_key (to, &conversion->to)
         && conversion->from != conversion->to;
}

gboolean
bs_answer_read (const char *text, BsAnswer *answer)
{
  const char *given = strstr (text, BEFORE_GIVEN);
  const gsize length = given != NULL ? (gsize) (given - text) : strlen (text);
  char head[MAX_HEAD_BYTES];
  char *rest = head;
  const char *words[N_WORDS];
  guint n_words = 0;
  guint64 time;

  if (length >= sizeof head)
    return FALSE;
  g_strlcpy (head, text, length + 1);
  while (rest != NULL && n_words < N_WORDS)
    words[n_words++] = strsep (&rest, " ");

  *answer = (BsAnswer){ 0 };
  if (given == NULL)
    return n_words == V1_N_WORDS
           && read_attempt (words[V1_FROM], words[V1_TO], words[V1_VERDICT], &answer->attempt);
  if (n_words != N_WORDS || rest != NULL || !g_str_equal (words[WORD_KIND], "convert")
      || !g_ascii_string_to_unsigned (words[WORD_TIME], 10, 0, G_MAXUINT, &time, NULL)
      || !read_attempt (words[WORD_FROM], words[WORD_TO], words[WORD_VERDICT], &answer->attempt)
      || !read_digits (words[WORD_VALUE], answer->attempt.conversion.from, &answer->value))
    return FALSE;
  answer->time = time;
  answer->given = g_strdup (given + strlen (BEFORE_GIVEN));
  return TRUE;
}

char *
bs_answer_write (const BsAnswer *self)
{
  const BsAttempt *attempt = &self->attempt;
  const char *verdict = attempt->right ? "right" : "wrong";

  if (attempt->mistake != BS_MISTAKE_NONE)
    verdict = bs_mistake_id (attempt->mistake);

  g_autofree char *keys =
      g_strjoin (" ", bases[attempt->conversion.from].key, bases[attempt->conversion.to].key, NULL);
  if (self->given == NULL)
    return g_strjoin (" ", keys, verdict, NULL);

  g_autofree char *lower_keys = g_ascii_strdown (keys, -1);
  g_autofree char *value = bs_number_write (self->value, attempt->conversion.from);
  return g_strdup_printf ("%u %s convert %s %s" BEFORE_GIVEN "%s", self->time, verdict, lower_keys,
                          value, self->given);
}
