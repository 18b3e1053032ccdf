#include "tutor/ui/bs-advice-card.h"

#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#define SNAKE_SIZE 44
#define MOST_LARGE_TERMS 3

struct _BsAdviceCard
{
  GtkBox parent;

  GtkWidget *heading, *body, *sum, *question;
  const char *mood;
};

G_DEFINE_FINAL_TYPE (BsAdviceCard, bs_advice_card, GTK_TYPE_BOX)

static void
set_sentence (GtkWidget *label, const char *marked)
{
  g_autofree char *sentence = marked != NULL ? bs_sentence (marked, BS_MEDIUM_EYE) : NULL;
  g_autoptr (GString) text = g_string_new (sentence);

  /* A line may end before a plus or an equals sign, and nowhere else in a sum. */
  g_string_replace (text, " − ", "\u00a0−\u00a0", 0);
  g_string_replace (text, " × ", "\u00a0×\u00a0", 0);
  g_string_replace (text, "+ ", "+\u00a0", 0);
  g_string_replace (text, "= ", "=\u00a0", 0);
  bs_label_take_text (label, marked != NULL ? g_strdup (text->str) : NULL);
}

static void
picture_sum (GtkWidget *row, const BsBlank *blank)
{
  guint total = 0;

  bs_set_class (row, "many", strlen (blank->terms) > MOST_LARGE_TERMS);
  for (const char *term = blank->terms; *term != '\0'; term++)
    {
      const gboolean is_first = term == blank->terms;
      const char *style = is_first && blank->has_carry ? "term carried"
                          : *term == '0'               ? "term zero"
                                                       : "term";

      if (!is_first)
        bs_add (row, bs_label_new ("+", "dim"));
      bs_add (row, bs_centred (bs_label_new ((char[]){ *term, '\0' }, style)));
      total += g_ascii_digit_value (*term);
    }

  g_autofree char *equals = g_strdup_printf (" = %u", total);
  bs_add (row, bs_label_new (equals, "total"));
}

void
bs_advice_card_show (BsAdviceCard *self, BsAdvice advice)
{
  const gboolean has_sum = advice.pictured != NULL && advice.pictured->terms != NULL;

  set_sentence (self->heading, advice.heading);
  set_sentence (self->body, advice.body);
  if (advice.equation != NULL)
    bs_label_take_text (self->question, g_strdup (advice.equation));
  else
    set_sentence (self->question, advice.question);
  bs_box_clear (self->sum);
  gtk_widget_set_visible (self->sum, has_sum);
  if (has_sum)
    picture_sum (self->sum, advice.pictured);
  if (self->mood != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (self), self->mood);
  self->mood = advice.mood;
  if (self->mood != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), self->mood);
}

/* It wraps to the card's width, and never widens the card. */
static GtkWidget *
add_paragraph (GtkWidget *box, const char *classes)
{
  GtkWidget *label = bs_add (box, bs_paragraph_new (NULL, classes));

  g_object_set (label, "max-width-chars", 1, "hexpand", TRUE, NULL);
  return label;
}

static void
bs_advice_card_class_init (BsAdviceCardClass *klass)
{
}

static void
bs_advice_card_init (BsAdviceCard *self)
{
  GtkWidget *card = bs_styled (GTK_WIDGET (self), "card advice");
  GtkWidget *top = bs_add (card, bs_row_new (10));

  g_object_set (card, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  bs_add (top, bs_sprite_new (BS_ART_SNAKE, SNAKE_SIZE));
  self->heading = add_paragraph (top, "strong lead-in");
  self->body = add_paragraph (card, NULL);
  self->sum = bs_add (card, bs_row_new (5));
  gtk_widget_set_halign (self->sum, GTK_ALIGN_CENTER);
  self->question = add_paragraph (card, "strong");
}
