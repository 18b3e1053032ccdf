/* The tools that Snake carries, as the slots of the deck. Its buttons activate `corridor.use`, with
 * the tool and the charge to split, which the page around it provides. */
#pragma once

#include "games/corridor/rules/bs-corridor-rules.h"

#include <gtk/gtk.h>

/* A few symbols that picture @tool. */
const char *bs_tool_sign (BsTool tool);

GtkWidget *bs_tool_belt_new (void);
void bs_tool_belt_show (GtkWidget *belt, const BsCorridorState *state);
/* Outlines the tool of @use; none for NULL. */
void bs_tool_belt_suggest (GtkWidget *belt, const BsCorridorState *state,
                           const BsCorridorAction *use);
/* Presses the slot that has the letter @key; FALSE if no tool has it. */
gboolean bs_tool_belt_press (GtkWidget *belt, gunichar key);
