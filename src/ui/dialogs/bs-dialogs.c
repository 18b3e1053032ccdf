#include "ui/dialogs/bs-dialogs.h"

#include "text/bs-error-text.h"
#include "ui/gtk-compat/bs-gtk-compat.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"
#include "ui/widgets/bs-magnifier.h"

#include <glib/gi18n.h>

#define MAX_TEXT_LENGTH 100

static GtkDialog *
new_dialog (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = g_object_new (GTK_TYPE_MESSAGE_DIALOG, "transient-for", parent, "modal", TRUE,
                                    "text", heading, "secondary-text", body, NULL);
  g_autofree char *name =
      g_strjoin (g_str_has_suffix (heading, "?") ? " " : ". ", heading, body, NULL);

  bs_set_accessible_name (dialog, name);
  return GTK_DIALOG (dialog);
}

GtkWidget *
bs_dialog_add_button (GtkDialog *dialog, const char *label, GtkResponseType response)
{
  GtkWidget *button = gtk_dialog_add_button (dialog, label, response);

  bs_set_accessible_mnemonic (button, label);
  return button;
}

void
bs_present_dialog (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  bs_set_class (GTK_WIDGET (dialog), "night",
                parent != NULL && gtk_widget_has_css_class (GTK_WIDGET (parent), "night"));
  bs_gtk_compat_prepare_dialog (dialog);
  bs_keys_add_latin_shortcuts (dialog);
  bs_magnify_like_parent (dialog);
  gtk_window_present (dialog);
}

static void
present (GtkDialog *dialog, GtkResponseType by_default)
{
  gtk_dialog_set_default_response (dialog, by_default);
  bs_present_dialog (GTK_WINDOW (dialog));
}

void
bs_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  GtkDialog *dialog = new_dialog (parent, heading, body);

  bs_dialog_add_button (dialog, _ ("_Close"), GTK_RESPONSE_CLOSE);
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_window_destroy), NULL);
  present (dialog, GTK_RESPONSE_CLOSE);
}

void
bs_show_failure (GtkWindow *parent, const char *heading, const GError *cause)
{
  g_autofree char *body = bs_error_text (cause);

  bs_show_error (parent, heading, body);
}

void
bs_show_save_failure (GtkWindow *parent, const char *path, const GError *cause)
{
  g_autofree char *text = bs_save_error_text (path, cause);

  bs_show_error (parent, _ ("The file was not saved"), text);
}

typedef struct
{
  GtkWidget *entry;
  GtkWidget *error;
  char *subject;
  BsTextFunc func;
} TextDialog;

static void
free_text_dialog (gpointer data, GClosure *closure)
{
  g_free (((TextDialog *) data)->subject);
  g_free (data);
}

static void
on_text_response (GtkWindow *dialog, int response, const TextDialog *self)
{
  /* The function may close the parent, which takes the dialog along. */
  G_GNUC_UNUSED g_autoptr (GtkWindow) alive = g_object_ref (dialog);
  char *error = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    error = self->func (gtk_window_get_transient_for (dialog),
                        gtk_editable_get_text (GTK_EDITABLE (self->entry)), self->subject);
  if (error == NULL)
    {
      gtk_window_destroy (dialog);
      return;
    }
  bs_say_name (self->entry, error);
  bs_label_take_text (self->error, error);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

void
bs_ask_for_text (GtkWindow *parent, const BsTextQuestion *question)
{
  GtkDialog *dialog = new_dialog (parent, question->heading, question->body);
  GtkWidget *area = gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (dialog));
  TextDialog *self = g_new (TextDialog, 1);

  *self = (TextDialog){
    .entry = bs_add (area, g_object_new (GTK_TYPE_ENTRY, "text",
                                         question->initial != NULL ? question->initial : "",
                                         "max-length", question->is_code ? 0 : MAX_TEXT_LENGTH,
                                         "width-chars", 32, "activates-default", TRUE, NULL)),
    .subject = g_strdup (question->subject),
    .func = question->func,
  };
  self->error = bs_add (area, bs_paragraph_new (NULL, "wrong"));
  g_object_set (self->error, "visible", FALSE, "max-width-chars", 32, NULL);
  bs_set_accessible_name (self->entry, question->field_name);
  if (question->is_code)
    bs_keys_type_plainly (self->entry);
  g_signal_connect_object (self->entry, "changed", G_CALLBACK (gtk_widget_hide), self->error,
                           G_CONNECT_SWAPPED);

  bs_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  bs_styled (bs_dialog_add_button (dialog, question->accept, GTK_RESPONSE_ACCEPT),
             "suggested-action");
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_text_response), self, free_text_dialog,
                         0);
  present (dialog, GTK_RESPONSE_ACCEPT);
  gtk_widget_grab_focus (self->entry);
}

static void
take_offer (GtkWidget *button, const char *detailed_action)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &action, &target, NULL);
  gtk_window_destroy (dialog);
  gtk_widget_activate_action_variant (GTK_WIDGET (parent), action, target);
}

static void
add_offer (GtkDialog *dialog, const BsOffer *offer, GtkResponseType response, const char *style)
{
  g_signal_connect (bs_styled (bs_dialog_add_button (dialog, offer->label, response), style),
                    "clicked", G_CALLBACK (take_offer), (gpointer) g_intern_string (offer->action));
}

static void
close_unless_offered (GtkWindow *dialog, int response)
{
  if (response != GTK_RESPONSE_YES && response != GTK_RESPONSE_NO)
    gtk_window_destroy (dialog);
}

void
bs_ask_before_destroying (GtkWindow *parent, const char *heading, const char *body,
                          const BsOffer *destroy, const BsOffer *rescue)
{
  GtkDialog *dialog = new_dialog (parent, heading, body);

  bs_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  add_offer (dialog, destroy, GTK_RESPONSE_NO, "destructive-action");
  if (rescue != NULL)
    add_offer (dialog, rescue, GTK_RESPONSE_YES, "suggested-action");
  g_signal_connect (dialog, "response", G_CALLBACK (close_unless_offered), NULL);
  present (dialog, rescue != NULL ? GTK_RESPONSE_YES : GTK_RESPONSE_CANCEL);
}

void
bs_ask_to_choose (GtkWindow *parent, const char *heading, const char *body, const BsOffer *offers,
                  GVariant *target)
{
  GtkDialog *dialog = new_dialog (parent, heading, body);
  GtkResponseType by_default = GTK_RESPONSE_CANCEL;

  bs_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  for (; offers->label != NULL; offers++)
    {
      g_autofree char *action = g_action_print_detailed_name (offers->action, target);

      add_offer (dialog, &(BsOffer){ offers->label, action },
                 offers->is_default ? GTK_RESPONSE_YES : GTK_RESPONSE_NO,
                 offers->is_default ? "suggested-action" : NULL);
      if (offers->is_default)
        by_default = GTK_RESPONSE_YES;
    }
  g_signal_connect (dialog, "response", G_CALLBACK (close_unless_offered), NULL);
  present (dialog, by_default);
}

void
bs_present_side_window (GtkWindow *window, GtkWindow *parent)
{
  static GtkWindow *shown; /* weak */
  GtkApplication *application = gtk_window_get_application (parent);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_object_set (window, "transient-for", parent, "application", application, NULL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape"),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  /* Only a GtkApplicationWindow finds the `app.` actions by itself. */
  gtk_widget_insert_action_group (GTK_WIDGET (window), "app", G_ACTION_GROUP (application));

  if (shown != NULL)
    gtk_window_destroy (shown);
  g_set_weak_pointer (&shown, window);
  bs_present_dialog (window);
}
