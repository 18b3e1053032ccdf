/* What Snake does and what comes of it. The match file writes an action as `move d 101`,
 * `answer 19` or `use split 8`. */
#pragma once

#include "base/bs-cell.h"
#include "quiz/rules/bs-question.h"

typedef enum
{
  BS_ACTION_MOVE,
  BS_ACTION_ANSWER,
  BS_ACTION_USE,
} BsCorridorActionKind;

/* In alphabetical order, which is how they are listed. */
typedef enum
{
  BS_TOOL_DOUBLE,
  BS_TOOL_HALVE,
  BS_TOOL_SPLIT,
} BsTool;
#define BS_N_TOOLS 3

typedef struct
{
  BsCorridorActionKind kind;
  BsDirection direction;
  guint64 number; /* the steps of a move, or the charge to split */
  BsAnswer answer;
  BsTool tool;
} BsCorridorAction;

typedef enum
{
  BS_OUTCOME_MOVED, /* all the steps of the move, even if it has none */
  BS_OUTCOME_STOPPED_BY_WALL,
  BS_OUTCOME_REACHED_TERMINAL,
  BS_OUTCOME_CAUGHT,
  BS_OUTCOME_ENTERED_LASER,
  BS_OUTCOME_LASER_CAME_ON,
  BS_OUTCOME_ENTERED_SIGHT, /* of a patrol or a camera */
  BS_OUTCOME_SPOTTED,       /* where he stood, once the watchers had moved */
  BS_OUTCOME_RAISED_ALARM,  /* an overshoot in an exact level */
  BS_OUTCOME_OUT_OF_CHARGES,
  BS_OUTCOME_OUT_OF_MOVES,
  BS_OUTCOME_LOCK_OPENED,
  BS_OUTCOME_LOCK_FAILED,
  BS_OUTCOME_USED_TOOL,
} BsCorridorOutcome;

typedef struct
{
  BsCorridorAction action;
  BsCorridorOutcome outcome;
  BsCell from;
  BsCell to;
} BsCorridorEvent;

/* The words of files, by enum value and ending in NULL. */
extern const char *const bs_corridor_verbs[];
extern const char *const bs_tool_keys[];

/* @base is that of a move's steps, and @question the one that an answer is read for. */
char *bs_corridor_action_write (const BsCorridorAction *action, BsBase base);
gboolean bs_corridor_action_read (const char *text, BsBase base, BsQuestion question,
                                  BsCorridorAction *action, GError **error);
/* Reads @rest, which follows the name of @use's tool: the charge of a split, or nothing. */
gboolean bs_tool_read_operand (const char *rest, BsCorridorAction *use, GError **error);
