#include "games/corridor/tower/model/bs-tower-file.h"

#include "base/bs-file-header.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/corridor/rules/bs-kit-setup.h"
#include "platform/bs-disk.h"

#define FORMAT "binary-snake-tower"
#define VERSION 1
#define MAX_VALUES 1000
/* More than any floor allows. */
#define MOST_MOVES 16

GBytes *
bs_tower_encode (BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);
  BsMatch *match = bs_tower_get_match (tower);
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, VERSION);

  bs_json_write_text (builder, "code", bs_tower_get_notes (tower)->code);
  bs_json_write_text (builder, "id", bs_tower_get_notes (tower)->id);
  json_builder_begin_array (json_builder_set_member_name (builder, "cleared"));
  for (guint i = 0; i < run->cleared; i++)
    {
      json_builder_begin_object (builder);
      bs_json_write_int (builder, "alarms", run->log[i].alarms);
      bs_json_write_int (builder, "spare_moves", run->log[i].spare_moves);
      bs_json_write_boolean (builder, "gem", run->log[i].has_gem);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  bs_json_write_int (builder, "alarms",
                     run->cleared < BS_N_FLOORS ? run->log[run->cleared].alarms : 0);
  bs_belt_write (run->belt, builder);
  bs_json_write_boolean (builder, "choosing", run->is_choosing);
  bs_json_write_boolean (builder, "left", run->has_left);
  json_builder_begin_array (json_builder_set_member_name (builder, "moves"));
  for (guint i = 1; bs_tower_is_mid_floor (tower) && i <= bs_match_get_index (match); i++)
    json_builder_add_string_value (builder, bs_match_get_notation (match, i));
  return bs_json_print (json_builder_end_object (json_builder_end_array (builder)), TRUE);
}

static gboolean
read_seed (JsonObject *top, guint32 *seed, GError **error)
{
  g_autofree char *text = NULL;
  BsCode code;

  return bs_json_require (top, "code", error) && bs_json_read_text (top, "code", &text, error)
         && bs_code_read (text, &code, error)
         && (bs_code_get_tower (&code, seed) || bs_fail (error, BS_ERROR_NOT_A_RUN));
}

static gboolean
read_cleared (JsonObject *top, BsRun *run, GError **error)
{
  JsonArray *list = NULL;

  if (!bs_json_read_list (top, "cleared", 0, BS_N_FLOORS, &list, error))
    return FALSE;
  run->cleared = list != NULL ? json_array_get_length (list) : 0;
  for (guint i = 0; i < run->cleared; i++)
    {
      JsonObject *floor = bs_json_item_object (list, i, "cleared", error);

      if (floor == NULL
          || !bs_json_read_uint (floor, "alarms", 0, BS_N_ALARMS, &run->log[i].alarms, error)
          || !bs_json_read_uint (floor, "spare_moves", 0, MOST_MOVES, &run->log[i].spare_moves,
                                 error)
          || !bs_json_read_boolean (floor, "gem", &run->log[i].has_gem, error))
        return FALSE;
    }
  return !bs_run_is_caught (run) || bs_fail (error, BS_ERROR_IMPOSSIBLE_RUN);
}

static gboolean
read_run (JsonObject *top, BsRun *run, GError **error)
{
  if (!read_seed (top, &run->seed, error) || !read_cleared (top, run, error)
      || !bs_belt_read (top, &run->belt, error)
      || !bs_json_read_boolean (top, "choosing", &run->is_choosing, error)
      || !bs_json_read_boolean (top, "left", &run->has_left, error))
    return FALSE;
  if (run->cleared < BS_N_FLOORS
      && !bs_json_read_uint (top, "alarms", 0, BS_N_ALARMS - bs_run_count_alarms (run),
                             &run->log[run->cleared].alarms, error))
    return FALSE;
  return (bs_belt_count (run->belt) + run->is_choosing <= bs_run_count_gems (run)
          && !(run->is_choosing && bs_run_is_over (run)))
         || bs_fail (error, BS_ERROR_IMPOSSIBLE_RUN);
}

static gboolean
replay (BsTower *tower, const char *text, GError **error)
{
  if (bs_tower_get_stage (tower) != BS_TOWER_PLAYING || bs_run_is_over (bs_tower_get_run (tower)))
    return bs_fail (error, BS_ERROR_ACTION_REFUSED, .refusal = BS_REFUSAL_MATCH_OVER);
  return bs_match_play (bs_tower_get_match (tower), text, error);
}

BsTower *
bs_tower_decode (GBytes *bytes, const BsTask *task, GError **error)
{
  g_autoptr (JsonNode) root = bs_json_parse (bytes, MAX_VALUES, error);
  JsonObject *top = root != NULL
                        ? bs_file_header_read_as (root, FORMAT, VERSION, BS_ERROR_NOT_A_RUN, error)
                        : NULL;
  g_autofree char *id = NULL;
  JsonArray *moves = NULL;
  BsRun run = { 0 };

  if (top == NULL || !read_run (top, &run, error) || !bs_json_read_text (top, "id", &id, error)
      || !bs_json_read_list (top, "moves", 0, MOST_MOVES, &moves, error))
    return NULL;

  g_autoptr (BsTower) tower = bs_tower_new (&run, id, task);

  for (guint i = 0; moves != NULL && i < json_array_get_length (moves); i++)
    {
      g_autofree char *text = bs_json_item_text (moves, i, "moves", error);

      if (text == NULL || !replay (tower, text, error))
        {
          bs_error_locate (error, BS_PLACE_ACTION, i + 1);
          return NULL;
        }
    }
  return g_steal_pointer (&tower);
}

BsTower *
bs_tower_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, BS_MATCH_MAX_MIB, error);

  return bytes != NULL ? bs_tower_decode (bytes, NULL, error) : NULL;
}

gboolean
bs_tower_file_is_meant (const char *path)
{
  /* Reading a pipe here would use up the data that the real reader needs. */
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                 ? bs_disk_read_regular (path, BS_MATCH_MAX_MIB, NULL)
                                 : NULL;
  g_autoptr (JsonNode) root = bytes != NULL ? bs_json_parse (bytes, MAX_VALUES, NULL) : NULL;
  g_autoptr (GError) error = NULL;

  return root != NULL
         && (bs_file_header_read_as (root, FORMAT, VERSION, BS_ERROR_NOT_A_RUN, &error) != NULL
             || error->code != BS_ERROR_NOT_A_RUN);
}
