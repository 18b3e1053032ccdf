#include "base/bs-packer.h"

#include <string.h>

#define RADIX 32

/* A check value: writing starts from this number, so a correct reading ends with it. */
static const guint8 seal[] = { 19, 7, 26, 11 };

/* A choice takes the slots from @start to @start + @width - 1, out of @total. */
typedef struct
{
  guint start;
  guint width;
  guint total;
} Range;

struct _BsPacker
{
  GArray *written;    /* of Range; NULL in a reader */
  GByteArray *number; /* the least significant digit first */
};

/* Returns the remainder. */
static guint
divide (GByteArray *number, guint divisor)
{
  guint64 rest = 0;

  for (guint i = number->len; i-- > 0;)
    {
      rest = rest * RADIX + number->data[i];
      number->data[i] = rest / divisor;
      rest %= divisor;
    }
  while (number->len > 0 && number->data[number->len - 1] == 0)
    g_byte_array_set_size (number, number->len - 1);
  return rest;
}

static void
multiply_and_add (GByteArray *number, guint factor, guint64 carry)
{
  for (guint i = 0; i < number->len; i++)
    {
      carry += (guint64) number->data[i] * factor;
      number->data[i] = carry % RADIX;
      carry /= RADIX;
    }
  for (; carry > 0; carry /= RADIX)
    g_byte_array_append (number, &(guint8){ carry % RADIX }, 1);
}

static GByteArray *
reverse (const guint8 *digits, guint n_digits)
{
  GByteArray *reversed = g_byte_array_sized_new (n_digits);

  while (n_digits-- > 0)
    g_byte_array_append (reversed, &digits[n_digits], 1);
  return reversed;
}

BsPacker *
bs_packer_new_reader (const guint8 *digits, guint n_digits)
{
  BsPacker *self = g_new0 (BsPacker, 1);

  self->number = reverse (digits, n_digits);
  return self;
}

BsPacker *
bs_packer_new_writer (void)
{
  BsPacker *self = g_new0 (BsPacker, 1);

  self->written = g_array_new (FALSE, FALSE, sizeof (Range));
  self->number = g_byte_array_append (g_byte_array_new (), seal, sizeof seal);
  return self;
}

void
bs_packer_free (BsPacker *self)
{
  g_clear_pointer (&self->written, g_array_unref);
  g_byte_array_unref (self->number);
  g_free (self);
}

guint
bs_pack_number (BsPacker *self, guint value, guint least, guint most)
{
  if (self->written == NULL)
    return least + divide (self->number, most - least + 1);
  g_return_val_if_fail (value >= least && value <= most, least);
  g_array_append_vals (self->written, &(Range){ value - least, 1, most - least + 1 }, 1);
  return value;
}

guint
bs_pack_choice (BsPacker *self, guint value, const guint *weights, guint n_weights)
{
  guint start = 0;
  guint total = 0;

  for (guint i = 0; i < n_weights; i++)
    total += weights[i];
  if (self->written != NULL)
    {
      g_return_val_if_fail (value < n_weights, 0);
      for (guint i = 0; i < value; i++)
        start += weights[i];
      g_array_append_vals (self->written, &(Range){ start, weights[value], total }, 1);
      return value;
    }

  guint slot = divide (self->number, total);
  for (value = 0; slot >= weights[value]; value++)
    slot -= weights[value];
  multiply_and_add (self->number, weights[value], slot);
  return value;
}

/* Roughly how often a byte comes in a short text, in English or Spanish. 0 ends the text. */
static guint
weigh_byte (guint8 byte)
{
  if (byte == '\0' || strchr (" aeinorst", byte) != NULL)
    return 128;
  if (g_ascii_islower (byte))
    return 40;
  return g_ascii_isalnum (byte) || byte == 0xC3 ? 12 : 2;
}

void
bs_pack_text (BsPacker *self, char *text, gsize size)
{
  guint weights[G_MAXUINT8 + 1];

  for (guint byte = 0; byte < G_N_ELEMENTS (weights); byte++)
    weights[byte] = weigh_byte (byte);
  for (gsize i = 0; i < size - 1; i++)
    {
      text[i] = (char) bs_pack_choice (self, (guint8) text[i], weights, G_N_ELEMENTS (weights));
      if (text[i] == '\0')
        return;
    }
  text[size - 1] = '\0';
}

GByteArray *
bs_packer_finish_writing (BsPacker *self)
{
  /* Backwards, since the choice that goes in last comes out first. */
  for (guint i = self->written->len; i-- > 0;)
    {
      const Range range = g_array_index (self->written, Range, i);
      const guint slot = range.start + divide (self->number, range.width);

      multiply_and_add (self->number, range.total, slot);
    }
  return reverse (self->number->data, self->number->len);
}

gboolean
bs_packer_finish_reading (BsPacker *self)
{
  return self->number->len == sizeof seal && memcmp (self->number->data, seal, sizeof seal) == 0;
}
