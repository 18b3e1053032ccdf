#include "games/corridor/tower/ui/bs-tool-choice.h"

#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "games/corridor/ui/bs-tool-belt.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

static char *
write_action (int taken, int dropped)
{
  return g_strdup_printf ("win.take-tool((%d, %d))", taken, dropped);
}

/* Shows the charges, since the choice depends on them and the controls are hidden. */
static GtkWidget *
make_kit (BsTower *tower)
{
  const BsKit *kit = &bs_tower_get_floor (tower)->plan.kit;
  g_autofree char *belt = bs_belt_text (bs_tower_get_run (tower)->belt);
  GtkWidget *column = bs_column_new (3);

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  bs_add (column, bs_label_new (_ ("Charges"), "small dim"));

  GtkWidget *chips = bs_add (column, bs_row_new (3));

  /* The largest first, as on the switches. */
  for (guint i = kit->n_charges; i-- > 0;)
    {
      g_autofree char *weight = g_strdup_printf ("%u", kit->charges[i]);

      bs_add (chips, bs_centred (bs_label_new (weight, "chip")));
    }
  if (belt != NULL)
    gtk_label_set_max_width_chars (GTK_LABEL (bs_add (column, bs_paragraph_new (belt, "small"))),
                                   24);
  return column;
}

static GtkWidget *
make_swap_button (BsTool tool, BsBelt belt)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (BsTool held = 0; held < BS_N_TOOLS; held++)
    if (belt.counts[held] > 0 && (held != tool || belt.counts[held] == BS_BELT_SLOTS))
      {
        /* Translators: %s is the name of a tool, which makes room for another on a full belt. */
        g_autofree char *label = g_strdup_printf (_ ("In Place of %s"), bs_tool_name (held));
        g_autofree char *action = write_action ((int) tool, (int) held);

        g_menu_append (menu, label, action);
      }
  return g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "menu-model", menu, NULL);
}

static void
add_key (GtkWidget *button, guint number)
{
  g_autofree char *keys = g_strdup_printf ("%u|KP_%u", number, number);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        g_object_ref (gtk_activate_action_get ())));
  gtk_widget_add_controller (button, shortcuts);
}

static GtkWidget *
make_offer (BsTool tool, guint number, BsBelt belt)
{
  const gboolean is_full = bs_belt_count (belt) == BS_BELT_SLOTS;
  g_autofree char *action = write_action ((int) tool, -1);
  GtkWidget *button = is_full ? make_swap_button (tool, belt) : bs_button_new ("", action);
  GtkWidget *face = bs_column_new (2);
  GtkWidget *top = bs_add (face, bs_row_new (8));

  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  bs_add (top, bs_label_new (bs_tool_name (tool), "strong"));
  gtk_widget_set_hexpand (bs_add (top, bs_label_new (bs_tool_sign (tool), NULL)), TRUE);
  bs_add (top, bs_label_new ((char[]){ (char) ('0' + number), '\0' }, "small dim"));
  bs_add (face, bs_paragraph_new (bs_tool_effect_text (tool), "small"));
  g_object_set (button, "child", face, "valign", GTK_ALIGN_FILL, NULL);
  if (is_full)
    bs_name_menu_button (button, bs_tool_name (tool));
  else
    bs_set_accessible_name (button, bs_tool_name (tool));
  bs_set_accessible_description (button, bs_tool_effect_text (tool));
  add_key (button, number);
  return bs_styled (button, "offer");
}

GtkWidget *
bs_tool_choice_new (BsTower *tower)
{
  const BsBelt belt = bs_tower_get_run (tower)->belt;
  g_autofree char *briefing = bs_tower_briefing (tower);
  GtkWidget *panel = bs_styled (bs_column_new (6), "tool-choice");
  GtkWidget *top = bs_add (panel, bs_row_new (12));
  GtkWidget *row = bs_add (panel, bs_row_new (14));

  bs_add (top, bs_label_new (_ ("Choose a tool"), "heading-2 good"));
  bs_add (top, bs_paragraph_new (briefing, NULL));
  bs_add (row, make_kit (tower));

  GtkWidget *offers = bs_add (
      row, g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, "vexpand", TRUE, NULL));

  for (guint i = 0; i < BS_N_OFFERS; i++)
    bs_add (offers, make_offer (bs_tower_get_floor (tower)->offers[i], i + 1, belt));
  if (bs_belt_count (belt) == BS_BELT_SLOTS)
    {
      g_autofree char *action = write_action (-1, -1);

      gtk_widget_set_valign (bs_add (row, bs_button_new (_ ("_Keep Mine"), action)),
                             GTK_ALIGN_CENTER);
    }
  return panel;
}

char *
bs_tool_choice_spoken (BsTower *tower)
{
  const BsTool *offers = bs_tower_get_floor (tower)->offers;

  return g_strdup_printf (_ ("Choose a tool: press 1 for %1$s, or 2 for %2$s."),
                          bs_tool_name (offers[0]), bs_tool_name (offers[1]));
}
