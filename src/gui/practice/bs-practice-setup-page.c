#include "gui/practice/bs-practice-setup-page.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-form.h"
#include "print/bs-worksheet.h"
#include "text/bs-match-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

struct _BsPracticeSetupPage
{
  BsPage parent;

  GtkWidget *offers;
  BsFormRow *questions;
};

G_DEFINE_FINAL_TYPE (BsPracticeSetupPage, bs_practice_setup_page, BS_TYPE_PAGE)

char *
bs_unfinished_set_detail (const BsResult *set)
{
  BsCode code;
  g_autofree char *kind =
      bs_set_description (bs_result_read_set_code (set, &code) ? &code.practice : NULL);
  g_autofree char *count =
      g_strdup_printf (_ ("Question %1$u of %2$u"), set->answers->len + 1, BS_SET_QUESTIONS);

  return g_strdup_printf ("%s · %s", kind, count);
}

/* Returns @button. */
static GtkWidget *
add_offer (GtkWidget *content, const char *title, const char *detail, GtkWidget *button)
{
  GtkWidget *card = bs_add (content, bs_styled (bs_row_new (14), "card roomy"));
  GtkWidget *words = bs_add (card, bs_column_new (2));
  g_autofree char *description = g_strdup_printf ("%s. %s", title, detail);

  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_label_new (title, "heading-2"));
  bs_add (words, bs_paragraph_new (detail, "dim"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  return bs_add (card, bs_styled (button, "wide"));
}

static void
add_offers (BsPage *page, GtkWidget *content, BsProgress *progress)
{
  g_autoptr (BsOverview) overview = bs_progress_get_overview (progress);
  g_autofree char *title = bs_set_description (NULL);
  /* Translators: %s is a conversion, such as “Binary to decimal”. */
  g_autofree char *detail = g_strdup_printf (_ ("Ten questions on what you need most. Next up: %s"),
                                             bs_skill_name (overview->recommended));
  GtkWidget *resume = NULL;

  if (overview->unfinished_set != NULL)
    {
      g_autofree char *state = bs_unfinished_set_detail (overview->unfinished_set);

      resume = add_offer (content, _ ("Your unfinished set"), state,
                          bs_button_new (_ ("_Continue"), "win.resume-practice"));
    }

  GtkWidget *start =
      add_offer (content, title, detail, bs_button_new (_ ("_Start"), "win.practise-recommended"));
  GtkWidget *first = bs_styled (resume != NULL ? resume : start, "suggested-action");
  bs_page_set_default_focus (page, first, first);
}

static void
bs_practice_setup_page_class_init (BsPracticeSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BS_TYPE_FORM_ROW);
  bs_widget_class_set_template (widget_class, "practice/bs-practice-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsPracticeSetupPage, offers);
  gtk_widget_class_bind_template_child (widget_class, BsPracticeSetupPage, questions);
}

static void
bs_practice_setup_page_init (BsPracticeSetupPage *self)
{
  bs_widget_init_template (self);
}

BsPage *
bs_practice_setup_page_new (GSettings *settings, BsProgress *progress)
{
  BsPracticeSetupPage *self = g_object_new (BS_TYPE_PRACTICE_SETUP_PAGE, NULL);

  add_offers (BS_PAGE (self), self->offers, progress);
  bs_form_row_set_control (self->questions, bs_spin_button_new (settings, "worksheet-questions", 1,
                                                                BS_WORKSHEET_MAX_QUESTIONS));
  return BS_PAGE (self);
}
