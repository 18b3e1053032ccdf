#include "topics/text/bs-characters-text.h"

#include "quiz/text/bs-chain-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* The longest text that is worked with tiles, and the most lines of bytes that a question shows. */
#define MOST_TILED 6
#define MOST_LINES 8

static const BsQuestionForm forms[] = {
  { N_ ("Character codes"),
    { "char-code" },
    { { N_ ("Character"), "D" }, { N_ ("Its code"), "68" }, { N_ ("Character to find"), "K" } } },
  { N_ ("Text to ASCII"), { "to-ascii" }, { { N_ ("Text"), "Hi" } } },
  { N_ ("ASCII to text"),
    { "from-ascii" },
    { { N_ ("Bits"), "01001000 01101001", .is_list = TRUE } } },
  { N_ ("The size of a text"),
    { "text-size" },
    { { N_ ("Characters"), "120" },
      { N_ ("Bits per character"), "16" },
      { N_ ("Unit"), "B", bs_unit_options } } },
  { N_ ("Write UTF-8"), { "to-utf8" }, { { N_ ("Code point"), "00F1" } } },
  { N_ ("Read UTF-8"), { "from-utf8" }, { { N_ ("Bytes in hexadecimal"), "C3B1" } } },
};

BsAnswer
bs_character_show (gunichar character)
{
  BsAnswer shown = { 0 };

  g_unichar_to_utf8 (character == ' ' ? 0x2423 : character, shown.text);
  return shown;
}

static BsFigures
quote (const char *text)
{
  return bs_figures_printf (_ ("“%s”"), text);
}

BsFigures
bs_character_quote (gunichar character)
{
  return quote (bs_character_show (character).text);
}

char *
bs_character_explain (char character)
{
  const char anchor = bs_character_get_anchor (character);

  if (character == anchor)
    return g_strdup_printf (_ ("The question gives %1$s as %2$d."),
                            bs_character_quote (character).text, character);
  return g_strdup_printf (_ ("%1$s comes %2$d after %3$s: %4$d + %2$d = %5$d."),
                          bs_character_quote (character).text, character - anchor,
                          bs_character_quote (anchor).text, anchor, character);
}

BsAnswer
bs_code_write_sum (char code)
{
  BsAnswer sum = { 0 };

  for (int weight = 64; weight > 0; weight /= 2)
    if ((code & weight) != 0)
      bs_answer_append (&sum, " + ", "%d", weight);
  return bs_count_ones (code) > 1 ? bs_answer_printf ("%s = %d", sum.text, code) : sum;
}

BsAnswer
bs_code_walk_list (BsCodeWalk walk)
{
  BsAnswer list = { 0 };

  for (int step = 1; step <= ABS (walk.steps); step++)
    bs_answer_append (&list, ", ", "%c", walk.known + (walk.steps > 0 ? step : -step));
  return list;
}

const char *
bs_case_rule (void)
{
  return _ ("A small letter comes 32 after its capital.");
}

const char *
bs_utf8_explain_count (const BsUtf8 *utf8)
{
  const char *const reasons[BS_MOST_UTF8_BYTES] = {
    _ ("Up to 7 bits fit in one byte, as in ASCII."),
    _ ("From 8 to 11 bits need two bytes."),
    _ ("From 12 to 16 bits need three bytes."),
    _ ("From 17 to 21 bits need four bytes."),
  };

  return reasons[utf8->count - 1];
}

/* Each byte has its own subscript, so that it is spoken by itself. */
static char *
mark_codes (const char *bits, guint in_line)
{
  g_auto (GStrv) bytes = g_strsplit (bits, " ", -1);
  GString *marked = g_string_new (NULL);

  for (guint i = 0; bytes[i] != NULL; i++)
    g_string_append_printf (marked, "%s%s₂", i == 0 ? "" : i % in_line == 0 ? "\n" : " ", bytes[i]);
  return g_string_free (marked, FALSE);
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{

  return question.verb == BS_FROM_ASCII
             ? quote (answer.text)
             : bs_mark_answer (bs_question_get_format (question), answer, FALSE);
}

static BsQuestionWords
word_walk (BsCodeWalk walk, BsAnswer right)
{
  const BsFigures known = bs_character_quote (walk.known),
                  wanted = bs_character_quote (walk.wanted);
  g_autofree char *asked = g_strdup_printf (
      walk.code == (guint) walk.known
          ? _ ("In ASCII, %1$s has the code %2$u. What is the code of %3$s?")
          : _ ("In a set of characters, %1$s has the code %2$u. What is the code of %3$s?"),
      known.text, walk.code, wanted.text);

  return (BsQuestionWords){
    .given = g_strdup_printf ("%c = %u, %c = ?", walk.known, walk.code, walk.wanted),
    .sentence = g_strjoin (" ", asked, walk.case_gap != 0 ? bs_case_rule () : NULL, NULL),
    .solved = g_strdup_printf ("%c = %u, %c = %s", walk.known, walk.code, walk.wanted, right.text),
  };
}

/* The part of the ASCII table that an exam would print. It always has both cases, so as not to give
 * the answer away. */
static char *
list_anchors (const char *text)
{
  g_autofree char *all = g_strconcat ("Aa", text, NULL);
  GString *list = g_string_new (NULL);
  gboolean is_needed[128] = { FALSE };

  for (const char *at = all; *at != '\0'; at++)
    is_needed[(int) bs_character_get_anchor (*at)] = TRUE;
  for (int anchor = ' '; anchor <= '~'; anchor++)
    if (is_needed[(int) anchor])
      g_string_append_printf (
          list, "%s%s\u00a0=\u00a0%d", list->len > 0 ? ", " : "",
          anchor == ' ' ? C_ ("character", "space") : bs_character_quote (anchor).text, anchor);
  return g_string_free (list, FALSE);
}

static BsQuestionWords
word_ascii (BsQuestion question)
{
  const guint length = strlen (question.text);
  const BsAnswer bits = bs_codes_write (question.text, length, 8);
  const BsFigures text = quote (question.text);
  g_autofree char *anchors = list_anchors (question.text);
  g_autofree char *marked = mark_codes (bits.text, G_MAXUINT);

  if (question.verb == BS_TO_ASCII)
    return (BsQuestionWords){
      .prompt = g_strdup_printf (_ ("Write this text in 8-bit ASCII, where %s"), anchors),
      .given = g_strdup (text.text),
      .sentence =
          g_strdup_printf (_ ("Write %1$s in 8-bit ASCII, where %2$s."), text.text, anchors),
      .solved = g_strjoin (" = ", text.text, bits.text, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup_printf (_ ("Read this as ASCII text, where %s"), anchors),
    .given = g_strdup (marked),
    .tag = "ASCII",
    .sentence = g_strdup_printf (_ ("Read %1$s as ASCII text, where %2$s."), marked, anchors),
    .solved = g_strjoin (" = ", bits.text, text.text, NULL),
    .stacked = mark_codes (bits.text, length <= 3                ? 3
                                      : length <= 2 * MOST_LINES ? 2
                                                                 : 4),
  };
}

static BsQuestionWords
word_size (BsQuestion question)
{
  const guint bits = question.operands[BS_BITS_EACH];
  const BsChain chain = bs_question_get_chain (question);
  const BsFigures count = bs_show_amount (chain.start);
  g_autofree char *story = g_strdup_printf (
      ngettext (
          "A text of %1$s character is stored in a fixed %2$u-bit code. What is its size in %3$s?",
          "A text of %1$s characters is stored in a fixed %2$u-bit code. What is its size in %3$s?",
          question.operands[BS_N_CHARACTERS]),
      count.text, bits, bs_unit_name (question.operands[BS_SIZE_UNIT], chain.named));
  g_autofree char *given =
      g_strdup_printf (ngettext ("%1$s character, %2$u-bit", "%1$s characters, %2$u-bit",
                                 question.operands[BS_N_CHARACTERS]),
                       count.text, bits);

  return bs_chain_word (chain, story, given);
}

/* "U+00F1 (ñ)", or without a character that would not show, or would disturb what is beside it. */
static BsAnswer
name_point (gunichar point, const char *subscript)
{
  const GUnicodeScript script = g_unichar_get_script (point);
  const gboolean is_shown = g_unichar_isgraph (point) && !g_unichar_iszerowidth (point)
                            && !g_unichar_ismark (point) && script != G_UNICODE_SCRIPT_ARABIC
                            && script != G_UNICODE_SCRIPT_HEBREW;
  const BsAnswer name = bs_answer_printf ("U+%s%s", bs_code_point_write (point).text, subscript);

  return is_shown ? bs_answer_printf ("%s (%s)", name.text, bs_character_show (point).text) : name;
}

static BsQuestionWords
word_utf8 (BsQuestion question)
{
  const gunichar point = question.operands[BS_CODE_POINT];
  const BsUtf8 utf8 = bs_utf8_encode (point);
  const BsAnswer hex = bs_utf8_write (&utf8), marked = bs_answer_printf ("%s₁₆", hex.text);

  if (question.verb == BS_TO_UTF8)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("Write this Unicode character in UTF-8")),
      .given = g_strdup (name_point (point, "₁₆").text),
      .sentence = g_strdup_printf (_ ("Write the Unicode character %s in UTF-8, in hexadecimal."),
                                   name_point (point, "₁₆").text),
      .solved = g_strjoin (" → ", name_point (point, "").text, hex.text, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Give the code point of this UTF-8 character")),
    .given = g_strdup (marked.text),
    .tag = bs_base_tag (BS_BASE_HEX),
    .sentence = g_strdup_printf (
        _ ("The bytes %s are one character in UTF-8. Give its code point."), marked.text),
    .solved = g_strjoin (" → ", hex.text, name_point (point, "").text, NULL),
  };
}

static BsQuestionWords
word_question (BsQuestion question)
{
  if (question.verb == BS_CHAR_CODE)
    return word_walk (bs_question_as_code_walk (question), bs_question_solve (question));
  if (question.verb == BS_TEXT_SIZE)
    return word_size (question);
  return question.text != NULL ? word_ascii (question) : word_utf8 (question);
}

static void
add_sum (BsMethod *method, const char *reason, int code, int change)
{
  const char *sum = bs_method_printf (method, "%d %s %d = %d", code, change > 0 ? "+" : "−",
                                      ABS (change), code + change);

  bs_method_add_formula (method, bs_method_say (method, "%s %s.", reason, sum), "%s", sum);
}

static void
work_walk (BsMethod *method, BsCodeWalk walk)
{
  BsRow *row = bs_block_add_row (
      bs_method_add_block (method, (BsBlock){ BS_BLOCK_PLACES, .wrap_after = 13 }), (BsRow){ 0 });

  for (int each = MIN (walk.known, walk.between); each <= MAX (walk.known, walk.between); each++)
    bs_row_add_digit (
        row, (BsDigit){
                 each, each == walk.between ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN, each != walk.known,
                 .weight = bs_method_printf (method, "%d", (int) walk.code + each - walk.known) });
  if (walk.steps != 0)
    add_sum (method,
             bs_method_printf (method, _ ("Count the steps from %1$s: %2$s."),
                               bs_character_quote (walk.known).text, bs_code_walk_list (walk).text),
             (int) walk.code, walk.steps);
  if (walk.case_gap != 0)
    {
      bs_method_add_caption (method, method->steps->len + 1, "%s", bs_case_rule ());
      add_sum (method, bs_case_rule (), (int) walk.code + walk.steps, walk.case_gap);
    }
}

static void
work_ascii (BsMethod *method, const char *text, gboolean is_to_bits)
{
  const gboolean is_tiled = strlen (text) <= MOST_TILED;
  BsBlock *block = bs_method_add_block (
      method, (BsBlock){ is_tiled ? BS_BLOCK_COLUMNS : BS_BLOCK_EQUATIONS, .wrap_after = 12 });

  for (const char *at = text; *at != '\0'; at++)
    {
      const BsPattern byte = bs_pattern (*at, 8);
      const char *quoted = bs_method_keep (method, bs_character_quote (*at).text);
      const char *code = bs_method_printf (method, "%3d", *at),
                 *bits = bs_method_keep (method, bs_pattern_write (byte).text);
      g_autofree char *reason = bs_character_explain (*at);
      const guint step = is_to_bits ? bs_method_say (method, _ ("%1$s In binary that is %2$s."),
                                                     reason, bs_mark_bits (byte).text)
                                    : bs_method_say (method, _ ("%1$s is %2$d. %3$s"),
                                                     bs_mark_bits (byte).text, *at, reason);

      if (!is_tiled)
        bs_block_add_row (block, (BsRow){ { is_to_bits ? quoted : bits, "=", code, "=",
                                            is_to_bits ? bits : quoted },
                                          step });
      else if (is_to_bits)
        bs_block_add_bits (block, (BsRow){ { quoted, "=", code, "=" }, step }, byte,
                           BS_DIGIT_ANSWER);
      else
        bs_block_add_bits (block,
                           (BsRow){ .note = bs_method_printf (method, "= %s = %s", code, quoted) },
                           byte, BS_DIGIT_GIVEN)
            ->step = step;
    }
  /* A long text on one line would shrink the whole board. */
  if (!is_tiled)
    method->result = NULL;
  else
    bs_method_weigh (method, block->rows->pdata[0], 0, FALSE);
  /* The bits are numbered through the whole answer, to be compared with a wrong one. */
  for (guint i = 0; is_tiled && i < block->rows->len; i++)
    for (guint place = 0; place < 8; place++)
      bs_row_get_digit (block->rows->pdata[i], place)->ordinal =
          8 * (block->rows->len - 1 - i) + place + 1;
}

/* The bytes, one to a row. Their markers are given, or are struck out. */
static void
add_byte_rows (BsMethod *method, const BsUtf8 *utf8, gboolean is_encoding)
{
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS });

  for (guint i = 0; i < utf8->count; i++)
    {
      const BsFigures marker = bs_mark_bits (utf8->markers[i]),
                      share = bs_mark_bits (utf8->shares[i]);
      const char *hex = bs_method_printf (method, "%02X₁₆", utf8->bytes[i]);
      const guint step =
          is_encoding ? bs_method_say (method, _ ("The marker %1$s and the bits %2$s make %3$s."),
                                       marker.text, share.text, hex)
                      : bs_method_say (method, _ ("%3$s is the marker %1$s and the bits %2$s."),
                                       marker.text, share.text, hex);
      const BsRow labels =
          is_encoding ? (BsRow){ .step = step, .note = bs_method_printf (method, "= %s", hex) }
                      : (BsRow){ { hex, "=" }, step };
      const BsRow *row =
          bs_block_add_bits (block, labels, bs_pattern (utf8->bytes[i], 8), BS_DIGIT_GIVEN);

      for (guint place = 0; place < 8; place++)
        bs_row_get_digit (row, place)->role = place < utf8->shares[i].width ? BS_DIGIT_ANSWER
                                              : is_encoding                 ? BS_DIGIT_GIVEN
                                                                            : BS_DIGIT_LOST;
    }
}

static BsAnswer
join_shares (const BsUtf8 *utf8)
{
  BsAnswer shares = { 0 };

  for (guint i = 0; i < utf8->count; i++)
    bs_answer_append (&shares, " ", "%s", bs_pattern_write (utf8->shares[i]).text);
  return shares;
}

static void
work_utf8 (BsMethod *method, gunichar point, gboolean is_encoding)
{
  const BsUtf8 utf8 = bs_utf8_encode (point);
  const BsPattern bits = bs_pattern (point, g_bit_storage (point));
  const BsAnswer hex = bs_code_point_write (point), shares = join_shares (&utf8);

  if (is_encoding)
    {
      bs_method_add_formula (method,
                             bs_method_say (method, _ ("%1$s is %2$s."),
                                            bs_answer_printf ("%s₁₆", hex.text).text,
                                            bs_mark_bits (bits).text),
                             "%s₁₆ = %s", hex.text, bs_show_bits (bits).text);
      bs_method_remark (method, "%s", bs_utf8_explain_count (&utf8));
      if (utf8.count > 1)
        bs_method_say_formula (
            method, _ ("Take six bits at a time from the right, and fill up with zeros: %s₂."),
            shares.text);
    }
  add_byte_rows (method, &utf8, is_encoding);
  if (!is_encoding)
    bs_method_add_formula (
        method,
        bs_method_say (method, _ ("Without the markers, the bits join into %1$s, which is %2$s₁₆."),
                       bs_mark_bits (utf8.joined).text, hex.text),
        "%s = %s₁₆", bs_show_bits (utf8.joined).text, hex.text);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  if (question.verb == BS_CHAR_CODE)
    work_walk (bs_working_add_method (working, _ ("Count along the characters")),
               bs_question_as_code_walk (question));
  else if (question.verb == BS_TEXT_SIZE)
    bs_method_add_chain (bs_working_add_method (working, _ ("Characters times bits")),
                         bs_question_get_chain (question));
  else if (question.text != NULL)
    work_ascii (bs_working_add_method (working, _ ("One byte for each character")), question.text,
                question.verb == BS_TO_ASCII);
  else
    work_utf8 (bs_working_add_method (working, _ ("Markers and bits")),
               question.operands[BS_CODE_POINT], question.verb == BS_TO_UTF8);
}

static const BsRoleInfo roles[] = { { "code", NC_ ("role", "The code of a character") },
                                    { "marker", NC_ ("role", "The markers of UTF-8") },
                                    { NULL } };

const BsWording bs_text_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
  .mark_answer = mark_answer,
};
