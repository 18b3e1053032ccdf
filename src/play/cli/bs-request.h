/* What a line typed at the prompt asks for. The words of every language always work. */
#pragma once

#include "play/model/bs-match.h"

typedef enum
{
  BS_REQUEST_UNDO,
  BS_REQUEST_REDO,
  BS_REQUEST_HINT,
  BS_REQUEST_SAVE,
  BS_REQUEST_HELP,
  BS_REQUEST_BOARD,
  BS_REQUEST_QUIT,
} BsRequestKind;

typedef struct
{
  BsRequestKind kind;
  const char *path; /* of a save; points into the line, and may be empty */
} BsRequest;

/* FALSE unless @line is one of the requests that are no action. Lines are valid UTF-8. */
gboolean bs_request_read_command (const char *line, BsRequest *request);
/* Plays any other line as an action. */
gboolean bs_request_play (BsMatch *match, const char *line, GError **error);

/* No shell stands between the player and the path of a save, so this expands its `~/`. */
char *bs_request_expand_path (const char *typed);
