#include "model/corridor/bs-missions.h"

#include "bs-missions-resource.h"
#include "core/bs-json-text.h"
#include "games/corridor/bs-corridor-setup.h"

#define FOLDER "/com/example/BinarySnake/"

static GBytes *
find_file (const char *folder, guint number)
{
  GResource *resource = bs_missions_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, folder, 0, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_ascii_strtoull (names[i], NULL, 10) == number)
      {
        g_autofree char *path = g_strconcat (folder, names[i], NULL);
        return g_resource_lookup_data (resource, path, 0, NULL);
      }
  g_return_val_if_reached (NULL);
}

BsPosition *
bs_designed_level_read (const BsCode *code)
{
  const gboolean is_heist = code->kind == BS_CODE_HEIST;
  g_autoptr (GBytes) bytes = is_heist ? find_file (FOLDER "heists/", code->heist)
                                      : find_file (FOLDER "missions/", code->mission);
  g_autoptr (JsonNode) root = bs_json_parse (bytes, G_MAXUINT, NULL);
  JsonObject *top = json_node_get_object (root);
  BsRandom random = bs_random_new (g_random_int ());

  return bs_corridor_read_unsolved (json_object_get_object_member (top, "setup"),
                                    json_object_get_int_member (top, "version"), &random, NULL);
}

BsPosition *
bs_mission_start (guint number)
{
  return bs_designed_level_read (&(BsCode){ BS_CODE_MISSION, .mission = number });
}

static gboolean
same_level (BsCorridor *one, BsCorridor *other)
{
  const BsCorridorTerms *a = bs_corridor_get_terms (one);
  const BsCorridorTerms *b = bs_corridor_get_terms (other);

  return a->base == b->base && a->move_limit == b->move_limit && a->n_locks == b->n_locks
         && bs_corridor_board_equal (bs_corridor_get_board (one), bs_corridor_get_board (other));
}

gboolean
bs_designed_level_find (BsMatch *match, BsCodeKind kind, BsCode *code)
{
  const char *label = bs_match_get_notes (match)->code;
  BsPosition *position = bs_match_get_position (match);

  if (label == NULL || !BS_IS_CORRIDOR (position) || !bs_code_read (label, code, NULL)
      || code->kind != kind)
    return FALSE;

  g_autoptr (BsPosition) original = bs_designed_level_read (code);

  return same_level (BS_CORRIDOR (position), BS_CORRIDOR (original));
}

guint
bs_mission_of_match (BsMatch *match)
{
  BsCode code;

  return bs_designed_level_find (match, BS_CODE_MISSION, &code) ? code.mission : 0;
}
