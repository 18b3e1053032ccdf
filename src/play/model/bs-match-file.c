#include "play/model/bs-match-file.h"

#include "base/bs-error.h"
#include "base/bs-file-header.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "platform/bs-disk.h"
#include "play/model/bs-game.h"
#include "play/rules/bs-unknown-members.h"

#define FORMAT "binary-snake"
/* Five times what the longest match needs. That many JSON values take about 30 MB. */
#define MAX_VALUES 100000
#define MAX_BYTES ((gsize) BS_MATCH_MAX_MIB << 20)

static guint
read_version (JsonObject *top)
{
  guint version = 1;

  bs_json_read_uint (top, "version", 1, BS_MATCH_VERSION, &version, NULL);
  return version;
}

static const BsMember top_members[] = {
  { "format" },
  { "version" },
  { "game" },
  { "setup" },
  { "title", TRUE, { "name", "titulo", "nombre" } },
  { "moves", TRUE, { "actions", "jugadas" } },
  { "undone" },
  { "hints" },
  { "undos" },
  { "retries" },
  { "hinted_before" },
  { "code" },
  { "id" },
  { "serial" },
  { "task" },
  { NULL },
};

static BsMembers
list_members (const BsGame *game, guint version)
{
  return (BsMembers){ BS_PLACE_NONE, NULL, top_members, game->get_setup_members (version) };
}

static gboolean
was_played (JsonObject *top)
{
  return bs_json_has (top, "id") && bs_json_has (top, "undos");
}

void
bs_match_file_mend_case (JsonNode *root)
{
  JsonObject *top = JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;

  /* Only typed levels are mended. A saved match was played while such a member was ignored, and
   * obeying it now could make its moves illegal. */
  if (top == NULL || was_played (top))
    return;
  bs_members_mend_case (&(BsMembers){ .known = top_members }, top);
  for (guint i = 0; bs_games[i] != NULL; i++)
    {
      const BsMembers members = list_members (bs_games[i], read_version (top));
      guint unused;

      if (!bs_json_read_choice (top, "game", (const char *const[]){ bs_games[i]->name, NULL },
                                &unused, NULL))
        continue;
      bs_members_mend_case (&members, top);
      if (bs_games[i]->top_members != NULL)
        bs_members_mend_case (&(BsMembers){ .known = bs_games[i]->top_members }, top);
    }
}

static BsPosition *
read_start (JsonObject *top, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint game = 0;
  JsonObject *setup = NULL;

  for (guint i = 0; bs_games[i] != NULL; i++)
    g_ptr_array_add (names, (char *) bs_games[i]->name);
  if (!bs_json_require (top, "game", error)
      || !bs_json_read_choice (top, "game", (const char *const *) names->pdata, &game, error)
      || !bs_json_require (top, "setup", error)
      || !bs_json_read_object (top, "setup", &setup, error))
    return NULL;
  return bs_games[game]->read_setup (setup, read_version (top), error);
}

/* Takes ownership of @start. */
static BsPosition *
add_top_members (JsonObject *top, BsPosition *start, guint n_played)
{
  const BsGame *game = bs_game_of (start);
  BsPosition *fuller = game->read_top != NULL ? game->read_top (top, start, n_played) : NULL;

  if (fuller == NULL)
    return start;
  g_object_unref (start);
  return fuller;
}

/* @start was read from @top, so every known member has its proper type. */
static void
collect_warnings (JsonObject *top, BsPosition *start, BsMatchNotes *notes)
{
  const BsMembers members = list_members (bs_game_of (start), read_version (top));
  const BsGame *game = bs_game_of (start);

  notes->warnings = bs_warnings_new ();
  notes->unknown_members = bs_unknown_members_find (top, &members, notes->warnings);
  if (game->check_setup != NULL)
    game->check_setup (json_object_get_object_member (top, "setup"), start, notes->warnings);
}

static gboolean
replay_action (GPtrArray *positions, const char *text, GError **error)
{
  BsPosition *position = positions->pdata[positions->len - 1];
  const BsGame *game = bs_game_of (position);
  BsPosition *next = bs_position_play (position, text, error);

  if (next == NULL)
    {
      bs_game_blame_foreign_verb (position, text, error);
      return FALSE;
    }
  g_ptr_array_add (positions, next);
  return game->check_saved_action == NULL || game->check_saved_action (position, next, error);
}

/* A file just under the limit could otherwise be saved as one just over it, and never open again.
 */
static gboolean
check_room (BsMatch *match, GError **error)
{
  const guint fitting = bs_match_count_fitting_actions (match);

  return fitting == bs_match_get_n_actions (match)
         || bs_fail (error, BS_ERROR_ACTION_REFUSED, .refusal = BS_REFUSAL_MATCH_FULL,
                     .place = BS_PLACE_ACTION, .place_number = fitting + 1);
}

static const char *const modes[] = { [FALSE] = "practice", [TRUE] = "test", NULL };

/* A `task` of another shape is ignored, since older files could use that name freely. */
static void
read_task (JsonObject *top, BsTask *task)
{
  JsonObject *object = NULL;
  guint mode = FALSE;

  if (bs_json_read_object (top, "task", &object, NULL) && object != NULL
      && bs_json_read_uint (object, "item", 1, G_MAXUINT, &task->item, NULL) && task->item > 0
      && bs_json_read_choice (object, "mode", modes, &mode, NULL)
      && bs_json_read_text (object, "assignment", &task->assignment, NULL))
    task->is_test = task->assignment != NULL && mode == TRUE;
}

static void
write_task (const BsTask *task, JsonBuilder *builder)
{
  json_builder_begin_object (json_builder_set_member_name (builder, "task"));
  bs_json_write_text (builder, "assignment", task->assignment);
  bs_json_write_int (builder, "item", task->item);
  bs_json_write_text (builder, "mode", modes[task->is_test]);
  json_builder_end_object (builder);
}

static BsMatch *
read_match (JsonObject *top, GError **error)
{
  g_auto (BsMatchNotes) notes = { 0 };
  JsonArray *moves = NULL;
  guint undone = 0;

  if (!bs_json_read_list (top, "moves", 0, BS_MAX_ACTIONS, &moves, error))
    return NULL;

  const guint n_actions = moves != NULL ? json_array_get_length (moves) : 0;
  if (!bs_json_read_uint (top, "undone", 0, n_actions, &undone, error)
      || !bs_json_read_uint (top, "hints", 0, G_MAXUINT, &notes.hints, error)
      || !bs_json_read_uint (top, "undos", 0, G_MAXUINT, &notes.undos, error)
      || !bs_json_read_uint (top, "retries", 0, G_MAXUINT, &notes.retries, error)
      || !bs_json_read_boolean (top, "hinted_before", &notes.hinted_before, error)
      || !bs_json_read_text (top, "title", &notes.title, error)
      || !bs_json_read_text (top, "code", &notes.code, error))
    return NULL;
  /* The same goes for an `id` or a `serial` of another type. */
  bs_json_read_text (top, "id", &notes.id, NULL);
  bs_json_read_uint (top, "serial", 0, G_MAXUINT, &notes.serial, NULL);
  read_task (top, &notes.task);

  BsPosition *start = read_start (top, error);
  if (start == NULL)
    return NULL;
  start = add_top_members (top, start, n_actions - undone);
  collect_warnings (top, start, &notes);

  g_autoptr (GPtrArray) positions = g_ptr_array_new_full (n_actions + 1, g_object_unref);
  g_ptr_array_add (positions, start);
  for (guint i = 0; i < n_actions; i++)
    {
      g_autofree char *text = bs_json_item_text (moves, i, "moves", error);

      if (text == NULL)
        return NULL;
      if (!replay_action (positions, text, error))
        {
          bs_error_locate (error, BS_PLACE_ACTION, i + 1);
          return NULL;
        }
    }
  /* A level that nobody has started is a new match each time that it is opened. */
  if (n_actions == 0)
    g_clear_pointer (&notes.id, g_free);

  g_autoptr (BsMatch) match = bs_match_new_with_history (positions, undone, &notes);
  return check_room (match, error) ? g_steal_pointer (&match) : NULL;
}

static gboolean
check_level_file (JsonObject *top, BsMatch *match, GError **error)
{
  BsPosition *start = bs_match_get_position_at (match, 0);
  const BsGame *game = bs_game_of (start);

  return game->check_level_file == NULL || was_played (top)
         || game->check_level_file (json_object_get_object_member (top, "setup"),
                                    read_version (top), start, error);
}

static BsMatch *
decode (GBytes *bytes, gboolean is_own_file, GError **error)
{
  g_autoptr (JsonNode) root = bs_json_parse (bytes, MAX_VALUES, error);

  if (root == NULL)
    return NULL;
  bs_match_file_mend_case (root);

  JsonObject *top = bs_file_header_read (root, FORMAT, BS_MATCH_VERSION, error);

  g_autoptr (BsMatch) match = top != NULL ? read_match (top, error) : NULL;

  return match != NULL && (!is_own_file || check_level_file (top, match, error))
             ? g_steal_pointer (&match)
             : NULL;
}

BsMatch *
bs_match_decode_unsolved (GBytes *bytes, GError **error)
{
  return decode (bytes, TRUE, error);
}

gboolean
bs_match_solve (BsPosition *start, GError **error)
{
  const BsGame *game = bs_game_of (start);

  return game->solve == NULL || game->solve (start, error);
}

/* Takes ownership of @match, which may be NULL. */
static BsMatch *
solved (BsMatch *match, GError **error)
{
  if (match != NULL && !bs_match_solve (bs_match_get_position_at (match, 0), error))
    g_clear_object (&match);
  return match;
}

BsMatch *
bs_match_decode (GBytes *bytes, GError **error)
{
  return solved (decode (bytes, FALSE, error), error);
}

static JsonNode *
write_match (BsMatch *match)
{
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, BS_MATCH_VERSION);
  const BsMatchNotes *notes = bs_match_get_notes (match);
  BsPosition *start = bs_match_get_position_at (match, 0);
  const guint n_actions = bs_match_get_n_actions (match);

  bs_json_write_text (builder, "game", bs_position_get_name (start));
  if (notes->title != NULL)
    bs_json_write_text (builder, "title", notes->title);
  if (notes->code != NULL)
    bs_json_write_text (builder, "code", notes->code);
  if (n_actions > 0)
    bs_json_write_text (builder, "id", notes->id);
  if (notes->serial > 0)
    bs_json_write_int (builder, "serial", notes->serial);
  if (notes->task.assignment != NULL)
    write_task (&notes->task, builder);

  if (bs_game_of (start)->write_top != NULL)
    bs_game_of (start)->write_top (start, builder);
  json_builder_begin_object (json_builder_set_member_name (builder, "setup"));
  bs_game_of (start)->write_setup (start, builder);
  json_builder_end_object (builder);

  json_builder_begin_array (json_builder_set_member_name (builder, "moves"));
  for (guint i = 1; i <= n_actions; i++)
    json_builder_add_string_value (builder, bs_match_get_notation (match, i));
  json_builder_end_array (builder);

  bs_json_write_int (builder, "undone", n_actions - bs_match_get_index (match));
  bs_json_write_int (builder, "hints", notes->hints);
  bs_json_write_int (builder, "undos", notes->undos);
  if (notes->retries > 0)
    bs_json_write_int (builder, "retries", notes->retries);
  if (notes->hinted_before)
    bs_json_write_boolean (builder, "hinted_before", TRUE);
  return json_builder_get_root (json_builder_end_object (builder));
}

/* Unknown members get only the room that the match leaves, so that the file always opens again. */
static void
add_unknown_members (BsMatch *match, JsonNode *root)
{
  const GPtrArray *unknown = bs_match_get_notes (match)->unknown_members;

  if (unknown == NULL || unknown->len == 0)
    return;

  const BsMembers members =
      list_members (bs_game_of (bs_match_get_position (match)), BS_MATCH_VERSION);
  g_autoptr (GBytes) bare = bs_json_print_node (root, FALSE);
  bs_unknown_members_restore (unknown, json_node_get_object (root), &members,
                              MAX_BYTES - g_bytes_get_size (bare),
                              MAX_VALUES - bs_json_count_values (root));
}

GBytes *
bs_match_encode (BsMatch *match)
{
  g_autoptr (JsonNode) root = write_match (match);

  add_unknown_members (match, root);

  g_autoptr (GBytes) pretty = bs_json_print_node (root, TRUE);
  /* The limit on actions leaves no room for indentation. */
  if (g_bytes_get_size (pretty) > MAX_BYTES)
    return bs_json_print_node (root, FALSE);
  return g_steal_pointer (&pretty);
}

BsMatch *
bs_match_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read (path, BS_MATCH_MAX_MIB, error);

  return bytes != NULL ? solved (decode (bytes, TRUE, error), error) : NULL;
}

gboolean
bs_match_save (BsMatch *match, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_match_encode (match);

  return bs_disk_write (path, bytes, error);
}
