/* Reading lines from the terminal and writing to it. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum
{
  BS_EXIT_DONE,
  BS_EXIT_BAD_INPUT,
  BS_EXIT_USAGE,
} BsExit;

/* Each value is the parameter of the terminal's SGR sequence. */
typedef enum
{
  BS_COLOUR_PLAIN = 0,
  BS_COLOUR_BOLD = 1,
  BS_COLOUR_FAINT = 2,
  BS_COLOUR_RED = 91,
  BS_COLOUR_GREEN = 92,
  BS_COLOUR_YELLOW = 93,
  BS_COLOUR_BLUE = 94,
  BS_COLOUR_MAGENTA = 95,
} BsColour;

/* Both add a newline. Text goes out as UTF-8 in every locale, which g_print() would not do. */
void bs_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void bs_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* These two free @text. The first says nothing for NULL. */
void bs_say_taken (char *text);
void bs_complain_taken (char *text);
/* Prints @text without wrapping it, and frees it. */
void bs_say_drawing (char *text);
/* What @builder holds, on one line. */
void bs_say_json (JsonBuilder *builder);
void bs_say_blank_line (void);

/* Appends @text, in colour where that is wanted. */
void bs_paint (GString *line, BsColour colour, const char *text);
guint bs_console_width (void);
/* Turns spaces of the UTF-8 @text into newlines so that its lines fit @width where they can. */
void bs_wrap (char *text, guint width);

/* Shows @prompt and reads a trimmed line of valid UTF-8. NULL means that the game should end: the
 * input did, the output was closed, or a signal such as Ctrl+C came. */
char *bs_ask (const char *prompt);
/* From now on such signals end bs_ask(), not the program. Call it before any thread starts. */
void bs_console_hold_signals (void);

/* Flushes the output, and turns @status into a failure if it could not be written. */
BsExit bs_console_finish (BsExit status);
