/* Shows that the program refuses a file past each limit in under a second and 100 MB. */
#include "cli-driver.h"

#include <sys/resource.h>
#include <unistd.h>

#define MOST_MILLISECONDS 1000
#define MOST_MEGABYTES 100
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

static void
bench_excess (gconstpointer data)
{
  const Excess *excess = data;
  struct rusage usage;

  /* In a process of its own, as the peak of memory is that of all its children. */
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0,
                              G_TEST_SUBPROCESS_INHERIT_STDOUT | G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  write_excess (excess, fixture_path ("file"));
  g_test_timer_start ();

  const CliRun run = cli_run ("show file", "");
  const double milliseconds = 1e3 * g_test_timer_elapsed ();
  g_assert_no_errno (getrusage (RUSAGE_CHILDREN, &usage));

  const double megabytes = (double) usage.ru_maxrss * 1024 / 1e6;
  g_print ("%-26s %6.0f ms %6.1f MB\n", excess->name, milliseconds, megabytes);
  g_assert_cmpint (run.status, ==, 1);
  cli_assert_says (run.err, excess->complaint);
  g_assert_cmpfloat (milliseconds, <, MOST_MILLISECONDS);
  g_assert_cmpfloat (megabytes, <, MOST_MEGABYTES);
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
  return g_test_run ();
}
