/* `share`, which prints a level as a challenge. */
#pragma once

#include "cli/bs-commands.h"

BsExit bs_command_share (const BsOptions *arguments, const char *operand);
