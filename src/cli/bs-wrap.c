#include "cli/bs-wrap.h"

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
