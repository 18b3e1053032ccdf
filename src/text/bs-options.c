#include "text/bs-options.h"

#include "text/bs-number-text.h"

#include <glib/gi18n.h>

typedef struct
{
  char *text;
  gboolean is_set;
} Value;

static void
add_entries (GArray *entries, const char *const *names, GOptionArg kind)
{
  for (; names != NULL && *names != NULL; names++)
    {
      const GOptionEntry entry = { *names, g_str_equal (*names, "help") ? 'h' : 0, .arg = kind };

      g_array_append_val (entries, entry);
    }
}

/* Takes the known options out of *@rest. Returns FALSE if the last one lacks its value. */
static gboolean
take_options (BsOptions *self, GStrv *rest, BsOptionSyntax syntax)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  /* Declared as file names, the only type that GLib does not convert from the locale's encoding. */
  add_entries (entries, (const char *const[]){ "lang", NULL }, G_OPTION_ARG_FILENAME);
  add_entries (entries, syntax.valued, G_OPTION_ARG_FILENAME);
  add_entries (entries, (const char *const[]){ "help", "version", NULL }, G_OPTION_ARG_NONE);
  add_entries (entries, syntax.flags, G_OPTION_ARG_NONE);

  g_autofree Value *values = g_new0 (Value, entries->len);
  GOptionEntry *entry = (GOptionEntry *) entries->data;
  for (guint i = 0; i < entries->len; i++)
    entry[i].arg_data = entry[i].arg == G_OPTION_ARG_NONE ? (gpointer) &values[i].is_set
                                                          : (gpointer) &values[i].text;
  g_option_context_add_main_entries (context, entry, NULL);
  /* GLib's own help and complaints are translated only where its catalogues are installed. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, rest, NULL))
    return FALSE;
  for (guint i = 0; i < entries->len; i++)
    if (values[i].is_set || values[i].text != NULL)
      g_hash_table_insert (self->given, (char *) entry[i].long_name,
                           values[i].is_set ? g_strdup ("") : values[i].text);
  return TRUE;
}

static char *
take_operands (BsOptions *self, char **words, gboolean takes_negative_numbers)
{
  gboolean options_ended = FALSE;

  for (char **word = words; *word != NULL; word++)
    if (!options_ended && g_str_equal (*word, "--"))
      options_ended = TRUE;
    else if (options_ended || (*word)[0] != '-'
             || (takes_negative_numbers && g_ascii_isxdigit ((*word)[1])))
      g_ptr_array_add (self->operands, g_strdup (*word));
    else
      {
        g_autofree char *option = bs_quotable (*word);

        return g_strdup_printf (_ ("There is no option “%s”."), option);
      }
  return NULL;
}

char *
bs_options_language_complaint (void)
{
  g_autofree char *codes = bs_language_join_codes (", ");

  return g_strdup_printf (_ ("--%1$s must be one of these: %2$s."), "lang", codes);
}

char *
bs_options_parse (BsOptions *self, char **argv, BsOptionSyntax syntax)
{
  g_auto (GStrv) rest = g_strdupv (argv);
  g_autofree char *last = NULL;

  *self = (BsOptions){ g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free),
                       g_ptr_array_new_null_terminated (1, g_free, TRUE) };
  if (!take_options (self, &rest, syntax))
    {
      /* Parses again without the bad option, so that --lang applies to the complaint. */
      last = g_steal_pointer (&rest[g_strv_length (rest) - 1]);
      take_options (self, &rest, syntax);
    }
  if (bs_options_has (self, "lang"))
    {
      if (!bs_language_from_code (bs_options_get (self, "lang"), &self->language))
        return bs_options_language_complaint ();
      bs_language_set (self->language);
    }
  if (last == NULL)
    return take_operands (self, rest + 1, syntax.takes_negative_numbers);

  g_autofree char *option = bs_quotable (last);
  self->lacks_value = TRUE;
  return g_strdup_printf (_ ("%s needs a value."), option);
}

void
bs_options_clear (BsOptions *self)
{
  g_clear_pointer (&self->given, g_hash_table_unref);
  g_clear_pointer (&self->operands, g_ptr_array_unref);
}

const char *
bs_options_get (const BsOptions *self, const char *option)
{
  return g_hash_table_lookup (self->given, option);
}

gboolean
bs_options_has (const BsOptions *self, const char *option)
{
  return g_hash_table_contains (self->given, option);
}
