#include "classroom/model/bs-hand-in.h"

#include "base/bs-error.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "classroom/model/bs-assignment-file.h"
#include "platform/bs-disk.h"

#define MAX_PROFILES 1000
#define MAX_ASSIGNMENTS 1000

BsHandIn *
bs_hand_in_new (void)
{
  BsHandIn *self = g_new (BsHandIn, 1);

  *self = (BsHandIn){
    .profiles = g_ptr_array_new_with_free_func (g_free),
    .assignments = g_ptr_array_new_with_free_func ((GDestroyNotify) bs_assignment_unref),
    .results = bs_results_new (),
    .unknown_assignments = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
    .unknown_members = json_object_new (),
  };
  return self;
}

void
bs_hand_in_free (BsHandIn *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->profiles);
  g_ptr_array_unref (self->assignments);
  bs_results_free (self->results);
  g_ptr_array_unref (self->unknown_assignments);
  json_object_unref (self->unknown_members);
  g_free (self);
}

BsAssignment *
bs_hand_in_find_assignment (const BsHandIn *self, const char *key)
{
  for (guint i = 0; i < self->assignments->len; i++)
    if (g_strcmp0 (((BsAssignment *) self->assignments->pdata[i])->key, key) == 0)
      return self->assignments->pdata[i];
  return NULL;
}

static void
read_profile (JsonArray *list, guint index, JsonNode *node, gpointer data)
{
  BsHandIn *self = data;
  char *id = bs_label_clean (bs_json_peek_item (list, index));

  if (id != NULL)
    g_ptr_array_add (self->profiles, id);
}

static void
read_assignment (JsonArray *list, guint index, JsonNode *node, gpointer data)
{
  BsHandIn *self = data;
  g_autoptr (BsAssignment) assignment = bs_assignment_read (node, NULL);

  if (assignment == NULL)
    g_ptr_array_add (self->unknown_assignments, bs_json_print_node (node, FALSE));
  else if (bs_hand_in_find_assignment (self, assignment->key) == NULL)
    g_ptr_array_add (self->assignments, g_steal_pointer (&assignment));
}

static void
keep_if_unknown (JsonObject *top, const char *member, JsonNode *node, gpointer unknown)
{
  static const char *const known[] = { "format",   "version",     "results",  "name",
                                       "profiles", "assignments", "web_page", NULL };

  if (!g_strv_contains (known, member))
    json_object_set_member (unknown, member, json_node_copy (node));
}

static BsHandIn *
read_tree (JsonNode *root, GError **error)
{
  g_autoptr (BsHandIn) self = bs_hand_in_new ();
  JsonObject *top = bs_progress_file_read_root (root, self->results, error);
  g_autofree char *name = NULL;
  JsonArray *profiles = NULL;
  JsonArray *assignments = NULL;

  if (top == NULL || !bs_json_read_text (top, "name", &name, error)
      || !bs_json_read_boolean (top, "web_page", &self->is_from_web_page, error)
      || !bs_json_read_list (top, "profiles", 0, MAX_PROFILES, &profiles, error)
      || !bs_json_read_list (top, "assignments", 0, MAX_ASSIGNMENTS, &assignments, error))
    return NULL;
  self->name = bs_label_clean (name);
  if (profiles != NULL)
    json_array_foreach_element (profiles, read_profile, self);
  if (assignments != NULL)
    json_array_foreach_element (assignments, read_assignment, self);
  json_object_foreach_member (top, keep_if_unknown, self->unknown_members);
  return g_steal_pointer (&self);
}

BsHandIn *
bs_hand_in_decode (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = bs_json_parse (bytes, BS_HAND_IN_MAX_VALUES, error);

  return root != NULL ? read_tree (root, error) : NULL;
}

BsHandIn *
bs_hand_in_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, BS_HAND_IN_MAX_MIB, error);

  return bytes != NULL ? bs_hand_in_decode (bytes, error) : NULL;
}

GBytes *
bs_hand_in_encode (const BsHandIn *self)
{
  g_autoptr (JsonBuilder) builder =
      bs_progress_file_begin (self->results->list, self->results->unknown);

  bs_json_write_text (builder, "name", self->name);
  if (self->is_from_web_page)
    bs_json_write_boolean (builder, "web_page", TRUE);
  json_builder_begin_array (json_builder_set_member_name (builder, "profiles"));
  for (guint i = 0; i < self->profiles->len; i++)
    json_builder_add_string_value (builder, self->profiles->pdata[i]);
  json_builder_end_array (builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "assignments"));
  for (guint i = 0; i < self->assignments->len; i++)
    bs_assignment_write (self->assignments->pdata[i], builder);
  for (guint i = 0; i < self->unknown_assignments->len; i++)
    bs_json_write_printed (builder, self->unknown_assignments->pdata[i]);
  json_builder_end_array (builder);
  bs_json_write_members (builder, self->unknown_members);
  return bs_json_print (json_builder_end_object (builder), FALSE);
}
GBytes *
bs_hand_in_encode_checked (const BsHandIn *self, GError **error)
{
  g_autoptr (GBytes) bytes = bs_hand_in_encode (self);

  if (g_bytes_get_size (bytes) > (gsize) BS_HAND_IN_MAX_MIB << 20)
    {
      (void) bs_fail (error, BS_ERROR_FILE_SIZE, .most = BS_HAND_IN_MAX_MIB);
      return NULL;
    }

  g_autoptr (BsHandIn) again = bs_hand_in_decode (bytes, error);

  return again != NULL ? g_steal_pointer (&bytes) : NULL;
}

static gboolean
has_profile (const BsHandIn *self, const char *id)
{
  return g_ptr_array_find_with_equal_func (self->profiles, id, g_str_equal, NULL);
}

gboolean
bs_hand_in_shares_profile (const BsHandIn *self, const BsHandIn *other)
{
  for (guint i = 0; i < other->profiles->len; i++)
    if (has_profile (self, other->profiles->pdata[i]))
      return TRUE;
  return FALSE;
}

/* Keeps the value whose text sorts last, so that the order of merging does not matter. */
static void
merge_member (JsonObject *from, const char *member, JsonNode *node, gpointer into)
{
  JsonNode *known = json_object_get_member (into, member);
  g_autoptr (GBytes) known_text = known != NULL ? bs_json_print_node (known, FALSE) : NULL;
  g_autoptr (GBytes) text = bs_json_print_node (node, FALSE);

  if (known == NULL || g_bytes_compare (text, known_text) > 0)
    json_object_set_member (into, member, json_node_copy (node));
}

void
bs_hand_in_merge_identity (BsHandIn *self, const BsHandIn *other)
{
  if (self->name == NULL)
    self->name = g_strdup (other->name);
  for (guint i = 0; i < other->profiles->len; i++)
    if (!has_profile (self, other->profiles->pdata[i]))
      g_ptr_array_add (self->profiles, g_strdup (other->profiles->pdata[i]));
  for (guint i = 0; i < other->unknown_assignments->len; i++)
    {
      GBytes *text = other->unknown_assignments->pdata[i];

      if (!g_ptr_array_find_with_equal_func (self->unknown_assignments, text, g_bytes_equal, NULL))
        g_ptr_array_add (self->unknown_assignments, g_bytes_ref (text));
    }
  bs_results_merge_unknown (self->results, other->results);
  json_object_foreach_member (other->unknown_members, merge_member, self->unknown_members);
}
