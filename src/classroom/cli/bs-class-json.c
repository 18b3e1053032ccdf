#include "classroom/cli/bs-class-json.h"

#include "base/bs-json-text.h"
#include "classroom/model/bs-class-slips.h"
#include "cli/bs-console.h"
#include "text/bs-error-text.h"

static void
begin_list (JsonBuilder *builder, const char *member)
{
  json_builder_begin_array (json_builder_set_member_name (builder, member));
}

static void
write_texts (JsonBuilder *builder, const char *member, const GPtrArray *texts)
{
  begin_list (builder, member);
  for (guint i = 0; i < texts->len; i++)
    json_builder_add_string_value (builder, texts->pdata[i]);
  json_builder_end_array (builder);
}

static void
write_answers (JsonBuilder *builder, BsScore score)
{
  bs_json_write_int (builder, "answers", score.out_of);
  bs_json_write_int (builder, "right", score.got);
}

/* Near misses too. Two topics may use one id, and are then added up. */
static void
write_mistakes (JsonBuilder *builder, const GPtrArray *results)
{
  g_autofree guint *counts = g_new0 (guint, bs_slip_count ());
  JsonObject *mistakes = json_object_new ();

  for (guint i = 0; i < results->len; i++)
    {
      const GArray *answers = ((const BsResult *) results->pdata[i])->answers;

      for (guint j = 0; j < answers->len; j++)
        {
          const BsSlip slip = g_array_index (answers, BsAnswerRecord, j).attempt.slip;

          if (slip != BS_SLIP_NONE)
            counts[slip]++;
        }
    }
  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    if (counts[slip] > 0)
      json_object_set_int_member (
          mistakes, bs_slip_id (slip),
          counts[slip] + json_object_get_int_member_with_default (mistakes, bs_slip_id (slip), 0));
  json_builder_add_value (json_builder_set_member_name (builder, "mistakes"),
                          json_node_init_object (json_node_alloc (), mistakes));
  json_object_unref (mistakes);
}

static void
write_pupil (JsonBuilder *builder, const BsClassTable *table, guint row)
{
  const BsPupil *pupil = bs_class_table_get_pupil (table, row);
  g_auto (BsClassHelp) help = bs_class_help_find (table, (BsTableCell){ row });

  bs_json_write_text (json_builder_begin_object (builder), "name", pupil->name);
  bs_json_write_text (builder, "label", pupil->label);
  write_answers (builder, bs_class_table_get_score (table, (BsTableCell){ row }));
  bs_json_write_int (builder, "aided", help.n_aided);
  write_mistakes (builder, pupil->results);
  json_builder_begin_object (json_builder_set_member_name (builder, "skills"));
  for (guint column = 1; column < table->n_columns; column++)
    {
      const BsScore score = bs_class_table_get_score (table, (BsTableCell){ row, column });
      g_autofree char *id = bs_skill_id (table->skills[column]);

      if (score.kind == BS_SCORE_NONE)
        continue;
      write_answers (json_builder_begin_object (json_builder_set_member_name (builder, id)), score);
      json_builder_end_object (builder);
    }
  begin_list (json_builder_end_object (builder), "files");
  for (guint i = 0; i < pupil->files->len; i++)
    {
      g_autofree char *path =
          g_utf8_make_valid (((BsClassFile *) pupil->files->pdata[i])->path, -1);

      json_builder_add_string_value (builder, path);
    }
  begin_list (json_builder_end_array (builder), "flags");
  for (BsFlag flag = 0; flag < BS_N_FLAGS; flag++)
    if (bs_pupil_has_flag (pupil, flag, NULL))
      json_builder_add_string_value (builder, bs_flag_ids[flag]);
  json_builder_end_object (json_builder_end_array (builder));
}

static void
write_slips (JsonBuilder *builder, const BsClassTable *table)
{
  g_autoptr (GArray) slips = bs_class_table_find_slips (table, (BsTableCell){ 0 });

  begin_list (builder, "commonest");
  for (guint i = 0; i < slips->len; i++)
    {
      const BsClassSlip *slip = &g_array_index (slips, BsClassSlip, i);
      g_autofree char *question = bs_question_write (
          bs_class_table_plan_revision (table, (BsTableCell){ 0 }, slip).question);

      bs_json_write_text (json_builder_begin_object (builder), "mistake", bs_slip_id (slip->slip));
      bs_json_write_int (builder, "pupils", slip->n_pupils);
      bs_json_write_int (builder, "times", slip->cases->len);
      bs_json_write_text (builder, "question", question);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_stumbles (JsonBuilder *builder, const BsClassTable *table)
{
  g_auto (BsClassHelp) help = bs_class_help_find (table, (BsTableCell){ 0 });

  begin_list (builder, "steps");
  for (guint i = 0; i < help.stumbles->len; i++)
    {
      const BsStumble *stumble = &g_array_index (help.stumbles, BsStumble, i);
      g_autofree char *skill = bs_skill_id (stumble->skill);

      bs_json_write_text (json_builder_begin_object (builder), "skill", skill);
      bs_json_write_text (builder, "step", stumble->role);
      bs_json_write_int (builder, "pupils", stumble->n_pupils);
      bs_json_write_int (builder, "times", stumble->times);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_item (JsonBuilder *builder, BsScore score)
{
  if (score.kind == BS_SCORE_NONE)
    {
      json_builder_add_null_value (builder);
      return;
    }
  bs_json_write_text (json_builder_begin_object (builder), "stage",
                      score.kind == BS_SCORE_UNFINISHED ? "begun" : "finished");
  bs_json_write_int (builder, "score", score.got);
  bs_json_write_int (builder, "out_of", score.out_of);
  json_builder_end_object (builder);
}

static void
write_mark (JsonBuilder *builder, BsScore mark)
{
  if (mark.kind == BS_SCORE_NONE)
    json_builder_add_null_value (builder);
  else
    json_builder_add_double_value (builder, mark.got / 100.0);
}

static void
write_assignment (JsonBuilder *builder, BsClass *class, const BsAssignment *assignment)
{
  g_autoptr (BsClassTable) table = bs_class_table_new (class, assignment, FALSE);

  bs_json_write_text (json_builder_begin_object (builder), "title", assignment->title);
  if (bs_class_is_sealed (class, assignment->key))
    bs_json_write_boolean (builder, "needs_word", TRUE);
  begin_list (builder, "marks");
  for (guint row = 1; row <= class->pupils->len; row++)
    write_mark (builder, bs_class_table_get_score (table, (BsTableCell){ row }));
  begin_list (json_builder_end_array (builder), "scores");
  for (guint row = 1; row <= class->pupils->len; row++)
    {
      json_builder_begin_array (builder);
      for (guint column = 1; column < table->n_columns; column++)
        write_item (builder, bs_class_table_get_score (table, (BsTableCell){ row, column }));
      json_builder_end_array (builder);
    }
  json_builder_end_object (json_builder_end_array (builder));
}

static void
write_unread (JsonBuilder *builder, const BsClass *class, gboolean in_part)
{
  begin_list (builder, in_part ? "incomplete" : "skipped");
  for (guint i = 0; i < class->skipped->len; i++)
    {
      const BsClassFile *file = class->skipped->pdata[i];
      g_autofree char *path = g_utf8_make_valid (file->path, -1);
      g_autofree char *reason = bs_error_text (file->error);

      if (in_part != (file->contents != NULL))
        continue;
      bs_json_write_text (json_builder_begin_object (builder), "file", path);
      bs_json_write_text (builder, "reason", reason);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
bs_say_class_json (BsClass *class)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (BsClassTable) table = bs_class_table_new (class, NULL, FALSE);

  begin_list (builder, "pupils");
  for (guint row = 1; row < table->rows->len; row++)
    write_pupil (builder, table, row);
  write_slips (json_builder_end_array (builder), table);
  write_stumbles (builder, table);
  begin_list (builder, "assignments");
  for (guint i = 0; i < class->assignments->len; i++)
    write_assignment (builder, class, class->assignments->pdata[i]);
  write_unread (json_builder_end_array (builder), class, FALSE);
  write_unread (builder, class, TRUE);
  if (class->list != NULL)
    {
      write_texts (builder, "missing", class->attendance.missing);
      write_texts (builder, "unsure", class->attendance.unsure);
      write_texts (builder, "unlisted", class->attendance.unlisted);
    }
  bs_say_json (json_builder_end_object (builder));
}
