#include "practice/ui/bs-numbers-help.h"

#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-working-view.h"
#include "topics/conversion/bs-conversion.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

static const struct
{
  const char *text;
  BsConversionQuestion example;
} conversions[] = {
  { N_ ("To decimal: each place is worth the base times the place on its right. Multiply each "
        "digit by its place value, and add."),
    { { BS_BASE_OCT, BS_BASE_DEC }, 78 } },
  { N_ ("From decimal: divide by the base again and again, and read the remainders from last to "
        "first. Or take away the largest place value that fits, then the next."),
    { { BS_BASE_DEC, BS_BASE_BIN }, 13 } },
  { N_ ("Between binary and octal or hexadecimal: an octal digit is 3 bits and a hexadecimal digit "
        "is 4. The letters A to F are the digits ten to fifteen."),
    { { BS_BASE_BIN, BS_BASE_HEX }, 45 } },
};

static void
add_conversions (GtkWidget *content)
{
  for (guint i = 0; i < G_N_ELEMENTS (conversions); i++)
    {
      const char *text = _ (conversions[i].text);
      GtkWidget *card = bs_add (content, bs_styled (bs_column_new (12), "card roomy"));

      bs_add (bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, text)),
              bs_paragraph_new (text, NULL));
      bs_add (card, bs_working_view_new (bs_conversion_question (conversions[i].example.conversion,
                                                                 conversions[i].example.value)));
    }
}

/* The other skills get only their introduction, since Learn has an example of each. */
void
bs_numbers_help_fill (GtkWidget *content, BsWindow *window)
{
  add_conversions (content);
  for (BsSkill skill = BS_N_CONVERSIONS; skill < bs_skill_count (); skill++)
    {
      g_autofree char *text = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *speech = bs_skill_introduction (skill, BS_MEDIUM_EAR);
      g_autofree char *name = g_strdup_printf ("%s. %s", bs_skill_name (skill), speech);

      if (bs_skill_get_topic (skill) != bs_skill_get_topic (skill - 1))
        bs_add (content, bs_label_new (bs_topic_name (bs_skill_get_topic (skill)), "heading-2"));

      GtkWidget *card = bs_add (
          content, bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 4, name), "card roomy"));
      bs_add (card, bs_paragraph_new (bs_skill_name (skill), "strong"));
      bs_add (card, bs_paragraph_new (text, NULL));
    }
}
