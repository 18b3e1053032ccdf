/* `questions`, `worksheet` and `moodle`: one set of questions as text, as a PDF and as GIFT. */

#include "cli/bs-commands.h"

#include "base/bs-json-text.h"
#include "play/cli/bs-overwrite.h"
#include "play/model/bs-code.h"
#include "practice/model/bs-set-activity.h"
#include "practice/print/bs-worksheet.h"
#include "practice/text/bs-gift.h"
#include "print/bs-paper.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

static GStrv
split_list (const char *list)
{
  GStrv items = g_strsplit (*list != '\0' ? list : " ", ",", -1);

  for (char **item = items; *item != NULL; item++)
    g_strstrip (*item);
  return items;
}

static gboolean
refuse_item (const char *complaint, const char *item)
{
  g_autofree char *quoted = bs_quotable (item);

  bs_complain (complaint, quoted);
  return FALSE;
}

static gboolean
read_skills (const BsOptions *arguments, BsSkills *skills)
{
  const char *topic_list = bs_options_get (arguments, "topic");
  const char *base_list = bs_options_get (arguments, "bases");
  g_auto (GStrv) ids = split_list (topic_list != NULL ? topic_list : "conversion");
  g_auto (GStrv) keys = base_list != NULL ? split_list (base_list) : NULL;
  guint allowed = keys != NULL ? 0 : BS_ALL_BASES;
  /* A command that was written down with its seed must give the same set again. */
  const gboolean is_repeatable =
      bs_options_has (arguments, "seed") && !bs_options_has (arguments, "level");
  BsBase base;

  for (char **id = ids; *id != NULL; id++)
    if (!(is_repeatable ? bs_skills_add_released_id : bs_skills_add_id) (skills, *id))
      return refuse_item (
          _ ("There is no topic or skill “%s”. The command “questions --list” names them all."),
          *id);
  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      if (!bs_base_from_key (*key, &base))
        return refuse_item (_ ("There is no base “%s”. --bases takes bin, oct, dec and hex, with "
                               "commas between them."),
                            *key);
      allowed |= 1u << base;
    }

  *skills = bs_skills_in_bases (*skills, allowed);
  if (bs_skills_count (*skills) == 0)
    bs_complain ("%s",
                 _ ("None of those skills can be asked with only the bases that --bases names."));
  return bs_skills_count (*skills) > 0;
}

static gboolean
read_conversions (const BsOptions *arguments, BsSetOptions *set)
{
  set->any_from = !bs_options_has (arguments, "from");
  set->any_to = !bs_options_has (arguments, "to");
  if (!bs_arguments_base (arguments, "from", TRUE, &set->conversion.from)
      || !bs_arguments_base (arguments, "to", TRUE, &set->conversion.to))
    return FALSE;
  if (set->any_from || set->any_to || set->conversion.from != set->conversion.to)
    return TRUE;
  bs_complain ("%s", _ ("--from and --to must be different bases."));
  return FALSE;
}

static gboolean
read_set (const BsOptions *arguments, BsSetOptions *set, guint *count)
{
  const gboolean by_skills =
      bs_options_has (arguments, "topic") || bs_options_has (arguments, "bases");
  guint width = 1;

  *set = (BsSetOptions){ 0 };
  *count = BS_SET_QUESTIONS;
  if (by_skills && (bs_options_has (arguments, "from") || bs_options_has (arguments, "to")))
    {
      bs_complain ("%s", _ ("--from and --to do not go with --topic or --bases. Name the "
                            "conversion as a skill, as in --topic conversion/dec-bin."));
      return FALSE;
    }
  if (!(by_skills ? read_skills (arguments, &set->skills) : read_conversions (arguments, set))
      || !bs_arguments_choice (arguments, "bits",
                               (const char *const[]){ "4", "8", "12", "16", NULL }, &width)
      || !bs_arguments_number (arguments, "level", 1, BS_N_LEVELS, &set->level)
      || !bs_arguments_number (arguments, "count", 1, BS_MAX_SET_QUESTIONS, count)
      || !bs_arguments_seed (arguments, &set->seed))
    return FALSE;
  set->bits = 4 * (width + 1);
  return TRUE;
}

static char *
write_code (const BsSetOptions *set)
{
  return bs_code_write (bs_set_code (*set));
}

static void
list_skills (void)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsTopic topic = bs_skill_get_topic (skill);
      g_autofree char *id = bs_skill_id (skill);

      if (skill == 0 || bs_skill_get_topic (skill - 1) != topic)
        bs_say_drawing (g_strdup_printf ("%-30s %s", bs_topic_id (topic), bs_topic_name (topic)));
      bs_say_drawing (g_strdup_printf ("  %-30s %s", id, bs_skill_name (skill)));
    }
}

static void
list_skills_as_json (void)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  BsSkill skill = 0;

  json_builder_begin_array (json_builder_set_member_name (builder, "topics"));
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    {
      bs_json_write_text (json_builder_begin_object (builder), "id", bs_topic_id (topic));
      bs_json_write_text (builder, "name", bs_topic_name (topic));
      json_builder_begin_array (json_builder_set_member_name (builder, "skills"));
      for (; skill < bs_skill_count () && bs_skill_get_topic (skill) == topic; skill++)
        {
          g_autofree char *id = bs_skill_id (skill);

          bs_json_write_text (json_builder_begin_object (builder), "id", id);
          bs_json_write_text (builder, "name", bs_skill_name (skill));
          json_builder_end_object (builder);
        }
      json_builder_end_object (json_builder_end_array (builder));
    }
  bs_say_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
say_set_as_json (const GArray *questions, const char *code)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  bs_json_write_text (builder, "code", code);
  json_builder_begin_array (json_builder_set_member_name (builder, "questions"));
  for (guint i = 0; i < questions->len; i++)
    {
      const BsQuestion question = g_array_index (questions, BsQuestion, i);
      const BsAnswer answer = bs_question_solve (question);
      g_autofree char *line = bs_question_write (question);

      bs_json_write_text (json_builder_begin_object (builder), "question", line);
      bs_json_write_text (builder, "answer", answer.text);
      json_builder_end_object (builder);
    }
  bs_say_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
say_set (const GArray *questions, const char *code)
{
  for (guint i = 0; i < questions->len; i++)
    {
      g_autofree char *sentence =
          bs_question_sentence (g_array_index (questions, BsQuestion, i), BS_MEDIUM_EYE);

      bs_say ("%u. %s", i + 1, sentence);
    }
  bs_say (_ ("Code: %s"), code);
}

BsExit
bs_command_questions (const BsOptions *arguments, const char *operand)
{
  const gboolean as_json = bs_options_has (arguments, "json");
  BsSetOptions set;
  guint count;

  if (bs_options_has (arguments, "list"))
    {
      (as_json ? list_skills_as_json : list_skills) ();
      return BS_EXIT_DONE;
    }
  if (!bs_arguments_require (arguments, "topic") || !read_set (arguments, &set, &count))
    return BS_EXIT_USAGE;

  g_autoptr (GArray) questions = bs_question_set_generate (&set, count);
  g_autofree char *code = write_code (&set);
  (as_json ? say_set_as_json : say_set) (questions, code);
  return BS_EXIT_DONE;
}

static BsExit
save (const char *path, GBytes *contents, const char *code)
{
  if (!bs_save_output (path, contents))
    return BS_EXIT_BAD_INPUT;
  bs_say (_ ("Code: %s"), code);
  return BS_EXIT_DONE;
}

BsExit
bs_command_worksheet (const BsOptions *arguments, const char *operand)
{
  BsWorksheetOptions sheet;
  guint layout = BS_SHEET_ROOMY, answers = BS_SHEET_WORKED;

  if (!read_set (arguments, &sheet.set, &sheet.count)
      || !bs_arguments_choice (arguments, "layout",
                               (const char *const[]){ "roomy", "compact", "frames", NULL }, &layout)
      || !bs_arguments_choice (arguments, "answers",
                               (const char *const[]){ "worked", "key", "none", NULL }, &answers)
      || !bs_read_method (arguments, &sheet.methods))
    return BS_EXIT_USAGE;
  if (!bs_check_target (arguments, operand, bs_paper_recognise_pdf))
    return BS_EXIT_BAD_INPUT;
  sheet.layout = layout;
  sheet.answers = answers;
  sheet.hides_code = bs_options_has (arguments, "no-code");

  g_autofree char *code = write_code (&sheet.set);
  g_autoptr (GBytes) pdf = bs_worksheet_make_pdf (&sheet);
  return save (operand, pdf, code);
}

BsExit
bs_command_moodle (const BsOptions *arguments, const char *operand)
{
  BsSetOptions set;
  guint count;

  if (!bs_arguments_require (arguments, "topic") || !read_set (arguments, &set, &count))
    return BS_EXIT_USAGE;
  if (!bs_check_target (arguments, operand, bs_gift_recognise))
    return BS_EXIT_BAD_INPUT;

  g_autoptr (GArray) questions = bs_question_set_generate (&set, count);
  g_autofree char *code = write_code (&set);
  g_autoptr (GBytes) gift = bs_gift_encode (questions, code);
  return save (operand, gift, code);
}
