/* A worksheet's questions in its three layouts: with room to work, compact, and as frames. */
#include "practice/print/bs-sheet.h"

#include "quiz/rules/bs-pixels.h"
#include "quiz/text/bs-question-text.h"
#include "tutor/text/bs-question-blanks.h"

#include <glib/gi18n.h>
#include <math.h>

#define DOT_PITCH 1.5
#define LONGEST_BLANK 32
#define PICTURE_HEIGHT 6.0
/* Of the width of a compact row. */
#define QUESTION_SHARE 0.7

#define FRAME_FONT "Sans"
/* A frame is drawn at this zoom where it fits, so that its boxes can be written in. */
#define FRAME_ZOOM 0.95
#define LEAST_PAIRED_ZOOM 0.8

static double
draw_picture (BsDrawing *page, const char *picture, double left, double top)
{
  return bs_drawing_pixels (page, picture, (BsPoint){ left, top },
                            PICTURE_HEIGHT / MAX (bs_pixels_count_rows (picture), 4));
}

static void
draw_question (BsDrawing *page, guint index, BsQuestion question, cairo_rectangle_t box)
{
  g_auto (BsQuestionText) text = bs_question_text (question);
  const BsAnswerFormat format = bs_question_get_format (question);
  BsConversion conversion;
  const gboolean is_equation =
      bs_skill_as_conversion (bs_question_get_skill (question), &conversion);
  g_autofree char *given =
      g_strconcat (text.given.digits, text.given.subscript, is_equation ? " =" : "", NULL);
  const double right = box.x + box.width, indent = bs_sheet_open_item (page, index, box);
  const double tag = bs_drawing_measure (page, BS_TEXT_CAPTION, text.answer_tag);
  const double blank_end = box.x + MIN (box.width - MAX (tag + 0.3, 3.6), LONGEST_BLANK);
  double line = box.y + 2.1
                + bs_drawing_write_paragraph (page, BS_TEXT_PROSE, indent, box.y + 1.2,
                                              right - indent, text.prompt);

  if (is_equation)
    bs_sheet_draw_blank (page, BS_TEXT_ANSWER, given, box.x, blank_end, line);
  else
    {
      line -= 0.3;
      line += 0.9
              + (text.given.is_picture ? draw_picture (page, given, indent, line - 0.8)
                                       : bs_drawing_write_paragraph (page, BS_TEXT_ANSWER, indent,
                                                                     line, right - indent, given));
      if (format.type->is_picture)
        {
          draw_picture (page, bs_pixels_new_blank (format).text, indent, line - 1.2);
          return;
        }
      bs_sheet_draw_blank (page, BS_TEXT_PROSE, C_ ("worksheet", "Answer:"), indent, blank_end,
                           line);
    }
  bs_drawing_write (page, BS_TEXT_CAPTION, blank_end + 0.3, line + 0.3, BS_ALIGN_START,
                    text.answer_tag);
  for (int row = 0; line + 2 + row * DOT_PITCH < box.y + box.height - 0.8; row++)
    {
      const double y = line + 2 + row * DOT_PITCH;

      bs_drawing_line (page, BS_STROKE_DOTS, { box.x + 0.2, y }, { right, y });
    }
}

static void
lay_out_roomy (BsWorksheet *sheet)
{
  /* Longer numbers need more room to work. */
  const guint bits = sheet->options.set.bits;
  const gboolean are_short = bits == 4 && bs_skills_count (sheet->options.set.skills) == 0;
  const guint columns = bits <= 8 ? 2 : 1;
  const guint rows = are_short ? 5 : bits == 8 ? 3 : 4;
  const double height = (sheet->bottom - bs_sheet_get_first_y (sheet)) / rows;
  cairo_rectangle_t boxes[2];

  for (guint i = 0; i < sheet->questions->len; i++)
    {
      if (i % columns == 0)
        bs_sheet_take_row (sheet, columns, height, boxes);
      draw_question (bs_sheet_get_page (sheet), i, bs_sheet_get_question (sheet, i),
                     boxes[i % columns]);
    }
}

static void
lay_out_compact (BsWorksheet *sheet)
{
  g_autofree cairo_rectangle_t *rows =
      bs_sheet_place_rows (sheet, BS_TEXT_SMALL_PROSE, QUESTION_SHARE);
  BsDrawing *page = NULL;

  for (guint i = 0; i < sheet->questions->len; i++)
    {
      g_autofree char *sentence =
          bs_question_sentence (bs_sheet_get_question (sheet, i), BS_MEDIUM_EYE);

      if (i == 0 || rows[i].y <= rows[i - 1].y)
        page = bs_sheet_start_page (sheet);

      cairo_rectangle_t box = rows[i];
      const double y = box.y + box.height - 0.6;

      bs_sheet_number_row (page, i, box);
      box.width *= QUESTION_SHARE;
      bs_sheet_write_in_box (page, BS_TEXT_PROSE, BS_TEXT_SMALL_PROSE, box, sentence);
      bs_drawing_line (page, BS_STROKE_FAINT, { box.x + box.width + 0.8, y }, { sheet->right, y });
    }
}

/* The empty working of one question. */
typedef struct
{
  BsInset inset;
  gboolean can_pair; /* it fits in half the page's width */
  double head;       /* the height of the question above it */
} Frame;

static Frame
make_frame (const BsWorksheet *sheet, guint index)
{
  g_auto (GStrv) methods =
      g_strsplit (sheet->options.methods != NULL ? sheet->options.methods : "", ",", -1);
  BsBlanks *blanks =
      bs_question_blanks (bs_sheet_get_question (sheet, index), (const char *const *) methods);
  BsCopybook *copybook = bs_copybook_new (blanks, FRAME_FONT, TRUE);

  return (Frame){ { .blanks = blanks, .copybook = copybook },
                  bs_copybook_get_natural_width (copybook) * LEAST_PAIRED_ZOOM
                      <= bs_sheet_column_width (sheet, 2) };
}

/* Returns the frame's height with its question. A frame that is taller than a page shrinks. */
static double
fit_frame (const BsWorksheet *sheet, Frame *frame, double width)
{
  g_autofree char *sentence = bs_question_sentence (frame->inset.blanks->question, BS_MEDIUM_EYE);
  const double height = bs_copybook_arrange (frame->inset.copybook, width, FRAME_ZOOM);

  frame->head = BS_SHEET_HEAD_GAP
                + bs_drawing_measure_paragraph (sheet->ruler, BS_TEXT_PROSE,
                                                width - BS_SHEET_NUMBER_WIDTH, sentence);

  const double shrink =
      MIN (1, (sheet->bottom - bs_sheet_get_first_y (sheet) - frame->head - 1) / height);
  frame->inset.scale = shrink * sheet->em;
  return frame->head + height * shrink + 0.9;
}

static void
place_frame (BsWorksheet *sheet, guint index, Frame frame, cairo_rectangle_t box)
{
  g_autofree char *sentence = bs_question_sentence (frame.inset.blanks->question, BS_MEDIUM_EYE);
  BsDrawing *page = bs_sheet_get_page (sheet);

  bs_drawing_write_paragraph (page, BS_TEXT_PROSE, bs_sheet_open_item (page, index, box),
                              box.y + 1.2, box.width - BS_SHEET_NUMBER_WIDTH, sentence);
  frame.inset.corner = (BsPoint){ box.x * sheet->em, (box.y + frame.head) * sheet->em };
  bs_sheet_add_inset (sheet, frame.inset);
}

static void
lay_out_frames (BsWorksheet *sheet)
{
  const guint count = sheet->questions->len;
  g_autofree Frame *frames = g_new (Frame, count);

  for (guint i = 0; i < count; i++)
    frames[i] = make_frame (sheet, i);
  for (guint i = 0, columns; i < count; i += columns)
    {
      cairo_rectangle_t boxes[2];
      double height = 0;

      columns = i + 1 < count && frames[i].can_pair && frames[i + 1].can_pair ? 2 : 1;
      for (guint column = 0; column < columns; column++)
        height = fmax (
            height, fit_frame (sheet, &frames[i + column], bs_sheet_column_width (sheet, columns)));
      bs_sheet_take_row (sheet, columns, height, boxes);
      for (guint column = 0; column < columns; column++)
        place_frame (sheet, i + column, frames[i + column], boxes[column]);
    }
}

void
bs_sheet_lay_out_questions (BsWorksheet *sheet)
{
  if (sheet->options.layout == BS_SHEET_COMPACT)
    lay_out_compact (sheet);
  else if (sheet->options.layout == BS_SHEET_FRAMES)
    lay_out_frames (sheet);
  else
    lay_out_roomy (sheet);
}
