/* The source tree, for tests about the project itself. Paths are relative to its top. */
#pragma once

#include <glib.h>

/* Makes the top of the tree the current folder. */
void checkout_enter (void);
/* Appends the path of every file under @folder that matches the regular expression. */
void checkout_find (const char *folder, const char *pattern, GPtrArray *paths);
char *checkout_read (const char *path);
/* What the shell @command prints, given @argument as $1. The test fails if the command does. */
char *checkout_run (const char *command, const char *argument);
