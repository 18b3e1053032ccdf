/* The preferences dialog. */
#include "platform/bs-language.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"
#include "ui/widgets/bs-form.h"

#include <glib/gi18n.h>

#define WIDTH 620

#define BS_TYPE_PREFERENCES (bs_preferences_get_type ())
G_DECLARE_FINAL_TYPE (BsPreferences, bs_preferences, BS, PREFERENCES, GtkBox)

/* The dialog's content, which is built again when the language changes. */
struct _BsPreferences
{
  GtkBox parent;

  GtkWidget *next_match;
  BsFormRow *language;
  BsFormRow *base_ten;
};

G_DEFINE_FINAL_TYPE (BsPreferences, bs_preferences, GTK_TYPE_BOX)

static void
bs_preferences_class_init (BsPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BS_TYPE_FORM_ROW);
  bs_widget_class_set_template (widget_class, "bs-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, BsPreferences, next_match);
  gtk_widget_class_bind_template_child (widget_class, BsPreferences, language);
  gtk_widget_class_bind_template_child (widget_class, BsPreferences, base_ten);
}

/* Each language has its own name for itself, for a player who cannot read the current one. */
static GtkWidget *
new_language_choices (void)
{
  g_autofree BsChoice *choices = g_new0 (BsChoice, bs_language_count () + 2);
  g_autoptr (GPtrArray) targets = g_ptr_array_new_with_free_func (g_free);

  choices[BS_LANGUAGE_SYSTEM] = (BsChoice){ _ ("System"), "'system'" };
  for (BsLanguage language = 1; language <= bs_language_count (); language++)
    {
      char *target = g_strdup_printf ("'%s'", bs_language_get_code (language));

      g_ptr_array_add (targets, target);
      choices[language] = (BsChoice){ bs_language_get_name (language), target };
    }
  return bs_choices_new (_ ("La_nguage"), "app.language", choices);
}

static void
bs_preferences_init (BsPreferences *self)
{
  bs_widget_init_template (self);
  bs_form_row_set_control (self->language, new_language_choices ());
  gtk_widget_set_visible (GTK_WIDGET (self->base_ten), bs_language_get () == BS_LANGUAGE_ENGLISH);
}

static BsPreferences *
fill (GtkWindow *dialog, BsWindow *window)
{
  BsPreferences *self = g_object_new (BS_TYPE_PREFERENCES, NULL);
  GtkWidget *scrolled = bs_scrolled_new (GTK_WIDGET (self), WIDTH);

  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->add_preferences != NULL)
      (*each)->add_preferences (self->next_match, bs_window_get_settings (window));
  g_object_set (scrolled, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE, NULL);
  g_object_set (dialog, "title", _ ("Preferences"), "child", scrolled, NULL);
  return self;
}

static void
on_language_changed (GtkWindow *dialog, BsWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (dialog);
  const BsPreferences *old =
      focus != NULL ? BS_PREFERENCES (gtk_widget_get_ancestor (focus, BS_TYPE_PREFERENCES)) : NULL;
  const gboolean was_base_ten =
      old != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (old->base_ten));

  gtk_window_set_focus (dialog, NULL);

  const BsPreferences *self = fill (dialog, window);
  gtk_widget_mnemonic_activate (
      bs_form_row_get_control (was_base_ten ? self->base_ten : self->language), FALSE);
}

static void
show (GSimpleAction *action, GVariant *unused, gpointer window)
{
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG,
                                    "titlebar", gtk_header_bar_new (), "resizable", FALSE, NULL);

  bs_focus_first (GTK_WIDGET (fill (dialog, window)));
  g_signal_connect_object (window, "language-changed", G_CALLBACK (on_language_changed), dialog,
                           G_CONNECT_SWAPPED);
  bs_present_side_window (dialog, window);
  /* Keeps the theme's colours, so that a change of appearance can be seen here. */
  gtk_widget_remove_css_class (GTK_WIDGET (dialog), "night");
}

static const GActionEntry actions[] = { { "preferences", show }, { NULL } };

static const BsAccelerator accelerators[] = {
  { "win.preferences", { "<Control>comma" } },
  { NULL },
};

static const char *const choice_keys[] = { "aid",          "language",   "base-ten",
                                           "binary-units", "appearance", NULL };

const BsFeature bs_preferences_feature = {
  .actions = actions,
  .accelerators = accelerators,
  .choice_keys = choice_keys,
};
