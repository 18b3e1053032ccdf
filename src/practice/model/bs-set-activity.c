/* In a Q code the width, the seed and a flag fill seven symbols. The skills follow, by their
 * numbers in codes, in the shorter of two forms: the lengths of the runs that are left out and
 * taken in turn, or a bit for each. Version 2 has the level in a symbol before all that. */

#include "practice/model/bs-set-activity.h"

#include "base/bs-error.h"

#include <string.h>

#define ANY_BASE BS_N_BASES
#define HEAD_SYMBOLS 7
#define SEED_BITS 32
/* A run of this length goes on in the next symbol. */
#define LONGEST_RUN 31

static const BsCodeLayout conversions_layout, skills_layout, level_layout;

static void
append (BsCode *code, guint value)
{
  code->symbols[code->length++] = value;
}

static BsCode
pack_head (const BsSetOptions *options, gboolean as_bits)
{
  const guint64 head =
      ((guint64) (options->bits / 4 - 1) << SEED_BITS | options->seed) << 1 | as_bits;
  BsCode code = { options->level != 0 ? &level_layout : &skills_layout };

  if (options->level != 0)
    append (&code, options->level);
  for (guint i = HEAD_SYMBOLS; i-- > 0;)
    append (&code, head >> i * BS_CODE_SYMBOL_BITS & LONGEST_RUN);
  return code;
}

static BsCode
pack_skills (const BsSetOptions *options)
{
  BsCode runs = pack_head (options, FALSE);
  BsCode bits = pack_head (options, TRUE);
  gboolean taken[BS_MAX_SKILLS] = { FALSE };
  guint end = 0;
  BsSkill skill;

  for (guint number = 0; number < BS_MAX_SKILLS; number++)
    if (bs_skill_from_code_number (number, &skill) && bs_skills_has (options->skills, skill))
      {
        taken[number] = TRUE;
        end = number + 1;
      }
  for (guint number = 0; number < end; number++)
    {
      if (number % BS_CODE_SYMBOL_BITS == 0)
        append (&bits, 0);
      bits.symbols[bits.length - 1] |= taken[number] << number % BS_CODE_SYMBOL_BITS;
    }
  for (guint number = 0, nth = 0; number < end; nth++)
    {
      guint length = 0;

      for (; number < end && taken[number] == (nth % 2 == 1); number++)
        length++;
      for (; length >= LONGEST_RUN; length -= LONGEST_RUN)
        append (&runs, LONGEST_RUN);
      append (&runs, length);
    }
  return bits.length < runs.length ? bits : runs;
}

static gboolean
take (BsSetOptions *options, guint number, GError **error)
{
  BsSkill skill;

  if (!bs_skill_from_code_number (number, &skill))
    return bs_fail (error, BS_ERROR_CODE_NEWER);
  bs_skills_add (&options->skills, skill);
  return TRUE;
}

static gboolean
unpack_skills (const BsCode *code, BsSetOptions *options, GError **error)
{
  const guint start = code->layout == &level_layout ? 1 : 0;
  const guint level = start > 0 ? code->symbols[0] : 0;
  guint64 head = 0;
  gboolean taking = FALSE;

  if (code->length <= start + HEAD_SYMBOLS || level > BS_N_LEVELS)
    return FALSE;
  for (guint i = 0; i < HEAD_SYMBOLS; i++)
    head = head << BS_CODE_SYMBOL_BITS | code->symbols[start + i];
  *options = (BsSetOptions){ .bits = 4 * (1 + (head >> (SEED_BITS + 1))),
                             .seed = (guint32) (head >> 1),
                             .level = level };

  const gboolean as_bits = (head & 1) != 0;
  for (guint i = start + HEAD_SYMBOLS, number = 0; i < code->length; i++)
    {
      const guint symbol = code->symbols[i];

      for (guint each = 0; each < (as_bits ? BS_CODE_SYMBOL_BITS : symbol); each++, number++)
        if ((as_bits ? (symbol >> each & 1) != 0 : taking) && !take (options, number, error))
          return FALSE;
      taking ^= symbol != LONGEST_RUN;
    }

  /* Results are found by their code, so only the canonical code of a set is accepted. */
  const BsCode again = pack_skills (options);
  return again.length == code->length && memcmp (again.symbols, code->symbols, again.length) == 0;
}

static gboolean
check_skills (const BsCode *code, GError **error)
{
  return unpack_skills (code, &(BsSetOptions){ 0 }, error);
}

static gboolean
check_conversions (const BsCode *code, GError **error)
{
  const guint from = bs_code_get_field (code, 0);
  const guint to = bs_code_get_field (code, 1);

  return from <= ANY_BASE && to <= ANY_BASE && (from != to || from == ANY_BASE);
}

static const BsCodeLayout conversions_layout = {
  &bs_set_activity, 'P', '1', { 3, 3, 2, 32 }, check_conversions
};
static const BsCodeLayout skills_layout = { &bs_set_activity, 'Q', '1', .check = check_skills };
static const BsCodeLayout level_layout = { &bs_set_activity, 'Q', '2', .check = check_skills };

BsCode
bs_set_code (BsSetOptions options)
{
  if (options.level != 0)
    options.skills = bs_set_options_get_skills (&options);
  if (bs_skills_count (options.skills) > 0)
    return pack_skills (&options);
  return bs_code_pack (&conversions_layout,
                       (guint32[]){ options.any_from ? ANY_BASE : options.conversion.from,
                                    options.any_to ? ANY_BASE : options.conversion.to,
                                    options.bits / 4 - 1, options.seed });
}

gboolean
bs_code_get_set (const BsCode *code, BsSetOptions *options)
{
  if (code->layout != &conversions_layout)
    return (code->layout == &skills_layout || code->layout == &level_layout)
           && unpack_skills (code, options, NULL);

  const guint from = bs_code_get_field (code, 0);
  const guint to = bs_code_get_field (code, 1);

  *options = (BsSetOptions){ .conversion = { from % ANY_BASE, to % ANY_BASE },
                             .any_from = from == ANY_BASE,
                             .any_to = to == ANY_BASE,
                             .bits = 4 * (bs_code_get_field (code, 2) + 1),
                             .seed = bs_code_get_field (code, 3) };
  return TRUE;
}

gboolean
bs_result_get_set (const BsResult *result, BsSetOptions *options)
{
  BsCode code;

  return bs_code_read (result->code, &code, NULL) && bs_code_get_set (&code, options);
}

gboolean
bs_result_can_resume (const BsResult *result)
{
  return result->activity == &bs_set_activity && !result->finished && result->id != NULL
         && result->assignment == NULL && result->answers->len < BS_SET_QUESTIONS
         && bs_result_knows_answers (result);
}

const BsActivity bs_set_activity = {
  .kind = "practice",
  .scoring = BS_SCORED_BY_ANSWERS,
  .layouts =
      (const BsCodeLayout *const[]){ &conversions_layout, &skills_layout, &level_layout, NULL },
};
