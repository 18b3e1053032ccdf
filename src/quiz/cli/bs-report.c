#include "quiz/cli/bs-report.h"

#include "quiz/text/bs-question-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

typedef struct
{
  BsColour colour;
  const char *lines[5];
} Banner;

static const Banner trophy = {
  BS_COLOUR_GREEN,
  { "  .-=======-.  ", " (| 1 0 1 1 |) ", "   \\ 0 1 0 /   ", "    '-. .-'    ",
    "    __|_|__    " },
};
static const Banner padlock = {
  BS_COLOUR_RED,
  { "    .-----.    ", "    |     |    ", "  [=========]  ", "  [  x   x  ]  ",
    "  [___/^\\___]  " },
};
static const Banner crossed_arrows = {
  BS_COLOUR_YELLOW,
  { "               ", "  >>>------->  ", "       =       ", "  <-------<<<  ", "               " },
};

void
bs_report_banner (BsBannerKind kind, const char *words)
{
  static const Banner *const banners[] = {
    [BS_BANNER_WON] = &trophy, [BS_BANNER_LOST] = &padlock, [BS_BANNER_DRAWN] = &crossed_arrows
  };
  const Banner *banner = banners[kind];
  bs_say_blank_line ();
  for (guint i = 0; i < G_N_ELEMENTS (banner->lines); i++)
    {
      GString *line = g_string_new (NULL);

      bs_paint (line, banner->colour, banner->lines[i]);
      if (i == G_N_ELEMENTS (banner->lines) / 2)
        bs_paint (g_string_append (line, "  "), BS_COLOUR_BOLD, words);
      bs_say_row (line);
    }
  bs_say_blank_line ();
}

void
bs_report_working (BsQuestion question, const BsAnswer *given)
{
  g_autoptr (BsWorking) working = bs_question_working_for (question, given);

  for (guint i = 0; i < working->methods->len; i++)
    {
      const BsMethod *method = working->methods->pdata[i];

      bs_say ("\n%s", method->name);
      bs_say_drawing (bs_method_print (method));
    }
}

void
bs_report_verdict (BsQuestion question, BsAnswer answer)
{
  bs_say_taken (bs_verdict_headline (question, answer));
  bs_say_taken (bs_verdict_explanation (question, answer, BS_MEDIUM_EYE));
}

void
bs_say_row (GString *line)
{
  bs_say_drawing (g_strchomp (g_string_free (line, FALSE)));
}

void
bs_add_cell (GString *line, BsColour colour, char symbol)
{
  bs_paint (line, symbol == '.' ? BS_COLOUR_FAINT : colour,
            symbol == '.' ? "░" : (char[]){ symbol, '\0' });
  g_string_append_c (line, ' ');
}
