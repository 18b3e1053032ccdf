#include "classroom/model/bs-pupil.h"

#include "classroom/model/bs-names.h"

const char *const bs_flag_ids[] = {
  [BS_FLAG_COPIED] = "copied",
  [BS_FLAG_EDITED] = "edited",
  [BS_FLAG_NAME_DIFFERS] = "name-differs",
  [BS_FLAG_LEFT_TEST] = "left-test",
  [BS_FLAG_SECOND_SITTING] = "second-sitting",
};

static void
clear_overruling (gpointer data)
{
  BsOverruling *self = data;

  g_free (self->assignment);
  g_free (self->pupil);
  g_free (self->file);
  g_free (self->note);
}

static void
unref_overruling (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear_overruling);
}

BsOverruling *
bs_overruling_new (BsOverruling values)
{
  return g_atomic_rc_box_dup (sizeof values, &values);
}

GPtrArray *
bs_overruling_array_new (void)
{
  return g_ptr_array_new_with_free_func (unref_overruling);
}

static guint
find_last_time (const GPtrArray *results)
{
  guint last = 0;

  for (guint i = 0; i < results->len; i++)
    last = MAX (last, ((const BsResult *) results->pdata[i])->time);
  return last;
}

/* If the files bear several names, the file with the latest work decides. */
static char *
name_pupil (const char *folder, const GPtrArray *files)
{
  const char *name = NULL;
  guint last = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const BsHandIn *contents = ((const BsClassFile *) files->pdata[i])->contents;
      const guint time = find_last_time (contents->results->list);

      if (contents->name != NULL && (name == NULL || time > last))
        {
          name = contents->name;
          last = time;
        }
    }
  return name != NULL ? g_strdup (name) : bs_class_file_guess_name (files->pdata[0], folder);
}

static GPtrArray *
merge_results (const GPtrArray *files)
{
  if (files->len == 1)
    return g_ptr_array_ref (((const BsClassFile *) files->pdata[0])->contents->results->list);
  g_autoptr (BsResults) merged = bs_results_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const GPtrArray *list = ((const BsClassFile *) files->pdata[i])->contents->results->list;

      for (guint j = 0; j < list->len; j++)
        bs_results_merge (merged, list->pdata[j]);
    }
  return g_ptr_array_ref (merged->list);
}

static void
raise_flag (BsPupil *pupil, BsFlag flag, const char *assignment)
{
  for (guint i = 0; i < pupil->flags->len; i++)
    {
      const BsRaisedFlag raised = g_array_index (pupil->flags, BsRaisedFlag, i);

      if (raised.flag == flag && g_strcmp0 (raised.assignment, assignment) == 0)
        return;
    }
  g_array_append_vals (pupil->flags, &(BsRaisedFlag){ flag, assignment }, 1);
}

static void
flag_file (BsPupil *pupil, BsFlag flag, const BsClassFile *file)
{
  const GPtrArray *assignments = file->contents->assignments;

  raise_flag (pupil, flag, NULL);
  for (guint i = 0; i < assignments->len; i++)
    raise_flag (pupil, flag, ((const BsAssignment *) assignments->pdata[i])->key);
}

/* A test that was opened twice was left in between, perhaps because the program was killed. */
static void
flag_sittings (BsPupil *pupil)
{
  g_autoptr (GHashTable) opened = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pupil->results->len; i++)
    {
      const BsResult *result = pupil->results->pdata[i];

      if (result->activity != &bs_milestone_activity)
        continue;
      if (result->milestone == BS_MILESTONE_LEFT
          || (result->milestone == BS_MILESTONE_OPENED
              && !g_hash_table_add (opened, result->assignment)))
        raise_flag (pupil, BS_FLAG_LEFT_TEST, result->assignment);
      if (result->milestone == BS_MILESTONE_SECOND_SITTING)
        raise_flag (pupil, BS_FLAG_SECOND_SITTING, result->assignment);
    }
}

BsPupil *
bs_pupil_new (const char *folder, const BsOwner *owner)
{
  BsPupil *pupil = g_new (BsPupil, 1);

  *pupil = (BsPupil){ .name = owner->platform_name != NULL ? g_strdup (owner->platform_name)
                                                           : name_pupil (folder, owner->files),
                      .flags = g_array_new (FALSE, FALSE, sizeof (BsRaisedFlag)),
                      .files = g_ptr_array_ref (owner->files),
                      .results = merge_results (owner->files),
                      .overrulings = bs_overruling_array_new () };
  for (guint i = 0; i < owner->files->len; i++)
    {
      const BsClassFile *file = owner->files->pdata[i];

      if (file->is_edited)
        flag_file (pupil, BS_FLAG_EDITED, file);
      if (owner->platform_name != NULL && !owner->is_blind && file->contents->name != NULL
          && !bs_names_agree (file->contents->name, owner->platform_name))
        flag_file (pupil, BS_FLAG_NAME_DIFFERS, file);
    }
  flag_sittings (pupil);
  return pupil;
}

static void
free_pupil (gpointer data)
{
  BsPupil *pupil = data;

  g_free (pupil->name);
  g_free (pupil->label);
  g_clear_pointer (&pupil->flags, g_array_unref);
  g_ptr_array_unref (pupil->files);
  g_ptr_array_unref (pupil->results);
  g_ptr_array_unref (pupil->overrulings);
  g_free (pupil);
}

GPtrArray *
bs_pupil_array_new (void)
{
  return g_ptr_array_new_with_free_func (free_pupil);
}

void
bs_pupils_flag_copies (const GPtrArray *pupils)
{
  g_autoptr (GHashTable) holders = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pupils->len; i++)
    {
      BsPupil *pupil = pupils->pdata[i];

      for (guint j = 0; j < pupil->results->len; j++)
        {
          const BsResult *result = pupil->results->pdata[j];

          if (result->id == NULL || result->activity == &bs_milestone_activity)
            continue;

          BsPupil *other = g_hash_table_lookup (holders, result->id);

          if (other != NULL)
            {
              raise_flag (pupil, BS_FLAG_COPIED, result->assignment);
              raise_flag (other, BS_FLAG_COPIED, result->assignment);
            }
          else
            g_hash_table_insert (holders, result->id, pupil);
        }
    }
}

const char *
bs_pupil_get_path (const BsPupil *self)
{
  return self->files->len > 0 ? ((const BsClassFile *) self->files->pdata[0])->path : NULL;
}

gboolean
bs_pupil_has_flag (const BsPupil *self, BsFlag flag, const BsAssignment *assignment)
{
  for (guint i = 0; self->flags != NULL && i < self->flags->len; i++)
    {
      const BsRaisedFlag raised = g_array_index (self->flags, BsRaisedFlag, i);

      if (raised.flag == flag
          && (assignment == NULL || g_strcmp0 (raised.assignment, assignment->key) == 0))
        return TRUE;
    }
  return FALSE;
}

gboolean
bs_pupil_is_flagged (const BsPupil *self, const BsAssignment *assignment)
{
  for (BsFlag flag = 0; flag < BS_N_FLAGS; flag++)
    if (bs_pupil_has_flag (self, flag, assignment))
      return TRUE;
  return FALSE;
}
