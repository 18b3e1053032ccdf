#include "quiz/text/bs-chain-text.h"
#include "topics/units/bs-units.h"

#include <glib/gi18n.h>

#define SIZE_FIELDS(label, example, unit)                                                          \
  { label, example, .has_point = TRUE }, { N_ ("Unit"), unit, bs_unit_options }

static const BsFormOption speeds[] = {
  { "kbit/s", "kbit/s" },
  { "Mbit/s", "Mbit/s" },
  { "Gbit/s", "Gbit/s" },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Change the unit of a size"),
    { "size" },
    { SIZE_FIELDS (N_ ("Size"), "3", "KiB"), { N_ ("Answer in"), "bit", bs_unit_options } } },
  { N_ ("Find the largest size"),
    { "largest-size" },
    { { N_ ("Sizes"), "900 kB 2 GB 15 MB", .is_list = TRUE } } },
  { N_ ("Find the smallest size"),
    { "smallest-size" },
    { { N_ ("Sizes"), "900 kB 2 GB 15 MB", .is_list = TRUE } } },
  { N_ ("Total the size of many files"),
    { "total-size" },
    { { N_ ("Number of files"), "500" },
      SIZE_FIELDS (N_ ("Size of a file"), "4", "MB"),
      { N_ ("Answer in"), "GB", bs_unit_options } } },
  { N_ ("Count the files that fit"),
    { "files-in" },
    { SIZE_FIELDS (N_ ("Space"), "2", "GiB"), SIZE_FIELDS (N_ ("Size of a file"), "5", "MiB") } },
  { N_ ("Count the discs needed"),
    { "discs-for" },
    { SIZE_FIELDS (N_ ("Size"), "9", "GB"), SIZE_FIELDS (N_ ("Space on a disc"), "700", "MB") } },
  { N_ ("Time a download"),
    { "transfer" },
    { SIZE_FIELDS (N_ ("Size"), "60", "MB"),
      { N_ ("Speed"), "25", .has_point = TRUE },
      { N_ ("Unit"), "Mbit/s", speeds } } },
};

/* What a file of each size might be. */
typedef struct
{
  BsSize most;
  const char *size, *total, *files_in;
} Thing;

static const Thing things[] = {
  { { { 2 }, BS_UNIT_KB },
    N_ ("A message takes up %1$s. How many %2$s is that?"),
    N_ ("A phone holds %1$s messages of %2$s each. How many %3$s do they take up?"),
    N_ ("A phone has %1$s free. How many whole messages of %2$s fit in it?") },
  { { { 100 }, BS_UNIT_KB },
    N_ ("A document takes up %1$s. How many %2$s is that?"),
    N_ ("A folder holds %1$s documents of %2$s each. How many %3$s do they take up?"),
    N_ ("A memory stick holds %1$s. How many whole documents of %2$s fit on it?") },
  { { { 3 }, BS_UNIT_MB },
    N_ ("A photo takes up %1$s. How many %2$s is that?"),
    N_ ("A phone holds %1$s photos of %2$s each. How many %3$s do they take up?"),
    N_ ("A memory stick holds %1$s. How many whole photos of %2$s fit on it?") },
  { { { 15 }, BS_UNIT_MB },
    N_ ("A song takes up %1$s. How many %2$s is that?"),
    N_ ("A phone holds %1$s songs of %2$s each. How many %3$s do they take up?"),
    N_ ("A memory stick holds %1$s. How many whole songs of %2$s fit on it?") },
  { { { 7 }, BS_UNIT_GB },
    N_ ("A video takes up %1$s. How many %2$s is that?"),
    N_ ("A drive holds %1$s videos of %2$s each. How many %3$s do they take up?"),
    N_ ("A memory stick holds %1$s. How many whole videos of %2$s fit on it?") },
  { { { 30 }, BS_UNIT_TB },
    N_ ("A drive holds %1$s. How many %2$s is that?"),
    N_ ("A server holds %1$s backups of %2$s each. How many %3$s do they take up?"),
    N_ ("A server has %1$s free. How many whole backups of %2$s fit on it?") },
  { { { 0 } },
    N_ ("A data centre stores %1$s. How many %2$s is that?"),
    N_ ("A server holds %1$s backups of %2$s each. How many %3$s do they take up?"),
    N_ ("A server has %1$s free. How many whole backups of %2$s fit on it?") },
};

static const Thing *
find_thing (BsSize size)
{
  const Thing *thing = things;

  while (thing->most.unit != BS_UNIT_NONE
         && bs_decimal_compare (bs_size_count_bits (size), bs_size_count_bits (thing->most)) > 0)
    thing++;
  return thing;
}

static BsQuestionWords
word_chain (BsUnitsQuestion asked, BsChain chain)
{
  const BsFigures first = bs_show_size (asked.sizes[0], chain.named);
  const BsFigures second = bs_show_size (asked.sizes[1], chain.named);
  const BsFigures count = bs_show_amount (BS_WHOLE (asked.count));
  const char *unit = bs_unit_name (asked.unit, chain.named);
  g_autofree char *story = NULL, *given = NULL;

  switch (asked.task)
    {
    case BS_UNITS_SIZE:
      story = g_strdup_printf (_ (find_thing (asked.sizes[0])->size), first.text, unit);
      given = g_strdup (first.text);
      break;
    case BS_UNITS_TOTAL:
      story =
          g_strdup_printf (_ (find_thing (asked.sizes[0])->total), count.text, first.text, unit);
      /* Translators: so many files of one size, as in "500 of 4 MB". */
      given = g_strdup_printf (C_ ("files", "%1$s of %2$s"), count.text, first.text);
      break;
    case BS_UNITS_FILES_IN:
      story = g_strdup_printf (_ (find_thing (asked.sizes[1])->files_in), first.text, second.text);
      /* Translators: the size of a file, and the space for such files. */
      given = g_strdup_printf (C_ ("files", "%1$s into %2$s"), second.text, first.text);
      break;
    case BS_UNITS_DISCS_FOR:
      story = g_strdup_printf (
          _ ("A backup takes up %1$s, and a disc holds %2$s. How many discs does it need?"),
          first.text, second.text);
      given = g_strdup_printf (_ ("%1$s on discs of %2$s"), first.text, second.text);
      break;
    default:
      story = g_strdup_printf (
          _ ("A file of %1$s is downloaded at %2$s/s. How many seconds does that take?"),
          first.text, second.text);
      given = g_strdup_printf (_ ("%1$s at %2$s/s"), first.text, second.text);
    }
  return bs_chain_word (chain, story, given);
}

/* "a) 900 kB", and so on, with @gap between them and a new line after every @across. */
static char *
list_sizes (BsUnitsQuestion asked, const char *gap, guint across)
{
  GString *text = g_string_new (NULL);
  glong widest = 0;

  for (guint i = 0; i < asked.count; i++)
    widest =
        MAX (widest,
             g_utf8_strlen (bs_show_size (asked.sizes[i], bs_units_list_named (asked)).text, -1));
  for (guint i = 0; i < asked.count; i++)
    {
      const BsFigures size = bs_show_size (asked.sizes[i], bs_units_list_named (asked));
      const glong padding = across < asked.count ? widest - g_utf8_strlen (size.text, -1) : 0;

      g_string_append_printf (text, "%s%c)\u00a0%s%*s",
                              i == 0            ? ""
                              : i % across == 0 ? "\n"
                                                : gap,
                              'a' + i, size.text, (int) padding, "");
    }
  return g_string_free (text, FALSE);
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  for (guint i = 0; i < asked.count; i++)
    if (g_str_equal (bs_size_write (asked.sizes[i]).text, answer.text))
      return bs_show_size (asked.sizes[i], bs_units_list_named (asked));
  return bs_show_grouped (answer);
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  if (!bs_units_is_comparison (asked))
    return word_chain (asked, bs_question_get_chain (question));

  const gboolean is_largest = asked.task == BS_UNITS_LARGEST;
  const BsUnits named = bs_units_list_named (asked);
  const char *ask = is_largest ? _ ("Which of these files is the largest?")
                               : _ ("Which of these files is the smallest?");
  g_autofree char *list = list_sizes (asked, "; ", asked.count);
  g_autofree char *story = g_strdup_printf ("%s %s.", ask, list);

  return (BsQuestionWords){
    .prompt = bs_add_factor_note (ask, named),
    .given = list_sizes (asked, "  ", asked.count == 3 ? 3 : 2),
    .sentence = bs_add_factor_note (story, named),
    .solved = g_strdup_printf (is_largest ? _ ("The largest: %s") : _ ("The smallest: %s"),
                               mark_answer (question, bs_question_solve (question)).text),
  };
}

static void
add_comparison (BsMethod *method, BsUnitsQuestion asked)
{
  const BsUnits named = bs_units_list_named (asked);
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_EQUATIONS });

  for (guint i = 0; i < asked.count; i++)
    {
      const BsChain chain = bs_units_get_common_chain (asked, i);
      const char *size = bs_method_keep (method, bs_show_size (asked.sizes[i], named).text);
      const char *common =
          bs_method_keep (method, bs_show_measured (bs_decimal_write (bs_chain_work_out (chain)),
                                                    bs_units_find_common (asked), named)
                                      .text);
      const char *by =
          chain.count > 0 ? bs_method_keep (method, bs_show_amount (chain.links[0].by).text) : "";
      const guint step = chain.count > 0 ? bs_method_say (method, "%s × %s = %s.", size, by, common)
                                         : bs_method_say (method, _ ("%s stays as it is."), size);

      bs_block_add_row (block,
                        (BsRow){ { size, chain.count > 0 ? "×" : "", by, "=", common }, step });
    }
  bs_method_remark (method, "%s", _ ("They all have the same unit now, so just compare them."));
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  if (bs_units_is_comparison (asked))
    add_comparison (bs_working_add_method (working, _ ("The same unit for all")), asked);
  else
    bs_method_add_chain (bs_working_add_method (working, _ ("One step at a time")),
                         bs_question_get_chain (question));
}

static const BsRoleInfo roles[] = { { "compare", NC_ ("role", "Comparing") }, { NULL } };

const BsWording bs_units_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
  .mark_answer = mark_answer,
};
