#include "classroom/model/bs-assignment-file.h"

#include "base/bs-error.h"
#include "base/bs-file-header.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "classroom/model/bs-assignment-members.h"
#include "lessons/model/bs-lesson-activity.h"
#include "platform/bs-disk.h"
#include "play/model/bs-match-file.h"
#include "quiz/rules/bs-question-set.h"

#define FORMAT "binary-snake-assignment"
#define VERSION 2
#define MAX_VALUES 100000
#define KEY_LENGTH 16
/* A copy is indented, so it may be larger than the file that it came from. */
#define KEPT_MAX_MIB 16

static const char *const modes[] = { [FALSE] = "practice", [TRUE] = "test", NULL };
static const char *const draws[] = { [FALSE] = "same", [TRUE] = "per-pupil", NULL };
static const char *const widths[] = { "4", "8", "12", "16", NULL };

static gboolean
read_label (JsonObject *object, const char *member, char **label, GError **error)
{
  g_autofree char *text = NULL;

  if (!bs_json_read_text (object, member, &text, error))
    return FALSE;
  *label = bs_label_clean (text);
  return TRUE;
}

static gboolean
read_code (JsonObject *object, guint version, BsItem *item, GError **error)
{
  g_autofree char *text = NULL;

  return bs_json_read_text (object, "code", &text, error)
         && bs_code_read (text, &item->code, error);
}

static gboolean
read_lesson (JsonObject *object, guint version, BsItem *item, GError **error)
{
  g_autofree char *id = NULL;
  BsSkills named = { 0 };

  if (!bs_json_read_text (object, "lesson", &id, error))
    return FALSE;
  if (id == NULL || !bs_skills_add_id (&named, id) || bs_skills_count (named) != 1)
    return bs_fail (error, BS_ERROR_ITEM_LESSON, .text = id != NULL ? id : "");
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (named, skill))
      item->code = bs_lesson_code (skill);
  return TRUE;
}

static gboolean
read_numbered (JsonObject *object, const BsActivity *activity, BsItem *item, GError **error)
{
  guint number = 1;

  if (!bs_json_read_uint (object, activity->level_member, 1, activity->n_levels, &number, error))
    return FALSE;
  item->code = activity->get_level_code (number);
  return TRUE;
}

static gboolean
read_level (JsonObject *object, guint version, BsItem *item, GError **error)
{
  JsonObject *level = NULL;

  if (!bs_json_read_object (object, "level", &level, error))
    return FALSE;
  item->level = bs_json_print_node (json_object_get_member (object, "level"), FALSE);
  bs_match_file_mend_case (json_object_get_member (object, "level"));
  return item->title != NULL || read_label (level, "title", &item->title, error);
}

/* @name is that of a skill, or of a topic with all of its skills. */
static gboolean
add_skills (GArray *skills, const char *name, guint version, GError **error)
{
  BsSkills named = { 0 };

  if (!(version == 1 ? bs_skills_add_released_id : bs_skills_add_id) (&named, name))
    return bs_fail (error, BS_ERROR_ITEM_SKILL, .text = name);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (named, skill))
      g_array_append_val (skills, skill);
  return TRUE;
}

static gboolean
read_drawn (JsonObject *object, guint version, BsItem *item, GError **error)
{
  BsDrawnSet *set = &item->drawn;
  JsonArray *names = NULL;
  guint width = 1;
  guint draw = FALSE;

  *set = (BsDrawnSet){ g_array_new (FALSE, FALSE, sizeof (BsSkill)), .count = 10 };
  if (!bs_json_read_list (object, "skills", 1, BS_MAX_SKILLS, &names, error)
      || !bs_json_read_choice (object, "bits", widths, &width, error)
      || !bs_json_read_uint (object, "count", 1, BS_ITEM_MAX_QUESTIONS, &set->count, error)
      || !bs_json_read_uint (object, "seed", 0, G_MAXUINT, &set->seed, error)
      || !bs_json_read_uint (object, "difficulty", 1, BS_N_LEVELS, &set->level, error)
      || !bs_json_read_choice (object, "draw", draws, &draw, error))
    return FALSE;
  set->bits = 4 * (width + 1);
  set->per_pupil = draw == TRUE;
  for (guint i = 0; i < json_array_get_length (names); i++)
    {
      g_autofree char *name = bs_json_item_text (names, i, "skills", error);

      if (name == NULL || !add_skills (set->skills, name, version, error))
        return FALSE;
    }
  return set->skills->len <= BS_MAX_SKILLS
         || bs_fail (error, BS_ERROR_MEMBER_COUNT, .member = "skills", .found = set->skills->len,
                     .least = 1, .most = BS_MAX_SKILLS);
}

static gboolean
read_typed (JsonObject *object, guint version, BsItem *item, GError **error)
{
  JsonArray *texts = NULL;

  item->questions = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  if (!bs_json_read_list (object, "questions", 1, BS_ITEM_MAX_QUESTIONS, &texts, error))
    return FALSE;
  for (guint i = 0; i < json_array_get_length (texts); i++)
    {
      g_autofree char *text = bs_json_item_text (texts, i, "questions", error);
      BsQuestion question;

      if (text == NULL)
        return FALSE;
      if (!bs_question_parse (text, &question, error))
        {
          bs_error_locate (error, BS_PLACE_QUESTION, i + 1);
          return FALSE;
        }
      g_array_append_val (item->questions, question);
    }
  return TRUE;
}

/* An item has exactly one of these members, or an activity's level_member. */
static const struct
{
  const char *member;
  BsItemKind kind;
  gboolean (*read) (JsonObject *object, guint version, BsItem *item, GError **error);
} forms[] = {
  { "code", BS_ITEM_CODE, read_code },        { "lesson", BS_ITEM_CODE, read_lesson },
  { "level", BS_ITEM_LEVEL, read_level },     { "skills", BS_ITEM_DRAWN, read_drawn },
  { "questions", BS_ITEM_TYPED, read_typed },
};

/* Also adds @member to the list in @allowed. */
static gboolean
has_form (JsonObject *object, const char *member, GString *allowed)
{
  g_string_append_printf (allowed, "%s%s", allowed->len > 0 ? ", " : "", member);
  return bs_json_has (object, member);
}

static gboolean
read_item (JsonObject *object, guint version, BsItem *item, GError **error)
{
  g_autoptr (GString) allowed = g_string_new (NULL);
  const BsActivity *numbered = NULL;
  guint n_found = 0;
  guint form = 0;

  for (const BsActivity *const *each = bs_activities; *each != NULL; each++)
    if ((*each)->level_member != NULL && has_form (object, (*each)->level_member, allowed))
      {
        numbered = *each;
        n_found++;
      }
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    if (has_form (object, forms[i].member, allowed))
      {
        form = i;
        n_found++;
      }
  if (n_found != 1)
    return bs_fail (error, BS_ERROR_ITEM_KIND, .text = allowed->str);
  item->kind = numbered != NULL ? BS_ITEM_CODE : forms[form].kind;
  return read_label (object, "title", &item->title, error)
         && bs_json_read_uint (object, "points", 1, BS_ITEM_MAX_POINTS, &item->points, error)
         && (numbered != NULL ? read_numbered (object, numbered, item, error)
                              : forms[form].read (object, version, item, error));
}

static void
write_drawn (const BsDrawnSet *set, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "skills"));
  for (guint i = 0; i < set->skills->len; i++)
    {
      g_autofree char *id = bs_skill_id (g_array_index (set->skills, BsSkill, i));

      json_builder_add_string_value (builder, id);
    }
  json_builder_end_array (builder);
  bs_json_write_int (builder, "bits", set->bits);
  if (set->level != 0)
    bs_json_write_int (builder, "difficulty", set->level);
  bs_json_write_int (builder, "count", set->count);
  bs_json_write_int (builder, "seed", set->seed);
  bs_json_write_text (builder, "draw", draws[set->per_pupil != FALSE]);
}

static void
write_typed (const GArray *questions, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "questions"));
  for (guint i = 0; i < questions->len; i++)
    {
      g_autofree char *text = bs_question_write (g_array_index (questions, BsQuestion, i));

      json_builder_add_string_value (builder, text);
    }
  json_builder_end_array (builder);
}

/* Appends a canonical form of @node, without titles, that does not depend on the order of members
 * or the spelling of numbers. */
static void
flatten (JsonNode *node, GString *text)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      JsonObject *object = json_node_get_object (node);
      g_autoptr (GList) members =
          g_list_sort (json_object_get_members (object), (GCompareFunc) strcmp);

      for (const GList *each = members; each != NULL; each = each->next)
        if (bs_json_has (object, each->data) && !g_str_equal (each->data, "title"))
          flatten (json_object_get_member (object, each->data), g_string_append (text, each->data));
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      flatten (json_array_get_element (json_node_get_array (node), i), text);
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    g_string_append_printf (text, "%s\n", json_node_get_string (node));
  else if (JSON_NODE_HOLDS_VALUE (node))
    {
      char digits[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append_printf (text, "%s\n",
                              g_ascii_dtostr (digits, sizeof digits, json_node_get_double (node)));
    }
}

static void
write_level (GBytes *level, gboolean is_for_key, JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = bs_json_parse (level, G_MAXUINT, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!is_for_key)
    {
      json_builder_add_value (json_builder_set_member_name (builder, "level"),
                              g_steal_pointer (&root));
      return;
    }
  flatten (root, text);
  bs_json_write_text (builder, "level", text->str);
}

static void
write_work (const BsItem *item, gboolean is_for_key, JsonBuilder *builder)
{
  g_autofree char *code = item->kind == BS_ITEM_CODE ? bs_code_write (item->code) : NULL;

  switch (item->kind)
    {
    case BS_ITEM_CODE:
      bs_json_write_text (builder, "code", code);
      break;
    case BS_ITEM_LEVEL:
      write_level (item->level, is_for_key, builder);
      break;
    case BS_ITEM_DRAWN:
      write_drawn (&item->drawn, builder);
      break;
    case BS_ITEM_TYPED:
    default:
      write_typed (item->questions, builder);
    }
}

static void
write_members (const BsAssignment *self, gboolean with_titles, JsonBuilder *builder)
{
  if (self->id != NULL)
    bs_json_write_text (builder, "id", self->id);
  if (with_titles && self->title != NULL)
    bs_json_write_text (builder, "title", self->title);
  bs_json_write_text (builder, "mode", modes[self->is_test != FALSE]);
  if (with_titles && self->word_digest != NULL)
    bs_json_write_text (builder, "word_digest", self->word_digest);
  json_builder_begin_array (json_builder_set_member_name (builder, "items"));
  for (guint i = 1; i <= self->items->len; i++)
    {
      const BsItem *item = bs_assignment_get_item (self, i);

      json_builder_begin_object (builder);
      if (with_titles && item->title != NULL)
        bs_json_write_text (builder, "title", item->title);
      write_work (item, !with_titles, builder);
      /* Points are part of the key. Otherwise one pupil's edited copy could change everyone's
       * marks. */
      if (item->points > 0)
        bs_json_write_int (builder, "points", item->points);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

/* The key leaves out titles and the word, so that correcting them keeps the pupils' results. */
static char *
make_key (const BsAssignment *self)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  write_members (self, FALSE, builder);

  g_autoptr (GBytes) work = bs_json_print (json_builder_end_object (builder), FALSE);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, work);

  return g_strndup (digest, KEY_LENGTH);
}

BsAssignment *
bs_assignment_read (JsonNode *node, GError **error)
{
  g_autoptr (BsAssignment) self = bs_assignment_new ();
  JsonObject *top =
      bs_file_header_read_as (node, FORMAT, VERSION, BS_ERROR_NOT_AN_ASSIGNMENT, error);
  JsonArray *items = NULL;
  guint mode = FALSE;
  guint version = 1;

  g_clear_pointer (&self->id, g_free);
  if (top == NULL || !bs_json_read_uint (top, "version", 1, VERSION, &version, error)
      || !read_label (top, "id", &self->id, error)
      || !read_label (top, "title", &self->title, error)
      || !bs_json_read_choice (top, "mode", modes, &mode, error)
      || (mode == TRUE && !bs_json_read_text (top, "word_digest", &self->word_digest, error))
      || !bs_json_require (top, "items", error)
      || !bs_json_read_list (top, "items", 1, BS_ASSIGNMENT_MAX_ITEMS, &items, error))
    return NULL;
  self->is_test = mode == TRUE;
  g_array_set_size (self->items, json_array_get_length (items));
  for (guint i = 0; i < self->items->len; i++)
    {
      JsonObject *object = bs_json_item_object (items, i, "items", error);

      if (object == NULL)
        return NULL;
      if (!read_item (object, version, &g_array_index (self->items, BsItem, i), error))
        {
          bs_error_locate_item (error, i + 1);
          return NULL;
        }
    }
  if (self->is_test && bs_assignment_has_lesson (self))
    {
      bs_error_set (error, BS_ERROR_LESSON_IN_TEST, &(BsErrorDetails){ 0 });
      return NULL;
    }
  self->key = make_key (self);
  return g_steal_pointer (&self);
}

void
bs_assignment_write (const BsAssignment *self, JsonBuilder *builder)
{
  json_builder_begin_object (builder);
  bs_json_write_text (builder, "format", FORMAT);
  bs_json_write_int (builder, "version", VERSION);
  if (self->key != NULL)
    bs_json_write_text (builder, "key", self->key);
  write_members (self, TRUE, builder);
  json_builder_end_object (builder);
}

static gboolean
check_level (GBytes *level, GError **error)
{
  g_autoptr (BsMatch) match = bs_match_decode (level, error);

  return match != NULL && bs_level_check_members (match, error);
}

BsAssignment *
bs_assignment_decode (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = bs_json_parse (bytes, MAX_VALUES, error);

  if (root == NULL)
    return NULL;
  bs_assignment_mend_case (root);

  JsonObject *top =
      bs_file_header_read_as (root, FORMAT, VERSION, BS_ERROR_NOT_AN_ASSIGNMENT, error);
  g_autoptr (BsAssignment) self = top != NULL && bs_assignment_check_members (top, error)
                                      ? bs_assignment_read (root, error)
                                      : NULL;

  for (guint i = 1; self != NULL && i <= self->items->len; i++)
    {
      const BsItem *item = bs_assignment_get_item (self, i);

      if (item->kind == BS_ITEM_LEVEL && !check_level (item->level, error))
        {
          bs_error_locate_item (error, i);
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}

GBytes *
bs_assignment_encode (const BsAssignment *self)
{
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, VERSION);

  write_members (self, TRUE, builder);
  return bs_json_print (json_builder_end_object (builder), TRUE);
}

BsAssignment *
bs_assignment_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, BS_ASSIGNMENT_MAX_MIB, error);

  return bytes != NULL ? bs_assignment_decode (bytes, error) : NULL;
}

BsAssignment *
bs_assignment_load_kept (const char *path)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, KEPT_MAX_MIB, NULL);
  g_autoptr (JsonNode) root =
      bytes != NULL ? bs_json_parse (bytes, MAX_VALUES * KEPT_MAX_MIB, NULL) : NULL;

  return root != NULL ? bs_assignment_read (root, NULL) : NULL;
}

gboolean
bs_assignment_save (const BsAssignment *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_assignment_encode (self);

  if (g_bytes_get_size (bytes) > (gsize) BS_ASSIGNMENT_MAX_MIB << 20)
    return bs_fail (error, BS_ERROR_FILE_SIZE, .most = BS_ASSIGNMENT_MAX_MIB);

  g_autoptr (BsAssignment) again = bs_assignment_decode (bytes, error);

  return again != NULL && bs_disk_write (path, bytes, error);
}
