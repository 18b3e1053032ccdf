#include "classroom/ui/bs-hand-in-actions.h"

#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-exchange.h"
#include "classroom/model/bs-markbook.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/ui/bs-classroom-window.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/shell/bs-file-actions.h"

#include <glib/gi18n.h>

static gboolean
allows_profiles (BsWindow *window)
{
  return g_settings_get_boolean (bs_window_get_settings (window), "allow-profiles");
}

/* Keys of a window's data while its file chooser is open: the pupil's name, and the assignment if
 * it is not all their progress. */
#define PUPIL "handing-in-as"
#define ASSIGNMENT "handing-in"

/* Returns FALSE after saying why not. */
static gboolean
write_file (GtkWindow *window, const BsAssignment *assignment, const char *pupil, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (bs_profile_hand_in (bs_window_get_profile (BS_WINDOW (window)), assignment, pupil, path,
                          &error))
    return TRUE;
  bs_show_save_failure (window, path, error);
  return FALSE;
}

static void
write_for_teacher (GtkWindow *window, const char *path)
{
  const BsRoute *route = bs_window_get_route (BS_WINDOW (window));
  const gboolean is_on_checklist = g_str_equal (route->screen, BS_SCREEN_ASSIGNMENT);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text =
      g_strdup_printf (_ ("Saved as “%s”. That is the file for your teacher."), name);

  if (!write_file (window, g_object_get_data (G_OBJECT (window), ASSIGNMENT),
                   g_object_get_data (G_OBJECT (window), PUPIL), path))
    return;
  /* These two show whether the work was handed in. */
  if (g_str_equal (route->screen, BS_SCREEN_HOME) || is_on_checklist)
    bs_window_go (BS_WINDOW (window), *route);
  /* The checklist names the file itself, and a toast would cover its buttons. */
  if (!is_on_checklist)
    bs_window_show_toast (BS_WINDOW (window), text, NULL);
}

/* Here and below, an empty @key stands for all of the pupil's results. */
static char *
hand_in_as (GtkWindow *window, const char *typed, const char *key)
{
  char *pupil = bs_label_clean (typed);

  if (pupil == NULL)
    return g_strdup (_ ("Type your name, so that your teacher knows whose results these are."));

  BsAssignment *assignment = bs_window_find_assignment (BS_WINDOW (window), key);
  g_autofree char *name = assignment != NULL
                              ? g_strjoin (" - ", pupil, bs_assignment_title (assignment), NULL)
                              : g_strdup_printf (_ ("Results of %s"), pupil);

  g_object_set_data_full (G_OBJECT (window), PUPIL, pupil, g_free);
  g_object_set_data_full (G_OBJECT (window), ASSIGNMENT, assignment,
                          assignment != NULL ? (GDestroyNotify) bs_assignment_unref : NULL);
  bs_choose_path_to_save (window, _ ("Hand In"), name, BS_HAND_IN_EXTENSION, write_for_teacher);
  return NULL;
}

static void
hand_in_now (GSimpleAction *action, GVariant *key, gpointer window)
{
  g_autoptr (BsHandIn) identity = bs_identity_read (bs_window_get_profile_folder (window));

  g_free (hand_in_as (window, identity->name, g_variant_get_string (key, NULL)));
}

/* NULL if nothing is left to do. */
static char *
warn_of_undone_items (BsWindow *window, const BsAssignment *assignment)
{
  const GPtrArray *results = bs_window_get_results (window);

  if (assignment == NULL || bs_assignment_next_item (assignment, results) == 0)
    return NULL;

  const guint count = assignment->items->len - bs_assignment_count_done (assignment, results);

  return g_strdup_printf (
      ngettext ("%u item is not done yet.", "%u items are not done yet.", count), count);
}

static void
ask_whose (BsWindow *window, const char *key)
{
  g_autoptr (BsHandIn) identity = bs_identity_read (bs_window_get_profile_folder (window));
  g_autoptr (BsAssignment) assignment = bs_window_find_assignment (window, key);
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new_string (key));
  g_autofree char *heading =
      assignment != NULL ? g_strdup_printf (_ ("Hand in “%s”"), bs_assignment_title (assignment))
                         : g_strdup (_ ("Hand in all your results"));
  g_autofree char *owner =
      identity->name != NULL
          ? bs_owner_text (identity->name)
          : g_strdup (_ ("Type your name, so that your teacher knows whose results these are."));
  g_autofree char *warning = warn_of_undone_items (window, assignment);
  g_autofree char *body = g_strjoin ("\n", owner, warning, NULL);

  if (identity->name != NULL)
    bs_ask_to_choose (GTK_WINDOW (window), heading, body,
                      (const BsOffer[]){ { _ ("Not _You?"), "win.not-you" },
                                         { _ ("_Hand In…"), "win.hand-in-now", TRUE },
                                         { NULL } },
                      target);
  else
    bs_ask_for_text (GTK_WINDOW (window), &(BsTextQuestion){ .heading = heading,
                                                             .body = body,
                                                             .field_name = _ ("Your name"),
                                                             .accept = _ ("_Hand In…"),
                                                             .subject = key,
                                                             .func = hand_in_as });
}

static void
hand_in_assignment (GSimpleAction *action, GVariant *key, gpointer window)
{
  ask_whose (window, g_variant_get_string (key, NULL));
}

/* From the main menu: the assignment on show, or else the only one. */
static void
hand_in (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const char *shown = bs_route_get_assignment (bs_window_get_route (window));
  g_autoptr (GPtrArray) current =
      bs_coursework_list (bs_window_get_profile_folder (window), BS_COURSEWORK_CURRENT);

  if (shown != NULL)
    ask_whose (window, shown);
  else if (current->len <= 1)
    ask_whose (window, current->len == 1 ? ((const BsAssignment *) current->pdata[0])->key : "");
  else
    {
      bs_window_go (window, (BsRoute){ BS_SCREEN_HOME });
      bs_window_show_toast (window, _ ("Open the assignment that you want to hand in."), NULL);
    }
}

static void
write_for_home (GtkWindow *window, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text =
      g_strdup_printf (_ ("Saved as “%s”. Open it on another computer to go on there."), name);

  if (write_file (window, NULL, NULL, path))
    bs_window_show_toast (BS_WINDOW (window), text, NULL);
}

static void
take_progress (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (BsHandIn) identity = bs_identity_read (bs_window_get_profile_folder (window));
  /* Translators: a file name; %s is the pupil’s name. */
  g_autofree char *name = identity->name != NULL
                              ? g_strdup_printf (_ ("Progress of %s"), identity->name)
                              : g_strdup (_ ("Progress"));

  bs_choose_path_to_save (window, _ ("Take My Progress Home"), name, BS_HAND_IN_EXTENSION,
                          write_for_home);
}

static void
merge (BsWindow *window, const BsHandIn *work)
{
  g_autoptr (GError) error = NULL;
  guint n_new;

  if (!bs_profile_merge (bs_window_get_profile (window), work, &n_new, &error))
    {
      bs_show_failure (GTK_WINDOW (window), _ ("The results were not added"), error);
      return;
    }

  g_autofree char *text =
      n_new == 0 ? g_strdup (_ ("You already have all the results in that file."))
                 : g_strdup_printf (ngettext ("%u result was added to your progress.",
                                              "%u results were added to your progress.", n_new),
                                    n_new);

  bs_window_go (window, (BsRoute){ BS_SCREEN_HOME });
  bs_window_show_toast (window, text, NULL);
}

static BsHandIn *
load_target (BsWindow *window, GVariant *path)
{
  g_autoptr (GError) error = NULL;
  BsHandIn *work = bs_hand_in_load (g_variant_get_bytestring (path), &error);

  if (work == NULL)
    bs_window_show_open_error (window, g_variant_get_bytestring (path), error);
  return work;
}

static void
merge_as_own (GSimpleAction *action, GVariant *path, gpointer window)
{
  g_autoptr (BsHandIn) work = load_target (window, path);

  if (work != NULL)
    merge (window, work);
}

/* The folder of the profile that @work belongs to, or NULL. */
static char *
find_owner (const BsHandIn *work)
{
  g_autofree char *root = bs_profile_default_folder ();
  g_autoptr (GArray) entries = bs_profiles_list (root);

  for (guint i = 0; i < bs_profiles_count_present (entries); i++)
    if (bs_hand_in_belongs_to (work, g_array_index (entries, BsProfileEntry, i).folder))
      return g_strdup (g_array_index (entries, BsProfileEntry, i).folder);
  return NULL;
}

/* Merges the file into its owner's profile, which is added if there is none. */
static void
merge_apart (GSimpleAction *action, GVariant *path, gpointer window)
{
  g_autoptr (BsHandIn) work = allows_profiles (window) ? load_target (window, path) : NULL;

  if (work == NULL)
    return;

  g_autoptr (GError) error = NULL;
  g_autofree char *root = bs_profile_default_folder ();
  g_autofree char *folder = find_owner (work);

  if (folder == NULL)
    folder = bs_profiles_add (root, work->name, &error);
  if (folder == NULL)
    {
      bs_show_failure (window, _ ("The results were not added"), error);
      return;
    }
  gtk_widget_activate_action (window, "app.use-profile", "^ay", folder);
  merge (window, work);
}

static gboolean
has_classes (void)
{
  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  return books->len > 0;
}

void
bs_window_open_hand_in (BsWindow *window, const char *path, const BsHandIn *work)
{
  if (bs_hand_in_belongs_to (work, bs_window_get_profile_folder (window)))
    {
      merge (window, work);
      return;
    }

  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new_bytestring (path));
  g_autofree char *owner = allows_profiles (window) ? find_owner (work) : NULL;
  g_autofree char *heading =
      work->name != NULL ? g_strdup_printf (_ ("This file holds the work of %s"), work->name)
                         : g_strdup (_ ("This file does not say whose work it is"));
  BsOffer offers[3] = { { NULL } };
  guint n_offers = 0;

  /* On a login with classes, a stranger's homework is most likely there to be marked. */
  if (owner == NULL && work->assignments->len == 1 && has_classes ())
    offers[n_offers++] = (BsOffer){ _ ("Mar_k It"), "win.mark-file", TRUE };
  else if (allows_profiles (window))
    offers[n_offers++] =
        (BsOffer){ owner != NULL ? _ ("Change to That _Profile") : _ ("Add as a New _Profile"),
                   "win.merge-apart" };
  if (owner == NULL)
    offers[n_offers] = (BsOffer){ _ ("It Is _Mine"), "win.merge-as-own" };
  bs_ask_to_choose (
      GTK_WINDOW (window), heading,
      owner != NULL
          ? _ ("It belongs to another profile on this login.")
          : _ ("If it is yours, from another computer, its results join your progress for good."),
      offers, target);
}

static const GActionEntry actions[] = {
  { "hand-in", hand_in },
  { "hand-in-assignment", hand_in_assignment, "s" },
  { "hand-in-now", hand_in_now, "s" },
  { "take-progress", take_progress },
  { "merge-as-own", merge_as_own, "ay" },
  { "merge-apart", merge_apart, "ay" },
  { NULL },
};

const BsFeature bs_hand_in_feature = { .actions = actions };
