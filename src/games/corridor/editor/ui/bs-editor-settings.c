#include "games/corridor/editor/ui/bs-editor-settings.h"

#include <glib/gi18n.h>

#include "games/corridor/editor/ui/bs-editor-locks.h"
#include "games/corridor/text/bs-kit-text.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"

#define CHARGES_TO_A_ROW 6

typedef enum
{
  COLUMNS,
  ROWS,
  MOVE_LIMIT,
  FIRST_CARD,
  N_NUMBERS
} Number;

struct _BsEditorSettings
{
  GtkBox parent;

  BsEditor *editor;
  GSimpleActionGroup *choices;
  gboolean is_following; /* the controls are being set from the draft */
  gconstpointer last_control;
  guint group; /* the undo group of that control's changes */

  GtkWidget *title;
  GtkSpinButton *numbers[N_NUMBERS];
  GtkWidget *exact;
  GtkWidget *weights;
  GtkWidget *charges[BS_MAX_CHARGES];
  GtkWidget *tools;
  GtkWidget *belt[BS_BELT_SLOTS];
};

G_DEFINE_FINAL_TYPE (BsEditorSettings, bs_editor_settings, GTK_TYPE_BOX)

/* Consecutive changes by one @control are undone together. */
static void
commit (BsEditorSettings *self, const BsDraft *draft, gconstpointer control)
{
  if (self->is_following)
    return;
  if (control == NULL || control != self->last_control)
    self->group = bs_editor_new_group (self->editor);
  self->last_control = control;
  bs_editor_change (self->editor, draft, self->group);
}

static void
on_title (BsEditorSettings *self)
{
  BsDraft draft = *bs_editor_get_draft (self->editor);

  bs_draft_set_title (&draft, gtk_editable_get_text (GTK_EDITABLE (self->title)));
  commit (self, &draft, self->title);
}

static void
on_number (BsEditorSettings *self, GtkSpinButton *spin)
{
  BsDraft draft = *bs_editor_get_draft (self->editor);
  const int value = gtk_spin_button_get_value_as_int (spin);

  if (spin == self->numbers[MOVE_LIMIT])
    draft.terms.move_limit = value;
  else if (spin == self->numbers[FIRST_CARD])
    draft.kit.first_card = value;
  else if (spin == self->numbers[ROWS])
    bs_draft_resize (&draft, value, draft.length);
  else
    bs_draft_resize (&draft, draft.rows, value);
  commit (self, &draft, spin);
}

static void
on_exact (BsEditorSettings *self)
{
  BsDraft draft = *bs_editor_get_draft (self->editor);

  draft.is_exact = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->exact));
  commit (self, &draft, NULL);
}

static void
on_choice (GSimpleAction *action, GVariant *value, gpointer data)
{
  BsEditorSettings *self = data;
  BsDraft draft = *bs_editor_get_draft (self->editor);
  const char *name = g_action_get_name (G_ACTION (action));
  const int number = g_variant_get_int32 (value);

  if (g_str_equal (name, "base"))
    bs_draft_set_base (&draft, number);
  else if (g_str_equal (name, "aid"))
    draft.terms.aid = number;
  else if (g_str_equal (name, "bits"))
    bs_draft_set_card_bits (&draft, number);
  else if (g_str_equal (name, "add-charge"))
    bs_draft_add_charge (&draft, number);
  else if ((guint) number < draft.kit.n_charges)
    {
      bs_draft_remove_charge (&draft, number);
      /* The last button goes, and would take the focus with it. */
      if (gtk_widget_is_focus (self->charges[draft.kit.n_charges]))
        gtk_widget_grab_focus (number > 0 ? self->charges[number - 1] : self->exact);
    }
  commit (self, &draft, NULL);
}

static void
on_add_tool (GSimpleAction *action, GVariant *tool, gpointer data)
{
  BsEditorSettings *self = data;
  BsDraft draft = *bs_editor_get_draft (self->editor);

  if (bs_belt_count (draft.kit.belt) == BS_BELT_SLOTS)
    return;
  draft.kit.belt.counts[g_variant_get_int32 (tool)]++;
  commit (self, &draft, NULL);
  /* The row has gone grey, and would take the focus with it. */
  if (bs_belt_count (draft.kit.belt) == BS_BELT_SLOTS)
    gtk_widget_grab_focus (self->belt[0]);
}

static void
on_remove_tool (GSimpleAction *action, GVariant *slot, gpointer data)
{
  BsEditorSettings *self = data;
  BsDraft draft = *bs_editor_get_draft (self->editor);

  if ((guint) g_variant_get_int32 (slot) >= bs_belt_count (draft.kit.belt))
    return;
  draft.kit.belt.counts[bs_belt_get (draft.kit.belt, g_variant_get_int32 (slot))]--;
  commit (self, &draft, NULL);
  gtk_widget_grab_focus (gtk_widget_get_first_child (self->tools));
}

static void
show_choice (BsEditorSettings *self, const char *name, guint value)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->choices), name)),
      g_variant_new_int32 ((int) value));
}

static void
show_charges (BsEditorSettings *self, const BsKit *kit)
{
  gtk_widget_set_sensitive (self->weights, kit->n_charges < BS_MAX_CHARGES);
  for (guint i = 0; i < BS_MAX_CHARGES; i++)
    {
      g_autofree char *label = g_strdup_printf ("%u ×", kit->charges[i]);
      g_autofree char *name = g_strdup_printf (_ ("Remove the charge of %u"), kit->charges[i]);

      g_object_set (self->charges[i], "visible", i < kit->n_charges, "label", label, "tooltip-text",
                    name, NULL);
      bs_set_accessible_name (self->charges[i], name);
    }
}

static void
show_belt (BsEditorSettings *self, BsBelt belt)
{
  gtk_widget_set_sensitive (self->tools, bs_belt_count (belt) < BS_BELT_SLOTS);
  for (guint slot = 0; slot < BS_BELT_SLOTS; slot++)
    {
      const char *tool = bs_tool_name (bs_belt_get (belt, slot));
      g_autofree char *label = g_strdup_printf ("%s ×", tool);
      g_autofree char *name = g_strdup_printf (_ ("Remove the tool %s"), tool);

      g_object_set (self->belt[slot], "visible", slot < bs_belt_count (belt), "label", label,
                    "tooltip-text", name, NULL);
      bs_set_accessible_name (self->belt[slot], name);
    }
}

static void
follow (BsEditorSettings *self)
{
  const BsDraft *draft = bs_editor_get_draft (self->editor);
  const int values[N_NUMBERS] = { draft->length, draft->rows, (int) draft->terms.move_limit,
                                  draft->kit.first_card };

  self->is_following = TRUE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->title)), draft->title))
    gtk_editable_set_text (GTK_EDITABLE (self->title), draft->title);
  gtk_spin_button_set_range (self->numbers[FIRST_CARD], 0, (1 << draft->kit.card_bits) - 1);
  for (Number number = 0; number < N_NUMBERS; number++)
    gtk_spin_button_set_value (self->numbers[number], values[number]);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->exact),
                               draft->is_exact || draft->kit.n_charges > 0);
  gtk_widget_set_sensitive (self->exact, draft->kit.n_charges == 0);
  show_choice (self, "base", draft->terms.base);
  show_choice (self, "aid", draft->terms.aid);
  show_choice (self, "bits", draft->kit.card_bits);
  show_charges (self, &draft->kit);
  show_belt (self, draft->kit.belt);
  self->is_following = FALSE;
}

static void
add_heading (BsEditorSettings *self, const char *text, const char *detail)
{
  gtk_widget_set_margin_top (bs_add (GTK_WIDGET (self), bs_label_new (text, "strong")), 6);
  if (detail != NULL)
    bs_add (GTK_WIDGET (self), bs_paragraph_new (detail, "small dim"));
}

static void
add_row (BsEditorSettings *self, const char *title, GtkWidget *control)
{
  GtkWidget *row = bs_add (GTK_WIDGET (self), bs_row_new (8));

  gtk_widget_set_hexpand (bs_add (row, bs_label_new (title, NULL)), !GTK_IS_ENTRY (control));
  bs_set_accessible_name (bs_add (row, control), title);
}

/* Otherwise, scrolling the panel would change any number that passed under the pointer. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
add_number (BsEditorSettings *self, Number number, const char *title, int least, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  self->numbers[number] = GTK_SPIN_BUTTON (spin);
  g_object_set (spin, "width-chars", 3, "max-width-chars", 3, NULL);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (on_number), self, G_CONNECT_SWAPPED);
  ignore_wheel (spin);
  add_row (self, title, spin);
}

static void
add_choices (BsEditorSettings *self, const char *title, const char *action, const BsChoice *choices)
{
  GtkWidget *buttons = bs_styled (bs_choices_new (title, action, choices), "compact");

  for (GtkWidget *button = gtk_widget_get_first_child (buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_hexpand (button, TRUE);
  bs_add (GTK_WIDGET (self), buttons);
}

static void
add_charges (BsEditorSettings *self)
{
  const char *detail = _ (
      "With charges, a move spends one for each 1 in its binary form: 5 steps cost a 4 and a 1.");

  add_heading (self, _ ("Charges"), detail);
  self->weights = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (0), "linked compact"));
  gtk_box_set_homogeneous (GTK_BOX (self->weights), TRUE);
  for (guint weight = 1; weight < BS_HEIST_MAX_LENGTH; weight *= 2)
    {
      g_autofree char *label = g_strdup_printf ("+%u", weight);
      g_autofree char *action = g_strdup_printf ("level.add-charge(%u)", weight);
      g_autofree char *name = g_strdup_printf (_ ("Add a charge of %u"), weight);
      GtkWidget *button = bs_add (self->weights, bs_button_new (label, action));

      bs_set_accessible_name (button, name);
      if (weight == 1)
        bs_set_accessible_description (button, detail);
    }

  GtkWidget *hand =
      bs_add (GTK_WIDGET (self),
              bs_styled (g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL),
                         "hand"));
  for (int i = 0; i < BS_MAX_CHARGES; i++)
    {
      g_autofree char *action = g_strdup_printf ("level.remove-charge(%d)", i);

      self->charges[i] = bs_button_new ("", action);
      gtk_grid_attach (GTK_GRID (hand), self->charges[i], i % CHARGES_TO_A_ROW,
                       i / CHARGES_TO_A_ROW, 1, 1);
    }
}

static void
add_tools (BsEditorSettings *self)
{
  add_heading (self, _ ("Tools"), _ ("Snake can carry three. Each changes his charges once."));
  self->tools = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (0), "linked compact"));
  for (BsTool tool = 0; tool < BS_N_TOOLS; tool++)
    {
      g_autofree char *label = g_strconcat ("+", bs_tool_name (tool), NULL);
      g_autofree char *action = g_strdup_printf ("level.add-tool(%u)", tool);
      g_autofree char *name = g_strdup_printf (_ ("Add the tool %s"), bs_tool_name (tool));
      GtkWidget *button = bs_add (self->tools, bs_button_new (label, action));

      gtk_widget_set_hexpand (button, TRUE);
      bs_set_tooltip (button, bs_tool_effect_text (tool));
      bs_set_accessible_name (button, name);
    }

  GtkWidget *belt = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (3), "hand"));

  for (guint slot = 0; slot < BS_BELT_SLOTS; slot++)
    {
      g_autofree char *action = g_strdup_printf ("level.remove-tool(%u)", slot);

      self->belt[slot] = bs_add (belt, bs_button_new ("", action));
    }
}

static void
build (BsEditorSettings *self)
{
  self->title = g_object_new (GTK_TYPE_ENTRY, "max-length", BS_MATCH_MAX_LABEL, "hexpand", TRUE,
                              "width-chars", 8, NULL);
  g_signal_connect_object (self->title, "changed", G_CALLBACK (on_title), self, G_CONNECT_SWAPPED);
  add_row (self, _ ("Title"), self->title);
  add_number (self, COLUMNS, _ ("Columns"), BS_CORRIDOR_MIN_LENGTH, BS_HEIST_MAX_LENGTH);
  add_number (self, ROWS, _ ("Rows"), BS_HEIST_MIN_ROWS, BS_CORRIDOR_ROWS);

  add_heading (self, _ ("Moves"), NULL);
  add_choices (self, _ ("Base of the moves"), "level.base",
               (BsChoice[]){ { bs_base_name (BS_BASE_BIN), "0" },
                             { bs_base_name (BS_BASE_OCT), "1" },
                             { bs_base_name (BS_BASE_HEX), "3" },
                             { NULL } });
  add_number (self, MOVE_LIMIT, _ ("Limit (0 for none)"), 0, BS_MAX_ACTIONS);
  self->exact =
      bs_add (GTK_WIDGET (self), gtk_check_button_new_with_label (_ ("A step too many loses")));
  g_signal_connect_object (self->exact, "toggled", G_CALLBACK (on_exact), self, G_CONNECT_SWAPPED);
  add_charges (self);
  add_tools (self);

  add_heading (self, _ ("Keycard"), _ ("Snake carries it when the room has a pad or a door."));
  add_choices (self, _ ("Keycard"), "level.bits",
               (BsChoice[]){ { _ ("4 bits"), "4" }, { _ ("8 bits"), "8" }, { NULL } });
  add_number (self, FIRST_CARD, _ ("Number at the start"), 0, G_MAXUINT8);

  add_heading (self, _ ("Locks"), _ ("Snake must open them all at the terminal."));
  bs_add (GTK_WIDGET (self), bs_editor_locks_new (self->editor));

  add_heading (self, _ ("Aid with the steps"), NULL);
  add_choices (self, _ ("Aid with the steps"), "level.aid",
               (BsChoice[]){ { C_ ("aid", "Any"), "3" },
                             { C_ ("aid", "Full"), "0" },
                             { C_ ("aid", "Places"), "1" },
                             { C_ ("aid", "None"), "2" },
                             { NULL } });
  bs_add (GTK_WIDGET (self),
          bs_paragraph_new (_ ("“Any” leaves it to the player’s preferences."), "small dim"));
}

GtkWidget *
bs_editor_settings_new (BsEditor *editor)
{
  static const GActionEntry entries[] = {
    { "base", on_choice, "i", "0" },       { "aid", on_choice, "i", "0" },
    { "bits", on_choice, "i", "4" },       { "add-charge", on_choice, "i" },
    { "remove-charge", on_choice, "i" },   { "add-tool", on_add_tool, "i" },
    { "remove-tool", on_remove_tool, "i" }
  };
  BsEditorSettings *self = g_object_new (BS_TYPE_EDITOR_SETTINGS, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->editor = g_object_ref (editor);
  self->choices = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->choices), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "level", G_ACTION_GROUP (self->choices));
  build (self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  follow (self);
  return bs_styled (GTK_WIDGET (self), "level-settings");
}

static void
bs_editor_settings_finalize (GObject *object)
{
  g_object_unref (BS_EDITOR_SETTINGS (object)->choices);
  g_object_unref (BS_EDITOR_SETTINGS (object)->editor);
  G_OBJECT_CLASS (bs_editor_settings_parent_class)->finalize (object);
}

static void
bs_editor_settings_class_init (BsEditorSettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_editor_settings_finalize;
}

static void
bs_editor_settings_init (BsEditorSettings *self)
{
}
