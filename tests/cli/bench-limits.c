/* Shows that the program refuses a file past each limit in under a second and 100 MB, or twice that
 * for a search, and that it solves each heist of the campaign in under 100 ms and 20 MB. */
#include "support/cli-driver.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "play/model/bs-code.h"

#include <sys/resource.h>
#include <unistd.h>

#define MOST_MILLISECONDS 1000
#define MOST_MEGABYTES 100
#define MOST_HEIST_MILLISECONDS 100
#define MOST_HEIST_MEGABYTES 20
#define HEIST_HEAD "{'format':'binary-snake','version':2,'game':'corridor','setup':{"
#define BYTE_CARD "'card':{'bits':8},'legend':{'P':{'pad':'add','value':1},'Q':{'pad':'shl'}},"
#define HAND "'charges':[1,1,1,1,2,2,2,2,4,4,4,4,8,8,16,32],"
#define DOTS "..............."
#define ROW_BUT_4 DOTS DOTS DOTS DOTS
#define FIRST_ROW "'board':['SPQP" ROW_BUT_4 "',"
#define WALLED_TERMINAL "'" ROW_BUT_4 "...#','" ROW_BUT_4 "..#*']}}"
#define TOP "{'format':'binary-snake','version':1,'game':'corridor','setup':{" BOARD "},"

/* The file is @head, then @piece @count times with its %x counting up, then @tail. */
typedef struct
{
  const char *name;
  const char *head;
  const char *piece;
  guint count;
  const char *tail;
  const char *complaint;
  gboolean is_search;
} Excess;

static const Excess excesses[] = {
  { "4-GiB", "", "", 0, "", "larger than 1 MiB" },
  { "1-MiB-and-a-byte", "", " ", 1 << 20, " ", "larger than 1 MiB" },
  { "nesting", "", "[", 1 << 20, "", "32 levels" },
  { "values", "[", "{},", 349000, "{}]", "100000 values" },
  { "objects-within-the-limit", "[", "{},", 99998, "{}]", "not a Binary Snake match" },
  { "members-within-the-limit", "{", "'%x':0,", 99998, "'':0}", "not a Binary Snake match" },
  { "actions", TOP "'moves':[", "'move w 0',", 95000, "'']}", "has 95001" },
  { "last-action", TOP "'moves':[", "'move w 0',", 19999, "'next']}", "Action 20000" },
  { "long-action", TOP "'moves':['move w ", "1", 1040000, "']}", "256" },
  { "long-row", "{'format':'binary-snake','version':1,'game':'corridor','setup':{'board':['", ".",
    1040000, "','','','','','','','','','','']}}", "1040000" },
  { "heist-period", HEIST_HEAD BYTE_CARD FIRST_ROW, "'>" ROW_BUT_4 "..#',", 7,
    "'>" ROW_BUT_4 "...'," WALLED_TERMINAL, "5040 moves" },
  { "heist-states-of-charges", HEIST_HEAD HAND BYTE_CARD FIRST_ROW, "'" ROW_BUT_4 "....',", 8,
    WALLED_TERMINAL, "2000000 positions", TRUE },
  { "heist-states-of-patrols", HEIST_HEAD BYTE_CARD FIRST_ROW, "'" ROW_BUT_4 "QP..',", 7,
    "'>" ROW_BUT_4 "..C'," WALLED_TERMINAL, "2000000 positions", TRUE },
};

static void
write_excess (const Excess *excess, const char *path)
{
  g_autoptr (GString) text = g_string_new (excess->head);

  for (guint i = 0; i < excess->count; i++)
    g_string_append_printf (text, excess->piece, i);
  fixture_write (path, g_string_append (text, excess->tail)->str);
  if (excess->count == 0)
    g_assert_no_errno (truncate (path, (off_t) 4 << 30));
}

/* A test goes on in a process of its own, as the peak of memory is that of all its children. */
static gboolean
ran_in_subprocess (void)
{
  if (g_test_subprocess ())
    return FALSE;
  g_test_trap_subprocess (NULL, 0,
                          G_TEST_SUBPROCESS_INHERIT_STDOUT | G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
  return TRUE;
}

static CliRun
measure (const char *name, const char *arguments, double most_milliseconds, double most_megabytes)
{
  struct rusage usage;

  g_test_timer_start ();

  const CliRun run = cli_run (arguments, "");
  const double milliseconds = 1e3 * g_test_timer_elapsed ();
  g_assert_no_errno (getrusage (RUSAGE_CHILDREN, &usage));

  const double megabytes = (double) usage.ru_maxrss * 1024 / 1e6;
  g_print ("%-26s %6.0f ms %6.1f MB\n", name, milliseconds, megabytes);
  g_assert_cmpfloat (milliseconds, <, most_milliseconds);
  g_assert_cmpfloat (megabytes, <, most_megabytes);
  return run;
}

static void
bench_excess (gconstpointer data)
{
  const Excess *excess = data;
  const double allowance = excess->is_search ? 2 : 1;

  if (ran_in_subprocess ())
    return;
  write_excess (excess, fixture_path ("file"));

  const CliRun run = measure (excess->name, "show file", allowance * MOST_MILLISECONDS,
                              allowance * MOST_MEGABYTES);

  g_assert_cmpint (run.status, ==, 1);
  cli_assert_says (run.err, excess->complaint);
}

/* The whole run counts, from the program's start to the par that it prints. */
static void
bench_heist (gconstpointer number)
{
  if (ran_in_subprocess ())
    return;

  g_autofree char *code = bs_code_write (bs_heist_code (GPOINTER_TO_UINT (number)));
  g_autofree char *arguments = g_strconcat ("show ", code, NULL);
  const CliRun run = measure (code, arguments, MOST_HEIST_MILLISECONDS, MOST_HEIST_MEGABYTES);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpuint (cli_count (run.out, "\"par\":0"), ==, 0);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (excesses); i++)
    {
      g_autofree char *path = g_strconcat ("/limits/", excesses[i].name, NULL);
      fixture_add_data (path, &excesses[i], bench_excess);
    }
  for (guint number = 1; number <= BS_N_HEISTS; number++)
    {
      g_autofree char *path = g_strdup_printf ("/campaign/%02u", number);
      fixture_add_data (path, GUINT_TO_POINTER (number), bench_heist);
    }
  return g_test_run ();
}
