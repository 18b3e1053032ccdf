#include "tutor/text/bs-question-blanks.h"

#include "quiz/rules/bs-recommend.h"
#include "tutor/text/bs-topic-blanks.h"

#define LIST_BLANKS(topic) bs_##topic##_add_blanks,
static void (*const add_blanks[]) (BsQuestion, BsBlanks *) = { BS_FOR_EACH_TOPIC (LIST_BLANKS) };

static gboolean
is_answer (BsQuestion question, const char *text)
{
  BsAnswer answer;

  return bs_question_read_answer (question, text, &answer, NULL)
         && bs_question_is_right (question, answer);
}

/* The figures of a row that has boxes, from left to right; empty for any other row. */
static char *
join_row (const BsTable *table, guint row)
{
  g_autoptr (GArray) columns = bs_table_list_columns (table);
  g_autoptr (GString) figures = g_string_new (NULL);
  gboolean has_box = FALSE;

  for (guint column = 0; column < columns->len; column++)
    for (guint i = 0; i < table->spots->len; i++)
      {
        const BsSpot *spot = table->spots->pdata[i];

        if (spot->row == row && spot->last_column == g_array_index (columns, int, column)
            && spot->last_column != BS_LABEL_COLUMN)
          {
            g_string_append (figures, spot->text);
            has_box |= spot->blank != NULL;
          }
      }
  return g_strdup (has_box ? figures->str : "");
}

static gboolean
ends_row (const BsBlank *blank)
{
  const BsBlank *next = blank->table->blanks->list->pdata[blank->index + 1];

  return next->table != blank->table || next->box->row != blank->box->row;
}

/* Whether some entries of @table give the answer when they are joined in the order of writing:
 * those that have @role or, if that is NULL, the last of each row. */
static gboolean
entries_give_answer (const BsTable *table, const char *role)
{
  g_autoptr (GString) joined = g_string_new (NULL);
  g_autoptr (GString) spaced = g_string_new (NULL);

  for (guint i = 0; i < table->blanks->list->len; i++)
    {
      const BsBlank *blank = table->blanks->list->pdata[i];

      if (blank->table == table
          && (role != NULL ? g_str_equal (blank->role, role) : ends_row (blank)))
        {
          g_string_append (joined, blank->entry.right.text);
          g_string_append_printf (spaced, "%s ", blank->entry.right.text);
        }
    }
  return is_answer (table->blanks->question, joined->str)
         || is_answer (table->blanks->question, spaced->str);
}

/* Whether @last only copies out what the table before it holds. Reading remainders upwards is more
 * than a copy, and an answer of one character could match by chance. */
static gboolean
is_copy (const BsBlank *last)
{
  const BsBlanks *blanks = last->table->blanks;
  const BsBlank *before = blanks->list->pdata[last->index - 1];
  const BsTable *table = before->table;

  if (table == last->table || !g_str_equal (last->role, "answer")
      || strlen (last->entry.right.text) < 2 || bs_question_is_guessable (blanks->question))
    return FALSE;
  for (guint row = 0; row < table->rows->len && !table->has_lines; row++)
    {
      g_autofree char *figures = join_row (table, row);

      if (is_answer (blanks->question, figures))
        return TRUE;
    }
  return entries_give_answer (table, NULL) || entries_give_answer (table, before->role);
}

BsBlanks *
bs_question_blanks (BsQuestion question, const char *const *liked_methods)
{
  BsBlanks *blanks = bs_blanks_new (question, liked_methods);

  add_blanks[bs_skill_get_topic (bs_question_get_skill (question))](question, blanks);

  /* The last blank accepts whatever the question accepts, however the topic asked for it. */
  BsBlank *last = bs_blanks_get_last (blanks);
  const BsEntry answer = bs_entry_answer (question);

  g_warn_if_fail (g_str_equal (last->entry.right.text, answer.right.text));
  last->entry = answer;
  last->is_copy = is_copy (last);
  last->role = "answer";
  return blanks;
}

BsTutor *
bs_tutor_new_for_question (BsQuestion question, const char *const *liked_methods)
{
  return bs_tutor_new (bs_question_blanks (question, liked_methods));
}

void
bs_tutor_change_method (BsTutor *self, const char *method)
{
  const BsBlanks *old = bs_tutor_get_blanks (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, method);
  for (GStrv id = old->liked; id != NULL && *id != NULL; id++)
    if (!g_str_equal (*id, method))
      g_strv_builder_add (builder, *id);

  g_auto (GStrv) liked = g_strv_builder_end (builder);
  bs_tutor_change_blanks (self, bs_question_blanks (old->question, (const char *const *) liked));
}

GStrv
bs_list_methods (void)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      g_autoptr (BsBlanks) blanks = bs_question_blanks (bs_skill_example (skill), NULL);

      for (guint i = 0; i < blanks->n_methods; i++)
        if (!g_ptr_array_find_with_equal_func (ids, blanks->methods[i].id, g_str_equal, NULL))
          g_ptr_array_add (ids, g_strdup (blanks->methods[i].id));
    }
  return (GStrv) g_ptr_array_free (ids, FALSE);
}
