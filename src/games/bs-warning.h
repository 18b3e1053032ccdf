/* Something in a level that opens, but probably not as its author meant. Facts only, like errors.
 */
#pragma once

#include "numbers/bs-base.h"

/* The objects of a match file, each inside the one before it. */
typedef enum
{
  BS_SCOPE_TOP,
  BS_SCOPE_SETUP,
  BS_SCOPE_LOCK,
} BsScope;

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
  BsScope scope;
  guint lock; /* counted from 1 */
  const char *member;
  const char *meant; /* a string literal */
  BsScope home;      /* where that member belongs */
  const char *digits;
  BsBase base; /* in which the digits seem to be written */
  guint value;
  guint meant_value;
} BsWarning;

/* An empty array of BsWarning. */
GPtrArray *bs_warnings_new (void);
/* Adds a copy of @warning and of its texts. */
void bs_warnings_add (GPtrArray *warnings, const BsWarning *warning);
