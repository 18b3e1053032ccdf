#include "classroom/model/bs-assignment-members.h"

#include "base/bs-json-read.h"
#include "play/rules/bs-members.h"

/* The first members of the table are allowed only in an item that has "skills". */
#define N_DRAWING_MEMBERS 5

static const BsMember item_members[] = {
  { "bits", TRUE, { "width" } },
  { "count", TRUE, { "number", "cantidad", "numero" } },
  { "seed", TRUE, { "semilla" } },
  { "difficulty", TRUE, { "dificultad" } },
  { "draw", TRUE, { "perpupil" } },
  { "title", TRUE, { "name", "titulo", "nombre" } },
  { "points", TRUE, { "puntos", "marks", "weight", "worth" } },
  { "heist", TRUE },
  { "drill", TRUE, { "mission" } },
  { "code", TRUE, { "codigo" } },
  { "lesson", TRUE, { "leccion" } },
  { "level", TRUE, { "nivel" } },
  { "skills", TRUE, { "topic", "topics", "tema", "temas" } },
  { "questions", TRUE, { "pregunta", "preguntas" } },
  { NULL },
};
static const BsMember top_members[] = {
  { "format" },
  { "version" },
  { "id" },
  { "key" },
  { "word_digest" },
  { "title", TRUE, { "name", "titulo", "nombre" } },
  { "mode", TRUE, { "modo", "test", "exam", "examen" } },
  { "items", TRUE },
  { NULL },
};

static const BsMembers any_item = { BS_PLACE_ITEM, "items", item_members };
static const BsMembers assignment = { BS_PLACE_NONE, NULL, top_members, &any_item };

void
bs_assignment_mend_case (JsonNode *root)
{
  if (JSON_NODE_HOLDS_OBJECT (root))
    bs_members_mend_case (&assignment, json_node_get_object (root));
}

static gboolean
refuse_near_miss (const BsWarning *warning, GError **error)
{
  if (warning->kind == BS_WARNING_MISPLACED)
    return bs_fail (error, BS_ERROR_MISPLACED_MEMBER, .text = warning->member);
  if (warning->kind != BS_WARNING_MISSPELT)
    return TRUE;
  /* It differs only in case and was not renamed, so the proper member is there too. */
  if (g_ascii_strcasecmp (warning->member, warning->meant) == 0)
    return bs_fail (error, BS_ERROR_JSON_DUPLICATE, .text = warning->meant);
  return bs_fail (error, BS_ERROR_MISSPELT_MEMBER, .text = warning->member,
                  .member = warning->meant);
}

static gboolean
check_object (JsonObject *object, const BsMembers *members, GError **error)
{
  g_autoptr (GList) names = json_object_get_members (object);

  for (const GList *each = names; each != NULL; each = each->next)
    {
      if (bs_members_has (members, each->data))
        continue;

      const BsWarning warning = bs_members_explain (&assignment, members, each->data);

      if (!refuse_near_miss (&warning, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_item (JsonObject *item, GError **error)
{
  if (!check_object (item, &any_item, error))
    return FALSE;
  for (guint i = 0; !bs_json_has (item, "skills") && i < N_DRAWING_MEMBERS; i++)
    if (bs_json_has (item, item_members[i].name))
      return bs_fail (error, BS_ERROR_MISPLACED_MEMBER, .text = item_members[i].name);
  return TRUE;
}

gboolean
bs_assignment_check_members (JsonObject *top, GError **error)
{
  JsonArray *items = NULL;

  if (!check_object (top, &assignment, error))
    return FALSE;
  /* bs_assignment_read() reports a malformed list. */
  bs_json_read_list (top, "items", 0, G_MAXUINT, &items, NULL);
  for (guint i = 0; items != NULL && i < json_array_get_length (items); i++)
    {
      JsonObject *item = bs_json_item_object (items, i, "items", NULL);

      if (item != NULL && !check_item (item, error))
        {
          bs_error_locate_item (error, i + 1);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
bs_level_check_members (BsMatch *level, GError **error)
{
  const GPtrArray *warnings = bs_match_get_notes (level)->warnings;

  for (guint i = 0; warnings != NULL && i < warnings->len; i++)
    if (!refuse_near_miss (warnings->pdata[i], error))
      return FALSE;
  return TRUE;
}
