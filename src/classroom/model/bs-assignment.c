#include "classroom/model/bs-assignment.h"

#include "base/bs-json-read.h"
#include "lessons/model/bs-lesson-activity.h"
#include "play/model/bs-match-file.h"
#include "practice/model/bs-set-activity.h"
#include "quiz/rules/bs-question-set.h"

#define BOARD_POINTS 3

G_STATIC_ASSERT (BS_ITEM_MAX_QUESTIONS <= BS_MAX_RESULT_SCORE);

char *
bs_label_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autoptr (GString) line = g_string_new (NULL);
  guint length = 0;

  for (const char *at = valid; *at != '\0' && length < BS_MAX_LABEL_LENGTH;
       at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);
      const gboolean is_space = g_unichar_isspace (character) || g_unichar_iscntrl (character);
      /* Bidirectional controls could reverse the text around a name. */
      const gboolean is_direction = (character >= 0x202A && character <= 0x202E)
                                    || (character >= 0x2066 && character <= 0x2069);

      if (is_direction || (is_space && (length == 0 || line->str[line->len - 1] == ' ')))
        continue;
      g_string_append_unichar (line, is_space ? ' ' : character);
      length++;
    }
  return length > 0 ? bs_trim (line->str) : NULL;
}

static void
clear_item (gpointer data)
{
  BsItem *item = data;

  g_free (item->title);
  if (item->kind == BS_ITEM_LEVEL)
    g_clear_pointer (&item->level, g_bytes_unref);
  else if (item->kind == BS_ITEM_DRAWN)
    g_clear_pointer (&item->drawn.skills, g_array_unref);
  else if (item->kind == BS_ITEM_TYPED)
    g_clear_pointer (&item->questions, g_array_unref);
}

BsAssignment *
bs_assignment_new (void)
{
  BsAssignment *self = g_atomic_rc_box_new0 (BsAssignment);

  self->id = g_uuid_string_random ();
  self->items = g_array_new (FALSE, TRUE, sizeof (BsItem));
  g_array_set_clear_func (self->items, clear_item);
  return self;
}

BsAssignment *
bs_assignment_ref (BsAssignment *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_assignment (gpointer data)
{
  BsAssignment *self = data;

  g_free (self->id);
  g_free (self->title);
  g_free (self->key);
  g_free (self->word_digest);
  g_array_unref (self->items);
}

void
bs_assignment_unref (BsAssignment *self)
{
  g_atomic_rc_box_release_full (self, clear_assignment);
}

const BsItem *
bs_assignment_get_item (const BsAssignment *self, guint number)
{
  return number >= 1 && number <= self->items->len
             ? &g_array_index (self->items, BsItem, number - 1)
             : NULL;
}

BsItem
bs_item_new_level (BsMatch *match)
{
  const BsMatchNotes notes = { .title = bs_match_get_notes (match)->title };
  g_autoptr (BsMatch) level = bs_match_new (bs_match_get_position_at (match, 0), &notes);

  return (BsItem){ BS_ITEM_LEVEL, bs_label_clean (notes.title), .level = bs_match_encode (level) };
}

gboolean
bs_item_is_set (const BsItem *self)
{
  return self->kind == BS_ITEM_CODE ? self->code.layout->activity == &bs_set_activity
                                    : self->kind != BS_ITEM_LEVEL;
}

GArray *
bs_item_get_questions (const BsItem *self, const char *pupil)
{
  BsSetOptions coded;

  if (self->kind == BS_ITEM_TYPED)
    return g_array_copy (self->questions);
  if (self->kind == BS_ITEM_CODE && bs_code_get_set (&self->code, &coded))
    return bs_question_set_generate (&coded, BS_SET_QUESTIONS);
  g_return_val_if_fail (self->kind == BS_ITEM_DRAWN, NULL);

  const BsDrawnSet *set = &self->drawn;

  return bs_question_set_draw ((const BsSkill *) set->skills->data, set->skills->len, set->bits,
                               set->level, set->seed ^ (set->per_pupil ? g_str_hash (pupil) : 0),
                               set->count);
}

GArray *
bs_item_get_other_questions (const BsItem *self, const char *pupil, const GArray *seen)
{
  GArray *questions = bs_item_get_questions (self, pupil);

  if (self->kind == BS_ITEM_TYPED || seen->len == 0)
    return questions;

  BsSetOptions coded;
  const gboolean is_coded = self->kind == BS_ITEM_CODE && bs_code_get_set (&self->code, &coded);
  const guint bits = is_coded ? coded.bits : self->drawn.bits;
  const guint level = is_coded ? coded.level : self->drawn.level;
  g_autoptr (GArray) asked = g_array_copy ((GArray *) seen);
  BsRandom random = bs_random_new (g_str_hash (pupil) + seen->len);

  for (guint i = 0; i < questions->len; i++)
    {
      BsQuestion *question = &g_array_index (questions, BsQuestion, i);

      *question =
          bs_question_draw (bs_question_get_skill (*question),
                            (BsDrawConstraints){ bits, asked, BS_SLIP_NONE, level }, &random);
      g_array_append_val (asked, *question);
    }
  return questions;
}

static guint
find_bits (const BsItem *item)
{
  BsSetOptions coded;

  return item->kind == BS_ITEM_CODE && bs_code_get_set (&item->code, &coded) ? coded.bits
                                                                             : item->drawn.bits;
}

/* Adds its questions to @asked. */
static GArray *
draw_like (const GArray *model, guint bits, GArray *asked, BsRandom *random)
{
  GArray *version = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  g_autoptr (GArray) avoided = g_array_copy (asked);

  for (guint i = 0; i < model->len; i++)
    {
      const BsQuestion like = g_array_index (model, BsQuestion, i);
      const BsQuestion question = bs_question_draw (
          bs_question_get_skill (like),
          (BsDrawConstraints){ bits, avoided, BS_SLIP_NONE, bs_question_get_level (like) }, random);

      g_array_append_val (version, question);
      g_array_append_val (asked, question);
      /* Counting it three times makes a skill with few questions repeat another version's before
       * its own. */
      g_array_append_vals (avoided, (BsQuestion[]){ question, question, question }, 3);
    }
  return version;
}

GPtrArray *
bs_item_draw_versions (const BsItem *item, guint count, guint32 seed)
{
  GPtrArray *versions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) own = bs_item_get_questions (item, "");
  g_autoptr (GArray) asked = g_array_copy (own);
  BsRandom random =
      bs_random_new ((guint64) seed << 32 | bs_question_hash (g_array_index (own, BsQuestion, 0)));

  while (versions->len < count)
    g_ptr_array_add (versions, item->kind == BS_ITEM_TYPED || (seed == 0 && versions->len == 0)
                                   ? g_array_ref (own)
                                   : draw_like (own, find_bits (item), asked, &random));
  return versions;
}

guint
bs_item_count_questions (const BsItem *self)
{
  if (self->kind == BS_ITEM_TYPED)
    return self->questions->len;
  return self->kind == BS_ITEM_DRAWN ? self->drawn.count : BS_SET_QUESTIONS;
}

guint
bs_item_get_points (const BsItem *self)
{
  if (self->points > 0)
    return self->points;
  return bs_item_is_set (self) ? bs_item_count_questions (self) : BOARD_POINTS;
}

gboolean
bs_item_is_lesson (const BsItem *self)
{
  return self->kind == BS_ITEM_CODE && self->code.layout->activity == &bs_lesson_activity;
}

gboolean
bs_assignment_has_lesson (const BsAssignment *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (bs_item_is_lesson (&g_array_index (self->items, BsItem, i)))
      return TRUE;
  return FALSE;
}

guint
bs_assignment_count_sets (const BsAssignment *assignment)
{
  guint count = 0;

  for (guint number = 1; number <= assignment->items->len; number++)
    count += bs_item_is_set (bs_assignment_get_item (assignment, number)) ? 1 : 0;
  return count;
}

gboolean
bs_assignment_counts_first (const BsAssignment *self, guint number)
{
  const BsItem *item = bs_assignment_get_item (self, number);

  return self->is_test || (item != NULL && item->kind == BS_ITEM_TYPED);
}

static gboolean
counts_before (const BsResult *one, const BsResult *other, gboolean first_counts)
{
  const guint start = bs_result_get_start (one);
  const guint other_start = bs_result_get_start (other);
  const BsCredit credit = bs_result_get_credit (one);
  const BsCredit other_credit = bs_result_get_credit (other);
  const gint64 lead =
      (gint64) credit.got * other_credit.out_of - (gint64) other_credit.got * credit.out_of;

  if (!first_counts && lead != 0)
    return lead > 0;
  if (!first_counts && one->finished != other->finished)
    return one->finished;
  if (start != other_start)
    return first_counts ? start < other_start : start > other_start;
  /* Both began in the same second, so their order in the list decides. */
  return !first_counts;
}

const BsResult *
bs_assignment_find_result (const BsAssignment *self, guint number, const GPtrArray *results)
{
  const BsResult *found = NULL;

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (result->item == number && g_strcmp0 (result->assignment, self->key) == 0
          && (found == NULL
              || counts_before (result, found, bs_assignment_counts_first (self, number))))
        found = result;
    }
  return found;
}
