#include "classroom/ui/bs-class-session.h"

#include "classroom/model/bs-kept-work.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/text/bs-class-text.h"

/* How many of the newest assignments may be the one shown first. */
#define MAX_ASSIGNMENTS_TRIED 5

G_DEFINE_FINAL_TYPE (BsClassSession, bs_class_session, G_TYPE_OBJECT)

static guint changed_signal;

/* Labels are unique among pupils, and stay when the files are read again. */
static const char *
get_label (const BsClassTable *table, guint row)
{
  return row > 0 ? bs_class_table_get_pupil (table, row)->label : NULL;
}

/* Takes ownership of @table. The same pupil stays chosen. */
static void
set_table (BsClassSession *self, BsClassTable *table)
{
  g_autoptr (BsClassTable) old = g_steal_pointer (&self->table);
  const char *chosen = old != NULL ? get_label (old, self->cell.row) : NULL;

  if (!table->is_sorted && !table->hides_names)
    bs_class_table_follow_list (table);
  self->table = table;
  self->cell = (BsTableCell){ 0, MIN (self->cell.column, table->n_columns - 1) };
  for (guint row = 1; chosen != NULL && row < table->rows->len; row++)
    if (g_str_equal (get_label (table, row), chosen))
      self->cell.row = row;
  g_signal_emit (self, changed_signal, 0);
}

static guint
count_files (const BsClass *class, const BsAssignment *assignment)
{
  guint count = 0;

  for (guint i = 0; i < class->files->len; i++)
    {
      const BsHandIn *contents = ((const BsClassFile *) class->files->pdata[i])->contents;

      count += contents != NULL && bs_hand_in_find_assignment (contents, assignment->key) != NULL;
    }
  return count;
}

/* The newest that at least half of the class has, or NULL. */
static const BsAssignment *
find_current_assignment (const BsClass *class)
{
  for (guint i = 0; i < MIN (class->assignments->len, MAX_ASSIGNMENTS_TRIED); i++)
    if (2 * count_files (class, class->assignments->pdata[i]) >= class->pupils->len)
      return class->assignments->pdata[i];
  return NULL;
}

/* The assignment that gained most files between @before and @after, or NULL if none did. */
static const BsAssignment *
find_grown_assignment (const BsClass *before, const BsClass *after)
{
  const BsAssignment *grown = NULL;
  int most = 0;

  for (guint i = 0; before->files != after->files && i < after->assignments->len; i++)
    {
      const BsAssignment *each = after->assignments->pdata[i];
      const int gain = (int) count_files (after, each) - (int) count_files (before, each);

      if (gain > most)
        {
          most = gain;
          grown = each;
        }
    }
  return grown;
}

/* A table of the same kind as the one on show. */
static BsClassTable *
new_table (const BsClassSession *self, BsClass *class, const BsAssignment *assignment)
{
  return assignment == NULL && self->table->is_of_marks && class->assignments->len > 0
             ? bs_class_table_new_marks (class, self->hides_names)
             : bs_class_table_new (class, assignment, self->hides_names);
}

/* Work that has just been added is what the teacher wants to see. NULL stands for no assignment. */
static const BsAssignment *
choose_assignment (const BsClassSession *self, const BsClass *class)
{
  const BsClass *before = self->table->class;
  const BsAssignment *shown = self->table->assignment;
  const BsAssignment *added = before->pupils->len == 0 ? find_current_assignment (class)
                                                       : find_grown_assignment (before, class);

  if (added != NULL)
    return added;
  return shown != NULL ? bs_class_find_assignment (class, shown->key) : NULL;
}

static BsClass *
new_class (const BsClassSession *self, GPtrArray *files)
{
  const BsMarkbook *book = self->book;

  return bs_class_new (book->folder, files,
                       (BsClassNotes){ (const char *const *) book->joins->pdata,
                                       (const char *const *) self->words->pdata,
                                       (const char *const *) book->list, book->overrulings,
                                       book->scale });
}

/* If saving fails, the change stays in this window, and the next change tries again. */
static void
save (BsClassSession *self)
{
  g_clear_error (&self->save_error);
  bs_markbook_save (self->book, &self->save_error);
}

static void
begin_change (BsClassSession *self)
{
  bs_markbook_refresh (self->book);
  self->is_provisional = FALSE;
  /* A merge would lose this change, so stop offering one. */
  g_clear_pointer (&self->likely, bs_markbook_free);
}

static void
show_class (BsClassSession *self, BsClass *class)
{
  const BsAssignment *chosen = choose_assignment (self, class);

  /* After a merge the class has gained all its old work at once, which is not what was added. */
  if (self->merged_key != NULL && bs_class_find_assignment (class, self->merged_key) != NULL)
    chosen = bs_class_find_assignment (class, self->merged_key);
  g_clear_pointer (&self->merged_key, g_free);

  BsClassTable *table = new_table (self, class, chosen);

  if (self->table->is_sorted && self->table->n_columns == table->n_columns)
    bs_class_table_sort (table, self->table->sort_column);
  set_table (self, table);
}

static void
end_change (BsClassSession *self)
{
  g_autoptr (BsClass) class = new_class (self, self->table->class->files);

  if (self->reading == NULL)
    bs_markbook_note_class (self->book, class);
  save (self);
  show_class (self, class);
}

/* The other class that knows the most of these pupils, if that is most of them. */
static BsMarkbook *
find_likely (const BsMarkbook *own, const BsClass *class)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();
  guint most = class->pupils->len / 2, best = books->len;

  for (guint i = 0; i < books->len; i++)
    {
      const BsMarkbook *book = books->pdata[i];
      const guint count = bs_markbook_count_known (book, class);

      if (count > most && !g_str_equal (book->folder, own->folder)
          && book->sources->len < BS_MARKBOOK_MAX_SOURCES)
        {
          most = count;
          best = i;
        }
    }
  return best < books->len ? g_ptr_array_steal_index (books, best) : NULL;
}

typedef struct
{
  BsMarkbook *book; /* the thread's own copy */
  GError *copy_error;
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  bs_markbook_free (reading->book);
  g_clear_error (&reading->copy_error);
  g_free (reading);
}

static void
read_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  g_task_return_pointer (task, bs_kept_work_read (reading->book, cancellable, &reading->copy_error),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  /* The session may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  BsClassSession *self = data;
  Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GPtrArray) files = g_task_propagate_pointer (G_TASK (result), NULL);

  g_clear_object (&self->reading);
  g_clear_error (&self->copy_error);
  self->copy_error = g_steal_pointer (&reading->copy_error);
  bs_markbook_refresh (self->book);

  g_autoptr (BsClass) class = new_class (self, files);

  bs_markbook_note_class (self->book, class);
  if (self->is_provisional && class->pupils->len > 0)
    {
      self->is_provisional = FALSE;
      self->likely = find_likely (self->book, class);
    }
  if (self->is_provisional)
    bs_markbook_delete (self->book, NULL);
  else
    save (self);
  show_class (self, class);
}

static void
stop_reading (BsClassSession *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* Saves the class first, so that copies of pupils' work are never left on the disk without it. */
static void
start_reading (BsClassSession *self)
{
  g_autoptr (GBytes) bytes = bs_markbook_encode (self->book);
  const Reading reading = { bs_markbook_decode (self->book->folder, bytes) };

  stop_reading (self);
  save (self);
  self->reading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_read, self);

  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), free_reading);
  g_task_run_in_thread (task, read_work);
  g_signal_emit (self, changed_signal, 0);
}

void
bs_class_session_reload (BsClassSession *self)
{
  if (self->reading != NULL)
    return;
  bs_markbook_refresh (self->book);
  start_reading (self);
}

gboolean
bs_class_session_add_source (BsClassSession *self, const char *path)
{
  begin_change (self);
  if (!bs_markbook_add_source (self->book, path))
    return FALSE;
  start_reading (self);
  return TRUE;
}

void
bs_class_session_remove_source (BsClassSession *self, const char *name)
{
  begin_change (self);
  stop_reading (self);
  bs_markbook_remove_source (self->book, name);
  start_reading (self);
}

void
bs_class_session_merge (BsClassSession *self)
{
  g_autoptr (BsMarkbook) own = self->book;

  stop_reading (self);
  self->book = g_steal_pointer (&self->likely);
  if (self->table->assignment != NULL)
    self->merged_key = g_strdup (self->table->assignment->key);
  bs_markbook_refresh (self->book);
  for (guint i = 0; i < own->sources->len; i++)
    bs_markbook_take_source (self->book, own, i);
  start_reading (self);
  if (self->save_error == NULL)
    bs_markbook_delete (own, NULL);
}

void
bs_class_session_describe (BsClassSession *self, const char *name, guint scale)
{
  begin_change (self);
  g_free (self->book->name);
  self->book->name = g_strdup (name);
  self->book->scale = scale;
  end_change (self);
}

gboolean
bs_class_session_delete (BsClassSession *self, GError **error)
{
  stop_reading (self);
  return bs_markbook_delete (self->book, error);
}

void
bs_class_session_show (BsClassSession *self, const BsAssignment *assignment)
{
  self->cell.column = 0;
  self->slip = BS_SLIP_NONE;
  set_table (self, bs_class_table_new (self->table->class, assignment, self->hides_names));
}

void
bs_class_session_show_marks (BsClassSession *self)
{
  self->cell.column = 0;
  self->slip = BS_SLIP_NONE;
  set_table (self, bs_class_table_new_marks (self->table->class, self->hides_names));
}

void
bs_class_session_hide_names (BsClassSession *self, gboolean hides_names)
{
  self->hides_names = hides_names;
  /* The chosen row would give its pupil away. */
  self->cell.row = 0;
  set_table (self, new_table (self, self->table->class, self->table->assignment));
}

void
bs_class_session_sort (BsClassSession *self)
{
  BsClassTable *table = new_table (self, self->table->class, self->table->assignment);

  if (!self->table->is_sorted || self->table->sort_column != self->cell.column)
    bs_class_table_sort (table, self->cell.column);
  self->cell.row = 0;
  set_table (self, table);
}

void
bs_class_session_join (BsClassSession *self, const BsPupil *one, const BsPupil *other)
{
  begin_change (self);
  g_ptr_array_add (self->book->joins, g_strdup (bs_pupil_get_path (one)));
  g_ptr_array_add (self->book->joins, g_strdup (bs_pupil_get_path (other)));
  end_change (self);
}

void
bs_class_session_undo_join (BsClassSession *self)
{
  begin_change (self);
  if (self->book->joins->len >= 2)
    g_ptr_array_remove_range (self->book->joins, self->book->joins->len - 2, 2);
  end_change (self);
}

gboolean
bs_class_session_give_word (BsClassSession *self, const char *word)
{
  const GArray *seals = self->table->class->seals;
  gboolean fits = FALSE;

  for (guint i = 0; i < seals->len; i++)
    if (bs_test_word_fits (word, g_array_index (seals, BsSeal, i).word_digest))
      {
        /* If it cannot be stored, it still works until the window closes. */
        bs_test_word_keep (word, g_array_index (seals, BsSeal, i).word_digest, NULL);
        fits = TRUE;
      }
  if (!fits)
    return FALSE;
  bs_markbook_refresh (self->book);
  g_ptr_array_add (self->words, g_strdup (word));
  end_change (self);
  return TRUE;
}

void
bs_class_session_set_list (BsClassSession *self, GStrv names)
{
  begin_change (self);
  g_strfreev (self->book->list);
  self->book->list = names;
  end_change (self);
}

void
bs_class_session_overrule (BsClassSession *self, const BsPupil *pupil,
                           const BsAssignment *assignment, const guint *hundredths,
                           const char *note)
{
  begin_change (self);
  if (hundredths != NULL)
    bs_markbook_overrule (self->book, pupil, assignment, *hundredths, note);
  else
    bs_markbook_restore_mark (self->book, pupil, assignment);
  end_change (self);
}

char *
bs_class_session_get_remarks (const BsClassSession *self)
{
  g_autofree char *notices = bs_class_notices_text (self->table);

  if (self->table->class->list == NULL)
    return g_steal_pointer (&notices);

  g_autofree char *text = bs_attendance_text (self->table);

  return g_strjoin ("\n", text, notices, NULL);
}

static void
bs_class_session_finalize (GObject *object)
{
  BsClassSession *self = BS_CLASS_SESSION (object);

  stop_reading (self);
  g_clear_error (&self->save_error);
  g_clear_error (&self->copy_error);
  g_clear_pointer (&self->likely, bs_markbook_free);
  bs_class_table_unref (self->table);
  g_free (self->merged_key);
  g_ptr_array_unref (self->words);
  bs_markbook_free (self->book);
  G_OBJECT_CLASS (bs_class_session_parent_class)->finalize (object);
}

static void
bs_class_session_class_init (BsClassSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_class_session_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_CLASS_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bs_class_session_init (BsClassSession *self)
{
  self->slip = BS_SLIP_NONE;
  self->words = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

BsClassSession *
bs_class_session_new (BsMarkbook *book)
{
  BsClassSession *self = g_object_new (BS_TYPE_CLASS_SESSION, NULL);
  g_autoptr (GPtrArray) no_files = bs_class_file_array_new ();

  self->book = book;

  g_autoptr (BsClass) class = new_class (self, no_files);

  self->table = bs_class_table_new (class, NULL, FALSE);
  start_reading (self);
  return self;
}

BsClassSession *
bs_class_session_new_for_source (const char *path)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  for (guint i = 0; i < books->len; i++)
    if (bs_markbook_has_source (books->pdata[i], path))
      return bs_class_session_new (g_ptr_array_steal_index (books, i));

  g_autofree char *name = bs_class_folder_name (path);
  BsMarkbook *book = bs_markbook_new (name);

  bs_markbook_add_source (book, path);

  BsClassSession *self = bs_class_session_new (book);

  self->is_provisional = TRUE;
  return self;
}
