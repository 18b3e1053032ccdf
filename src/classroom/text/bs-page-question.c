#include "classroom/text/bs-page-question.h"

#include "base/bs-json-text.h"
#include "base/bs-typed-words.h"
#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The regexes here are JavaScript's, for text in lower case with single spaces. */
#define BYTE "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)"
/* So many bits are always in range. */
#define NUMBER_BITS 63
#define DECIMAL_DIGITS 18
/* How far another rounding of an answer can be from it: two places, or the 24 bits of a float. */
#define ROUNDING_DISTANCE 0.011
#define ROUNDING_SHARE 1e-6

static void
add_rewrite (JsonBuilder *builder, const char *regex, const char *replacement)
{
  json_builder_add_string_value (json_builder_begin_array (builder), regex);
  json_builder_end_array (json_builder_add_string_value (builder, replacement));
}

/* Adds "|" and @text, as a regex takes it literally. */
static void
add_alternative (GString *regex, const char *text)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);
  g_autofree char *escaped = g_regex_escape_string (lower, -1);

  g_string_append_printf (regex, "%s%s", regex->len > 0 ? "|" : "", escaped);
}

/* Adds a rewrite that removes any of @words, at the place that @format gives. */
static void
add_removal (JsonBuilder *builder, const char *format, const char *const *words)
{
  g_autoptr (GString) any = g_string_new (NULL);

  for (; *words != NULL; words++)
    add_alternative (any, *words);

  g_autofree char *regex = g_strdup_printf (format, any->str);

  if (any->len > 0)
    add_rewrite (builder, regex, "");
}

static void
write_digit_rewrites (BsAnswerFormat format, JsonBuilder *builder)
{
  const gboolean is_whole = format.type == &bs_number_type || format.type == &bs_integer_type;

  add_removal (builder, "^(%s)", (const char *const[]){ format.type->prefix, NULL });
  if (format.type == &bs_number_type || format.type == &bs_pattern_type)
    {
      add_removal (builder, "^(%s)", bases[format.base].prefixes);
      /* Removes spaces, but not before a final 16, which may name the base. Decimal keeps them,
       * since only some places allow one. */
      if (format.base != BS_BASE_DEC)
        add_rewrite (builder, format.base == BS_BASE_HEX ? " (?!16$)" : " ", "");
    }
  if (format.type == &bs_integer_type)
    add_rewrite (builder, "^(?:\\+|(-)) ?", "$1");
  if (is_whole)
    add_rewrite (builder, "^(-?)0+(?=[0-9a-f])", "$1");
}

static void
write_rewrites (BsAnswerFormat format, BsAnswer right, JsonBuilder *builder)
{
  g_auto (GStrv) units = format.unit != NULL ? bs_typed_words_list (format.unit) : NULL;

  json_builder_begin_array (json_builder_set_member_name (builder, "rewrites"));
  if (!format.type->is_verbatim)
    add_rewrite (builder, "^= ?", "");
  if (!format.type->is_verbatim && units != NULL)
    add_removal (builder, " ?(%s)$", (const char *const *) units);
  if (format.type->layout == BS_ANSWER_IS_DIGITS)
    write_digit_rewrites (format, builder);
  else if (format.type->layout == BS_ANSWER_IS_PARTS && strchr (right.text, '.') == NULL)
    add_rewrite (builder, ", ?", " ");
  else if (format.type->layout == BS_ANSWER_IS_FRACTION)
    {
      add_rewrite (builder, "[,']", ".");
      add_rewrite (builder, "^(-?)0*(?=\\d|\\.\\d)", "$1");
      add_rewrite (builder, "^(-?)\\.", "$010.");
      add_rewrite (builder, "^([^.]*)(?:(\\.\\d*[1-9])|\\.)0+$", "$1$2");
    }
  json_builder_end_array (builder);
}

/* @pattern with @digit for each of its digits, and @space for each of its spaces. */
static char *
trace_shape (const char *pattern, const char *digit, const char *space)
{
  GString *shape = g_string_new (NULL);

  for (const char *at = pattern; *at != '\0'; at++)
    g_string_append (shape, *at == ' ' ? space : digit);
  return g_string_free (shape, FALSE);
}

/* Only a list of bytes may be of any length, so the number of other parts gives nothing away. */
static char *
describe_parts (BsAnswerFormat format, BsAnswer right, const char *digit)
{
  const char *separator = strchr (right.text, '.') != NULL ? "\\." : " ";
  g_auto (GStrv) parts = g_strsplit_set (right.text, " .", -1);
  g_autofree char *part = format.base == BS_BASE_DEC
                              ? g_strdup (BYTE)
                              : g_strdup_printf ("%s{%zu}", digit, strlen (parts[0]));

  return format.type->is_verbatim || format.type->keys == NULL
             ? g_strdup_printf ("%s(%s%s)*", part, separator, part)
             : g_strdup_printf ("%s(%s%s){%u}", part, separator, part, g_strv_length (parts) - 1);
}

/* A spelling may read as another answer, as 11 71 16 does in hexadecimal, or as none. */
static void
add_faithful (GPtrArray *all, BsQuestion question, BsAnswer answer, const char *const *spellings)
{
  for (BsAnswer read; *spellings != NULL; spellings++)
    if (bs_question_read_answer (question, *spellings, &read, NULL)
        && g_str_equal (read.text, answer.text))
      bs_spellings_add (all, "%s", *spellings);
}

/* Besides its type's own spellings, those that the script's rewrites would take for other answers,
 * and those that differ only in what a phone's keyboard does. */
static GStrv
list_spellings (BsQuestion question, BsAnswer answer)
{
  g_auto (GStrv) usual = bs_question_spellings (question, answer);
  g_auto (BsValueText) shown = bs_answer_text (question, answer);
  g_autofree char *lower = g_utf8_strdown (answer.text, -1);
  g_autofree char *ascii = g_str_to_ascii (shown.digits, "C");
  g_autofree char *marked =
      g_strdup_printf ("%s %u", answer.text, bases[bs_question_get_format (question).base].radix);
  const char *const others[] = { shown.digits, ascii, lower, marked, NULL };
  GPtrArray *all = g_ptr_array_new ();

  bs_spellings_add (all, "%s", answer.text);
  add_faithful (all, question, answer, (const char *const *) usual);
  add_faithful (all, question, answer, others);
  g_ptr_array_add (all, NULL);
  return (GStrv) g_ptr_array_free (all, FALSE);
}

static char *
describe_yes_or_no (BsQuestion question)
{
  GString *regex = g_string_new (NULL);

  for (guint i = 0; i < 2; i++)
    {
      g_auto (GStrv) words = list_spellings (question, bs_answer_printf (i == 0 ? "yes" : "no"));

      for (char **word = words; *word != NULL; word++)
        add_alternative (regex, *word);
    }
  return g_string_free (regex, FALSE);
}

/* NULL where nothing is known of it. */
static char *
describe_form (BsQuestion question, BsAnswerFormat format, BsAnswer right)
{
  g_autofree char *digits = g_ascii_strdown (bases[format.base].digits, -1);
  g_autofree char *digit = g_strdup_printf ("[%s]", digits);
  const char *sign = strchr (bs_answer_format_get_keys (format), '-') != NULL ? "(?!-0$)-?" : "";
  const guint longest =
      format.base == BS_BASE_DEC ? DECIMAL_DIGITS : NUMBER_BITS / bases[format.base].bits;

  if (format.type == &bs_yes_no_type)
    return describe_yes_or_no (question);
  if (format.type->layout == BS_ANSWER_IS_WORDS || format.type->plain_form != NULL)
    return NULL;
  if (format.type->layout == BS_ANSWER_IS_PARTS)
    return describe_parts (format, right, digit);
  if (format.type->layout == BS_ANSWER_IS_FRACTION)
    return g_strdup_printf ("%s%s{1,%u}(\\.%s{1,%u})?", sign, digit, longest, digit, longest);
  return format.width > 0 ? trace_shape (right.text, digit, " ?")
                          : g_strdup_printf ("%s%s{1,%u}", sign, digit, longest);
}

static void
write_roundings (BsAnswer right, JsonBuilder *builder)
{
  const double value = g_ascii_strtod (right.text, NULL);
  const double distance = ROUNDING_DISTANCE + ROUNDING_SHARE * fabs (value);

  json_builder_begin_array (json_builder_set_member_name (builder, "roundings"));
  json_builder_add_double_value (builder, value - distance);
  json_builder_end_array (json_builder_add_double_value (builder, value + distance));
}

static void
write_form (BsQuestion question, BsAnswerFormat format, BsAnswer right, gboolean is_test,
            JsonBuilder *builder)
{
  g_autofree char *form = describe_form (question, format, right);
  g_autofree char *whole = g_strdup_printf ("^(%s)$", form != NULL ? form : "");
  const gboolean fits =
      form != NULL && g_regex_match_simple (whole, right.text, G_REGEX_CASELESS, 0);
  const gboolean takes_others = format.type->matches != NULL || question.topic->get_chain != NULL;
  const gboolean is_decimal =
      format.type->layout == BS_ANSWER_IS_FRACTION && format.base == BS_BASE_DEC;

  /* A test's page has no right answer to fall back on, so a form that might refuse one is left out.
   */
  bs_json_write_text (builder, "form", fits && !(is_test && takes_others) ? whole : ".");
  if (is_test)
    return;
  bs_json_write_boolean (builder, "sure", fits && (is_decimal || format.type->matches == NULL));
  if (fits && is_decimal && takes_others)
    write_roundings (right, builder);
}

static void
write_outcome (BsQuestion question, BsAnswer answer, JsonBuilder *builder)
{
  const BsVerdict verdict = bs_question_judge (question, answer);
  g_auto (GStrv) spellings = list_spellings (question, answer);
  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *advice = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);

  bs_json_write_text (json_builder_begin_object (builder), "verdict",
                      verdict.right                  ? "right"
                      : verdict.slip != BS_SLIP_NONE ? bs_slip_id (verdict.slip)
                                                     : "wrong");
  bs_json_write_texts (builder, "spellings", (const char *const *) spellings);
  bs_json_write_text (builder, "headline", headline);
  bs_json_write_text (builder, "advice", advice);
  json_builder_end_object (builder);
}

/* The right answer comes first, because the script takes the first outcome that matches. */
static void
write_outcomes (BsQuestion question, BsAnswer right, JsonBuilder *builder)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  BsAnswer wrong, read;

  json_builder_begin_array (json_builder_set_member_name (builder, "outcomes"));
  write_outcome (question, right, builder);
  g_hash_table_add (listed, g_strdup (right.text));
  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    for (guint nth = 0; !bs_slip_is_near_miss (slip) && bs_slip_make (slip, question, nth, &wrong);
         nth++)
      if (g_hash_table_add (listed, g_strdup (wrong.text))
          && bs_question_read_answer (question, wrong.text, &read, NULL))
        write_outcome (question, read, builder);
  json_builder_end_array (builder);
}

static void
write_working (BsQuestion question, JsonBuilder *builder)
{
  g_autoptr (BsWorking) working = bs_question_working (question);

  json_builder_begin_array (json_builder_set_member_name (builder, "methods"));
  for (guint i = 0; i < working->methods->len; i++)
    {
      const BsMethod *method = working->methods->pdata[i];
      g_autofree char *steps = bs_method_print (method);

      bs_json_write_text (json_builder_begin_object (builder), "name", method->name);
      bs_json_write_text (builder, "steps", steps);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static char *
ask_again (BsAnswerFormat format, BsAnswer right, const char *prompt)
{
  g_autofree char *shape = trace_shape (right.text, "□", " ");

  if (format.width > 0)
    /* Translators: %1$s is such as “Answer with 8 bits”, and %2$s a box for each digit. */
    return g_strdup_printf (_ ("Not in that form. %1$s: %2$s"), prompt, shape);
  /* Translators: %s is such as “Answer in binary”. */
  return g_strdup_printf (_ ("Not in that form. %s, and write nothing else."), prompt);
}

/* The page draws no pictures, so one is set out in rows of its symbols. */
static void
write_asked (const BsQuestionText *text, JsonBuilder *builder)
{
  const gboolean is_picture = text->stacked.is_picture;
  g_autofree char *keyed = g_strdup_printf ("%s (%s)", text->prompt, text->stacked.tag);
  g_autofree char *rows = g_strdelimit (g_strdup (text->stacked.digits), " ", '\n');

  bs_json_write_text (builder, "prompt", is_picture ? keyed : text->prompt);
  bs_json_write_text (builder, "given", is_picture ? rows : text->stacked.digits);
}

void
bs_page_question_write (BsQuestion question, gboolean is_test, JsonBuilder *builder)
{
  const BsAnswerFormat format = bs_question_get_format (question);
  const BsAnswer right = bs_question_solve (question);
  const char *keys = bs_answer_format_get_keys (format);
  g_auto (BsQuestionText) text = bs_question_text (question);
  g_autofree char *line = bs_question_write (question);
  g_autofree char *spoken = bs_question_sentence (question, BS_MEDIUM_EAR);
  g_autofree char *again = ask_again (format, right, text.answer_prompt);

  bs_json_write_text (json_builder_begin_object (builder), "line", line);
  write_asked (&text, builder);
  bs_json_write_text (builder, "base", text.stacked.subscript);
  bs_json_write_text (builder, "spoken", spoken);
  bs_json_write_text (builder, "label", text.answer_prompt);
  bs_json_write_text (builder, "again", again);
  bs_json_write_boolean (builder, "numeric",
                         *keys != '\0' && keys[strspn (keys, "0123456789")] == '\0'
                             && (format.type->layout == BS_ANSWER_IS_DIGITS));
  bs_json_write_boolean (builder, "verbatim",
                         format.type->is_verbatim && format.type->layout == BS_ANSWER_IS_WORDS);
  write_rewrites (format, right, builder);
  write_form (question, format, right, is_test, builder);
  if (!is_test)
    {
      bs_json_write_text (builder, "plainForm", format.type->plain_form);
      bs_json_write_text (builder, "solved", text.solved);
      write_outcomes (question, right, builder);
      write_working (question, builder);
    }
  json_builder_end_object (builder);
}
