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
  SAVE,
  SHARE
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
  GtkBox *stage;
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

/* Returns whether a way is drawn. */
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

  if (request == SHARE)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.copy-challenge", NULL);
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
  /* Announcing the first verdict would make Orca repeat the page's instructions. */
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
  else if (g_str_equal (name, "editor.share"))
    fulfil (self, SHARE);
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

BsPage *
bs_editor_page_new (BsWindow *window)
{
  BsEditorPage *self = g_object_new (BS_TYPE_EDITOR_PAGE, NULL);

  self->window = window;
  self->editor = g_object_ref (bs_editor_of_profile (bs_window_get_profile (window)));
  bs_page_set_night (BS_PAGE (self));
  self->canvas = bs_editor_canvas_new (self->editor, self->palette);
  gtk_box_prepend (self->stage, GTK_WIDGET (self->canvas));
  g_signal_connect_swapped (self->canvas, "refused", G_CALLBACK (show_detail), self);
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

/* A page can outlive its place in the window, and must then stop reacting. */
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
  static const char *const actions[] = { "editor.undo",     "editor.redo",   "editor.new",
                                         "editor.open",     "editor.save",   "editor.try",
                                         "editor.settings", "editor.drafts", "editor.share" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BS_TYPE_EDITOR_PALETTE);
  g_type_ensure (BS_TYPE_READABLE);
  bs_widget_class_set_template (widget_class, "bs-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, palette);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, body);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, stage);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, status);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, mark);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, detail);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, way);
  gtk_widget_class_bind_template_child (widget_class, BsEditorPage, settings);
  gtk_widget_class_bind_template_callback (widget_class, on_way_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_settings_toggled);
  G_OBJECT_CLASS (klass)->finalize = bs_editor_page_finalize;
  widget_class->unroot = bs_editor_page_unroot;
  BS_PAGE_CLASS (klass)->handle_key = handle_key;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
}

static void
bs_editor_page_init (BsEditorPage *self)
{
  bs_widget_init_template (self);
}
