#include "classroom/class-fixture.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-hand-in.h"
#include "classroom/model/bs-zip.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "practice/model/bs-set-activity.h"
#include "quiz/rules/bs-question-set.h"
#include "support/model-fixture.h"

#include <string.h>

#define SET_SIZE 10
#define N_SKILLS 8
/* Questions to choose from in each skill, since drawing them all would take minutes. */
#define POOL_SIZE 100

static const char assignment_json[] =
    "{\"format\":\"binary-snake-assignment\",\"version\":1,\"title\":\"Week 3\",\"items\":["
    "{\"drill\":2},{\"skills\":[\"conversion/dec-bin\"]},{\"skills\":[\"conversion/bin-dec\"]},"
    "{\"skills\":[\"conversion/dec-hex\"],\"draw\":\"per-pupil\"}]}";

/* Someone's @favourite slip if it fits, or else any. */
static BsAnswer
answer_wrongly (BsQuestion question, BsSlip favourite, GRand *random)
{
  BsAnswer answer;

  for (guint i = 0; i < 30; i++)
    {
      const BsSlip slip =
          i == 0 ? favourite : (BsSlip) g_rand_int_range (random, 0, (int) bs_slip_count ());

      if (bs_slip_applies (slip, bs_question_get_skill (question))
          && bs_slip_make (slip, question, 0, &answer))
        return answer;
    }
  return bs_answer_printf ("0");
}

static BsResult *
add_result (BsHandIn *file, const BsActivity *kind)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autoptr (BsResult) result = bs_result_new (kind, id, NULL);

  result->finished = TRUE;
  bs_results_merge (file->results, result);
  return result;
}

static void
answer_set (BsResult *result, const GArray *questions, double error_rate, GRand *random)
{
  for (guint i = 0; i < questions->len; i++)
    {
      const BsQuestion question = g_array_index (questions, BsQuestion, i);
      const BsSlip reversed = bs_slip_from_id (bs_question_get_skill (question), "reversed");
      const BsAnswer answer =
          g_rand_double (random) >= error_rate
              ? bs_question_solve (question)
              : answer_wrongly (question, g_rand_boolean (random) ? reversed : BS_SLIP_NONE,
                                random);

      bs_result_add_answer (result, question, answer);
      result->score += bs_question_is_right (question, answer) ? 1 : 0;
    }
}

static void
work_on_assignment (BsHandIn *file, BsAssignment *assignment, double error_rate, GRand *random)
{
  g_ptr_array_add (file->assignments, bs_assignment_ref (assignment));
  for (guint number = 1;
       number <= assignment->items->len && (number < 3 || g_rand_double (random) > error_rate / 2);
       number++)
    {
      const BsItem *item = bs_assignment_get_item (assignment, number);
      BsResult *result =
          add_result (file, bs_item_is_set (item) ? &bs_set_activity : &bs_drill_activity);
      g_autoptr (GArray) questions =
          bs_item_is_set (item) ? bs_item_get_questions (item, file->profiles->pdata[0]) : NULL;

      result->assignment = g_strdup (assignment->key);
      result->item = number;
      if (questions != NULL)
        answer_set (result, questions, error_rate, random);
      else
        {
          result->fields[BS_FIELD_LEVEL] = 2;
          result->score = g_rand_int_range (random, 1, 4);
        }
    }
}

static void
write_pupil (const char *folder, guint number, BsAssignment *assignment, GArray *const *pools,
             guint n_answers)
{
  static const char *const names[] = { "Ana",  "Álvaro", "Chloe", "Darío", "Fátima", "Hugo",
                                       "Inés", "Kwame",  "Lucía", "Mei",   "Noah" };
  static const char *const surnames[] = { "García", "Muñoz",  "O’Brien", "Fernández Ruiz",
                                          "Li",     "Okafor", "Peña" };
  g_autoptr (GRand) random = g_rand_new_with_seed (number);
  g_autoptr (BsHandIn) file = bs_hand_in_new ();
  const double error_rate = g_rand_double (random) * g_rand_double (random);

  file->name = g_strjoin (" ", names[number % G_N_ELEMENTS (names)],
                          surnames[number % G_N_ELEMENTS (surnames)], NULL);
  g_ptr_array_add (file->profiles, g_strdup_printf ("profile-%u", number));
  work_on_assignment (file, assignment, error_rate, random);
  for (guint set = assignment->items->len - 1; set < n_answers / SET_SIZE; set++)
    {
      const BsSkill skill = g_rand_int_range (random, 0, N_SKILLS);
      g_autoptr (GArray) questions = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

      while (questions->len < SET_SIZE)
        g_array_append_val (questions, g_array_index (pools[skill], BsQuestion,
                                                      g_rand_int_range (random, 0, POOL_SIZE)));
      answer_set (add_result (file, &bs_set_activity), questions, error_rate, random);
    }
  g_autofree char *path = g_strdup_printf ("%s/%u" BS_HAND_IN_EXTENSION, folder, number);
  g_autoptr (GBytes) bytes = bs_hand_in_encode (file);

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
fixture_write_class (const char *folder, guint n_pupils, guint n_answers)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (assignment_json, strlen (assignment_json));
  g_autoptr (BsAssignment) assignment = bs_assignment_decode (bytes, NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  GArray *pools[N_SKILLS];

  for (BsSkill skill = 0; skill < N_SKILLS; skill++)
    pools[skill] = bs_question_set_draw (&skill, 1, 8, 0, skill, POOL_SIZE);
  for (guint number = 0; number < n_pupils; number++)
    write_pupil (folder, number, assignment, pools, n_answers);
  for (BsSkill skill = 0; skill < N_SKILLS; skill++)
    g_array_unref (pools[skill]);
}

void
fixture_write_zip (const char *path, const char *const *entries)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_autoptr (GPtrArray) contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (; *entries != NULL; entries += 2)
    {
      g_ptr_array_add (paths, (char *) entries[0]);
      g_ptr_array_add (contents, fixture_bytes (entries[1]));
    }

  g_autoptr (GBytes) zip = bs_zip_encode (paths, contents, NULL);

  fixture_write (path, "");
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (zip, NULL),
                                      (gssize) g_bytes_get_size (zip), NULL));
}

const char *
fixture_handed_in (const char *title, const char *name, guint n_right)
{
  static const char *const answers[][3] = { { "52", "110100", "1011" },
                                            { "6", "110", "11" },
                                            { "13", "1101", "1011" },
                                            { "44", "101100", "1101" } };
  g_autofree char *json = g_strdup_printf (
      "{'format':'binary-snake-assignment','version':2,'id':'%s','title':'%s','items':["
      "{'questions':['convert dec bin 52','convert dec bin 6','convert dec bin 13',"
      "'convert dec bin 44']},{'drill':1,'points':1}]}",
      title, title);
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  g_autoptr (BsAssignment) assignment = bs_assignment_decode (bytes, NULL);
  g_autoptr (GString) given = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    g_string_append_printf (given, "%s'9 unmarked convert dec bin %s | %s'", i > 0 ? "," : "",
                            answers[i][0], answers[i][i < n_right ? 1 : 2]);

  /* Assignments are in the order of their titles' last letters. */
  char *file = g_strdup_printf (
      WORK ("'name':'%s','profiles':['%s'],'assignments':[%s],",
            "{'kind':'practice','id':'%s %s','time':%d,'assignment':'%s','item':1,'answers':[%s]}"),
      name, name, json, name, title, title[strlen (title) - 1], assignment->key, given->str);

  g_test_queue_free (file);
  return file;
}
