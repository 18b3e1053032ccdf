#include "gui/widgets/bs-form.h"

#include "games/corridor/bs-corridor-generator.h"
#include "gui/bs-settings.h"
#include "gui/widgets/bs-controls.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

GtkWidget *
bs_form_new (void)
{
  return bs_styled (bs_column_new (0), "card form");
}

GtkWidget *
bs_form_add_row (GtkWidget *form, const char *title, GtkWidget *control)
{
  GtkWidget *row = bs_add (form, bs_row_new (16));
  GtkWidget *words = bs_add (row, bs_column_new (1));
  GtkWidget *label = bs_add (words, bs_paragraph_new (title, NULL));
  GtkWidget *detail = bs_add (words, bs_paragraph_new (NULL, "small dim"));

  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (label, "use-underline", TRUE, "mnemonic-widget", control, NULL);
  g_object_set (detail, "visible", FALSE, "max-width-chars", 1, NULL);
  gtk_widget_set_valign (bs_add (row, control), GTK_ALIGN_CENTER);
  bs_set_accessible_mnemonic (control, title);
  return detail;
}

static gboolean
focus_chosen (GtkWidget *choices)
{
  for (GtkWidget *button = gtk_widget_get_first_child (choices); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return gtk_widget_grab_focus (button);
  return gtk_widget_grab_focus (gtk_widget_get_first_child (choices));
}

GtkWidget *
bs_choices_new (const char *title, const char *action, const BsChoice *choices)
{
  GtkWidget *box = bs_styled (bs_row_new (0), "linked choices");

  for (const BsChoice *choice = choices; choice->label != NULL; choice++)
    {
      GtkWidget *button = bs_add (box, gtk_toggle_button_new_with_label (choice->label));
      g_autofree char *detailed = g_strdup_printf ("%s(%s)", action, choice->value);
      g_autofree char *name = g_strdup_printf ("%s: %s", title, choice->label);

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed);
      /* Enter is then still the default button's. */
      gtk_widget_set_focus_on_click (button, FALSE);
      bs_set_accessible_mnemonic (button, name);
    }
  g_signal_connect (box, "mnemonic-activate", G_CALLBACK (focus_chosen), NULL);
  return box;
}

GtkWidget *
bs_form_add_choices (GtkWidget *form, const char *title, const char *key, const BsChoice *choices)
{
  g_autofree char *action = g_strconcat ("app.", key, NULL);

  return bs_form_add_row (form, title, bs_choices_new (title, action, choices));
}

GtkWidget *
bs_form_add_number (GtkWidget *form, const char *title, GSettings *settings, const char *key,
                    int least, int most, GtkAdjustment **range)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  g_settings_bind (settings, key, adjustment, "value", G_SETTINGS_BIND_DEFAULT);
  /* A number that is still being typed counts when the form goes away. */
  g_signal_connect (spin, "unmap", G_CALLBACK (gtk_spin_button_update), NULL);
  if (range != NULL)
    *range = adjustment;
  return bs_form_add_row (form, title, spin);
}

static void
show_base (GtkWidget *detail, const char *key, GSettings *settings)
{
  const BsCorridorOptions options = bs_settings_get_corridor (settings);

  /* Translators: a base is a number system; %s is its name, such as “Binary”. */
  bs_label_take_text (detail,
                      g_strdup_printf (_ ("Base of the moves: %s"), bs_base_name (options.base)));
}

static void
show_limit (GtkAdjustment *range, GParamSpec *pspec, GtkWidget *detail)
{
  bs_label_take_text (detail, g_strdup_printf (_ ("At most %d at this length"),
                                               (int) gtk_adjustment_get_upper (range)));
}

typedef guint (*LimitFunc) (guint length);

static gboolean
length_to_limit (GValue *limit, GVariant *length, gpointer limit_func)
{
  g_value_set_double (limit, ((LimitFunc) limit_func) (g_variant_get_int32 (length)));
  return TRUE;
}

static void
add_limited (GtkWidget *form, const char *title, GSettings *settings, const char *key,
             LimitFunc limit)
{
  GtkAdjustment *range;
  GtkWidget *detail = bs_form_add_number (form, title, settings, key, 0,
                                          (int) limit (BS_CORRIDOR_MAX_LENGTH), &range);

  g_settings_bind_with_mapping (settings, "corridor-length", range, "upper", G_SETTINGS_BIND_GET,
                                length_to_limit, NULL, (gpointer) limit, NULL);
  g_signal_connect_object (range, "notify::upper", G_CALLBACK (show_limit), detail, 0);
  show_limit (range, NULL, detail);
}

void
bs_form_add_corridor (GtkWidget *form, GSettings *settings, gboolean with_lasers)
{
  GtkWidget *base = bs_form_add_number (form, _ ("Corridor _length"), settings, "corridor-length",
                                        BS_CORRIDOR_MIN_LENGTH, BS_CORRIDOR_MAX_LENGTH, NULL);

  g_signal_connect_object (settings, "changed", G_CALLBACK (show_base), base, G_CONNECT_SWAPPED);
  show_base (base, NULL, settings);
  add_limited (form, _ ("_Guards"), settings, "guards", bs_corridor_max_guards);
  if (with_lasers)
    add_limited (form, _ ("La_sers"), settings, "lasers", bs_corridor_max_lasers);
}

void
bs_form_add_forest_size (GtkWidget *form)
{
  bs_form_add_choices (form, _ ("_Forest size"), "forest-size",
                       (BsChoice[]){ { "5×5", "5" }, { "7×7", "7" }, { "9×9", "9" }, { NULL } });
}
