#include "ui/widgets/bs-form.h"

#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"

struct _BsFormRow
{
  GtkBox parent;

  GtkWidget *title;
  GtkWidget *detail;
  GtkWidget *control;
};

static void bs_form_row_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BsFormRow, bs_form_row, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      bs_form_row_buildable_init))

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
};

/* The <choices> of a template while they are being read. */
typedef struct
{
  GStringChunk *strings;
  const char *key;
  GArray *choices; /* of BsChoice, ending with an empty one */
  GString *label;  /* this and the rest are of the current <choice> */
  const char *value;
  const char *context;
  gboolean is_translatable;
} ChoicesTag;

GtkWidget *
bs_form_new (void)
{
  return bs_styled (bs_column_new (0), "card form");
}

/* A screen reader hears the line under the title only through the control. */
static void
describe_control (GtkWidget *control, GParamSpec *pspec, GtkLabel *detail)
{
  bs_set_accessible_description (control, gtk_label_get_text (detail));
}

void
bs_form_row_set_control (BsFormRow *self, GtkWidget *control)
{
  self->control = bs_add (GTK_WIDGET (self), control);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_label_set_mnemonic_widget (GTK_LABEL (self->title), control);
  bs_set_accessible_mnemonic (control, gtk_label_get_label (GTK_LABEL (self->title)));
  g_signal_connect_object (self->detail, "notify::label", G_CALLBACK (describe_control), control,
                           G_CONNECT_SWAPPED);
  if (gtk_widget_get_visible (self->detail))
    describe_control (control, NULL, GTK_LABEL (self->detail));
}

GtkWidget *
bs_form_row_get_control (BsFormRow *self)
{
  return self->control;
}

GtkWidget *
bs_form_row_get_detail (BsFormRow *self)
{
  return self->detail;
}

GtkWidget *
bs_form_add_row (GtkWidget *form, const char *title, GtkWidget *control)
{
  BsFormRow *row =
      BS_FORM_ROW (bs_add (form, g_object_new (BS_TYPE_FORM_ROW, "title", title, NULL)));

  bs_form_row_set_control (row, control);
  return row->detail;
}

static void
set_choices (BsFormRow *self, const char *key, const BsChoice *choices)
{
  g_autofree char *action = g_strconcat ("app.", key, NULL);

  bs_form_row_set_control (
      self, bs_choices_new (gtk_label_get_label (GTK_LABEL (self->title)), action, choices));
}

GtkWidget *
bs_choice_row_new (const char *title, const char *key, const BsChoice *choices)
{
  BsFormRow *self = g_object_new (BS_TYPE_FORM_ROW, "title", title, NULL);

  set_choices (self, key, choices);
  return GTK_WIDGET (self);
}

GtkWidget *
bs_spin_button_new (GSettings *settings, const char *key, int least, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  bs_keys_type_plainly (spin);
  g_settings_bind (settings, key, adjustment, "value", G_SETTINGS_BIND_DEFAULT);
  /* A number that is still being typed counts when the form goes away. */
  g_signal_connect (spin, "unmap", G_CALLBACK (gtk_spin_button_update), NULL);
  return spin;
}

GtkWidget *
bs_form_add_number (GtkWidget *form, const char *title, GSettings *settings, const char *key,
                    int least, int most, GtkAdjustment **range)
{
  GtkWidget *spin = bs_spin_button_new (settings, key, least, most);

  if (range != NULL)
    *range = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));
  return bs_form_add_row (form, title, spin);
}

static void
start_choice (GtkBuildableParseContext *parse, const char *element, const char **names,
              const char **values, gpointer data, GError **error)
{
  ChoicesTag *tag = data;

  g_string_truncate (tag->label, 0);
  tag->context = NULL;
  tag->is_translatable = FALSE;
  for (; *names != NULL; names++, values++)
    {
      const char *value = g_string_chunk_insert (tag->strings, *values);

      if (g_str_equal (*names, "key"))
        tag->key = value;
      else if (g_str_equal (*names, "value"))
        tag->value = value;
      else if (g_str_equal (*names, "context"))
        tag->context = value;
      else if (g_str_equal (*names, "translatable"))
        tag->is_translatable = TRUE;
    }
}

static void
read_choice_text (GtkBuildableParseContext *parse, const char *text, gsize length, gpointer data,
                  GError **error)
{
  g_string_append_len (((ChoicesTag *) data)->label, text, (gssize) length);
}

static void
end_choice (GtkBuildableParseContext *parse, const char *element, gpointer data, GError **error)
{
  ChoicesTag *tag = data;
  BsChoice choice = { g_string_chunk_insert (tag->strings, tag->label->str), tag->value };

  if (!g_str_equal (element, "choice"))
    return;
  if (tag->is_translatable)
    choice.label = tag->context != NULL ? g_dpgettext2 (NULL, tag->context, choice.label)
                                        : g_dgettext (NULL, choice.label);
  g_array_append_val (tag->choices, choice);
}

static const GtkBuildableIface *
box_buildable (void)
{
  return g_type_interface_peek (bs_form_row_parent_class, GTK_TYPE_BUILDABLE);
}

static gboolean
bs_form_row_custom_tag_start (GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                              const char *name, GtkBuildableParser *parser, gpointer *data)
{
  if (!g_str_equal (name, "choices"))
    return box_buildable ()->custom_tag_start (buildable, builder, child, name, parser, data);

  ChoicesTag *tag = g_new (ChoicesTag, 1);
  *tag = (ChoicesTag){
    .strings = g_string_chunk_new (64),
    .choices = g_array_new (TRUE, TRUE, sizeof (BsChoice)),
    .label = g_string_new (NULL),
  };
  *parser = (GtkBuildableParser){ start_choice, end_choice, read_choice_text };
  *data = tag;
  return TRUE;
}

static void
bs_form_row_custom_finished (GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                             const char *name, gpointer data)
{
  if (!g_str_equal (name, "choices"))
    {
      box_buildable ()->custom_finished (buildable, builder, child, name, data);
      return;
    }

  g_autofree ChoicesTag *tag = data;
  set_choices (BS_FORM_ROW (buildable), tag->key, &g_array_index (tag->choices, BsChoice, 0));
  g_string_chunk_free (tag->strings);
  g_array_unref (tag->choices);
  g_string_free (tag->label, TRUE);
}

static void
bs_form_row_buildable_init (GtkBuildableIface *iface)
{
  iface->custom_tag_start = bs_form_row_custom_tag_start;
  iface->custom_finished = bs_form_row_custom_finished;
}

static void
bs_form_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BsFormRow *self = BS_FORM_ROW (object);

  if (id == PROP_TITLE)
    gtk_label_set_text_with_mnemonic (GTK_LABEL (self->title), g_value_get_string (value));
  else
    bs_label_take_text (self->detail, g_value_dup_string (value));
}

static void
bs_form_row_class_init (BsFormRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = bs_form_row_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_DETAIL,
                                   g_param_spec_string ("detail", NULL, NULL, NULL, flags));
}

static void
bs_form_row_init (BsFormRow *self)
{
  GtkWidget *words = bs_add (GTK_WIDGET (self), bs_column_new (1));

  gtk_box_set_spacing (GTK_BOX (self), 16);
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->title = bs_add (words, bs_paragraph_new (NULL, NULL));
  self->detail = bs_add (words, bs_paragraph_new (NULL, "small dim"));
  g_object_set (self->detail, "visible", FALSE, "max-width-chars", 1, NULL);
}
