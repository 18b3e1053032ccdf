#include "model/corridor/bs-missions.h"

#include "bs-missions-resource.h"
#include "core/bs-json-text.h"
#include "games/corridor/bs-corridor-setup.h"

#define FOLDER "/com/example/BinarySnake/missions/"

static GBytes *
find_file (guint number)
{
  GResource *resource = bs_missions_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, FOLDER, 0, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_ascii_strtoull (names[i], NULL, 10) == number)
      {
        g_autofree char *path = g_strconcat (FOLDER, names[i], NULL);
        return g_resource_lookup_data (resource, path, 0, NULL);
      }
  g_return_val_if_reached (NULL);
}

BsPosition *
bs_mission_start (guint number)
{
  g_autoptr (GBytes) bytes = find_file (number);
  g_autoptr (JsonNode) root = bs_json_parse (bytes, G_MAXUINT, NULL);
  BsRandom random = bs_random_new (g_random_int ());

  return bs_corridor_read_setup (
      json_object_get_object_member (json_node_get_object (root), "setup"), 1, &random, NULL);
}

static gboolean
same_level (BsCorridor *one, BsCorridor *other)
{
  const BsCorridorBoard *a = bs_corridor_get_board (one);
  const BsCorridorBoard *b = bs_corridor_get_board (other);
  const BsCorridorTerms *a_terms = bs_corridor_get_terms (one);
  const BsCorridorTerms *b_terms = bs_corridor_get_terms (other);

  if (a->length != b->length || !bs_cell_equal (a->start, b->start)
      || a_terms->base != b_terms->base || a_terms->move_limit != b_terms->move_limit
      || a_terms->n_locks != b_terms->n_locks)
    return FALSE;
  for (BsCell cell = { 0 }; cell.column < a->length; cell.column++)
    for (cell.row = 0; cell.row < BS_CORRIDOR_ROWS; cell.row++)
      if (bs_corridor_board_get_tile (a, cell) != bs_corridor_board_get_tile (b, cell))
        return FALSE;
  return TRUE;
}

guint
bs_mission_of_match (BsMatch *match)
{
  const char *label = bs_match_get_notes (match)->code;
  BsPosition *position = bs_match_get_position (match);
  BsCode code;

  if (label == NULL || !BS_IS_CORRIDOR (position) || !bs_code_read (label, &code, NULL)
      || code.kind != BS_CODE_MISSION)
    return 0;

  g_autoptr (BsPosition) original = bs_mission_start (code.mission);
  return same_level (BS_CORRIDOR (position), BS_CORRIDOR (original)) ? code.mission : 0;
}
