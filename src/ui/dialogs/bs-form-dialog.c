#include "ui/dialogs/bs-form-dialog.h"

#include "ui/dialogs/bs-dialogs.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

#define WIDTH 580
#define LIST_HEIGHT 280

typedef struct
{
  BsFormQuestion question;
  GtkWidget *error;
} Form;

static void
free_form (gpointer data)
{
  Form *form = data;

  if (form->question.free_data != NULL)
    form->question.free_data (form->question.data);
  g_free (form);
}

static void
on_response (GtkWindow *dialog, int response, const Form *form)
{
  char *error = response == GTK_RESPONSE_ACCEPT ? form->question.func (form->question.data) : NULL;

  if (error == NULL)
    {
      gtk_window_destroy (dialog);
      return;
    }
  bs_announce (GTK_WIDGET (dialog), error);
  bs_label_take_text (form->error, error);
}

/* Typing may have mended what the error complains of. */
static gboolean
on_key (GtkWidget *dialog, guint key)
{
  const Form *form = g_object_get_data (G_OBJECT (dialog), "form");

  if (g_unichar_isprint (gdk_keyval_to_unicode (key)) || key == GDK_KEY_BackSpace
      || key == GDK_KEY_Delete)
    gtk_widget_hide (form->error);
  return FALSE;
}

static GtkWidget *
add_paragraph (GtkWidget *area, const char *text, const char *classes)
{
  GtkWidget *label = bs_add (area, bs_paragraph_new (text, classes));

  g_object_set (label, "max-width-chars", 1, "visible", text != NULL, NULL);
  return label;
}

void
bs_ask_with_form (GtkWindow *parent, const BsFormQuestion *question)
{
  GtkDialog *dialog = g_object_new (GTK_TYPE_DIALOG, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG,
                                    "transient-for", parent, "modal", TRUE, "use-header-bar", TRUE,
                                    "title", question->heading, "default-width", WIDTH, NULL);
  GtkWidget *area =
      bs_add (gtk_dialog_get_content_area (dialog), bs_styled (bs_column_new (10), "roomy"));
  g_autofree char *name = g_strjoin (". ", question->heading, question->body, NULL);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Form *form = g_new (Form, 1);

  add_paragraph (area, question->body, NULL);
  bs_add (area, question->content);
  *form = (Form){ *question, add_paragraph (area, NULL, "wrong") };
  bs_dialog_add_button (dialog, question->accept != NULL ? _ ("_Cancel") : _ ("_Close"),
                        GTK_RESPONSE_CANCEL);
  if (question->accept != NULL)
    {
      bs_dialog_add_button (dialog, question->accept, GTK_RESPONSE_ACCEPT);
      gtk_dialog_set_default_response (dialog, GTK_RESPONSE_ACCEPT);
    }
  bs_set_accessible_name (GTK_WIDGET (dialog), name);
  g_object_set_data_full (G_OBJECT (dialog), "form", form, free_form);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), form);
  bs_keys_capture (GTK_WIDGET (dialog), G_CALLBACK (on_key));
  /* A click may mend the error, as typing may. */
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_hide), form->error);
  gtk_widget_add_controller (question->content, click);
  bs_focus_first (area);
  bs_present_dialog (GTK_WINDOW (dialog));
}

GtkWidget *
bs_framed_list_new (GtkWidget *content, const char *name)
{
  GtkWidget *scrolled =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, "has-frame", TRUE,
                    "min-content-height", LIST_HEIGHT, "vexpand", TRUE, "overlay-scrolling", FALSE,
                    "focusable", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  if (!GTK_IS_SCROLLABLE (content))
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (content)), TRUE);
  bs_set_accessible_name (scrolled, name);
  return scrolled;
}
