/* Snake's actions as people type them. These are the members of that name in BsCliGame. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"

char *bs_corridor_make_prompt (BsPosition *position);
BsPosition *bs_corridor_play_line (BsPosition *position, const char *line, GError **error);
char *bs_corridor_ask_for_rest (BsPosition *position, const char *line);

/* FALSE unless @line is just the name of a tool. */
gboolean bs_tool_read_typed (const char *line, BsTool *tool);
