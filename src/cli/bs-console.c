#include "cli/bs-console.h"

#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "platform/bs-disk.h"
#include "text/bs-error-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#define DEFAULT_WIDTH 80
/* Longer than any path or number, so the rest of such a line can be dropped. */
#define MAX_LINE_BYTES 8192

static int signal_fd = -1;
static int output_errno;

static gboolean
flush_output (void)
{
  if (fflush (stdout) != 0 && output_errno == 0)
    output_errno = errno;
  return output_errno == 0;
}

static void
write_output (const char *text)
{
  if (fputs (text, stdout) < 0 && output_errno == 0)
    output_errno = errno;
}

void
bs_wrap (char *text, guint width)
{
  char *last_space = NULL;
  guint column = 0;
  guint word_length = 0;

  for (char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      column++;
      word_length++;
      if (*at == ' ' || *at == '\n')
        {
          last_space = at;
          word_length = 0;
        }
      if (last_space != NULL && (*at == '\n' || column > width))
        {
          *last_space = '\n';
          last_space = NULL;
          column = word_length;
        }
    }
}

static char *
wrap_if_terminal (int fd, char *text)
{
  if (isatty (fd))
    bs_wrap (text, bs_console_width ());
  return text;
}

void
bs_say_drawing (char *text)
{
  write_output (text);
  write_output ("\n");
  g_free (text);
}

void
bs_say_taken (char *text)
{
  if (text != NULL)
    bs_say_drawing (wrap_if_terminal (STDOUT_FILENO, text));
}

void
bs_say_blank_line (void)
{
  write_output ("\n");
}

void
bs_say_json (JsonBuilder *builder)
{
  g_autoptr (GBytes) line = bs_json_print (builder, FALSE);

  bs_say_drawing (g_strndup (g_bytes_get_data (line, NULL), g_bytes_get_size (line) - 1));
}

void
bs_complain_taken (char *text)
{
  flush_output ();
  (void) fprintf (stderr, "%s\n", wrap_if_terminal (STDERR_FILENO, text));
  g_free (text);
}

void
bs_say (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  bs_say_taken (g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
bs_complain (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  bs_complain_taken (g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static gboolean
wants_colour (void)
{
  static int wanted = -1;

  if (wanted < 0)
    {
      const char *no_colour = g_getenv ("NO_COLOR");

      wanted = isatty (STDOUT_FILENO) && (no_colour == NULL || *no_colour == '\0')
               && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
    }
  return wanted;
}

void
bs_paint (GString *line, BsColour colour, const char *text)
{
  if (colour != BS_COLOUR_PLAIN && wants_colour ())
    g_string_append_printf (line, "\033[%dm%s\033[0m", (int) colour, text);
  else
    g_string_append (line, text);
}

guint
bs_console_width (void)
{
  struct winsize size;
  const char *columns = g_getenv ("COLUMNS");
  guint64 width = DEFAULT_WIDTH;

  if (ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return size.ws_col;
  if (columns != NULL && !g_ascii_string_to_unsigned (columns, 10, 1, G_MAXUINT16, &width, NULL))
    return DEFAULT_WIDTH;
  return width;
}

void
bs_console_hold_signals (void)
{
  sigset_t signals;

  /* If standard input is closed, the new descriptor would become number 0, and reads would hang. */
  if (fcntl (STDIN_FILENO, F_GETFD) < 0)
    return;
  sigemptyset (&signals);
  sigaddset (&signals, SIGINT);
  sigaddset (&signals, SIGTERM);
  sigaddset (&signals, SIGHUP);
  signal_fd = signalfd (-1, &signals, SFD_CLOEXEC);
  if (signal_fd >= 0)
    sigprocmask (SIG_BLOCK, &signals, NULL);
}

/* One byte at a time, so that no buffer hides input from poll(). */
static gboolean
read_byte (char *byte, gboolean *interrupted)
{
  struct pollfd watched[] = { { signal_fd, POLLIN }, { STDIN_FILENO, POLLIN } };

  while (poll (watched, G_N_ELEMENTS (watched), -1) < 0)
    if (errno != EINTR)
      return FALSE;
  *interrupted = watched[0].revents != 0;
  return !*interrupted && read (STDIN_FILENO, byte, 1) == 1;
}

char *
bs_ask (const char *prompt)
{
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean interrupted = FALSE;
  char byte = '\0';

  bs_paint (line, BS_COLOUR_BOLD, prompt);
  write_output (g_string_append_c (line, ' ')->str);
  if (!flush_output ())
    return NULL;

  g_string_truncate (line, 0);
  while (read_byte (&byte, &interrupted) && byte != '\n')
    if (line->len < MAX_LINE_BYTES)
      g_string_append_c (line, byte);
  /* Only a terminal echoes the Enter. */
  if (byte != '\n' || !isatty (STDIN_FILENO))
    write_output ("\n");
  if (interrupted || (byte != '\n' && line->len == 0))
    return NULL;

  g_autofree char *valid = g_utf8_make_valid (line->str, (gssize) line->len);
  return bs_trim (valid);
}

BsExit
bs_console_finish (BsExit status)
{
  g_autoptr (GError) error = NULL;

  /* A reader that has seen enough, such as `head`, is no failure. */
  if (flush_output () || output_errno == EPIPE)
    return status;
  bs_disk_fail (&error, output_errno);

  g_autofree char *cause = bs_error_text (error);
  bs_complain (_ ("Cannot write the output. %s"), cause);
  return BS_EXIT_BAD_INPUT;
}
