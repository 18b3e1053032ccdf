/* The pupils whose files are in a folder. A class never changes, so threads can share it. */
#pragma once

#include "classroom/model/bs-class-folder.h"
#include "classroom/model/bs-pupil.h"

#define BS_DEFAULT_SCALE 10
#define BS_MAX_SCALE 1000

/* The names are borrowed from the class. */
typedef struct
{
  GPtrArray *missing;  /* on the list, and nobody's file fits */
  GPtrArray *unsure;   /* on the list, and the only files that fit them fit another name as well */
  GPtrArray *unlisted; /* pupils who fit no name on the list */
} BsAttendance;

/* A test that is not marked, since its word has not been given. */
typedef struct
{
  const char *key;
  const char *word_digest;
} BsSeal;

typedef struct
{
  char *folder;
  GPtrArray *files;       /* of BsClassFile, which the rest borrows from */
  GPtrArray *skipped;     /* those with an error */
  GPtrArray *pupils;      /* by name */
  GPtrArray *assignments; /* of BsAssignment, the newest first */
  GArray *seals;          /* of BsSeal */
  GStrv list;             /* may be NULL */
  BsAttendance attendance;
  GPtrArray *absentees; /* BsPupils for the missing and the unsure, in the list's order */
  guint scale;          /* of its marks */
} BsClass;

/* The teacher's input for a class. Each list is NULL-terminated, or NULL. */
typedef struct
{
  const char *const *joins; /* paths within the folder, two by two, that are one pupil's */
  const char *const *words; /* of tests; those that this login keeps are tried too */
  const char *const *list;
  const GPtrArray *overrulings; /* may be NULL */
  guint scale;                  /* 0 for the default */
} BsClassNotes;

BsClass *bs_class_read (const char *folder, BsClassNotes notes, GCancellable *cancellable,
                        GError **error);
/* Keeps a reference to @files, which are BsClassFiles that have been read. */
BsClass *bs_class_new (const char *folder, GPtrArray *files, BsClassNotes notes);
BsClass *bs_class_ref (BsClass *self);
void bs_class_unref (BsClass *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsClass, bs_class_unref)

/* Whether the test with @key still waits for its word. */
gboolean bs_class_is_sealed (const BsClass *self, const char *key);
/* NULL if it has no assignment with @key. */
const BsAssignment *bs_class_find_assignment (const BsClass *self, const char *key);
/* The BsPupils, and then the absentees. */
GPtrArray *bs_class_list_everyone (const BsClass *self);
