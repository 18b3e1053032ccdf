#include "ui/dialogs/bs-file-chooser.h"

#include "platform/bs-disk.h"
#include "ui/dialogs/bs-dialogs.h"

#include <glib/gi18n.h>

/* In characters, which leaves room for the extension in a name of 255 bytes. */
#define MAX_NAME_LENGTH 60

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *parent;
  GBytes *contents; /* NULL unless they are to be written */
  BsPathFunc done;
  const char *extension; /* a string literal; NULL unless a file is saved */
} Choice;

/* Where the last choice was made, for the next one to start there. */
static char *last_folder;

static void
end_choice (Choice *self)
{
  g_signal_handlers_disconnect_by_data (self->parent, self);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_object_unref (self->chooser);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_free (self);
}

/* A file with no extension would not open by double click. Returns NULL, and asks again, if adding
 * one names a file that exists: only the chooser asks before replacing. */
static GFile *
add_extension (const Choice *self, GFile *typed)
{
  g_autofree char *name = g_file_get_basename (typed);

  if (self->extension == NULL || g_regex_match_simple (".\\.[a-zA-Z]{2,12}$", name, 0, 0)
      || g_file_query_exists (typed, NULL))
    return g_object_ref (typed);

  g_autofree char *whole = g_strconcat (name, self->extension, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (typed);
  g_autoptr (GFile) file = g_file_get_child (folder, whole);

  if (!g_file_query_exists (file, NULL))
    return g_steal_pointer (&file);
  gtk_file_chooser_set_file (GTK_FILE_CHOOSER (self->chooser), file, NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
  return NULL;
}

static void
on_response (Choice *self, int response)
{
  g_autoptr (GFile) typed = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser))
                                : NULL;
  g_autoptr (GFile) file = typed != NULL ? add_extension (self, typed) : NULL;

  if (typed != NULL && file == NULL)
    return;

  g_autoptr (GBytes) contents = g_steal_pointer (&self->contents);
  g_autoptr (GError) error = NULL;
  const Choice choice = *self;

  end_choice (self);
  if (file == NULL)
    return;

  const char *path = g_file_peek_path (file);
  g_free (last_folder);
  last_folder = path != NULL ? g_path_get_dirname (path) : NULL;
  if (path == NULL)
    bs_show_error (choice.parent, _ ("That file is not on this computer"),
                   _ ("Choose a file in a local or mounted folder."));
  else if (contents == NULL || bs_disk_write (path, contents, &error))
    choice.done (choice.parent, path);
  else
    bs_show_save_failure (choice.parent, path, error);
}

static GtkFileChooser *
new_choice (GtkWindow *parent, const char *title, GtkFileChooserAction action,
            const char *extension, GBytes *contents, BsPathFunc done)
{
  Choice *self = g_new (Choice, 1);

  *self = (Choice){
    .chooser = gtk_file_chooser_native_new (
        title, parent, action, action == GTK_FILE_CHOOSER_ACTION_SAVE ? _ ("_Save") : _ ("_Open"),
        _ ("_Cancel")),
    .parent = parent,
    .contents = contents != NULL ? g_bytes_ref (contents) : NULL,
    .done = done,
    .extension = extension,
  };
  g_autoptr (GFile) folder = last_folder != NULL ? g_file_new_for_path (last_folder) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (self->chooser), folder, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_response), self);
  g_signal_connect_swapped (parent, "unrealize", G_CALLBACK (end_choice), self);
  return GTK_FILE_CHOOSER (self->chooser);
}

void
bs_choose_file_of_kind (GtkWindow *parent, const char *title, const char *kind,
                        const char *const *suffixes, BsPathFunc chosen)
{
  GtkFileChooser *chooser =
      new_choice (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL, chosen);
  g_autoptr (GtkFileFilter) some = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  const char *downloads = g_get_user_special_dir (G_USER_DIRECTORY_DOWNLOAD);
  g_autoptr (GFile) start =
      last_folder == NULL && downloads != NULL ? g_file_new_for_path (downloads) : NULL;

  /* Start in Downloads, since most files come from a learning platform. */
  if (start != NULL)
    gtk_file_chooser_set_current_folder (chooser, start, NULL);
  gtk_file_filter_set_name (some, kind);
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (some, *suffixes);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, some);
  gtk_file_chooser_add_filter (chooser, all);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
bs_choose_file_to_open (GtkWindow *parent, BsPathFunc chosen)
{
  bs_choose_file_of_kind (
      parent, _ ("Open a File"), _ ("Matches, assignments and results"),
      (const char *const[]){ "bsnake", "bsassignment", "bsresults", "json", "zip", NULL }, chosen);
}

void
bs_choose_folder (GtkWindow *parent, const char *title, BsPathFunc chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_choice (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL, chosen)));
}

void
bs_choose_file_to_save (GtkWindow *parent, const char *title, const char *name,
                        const char *extension, GBytes *contents, BsPathFunc saved)
{
  GtkFileChooser *chooser =
      new_choice (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, extension, contents, saved);
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_LENGTH));
  /* FAT, on a memory stick, forbids these characters. */
  g_autofree char *file_name =
      g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|", '-'), extension, NULL);

  gtk_file_chooser_set_current_name (chooser, file_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
bs_choose_path_to_save (GtkWindow *parent, const char *title, const char *name,
                        const char *extension, BsPathFunc chosen)
{
  bs_choose_file_to_save (parent, title, name, extension, NULL, chosen);
}
