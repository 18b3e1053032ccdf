#include "games/corridor/tower/text/bs-tower-text.h"

#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/text/bs-tile-text.h"
#include "play/text/bs-activity-text.h"

#include <glib/gi18n.h>

char *
bs_tower_title (guint32 seed)
{
  BsDay day;
  g_autofree char *date = bs_day_from_seed (seed, &day) ? bs_daily_date_text (day) : NULL;

  /* Translators: %s is a date, such as “25 December”. */
  return date != NULL ? g_strdup_printf (_ ("The Tower of %s"), date) : g_strdup (_ ("The Tower"));
}

char *
bs_floor_title (guint floor)
{
  return g_strdup_printf (_ ("The Tower · floor %1$u of %2$u"), floor, BS_N_FLOORS);
}

const char *
bs_tower_rule (guint nth)
{
  static const char *const rules[] = {
    N_ ("Ten floors, with no undo and no hints."),
    N_ ("Leave a floor with its gem for more points and a new tool."),
    N_ ("The third alarm ends the run, and halves what your gems are worth."),
  };

  return nth < G_N_ELEMENTS (rules) ? _ (rules[nth]) : NULL;
}

char *
bs_tower_points_text (guint points)
{
  return g_strdup_printf (ngettext ("%u point", "%u points", points), points);
}

char *
bs_run_standing_text (const BsRun *run)
{
  return g_strdup_printf (_ ("Points: %1$u. Gems: %2$u. Alarms: %3$u of %4$u."),
                          bs_run_get_score (run), bs_run_count_gems (run),
                          bs_run_count_alarms (run), BS_N_ALARMS);
}

/* Explains what is new on @floor. It must agree with the recipes in bs-floor.c. */
static const char *
novelty_text (guint floor)
{
  switch (floor)
    {
    case 1:
      return _ ("Each 1 in a move burns a charge. Plan the whole way before you set off.");
    case 4:
      return _ ("A patrol sees two cells ahead, and steps after each move.");
    case 6:
      return _ ("A laser is lit while its bit of the move counter is 1.");
    case 7:
      return bs_tile_description (BS_TILE_CAMERA);
    default:
      return NULL;
    }
}

/* Says whether the gem can be reached, so that nobody searches for a way that does not exist. */
static const char *
gem_text (BsTower *tower)
{
  const BsFloor *floor = bs_tower_get_floor (tower);
  BsPosition *start = bs_match_get_position_at (bs_tower_get_match (tower), 0);
  const BsBelt belt = bs_corridor_get_snake_state (BS_CORRIDOR (start)).belt;

  if (!floor->needs_tool)
    return _ ("Stop on the gem to take it: it is a detour, but needs no tool.");
  if (bs_floor_opens_gem (floor, belt))
    return _ ("This gem is worth four. It needs a tool, and you came with one that works.");
  if (bs_tower_get_stage (tower) == BS_TOWER_CHOOSING)
    return _ ("This gem is worth four. It needs a tool, and only one of the two on offer works.");
  return bs_belt_count (belt) == 0
             ? _ ("This gem needs a tool, and you have none. Head for the terminal.")
             : _ ("This gem needs a tool, and none of yours works on its own.");
}

char *
bs_tower_briefing (BsTower *tower)
{
  const char *novelty = novelty_text (bs_tower_get_floor_number (tower));

  return novelty != NULL ? g_strjoin (" ", novelty, gem_text (tower), NULL)
                         : g_strdup (gem_text (tower));
}

char *
bs_tower_verdict_title (BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);

  if (bs_run_is_over (run))
    return bs_run_ending_title (run);
  if (bs_tower_get_stage (tower) == BS_TOWER_CLEARED)
    return g_strdup_printf (_ ("Floor %u cleared"), run->cleared);
  return g_strdup_printf (_ ("Alarm %1$u of %2$u"), bs_run_count_alarms (run), BS_N_ALARMS);
}

static void
add_gain (GString *text, const char *format, guint points)
{
  if (points == 0)
    return;
  g_string_append (text, text->len > 0 ? " · " : "");
  g_string_append_printf (text, format, points);
}

char *
bs_tower_verdict_text (BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);

  if (bs_tower_get_stage (tower) != BS_TOWER_CLEARED)
    return bs_run_is_caught (run) && bs_run_get_stake (run) > 0 ? g_strdup_printf (
               _ ("Snake got away, but dropped gems worth %u points."), bs_run_get_stake (run))
                                                                : NULL;

  const BsFloorLog *log = &run->log[run->cleared - 1];
  GString *text = g_string_new (NULL);

  /* Translators: in these four, %u is a number of points. */
  add_gain (text, _ ("Floor +%u"), bs_floor_points (run->cleared));
  add_gain (text, _ ("Gem +%u"), log->has_gem ? bs_run_get_gem_points (run, run->cleared) : 0);
  add_gain (text, _ ("Moves to spare +%u"), BS_POINTS_PER_SPARE_MOVE * log->spare_moves);
  add_gain (text, _ ("Alarms to spare +%u"), bs_run_get_bonus (run));
  return g_string_free (text, FALSE);
}

char *
bs_run_stake_text (const BsRun *run)
{
  if (bs_run_is_over (run) || bs_run_count_alarms (run) < BS_N_ALARMS - 1
      || bs_run_get_stake (run) == 0)
    return NULL;
  return g_strdup_printf (
      _ ("One more alarm ends the run and costs %u points. Leave now, and you keep them."),
      bs_run_get_stake (run));
}

char *
bs_run_ending_title (const BsRun *run)
{
  if (run->cleared == BS_N_FLOORS)
    return g_strdup (_ ("Top of the Tower!"));
  if (bs_run_is_caught (run))
    return g_strdup_printf (_ ("Run over on floor %u"), bs_run_get_floor (run));
  if (run->has_left)
    return g_strdup_printf (
        ngettext ("Slipped away after %u floor", "Slipped away after %u floors", run->cleared),
        run->cleared);
  return g_strdup_printf (_ ("On floor %u"), bs_run_get_floor (run));
}

char *
bs_tower_share_text (const BsResult *result)
{
  const BsRun run = bs_tower_result_get_run (result);
  g_autofree char *title = bs_tower_title (run.seed);
  g_autofree char *ending = bs_run_ending_title (&run);
  g_autofree char *points = bs_tower_points_text (bs_tower_result_get_points (result));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "Binary Snake · %s\n", title);
  for (guint i = 0; i < BS_N_FLOORS; i++)
    {
      for (guint alarm = 0; alarm < run.log[i].alarms; alarm++)
        g_string_append (text, "🚨");
      if (i < run.cleared)
        g_string_append (text, run.log[i].has_gem ? "💎" : "🟩");
    }
  g_string_append_printf (text, "\n%s · %s\n%s", points, ending, result->code);
  return g_string_free (text, FALSE);
}

static char *
code_title (const BsCode *code)
{
  g_autofree char *text = bs_code_write (*code);
  g_autofree char *title = bs_tower_title (bs_code_get_field (code, 1));

  return g_strjoin (" · ", title, text, NULL);
}

static char *
outcome_text (const BsResult *result)
{
  g_autofree char *points = bs_tower_points_text (bs_tower_result_get_points (result));

  /* Translators: %3$s is such as “640 points”. */
  return g_strdup_printf (_ ("%1$u of %2$u floors, %3$s"), result->score, BS_N_FLOORS, points);
}

static char *
result_title (const BsResult *result)
{
  return bs_tower_title (bs_tower_result_get_run (result).seed);
}

/* A new tower each time, so that no pupil has met it. */
static void
add_offers (GArray *offers)
{
  const BsItemOffer offer = { bs_tower_code (bs_draw_undated_seed ()),
                              _ ("Ten floors in binary, with no undo") };

  g_array_append_val (offers, offer);
}

static char *
record_text (const GPtrArray *results)
{
  const BsTowerSummary summary = bs_tower_summary_of (results, 0);
  const BsResult *best = summary.best != NULL ? summary.best : summary.unfinished;
  g_autofree char *outcome = best != NULL ? outcome_text (best) : NULL;

  /* Translators: %s is such as “4 of 10 floors, 640 points”. */
  return best != NULL ? g_strdup_printf (_ ("Best run: %s"), outcome) : NULL;
}

const BsActivityText bs_tower_activity_text = { code_title, outcome_text,     result_title,
                                                add_offers, N_ ("The Tower"), record_text };
