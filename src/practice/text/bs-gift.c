#include "practice/text/bs-gift.h"

#include "quiz/text/bs-question-text.h"

#include <string.h>

#define MOST_WRONG_SPELLINGS 8

static void
append_escaped (GString *gift, const char *text)
{
  for (; *text != '\0'; text++)
    {
      if (strchr ("\\#=~{}:", *text) != NULL)
        g_string_append_c (gift, '\\');
      g_string_append_c (gift, *text);
    }
}

/* HTML keeps a working's columns, and has neither the "->" that makes a matching question nor the
 * blank line that ends one. */
static void
append_html (GString *gift, const char *text)
{
  g_autoptr (GString) html = g_string_new (text);

  g_string_replace (html, "&", "&amp;", 0);
  g_string_replace (html, "<", "&lt;", 0);
  g_string_replace (html, ">", "&gt;", 0);
  g_string_replace (html, "\n", "<br>", 0);
  append_escaped (gift, html->str);
}

static char *
word_feedback (BsQuestion question, BsAnswer answer)
{
  g_autofree char *headline = bs_verdict_headline (question, answer);

  if (bs_question_is_right (question, answer))
    return g_steal_pointer (&headline);

  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  return g_strconcat (headline, ". ", explanation, NULL);
}

/* Every spelling of a wrong answer repeats its feedback, so only the plainest few are listed. */
static gboolean
is_worth_foreseeing (const char *spelling, guint nth)
{
  return nth == 0
         || (nth < MOST_WRONG_SPELLINGS && g_str_is_ascii (spelling)
             && strpbrk (spelling, "%&$(=+") == NULL);
}

/* Moodle takes the first answer that matches, so a spelling among those @listed is left out. */
static void
append_answer (GString *gift, BsQuestion question, BsAnswer answer, GHashTable *listed)
{
  g_auto (GStrv) spellings = bs_question_spellings (question, answer);
  g_autofree char *feedback = word_feedback (question, answer);
  const gboolean is_right = bs_question_is_right (question, answer);

  for (guint i = 0; spellings[i] != NULL && (is_right || is_worth_foreseeing (spellings[i], i));
       i++)
    if (g_hash_table_add (listed, g_ascii_strdown (spellings[i], -1)))
      {
        g_autoptr (GString) literal = g_string_new (spellings[i]);

        /* Moodle takes a bare asterisk for any text. A weight is always given where the answer
         * could pass for one. */
        g_string_replace (literal, "*", "\\*", 0);
        g_string_append (gift, !is_right ? "=%0%" : *literal->str == '%' ? "=%100%" : "=");
        append_escaped (gift, literal->str);
        g_string_append_c (gift, '#');
        append_html (gift, feedback);
        g_string_append_c (gift, '\n');
      }
}

static void
append_working (GString *gift, BsQuestion question)
{
  g_autoptr (BsWorking) working = bs_question_working (question);

  g_string_append (gift, "####");
  for (guint i = 0; i < working->methods->len; i++)
    {
      const BsMethod *method = working->methods->pdata[i];
      g_autofree char *steps = bs_method_print (method);

      g_string_append (gift, "<p><strong>");
      append_html (gift, method->name);
      g_string_append (gift, "</strong></p><pre>");
      append_html (gift, steps);
      g_string_append (gift, "</pre>");
    }
}

static GArray *
list_wrong_answers (BsQuestion question)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (BsAnswer));
  BsAnswer wrong;

  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    for (guint nth = 0; bs_slip_make (slip, question, nth, &wrong); nth++)
      bs_answers_add (answers, wrong);
  return answers;
}

/* Short answers in GIFT ignore case, so a question in which case matters becomes multiple choice.
 */
static gboolean
needs_choices (BsAnswer right, const GArray *wrong)
{
  for (guint i = 0; i < wrong->len; i++)
    if (g_ascii_strcasecmp (g_array_index (wrong, BsAnswer, i).text, right.text) == 0)
      return TRUE;
  return FALSE;
}

static int
compare_answers (gconstpointer one, gconstpointer other)
{
  return strcmp (((const BsAnswer *) one)->text, ((const BsAnswer *) other)->text);
}

/* The choices are sorted, so that their order does not give the right one away. */
static void
append_choices (GString *gift, BsQuestion question, GArray *answers)
{
  bs_answers_add (answers, bs_question_solve (question));
  g_array_sort (answers, compare_answers);
  for (guint i = 0; i < answers->len; i++)
    {
      const BsAnswer *answer = &g_array_index (answers, BsAnswer, i);
      g_autofree char *feedback = word_feedback (question, *answer);

      if (i > 0 && compare_answers (answer - 1, answer) == 0)
        continue;
      /* Inside <code>, no answer can be misread as a GIFT weight or format. */
      g_string_append (gift, bs_question_is_right (question, *answer) ? "=<code>" : "~<code>");
      append_html (gift, answer->text);
      g_string_append (gift, "</code>#");
      append_html (gift, feedback);
      g_string_append_c (gift, '\n');
    }
}

static void
append_short_answers (GString *gift, BsQuestion question, const GArray *wrong)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (BsAnswer));
  const BsAnswer right = bs_question_solve (question);
  g_autofree char *solution = bs_verdict_explanation (question, right, BS_MEDIUM_EYE);

  bs_answers_add (answers, right);
  bs_chain_list_accepted (bs_question_get_chain (question), answers);
  g_array_append_vals (answers, wrong->data, wrong->len);
  for (guint i = 0; i < answers->len; i++)
    append_answer (gift, question, g_array_index (answers, BsAnswer, i), listed);
  g_string_append (gift, "=%0%*#");
  append_html (gift, solution);
  g_string_append_c (gift, '\n');
}

static void
append_question (GString *gift, BsQuestion question)
{
  g_autoptr (GArray) wrong = list_wrong_answers (question);
  const gboolean has_choices = needs_choices (bs_question_solve (question), wrong);
  g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EYE);
  g_auto (BsQuestionText) text = bs_question_text (question);
  g_autofree char *asked = g_strdup_printf ("%s\n%s.", sentence, text.answer_prompt);

  g_string_append (gift, "[html]");
  append_html (gift, has_choices ? sentence : asked);
  g_string_append (gift, " {\n");
  if (has_choices)
    append_choices (gift, question, wrong);
  else
    append_short_answers (gift, question, wrong);
  append_working (gift, question);
  g_string_append (gift, "\n}\n\n");
}

GBytes *
bs_gift_encode (const GArray *questions, const char *code)
{
  GString *gift = g_string_new (NULL);

  for (guint i = 0; i < questions->len; i++)
    {
      const BsQuestion question = g_array_index (questions, BsQuestion, i);

      /* A question bank sorts by name. */
      append_escaped (g_string_append (gift, "::"), code);
      g_string_append_printf (gift, " %03u ", i + 1);
      append_escaped (gift, bs_skill_name (bs_question_get_skill (question)));
      g_string_append (gift, "::");
      append_question (gift, question);
    }
  return g_string_free_to_bytes (gift);
}

/* GIFT has no signature. Past any comments and categories, a quiz starts with a question: a title
 * between double colons, and answers between braces. The title may be missing, but then so much
 * other text fits that the file's name must say GIFT too. */
gboolean
bs_gift_recognise (const char *path, const char *start)
{
  g_autofree char *pattern =
      g_strconcat ("^(?:\\xEF\\xBB\\xBF)?(?:\\s*+(?://|\\$CATEGORY:).*+)*+\\s*+",
                   g_str_has_suffix (path, BS_GIFT_EXTENSION) ? "" : "::.*::", "[^{]*+\\{", NULL);

  return g_regex_match_simple (pattern, start, G_REGEX_RAW, 0);
}
