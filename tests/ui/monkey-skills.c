#include "ui/monkey-skills.h"

#include "games/corridor/tower-players.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/getaway/model/bs-getaway-run.h"
#include "games/getaway/runners.h"
#include "lessons/model/bs-lesson.h"
#include "lessons/ui/bs-lessons-feature.h"
#include "practice/model/bs-practice.h"
#include "support/player.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/monkey-hands.h"

#define LONGEST_RUN 20

/* Answers rightly, or with a slip. */
static void
answer_question (BsWindow *window, BsQuestion question)
{
  BsAnswer answer = bs_question_solve (question);

  for (guint tries = one_in (2) ? 20 : 0; tries > 0; tries--)
    {
      const BsSlip slip = below (bs_slip_count ());
      BsAnswer wrong;

      if (bs_slip_applies (slip, bs_question_get_skill (question))
          && bs_slip_make (slip, question, 0, &wrong))
        answer = wrong;
    }
  bs_page_take_focus (bs_window_get_page (window));
  enter_text (window, answer.text);
}

static void
fill_blanks (BsWindow *window, BsTutorView *view)
{
  const BsBlank *blank = bs_tutor_get_blank (bs_tutor_view_get_tutor (view));
  GtkWidget *entry = inside_find (view, GTK_TYPE_EDITABLE);

  if (blank == NULL || entry == NULL || !gtk_widget_grab_focus (entry))
    press_each ("Return");
  else
    enter_text (window, blank->entry.right.text);
}

static void
learn_well (BsWindow *window, BsLesson *lesson)
{
  if (one_in (3))
    {
      bs_lesson_go_to (lesson, below (BS_STAGE_ALONE + 1));
      bs_window_go (window, (BsRoute){ BS_SCREEN_LESSON, .subject = G_OBJECT (lesson) });
    }
  else if (bs_lesson_get_stage (lesson) == BS_STAGE_ALONE && !bs_lesson_is_over (lesson)
           && bs_lesson_get_phase (lesson) == BS_PHASE_ASKING)
    answer_question (window, bs_lesson_get_question (lesson));
  else
    push_button (window);
}

/* Opens doors, or else crashes into them until the run is over. */
static void
run_well (BsWindow *window, BsGetawayRun *run)
{
  const BsGetaway *game = bs_getaway_run_get_game (run);
  const gboolean is_reckless = one_in (2);

  for (guint i = 0; i < LONGEST_RUN && !bs_getaway_is_over (game); i++)
    {
      g_autofree char *keys = is_reckless && game->state != BS_GETAWAY_CRASHED
                                  ? g_strdup ("lkkl")
                                  : runner_write_keys (*game, 1);

      for (const char *key = keys; *key != '\0'; key++)
        bs_page_handle_key (bs_window_get_page (window), *key, 0);
    }
  press_each ("Return");
}

static void
climb_well (BsWindow *window, BsTower *tower)
{
  if (bs_tower_get_stage (tower) == BS_TOWER_CLEARED && !one_in (4))
    inside_activate (window, "win.go-on-climbing");
  else if (bs_tower_get_stage (tower) != BS_TOWER_PLAYING
           || bs_run_is_over (bs_tower_get_run (tower)))
    push_button (window);
  else if (bs_tower_is_mid_floor (tower))
    inside_activate (window, "win.restart-floor");
  else
    /* Only the first floor's gem is sure to need no tool. */
    tower_clear_floor (tower, bs_tower_get_floor_number (tower) == 1, NULL);
}

void
play_well (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);
  BsTutorView *tutor = inside_find (window, BS_TYPE_TUTOR_VIEW);

  if (gtk_window_get_modal (front_of (window)))
    push_button (window);
  else if (tutor != NULL && !one_in (4))
    fill_blanks (window, tutor);
  else if (BS_IS_LESSON (route->subject))
    learn_well (window, BS_LESSON (route->subject));
  else if (BS_IS_GETAWAY_RUN (route->subject))
    run_well (window, BS_GETAWAY_RUN (route->subject));
  else if (BS_IS_TOWER (route->subject) && !one_in (4))
    climb_well (window, BS_TOWER (route->subject));
  else if (BS_IS_PRACTICE (route->subject)
           && bs_practice_get_stage (BS_PRACTICE (route->subject)) == BS_PRACTICE_ASKING)
    {
      BsPractice *set = BS_PRACTICE (route->subject);

      answer_question (window, bs_practice_get_question (set, bs_practice_get_index (set)));
    }
  else if (BS_IS_PRACTICE (route->subject))
    push_button (window);
  else if (g_str_equal (route->screen, "editor"))
    press_each (one_in (2) ? "F5" : "Control_L+z");
  else if (route->match != NULL && !bs_position_is_over (bs_match_get_position (route->match)))
    {
      BsPosition *position = bs_match_get_position (route->match);
      g_autoptr (BsPosition) next = player_choose (position);
      g_autofree char *keys = player_keys (position, next);

      press_each ("Escape");
      press_each (keys);
    }
  else
    press_each ("Return");
}

/* Plays up to a lock, the end of a round or the machine's turn. */
void
play_on (BsWindow *window)
{
  g_autoptr (BsMatch) match = NULL;

  g_set_object (&match, bs_window_get_route (window)->match);
  for (guint i = 0; i < LONGEST_RUN && match != NULL && !bs_match_is_thinking (match)
                    && bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING;
       i++)
    player_advance (match);
}
