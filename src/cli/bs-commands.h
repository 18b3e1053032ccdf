/* The commands of binary-snake-cli. @operand is NULL for those that take none. */
#pragma once

#include "cli/bs-arguments.h"
#include "cli/bs-console.h"
#include "model/bs-match.h"

BsExit bs_command_corridor (const BsArguments *arguments, const char *operand);
BsExit bs_command_archers (const BsArguments *arguments, const char *operand);
BsExit bs_command_play (const BsArguments *arguments, const char *operand);
BsExit bs_command_show (const BsArguments *arguments, const char *operand);
BsExit bs_command_convert (const BsArguments *arguments, const char *operand);
BsExit bs_command_worksheet (const BsArguments *arguments, const char *operand);

/* The match of a FILE or CODE operand; NULL after a complaint. */
BsMatch *bs_open_operand (const char *operand);
