#include "topics/images/bs-bitmap.h"

#include "base/bs-number.h"

#include <string.h>

#define MOST_SIDE 8

static const char *const keys[] = { "white", "black", "greys", NULL };
/* The symbols of each key, in the order of their codes. */
static const char *const symbols[] = { "#.", ".#", BS_PIXEL_SYMBOLS };

guint
bs_bitmap_get_depth (BsBitmap self)
{
  return self.key == BS_KEY_GREYS ? 2 : 1;
}

const char *
bs_bitmap_key_word (BsBitmapKey key)
{
  return keys[key];
}

BsPattern
bs_bitmap_get_bits (BsBitmap self)
{
  const guint depth = bs_bitmap_get_depth (self);
  BsPattern pattern = { 0, self.columns * self.rows * depth };

  for (guint i = 0; i < self.columns * self.rows; i++)
    pattern.bits = pattern.bits << depth | self.codes[i];
  return pattern;
}

void
bs_bitmap_set_bits (BsBitmap *self, BsPattern pattern)
{
  const guint depth = bs_bitmap_get_depth (*self);

  for (guint i = self->columns * self->rows; i-- > 0; pattern.bits >>= depth)
    self->codes[i] = pattern.bits & bs_mask (depth);
}

BsBitmap
bs_bitmap_get_row (BsBitmap self, guint row)
{
  BsBitmap one = { self.key, self.columns, 1 };

  memcpy (one.codes, self.codes + (gsize) row * self.columns, self.columns);
  return one;
}

static BsAnswer
part_rows (const char *text, guint length)
{
  BsAnswer parted = { 0 };

  for (gsize at = 0; at < strlen (text); at += length)
    bs_answer_append (&parted, " ", "%.*s", (int) length, text + at);
  return parted;
}

BsAnswer
bs_bitmap_write (BsBitmap self, gboolean as_picture)
{
  char pixels[BS_MOST_PIXELS + 1] = { 0 };

  if (!as_picture)
    return part_rows (bs_pattern_write (bs_bitmap_get_bits (self)).text,
                      self.columns * bs_bitmap_get_depth (self));
  for (guint i = 0; i < self.columns * self.rows; i++)
    pixels[i] = symbols[self.key][self.codes[i]];
  return part_rows (pixels, self.columns);
}

/* In both types, a format's group is the length of a row. */

static gboolean
read_picture (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  const BsAnswer pixels = bs_pixels_tidy (text);

  if (pixels.text[strspn (pixels.text, format.type->keys)] != '\0')
    return bs_refuse_form (
        error, strlen (format.type->keys) == 2
                   ? N_ ("Write # for a black pixel, and . for a white one.")
                   : N_ ("Write # for black, + for dark grey, : for light grey and . for white."));
  if (strlen (pixels.text) != format.width)
    return bs_refuse_form (error, strlen (pixels.text) < format.width
                                      ? N_ ("Some pixels have no colour yet.")
                                      : N_ ("That is more pixels than there is room for."));
  *answer = part_rows (pixels.text, format.group);
  return TRUE;
}

static gboolean
read_rows (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  bs_text_remove (text, " /,;");
  if (!bs_pattern_read (format, text, right, answer, error))
    return FALSE;
  *answer = part_rows (answer->text, format.group);
  return TRUE;
}

static void
spell_rows (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  bs_spellings_vary (spellings, " ", "");
  bs_spellings_vary (spellings, " ", ", ");
  bs_text_remove (answer.text, " ");
  if (!format.type->is_picture)
    bs_pattern_type.spell (format, answer, spellings);
}

static const BsAnswerType two_colour_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "#.",
  .prompt = N_ ("Paint it, or type # for black and . for white"),
  .tag = "",
  .is_verbatim = TRUE,
  .is_picture = TRUE,
  .read = read_picture,
  .spell = spell_rows,
};

static const BsAnswerType greys_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = BS_PIXEL_SYMBOLS,
  .prompt = N_ ("Paint it, or type # + : . from black to white"),
  .tag = "",
  .is_verbatim = TRUE,
  .is_picture = TRUE,
  .read = read_picture,
  .spell = spell_rows,
};

static const BsAnswerType rows_type = {
  .layout = BS_ANSWER_IS_PARTS,
  .read = read_rows,
  .spell = spell_rows,
};

BsAnswerFormat
bs_bitmap_get_format (BsBitmap self, gboolean as_picture)
{
  const guint length = self.columns * (as_picture ? 1 : bs_bitmap_get_depth (self));

  return (BsAnswerFormat){ !as_picture                ? &rows_type
                           : self.key == BS_KEY_GREYS ? &greys_type
                                                      : &two_colour_type,
                           BS_BASE_BIN, length * self.rows, .group = length };
}

/* Sets the columns and the codes of a bitmap that has only its key. */
static gboolean
read_row (BsOperands *words, gboolean as_picture, BsBitmap *row)
{
  const guint depth = bs_bitmap_get_depth (*row);
  guint64 bits, width;

  row->rows = 1;
  if (!as_picture)
    {
      if (!bs_operands_pattern (words, BS_BASE_BIN, 2 * depth, MOST_SIDE * depth, &bits, &width))
        return FALSE;
      row->columns = width / depth;
      bs_bitmap_set_bits (row, (BsPattern){ bits, width });
      return width % depth == 0
             || bs_operands_forbid (words, N_ ("“%s” needs two bits for each pixel."));
    }

  const BsAnswer pixels = bs_pixels_tidy (bs_operands_next (words));
  row->columns = strlen (pixels.text);
  if (strspn (pixels.text, symbols[row->key]) != row->columns)
    return bs_operands_forbid (words,
                               N_ ("“%s” is not a row of pixels. Write # for black and . for "
                                   "white; with greys, also + for dark and : for light."));
  if (row->columns < 2 || row->columns > MOST_SIDE)
    return bs_operands_forbid (words, N_ ("“%s” must have from 2 to 8 pixels."));
  for (guint i = 0; i < row->columns; i++)
    row->codes[i] = strchr (symbols[row->key], pixels.text[i]) - symbols[row->key];
  return TRUE;
}

gboolean
bs_operands_bitmap (BsOperands *words, gboolean as_picture, BsBitmap *bitmap)
{
  guint64 key;

  if (!bs_operands_choice (words, keys, &key))
    return FALSE;
  for (*bitmap = (BsBitmap){ key }; bs_operands_are_left (words); bitmap->rows++)
    {
      BsBitmap row = { key };

      if (!read_row (words, as_picture, &row))
        return FALSE;
      if (bitmap->rows > 0 && row.columns != bitmap->columns)
        return bs_operands_forbid (words, N_ ("“%s” is not as long as the first row."));
      if (bitmap->rows == MOST_SIDE
          || (bitmap->rows + 1) * row.columns * bs_bitmap_get_depth (row) > BS_MAX_DIGITS)
        return bs_operands_forbid (words, N_ ("A picture may have 8 rows and 64 bits at most."));
      bitmap->columns = row.columns;
      memcpy (bitmap->codes + (gsize) bitmap->rows * row.columns, row.codes, row.columns);
    }
  return bitmap->rows >= 2
         || bs_operands_forbid (words, N_ ("Give at least two rows, with a space between them."));
}
