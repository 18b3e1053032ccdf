/* One row of a class: a pupil, their work, and what the teacher should know about it. */
#pragma once

#include "classroom/model/bs-owners.h"

/* A mark that the teacher gave in place of the earned one. Immutable, so threads can share it. */
typedef struct
{
  char *assignment; /* its key */
  char *pupil;      /* their name, by which they are known if no file has that path */
  char *file;       /* the path of one of their files, or NULL */
  guint hundredths;
  guint scale;
  char *note; /* may be NULL */
} BsOverruling;

/* Takes ownership of the strings in @values. */
BsOverruling *bs_overruling_new (BsOverruling values);
/* An array that holds references. */
GPtrArray *bs_overruling_array_new (void);

/* What a teacher should look at. No flag changes a mark. */
typedef enum
{
  BS_FLAG_COPIED,       /* a result is in another row too */
  BS_FLAG_EDITED,       /* the file calls a wrong answer right */
  BS_FLAG_NAME_DIFFERS, /* from the platform's */
  BS_FLAG_LEFT_TEST,
  BS_FLAG_SECOND_SITTING,
  BS_N_FLAGS
} BsFlag;

typedef struct
{
  BsFlag flag;
  const char *assignment; /* the key of the work that raised it, or NULL for free practice */
} BsRaisedFlag;

/* As `class --json` gives them. */
extern const char *const bs_flag_ids[BS_N_FLAGS];

typedef struct
{
  char *name;         /* one short line with no control characters; two pupils may have the same */
  char *label;        /* the name, or "Ana (2)": unique in the class */
  guint alias;        /* from 1, in an order that does not give the names away */
  GArray *flags;      /* of BsRaisedFlag; NULL for an absentee */
  GPtrArray *files;   /* of BsClassFile; none for an absentee */
  GPtrArray *results; /* of BsResult; none of a sealed test */
  const char *listed_name; /* as the class list has it, or NULL */
  guint list_place;       /* from 1, or 0; a pupil's duplicate row has it too, but no listed_name */
  GPtrArray *overrulings; /* of BsOverruling */
} BsPupil;

/* Merges the files of @owner, whose paths are within @folder. The class sets the label, the alias
 * and the place on the list. */
BsPupil *bs_pupil_new (const char *folder, const BsOwner *owner);
/* An array that owns its BsPupils. */
GPtrArray *bs_pupil_array_new (void);
void bs_pupils_flag_copies (const GPtrArray *pupils);

/* The path of their first file, or NULL for an absentee. */
const char *bs_pupil_get_path (const BsPupil *self);
/* These look at the work on @assignment or, if that is NULL, at all of their work. */
gboolean bs_pupil_has_flag (const BsPupil *self, BsFlag flag, const BsAssignment *assignment);
gboolean bs_pupil_is_flagged (const BsPupil *self, const BsAssignment *assignment);
