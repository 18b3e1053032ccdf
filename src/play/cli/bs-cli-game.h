/* What a game gives the terminal. */

#pragma once

#include "cli/bs-commands.h"

typedef struct
{
  const BsCommand *commands; /* ends in a NULL name */
  gboolean offers_another;   /* when a match is over */
  const char *asking_key;    /* what `show` calls BS_STATE_ASKING, if the game has that state */

  /* Optional. Does what `play` or `show` asks for an @operand that is the game's own but no match.
   * Returns FALSE for any other. */
  gboolean (*take_operand) (const BsOptions *arguments, const char *operand, gboolean only_show,
                            BsExit *status);

  /* Adds the game's members to the object that `show` prints. */
  void (*write_state) (BsMatch *match, JsonBuilder *builder);
  /* Optional. Printed under the title. */
  void (*report_briefing) (BsMatch *match);
  void (*report_help) (BsMatch *match);
  /* The board, the last action and how things stand, with a banner if the match is over. */
  void (*report_position) (BsMatch *match);
  /* The match has a hint. */
  void (*report_hint) (BsMatch *match);

  /* Optional. The question that offers to go on with a lost match, or NULL; and that new attempt.
   */
  const char *(*offer_retry) (BsMatch *match);
  BsMatch *(*retry) (BsMatch *match);

  char *(*make_prompt) (BsPosition *position);
  /* Optional. Like bs_position_play(), but for a line as people type it. */
  BsPosition *(*play_line) (BsPosition *position, const char *line, GError **error);
  /* Optional. If @line only begins an action, the prompt for the rest of it; otherwise NULL. */
  char *(*ask_for_rest) (BsPosition *position, const char *line);
  /* Optional. Why an irreversible position cannot be undone. */
  const char *irreversible_text; /* untranslated */
} BsCliGame;

/* Those of `board_games`. Ends in NULL. */
extern const BsCliGame *const bs_cli_games[];

const BsCliGame *bs_cli_game_of (BsPosition *position);
