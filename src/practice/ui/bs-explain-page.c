#include "practice/ui/bs-explain-page.h"

#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-question-editor.h"
#include "quiz/ui/bs-working-view.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define FORM_WIDTH 680

/* In characters. */
#define LONGEST_HEADING 170

struct _BsExplainPage
{
  BsPage parent;

  gboolean shows_form; /* which has replaced all the widgets below */
  BsQuestion question;
  BsWorking *working;
  guint method;
  guint n_steps; /* that are shown */

  GtkWidget *heading, *wall, *step, *step_label, *another, *previous, *next;
  GtkWidget *board; /* on the wall */
};

G_DEFINE_FINAL_TYPE (BsExplainPage, bs_explain_page, BS_TYPE_PAGE)

static const BsMethod *
get_method (BsExplainPage *self)
{
  return self->working->methods->pdata[self->method];
}

static void
show_steps (BsExplainPage *self, guint n_steps)
{
  const GArray *steps = get_method (self)->steps;
  const char *opening = _ ("Press Space or the right arrow for each step.");

  self->n_steps = MIN (n_steps, steps->len);

  g_autofree char *question = bs_question_sentence (self->question, BS_MEDIUM_EAR);
  g_autofree char *spoken_opening = g_strjoin (" ", question, opening, NULL);
  g_autofree char *count = g_strdup_printf (_ ("Step %1$u of %2$u"), self->n_steps, steps->len);
  const BsStep step = self->n_steps > 0 ? g_array_index (steps, BsStep, self->n_steps - 1)
                                        : (BsStep){ opening, spoken_opening };
  g_autofree char *written = g_strstrip (g_strdup (step.written));

  bs_working_view_show_steps (BS_WORKING_VIEW (self->board), self->n_steps);
  bs_label_set_text (self->step_label, written);
  bs_set_class (self->step_label, "dim", self->n_steps == 0);
  bs_page_set_titles (BS_PAGE (self), _ ("Explain"), self->n_steps > 0 ? count : NULL);
  bs_say_name (self->step, step.spoken);
  bs_page_take_focus (BS_PAGE (self));
  gtk_widget_set_sensitive (self->previous, self->n_steps > 0);
  gtk_widget_set_sensitive (self->next, self->n_steps < steps->len);
}

static void
step_forward (BsExplainPage *self)
{
  show_steps (self, self->n_steps + 1);
}

static void
step_back (BsExplainPage *self)
{
  show_steps (self, MAX (self->n_steps, 1) - 1);
}

static void
show_method (BsExplainPage *self, guint method)
{
  self->method = method;
  bs_box_clear (self->wall);
  self->board = bs_add (self->wall, bs_working_view_new_method (self->question, method));
  /* The board's spoken name would give the answer away, so only the steps are spoken. */
  g_object_set (self->board, "vexpand", TRUE, "focusable", FALSE, NULL);
  show_steps (self, 0);
}

static void
show_next_method (BsExplainPage *self)
{
  show_method (self, (self->method + 1) % self->working->methods->len);
}

/* It goes through the window, which can then rebuild the page in another language. */
static void
pass_question (BsQuestionEditor *editor, const char *action)
{
  BsQuestion question;

  if (!bs_question_editor_get_question (editor, &question))
    return;

  g_autofree char *line = bs_question_write (question);
  gtk_widget_activate_action (GTK_WIDGET (editor), action, "s", line);
}

static void
explain (BsQuestionEditor *editor)
{
  pass_question (editor, "win.explain");
}

static void
work (BsQuestionEditor *editor)
{
  pass_question (editor, "win.work");
}

/* Fills the empty @page with the form, and returns its editor. */
static BsQuestionEditor *
add_form (BsPage *page)
{
  GtkWidget *content = bs_styled (bs_column_new (10), "content");
  GtkWidget *editor = bs_add (content, bs_question_editor_new ());
  GtkWidget *explain_button = bs_button_new (_ ("_Explain"), NULL);
  GtkWidget *work_button = bs_button_new (_ ("_Work It with Me"), NULL);

  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, FORM_WIDTH));
  bs_add (bs_page_add_footer (page, explain_button), work_button);
  g_signal_connect_swapped (explain_button, "clicked", G_CALLBACK (explain), editor);
  g_signal_connect_swapped (work_button, "clicked", G_CALLBACK (work), editor);
  g_signal_connect (editor, "activate", G_CALLBACK (explain), NULL);
  bs_page_set_titles (page, _ ("Explain"), _ ("Build a question to work step by step"));
  bs_page_set_default_focus (page, editor, explain_button);
  return BS_QUESTION_EDITOR (editor);
}

static void
change_question (BsExplainPage *self)
{
  self->shows_form = TRUE;
  bs_box_clear (GTK_WIDGET (self));
  bs_question_editor_set_question (add_form (BS_PAGE (self)), self->question);
  bs_page_take_focus (BS_PAGE (self));
}

/* A presenter's remote control sends Page Up and Page Down. */
static gboolean
bs_explain_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  BsExplainPage *self = BS_EXPLAIN_PAGE (page);

  if (self->shows_form || (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  switch (key)
    {
    case GDK_KEY_space:
      if (GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))))
        return FALSE;
      G_GNUC_FALLTHROUGH;
    case GDK_KEY_Right:
    case GDK_KEY_Page_Down:
      step_forward (self);
      return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_Page_Up:
    case GDK_KEY_BackSpace:
      step_back (self);
      return TRUE;
    case GDK_KEY_Home:
    case GDK_KEY_End:
      show_steps (self, key == GDK_KEY_Home ? 0 : BS_ALL_STEPS);
      return TRUE;
    default:
      return FALSE;
    }
}

static void
bs_explain_page_finalize (GObject *object)
{
  g_clear_pointer (&BS_EXPLAIN_PAGE (object)->working, bs_working_free);
  G_OBJECT_CLASS (bs_explain_page_parent_class)->finalize (object);
}

static void
bs_explain_page_class_init (BsExplainPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_explain_page_finalize;
  BS_PAGE_CLASS (klass)->handle_key = bs_explain_page_handle_key;
  g_type_ensure (BS_TYPE_READABLE);
  bs_widget_class_set_template (widget_class, "bs-explain-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, heading);
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, wall);
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, step);
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, step_label);
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, another);
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, previous);
  gtk_widget_class_bind_template_child (widget_class, BsExplainPage, next);
  gtk_widget_class_bind_template_callback (widget_class, change_question);
  gtk_widget_class_bind_template_callback (widget_class, show_next_method);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_forward);
}

static void
bs_explain_page_init (BsExplainPage *self)
{
  bs_widget_init_template (self);
}

static void
show_heading (BsExplainPage *self)
{
  g_autofree char *sentence = bs_question_sentence (self->question, BS_MEDIUM_EYE);

  bs_label_set_text (self->heading, sentence);
  /* The bits of a long text would leave no room for the board, which has them too. */
  if (g_utf8_strlen (sentence, -1) > LONGEST_HEADING)
    g_object_set (self->heading, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 5, NULL);
  else
    gtk_widget_add_css_class (self->heading, "sentence");
}

BsPage *
bs_explain_page_new (const BsQuestion *question)
{
  if (question == NULL)
    {
      BsPage *page = bs_page_new (NULL);

      add_form (page);
      return page;
    }

  BsExplainPage *self = g_object_new (BS_TYPE_EXPLAIN_PAGE, NULL);

  self->question = *question;
  self->working = bs_question_working (*question);
  gtk_widget_set_visible (self->another, self->working->methods->len > 1);
  bs_page_set_default_focus (BS_PAGE (self), self->step, self->next);
  show_heading (self);
  show_method (self, 0);
  return BS_PAGE (self);
}
