/* The members that a match file's objects may have, and which of them a stray name stands for. */
#pragma once

#include "games/bs-warning.h"

#define BS_MAX_OTHER_NAMES 4

typedef struct
{
  const char *name;
  /* Optional and typed by people, so that a name that is only like it may be meant for it. */
  gboolean is_guessed;
  const char *other_names[BS_MAX_OTHER_NAMES]; /* in lower-case ASCII letters */
} BsMember;

typedef struct _BsMembers BsMembers;
struct _BsMembers
{
  BsPlace place;
  const char *holder;     /* the outer object's member that holds this object, or a list of them */
  const BsMember *known;  /* ends in a NULL name */
  const BsMembers *inner; /* the first kind of object inside it, or NULL */
  const BsMembers *next;  /* another kind in the same outer object, or NULL */
  gboolean by_letter;     /* the holder is an object, with one of these under each letter */
};

gboolean bs_members_has (const BsMembers *members, const char *name);

/* The warning about @name, which is unknown in @here, one of the objects from @top inwards. */
BsWarning bs_members_explain (const BsMembers *top, const BsMembers *here, const char *name);
