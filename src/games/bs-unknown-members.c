#include "games/bs-unknown-members.h"

#include "core/bs-json-read.h"
#include "core/bs-json-text.h"

#define COMMENT "note"

typedef struct
{
  BsPlace place;
  guint item; /* which object of a list */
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

/* Object number @item of those that have @place's members; NULL past the last. */
static JsonObject *
find_object (JsonObject *top, const BsMembers *members, BsPlace place, guint item)
{
  JsonObject *object = top;

  while (members->place != place)
    {
      members = members->inner;
      if (!bs_json_has (object, members->holder))
        return NULL;

      JsonNode *node = json_object_get_member (object, members->holder);
      if (JSON_NODE_HOLDS_ARRAY (node))
        {
          JsonArray *list = json_node_get_array (node);
          return item < json_array_get_length (list) ? json_array_get_object_element (list, item)
                                                     : NULL;
        }
      object = json_node_get_object (node);
    }
  return item == 0 ? object : NULL;
}

GPtrArray *
bs_unknown_members_find (JsonObject *top, const BsMembers *members, GPtrArray *warnings)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (free_unknown);
  JsonObject *object;

  for (const BsMembers *here = members; here != NULL; here = here->inner)
    for (guint item = 0; (object = find_object (top, members, here->place, item)) != NULL; item++)
      {
        g_autoptr (GList) names = json_object_get_members (object);

        for (const GList *each = names; each != NULL; each = each->next)
          {
            const char *name = each->data;

            if (bs_members_has (here, name))
              continue;

            const Unknown unknown = { here->place, item, g_strdup (name),
                                      json_object_dup_member (object, name) };
            g_ptr_array_add (found, g_memdup2 (&unknown, sizeof unknown));
            if (g_str_equal (name, COMMENT))
              continue;

            BsWarning warning = bs_members_explain (members, here, name);
            warning.place_number = item + 1;
            bs_warnings_add (warnings, &warning);
          }
      }
  return found;
}

/* The newlines that printing adds stand in for the colon and the comma. */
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
  for (guint i = 0; i < unknown->len; i++)
    {
      const Unknown *each = unknown->pdata[i];
      const gsize own_bytes = count_bytes (each);
      const guint own_values = bs_json_count_values (each->value);

      if (own_bytes > bytes || own_values > values)
        continue;
      bytes -= own_bytes;
      values -= own_values;
      json_object_set_member (find_object (top, members, each->place, each->item), each->name,
                              json_node_copy (each->value));
    }
}
