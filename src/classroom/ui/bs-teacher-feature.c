/* The teachers' page, the assignment maker, and the help's tab on the classroom. */
#include "classroom/ui/bs-classroom-window.h"
#include "classroom/ui/bs-item-dialogs.h"
#include "classroom/ui/bs-maker-page.h"
#include "classroom/ui/bs-teachers-page.h"
#include "play/model/bs-match-file.h"
#include "practice/model/bs-practice.h"
#include "practice/ui/bs-practice-feature.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/help/bs-rules.h"
#include "ui/shell/bs-window.h"

#include <glib/gi18n.h>

#define SCREEN_MAKER "assignment-maker"

static BsPage *
build_teachers (BsWindow *window)
{
  return bs_teachers_page_new (bs_assignment_draft_is_unsaved (bs_window_get_draft (window)));
}

static BsPage *
build_maker (BsWindow *window)
{
  return bs_maker_page_new (bs_window_get_draft (window));
}

/* @target lists topics and skills to start with. An unsaved draft is added to, never replaced. */
static void
new_assignment (GSimpleAction *action, GVariant *target, gpointer window)
{
  BsAssignmentDraft *draft = bs_window_get_draft (window);
  const gboolean is_unsaved = bs_assignment_draft_is_unsaved (draft);
  g_autofree const char **ids = g_variant_get_strv (target, NULL);

  if (!is_unsaved)
    bs_assignment_draft_clear (draft);
  g_autofree char *cause = ids[0] != NULL ? bs_assignment_draft_add_skills (draft, ids) : NULL;

  bs_window_go (window, (BsRoute){ SCREEN_MAKER });
  if (cause != NULL || (is_unsaved && ids[0] != NULL))
    bs_window_show_toast (
        window,
        cause != NULL ? cause
                      : _ ("The questions were added to the assignment that you had not saved."),
        NULL);
}

static void
open_in_maker (GtkWindow *window, const char *path)
{
  bs_assignment_draft_clear (bs_window_get_draft (window));
  bs_window_go (BS_WINDOW (window), (BsRoute){ SCREEN_MAKER });
  bs_maker_add_file (window, path);
}

static void
change_assignment (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (bs_assignment_draft_is_unsaved (bs_window_get_draft (window)))
    {
      bs_window_go (window, (BsRoute){ SCREEN_MAKER });
      bs_window_show_toast (window, _ ("First save this assignment, or start afresh."), NULL);
    }
  else
    bs_choose_file_of_kind (window, _ ("Open a File"), _ ("Assignments"),
                            (const char *const[]){ "bsassignment", "json", NULL }, open_in_maker);
}

static void
discard_assignment (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_assignment_draft_clear (bs_window_get_draft (window));
  bs_page_take_focus (bs_window_get_page (window));
}

static void
try_item (GSimpleAction *action, GVariant *number, gpointer window)
{
  const BsItem *item = bs_assignment_get_item (
      bs_assignment_draft_get (bs_window_get_draft (window)), g_variant_get_uint32 (number));
  g_autoptr (GError) error = NULL;

  if (item == NULL)
    return;
  if (item->kind == BS_ITEM_CODE)
    bs_window_start_code (window, item->code);
  else if (item->kind == BS_ITEM_LEVEL)
    {
      g_autoptr (BsMatch) match = bs_match_decode (item->level, &error);

      if (match != NULL)
        bs_window_play (window, match);
      else
        bs_show_failure (window, _ ("This item cannot be played"), error);
    }
  else
    {
      g_autoptr (GArray) questions = bs_item_get_questions (item, "");
      g_autoptr (BsPractice) set =
          bs_practice_new_given (bs_window_get_progress (window),
                                 &(BsGivenSet){ .title = item->title, .questions = questions });

      bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (set) });
    }
}

static const BsRule rules[] = {
  { BS_ART_TERMINAL, N_ ("Do an assignment"),
    N_ ("Double-click the file from your teacher, or choose Open in the main menu. Its list stays "
        "on the home page. Start each item from that list, and stop whenever you like.") },
  { BS_ART_STAR, N_ ("Hand in"),
    N_ ("Hand In saves one file with your name and your work on that assignment. Nothing is sent: "
        "give the file to your teacher. To go on at another computer, use Take My Progress Home in "
        "the main menu.") },
  { BS_ART_SNAKE, N_ ("Share a computer"),
    N_ ("Profiles, in the main menu, keeps each pupil’s matches and results apart.") },
  { BS_ART_LOCK_CLOSED, N_ ("Set work"),
    N_ ("In For Teachers, New Assignment gathers questions, heists and your own levels in one "
        "file. A test is sat once, with no help, and shows its marks when you give out its "
        "word.") },
  { BS_ART_CAMERA, N_ ("See the class"),
    N_ ("In For Teachers, open the ZIP from your learning platform, or a folder of handed-in "
        "files. Each pupil gets a mark, which you can change, export or put in Moodle’s sheet. "
        "Choose a cell to see the slips behind it.") },
  { 0 },
};

static void
fill_help (GtkWidget *content, BsWindow *window)
{
  bs_add_rules (content, rules, "tile practice");
}

static const BsHelpTopic help_topics[] = { { BS_HELP_CLASSROOM, N_ ("In Class"), fill_help },
                                           { NULL } };

static const BsScreen screens[] = {
  { BS_SCREEN_TEACHERS, build_teachers, .help_topic = BS_HELP_CLASSROOM },
  { SCREEN_MAKER, build_maker, BS_HELP_CLASSROOM },
  { NULL },
};

static const GActionEntry actions[] = {
  { "new-assignment", new_assignment, "as" },
  { "change-assignment", change_assignment },
  { "discard-assignment", discard_assignment },
  { "try-item", try_item, "u" },
  { NULL },
};

const BsFeature bs_teacher_feature = {
  .screens = screens,
  .help_topics = help_topics,
  .actions = actions,
};
