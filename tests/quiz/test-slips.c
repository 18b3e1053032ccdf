/* Which slip a wrong answer is put down to, and how seldom one is named by chance. */
#include "platform/bs-language.h"
#include "quiz/ask.h"
#include "topics/conversion/bs-conversion.h"

static void
test_examples (void)
{
  static const char *const cases[][4] = {
    { "convert bin hex 101101", "2D", "18AED", "read-as-decimal" },
    { "convert hex bin 31", "110001", "11111", "read-as-decimal" },
    { "convert hex dec 5A", "90", "132", "answered-in-other-base" },
    { "convert hex dec 5A", "90", "1011010", "answered-in-other-base" },
    { "convert dec bin 47", "101111", "0100 0111", "digit-by-digit" },
    { "convert dec bin 80", "1010000", "10100000", "padded-on-the-right" },
    { "convert dec bin 52", "110100", "00101100", "reversed" },
    { "convert dec bin 52 8", "00110100", "00101100", "reversed" },
    { "convert hex dec 5D", "93", "92", "letter-misread" },
    { "convert hex dec 5D", "93", "94", "letter-value" },
    { "convert dec bin 129", "10000001", "100000001", "run-miscounted" },
    { "convert dec bin 146", "10010010", "10001010", "neighbours-swapped" },
    { "convert dec bin 214", "11010110", "11010111", "one-digit-wrong" },
    { "convert hex bin A7", "10100111", "10110111", "one-digit-wrong" },
    { "to-signed twos 8 -20", "11101100", "11101011", "one-not-added" },
    { "to-signed twos 8 -20", "11101100", "10010100", "sign-and-magnitude" },
    { "to-signed twos 8 -20", "11101100", "00010100", "minus-dropped" },
    { "from-signed twos 11101100", "-20", "236", "read-unsigned" },
    { "add 11011010 00110110", "00010000", "11101100", "carries-dropped" },
    { "add 11011010 00110110", "00010000", "100010000", "carry-kept" },
    { "subtract 01011010 00110110", "00100100", "01101100", "borrows-dropped" },
    { "overflow signed 01011010 00110110", "yes", "no", "carry-for-overflow" },
    { "shift left 01110101 2", "11010100", "00011101", "wrong-direction" },
    { "shift left 01110101 2", "11010100", "11010101", "rotated" },
    { "logic xor 1100 1010", "0110", "1110", "other-operation" },
    { "logic not 1100", "0011", "0100", "one-added" },
    { "values 6", "64", "12", "doubled" },
    { "values 6", "64", "63", "off-by-one" },
    { "bits-for 40", "6", "20", "halved" },
    { "largest unsigned 6", "63", "64", "off-by-one" },
    { "smallest twos 6", "-32", "32", "minus-dropped" },
    { "to-fixed 6.625", "110.101", "110.1001110001", "fraction-as-integer" },
    { "from-fixed 110.101", "6.625", "6,5", "fraction-as-integer" },
    { "to-float 8 4 6.5", "01101000 0011", "00110100 0100", "not-normalised" },
    { "from-float 01101000 0011", "6.5", "13/16", "exponent-unchanged" },
    { "normalise 00011010 0101", "01101000 0011", "0.1101000 0111", "exponent-sign" },
    { "to-ieee 6.5", "40D00000", "01500000", "bias-forgotten" },
    { "from-ieee 40D00000", "6.5", "2.5", "hidden-bit" },
    { "to-bcd 59", "01011001", "00111011", "plain-binary" },
    { "from-bcd 01011001", "59", "89", "plain-binary" },
    { "to-colour 255 8 64", "FF0840", "FF840", "group-not-padded" },
    { "from-colour FF0840", "255 8 64", "64 8 255", "channels-swapped" },
    { "hosts 26", "62", "64", "two-not-subtracted" },
    { "mask 26", "255.255.255.192", "0.0.0.63", "mask-inverted" },
    { "network 192.0.2.77/26", "192.0.2.64", "192.0.2.0", "whole-octet" },
    { "broadcast 192.0.2.77/26", "192.0.2.127", "192.0.2.126", "last-host" },
    { "add 00101010 01000110 00011011", "10001011", "01110000", "number-left-out" },
    { "add 00000011 00000011 00100011", "00101001", "00100101", "carry-of-two" },
    { "shift rotate-left 10110001 2", "11000110", "11000100", "not-rotated" },
    { "shift rotate-right 10110001 2", "01101100", "10101100", "came-back-reversed" },
    { "name-shift 00010110 01011000", "left 2", "left 4", "factor-for-distance" },
    { "largest-bits twos 6", "011111", "111111", "sign-bit-forgotten" },
    { "smallest-bits twos 6", "100000", "111111", "other-scheme" },
    { "to-fixed 0.1 8", "0.00011001", "0.00011010", "rounded-up" },
    { "to-float 8 4 0.1", "01100110 1101", "01100111 1101", "rounded-away" },
    { "add 0101 0011", "1000", "0111", "one-and-one-is-one" },
    { "add 00101100 00011001", "01000101", "10100010", "reversed" },
    { "add 00100111 00001011", "00110010", "00110000", "three-ones" },
    { "add 01100100 00100100", "10001000", "01010010", "worked-from-left" },
    { "add 00100101 00100001", "01000110", "01000100", "carry-missed" },
    { "subtract 10100010 00010001", "10010001", "10010011", "borrow-missed" },
    { "from-signed twos 11110000", "-16", "-14", "one-subtracted" },
    { "to-signed twos 8 -100", "10011100", "00011100", "sign-bit-lost" },
    { "to-signed twos 8 -20", "11101100", "00001100", "padded-after-inverting" },
    { "from-signed twos 11101100", "-20", "-236", "all-weights-negative" },
    { "bits-for 40", "6", "2^6", "values-for-bits" },
    { "from-float 10110 010", "-2.5", "-5.5", "mantissa-unsigned" },
    { "to-float 8 4 -6.5", "10011000 0011", "10010111 0011", "one-not-added" },
    { "to-float 8 4 0.1875", "01100000 1110", "01100000 1010", "exponent-sign-and-magnitude" },
    { "to-ieee 0.1", "3DCCCCCD", "3DCCCCCC", "cut-off" },
    { "to-ieee 0.7", "3F333333", "3F333332", "one-digit-wrong" },
    { "to-ieee 6.5", "40D00000", "40800005", "padded-on-the-left" },
    { "to-ieee -6.5", "C0D00000", "BF300000", "complemented" },
    { "from-ieee 41D00000", "26", "1.625", "exponent-unused" },
    { "hosts 26", "62", "61", "two-from-largest" },
    { "hosts 26", "62", "6", "bits-for-hosts" },
    { "mask 26", "255.255.255.192", "255.255.255.3", "ones-from-the-right" },
    { "mask 27", "255.255.255.224", "255.255.255.32", "block-for-mask" },
    { "network 172.16.37.9/20", "172.16.32.0", "172.16.32.9", "later-bytes-missed" },
    { "broadcast 172.16.37.9/20", "172.16.47.255", "172.16.47.0", "later-bytes-missed" },
    { "network 192.0.2.77/26", "192.0.2.64", "192.0.2.70", "one-part-wrong" },
    { "to-colour 255 8 64", "FF0840", "FF8040", "padded-on-the-right" },
    { "to-colour 255 8 64", "FF0840", "15150840", "remainder-not-a-letter" },
    { "to-colour 255 8 64", "FF0840", "FF0864", "not-converted" },
    { "from-colour FF0840", "255 8 64", "30 8 4", "digits-added" },
    { "from-colour 1A0840", "26 8 64", "27 8 64", "letter-value" },
    { "from-fixed 11.0101", "3.3125", "3.0101", "fraction-not-converted" },
    { "from-fixed 110.101", "6.625", "7.25", "fraction-from-one" },
    { "to-fixed 11.25", "1011.01", "1101.01", "whole-part-reversed" },
    { "to-fixed 6.625", "110.101", "11.0101", "point-misplaced" },
    { "from-bcd 010100001001", "509", "59", "zeros-dropped" },
    { "from-bcd 01011001", "59", "14", "digits-added" },
    { "logic and 11110110 10111100", "10110100", "10110101", "one-digit-wrong" },
    { "from-signed twos 10101100", "-84", "-48", "neighbours-swapped" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsQuestion question = parse_question (cases[i][0]);
      BsAnswer answer;

      g_assert_cmpstr (bs_question_solve (question).text, ==, cases[i][1]);
      g_assert_true (bs_question_read_answer (question, cases[i][2], &answer, NULL));
      g_assert_cmpstr (bs_slip_id (bs_question_judge (question, answer).slip), ==, cases[i][3]);

      g_autoptr (BsWorking) working = bs_question_working_for (question, &answer);
      g_free (bs_verdict_explanation (question, answer, BS_MEDIUM_EAR));
      g_assert_cmpint (working->has_comparison, ==,
                       bs_question_get_format (question).type->layout != BS_ANSWER_IS_WORDS);
    }
}

static void
test_random_answers (void)
{
  BsRandom random = bs_random_new (3);

  for (BsSkill skill = 0; bs_skill_get_topic (skill) == 0; skill++)
    {
      guint count = 0;

      for (guint round = 0; round < 400; round++)
        {
          const BsQuestion question = bs_conversion_question (
              bs_conversions[skill], bs_random_between (&random, 256, 4095));

          count +=
              bs_question_judge (
                  question, bs_conversion_answer (question, bs_random_between (&random, 256, 4095)))
                  .slip
              != BS_SLIP_NONE;
        }
      g_test_message ("%u of 400 named", count);
      g_assert_cmpuint (count, <, 400 / 20);
    }
}

static void
test_random_patterns (void)
{
  BsRandom random = bs_random_new (4);

  for (BsSkill skill = BS_N_CONVERSIONS; skill < bs_skill_count (); skill++)
    {
      guint count = 0;

      for (guint round = 0; round < 200; round++)
        {
          const BsQuestion question =
              bs_question_draw (skill, (BsDrawConstraints){ 12, NULL, BS_SLIP_NONE }, &random);

          if (bs_question_get_format (question).width == 12)
            count +=
                bs_question_judge (question, bs_pattern_write (bs_pattern_draw (12, &random))).slip
                != BS_SLIP_NONE;
        }
      g_assert_cmpuint (count, <, 200 / 20);
    }
}

/* No slip is hidden behind the others, and whatever one gives can be typed. */
static void
test_every_slip_is_named (void)
{
  BsRandom random = bs_random_new (5);

  for (BsSlip slip = 0; !bs_slip_is_near_miss (slip); slip++)
    {
      gboolean is_named = FALSE;

      for (guint round = 0; !is_named && round < 100 * bs_skill_count (); round++)
        {
          const BsSkill skill = round % bs_skill_count ();
          BsAnswer wrong, read;

          if (!bs_slip_applies (slip, skill))
            continue;

          const BsQuestion question = bs_question_draw (
              skill, (BsDrawConstraints){ 8, NULL, slip, bs_random_below (&random, 4) }, &random);
          for (guint nth = 0; bs_slip_make (slip, question, nth, &wrong); nth++)
            {
              g_assert_true (bs_question_read_answer (question, wrong.text, &read, NULL));
              is_named |= bs_question_judge (question, read).slip == slip;
              g_free (bs_verdict_explanation (question, read, BS_MEDIUM_EAR));
            }
        }
      /* Only a teacher's own floating-point question needs rounding. */
      if (!is_named
          && !g_strv_contains ((const char *[]){ "cut-off", "rounded-away", NULL },
                               bs_slip_id (slip)))
        g_error ("%s is never named", bs_slip_id (slip));
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/slips/examples", test_examples);
  g_test_add_func ("/slips/random-answers", test_random_answers);
  g_test_add_func ("/slips/random-patterns", test_random_patterns);
  g_test_add_func ("/slips/every-slip-is-named", test_every_slip_is_named);
  return g_test_run ();
}
