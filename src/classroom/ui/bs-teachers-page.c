#include "classroom/ui/bs-teachers-page.h"

#include "classroom/model/bs-markbook.h"
#include "classroom/text/bs-class-text.h"
#include "text/bs-error-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define CARDS_IN_A_ROW 3

/* A button with the properties `title`, which may have a mnemonic, and `detail`. */
G_DECLARE_FINAL_TYPE (BsTeacherCard, bs_teacher_card, BS, TEACHER_CARD, GtkButton)

struct _BsTeacherCard
{
  GtkButton parent;
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (BsTeacherCard, bs_teacher_card, GTK_TYPE_BUTTON)

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
};

static void
bs_teacher_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BsTeacherCard *self = BS_TEACHER_CARD (object);

  gtk_label_set_label (id == PROP_TITLE ? self->title : self->detail, g_value_get_string (value));

  g_autofree char *name =
      g_strjoin (". ", gtk_label_get_label (self->title), gtk_label_get_label (self->detail), NULL);

  bs_set_accessible_mnemonic (GTK_WIDGET (self), name);
}

static void
bs_teacher_card_class_init (BsTeacherCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = bs_teacher_card_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_DETAIL,
                                   g_param_spec_string ("detail", NULL, NULL, NULL, flags));
}

static void
bs_teacher_card_init (BsTeacherCard *self)
{
  GtkWidget *words = bs_column_new (4);

  self->title = GTK_LABEL (bs_add (words, bs_paragraph_new (NULL, "heading-2")));
  self->detail = GTK_LABEL (bs_add (words, bs_paragraph_new (NULL, "dim")));
  g_object_set (self->title, "use-underline", TRUE, "mnemonic-widget", self, "max-width-chars", 1,
                NULL);
  gtk_label_set_max_width_chars (self->detail, 1);
  gtk_button_set_child (GTK_BUTTON (bs_styled (GTK_WIDGET (self), "card roomy")), words);
}

struct _BsTeachersPage
{
  BsPage parent;
  GtkGrid *classes;
  GtkWidget *maker;
};

G_DEFINE_FINAL_TYPE (BsTeachersPage, bs_teachers_page, BS_TYPE_PAGE)

static char *
describe (const BsMarkbook *book)
{
  if (book->error != NULL)
    return g_strdup (_ ("This class cannot be read."));

  g_autofree char *pupils =
      bs_pupil_count_text (book->pupils != NULL ? g_strv_length (book->pupils) : 0);
  g_autofree char *assignments = g_strdup_printf (
      ngettext ("%u assignment", "%u assignments", book->n_assignments), book->n_assignments);

  return g_strjoin (" · ", pupils, assignments, NULL);
}

static GtkWidget *
new_class_card (const BsMarkbook *book)
{
  g_autofree char *id = g_path_get_basename (book->folder);
  g_autofree char *name = bs_printable (book->name);
  g_autofree char *detail = describe (book);
  g_autoptr (GString) title = g_string_new (name);

  /* A single underscore would become a mnemonic. */
  g_string_replace (title, "_", "__", 0);
  return g_object_new (bs_teacher_card_get_type (), "title", title->str, "detail", detail,
                       "action-target", g_variant_new_string (id), "action-name", "win.show-class",
                       NULL);
}

BsPage *
bs_teachers_page_new (gboolean has_unsaved_draft)
{
  BsTeachersPage *self = g_object_new (BS_TYPE_TEACHERS_PAGE, NULL);
  g_autoptr (GPtrArray) books = bs_markbooks_list ();
  const int count = (int) books->len;
  const char *none = _ ("None yet. Open your pupils’ work below, and "
                        "it is remembered here with its marks.");

  for (int i = 0; i < count; i++)
    gtk_grid_attach (self->classes, new_class_card (books->pdata[i]), i % CARDS_IN_A_ROW,
                     i / CARDS_IN_A_ROW, 1, 1);
  /* A label fills the rest of the first row, so that few cards are no wider than three. */
  if (count < CARDS_IN_A_ROW)
    gtk_grid_attach (self->classes, bs_paragraph_new (count == 0 ? none : "", "dim"), count, 0,
                     CARDS_IN_A_ROW - count, 1);
  if (has_unsaved_draft)
    g_object_set (self->maker, "detail", _ ("Go on with the one that you have not saved."), NULL);
  bs_page_set_default_focus (
      BS_PAGE (self), count > 0 ? gtk_grid_get_child_at (self->classes, 0, 0) : self->maker, NULL);
  return BS_PAGE (self);
}

static void
bs_teachers_page_class_init (BsTeachersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (bs_teacher_card_get_type ());
  bs_widget_class_set_template (widget_class, "bs-teachers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsTeachersPage, classes);
  gtk_widget_class_bind_template_child (widget_class, BsTeachersPage, maker);
}

static void
bs_teachers_page_init (BsTeachersPage *self)
{
  bs_widget_init_template (self);
}
