/* `tutor`: the blanks of a question, asked at a prompt, printed, or checked one at a time. */
#include "cli/bs-commands.h"

#include "base/bs-json-text.h"
#include "base/bs-typed-words.h"
#include "quiz/text/bs-question-text.h"
#include "tutor/text/bs-advice.h"
#include "tutor/text/bs-question-blanks.h"

#include <glib/gi18n.h>

static void
write_sentence (JsonBuilder *builder, const char *marked)
{
  g_autofree char *text = bs_sentence (marked, BS_MEDIUM_EYE);

  json_builder_add_string_value (builder, text);
}

static void
write_blank (JsonBuilder *builder, const BsBlank *blank)
{
  g_autofree char *prompt = bs_blank_full_prompt (blank, BS_MEDIUM_EYE);

  json_builder_begin_object (builder);
  bs_json_write_text (builder, "role", blank->role);
  bs_json_write_text (builder, "prompt", prompt);
  bs_json_write_text (builder, "answer", blank->entry.right.text);
  json_builder_begin_array (json_builder_set_member_name (builder, "hints"));
  for (guint i = 0; i < blank->n_hints; i++)
    write_sentence (builder, blank->hints[i]);
  json_builder_end_object (json_builder_end_array (builder));
}

static void
print_blanks (const BsTutor *tutor)
{
  const BsBlanks *blanks = bs_tutor_get_blanks (tutor);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  bs_json_write_text (builder, "result", bs_question_solve (blanks->question).text);
  bs_json_write_text (builder, "method",
                      blanks->n_methods > 0 ? bs_tutor_get_method (tutor) : NULL);
  json_builder_begin_array (json_builder_set_member_name (builder, "methods"));
  for (guint i = 0; i < blanks->n_methods; i++)
    json_builder_add_string_value (builder, blanks->methods[i].id);
  json_builder_end_array (builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "blanks"));
  for (guint i = 0; i < blanks->list->len; i++)
    write_blank (builder, blanks->list->pdata[i]);
  bs_say_json (json_builder_end_object (json_builder_end_array (builder)));
}

static BsExit
check_blank (const BsOptions *arguments, BsTutor *tutor)
{
  guint number = 1;

  if (!bs_arguments_require (arguments, "blank") || !bs_arguments_require (arguments, "check")
      || !bs_arguments_number (arguments, "blank", 1, bs_tutor_count (tutor), &number))
    return BS_EXIT_USAGE;
  bs_tutor_give (tutor, number - 1);

  const char *text = bs_options_get (arguments, "check");
  g_autofree char *advice = bs_blank_advise (bs_tutor_get_blank (tutor), text, BS_MEDIUM_EYE);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  if (bs_tutor_enter (tutor, text) == BS_ENTRY_UNREAD)
    {
      bs_complain ("%s", advice);
      return BS_EXIT_BAD_INPUT;
    }
  bs_json_write_boolean (builder, "correct", advice == NULL);
  if (advice != NULL)
    bs_json_write_text (builder, "advice", advice);
  if (bs_options_has (arguments, "json"))
    bs_say_json (json_builder_end_object (builder));
  else
    bs_say ("%s", advice != NULL ? advice : _ ("Correct"));
  return BS_EXIT_DONE;
}

static void
say_method (const BsTutor *tutor)
{
  const BsBlanks *blanks = bs_tutor_get_blanks (tutor);

  if (blanks->n_methods > 0)
    bs_say (_ ("Method: %1$s. Type “method” to change to: %2$s."),
            blanks->methods[blanks->method].name,
            blanks->methods[(blanks->method + 1) % blanks->n_methods].name);
}

static void
show_blank (const BsBlank *blank)
{
  const BsTable *table = blank->table;

  bs_say_blank_line ();
  if (blank->index == table->from)
    {
      bs_say ("%s", table->caption);
      if (table->why != NULL)
        bs_say ("%s", table->why);
      bs_say_blank_line ();
    }
  bs_say_drawing (bs_table_write (table, blank->index, BS_MEDIUM_EYE));
  bs_say_taken (bs_blank_full_prompt (blank, BS_MEDIUM_EYE));
}

/* Returns whether there is a new blank to show. */
static gboolean
obey (BsTutor *tutor, const char *line)
{
  const BsBlanks *blanks = bs_tutor_get_blanks (tutor);
  g_autofree char *plain = g_str_to_ascii (line, "C");
  g_autofree char *word = g_ascii_strdown (plain, -1);
  g_autofree char *advice = bs_blank_advise (bs_tutor_get_blank (tutor), line, BS_MEDIUM_EYE);

  /* An answer that is text may be one of the commands. */
  if (advice == NULL)
    return bs_tutor_enter (tutor, line) == BS_ENTRY_RIGHT;
  if (g_str_equal (line, "?") || bs_typed_words_have (NC_ ("typed", "hint help"), word))
    bs_say_taken (bs_sentence (bs_tutor_hint (tutor), BS_MEDIUM_EYE));
  else if (blanks->n_methods > 0 && bs_typed_words_have (NC_ ("typed", "method"), word))
    {
      bs_tutor_change_method (tutor, blanks->methods[(blanks->method + 1) % blanks->n_methods].id);
      say_method (tutor);
      return TRUE;
    }
  else if (*line != '\0')
    {
      bs_tutor_enter (tutor, line);
      bs_say ("%s", advice);
    }
  return FALSE;
}

/* The games also end at -1, but here that may be an entry. */
static gboolean
is_quit (const BsTutor *tutor, const char *line)
{
  g_autofree char *word = g_utf8_casefold (line, -1);
  BsAnswer read;

  return bs_typed_words_have (NC_ ("typed", "quit exit -1"), word) && !g_str_equal (word, "-1")
         && bs_blank_judge (bs_tutor_get_blank (tutor), line, &read, NULL) != BS_ENTRY_RIGHT;
}

static void
ask_blanks (BsTutor *tutor)
{
  const BsQuestion question = bs_tutor_get_blanks (tutor)->question;
  g_auto (BsQuestionText) text = bs_question_text (question);

  bs_console_hold_signals ();
  bs_say_taken (bs_question_sentence (question, BS_MEDIUM_EYE));
  bs_say ("%s", _ ("Type what goes where the question mark is. “hint” gives a hint, and "
                   "“quit” stops."));
  say_method (tutor);
  for (gboolean is_new = TRUE; bs_tutor_get_blank (tutor) != NULL;)
    {
      if (is_new)
        show_blank (bs_tutor_get_blank (tutor));

      g_autofree char *line = bs_ask (">");
      if (line == NULL || is_quit (tutor, line))
        return;
      is_new = obey (tutor, line);
    }
  bs_say ("\n%s", text.solved);
  bs_say ("%s", bs_tutor_praise (tutor));
}

gboolean
bs_read_method (const BsOptions *arguments, const char **method)
{
  guint index = 0;

  *method = NULL;
  if (!bs_options_has (arguments, "method"))
    return TRUE;

  g_auto (GStrv) ids = bs_list_methods ();
  if (!bs_arguments_choice (arguments, "method", (const char *const *) ids, &index))
    return FALSE;
  *method = g_intern_string (ids[index]);
  return TRUE;
}

BsExit
bs_command_tutor (const BsOptions *arguments, const char *operand)
{
  BsQuestion question;
  const char *method;

  if (!bs_read_method (arguments, &method))
    return BS_EXIT_USAGE;
  if (!bs_read_typed_question (operand, &question))
    return BS_EXIT_BAD_INPUT;

  g_autoptr (BsTutor) tutor =
      bs_tutor_new_for_question (question, (const char *[]){ method, NULL });
  if (bs_options_has (arguments, "blank") || bs_options_has (arguments, "check"))
    return check_blank (arguments, tutor);
  if (bs_options_has (arguments, "json"))
    print_blanks (tutor);
  else
    ask_blanks (tutor);
  return BS_EXIT_DONE;
}
