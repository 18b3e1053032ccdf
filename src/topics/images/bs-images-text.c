#include "topics/images/bs-images-text.h"

#include "quiz/text/bs-chain-text.h"

#include <glib/gi18n.h>

/* Past this many pixels, or this depth, a picture is called a photo. */
#define MOST_ICON_PIXELS 20000
#define MOST_DRAWING_DEPTH 8

static const BsFormOption keys[] = {
  { "white", N_ ("1 is white") },
  { "black", N_ ("1 is black") },
  { "greys", N_ ("Four greys, with 2 bits") },
  { NULL },
};

static const BsFormOption measures[] = {
  { "bits", N_ ("bits") },
  { "colours", N_ ("colours") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Find the size of a picture"),
    { "image-size" },
    { { N_ ("Width in pixels"), "800" },
      { N_ ("Height in pixels"), "600" },
      { N_ ("Colour depth, or colours"), "24" },
      { N_ ("That number counts"), "bits", measures },
      { N_ ("Answer in"), "kB", bs_unit_options } } },
  { N_ ("Find a colour depth"), { "depth-for" }, { { N_ ("Number of colours"), "200" } } },
  { N_ ("Paint a picture from its bits"),
    { "to-picture" },
    { { N_ ("Colours"), "white", keys },
      { N_ ("Rows of bits"), "1001 0110 0000 0110", .is_list = TRUE } } },
  { N_ ("Write a picture as bits"),
    { "from-picture" },
    { { N_ ("Colours"), "white", keys },
      { N_ ("Rows of pixels"), ".##. #..# #### #..#", .is_list = TRUE } } },
};

BsAnswer
bs_bitmap_mark_picture (BsBitmap self)
{
  return bs_answer_printf ("%s" BS_PICTURE_MARK, bs_bitmap_write (self, TRUE).text);
}

const char *
bs_bitmap_explain_key (BsBitmap self)
{
  if (self.key == BS_KEY_GREYS)
    return _ ("00₂ is black, 01₂ dark grey, 10₂ light grey and 11₂ white.");
  return self.key == BS_KEY_WHITE ? _ ("1 is white and 0 is black.")
                                  : _ ("1 is black and 0 is white.");
}

const char *
bs_bitmap_explain_symbols (BsBitmap self)
{
  return self.key == BS_KEY_GREYS
             ? _ ("In writing, # is black, + dark grey, : light grey and . white.")
             : _ ("In writing, # is black and . is white.");
}

static BsQuestionWords
word_bitmap (BsQuestion question)
{
  const BsBitmap bitmap = bs_question_as_bitmap (question);
  const BsAnswer picture = bs_bitmap_write (bitmap, TRUE), rows = bs_bitmap_write (bitmap, FALSE);
  const BsFigures bits = bs_mark_bits (bs_bitmap_get_bits (bitmap));
  const char *key = bs_bitmap_explain_key (bitmap), *symbols = bs_bitmap_explain_symbols (bitmap);
  g_autofree char *plain_key = bs_sentence (key, BS_MEDIUM_EYE);

  if (question.verb == BS_IMAGES_TO_PICTURE)
    return (BsQuestionWords){
      /* Translators: %2$s says which bits stand for which colour. */
      .prompt = g_strdup_printf (_ ("Paint this picture, which is %1$u pixels wide. %2$s"),
                                 bitmap.columns, plain_key),
      .given = g_strdup (bits.text),
      /* Translators: the last two are sentences about the colours. */
      .sentence = g_strdup_printf (
          _ ("A picture is %1$u pixels wide, and is stored as %2$s. Paint it. %3$s %4$s"),
          bitmap.columns, bits.text, key, symbols),
      .solved = g_strjoin (" → ", rows.text, picture.text, NULL),
    };
  return (BsQuestionWords){
    /* Translators: %s says which bits stand for which colour. */
    .prompt = g_strdup_printf (_ ("Write this picture as bits, row by row. %s"), plain_key),
    .given = g_strdup (picture.text),
    .is_picture = TRUE,
    /* Translators: the last two are sentences about the colours. */
    .sentence = g_strdup_printf (_ ("Write the picture with the rows “%1$s” as bits. %2$s %3$s"),
                                 bs_bitmap_mark_picture (bitmap).text, symbols, key),
    .solved = g_strjoin (" → ", picture.text, rows.text, NULL),
  };
}

static char *
count_colours (guint count)
{
  /* Translators: %s is at least 2. */
  return g_strdup_printf (_ ("%s colours"), bs_show_amount (BS_WHOLE (count)).text);
}

static BsFigures
count_bits (guint count)
{
  return bs_show_size ((BsSize){ BS_WHOLE (count), BS_UNIT_BIT }, 0);
}

static BsQuestionWords
word_depth (BsImage image)
{
  char *given = count_colours (image.colours);
  /* Translators: %s is such as "200 colours". */
  char *sentence = g_strdup_printf (
      _ ("A picture uses %s. What is the smallest colour depth that will do, in bits per pixel?"),
      given);

  return (BsQuestionWords){
    .given = given,
    .sentence = sentence,
    .solved = g_strjoin (" → ", given, count_bits (image.depth).text, NULL),
    .answer_prompt = g_strdup_printf (_ ("Answer in %s"), _ ("bits")),
    .answer_tag = _ ("bits"),
  };
}

static const char *
get_story (BsImage image)
{
  /* Translators: in these three, "800 × 600", then "16 colours" or "24 bits", and a unit. */
  if (image.colours != 0)
    return _ ("A picture is %1$s pixels and uses %2$s. How many %3$s does it take up, with the "
              "smallest colour depth that will do?");
  return (guint64) image.width * image.height > MOST_ICON_PIXELS
                 && image.depth >= MOST_DRAWING_DEPTH
             ? _ ("A photo is %1$s pixels, with a colour depth of %2$s. How many %3$s does it take "
                  "up?")
             : _ ("A drawing is %1$s pixels, with a colour depth of %2$s. How many %3$s does it "
                  "take up?");
}

static BsQuestionWords
word_question (BsQuestion question)
{
  if (bs_question_has_bitmap (question))
    return word_bitmap (question);

  const BsImage image = bs_question_as_image (question);
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    return word_depth (image);

  const BsChain chain = bs_question_get_chain (question);
  g_autofree char *sides = g_strdup_printf ("%u\u00a0×\u00a0%u", image.width, image.height);
  g_autofree char *depth =
      image.colours != 0 ? count_colours (image.colours) : g_strdup (count_bits (image.depth).text);
  g_autofree char *story =
      g_strdup_printf (get_story (image), sides, depth, bs_unit_name (image.unit, chain.named));
  g_autofree char *given = g_strjoin ("; ", sides, depth, NULL);

  return bs_chain_word (chain, story, given);
}

static void
add_rows (BsMethod *method, BsBitmap bitmap, gboolean paints)
{
  const guint step = bs_method_say (method, "%s", bs_bitmap_explain_key (bitmap));

  bs_method_add_caption (
      method, step, "%s",
      bs_method_take (method, bs_sentence (bs_bitmap_explain_key (bitmap), BS_MEDIUM_EYE)));

  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_PIXELS });
  for (guint i = 0; i < bitmap.rows; i++)
    {
      const BsBitmap row = bs_bitmap_get_row (bitmap, i);
      const char *pixels = bs_method_keep (method, bs_bitmap_write (row, TRUE).text);
      const char *bits = bs_method_keep (method, bs_bitmap_write (row, FALSE).text);
      const BsAnswer marked = bs_bitmap_mark_picture (row);
      const guint told = paints ? bs_method_say (method, _ ("Row %1$u: %2$s₂ is painted “%3$s”."),
                                                 i + 1, bits, marked.text)
                                : bs_method_say (method, _ ("Row %1$u: “%2$s” is written %3$s₂."),
                                                 i + 1, marked.text, bits);

      bs_block_add_row (block, (BsRow){ { pixels }, told, .note = bits, .is_given = !paints });
    }
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  if (bs_question_has_bitmap (question))
    {
      BsMethod *rows = bs_working_add_method (working, _ ("Row by row"));

      /* The rows show the result better than a line would. */
      rows->result = NULL;
      add_rows (rows, bs_question_as_bitmap (question), question.verb == BS_IMAGES_TO_PICTURE);
      return;
    }

  const BsImage image = bs_question_as_image (question);
  if (question.verb == BS_IMAGES_DEPTH_FOR)
    {
      const BsQuestion same = bs_image_ask_bits_for (image);

      bs_topic_get_wording (same.topic)->add_methods (same, working);
      return;
    }

  BsMethod *method = bs_working_add_method (working, _ ("One step at a time"));
  if (image.colours != 0)
    bs_method_remark (
        method,
        /* Translators: as in "2⁴ = 16 is the first power to reach 10, so a pixel takes 4 bits." */
        _ ("%1$s = %2$s is the first power of two to reach %3$s, so a pixel takes %4$s."),
        bs_show_power ((int) image.depth).text,
        bs_show_amount (BS_WHOLE (bs_mask (image.depth) + 1)).text,
        bs_show_amount (BS_WHOLE (image.colours)).text, count_bits (image.depth).text);
  bs_method_add_chain (method, bs_question_get_chain (question));
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{
  if (question.verb == BS_IMAGES_TO_PICTURE)
    answer = bs_answer_printf ("“%s" BS_PICTURE_MARK "”", answer.text);
  return bs_mark_answer (bs_question_get_format (question), answer, FALSE);
}

/* Rows of # and . are hard to compare, so this says where to look. */
static char *
compare (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsAnswer right = bs_question_solve (question);
  guint count = 0, first = 0;

  if (question.verb != BS_IMAGES_TO_PICTURE || g_str_equal (answer.text, right.text))
    return NULL;
  for (guint i = 0; right.text[i] != '\0'; i++)
    if (right.text[i] != answer.text[i] && count++ == 0)
      first = i;

  const guint pitch = bs_question_as_bitmap (question).columns + 1;
  return g_strdup_printf (ngettext ("%1$u pixel differs, in row %2$u, column %3$u.",
                                    "%1$u pixels differ. The first is in row %2$u, column %3$u.",
                                    count),
                          count, first / pitch + 1, first % pitch + 1);
}

static const BsRoleInfo roles[] = { { "pixel", NC_ ("role", "Rows of pixels") }, { NULL } };

const BsWording bs_images_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
  .mark_answer = mark_answer,
  .compare = compare,
};
