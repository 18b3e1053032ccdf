#include "ui/shell/bs-launch.h"

#include "text/bs-options.h"
#include "ui/shell/bs-feature.h"

#include <glib/gi18n.h>

char *
bs_launch_help (void)
{
  g_autofree char *languages = bs_language_join_codes ("|");
  g_autoptr (GString) games = g_string_new (NULL);

  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->game != NULL)
      g_string_append_printf (games, "  --%-14s %s\n", (*each)->game->launch_option,
                              _ ((*each)->game->launch_help));
  return g_strdup_printf (
      _ ("Usage: binary-snake [OPTION…] [FILE|CODE|FOLDER]\n"
         "\n"
         "Learn how computers write numbers. Opens a file, a code or a class’s folder.\n"
         "\n"
         "%s"
         "  --lang %-9s Use this language until the program ends\n"
         "  --version        Print the version\n"
         "  --help           Print this help"),
      games->str, languages);
}

char *
bs_launch_read (BsLaunch *self, char **argv)
{
  BsFeatureList features = bs_features ();
  g_autoptr (GPtrArray) flags = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_auto (BsOptions) options = { 0 };

  for (guint i = 0; features[i] != NULL; i++)
    if (features[i]->game != NULL)
      g_ptr_array_add (flags, (char *) features[i]->game->launch_option);

  g_autofree char *complaint = bs_options_parse (
      &options, argv, (BsOptionSyntax){ .flags = (const char *const *) flags->pdata });
  /* Only --lang takes a value. */
  if (options.lacks_value)
    return bs_options_language_complaint ();
  *self = (BsLaunch){
    .help = bs_options_has (&options, "help"),
    .version = bs_options_has (&options, "version"),
    .games = g_ptr_array_new (),
    .language = options.language,
    .targets = g_strdupv ((char **) options.operands->pdata),
  };
  for (guint i = 0; features[i] != NULL; i++)
    if (features[i]->game != NULL && bs_options_has (&options, features[i]->game->launch_option))
      g_ptr_array_add (self->games, (gpointer) features[i]->game);
  return g_steal_pointer (&complaint);
}

void
bs_launch_clear (BsLaunch *self)
{
  g_strfreev (self->targets);
  g_clear_pointer (&self->games, g_ptr_array_unref);
}
