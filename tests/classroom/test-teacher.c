/* The class view and the assignment maker. */
#include "support/desktop.h"
#include "support/inside.h"
#include "support/model-fixture.h"
#include "support/screen.h"

#include "classroom/class-fixture.h"
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-markbook.h"
#include "classroom/ui/bs-class-grid.h"
#include "classroom/ui/bs-classroom-window.h"
#include "classroom/ui/bs-item-dialogs.h"
#include "platform/bs-writer.h"
#include "quiz/ui/bs-skill-picker.h"
#include "ui/monkey-files.h"
#include "ui/shell/bs-file-actions.h"

#define HANDED_IN(name, id, answer)                                                                \
  "{'format':'binary-snake-progress','version':2,'name':'" name                                    \
  "','results':[{'kind':'practice','id':'" id "','answers':['1 " answer "']}]}"

#define SHEET(first, second)                                                                       \
  "Identifier,Full name,Grade,Maximum grade\nP 1,Ana," first ",100\nP 2,Bo," second                \
  ",100\nP 3,Eva,,100\n"

static void
assert_screen (BsWindow *window, const char *screen)
{
  WAIT_UNTIL (g_str_equal (bs_window_get_route (window)->screen, screen));
}

static void
open_class (BsWindow *window)
{
  fixture_write (fixture_path ("3B/1.json"),
                 HANDED_IN ("Ana <b>Li", "a", "reversed convert dec bin 52 | 1011"));
  fixture_write (fixture_path ("3B/2.json"),
                 HANDED_IN ("Bo", "b", "reversed convert dec bin 52 | 1011"));
  fixture_write (fixture_path ("3B/3.json"),
                 HANDED_IN ("Eva", "c", "not-converted convert dec hex 20 | 20"));
  fixture_write (fixture_path ("3B/notes.txt"), "Bring the keys");
  bs_window_open_file (GTK_WINDOW (window), fixture_path ("3B"));
  /* The window is back before the folder has been read. */
  g_assert_nonnull (inside_find_text (window, "Reading the files"));
  inside_await_text (window, "3 pupils");
  inside_focus (window);
  inside_await_frame (window);
}

static void
test_commonest_slip (BsWindow *window)
{
  open_class (window);
  inside_await_text (window, "2 pupils · 2 times");
  inside_await_text (window, "Ana <b>Li");
  inside_await_text (window, "Wrote 1011, but 52");
  screen_press ("Return");
  assert_screen (window, "explain");
  inside_await_text (window, "52");
  inside_activate (window, "win.back");
  assert_screen (window, "class");

  inside_await_frame (window);
  screen_press ("Down Down Down");
  inside_await_text (window, "Wrote 20, but 20");
  g_assert_null (inside_find_text (window, "Digits in reverse order"));
  screen_press ("Alt_L+h");
  inside_await_text (window, "Pupil ");
  g_assert_null (inside_find_text (window, "Ana"));
  inside_press (window, "New Assignment");
  inside_await_text (window, "1. Decimal to binary · 10 questions");
}

static void
test_other_mistakes (BsWindow *window)
{
  fixture_write (fixture_path ("3C/1.json"),
                 HANDED_IN ("Bo", "b", "wrong convert bin dec 110100 | 777"));
  bs_window_open_file (GTK_WINDOW (window), fixture_path ("3C"));
  inside_await_text (window, "Other slip");
  g_assert_nonnull (inside_find_text (window, "Wrote 777"));
}

static void
test_tab_passes_no_slips (BsWindow *window)
{
  fixture_write (fixture_path ("3C/1.json"),
                 HANDED_IN ("Bo", "b", "right convert bin dec 110100 | 52"));
  bs_window_open_file (GTK_WINDOW (window), fixture_path ("3C"));
  inside_await_text (window, "There is no wrong answer here.");
  inside_await_frame (window);

  GtkWidget *goal =
      gtk_widget_get_ancestor (inside_find_text (window, "Add Work"), GTK_TYPE_BUTTON);

  gtk_widget_grab_focus (inside_find (window, BS_TYPE_CLASS_GRID));
  for (guint i = 0; i < 10 && !gtk_widget_is_focus (goal); i++)
    gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_focus (goal));
}

static void
test_list_and_joins (BsWindow *window)
{
  open_class (window);
  GtkWidget *page = GTK_WIDGET (bs_window_get_page (window));

  inside_press (window, "1 file holds no results");
  inside_await_text (inside_find_dialog (window), "notes.txt: It is not a file of results");
  gtk_window_destroy (inside_find_dialog (window));

  inside_activate (page, "class.list");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (inside_find (inside_find_dialog (window), GTK_TYPE_TEXT_VIEW)),
      "Surname\tName\nLi\tAna\nGil\tBo\nSanz\tEva\nRey\tIvo\n", -1);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (inside_find_dialog (window), "4 pupils: Li Ana; Gil Bo");
  gtk_check_button_set_active (inside_find (inside_find_dialog (window), GTK_TYPE_CHECK_BUTTON),
                               FALSE);
  inside_await_text (inside_find_dialog (window), "4 pupils: Ana; Bo");
  gtk_check_button_set_active (inside_find (inside_find_dialog (window), GTK_TYPE_CHECK_BUTTON),
                               TRUE);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (window, "Rey Ivo");

  inside_activate (page, "class.join");
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (window, "1 pupil · 2 times");
  fixture_write (fixture_path ("3B/late/4.json"),
                 HANDED_IN ("Ivo", "d", "right convert dec hex 20 | 14"));
  inside_activate (page, "class.reload");
  WAIT_UNTIL (inside_find_text (window, "Rey Ivo") == NULL);
  inside_await_text (window, "Not handed in (1)");
  inside_activate (page, "class.undo-join");
  inside_await_text (window, "Everyone on the list has handed in.");
}

static void
answer_dialog (BsWindow *window, const char *text)
{
  WAIT_UNTIL (inside_find_dialog (window) != NULL);
  gtk_editable_set_text (inside_find (inside_find_dialog (window), GTK_TYPE_ENTRY), text);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
}

static guint
count_classes (void)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  return books->len;
}

static void
open_download (BsWindow *window, const char *name, const char *title)
{
  fixture_write_zip (fixture_path (name),
                     (const char *const[]){ "1", fixture_handed_in (title, "Ana", 4), "2",
                                            fixture_handed_in (title, "Bo", 1), NULL });
  bs_window_open_file (GTK_WINDOW (window), fixture_path (name));
}

static void
test_markbook (BsWindow *window)
{
  fixture_write (fixture_path ("bad.zip"), "PK");
  bs_window_open_file (GTK_WINDOW (window), fixture_path ("bad.zip"));
  inside_await_text (window, "The ZIP is damaged");
  g_assert_cmpuint (count_classes (), ==, 0);

  open_download (window, "3B.zip", "Week 1");
  inside_await_text (window, "2 pupils");
  inside_focus (window);
  inside_await_frame (window);
  screen_press ("Down F2");
  answer_dialog (window, "11");
  inside_await_text (inside_find_dialog (window), "from 0 to 10");
  answer_dialog (window, "9,5");
  inside_await_text (window, "Points earned: 4 of 5. You changed this mark.");

  fixture_write (fixture_path ("sheet.csv"), SHEET ("", ""));
  monkey_files_offer (fixture_path ("sheet.csv"));
  inside_press (window, "Moodle’s Sheet");
  inside_await_text (window, "Grades filled in: 2 of 3.");
  fixture_assert_holds (fixture_path ("saved.csv"), SHEET ("95.00", "20.00"));
  inside_await_text (window, "Not handed in (1): Eva");

  open_download (window, "next.zip", "Week 2");
  inside_await_text (window, "Most of these pupils are in your class “3B”.");
  inside_press (window, "Add This Work to It");
  g_assert_cmpuint (count_classes (), ==, 1);
  fixture_write (fixture_path ("late.bsresults"), fixture_handed_in ("Week 2", "Eva", 2));
  bs_window_open_file (GTK_WINDOW (window), fixture_path ("late.bsresults"));
  inside_await_text (window, "Everyone on the list has handed in.");

  g_assert_cmpint (remove (fixture_path ("3B.zip")), ==, 0);
  inside_activate (window, "win.go::teachers");
  inside_press (window, "3 pupils · 2 assignments");
  WAIT_UNTIL (inside_find (window, GTK_TYPE_DROP_DOWN) != NULL);
  gtk_drop_down_set_selected (inside_find (window, GTK_TYPE_DROP_DOWN), 2);
  inside_focus (window);
  inside_await_frame (window);
  screen_press ("Down");
  inside_await_text (window, "You changed this mark.");

  inside_activate (bs_window_get_page (window), "class.stored");
  inside_await_text (inside_find_dialog (window), "Copies of 2 files from");
  gtk_window_destroy (inside_find_dialog (window));
  inside_activate (window, "win.ask-to-delete-class");
  WAIT_UNTIL (inside_find_dialog (window) != NULL
              && inside_find_text (inside_find_dialog (window), "go for good") != NULL);
  inside_press (inside_find_dialog (window), "Delete");
  inside_await_text (window, "None yet");
  g_assert_cmpuint (count_classes (), ==, 0);
}

static void
open_work (BsWindow *window, const char *name, const char *json)
{
  fixture_write (fixture_path (name), json);
  bs_window_open_file (GTK_WINDOW (window), fixture_path (name));
}

static const char *
get_shown_title (BsWindow *window)
{
  const BsClassSession *session = bs_window_get_class_session (window);

  WAIT_UNTIL (session->reading == NULL);
  return session->table->assignment->title;
}

/* The list has the surnames first, and the pupils type their names as they like. */
static void
test_unit_from_a_list (BsWindow *window)
{
  inside_activate (window, "win.new-class");
  answer_dialog (window, "3B");
  inside_await_text (window, "Nobody has handed in");
  inside_press (window, "Class List");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (inside_find (inside_find_dialog (window), GTK_TYPE_TEXT_VIEW)),
      "Gil, Eva\nLi, Bo\nRey, Ana\n", -1);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (window, "Names on the class list: 3.");
  inside_await_text (window, "Gil, Eva; Li, Bo; Rey, Ana");

  inside_activate (window, "win.go::teachers");
  open_download (window, "next.zip", "Week 2");
  inside_await_text (window, "Most of these pupils are in your class “3B”.");
  inside_press (window, "Add This Work to It");
  g_assert_cmpstr (get_shown_title (window), ==, "Week 2");
  open_work (window, "late.bsresults", fixture_handed_in ("Week 1", "Bo", 3));
  g_assert_cmpstr (get_shown_title (window), ==, "Week 1");
  inside_await_text (window, "Not handed in (2): Gil, Eva; Rey, Ana");

  inside_focus (window);
  inside_await_frame (window);
  gtk_widget_grab_focus (inside_find (window, BS_TYPE_CLASS_GRID));
  screen_press ("Down Down");
  inside_await_text (window, "Points earned: 3 of 5. Handed in as “Bo”.");
  inside_press (window, "Pupil’s Report");
  inside_await_text (inside_find_dialog (window), "Li, Bo · Week 1: 6 out of 10");
  inside_await_text (inside_find_dialog (window), "4 questions: 3 of 4 points");
  inside_await_text (inside_find_dialog (window), "✗ Wrote 1101, but 44");
  inside_press (inside_find_dialog (window), "Print");
  gtk_window_destroy (inside_find_dialog (window));

  inside_activate (window, "win.go::home");
  open_work (window, "eva.bsresults", fixture_handed_in ("Week 1", "Eva Gil", 1));
  inside_press (inside_find_dialog (window), "Mark It");
  inside_await_text (window, "Most of these pupils are in your class “3B”.");
  inside_press (window, "Add This Work to It");
  g_assert_cmpstr (get_shown_title (window), ==, "Week 1");
  g_assert_cmpuint (count_classes (), ==, 1);
  g_assert_cmpuint (bs_window_get_results (window)->len, ==, 0);
}

static void
test_change_and_export_to_moodle (BsWindow *window)
{
  fixture_write (
      fixture_path ("week.bsassignment"),
      "{'format':'binary-snake-assignment','version':2,'title':'Bits::{1}','items':[{'drill':1},"
      "{'questions':['convert dec bin 52','convert bin dec 11']}]}");
  monkey_files_offer (fixture_path ("week.bsassignment"));
  inside_activate (window, "win.go::teachers");
  inside_press (window, "Edit an Assignment");
  inside_await_text (window, "5 points · Saved");
  inside_await_text (window, "2. Number bases · 2 questions");
  inside_press (window, "Moodle");
  inside_await_text (window, "GIFT format. Left out");

  g_autofree char *gift = fixture_read (fixture_path ("saved.gift"));

  g_assert_true (g_str_has_prefix (gift, "::Bits\\:\\:\\{1\\} 001 "));
  g_assert_nonnull (strstr (gift, " 002 Binary to decimal::"));
}

static void
test_exports (BsWindow *window)
{
  inside_activate (window, "win.new-assignment(['conversion/dec-bin'])");
  inside_press (window, "Web Page");
  inside_await_text (window, "Pupils open it in any browser");
  inside_press (window, "Paper");
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (window, "saved-key.pdf");
  g_assert_true (g_file_test (fixture_path ("saved.html"), G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (fixture_path ("saved-key.pdf"), G_FILE_TEST_EXISTS));
  bs_writer_flush ();
}

static char *
save_for_moodle (BsWindow *window)
{
  inside_activate (window, "win.save-for-moodle");
  return fixture_read (fixture_path ("saved.gift"));
}

static void
test_set_stays (BsWindow *window)
{
  inside_activate (window, "win.go::worksheet");

  g_autofree char *first = save_for_moodle (window);
  g_autofree char *second = save_for_moodle (window);

  inside_press (window, "Draw New Numbers");

  g_autofree char *third = save_for_moodle (window);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpstr (first, !=, third);
}

static void
test_making (BsWindow *window)
{
  inside_activate (window, "win.new-assignment(@as [])");
  GtkWidget *page = GTK_WIDGET (bs_window_get_page (window));

  inside_focus (window);
  screen_type ("week 3");
  WAIT_UNTIL (g_str_equal (gtk_editable_get_text (inside_find (page, GTK_TYPE_ENTRY)), "week 3"));
  inside_activate (page, "maker.add-drawn");
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (inside_find_dialog (window), "Choose at least one skill");
  g_object_set (inside_find (inside_find_dialog (window), BS_TYPE_SKILL_PICKER), "ids",
                (const char *[]){ "conversion/bin-dec", NULL }, NULL);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_activate (page, "maker.add-typed");
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_activate (page, "maker.add-designed");
  gtk_check_button_set_active (inside_find (inside_find_dialog (window), GTK_TYPE_CHECK_BUTTON),
                               TRUE);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_activate (page, "maker.points(uint32 3)");
  answer_dialog (window, "12");
  inside_await_text (window, "12 points");
  inside_activate (page, "maker.up(uint32 3)");
  inside_activate (page, "maker.remove(uint32 1)");
  g_assert_null (inside_find_text (window, "Binary to decimal · 10"));
  inside_press (window, "Undo");
  inside_await_text (window, "1. Binary to decimal · 10");

  inside_activate (window, "win.try-item(uint32 3)");
  assert_screen (window, "practice-set");
  inside_activate (window, "win.back");
  inside_await_text (window, "Not saved yet");

  /* As the next launch finds it. */
  bs_writer_flush ();
  g_autoptr (BsAssignmentDraft) draft = bs_assignment_draft_new (fixture_profile_folder ());
  const BsAssignment *kept = bs_assignment_draft_get (draft);

  g_assert_true (bs_assignment_draft_is_unsaved (draft));
  g_assert_cmpstr (kept->title, ==, "week 3");
  g_assert_cmpuint (kept->items->len, ==, 3);
  g_assert_cmpuint (bs_item_get_points (bs_assignment_get_item (kept, 2)), ==, 12);
  g_assert_cmpint (bs_assignment_get_item (kept, 2)->kind, ==, BS_ITEM_CODE);
  g_assert_cmpint (bs_assignment_get_item (kept, 3)->kind, ==, BS_ITEM_TYPED);

  fixture_write (fixture_path ("level.bsnake"), LEVEL);
  fixture_write (fixture_path ("bad.bsnake"), CORRIDOR ("", ""));
  g_autofree char *cause = bs_assignment_draft_add_file (draft, fixture_path ("bad.bsnake"));

  g_assert_nonnull (strstr (cause, "board"));
  g_assert_null (bs_assignment_draft_add_file (draft, fixture_path ("level.bsnake")));
  g_assert_true (bs_assignment_save (kept, fixture_path ("week.bsassignment"), NULL));
  bs_assignment_draft_clear (draft);
  g_assert_null (bs_assignment_draft_add_file (draft, fixture_path ("week.bsassignment")));
  g_assert_cmpint (bs_assignment_get_item (bs_assignment_draft_get (draft), 4)->kind, ==,
                   BS_ITEM_LEVEL);
  bs_writer_flush ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/teacher/commonest-slip", test_commonest_slip);
  inside_add ("/teacher/other-mistakes", test_other_mistakes);
  inside_add ("/teacher/tab-passes-no-slips", test_tab_passes_no_slips);
  inside_add ("/teacher/list-and-joins", test_list_and_joins);
  inside_add ("/teacher/markbook", test_markbook);
  inside_add ("/teacher/unit-from-a-list", test_unit_from_a_list);
  inside_add ("/teacher/change-and-export-to-moodle", test_change_and_export_to_moodle);
  inside_add ("/teacher/exports", test_exports);
  inside_add ("/teacher/set-stays", test_set_stays);
  inside_add ("/teacher/making", test_making);
  return g_test_run ();
}
