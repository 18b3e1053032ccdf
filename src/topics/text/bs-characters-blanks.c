#include "topics/text/bs-characters-text.h"
#include "tutor/text/bs-chain-blanks.h"

#include <glib/gi18n.h>

/* Where a code and a character stand, beside the eight bits. */
#define LEFT_CODE 9
#define RIGHT_CODE (-2)
#define RIGHT_CHARACTER (-4)

static void
ask_change (BsTable *table, int code, int change, char character, const char *why)
{
  const char *prompt = bs_blanks_printf (table->blanks, _ ("What is the code of %s?"),
                                         bs_character_quote (character).text);
  BsBlank *blank = bs_line_calculate (table, "code", bs_integer_write (code),
                                      change > 0 ? "+" : "−", bs_integer_write (ABS (change)),
                                      bs_integer_write (code + change), prompt, why);

  blank->entry.keys = bases[BS_BASE_DEC].digits;
}

static void
add_walk (BsBlanks *blanks, BsCodeWalk walk)
{
  const BsFigures known = bs_character_quote (walk.known),
                  between = bs_character_quote (walk.between);
  const guint steps = ABS (walk.steps);
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Count along the characters"),
      _ ("The codes run in the same order as the characters, one step for each."));

  bs_table_add_line (table, "%s~→~%s ?", known.text, between.text);

  BsBlank *blank = bs_line_ask (table, "count", bs_entry_count (steps));
  bs_blank_prompt (blank, _ ("How many steps is it from %1$s to %2$s?"), known.text, between.text);
  bs_blank_hint (blank, _ ("Count on your fingers. %s itself is no step."), known.text);
  if (steps > 0)
    bs_blank_hint (blank, _ ("The steps are %1$s, which makes %2$u."),
                   bs_code_walk_list (walk).text, steps);
  else
    bs_blank_hint (blank, "%s", _ ("It is the same letter, so there are 0 steps."));
  bs_blank_foresee (blank, bs_count_write (steps + 1),
                    _ ("You counted %s too. Count only the steps away from it."), known.text);
  if (steps > 0)
    ask_change (table, (int) walk.code, walk.steps, walk.between,
                _ ("A later character has a higher code, and an earlier one has a lower code."));
  if (walk.case_gap != 0)
    ask_change (table, (int) walk.code + walk.steps, walk.case_gap, walk.wanted, bs_case_rule ());
}

static void
put_sign (BsTable *table, guint row, int place)
{
  BsSpot *sign = bs_table_put (table, row, place, "=");

  sign->ink = BS_INK_SIGN;
  sign->from = table->from;
}

static BsBlank *
ask_in_row (BsTable *table, guint row, int place, const char *role, BsEntry entry)
{
  BsBlank *blank = bs_table_ask (table, row, place, role, entry);

  blank->look = (BsArea){ row, row, G_MININT, G_MAXINT };
  return blank;
}

static void
ask_code (BsTable *table, guint row, char character)
{
  const char anchor = bs_character_get_anchor (character);
  g_autofree char *reason = bs_character_explain (character);
  BsBlank *blank = ask_in_row (table, row, LEFT_CODE, "code", bs_entry_count (character));

  bs_blank_prompt (blank, _ ("What is the code of %s?"), bs_character_quote (character).text);
  if (character == anchor)
    bs_blank_hint (blank, "%s", _ ("Look for it among the codes that the question gives."));
  else
    bs_blank_hint (blank, _ ("%1$s is %2$d. Add the number of steps from there."),
                   bs_character_quote (anchor).text, anchor);
  bs_blank_hint (blank, "%s", reason);
  if (g_ascii_isalpha (character))
    bs_blank_foresee (blank, bs_count_write (character ^ BS_CASE_GAP),
                      _ ("That is the code of %1$s. %2$s"),
                      bs_character_quote (character ^ BS_CASE_GAP).text, bs_case_rule ());
  if (g_ascii_isalnum (character))
    bs_blank_foresee (blank, bs_count_write (character + 1),
                      _ ("You counted %s too. Count only the steps away from it."),
                      bs_character_quote (anchor).text);
}

/* The place values take the bits one by one, so each has its own box. */
static void
ask_byte (BsTable *table, guint row, char code)
{
  int left = code;

  for (int place = 7; place >= 0; place--)
    {
      const int weight = 1 << place;
      const gboolean fits = weight <= left;
      BsBlank *blank = bs_table_ask (table, row, place, "fit", bs_entry_bit (fits));

      blank->goes_on = TRUE;
      bs_blank_prompt (blank, _ ("You have %1$d to make. Does %2$d fit?"), left, weight);
      bs_blank_hint (blank, "%s", _ ("Write 1 if the place value fits, and 0 if it is too large."));
      if (fits)
        bs_blank_hint (blank, _ ("It fits, so write 1. That leaves %1$d − %2$d = %3$d."), left,
                       weight, left - weight);
      else
        bs_blank_hint (blank, _ ("%1$d is more than %2$d, so write 0."), weight, left);
      left -= fits ? weight : 0;
    }
}

static void
ask_value (BsTable *table, guint row, char code)
{
  BsBlank *blank = ask_in_row (table, row, RIGHT_CODE, "total", bs_entry_count (code));

  bs_blank_prompt (blank, _ ("What is %s in decimal?"), bs_mark_bits (bs_pattern (code, 8)).text);
  bs_blank_hint (blank, "%s", _ ("Add the place values that have a 1 under them."));
  bs_blank_hint (blank, _ ("Add the place values of the ones: %s."), bs_code_write_sum (code).text);
}

static void
ask_character (BsTable *table, guint row, char character)
{
  const char anchor = bs_character_get_anchor (character);
  g_autofree char *reason = bs_character_explain (character);
  const BsEntry entry = bs_entry_text (bs_question_get_format (table->blanks->question),
                                       bs_answer_printf ("%c", character));
  BsBlank *blank = ask_in_row (table, row, RIGHT_CHARACTER, "code", entry);
  blank->goes_on = TRUE;
  bs_blank_prompt (blank, _ ("Which character has the code %d?"), character);
  if (character == anchor)
    bs_blank_hint (blank, "%s", _ ("Look for it among the codes that the question gives."));
  else
    bs_blank_hint (blank, _ ("%1$s is %2$d. Count on from there until you reach %3$d."),
                   bs_character_quote (anchor).text, anchor, character);
  bs_blank_hint (blank, "%s", reason);
  if (g_ascii_isalpha (character))
    bs_blank_foresee (blank, bs_answer_printf ("%c", character ^ BS_CASE_GAP),
                      _ ("That one has the code %1$d. %2$s"), character ^ BS_CASE_GAP,
                      bs_case_rule ());
}

static void
add_ascii (BsBlanks *blanks, const char *text, gboolean is_to_bits)
{
  BsTable *table = bs_blanks_add_columns (
      blanks, _ ("One byte for each character"),
      _ ("A computer holds only numbers, so each character is stored as its code."));
  const guint weights = bs_table_add_row (table, BS_INK_WEIGHT, NULL);

  for (int place = 0; place < 8; place++)
    bs_table_put (table, weights, place, bs_count_write (1u << place).text);
  for (const char *at = text; *at != '\0'; at++)
    if (is_to_bits)
      put_sign (table, bs_table_add_digits (table, bs_character_quote (*at).text, ""),
                LEFT_CODE - 1);
    else
      put_sign (table,
                bs_table_add_digits (table, NULL, bs_pattern_write (bs_pattern (*at, 8)).text),
                RIGHT_CODE + 1);
  for (guint i = 0, row = weights + 1; text[i] != '\0'; i++, row++)
    if (is_to_bits)
      {
        ask_code (table, row, text[i]);
        ask_byte (table, row, text[i]);
      }
    else
      {
        put_sign (table, row, RIGHT_CHARACTER + 1);
        ask_value (table, row, text[i]);
        /* A space cannot be typed by itself. */
        if (text[i] == ' ')
          bs_table_put (table, row, RIGHT_CHARACTER, bs_character_show (' ').text);
        else
          ask_character (table, row, text[i]);
      }
  bs_blanks_ask_answer (blanks, is_to_bits
                                    ? _ ("Write the bytes in order, from the top row down.")
                                    : _ ("Write the characters in order, from the top row down."));
}

static void
ask_count (BsBlanks *blanks, gunichar point, const BsUtf8 *utf8)
{
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Choose the number of bytes"),
      _ ("One byte has room for 7 bits, two for 11, three for 16 and four for 21."));

  bs_table_add_line (table, "? %s → ? %s", _ ("bits"), _ ("bytes"));

  BsBlank *blank = bs_line_ask (table, "count", bs_entry_count (g_bit_storage (point)));
  bs_blank_prompt (blank, "%s", _ ("How many bits does the code point need?"));
  bs_blank_hint (blank, "%s", _ ("Leave out the zeros in front, and count the rest."));
  bs_blank_hint (blank, _ ("Without the zeros in front it is %1$s, so the count is %2$u."),
                 bs_mark_bits (bs_pattern (point, g_bit_storage (point))).text,
                 g_bit_storage (point));

  blank = bs_line_ask (table, "count", bs_entry_small (utf8->count, BS_MOST_UTF8_BYTES));
  bs_blank_prompt (blank, "%s", _ ("How many bytes does that take?"));
  bs_blank_hint (blank, "%s", table->why);
  bs_blank_hint (blank, "%s", bs_utf8_explain_count (utf8));
}

static void
ask_encoded_byte (BsTable *table, const BsUtf8 *utf8, guint index)
{
  const BsFigures share = bs_mark_bits (utf8->shares[index]),
                  marker = bs_mark_bits (utf8->markers[index]);
  const guint8 byte = utf8->bytes[index];

  bs_table_add_line (table, "%s ? ? → ?",
                     bs_blanks_printf (table->blanks, _ ("byte~%u"), index + 1));

  BsBlank *blank = bs_line_ask (table, "marker", bs_entry_bits (utf8->markers[index]));
  bs_blank_prompt (blank, _ ("Which marker does byte %u start with?"), index + 1);
  bs_blank_hint (blank, "%s",
                 utf8->count == 1 ? _ ("A byte by itself starts with a 0, as in ASCII.")
                                  : _ ("The first byte starts with a 1 for each byte and then a 0. "
                                       "Every later byte starts with 10₂."));
  bs_blank_hint (blank, _ ("This byte’s marker is %s."), marker.text);

  blank = bs_line_ask (table, "group", bs_entry_bits (utf8->shares[index]));
  bs_blank_prompt (blank, _ ("Which %u bits of the code point go after it?"),
                   utf8->shares[index].width);
  bs_blank_hint (
      blank, "%s",
      index > 0 ? _ ("Take the last six bits that you have not used.")
                : _ ("Take all the bits that are left, with zeros in front to fill the byte."));
  bs_blank_hint (blank, _ ("This byte’s share of the code point is %s."), share.text);

  blank = bs_line_ask (table, "letter", bs_entry_digits (byte, BS_BASE_HEX, 2));
  bs_blank_prompt (blank, "%s", _ ("What is that byte in hexadecimal?"));
  bs_blank_hint (blank, _ ("Its two halves are %1$s and %2$s."),
                 bs_mark_bits (bs_pattern (byte / 16, 4)).text,
                 bs_mark_bits (bs_pattern (byte, 4)).text);
  bs_blank_hint (blank, _ ("%1$s is %2$s."), bs_mark_bits (bs_pattern (byte, 8)).text,
                 bs_answer_printf ("%02X₁₆", byte).text);
}

static void
add_encoding (BsBlanks *blanks, gunichar point)
{
  const BsUtf8 utf8 = bs_utf8_encode (point);

  bs_blanks_expand (blanks, bs_digits_write (point, BS_BASE_HEX, 0).text, BS_BASE_HEX, FALSE);
  ask_count (blanks, point, &utf8);

  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Fill the bytes, the last one first"),
      _ ("The markers tell a reader where each character starts, and how long it is."));

  for (guint index = utf8.count; index-- > 0;)
    ask_encoded_byte (table, &utf8, index);
  bs_blanks_ask_answer (blanks, _ ("Write the bytes in hexadecimal, starting with byte 1."));
}

static void
add_decoding (BsBlanks *blanks, gunichar point)
{
  const BsUtf8 utf8 = bs_utf8_encode (point);

  bs_blanks_expand (blanks, bs_utf8_write (&utf8).text, BS_BASE_HEX, FALSE);

  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Take off the markers"),
      _ ("The markers tell a reader where each character starts, and how long it is."));

  for (guint i = 0; i < utf8.count; i++)
    {
      bs_table_add_line (table, "%s → ?", bs_pattern_write (bs_pattern (utf8.bytes[i], 8)).text);

      BsBlank *blank = bs_line_ask (table, "marker", bs_entry_bits (utf8.shares[i]));
      bs_blank_prompt (blank, _ ("What is left of %s without its marker?"),
                       bs_mark_bits (bs_pattern (utf8.bytes[i], 8)).text);
      bs_blank_hint (blank, "%s",
                     _ ("The marker ends with the first 0. Copy all the bits after that."));
      bs_blank_hint (blank, _ ("The marker is %1$s, which leaves %2$s."),
                     bs_mark_bits (utf8.markers[i]).text, bs_mark_bits (utf8.shares[i]).text);
    }
  bs_blanks_group (blanks, utf8.joined, BS_BASE_HEX, FALSE);
  bs_blanks_ask_answer (blanks, _ ("Write those digits in order. They are the code point."));
}

void
bs_text_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  if (question.verb == BS_CHAR_CODE)
    add_walk (blanks, bs_question_as_code_walk (question));
  else if (question.verb == BS_TEXT_SIZE)
    bs_blanks_add_chain (blanks, bs_question_get_chain (question));
  else if (question.text != NULL)
    add_ascii (blanks, question.text, question.verb == BS_TO_ASCII);
  else if (question.verb == BS_TO_UTF8)
    add_encoding (blanks, question.operands[BS_CODE_POINT]);
  else
    add_decoding (blanks, question.operands[BS_CODE_POINT]);
}
