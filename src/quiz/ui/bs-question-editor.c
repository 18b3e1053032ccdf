#include "quiz/ui/bs-question-editor.h"

#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-question-form.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-keys.h"
#include "ui/widgets/bs-menus.h"

#include <glib/gi18n.h>

#define CONTROL_WIDTH 320
#define MAX_FIELD_LENGTH 200

struct _BsQuestionEditor
{
  GtkBox parent;

  GArray *forms; /* of the chosen topic */
  GtkWidget *card;
  GtkWidget *topics;
  GtkWidget *titles;                         /* of the forms */
  GtkWidget *fields[BS_MAX_FORM_FIELDS + 1]; /* entries and drop-downs; they end in NULL */
  GtkWidget *message; /* the question as a pupil reads it, or why there is none */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (BsQuestionEditor, bs_question_editor, GTK_TYPE_BOX)

static guint changed_signal;
static guint activate_signal;

static guint
get_choice (GtkWidget *drop_down)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
}

static const BsQuestionForm *
get_form (BsQuestionEditor *self)
{
  return &g_array_index (self->forms, BsQuestionForm, get_choice (self->titles));
}

static gboolean
build (BsQuestionEditor *self, BsQuestion *question, guint *fault, GError **error)
{
  const char *values[BS_MAX_FORM_FIELDS] = { 0 };

  for (guint i = 0; self->fields[i] != NULL; i++)
    if (GTK_IS_ENTRY (self->fields[i]))
      values[i] = gtk_editable_get_text (GTK_EDITABLE (self->fields[i]));
    else
      values[i] = get_form (self)->fields[i].options[get_choice (self->fields[i])].word;
  return bs_question_form_build (get_form (self), values, question, fault, error);
}

static void
on_edited (BsQuestionEditor *self)
{
  g_autoptr (GError) error = NULL;
  BsQuestion question;
  guint fault = 0;

  if (self->is_filling)
    return;
  bs_label_take_text (self->message, build (self, &question, &fault, &error)
                                         ? bs_question_sentence (question, BS_MEDIUM_EYE)
                                         : bs_error_text (error));
  bs_set_class (self->message, "wrong", error != NULL);
  for (guint i = 0; self->fields[i] != NULL; i++)
    if (GTK_IS_ENTRY (self->fields[i]))
      {
        bs_set_class (self->fields[i], "error", error != NULL && i == fault);
        bs_set_accessible_name (self->fields[i], get_form (self)->fields[i].label);
      }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_activated (BsQuestionEditor *self)
{
  g_signal_emit (self, activate_signal, 0);
}

static GtkWidget *
add_control (BsQuestionEditor *self, const char *title, GtkWidget *control)
{
  gtk_widget_set_size_request (control, CONTROL_WIDTH, -1);
  bs_form_add_row (self->card, title, control);
  return control;
}

/* Returns FALSE if @word is none of the options, as when a line leaves out the usual one. */
static gboolean
choose_word (GtkWidget *drop_down, const BsFormField *field, const char *word)
{
  for (guint i = 0; field->options[i].word != NULL; i++)
    if (g_ascii_strcasecmp (field->options[i].word, word) == 0)
      {
        gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), i);
        return TRUE;
      }
  return FALSE;
}

static GtkWidget *
make_choice (BsQuestionEditor *self, const BsFormField *field)
{
  GtkWidget *drop_down = bs_drop_down_new (field->label, (const char *const[]){ NULL }, 0);
  GListModel *names = gtk_drop_down_get_model (GTK_DROP_DOWN (drop_down));

  for (const BsFormOption *option = field->options; option->word != NULL; option++)
    gtk_string_list_append (GTK_STRING_LIST (names), _ (option->name));
  choose_word (drop_down, field, field->example);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_edited), self);
  return drop_down;
}

static GtkWidget *
make_field (BsQuestionEditor *self, const BsFormField *field)
{
  if (field->options != NULL)
    return make_choice (self, field);

  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", field->is_optional ? "" : field->example,
                                   "placeholder-text", field->is_optional ? _ ("Optional") : NULL,
                                   "max-length", MAX_FIELD_LENGTH, NULL);
  bs_keys_type_plainly (entry);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activated), self);
  return bs_styled (entry, "monospace");
}

static void
on_form_chosen (BsQuestionEditor *self)
{
  if (self->is_filling)
    return;

  const BsQuestionForm *form = get_form (self);
  for (GtkWidget **field = self->fields; *field != NULL; field++)
    gtk_box_remove (GTK_BOX (self->card), gtk_widget_get_parent (g_steal_pointer (field)));
  for (guint i = 0; i < form->n_fields; i++)
    self->fields[i] =
        add_control (self, form->fields[i].label, make_field (self, &form->fields[i]));
  on_edited (self);
}

static void
on_topic_chosen (BsQuestionEditor *self)
{
  GtkStringList *titles = GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (self->titles)));

  g_clear_pointer (&self->forms, g_array_unref);
  self->forms = bs_question_forms (bs_topic_on_map (get_choice (self->topics)));
  self->is_filling = TRUE;
  gtk_string_list_splice (titles, 0, g_list_model_get_n_items (G_LIST_MODEL (titles)), NULL);
  for (guint i = 0; i < self->forms->len; i++)
    gtk_string_list_append (titles, g_array_index (self->forms, BsQuestionForm, i).title);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->titles), 0);
  gtk_widget_set_visible (gtk_widget_get_parent (self->titles), self->forms->len > 1);
  self->is_filling = FALSE;
  on_form_chosen (self);
}

static void
fill_fields (BsQuestionEditor *self, char **words)
{
  const BsQuestionForm *form = get_form (self);

  for (guint i = 0; i < form->n_fields && *words != NULL; i++)
    {
      const BsFormField *field = &form->fields[i];
      g_autofree char *text = field->is_list ? g_strjoinv (" ", words) : g_strdup (*words);

      if (GTK_IS_ENTRY (self->fields[i]))
        gtk_editable_set_text (GTK_EDITABLE (self->fields[i]),
                               field->has_point ? bs_show_point (text).text : text);
      else if (!choose_word (self->fields[i], field, text))
        continue;
      words++;
    }
}

void
bs_question_editor_set_question (BsQuestionEditor *self, BsQuestion question)
{
  g_autofree char *line = bs_question_write (question);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  BsQuestion built;

  for (guint place = 0; place < bs_topic_count (); place++)
    if (bs_topic_get_info (bs_topic_on_map (place)) == question.topic)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->topics), place);
  for (guint i = 0; i < self->forms->len; i++)
    {
      const char *const *start = g_array_index (self->forms, BsQuestionForm, i).words;

      if (g_str_equal (start[0], words[0])
          && (start[1] == NULL || g_str_equal (start[1], words[1])))
        {
          gtk_drop_down_set_selected (GTK_DROP_DOWN (self->titles), i);
          /* Fresh fields, since an optional one may have no word. */
          on_form_chosen (self);
          fill_fields (self, words + (start[1] != NULL ? 2 : 1));
          /* Several forms may start with one verb. */
          if (build (self, &built, NULL, NULL) && bs_question_equal (built, question))
            return;
        }
    }
}

gboolean
bs_question_editor_get_question (BsQuestionEditor *self, BsQuestion *question)
{
  guint fault = 0;

  if (build (self, question, &fault, NULL))
    return TRUE;

  GtkWidget *field = self->fields[MIN (fault, get_form (self)->n_fields - 1)];
  gtk_widget_grab_focus (field);
  if (GTK_IS_ENTRY (field))
    bs_say_name (field, gtk_label_get_text (GTK_LABEL (self->message)));
  return FALSE;
}

/* The focus starts in the first text field, so that one can type and press Enter at once. */
static gboolean
bs_question_editor_grab_focus (GtkWidget *widget)
{
  BsQuestionEditor *self = BS_QUESTION_EDITOR (widget);

  for (GtkWidget **field = self->fields; *field != NULL; field++)
    if (GTK_IS_ENTRY (*field))
      return gtk_widget_grab_focus (*field);
  return gtk_widget_grab_focus (self->topics);
}

static void
bs_question_editor_finalize (GObject *object)
{
  g_array_unref (BS_QUESTION_EDITOR (object)->forms);
  G_OBJECT_CLASS (bs_question_editor_parent_class)->finalize (object);
}

static void
bs_question_editor_class_init (BsQuestionEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_question_editor_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = bs_question_editor_grab_focus;
  changed_signal = g_signal_new ("changed", BS_TYPE_QUESTION_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  activate_signal = g_signal_new ("activate", BS_TYPE_QUESTION_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_question_editor_init (BsQuestionEditor *self)
{
  g_autofree const char **names = g_new0 (const char *, bs_topic_count () + 1);

  for (guint place = 0; place < bs_topic_count (); place++)
    names[place] = bs_topic_name (bs_topic_on_map (place));
  self->card = bs_add (GTK_WIDGET (self), bs_form_new ());
  self->topics = add_control (self, _ ("Topic"), bs_drop_down_new (_ ("Topic"), names, 0));
  self->titles =
      add_control (self, _ ("Type of question"),
                   bs_drop_down_new (_ ("Type of question"), (const char *const[]){ NULL }, 0));
  self->message = bs_add (GTK_WIDGET (self), bs_paragraph_new (NULL, NULL));
  g_signal_connect_swapped (self->topics, "notify::selected", G_CALLBACK (on_topic_chosen), self);
  g_signal_connect_swapped (self->titles, "notify::selected", G_CALLBACK (on_form_chosen), self);
  on_topic_chosen (self);
}

GtkWidget *
bs_question_editor_new (void)
{
  return g_object_new (BS_TYPE_QUESTION_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                       10, NULL);
}
