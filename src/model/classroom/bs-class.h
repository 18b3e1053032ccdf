/* The pupils whose files are in a folder. A class never changes, so threads can share it. */
#pragma once

#include "model/classroom/bs-class-folder.h"

typedef struct
{
  char *name;         /* one short line with no control characters; two pupils may have the same */
  guint alias;        /* from 1, in an order that does not give the names away */
  GPtrArray *files;   /* their paths within the folder */
  GPtrArray *results; /* of BsResult */
} BsPupil;

typedef struct
{
  char *folder;
  GPtrArray *files;       /* of BsClassFile, which the rest borrows from */
  GPtrArray *skipped;     /* those with an error */
  GPtrArray *pupils;      /* by name */
  GPtrArray *assignments; /* of BsAssignment, the one last worked on first */
} BsClass;

/* Files are one pupil's if they share a profile or a result, or are in @joins: NULL, or paths
 * within the folder, two by two. */
BsClass *bs_class_read (const char *folder, const char *const *joins, GCancellable *cancellable,
                        GError **error);
/* The same files under other @joins. It reads nothing. */
BsClass *bs_class_regroup (const BsClass *self, const char *const *joins);
BsClass *bs_class_ref (BsClass *self);
void bs_class_unref (BsClass *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsClass, bs_class_unref)

/* The name of the folder at @path, fit to show. */
char *bs_class_folder_name (const char *path);
