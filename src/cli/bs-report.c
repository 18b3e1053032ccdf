#include "cli/bs-report.h"

#include "cli/bs-board-print.h"
#include "cli/bs-console.h"
#include "model/corridor/bs-missions.h"
#include "numbers/bs-number.h"
#include "text/archers/bs-archers-text.h"
#include "text/bs-error-text.h"
#include "text/bs-match-text.h"
#include "text/bs-number-text.h"
#include "text/corridor/bs-corridor-text.h"
#include "text/corridor/bs-mission-text.h"
#include "text/questions/bs-question-text.h"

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

static void
print_banner (const Banner *banner, const char *words)
{
  bs_say_blank_line ();
  for (guint i = 0; i < G_N_ELEMENTS (banner->lines); i++)
    {
      GString *line = g_string_new (NULL);

      bs_paint (line, banner->colour, banner->lines[i]);
      if (i == G_N_ELEMENTS (banner->lines) / 2)
        bs_paint (g_string_append (line, "  "), BS_COLOUR_BOLD, words);
      bs_say_drawing (g_strchomp (g_string_free (line, FALSE)));
    }
  bs_say_blank_line ();
}

void
bs_report_help (BsMatch *match)
{
  if (BS_IS_CORRIDOR (bs_match_get_position (match)))
    bs_say ("%s",
            _ ("Take Snake (S) to the terminal (*) without touching a guard (!).\n"
               "Type a direction (w up, s down, a left, d right) and the steps in the\n"
               "corridor’s base, as in “d 10”. The rulers count from Snake, in decimal.\n"
               "A laser (1, 2 or 4) is lit (^) while that bit is set in the count of moves."));
  else
    bs_say ("%s",
            _ ("Hit the other archer with an arrow, which flies 5 cells or up to a tree (X).\n"
               "Type a direction (w up, s down, a left, d right) to step, or “shoot d” to shoot.\n"
               "You can also step to a cell next to you by its name, as in “4-A”.\n"
               "Under brambles rules each has 3 arrows, and nobody can enter brambles (#)."));
  bs_say ("%s", _ ("You can also type: undo, redo, hint, board, save FILE, help, quit."));
}

void
bs_report_opening (BsMatch *match)
{
  g_autofree char *title = bs_match_title (match);
  g_autofree char *description = bs_match_description (match);
  const char *code = bs_match_get_notes (match)->code;
  const guint mission = bs_mission_of_match (match);

  bs_say ("\n%s · %s", title, description);
  if (code != NULL)
    {
      g_autofree char *printable = bs_printable (code);
      bs_say (_ ("Code: %s"), printable);
    }
  /* The first briefing is about the keys of the window. */
  if (mission == 1)
    bs_say ("%s", _ ("In binary, 1 is one step, 10 is two and 11 is three. Go 3 right and 2 up to "
                     "the terminal, then type the number on its lock in decimal."));
  else if (mission > 1)
    bs_say_taken (bs_mission_briefing (mission, BS_MEDIUM_EYE));
  bs_report_help (match);
}

void
bs_report_working (BsQuestion question)
{
  g_autoptr (BsWorking) working = bs_question_working (question);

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

/* On one line, so that a turn with lasers still fits a terminal of 24. */
static void
report_counts (BsCorridor *corridor)
{
  const gboolean playing = bs_position_get_state (BS_POSITION (corridor)) == BS_STATE_PLAYING;
  g_autofree char *moves = bs_corridor_count_text (corridor);
  g_autofree char *lasers = playing ? bs_corridor_lasers_text (corridor) : NULL;

  bs_say_taken (g_strjoin (" ", moves, lasers, NULL));
}

static void
report_way (BsCorridor *corridor)
{
  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    {
      g_autofree char *sighting = bs_corridor_sighting_text (corridor, direction);
      bs_say ("  %c  %s", bs_direction_letter (direction), sighting);
    }
  bs_say_taken (bs_corridor_terminal_text (corridor));
  if (bs_corridor_get_terms (corridor)->aid != BS_AID_NONE)
    bs_say_taken (bs_corridor_places_text (corridor));
}

static void
report_lock (BsCorridor *corridor)
{
  const BsQuestion question = bs_corridor_current_question (corridor);
  g_auto (BsQuestionText) text = bs_question_text (question);
  g_autofree char *given = bs_value_text_plain (&text.given);
  g_autofree char *title = bs_corridor_lock_title (corridor);

  bs_say ("\n%s · %s", title, bs_skill_name (bs_question_get_skill (question)));
  bs_say ("%s: %s", text.prompt, given);
}

static void
report_corridor (BsMatch *match, BsCorridor *corridor)
{
  const BsEvent *event = bs_position_get_event (BS_POSITION (corridor));

  bs_print_corridor (corridor, bs_console_width ());
  bs_say_taken (bs_corridor_move_working (corridor));
  bs_say_taken (bs_corridor_event_text (corridor));
  report_counts (corridor);

  switch (bs_position_get_state (BS_POSITION (corridor)))
    {
    case BS_STATE_HACK:
      report_lock (corridor);
      break;
    case BS_STATE_WON:
      print_banner (&trophy, bs_corridor_result_title (corridor));
      bs_say_taken (bs_stars_text (bs_match_get_stars (match), BS_MAX_STARS));
      bs_say_taken (bs_corridor_stars_text (match));
      break;
    case BS_STATE_LOST:
      print_banner (&padlock, bs_corridor_result_title (corridor));
      if (event->outcome == BS_OUTCOME_LOCK_FAILED)
        {
          bs_report_verdict (bs_corridor_current_question (corridor), event->action.answer);
          bs_report_working (bs_corridor_current_question (corridor));
        }
      break;
    default:
      report_way (corridor);
    }
}

static void
report_duel (BsArchers *duel)
{
  g_autofree char *status = bs_archers_status_text (duel);
  BsPlayer winner;

  bs_print_forest (duel);
  bs_say_taken (bs_archers_event_text (duel));
  bs_say_taken (bs_archers_round_note (duel));
  bs_say_taken (bs_archers_score_text (duel));

  if (!bs_position_is_over (BS_POSITION (duel)))
    bs_say ("%s", status);
  else if (!bs_archers_get_winner (duel, &winner))
    print_banner (&crossed_arrows, status);
  else if (winner == BS_PLAYER_B && bs_archers_get_options (duel)->opponent != BS_OPPONENT_HUMAN)
    print_banner (&padlock, status);
  else
    print_banner (&trophy, status);
}

void
bs_report_position (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);

  bs_say_blank_line ();
  if (BS_IS_CORRIDOR (position))
    report_corridor (match, BS_CORRIDOR (position));
  else
    report_duel (BS_ARCHERS (position));
}

void
bs_report_hint (BsMatch *match, BsRefusal refusal)
{
  if (refusal != BS_REFUSAL_NONE)
    bs_complain ("%s", bs_refusal_text (refusal));
  else if (BS_IS_CORRIDOR (bs_match_get_position (match)))
    bs_say_taken (bs_corridor_hint_text (*bs_match_get_hint (match)));
  else
    bs_say ("%s", bs_archers_hint_text (*bs_match_get_hint (match)));
}
