#include "games/corridor/ui/bs-tool-belt.h"

#include "games/corridor/text/bs-kit-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* The C key is skipped, since it is a hex digit. */
#define SLOT_KEYS "ZXV"

static char *
write_action (BsTool tool, guint weight)
{
  return g_strdup_printf ("corridor.use((uint32 %u, uint32 %u))", (guint) tool, weight);
}

const char *
bs_tool_sign (BsTool tool)
{
  static const char *const signs[] = {
    [BS_TOOL_DOUBLE] = "◀ ×2", [BS_TOOL_HALVE] = "÷2 ▶", [BS_TOOL_SPLIT] = "▮→▪▪"
  };

  return signs[tool];
}

static GtkWidget *
make_face (BsTool tool, guint slot)
{
  GtkWidget *face = bs_column_new (3);

  bs_add (face, bs_centred (bs_label_new (bs_tool_sign (tool), "strong")));
  bs_add (face, bs_centred (bs_ellipsized (bs_label_new (bs_tool_name (tool), "small"))));
  bs_add (face, bs_centred (bs_label_new ((char[]){ SLOT_KEYS[slot], '\0' }, "key")));
  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  return face;
}

/* Its popover asks which charge to split. */
static GtkWidget *
make_split_button (const BsHand *hand)
{
  GtkWidget *choices = bs_column_new (4);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", choices, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "popover",
                                    popover, "focus-on-click", FALSE, NULL);

  bs_add (choices, bs_label_new (_ ("Split which charge?"), "small dim"));
  bs_set_accessible_name (popover, _ ("Split which charge?"));
  for (guint weight = bs_hand_get_largest (hand); weight > 1; weight /= 2)
    if (bs_hand_count (hand, weight) > 0)
      {
        g_autofree char *label = g_strdup_printf ("%u → %u + %u", weight, weight / 2, weight / 2);
        g_autofree char *name = bs_use_name (
            (BsCorridorAction){ BS_ACTION_USE, .tool = BS_TOOL_SPLIT, .number = weight });
        g_autofree char *action = write_action (BS_TOOL_SPLIT, weight);
        GtkWidget *choice = bs_add (choices, bs_styled (bs_button_new (label, action), "wide"));

        bs_set_accessible_name (choice, name);
        g_signal_connect_swapped (choice, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
      }
  return button;
}

static GtkWidget *
make_tool (BsTool tool, guint slot, const BsHand *hand)
{
  const gboolean asks = tool == BS_TOOL_SPLIT && bs_hand_get_largest (hand) > 1;
  /* With nothing to split, the action is sent anyway, so that the rules explain the refusal. */
  g_autofree char *action = write_action (tool, tool == BS_TOOL_SPLIT);
  GtkWidget *button = asks ? make_split_button (hand) : bs_button_new ("", action);

  g_object_set (button, "child", make_face (tool, slot), "focus-on-click", FALSE, "valign",
                GTK_ALIGN_FILL, NULL);
  if (asks)
    bs_name_menu_button (button, bs_tool_name (tool));
  else
    bs_set_accessible_name (button, bs_tool_name (tool));
  bs_set_tooltip (button, bs_tool_effect_text (tool));
  bs_set_accessible_description (button, bs_tool_effect_text (tool));
  return bs_styled (button, "tool");
}

void
bs_tool_belt_show (GtkWidget *belt, const BsCorridorState *state)
{
  bs_box_clear (belt);
  for (guint slot = 0; slot < BS_BELT_SLOTS; slot++)
    bs_add (belt, slot < bs_belt_count (state->belt)
                      ? make_tool (bs_belt_get (state->belt, slot), slot, &state->hand)
                      : bs_styled (bs_row_new (0), "empty-slot"));
}

void
bs_tool_belt_suggest (GtkWidget *belt, const BsCorridorState *state, const BsCorridorAction *use)
{
  GtkWidget *button = gtk_widget_get_first_child (belt);

  for (guint slot = 0; slot < bs_belt_count (state->belt); slot++)
    {
      bs_set_class (button, "suggested",
                    use != NULL && use->tool == bs_belt_get (state->belt, slot));
      button = gtk_widget_get_next_sibling (button);
    }
}

gboolean
bs_tool_belt_press (GtkWidget *belt, gunichar key)
{
  GtkWidget *button = gtk_widget_get_first_child (belt);

  for (const char *each = SLOT_KEYS; *each != '\0' && g_unichar_toupper (key) != (guchar) *each;
       each++)
    button = gtk_widget_get_next_sibling (button);

  if (GTK_IS_MENU_BUTTON (button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  else if (GTK_IS_BUTTON (button))
    g_signal_emit_by_name (button, "clicked");
  else
    return FALSE;
  return TRUE;
}

GtkWidget *
bs_tool_belt_new (void)
{
  return bs_styled (
      g_object_new (GTK_TYPE_BOX, "spacing", 5, "homogeneous", TRUE, "hexpand", TRUE, NULL),
      "belt");
}
