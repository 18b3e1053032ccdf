#include "classroom/model/bs-class-file.h"

#include "base/bs-error.h"
#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "classroom/model/bs-zip.h"
#include "platform/bs-disk.h"

#include <string.h>

BsClassFile *
bs_class_file_new (const char *path)
{
  BsClassFile *self = g_new0 (BsClassFile, 1);

  self->path = g_strdup (path);
  return self;
}

static void
free_file (BsClassFile *self)
{
  g_free (self->path);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->contents, bs_hand_in_free);
  g_clear_error (&self->error);
  g_free (self);
}

GPtrArray *
bs_class_file_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) free_file);
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return strcmp ((*(BsClassFile *const *) one)->path, (*(BsClassFile *const *) other)->path);
}

void
bs_class_files_sort (GPtrArray *files)
{
  g_ptr_array_sort (files, compare_paths);
}

/* Replaces a JSON error with a plain one for a file that is not ours, such as a PDF. */
static void
name_foreign_file (BsClassFile *file)
{
  g_autofree char *name = g_ascii_strdown (file->path, -1);
  const gboolean is_ours = *name == '\0' || g_str_has_suffix (name, ".json")
                           || g_str_has_suffix (name, BS_HAND_IN_EXTENSION);

  if (!bs_disk_is_damage (file->error) || (is_ours && file->error->code != BS_ERROR_NOT_RESULTS))
    return;
  g_clear_error (&file->error);
  if (g_str_has_suffix (name, BS_ASSIGNMENT_EXTENSION))
    (void) bs_fail (&file->error, BS_ERROR_CLASS_ASSIGNMENT);
  else
    (void) bs_fail (&file->error,
                    g_regex_match_simple ("\\.(7z|rar|tar|t?gz|xz)$", name, G_REGEX_RAW, 0)
                        ? BS_ERROR_CLASS_ARCHIVE
                        : BS_ERROR_CLASS_FOREIGN_FILE);
}

static gboolean
has_unread_answers (const BsResult *result)
{
  g_autoptr (JsonNode) original =
      result->original != NULL ? bs_json_parse (result->original, G_MAXUINT, NULL) : NULL;
  JsonArray *answers = NULL;

  return original != NULL
         && bs_json_read_list (json_node_get_object (original), "answers", 0, G_MAXUINT, &answers,
                               NULL)
         && answers != NULL && json_array_get_length (answers) > result->answers->len;
}

static gboolean
is_whole (const BsResults *results)
{
  for (guint i = 0; i < results->list->len; i++)
    if (has_unread_answers (results->list->pdata[i]))
      return FALSE;
  return g_hash_table_size (results->unknown) == 0;
}

/* Whether @answer is stored as wrong, and is wrong. */
static gboolean
is_still_wrong (const BsAnswerRecord *answer)
{
  BsQuestion question;
  BsAnswer given;

  return !answer->attempt.right && bs_answer_record_recall (answer, &question, &given)
         && !bs_question_is_right (question, given);
}

/* Returns FALSE if the result called a wrong answer right. */
static gboolean
mark_again (BsResult *result, gboolean is_from_web_page)
{
  gboolean is_honest = TRUE;

  for (guint i = 0; i < result->answers->len; i++)
    {
      BsAnswerRecord *answer = &g_array_index (result->answers, BsAnswerRecord, i);

      /* Searching for a slip is slow, and the pupil's program has done it. The web page knows only
       * some. */
      if (is_from_web_page || !is_still_wrong (answer))
        is_honest &= bs_answer_record_mark (answer);
    }
  if (result->activity->scoring == BS_SCORED_BY_ANSWERS)
    result->score = bs_result_count_right (result);
  /* A wrong answer at a lock loses the board. */
  else if (result->activity->scoring == BS_SCORED_BY_STARS && result->score > 0
           && bs_result_count_right (result) < result->answers->len)
    {
      result->score = 0;
      is_honest = FALSE;
    }
  return is_honest;
}

void
bs_class_file_decode (BsClassFile *self)
{
  self->contents = bs_hand_in_decode (self->bytes, &self->error);
  if (self->contents == NULL)
    name_foreign_file (self);
  else if (!is_whole (self->contents->results))
    (void) bs_fail (&self->error, BS_ERROR_CLASS_PARTLY_READ);
  for (guint i = 0; self->contents != NULL && i < self->contents->results->list->len; i++)
    self->is_edited |=
        !mark_again (self->contents->results->list->pdata[i], self->contents->is_from_web_page);
}

static char *
clean_file_name (const char *name)
{
  g_autofree char *display = g_filename_display_name (name);
  char *clean = bs_label_clean (display);

  return clean != NULL ? clean : g_strdup ("?");
}

char *
bs_class_folder_name (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (absolute);

  if (bs_zip_is_named (name))
    *strrchr (name, '.') = '\0';
  return clean_file_name (name);
}

char *
bs_class_file_guess_name (const BsClassFile *self, const char *folder)
{
  g_autofree char *name = g_path_get_basename (self->path);
  g_autofree char *parent = g_build_filename (folder, self->path, "..", NULL);
  char *extension = strrchr (name, '.');

  if (g_ascii_strcasecmp (name, BS_PROGRESS_V1_FILE) == 0)
    return bs_class_folder_name (parent);
  if (extension != NULL)
    *extension = '\0';
  return clean_file_name (name);
}
