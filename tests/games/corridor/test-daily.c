#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "platform/bs-disk.h"
#include "play/model/bs-new-match.h"
#include "store/bs-profile.h"
#include "support/model-fixture.h"

static BsDay
day_of (const char *date)
{
  BsDay day;

  g_assert_true (bs_day_read (date, &day));
  return day;
}

static BsMatch *
start_daily (const char *date, BsHeistLevel level)
{
  return bs_match_new_from_code (bs_generated_heist_code (bs_daily_options (day_of (date), level)));
}

/* Of all that a player meets, and not of how the file spells it. */
static char *
fingerprint (BsMatch *match)
{
  BsCorridor *start = BS_CORRIDOR (bs_match_get_position (match));
  const BsCorridorBoard *board = bs_corridor_get_board (start);
  const BsCorridorTerms *terms = bs_corridor_get_terms (start);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%d %d %d %u %u %u %s", board->start.row, board->start.column,
                   board->length, board->kit.first_card, terms->base, terms->move_limit,
                   bs_question_solve (terms->locks[0].question).text);
  for (guint i = 0; i < board->kit.n_charges; i++)
    g_string_append_printf (text, " %u", board->kit.charges[i]);
  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      {
        const BsLegendEntry *entry = bs_corridor_board_get_entry (board, cell);

        g_string_append_c (text, bs_corridor_board_get_symbol (board, cell));
        if (entry != NULL)
          g_string_append_printf (text, "%u %u %u", entry->operation, entry->value, entry->shown);
        for (guint count = 0; count < 2; count++)
          g_string_append_c (text, bs_corridor_is_deadly (board, cell, count) ? 'x' : ' ');
      }

  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  return g_strdup_printf ("%s %u %.12s", bs_match_get_notes (match)->code,
                          bs_corridor_get_par (start), sum);
}

/* These never change. Between them they have every family and every base. */
static void
test_pinned (void)
{
  static const struct
  {
    const char *date;
    BsHeistLevel level;
    const char *gives;
  } pins[] = {
    { "2027-01-01", BS_HEIST_EASY, "G100-0KAK-0NB8 4 f6ab69194f97" },
    { "2028-02-29", BS_HEIST_MEDIUM, "G114-0KAW-X5QH 6 e831b9edf68e" },
    { "2099-12-31", BS_HEIST_HARD, "G120-0M0K-7ZC6 12 aa9a808a88f5" },
    { .gives = "G100-0000-01WS 3 346169682825" },
    { .gives = "G100-0000-02WP 5 11ab47cd54a2" },
    { .gives = "G10C-0000-03Y4 4 4b7f5b19877c" },
    { .gives = "G114-0000-090Q 6 24c02ba81b69" },
    { .gives = "G114-0000-0319 8 30f327286c47" },
    { .gives = "G120-0000-06SV 10 8ccb9284d074" },

  };

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autofree char *code = g_strndup (pins[i].gives, strcspn (pins[i].gives, " "));
      g_autoptr (BsMatch) match = pins[i].date != NULL ? start_daily (pins[i].date, pins[i].level)
                                                       : fixture_from_code (code);
      g_autofree char *gives = fingerprint (match);

      g_assert_cmpstr (gives, ==, pins[i].gives);
    }
}

static void
test_dates (void)
{
  static const char *const bad[] = { "",           "2027",        "2027-02",     "2027-02-29",
                                     "2027-13-01", "2027-257-01", "2027-01-257", "1999-12-31",
                                     "2100-01-01", "31-01-2027",  "2027-01-01-", "2027/01/01" };
  g_autofree char *written = bs_day_write (day_of ("2028-2-29"));
  const BsHeistOptions undated = bs_heist_options_for_seed (BS_HEIST_HARD, bs_draw_undated_seed ());
  BsDay day;

  g_assert_cmpint (day_of (BS_FIRST_DAY), ==, 0);
  g_assert_cmpint (day_of (BS_LAST_DAY), ==, BS_N_DAYS - 1);
  g_assert_cmpstr (written, ==, "2028-02-29");
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (bs_day_read (bad[i], &day));
  g_assert_false (bs_daily_find_day (&undated, &day));
  g_assert_false (
      bs_daily_find_day (&(BsHeistOptions){ BS_HEIST_EASY, BS_BASE_HEX, 20270101 }, &day));
}

static void
solve (BsDailyRecord *record, const char *date, BsHeistLevel level, guint stars)
{
  g_autofree char *code =
      bs_code_write (bs_generated_heist_code (bs_daily_options (day_of (date), level)));
  g_autoptr (BsResult) result = bs_result_new (&bs_corridor_activity, "id", code);

  /* As from a computer whose clock has no battery. */
  result->time = 0;
  result->score = stars;
  bs_daily_record_add (record, result);
}

static void
test_streak (void)
{
  g_autofree BsDailyRecord *record = g_new0 (BsDailyRecord, 1);

  solve (record, "2027-01-01", BS_HEIST_HARD, 1);
  solve (record, "2026-12-31", BS_HEIST_EASY, 3);
  solve (record, "2026-12-30", BS_HEIST_EASY, 0);
  solve (record, "2026-12-29", BS_HEIST_EASY, 3);
  solve (record, "2027-01-01", BS_HEIST_EASY, 3);
  solve (record, "2027-01-01", BS_HEIST_EASY, 2);
  g_assert_cmpuint (bs_daily_record_get_streak (record, day_of ("2027-01-01")), ==, 2);
  g_assert_cmpuint (bs_daily_record_get_streak (record, day_of ("2027-01-02")), ==, 2);
  g_assert_cmpuint (bs_daily_record_get_streak (record, day_of ("2027-01-03")), ==, 0);
  /* After a flight westward. */
  g_assert_cmpuint (bs_daily_record_get_streak (record, day_of ("2026-12-31")), ==, 2);
  g_assert_cmpuint (bs_daily_record_get_streak (record, 0), ==, 0);
}

static void
test_win_is_kept (void)
{
  g_autoptr (BsProfile) profile = bs_profile_new (fixture_profile_folder ());
  g_autoptr (BsMatch) match = start_daily ("2031-05-06", BS_HEIST_EASY);
  g_autoptr (BsAutosave) autosave = bs_profile_add_match (profile, match);

  fixture_finish (match);
  g_assert_true (bs_profile_flush (profile));

  g_autoptr (BsMatch) saved = bs_match_load (bs_autosave_get_path (autosave), NULL);
  g_autoptr (BsProgress) reopened = bs_progress_new (fixture_profile_folder ());
  const BsCorridorSummary summary = bs_corridor_summary_of (bs_progress_get_results (reopened));

  fixture_assert_same (match, saved);
  g_assert_cmpuint (
      bs_daily_record_get_stars (&summary.daily, day_of ("2031-05-06"), BS_HEIST_EASY), ==,
      bs_match_get_stars (match));
  g_assert_cmpuint (bs_daily_record_get_streak (&summary.daily, day_of ("2031-05-07")), ==, 1);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/daily/pinned", test_pinned);
  fixture_add ("/daily/dates", test_dates);
  fixture_add ("/daily/streak", test_streak);
  fixture_add ("/daily/win-is-kept", test_win_is_kept);
  return g_test_run ();
}
