/* Lists the members that each object of a match file may have, and guesses what an unknown one
 * meant.
 */
#pragma once

#include "base/bs-base.h"
#include "base/bs-error.h"

#include <json-glib/json-glib.h>

/* Something in a level that opens, but probably not as its author meant. text/ words it.
 */

typedef enum
{
  BS_WARNING_UNKNOWN,
  BS_WARNING_MISSPELT,        /* meant */
  BS_WARNING_MISPLACED,       /* meant, home */
  BS_WARNING_READ_AS_DECIMAL, /* digits, base, meant_value */
} BsWarningKind;

typedef struct
{
  BsWarningKind kind;
  BsPlace place;
  guint place_number; /* counted from 1 */
  const char *member;
  const char *meant; /* a string literal */
  BsPlace home;      /* where that member belongs */
  const char *digits;
  BsBase base; /* in which the digits seem to be written */
  guint value;
  guint meant_value;
} BsWarning;

/* An empty array of BsWarning. */
GPtrArray *bs_warnings_new (void);
/* Adds a copy of @warning and of its texts. */
void bs_warnings_add (GPtrArray *warnings, const BsWarning *warning);

#define BS_MAX_OTHER_NAMES 4

typedef struct
{
  const char *name;
  /* Allows a fuzzy match: a name within a typo of it is taken for a misspelling. */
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

/* Renames "Base" to "base" in @object, unless that is there too. It does so in the objects inside
 * it as well. */
void bs_members_mend_case (const BsMembers *members, JsonObject *object);
