#include "ui/widgets/bs-controls.h"

#include "print/bs-indices.h"
#include "ui/gtk-compat/bs-gtk-compat.h"
#include "ui/widgets/bs-clamp.h"

#include <glib/gi18n.h>

/* In bytes. */
#define LONGEST_WORD 18
/* An orange that stands out on light and dark alike. */
#define BASE_COLOUR ((PangoColor){ 0xD400, 0x6400, 0x0000 })

void
bs_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
bs_set_accessible_mnemonic (GtkWidget *widget, const char *label)
{
  g_autoptr (GString) name = g_string_new (label);

  g_string_replace (name, "_", "", 1);
  bs_set_accessible_name (widget, name->str);
}

void
bs_set_accessible_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  if (description != NULL && *description != '\0')
    bs_gtk_compat_publish_description (widget);
}

void
bs_say_name (GtkWidget *widget, const char *text)
{
  /* Orca drops a name that has not changed, so every other one ends in a silent space. */
  const gboolean pauses = g_object_get_data (G_OBJECT (widget), "name-pauses") == NULL;
  g_autofree char *name = g_strconcat (text, pauses ? " " : "", NULL);

  g_object_set_data (G_OBJECT (widget), "name-pauses", GINT_TO_POINTER (pauses));
  bs_set_accessible_name (widget, name);
}

/* GTK 4.8 cannot announce, but a screen reader says a new description of the focused widget. */
void
bs_announce (GtkWidget *widget, const char *text)
{
  static GtkWidget *announcer; /* weak */
  GtkRoot *window = gtk_widget_get_root (widget);
  GtkWidget *focus = text != NULL && window != NULL ? gtk_root_get_focus (window) : NULL;

  if (announcer != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (announcer), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_set_weak_pointer (&announcer, GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus);
  if (announcer != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (announcer), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
}

void
bs_name_menu_button (GtkWidget *button, const char *label)
{
  /* The focus goes to a toggle button inside it. */
  bs_set_accessible_mnemonic (button, label);
  bs_set_accessible_mnemonic (gtk_widget_get_first_child (button), label);

  /* A tooltip would be read as well. */
  if (gtk_widget_get_has_tooltip (button))
    {
      bs_set_accessible_description (button, "");
      bs_set_accessible_description (gtk_widget_get_first_child (button), "");
    }
}

GtkWidget *
bs_add (GtkWidget *box, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (box), child);
  return child;
}

GtkWidget *
bs_styled (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes != NULL ? classes : "", " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    gtk_widget_add_css_class (widget, names[i]);
  return widget;
}

void
bs_set_tooltip (GtkWidget *widget, const char *text)
{
  /* For a visible widget, GTK waits for the X server to say where the pointer is. */
  const gboolean hides = gtk_widget_get_visible (widget) && gtk_widget_get_root (widget) == NULL;

  if (hides)
    gtk_widget_set_visible (widget, FALSE);
  gtk_widget_set_tooltip_text (widget, text);
  if (hides)
    gtk_widget_set_visible (widget, TRUE);
}

void
bs_set_class (GtkWidget *widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

GtkWidget *
bs_row_new (int spacing)
{
  return gtk_box_new (GTK_ORIENTATION_HORIZONTAL, spacing);
}

GtkWidget *
bs_column_new (int spacing)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing);
}

void
bs_box_clear (GtkWidget *box)
{
  bs_gtk_compat_prepare_removal (box);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box)) != NULL;)
    gtk_box_remove (GTK_BOX (box), child);
}

/* Keeps a line from breaking inside a cell's name or a network prefix, such as 4-F and /26. */
static gboolean
keep_figures_whole (PangoAttrList *attributes, const char *text)
{
  gboolean found = FALSE;

  for (const char *mark = text; (mark = strpbrk (mark, "-/")) != NULL; mark++)
    if (*mark == '/' ? g_ascii_isdigit (mark[1]) : mark > text && g_ascii_isdigit (mark[-1]))
      {
        PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

        whole->start_index = mark - text;
        whole->end_index = whole->start_index + 2;
        pango_attr_list_insert (attributes, whole);
        found = TRUE;
      }
  return found;
}

void
bs_label_set_text (GtkWidget *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const gboolean has_indices = bs_indices_style (attributes, text, 1, BASE_COLOUR);
  const gboolean has_figures = keep_figures_whole (attributes, text);

  if (has_indices)
    bs_gtk_compat_redraw_whole_line (attributes);
  gtk_label_set_text (GTK_LABEL (label), text);
  if (has_indices || has_figures || gtk_label_get_attributes (GTK_LABEL (label)) != NULL)
    gtk_label_set_attributes (GTK_LABEL (label), attributes);
}

GtkWidget *
bs_label_new (const char *text, const char *classes)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  if (text != NULL)
    bs_label_set_text (label, text);
  return bs_styled (label, classes);
}

/* GTK finds a label's least width by breaking it wherever it may, which is slow if that is after
 * every letter. So words are broken only in a text that has a very long one. */
static void
choose_wrap_mode (GtkLabel *label)
{
  gsize longest = 0;

  for (const char *word = gtk_label_get_text (label); *word != '\0'; word += strspn (word, " \n"))
    {
      const gsize length = strcspn (word, " \n");

      longest = MAX (longest, length);
      word += length;
    }
  gtk_label_set_wrap_mode (label, longest > LONGEST_WORD ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
}

static void
wrap (GtkLabel *label)
{
  gtk_label_set_wrap (label, TRUE);
  choose_wrap_mode (label);
  g_signal_connect (label, "notify::label", G_CALLBACK (choose_wrap_mode), NULL);
}

GtkWidget *
bs_paragraph_new (const char *text, const char *classes)
{
  GtkWidget *label = bs_label_new (text, classes);

  wrap (GTK_LABEL (label));
  return label;
}

GtkWidget *
bs_centred (GtkWidget *label)
{
  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  return label;
}

GtkWidget *
bs_ellipsized (GtkWidget *label)
{
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  return label;
}

void
bs_label_take_text (GtkWidget *label, char *text)
{
  bs_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
  g_free (text);
}

static GtkWidget *
with_action (GtkWidget *button, const char *action)
{
  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return button;
}

GtkWidget *
bs_button_new (const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  bs_set_accessible_mnemonic (button, label);
  return with_action (button, action);
}

static void
name_by_tooltip (GtkWidget *button)
{
  bs_set_accessible_name (button, gtk_widget_get_tooltip_text (button));
  /* The tooltip would be read as well. */
  bs_set_accessible_description (button, "");
}

GtkWidget *
bs_icon_button_new (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  bs_set_tooltip (button, name);
  name_by_tooltip (button);
  /* A click must not take the focus from the game. */
  gtk_widget_set_focus_on_click (button, FALSE);
  return with_action (button, action);
}

void
bs_button_set_code (GtkWidget *button, BsCode code)
{
  g_autofree char *text = bs_code_write (code);

  g_object_set (button, "action-target", g_variant_new_string (text), "action-name", "win.start",
                NULL);
}

GtkWidget *
bs_code_button_new (const char *label, BsCode code)
{
  GtkWidget *button = bs_button_new (label, NULL);

  bs_button_set_code (button, code);
  return button;
}

GtkWidget *
bs_scrolled_new (GtkWidget *content, int width)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy",
                    GTK_SCROLL_NATURAL, "child", bs_clamp_new (content, width), NULL);

  /* Newer GTK would give it the generic role, which can have no name. */
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "focusable", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                       "child", viewport, NULL);
}

void
bs_widget_class_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *resource = g_strconcat (BS_UI_FOLDER, name, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, resource);
}

static void
mend (GtkWidget *widget)
{
  if (GTK_IS_CHECK_BUTTON (widget)
      && gtk_check_button_get_use_underline (GTK_CHECK_BUTTON (widget)))
    bs_set_accessible_mnemonic (widget, gtk_check_button_get_label (GTK_CHECK_BUTTON (widget)));
  else if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget)))
    wrap (GTK_LABEL (widget));
  else if (!GTK_IS_BUTTON (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      mend (child);
  else if (gtk_button_get_use_underline (GTK_BUTTON (widget)))
    bs_set_accessible_mnemonic (widget, gtk_button_get_label (GTK_BUTTON (widget)));
  else if (gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL
           && gtk_widget_get_has_tooltip (widget))
    name_by_tooltip (widget);
}

void
bs_widget_init_template (gpointer widget)
{
  gtk_widget_init_template (widget);
  mend (widget);
}

GtkWidget *
bs_assignment_button_new (void)
{
  return bs_button_new (_ ("_Back to the Assignment"), "win.back");
}
