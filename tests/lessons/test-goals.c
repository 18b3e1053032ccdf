/* The toys' rules, and every goal of every lesson played on them. */
#include "lessons/rules/bs-lesson-book.h"
#include "lessons/text/bs-lesson-text.h"
#include "platform/bs-language.h"
#include "quiz/text/bs-question-text.h"

#define MOST_WORDS 40

static void
test_readings (void)
{
  const char *const cases[][3] = {
    { "register", "bits 11001011",
      "unsigned=203 signed=-53 hex=CB octal=313 bcd=?? fixed=12.6875" },
    { "register", "bits 01001011", "character=K ones=75 patterns=256 largest=255 smallest=0" },
    { "register", "bits 1101; weigh signed", "sum=-8+4+1=-3 smallest=-8 largest=7" },
    { "register", "bits 1101; weigh magnitude", "sum=-(4+1)=-5 ones=-2" },
    { "register", "bits 1111; weigh ones", "sum=-7+4+2+1=-0" },
    { "register", "bits 00101111; weigh hex", "sum=2*16+15*1=47" },
    { "register", "bits 110.101; weigh fixed", "sum=4+2+1/2+1/8=6.625 bits=110.101" },
    { "register", "bits 10101; weigh powers", "sum=2^4+2^2+2^0=21" },
    { "register", "bits 1111; add 1", "bits=0000 fallen-left=1 last=add" },
    { "register", "bits 1001; left", "bits=0010 fallen-left=1 fallen-right=_" },
    { "register", "bits 1001; arithmetic", "bits=1100 fallen-right=1" },
    { "register", "bits 1001; rotate-right; rotate-right", "bits=0110" },
    { "register", "bits 1; narrower; wider", "bits=01" },
    { "wheel", "add -1", "bits=1111 signed=-1" },
    { "wheel", "bits 0011; weigh signed; not",
      "inverse-bits=0011+1100=1111 inverse-values=3+(-4)=-1" },
    { "operation", "a 0111; b 0011", "result=1010 carries=_111_ overflow=no" },
    { "operation", "a 0111; b 0011; weigh signed", "result-value=-6 exact=10 overflow=yes" },
    { "operation", "a 0101; b 1111; weigh signed", "result-value=4 carry-out=yes overflow=no" },
    { "operation", "a 0100; b 0001; operation subtract", "result=0011 carries=__11_" },
    { "operation", "a 1100; b 1010; operation xor", "result=0110 carry-count=0" },
    { "subnet", "prefix 26", "network=192.0.2.64 broadcast=192.0.2.127 hosts=62 b=11000000" },
    { "float", "mantissa 01101; exponent 011", "value=6.5 floated=0110.1 gap=0.5 normalised=yes" },
    { "float", "mantissa 10110; exponent 111", "value=-0.3125 floated=1.10110" },
    { "float", "mantissa 01111; exponent 010; step 1", "value=4 mantissa=0.1000 exponent=011" },
    { "float", "form ieee; mantissa 1010; exponent 10000001", "value=6.5 hex=40D00000" },
    { "float", "form ieee; exponent 11111111; sign 1", "value=-inf" },
    { "picture", "colour FF0840", "green=00001000 blue-hex=40 red-value=255" },
    { "picture", "picture heart; depth 1", "row-1=10011001 size-bytes=8 colours=2 used=2" },
    { "picture", "picture chequers; depth 4", "runs=64 size-bits=256" },
    { "picture", "picture stripes; colour FFFFFF; paint 3 0", "runs=10" },
    { "picture", "picture sunset; depth 1; columns 2; columns 8; depth 24", "used>8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BsToy) toy = bs_toy_new (cases[i][0]);

      g_assert_true (bs_toy_set_up (toy, ""));
      g_assert_true (bs_toy_run (toy, cases[i][1]));
      if (!bs_toy_meets (toy, cases[i][2]))
        g_test_fail_printf ("“%s” does not give “%s”", cases[i][1], cases[i][2]);
    }
}

static void
test_unknown_commands (void)
{
  g_autoptr (BsToy) toy = bs_toy_new ("picture");

  g_assert_null (bs_toy_new ("kite"));
  g_assert_false (bs_toy_run (toy, "paint 16 0"));
  g_assert_false (bs_toy_run (toy, "depth 3"));
  g_assert_false (bs_toy_run (toy, "red 111111111"));
  g_assert_true (bs_toy_meets (toy, "depth=24 colour=2EC27E"));
}

/* Only the last command of the solution meets the goal, so that Show Me plays all of it. */
static void
check_solution (const BsGoal *goal)
{
  g_autoptr (BsToy) toy = bs_goal_make_toy (goal);
  g_auto (GStrv) commands = g_strsplit (goal->solution, ";", -1);

  for (char **command = commands; *command != NULL; command++)
    if (bs_toy_meets (toy, goal->until) || !bs_toy_run (toy, *command))
      g_test_fail_printf ("“%s” is met too soon, or “%s” is unknown", goal->ask, *command);
  if (!bs_toy_meets (toy, goal->until))
    g_test_fail_printf ("“%s” is not met by its solution", goal->ask);
}

static void
check_words (const char *english)
{
  g_assert_nonnull (english);
  for (BsLanguage language = BS_LANGUAGE_SPANISH; language <= BS_LANGUAGE_ENGLISH; language++)
    {
      bs_language_set (language);

      g_autofree char *text = bs_goal_text (english);
      g_auto (GStrv) pieces = g_strsplit (text, " ", -1);
      guint n_words = 0;

      /* A sign, such as + or =, is no word. */
      for (char **piece = pieces; *piece != NULL; piece++)
        n_words += g_utf8_strlen (*piece, -1) > 1 || g_ascii_isalnum (**piece);
      if (n_words > MOST_WORDS)
        g_test_fail_printf ("%u words: %s", n_words, text);
      if (language == BS_LANGUAGE_SPANISH)
        g_assert_cmpstr (text, !=, english);
    }
}

static void
test_goals (void)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsLessonPlan *plan = bs_lesson_plan (skill);

      for (guint i = 0; i < plan->goals->len && plan->owner == skill; i++)
        {
          const BsGoal *goal = plan->goals->pdata[i];

          check_solution (goal);
          check_words (goal->ask);
          check_words (goal->why);
        }
    }
}

static void
test_every_skill (void)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsLessonPlan *plan = bs_lesson_plan (skill);

      if (plan->goals->len < 3 || (skill > 0 && bs_skills_count (plan->needs) == 0))
        g_test_fail_printf ("%s lacks goals or needs", bs_skill_get_info (skill)->name);
      /* In a circle of needs, each skill would count itself, and so as many as the next. */
      for (BsSkill need = 0; need < bs_skill_count (); need++)
        if (bs_skills_has (plan->needs, need))
          g_assert_cmpuint (bs_skill_count_dependants (need), >, bs_skill_count_dependants (skill));
    }
}

static void
test_decimal_sign (void)
{
  bs_language_set (BS_LANGUAGE_SPANISH);

  g_autofree char *text = bs_goal_text ("0.5, 192.0.2.64. 10.1₂.");
  g_assert_cmpstr (text, ==, "0,5, 192.0.2.64. 10,1₂.");
}

static void
test_cure_in_another_topic (void)
{
  BsSkill subtract, twos, lesson;

  g_assert_true (bs_skill_from_id ("arithmetic/subtract", &subtract));
  g_assert_true (bs_skill_from_id ("signed/twos", &twos));

  g_autoptr (GPtrArray) goals =
      bs_goals_for_slip (bs_slip_from_id (subtract, "one-not-added"), subtract, &lesson);
  g_assert_cmpuint (lesson, ==, twos);
  g_assert_cmpuint (goals->len, ==, 2);
  g_assert_nonnull (strstr (((BsGoal *) goals->pdata[1])->why, "why you add 1"));
}

/* The worked answer is headed "Sum of powers", and writes place values as powers. */
static void
test_powers_are_taught (void)
{
  const GPtrArray *goals = bs_lesson_plan (0)->goals;
  const BsGoal *last = goals->pdata[goals->len - 1];

  g_assert_nonnull (strstr (last->ask, "2⁰ is 1"));
  g_assert_nonnull (strstr (last->why, "sum of powers"));
}

/* See Why shows a slip's name, and most courses never teach sign and magnitude. */
static void
test_slips_name_nothing_untaught (void)
{
  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    g_assert_null (strstr (bs_slip_name (slip), "magnitude"));
}

static void
test_examples (void)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const GArray *examples = bs_lesson_plan (skill)->examples;

      for (guint i = 0; i < examples->len; i++)
        g_assert_cmpuint (bs_question_get_skill (g_array_index (examples, BsQuestion, i)), ==,
                          skill);
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/toys/readings", test_readings);
  g_test_add_func ("/toys/unknown-commands", test_unknown_commands);
  g_test_add_func ("/goals/played", test_goals);
  g_test_add_func ("/goals/every-skill", test_every_skill);
  g_test_add_func ("/goals/decimal-sign", test_decimal_sign);
  g_test_add_func ("/goals/cure-in-another-topic", test_cure_in_another_topic);
  g_test_add_func ("/goals/powers-are-taught", test_powers_are_taught);
  g_test_add_func ("/goals/slips-name-nothing-untaught", test_slips_name_nothing_untaught);
  g_test_add_func ("/goals/examples", test_examples);
  return g_test_run ();
}
