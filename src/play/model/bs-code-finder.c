#include "play/model/bs-code-finder.h"

#include "base/bs-error.h"

#include <string.h>

#define GROUP_LENGTH 4
#define SHORTEST_CODE 6
/* A run this long is no word, but part of a challenge that a chat or a mail has wrapped. */
#define LONG_RUN 20
#define MOST_RUNS 24
/* Text up to this length with no code in it is reported as a mistyped code. */
#define LONGEST_TYPED 32

typedef enum
{
  GAP_DASH,
  GAP_SPACE,
  GAP_OTHER,
} Gap;

/* Letters and digits with nothing between them. */
typedef struct
{
  const char *start;
  gsize length;
  Gap gap; /* after it */
} Run;

static Gap
classify (gunichar character)
{
  if (g_unichar_isspace (character))
    return GAP_SPACE;
  /* Invisible marks, which chats put in long words so that they can break. */
  return g_unichar_type (character) == G_UNICODE_DASH_PUNCTUATION
                 || g_unichar_type (character) == G_UNICODE_FORMAT
             ? GAP_DASH
             : GAP_OTHER;
}

static GArray *
list_runs (const char *text)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  for (const char *at = text; *at != '\0';)
    {
      Run run = { at };

      for (; g_ascii_isalnum (*at); at++)
        run.length++;
      for (; *at != '\0' && !g_ascii_isalnum (*at); at = g_utf8_next_char (at))
        run.gap = MAX (run.gap, classify (g_utf8_get_char (at)));
      if (*at == '\0')
        run.gap = GAP_OTHER;
      if (run.length > 0)
        g_array_append_val (runs, run);
    }
  return runs;
}

static gboolean
may_go_on (const Run *run)
{
  return run->gap == GAP_DASH
         || (run->gap == GAP_SPACE && (run->length == GROUP_LENGTH || run->length >= LONG_RUN));
}

/* Reads the longest code that starts at run @first, and returns how many runs it took. A word would
 * pass the check once in a thousand times, so a code in a sentence must have a real digit. */
static guint
read_at (const GArray *runs, guint first, BsCode *code, GError **blame)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  guint n_taken = 0;

  for (guint i = first; i < MIN (runs->len, first + MOST_RUNS); i++)
    {
      const Run *run = &g_array_index (runs, Run, i);
      g_autoptr (GError) error = NULL;

      g_string_append_len (symbols, run->start, (gssize) run->length);
      if (symbols->len > BS_MAX_CODE_SYMBOLS + GROUP_LENGTH + LONG_RUN)
        break;
      if (strpbrk (symbols->str, "0123456789") != NULL && bs_code_read (symbols->str, code, &error))
        n_taken = i - first + 1;
      else if (*blame == NULL && run->gap != GAP_DASH && symbols->len >= SHORTEST_CODE
               && g_ascii_isupper (symbols->str[0]) && g_ascii_isdigit (symbols->str[1]))
        *blame = g_steal_pointer (&error);
      if (!may_go_on (run))
        break;
    }
  return n_taken;
}

static gboolean
is_listed (const GArray *codes, const BsCode *code)
{
  for (guint i = 0; i < codes->len; i++)
    {
      const BsCode *each = &g_array_index (codes, BsCode, i);

      if (each->layout == code->layout && each->length == code->length
          && memcmp (each->symbols, code->symbols, code->length) == 0)
        return TRUE;
    }
  return FALSE;
}

GArray *
bs_codes_find (const char *text, GError **error)
{
  g_autoptr (GArray) codes = g_array_new (FALSE, FALSE, sizeof (BsCode));
  g_autoptr (GError) as_whole = NULL;
  g_autoptr (GError) blame = NULL;
  BsCode code;

  if (strlen (text) > BS_MAX_PASTED_BYTES)
    {
      (void) bs_fail (error, BS_ERROR_CODE_TEXT_TOO_LONG);
      return NULL;
    }
  if (bs_code_read (text, &code, &as_whole))
    return g_array_append_val (g_steal_pointer (&codes), code);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GArray) runs = list_runs (valid);
  for (guint i = 0; i < runs->len && codes->len < BS_MAX_FOUND_CODES;)
    {
      const guint n_taken = read_at (runs, i, &code, &blame);

      if (n_taken > 0 && !is_listed (codes, &code))
        g_array_append_val (codes, code);
      i += MAX (n_taken, 1);
    }
  if (codes->len > 0)
    return g_steal_pointer (&codes);
  if (strlen (text) <= LONGEST_TYPED)
    g_propagate_error (error, g_steal_pointer (&as_whole));
  else if (blame != NULL)
    g_propagate_error (error, g_steal_pointer (&blame));
  else
    (void) bs_fail (error, BS_ERROR_CODE_NOT_FOUND);
  return NULL;
}
