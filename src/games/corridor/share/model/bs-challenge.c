#include "games/corridor/share/model/bs-challenge.h"

#include "games/corridor/model/bs-corridor-activities.h"
#include "play/model/bs-match-file.h"

#include <string.h>

/* A level up to this size always gets a code, even one that is longer than the usual limit. */
#define SURE_ROWS 9
#define SURE_LENGTH 24

gboolean
bs_code_get_challenge (const BsCode *code, BsChallenge *challenge)
{
  if (code->layout != &bs_challenge_layout)
    return FALSE;

  g_autoptr (BsPacker) reader = bs_packer_new_reader (code->symbols, code->length);
  *challenge = (BsChallenge){ 0 };
  return bs_challenge_pack (challenge, reader) && bs_packer_finish_reading (reader);
}

static gboolean
check (const BsCode *code, GError **error)
{
  BsChallenge challenge;

  return bs_code_get_challenge (code, &challenge);
}

/* A challenge is untrusted, so it is turned into a match file and read with that reader's limits.
 */
static BsMatch *
open_challenge (const BsCode *code, GError **error)
{
  BsChallenge challenge = { 0 };

  bs_code_get_challenge (code, &challenge);

  g_autoptr (GBytes) file = bs_draft_encode (&challenge.level);
  g_autoptr (BsMatch) level = bs_match_decode (file, error);
  g_autofree char *label = bs_code_write (*code);

  if (level == NULL)
    return NULL;
  if (challenge.moves_to_beat < bs_corridor_get_par (BS_CORRIDOR (bs_match_get_position (level))))
    {
      (void) bs_fail (error, BS_ERROR_CODE_DAMAGED);
      return NULL;
    }
  return bs_match_new (
      bs_match_get_position (level),
      &(BsMatchNotes){ .title = bs_match_get_notes (level)->title, .code = label });
}

const BsCodeLayout bs_challenge_layout = {
  &bs_corridor_activity, 'X', '1', .check = check, .is_pasted = TRUE, .open = open_challenge,
};

guint
bs_challenge_get_moves_to_beat (BsMatch *match)
{
  BsChallenge challenge;
  BsCode code;

  return bs_code_read (bs_match_get_notes (match)->code, &code, NULL)
                 && bs_code_get_challenge (&code, &challenge)
             ? challenge.moves_to_beat
             : 0;
}

static guint
choose_moves_to_beat (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));

  if (bs_cell_equal (bs_corridor_get_snake (corridor), bs_corridor_get_board (corridor)->terminal))
    return MAX (bs_corridor_get_par (corridor), bs_corridor_get_moves (corridor));
  return MAX (bs_corridor_get_par (corridor), bs_challenge_get_moves_to_beat (match));
}

BsCode
bs_challenge_write (BsChallenge challenge)
{
  g_autoptr (BsPacker) writer = bs_packer_new_writer ();
  BsCode code = { &bs_challenge_layout };

  bs_challenge_pack (&challenge, writer);

  g_autoptr (GByteArray) symbols = bs_packer_finish_writing (writer);
  if (symbols->len <= BS_MAX_CODE_SYMBOLS)
    {
      code.length = symbols->len;
      memcpy (code.symbols, symbols->data, symbols->len);
    }
  return code;
}

/* Returns FALSE if there was none. */
static gboolean
drop_last_character (char *text)
{
  char *last = g_utf8_find_prev_char (text, text + strlen (text));

  if (last != NULL)
    *last = '\0';
  return last != NULL;
}

gboolean
bs_challenge_code (BsMatch *match, const char *title, BsCode *code, GError **error)
{
  const guint room = BS_CHALLENGE_LONGEST - BS_CODE_FRAME_LENGTH;
  BsChallenge challenge = { 0 };
  BsDraft *level = &challenge.level;

  if (!BS_IS_CORRIDOR (bs_match_get_position (match)))
    return bs_fail (error, BS_ERROR_CHALLENGE_NO_CORRIDOR);
  if (!bs_draft_init_from_match (level, match, NULL))
    return bs_fail (error, BS_ERROR_CHALLENGE_TOO_LARGE);
  bs_draft_set_title (level, title);
  challenge.moves_to_beat = choose_moves_to_beat (match);
  while (strlen (level->title) > BS_CHALLENGE_TITLE_BYTES)
    drop_last_character (level->title);

  do
    *code = bs_challenge_write (challenge);
  while ((code->length == 0 || code->length > room) && drop_last_character (level->title));

  const gboolean is_sure = level->rows <= SURE_ROWS && level->length <= SURE_LENGTH;
  return (code->length > 0 && (is_sure || code->length <= room))
         || bs_fail (error, BS_ERROR_CHALLENGE_TOO_LARGE);
}
