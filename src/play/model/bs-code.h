/* Codes: an activity in a few characters that can be copied from a whiteboard. */
#pragma once

#include "play/model/bs-activity.h"

#define BS_CODE_SYMBOL_BITS 5
#define BS_MAX_CODE_SYMBOLS 800
/* The letter, the version and the check, around the symbols. */
#define BS_CODE_FRAME_LENGTH 4
#define BS_MAX_CODE_FIELDS 6

/* A released layout never changes, nor does what its codes generate. A better generator takes the
 * same letter with the next version, and the old layout stays beside it. */
struct _BsCodeLayout
{
  const BsActivity *activity;
  char letter;
  char version;
  /* In bits, adding up to whole symbols. With none, the symbols are free and of any number. */
  guint8 widths[BS_MAX_CODE_FIELDS];
  /* Whether @code stands for something. If it fails without setting @error, the code is reported as
   * mistyped. */
  gboolean (*check) (const BsCode *code, GError **error);
  gboolean is_pasted; /* too long to type, so it is written without dashes */
  /* Optional. Replaces the activity's new_match() where only a search can tell whether the code is
   * playable. */
  BsMatch *(*open) (const BsCode *code, GError **error);
};

struct _BsCode
{
  const BsCodeLayout *layout;
  guint length;
  guint8 symbols[BS_MAX_CODE_SYMBOLS]; /* from 0 to 31 */
};

/* @fields has a value for each of the layout's widths. */
BsCode bs_code_pack (const BsCodeLayout *layout, const guint32 *fields);
guint32 bs_code_get_field (const BsCode *self, guint nth);

char *bs_code_write (BsCode code);
/* @text may be any bytes, or NULL. Case, spaces, dashes and invisible marks do not matter, and O, I
 * and L read as digits. */
gboolean bs_code_read (const char *text, BsCode *code, GError **error);
