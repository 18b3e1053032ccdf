/* The layer rule, checked on the text of src/. */
#include "checkout.h"

#include <string.h>

typedef struct
{
  const char *folder;
  int height;
  gboolean may_translate;
  gboolean may_use_gtk;
} Layer;

/* A layer includes itself and lower ones, so two of one height cannot see each other. A folder
 * comes after any that holds it. */
static const Layer layers[] = {
  { "core/", 0 },
  { "numbers/", 1 },
  { "questions/", 2 },
  { "games/", 3 },
  { "games/archers/", 4 },
  { "games/corridor/", 4 },
  { "model/", 5 },
  { "text/", 6, .may_translate = TRUE },
  { "print/", 7, .may_translate = TRUE },
  { "cli/", 8, .may_translate = TRUE },
  { "gui/", 8, .may_translate = TRUE, .may_use_gtk = TRUE },
};

#define INCLUDE "^\\s*#\\s*include\\s*[<\"]"
#define GETTEXT_USE INCLUDE "(glib/gi18n|libintl)|\\b(g_)?d?c?[np]?gettext2?\\s*\\("

static const Layer *
find_layer (const char *path)
{
  const Layer *found = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_str_has_prefix (path, layers[i].folder))
      found = &layers[i];
  return found;
}

static gboolean
matches (const char *pattern, const char *source)
{
  return g_regex_match_simple (pattern, source, G_REGEX_MULTILINE, 0);
}

/* How the @source of the file at @path, relative to src/, breaks the rule; or NULL. */
static char *
find_breach (const char *path, const char *source)
{
  const Layer *layer = find_layer (path);

  if (layer == NULL)
    return g_strdup ("is in no layer");
  if (!layer->may_translate && matches (GETTEXT_USE, source))
    return g_strdup ("uses gettext");
  if (!layer->may_use_gtk && matches (INCLUDE "(gtk|gdk|gsk)/", source))
    return g_strdup ("includes GTK");
  if (matches (INCLUDE ".*\\.\\./", source))
    return g_strdup ("includes by a relative path");

  g_autoptr (GRegex) regex = g_regex_new (INCLUDE "([^>\"]*)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *header = g_match_info_fetch (match, 1);
      const Layer *other = find_layer (header);

      if (other != NULL && other != layer && other->height >= layer->height)
        return g_strconcat ("includes ", header, NULL);
    }
  return NULL;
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
    { "core/a.c", "#include \"core/b.h\"\n#include \"numbers/b.h\"", "includes numbers/b.h" },
    { "gui/a.c", "#include \"cli/b.h\"", "includes cli/b.h" },
    { "cli/a.c", " # include <gui/b.h>", "includes gui/b.h" },
    { "games/archers/a.c", "#include \"games/corridor/b.h\"", "includes games/corridor/b.h" },
    { "games/corridor/a.c", "#include \"games/archers/b.h\"", "includes games/archers/b.h" },
    { "core/a.c", "#include \"../gui/b.h\"", "includes by a relative path" },
    { "model/a.c", "#include <glib/gi18n.h>", "uses gettext" },
    { "model/a.c", "return g_dngettext (NULL, one, many, n);", "uses gettext" },
    { "print/a.c", "#include <gtk/gtk.h>", "includes GTK" },
    { "extra/a.c", "", "is in no layer" },
    { "gui/a.c", "#include \"games/archers/b.h\"\n#include <gtk/gtk.h>", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (planted); i++)
    {
      g_autofree char *breach = find_breach (planted[i][0], planted[i][1]);

      g_assert_cmpstr (breach, ==, planted[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  checkout_enter ();
  g_test_add_func ("/layers/sources", test_sources);
  g_test_add_func ("/layers/planted-breaches", test_planted_breaches);
  return g_test_run ();
}
