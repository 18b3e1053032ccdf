/* The built program is killed in a burst of work, at any point of reading, doing or writing a step.
 * What had reached the disk must stay, in order, and the next launch must go on from there.
 * `-m thorough` makes over 200 kills. */
#include "classroom/class-fixture.h"
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-markbook.h"
#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "platform/bs-disk.h"
#include "store/bs-progress-file.h"
#include "support/model-fixture.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"

#include <glib/gstdio.h>
#include <string.h>

/* For each of the cases that count them. */
#define SHORT_KILLS 2
#define THOROUGH_KILLS 34
#define BURST 8
/* Long enough for many kills to fall inside a write. */
#define SYNC_MS 10

#define SET_CODE "P19M-0000-07R1"
#define TOWER_CODE "T100-0000-588"
/* One more would raise the alarm, and start the count again. */
#define TOWER_WAITS 4
#define EDITED_ROW 2
#define EDITED_CELLS 14
#define OLD_RESULTS 200
#define CLASS_SIZE 12

/* Work in numbered steps. */
typedef struct
{
  guint length;
  guint burst; /* how many can be typed ahead: 1 where a verdict follows each */
  /* In an empty profile. Returns the program's argument, which may be NULL. */
  const char *(*prepare) (void);
  /* Leads from a launch to where step @next is typed. */
  void (*arrive) (guint next);
  void (*type_step) (guint index);
  /* Asserts that those on the disk are the first ones. */
  guint (*count_saved) (void);
} Work;

static const char *
profile_path (const char *name)
{
  char *path = g_build_filename (fixture_profile_folder (), name, NULL);

  g_test_queue_free (path);
  return path;
}

/* Steps differ from their neighbours, so a save cannot skip one unnoticed. */
static const char *
step_digit (guint index)
{
  static const char *const digits[] = { "1", "2", "3", "4", "5", "6", "7" };

  return digits[index % G_N_ELEMENTS (digits)];
}

static const char *
walk_move (guint index)
{
  static const char *const moves[] = { "move w 1", "move s 10", "move w 11", "move s 1",
                                       "move s 1" };

  return moves[index % G_N_ELEMENTS (moves)];
}

static const char *
prepare_match (void)
{
  const char *path = profile_path ("matches/walk.bsnake");

  fixture_write (path, CORRIDOR (BOARD "," LOCK, ",'title':'Walk'"));
  return path;
}

static void
arrive_at_match (guint next)
{
  screen_focus ("Walk");
}

static void
type_move (guint index)
{
  screen_press ((char[]){ walk_move (index)[strlen ("move ")], '\0' });
  screen_type (walk_move (index) + strlen ("move w "));
  screen_press ("Return");
}

static guint
count_moves (void)
{
  g_autoptr (BsMatch) match = bs_match_load (profile_path ("matches/walk.bsnake"), NULL);

  g_assert_nonnull (match);
  for (guint i = 0; i < bs_match_get_index (match); i++)
    g_assert_cmpstr (bs_match_get_notation (match, i + 1), ==, walk_move (i));
  return bs_match_get_index (match);
}

static const char *
prepare_tower (void)
{
  return TOWER_CODE;
}

static void
arrive_at_tower (guint next)
{
  screen_focus ("The Tower · floor 1 of 10");
}

static void
type_wait (guint index)
{
  screen_press (index % 2 == 0 ? "d 0 Return" : "s 0 Return");
}

static guint
count_waits (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsTower) tower = bs_tower_load (profile_path ("towers/" TOWER_CODE ".json"), &error);

  if (tower == NULL && bs_disk_is_absence (error))
    return 0;
  g_assert_no_error (error);

  BsMatch *match = bs_tower_get_match (tower);
  for (guint i = 0; i < bs_match_get_index (match); i++)
    g_assert_cmpstr (bs_match_get_notation (match, i + 1), ==,
                     i % 2 == 0 ? "move d 0" : "move s 0");
  return bs_match_get_index (match);
}

static const char *
prepare_set (void)
{
  return SET_CODE;
}

static void
arrive_at_set (guint next)
{
  screen_focus ("Practice");
}

static void
type_answer (guint index)
{
  screen_press (step_digit (index));
  screen_press ("Return");
}

static BsResults *
read_results (void)
{
  BsResults *results = bs_results_new ();
  g_autoptr (GArray) skipped = bs_progress_files_read (fixture_profile_folder (), results);

  g_assert_cmpuint (skipped->len, ==, 0);
  return results;
}

/* Of the one set that follows @n_earlier results. */
static guint
count_answers_after (guint n_earlier)
{
  g_autoptr (BsResults) results = read_results ();

  for (guint i = results->list->len; i-- > 0;)
    if (((const BsResult *) results->list->pdata[i])->activity == &bs_milestone_activity)
      g_ptr_array_remove_index (results->list, i);
  if (results->list->len == n_earlier)
    return 0;
  g_assert_cmpuint (results->list->len, ==, n_earlier + 1);

  const GArray *answers = ((const BsResult *) results->list->pdata[n_earlier])->answers;

  for (guint i = 0; i < answers->len; i++)
    g_assert_cmpstr (g_array_index (answers, BsAnswerRecord, i).given, ==, step_digit (i));
  return answers->len;
}

static guint
count_answers (void)
{
  return count_answers_after (0);
}

#define ASSIGNMENT(top)                                                                            \
  "{'format':'binary-snake-assignment','version':1," top                                           \
  "'items':[{'skills':['conversion/dec-hex'],'count':50,'draw':'per-pupil'}]}"

static const char *
prepare_assignment (void)
{
  return saves_write_level ("test" BS_ASSIGNMENT_EXTENSION,
                            ASSIGNMENT ("'title':'Week 1','mode':'test',"));
}

static void
arrive_at_assignment (guint next)
{
  screen_focus ("Week 1");
  screen_press ("Return");
  screen_focus ("Test");
}

static const char *
prepare_maker (void)
{
  fixture_write (profile_path ("unsaved" BS_ASSIGNMENT_EXTENSION), ASSIGNMENT (""));
  return NULL;
}

static void
arrive_at_maker (guint next)
{
  screen_focus ("Binary Snake");
  screen_press ("Alt_L+t");
  screen_focus ("For Teachers");
  screen_press ("Return");
  screen_focus ("Assignment");
  screen_press ("End");
}

static void
type_into_title (guint index)
{
  screen_press (step_digit (index));
}

static guint
count_title (void)
{
  g_autoptr (BsAssignment) draft =
      bs_assignment_load (profile_path ("unsaved" BS_ASSIGNMENT_EXTENSION), NULL);
  guint count = 0;

  g_assert_nonnull (draft);
  g_assert_cmpuint (draft->items->len, ==, 1);
  for (; draft->title != NULL && draft->title[count] != '\0'; count++)
    g_assert_cmpint (draft->title[count], ==, *step_digit (count));
  return count;
}

static const char *
prepare_class (void)
{
  fixture_write_class (fixture_path ("3B"), CLASS_SIZE, 40);
  return fixture_path ("3B");
}

static gboolean
is_class_stored (void)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  return books->len > 0 && ((BsMarkbook *) books->pdata[0])->pupils != NULL;
}

static void
arrive_at_class (guint next)
{
  screen_focus ("3B");
  WAIT_UNTIL (is_class_stored ());
}

static gboolean
try_opening_mark (guint index)
{
  screen_press ("Control_L+Home");
  for (guint i = 0; i <= index; i++)
    screen_press ("Down");
  screen_press ("F2");
  g_usleep (G_USEC_PER_SEC / 4);
  return screen_find ("Change a Mark") != 0;
}

/* The keys do nothing until the files have been read. */
static void
change_mark (guint index)
{
  WAIT_UNTIL (try_opening_mark (index));
  screen_focus ("Change a Mark");
  type_answer (index);
}

/* The copies of the work must be whole too. */
static guint
count_marks (void)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();
  const BsMarkbook *book = books->pdata[0];
  g_autofree char *copies = bs_markbook_copies_path (book->folder, "3B");
  g_autoptr (BsClass) class = bs_class_read (copies, (BsClassNotes){ NULL }, NULL, NULL);

  g_assert_cmpuint (books->len, ==, 1);
  g_assert_no_error (book->error);
  g_assert_cmpuint (class->pupils->len, ==, CLASS_SIZE);
  for (guint i = 0; i < book->overrulings->len; i++)
    {
      const BsOverruling *mark = book->overrulings->pdata[i];

      g_assert_cmpstr (mark->pupil, ==, ((BsPupil *) class->pupils->pdata[i])->name);
      g_assert_cmpuint (mark->hundredths, ==, 100 * g_ascii_digit_value (*step_digit (i)));
    }
  return book->overrulings->len;
}

static const char *
prepare_editor (void)
{
  return NULL;
}

static void
arrive_at_editor (guint next)
{
  screen_focus ("Binary Snake");
  screen_press ("Control_L+l");
  screen_focus ("Level Editor");
  screen_press ("Prior Home Down Down");
  for (guint i = 0; i < next; i++)
    screen_press ("Right");
}

static void
paint_wall (guint index)
{
  screen_press ("space Right");
}

static guint
count_walls (void)
{
  g_autoptr (GBytes) bytes = bs_disk_read_regular (profile_path (BS_DRAFT_FILE), 1, NULL);
  BsDraft draft;
  guint count = 0;

  if (bytes == NULL)
    return 0;
  g_assert_true (bs_draft_decode (&draft, bytes, NULL));
  while (count < EDITED_CELLS && draft.cells[EDITED_ROW][count] == '#')
    count++;
  g_assert_null (memchr (&draft.cells[EDITED_ROW][count], '#', EDITED_CELLS - count));
  return count;
}

static char *
read_old_match (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fixtures", "v1", name, NULL);

  return fixture_read (path);
}

static char *
make_old_progress (void)
{
  GString *json = g_string_new ("{'format':'binary-snake-progress','version':1,'results':[");

  for (guint i = 0; i < OLD_RESULTS; i++)
    g_string_append_printf (
        json,
        "%s{'kind':'practice','stage':'begun','id':'%u','code':'" SET_CODE
        "','time':%u,'score':1,'hints':0,'answers':['DEC HEX right','DEC HEX wrong']}",
        i > 0 ? "," : "", i, 1700000000 + i);
  return g_string_free (g_string_append (json, "]}"), FALSE);
}

/* Calls @func with the path and the text of each file that version 1 left. */
static void
visit_old_files (void (*func) (const char *path, const char *json))
{
  g_autofree char *progress = make_old_progress ();
  g_autofree char *corridor = read_old_match ("corridor.bsnake");
  g_autofree char *duel = read_old_match ("archers.bsnake");

  func (fixture_progress_path (), progress);
  func (profile_path ("matches/corridor.bsnake"), corridor);
  func (profile_path ("matches/archers.bsnake"), duel);
}

static const char *
prepare_old_data (void)
{
  visit_old_files (fixture_write);
  return SET_CODE;
}

static guint
count_answers_after_old_data (void)
{
  visit_old_files (fixture_assert_holds);
  return count_answers_after (OLD_RESULTS);
}

/* How many files below @path have @part in their names. */
static guint
count_files (const char *path, const char *part)
{
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      count += (strstr (name, part) != NULL) + count_files (child, part);
    }
  return count;
}

static void
kill_and_check (GPid pid)
{
  program_kill (pid);
  g_assert_cmpuint (count_files (fixture_profile_folder (), ".damaged"), ==, 0);
  g_assert_cmpuint (count_files (fixture_profile_folder (), "draft-"), ==, 0);
}

static guint
count_cut_writes (void)
{
  return count_files (g_get_user_data_dir (), ".binary-snake-");
}

static const char *
start_afresh (const Work *work)
{
  static guint n_profiles;
  g_autofree char *aside = g_strdup_printf ("%s-%u", fixture_profile_folder (), n_profiles++);

  if (g_file_test (fixture_profile_folder (), G_FILE_TEST_EXISTS))
    g_assert_no_errno (g_rename (fixture_profile_folder (), aside));
  return work->prepare ();
}

/* Types some steps after the @saved ones, kills, and returns how many there are then. */
static guint
kill_at_work (const Work *work, const char *argument, guint saved, GRand *dice)
{
  const GPid pid = program_start_on_slow_disk (argument, SYNC_MS);
  const guint typed = MIN (saved + work->burst, work->length);
  const guint awaited = saved + g_rand_int_range (dice, 1, BURST / 2);
  const guint n_cut = g_rand_boolean (dice) ? count_cut_writes () : G_MAXUINT;
  guint seen;

  work->arrive (saved);
  for (guint i = saved; i < typed; i++)
    work->type_step (i);
  /* Half of the kills wait only for a write to begin. */
  WAIT_UNTIL ((seen = work->count_saved ()) >= MIN (awaited, typed) || count_cut_writes () > n_cut);
  g_usleep (g_rand_int_range (dice, 0, SYNC_MS * 1000));
  kill_and_check (pid);
  saved = work->count_saved ();
  g_assert_cmpuint (saved, >=, seen);
  g_assert_cmpuint (saved, <=, typed);
  return saved;
}

static guint
count_kills (void)
{
  return g_test_thorough () ? THOROUGH_KILLS : SHORT_KILLS;
}

static void
test_work (gconstpointer data)
{
  const Work *work = data;
  g_autoptr (GRand) dice = g_rand_new_with_seed (200);
  const char *argument = NULL;
  guint saved = work->length;

  for (guint i = 0; i < count_kills (); i++)
    {
      if (saved == work->length)
        {
          argument = start_afresh (work);
          saved = 0;
        }
      saved = kill_at_work (work, argument, saved, dice);
    }
  g_test_message ("%u kills, %u of them inside a write", count_kills (), count_cut_writes ());
}

/* One kill falls as the first launch takes in the old data, and one in the first work after it. */
static void
test_migration (void)
{
  static const Work work = { BS_SET_QUESTIONS, 1,           prepare_old_data,
                             arrive_at_set,    type_answer, count_answers_after_old_data };
  g_autoptr (GRand) dice = g_rand_new_with_seed (200);

  for (guint i = 0; i < count_kills (); i += 2)
    {
      const char *argument = start_afresh (&work);
      const GPid pid = program_start_on_slow_disk (NULL, SYNC_MS);

      g_usleep (g_rand_int_range (dice, 0, G_USEC_PER_SEC / 4));
      kill_and_check (pid);
      g_assert_cmpuint (work.count_saved (), ==, 0);

      const guint n_new = kill_at_work (&work, argument, 0, dice);
      /* As the next launch finds them. */
      g_autoptr (BsProgress) progress = fixture_progress ();

      g_assert_cmpuint (bs_progress_get_results (progress)->len, ==, OLD_RESULTS + n_new);
      g_assert_cmpuint (saves_assert_all_open (), ==, 2);
    }
  g_test_message ("%u kills, %u of them inside a write", count_kills (), count_cut_writes ());
}

static void
test_ways_back_to_a_set (void)
{
  /* By the code, by the home page's Continue, and by that of Learn. */
  const char *const ways[] = { NULL, "Return", "Alt_L+r" };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      const GPid pid = program_start (ways[i] == NULL ? SET_CODE : NULL);

      if (ways[i] != NULL)
        {
          screen_focus ("Binary Snake");
          screen_press (ways[i]);
        }
      if (g_strcmp0 (ways[i], "Alt_L+r") == 0)
        {
          screen_focus ("Learn");
          screen_press ("Return");
        }
      screen_focus ("Practice");
      type_answer (i);
      WAIT_UNTIL (count_answers () == i + 1);
      kill_and_check (pid);
    }
}

int
main (int argc, char **argv)
{
  static const Work match = { 1000, BURST, prepare_match, arrive_at_match, type_move, count_moves };
  static const Work practice = { BS_SET_QUESTIONS, 1,           prepare_set,
                                 arrive_at_set,    type_answer, count_answers };
  static const Work editor = { EDITED_CELLS,     BURST,      prepare_editor,
                               arrive_at_editor, paint_wall, count_walls };
  static const Work assignment = { BS_ITEM_MAX_QUESTIONS, BURST,       prepare_assignment,
                                   arrive_at_assignment,  type_answer, count_answers };
  static const Work maker = { BS_MAX_LABEL_LENGTH, BURST,           prepare_maker,
                              arrive_at_maker,     type_into_title, count_title };
  static const Work class = { CLASS_SIZE,      1,           prepare_class,
                              arrive_at_class, change_mark, count_marks };
  static const Work tower = { TOWER_WAITS,     BURST,     prepare_tower,
                              arrive_at_tower, type_wait, count_waits };

  g_test_init (&argc, &argv, NULL);
  desktop_add_data ("/kills/match", &match, test_work);
  desktop_add_data ("/kills/practice", &practice, test_work);
  desktop_add_data ("/kills/editor", &editor, test_work);
  desktop_add_data ("/kills/assignment", &assignment, test_work);
  desktop_add_data ("/kills/assignment-maker", &maker, test_work);
  desktop_add_data ("/kills/class", &class, test_work);
  desktop_add_data ("/kills/tower", &tower, test_work);
  desktop_add ("/kills/migration", test_migration);
  desktop_add ("/kills/ways-back-to-a-set", test_ways_back_to_a_set);
  return g_test_run ();
}
