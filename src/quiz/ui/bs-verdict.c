#include "quiz/ui/bs-verdict.h"

#include "play/text/bs-speech.h"
#include "quiz/ui/bs-working-view.h"
#include "ui/widgets/bs-clamp.h"
#include "ui/widgets/bs-controls.h"

#include "print/bs-drawing.h"
#include "ui/widgets/bs-pixel-grid.h"
#include "ui/widgets/bs-readable.h"
#include <glib/gi18n.h>

/* Lengths in characters: past the first the tag goes below the figures, and past the second the
 * figures shrink. */
#define MOST_BESIDE_TAG 8
#define MOST_AT_FULL_SIZE 19
#define MOST_LINES_AT_FULL_SIZE 2.5
/* A line that is longer still is wrapped. */
#define MOST_IN_A_LINE 40

#define SWATCH_SIDE 26
#define PICTURE_HEIGHT 112

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  const guint rgb = GPOINTER_TO_UINT (colour);

  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  bs_set_source_colour (cr, bs_colour_from_rgb (rgb));
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static glong
measure_longest (GStrv lines)
{
  glong longest = 1;

  for (; *lines != NULL; lines++)
    longest = MAX (longest, g_utf8_strlen (*lines, -1));
  return longest;
}

GtkWidget *
bs_value_label_new (const BsValueText *value, const char *style)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  bs_set_accessible_name (row, value->spoken);
  if (value->is_picture)
    {
      bs_add (row, bs_pixel_grid_new (value->digits, PICTURE_HEIGHT));
      return row;
    }

  g_auto (GStrv) lines = g_strsplit (value->digits, "\n", -1);
  const glong length = measure_longest (lines);
  const double scale = MIN ((double) MOST_AT_FULL_SIZE / (double) MIN (length, MOST_IN_A_LINE),
                            MAX (0.4, MOST_LINES_AT_FULL_SIZE / MAX (g_strv_length (lines), 1)));
  const gboolean is_long = length > MOST_BESIDE_TAG && !value->has_colour;
  GtkWidget *figures = bs_add (row, bs_label_new (value->digits, "figures"));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  bs_set_class (figures, "long", is_long);
  pango_attr_list_insert (attributes, pango_attr_scale_new (MIN (1.0, scale)));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  if (length > MOST_IN_A_LINE)
    g_object_set (figures, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_label_set_attributes (GTK_LABEL (figures), attributes);
  if (is_long)
    g_object_set (row, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 0, NULL);
  if (*value->tag != '\0')
    gtk_widget_set_valign (bs_add (row, bs_centred (bs_label_new (value->tag, "base"))),
                           GTK_ALIGN_END);
  if (value->has_colour)
    gtk_drawing_area_set_draw_func (
        GTK_DRAWING_AREA (bs_add (row, g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                                     SWATCH_SIDE, "content-height", SWATCH_SIDE,
                                                     "valign", GTK_ALIGN_CENTER, NULL))),
        draw_swatch, GUINT_TO_POINTER (value->colour), NULL);
  return bs_styled (bs_styled (row, "question"), style);
}

GtkWidget *
bs_verdict_mark_new (BsQuestion question, BsAnswer answer)
{
  const gboolean right = bs_question_is_right (question, answer);
  g_autofree char *headline = bs_verdict_headline (question, answer);
  GtkWidget *mark =
      gtk_image_new_from_icon_name (right ? "object-select-symbolic" : "window-close-symbolic");

  bs_set_accessible_name (mark, headline);
  return bs_styled (mark, right ? "mark good" : "mark bad");
}

static GtkWidget *
make_verdict (BsQuestion question, BsAnswer answer)
{
  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_verdict_spoken (question, answer);
  GtkWidget *row = bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 10, spoken), "verdict");

  gtk_widget_set_valign (bs_add (row, bs_verdict_mark_new (question, answer)), GTK_ALIGN_START);

  GtkWidget *words = bs_add (row, bs_column_new (2));
  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_paragraph_new (headline, "strong"));
  bs_add (words, bs_paragraph_new (explanation, NULL));
  return row;
}

char *
bs_miss_spoken (const BsMiss *miss)
{
  return miss->happened ? bs_verdict_spoken (miss->question, miss->answer) : NULL;
}

GtkWidget *
bs_miss_button_new (const BsMiss *miss, const char *label)
{
  GtkWidget *content = bs_styled (bs_column_new (12), "roomy");
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "use-underline", TRUE, "direction",
                    GTK_ARROW_UP, "halign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  bs_add (content, make_verdict (miss->question, miss->answer));
  GtkWidget *working = bs_add (content, bs_working_view_new_for (miss->question, &miss->answer));
  if (bs_working_view_turn_page (BS_WORKING_VIEW (working)) > 1)
    {
      GtkWidget *another = bs_add (content, bs_button_new (_ ("_Another Way"), NULL));

      gtk_widget_set_halign (another, GTK_ALIGN_END);
      g_signal_connect_swapped (another, "clicked", G_CALLBACK (bs_working_view_turn_page),
                                working);
    }
  gtk_menu_button_set_popover (
      GTK_MENU_BUTTON (button),
      g_object_new (GTK_TYPE_POPOVER, "child", bs_clamp_new (content, 520), NULL));
  bs_name_menu_button (button, label);
  bs_set_accessible_mnemonic (GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (button))),
                              label);
  return button;
}
