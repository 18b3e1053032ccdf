#include "tutor/text/bs-advice.h"

#include "base/bs-number.h"
#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

char *
bs_blank_full_prompt (const BsBlank *self, BsMedium medium)
{
  g_autofree char *text = g_strjoin (" ", self->prompt, self->seen, NULL);

  return bs_sentence (text, medium);
}

static char *
word_unread (const BsBlank *self, const char *text, const GError *error)
{
  g_autofree char *tidied = bs_number_tidy (text, BS_BASE_DEC, NULL);
  /* An entry such as 2 for a bit, or 12 for C, cannot be read but has advice of its own. */
  const char *foreseen = tidied != NULL ? bs_blank_find_advice (self, g_strstrip (tidied)) : NULL;
  const BsNamed *choices = self->entry.choices;

  if (foreseen != NULL)
    return g_strdup (foreseen);

  g_autofree char *cause = error != NULL ? bs_error_text (error)
                                         : g_strdup_printf (_ ("Write “%1$s” or “%2$s”."),
                                                            choices[0].name, choices[1].name);
  return g_strjoin (" ", _ ("That does not go in this box."), cause, NULL);
}

/* Says whether a decimal number is too high or too low. */
static char *
word_distance (const BsBlank *self, BsAnswer read)
{
  char *end, *right_end;
  const double value = g_ascii_strtod (read.text, &end);
  const double right = g_ascii_strtod (self->entry.right.text, &right_end);

  if (self->entry.format.base != BS_BASE_DEC || *end != '\0' || *right_end != '\0'
      || value == right)
    return g_strdup (_ ("Not quite."));
  if (value == -right)
    return g_strdup (_ ("Check the sign."));
  return g_strdup_printf (value > right ? _ ("%s is too high.") : _ ("%s is too low."),
                          bs_show_number (read).text);
}

static char *
word_wrong (const BsBlank *self, BsAnswer read)
{
  const BsQuestion question = self->table->blanks->question;
  const char *foreseen = bs_blank_find_advice (self, read.text);
  const char *how = self->hints[self->n_hints - 2];

  if (foreseen != NULL)
    return g_strdup (foreseen);
  if (!bs_blank_is_last (self) && strlen (read.text) > 1
      && g_str_equal (read.text, bs_question_solve (question).text))
    return g_strjoin (" ", _ ("That is the final answer. This box is for one step on the way."),
                      how, NULL);
  /* Where the sum to do is already on the paper, the fault is in the arithmetic. */
  if (bs_blank_is_last (self) && self->seen == NULL
      && bs_question_judge (question, read).slip != BS_SLIP_NONE)
    {
      g_autofree char *headline = bs_verdict_headline (question, read);

      return g_strjoin (". ", headline, how, NULL);
    }

  g_autofree char *distance = word_distance (self, read);
  return g_strjoin (" ", distance, how, NULL);
}

char *
bs_blank_advise (const BsBlank *self, const char *text, BsMedium medium)
{
  g_autoptr (GError) error = NULL;
  BsAnswer read;
  const BsEntryVerdict verdict = bs_blank_judge (self, text, &read, &error);

  if (verdict == BS_ENTRY_RIGHT)
    return NULL;

  g_autofree char *advice =
      verdict == BS_ENTRY_WRONG ? word_wrong (self, read) : word_unread (self, text, error);
  return bs_sentence (advice, medium);
}

const char *
bs_tutor_praise (const BsTutor *self)
{
  const BsTutorState state = bs_tutor_get_state (self);

  if (state.hints > 0)
    return _ ("You got there. Next time, see if you can do with a hint fewer.");
  if (state.slips > 0)
    return _ ("You put every slip right yourself. That is how it sticks.");
  return _ ("Every step right, with no hint.");
}

static char *
write_spot (const BsSpot *spot, guint position, BsMedium medium)
{
  if (!bs_spot_is_shown (spot, position))
    return g_strdup ("");
  if (spot->blank != NULL && spot->blank->index >= position)
    return g_strdup (medium == BS_MEDIUM_EAR ? "" : spot->blank->index == position ? "?" : "·");
  return spot->is_lost ? g_strdup_printf ("(%s)", spot->text) : bs_sentence (spot->text, medium);
}

/* Where each column ends, in characters, in the order of @columns. */
static guint *
find_ends (const BsTable *self, const GArray *columns)
{
  guint *ends = g_new0 (guint, columns->len);

  for (guint i = 0; i < self->spots->len; i++)
    {
      const BsSpot *spot = self->spots->pdata[i];
      g_autofree char *text = write_spot (spot, G_MAXUINT, BS_MEDIUM_EYE);
      guint *width = &ends[bs_columns_find (columns, spot->last_column)];

      *width = MAX (*width, (guint) g_utf8_strlen (text, -1));
    }
  for (guint i = 1; i < columns->len; i++)
    ends[i] += ends[i - 1] + 1;
  return ends;
}

static void
write_row (GString *text, const BsTable *self, guint row, guint position, BsMedium medium)
{
  g_autoptr (GArray) columns = bs_table_list_columns (self);
  g_autofree guint *ends = find_ends (self, columns);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint column = 0; column < columns->len; column++)
    for (guint i = 0; i < self->spots->len; i++)
      {
        const BsSpot *spot = self->spots->pdata[i];

        if (spot->row != row || spot->last_column != g_array_index (columns, int, column))
          continue;

        g_autofree char *part = write_spot (spot, position, medium);
        const glong room = ends[column] - g_utf8_strlen (line->str, -1) - g_utf8_strlen (part, -1);

        g_string_append_printf (line, "%*s%s", medium == BS_MEDIUM_EAR ? 1 : (int) room, "", part);
      }
  if (g_array_index (self->rows, BsSpotInk, row) == BS_INK_RULE && medium == BS_MEDIUM_EYE)
    for (guint i = ends[0]; i < ends[columns->len - 1]; i++)
      g_string_append (line, "─");
  if (*g_strchomp (line->str) != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line->str);
}

char *
bs_table_write (const BsTable *self, guint position, BsMedium medium)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < self->rows->len; row++)
    write_row (text, self, row, position, medium);
  return g_string_free (text, FALSE);
}
