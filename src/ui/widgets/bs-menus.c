#include "ui/widgets/bs-menus.h"

#include "ui/widgets/bs-controls.h"

/* Names the pages of a menu, which a screen reader would otherwise call "GtkStackPage". */
static void
silence_stack_pages (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_get_page (stack, child)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static void
mend_insides (GtkWidget *widget)
{
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    {
      g_autofree char *label = NULL;

      g_object_get (widget, "text", &label, NULL);
      bs_set_accessible_mnemonic (widget, label != NULL ? label : "");
      return;
    }
  if (GTK_IS_STACK (widget))
    silence_stack_pages (GTK_STACK (widget));
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_widget_set_focusable (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mend_insides (child);
}

void
bs_menu_button_set_menu (GtkMenuButton *button, GMenu *menu)
{
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));

  const char *tooltip = gtk_widget_get_tooltip_text (GTK_WIDGET (button));
  const char *name = tooltip != NULL ? tooltip : gtk_menu_button_get_label (button);

  bs_set_accessible_mnemonic (GTK_WIDGET (gtk_menu_button_get_popover (button)),
                              name != NULL ? name : "");
  /* Items come and go with their actions, so they are named each time that the menu opens. */
  g_signal_connect (gtk_menu_button_get_popover (button), "show", G_CALLBACK (mend_insides), NULL);
}

/* The focus is on a button inside the drop-down, which has no name. */
static void
name_drop_down (GtkWidget *drop_down, GParamSpec *pspec, const char *title)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (GTK_DROP_DOWN (drop_down));
  g_autofree char *name =
      g_strdup_printf ("%s: %s", title, item != NULL ? gtk_string_object_get_string (item) : "");

  bs_set_accessible_name (gtk_widget_get_first_child (drop_down), name);
}

static void
make_option (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, bs_label_new (NULL, NULL));
}

static void
show_option (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));

  bs_label_set_text (gtk_list_item_get_child (item), text);
  /* Newer GTK treats the copy on the drop-down's button as a control, but one that takes no name.
   */
  if (gtk_widget_get_ancestor (row, GTK_TYPE_BUTTON) != NULL)
    gtk_widget_set_focusable (row, FALSE);
  else
    bs_set_accessible_name (row, text);
}

static void
free_title (gpointer title, GClosure *closure)
{
  g_free (title);
}

GtkWidget *
bs_drop_down_new (const char *title, const char *const *options, guint chosen)
{
  GtkWidget *drop_down = gtk_drop_down_new_from_strings (options);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (make_option), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (show_option), NULL);
  g_object_set (drop_down, "factory", factory, "selected", chosen, NULL);
  g_signal_connect_data (drop_down, "notify::selected-item", G_CALLBACK (name_drop_down),
                         g_strdup (title), free_title, 0);
  name_drop_down (drop_down, NULL, title);
  mend_insides (drop_down);
  return drop_down;
}
