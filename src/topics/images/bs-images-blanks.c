#include "topics/images/bs-images-text.h"
#include "tutor/text/bs-chain-blanks.h"

#include <glib/gi18n.h>

static BsEntry
enter_row (BsBitmap row, gboolean as_picture)
{
  return bs_entry_text (bs_bitmap_get_format (row, as_picture), bs_bitmap_write (row, as_picture));
}

static void
ask_row_bits (BsTable *table, BsBitmap row, guint number, const char *prompt, const char *how)
{
  BsBlank *blank = bs_line_ask (table, "pixel", enter_row (row, FALSE));

  bs_blank_prompt (blank, prompt, number);
  bs_blank_hint (blank, "%s", how);
  bs_blank_hint (blank, _ ("Row %1$u is %2$s₂."), number, blank->entry.shown);
}

static void
foresee_slips (BsBlank *blank, BsBitmap row, gboolean as_picture)
{
  const BsPattern bits = bs_bitmap_get_bits (row);
  BsBitmap wrong = row;

  bs_bitmap_set_bits (&wrong, bs_pattern (~bits.bits, bits.width));
  bs_blank_foresee (blank, bs_bitmap_write (wrong, as_picture), "%s %s",
                    _ ("The colours are swapped."), bs_bitmap_explain_key (row));
  for (guint i = 0; i < row.columns; i++)
    wrong.codes[i] = row.codes[row.columns - 1 - i];
  bs_blank_foresee (blank, bs_bitmap_write (wrong, as_picture), "%s",
                    _ ("That is back to front. Every row starts at the left."));
}

static void
work_painting (BsBlanks *blanks, BsBitmap bitmap)
{
  const char *key = bs_bitmap_explain_key (bitmap);
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Cut the bits into rows, and paint each"),
                                        bs_bitmap_explain_symbols (bitmap));

  for (guint i = 0; i < bitmap.rows; i++)
    {
      const BsBitmap row = bs_bitmap_get_row (bitmap, i);
      const BsAnswer bits = bs_bitmap_write (row, FALSE);

      bs_table_add_line (table, "? → ?");
      ask_row_bits (table, row, i + 1, _ ("Which bits belong to row %u?"),
                    bs_blanks_printf (blanks, _ ("Each row takes the next %u bits of the file."),
                                      bs_bitmap_get_bits (row).width));

      BsBlank *blank = bs_line_ask (table, "pixel", enter_row (row, TRUE));
      bs_blank_prompt (blank, _ ("Paint row %1$u. %2$s"), i + 1, key);
      bs_blank_hint (blank, "%s %s", key, bs_bitmap_explain_symbols (bitmap));
      bs_blank_hint (blank, _ ("Row %1$u: %2$s₂ is painted “%3$s”."), i + 1, bits.text,
                     bs_bitmap_mark_picture (row).text);
      foresee_slips (blank, row, TRUE);
      bs_line_add_pixels (table, bs_bitmap_write (row, TRUE).text);
    }
  bs_blanks_ask_answer (blanks, _ ("Write the rows one after another, from the top."));
}

static void
work_reading (BsBlanks *blanks, BsBitmap bitmap)
{
  const char *key = bs_bitmap_explain_key (bitmap);
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Row by row"), key);

  for (guint i = 0; i < bitmap.rows; i++)
    {
      const BsBitmap row = bs_bitmap_get_row (bitmap, i);

      bs_table_add_line (table, "?");
      bs_line_add_pixels (table, bs_bitmap_write (row, TRUE).text);
      ask_row_bits (table, row, i + 1, _ ("Write row %u as bits."),
                    bs_blanks_printf (blanks, _ ("Go from left to right. %s"), key));
      bs_blank_describe (bs_blanks_get_last (blanks), _ ("Its pixels are “%s”."),
                         bs_bitmap_mark_picture (row).text);
      foresee_slips (bs_blanks_get_last (blanks), row, FALSE);
    }
  /* The whole picture shows from the start, and not row by row. */
  for (guint i = 0; i < table->spots->len; i++)
    ((BsSpot *) table->spots->pdata[i])->from = table->from;
  bs_blanks_ask_answer (blanks, _ ("Write the rows one after another, from the top."));
}

static void
ask_depth (BsBlanks *blanks, BsImage image)
{
  const char *how = bs_blanks_printf (
      blanks, _ ("Find the first column with at least %u values, and read its number of bits."),
      image.colours);

  bs_blanks_count_values (blanks, image.depth);

  BsTable *table = bs_blanks_add_lines (blanks, _ ("Colour depth"), NULL);
  bs_table_add_line (table, "? %s", _ ("bits"));

  BsBlank *blank = bs_line_ask (table, "count", bs_entry_count (image.depth));
  bs_blank_hint (blank, "%s", how);
  bs_blank_hint (blank, _ ("%1$s The answer is %2$s."), how, blank->entry.shown);
}

void
bs_images_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  if (bs_question_has_bitmap (question))
    {
      (question.verb == BS_IMAGES_TO_PICTURE ? work_painting : work_reading) (
          blanks, bs_question_as_bitmap (question));
      return;
    }

  const BsImage image = bs_question_as_image (question);
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    bs_capacity_add_blanks (bs_image_ask_bits_for (image), blanks);
  else if (image.colours != 0)
    ask_depth (blanks, image);
  if (image.colours != 0)
    bs_blank_prompt (bs_blanks_get_last (blanks),
                     _ ("How many bits does a pixel need, for %u colours?"), image.colours);
  if (question.verb == BS_IMAGES_SIZE)
    bs_blanks_add_chain (blanks, bs_question_get_chain (question));
}
