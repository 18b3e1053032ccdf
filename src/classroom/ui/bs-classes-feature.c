/* Opening, adding to and deleting the classes that this login keeps. */
#include "classroom/model/bs-zip.h"
#include "classroom/ui/bs-class-page.h"
#include "classroom/ui/bs-classroom-window.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/shell/bs-window.h"

#include <glib/gi18n.h>

#define SCREEN_CLASS "class"

static gboolean
shows_class (gpointer window)
{
  return BS_IS_CLASS_PAGE (bs_window_get_page (window));
}

/* Takes ownership of @session. */
static void
show_session (gpointer window, BsClassSession *session)
{
  /* Names stay hidden, since the projector is probably still on. */
  if (bs_window_get_class_session (window) != NULL
      && bs_window_get_class_session (window)->hides_names)
    bs_class_session_hide_names (session, TRUE);
  bs_window_set_class_session (window, session);
  bs_window_go (window, (BsRoute){ SCREEN_CLASS });
}

static BsPage *
build_class (BsWindow *window)
{
  return bs_window_get_class_session (window) != NULL
             ? bs_class_page_new (bs_window_get_class_session (window))
             : bs_features_find_screen (BS_SCREEN_TEACHERS)->build (window);
}

static void
open_source (GtkWindow *window, const char *path)
{
  show_session (window, bs_class_session_new_for_source (path));
}

static void
add_source (GtkWindow *window, const char *path)
{
  if (shows_class (window)
      && !bs_class_session_add_source (bs_window_get_class_session (window), path))
    bs_show_error (window, _ ("Nothing was added"),
                   _ ("This class has as many downloads and folders as it can. Start a new one."));
}

static gboolean
open_file (BsWindow *window, const char *path, GError **error)
{
  const gboolean is_work = g_str_has_suffix (path, BS_HAND_IN_EXTENSION);

  /* A late pupil's file, dropped on the class, is not meant for the teacher's own profile. */
  if (is_work && shows_class (window))
    add_source (GTK_WINDOW (window), path);
  else if (g_file_test (path, G_FILE_TEST_IS_DIR) || bs_zip_recognise (path))
    open_source (GTK_WINDOW (window), path);
  else
    return FALSE;
  return TRUE;
}

static void
mark_file (GSimpleAction *action, GVariant *path, gpointer window)
{
  open_source (window, g_variant_get_bytestring (path));
}

static void
choose_folder (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_choose_folder (window, _ ("Open a Class Folder"),
                    g_str_has_prefix (g_action_get_name (G_ACTION (action)), "add") ? add_source
                                                                                    : open_source);
}

static void
choose_file (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_choose_file_of_kind (
      window, _ ("Open the Pupils’ Work"), _ ("ZIPs and handed-in files"),
      (const char *const[]){ "zip", "bsresults", NULL },
      g_str_has_prefix (g_action_get_name (G_ACTION (action)), "add") ? add_source : open_source);
}

/* NULL if it has gone. */
static BsMarkbook *
find_book (GVariant *id)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  for (guint i = 0; i < books->len; i++)
    {
      g_autofree char *own = g_path_get_basename (((BsMarkbook *) books->pdata[i])->folder);

      if (g_str_equal (own, g_variant_get_string (id, NULL)))
        return g_ptr_array_steal_index (books, i);
    }
  return NULL;
}

static void
confirm (gpointer window, const char *heading, const char *body, const char *label,
         const char *action, const char *target)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string (target));
  g_autofree char *detailed = g_action_print_detailed_name (action, value);

  bs_ask_before_destroying (window, heading, body, &(BsOffer){ label, detailed }, NULL);
}

static void
show_class (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autoptr (BsMarkbook) book = find_book (id);

  if (book == NULL)
    bs_window_go (window, (BsRoute){ BS_SCREEN_TEACHERS });
  else if (book->error == NULL)
    show_session (window, bs_class_session_new (g_steal_pointer (&book)));
  else
    {
      g_autofree char *path = g_build_filename (book->folder, BS_MARKBOOK_FILE, NULL);
      g_autofree char *cause = bs_open_error_text (path, book->error);

      confirm (window, _ ("This class cannot be read."), cause, _ ("_Delete"), "win.delete-class",
               g_variant_get_string (id, NULL));
    }
}

static char *
name_new_class (GtkWindow *window, const char *text, const char *unused)
{
  g_autoptr (BsMarkbook) book = bs_markbook_new (text);

  if (book->name == NULL)
    return g_strdup (_ ("Type a name for the class."));
  show_session (window, bs_class_session_new (g_steal_pointer (&book)));
  return NULL;
}

static void
new_class (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_ask_for_text (window, &(BsTextQuestion){
                               _ ("New Class"),
                               _ ("Type its name. Its list, work and marks stay on this computer."),
                               _ ("Name"), "", _ ("_Add"), .func = name_new_class });
}

static void
ask_to_delete (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (!shows_class (window))
    return;

  const BsMarkbook *book = bs_window_get_class_session (window)->book;
  g_autofree char *id = g_path_get_basename (book->folder);
  g_autofree char *heading = g_strdup_printf (_ ("Delete the class “%s”?"), book->name);

  confirm (
      window, heading,
      _ ("Its list, its marks and its copies of the pupils’ work go for good. The files that you "
         "opened stay where they are."),
      _ ("_Delete"), "win.delete-class", id);
}

static void
delete_class (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autoptr (BsMarkbook) book = shows_class (window) ? NULL : find_book (id);
  g_autoptr (GError) error = NULL;

  if (shows_class (window) ? !bs_class_session_delete (bs_window_get_class_session (window), &error)
                           : book != NULL && !bs_markbook_delete (book, &error))
    {
      bs_show_failure (window, _ ("The class was not deleted"), error);
      return;
    }
  /* Go back first, so that Back cannot lead to the deleted class. */
  if (shows_class (window))
    bs_window_go_back (window);
  bs_window_go (window, (BsRoute){ BS_SCREEN_TEACHERS });
  bs_window_set_class_session (window, NULL);
}

static void
ask_to_remove (GSimpleAction *action, GVariant *source, gpointer window)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Remove the work from “%s”?"), g_variant_get_string (source, NULL));

  confirm (
      window, heading,
      _ ("The class’s copies of it go, and with them the marks that it earned. The original stays "
         "where it is."),
      _ ("_Remove"), "win.remove-work", g_variant_get_string (source, NULL));
}

static void
remove_work (GSimpleAction *action, GVariant *source, gpointer window)
{
  if (shows_class (window))
    bs_class_session_remove_source (bs_window_get_class_session (window),
                                    g_variant_get_string (source, NULL));
}

static const BsScreen screens[] = {
  { SCREEN_CLASS, build_class, BS_HELP_CLASSROOM },
  { NULL },
};

static const GActionEntry actions[] = {
  { "open-class", choose_folder },
  { "add-class-folder", choose_folder },
  { "open-class-file", choose_file },
  { "add-class-file", choose_file },
  { "mark-file", mark_file, "ay" },
  { "show-class", show_class, "s" },
  { "new-class", new_class },
  { "ask-to-delete-class", ask_to_delete },
  { "delete-class", delete_class, "s" },
  { "ask-to-remove-work", ask_to_remove, "s" },
  { "remove-work", remove_work, "s" },
  { NULL },
};

const BsFeature bs_classes_feature = {
  .screens = screens,
  .actions = actions,
  .open_file = open_file,
};
