/* The window of the rules, with a tab for each feature's topic and one for the keys; and About. */
#include "bs-config.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"
#include "ui/widgets/bs-keys.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define CONTENT_WIDTH 720
#define SHORTCUTS_TOPIC "shortcuts"

#define BS_TYPE_HELP (bs_help_get_type ())
G_DECLARE_FINAL_TYPE (BsHelp, bs_help, BS, HELP, GtkWindow)

struct _BsHelp
{
  GtkWindow parent;

  GtkWidget *switcher;
  GtkStack *stack;
  BsWindow *window;     /* outlives this one */
  GHashTable *unfilled; /* each BsHelpTopic that has not been shown, by its page */
};

G_DEFINE_FINAL_TYPE (BsHelp, bs_help, GTK_TYPE_WINDOW)

/* Left and Right turn the tabs, wherever the focus is. */
static gboolean
on_key (BsHelp *self, guint key)
{
  GtkWidget *shown = gtk_stack_get_visible_child (self->stack);
  GtkWidget *next = key == GDK_KEY_Right  ? gtk_widget_get_next_sibling (shown)
                    : key == GDK_KEY_Left ? gtk_widget_get_prev_sibling (shown)
                                          : NULL;

  if (next != NULL)
    gtk_stack_set_visible_child (self->stack, next);
  return next != NULL;
}

static void
bs_help_finalize (GObject *object)
{
  g_hash_table_unref (BS_HELP (object)->unfilled);
  G_OBJECT_CLASS (bs_help_parent_class)->finalize (object);
}

static void
bs_help_class_init (BsHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_help_finalize;

  bs_widget_class_set_template (widget_class, "bs-help.ui");
  gtk_widget_class_bind_template_child (widget_class, BsHelp, switcher);
  gtk_widget_class_bind_template_child (widget_class, BsHelp, stack);
}

static void
bs_help_init (BsHelp *self)
{
  bs_widget_init_template (self);
  self->unfilled = g_hash_table_new (NULL, NULL);
  bs_keys_capture (GTK_WIDGET (self), G_CALLBACK (on_key));
}

static void
add_topic (BsHelp *self, const BsHelpTopic *topic)
{
  const char *title = _ (topic->title);
  GtkWidget *holder = bs_column_new (0);
  GtkStackPage *page = gtk_stack_add_titled (self->stack, holder, topic->name, title);

  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  bs_set_accessible_name (gtk_widget_get_last_child (self->switcher), title);
  g_hash_table_insert (self->unfilled, holder, (gpointer) topic);
}

/* A tab is filled when it is first shown: all at once would take a quarter of a second. */
static void
enter_shown_topic (BsHelp *self)
{
  GtkWidget *holder = gtk_stack_get_visible_child (self->stack);
  const BsHelpTopic *topic = g_hash_table_lookup (self->unfilled, holder);

  if (holder == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;
  if (g_hash_table_remove (self->unfilled, holder))
    {
      GtkWidget *content = bs_styled (bs_column_new (10), "content");

      topic->fill (content, self->window);
      bs_add (holder, bs_scrolled_new (content, CONTENT_WIDTH));
    }
  bs_focus_first (holder);
}

/* A NULL @name is the first topic. */
static void
show_topic (BsWindow *window, const char *name)
{
  BsHelp *self = g_object_new (BS_TYPE_HELP, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);

  self->window = window;
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    for (const BsHelpTopic *topic = (*each)->help_topics; topic != NULL && topic->name != NULL;
         topic++)
      add_topic (self, topic);
  if (name != NULL)
    gtk_stack_set_visible_child_name (self->stack, name);
  enter_shown_topic (self);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (enter_shown_topic),
                           self, G_CONNECT_SWAPPED);
  bs_present_side_window (GTK_WINDOW (self), GTK_WINDOW (window));
}

static void
show_rules (GSimpleAction *action, GVariant *unused, gpointer window)
{
  show_topic (window, bs_window_get_route (window)->match != NULL
                          ? bs_window_get_game (window)->help_topic
                          : bs_window_get_screen (window)->help_topic);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *unused, gpointer window)
{
  show_topic (window, SHORTCUTS_TOPIC);
}

/* The dialog's unused pages have no accessible names, and the focus selects the text of a label. */
static void
tidy_about (GtkWidget *widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_TEXT_VIEW (widget))
    bs_set_accessible_name (widget, _ ("About Binary Snake"));
  else if (GTK_IS_LABEL (widget))
    gtk_label_select_region (GTK_LABEL (widget), 0, 0);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    tidy_about (child);
}

static void
show_about (GSimpleAction *action, GVariant *unused, gpointer window)
{
  GtkWindow *dialog = g_object_new (
      GTK_TYPE_ABOUT_DIALOG, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "program-name",
      g_get_application_name (), "title", _ ("About Binary Snake"), "version", BS_VERSION,
      "logo-icon-name", BS_APP_ID, "comments",
      _ ("Learn how computers write numbers by playing, and see exactly where an answer slipped."),
      "modal", TRUE, NULL);

  bs_present_side_window (dialog, window);
  tidy_about (GTK_WIDGET (dialog));
}

static const BsShortcutRow shared_shortcuts[] = {
  { N_ ("Corridor and Archers") },
  { N_ ("Hint"), .actions = "win.hint" },
  { N_ ("Undo"), .actions = "win.undo" },
  { N_ ("Redo"), .actions = "win.redo" },
  { N_ ("Inspect cells, with any arrow"), "<Control>Right" },
  { N_ ("Choose the inspected cell"), "space" },
  { N_ ("Zoom in, out and to fit"), .actions = "win.zoom(1) win.zoom(-1) win.zoom(0)" },
  { N_ ("Everywhere") },
  { N_ ("New match"), .actions = "win.new-match" },
  { N_ ("Start again"), .actions = "win.again" },
  { N_ ("New window"), .actions = "app.new-window" },
  { N_ ("Open a file"), .actions = "win.open" },
  { N_ ("Save as"), .actions = "win.save-as" },
  { N_ ("Enter a code"), .actions = "win.enter-code" },
  { N_ ("Copy the code"), .actions = "win.copy-code" },
  { N_ ("Back"), .actions = "win.back" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), .actions = "win.preferences" },
  { N_ ("Rules and help"), .actions = "win.help" },
  { N_ ("Full screen"), .actions = "win.fullscreen" },
  { N_ ("Close the window"), .actions = "window.close" },
  { N_ ("Quit"), .actions = "app.quit" },
  { NULL },
};

/* The first accelerator of each of @actions. Both lists are parted by spaces. */
static char *
look_up_keys (GtkApplication *application, const char *actions)
{
  g_auto (GStrv) names = g_strsplit (actions, " ", -1);
  GString *keys = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_auto (GStrv) all = gtk_application_get_accels_for_action (application, *name);

      g_string_append_printf (keys, "%s ", all[0]);
    }
  return g_strchomp (g_string_free (keys, FALSE));
}

/* "Undo: Ctrl+Z" */
static char *
describe_shortcut (const char *title, const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  GString *text = g_string_new (title);

  for (char **each = accelerators; *each != NULL; each++)
    {
      guint key;
      GdkModifierType held;

      gtk_accelerator_parse (*each, &key, &held);

      g_autofree char *label = gtk_accelerator_get_label (key, held);

      g_string_append_printf (text, each == accelerators ? ": %s" : ", %s", label);
    }
  return g_string_free (text, FALSE);
}

static void
add_shortcuts (GtkWidget *content, const BsShortcutRow *rows, GtkApplication *application)
{
  GtkWidget *card = NULL;

  for (guint i = 0; rows[i].title != NULL; i++)
    if (rows[i].keys == NULL && rows[i].actions == NULL)
      {
        bs_add (content, bs_label_new (_ (rows[i].title), "strong"));
        card = bs_add (content, bs_styled (bs_column_new (0), "card form"));
        bs_set_accessible_name (card, _ (rows[i].title));
      }
    else
      {
        g_autofree char *keys = rows[i].keys != NULL ? g_strdup (rows[i].keys)
                                                     : look_up_keys (application, rows[i].actions);
        g_autofree char *name = describe_shortcut (_ (rows[i].title), keys);
        GtkWidget *row = bs_add (card, bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 12, name));

        gtk_widget_set_hexpand (bs_add (row, bs_paragraph_new (_ (rows[i].title), NULL)), TRUE);
        gtk_widget_set_valign (bs_add (row, gtk_shortcut_label_new (keys)), GTK_ALIGN_CENTER);
      }
}

static void
fill_shortcuts (GtkWidget *content, BsWindow *window)
{
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->shortcuts != NULL)
      add_shortcuts (content, (*each)->shortcuts, gtk_window_get_application (GTK_WINDOW (window)));
}

static const GActionEntry actions[] = {
  { "help", show_rules },
  { "shortcuts", show_shortcuts },
  { "about", show_about },
  { NULL },
};

static const BsAccelerator accelerators[] = {
  { "win.help", { "F1" } },
  { "win.shortcuts", { "<Control>question" } },
  { NULL },
};

static const BsHelpTopic help_topics[] = {
  { SHORTCUTS_TOPIC, N_ ("Shortcuts"), fill_shortcuts },
  { NULL },
};

const BsFeature bs_help_feature = {
  .actions = actions,
  .accelerators = accelerators,
  .help_topics = help_topics,
  .shortcuts = shared_shortcuts,
};
