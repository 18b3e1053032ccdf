#include "ui/widgets/bs-number-field.h"

#include "platform/bs-language.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-base-entry.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keypads.h"
#include "ui/widgets/bs-pixel-grid.h"

#include <glib/gi18n.h>

/* Past so many characters the font shrinks, so that sixteen bits in groups still show whole. */
#define LONG_NUMBER 13

struct _BsNumberField
{
  GtkBox parent;

  GtkWidget *entry;
  GtkWidget *button;
  GtkWidget *keys;
  GtkWidget *message;
  char *name;
  char *aid;
  gboolean is_renamed; /* to say something else for the moment */
};

G_DEFINE_FINAL_TYPE (BsNumberField, bs_number_field, GTK_TYPE_BOX)

static guint edited_signal;
static guint submitted_signal;

/* Whether more typing could make it valid: true of "0x" or "1 02", but not of a wrong digit. */
static gboolean
may_be_unfinished (const GError *error)
{
  switch (error->code)
    {
    case BS_ERROR_NUMBER_DIGIT:
      return strchr ("_(&", *bs_error_get_details (error)->text) != NULL;
    case BS_ERROR_NUMBER_EMPTY:
    case BS_ERROR_NUMBER_GROUPS:
    case BS_ERROR_NUMBER_BASE_OR_DIGITS:
    case BS_ERROR_ANSWER_WIDTH:
    case BS_ERROR_ANSWER_FRACTION:
    case BS_ERROR_ANSWER_FORM:
      return TRUE;
    default:
      return FALSE;
    }
}

static const GError *
error_to_show (BsNumberField *self, gboolean submitted)
{
  const GError *error = bs_base_entry_get_error (BS_BASE_ENTRY (self->entry));

  return error != NULL && !submitted && may_be_unfinished (error) ? NULL : error;
}

static void
show_cause (BsNumberField *self, const char *cause)
{
  bs_label_set_text (self->message, cause != NULL ? cause : self->aid);
  bs_set_class (self->message, "wrong", cause != NULL);
}

void
bs_number_field_complain (BsNumberField *self, const char *cause)
{
  show_cause (self, cause);
  /* A screen reader speaks only the name of what has the focus. */
  bs_say_name (self->entry, cause);
  self->is_renamed = TRUE;
}

void
bs_number_field_say (BsNumberField *self, const char *text)
{
  if (error_to_show (self, FALSE) != NULL)
    return;
  bs_say_name (self->entry, text);
  self->is_renamed = TRUE;
}

static void
restore_name (BsNumberField *self)
{
  if (self->is_renamed)
    bs_say_name (self->entry, self->name);
  self->is_renamed = FALSE;
}

static void
show_message (BsNumberField *self, gboolean submitted)
{
  const GError *error = error_to_show (self, submitted);
  g_autofree char *cause = error != NULL ? bs_error_text (error) : NULL;

  bs_set_class (self->entry, "error", error != NULL);
  if (cause != NULL)
    bs_number_field_complain (self, cause);
  else
    show_cause (self, NULL);
}

static void
on_changed (BsNumberField *self)
{
  bs_set_class (self->entry, "long",
                gtk_entry_get_text_length (GTK_ENTRY (self->entry)) > LONG_NUMBER);
  show_message (self, FALSE);
  g_signal_emit (self, edited_signal, 0);
}

void
bs_number_field_submit (BsNumberField *self)
{
  if (error_to_show (self, TRUE) == NULL)
    g_signal_emit (self, submitted_signal, 0);
  else
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      show_message (self, TRUE);
    }
}

void
bs_number_field_type (BsNumberField *self, const char *text)
{
  bs_entry_type (GTK_ENTRY (self->entry), text);
}

static void
on_erase_clicked (BsNumberField *self)
{
  bs_entry_erase_last (GTK_ENTRY (self->entry));
}

static void
on_digit_clicked (BsNumberField *self, GtkButton *button)
{
  bs_number_field_type (self, gtk_button_get_label (button));
}

static void
on_word_clicked (BsNumberField *self, GtkButton *button)
{
  bs_number_field_clear (self);
  on_digit_clicked (self, button);
}

static void
add_key (BsNumberField *self, GtkWidget *pad, GtkWidget *key, GCallback clicked)
{
  /* For the mouse only: Tab need not pass sixteen digits that the keyboard has. */
  gtk_widget_set_focusable (key, FALSE);
  g_signal_connect_swapped (bs_add (pad, key), "clicked", clicked, self);
}

/* With NULL @keys, the pad has the keys yes and no. */
static GtkWidget *
make_pad (BsNumberField *self, const char *keys)
{
  const gboolean has_many = keys != NULL && strlen (keys) > 10;
  GtkWidget *pad = bs_styled (bs_row_new (0), has_many ? "digits many linked" : "digits linked");

  /* Many keys are narrow, so they share all the width that there is. */
  gtk_box_set_homogeneous (GTK_BOX (pad), has_many);
  if (keys == NULL)
    {
      add_key (self, pad, bs_styled (bs_button_new (C_ ("answer", "yes"), NULL), "wide"),
               G_CALLBACK (on_word_clicked));
      add_key (self, pad, bs_styled (bs_button_new (C_ ("answer", "no"), NULL), "wide"),
               G_CALLBACK (on_word_clicked));
      return pad;
    }
  for (const char *key = keys; *key != '\0'; key++)
    add_key (self, pad, bs_button_new ((char[]){ *key, '\0' }, NULL),
             G_CALLBACK (on_digit_clicked));
  add_key (self, pad, bs_icon_button_new ("edit-clear-symbolic", _ ("Erase a digit"), NULL),
           G_CALLBACK (on_erase_clicked));
  return pad;
}

static GtkWidget *
make_entry (BsNumberField *self, const char *tag_text)
{
  GtkWidget *tag = bs_label_new (tag_text, "radix dim");
  GtkWidget *overlay = gtk_overlay_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "enter", G_CALLBACK (restore_name), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->entry, focus);
  g_object_set (self->entry, "width-chars", 6, "max-width-chars", 6, NULL);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (bs_number_field_submit), self);
  g_object_set (tag, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "can-target", FALSE, NULL);
  g_object_set (overlay, "child", self->entry, "hexpand", TRUE, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), tag);
  return overlay;
}

static BsNumberField *
new_field (GtkWidget *entry, const char *keys, BsAnswerFormat format, const char *tag,
           const char *caption, const char *name, const char *button_label)
{
  BsNumberField *self = g_object_new (BS_TYPE_NUMBER_FIELD, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 4, "hexpand", FALSE, "width-request", 340, NULL);
  GtkWidget *box = GTK_WIDGET (self);

  self->entry = entry;
  bs_add (box, bs_label_new (caption, "small dim"));

  GtkWidget *row = bs_add (box, bs_row_new (8));
  bs_add (row, make_entry (self, tag));

  GtkWidget *button =
      bs_add (row, bs_styled (bs_button_new (button_label, NULL), "suggested-action wide"));
  g_object_set (button, "valign", GTK_ALIGN_FILL, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (bs_number_field_submit), self);

  self->button = button;
  if (format.type->is_picture)
    self->keys = bs_pixel_pad_new (GTK_EDITABLE (entry), format);
  else if (bs_keyboard_suits (format))
    self->keys = bs_keyboard_new (GTK_ENTRY (entry));
  else
    self->keys = make_pad (self, format.type != &bs_yes_no_type ? keys : NULL);
  bs_add (box, self->keys);
  self->message = bs_add (box, bs_paragraph_new ("", "small"));
  gtk_label_set_max_width_chars (GTK_LABEL (self->message), 1);
  bs_number_field_set_name (self, name);
  return self;
}

BsNumberField *
bs_number_field_new (BsBase base, const char *caption, const char *name, const char *button_label)
{
  return new_field (bs_base_entry_new (base), bases[base].digits,
                    (BsAnswerFormat){ &bs_number_type, base }, bs_base_tag (base), caption, name,
                    button_label);
}

BsNumberField *
bs_number_field_new_for_question (BsQuestion question, const char *name, const char *button_label)
{
  g_auto (BsQuestionText) text = bs_question_text (question);
  GtkWidget *entry = g_object_new (BS_TYPE_BASE_ENTRY, NULL);

  bs_base_entry_set_question (BS_BASE_ENTRY (entry), question);
  g_autofree char *keys = g_strdup (bs_question_get_keys (question));

  if (bs_question_get_format (question).type->layout == BS_ANSWER_IS_FRACTION)
    g_strdelimit (keys, ".", *bs_decimal_sign ());
  return new_field (entry, keys, bs_question_get_format (question), text.answer_tag,
                    text.answer_prompt, name, button_label);
}

BsAnswer
bs_number_field_get_answer (BsNumberField *self)
{
  return bs_base_entry_get_answer (BS_BASE_ENTRY (self->entry));
}

const char *
bs_number_field_get_text (BsNumberField *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

void
bs_number_field_set_name (BsNumberField *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
  self->is_renamed = TRUE;
  restore_name (self);
}

void
bs_number_field_set_aid (BsNumberField *self, const char *aid)
{
  g_free (self->aid);
  self->aid = g_strdup (aid != NULL ? aid : "");
  if (error_to_show (self, FALSE) == NULL)
    show_cause (self, NULL);
}

gboolean
bs_number_field_get_value (BsNumberField *self, guint64 *value)
{
  *value = bs_base_entry_get_value (BS_BASE_ENTRY (self->entry));
  return error_to_show (self, TRUE) == NULL;
}

gboolean
bs_number_field_has_focus (BsNumberField *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->entry));

  return focus != NULL && gtk_widget_is_ancestor (focus, self->entry);
}

void
bs_number_field_replace (BsNumberField *self, const char *text)
{
  bs_number_field_clear (self);
  bs_number_field_type (self, text);
}

GtkEntry *
bs_number_field_take_keys (BsNumberField *self)
{
  gtk_widget_hide (self->keys);
  return GTK_ENTRY (self->entry);
}

GtkWidget *
bs_number_field_get_button (BsNumberField *self)
{
  return self->button;
}

void
bs_number_field_clear (BsNumberField *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  show_message (self, FALSE);
}

static gboolean
bs_number_field_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (BS_NUMBER_FIELD (widget)->entry));
}

static void
bs_number_field_finalize (GObject *object)
{
  BsNumberField *self = BS_NUMBER_FIELD (object);

  g_free (self->name);
  g_free (self->aid);
  G_OBJECT_CLASS (bs_number_field_parent_class)->finalize (object);
}

static void
bs_number_field_class_init (BsNumberFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_number_field_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = bs_number_field_grab_focus;
  edited_signal = g_signal_new ("edited", BS_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  submitted_signal = g_signal_new ("submitted", BS_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_number_field_init (BsNumberField *self)
{
  self->aid = g_strdup ("");
}
