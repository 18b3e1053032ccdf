#include "gui/widgets/bs-verdict.h"

#include "gui/widgets/bs-controls.h"
#include "numbers/bs-number.h"
#include "text/bs-mistake-text.h"
#include "text/bs-number-text.h"

/* Bits are parted in fours, except where grouping them is the exercise. */
static char *
write_legibly (guint64 value, BsBase base, BsBase other)
{
  g_autofree char *digits = bs_number_write (value, base);
  GString *text = g_string_new (digits);

  if (base == BS_BASE_BIN && other == BS_BASE_DEC && text->len > 8)
    for (gssize at = (gssize) text->len - 4; at > 0; at -= 4)
      g_string_insert_c (text, at, ' ');
  return g_string_free (text, FALSE);
}

GtkWidget *
bs_number_label_new (guint64 value, BsBase base, BsBase other, const char *style)
{
  g_autofree char *digits = write_legibly (value, base, other);
  g_autofree char *spoken = bs_number_spoken (value, base);
  g_autofree char *markup =
      g_strdup_printf ("%s<span size='55%%' rise='-4pt' weight='normal' alpha='75%%'>%u</span>",
                       digits, bases[base].radix);
  GtkWidget *label = bs_styled (bs_centred (bs_paragraph_new (NULL, "question")), style);

  gtk_label_set_width_chars (GTK_LABEL (label), 9);
  gtk_label_set_markup (GTK_LABEL (label), markup);
  bs_set_class (label, "long", strlen (digits) > 8);
  bs_set_accessible_name (label, spoken);
  return label;
}

GtkWidget *
bs_verdict_mark_new (BsQuestion question, guint64 answer)
{
  const gboolean right = answer == question.value;
  g_autofree char *headline = bs_verdict_headline (question, answer);
  GtkWidget *mark =
      gtk_image_new_from_icon_name (right ? "object-select-symbolic" : "window-close-symbolic");

  bs_set_accessible_name (mark, headline);
  return bs_styled (mark, right ? "mark good" : "mark bad");
}

GtkWidget *
bs_verdict_new (BsQuestion question, guint64 answer)
{
  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *explanation = bs_verdict_explanation (question, answer);
  GtkWidget *row = bs_row_new (10);

  gtk_widget_set_valign (bs_add (row, bs_verdict_mark_new (question, answer)), GTK_ALIGN_START);

  GtkWidget *words = bs_add (row, bs_column_new (2));
  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_paragraph_new (headline, "strong"));
  bs_add (words, bs_paragraph_new (explanation, NULL));
  return row;
}
