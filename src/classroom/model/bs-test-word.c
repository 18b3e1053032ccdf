#include "classroom/model/bs-test-word.h"

#include "classroom/model/bs-names.h"
#include "platform/bs-disk.h"
#include "store/bs-profile.h"

#define FOLDER "test-words"
#define SALT_LENGTH 8
#define DIGEST_LENGTH (SALT_LENGTH + 64)

/* The salt, then the SHA-256 of the salt and the word's letters. */
static char *
make_digest (const char *salt, const char *word)
{
  g_auto (GStrv) parts = bs_name_split (word);
  g_autofree char *letters = g_strjoinv ("", parts);
  g_autofree char *salted = g_strdup_printf ("%.*s%s", SALT_LENGTH, salt, letters);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, salted, -1);

  return *letters != '\0' ? g_strdup_printf ("%.*s%s", SALT_LENGTH, salt, sum) : NULL;
}

char *
bs_test_word_digest (const char *word)
{
  g_autofree char *salt = g_uuid_string_random ();

  return make_digest (salt, word);
}

/* A digest may come from any file, and becomes a file's name. */
static gboolean
is_well_formed (const char *digest)
{
  return strspn (digest, "0123456789abcdef") == DIGEST_LENGTH && digest[DIGEST_LENGTH] == '\0';
}

gboolean
bs_test_word_fits (const char *word, const char *digest)
{
  g_autofree char *valid = g_utf8_make_valid (word, -1);
  g_autofree char *own = is_well_formed (digest) ? make_digest (digest, valid) : NULL;

  return g_strcmp0 (own, digest) == 0;
}

static char *
path_of (const char *digest)
{
  g_autofree char *root = bs_profile_default_folder ();

  return g_build_filename (root, FOLDER, digest, NULL);
}

gboolean
bs_test_word_keep (const char *word, const char *digest, GError **error)
{
  g_return_val_if_fail (is_well_formed (digest), FALSE);

  g_autofree char *path = path_of (digest);
  g_autoptr (GBytes) bytes = g_bytes_new (word, strlen (word));

  /* A conflict means that the word is already stored. */
  return bs_disk_store (path, NULL, bytes, 0, error) != BS_STORE_FAILED;
}

char *
bs_test_word_recall (const char *digest)
{
  g_autofree char *path = is_well_formed (digest) ? path_of (digest) : NULL;
  g_autofree char *word = NULL;

  return path != NULL && g_file_get_contents (path, &word, NULL, NULL)
                 && bs_test_word_fits (word, digest)
             ? g_utf8_make_valid (word, -1)
             : NULL;
}

gboolean
bs_test_word_is_known (const char *digest, const char *const *words)
{
  g_autofree char *kept = bs_test_word_recall (digest);

  for (; kept == NULL && words != NULL && *words != NULL; words++)
    if (bs_test_word_fits (*words, digest))
      return TRUE;
  return kept != NULL;
}
