/* Finding pupils on a list of names. Case and accents never matter, and a closer fit beats any
 * other. */
#pragma once

#include <glib.h>

/* From worst to best. */
typedef enum
{
  BS_FIT_NONE,
  BS_FIT_PART,      /* one name is a shorter form of the other */
  BS_FIT_FOLDER,    /* a learning platform wrote the listed name in the file's path */
  BS_FIT_SHUFFLED,  /* the same words, in any order */
  BS_FIT_TURNED,    /* the surnames in the same order, but before the first name or after it */
  BS_FIT_SAME,      /* but for case and accents */
  BS_FIT_IDENTICAL, /* which tells Peña from Pena, where the list has both */
} BsFit;

typedef struct
{
  /* Input. */
  const char *name;
  const char *path; /* of a file of theirs, or NULL */
  /* Output. */
  BsFit fit;
  gboolean is_sure;   /* only one name fits so well */
  guint index;        /* of that name */
  gboolean has_rival; /* someone else fits it at least as well */
} BsRollCall;

typedef enum
{
  BS_LISTED_MISSING,
  BS_LISTED_UNSURE, /* those who fit it fit another name as well */
  BS_LISTED_PRESENT,
} BsPresence;

/* Matches each of the @count @calls against @names. Returns each name's presence, in an array that
 * the caller frees. */
BsPresence *bs_roll_take (const char *const *names, BsRollCall *calls, guint count);
