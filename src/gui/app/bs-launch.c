#include "gui/app/bs-launch.h"

#include "gui/app/bs-features.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

const char *
bs_launch_help (void)
{
  return _ ("Usage: binary-snake [OPTION…] [FILE|CODE]\n"
            "\n"
            "Learn number bases by playing. A file or a code opens in a new window.\n"
            "\n"
            "  --new-corridor   Start a corridor\n"
            "  --new-duel       Start Archers in the Forest\n"
            "  --lang es|en     Use this language until the program ends\n"
            "  --version        Print the version\n"
            "  --help           Print this help");
}

char *
bs_launch_read (BsLaunch *self, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GStrvBuilder) targets = g_strv_builder_new ();
  g_auto (GStrv) rest = g_strdupv (argv);
  g_autofree char *language = NULL;
  const GOptionEntry entries[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &self->help },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version },
    { "lang", 0, 0, G_OPTION_ARG_FILENAME, &language },
    { NULL },
  };

  BsFeatureList features = bs_features ();
  g_autofree gboolean *starts = g_new0 (gboolean, g_strv_length ((char **) features));

  g_option_context_add_main_entries (context, entries, NULL);
  for (guint i = 0; features[i] != NULL; i++)
    if (features[i]->game != NULL)
      g_option_context_add_main_entries (
          context,
          (GOptionEntry[]){
              { features[i]->game->launch_option, 0, 0, G_OPTION_ARG_NONE, &starts[i] }, { NULL } },
          NULL);
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &rest, NULL)
      || (language != NULL && !bs_language_from_code (language, &self->language)))
    return g_strdup_printf (_ ("--%1$s must be one of these: %2$s."), "lang", "es, en");
  if (language != NULL)
    bs_language_set (self->language);

  gboolean options_ended = FALSE;
  for (char **word = rest + 1; *word != NULL; word++)
    if (!options_ended && g_str_equal (*word, "--"))
      options_ended = TRUE;
    else if (options_ended || **word != '-')
      g_strv_builder_add (targets, *word);
    else
      {
        g_autofree char *option = bs_quotable (*word);
        return g_strdup_printf (_ ("There is no option “%s”."), option);
      }
  self->targets = g_strv_builder_end (targets);
  self->games = g_ptr_array_new ();
  for (guint i = 0; features[i] != NULL; i++)
    if (starts[i])
      g_ptr_array_add (self->games, (gpointer) features[i]->game);
  return NULL;
}

void
bs_launch_clear (BsLaunch *self)
{
  g_strfreev (self->targets);
  g_clear_pointer (&self->games, g_ptr_array_unref);
}
