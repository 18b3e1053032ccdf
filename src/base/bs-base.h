/* The bases table, which drives every field, prompt and conversion. */
#pragma once

#include <glib.h>

typedef enum
{
  BS_BASE_BIN,
  BS_BASE_OCT,
  BS_BASE_DEC,
  BS_BASE_HEX,
} BsBase;
#define BS_N_BASES 4

typedef struct
{
  const char *key;
  guint radix;
  guint bits; /* per digit; 0 for decimal */
  const char *regex;
  const char *prefixes[6]; /* the usual one first; they end in NULL */
  const char *suffix;      /* NULL where the base has none */
  const char *subscript;
  const char *digits;
} BsBaseInfo;

extern const BsBaseInfo bases[BS_N_BASES];

#define BS_DIGITS "0123456789ABCDEF"

/* Reads a key in either case. */
gboolean bs_base_from_key (const char *key, BsBase *base);
/* Fills @keys with the bases' keys, in the order of the table, and a final NULL. */
void bs_base_list_keys (gboolean with_decimal, const char *keys[BS_N_BASES + 1]);
BsBase bs_base_from_radix (guint radix);
/* Whether the whole of @digits matches the base's regex. */
gboolean bs_base_matches (BsBase base, const char *digits);
