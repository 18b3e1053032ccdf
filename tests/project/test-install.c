/* Installs the build into a temporary folder, and moves it before looking. */
#include "checkout.h"

/* $1 is a scratch folder. Meson installs from links to the build, so as not to overwrite the log
 * that `ninja uninstall` reads. */
#define INSTALL_AND_MOVE                                                                           \
  "mkdir \"$1/build\"; ln -s \"$G_TEST_BUILDDIR\"/../* \"$1/build\";"                              \
  "rm \"$1/build/meson-logs\"; mkdir \"$1/build/meson-logs\";"                                     \
  "meson install -C \"$1/build\" --no-rebuild --quiet --destdir \"$1/stage\";"                     \
  "mv \"$1/stage\" \"$1/moved here\"; rm -r \"$1/build\""

/* The folders are options of the build, so the commands find what they need by name. */
#define FIND(name) "\"$(find \"$1\" -type f -name " name ")\""
#define GUI FIND ("binary-snake")
#define CLI FIND ("binary-snake-cli")
#define MENU_ENTRY FIND ("'*.desktop'")

static void
test_files (gconstpointer scratch)
{
  g_autofree char *files = checkout_run ("find \"$1\" -type f | grep -oE '[^/]+/[^/]+$'"
                                         " | sed -E 's,^[^/]+/(binary-snake(-cli)?)$,\\1,' | sort",
                                         scratch);

  g_assert_cmpstr (files, ==,
                   "LC_MESSAGES/binary-snake.mo\n"
                   "LC_MESSAGES/binary-snake.mo\n"
                   "LC_MESSAGES/binary-snake.mo\n"
                   "applications/com.example.BinarySnake.desktop\n"
                   "apps/com.example.BinarySnake-symbolic.svg\n"
                   "apps/com.example.BinarySnake.png\n"
                   "apps/com.example.BinarySnake.svg\n"
                   "binary-snake\n"
                   "binary-snake-cli\n"
                   "en/LC_MESSAGES\n"
                   "es/LC_MESSAGES\n"
                   "man6/binary-snake-cli.6\n"
                   "man6/binary-snake.6\n"
                   "metainfo/com.example.BinarySnake.metainfo.xml\n"
                   "packages/com.example.BinarySnake.xml\n"
                   "schemas/com.example.BinarySnake.gschema.xml\n");
}

static void
test_menu_entry_names_the_program (gconstpointer scratch)
{
  g_autofree char *count = checkout_run ("program=" GUI "; grep ^Exec= " MENU_ENTRY
                                         " | grep -cF \"${program#*/moved here}\"",
                                         scratch);

  g_assert_cmpstr (count, ==, "3\n");
}

static void
test_spanish (gconstpointer scratch)
{
  g_autofree char *cli = checkout_run ("LC_ALL=C LANGUAGE=es " CLI " --help", scratch);
  g_autofree char *gui = checkout_run (GUI " --lang es --help", scratch);

  g_assert_true (g_str_has_prefix (cli, "Uso: binary-snake-cli "));
  g_assert_true (g_str_has_prefix (gui, "Uso: binary-snake "));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *scratch = g_dir_make_tmp ("binary-snake-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  g_free (checkout_run (INSTALL_AND_MOVE, scratch));

  g_test_add_data_func ("/install/files", scratch, test_files);
  g_test_add_data_func ("/install/menu-entry", scratch, test_menu_entry_names_the_program);
  g_test_add_data_func ("/install/spanish", scratch, test_spanish);

  const int status = g_test_run ();
  g_free (checkout_run ("rm -r \"$1\"", scratch));
  return status;
}
