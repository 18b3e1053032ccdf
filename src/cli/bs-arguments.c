#include "cli/bs-arguments.h"

#include "cli/bs-console.h"
#include "text/bs-language.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

static const char *const names[BS_N_OPTIONS] = {
  [BS_OPTION_LENGTH] = "length", [BS_OPTION_GUARDS] = "guards",     [BS_OPTION_LASERS] = "lasers",
  [BS_OPTION_BASE] = "base",     [BS_OPTION_SIZE] = "size",         [BS_OPTION_RULES] = "rules",
  [BS_OPTION_ROUNDS] = "rounds", [BS_OPTION_OPPONENT] = "opponent", [BS_OPTION_FIRST] = "first",
  [BS_OPTION_SEED] = "seed",     [BS_OPTION_SAVE] = "save",         [BS_OPTION_FROM] = "from",
  [BS_OPTION_TO] = "to",         [BS_OPTION_CHECK] = "check",       [BS_OPTION_BITS] = "bits",
  [BS_OPTION_COUNT] = "count",   [BS_OPTION_LANG] = "lang",         [BS_OPTION_STEPS] = "steps",
  [BS_OPTION_JSON] = "json",     [BS_OPTION_HELP] = "help",         [BS_OPTION_VERSION] = "version",
};

/* Leaves in *@rest what is no known option. FALSE if the last option lacks its value. */
static gboolean
take_options (BsArguments *self, GStrv *rest)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  GOptionEntry entries[BS_N_OPTIONS + 1] = { 0 };

  for (BsOption option = 0; option < BS_N_OPTIONS; option++)
    {
      entries[option].long_name = names[option];
      /* As file names, because those alone are not converted from the locale's character set. */
      entries[option].arg = option < BS_OPTION_STEPS ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE;
      entries[option].arg_data = option < BS_OPTION_STEPS ? (gpointer) &self->values[option]
                                                          : (gpointer) &self->flags[option];
    }
  entries[BS_OPTION_HELP].short_name = 'h';
  g_option_context_add_main_entries (context, entries, NULL);
  /* GLib's own help and complaints are translated only where its catalogues are installed. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  return g_option_context_parse_strv (context, rest, NULL);
}

static gboolean
choose_language (const BsArguments *self)
{
  BsLanguage language;
  guint which = 0;

  if (!bs_arguments_choice (self, BS_OPTION_LANG, (const char *const[]){ "es", "en", NULL },
                            &which))
    return FALSE;
  if (bs_arguments_has (self, BS_OPTION_LANG)
      && bs_language_from_code (self->values[BS_OPTION_LANG], &language))
    bs_language_set (language);
  return TRUE;
}

gboolean
bs_arguments_parse (BsArguments *self, char **argv)
{
  g_auto (GStrv) rest = g_strdupv (argv);
  g_autofree char *lacks_value = NULL;
  gboolean options_ended = FALSE;

  self->words = g_ptr_array_new_with_free_func (g_free);
  if (!take_options (self, &rest))
    {
      /* The others are read again, so that the complaint is in the language asked for. */
      lacks_value = g_steal_pointer (&rest[g_strv_length (rest) - 1]);
      take_options (self, &rest);
    }
  if (!choose_language (self))
    return FALSE;
  if (lacks_value != NULL)
    {
      g_autofree char *option = bs_quotable (lacks_value);
      bs_complain (_ ("%s needs a value."), option);
      return FALSE;
    }

  for (char **word = rest + 1; *word != NULL; word++)
    if (!options_ended && g_str_equal (*word, "--"))
      options_ended = TRUE;
    else if (options_ended || (*word)[0] != '-' || g_ascii_isxdigit ((*word)[1]))
      /* A negative number is an operand, to be refused as a number. */
      g_ptr_array_add (self->words, g_strdup (*word));
    else
      {
        g_autofree char *option = bs_quotable (*word);
        bs_complain (_ ("There is no option “%s”."), option);
        return FALSE;
      }
  return TRUE;
}

void
bs_arguments_clear (BsArguments *self)
{
  for (BsOption option = 0; option < BS_N_OPTIONS; option++)
    g_free (self->values[option]);
  g_clear_pointer (&self->words, g_ptr_array_unref);
}

gboolean
bs_arguments_has (const BsArguments *self, BsOption option)
{
  return self->values[option] != NULL || self->flags[option];
}

gboolean
bs_arguments_allow_only (const BsArguments *self, guint allowed)
{
  for (BsOption option = 0; option < BS_N_OPTIONS; option++)
    if (bs_arguments_has (self, option) && (allowed & 1U << option) == 0)
      {
        bs_complain (_ ("This command does not take --%s."), names[option]);
        return FALSE;
      }
  return TRUE;
}

gboolean
bs_arguments_require (const BsArguments *self, BsOption option)
{
  if (!bs_arguments_has (self, option))
    bs_complain (_ ("This command needs --%s."), names[option]);
  return bs_arguments_has (self, option);
}

gboolean
bs_arguments_number (const BsArguments *self, BsOption option, guint least, guint most,
                     guint *number)
{
  guint64 value;

  if (self->values[option] == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (self->values[option], 10, least, most, &value, NULL))
    {
      bs_complain (_ ("--%1$s must be a whole number from %2$u to %3$u."), names[option], least,
                   most);
      return FALSE;
    }
  *number = value;
  return TRUE;
}

gboolean
bs_arguments_choice (const BsArguments *self, BsOption option, const char *const *choices,
                     guint *index)
{
  if (self->values[option] == NULL)
    return TRUE;
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (self->values[option], choices[i]) == 0)
      {
        *index = i;
        return TRUE;
      }

  g_autofree char *allowed = g_strjoinv (", ", (char **) choices);
  g_autofree char *lower = g_ascii_strdown (allowed, -1);
  bs_complain (_ ("--%1$s must be one of these: %2$s."), names[option], lower);
  return FALSE;
}

gboolean
bs_arguments_base (const BsArguments *self, BsOption option, BsBase *base)
{
  const char *keys[BS_N_BASES + 1];
  guint index = 0;

  /* Snake never moves in decimal. */
  bs_base_list_keys (option != BS_OPTION_BASE, keys);
  return self->values[option] == NULL
         || (bs_arguments_choice (self, option, keys, &index)
             && bs_base_from_key (keys[index], base));
}

gboolean
bs_arguments_seed (const BsArguments *self, guint32 *seed)
{
  *seed = g_random_int ();
  return bs_arguments_number (self, BS_OPTION_SEED, 0, G_MAXUINT32, seed);
}
