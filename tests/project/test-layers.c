/* The layers, the absence of circles and the games' folders, checked on the text of src/. */
#include "checkout.h"

#include <string.h>

typedef struct
{
  const char *folder;
  int height;
  gboolean may_translate;
  gboolean may_use_gtk;
} Layer;

/* A layer includes those of its height and lower ones, but the window never includes the terminal.
 * A file is in the last layer whose folder is anywhere in its path. */
static const Layer layers[] = {
  { "base/", 0 },
  { "topics/", 1 },
  { "rules/", 1 },
  { "platform/", 2, .may_translate = TRUE },
  { "model/", 3 },
  { "store/", 3 },
  { "text/", 4, .may_translate = TRUE },
  { "print/", 5, .may_translate = TRUE },
  { "cli/", 6, .may_translate = TRUE },
  { "ui/", 7, .may_translate = TRUE, .may_use_gtk = TRUE },
};

/* Headers that declare part of a module with another name. */
static const char *const parts[][2] = {
  { "games/archers/rules/bs-archers-private", "games/archers/rules/bs-archers" },
};

/* The folders of src/games. */
static GPtrArray *games;

#define PROSE "/\\*(?s:.*?)\\*/|\\bN?_ \\((\\s*\"(\\\\.|[^\"\\\\])*\")+\\)"
#define INCLUDE "^\\s*#\\s*include\\s*[<\"]"
#define GETTEXT_USE INCLUDE "(glib/gi18n|libintl)|\\b(g_)?d?c?[np]?gettext2?\\s*\\("

static const Layer *
find_layer (const char *path)
{
  /* A topic has no folders, and its wording is told by the file's name. */
  const gboolean is_wording = g_pattern_match_simple ("topics/*-text.?", path)
                              || g_pattern_match_simple ("topics/*-blanks.?", path);
  /* Its own name may be that of a layer. */
  const gboolean is_rules = g_str_has_prefix (path, "topics/") && strstr (path, "/ui/") == NULL;
  g_autofree char *rooted = g_strconcat ("/",
                                         is_wording ? "text/"
                                         : is_rules ? "rules/"
                                                    : path,
                                         NULL);
  const Layer *found = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autofree char *folder = g_strconcat ("/", layers[i].folder, NULL);

      if (strstr (rooted, folder) != NULL)
        found = &layers[i];
    }
  return found;
}

static gboolean
matches (const char *pattern, const char *source)
{
  return g_regex_match_simple (pattern, source, G_REGEX_MULTILINE, 0);
}

/* A source file and its header are one module, named by their path without the extension. */
static char *
module_of (const char *path)
{
  g_autofree char *module = g_strndup (path, strlen (path) - strlen (".c"));

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (g_str_equal (module, parts[i][0]))
      return g_strdup (parts[i][1]);
  return g_steal_pointer (&module);
}

static GPtrArray *
list_includes (const char *source)
{
  g_autoptr (GRegex) regex = g_regex_new (INCLUDE "([^>\"]*\\.h)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *headers = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (headers, g_match_info_fetch (match, 1));
  return headers;
}

/* Comments and sentences for the player may name any game. */
static const char *
find_stray_game (const char *path, const char *source)
{
  g_autoptr (GRegex) prose = g_regex_new (PROSE, 0, 0, NULL);
  g_autofree char *code = g_regex_replace_literal (prose, source, -1, 0, " ", 0, NULL);

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *folder = g_strdup_printf ("/%s/", (char *) games->pdata[i]);
      /* A whole word, or a capitalised part of a name: a game "nim" is not in "animate". */
      g_autofree char *word = g_strdup_printf (
          "((?<![a-zA-Z])|(?<=[a-z])(?=[A-Z]))(?i:%s)(?![a-z])", (char *) games->pdata[i]);

      if (strstr (path, folder) == NULL && matches (word, code))
        return games->pdata[i];
    }
  return NULL;
}

/* How the @source of the file at @path, relative to src/, breaks a rule; or NULL. */
static char *
find_breach (const char *path, const char *source)
{
  const Layer *layer = find_layer (path);
  g_autoptr (GPtrArray) headers = list_includes (source);

  if (layer == NULL)
    return g_strdup ("is in no layer");
  if (!layer->may_translate && matches (GETTEXT_USE, source))
    return g_strdup ("uses gettext");
  if (!layer->may_use_gtk && matches (INCLUDE "(gtk|gdk|gsk)/", source))
    return g_strdup ("includes GTK");
  if (matches (INCLUDE ".*\\.\\./", source))
    return g_strdup ("includes by a relative path");
  for (guint i = 0; i < headers->len; i++)
    {
      const Layer *other = find_layer (headers->pdata[i]);

      if (other != NULL
          && (other->height > layer->height
              || (layer->may_use_gtk && g_str_equal (other->folder, "cli/"))))
        return g_strconcat ("includes ", headers->pdata[i], NULL);
    }

  const char *game = find_stray_game (path, source);
  return game != NULL ? g_strconcat ("names ", game, NULL) : NULL;
}

/* For each module, an array of the others that it includes. */
static GHashTable *
graph_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ptr_array_unref);
}

static void
graph_add (GHashTable *graph, const char *path, const char *source)
{
  g_autofree char *module = module_of (path);
  g_autoptr (GPtrArray) headers = list_includes (source);

  if (!g_hash_table_contains (graph, module))
    g_hash_table_insert (graph, g_strdup (module), g_ptr_array_new_with_free_func (g_free));
  for (guint i = 0; i < headers->len; i++)
    {
      g_autofree char *other = module_of (headers->pdata[i]);

      if (!g_str_equal (other, module))
        g_ptr_array_add (g_hash_table_lookup (graph, module), g_steal_pointer (&other));
    }
}

static char *
find_way_to (GHashTable *graph, const char *from, const char *goal, GHashTable *seen)
{
  const GPtrArray *included = g_hash_table_lookup (graph, from);

  if (included == NULL || !g_hash_table_add (seen, (char *) from))
    return NULL;
  for (guint i = 0; i < included->len; i++)
    {
      const char *next = included->pdata[i];
      g_autofree char *rest =
          g_str_equal (next, goal) ? g_strdup (goal) : find_way_to (graph, next, goal, seen);

      if (rest != NULL)
        return g_strconcat (from, " > ", rest, NULL);
    }
  return NULL;
}

/* A chain of includes that leads from @module back to it, or NULL. */
static char *
find_circle (GHashTable *graph, const char *module)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  return find_way_to (graph, module, module, seen);
}

static void
test_no_circle (void)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) graph = graph_new ();
  GHashTableIter iter;

  checkout_find ("src", "\\.[ch]$", paths);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *source = checkout_read (paths->pdata[i]);

      graph_add (graph, (char *) paths->pdata[i] + strlen ("src/"), source);
    }
  g_assert_cmpuint (g_hash_table_size (graph), >, 0);
  g_hash_table_iter_init (&iter, graph);
  for (gpointer module; g_hash_table_iter_next (&iter, &module, NULL);)
    {
      g_autofree char *circle = find_circle (graph, module);

      g_assert_cmpstr (circle, ==, NULL);
    }
}

static void
test_planted_circle (void)
{
  g_autoptr (GHashTable) graph = graph_new ();

  graph_add (graph, "base/a.c",
             "#include \"base/a.h\"\n#include \"base/b.h\"\n#include \"base/c.h\"");
  graph_add (graph, "base/b.h", "#include \"base/c.h\"");
  g_assert_null (find_circle (graph, "base/a"));
  graph_add (graph, "base/c.c", "#include \"base/a.h\"");

  g_autofree char *circle = find_circle (graph, "base/a");
  g_assert_cmpstr (circle, ==, "base/a > base/b > base/c > base/a");
}

static void
test_sources (void)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  checkout_find ("src", "\\.[ch]$", paths);
  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autofree char *source = checkout_read (path);
      g_autofree char *breach = find_breach (path + strlen ("src/"), source);

      if (breach != NULL)
        {
          g_test_message ("%s %s", path, breach);
          g_test_fail ();
        }
    }
}

static void
test_planted_breaches (void)
{
  const char *const planted[][3] = {
    { "base/a.c", "#include \"base/b.h\"\n#include \"quiz/rules/b.h\"", "includes quiz/rules/b.h" },
    { "quiz/ui/a.c", "#include \"cli/b.h\"", "includes cli/b.h" },
    { "cli/a.c", " # include <ui/b.h>", "includes ui/b.h" },
    { "topics/logic/a.c", "#include \"topics/logic/a-text.h\"", "includes topics/logic/a-text.h" },
    { "topics/text/a.c", "#include <glib/gi18n.h>", "uses gettext" },
    { "topics/logic/a-text.c", "#include <glib/gi18n.h>", NULL },
    { "games/archers/rules/a.c", "#include \"platform/b.h\"", "includes platform/b.h" },
    { "games/archers/rules/a.c", "#include \"games/corridor/rules/b.h\"", "names corridor" },
    { "games/corridor/rules/a.c", "#include \"games/archers/rules/b.h\"", "names archers" },
    { "base/a.c", "#include \"../ui/b.h\"", "includes by a relative path" },
    { "store/a.c", "#include <glib/gi18n.h>", "uses gettext" },
    { "store/a.c", "return g_dngettext (NULL, one, many, n);", "uses gettext" },
    { "print/a.c", "#include <gtk/gtk.h>", "includes GTK" },
    { "extra/a.c", "", "is in no layer" },
    { "store/a.c", "if (BS_IS_CORRIDOR (position))", "names corridor" },
    { "games/corridor/text/a.c", "BsArchers *duel;", "names archers" },
    { "store/a.c", "/* Such as\n a corridor. */", NULL },
    { "text/a.c", "_ (\"A corridor \" \"or archers.\")", NULL },
    { "text/a.c", "f (_ (\"Play\"), \"corridor\")", "names corridor" },
    { "games/archers/ui/a.c", "#include \"games/archers/rules/b.h\"\n#include <gtk/gtk.h>", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (planted); i++)
    {
      g_autofree char *breach = find_breach (planted[i][0], planted[i][1]);

      g_assert_cmpstr (breach, ==, planted[i][2]);
    }
}

static void
find_games (void)
{
  g_autoptr (GDir) listing = g_dir_open ("src/games", 0, NULL);

  games = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename ("src/games", name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (games, g_strdup (name));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  checkout_enter ();
  find_games ();
  g_test_add_func ("/layers/no-circle", test_no_circle);
  g_test_add_func ("/layers/planted-circle", test_planted_circle);
  g_test_add_func ("/layers/sources", test_sources);
  g_test_add_func ("/layers/planted-breaches", test_planted_breaches);
  return g_test_run ();
}
