#include "practice/print/bs-worksheet.h"

#include "practice/model/bs-set-activity.h"
#include "practice/print/bs-sheet.h"
#include "print/bs-paper.h"
#include "quiz/text/bs-practice-text.h"

#include <glib/gi18n.h>

#define FONT "Sans 10.5"
#define MARGIN_POINTS 46

static const BsInks paper_inks = { .faint = { 0.36, 0.36, 0.36 }, .paper = { 1, 1, 1 } };

static void
clear_inset (gpointer data)
{
  BsInset *inset = data;

  g_clear_pointer (&inset->board, bs_drawing_free);
  g_clear_pointer (&inset->copybook, bs_copybook_free);
  g_clear_pointer (&inset->blanks, bs_blanks_free);
}

/* The pages of questions and of answers are numbered apart, since pupils get only the first. */
static void
write_footers (BsWorksheet *self, guint first_page, const char *format)
{
  const GPtrArray *pages = self->pages;
  const double y = self->bottom + 1.3;
  g_autofree char *code = bs_code_write (bs_set_code (self->options.set));
  /* Translators: %s is the code that opens the same questions in the program. */
  g_autofree char *line = g_strdup_printf (_ ("Binary Snake code: %s"), code);

  for (guint i = first_page; i < pages->len; i++)
    {
      g_autofree char *number =
          g_strdup_printf (format, i - first_page + 1, pages->len - first_page);

      /* The code is hidden only to keep the answers secret, so their own pages always have it. */
      if (!self->options.hides_code || self->is_at_answers)
        bs_drawing_write (pages->pdata[i], BS_TEXT_PROSE, self->left, y, BS_ALIGN_START, line);
      bs_drawing_write (pages->pdata[i], BS_TEXT_CAPTION, self->right, y, BS_ALIGN_END, number);
    }
}

BsWorksheet *
bs_worksheet_new (const BsWorksheetOptions *options, double width, double height)
{
  g_return_val_if_fail (options->count >= 1 && options->count <= BS_MAX_SET_QUESTIONS, NULL);

  BsWorksheet *self = g_new0 (BsWorksheet, 1);

  self->options = *options;
  self->questions = bs_question_set_generate (&options->set, options->count);
  self->topic = bs_set_description (&options->set);
  self->context = bs_paper_create_context (FONT);
  self->ruler = bs_drawing_new (self->context);
  self->em = bs_drawing_get_em (self->ruler);
  self->left = self->top = MARGIN_POINTS / self->em;
  self->right = width / self->em - self->left;
  self->y = self->bottom = height / self->em - self->top - 1;
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) bs_drawing_free);
  self->insets = g_array_new (FALSE, FALSE, sizeof (BsInset));
  g_array_set_clear_func (self->insets, clear_inset);

  bs_sheet_lay_out_questions (self);
  write_footers (self, 0, _ ("Page %1$u of %2$u"));

  const guint first_answers = self->pages->len;
  bs_sheet_lay_out_answers (self);
  write_footers (self, first_answers, _ ("Answers, page %1$u of %2$u"));
  return self;
}

void
bs_worksheet_free (BsWorksheet *self)
{
  g_ptr_array_unref (self->pages);
  g_array_unref (self->insets);
  bs_drawing_free (self->ruler);
  g_object_unref (self->context);
  g_array_unref (self->questions);
  g_free (self->topic);
  g_free (self);
}

guint
bs_worksheet_get_n_pages (const BsWorksheet *self)
{
  return self->pages->len;
}

static void
draw_inset (const BsInset *inset, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, inset->corner.x, inset->corner.y);
  cairo_scale (cr, inset->scale, inset->scale);
  if (inset->board != NULL)
    bs_drawing_paint_from_corner (inset->board, cr, &bs_paper_palette, BS_ALL_STEPS);
  else
    bs_copybook_draw_frame (inset->copybook, cr, &paper_inks);
  cairo_restore (cr);
}

void
bs_worksheet_draw_page (const BsWorksheet *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < self->pages->len);

  bs_drawing_paint (self->pages->pdata[page], cr, &bs_paper_palette, BS_ALL_STEPS);
  for (guint i = 0; i < self->insets->len; i++)
    if (g_array_index (self->insets, BsInset, i).page == page)
      draw_inset (&g_array_index (self->insets, BsInset, i), cr);
}

GBytes *
bs_worksheet_make_pdf (const BsWorksheetOptions *options)
{
  const BsPaper paper = bs_paper_for_locale ();
  g_autoptr (BsWorksheet) sheet = bs_worksheet_new (options, paper.width, paper.height);

  return bs_paper_make_pdf (paper, C_ ("worksheet", "Worksheet"), bs_worksheet_get_n_pages (sheet),
                            (BsPagePainter) bs_worksheet_draw_page, sheet);
}
