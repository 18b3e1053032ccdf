/* A worksheet's answers, as a key or worked on blackboards. */
#include "practice/print/bs-sheet.h"

#include "print/bs-blackboard.h"
#include "quiz/text/bs-question-text.h"

/* Of the width of a row of the key. */
#define ANSWER_SHARE 0.38
#define BOARD_GAP 2.2
#define BOARD_SCALE 0.85
/* Boards shrink this far if that puts two answers side by side. */
#define LEAST_PAIRED_SCALE 0.75

static void
lay_out_key (BsWorksheet *sheet)
{
  g_autofree cairo_rectangle_t *rows =
      bs_sheet_place_rows (sheet, BS_TEXT_CAPTION, 1 - ANSWER_SHARE);
  BsDrawing *page = NULL;

  for (guint i = 0; i < sheet->questions->len; i++)
    {
      const BsQuestion question = bs_sheet_get_question (sheet, i);
      g_auto (BsValueText) value = bs_answer_text (question, bs_question_solve (question));
      g_autofree char *answer = g_strconcat (value.digits, value.subscript, NULL);
      g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EYE);

      if (i == 0 || rows[i].y <= rows[i - 1].y)
        page = bs_sheet_start_page (sheet);

      const cairo_rectangle_t box = rows[i];
      const double split = ANSWER_SHARE * box.width;

      bs_sheet_number_row (page, i, box);
      bs_drawing_line (page, BS_STROKE_FAINT, { sheet->left, box.y }, { sheet->right, box.y });
      bs_sheet_write_in_box (page, BS_TEXT_ANSWER, BS_TEXT_SMALL_FIGURES,
                             (cairo_rectangle_t){ box.x, box.y, split - 0.5, box.height }, answer);
      bs_sheet_write_in_box (
          page, BS_TEXT_CAPTION, BS_TEXT_CAPTION,
          (cairo_rectangle_t){ box.x + split, box.y, box.width - split, box.height }, sentence);
    }
}

/* The blackboards of one question, side by side. */
typedef struct
{
  guint count;
  BsDrawing *boards[BS_MAX_METHODS];
  double offsets[BS_MAX_METHODS]; /* in points before scaling */
  double scale;
  BsPoint size;
  double head; /* the height of the solved question above them */
  gboolean can_pair;
} WorkedAnswer;

static WorkedAnswer
work_answer (BsWorksheet *sheet, BsQuestion question)
{
  g_auto (BsQuestionText) text = bs_question_text (question);
  g_autoptr (BsWorking) working = bs_question_working (question);
  WorkedAnswer answer = { .count = working->methods->len };
  BsPoint all = { 0 };

  for (guint i = 0; i < answer.count; i++)
    {
      answer.boards[i] = bs_blackboard_new (sheet->context, working->methods->pdata[i]);
      answer.offsets[i] = i == 0 ? 0 : all.x + BOARD_GAP * sheet->em;

      const BsPoint one = bs_drawing_get_size (answer.boards[i]);
      all = (BsPoint){ answer.offsets[i] + one.x, MAX (all.y, one.y) };
    }

  const double paired_scale = bs_sheet_column_width (sheet, 2) * sheet->em / all.x;
  answer.can_pair = paired_scale >= LEAST_PAIRED_SCALE;
  answer.scale =
      MIN (BOARD_SCALE,
           answer.can_pair ? paired_scale : bs_sheet_column_width (sheet, 1) * sheet->em / all.x);
  answer.head =
      BS_SHEET_HEAD_GAP
      + bs_drawing_measure_paragraph (sheet->ruler, BS_TEXT_ANSWER,
                                      bs_sheet_column_width (sheet, answer.can_pair ? 2 : 1)
                                          - BS_SHEET_NUMBER_WIDTH - 0.4,
                                      text.solved);
  answer.size = (BsPoint){ all.x * answer.scale / sheet->em,
                           answer.head + all.y * answer.scale / sheet->em + 0.9 };
  return answer;
}

static void
place_answer (BsWorksheet *sheet, guint index, const WorkedAnswer *answer, cairo_rectangle_t box)
{
  BsDrawing *drawing = bs_sheet_get_page (sheet);
  g_auto (BsQuestionText) text = bs_question_text (bs_sheet_get_question (sheet, index));
  const double left = box.x + (box.width - answer->size.x) / 2;

  bs_drawing_write_paragraph (drawing, BS_TEXT_ANSWER, bs_sheet_open_item (drawing, index, box),
                              box.y + 1.2, box.width - BS_SHEET_NUMBER_WIDTH - 0.4, text.solved);
  for (guint i = 0; i < answer->count; i++)
    bs_sheet_add_inset (
        sheet, (BsInset){ .board = answer->boards[i],
                          .corner = { left * sheet->em + answer->offsets[i] * answer->scale,
                                      (box.y + answer->head) * sheet->em },
                          .scale = answer->scale });
}

static void
lay_out_workings (BsWorksheet *sheet)
{
  const guint count = sheet->questions->len;
  g_autofree WorkedAnswer *answers = g_new (WorkedAnswer, count);

  for (guint i = 0; i < count; i++)
    answers[i] = work_answer (sheet, bs_sheet_get_question (sheet, i));
  for (guint i = 0, columns; i < count; i += columns)
    {
      cairo_rectangle_t boxes[2];

      columns = i + 1 < count && answers[i].can_pair && answers[i + 1].can_pair ? 2 : 1;
      bs_sheet_take_row (sheet, columns, MAX (answers[i].size.y, answers[i + columns - 1].size.y),
                         boxes);
      for (guint column = 0; column < columns; column++)
        place_answer (sheet, i + column, &answers[i + column], boxes[column]);
    }
}

void
bs_sheet_lay_out_answers (BsWorksheet *sheet)
{
  sheet->is_at_answers = TRUE;
  sheet->y = sheet->bottom;
  if (sheet->options.answers == BS_SHEET_WORKED)
    lay_out_workings (sheet);
  else if (sheet->options.answers == BS_SHEET_KEY)
    lay_out_key (sheet);
}
