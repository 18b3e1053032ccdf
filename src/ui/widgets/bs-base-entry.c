#include "ui/widgets/bs-base-entry.h"

#include "base/bs-number.h"
#include "ui/widgets/bs-keys.h"

struct _BsBaseEntry
{
  GtkEntry parent;

  BsBase base;
  gboolean is_answer;
  BsQuestion question;
  BsAnswer answer;
  guint64 value;
  GError *error;
};

G_DEFINE_FINAL_TYPE (BsBaseEntry, bs_base_entry, GTK_TYPE_ENTRY)

enum
{
  PROP_BASE = 1,
  PROP_VALUE,
  PROP_VALID,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

static void
read_text (BsBaseEntry *self)
{
  const gboolean was_valid = self->error == NULL;
  const guint64 old_value = self->value;

  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));

  g_clear_error (&self->error);
  if (!(self->is_answer
            ? bs_question_read_answer (self->question, text, &self->answer, &self->error)
            : bs_number_read (text, self->base, &self->value, &self->error)))
    self->value = 0;
  if (self->value != old_value)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_VALUE]);
  if ((self->error == NULL) != was_valid)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_VALID]);
}

void
bs_base_entry_set_question (BsBaseEntry *self, BsQuestion question)
{
  self->is_answer = TRUE;
  self->question = question;
  if (bs_question_get_format (question).type->is_verbatim)
    gtk_entry_set_max_length (GTK_ENTRY (self), 2 * BS_ANSWER_SIZE);
  read_text (self);
}

BsAnswer
bs_base_entry_get_answer (BsBaseEntry *self)
{
  return self->answer;
}

guint64
bs_base_entry_get_value (BsBaseEntry *self)
{
  return self->value;
}

const GError *
bs_base_entry_get_error (BsBaseEntry *self)
{
  return self->error;
}

static void
bs_base_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BsBaseEntry *self = BS_BASE_ENTRY (object);

  switch (id)
    {
    case PROP_BASE:
      g_value_set_uint (value, self->base);
      break;
    case PROP_VALUE:
      g_value_set_uint64 (value, self->value);
      break;
    case PROP_VALID:
      g_value_set_boolean (value, self->error == NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bs_base_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BsBaseEntry *self = BS_BASE_ENTRY (object);

  if (id != PROP_BASE)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (self->base != g_value_get_uint (value))
    {
      self->base = g_value_get_uint (value);
      read_text (self);
      g_object_notify_by_pspec (object, pspec);
    }
}

static void
bs_base_entry_finalize (GObject *object)
{
  g_clear_error (&BS_BASE_ENTRY (object)->error);
  G_OBJECT_CLASS (bs_base_entry_parent_class)->finalize (object);
}

static void
bs_base_entry_class_init (BsBaseEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bs_base_entry_get_property;
  object_class->set_property = bs_base_entry_set_property;
  object_class->finalize = bs_base_entry_finalize;

  props[PROP_BASE] = g_param_spec_uint ("base", NULL, NULL, 0, BS_N_BASES - 1, BS_BASE_BIN,
                                        flags | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  props[PROP_VALUE] = g_param_spec_uint64 ("value", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  props[PROP_VALID] = g_param_spec_boolean ("valid", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bs_base_entry_init (BsBaseEntry *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "number");
  /* Ctrl+Z belongs to the match. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (self), FALSE);
  gtk_entry_set_input_hints (GTK_ENTRY (self),
                             GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI);
  /* One over the limit, so that a longer number is refused, and not silently cut short. */
  gtk_entry_set_max_length (GTK_ENTRY (self), BS_NUMBER_MAX_CHARACTERS + 1);
  bs_keys_type_plainly (GTK_WIDGET (self));
  g_signal_connect (self, "changed", G_CALLBACK (read_text), NULL);
  read_text (self);
}

GtkWidget *
bs_base_entry_new (BsBase base)
{
  return g_object_new (BS_TYPE_BASE_ENTRY, "base", base, NULL);
}
