#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/colours/bs-colours.h"

#include <glib/gi18n.h>

static const BsQuestionForm forms[] = {
  { N_ ("Write a colour code"),
    { "to-colour" },
    { { N_ ("Red"), "255" }, { N_ ("Green"), "8" }, { N_ ("Blue"), "64" } } },
  { N_ ("Read a colour code"), { "from-colour" }, { { N_ ("Hexadecimal digits"), "FF0840" } } },
};

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsColourQuestion asked = bs_question_as_colour (question);
  const guint *channels = asked.channels;
  const BsAnswer numbers = bs_answer_printf ("%u, %u, %u", channels[0], channels[1], channels[2]);
  const BsAnswer code = bs_answer_printf ("#%06X", asked.rgb),
                 marked = bs_answer_printf ("%s₁₆", code.text);

  if (asked.is_to_hex)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("Write the hexadecimal code of this colour")),
      .given = g_strdup (numbers.text),
      .tag = _ ("red, green, blue"),
      .sentence = g_strdup_printf (
          _ ("Write the hexadecimal code of the colour with red %1$u, green %2$u and blue %3$u."),
          channels[0], channels[1], channels[2]),
      .solved = g_strjoin (" = ", numbers.text, code.text, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Give the red, green and blue of this colour in decimal")),
    .given = g_strdup (marked.text),
    .tag = bs_base_tag (BS_BASE_HEX),
    .sentence = g_strdup_printf (_ ("Give the red, green and blue of the colour %s in decimal."),
                                 marked.text),
    .solved = g_strjoin (" = ", code.text, numbers.text, NULL),
  };
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsColourQuestion asked = bs_question_as_colour (question);
  BsMethod *method = bs_working_add_method (working, _ ("Two digits for each colour"));
  BsBlock *block =
      bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS, .gaps = 1 << 2 | 1 << 4 });
  const BsRow *row = bs_block_add_digits (
      block, (BsRow){ 0 }, bs_digits_write (asked.rgb, BS_BASE_HEX, 2 * BS_N_CHANNELS).text,
      asked.is_to_hex ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN);
  BsBlock *sums = bs_method_add_block (method, (BsBlock){ BS_BLOCK_EQUATIONS });

  for (guint i = 0; i < BS_N_CHANNELS; i++)
    {
      const guint value = asked.channels[i], lowest = 2 * (BS_N_CHANNELS - 1 - i);
      const char *name = _ (forms[0].fields[i].label);
      const char *decimal = bs_method_printf (method, "%u", value),
                 *hex = bs_method_printf (method, "%02X₁₆", value);
      const char *sum = bs_method_printf (method, "%2u × 16 + %2u", value / 16, value % 16);
      const char *from = asked.is_to_hex ? decimal : hex, *to = asked.is_to_hex ? hex : decimal;
      const guint step = bs_method_say (method, "%s: %s = %u × 16 + %u = %s.", name, from,
                                        value / 16, value % 16, to);

      bs_block_add_row (sums, (BsRow){ { from, "=", sum, "=", to }, step });
      bs_block_add_label (block, lowest, 2, 0, name);
      for (guint place = lowest; asked.is_to_hex && place < lowest + 2; place++)
        bs_row_get_digit (row, place)->step = step;
    }
  bs_block_add_row (bs_method_add_block (method, (BsBlock){ BS_BLOCK_SWATCHES }),
                    (BsRow){ .colour = asked.rgb });
}

const BsWording bs_colours_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
};
