#include "classroom/print/bs-exam.h"

#include "classroom/model/bs-marks.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-class-text.h"
#include "print/bs-drawing.h"
#include "print/bs-paper.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

#define FONT "Sans 10.5"
#define EXTENSION ".pdf"
#define MARGIN_POINTS 46
/* In ems. */
#define NUMBER_WIDTH 2.4
#define POINTS_WIDTH 3.4
#define VERSION_WIDTH 8
#define ROOM_TO_WORK 5.2
#define ANSWER_LINE 22
#define HEADING_ROOM 2.6

/* The pages of the papers or of the keys, as they are filled from top to bottom. */
typedef struct
{
  const BsAssignment *assignment;
  gboolean is_key;
  PangoContext *context;
  BsDrawing *ruler;
  GPtrArray *pages; /* of BsDrawing */
  BsDrawing *page;
  char *version; /* "Version B", or NULL if there is only one */
  double left, right, top, bottom;
  double y;
} Layout;

static double
write_paragraph (const Layout *layout, BsTextStyle style, double left, double right,
                 const char *text)
{
  return bs_drawing_write_paragraph (layout->page, style, left, layout->y, right - left, text);
}

static void
draw_blank (const Layout *layout, const char *label, double left, double right)
{
  const double width =
      bs_drawing_write (layout->page, BS_TEXT_PROSE, left, layout->y, BS_ALIGN_START, label);

  bs_drawing_line (layout->page, BS_STROKE_FAINT, { left + width + 0.5, layout->y + 0.55 },
                   { right, layout->y + 0.55 });
}

static guint
add_up_points (const BsAssignment *assignment)
{
  guint points = 0;

  for (guint number = 1; number <= assignment->items->len; number++)
    if (bs_item_is_set (bs_assignment_get_item (assignment, number)))
      points += bs_item_get_points (bs_assignment_get_item (assignment, number));
  return points;
}

/* Every page has a line for the name, since sheets come apart. */
static void
start_page (Layout *layout, gboolean is_first)
{
  const char *title = bs_assignment_title (layout->assignment);
  g_autofree char *heading =
      layout->is_key ? g_strdup_printf (_ ("Key: %s"), title) : g_strdup (title);
  g_autofree char *total = g_strdup_printf ("/ %u", add_up_points (layout->assignment));

  layout->page = bs_drawing_new (layout->context);
  g_ptr_array_add (layout->pages, layout->page);
  layout->y = layout->top + 0.6;
  if (layout->version != NULL)
    bs_drawing_write (layout->page, BS_TEXT_HEADING, layout->right, layout->y, BS_ALIGN_END,
                      layout->version);
  layout->y += 0.9
               + write_paragraph (layout, is_first ? BS_TEXT_TITLE : BS_TEXT_HEADING, layout->left,
                                  layout->right - VERSION_WIDTH, heading);
  if (layout->is_key)
    return;
  draw_blank (layout, C_ ("worksheet", "Name:"), layout->left, layout->right - 23);
  if (is_first)
    {
      const double width = bs_drawing_write (layout->page, BS_TEXT_PROSE, layout->right, layout->y,
                                             BS_ALIGN_END, total);

      draw_blank (layout, C_ ("worksheet", "Date:"), layout->right - 22, layout->right - 12);
      draw_blank (layout, _ ("Points:"), layout->right - 11, layout->right - width - 0.3);
    }
  layout->y += 2.4;
}

static void
make_room (Layout *layout, double height)
{
  if (layout->y + height > layout->bottom)
    start_page (layout, FALSE);
}

static double
measure (const Layout *layout, BsTextStyle style, const char *text)
{
  return bs_drawing_measure_paragraph (
      layout->ruler, style, layout->right - layout->left - NUMBER_WIDTH - POINTS_WIDTH, text);
}

static char *
write_answer (BsQuestion question)
{
  g_auto (BsValueText) value = bs_answer_text (question, bs_question_solve (question));

  return g_strconcat (value.digits, value.subscript, NULL);
}

static double
measure_question (const Layout *layout, BsQuestion question)
{
  g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EYE);
  g_autofree char *answer = write_answer (question);

  return layout->is_key ? measure (layout, BS_TEXT_CAPTION, sentence)
                              + measure (layout, BS_TEXT_ANSWER, answer) + 0.5
                        : measure (layout, BS_TEXT_PROSE, sentence) + ROOM_TO_WORK + 1.8;
}

static void
add_question (Layout *layout, BsQuestion question, guint number, const char *points)
{
  const double height = measure_question (layout, question);
  const double left = layout->left + NUMBER_WIDTH, right = layout->right - POINTS_WIDTH;
  g_autofree char *label = g_strdup_printf ("%u.", number);
  g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EYE);
  g_autofree char *answer = write_answer (question);

  make_room (layout, height - 1);

  const double end = layout->y + height;

  bs_drawing_write (layout->page, BS_TEXT_HEADING, left - 0.5, layout->y, BS_ALIGN_END, label);
  bs_drawing_write (layout->page, BS_TEXT_CAPTION, layout->right, layout->y, BS_ALIGN_END, points);
  layout->y += write_paragraph (layout, layout->is_key ? BS_TEXT_CAPTION : BS_TEXT_PROSE, left,
                                right, sentence);
  if (layout->is_key)
    write_paragraph (layout, BS_TEXT_ANSWER, left, right, answer);
  else
    {
      /* Every answer line has the same length, so that none hints at its answer. */
      layout->y = end - 2;
      draw_blank (layout, C_ ("worksheet", "Answer:"), layout->right - ANSWER_LINE - 5,
                  layout->right);
    }
  layout->y = end;
}

/* @number counts the questions, and is advanced past this item's. */
static void
add_item (Layout *layout, const BsItem *item, const GArray *questions, guint *number)
{
  const guint points = bs_item_get_points (item);
  g_autofree char *title = bs_item_title (item);
  g_autofree char *worth = bs_points_text (points);
  g_autofree char *heading = g_strjoin (" · ", title, worth, NULL);
  g_autofree char *share = bs_hundredths_text (bs_share_on_scale (1.0 / questions->len, points));
  g_autofree char *each = g_strdup_printf ("(%s)", share);

  make_room (layout,
             HEADING_ROOM + measure_question (layout, g_array_index (questions, BsQuestion, 0)));
  layout->y += write_paragraph (layout, BS_TEXT_HEADING, layout->left, layout->right, heading);
  bs_drawing_line (layout->page, BS_STROKE_FAINT, { layout->left, layout->y - 0.5 },
                   { layout->right, layout->y - 0.5 });
  layout->y += 0.7;
  for (guint i = 0; i < questions->len; i++)
    add_question (layout, g_array_index (questions, BsQuestion, i), ++*number, each);
  layout->y += 0.4;
}

/* @draws has, for each item, its versions; a board has none. */
static void
add_version (Layout *layout, const GPtrArray *draws, guint version)
{
  const guint first_page = layout->pages->len;
  guint number = 0;

  start_page (layout, TRUE);
  for (guint i = 0; i < draws->len; i++)
    if (((GPtrArray *) draws->pdata[i])->len > 0)
      add_item (layout, bs_assignment_get_item (layout->assignment, i + 1),
                ((GPtrArray *) draws->pdata[i])->pdata[version], &number);
  for (guint i = first_page; i < layout->pages->len; i++)
    {
      g_autofree char *footer = g_strdup_printf (_ ("Page %1$u of %2$u"), i - first_page + 1,
                                                 layout->pages->len - first_page);

      bs_drawing_write (layout->pages->pdata[i], BS_TEXT_CAPTION, layout->right,
                        layout->bottom + 1.3, BS_ALIGN_END, footer);
    }
}

static void
paint_page (gconstpointer pages, cairo_t *cr, guint page)
{
  bs_drawing_paint (((const GPtrArray *) pages)->pdata[page], cr, &bs_paper_palette, BS_ALL_STEPS);
}

static GBytes *
make_pdf (const BsAssignment *assignment, const GPtrArray *draws, guint n_versions, gboolean is_key)
{
  const BsPaper paper = bs_paper_for_locale ();
  PangoContext *context = bs_paper_create_context (FONT);
  g_autoptr (BsDrawing) ruler = bs_drawing_new (context);
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) bs_drawing_free);
  const double em = bs_drawing_get_em (ruler), margin = MARGIN_POINTS / em;
  Layout layout = { assignment,
                    is_key,
                    context,
                    ruler,
                    pages,
                    .left = margin,
                    .right = paper.width / em - margin,
                    .top = margin,
                    .bottom = paper.height / em - margin - 1 };

  for (guint version = 0; version < n_versions; version++)
    {
      /* Translators: of an exam; %c is a letter. */
      g_autofree char *name = g_strdup_printf (_ ("Version %c"), (char) ('A' + version));

      layout.version = n_versions > 1 ? name : NULL;
      add_version (&layout, draws, version);
    }
  g_object_unref (context);
  return bs_paper_make_pdf (paper, bs_assignment_title (assignment), pages->len, paint_page, pages);
}

BsExam
bs_exam_make (const BsAssignment *assignment, BsExamOptions options)
{
  g_autoptr (GPtrArray) draws = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint number = 1; number <= assignment->items->len; number++)
    {
      const BsItem *item = bs_assignment_get_item (assignment, number);

      g_ptr_array_add (draws, bs_item_is_set (item)
                                  ? bs_item_draw_versions (item, options.n_versions, options.seed)
                                  : g_ptr_array_new ());
    }
  return (BsExam){ make_pdf (assignment, draws, options.n_versions, FALSE),
                   make_pdf (assignment, draws, options.n_versions, TRUE) };
}

void
bs_exam_clear (BsExam *self)
{
  g_clear_pointer (&self->paper, g_bytes_unref);
  g_clear_pointer (&self->key, g_bytes_unref);
}

char *
bs_exam_name_key (const char *path)
{
  const char *extension = strrchr (path, '.');
  const gboolean has_own = extension != NULL && g_ascii_strcasecmp (extension, EXTENSION) == 0;

  return g_strdup_printf ("%.*s-key" EXTENSION,
                          (int) (has_own ? (gsize) (extension - path) : strlen (path)), path);
}

char *
bs_exam_key_text (const char *key_path)
{
  g_autofree char *base_name = g_path_get_basename (key_path);
  g_autofree char *name = bs_printable (base_name);

  return g_strdup_printf (_ ("The answers are beside it, in “%s”."), name);
}
