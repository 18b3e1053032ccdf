#include "text/bs-language.h"

#include "bs-config.h"
#include "core/bs-environment.h"
#include "core/bs-folders.h"

#include <glib/gi18n.h>
#include <locale.h>

static BsLanguage system_language = BS_LANGUAGE_ENGLISH;
/* The value of LANGUAGE, "es" or "en". */
static char *code_in_use;

/* Goes by the environment, so that a locale counts even where it is not generated. */
static BsLanguage
find_system_language (void)
{
  /* Pupils with a desktop in Catalan, Galician or Basque read Spanish better than English. */
  static const char *const beside_spanish[] = { "ca", "gl", "eu", NULL };
  BsLanguage language = BS_LANGUAGE_ENGLISH;

  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    {
      if (g_str_equal (*name, "C") || bs_language_from_code (*name, &language))
        break;
      if (g_strv_contains (beside_spanish, *name))
        language = BS_LANGUAGE_SPANISH;
    }
  return language;
}

static void
set_locale (void)
{
  /* One category whose locale is not generated fails them all. */
  if (setlocale (LC_ALL, "") == NULL)
    {
      setlocale (LC_CTYPE, "");
      setlocale (LC_MESSAGES, "");
      setlocale (LC_TIME, "");
    }

  /* Under plain C, GLib would print every accent and subscript as a question mark. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  /* gettext ignores LANGUAGE in a locale named C or, from glibc 2.39 on, C.anything. With a
   * made-up territory the name passes, and glibc still falls back to the files of C.UTF-8. */
  const char *messages = setlocale (LC_MESSAGES, NULL);
  if (g_str_equal (messages, "C") || g_str_has_prefix (messages, "C."))
    if (setlocale (LC_MESSAGES, "C_XX.UTF-8") == NULL)
      setlocale (LC_MESSAGES, "en_US.UTF-8");
}

void
bs_language_init (void)
{
  g_autofree char *catalogues = bs_find_catalogues_folder ();

  system_language = find_system_language ();
  /* Never a list: English has no catalogue, so gettext would go on to the next language. */
  code_in_use = bs_environment_override_in_place ("LANGUAGE", "en");
  set_locale ();

  /* GLib decides at its first look-up whether GTK's strings and its own are ever translated. It
   * says no to a program that is in English just then, but yes to one with no domain yet. */
  g_dgettext (GETTEXT_PACKAGE, "");

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  bs_language_set (BS_LANGUAGE_SYSTEM);
}

void
bs_language_set (BsLanguage language)
{
  g_return_if_fail (code_in_use != NULL);

  if (language == BS_LANGUAGE_SYSTEM)
    language = system_language;

  /* Threads may be reading the environment by now, and with one byte changed they see either code.
   */
  code_in_use[1] = language == BS_LANGUAGE_SPANISH ? 's' : 'n';
  /* Also makes gettext forget the translations that it has cached. */
  textdomain (GETTEXT_PACKAGE);
}

gboolean
bs_language_from_code (const char *code, BsLanguage *language)
{
  if (g_ascii_strcasecmp (code, "es") == 0)
    *language = BS_LANGUAGE_SPANISH;
  else if (g_ascii_strcasecmp (code, "en") == 0)
    *language = BS_LANGUAGE_ENGLISH;
  else
    return FALSE;
  return TRUE;
}
