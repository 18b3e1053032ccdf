#include "classroom/ui/bs-checklist.h"

#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-exchange.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/model/bs-sitting.h"
#include "classroom/text/bs-assignment-text.h"
#include "store/bs-milestones.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 720

typedef struct
{
  const BsAssignment *assignment;
  const GPtrArray *results;
  guint next;            /* the first item that is not done, or 0 */
  BsSittingStage stage;  /* homework counts as released */
  const char *handed_in; /* the file's name, or NULL */
  gboolean is_open;
} Checklist;

static Checklist
checklist_of (BsProfile *profile, const BsAssignment *assignment)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (profile));

  return (Checklist){ assignment, results, bs_assignment_next_item (assignment, results),
                      assignment->is_test ? bs_sitting_get_stage (assignment, results)
                                          : BS_SITTING_RELEASED,
                      bs_assignment_get_handed_in_name (assignment, results) };
}

/* Whether it is a test that must be started or resumed before its items are shown. */
static gboolean
hides_items (const Checklist *list)
{
  return list->stage <= BS_SITTING_BEGUN && !list->is_open;
}

static char *
count_text (const Checklist *list)
{
  const guint n_done = bs_assignment_count_done (list->assignment, list->results);
  const guint n_items = list->assignment->items->len;

  if (list->assignment->is_test && list->stage >= BS_SITTING_FINISHED)
    return g_strdup (_ ("Test · Finished"));
  /* Translators: how many of an assignment’s items are done. */
  return g_strdup_printf (list->assignment->is_test ? _ ("Test · Items done: %1$u of %2$u")
                                                    : _ ("Items done: %1$u of %2$u"),
                          n_done, n_items);
}

static GtkWidget *
link_to_item (GtkWidget *button, const Checklist *list, guint number)
{
  g_object_set (button, "action-target", g_variant_new ("(su)", list->assignment->key, number),
                "action-name", "win.start-item", NULL);
  return button;
}

static GtkWidget *
key_button_new (const char *label, const char *action, const BsAssignment *assignment)
{
  GtkWidget *button = bs_button_new (label, NULL);

  g_object_set (button, "action-target", g_variant_new_string (assignment->key), "action-name",
                action, NULL);
  bs_set_accessible_description (button, bs_assignment_title (assignment));
  return button;
}

/* A test's item cannot be done again, but its questions can be gone over once they are marked. */
static gboolean
can_open (const Checklist *list, const BsItem *item, const BsResult *result)
{
  if (list->is_open)
    return result == NULL || !result->finished;
  return !list->assignment->is_test
         || (list->stage == BS_SITTING_RELEASED && bs_item_is_set (item));
}

static GtkWidget *
make_row (const Checklist *list, guint number)
{
  const BsItem *item = bs_assignment_get_item (list->assignment, number);
  const BsResult *result = bs_assignment_find_result (list->assignment, number, list->results);
  const gboolean is_done = bs_assignment_is_item_done (list->assignment, number, list->results);
  const gboolean shows_verdict = list->stage == BS_SITTING_RELEASED;
  const gboolean opens = can_open (list, item, result);
  g_autofree char *title = bs_item_title (item);
  g_autofree char *state = result == NULL && list->next == 0
                               ? g_strdup (_ ("Not answered"))
                               : bs_item_state_text (result, shows_verdict);
  const gboolean counts_first =
      !list->assignment->is_test && bs_assignment_counts_first (list->assignment, number);
  g_autofree char *name =
      g_strjoin (". ", title, state, counts_first ? _ ("First attempt counts") : NULL, NULL);
  GtkWidget *content =
      opens ? bs_row_new (10)
            : bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 10, name), "item");

  g_object_set (bs_add (content, bs_styled (bs_centred (bs_label_new (is_done ? "✓" : "", NULL)),
                                            is_done ? "tick done" : "tick")),
                "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (bs_add (content, bs_ellipsized (
                                     bs_label_new (title, number == list->next ? "strong" : NULL))),
                "hexpand", TRUE, NULL);
  if (counts_first)
    bs_add (content, bs_label_new (_ ("First attempt counts"), "small dim"));
  bs_add (content, bs_label_new (state, "dim"));
  if (!opens)
    return content;

  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

  bs_set_accessible_name (button, name);
  return link_to_item (bs_styled (button, "item"), list, number);
}

static char *
advise (const Checklist *list)
{
  if (list->is_open)
    return g_strdup (_ ("You can skip questions and change your answers until you press Finish."));
  if (hides_items (list))
    return g_strdup (_ ("You sit this test once, with no aids or hints. While it is open, the rest "
                        "of the program is closed."));
  if (list->handed_in != NULL)
    return g_strdup_printf (
        _ ("Your work is in the file “%s”. Make sure that your teacher gets it."), list->handed_in);
  if (list->stage == BS_SITTING_FINISHED)
    return g_strdup (_ ("You have finished. Hand in your work. Your teacher will give you the word "
                        "that shows your marks."));
  if (!list->assignment->is_test
      && bs_milestones_count (list->results, list->assignment->key, BS_MILESTONE_HANDED_IN) > 0)
    return g_strdup (
        _ ("You have done more since you handed in. Hand in again, so that it counts."));
  if (list->next != 0)
    return g_strdup (_ ("Do the items in any order, and then hand in. You can repeat one: your "
                        "best attempt counts."));
  return g_strdup (
      list->assignment->is_test
          ? _ ("You have finished. Hand in your work. You can now go over your answers.")
          : _ ("You have finished. Hand in your work, or do an item again."));
}

static GtkWidget *
make_next_button (const Checklist *list)
{
  gboolean is_begun = FALSE;

  for (guint number = 1; number <= list->assignment->items->len; number++)
    is_begun |= bs_assignment_find_result (list->assignment, number, list->results) != NULL;
  return link_to_item (bs_button_new (is_begun ? _ ("_Continue") : _ ("_Start"), NULL), list,
                       list->next);
}

static GtkWidget *
make_owner_row (const Checklist *list, const char *name)
{
  g_autofree char *text = bs_owner_text (name);
  GtkWidget *row = bs_row_new (10);
  GtkWidget *words = bs_add (row, bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 0, text));

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  bs_add (words, bs_ellipsized (bs_label_new (text, "strong")));
  if (list->is_open)
    return row;

  g_autofree char *root = bs_profile_default_folder ();
  const char *label = name != NULL ? _ ("Not _You?") : _ ("Pro_files…");

  if (name == NULL)
    bs_add (row, bs_button_new (_ ("Type Your _Name…"), "win.give-name"));
  if (name != NULL || bs_profiles_may_be_several (root))
    bs_set_accessible_description (
        bs_add (row, key_button_new (label, "win.not-you", list->assignment)), text);
  return row;
}

/* What can be done from here, the likeliest first. */
static GPtrArray *
make_buttons (const Checklist *list)
{
  const BsAssignment *assignment = list->assignment;
  GPtrArray *buttons = g_ptr_array_new ();

  if (hides_items (list))
    g_ptr_array_add (buttons,
                     key_button_new (list->stage == BS_SITTING_NEW ? _ ("_Start the Test")
                                                                   : _ ("_Continue the Test"),
                                     "win.open-test", assignment));
  else if (list->next != 0)
    g_ptr_array_add (buttons, make_next_button (list));
  else if (list->handed_in != NULL && !list->is_open)
    g_ptr_array_add (buttons,
                     bs_button_new (C_ ("assignment", "_Done"), "win.go::" BS_SCREEN_HOME));
  if (list->is_open)
    {
      g_ptr_array_add (buttons, bs_button_new (C_ ("test", "_Finish…"), "win.finish-test"));
      g_ptr_array_add (buttons, bs_button_new (C_ ("test", "_Leave…"), "win.leave-test"));
      return buttons;
    }
  if (list->stage != BS_SITTING_NEW)
    g_ptr_array_add (
        buttons, key_button_new (list->handed_in != NULL ? _ ("_Hand In Again…") : _ ("_Hand In…"),
                                 "win.hand-in-assignment", assignment));
  if (list->stage == BS_SITTING_FINISHED)
    g_ptr_array_add (buttons, key_button_new (_ ("See the _Marks…"), "win.give-word", assignment));

  GtkWidget *put_away = key_button_new (_ ("_Put Away"), "win.put-away", assignment);

  gtk_widget_set_tooltip_text (put_away, _ ("Take it off the home page. Your results stay."));
  g_ptr_array_add (buttons, put_away);
  return buttons;
}

BsPage *
bs_checklist_page_new (BsProfile *profile, const BsAssignment *assignment, gboolean is_open)
{
  Checklist list = checklist_of (profile, assignment);

  list.is_open = is_open;

  BsPage *page = bs_page_new (bs_assignment_title (assignment));
  GtkWidget *content = bs_styled (bs_column_new (12), "content");
  g_autoptr (BsHandIn) identity = bs_identity_read (bs_profile_get_folder (profile));
  g_autoptr (GPtrArray) buttons = make_buttons (&list);
  g_autofree char *count = count_text (&list);
  g_autofree char *advice = advise (&list);
  g_autofree char *owner = bs_owner_text (identity->name);
  g_autofree char *spoken =
      g_strdup_printf ("%s. %s. %s", bs_assignment_title (assignment), count, advice);
  g_autofree char *description = g_strjoin (" ", owner, spoken, NULL);

  bs_add (content, make_owner_row (&list, identity->name));

  GtkWidget *heading = bs_add (content, bs_readable_new (GTK_ORIENTATION_VERTICAL, 4, spoken));

  bs_add (heading, bs_label_new (count, "heading-2"));
  bs_add (heading, bs_paragraph_new (advice, list.handed_in != NULL ? "strong" : "dim"));
  if (!hides_items (&list))
    {
      GtkWidget *rows = bs_add (content, bs_styled (bs_column_new (0), "card checklist"));

      for (guint number = 1; number <= assignment->items->len; number++)
        bs_add (rows, make_row (&list, number));
    }
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));

  GtkWidget *footer = bs_page_add_footer (page, buttons->pdata[0]);

  for (guint i = 1; i < buttons->len; i++)
    bs_add (footer, buttons->pdata[i]);
  bs_set_accessible_description (buttons->pdata[0], description);
  return page;
}

struct _BsChecklists
{
  GtkBox parent;

  BsHomePage *page; /* holds this */
  BsProfile *profile;
  GPtrArray *assignments;
  char *shown; /* the states that the cards were made from */
};

G_DEFINE_FINAL_TYPE (BsChecklists, bs_checklists, GTK_TYPE_BOX)

/* Sets @lead, unless it is set, to the button that goes on with an unfinished assignment. That one
 * also names its next item. */
static GtkWidget *
make_card (const Checklist *list, GtkWidget **lead)
{
  GtkWidget *card = bs_styled (bs_column_new (2), "card homework");
  g_autofree char *count = count_text (list);
  g_autofree char *description =
      g_strdup_printf ("%s. %s", bs_assignment_title (list->assignment), count);
  const gboolean is_finished = list->next == 0 && !hides_items (list);
  const gboolean leads = !is_finished && *lead == NULL;
  GtkWidget *open = key_button_new (_ ("Open"), "win.show-assignment", list->assignment);
  GtkWidget *buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 4, "homogeneous", TRUE, NULL);

  bs_add (card, bs_ellipsized (bs_label_new (bs_assignment_title (list->assignment), "heading-2")));
  bs_add (card, bs_ellipsized (bs_label_new (count, "small dim")));
  if (leads && !hides_items (list))
    {
      g_autofree char *next = bs_item_title (bs_assignment_get_item (list->assignment, list->next));

      bs_add (card, bs_ellipsized (bs_label_new (next, "strong")));
      *lead = bs_add (buttons, make_next_button (list));
    }
  else if (leads)
    *lead = open;
  else if (list->handed_in != NULL)
    bs_add (buttons, bs_label_new (_ ("Handed in"), "dim"));
  else if (is_finished)
    bs_add (buttons, key_button_new (_ ("Hand In…"), "win.hand-in-assignment", list->assignment));
  bs_add (buttons, open);
  bs_add (card, buttons);
  if (leads)
    bs_set_accessible_description (bs_styled (*lead, "suggested-action"), description);
  bs_set_class (card, "leading", leads);
  return card;
}

static char *
describe_states (BsChecklists *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->assignments->len; i++)
    {
      const Checklist list = checklist_of (self->profile, self->assignments->pdata[i]);

      g_string_append_printf (text, "%d %d", list.stage, list.handed_in != NULL);
      for (guint number = 1; number <= list.assignment->items->len; number++)
        {
          g_autofree char *state = bs_item_state_text (
              bs_assignment_find_result (list.assignment, number, list.results), TRUE);

          g_string_append (text, state);
        }
    }
  return g_string_free (text, FALSE);
}

static void
refresh (BsChecklists *self)
{
  GtkWidget *lead = NULL;

  g_autofree char *states = describe_states (self);

  /* Rebuilding would lose the focus. */
  if (g_strcmp0 (states, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_steal_pointer (&states);
  bs_box_clear (GTK_WIDGET (self));
  for (guint i = 0; i < self->assignments->len; i++)
    {
      const Checklist list = checklist_of (self->profile, self->assignments->pdata[i]);

      bs_add (GTK_WIDGET (self), make_card (&list, &lead));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  bs_home_page_lead_with (self->page, lead);
}

GtkWidget *
bs_checklists_new (BsProfile *profile, BsHomePage *page)
{
  BsChecklists *self = g_object_new (BS_TYPE_CHECKLISTS, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 8, "visible", FALSE, NULL);
  BsProgress *progress = bs_profile_get_progress (profile);

  self->page = page;
  self->profile = g_object_ref (profile);
  self->assignments = bs_coursework_list (bs_profile_get_folder (profile), BS_COURSEWORK_CURRENT);
  if (self->assignments->len == 0)
    return GTK_WIDGET (self);
  g_signal_connect_object (progress, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
bs_checklists_finalize (GObject *object)
{
  BsChecklists *self = BS_CHECKLISTS (object);

  g_object_unref (self->profile);
  g_ptr_array_unref (self->assignments);
  g_free (self->shown);
  G_OBJECT_CLASS (bs_checklists_parent_class)->finalize (object);
}

static void
bs_checklists_class_init (BsChecklistsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_checklists_finalize;
}

static void
bs_checklists_init (BsChecklists *self)
{
}
