/* Chooses a practice set, to do on the screen or on paper. */
#include "gui/app/bs-pages.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-form.h"
#include "print/bs-worksheet.h"
#include "text/bs-match-text.h"
#include "text/bs-number-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 780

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
      g_autofree char *stand = bs_unfinished_set_detail (overview->unfinished_set);

      resume = add_offer (content, _ ("Your unfinished set"), stand,
                          bs_button_new (_ ("_Continue"), "win.resume-practice"));
    }

  GtkWidget *start =
      add_offer (content, title, detail, bs_button_new (_ ("_Start"), "win.practise-recommended"));
  GtkWidget *lead = bs_styled (resume != NULL ? resume : start, "suggested-action");
  bs_page_set_default_focus (page, lead, lead);
}

BsPage *
bs_practice_setup_page_new (GSettings *settings, BsProgress *progress)
{
  const BsChoice choices[] = {
    { bs_base_name (BS_BASE_BIN), "'bin'" }, { bs_base_name (BS_BASE_OCT), "'oct'" },
    { bs_base_name (BS_BASE_DEC), "'dec'" }, { bs_base_name (BS_BASE_HEX), "'hex'" },
    { C_ ("base", "Any"), "'any'" },         { NULL },
  };
  BsPage *page = bs_page_new (_ ("Practice"));
  GtkWidget *content = bs_styled (bs_column_new (14), "content");

  add_offers (page, content, progress);
  bs_add (content, bs_label_new (_ ("Or choose a set"), "strong"));

  GtkWidget *form = bs_add (content, bs_form_new ());
  bs_form_add_choices (form, _ ("_From"), "practice-from", choices);
  bs_form_add_choices (form, _ ("_To"), "practice-to", choices);
  bs_form_add_choices (
      form, _ ("_Bits"), "practice-bits",
      (BsChoice[]){ { "4", "4" }, { "8", "8" }, { "12", "12" }, { "16", "16" }, { NULL } });
  bs_label_take_text (bs_form_add_number (form, _ ("_Questions on a worksheet"), settings,
                                          "worksheet-questions", 1, BS_WORKSHEET_MAX_QUESTIONS,
                                          NULL),
                      g_strdup (_ ("The worked answers come on pages of their own.")));

  GtkWidget *buttons = bs_add (content, bs_row_new (10));
  gtk_widget_set_halign (buttons, GTK_ALIGN_END);
  bs_add (buttons, bs_button_new (_ ("P_rint a Worksheet…"), "win.print-worksheet"));
  bs_add (buttons, bs_button_new (_ ("Save as P_DF…"), "win.save-worksheet"));
  bs_add (buttons, bs_button_new (_ ("_Practise This Set"), "win.practise"));
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  return page;
}
