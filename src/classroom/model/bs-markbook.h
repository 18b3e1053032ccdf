/* A stored class: a folder with the teacher's list, joins and marks, and copies of the handed-in
 * work. */
#pragma once

#include "classroom/model/bs-class.h"

#include <json-glib/json-glib.h>

#define BS_MARKBOOK_FILE "class.json"
#define BS_MARKBOOK_MAX_SOURCES 500

/* A folder, ZIP or file that work was added from. */
typedef struct
{
  char *name; /* unique in the class, and the start of its files' paths there */
  char *path;
} BsWorkSource;

typedef struct
{
  char *folder;
  GError *error; /* if set, the file is unreadable and is never overwritten */
  char *name;
  guint scale;
  GArray *sources;        /* of BsWorkSource */
  GStrv list;             /* may be NULL */
  GPtrArray *joins;       /* as BsClassNotes has them */
  GPtrArray *overrulings; /* of BsOverruling */
  /* A summary of the last reading, so that classes can be listed without reading their work. */
  GStrv pupils;
  guint n_assignments;
  GBytes *stored; /* the file as it was last read or written, or NULL */
  JsonObject *unknown_members;
} BsMarkbook;

/* Not on the disk until it is saved. */
BsMarkbook *bs_markbook_new (const char *name);
BsMarkbook *bs_markbook_load (const char *folder);
BsMarkbook *bs_markbook_decode (const char *folder, GBytes *bytes);
GBytes *bs_markbook_encode (const BsMarkbook *self);
void bs_markbook_free (BsMarkbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsMarkbook, bs_markbook_free)

/* This login's BsMarkbooks, by name. */
GPtrArray *bs_markbooks_list (void);

/* Reloads the class if another window has saved it. Call it before each change. */
void bs_markbook_refresh (BsMarkbook *self);
gboolean bs_markbook_save (BsMarkbook *self, GError **error);
/* Removes its folder for good. No source is touched. */
gboolean bs_markbook_delete (BsMarkbook *self, GError **error);

gboolean bs_markbook_has_source (const BsMarkbook *self, const char *path);
/* Returns FALSE if there is no room. Adding a source twice has no effect. */
gboolean bs_markbook_add_source (BsMarkbook *self, const char *path);
/* Adds source @index of @other, and moves its copies here. */
void bs_markbook_take_source (BsMarkbook *self, const BsMarkbook *other, guint index);
/* Also deletes the source's copies. */
void bs_markbook_remove_source (BsMarkbook *self, const char *name);
/* The ZIP in the class's @folder that holds the copies from the source called @name. */
char *bs_markbook_copies_path (const char *folder, const char *name);

/* Replaces any mark that the teacher gave @pupil for @assignment. @note may be NULL. */
void bs_markbook_overrule (BsMarkbook *self, const BsPupil *pupil, const BsAssignment *assignment,
                           guint hundredths, const char *note);
void bs_markbook_restore_mark (BsMarkbook *self, const BsPupil *pupil,
                               const BsAssignment *assignment);

void bs_markbook_note_class (BsMarkbook *self, const BsClass *class);
/* How many pupils of @class fit a name that it knows. */
guint bs_markbook_count_known (const BsMarkbook *self, const BsClass *class);
