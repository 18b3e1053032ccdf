#include "quiz/rules/bs-operands.h"

#include "base/bs-number.h"
#include "quiz/rules/bs-answer-type.h"

#include <string.h>

gboolean
bs_operands_are_left (const BsOperands *self)
{
  return self->words[self->last + 1] != NULL;
}

const char *
bs_operands_next (BsOperands *self)
{
  return bs_operands_are_left (self) ? self->words[++self->last] : NULL;
}

gboolean
bs_operands_choice (BsOperands *self, const char *const *choices, guint64 *index)
{
  const char *word = bs_operands_next (self);

  for (*index = 0; word != NULL && choices[*index] != NULL; ++*index)
    if (g_ascii_strcasecmp (word, choices[*index]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_signed (BsOperands *self, gboolean *negative, guint64 *size)
{
  const char *word = bs_operands_next (self);

  if (word == NULL)
    return FALSE;
  word += strspn (word, " ");
  return bs_number_read (word + bs_sign_read (word, negative), BS_BASE_DEC, size, self->error);
}

gboolean
bs_operands_count (BsOperands *self, guint least, guint most, guint64 *count)
{
  gboolean negative;

  return read_signed (self, &negative, count)
         && ((!negative && *count >= least && *count <= most)
             || bs_operands_refuse (self, BS_ERROR_QUESTION_RANGE, .least = least, .most = most));
}

gboolean
bs_operands_integer (BsOperands *self, gint64 *value)
{
  gboolean negative;
  guint64 size;

  if (!read_signed (self, &negative, &size))
    return FALSE;
  *value = (negative ? -1 : 1) * (gint64) MIN (size, G_MAXINT64);
  return TRUE;
}

gboolean
bs_operands_had_minus (const BsOperands *self)
{
  const char *word = self->words[self->last];
  gboolean negative;

  bs_sign_read (word + strspn (word, " "), &negative);
  return negative;
}

gboolean
bs_operands_fraction (BsOperands *self, BsBase base, BsAnswer *number)
{
  const char *word = bs_operands_next (self);

  return word != NULL
         && bs_answer_format_read (BS_FRACTION_FORMAT (base), word, (BsAnswer){ 0 }, number,
                                   self->error);
}

gboolean
bs_operands_pattern (BsOperands *self, BsBase base, guint least, guint most, guint64 *value,
                     guint64 *width)
{
  const char *word = bs_operands_next (self);
  guint length;

  if (word == NULL || !bs_number_read_pattern (word, base, most, value, &length, self->error))
    return FALSE;
  *width = length;
  return (length >= least && length <= most)
         || bs_operands_refuse (self, BS_ERROR_QUESTION_LENGTH, .least = least, .most = most);
}

gboolean
bs_operands_text (BsOperands *self, const char **text)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (const char *word; (word = bs_operands_next (self)) != NULL; g_string_append_c (joined, ' '))
    g_string_append (joined, word);
  g_strdelimit (joined->str, "\t\r\n", ' ');
  while (g_string_replace (joined, "  ", " ", 0) > 0)
    continue;

  /* An accent is one character with its letter, however it was typed. */
  g_autofree char *composed = g_utf8_normalize (g_strstrip (joined->str), -1, G_NORMALIZE_NFC);
  gboolean is_printable = composed != NULL;

  for (const char *at = composed; is_printable && *at != '\0'; at = g_utf8_next_char (at))
    is_printable = g_unichar_isprint (g_utf8_get_char (at));
  if (!is_printable)
    return bs_operands_forbid (self, N_ ("The text has a character that cannot be shown."));
  if (g_utf8_strlen (composed, -1) > BS_MAX_TEXT_LENGTH)
    return bs_operands_forbid (self, N_ ("The text may have 64 characters at most."));
  *text = g_intern_string (composed);
  return *composed != '\0';
}

gboolean
bs_operands_pair (BsOperands *self, guint64 *operands)
{
  guint64 width;

  return bs_operands_pattern (self, BS_BASE_BIN, 1, BS_MOST_BITS, &operands[0], &operands[2])
         && bs_operands_pattern (self, BS_BASE_BIN, 1, BS_MOST_BITS, &operands[1], &width)
         && (width == operands[2]
             || bs_fail (self->error, BS_ERROR_QUESTION_WIDTHS_DIFFER, .found = width,
                         .expected = operands[2]));
}

gboolean
bs_operand_check_reading (const char *operand, const char *decimal_signs, GError **error)
{
  g_autofree char *text = bs_number_tidy (operand, BS_BASE_DEC, NULL);
  g_autoptr (GError) doubt = NULL;
  gboolean negative;

  if (text == NULL)
    return TRUE;
  bs_number_read (text + bs_sign_read (text, &negative), BS_BASE_DEC, NULL, &doubt);
  if (!g_error_matches (doubt, BS_ERROR, BS_ERROR_NUMBER_FRACTION_OR_THOUSANDS))
    return TRUE;

  /* With a last 0, as in 1.500, thousands are as likely as a fraction. */
  const char *mark = strpbrk (text, ".,");
  return (strchr (decimal_signs, *mark) != NULL && mark[3] != '0')
         || bs_fail (error, BS_ERROR_QUESTION_TWO_READINGS, .text = text);
}
