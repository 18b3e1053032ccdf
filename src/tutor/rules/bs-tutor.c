#include "tutor/rules/bs-tutor.h"

#include "base/bs-number.h"

#include <string.h>

struct _BsTutor
{
  BsBlanks *blanks;
  BsTutorState state;
  guint hints_taken;
  GPtrArray *stumbles; /* the role of each slip and hint */
};

gboolean
bs_blank_is_last (const BsBlank *self)
{
  return self == bs_blanks_get_last (self->table->blanks);
}

static char *
fold (const char *word)
{
  g_autofree char *plain = g_str_to_ascii (word, "C");

  /* A sign such as ÷ has no ASCII form and would become "?", like any other, so it is kept. */
  return g_strstrip (g_ascii_strdown (strchr (plain, '?') == NULL ? plain : word, -1));
}

/* Accepts any prefix of a choice's name or id that matches only that choice. */
static gboolean
read_choice (const BsEntry *entry, const char *text, BsAnswer *read)
{
  g_autofree char *tidied = bs_number_tidy (text, BS_BASE_DEC, NULL);
  g_autofree char *word = fold (tidied != NULL ? tidied : "");
  guint matches = 0;

  for (guint i = 0; i < BS_MAX_CHOICES && entry->choices[i].id != NULL; i++)
    {
      g_autofree char *name = fold (entry->choices[i].name);

      if (g_str_has_prefix (name, word) || g_str_has_prefix (entry->choices[i].id, word))
        {
          *read = bs_answer_printf ("%s", entry->choices[i].id);
          matches++;
        }
    }
  return matches == 1;
}

static gboolean
read_entry (const BsEntry *entry, const char *text, BsAnswer *read, GError **error)
{
  if (entry->choices[0].id != NULL)
    return read_choice (entry, text, read);
  return bs_answer_format_read (entry->format, text, entry->right, read, error)
         && bs_answer_format_check_width (entry->format, *read, error);
}

static gboolean
is_right (const BsEntry *entry, BsAnswer read)
{
  return entry->choices[0].id != NULL
             ? g_str_equal (read.text, entry->right.text)
             : bs_answer_format_matches (entry->format, read, entry->right);
}

BsEntryVerdict
bs_blank_judge (const BsBlank *self, const char *text, BsAnswer *read, GError **error)
{
  const BsQuestion question = self->table->blanks->question;
  const gboolean is_last = bs_blank_is_last (self);

  if (!(is_last ? bs_question_read_answer (question, text, read, error)
                : read_entry (&self->entry, text, read, error)))
    return BS_ENTRY_UNREAD;
  if (is_last ? bs_question_is_right (question, *read) : is_right (&self->entry, *read))
    return BS_ENTRY_RIGHT;
  return BS_ENTRY_WRONG;
}

BsTutor *
bs_tutor_new (BsBlanks *blanks)
{
  BsTutor *self = g_new0 (BsTutor, 1);

  self->blanks = blanks;
  self->stumbles = g_ptr_array_new ();
  return self;
}

void
bs_tutor_free (BsTutor *self)
{
  bs_blanks_free (self->blanks);
  g_ptr_array_unref (self->stumbles);
  g_free (self);
}

void
bs_tutor_change_blanks (BsTutor *self, BsBlanks *blanks)
{
  const guint given = self->state.given * blanks->list->len / bs_tutor_count (self);

  bs_blanks_free (self->blanks);
  self->blanks = blanks;
  bs_tutor_give (self, bs_tutor_round_to_step (self, given));
}

const BsBlanks *
bs_tutor_get_blanks (const BsTutor *self)
{
  return self->blanks;
}

const char *
bs_tutor_get_method (const BsTutor *self)
{
  return self->blanks->n_methods > 0 ? self->blanks->methods[self->blanks->method].id : "";
}

guint
bs_tutor_count (const BsTutor *self)
{
  return self->blanks->list->len;
}

guint
bs_tutor_count_work (const BsTutor *self)
{
  return bs_tutor_count (self) - bs_blanks_get_last (self->blanks)->is_copy;
}

guint
bs_tutor_get_position (const BsTutor *self)
{
  return self->state.position;
}

static const BsBlank *
find_blank (const BsTutor *self, guint index)
{
  return index < bs_tutor_count (self) ? self->blanks->list->pdata[index] : NULL;
}

const BsBlank *
bs_tutor_get_blank (const BsTutor *self)
{
  return find_blank (self, self->state.position);
}

void
bs_tutor_give (BsTutor *self, guint count)
{
  self->state.given = self->state.position = MIN (count, bs_tutor_count (self));
  self->hints_taken = 0;
}

guint
bs_tutor_round_to_step (const BsTutor *self, guint count)
{
  guint start = MIN (count, bs_tutor_count (self));

  while (start > 0 && start < bs_tutor_count (self) && find_blank (self, start)->goes_on)
    start--;
  return start;
}

/* The last columns of a sum are often the dull ones. So this lowers @given to leave the last carry
 * to the pupil or, if the first column makes that carry, the column that takes it in. */
static guint
leave_a_carry (const BsTutor *self, guint given)
{
  for (guint i = bs_tutor_count (self); i-- > 0;)
    {
      const BsBlank *blank = find_blank (self, i);

      if (g_str_equal (blank->role, "carry") && !g_str_equal (blank->entry.right.text, "0"))
        {
          const guint column = bs_tutor_round_to_step (self, i);

          return MIN (given, column > 0 ? column : i + 1);
        }
    }
  return given;
}

static guint
leave_more_than_zeros (const BsTutor *self, guint given)
{
  for (guint i = bs_tutor_count_work (self); i-- > 0;)
    if (!g_str_equal (((const BsBlank *) self->blanks->list->pdata[i])->entry.right.text, "0"))
      return MIN (given, bs_tutor_round_to_step (self, i));
  return given;
}

guint
bs_tutor_choose_head_start (const BsTutor *self, guint thirds)
{
  const guint count = bs_tutor_count_work (self);
  const guint given = bs_tutor_round_to_step (self, MIN (count * thirds / 3, MAX (count, 2) - 2));

  return leave_more_than_zeros (self, leave_a_carry (self, given));
}

guint
bs_tutor_count_steps (const BsTutor *self, guint count)
{
  guint steps = 0;

  for (guint i = 0; i < MIN (count, bs_tutor_count_work (self)); i++)
    steps += !find_blank (self, i)->goes_on;
  return steps;
}

BsTutorState
bs_tutor_get_state (const BsTutor *self)
{
  return self->state;
}

void
bs_tutor_resume (BsTutor *self, BsTutorState state)
{
  self->state = state;
  bs_tutor_give (self, state.position);
  self->state.given = MIN (state.given, self->state.position);
}

BsEntryVerdict
bs_tutor_enter (BsTutor *self, const char *text)
{
  const BsBlank *blank = bs_tutor_get_blank (self);
  BsAnswer read;

  g_return_val_if_fail (blank != NULL, BS_ENTRY_UNREAD);

  const BsEntryVerdict verdict = bs_blank_judge (blank, text, &read, NULL);
  if (verdict == BS_ENTRY_RIGHT)
    {
      self->state.position++;
      self->hints_taken = 0;
    }
  else if (verdict == BS_ENTRY_WRONG)
    {
      self->state.slips++;
      g_ptr_array_add (self->stumbles, (char *) blank->role);
    }
  return verdict;
}

const char *
bs_tutor_hint (BsTutor *self)
{
  const BsBlank *blank = bs_tutor_get_blank (self);

  g_return_val_if_fail (blank != NULL, NULL);
  if (self->hints_taken < blank->n_hints)
    {
      self->hints_taken++;
      self->state.hints++;
      self->state.told += self->hints_taken == blank->n_hints;
      g_ptr_array_add (self->stumbles, (char *) blank->role);
    }
  return blank->hints[self->hints_taken - 1];
}

guint
bs_tutor_count_hints_taken (const BsTutor *self)
{
  return self->hints_taken;
}

const char *
bs_tutor_get_stumble (const BsTutor *self)
{
  const char *worst = NULL;
  guint most = 0;

  for (guint i = 0; i < self->stumbles->len; i++)
    {
      guint count = 0;

      for (guint k = i; k < self->stumbles->len; k++)
        count += g_str_equal (self->stumbles->pdata[i], self->stumbles->pdata[k]);
      if (count > most)
        {
          most = count;
          worst = self->stumbles->pdata[i];
        }
    }
  return worst;
}
