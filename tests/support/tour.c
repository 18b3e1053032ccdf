#include "support/tour.h"

#include "classroom/class-fixture.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/ui/bs-class-grid.h"
#include "classroom/ui/bs-classroom-window.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/ui/bs-review-bar.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/editor/model/bs-kept-drafts.h"
#include "games/corridor/editor/ui/bs-editor-locks.h"
#include "games/corridor/editor/ui/bs-editor-palette.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/tower-players.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/getaway/model/bs-getaway-run.h"
#include "lessons/model/bs-lesson.h"
#include "lessons/ui/bs-lessons-feature.h"
#include "play/model/bs-new-match.h"
#include "practice/ui/bs-practice-feature.h"
#include "store/bs-library.h"
#include "support/saves.h"
#include "support/screen.h"
#include "toys/ui/bs-toy-view.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/shell/bs-file-actions.h"

#define WIDE_LOCK(from, to) "{'from':'" from "','to':'" to "','value':65534}"
#define TWO_WIDE_LOCKS WIDE_LOCK ("BIN", "HEX") "," WIDE_LOCK ("DEC", "BIN")
#define FOUR_WIDE_LOCKS TWO_WIDE_LOCKS "," WIDE_LOCK ("BIN", "DEC") "," WIDE_LOCK ("HEX", "OCT")
#define VAULT(locks) CORRIDOR (BOARD ",'locks':[" locks "]", "")
#define TO_THE_LOCK "move w 10, move d 11"
#define WHOLE_DUEL ROUND_TO_A ", next, " ROUND_TO_B ", next, " ROUND_TO_A

typedef struct
{
  BsWindow *window;
  TourFunc look;
} Tour;

static void
stop_at (const Tour *tour, const char *stop)
{
  GtkWindow *dialog = inside_find_dialog (tour->window);

  tour->look (dialog != NULL ? GTK_WIDGET (dialog) : GTK_WIDGET (tour->window), stop);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
}

static void
visit (const Tour *tour, const char *action)
{
  inside_activate (tour->window, action);
  stop_at (tour, action);
}

static void
visit_match (const Tour *tour, const char *stop, const char *json, const char *actions)
{
  inside_open (tour->window, json, actions);
  stop_at (tour, stop);
}

static void
visit_menu (const Tour *tour, gpointer holder, const char *stop)
{
  GtkMenuButton *button = inside_find (holder, GTK_TYPE_MENU_BUTTON);

  inside_await_frame (tour->window);
  gtk_menu_button_popup (button);
  tour->look (GTK_WIDGET (gtk_menu_button_get_popover (button)), stop);
  gtk_menu_button_popdown (button);
}

static void
visit_setups (const Tour *tour)
{
  visit (tour, "win.go::drills");
  visit (tour, "win.go::free-play");
  visit (tour, "win.go::daily");
  visit (tour, "win.go::archers");
  visit (tour, "win.go::puzzles");
  visit (tour, "win.go::saved");
  visit (tour, "win.go::practice");
  visit (tour, "win.go::progress");
  visit (tour, "win.go::home");
}

static void
visit_drills (const Tour *tour)
{
  /* The first, one with lasers, one in octal, and those in hex with the most to show. */
  static const guint drills[] = { 1, 6, 11, 13, 17, BS_N_DRILLS };

  for (guint i = 0; i < G_N_ELEMENTS (drills); i++)
    {
      g_autofree char *stop = g_strdup_printf ("drill %u", drills[i]);

      bs_window_start_code (tour->window, bs_drill_code (drills[i]));
      stop_at (tour, stop);
    }
  fixture_finish (bs_window_get_route (tour->window)->match);
  stop_at (tour, "the last drill won");
}

static void
visit_heists (const Tour *tour)
{
  /* The guided one, then those with the most charges, watchers and bits to show. */
  static const guint heists[] = { 1, 12, 18, 29, BS_N_HEISTS };

  for (guint i = 0; i < G_N_ELEMENTS (heists); i++)
    {
      g_autofree char *stop = g_strdup_printf ("heist %u", heists[i]);

      bs_window_start_code (tour->window, bs_heist_code (heists[i]));
      stop_at (tour, stop);
    }
  fixture_finish (bs_window_get_route (tour->window)->match);
  stop_at (tour, "the last heist won");
  bs_window_start_code (tour->window, bs_heist_code (19));
  fixture_play (bs_window_get_route (tour->window)->match, "move d 12");
  stop_at (tour, "an alarm");
}

static BsTower *
tower_of (const Tour *tour)
{
  return BS_TOWER (bs_window_get_route (tour->window)->subject);
}

static void
visit_tower (const Tour *tour)
{
  visit (tour, "win.go::tower");
  bs_window_start_code (tour->window, bs_tower_code (5));
  stop_at (tour, "a floor of the Tower");
  tower_clear_floor (tower_of (tour), TRUE, NULL);
  visit (tour, "win.go-on-climbing");
  inside_activate (tour->window, "win.take-tool((0, -1))");
  for (guint alarms = 0; alarms < BS_N_ALARMS; alarms++)
    {
      tower_wait_for_alarm (tower_of (tour));
      if (alarms == BS_N_ALARMS - 2)
        stop_at (tour, "the last alarm but one");
      inside_activate (tour->window, "win.go-on-climbing");
    }
  stop_at (tour, "a run that is over");
}

static void
visit_corridors (const Tour *tour)
{
  BsWindow *window = tour->window;

  g_settings_reset (inside_get_settings (), "corridor-explained");
  bs_window_start_code (window,
                        bs_corridor_code ((BsCorridorOptions){ 4096, 2000, 100, BS_BASE_HEX, 1 }));
  stop_at (tour, "a first hex corridor with lasers");
  visit (tour, "win.copy-code");
  visit_menu (tour, gtk_window_get_titlebar (GTK_WINDOW (window)), "the main menu");

  BsMatch *match = inside_open (window, LEVEL, "");
  inside_activate (window, "win.hint");
  fixture_wait (match);
  /* The second step marks the target. */
  inside_activate (window, "win.hint");
  fixture_wait (match);
  stop_at (tour, "a hint");
  inside_focus (window);
  screen_press ("1 Return");
  WAIT_UNTIL (bs_match_get_index (match) == 1);
  stop_at (tour, "a missed target");
  visit_menu (tour, bs_window_get_page (window), "the working of a missed target");

  visit_match (tour, "caught", LEVEL, "move d 11");
  match = inside_open (window, VAULT (FOUR_WIDE_LOCKS "," FOUR_WIDE_LOCKS), TO_THE_LOCK);
  for (guint i = 0; i < 4; i++, fixture_play_best (match))
    stop_at (tour, "eight 16-bit locks");
  visit_match (tour, "a failed lock by groups", VAULT (WIDE_LOCK ("BIN", "HEX")),
               TO_THE_LOCK ", answer 7FFF");
  visit_match (tour, "a failed lock by division", VAULT (WIDE_LOCK ("DEC", "BIN")),
               TO_THE_LOCK ", answer 111111111111111");
  visit_match (tour, "a failed lock by powers", VAULT (WIDE_LOCK ("BIN", "DEC")),
               TO_THE_LOCK ", answer 32767");
  visit_match (tour, "a failed lock by way of binary", VAULT (WIDE_LOCK ("HEX", "OCT")),
               TO_THE_LOCK ", answer 1");
  visit (tour, "win.replay");
  bs_match_seek (bs_window_get_route (window)->match, 3);
  stop_at (tour, "the replay of a failed lock");
  visit_match (tour, "victory", LEVEL, WINNING_ACTIONS);
  visit_match (tour, "a lock with a keyboard",
               HEIST ("'board':['S*','..','..'],'locks':[{'question':'check-digit dni 12345678'}]"),
               "move d 1");
}

static void
visit_editor (const Tour *tour)
{
  inside_activate (tour->window, "win.go::editor");
  /* The pad, whose options are the widest. */
  bs_editor_palette_choose (inside_find (tour->window, BS_TYPE_EDITOR_PALETTE), BS_N_BRUSHES - 3);
  gtk_widget_activate_action (GTK_WIDGET (bs_window_get_page (tour->window)), "editor.settings",
                              NULL);
  stop_at (tour, "the editor with its settings");
  gtk_widget_activate_action (inside_find (tour->window, BS_TYPE_EDITOR_LOCKS), "locks.add", NULL);
  stop_at (tour, "a new lock");

  BsDraft draft;

  bs_draft_init (&draft);
  bs_kept_drafts_add (bs_profile_get_folder (bs_window_get_profile (tour->window)), &draft, NULL);
  gtk_widget_activate_action (GTK_WIDGET (bs_window_get_page (tour->window)), "editor.drafts",
                              NULL);
  stop_at (tour, "the kept drafts");
}

static void
visit_duels (const Tour *tour)
{
  g_settings_reset (inside_get_settings (), "archers-explained");
  bs_window_start_code (tour->window, bs_duel_code ((BsArchersOptions){ 9, BS_RULES_BRAMBLES, 3,
                                                                        BS_OPPONENT_MEDIUM }));
  stop_at (tour, "a first duel");
  visit_match (tour, "a duel under way", DUEL ("human"), "move w, shoot s");
  visit_match (tour, "between rounds", DUEL ("human"), ROUND_TO_A);
  WAIT_UNTIL (inside_find (tour->window, BS_TYPE_REVIEW_BAR) != NULL);
  gtk_widget_activate_action (inside_find (tour->window, BS_TYPE_REVIEW_BAR), "review.show", NULL);
  stop_at (tour, "a review");
  bs_window_start_code (tour->window, bs_puzzle_code (bs_puzzle_rung_after (0)));
  fixture_play (bs_window_get_route (tour->window)->match, "shoot s");
  stop_at (tour, "a puzzle that slipped away");
  visit_match (tour, "a finished duel", DUEL ("human"), WHOLE_DUEL);
  visit (tour, "win.replay");
}

static void
visit_practice (const Tour *tour)
{
  const BsSetOptions options = { { BS_BASE_BIN, BS_BASE_HEX }, .bits = 16 };
  g_autoptr (BsPractice) practice =
      bs_practice_new (bs_window_get_progress (tour->window), &options);
  const BsRoute route = { BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice) };

  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      if (i == BS_SET_QUESTIONS - 1)
        {
          bs_window_go (tour->window, route);
          stop_at (tour, "a question");
          visit (tour, "win.go::home");
          visit (tour, "win.go::practice");
        }
      const BsQuestion question = bs_practice_get_question (practice, i);
      bs_practice_answer (
          practice,
          bs_conversion_answer (question, bs_question_as_conversion (question).value + i % 2).text);
      if (i == 1 || i == BS_SET_QUESTIONS - 1)
        {
          bs_window_go (tour->window, route);
          stop_at (tour, "a verdict");
        }
      bs_practice_go_on (practice);
    }
  bs_window_go (tour->window, route);
  stop_at (tour, "the summary");
  visit (tour, "win.go::syllabus");
  visit (tour, "win.go::worksheet");
  visit (tour, "win.learn::conversion/dec-bin");
  visit (tour, "win.go::explain");
  visit (tour, "win.explain('convert dec hex 65000')");
  visit (tour, "win.work('to-signed twos 16 -20000')");
}

static void
stop_in_lesson (const Tour *tour, BsLesson *lesson, const char *name)
{
  bs_window_go (tour->window, (BsRoute){ BS_SCREEN_LESSON, .subject = G_OBJECT (lesson) });
  stop_at (tour, name);
}

static void
visit_lessons (const Tour *tour)
{
  BsSkill skill;

  visit (tour, "win.go::toys");
  for (const BsToyLook *const *look = bs_toy_looks (); *look != NULL; look++)
    {
      g_autofree char *action = g_strconcat ("win.toy::", (*look)->rules->id, NULL);

      visit (tour, action);
    }
  visit (tour, "win.see-why(('signed/twos', 'one-not-added', true))");
  g_assert_true (bs_skill_from_id ("conversion/dec-hex", &skill));

  g_autoptr (BsLesson) lesson = bs_lesson_new (bs_window_get_results (tour->window), skill, NULL);
  stop_in_lesson (tour, lesson, "a goal");
  bs_lesson_go_to (lesson, BS_STAGE_FINISH);
  stop_in_lesson (tour, lesson, "a faded question");
  bs_lesson_go_to (lesson, BS_STAGE_ALONE);
  stop_in_lesson (tour, lesson, "a question alone");
  bs_lesson_answer (lesson, bs_answer_printf ("1"));
  stop_in_lesson (tour, lesson, "a miss in a lesson");
  for (bs_lesson_go_on (lesson); !bs_lesson_is_over (lesson); bs_lesson_go_on (lesson))
    bs_lesson_answer (lesson, bs_question_solve (bs_lesson_get_question (lesson)));
  stop_in_lesson (tour, lesson, "the end of a lesson");

  /* Ten large keys are wider than sixteen small ones. */
  g_assert_true (bs_skill_from_id ("conversion/bin-dec", &skill));

  g_autoptr (BsLesson) first = bs_lesson_new (bs_window_get_results (tour->window), skill, NULL);
  bs_lesson_go_to (first, BS_STAGE_ALONE);
  stop_in_lesson (tour, first, "a question alone, in decimal");
}

static void
visit_widest_question (const Tour *tour)
{
  const BsSetOptions options = {
    .bits = 16, .skills = bs_skills_from_ids ((const char *const[]){ "arithmetic/subtract", NULL })
  };
  g_autoptr (BsPractice) practice =
      bs_practice_new (bs_window_get_progress (tour->window), &options);
  const BsRoute route = { BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice) };

  bs_window_go (tour->window, route);
  stop_at (tour, "a long subtraction");
  bs_practice_answer (practice, "1111 1111 1111 1111");
  bs_window_go (tour->window, route);
  stop_at (tour, "the offer to work it");
  g_signal_emit_by_name (gtk_window_get_default_widget (GTK_WINDOW (tour->window)), "clicked");
  stop_at (tour, "its blanks");
  g_autoptr (GPtrArray) buttons =
      inside_list (inside_find (tour->window, BS_TYPE_TUTOR_VIEW), GTK_TYPE_BUTTON);
  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_has_css_class (buttons->pdata[i], "flat"))
      g_signal_emit_by_name (buttons->pdata[i], "clicked");
  stop_at (tour, "its verdict");
}

static void
visit_library (const Tour *tour)
{
  g_autoptr (GPtrArray) entries = fixture_list_matches ();
  const char *path = ((BsLibraryEntry *) entries->pdata[0])->path;
  g_autofree char *to_rename = g_strdup_printf ("win.rename(b'%s')", path);
  g_autofree char *to_delete = g_strdup_printf ("win.delete(b'%s')", path);

  inside_activate (tour->window, "win.go::saved");
  visit_menu (tour, bs_window_get_page (tour->window), "the menu of a saved match");
  visit (tour, to_rename);
  visit (tour, to_delete);
  visit (tour, "win.resume(b'/no/such/match')");
}

static void
visit_storage_warnings (const Tour *tour)
{
  saves_set_blocked (TRUE);
  bs_window_start_code (tour->window, bs_drill_code (17));
  fixture_play_best (bs_window_get_route (tour->window)->match);
  bs_writer_flush ();
  stop_at (tour, "a drill that is not being saved");
  visit (tour, "window.close");
  visit (tour, "win.back");
  visit_match (tour, "a duel that is not being saved", DUEL ("human"), "move w");
  saves_set_blocked (FALSE);
  bs_profile_flush (bs_window_get_profile (tour->window));
}

static void
visit_assignment (const Tour *tour)
{
  GtkWindow *window = GTK_WINDOW (tour->window);

  bs_window_open_file (
      window,
      saves_write_level (
          "test.json",
          "{'format':'binary-snake-assignment','version':1,'mode':'test','items':[{'drill':24},{'"
          "skills':['conversion'],'count':50},"
          "{'questions':['convert dec bin 52']},{'code':'A16G-0000-072H'},{'level':" LEVEL "}]}"));
  stop_at (tour, "a test before it starts");

  g_autofree char *key = g_strdup (bs_route_get_assignment (bs_window_get_route (tour->window)));
  g_autofree char *open = g_strconcat ("win.open-test::", key, NULL);
  g_autofree char *questions = g_strdup_printf ("win.start-item(('%s', uint32 2))", key);
  g_autofree char *one_question = g_strdup_printf ("win.start-item(('%s', uint32 3))", key);
  g_autofree char *word = g_strconcat ("win.give-word::", key, NULL);

  inside_activate (tour->window, open);
  visit (tour, questions);
  visit (tour, "win.back");
  visit (tour, "win.leave-test");
  visit (tour, "win.finish-test");
  visit (tour, "win.finish-test-now");
  visit (tour, word);
  visit (tour, one_question);
  visit (tour, "win.go::home");
  visit (tour, "win.hand-in");
  bs_window_open_file (
      window, saves_write_level (
                  "work.json",
                  "{'format':'binary-snake-progress','version':2,'name':'pupil-07','results':[]}"));
  stop_at (tour, "someone else’s results");

  g_autofree char *folder = bs_profiles_add (fixture_profile_folder (), "pupil-08", NULL);

  g_free (bs_profiles_delete (fixture_profile_folder (), folder, NULL));
  visit (tour, "win.profiles");
}

static void
visit_dialogs (const Tour *tour)
{
  visit (tour, "win.preferences");
  visit (tour, "win.about");
  visit (tour, "win.enter-code");
  inside_activate (tour->window, "win.enter-code");
  gtk_editable_set_text (inside_find (inside_find_dialog (tour->window), GTK_TYPE_ENTRY),
                         "H114-2W, M114-7S, A12G-0000-077F");
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (tour->window)), GTK_RESPONSE_ACCEPT);
  stop_at (tour, "a choice of codes");
  visit (tour, "win.export");
  visit (tour, "win.reset-progress");

  inside_activate (tour->window, "win.help");

  GtkWindow *help = inside_find_dialog (tour->window);
  g_autoptr (GtkSelectionModel) topics = gtk_stack_get_pages (inside_find (help, GTK_TYPE_STACK));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (topics)); i++)
    {
      gtk_selection_model_select_item (topics, i, TRUE);
      tour->look (GTK_WIDGET (help), "the rules");
    }
  gtk_window_destroy (help);
}

static void
visit_on_page (const Tour *tour, const char *action)
{
  inside_activate (bs_window_get_page (tour->window), action);
  stop_at (tour, action);
}

static void
visit_teachers (const Tour *tour)
{
  fixture_write (fixture_path ("3B/notes.txt"), "");
  bs_window_open_file (GTK_WINDOW (tour->window), fixture_path ("3B"));
  WAIT_UNTIL (inside_find_text (tour->window, "1 ") != NULL);
  stop_at (tour, "a class folder that may be empty");
  fixture_write_class (fixture_path ("3B"), 3, 40);
  WAIT_UNTIL (gtk_widget_activate_action (GTK_WIDGET (bs_window_get_page (tour->window)),
                                          "class.reload", NULL)
              && inside_find (tour->window, GTK_TYPE_LIST_BOX) != NULL);
  stop_at (tour, "a class");
  visit_menu (tour, bs_window_get_page (tour->window), "the menu of a class");
  visit_on_page (tour, "class.list");
  visit_on_page (tour, "class.join");
  /* A pupil's mark, and then a list of several columns. */
  inside_focus (tour->window);
  inside_await_frame (tour->window);
  gtk_widget_grab_focus (inside_find (tour->window, BS_TYPE_CLASS_GRID));
  screen_press ("Down");
  inside_await_text (tour->window, " 33");
  visit_on_page (tour, "class.overrule");
  visit_on_page (tour, "class.report");
  inside_activate (bs_window_get_page (tour->window), "class.list");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (inside_find (
                                inside_find_dialog (tour->window), GTK_TYPE_TEXT_VIEW)),
                            "Surname;Name;Group\nLi;Bo;3B\n", -1);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (tour->window)), GTK_RESPONSE_ACCEPT);
  stop_at (tour, "the columns of a class list");
  visit_on_page (tour, "class.describe");
  visit_on_page (tour, "class.stored");
  visit (tour, "win.ask-to-delete-class");
  visit_on_page (tour, "class.skipped");
  visit (tour, "win.go::teachers");
  visit (tour, "win.new-class");
  visit (tour, "win.new-assignment(['conversion'])");
  visit_on_page (tour, "maker.points(uint32 1)");
  visit_menu (tour, bs_window_get_page (tour->window), "the menu of the assignment maker");
  visit_on_page (tour, "maker.exam");
  visit_on_page (tour, "maker.add-drawn");
  visit_on_page (tour, "maker.add-typed");
  visit_on_page (tour, "maker.add-designed");
  visit_on_page (tour, "maker.add-lessons");
  visit_on_page (tour, "maker.add-code");
  gtk_switch_set_active (inside_find (bs_window_get_page (tour->window), GTK_TYPE_SWITCH), TRUE);
  stop_at (tour, "a test in the maker");
  visit_on_page (tour, "maker.change-word");
  visit_on_page (tour, "maker.clear");
  visit_on_page (tour, "maker.remove(uint32 1)");
  visit (tour, "win.go::home");
}

static void
visit_getaway (const Tour *tour)
{
  visit (tour, "win.go::getaway");
  bs_window_start_code (tour->window,
                        bs_getaway_code ((BsGetawayOptions){ 1, BS_DOORS_ALL, TRUE }));
  stop_at (tour, "a getaway");

  BsPage *page = bs_window_get_page (tour->window);
  const BsGetaway *game =
      bs_getaway_run_get_game (BS_GETAWAY_RUN (bs_window_get_route (tour->window)->subject));
  bs_page_handle_key (page, GDK_KEY_p, 0);
  stop_at (tour, "its pause");
  bs_page_handle_key (page, GDK_KEY_p, 0);
  while (!bs_getaway_is_over (game))
    {
      const guint wrong = game->bits ^ game->door.bits;
      const guint place = game->state == BS_GETAWAY_CRASHED ? g_bit_storage (wrong) - 1 : 0;

      bs_page_handle_key (page, "lkjh"[place], 0);
    }
  stop_at (tour, "its ending");
}

void
tour_walk (BsWindow *window, TourFunc look)
{
  const Tour tour = { window, look };

  visit_setups (&tour);
  visit_heists (&tour);
  visit_tower (&tour);
  visit_drills (&tour);
  visit_corridors (&tour);
  visit_editor (&tour);
  visit_duels (&tour);
  visit_getaway (&tour);
  visit_practice (&tour);
  visit_lessons (&tour);
  visit_widest_question (&tour);
  visit_storage_warnings (&tour);
  /* This time they have results and saved matches to show. */
  visit_setups (&tour);
  visit_library (&tour);
  visit_assignment (&tour);
  visit_dialogs (&tour);
  visit_teachers (&tour);
}
