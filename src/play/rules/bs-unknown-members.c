#include "play/rules/bs-unknown-members.h"

#include "base/bs-json-read.h"
#include "base/bs-json-text.h"

#define COMMENT "note"

typedef struct
{
  BsPlace place;
  guint number; /* of its object, as a warning gives it */
  char *name;
  JsonNode *value;
} Unknown;

static void
free_unknown (gpointer data)
{
  Unknown *unknown = data;

  g_free (unknown->name);
  json_node_unref (unknown->value);
  g_free (unknown);
}

typedef struct
{
  const BsMembers *members;
  guint number;
  JsonObject *object;
} Part;

static void add_part (GArray *parts, const BsMembers *members, guint number, JsonObject *object);

static void
add_held_parts (GArray *parts, const BsMembers *members, JsonNode *holder)
{
  if (JSON_NODE_HOLDS_ARRAY (holder))
    {
      JsonArray *list = json_node_get_array (holder);

      for (guint i = 0; i < json_array_get_length (list); i++)
        add_part (parts, members, i + 1, json_array_get_object_element (list, i));
    }
  else if (members->by_letter)
    {
      JsonObject *object = json_node_get_object (holder);
      g_autoptr (GList) names = json_object_get_members (object);

      for (const GList *each = names; each != NULL; each = each->next)
        {
          g_autofree char *letter = bs_trim (each->data);

          add_part (parts, members, g_ascii_toupper (*letter),
                    json_object_get_object_member (object, each->data));
        }
    }
  else
    add_part (parts, members, 1, json_node_get_object (holder));
}

static void
add_part (GArray *parts, const BsMembers *members, guint number, JsonObject *object)
{
  g_array_append_vals (parts, &(Part){ members, number, object }, 1);
  for (const BsMembers *inner = members->inner; inner != NULL; inner = inner->next)
    if (bs_json_has (object, inner->holder))
      add_held_parts (parts, inner, json_object_get_member (object, inner->holder));
}

/* @top and every object inside it whose members are known. */
static GArray *
list_parts (JsonObject *top, const BsMembers *members)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  add_part (parts, members, 1, top);
  return parts;
}

static const Part *
find_part (const GArray *parts, const Unknown *unknown)
{
  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);

      if (part->members->place == unknown->place && part->number == unknown->number)
        return part;
    }
  return NULL;
}

/* A match is saved in the newest version, which may know a member that its own version ignored.
 * Restoring that would change the rules under the moves. */
static gboolean
would_be_obeyed (const Part *part, const char *name)
{
  for (const BsMember *member = part->members->known; member->name != NULL; member++)
    if (g_ascii_strcasecmp (name, member->name) == 0)
      return g_str_equal (name, member->name)
             || !json_object_has_member (part->object, member->name);
  return FALSE;
}

GPtrArray *
bs_unknown_members_find (JsonObject *top, const BsMembers *members, GPtrArray *warnings)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (free_unknown);
  g_autoptr (GArray) parts = list_parts (top, members);

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      g_autoptr (GList) names = json_object_get_members (part->object);

      for (const GList *each = names; each != NULL; each = each->next)
        {
          const char *name = each->data;

          if (bs_members_has (part->members, name))
            continue;

          const Unknown unknown = { part->members->place, part->number, g_strdup (name),
                                    json_object_dup_member (part->object, name) };
          g_ptr_array_add (found, g_memdup2 (&unknown, sizeof unknown));
          if (g_str_equal (name, COMMENT))
            continue;

          BsWarning warning = bs_members_explain (members, part->members, name);
          warning.place_number = part->number;
          bs_warnings_add (warnings, &warning);
        }
    }
  return found;
}

/* Printing ends each part with a newline, which is counted in place of the colon and the comma. */
static gsize
count_bytes (const Unknown *unknown)
{
  g_autoptr (JsonNode) name = json_node_init_string (json_node_alloc (), unknown->name);
  g_autoptr (GBytes) name_and_colon = bs_json_print_node (name, FALSE);
  g_autoptr (GBytes) value_and_comma = bs_json_print_node (unknown->value, FALSE);

  return g_bytes_get_size (name_and_colon) + g_bytes_get_size (value_and_comma);
}

void
bs_unknown_members_restore (const GPtrArray *unknown, JsonObject *top, const BsMembers *members,
                            gsize bytes, guint values)
{
  g_autoptr (GArray) parts = list_parts (top, members);

  for (guint i = 0; i < unknown->len; i++)
    {
      const Unknown *each = unknown->pdata[i];
      const Part *part = find_part (parts, each);
      const gsize own_bytes = count_bytes (each);
      const guint own_values = bs_json_count_values (each->value);

      /* A card that no pad or door uses is not written. */
      if (part == NULL || would_be_obeyed (part, each->name) || own_bytes > bytes
          || own_values > values)
        continue;
      bytes -= own_bytes;
      values -= own_values;
      json_object_set_member (part->object, each->name, json_node_copy (each->value));
    }
}
