#include "play/rules/bs-members.h"

#include <string.h>

/* No known member is this long, so longer names are cut. */
#define MAX_LETTERS 24

typedef gboolean (*Likeness) (const char *letters, const BsMember *member);

gboolean
bs_members_has (const BsMembers *members, const char *name)
{
  for (const BsMember *member = members->known; member->name != NULL; member++)
    if (g_str_equal (member->name, name))
      return TRUE;
  return FALSE;
}

/* "Move limit", "moveLimit" and "move_limit" all give "movelimit". */
static void
keep_letters (const char *ascii, char letters[MAX_LETTERS + 1])
{
  gsize length = 0;

  for (; *ascii != '\0' && length < MAX_LETTERS; ascii++)
    if (g_ascii_isalnum (*ascii))
      letters[length++] = g_ascii_tolower (*ascii);
  letters[length] = '\0';
}

/* A typo adds, drops or changes a letter, or swaps two. */
static gboolean
is_within_typos (const char *a, const char *b, guint typos)
{
  for (; *a != '\0' && *a == *b; a++)
    b++;
  if (*a == '\0' || *b == '\0')
    return strlen (a) + strlen (b) <= typos;
  return typos > 0
         && (is_within_typos (a + 1, b, typos - 1) || is_within_typos (a, b + 1, typos - 1)
             || is_within_typos (a + 1, b + 1, typos - 1)
             || (a[0] == b[1] && a[1] == b[0] && is_within_typos (a + 2, b + 2, typos - 1)));
}

static gboolean
is_named (const char *letters, const BsMember *member)
{
  char own[MAX_LETTERS + 1];

  for (guint i = 0; i < BS_MAX_OTHER_NAMES; i++)
    if (g_strcmp0 (letters, member->other_names[i]) == 0)
      return TRUE;
  keep_letters (member->name, own);
  return g_str_equal (letters, own);
}

static gboolean
is_mistyped (const char *letters, const BsMember *member)
{
  char own[MAX_LETTERS + 1];

  keep_letters (member->name, own);
  return member->is_guessed && is_within_typos (letters, own, strlen (own) >= 8 ? 2 : 1);
}

static gboolean
find_in (const BsMembers *members, const char *letters, Likeness is_like, BsWarning *warning)
{
  for (const BsMember *member = members->known; member->name != NULL; member++)
    if (is_like (letters, member))
      {
        warning->kind =
            members->place == warning->place ? BS_WARNING_MISSPELT : BS_WARNING_MISPLACED;
        warning->meant = member->name;
        warning->home = members->place;
        return TRUE;
      }
  return FALSE;
}

BsWarning
bs_members_explain (const BsMembers *top, const BsMembers *here, const char *name)
{
  static const Likeness likenesses[] = { is_named, is_mistyped };
  BsWarning warning = { .kind = BS_WARNING_UNKNOWN, .place = here->place, .member = name };
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  char letters[MAX_LETTERS + 1];

  keep_letters (ascii, letters);
  for (guint i = 0; i < G_N_ELEMENTS (likenesses); i++)
    {
      if (find_in (here, letters, likenesses[i], &warning))
        return warning;
      for (const BsMembers *other = top; other != NULL; other = other->inner)
        if (find_in (other, letters, likenesses[i], &warning))
          return warning;
    }
  return warning;
}

static void
mend_held (const BsMembers *members, JsonNode *holder)
{
  g_autoptr (GList) objects = NULL;

  if (JSON_NODE_HOLDS_ARRAY (holder))
    objects = json_array_get_elements (json_node_get_array (holder));
  else if (JSON_NODE_HOLDS_OBJECT (holder) && members->by_letter)
    objects = json_object_get_values (json_node_get_object (holder));
  else
    objects = g_list_append (NULL, holder);
  for (const GList *each = objects; each != NULL; each = each->next)
    if (JSON_NODE_HOLDS_OBJECT (each->data))
      bs_members_mend_case (members, json_node_get_object (each->data));
}

void
bs_members_mend_case (const BsMembers *members, JsonObject *object)
{
  g_autoptr (GList) names = json_object_get_members (object);

  for (const GList *each = names; each != NULL; each = each->next)
    for (const BsMember *member = members->known; member->name != NULL; member++)
      if (g_ascii_strcasecmp (each->data, member->name) == 0
          && !json_object_has_member (object, member->name))
        {
          json_object_set_member (object, member->name,
                                  json_object_dup_member (object, each->data));
          json_object_remove_member (object, each->data);
          break;
        }
  for (const BsMembers *inner = members->inner; inner != NULL; inner = inner->next)
    if (json_object_has_member (object, inner->holder))
      mend_held (inner, json_object_get_member (object, inner->holder));
}

static void
free_warning (gpointer data)
{
  BsWarning *warning = data;

  g_free ((char *) warning->member);
  g_free ((char *) warning->digits);
  g_free (warning);
}

GPtrArray *
bs_warnings_new (void)
{
  return g_ptr_array_new_with_free_func (free_warning);
}

void
bs_warnings_add (GPtrArray *warnings, const BsWarning *warning)
{
  BsWarning *copy = g_memdup2 (warning, sizeof *warning);

  copy->member = g_strdup (warning->member);
  copy->digits = g_strdup (warning->digits);
  g_ptr_array_add (warnings, copy);
}
