/* The window's behaviour, seen from inside its process. */
#include "base/bs-number.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/daily/model/bs-daily.h"
#include "games/corridor/ui/bs-bit-tiles.h"
#include "practice/model/bs-practice.h"
#include "practice/model/bs-set-activity.h"
#include "practice/ui/bs-syllabus.h"
#include "quiz/ask.h"
#include "quiz/text/bs-question-text.h"
#include "quiz/ui/bs-question-editor.h"
#include "support/inside.h"
#include "support/saves.h"
#include "support/screen.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/widgets/bs-base-entry.h"
#include "ui/widgets/bs-number-field.h"

static void
assert_entry (GtkWidget *entry, gboolean valid, guint64 value)
{
  gboolean is_valid;
  guint64 found;

  g_object_get (entry, "valid", &is_valid, "value", &found, NULL);
  g_assert_cmpint (is_valid, ==, valid);
  g_assert_cmpuint (found, ==, value);
}

static void
test_base_entry (BsWindow *window)
{
  g_autoptr (GtkWidget) entry = g_object_ref_sink (bs_base_entry_new (BS_BASE_BIN));
  guint new_values = 0;
  guint new_verdicts = 0;
  guint base;

  g_signal_connect_swapped (entry, "notify::value", G_CALLBACK (fixture_count), &new_values);
  g_signal_connect_swapped (entry, "notify::valid", G_CALLBACK (fixture_count), &new_verdicts);
  assert_entry (entry, FALSE, 0);
  gtk_editable_set_text (GTK_EDITABLE (entry), "101");
  assert_entry (entry, TRUE, 5);
  g_object_set (entry, "base", BS_BASE_OCT, NULL);
  assert_entry (entry, TRUE, 65);
  g_assert_cmpuint (new_values, ==, 2);
  g_assert_cmpuint (new_verdicts, ==, 1);

  gtk_editable_set_text (GTK_EDITABLE (entry), "ffffffffffffffff");
  assert_entry (entry, FALSE, 0);
  g_assert_error (bs_base_entry_get_error (BS_BASE_ENTRY (entry)), BS_ERROR, BS_ERROR_NUMBER_DIGIT);
  g_object_set (entry, "base", BS_BASE_HEX, NULL);
  assert_entry (entry, TRUE, G_MAXUINT64);
  gtk_editable_set_text (GTK_EDITABLE (entry), "10000000000000000");
  assert_entry (entry, FALSE, 0);
  g_object_get (entry, "base", &base, NULL);
  g_assert_cmpuint (base, ==, BS_BASE_HEX);
}

static void
test_keys_give_nothing_away (BsWindow *window)
{
  static const char *const lines[] = { "from-ascii 01001000", "check-digit dni 12345678" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (BsNumberField) field =
          g_object_ref_sink (bs_number_field_new_for_question (parse_question (lines[i]), "", ""));

      for (int letter = 'a'; letter <= 'z'; letter++)
        g_assert_nonnull (inside_find_text (inside_find (field, GTK_TYPE_STACK),
                                            (char[]){ (char) letter, '\0' }));
    }
}

static void
test_language_keeps_match (BsWindow *window)
{
  BsMatch *match = inside_open (window, LEVEL, "move w 1, move w 1");

  inside_set_language (window, "es");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Pasillo");
  g_assert_nonnull (inside_find_text (window, "binario"));
  g_assert_null (inside_find_text (window, "Steps"));
  screen_press ("Control_L+z w 1 Return d 1 1 Return");
  saves_await ("move w 1, move w 1, move d 11");

  inside_set_language (window, "en");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Corridor");
  screen_press ("1 9 Return");
  saves_await_state (BS_STATE_WON);
  g_assert_true (bs_window_get_route (window)->match == match);
  g_assert_cmpuint (saves_assert_all_open (), ==, 1);
}

static void
test_guards_follow_length (BsWindow *window)
{
  inside_activate (window, "win.preferences");

  GtkWindow *dialog = inside_find_dialog (window);
  g_autoptr (GPtrArray) numbers = inside_list (dialog, GTK_TYPE_SPIN_BUTTON);
  GtkSpinButton *length = numbers->pdata[0];
  GtkSpinButton *guards = numbers->pdata[1];
  const int most = (int) bs_corridor_max_guards (4);

  gtk_spin_button_set_value (length, 1000);
  gtk_spin_button_set_value (guards, 900);
  g_assert_cmpint (g_settings_get_int (inside_get_settings (), "guards"), ==, 900);
  g_assert_nonnull (inside_find_text (dialog, "Base of the moves: Hexadecimal"));

  gtk_spin_button_set_value (length, 4);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (guards), ==, most);
  g_assert_cmpint (g_settings_get_int (inside_get_settings (), "guards"), ==, most);
  g_assert_nonnull (inside_find_text (dialog, "Base of the moves: Binary"));

  inside_activate (window, "win.play-corridor");

  BsPosition *position = bs_match_get_position (bs_window_get_route (window)->match);
  g_assert_cmpint (bs_corridor_get_board (BS_CORRIDOR (position))->length, ==, 4);
}

static void
test_missed_target (BsWindow *window)
{
  inside_open (window, LEVEL, "");
  /* Marks the cell four rows up, and types 4 in binary backwards. */
  screen_press ("Control_L+Up Control_L+Up Control_L+Up Control_L+Up Return");
  inside_await_text (window, "Up: target 4 steps away");
  screen_press ("0 0 1 Return");
  saves_await ("move w 1");

  g_autofree char *verdict = bs_verdict_headline (
      bs_conversion_question ((BsConversion){ BS_BASE_DEC, BS_BASE_BIN }, 4), (BsAnswer){ "1" });
  g_assert_nonnull (inside_find_text (window, "Target missed"));
  g_assert_nonnull (inside_find_text (window, verdict));

  screen_press ("Control_L+Up Control_L+Up Return 1 0 Return");
  saves_await ("move w 1, move w 10");
  g_assert_null (inside_find_text (window, "Target missed"));
}

static void
test_practice_reaches_progress (BsWindow *window)
{
  const BsCode set = bs_set_code ((BsSetOptions){ { BS_BASE_DEC, BS_BASE_HEX }, .bits = 8 });

  bs_window_start_code (window, set);

  BsPractice *practice = BS_PRACTICE (bs_window_get_route (window)->subject);
  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      const guint64 answer =
          bs_question_as_conversion (bs_practice_get_question (practice, i)).value + (i < 3);
      g_autofree char *digits = bs_number_write (answer, BS_BASE_HEX);

      screen_type (digits);
      screen_press ("Return");
      WAIT_UNTIL (bs_practice_get_stage (practice) == BS_PRACTICE_ANSWERED);
      if (i < 3)
        inside_press (window, "Show the Answer");
      WAIT_UNTIL (!bs_page_guards_verdict (bs_window_get_page (window)));
      screen_press ("Return");
      WAIT_UNTIL (bs_practice_get_stage (practice) != BS_PRACTICE_ANSWERED);
    }
  g_assert_nonnull (inside_find_text (window, "7 of 10 right"));

  g_autoptr (BsProgress) on_disk = fixture_progress ();
  const GPtrArray *results = bs_progress_get_results (on_disk);
  g_assert_cmpuint (results->len, ==, 1);

  const BsResult *result = results->pdata[0];
  g_assert_true (result->finished);
  g_assert_cmpuint (result->score, ==, 7);
  g_assert_cmpstr (result->code, ==, bs_practice_get_code (practice));
  inside_activate (window, "win.go::progress");
  g_assert_nonnull (inside_find_text (window, "7 of 10"));
}

static void
test_decimal_typed_for_hex (BsWindow *window)
{
  /* A guard stands 17 steps away. */
  bs_window_start_code (window, bs_drill_code (13));
  screen_press ("Right 1 6 Return");
  saves_await_state (BS_STATE_LOST);
  inside_await_text (window, "16₁₀ = 10₁₆");

  /* 30 is fatal in either base, so nothing says what was meant. */
  screen_press ("Control_L+z 3 0 Return");
  saves_await ("move d 30");
  g_assert_null (inside_find_text (window, "The right answer"));
}

static void
test_enter_on_the_board (BsWindow *window)
{
  inside_open (window, LEVEL, "");
  screen_press ("w 1 0 Control_L+Right Escape Return");
  saves_await ("move w 10");
}

static void
test_miss_at_the_terminal (BsWindow *window)
{
  inside_open (window, LEVEL, "move w 10");
  screen_press ("Control_L+Right Control_L+Right Return 1 1 Return");
  saves_await_state (BS_STATE_ASKING);
  g_assert_nonnull (inside_find_text (window, "Target missed"));

  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "hint"));

  /* The lock shows its number on tiles, each with its place value. */
  inside_await_text (window, "Write this number in decimal");
  GtkWidget *prompt = inside_find_text (window, "Write this number in decimal");
  g_assert_nonnull (
      inside_find_text (inside_find (gtk_widget_get_parent (prompt), BS_TYPE_BIT_TILES), "16"));
}

static void
test_number_being_typed (BsWindow *window)
{
  inside_activate (window, "win.go::worksheet");
  inside_await_frame (window);
  screen_press ("Alt_L+q 3 7");

  GtkEditable *count = inside_find (window, GTK_TYPE_SPIN_BUTTON);
  WAIT_UNTIL (g_str_equal (gtk_editable_get_text (count), "37"));
  g_assert_cmpint (g_settings_get_int (bs_window_read_settings (window), "worksheet-questions"), ==,
                   37);
}

static void
test_lost_star_is_explained (BsWindow *window)
{
  inside_open (window, LEVEL, "move w 10, move d 111, answer 19");
  g_assert_nonnull (inside_find_text (window, "A move with steps left over cost a star."));
}

static void
test_level_warning (BsWindow *window)
{
  bs_window_open_file (GTK_WINDOW (window),
                       saves_write_level ("level.bsnake", CORRIDOR ("'move limit':4," BOARD, "")));
  g_assert_nonnull (inside_find_text (window, "move_limit"));
}

static BsHeistOptions
await_heist (BsWindow *window, BsMatch *before)
{
  BsHeistOptions options;

  /* It is made on a thread, so not yet. */
  g_assert_true (bs_window_get_route (window)->match == before);
  WAIT_UNTIL (bs_window_get_route (window)->match != before);
  g_assert_true (bs_heist_options_from_code (
      bs_match_get_notes (bs_window_get_route (window)->match)->code, &options));
  return options;
}

static void
take_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
press_at_once (BsWindow *window, const char *text)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (inside_find_text (window, text), GTK_TYPE_BUTTON),
                         "clicked");
}

static void
test_todays_heist (BsWindow *window)
{
  g_autofree char *copied = NULL;
  BsDay day;

  press_at_once (window, "Today’s heist");
  press_at_once (window, "Easy");

  BsHeistOptions options = await_heist (window, NULL);
  g_autoptr (BsMatch) match = g_object_ref (bs_window_get_route (window)->match);

  g_assert_true (bs_daily_find_day (&options, &day));
  g_assert_cmpint (ABS (day - bs_day_today ()), <=, 1);
  fixture_finish (match);
  inside_await_text (window, "Share");
  inside_activate (window, "win.copy-result");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, take_text,
                                 (gpointer) &copied);
  WAIT_UNTIL (copied != NULL);
  g_assert_nonnull (strstr (copied, "Easy ★★★\n🟩"));

  press_at_once (window, "Next Level");
  options = await_heist (window, match);
  g_assert_cmpint (options.level, ==, BS_HEIST_MEDIUM);
  g_assert_true (bs_daily_find_day (&options, &day));

  inside_activate (window, "win.back");
  g_assert_cmpstr (bs_window_get_route (window)->screen, ==, "daily");
  inside_await_frame (window);
  g_assert_nonnull (inside_find_text (bs_window_get_page (window), "•"));
  inside_activate (window, "win.back");
  inside_await_text (window, "Streak: 1 day");
}

static void
enter_code (BsWindow *window, const char *text)
{
  inside_activate (window, "win.enter-code");
  gtk_editable_set_text (inside_find (inside_find_dialog (window), GTK_TYPE_ENTRY), text);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
}

static void
test_challenge_from_the_editor (BsWindow *window)
{
  g_autofree char *copied = NULL;

  inside_activate (window, "win.go::editor");
  inside_activate (window, "win.copy-challenge");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, take_text,
                                 (gpointer) &copied);
  WAIT_UNTIL (copied != NULL);

  g_autofree char *message = g_strdup_printf ("after H114-2W try mine!!\n%s\nbye", copied);
  enter_code (window, message);
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "Heist 14"));
  inside_press (inside_find_dialog (window), "Challenge: 2 moves to beat");
  WAIT_UNTIL (bs_window_get_route (window)->match != NULL);
  g_assert_null (inside_find_dialog (window));
  g_assert_nonnull (inside_find_text (window, "2 moves to beat"));
}

static void
test_explain (BsWindow *window)
{
  inside_activate (window, "win.explain('add 0110 0011')");
  screen_press ("space Right");
  inside_await_text (window, "Column 2: 1 + 1. Write 0 and carry 1.");
  g_assert_null (inside_find_text (window, "add 0110 0011"));

  inside_activate (window, "win.go::explain");

  BsQuestionEditor *editor = inside_find (window, BS_TYPE_QUESTION_EDITOR);
  BsRandom random = bs_random_new (1);
  for (guint i = 0; i < 2 * bs_skill_count (); i++)
    {
      const BsQuestion question =
          bs_question_draw (i / 2, (BsDrawConstraints){ 8, NULL, BS_SLIP_NONE }, &random);
      BsQuestion built;

      bs_question_editor_set_question (editor, question);
      g_assert_true (bs_question_editor_get_question (editor, &built));

      g_autofree char *built_line = bs_question_write (built);
      g_autofree char *line = bs_question_write (question);
      g_assert_cmpstr (built_line, ==, line);
    }
}

static void
test_skill_map (BsWindow *window)
{
  GSettings *settings = bs_window_get_settings (window);

  g_settings_set_strv (settings, "practice-topics", (const char *const[]){ "logic", NULL });
  inside_activate (window, "win.go::practice");
  screen_press ("Alt_L+p");
  WAIT_UNTIL (bs_window_get_route (window)->subject != NULL);

  BsQuestion question =
      bs_practice_get_question (BS_PRACTICE (bs_window_get_route (window)->subject), 0);
  g_assert_cmpstr (bs_topic_id (bs_skill_get_topic (bs_question_get_skill (question))), ==,
                   "logic");
  g_settings_reset (settings, "practice-topics");

  inside_activate (window, "win.learn::signed/twos");
  screen_press ("Down Alt_L+p");
  WAIT_UNTIL (BS_IS_PRACTICE (bs_window_get_route (window)->subject));
  question = bs_practice_get_question (BS_PRACTICE (bs_window_get_route (window)->subject), 0);

  g_autofree char *id = bs_skill_id (bs_question_get_skill (question));
  g_assert_cmpstr (id, ==, "signed/ones");
}

static void
test_syllabus_and_level (BsWindow *window)
{
  GSettings *settings = bs_window_get_settings (window);

  inside_activate (window, "win.go::syllabus");
  inside_press (window, "IGCSE");
  inside_await_text (window, "6 of 12 skills");

  const BsSkills on = bs_syllabus_read (settings).skills;
  BsSkill skill;
  g_assert_true (bs_skill_from_id ("signed/twos", &skill) && bs_skills_has (on, skill));
  g_assert_true (bs_skill_from_id ("signed/ones", &skill) && !bs_skills_has (on, skill));
  inside_press (window, "Everything");
  WAIT_UNTIL (bs_skills_equal (bs_syllabus_read (settings).skills, bs_skills_all ()));

  inside_activate (window, "win.go::worksheet");
  inside_activate (window, "app.practice-level(3)");
  inside_activate (window, "win.practise");
  inside_await_text (window, "level 3");
  g_assert_cmpuint (bs_question_get_level (bs_practice_get_question (
                        BS_PRACTICE (bs_window_get_route (window)->subject), 0)),
                    ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/window/base-entry", test_base_entry);
  inside_add ("/window/keys-give-nothing-away", test_keys_give_nothing_away);
  inside_add ("/window/language-keeps-match", test_language_keeps_match);
  inside_add ("/window/guards-follow-length", test_guards_follow_length);
  inside_add ("/window/missed-target", test_missed_target);
  inside_add ("/window/practice-reaches-progress", test_practice_reaches_progress);
  inside_add ("/window/decimal-typed-for-hex", test_decimal_typed_for_hex);
  inside_add ("/window/enter-on-the-board", test_enter_on_the_board);
  inside_add ("/window/miss-at-the-terminal", test_miss_at_the_terminal);
  inside_add ("/window/number-being-typed", test_number_being_typed);
  inside_add ("/window/lost-star-is-explained", test_lost_star_is_explained);
  inside_add ("/window/level-warning", test_level_warning);
  inside_add ("/window/challenge-from-the-editor", test_challenge_from_the_editor);
  inside_add ("/window/todays-heist", test_todays_heist);
  inside_add ("/window/explain", test_explain);
  inside_add ("/window/skill-map", test_skill_map);
  inside_add ("/window/syllabus-and-level", test_syllabus_and_level);
  return g_test_run ();
}
