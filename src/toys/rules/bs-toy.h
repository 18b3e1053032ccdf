/* A toy: a thing to handle, with no wrong answer.
 *
 * Everything that changes a toy is a command, such as "bits 1101" or "add 1", and everything that
 * it shows is a named reading, such as "unsigned". So a lesson can set a toy up, state a goal and
 * show the way there in plain text, and a test can play it all without a window.
 *
 * Signal: `changed`, after any commands. */
#pragma once

#include "bs-toy-list.h"
#include "quiz/rules/bs-exact.h"

#include <glib-object.h>

/* What a toy implements. Its state is a plain struct, which starts zeroed. */
typedef struct
{
  const char *id;
  gsize state_size;
  const char *defaults;  /* commands that make the zeroed state valid */
  const char *free_play; /* commands that set it up when it opens by itself */
  /* Returns FALSE for a command that it does not know. @argument may be empty. */
  gboolean (*act) (gpointer state, const char *verb, const char *argument);
  /* In ASCII, untranslated. Returns NULL for a reading that it does not have. */
  char *(*read) (gconstpointer state, const char *name);
} BsToyRules;

#define BS_DECLARE_TOY(name) extern const BsToyRules bs_##name##_toy;
BS_FOR_EACH_TOY (BS_DECLARE_TOY)

#define BS_TYPE_TOY (bs_toy_get_type ())
G_DECLARE_FINAL_TYPE (BsToy, bs_toy, BS, TOY, GObject)

/* NULL for an unknown @id. */
BsToy *bs_toy_new (const char *id);
const BsToyRules *bs_toy_get_rules (BsToy *self);
gconstpointer bs_toy_get_state (BsToy *self);

/* Runs @commands, which are parted by semicolons. Returns FALSE if one is unknown. Every toy knows
 * "show PART…", which names the optional parts on view, and "lock PART…". */
gboolean bs_toy_run (BsToy *self, const char *commands);
/* Resets the toy to its defaults, runs @commands, and clears the reading "last". */
gboolean bs_toy_set_up (BsToy *self, const char *commands);

gboolean bs_toy_shows (BsToy *self, const char *part);
gboolean bs_toy_is_locked (BsToy *self, const char *part);

/* Every toy has the reading "last", the verb of the latest command since it was set up. */
char *bs_toy_read (BsToy *self, const char *name);
/* Whether all of the space-separated @conditions hold, such as "unsigned=13 last=add gap>1". Spaces
 * within a reading are ignored. The signs are =, != and >. */
gboolean bs_toy_meets (BsToy *self, const char *conditions);

/* For a toy's own commands. The first skips spaces and points. */
gboolean bs_toy_parse_bits (const char *text, guint most, BsPattern *pattern);
gboolean bs_toy_parse_int (const char *text, int least, int most, int *number);
/* @choices end in NULL. */
gboolean bs_toy_parse_choice (const char *text, const char *const *choices, guint *index);

/* For a toy's own readings. */
char *bs_toy_write_int (gint64 number);
char *bs_toy_write_bits (BsPattern pattern);
char *bs_toy_write_flag (gboolean flag);
/* The place values of @width bits from the left, down to 2^@lowest: "-4 2 1 1/2". */
char *bs_toy_write_weights (guint width, int lowest, gboolean is_signed);
