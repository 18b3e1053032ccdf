#include "classroom/model/bs-roll.h"

#include "classroom/model/bs-names.h"

typedef struct
{
  const char *name;
  GStrv words;
  guint n_words;
  BsFit fit;     /* of the pupil who is being placed */
  BsFit closest; /* of those who were placed here */
  guint n_closest;
} Entry;

static gboolean
is_turned_by (const Entry *entry, GStrv words, guint turn)
{
  for (guint i = 0; i < entry->n_words; i++)
    if (!g_str_equal (entry->words[i], words[(i + turn) % entry->n_words]))
      return FALSE;
  return TRUE;
}

static BsFit
judge_fit (const Entry *entry, const char *name, GStrv words, GStrv path)
{
  if (g_str_equal (entry->name, name))
    return BS_FIT_IDENTICAL;
  if (entry->n_words == g_strv_length (words) && bs_name_is_within (words, entry->words, FALSE))
    {
      for (guint turn = 0; turn < entry->n_words; turn++)
        if (is_turned_by (entry, words, turn))
          return turn == 0 ? BS_FIT_SAME : BS_FIT_TURNED;
      return BS_FIT_SHUFFLED;
    }
  if (entry->n_words > 1 && bs_name_is_within (entry->words, path, FALSE))
    return BS_FIT_FOLDER;
  return bs_name_is_within (words, entry->words, TRUE)
                 || bs_name_is_within (entry->words, words, TRUE)
             ? BS_FIT_PART
             : BS_FIT_NONE;
}

static void
judge_fits (BsRollCall *call, Entry *entries, guint count)
{
  g_autofree char *file = g_utf8_make_valid (call->path != NULL ? call->path : "", -1);
  g_auto (GStrv) words = bs_name_split (call->name);
  g_auto (GStrv) path = bs_name_split (file);

  call->fit = BS_FIT_NONE;
  for (guint i = 0; i < count; i++)
    {
      entries[i].fit = judge_fit (&entries[i], call->name, words, path);
      call->fit = MAX (call->fit, entries[i].fit);
    }
}

/* Identical names on the list cannot be told apart, so their pupils take those lines in turn. */
static void
place (BsRollCall *call, Entry *entries, BsPresence *presences, guint count)
{
  const Entry *found = NULL;

  judge_fits (call, entries, count);
  call->is_sure = call->fit != BS_FIT_NONE;
  for (guint i = 0; call->is_sure && i < count; i++)
    if (entries[i].fit == call->fit)
      {
        call->is_sure = found == NULL || g_str_equal (found->name, entries[i].name);
        if (found == NULL || entries[i].closest < found->closest)
          found = &entries[i];
      }
  for (guint i = 0; found != NULL && !call->is_sure && i < count; i++)
    if (entries[i].fit == call->fit)
      presences[i] = MAX (presences[i], BS_LISTED_UNSURE);
  if (found == NULL || !call->is_sure)
    return;
  call->index = found - entries;

  Entry *entry = &entries[call->index];

  presences[call->index] = BS_LISTED_PRESENT;
  if (call->fit >= entry->closest)
    {
      entry->n_closest = call->fit == entry->closest ? entry->n_closest + 1 : 1;
      entry->closest = call->fit;
    }
}

BsPresence *
bs_roll_take (const char *const *names, BsRollCall *calls, guint count)
{
  const guint n_names = g_strv_length ((char **) names);
  g_autofree Entry *entries = g_new0 (Entry, n_names);
  BsPresence *presences = g_new0 (BsPresence, n_names);

  for (guint i = 0; i < n_names; i++)
    {
      entries[i] = (Entry){ names[i], bs_name_split (names[i]) };
      entries[i].n_words = g_strv_length (entries[i].words);
    }
  for (guint i = 0; i < count; i++)
    place (&calls[i], entries, presences, n_names);
  for (guint i = 0; i < count; i++)
    calls[i].has_rival = calls[i].is_sure
                         && (calls[i].fit < entries[calls[i].index].closest
                             || entries[calls[i].index].n_closest > 1);
  for (guint i = 0; i < n_names; i++)
    g_strfreev (entries[i].words);
  return presences;
}
