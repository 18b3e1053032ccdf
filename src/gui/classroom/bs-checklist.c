#include "gui/classroom/bs-checklist.h"

#include "gui/classroom/bs-hand-in-actions.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"
#include "model/classroom/bs-coursework.h"
#include "text/classroom/bs-assignment-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 720
/* The home page has room for two rows of two. */
#define HOME_COLUMNS 2
#define HOME_ITEMS 4

typedef struct
{
  const BsAssignment *assignment;
  const GPtrArray *results;
  guint next; /* the first item that is not done, or 0 */
} Checklist;

static Checklist
checklist_of (BsProfile *profile, const BsAssignment *assignment)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (profile));

  return (Checklist){ assignment, results, bs_assignment_next_item (assignment, results) };
}

static char *
count_text (const Checklist *list)
{
  const guint n_done = bs_assignment_count_done (list->assignment, list->results);
  const guint n_items = list->assignment->items->len;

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

static GtkWidget *
make_row (const Checklist *list, guint number)
{
  const BsItem *item = bs_assignment_get_item (list->assignment, number);
  const BsResult *result = bs_assignment_find_result (list->assignment, number, list->results);
  const gboolean is_done = bs_item_is_done (list->assignment, result);
  const gboolean shows_verdict = !list->assignment->is_test || list->next == 0;
  /* A test's item cannot be done again, but its questions can be gone over at the end. */
  const gboolean opens =
      !list->assignment->is_test || !is_done || (shows_verdict && bs_item_is_set (item));
  g_autofree char *title = bs_item_title (item);
  g_autofree char *state = bs_item_state_text (result, shows_verdict);
  g_autofree char *name = g_strdup_printf ("%s. %s", title, state);
  GtkWidget *content =
      opens ? bs_row_new (10)
            : bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 10, name), "item");

  g_object_set (bs_add (content, bs_styled (bs_centred (bs_label_new (is_done ? "✓" : "", NULL)),
                                            is_done ? "tick done" : "tick")),
                "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (bs_add (content, bs_ellipsized (
                                     bs_label_new (title, number == list->next ? "strong" : NULL))),
                "hexpand", TRUE, NULL);
  bs_add (content, bs_label_new (state, "dim"));
  if (!opens)
    return content;

  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

  bs_set_accessible_name (button, name);
  return link_to_item (bs_styled (button, "item"), list, number);
}

static const char *
advice (const Checklist *list)
{
  if (list->next == 0)
    return list->assignment->is_test
               ? _ ("You have finished. Hand in your work. You can now go over your answers.")
               : _ (
                   "You have finished. Hand in your work, or do an item again for a better score.");
  return list->assignment->is_test
             ? _ ("This is a test: there are no aids or hints, your first attempt counts, and you "
                  "see how you did at the end.")
             : _ ("Your work is saved as you go. Hand it in when you have finished.");
}

static GtkWidget *
make_next_button (const Checklist *list)
{
  const gboolean is_begun =
      list->next > 1 || bs_assignment_find_result (list->assignment, 1, list->results) != NULL;

  return link_to_item (bs_button_new (is_begun ? _ ("_Continue") : _ ("_Start"), NULL), list,
                       list->next);
}

BsPage *
bs_checklist_page_new (BsProfile *profile, const BsAssignment *assignment)
{
  const Checklist list = checklist_of (profile, assignment);
  BsPage *page = bs_page_new (bs_assignment_title (assignment));
  GtkWidget *content = bs_styled (bs_column_new (12), "content");
  g_autofree char *count = count_text (&list);
  const char *file = bs_profile_get_handed_in_name (profile);
  g_autofree char *next_step =
      file != NULL ? g_strdup_printf (
          _ ("Your work is in the file “%s”. Make sure that your teacher gets it."), file)
                   : g_strdup (advice (&list));
  g_autofree char *spoken =
      g_strdup_printf ("%s. %s. %s", bs_assignment_title (assignment), count, next_step);
  GtkWidget *heading = bs_add (content, bs_readable_new (GTK_ORIENTATION_VERTICAL, 4, spoken));
  GtkWidget *rows = bs_add (content, bs_styled (bs_column_new (0), "card checklist"));
  GtkWidget *hand_in =
      bs_button_new (file != NULL ? _ ("_Hand In Again…") : _ ("_Hand In…"), "win.hand-in");
  GtkWidget *main_button =
      list.next != 0 ? make_next_button (&list)
      : file != NULL ? bs_button_new (C_ ("assignment", "_Done"), "win.go::" BS_SCREEN_HOME)
                     : hand_in;

  bs_add (heading, bs_label_new (count, "heading-2"));
  bs_add (heading, bs_paragraph_new (next_step, file != NULL ? "strong" : "dim"));
  for (guint number = 1; number <= assignment->items->len; number++)
    bs_add (rows, make_row (&list, number));
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));

  GtkWidget *footer = bs_page_add_footer (page, main_button);

  if (main_button != hand_in)
    bs_add (footer, hand_in);
  gtk_widget_set_tooltip_text (
      bs_add (footer, key_button_new (_ ("_Put Away"), "win.put-away", assignment)),
      _ ("Take it off the home page. Your results stay."));
  bs_set_accessible_description (main_button, spoken);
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

/* Those around the next one. */
static void
add_some_items (GtkWidget *card, const Checklist *list)
{
  const guint n_items = list->assignment->items->len;
  const guint last = MIN (n_items, MAX (HOME_ITEMS, list->next + HOME_ITEMS - 2));
  const guint first = last > HOME_ITEMS ? last - HOME_ITEMS + 1 : 1;
  GtkWidget *grid = bs_add (
      card, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 24, NULL));

  for (guint i = 0; first + i <= last; i++)
    gtk_grid_attach (GTK_GRID (grid), make_row (list, first + i), (int) (i % HOME_COLUMNS),
                     (int) (i / HOME_COLUMNS), 1, 1);
}

/* Sets @lead, unless it is set, to the button that goes on with an unfinished assignment. That one
 * also lists its items. */
static GtkWidget *
make_card (const Checklist *list, gboolean is_handed_in, GtkWidget **lead)
{
  GtkWidget *card = bs_styled (bs_column_new (2), "card checklist brief");
  GtkWidget *top = bs_add (card, bs_styled (bs_row_new (10), "top"));
  g_autofree char *count = count_text (list);

  bs_add (top, bs_ellipsized (bs_label_new (bs_assignment_title (list->assignment), "heading-2")));
  gtk_widget_set_hexpand (bs_add (top, bs_label_new (count, "dim")), TRUE);
  if (list->next == 0)
    bs_add (top, is_handed_in ? bs_label_new (_ ("Handed in"), "dim")
                              : bs_button_new (_ ("Hand In…"), "win.hand-in"));
  bs_add (top, key_button_new (_ ("Open"), "win.show-assignment", list->assignment));
  if (list->next != 0 && *lead == NULL)
    {
      g_autofree char *description =
          g_strdup_printf ("%s. %s", bs_assignment_title (list->assignment), count);

      *lead = bs_add (top, bs_styled (make_next_button (list), "suggested-action"));
      bs_set_accessible_description (*lead, description);
      add_some_items (card, list);
    }
  return card;
}

static char *
describe_states (BsChecklists *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->assignments->len; i++)
    {
      const Checklist list = checklist_of (self->profile, self->assignments->pdata[i]);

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

  if (!bs_progress_is_loaded (bs_profile_get_progress (self->profile)))
    return;

  g_autofree char *states = describe_states (self);

  /* Building anew would take the focus. */
  if (g_strcmp0 (states, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_steal_pointer (&states);
  bs_box_clear (GTK_WIDGET (self));

  const gboolean is_handed_in = bs_profile_get_handed_in_name (self->profile) != NULL;
  for (guint i = 0; i < self->assignments->len; i++)
    {
      const Checklist list = checklist_of (self->profile, self->assignments->pdata[i]);

      bs_add (GTK_WIDGET (self), make_card (&list, is_handed_in, &lead));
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
  /* Many results are read on a thread, and the cards appear when that is done. */
  if (!bs_progress_is_loaded (progress))
    bs_progress_refresh (progress);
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
