#include "quiz/rules/bs-near-miss.h"

#include <string.h>

static const BsNearMiss none = { BS_NEAR_MISS_NONE };

/* Whether @one and @other differ only in the length of one run, which is at least two long in @one.
 */
static gboolean
find_miscounted_run (const char *one, const char *other, BsNearMiss *miss)
{
  guint differing = 0;

  while (*one != '\0' && *one == *other)
    {
      const char digit[] = { *one, '\0' };
      const guint length = strspn (one, digit), other_length = strspn (other, digit);

      one += length;
      other += other_length;
      if (length != other_length)
        {
          /* One digit too few or too many is a miscount; more is something else. */
          differing +=
              length >= 2 && ABS ((int) length - (int) other_length) <= 1 + (int) length / 4 ? 1
                                                                                             : 2;
          *miss = (BsNearMiss){ BS_NEAR_MISS_RUN, strlen (one), length, *digit };
        }
    }
  return *one == *other && differing == 1;
}

static BsNearMiss
compare_parts (BsAnswer right, BsAnswer given)
{
  g_auto (GStrv) ones = g_strsplit_set (right.text, " ./", -1);
  g_auto (GStrv) others = g_strsplit_set (given.text, " ./", -1);
  BsNearMiss miss = { BS_NEAR_MISS_PART };

  /* With fewer than three parts, one wrong part is no near miss. */
  if (g_strv_length (ones) != g_strv_length (others) || g_strv_length (ones) < 3)
    return none;
  for (guint i = 0; ones[i] != NULL; i++)
    if (!g_str_equal (ones[i], others[i]))
      {
        miss.last = i;
        miss.count++;
      }
  return miss.count == 1 ? miss : none;
}

/* @right and @given are digits of the same length. */
static BsNearMiss
compare_digits (const char *right, const char *given, guint group)
{
  const guint width = strlen (right);
  guint first = 0, last = width - 1;

  if (g_str_equal (right, given))
    return none;
  while (right[first] == given[first])
    first++;
  while (right[last] == given[last])
    last--;

  BsNearMiss miss = { BS_NEAR_MISS_DIGIT, width - 1 - last, last - first + 1, right[last] };
  if (miss.count == 2 && right[first] == given[last] && right[last] == given[first])
    miss.kind = BS_NEAR_MISS_SWAP;
  /* With one digit or group, every wrong answer would fit. */
  else if (width <= group || miss.last / group != (miss.last + miss.count - 1) / group)
    return none;
  return miss;
}

/* Strips the sign, the point, and the zeros at both ends. */
static BsAnswer
get_significant_digits (BsAnswer number)
{
  bs_text_remove (number.text, "-.");

  const char *start = number.text + strspn (number.text, "0");
  int length = (int) strlen (start);

  while (length > 0 && start[length - 1] == '0')
    length--;
  return bs_answer_printf ("%.*s", length, start);
}

BsNearMiss
bs_near_miss_find (BsAnswerFormat format, BsAnswer right, BsAnswer given)
{
  const BsAnswerLayout layout = bs_answer_get_layout (format, right);
  BsNearMiss miss;

  if (layout == BS_ANSWER_IS_PARTS)
    return compare_parts (right, given);
  if (layout == BS_ANSWER_IS_WORDS || layout != bs_answer_get_layout (format, given)
      || (*right.text == '-') != (*given.text == '-'))
    return none;
  if (layout == BS_ANSWER_IS_FRACTION
      && g_str_equal (get_significant_digits (right).text, get_significant_digits (given).text))
    return (BsNearMiss){ BS_NEAR_MISS_POINT };
  if (layout == BS_ANSWER_IS_DIGITS && format.width == 0 && format.base != BS_BASE_DEC
      && find_miscounted_run (right.text, given.text, &miss))
    return miss;

  /* Reading drops leading zeros, so restore them in case the first 1 was typed as 0. */
  while (format.type == &bs_number_type && format.base == BS_BASE_BIN
         && strlen (given.text) < strlen (right.text))
    given = bs_answer_printf ("0%s", given.text);
  if (strlen (right.text) != strlen (given.text)
      || strcspn (right.text, ".") != strcspn (given.text, "."))
    return none;
  bs_text_remove (right.text, "-. ");
  bs_text_remove (given.text, "-. ");
  return strlen (right.text) == strlen (given.text)
             ? compare_digits (right.text, given.text, MAX (format.group, 1))
             : none;
}
