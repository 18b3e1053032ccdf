#include "classroom/model/bs-owners.h"

#include "classroom/model/bs-names.h"

/* "Ana García_17_assignsubmission_file", as a folder or at the start of a file's name. */
#define MOODLE_PATH "^(|.*?/)([^/]+)_([0-9]+)_assignsubmission_file"

/* A file in a union-find of the files that belong to one pupil. */
typedef struct Node
{
  BsClassFile *file;
  char *folded_name;          /* of the name typed into it, or NULL */
  BsParticipant *participant; /* NULL outside a download */
  struct Node *first;
  GPtrArray *group; /* only in a group's first node: all its Nodes */
} Node;

BsParticipant *
bs_participant_from_path (const char *path)
{
  static GRegex *moodle;

  if (g_once_init_enter (&moodle))
    g_once_init_leave (&moodle, g_regex_new (MOODLE_PATH, G_REGEX_DOTALL, 0, NULL));

  g_autofree char *valid = g_utf8_make_valid (path, -1);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (moodle, valid, 0, &match))
    return NULL;

  g_autofree char *written = g_match_info_fetch (match, 2);
  char *name = bs_label_clean (written);

  if (name == NULL)
    return NULL;

  BsParticipant *self = g_new (BsParticipant, 1);

  *self = (BsParticipant){ g_match_info_fetch (match, 1), name, bs_name_fold (name),
                           g_match_info_fetch (match, 3) };
  self->is_blind = g_str_equal (self->folded_name, "participant")
                   || g_str_equal (self->folded_name, "participante");
  return self;
}

void
bs_participant_free (BsParticipant *self)
{
  g_free (self->download);
  g_free (self->name);
  g_free (self->folded_name);
  g_free (self->number);
  g_free (self);
}

static void
free_node (gpointer data)
{
  Node *node = data;

  g_clear_pointer (&node->participant, bs_participant_free);
  g_free (node->folded_name);
  g_ptr_array_unref (node->group);
  g_free (node);
}

static GPtrArray *
make_nodes (const GPtrArray *files)
{
  GPtrArray *nodes = g_ptr_array_new_with_free_func (free_node);

  for (guint i = 0; i < files->len; i++)
    {
      BsClassFile *file = files->pdata[i];

      if (file->contents == NULL)
        continue;

      Node *node = g_new (Node, 1);

      *node =
          (Node){ file, file->contents->name != NULL ? bs_name_fold (file->contents->name) : NULL,
                  bs_participant_from_path (file->path), node, g_ptr_array_new () };
      g_ptr_array_add (node->group, node);
      g_ptr_array_add (nodes, node);
    }
  return nodes;
}

static void
join (Node *one, Node *other)
{
  Node *kept = one->first->group->len >= other->first->group->len ? one->first : other->first;
  Node *taken = kept == one->first ? other->first : one->first;

  if (kept == taken)
    return;
  for (guint i = 0; i < taken->group->len; i++)
    ((Node *) taken->group->pdata[i])->first = kept;
  g_ptr_array_extend (kept->group, taken->group, NULL, NULL);
  g_ptr_array_set_size (taken->group, 0);
}

static gboolean
bears_name (const Node *node, const char *folded_name)
{
  return g_strcmp0 (node->folded_name, folded_name) == 0
         || (node->participant != NULL
             && g_str_equal (node->participant->folded_name, folded_name));
}

static gboolean
are_different_pupils (const Node *one, const Node *other)
{
  const BsParticipant *a = one->participant, *b = other->participant;

  if (a != NULL && b != NULL && g_str_equal (a->download, b->download))
    return !g_str_equal (a->number, b->number) || !g_str_equal (a->folded_name, b->folded_name);
  if (a != NULL && b != NULL && !a->is_blind && !b->is_blind)
    return !g_str_equal (a->folded_name, b->folded_name);
  return one->folded_name != NULL && other->folded_name != NULL
         && !bears_name (one, other->folded_name) && !bears_name (other, one->folded_name);
}

static gboolean
can_join (const Node *one, const Node *other)
{
  const GPtrArray *ones = one->first->group, *others = other->first->group;

  for (guint i = 0; ones != others && i < ones->len; i++)
    for (guint j = 0; j < others->len; j++)
      if (are_different_pupils (ones->pdata[i], others->pdata[j]))
        return FALSE;
  return TRUE;
}

/* A table from a string to the Nodes that share it. */
static GHashTable *
new_index (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ptr_array_unref);
}

static GPtrArray *
look_up (GHashTable *index, const char *key)
{
  GPtrArray *nodes = g_hash_table_lookup (index, key);

  if (nodes == NULL)
    {
      nodes = g_ptr_array_new ();
      g_hash_table_insert (index, g_strdup (key), nodes);
    }
  return nodes;
}

static gboolean
has_namesake (const BsParticipant *self, const GPtrArray *of_that_name)
{
  for (guint i = 0; i < of_that_name->len; i++)
    {
      const BsParticipant *other = ((const Node *) of_that_name->pdata[i])->participant;

      if (g_str_equal (self->download, other->download)
          && !g_str_equal (self->number, other->number))
        return TRUE;
    }
  return FALSE;
}

/* Within a download the number tells pupils apart, and across downloads a name that is unique in
 * each. */
static void
join_participants (const GPtrArray *nodes)
{
  g_autoptr (GHashTable) by_name = new_index ();
  g_autoptr (GHashTable) by_identity = new_index ();

  for (guint i = 0; i < nodes->len; i++)
    if (((Node *) nodes->pdata[i])->participant != NULL)
      g_ptr_array_add (look_up (by_name, ((Node *) nodes->pdata[i])->participant->folded_name),
                       nodes->pdata[i]);
  for (guint i = 0; i < nodes->len; i++)
    {
      Node *node = nodes->pdata[i];
      const BsParticipant *own = node->participant;

      if (own == NULL)
        continue;

      g_autofree char *identity =
          own->is_blind || has_namesake (own, look_up (by_name, own->folded_name))
              ? g_strjoin ("/", own->folded_name, own->number, own->download, NULL)
              : g_strdup (own->folded_name);
      GPtrArray *same = look_up (by_identity, identity);

      g_ptr_array_add (same, node);
      join (same->pdata[0], node);
    }
}

/* Joins @node to the first earlier file with @id that can be the same pupil's. */
static void
claim (GHashTable *claims, const char *id, Node *node)
{
  GPtrArray *earlier = look_up (claims, id);

  for (guint i = 0; i < earlier->len; i++)
    if (can_join (earlier->pdata[i], node))
      {
        join (earlier->pdata[i], node);
        return;
      }
  g_ptr_array_add (earlier, node);
}

static void
join_by_contents (const GPtrArray *nodes)
{
  g_autoptr (GHashTable) profiles = new_index ();
  g_autoptr (GHashTable) results = new_index ();

  for (guint i = 0; i < nodes->len; i++)
    {
      Node *node = nodes->pdata[i];
      const BsHandIn *contents = node->file->contents;

      for (guint j = 0; j < contents->profiles->len; j++)
        claim (profiles, contents->profiles->pdata[j], node);
      for (guint j = 0; j < contents->results->list->len; j++)
        if (((const BsResult *) contents->results->list->pdata[j])->id != NULL)
          claim (results, ((const BsResult *) contents->results->list->pdata[j])->id, node);
    }
}

static gboolean
has_path (gconstpointer node, gconstpointer path)
{
  return g_str_equal (((const Node *) node)->file->path, path);
}

static void
join_as_told (GPtrArray *nodes, const char *const *joins)
{
  for (guint one, other; joins != NULL && joins[0] != NULL && joins[1] != NULL; joins += 2)
    if (g_ptr_array_find_with_equal_func (nodes, joins[0], has_path, &one)
        && g_ptr_array_find_with_equal_func (nodes, joins[1], has_path, &other))
      join (nodes->pdata[one], nodes->pdata[other]);
}

static void
free_owner (gpointer data)
{
  BsOwner *owner = data;

  g_ptr_array_unref (owner->files);
  g_free (owner->platform_name);
  g_free (owner);
}

static void
add_to_owner (BsOwner *owner, const Node *node)
{
  const BsParticipant *participant = node->participant;

  g_ptr_array_add (owner->files, node->file);
  if (participant == NULL || (owner->platform_name != NULL && !owner->is_blind))
    return;
  g_free (owner->platform_name);
  owner->is_blind = participant->is_blind;
  owner->platform_name =
      g_strjoin (" ", participant->name, participant->is_blind ? participant->number : NULL, NULL);
}

GPtrArray *
bs_owners_find (const GPtrArray *files, const char *const *joins)
{
  g_autoptr (GPtrArray) nodes = make_nodes (files);
  g_autoptr (GHashTable) by_first = g_hash_table_new (NULL, NULL);
  GPtrArray *owners = g_ptr_array_new_with_free_func (free_owner);

  join_participants (nodes);
  join_by_contents (nodes);
  join_as_told (nodes, joins);
  for (guint i = 0; i < nodes->len; i++)
    {
      const Node *node = nodes->pdata[i];
      BsOwner *owner = g_hash_table_lookup (by_first, node->first);

      if (owner == NULL)
        {
          owner = g_memdup2 (&(BsOwner){ g_ptr_array_new () }, sizeof *owner);
          g_hash_table_insert (by_first, node->first, owner);
          g_ptr_array_add (owners, owner);
        }
      add_to_owner (owner, node);
    }
  return owners;
}
