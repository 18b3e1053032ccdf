#include "classroom/model/bs-names.h"

#define MAX_WORDS 24

/* The plain spelling of letters that NFKD does not decompose, and of signs inside a word. */
static const char *
respell (gunichar character)
{
  static const struct
  {
    gunichar character;
    const char *plain;
  } spellings[] = {
    { U'ł', "l" }, { U'ø', "o" }, { U'ı', "i" },  { U'đ', "d" },  { U'ð', "d" },
    { U'ħ', "h" }, { U'ŧ', "t" }, { U'æ', "ae" }, { U'œ', "oe" }, { U'þ', "th" },
    { U'\'', "" }, { U'’', "" },  { U'·', "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (spellings[i].character == character)
      return spellings[i].plain;
  return NULL;
}

GStrv
bs_name_split (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (respell (character) != NULL)
        g_string_append (plain, respell (character));
      else if (g_unichar_isalnum (character))
        g_string_append_unichar (plain, character);
      else if (!g_unichar_ismark (character) && plain->len > 0 && plain->str[plain->len - 1] != ' ')
        g_string_append_c (plain, ' ');
    }
  return g_strsplit (g_strchomp (plain->str), " ", MAX_WORDS);
}

char *
bs_name_fold (const char *text)
{
  g_auto (GStrv) words = bs_name_split (text);

  /* A name may be nothing but symbols. */
  return words[0] != NULL ? g_strjoinv (" ", words) : g_strdup (text);
}

gboolean
bs_name_is_within (GStrv some, GStrv all, gboolean allow_initials)
{
  guint32 used = 0;
  gboolean has_word = FALSE;

  for (char **word = some; *word != NULL; word++)
    {
      const gboolean is_initial = allow_initials && g_ascii_isalpha (**word) && (*word)[1] == '\0';
      guint i = 0;

      while (all[i] != NULL
             && ((used & 1U << i) != 0
                 || (is_initial ? **word != *all[i] : !g_str_equal (*word, all[i]))))
        i++;
      if (all[i] == NULL)
        return FALSE;
      used |= 1U << i;
      has_word = has_word || !is_initial;
    }
  return has_word;
}

gboolean
bs_names_agree (const char *one, const char *other)
{
  g_auto (GStrv) ones = bs_name_split (one);
  g_auto (GStrv) others = bs_name_split (other);

  return bs_name_is_within (ones, others, TRUE) || bs_name_is_within (others, ones, FALSE);
}
