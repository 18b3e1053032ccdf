#include "platform/bs-language.h"

#include "bs-config.h"
#include "platform/bs-folders.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Two partial catalogues: Spanish that says «punto» for «coma», and English that says "denary" for
 * "decimal". gettext takes every other message from the plain language. */
#define SPANISH_WITH_POINT "es@point"
#define ENGLISH_WITH_DENARY "en@denary"

static const char *const codes[] = { BS_LANGUAGE_CODES, NULL };
static locale_t locales[G_N_ELEMENTS (codes)]; /* by BsLanguage */
static locale_t denary_locale;
static BsLanguage current_language = BS_LANGUAGE_ENGLISH;
static BsLanguage system_language = BS_LANGUAGE_ENGLISH;
static gboolean uses_denary;
static gboolean uses_kb;

/* Reads the environment, not the locale, which may be asked for and yet not be installed. */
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

/* The locale that the environment asks for in @variable, whether or not it is generated. */
static const char *
find_locale_name (const char *variable)
{
  const char *const names[] = { g_getenv ("LC_ALL"), g_getenv (variable), g_getenv ("LANG") };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && *names[i] != '\0')
      return names[i];
  return "C";
}

static gboolean
spanish_has_point (void)
{
  const char *numeric = find_locale_name ("LC_NUMERIC");

  if (!g_str_has_prefix (numeric, "es_") && !g_str_has_prefix (find_locale_name ("LANG"), "es_"))
    return FALSE;
  if (!g_str_equal (setlocale (LC_NUMERIC, NULL), "C"))
    return *localeconv ()->decimal_point == '.';
  /* The locale is not generated, so its country must tell. */
  return g_regex_match_simple ("^es_(DO|GT|HN|MX|NI|PA|PE|PR|SV|US)", numeric, 0, 0);
}

static void
set_each_category (void)
{
  static const int categories[] = {
    LC_CTYPE, LC_COLLATE, LC_MESSAGES, LC_MONETARY, LC_NUMERIC, LC_TIME,
#ifdef LC_PAPER
    LC_PAPER,
#endif
  };

  for (guint i = 0; i < G_N_ELEMENTS (categories); i++)
    if (setlocale (categories[i], "") == NULL)
      setlocale (categories[i], find_locale_name ("LANG"));
}

static void
set_locale (void)
{
  /* LC_ALL fails as a whole if the locale of any one category is not installed. */
  if (setlocale (LC_ALL, "") == NULL)
    set_each_category ();

  /* Under plain C, GLib would print every accent and subscript as a question mark. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
}

/* The system's locale, with its messages taken from the locale @name. */
static locale_t
load_locale (const char *name)
{
  setlocale (LC_MESSAGES, name);
  return duplocale (LC_GLOBAL_LOCALE);
}

/* gettext translates into the language that names the calling thread's locale. A system seldom has
 * locales for all our languages, so the program brings minimal ones. */
static void
load_locales (void)
{
  g_autofree char *folder = bs_find_locales_folder ();
  g_autofree char *own_path = g_strdup (g_getenv ("LOCPATH"));

  g_setenv ("LOCPATH", folder, TRUE);
  for (BsLanguage language = 1; language <= bs_language_count (); language++)
    locales[language] = load_locale (language == BS_LANGUAGE_SPANISH && spanish_has_point ()
                                         ? SPANISH_WITH_POINT
                                         : bs_language_get_code (language));
  denary_locale = load_locale (ENGLISH_WITH_DENARY);
  setlocale (LC_MESSAGES, "C");
  bs_restore_variable ("LOCPATH", own_path);
  /* This variable would override every thread's locale. */
  g_unsetenv ("LANGUAGE");
}

void
bs_language_init (void)
{
  g_autofree char *catalogues = bs_find_catalogues_folder ();

  system_language = find_system_language ();
  set_locale ();
  load_locales ();

  /* At its first look-up, GLib decides for good whether to translate its own and GTK's strings. It
   * always does if the program has no domain yet. */
  g_dgettext (GETTEXT_PACKAGE, "");

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  bs_language_set (BS_LANGUAGE_SYSTEM);
}

void
bs_language_use_in_thread (void)
{
  uselocale (current_language == BS_LANGUAGE_ENGLISH && uses_denary ? denary_locale
                                                                    : locales[current_language]);
}

void
bs_language_set (BsLanguage language)
{
  current_language = language == BS_LANGUAGE_SYSTEM ? system_language : language;
  bs_language_use_in_thread ();
}

BsLanguage
bs_language_get (void)
{
  return current_language;
}

guint
bs_language_count (void)
{
  return G_N_ELEMENTS (codes) - 1;
}

const char *
bs_language_get_code (BsLanguage language)
{
  return codes[language - 1];
}

gboolean
bs_language_from_code (const char *code, BsLanguage *language)
{
  for (guint i = 0; codes[i] != NULL; i++)
    if (g_ascii_strcasecmp (code, codes[i]) == 0)
      {
        *language = i + 1;
        return TRUE;
      }
  return FALSE;
}

char *
bs_language_join_codes (const char *separator)
{
  return g_strjoinv (separator, (char **) codes);
}

const char *
bs_language_get_name (BsLanguage language)
{
  locale_t before = uselocale (locales[language]);
  /* Translators: the name of your own language, in that language. */
  const char *name = C_ ("language", "English");

  uselocale (before);
  return name;
}

const char *
bs_decimal_sign (void)
{
  /* Translators: the sign in a fraction such as 6.625. Only "." and "," will do. */
  return *C_ ("decimal sign", ".") == ',' ? "," : ".";
}

void
bs_text_use_denary (gboolean use)
{
  uses_denary = use;
  bs_language_use_in_thread ();
}

void
bs_text_use_kb (gboolean use)
{
  uses_kb = use;
}

gboolean
bs_text_uses_kb (void)
{
  return uses_kb;
}
