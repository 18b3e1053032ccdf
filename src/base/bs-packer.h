/* Packs a series of choices into one big number, in base 32. A likely choice takes less room than
 * an unlikely one, down to a fraction of a bit: this is rANS, with a state that is never flushed.
 *
 * The same calls write and read, so a format is described once. Each takes the value to write, and
 * returns the value that was written or read. Released codes depend on the arithmetic. */
#pragma once

#include <glib.h>

typedef struct _BsPacker BsPacker;

BsPacker *bs_packer_new_writer (void);
/* @digits are from 0 to 31, the most significant first. */
BsPacker *bs_packer_new_reader (const guint8 *digits, guint n_digits);
void bs_packer_free (BsPacker *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsPacker, bs_packer_free)

/* A number from @least to @most, all equally likely. */
guint bs_pack_number (BsPacker *self, guint value, guint least, guint most);
/* A number below @n_weights, as likely as its weight says. No weight is 0. */
guint bs_pack_choice (BsPacker *self, guint value, const guint *weights, guint n_weights);
/* Text of fewer than @size bytes, which a reader puts in @text. It need not be UTF-8. */
void bs_pack_text (BsPacker *self, char *text, gsize size);

/* The digits of all that was written. */
GByteArray *bs_packer_finish_writing (BsPacker *self);
/* Whether every digit was used and the check value fits, which damaged digits almost never do. */
gboolean bs_packer_finish_reading (BsPacker *self);
