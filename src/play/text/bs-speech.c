#include "play/text/bs-speech.h"

#include "quiz/text/bs-question-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each sentence gets a full stop, which makes the voice pause. */
void
bs_speech_add (GString *speech, char *sentence)
{
  if (sentence == NULL)
    return;
  if (speech->len > 0)
    g_string_append_c (speech, ' ');
  /* A screen reader would read " · " aloud by name. */
  g_string_append (speech, sentence);
  g_string_replace (speech, " · ", ", ", 0);
  if (strchr (".!?", speech->str[speech->len - 1]) == NULL)
    g_string_append_c (speech, '.');
  g_free (sentence);
}

char *
bs_verdict_spoken (BsQuestion question, BsAnswer answer)
{
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, bs_verdict_headline (question, answer));
  bs_speech_add (speech, bs_verdict_explanation (question, answer, BS_MEDIUM_EAR));
  return g_string_free (speech, FALSE);
}

char *
bs_summary_row_spoken (guint number, BsQuestion question, BsAnswer answer)
{
  GString *speech = g_string_new (NULL);
  g_auto (BsQuestionText) text = bs_question_text (question);

  /* Translators: as in "Question 3: 1 0 1 in binary". */
  bs_speech_add (speech, g_strdup_printf (_ ("Question %1$u: %2$s"), number, text.given.spoken));
  bs_speech_add (speech, bs_verdict_spoken (question, answer));
  return g_string_free (speech, FALSE);
}

GString *
bs_speech_new (BsSpeechContext context, char *event)
{
  GString *speech = g_string_new (NULL);
  g_autofree char *told = event;

  bs_speech_add (speech, g_strdup (context.instructions));
  bs_speech_add (speech, g_strdup (context.after_undo ? _ ("Undone.") : told));
  return speech;
}
