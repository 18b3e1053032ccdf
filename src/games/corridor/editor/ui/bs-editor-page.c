#include "games/corridor/editor/ui/bs-editor-page.h"

#include <glib/gi18n.h>

#include "games/corridor/editor/text/bs-editor-text.h"
#include "games/corridor/editor/ui/bs-editor-canvas.h"
#include "games/corridor/editor/ui/bs-editor-kept.h"
#include "games/corridor/editor/ui/bs-editor-settings.h"
#include "play/model/bs-match-file.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"
#include "ui/widgets/bs-readable.h"

#define SIDE_WIDTH 290
/* Most searches end sooner, and saying so each time would only flicker. */
#define SEARCH_NOTICE_MS 150

typedef enum
{
  NOTHING,
  TRY,
  SAVE
} Request;

struct _BsEditorPage
{
  BsPage parent;

  BsWindow *window;
  BsEditor *editor;
  Request awaited; /* asked for while the search ran */
  guint notice_source;

  BsEditorPalette *palette;
  BsEditorCanvas *canvas;
  GtkWidget *body;
  GtkWidget *side; /* built when first shown */
  GtkWidget *status;
  GtkWidget *mark;
  GtkWidget *verdict;
  GtkWidget *detail;
  GtkWidget *way;
  GtkToggleButton *settings;
};

G_DEFINE_FINAL_TYPE (BsEditorPage, bs_editor_page, BS_TYPE_PAGE)

static const char *
instructions (void)
{
  return _ (
      "Drag to paint, and right-click to erase. Keys: arrows, Space, Delete, 1 to 0, G and R.");
}

static GtkWidget *
board_of (BsEditorPage *self)
{
  return bs_editor_canvas_get_board (self->canvas);
}

static void
tell (BsEditorPage *self, const char *text)
{
  if (gtk_widget_is_focus (board_of (self)))
    bs_editor_canvas_say_also (self->canvas, text);
  else
    bs_announce (GTK_WIDGET (self->window), text);
}

static void
show_detail (BsEditorPage *self, const char *text)
{
  g_autofree char *both =
      g_strjoin (" ", gtk_label_get_text (GTK_LABEL (self->verdict)), text, NULL);

  gtk_label_set_text (GTK_LABEL (self->detail), text);
  bs_set_accessible_name (self->status, both);
}

/* Returns whether there is one on show. */
static gboolean
show_way (BsEditorPage *self)
{
  const BsDraftCheck *check = bs_editor_get_check (self->editor);
  const gboolean is_shown = check != NULL && check->way->len > 0
                            && gtk_check_button_get_active (GTK_CHECK_BUTTON (self->way));
  g_autofree char *way = is_shown ? bs_way_text (check->way) : NULL;

  bs_editor_canvas_show_way (self->canvas, is_shown ? check->way : NULL);
  show_detail (self, is_shown ? way : instructions ());
  return is_shown;
}

static void
on_way_toggled (BsEditorPage *self)
{
  GtkWidget *label = show_way (self) ? self->detail : self->verdict;

  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->way)))
    tell (self, gtk_label_get_text (GTK_LABEL (label)));
}

static void
show_verdict (BsEditorPage *self, const char *text, const char *icon)
{
  gtk_label_set_text (GTK_LABEL (self->verdict), text);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->mark), icon);
  show_way (self);
}

static void
on_search_is_slow (gpointer data)
{
  BsEditorPage *self = data;

  self->notice_source = 0;
  bs_set_class (self->status, "won", FALSE);
  show_verdict (self, _ ("Looking for a way…"), "content-loading-symbolic");
}

static void
on_saved (GtkWindow *window, const char *path)
{
  bs_editor_note_saved (bs_editor_of_profile (bs_window_get_profile (BS_WINDOW (window))));
  bs_window_report_saved (window, path);
}

static void
fulfil (BsEditorPage *self, Request request)
{
  const BsDraftCheck *check = bs_editor_get_check (self->editor);
  const BsDraft *draft = bs_editor_get_draft (self->editor);
  GtkWindow *window = GTK_WINDOW (self->window);

  self->awaited = check == NULL ? request : NOTHING;
  if (check == NULL || request == NOTHING)
    return;
  if (check->kind != BS_CHECK_WINNABLE)
    {
      g_autofree char *cause = bs_draft_check_text (check);
      g_autofree char *body = g_strjoin ("\n\n", cause,
                                         _ ("Only a level that can be won can be played or saved "
                                            "for someone else. Your draft is kept here meanwhile."),
                                         NULL);

      bs_show_error (window, _ ("The level cannot be won yet"), body);
      return;
    }

  g_autoptr (BsMatch) match = bs_draft_make_match (draft, check);
  if (request == TRY)
    {
      bs_window_go (self->window, (BsRoute){ BS_SCREEN_TRIAL, match });
      return;
    }

  g_autoptr (GBytes) contents = bs_match_encode (match);
  const char *title = bs_match_get_notes (match)->title;
  bs_choose_file_to_save (window, _ ("Save the Level"), title != NULL ? title : _ ("My room"),
                          BS_MATCH_EXTENSION, contents, on_saved);
}

static void
on_checked (BsEditorPage *self)
{
  const BsDraftCheck *check = bs_editor_get_check (self->editor);
  const gboolean is_won = check->kind == BS_CHECK_WINNABLE;
  g_autofree char *text = bs_draft_check_text (check);
  const char *before = gtk_label_get_text (GTK_LABEL (self->verdict));
  /* Telling the first verdict would have the page's instructions said over again. */
  const gboolean is_news = *before != '\0' && !g_str_equal (text, before);

  g_clear_handle_id (&self->notice_source, g_source_remove);
  bs_set_class (self->status, "won", is_won);
  show_verdict (self, text, is_won ? "object-select-symbolic" : "dialog-warning-symbolic");
  if (is_news)
    tell (self, text);
  fulfil (self, self->awaited);
}

static void
follow_draft (BsEditorPage *self)
{
  const BsDraft *draft = bs_editor_get_draft (self->editor);
  g_autofree char *title = bs_printable (draft->title);

  bs_page_set_titles (BS_PAGE (self), _ ("Level Editor"), *title != '\0' ? title : NULL);
  bs_editor_palette_follow (self->palette, draft);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo",
                                 bs_editor_can_undo (self->editor));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.redo",
                                 bs_editor_can_redo (self->editor));
  self->awaited = NOTHING;
  if (bs_editor_get_check (self->editor) == NULL && self->notice_source == 0)
    self->notice_source = g_timeout_add_once (SEARCH_NOTICE_MS, on_search_is_slow, self);
}

static void
on_changed (BsEditorPage *self)
{
  bs_window_hide_toast (self->window);
  follow_draft (self);
}

static void
on_stored (BsEditorPage *self)
{
  g_autofree char *set_aside = bs_editor_take_set_aside (self->editor);

  if (set_aside != NULL)
    {
      g_autofree char *name = g_filename_display_name (set_aside);
      g_autofree char *text =
          g_strdup_printf (_ ("Another draft was in the way, and is now “%s”."), name);

      bs_window_show_toast (self->window, text, NULL);
    }
}

static void
open_level (GtkWindow *parent, const char *path)
{
  BsWindow *window = BS_WINDOW (parent);
  g_autoptr (GError) error = NULL;
  BsDraft draft;

  if (bs_draft_load (&draft, path, &error))
    bs_editor_start_from (window, &draft);
  else
    bs_window_show_open_error (window, path, error);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  BsEditorPage *self = BS_EDITOR_PAGE (widget);
  BsDraft blank;

  /* This enters a number that is still being typed. */
  bs_window_read_settings (self->window);
  if (g_str_equal (name, "editor.undo") && bs_editor_undo (self->editor))
    bs_editor_canvas_say (self->canvas, _ ("Undone."));
  else if (g_str_equal (name, "editor.redo") && bs_editor_redo (self->editor))
    bs_editor_canvas_say (self->canvas, _ ("Redone."));
  else if (g_str_equal (name, "editor.open"))
    bs_choose_file_to_open (GTK_WINDOW (self->window), open_level);
  else if (g_str_equal (name, "editor.drafts"))
    bs_editor_show_kept (self->window);
  else if (g_str_equal (name, "editor.save"))
    fulfil (self, SAVE);
  else if (g_str_equal (name, "editor.try"))
    fulfil (self, TRY);
  else if (g_str_equal (name, "editor.settings"))
    gtk_toggle_button_set_active (self->settings, !gtk_toggle_button_get_active (self->settings));
  else if (g_str_equal (name, "editor.new"))
    {
      bs_draft_init (&blank);
      bs_editor_start_from (self->window, &blank);
    }
}

static gboolean
handle_key (BsPage *page, guint key, GdkModifierType held)
{
  const gboolean is_typing =
      GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (BS_EDITOR_PAGE (page)->window)));
  const guint letter = (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == GDK_CONTROL_MASK
                           ? gdk_keyval_to_lower (key)
                           : 0;
  const char *action;

  if (key == GDK_KEY_F5)
    action = "editor.try";
  else if (key == GDK_KEY_F9
           || (key == GDK_KEY_Escape
               && gtk_toggle_button_get_active (BS_EDITOR_PAGE (page)->settings)))
    action = "editor.settings";
  else if (key == GDK_KEY_Escape)
    action = "win.back";
  else if (letter == GDK_KEY_s)
    action = "editor.save";
  else if (letter == GDK_KEY_o)
    action = "editor.open";
  else if (!is_typing && (letter == GDK_KEY_z || letter == GDK_KEY_y))
    action = letter == GDK_KEY_y || (held & GDK_SHIFT_MASK) != 0 ? "editor.redo" : "editor.undo";
  else
    return FALSE;
  gtk_widget_activate_action (GTK_WIDGET (page), action, NULL);
  return TRUE;
}

static void
on_settings_toggled (BsEditorPage *self, GtkToggleButton *button)
{
  const gboolean is_shown = gtk_toggle_button_get_active (button);

  if (self->side == NULL)
    {
      self->side =
          bs_add (self->body, bs_scrolled_new (bs_editor_settings_new (self->editor), SIDE_WIDTH));
      g_object_set (self->side, "width-request", SIDE_WIDTH, "hexpand", FALSE, NULL);
    }
  gtk_widget_set_visible (self->side, is_shown);
  if (is_shown)
    bs_focus_first (self->side);
  else
    gtk_widget_grab_focus (board_of (self));
}

static GtkWidget *
make_status (BsEditorPage *self)
{
  self->status = bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 10, ""), "check");
  self->mark = bs_add (self->status,
                       g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "pixel-size", 20, NULL));

  GtkWidget *words = bs_add (self->status, bs_column_new (0));
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->verdict = bs_add (words, bs_paragraph_new ("", "strong"));
  self->detail = bs_add (words, bs_paragraph_new ("", "small faint"));
  return self->status;
}

static GtkWidget *
add_button (GtkWidget *row, GtkWidget *button)
{
  /* The keys then go on painting. */
  gtk_widget_set_focus_on_click (button, FALSE);
  return bs_add (row, button);
}

static GtkWidget *
make_buttons (BsEditorPage *self)
{
  GtkWidget *row = bs_styled (bs_row_new (6), "footer editor-actions");
  GtkWidget *history = bs_add (row, bs_styled (bs_row_new (0), "linked"));

  add_button (history, bs_icon_button_new ("edit-undo-symbolic", _ ("Undo"), "editor.undo"));
  add_button (history, bs_icon_button_new ("edit-redo-symbolic", _ ("Redo"), "editor.redo"));
  add_button (row, bs_button_new (C_ ("level", "_New"), "editor.new"));
  add_button (row, bs_button_new (_ ("_Open…"), "editor.open"));
  add_button (row, bs_button_new (_ ("_Drafts…"), "editor.drafts"));
  add_button (row, bs_button_new (C_ ("level", "_Save…"), "editor.save"));

  self->way = add_button (row, gtk_check_button_new_with_mnemonic (_ ("Show the _way")));
  g_object_set (self->way, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  bs_set_accessible_mnemonic (self->way, gtk_check_button_get_label (GTK_CHECK_BUTTON (self->way)));
  g_signal_connect_swapped (self->way, "toggled", G_CALLBACK (on_way_toggled), self);

  GtkWidget *settings =
      add_button (row, gtk_toggle_button_new_with_mnemonic (_ ("Size and _Rules")));
  self->settings = GTK_TOGGLE_BUTTON (settings);
  bs_set_accessible_mnemonic (settings, gtk_button_get_label (GTK_BUTTON (settings)));
  g_signal_connect_swapped (settings, "toggled", G_CALLBACK (on_settings_toggled), self);
  add_button (row, bs_styled (bs_button_new (_ ("_Try It"), "editor.try"), "suggested-action"));
  return row;
}

static void
build (BsEditorPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);

  self->palette = BS_EDITOR_PALETTE (bs_add (page, GTK_WIDGET (bs_editor_palette_new ())));
  self->body = bs_add (page, bs_row_new (0));

  GtkWidget *stage = bs_add (self->body, bs_styled (bs_column_new (0), "stage corridor"));
  self->canvas = BS_EDITOR_CANVAS (
      bs_add (stage, GTK_WIDGET (bs_editor_canvas_new (self->editor, self->palette))));
  g_signal_connect_swapped (self->canvas, "refused", G_CALLBACK (show_detail), self);
  bs_add (stage, make_status (self));
  bs_add (page, make_buttons (self));
}

BsPage *
bs_editor_page_new (BsWindow *window)
{
  BsEditorPage *self = g_object_new (BS_TYPE_EDITOR_PAGE, NULL);

  self->window = window;
  self->editor = g_object_ref (bs_editor_of_profile (bs_window_get_profile (window)));
  bs_page_set_night (BS_PAGE (self));
  build (self);
  follow_draft (self);
  if (bs_editor_get_check (self->editor) != NULL)
    on_checked (self);
  bs_editor_canvas_say (
      self->canvas,
      _ ("The arrows move, Space paints and Delete erases. The keys 1 to 0 and G choose a brush, R "
         "its option, and plus and minus its number. F5 tries the level."));
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "checked", G_CALLBACK (on_checked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "stored", G_CALLBACK (on_stored), self, G_CONNECT_SWAPPED);
  bs_page_set_default_focus (BS_PAGE (self), board_of (self), NULL);
  return BS_PAGE (self);
}

/* A page that has left its window may live on, but must not act on it. */
static void
bs_editor_page_unroot (GtkWidget *widget)
{
  BsEditorPage *self = BS_EDITOR_PAGE (widget);

  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_handle_id (&self->notice_source, g_source_remove);
  GTK_WIDGET_CLASS (bs_editor_page_parent_class)->unroot (widget);
}

static void
bs_editor_page_finalize (GObject *object)
{
  g_object_unref (BS_EDITOR_PAGE (object)->editor);
  G_OBJECT_CLASS (bs_editor_page_parent_class)->finalize (object);
}

static void
bs_editor_page_class_init (BsEditorPageClass *klass)
{
  static const char *const actions[] = { "editor.undo",     "editor.redo",  "editor.new",
                                         "editor.open",     "editor.save",  "editor.try",
                                         "editor.settings", "editor.drafts" };

  G_OBJECT_CLASS (klass)->finalize = bs_editor_page_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = bs_editor_page_unroot;
  BS_PAGE_CLASS (klass)->handle_key = handle_key;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), actions[i], NULL, on_action);
}

static void
bs_editor_page_init (BsEditorPage *self)
{
}
