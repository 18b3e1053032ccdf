#include "games/archers/match-text.h"

#include "games/archers/rules/bs-archers-setup.h"

#include <string.h>

BsPosition *
match_try_read (const char *members, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup_printf ("{%s}", members), "'", '"');
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  g_assert_nonnull (root);
  return bs_archers_read_setup (json_node_get_object (root), error);
}

BsPosition *
match_new (const char *boards, const char *options)
{
  g_autoptr (GString) lists = g_string_new (boards);
  g_autoptr (GError) error = NULL;

  g_string_replace (lists, ", ", "'],['", 0);
  g_string_replace (lists, " ", "','", 0);

  g_autofree char *members =
      g_strdup_printf ("'boards': [['%s']]%s%s", lists->str, *options ? "," : "", options);
  BsPosition *position = match_try_read (members, &error);
  g_assert_no_error (error);
  return position;
}

BsRefusal
match_play (BsPosition **position, const char *actions)
{
  g_auto (GStrv) texts = g_strsplit (actions, ",", -1);
  BsRefusal refusal = BS_REFUSAL_NONE;

  for (char **text = texts; *text != NULL; text++)
    {
      BsDuelAction action;

      g_assert_cmpint (refusal, ==, BS_REFUSAL_NONE);
      g_assert_true (bs_duel_action_read (*text, &action, NULL));

      g_autoptr (BsPosition) next = bs_archers_play (BS_ARCHERS (*position), action, &refusal);
      g_assert_true ((next != NULL) == (refusal == BS_REFUSAL_NONE));
      if (next != NULL)
        g_set_object (position, next);
    }
  return refusal;
}

char *
match_draw (BsPosition *position)
{
  const int size = (int) bs_archers_get_options (BS_ARCHERS (position))->size;
  GString *text = g_string_new (NULL);

  /* The cell past each row's end is outside, which is drawn as a space. */
  for (int row = 0; row < size; row++)
    for (int column = 0; column <= size; column++)
      g_string_append_c (text,
                         bs_archers_get_ground (BS_ARCHERS (position), (BsCell){ row, column }));
  return g_strchomp (g_string_free (text, FALSE));
}

char *
match_write (BsPosition *position)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  bs_archers_write_setup (position, json_builder_begin_object (builder));

  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (builder));
  g_autofree char *text = g_strdelimit (json_to_string (root, FALSE), "\"", '\'');
  return g_strndup (text + 1, strlen (text) - 2);
}
