#include "games/corridor/share/text/bs-share-text.h"

#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "play/text/bs-match-text.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

#define MOST_LOST_ROWS 5
#define MOST_SQUARES 14
/* The two endings differ in shape, for whoever cannot tell the colours apart. */
#define MOVE "🟩"
#define EXTRA_MOVE "🟨"
#define CAUGHT "🚨"
#define ARRIVED "💻"

/* The attempts at one level, up to the best win. */
typedef struct
{
  const BsResult *win; /* NULL if there is none */
  guint n_lost;
  GArray *lost_on; /* of guint; results of older releases have counted only their losses */
} Story;

static void
story_clear (Story *self)
{
  g_array_unref (self->lost_on);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Story, story_clear)

static gboolean
is_better_win (const BsResult *result, const BsResult *other)
{
  if (other == NULL || result->score != other->score)
    return result->score > (other != NULL ? other->score : 0);
  return result->moves < other->moves;
}

/* A level is known by its @code or, without one, by the @id of its match. */
static gboolean
is_about (const BsResult *result, const char *code, const char *id)
{
  return (code != NULL ? g_strcmp0 (result->code, code) : g_strcmp0 (result->id, id)) == 0;
}

static Story
find_story (const GPtrArray *results, const char *code, const char *id)
{
  Story story = { .lost_on = g_array_new (FALSE, FALSE, sizeof (guint)) };

  for (guint i = 0; i < results->len; i++)
    if (is_about (results->pdata[i], code, id) && is_better_win (results->pdata[i], story.win))
      story.win = results->pdata[i];
  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (!is_about (result, code, id) || (story.win != NULL && result->time > story.win->time))
        continue;
      story.n_lost += result->losses;
      g_array_append_vals (story.lost_on, result->lost_on, result->n_lost_on);
    }
  return story;
}

static gboolean
is_played (const Story *story)
{
  return story->win != NULL || story->n_lost > 0;
}

static void
add_row (GString *text, guint moves, guint par, const char *ending)
{
  g_string_append_c (text, '\n');
  for (guint move = 1; move <= MIN (moves, MOST_SQUARES); move++)
    g_string_append (text, move <= par ? MOVE : EXTRA_MOVE);
  if (moves > MOST_SQUARES)
    g_string_append (text, "…");
  g_string_append (text, ending);
}

static void
add_story (GString *text, const char *heading, const Story *story, const char *code)
{
  const BsResult *win = story->win;
  const guint n_rows = MIN (story->lost_on->len, MOST_LOST_ROWS);
  g_autofree char *stars = bs_star_marks (win != NULL ? MIN (win->score, BS_MAX_STARS) : 0);

  g_string_append_printf (text, "%s %s", heading, stars);
  /* The alarm's symbol stands for the fatal move. */
  for (guint i = 0; i < n_rows; i++)
    add_row (text, g_array_index (story->lost_on, guint, i) - 1, G_MAXUINT, CAUGHT);
  if (story->n_lost > n_rows)
    g_string_append_printf (text, "\n" CAUGHT "×%u", story->n_lost - n_rows);
  if (win != NULL && win->moves > 0)
    {
      add_row (text, win->moves, win->par, ARRIVED " ");
      g_string_append_printf (text,
                              ngettext ("%1$u move, par %2$u", "%1$u moves, par %2$u", win->moves),
                              win->moves, win->par);
    }
  if (code != NULL)
    g_string_append_printf (text, "\n%s", code);
}

char *
bs_share_day_text (const GPtrArray *results, BsDay day)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);
  const guint streak = bs_daily_record_get_streak (&summary.daily, day);
  g_autofree char *streak_text = bs_streak_text (streak);
  g_autofree char *date = bs_day_write (day);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Binary Snake, heist of %s"), date);
  if (streak > 1)
    g_string_append_printf (text, "\n🔥 %s", streak_text);
  for (BsHeistLevel level = 0; level < BS_N_HEIST_LEVELS; level++)
    {
      g_autofree char *code =
          bs_code_write (bs_generated_heist_code (bs_daily_options (day, level)));
      g_auto (Story) story = find_story (results, code, "");

      if (is_played (&story))
        add_story (g_string_append (text, "\n\n"), bs_heist_level_name (level), &story, code);
    }
  return g_string_free (text, FALSE);
}

gboolean
bs_share_make_challenge (BsMatch *match, BsCode *code, GError **error)
{
  const BsMatchNotes *notes = bs_match_get_notes (match);
  const gboolean is_named_by_code =
      notes->code != NULL && bs_challenge_get_moves_to_beat (match) == 0;
  g_autofree char *title = is_named_by_code ? bs_match_title (match) : g_strdup (notes->title);

  return bs_challenge_code (match, title, code, error);
}

/* A level without a code travels as a challenge, if it fits in one. */
static char *
find_code (BsMatch *match)
{
  BsCode code;

  return bs_code_read (bs_match_get_notes (match)->code, &code, NULL)
                 || bs_share_make_challenge (match, &code, NULL)
             ? bs_code_write (code)
             : NULL;
}

char *
bs_share_result_text (const GPtrArray *results, BsMatch *match)
{
  const BsMatchNotes *notes = bs_match_get_notes (match);
  g_auto (Story) story = find_story (results, notes->code, notes->id != NULL ? notes->id : "");
  BsHeistOptions options;
  BsDay day;

  if (!is_played (&story))
    return NULL;
  if (notes->task.assignment == NULL && bs_heist_options_from_code (notes->code, &options)
      && bs_daily_find_day (&options, &day))
    return bs_share_day_text (results, day);

  g_autofree char *title = bs_match_title (match);
  g_autofree char *code = find_code (match);
  GString *text = g_string_new ("Binary Snake\n");

  add_story (text, title, &story, code);
  return g_string_free (text, FALSE);
}

char *
bs_moves_to_beat_text (guint moves)
{
  return g_strdup_printf (
      ngettext ("Challenge: %u move to beat", "Challenge: %u moves to beat", moves), moves);
}

char *
bs_challenge_verdict_text (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const guint to_beat = bs_challenge_get_moves_to_beat (match);
  const guint moves = bs_corridor_get_moves (corridor);

  if (to_beat == 0)
    return NULL;
  if (moves == to_beat)
    return g_strdup (moves == bs_corridor_get_par (corridor)
                         ? _ ("You matched the challenge, and nobody can do better.")
                         : _ ("You matched the challenge."));
  return g_strdup_printf (moves < to_beat ? _ ("You beat the challenge: %1$u against %2$u!")
                                          : _ ("The challenge stands: %1$u against %2$u."),
                          moves, to_beat);
}

char *
bs_challenge_title (const BsCode *code)
{
  BsChallenge challenge;

  bs_code_get_challenge (code, &challenge);

  g_autofree char *title = bs_printable (challenge.level.title);
  g_autofree char *goal = bs_moves_to_beat_text (challenge.moves_to_beat);
  return g_strconcat (title, *title != '\0' ? " · " : "", goal, NULL);
}

char *
bs_share_challenge_text (const BsCode *code)
{
  g_autofree char *line = bs_code_write (*code);
  g_autofree char *title = bs_challenge_title (code);
  g_autofree char *worded = g_strjoin (" · ", "Binary Snake", title, line, NULL);

  return g_strdup (g_utf8_strlen (worded, -1) <= BS_CHALLENGE_LONGEST ? worded : line);
}
