#include "model/bs-overview.h"

#include "core/bs-json-read.h"
#include "core/bs-json-text.h"
#include "model/bs-disk.h"
#include "model/bs-file-header.h"

#include <string.h>

#define FORMAT "binary-snake-overview"
#define VERSION 1
#define MAX_MIB 1
#define MAX_VALUES 1000

BsOverview *
bs_overview_new (const GPtrArray *results)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of_results (results);
  BsOverview *self = g_new (BsOverview, 1);

  *self = (BsOverview){ .duels_won = summary.against_machine.won,
                        .duels_lost = summary.against_machine.lost,
                        .recommended = bs_recommend_skill (summary.attempts) };
  memcpy (self->stars, summary.stars, sizeof self->stars);
  for (guint i = results->len; i-- > 0;)
    {
      BsResult *result = results->pdata[i];

      if (result->kind != BS_RESULT_PRACTICE)
        continue;
      if (bs_result_can_resume (result))
        {
          self->unfinished_set = bs_result_ref (result);
          self->set_is_latest = i + 1 == results->len;
        }
      break;
    }
  return self;
}

void
bs_overview_free (BsOverview *self)
{
  g_clear_pointer (&self->unfinished_set, bs_result_unref);
  g_free (self);
}

guint
bs_overview_count_stars (const BsOverview *self)
{
  guint count = 0;

  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    count += self->stars[mission];
  return count;
}

guint
bs_overview_count_missions_won (const BsOverview *self)
{
  guint count = 0;

  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    count += self->stars[mission] > 0;
  return count;
}

gboolean
bs_overview_mission_is_open (const BsOverview *self, guint mission)
{
  return mission % BS_MISSIONS_PER_CHAPTER == 1 || self->stars[mission - 1] > 0
         || self->stars[mission] > 0;
}

guint
bs_overview_next_mission (const BsOverview *self)
{
  for (guint mission = 2; mission <= BS_N_MISSIONS; mission++)
    if (self->stars[mission] == 0 && self->stars[mission - 1] > 0)
      return mission;
  /* Whatever is still not won comes before every win. */
  return self->stars[1] == 0 ? 1 : 0;
}

BsOverview *
bs_overview_read (const char *path, gint64 *stamp)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, MAX_MIB, NULL);
  g_autoptr (JsonNode) root = bytes != NULL ? bs_json_parse (bytes, MAX_VALUES, NULL) : NULL;
  JsonObject *top = root != NULL ? bs_file_header_read (root, FORMAT, VERSION, NULL) : NULL;
  g_autoptr (BsOverview) self = g_new0 (BsOverview, 1);
  g_autofree char *stamp_text = NULL;
  g_autofree char *stars = NULL;
  guint recommended = 0;
  guint set_is_latest = 0;

  if (top == NULL || !bs_json_read_text (top, "stamp", &stamp_text, NULL) || stamp_text == NULL
      || !bs_json_read_text (top, "stars", &stars, NULL) || stars == NULL
      || strspn (stars, "0123") != BS_N_MISSIONS
      || !bs_json_read_uint (top, "duels_won", 0, G_MAXUINT, &self->duels_won, NULL)
      || !bs_json_read_uint (top, "duels_lost", 0, G_MAXUINT, &self->duels_lost, NULL)
      || !bs_json_read_uint (top, "recommended", 0, bs_skill_count () - 1, &recommended, NULL)
      || !bs_json_read_uint (top, "set_is_latest", 0, 1, &set_is_latest, NULL))
    return NULL;
  *stamp = g_ascii_strtoll (stamp_text, NULL, 10);
  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    self->stars[mission] = g_ascii_digit_value (stars[mission - 1]);
  self->recommended = recommended;
  if (bs_json_has (top, "set"))
    self->unfinished_set = bs_result_read (json_object_get_member (top, "set"));
  if (self->unfinished_set != NULL && !bs_result_can_resume (self->unfinished_set))
    return NULL;
  self->set_is_latest = self->unfinished_set != NULL && set_is_latest == 1;
  return g_steal_pointer (&self);
}

GBytes *
bs_overview_encode (const BsOverview *self, gint64 stamp)
{
  g_autoptr (JsonBuilder) builder = bs_file_header_write (FORMAT, VERSION);
  g_autofree char *stamp_text = g_strdup_printf ("%" G_GINT64_FORMAT, stamp);
  char stars[BS_N_MISSIONS + 1] = "";

  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    stars[mission - 1] = BS_DIGITS[self->stars[mission]];
  bs_json_write_text (builder, "stamp", stamp_text);
  bs_json_write_text (builder, "stars", stars);
  bs_json_write_int (builder, "duels_won", self->duels_won);
  bs_json_write_int (builder, "duels_lost", self->duels_lost);
  bs_json_write_int (builder, "recommended", self->recommended);
  bs_json_write_int (builder, "set_is_latest", self->set_is_latest);
  if (self->unfinished_set != NULL)
    bs_result_write (self->unfinished_set, json_builder_set_member_name (builder, "set"));
  return bs_json_print (json_builder_end_object (builder), FALSE);
}
