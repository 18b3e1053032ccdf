/* The class that a window has open, and how the teacher is looking at it. It outlives the page, so
 * that Back from Explain finds everything as it was. Whatever the teacher changes is saved at once.
 *
 * Signal: `changed`, when anything but the chosen cell may be different. */
#pragma once

#include "classroom/model/bs-class-table.h"
#include "classroom/model/bs-markbook.h"

#define BS_TYPE_CLASS_SESSION (bs_class_session_get_type ())
G_DECLARE_FINAL_TYPE (BsClassSession, bs_class_session, BS, CLASS_SESSION, GObject)

/* Read-only from outside, except for @cell and @slip. */
struct _BsClassSession
{
  GObject parent;
  BsMarkbook *book;
  gboolean is_provisional; /* made by opening a file, and deleted if that holds no work */
  GCancellable *reading;   /* NULL unless a thread is reading the work */
  GError *save_error;      /* why the class is not on the disk as it is here */
  GError *copy_error;      /* likewise, its copies of the work */
  BsMarkbook *likely;      /* another class that has most of a new one's pupils, or NULL */
  char *merged_key;        /* the assignment to stay on, while a merged class is being read */
  BsClassTable *table;     /* it has no pupils until the work has been read */
  BsTableCell cell;
  BsSlip slip; /* the one whose answers are on show */
  gboolean hides_names;
  GPtrArray *words; /* as BsClassNotes has them */
};

/* Both start to read at once. The first takes ownership of @book. The second is for the class that
 * has the folder or ZIP at @path, or else a new one. */
BsClassSession *bs_class_session_new (BsMarkbook *book);
BsClassSession *bs_class_session_new_for_source (const char *path);
void bs_class_session_reload (BsClassSession *self);

/* FALSE if the class has no room for another. */
gboolean bs_class_session_add_source (BsClassSession *self, const char *path);
void bs_class_session_remove_source (BsClassSession *self, const char *name);
/* Moves the sources to the class @likely, and shows that class instead. */
void bs_class_session_merge (BsClassSession *self);
void bs_class_session_describe (BsClassSession *self, const char *name, guint scale);
gboolean bs_class_session_delete (BsClassSession *self, GError **error);

/* A NULL @assignment stands for the skills. */
void bs_class_session_show (BsClassSession *self, const BsAssignment *assignment);
void bs_class_session_show_marks (BsClassSession *self);
void bs_class_session_hide_names (BsClassSession *self, gboolean hides_names);
/* By the chosen cell's column, or by name again if they already are. */
void bs_class_session_sort (BsClassSession *self);

/* Neither may be an absentee. */
void bs_class_session_join (BsClassSession *self, const BsPupil *one, const BsPupil *other);
void bs_class_session_undo_join (BsClassSession *self);
/* Marks the tests that wait for @word. FALSE if there is none. */
gboolean bs_class_session_give_word (BsClassSession *self, const char *word);
/* Takes ownership of @names, which may be NULL. */
void bs_class_session_set_list (BsClassSession *self, GStrv names);
/* A NULL @hundredths goes back to the mark that was earned. */
void bs_class_session_overrule (BsClassSession *self, const BsPupil *pupil,
                                const BsAssignment *assignment, const guint *hundredths,
                                const char *note);

/* Who has not handed in, what is not marked and who has a flag, in words; or NULL. */
char *bs_class_session_get_remarks (const BsClassSession *self);
