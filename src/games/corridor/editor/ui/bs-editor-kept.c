#include "games/corridor/editor/ui/bs-editor-kept.h"

#include <glib/gi18n.h>

#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/editor/model/bs-kept-drafts.h"
#include "games/corridor/ui/bs-room-thumbnail.h"
#include "play/text/bs-match-text.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-form-dialog.h"
#include "ui/widgets/bs-controls.h"

#define THUMBNAIL_WIDTH 136
#define THUMBNAIL_HEIGHT 60

static BsEditor *
editor_of (BsWindow *window)
{
  return bs_editor_of_profile (bs_window_get_profile (window));
}

void
bs_editor_start_from (BsWindow *window, const BsDraft *draft)
{
  const gboolean is_kept = bs_editor_has_unsaved_work (editor_of (window));
  g_autoptr (GError) error = NULL;

  if (!bs_editor_replace (editor_of (window), draft, &error))
    {
      bs_show_failure (GTK_WINDOW (window),
                       _ ("Your draft stays in the editor, since no copy of it could be kept"),
                       error);
      return;
    }
  bs_window_show_toast (window,
                        is_kept ? _ ("This is your draft now. The one before is kept in Drafts.")
                                : _ ("This is your draft now. Undo brings back the one before."),
                        NULL);
}

static void
open_kept (GtkWidget *button, const BsDraft *kept)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  BsWindow *window = BS_WINDOW (gtk_window_get_transient_for (dialog));
  /* @kept is freed with the dialog. */
  const BsDraft draft = *kept;

  gtk_window_destroy (dialog);
  bs_editor_start_from (window, &draft);
}

static char *
describe (const BsKeptDraft *kept)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (kept->time / G_USEC_PER_SEC);

  if (then == NULL)
    return g_strdup_printf ("%d×%d", kept->draft.length, kept->draft.rows);

  g_autofree char *day = bs_day_text (then, now);
  return g_strdup_printf ("%d×%d · %s", kept->draft.length, kept->draft.rows, day);
}

/* The button undoes a deletion too, so it need not ask first. */
static void
show_deleted (GtkWidget *button, gboolean is_deleted)
{
  GtkWidget *opener = gtk_widget_get_prev_sibling (button);
  const char *title = g_object_get_data (G_OBJECT (button), "title");
  g_autofree char *name =
      g_strdup_printf (is_deleted ? _ ("Restore “%s”") : _ ("Delete “%s”"), title);

  gtk_widget_set_sensitive (opener, !is_deleted);
  gtk_widget_set_opacity (opener, is_deleted ? 0.35 : 1);
  if (is_deleted)
    gtk_button_set_label (GTK_BUTTON (button), _ ("Undo"));
  else
    gtk_button_set_icon_name (GTK_BUTTON (button), "user-trash-symbolic");
  bs_set_tooltip (button, name);
  bs_set_accessible_name (button, name);
  bs_set_accessible_description (button, "");
}

static void
on_delete_clicked (GtkWidget *button, const BsKeptDraft *kept)
{
  const gboolean deletes = gtk_widget_get_sensitive (gtk_widget_get_prev_sibling (button));
  g_autoptr (GError) error = NULL;

  if (bs_kept_draft_set_deleted (kept->path, deletes, &error))
    show_deleted (button, deletes);
  else
    bs_show_failure (GTK_WINDOW (gtk_widget_get_root (button)),
                     deletes ? _ ("The draft was not deleted") : _ ("The draft was not restored"),
                     error);
}

static GtkWidget *
make_row (BsKeptDraft *kept)
{
  g_autoptr (BsCorridorBoard) board = bs_draft_make_board (&kept->draft, NULL);
  g_autofree char *title =
      bs_printable (*kept->draft.title != '\0' ? kept->draft.title : _ ("My room"));
  g_autofree char *detail = describe (kept);
  g_autofree char *name = g_strjoin (". ", title, detail, NULL);
  GtkWidget *row = bs_row_new (12);
  GtkWidget *line = bs_row_new (6);
  GtkWidget *button =
      bs_add (line, bs_styled (g_object_new (GTK_TYPE_BUTTON, "child", row, "hexpand", TRUE, NULL),
                               "flat"));
  GtkWidget *deleter = bs_add (
      line, g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "margin-end", 8, NULL));

  gtk_widget_set_size_request (bs_add (row, bs_room_thumbnail_new (board, BS_LOOK_SERVERS)),
                               THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);

  GtkWidget *words = bs_add (row, bs_column_new (2));
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  bs_add (words, bs_ellipsized (bs_label_new (title, "strong")));
  bs_add (words, bs_label_new (detail, "small dim"));
  bs_set_accessible_name (button, name);
  g_signal_connect (button, "clicked", G_CALLBACK (open_kept), &kept->draft);
  g_object_set_data_full (G_OBJECT (deleter), "title", g_steal_pointer (&title), g_free);
  g_signal_connect (deleter, "clicked", G_CALLBACK (on_delete_clicked), kept);
  show_deleted (deleter, FALSE);
  return line;
}

void
bs_editor_show_kept (BsWindow *window)
{
  g_autoptr (GPtrArray) drafts = bs_editor_list_kept (editor_of (window));

  if (drafts->len == 0)
    {
      bs_show_error (GTK_WINDOW (window), _ ("No drafts are kept yet"),
                     _ ("When another level takes the place of one that you have not saved, "
                        "yours is kept here."));
      return;
    }

  GtkWidget *list = bs_column_new (0);
  for (guint i = 0; i < drafts->len; i++)
    bs_add (list, make_row (drafts->pdata[i]));
  g_object_set_data_full (G_OBJECT (list), "drafts", g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  bs_ask_with_form (
      GTK_WINDOW (window),
      &(BsFormQuestion){ _ ("Drafts"),
                         _ ("These levels were not saved when another took their place. Choose "
                            "one to go on with it."),
                         bs_framed_list_new (list, _ ("Drafts")) });
}
