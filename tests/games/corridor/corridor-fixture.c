#include "games/corridor/corridor-fixture.h"

#include "games/corridor/rules/bs-corridor-setup.h"

#include <string.h>

BsPosition *
fixture_read_setup (const char *json, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  BsRandom random = bs_random_new (1);

  g_assert_nonnull (root);
  return bs_corridor_read_unsolved (json_node_get_object (root), 1, &random, error);
}

char *
fixture_setup (const char *rows, const char *members)
{
  g_auto (GStrv) given = g_strsplit (rows, "|", -1);
  g_autofree char *guards = g_strnfill (g_utf8_strlen (given[0], -1), '!');
  GString *json = g_string_new ("{'board': [");

  for (guint row = 0; row < BS_CORRIDOR_ROWS; row++)
    g_string_append_printf (json, "%s'%s'", row > 0 ? ", " : "",
                            row < g_strv_length (given) ? given[row] : guards);
  g_string_append_printf (json, "]%s%s}", members != NULL ? ", " : "",
                          members != NULL ? members : "");
  return g_string_free (json, FALSE);
}

BsPosition *
fixture_level (const char *rows, const char *members)
{
  g_autofree char *json = fixture_setup (rows, members);
  g_autoptr (GError) error = NULL;
  BsPosition *position = fixture_read_setup (json, &error);

  g_assert_no_error (error);
  return position;
}

static void
advance (BsPosition **position, BsCorridorAction action)
{
  g_autoptr (BsPosition) before = *position;
  BsRefusal refusal;

  *position = bs_corridor_play (BS_CORRIDOR (before), action, &refusal);
  g_assert_cmpint (refusal, ==, BS_REFUSAL_NONE);
}

BsPosition *
fixture_after (BsPosition *position, const char *actions)
{
  g_auto (GStrv) texts = g_strsplit (actions, ",", -1);

  g_object_ref (position);
  for (guint i = 0; texts[i] != NULL; i++)
    {
      BsCorridorAction action;

      g_assert_true (bs_corridor_read_action (BS_CORRIDOR (position), texts[i], &action, NULL));
      advance (&position, action);
    }
  return position;
}

BsPosition *
fixture_follow_hints (BsPosition *position, GString *path)
{
  g_object_ref (position);
  while (bs_position_get_state (position) != BS_STATE_ASKING)
    {
      BsCorridorAction hint;

      g_assert_cmpint (bs_corridor_suggest (BS_CORRIDOR (position), NULL, &hint), ==,
                       BS_REFUSAL_NONE);
      if (path != NULL)
        g_string_append_printf (path, "%s%c%u", path->len > 0 ? " " : "",
                                bs_direction_letter (hint.direction), (guint) hint.number);
      advance (&position, hint);
    }
  return position;
}

void
fixture_assert_won_in_par (BsPosition *position)
{
  const BsCorridorTerms *terms = bs_corridor_get_terms (BS_CORRIDOR (position));
  g_autoptr (BsPosition) end = fixture_follow_hints (position, NULL);

  for (guint i = 0; i < terms->n_locks; i++)
    advance (&end, (BsCorridorAction){ BS_ACTION_ANSWER,
                                       .answer = bs_question_solve (terms->locks[i].question) });
  g_assert_cmpint (bs_position_get_state (end), ==, BS_STATE_WON);
  g_assert_cmpuint (bs_corridor_get_moves (BS_CORRIDOR (end)), ==,
                    bs_corridor_get_par (BS_CORRIDOR (position)));
  g_assert_cmpuint (bs_corridor_get_stars (BS_CORRIDOR (end), FALSE), ==, BS_MAX_STARS);
}

char *
fixture_write_setup (BsPosition *position)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  bs_corridor_write_setup (position, builder);
  json_builder_end_object (builder);

  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  return g_strdelimit (json_to_string (root, FALSE), "\"", '\'');
}
