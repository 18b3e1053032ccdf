/* Sizes, pictures and sound, through the one-line form alone. The arithmetic that checks them is
 * done in fractions of whole numbers, and shares nothing with the topics' decimals. */
#include "base/bs-error.h"
#include "platform/bs-language.h"
#include "practice/text/bs-gift.h"
#include "quiz/ask.h"
#include "quiz/text/bs-question-form.h"
#include "quiz/text/bs-question-text.h"
#include "support/cli-driver.h"
#include "text/bs-error-text.h"
#include "topics/sound/bs-wave-toy.h"
#include "tutor/text/bs-question-blanks.h"

#include <math.h>

typedef struct
{
  guint64 above, below;
} Ratio;

static guint64
find_common_factor (guint64 one, guint64 other)
{
  while (other != 0)
    {
      const guint64 rest = one % other;

      one = other;
      other = rest;
    }
  return one;
}

static Ratio
times (Ratio one, Ratio other)
{
  const guint64 first = find_common_factor (one.above, other.below);
  const guint64 second = find_common_factor (other.above, one.below);
  Ratio product;

  g_assert_true (g_uint64_checked_mul (&product.above, one.above / first, other.above / second));
  g_assert_true (g_uint64_checked_mul (&product.below, one.below / second, other.below / first));
  return product;
}

static Ratio
over (Ratio one, Ratio other)
{
  return times (one, (Ratio){ other.below, other.above });
}

static Ratio
number (const char *digits)
{
  Ratio value = { 0, 1 };

  for (const char *at = digits; *at != '\0'; at++)
    if (*at != '.')
      value = (Ratio){ 10 * value.above + (guint) (*at - '0'),
                       value.below * (strchr (at, '.') == NULL && strchr (digits, '.') ? 10 : 1) };
  return value;
}

static Ratio
unit (const char *word)
{
  static const char prefixes[] = "KMGTP";
  Ratio bits = { strstr (word, "bit") != NULL ? 1 : *word == 'n' ? 4 : 8, 1 };
  const char *prefix = strchr (prefixes, g_ascii_toupper (*word));

  for (const char *at = prefixes; prefix != NULL && at <= prefix; at++)
    bits.above *= word[1] == 'i' ? 1024 : 1000;
  return bits;
}

static Ratio
size (char **words)
{
  return times (number (words[0]), unit (words[1]));
}

static char *
write_to_two_places (Ratio value)
{
  const Ratio hundredths = times (value, (Ratio){ 100, 1 });
  const guint64 rest = hundredths.above % hundredths.below;
  const guint64 rounded = hundredths.above / hundredths.below + (2 * rest >= hundredths.below);
  char *text =
      g_strdup_printf ("%" G_GUINT64_FORMAT ".%02u", rounded / 100, (guint) (rounded % 100));

  if (rest == 0 && rounded % 10 == 0)
    text[strlen (text) - (rounded % 100 == 0 ? 3 : 1)] = '\0';
  return text;
}

static guint
count_bits_for (const char *colours)
{
  return (guint) ceil (log2 (g_ascii_strtod (colours, NULL)));
}

static char *
find_extreme (char **words)
{
  char **best = words + 1;

  for (char **each = words + 3; *each != NULL; each += 2)
    {
      const Ratio ratio = over (size (each), size (best));

      if ((ratio.above > ratio.below) == (**words == 'l'))
        best = each;
    }
  return g_strjoin (" ", best[0], best[1], NULL);
}

static char *
translate_rows (char **words)
{
  static const char *const pairs[][3] = { { "white", "1", "." },  { "white", "0", "#" },
                                          { "black", "1", "#" },  { "black", "0", "." },
                                          { "greys", "00", "#" }, { "greys", "01", "+" },
                                          { "greys", "10", ":" }, { "greys", "11", "." } };
  const guint from = **words == 't' ? 1 : 2;
  GString *text = g_string_new (NULL);

  for (char **row = words + 2; *row != NULL; row++, g_string_append_c (text, ' '))
    for (const char *at = *row; *at != '\0';)
      for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
        if (g_str_equal (pairs[i][0], words[1]) && g_str_has_prefix (at, pairs[i][from]))
          {
            g_string_append (text, pairs[i][3 - from]);
            at += strlen (pairs[i][from]);
          }
  return g_strchomp (g_string_free (text, FALSE));
}

static Ratio
work_out (char **words)
{
  const char *verb = words[0], *last = words[g_strv_length (words) - 1];

  if (g_str_equal (verb, "size"))
    return over (size (words + 1), unit (last));
  if (g_str_equal (verb, "total-size"))
    return over (times (number (words[1]), size (words + 2)), unit (last));
  if (g_str_equal (verb, "depth-for"))
    return (Ratio){ count_bits_for (last), 1 };
  if (g_str_equal (verb, "image-size"))
    return over (
        times (times (number (words[1]), number (words[2])),
               words[5] != NULL ? (Ratio){ count_bits_for (words[3]), 1 } : number (words[3])),
        unit (last));
  if (g_str_has_prefix (verb, "sound"))
    {
      const Ratio three = times (times (number (words[1]), number (words[2])), number (words[3]));

      return g_str_equal (verb, "sound-size") ? over (times (three, number (words[4])), unit (last))
                                              : over (size (words + 4), three);
    }

  const Ratio share = over (size (words + 1), size (words + 3));
  if (g_str_equal (verb, "transfer"))
    return share;
  return (Ratio){ (share.above + (*verb == 'd' ? share.below - 1 : 0)) / share.below, 1 };
}

static char *
expect (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  return g_str_has_suffix (words[0], "est-size")  ? find_extreme (words)
         : g_str_has_suffix (words[0], "picture") ? translate_rows (words)
                                                  : write_to_two_places (work_out (words));
}

static void
check_drawn (BsSkill skill, guint level, guint bits, BsRandom *random)
{
  const BsQuestion question =
      bs_question_draw (skill, (BsDrawConstraints){ bits, NULL, BS_SLIP_NONE, level }, random);
  g_autofree char *line = bs_question_write (question), *expected = expect (line);
  const BsAnswer answer = bs_question_solve (question);

  if (!g_str_equal (answer.text, expected))
    g_error ("“%s” gives %s, not %s", line, answer.text, expected);
  g_assert_true (bs_question_equal (parse_question (line), question));
  g_assert_cmpuint (bs_question_get_skill (question), ==, skill);
  g_assert_cmpstr (answer.text, !=, "0");
  if (level == 1 && g_regex_match_simple ("^\\d+\\.\\d+$", answer.text, 0, 0))
    g_error ("“%s” needs a calculator", line);
}

static void
test_drawn (void)
{
  const char *const topics[] = { "units", "images", "sound", NULL };
  const guint rounds = g_test_thorough () ? 8000 : 400;
  BsRandom random = bs_random_new (26);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (g_strv_contains (topics, bs_topic_id (bs_skill_get_topic (skill))))
      for (guint round = 0; round < rounds; round++)
        check_drawn (skill, round % 4, 4 + round / 4 % 4 * 4, &random);
}

static void
test_command (void)
{
  static const char *const cases[][2] = {
    { "size 3 KiB bit", "24576" },
    { "size 5000000 B MiB", "4.77" },
    { "largest-size 900 kB 0.002 GB 1.5 MB", "0.002 GB" },
    { "smallest-size 900kB 0.002GB 1,5MB", "900 kB" },
    { "files-in 2 GiB 5 MiB", "409" },
    { "discs-for 9 GB 700 MB", "13" },
    { "total-size 500 4 MB GB", "2" },
    { "transfer 60 MB 25 Mbit/s", "19.2" },
    { "image-size 800 600 24 kB", "1440" },
    { "image-size 10 8 3 colours B", "20" },
    { "depth-for 200", "8" },
    { "sound-size 44100 16 30 2 MB", "5.29" },
    { "to-picture black 0110 1001", ".##. #..#" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (cli_output (bs_answer_printf ("solve '%s'", cases[i][0]).text, ""), ==,
                     bs_answer_printf ("%s\n", cases[i][1]).text);
}

/* Each is also worded, worked and filled in. */
static void
test_edges (void)
{
  static const char *const cases[][2] = {
    { "size 999999999999999999 PiB bit", "9007199254740991990992800745259008" },
    { "total-size 1000000000 999999999999999999 PiB bit",
      "9007199254740991990992800745259008000000000" },
    { "size 1 PB PiB", "0.89" },
    { "size 0.000000001 bit PiB", "0.00" },
    { "size 1005 B kB", "1.01" },
    { "size 4701 B kB", "4.70" },
    { "size 1 B nibble", "2" },
    { "total-size 3 4 MB MB", "12" },
    { "files-in 1 MB 2 MB", "0" },
    { "files-in 0.3 GB 0.1 GB", "3" },
    { "files-in 1 GiB 0.002 GB", "536" },
    { "discs-for 1400 MB 700 MB", "2" },
    { "discs-for 1000000000000001 B 1 PB", "2" },
    { "transfer 1 GiB 56 kbps", "153391.69" },
    { "transfer 8 bit 0.5 Gb/s", "0.00" },
    { "largest-size 1 PiB 9007199254740993 bit", "9007199254740993 bit" },
    { "largest-size 1 MB 1 MB 1 MiB", "1 MiB" },
    { "smallest-size 3 B 4 B", "3 B" },
    { "image-size 1000000 1000000 64 bits bit", "64000000000000" },
    { "image-size 1 1 2 colors bit", "1" },
    { "depth-for 2", "1" },
    { "depth-for 4294967295", "32" },
    { "sound-size 10000000 32 1000000 64 nibble", "5120000000000000" },
    { "sound-length 44100 16 2 700 MiB", "4161.02" },
    { "sound-length 3 3 3 1 B", "0.30" },
    { "from-picture greys #+:. x:+.", "00011011 00100111" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsQuestion question = parse_question (cases[i][0]);
      g_autoptr (BsTutor) tutor = bs_tutor_new_for_question (question, NULL);

      g_assert_cmpstr (bs_question_solve (question).text, ==, cases[i][1]);
      bs_working_free (bs_question_working (question));
      g_assert_cmpuint (bs_tutor_count (tutor), >=, 2);
      for (const BsBlank *blank; (blank = bs_tutor_get_blank (tutor)) != NULL;)
        if (bs_tutor_enter (tutor, blank->entry.shown) != BS_ENTRY_RIGHT)
          g_error ("“%s” refuses its own “%s”", cases[i][0], blank->entry.shown);
    }
}

/* "right", "again", "wrong", or the slip. */
static const char *
judge (const char *line, const char *typed)
{
  const BsQuestion question = parse_question (line);
  BsAnswer answer;

  if (!bs_question_read_answer (question, typed, &answer, NULL))
    return "again";

  const BsVerdict verdict = bs_question_judge (question, answer);
  return verdict.right                  ? "right"
         : verdict.slip == BS_SLIP_NONE ? "wrong"
                                        : bs_slip_id (verdict.slip);
}

static void
test_verdicts (void)
{
  static const char *const cases[][3] = {
    { "size 3 KiB bit", "24,576 bits|24 576bit|= 24576 Bits.|24.576", "right" },
    { "size 3 KiB bit", "3072 B|24576 bytes|24 KiB|bits|", "again" },
    { "size 5000000 B MiB", "4.77|4,77 MiB|4'77|4.768|4.76837158203125|4.77 MB|4.77 megas",
      "right" },
    { "size 5000000 B MiB", "4.76|4.8|4.7", "badly-rounded" },
    { "size 5000000 B MiB", "4.774", "wrong" },
    { "size 5000000 B MiB", "4883 KiB|4.77 GiB", "again" },
    { "size 500 GB GiB", "465.66 GB", "again" },
    { "size 2000 kB MB", "2 MiB", "again" },
    { "size 4701 B kB", "4.7|4.70|4.701 kilobytes", "right" },
    { "size 4125 B kB", "4.13|4.125|4 1/8", "right" },
    { "size 4125 B kB", "4.12", "badly-rounded" },
    { "size 3 KiB bit", "3072", "bits-for-bytes" },
    { "size 3 KiB bit", "24000", "other-factor" },
    { "size 3 KiB bit", "384", "wrong-way" },
    { "size 3 GB kB", "3000", "step-missed" },
    { "size 3 GB kB", "3000000000", "step-too-many" },
    { "size 6 nibble bit", "48", "nibble-for-byte" },
    { "largest-size 900 kB 0.002 GB 1.5 MB", "0.002 GB|0,002gb|b|B)|(b)|b) 0.002 GB|0.002",
      "right" },
    { "largest-size 900 kB 0.002 GB 1.5 MB", "2 MB|d|a) 0.002 GB|0.002 MB", "again" },
    { "largest-size 900 kB 0.002 GB 1.5 MB", "900 kB|a", "units-ignored" },
    { "largest-size 2 kB 2 MB", "2", "again" },
    { "files-in 2 GiB 5 MiB", "409 songs|409 canciones|409.0", "right" },
    { "files-in 2 GiB 5 MiB", "410", "rounded-wrong-way" },
    { "files-in 1 GiB 3 MiB", "341.3|341.33|341.333", "not-whole" },
    { "files-in 2 GiB 5 MiB", "400", "other-factor" },
    { "discs-for 9 GB 700 MB", "12", "rounded-wrong-way" },
    { "transfer 60 MB 25 Mbit/s", "19.2 s|19,2 segundos|19.2s", "right" },
    { "transfer 60 MB 25 Mbit/s", "0.32 min|19.2 ms|19.2 MB", "again" },
    { "transfer 60 MB 25 Mbit/s", "2.4", "bits-for-bytes" },
    { "transfer 60 MB 25 Mbit/s", "20.13", "other-factor" },
    { "image-size 100 100 2 bit", "2500", "bits-for-bytes" },
    { "image-size 800 600 24 kB", "4.2", "sides-added" },
    { "image-size 800 600 24 kB", "60", "depth-forgotten" },
    { "image-size 10 8 3 colours B", "30", "colours-for-depth" },
    { "depth-for 200", "256|200", "colours-for-depth" },
    { "depth-for 200", "7 bits", "depth-too-low" },
    { "sound-size 44100 16 30 2 MB", "2.65|2.646", "channels-forgotten" },
    { "sound-size 44100 16 300 2 bit", "7056000", "minutes-for-seconds" },
    { "sound-size 44000 16 10 1 kB", "0.88", "kilohertz-for-hertz" },
    { "to-picture white 011 001", "#.. ##.|#..##.|x../xx.|■□□ ■■□", "right" },
    { "to-picture white 011 001", "#.. ##|#.. ##..|011001|#.+ ##.", "again" },
    { "to-picture white 011 001", ".## ..#", "colours-swapped" },
    { "to-picture white 011 001", "..# .##", "mirrored" },
    { "from-picture white #.. ##.", "011001|01 1001|011, 001", "right" },
    { "from-picture white #.. ##.", "001011", "upside-down" },
    { "from-picture white #.# ##.", "001001", "by-columns" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) answers = g_strsplit (cases[i][1], "|", -1);

      for (char **typed = answers; *typed != NULL; typed++)
        if (!g_str_equal (judge (cases[i][0], *typed), cases[i][2]))
          g_test_fail_printf ("“%s” to “%s” is %s", *typed, cases[i][0],
                              judge (cases[i][0], *typed));
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "largest-size 1 MB 1000 kB 3 B", "tie" },
    { "smallest-size 1 B 2 nibble 1 kB", "tie" },
    { "largest-size 1 MB", "2 to 5" },
    { "largest-size 1 B 2 B 3 B 4 B 5 B 6 B", "2 to 5" },
    { "size 3 KB B", "1000 or 1024" },
    { "size 3 Mb B", "bits or bytes" },
    { "size 3 EB B", "“EB” is not a unit" },
    { "size 3 MB MB", "already" },
    { "size 3 MB", "size 3 KiB bit" },
    { "size 1,500 MB B", "1.5 or 1500" },
    { "size -1 MB B", "more than 0" },
    { "size 1000000000000000000 B kB", "too long" },
    { "size 0.0000000001 B kB", "too long" },
    { "files-in 1 GB 0 MB", "more than 0" },
    { "transfer 1 GB 5 MB/s", "not a unit of speed" },
    { "image-size 800 0 24 kB", "“0”" },
    { "image-size 8 8 1 colours B", "“1”" },
    { "sound-size 44100 16 30 MB", "M" },
    { "to-picture white 011 01", "first row" },
    { "to-picture greys 01101 01101", "two bits" },
    { "to-picture white 011", "two rows" },
    { "to-picture white 01 01 01 01 01 01 01 01 01", "8 rows" },
    { "from-picture white #+ ..", "not a row" },
  };

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (bs_question_parse (cases[i][0], &(BsQuestion){ 0 }, &error));

      g_autofree char *message = bs_error_text (error);
      cli_assert_says (message, cases[i][1]);
    }
}

static void
assert_asked (const char *line, BsMedium medium, const char *pieces)
{
  g_autofree char *sentence = bs_question_sentence (parse_question (line), medium);

  cli_assert_says (sentence, pieces);
}

static void
test_wording (void)
{
  bs_language_set (BS_LANGUAGE_ENGLISH);
  assert_asked ("size 5000000 B MiB", BS_MEDIUM_EAR, "5000000 bytes|KiB = 1024|two decimal");
  assert_asked ("transfer 60 MiB 25 Mbit/s", BS_MEDIUM_EYE, "KiB = 1024|kbit = 1000");
  assert_asked ("sound-size 44100 16 180 2 MB", BS_MEDIUM_EYE, "song|3 minutes|stereo|44.1|kHz");
  assert_asked ("from-picture white #. ..", BS_MEDIUM_EAR, "black, white, next row, white, white");
  bs_text_use_kb (TRUE);
  assert_asked ("files-in 2 GiB 5 MiB", BS_MEDIUM_EYE, "2 GB|5 MB|GB = 1024 MB");
  assert_asked ("size 500 GB GiB", BS_MEDIUM_EYE, "500 GB|GiB|kB = 1000|KiB = 1024");
  bs_text_use_kb (FALSE);
}

static void
test_moodle (void)
{
  g_autoptr (GArray) questions = g_array_new (FALSE, FALSE, sizeof (BsQuestion));
  const BsQuestion asked[] = { parse_question ("size 5000000 B MiB"),
                               parse_question ("largest-size 3 MB 900 kB"),
                               parse_question ("to-picture black 01 11") };

  g_array_append_vals (questions, asked, G_N_ELEMENTS (asked));

  g_autoptr (GBytes) gift = bs_gift_encode (questions, "Q");
  g_autofree char *text = g_strndup (g_bytes_get_data (gift, NULL), g_bytes_get_size (gift));
  cli_assert_says (text, "\n=4.77#|\n=4,77 MiB#|\n=4.768#|\n=%0%5#|\n=a#|\n=%0%b#|\n=.\\# \\#\\##");
}

/* The root mean square of what a recording gets wrong, as it is played back. */
static double
measure_loss (int rate, int depth)
{
  const BsWave wave = { rate, depth };
  double sum = 0;

  for (guint i = 0; i < 9600; i++)
    sum += pow (bs_wave_get_height (&wave, bs_wave_get_code (&wave, i * (guint) rate / 96))
                    - bs_tune_get_height (i / 96000.0),
                2);
  return sqrt (sum / 9600);
}

static void
test_wave (void)
{
  for (int depth = 1; depth < 5; depth++)
    g_assert_cmpfloat (measure_loss (24, depth + 1), <, measure_loss (24, depth));
  for (int rate = 3; rate < 24; rate *= 2)
    g_assert_cmpfloat (measure_loss (2 * rate, 8), <, measure_loss (rate, 8));
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  fixture_add ("/sizes/drawn", test_drawn);
  fixture_add ("/sizes/edges", test_edges);
  fixture_add ("/sizes/verdicts", test_verdicts);
  fixture_add ("/sizes/refusals", test_refusals);
  fixture_add ("/sizes/wording", test_wording);
  fixture_add ("/sizes/moodle", test_moodle);
  fixture_add ("/sizes/wave", test_wave);
  fixture_add ("/sizes/command", test_command);
  return g_test_run ();
}
