#include "classroom/ui/bs-maker-page.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-sitting.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/ui/bs-classroom-window.h"
#include "classroom/ui/bs-item-dialogs.h"
#include "classroom/ui/bs-maker-exports.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-menus.h"

#include <glib/gi18n.h>

struct _BsMakerPage
{
  BsPage parent;
  BsAssignmentDraft *draft;
  gboolean is_filling;
  BsFormRow *title_row;
  BsFormRow *test_row;
  BsFormRow *word_row;
  GtkWidget *word;
  GtkWidget *title;
  GtkWidget *test;
  GtkWidget *more;
  GMenu *menu;
  GtkWidget *items;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (BsMakerPage, bs_maker_page, BS_TYPE_PAGE)

static GtkWindow *
window_of (gpointer self)
{
  return GTK_WINDOW (gtk_widget_get_root (self));
}

static BsAssignmentDraft *
draft_of (gpointer self)
{
  return BS_MAKER_PAGE (self)->draft;
}

/* NULL for an item whose title says it all. */
static char *
describe_item (const BsItem *item)
{
  if (item->kind == BS_ITEM_TYPED)
    return bs_question_sentence (g_array_index (item->questions, BsQuestion, 0), BS_MEDIUM_EYE);
  if (item->kind != BS_ITEM_DRAWN)
    return NULL;
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   item->drawn.per_pupil ? _ ("%u bits, different for each pupil")
                                         : _ ("%u bits, the same for all"),
                   item->drawn.bits);
  if (item->drawn.level != 0)
    {
      g_autofree char *start = g_strdup (text->str);

      g_string_printf (text, _ ("%1$s · level %2$u"), start, item->drawn.level);
    }
  for (guint i = 0; item->drawn.skills->len > 1 && i < item->drawn.skills->len; i++)
    g_string_append_printf (text, " · %s",
                            bs_skill_name (g_array_index (item->drawn.skills, BsSkill, i)));
  return g_string_free (text, FALSE);
}

static void
add_button (GtkWidget *row, GtkWidget *button, const char *action, guint number, const char *title)
{
  g_object_set (bs_add (row, bs_styled (button, "flat")), "action-target",
                g_variant_new_uint32 (number), "action-name", action, NULL);
  bs_set_accessible_description (button, title);
}

static void
add_item_button (GtkWidget *row, const char *icon, const char *name, const char *action,
                 guint number, const char *title)
{
  add_button (row, bs_icon_button_new (icon, name, NULL), action, number, title);
}

static void
add_item_row (BsMakerPage *self, const BsItem *item, guint number)
{
  GtkWidget *row = bs_add (self->items, bs_row_new (2));
  GtkWidget *words = bs_add (row, bs_column_new (0));
  g_autofree char *name = bs_item_title (item);
  g_autofree char *title = g_strdup_printf ("%u. %s", number, name);

  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_label_set_max_width_chars (
      GTK_LABEL (bs_add (words, bs_ellipsized (bs_label_new (title, NULL)))), 1);
  GtkWidget *detail = bs_add (words, bs_ellipsized (bs_label_new (NULL, "small dim")));

  gtk_label_set_max_width_chars (GTK_LABEL (detail), 1);
  bs_label_take_text (detail, describe_item (item));
  if (item->kind == BS_ITEM_DRAWN || item->kind == BS_ITEM_TYPED)
    add_item_button (row, "document-edit-symbolic", _ ("Change"), "maker.edit", number, title);

  g_autofree char *points = bs_points_text (bs_item_get_points (item));

  add_button (row, bs_styled (bs_button_new (points, NULL), "points"), "maker.points", number,
              title);
  add_item_button (row, "media-playback-start-symbolic", _ ("Try"), "win.try-item", number, title);
  add_item_button (row, "go-up-symbolic", _ ("Move up"), "maker.up", number, title);
  add_item_button (row, "go-down-symbolic", _ ("Move down"), "maker.down", number, title);
  add_item_button (row, "edit-delete-symbolic", _ ("Remove"), "maker.remove", number, title);
}

/* "14 points · Not saved yet" */
static char *
summarise (BsAssignmentDraft *draft)
{
  const BsAssignment *assignment = bs_assignment_draft_get (draft);
  guint total = 0;

  for (guint number = 1; number <= assignment->items->len; number++)
    total += bs_item_get_points (bs_assignment_get_item (assignment, number));

  g_autofree char *points = bs_points_text (total);

  return g_strjoin (" · ", points,
                    bs_assignment_draft_is_unsaved (draft) ? _ ("Not saved yet")
                                                           : C_ ("assignment", "Saved"),
                    NULL);
}

static void
show_state (BsMakerPage *self)
{
  const gboolean has_items = bs_assignment_draft_get (self->draft)->items->len > 0;
  const gboolean has_lesson = bs_assignment_has_lesson (bs_assignment_draft_get (self->draft));
  const gboolean has_sets = bs_assignment_count_sets (bs_assignment_draft_get (self->draft)) > 0;
  g_autofree char *summary = has_items ? summarise (self->draft) : NULL;

  g_object_set (self, "subtitle", summary, NULL);
  gtk_widget_set_sensitive (self->test, !has_lesson);
  bs_label_set_text (bs_form_row_get_detail (self->test_row),
                     has_lesson ? _ ("A test cannot have a lesson, since a lesson gives help.")
                                : _ ("One sitting, no help, and other numbers for each pupil."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.add-lessons",
                                 !bs_assignment_draft_get (self->draft)->is_test);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.save", has_items);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.clear", has_items);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.web-page", has_sets);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.exam", has_sets);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.quiz", has_sets);
}

static void
show_word (BsMakerPage *self)
{
  const char *word = bs_assignment_draft_get_word (self->draft);
  g_autofree char *name =
      g_strdup_printf (_ ("Change the word, which is %s"), word != NULL ? word : "");

  gtk_widget_set_visible (GTK_WIDGET (self->word_row), word != NULL);
  bs_label_set_text (gtk_button_get_child (GTK_BUTTON (self->word)), word != NULL ? word : "");
  bs_set_accessible_name (self->word, name);
}

static void
update (BsMakerPage *self)
{
  const BsAssignment *assignment = bs_assignment_draft_get (self->draft);

  self->is_filling = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->title),
                         assignment->title != NULL ? assignment->title : "");
  gtk_switch_set_active (GTK_SWITCH (self->test), assignment->is_test);
  self->is_filling = FALSE;
  show_word (self);
  /* The focused row is about to be destroyed. */
  if (gtk_widget_get_focus_child (self->items) != NULL)
    gtk_widget_grab_focus (self->more);
  bs_box_clear (self->items);
  for (guint number = 1; number <= assignment->items->len; number++)
    add_item_row (self, bs_assignment_get_item (assignment, number), number);
  gtk_widget_set_visible (self->items, assignment->items->len > 0);
  gtk_widget_set_visible (self->empty, assignment->items->len == 0);
  show_state (self);
}

/* Gives a test a random word if it has none. */
static void
ensure_word (BsAssignmentDraft *draft)
{
  if (!bs_assignment_draft_get (draft)->is_test || bs_assignment_draft_get_word (draft) != NULL)
    return;

  /* Translators: any plain nouns that are easy to spell, parted by spaces. */
  g_auto (GStrv) nouns = g_strsplit (_ ("comet river tiger lemon planet forest rocket castle "
                                        "dragon pirate island robot violin garden window thunder"),
                                     " ", -1);
  g_autofree char *word =
      g_strdup_printf ("%s %d", nouns[g_random_int_range (0, (int) g_strv_length (nouns))],
                       g_random_int_range (1000, 10000));

  bs_assignment_draft_set_word (draft, word);
}

static void
on_edited (BsMakerPage *self)
{
  if (self->is_filling)
    return;
  bs_assignment_draft_set_title (self->draft, gtk_editable_get_text (GTK_EDITABLE (self->title)));
  bs_assignment_draft_set_test (self->draft, gtk_switch_get_active (GTK_SWITCH (self->test)));
  ensure_word (self->draft);
  show_state (self);
}

static void
add_path (GtkWindow *window, const char *path)
{
  g_autofree char *cause = bs_assignment_draft_add_file (bs_window_get_draft (window), path);

  if (cause != NULL)
    bs_show_error (window, _ ("Nothing was added"), cause);
  ensure_word (bs_window_get_draft (window));
}

static char *
add_path_with_word (GtkWindow *window, const char *word, const char *path)
{
  g_autoptr (BsAssignment) test = bs_assignment_load (path, NULL);
  g_autoptr (GError) error = NULL;

  if (test == NULL || test->word_digest == NULL || !bs_test_word_fits (word, test->word_digest))
    return g_strdup (_ ("That is not the word of this test."));
  if (!bs_test_word_keep (word, test->word_digest, &error))
    return bs_error_text (error);
  add_path (window, path);
  return NULL;
}

/* The maker shows a test's questions, so a pupil who is sitting it must not open it here. */
void
bs_maker_add_file (GtkWindow *window, const char *path)
{
  g_autoptr (BsAssignment) other = bs_assignment_load (path, NULL);
  const GPtrArray *results = bs_window_get_results (BS_WINDOW (window));

  if (other != NULL && other->is_test && bs_sitting_get_stage (other, results) == BS_SITTING_BEGUN)
    bs_show_error (window, _ ("Nothing was added"),
                   _ ("You have begun this test. Finish it first."));
  else if (other != NULL && other->word_digest != NULL
           && !bs_test_word_is_known (other->word_digest, NULL))
    bs_ask_for_text (
        window, &(BsTextQuestion){
                    .heading = _ ("The Test’s Word"),
                    .body = _ ("This test was made on another login. Type its word to open it."),
                    .field_name = _ ("Word"),
                    .accept = _ ("_Apply"),
                    .subject = path,
                    .func = add_path_with_word });
  else
    add_path (window, path);
}

static void
choose_file (GtkWindow *window)
{
  bs_choose_file_to_open (window, bs_maker_add_file);
}

static char *
set_word (GtkWindow *window, const char *word, const char *unused)
{
  return bs_assignment_draft_set_word (bs_window_get_draft (window), word)
             ? NULL
             : g_strdup (_ ("Type a word."));
}

static void
ask_for_word (GtkWindow *window)
{
  bs_ask_for_text (
      window,
      &(BsTextQuestion){
          .heading = _ ("The Test’s Word"),
          .body =
              _ ("Choose one that pupils will not guess. Case, accents and spaces do not matter."),
          .field_name = _ ("Word"),
          .initial = bs_assignment_draft_get_word (bs_window_get_draft (window)),
          .accept = _ ("_Apply"),
          .func = set_word });
}

/* The actions that only open a dialog. */
static const struct
{
  const char *action;
  void (*open) (GtkWindow *window);
} dialogs[] = {
  { "maker.add-drawn", bs_ask_for_drawn_item },
  { "maker.add-typed", bs_ask_for_typed_item },
  { "maker.add-lessons", bs_ask_for_lesson_items },
  { "maker.add-designed", bs_ask_for_game_items },
  { "maker.add-code", bs_ask_for_code_item },
  { "maker.add-file", choose_file },
  { "maker.change-word", ask_for_word },
  { "maker.save", bs_maker_save },
  { "maker.web-page", bs_maker_save_web_page },
  { "maker.exam", bs_maker_save_exam },
  { "maker.quiz", bs_maker_save_quiz },
};

static void
open_dialog (GtkWidget *self, const char *action, GVariant *unused)
{
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    if (g_str_equal (action, dialogs[i].action))
      dialogs[i].open (window_of (self));
}

static void
edit (GtkWidget *self, const char *action, GVariant *number)
{
  bs_ask_to_change_item (window_of (self), g_variant_get_uint32 (number));
}

static void
change_points (GtkWidget *self, const char *action, GVariant *number)
{
  bs_ask_for_points (window_of (self), g_variant_get_uint32 (number));
}

/* The focus follows the item, so that it can be moved again. */
static void
move (GtkWidget *self, const char *action, GVariant *target)
{
  const guint number = g_variant_get_uint32 (target);
  const guint other = g_str_equal (action, "maker.up") ? number - 1 : number + 1;

  if (bs_assignment_get_item (bs_assignment_draft_get (draft_of (self)), other) == NULL)
    return;
  bs_assignment_draft_swap (draft_of (self), number, other);
  GtkWidget *row = gtk_widget_get_first_child (BS_MAKER_PAGE (self)->items);

  for (guint i = 1; i < other; i++)
    row = gtk_widget_get_next_sibling (row);
  GtkWidget *down = gtk_widget_get_prev_sibling (gtk_widget_get_last_child (row));

  gtk_widget_grab_focus (other > number ? down : gtk_widget_get_prev_sibling (down));
}

static void
restore (BsMakerPage *self)
{
  bs_assignment_draft_restore (self->draft);
  gtk_widget_grab_focus (self->more);
  bs_window_hide_toast (BS_WINDOW (window_of (self)));
}

static void
remove_item (GtkWidget *self, const char *action, GVariant *target)
{
  GtkWidget *undo = bs_button_new (_ ("_Undo"), NULL);

  bs_assignment_draft_remove (draft_of (self), g_variant_get_uint32 (target));
  g_signal_connect_object (undo, "clicked", G_CALLBACK (restore), self, G_CONNECT_SWAPPED);
  bs_window_show_toast (BS_WINDOW (window_of (self)), _ ("Item removed."), undo);
}

static void
clear (GtkWidget *self, const char *action, GVariant *unused)
{
  if (bs_assignment_draft_is_unsaved (draft_of (self)))
    bs_ask_before_destroying (window_of (self), _ ("Discard this assignment?"),
                              _ ("It has not been saved."),
                              &(BsOffer){ _ ("_Discard"), "win.discard-assignment" }, NULL);
  else
    gtk_widget_activate_action (self, "win.discard-assignment", NULL);
}

static gboolean
bs_maker_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  return (held & GDK_CONTROL_MASK) != 0 && key == GDK_KEY_s
         && gtk_widget_activate_action (GTK_WIDGET (page), "maker.save", NULL);
}

static void
bs_maker_page_dispose (GObject *object)
{
  BS_MAKER_PAGE (object)->is_filling = TRUE;
  G_OBJECT_CLASS (bs_maker_page_parent_class)->dispose (object);
  g_clear_object (&BS_MAKER_PAGE (object)->draft);
}

static void
bs_maker_page_class_init (BsMakerPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *type;
  } actions[] = {
    { "maker.edit", edit, "u" }, { "maker.points", change_points, "u" }, { "maker.up", move, "u" },
    { "maker.down", move, "u" }, { "maker.remove", remove_item, "u" },   { "maker.clear", clear },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_maker_page_dispose;
  BS_PAGE_CLASS (klass)->handle_key = bs_maker_page_handle_key;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].type,
                                     actions[i].activate);
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    gtk_widget_class_install_action (widget_class, dialogs[i].action, NULL, open_dialog);
  g_type_ensure (BS_TYPE_FORM_ROW);
  bs_widget_class_set_template (widget_class, "bs-maker-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, title_row);
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, test_row);
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, word_row);
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, more);
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, menu);
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, items);
  gtk_widget_class_bind_template_child (widget_class, BsMakerPage, empty);
}

static void
bs_maker_page_init (BsMakerPage *self)
{
  bs_widget_init_template (self);
  self->title =
      g_object_new (GTK_TYPE_ENTRY, "max-length", BS_MAX_LABEL_LENGTH, "width-chars", 40, NULL);
  self->test = gtk_switch_new ();
  self->word = g_object_new (GTK_TYPE_BUTTON, "child",
                             bs_centred (bs_ellipsized (bs_label_new (NULL, "strong"))),
                             "action-name", "maker.change-word", NULL);
  bs_form_row_set_control (self->word_row, self->word);
  bs_form_row_set_control (self->title_row, self->title);
  bs_form_row_set_control (self->test_row, self->test);
  bs_menu_button_set_menu (GTK_MENU_BUTTON (self->more), self->menu);
  bs_name_menu_button (self->more, gtk_widget_get_tooltip_text (self->more));
  g_signal_connect_swapped (self->title, "changed", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (self->test, "notify::active", G_CALLBACK (on_edited), self);
  bs_page_set_default_focus (BS_PAGE (self), self->title, NULL);
}

BsPage *
bs_maker_page_new (BsAssignmentDraft *draft)
{
  BsMakerPage *self = g_object_new (BS_TYPE_MAKER_PAGE, NULL);

  self->draft = g_object_ref (draft);
  ensure_word (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return BS_PAGE (self);
}
