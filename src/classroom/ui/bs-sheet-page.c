#include "classroom/ui/bs-sheet-page.h"

#include "quiz/ui/bs-answer-list.h"
#include "quiz/ui/bs-verdict.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-number-field.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 840
#define FIELD_WIDTH 460
#define NUMBERS_IN_A_ROW 17

struct _BsSheetPage
{
  BsPage parent;

  BsAnswerSheet *sheet;
  guint index;
  BsNumberField *field;
  GtkWidget *prompt;
  GtkWidget *question;
  GtkWidget *numbers;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *back;
};

G_DEFINE_FINAL_TYPE (BsSheetPage, bs_sheet_page, BS_TYPE_PAGE)

/* What is typed counts without Enter. Returns FALSE if it does not read as an answer. */
static gboolean
keep_text (BsSheetPage *self)
{
  const char *text = bs_number_field_get_text (self->field);
  const gboolean is_blank = text[strspn (text, " ")] == '\0';
  BsAnswer answer;

  if (!is_blank
      && !bs_question_read_answer (*bs_answer_sheet_get_answer (self->sheet, self->index)->asked,
                                   text, &answer, NULL))
    return FALSE;
  bs_answer_sheet_write (self->sheet, self->index, is_blank ? NULL : text);
  return TRUE;
}

static void show_question (BsSheetPage *self, guint index);

/* Turning past the last question goes back to the test's checklist. */
static void
turn_to (BsSheetPage *self, guint index)
{
  if (!keep_text (self))
    bs_number_field_submit (self->field);
  else if (index < bs_answer_sheet_get_length (self->sheet))
    show_question (self, index);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
turn (GtkWidget *self, const char *action, GVariant *index)
{
  turn_to (BS_SHEET_PAGE (self), g_variant_get_uint32 (index));
}

static void
on_submitted (BsSheetPage *self)
{
  turn_to (self, self->index + 1);
}

static void
lead_to (GtkWidget *button, guint index, gboolean is_shown)
{
  g_object_set (button, "action-target", g_variant_new_uint32 (index), "action-name", "sheet.turn",
                "visible", is_shown, NULL);
}

static void
show_numbers (BsSheetPage *self)
{
  GtkWidget *row = NULL;

  bs_box_clear (self->numbers);
  for (guint i = 0; i < bs_answer_sheet_get_length (self->sheet); i++)
    {
      const gboolean is_answered = bs_answer_sheet_get_answer (self->sheet, i)->given != NULL;
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autofree char *name = g_strdup_printf (
          is_answered ? _ ("Question %u, answered") : _ ("Question %u, not answered"), i + 1);

      if (i % NUMBERS_IN_A_ROW == 0)
        row = bs_add (self->numbers,
                      g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL));

      GtkWidget *button = bs_add (row, bs_button_new (number, NULL));

      lead_to (button, i, TRUE);
      bs_set_class (button, "answered", is_answered);
      bs_set_class (button, "here", i == self->index);
      bs_set_accessible_name (button, name);
    }
}

static void
show_question (BsSheetPage *self, guint index)
{
  const BsAnswerRecord *answer = bs_answer_sheet_get_answer (self->sheet, index);
  const char *title = bs_answer_sheet_get_title (self->sheet);
  g_auto (BsQuestionText) text = bs_question_text (*answer->asked);
  g_autofree char *count = g_strdup_printf (_ ("Question %1$u of %2$u"), index + 1,
                                            bs_answer_sheet_get_length (self->sheet));
  g_autofree char *subtitle =
      title != NULL ? g_strdup_printf ("%s · %s", title, count) : g_strdup (count);
  g_autofree char *sentence = bs_question_sentence (*answer->asked, BS_MEDIUM_EAR);
  g_autofree char *name = g_strdup_printf ("%s. %s", count, sentence);
  const gboolean is_last = index + 1 == bs_answer_sheet_get_length (self->sheet);

  self->index = index;
  bs_page_set_titles (BS_PAGE (self), _ ("Test"), subtitle);
  bs_label_set_text (self->prompt, text.prompt);
  bs_box_clear (self->question);
  bs_add (self->question, bs_value_label_new (&text.stacked, "huge"));
  self->field = bs_number_field_new_for_question (*answer->asked, name, _ ("_Answer"));
  g_object_set (bs_add (self->question, GTK_WIDGET (self->field)), "halign", GTK_ALIGN_CENTER,
                "width-request", FIELD_WIDTH, NULL);
  g_signal_connect_swapped (self->field, "submitted", G_CALLBACK (on_submitted), self);
  show_numbers (self);
  lead_to (self->previous, MAX (index, 1) - 1, index > 0);
  lead_to (self->next, index + 1, !is_last);
  lead_to (self->back, index + 1, is_last);
  if (answer->given != NULL)
    bs_number_field_replace (self->field, answer->given);
  bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->field), NULL);
}

static gboolean
bs_sheet_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  BsSheetPage *self = BS_SHEET_PAGE (page);

  if (key == GDK_KEY_Page_Down)
    turn_to (self, self->index + 1);
  else if (key == GDK_KEY_Page_Up)
    turn_to (self, MAX (self->index, 1) - 1);
  return key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up;
}

static void
bs_sheet_page_leave (BsPage *page)
{
  keep_text (BS_SHEET_PAGE (page));
}

static void
bs_sheet_page_finalize (GObject *object)
{
  g_object_unref (BS_SHEET_PAGE (object)->sheet);
  G_OBJECT_CLASS (bs_sheet_page_parent_class)->finalize (object);
}

static void
bs_sheet_page_class_init (BsSheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_sheet_page_finalize;
  BS_PAGE_CLASS (klass)->handle_key = bs_sheet_page_handle_key;
  BS_PAGE_CLASS (klass)->leave = bs_sheet_page_leave;
  gtk_widget_class_install_action (widget_class, "sheet.turn", "u", turn);
  bs_widget_class_set_template (widget_class, "bs-sheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsSheetPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, BsSheetPage, question);
  gtk_widget_class_bind_template_child (widget_class, BsSheetPage, numbers);
  gtk_widget_class_bind_template_child (widget_class, BsSheetPage, previous);
  gtk_widget_class_bind_template_child (widget_class, BsSheetPage, next);
  gtk_widget_class_bind_template_child (widget_class, BsSheetPage, back);
}

static void
bs_sheet_page_init (BsSheetPage *self)
{
  bs_widget_init_template (self);
}

BsPage *
bs_sheet_page_new (BsAnswerSheet *sheet)
{
  BsSheetPage *self = g_object_new (BS_TYPE_SHEET_PAGE, NULL);
  guint index = 0;

  self->sheet = g_object_ref (sheet);
  while (index < bs_answer_sheet_get_length (sheet)
         && bs_answer_sheet_get_answer (sheet, index)->given != NULL)
    index++;
  show_question (self, index < bs_answer_sheet_get_length (sheet) ? index : 0);
  return BS_PAGE (self);
}

BsPage *
bs_marked_sheet_page_new (BsAnswerSheet *sheet)
{
  BsPage *page = bs_page_new (NULL);
  GtkWidget *content = bs_styled (bs_column_new (8), "content");
  GtkWidget *rows = bs_answer_list_new ();
  GtkWidget *back = bs_assignment_button_new ();
  guint n_right = 0;

  for (guint i = 0; i < bs_answer_sheet_get_length (sheet); i++)
    {
      BsQuestion question;
      BsAnswer given;
      const gboolean is_answered =
          bs_answer_record_recall (bs_answer_sheet_get_answer (sheet, i), &question, &given);

      n_right += is_answered && bs_question_is_right (question, given) ? 1 : 0;
      bs_answer_list_add (rows, i, question, is_answered ? &given : NULL);
    }

  g_autofree char *score =
      g_strdup_printf (_ ("%1$u of %2$u right"), n_right, bs_answer_sheet_get_length (sheet));

  bs_page_set_titles (page, _ ("Test"), bs_answer_sheet_get_title (sheet));
  bs_add (content, bs_centred (bs_label_new (score, "heading-1")));
  bs_add (content, rows);
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  bs_set_accessible_description (back, score);
  bs_page_add_footer (page, back);
  return page;
}
