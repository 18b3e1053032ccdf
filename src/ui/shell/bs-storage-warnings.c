#include "ui/shell/bs-storage-warnings.h"

#include "text/bs-error-text.h"
#include "ui/settings/bs-settings.h"
#include "ui/widgets/bs-banner.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* Keys of a box's data: the text that it shows, and whether it has warned of the preferences. */
#define SHOWN "shown"
#define WARNED "warned"

/* Puts @detail into @format, and frees it. */
static char *
format_taking (const char *format, char *detail)
{
  char *text = g_strdup_printf (format, detail);

  g_free (detail);
  return text;
}

static char *
describe_unsaved_match (BsLibrary *library, BsAutosave *autosave)
{
  const GError *own = autosave != NULL ? bs_autosave_get_error (autosave) : NULL;
  const GError *other = bs_library_get_error (library);

  if (own != NULL)
    /* Translators: %s is a whole sentence with the cause. */
    return format_taking (_ ("This match is not being saved. %s"), bs_error_text (own));
  if (other != NULL)
    /* Translators: %s is a whole sentence with the cause. */
    return format_taking (_ ("A match that you left has not been saved yet. %s"),
                          bs_error_text (other));
  return NULL;
}

static char *
describe_unsaved_progress (BsProfile *profile)
{
  const GError *error = bs_progress_get_error (bs_profile_get_progress (profile));
  /* Translators: %s is a whole sentence with the cause. */
  const char *warning = N_ ("Your progress is not being saved. %s");

  if (error == NULL)
    error = bs_profile_get_saver_error (profile, &warning);
  return error != NULL ? format_taking (_ (warning), bs_error_text (error)) : NULL;
}

char *
bs_storage_warnings_show_lasting (GtkWidget *box, BsProfile *profile, BsAutosave *autosave)
{
  g_autofree char *progress = describe_unsaved_progress (profile);
  g_autofree char *match = describe_unsaved_match (bs_profile_get_library (profile), autosave);
  g_autofree char *both = g_strconcat (progress != NULL ? progress : "", match, NULL);

  /* Rebuilding after each failed retry would replace the button under the pointer, and a screen
   * reader would repeat the banner. */
  if (g_strcmp0 (both, g_object_get_data (G_OBJECT (box), SHOWN)) == 0)
    return NULL;
  g_object_set_data_full (G_OBJECT (box), SHOWN, g_steal_pointer (&both), g_free);
  bs_box_clear (box);
  if (progress != NULL)
    bs_add (box, bs_banner_new (progress, "trouble"));
  if (match == NULL)
    return g_steal_pointer (&progress);

  GtkWidget *banner = bs_add (box, bs_banner_new (match, "trouble"));
  if (autosave != NULL && bs_autosave_get_error (autosave) != NULL)
    gtk_widget_set_focus_on_click (bs_add (banner, bs_button_new (_ ("_Save As…"), "win.save-as")),
                                   FALSE);
  return g_steal_pointer (&match);
}

static void
add_notice (GtkWidget *box, const char *format, char *detail)
{
  g_autofree char *text = format_taking (format, detail);

  bs_banner_add_dismiss (bs_add (box, bs_banner_new (text, "trouble")));
}

void
bs_storage_warnings_show_notices (GtkWidget *box, BsProfile *profile, GSettings *settings)
{
  BsSettingsFile *file = bs_settings_get_file (settings);
  const GError *unwritable = bs_settings_file_get_error (file);
  g_autofree char *preferences = bs_settings_file_take_set_aside (file);
  g_autofree char *progress = bs_progress_take_set_aside (bs_profile_get_progress (profile));
  g_autoptr (GError) unread = bs_progress_take_read_error (bs_profile_get_progress (profile));

  if (preferences != NULL)
    add_notice (box, _ ("The preferences file was damaged, and was set aside as “%s”."),
                bs_printable (preferences));
  if (unwritable != NULL && g_object_get_data (G_OBJECT (box), WARNED) == NULL)
    add_notice (box, _ ("Preferences will last only until you quit. %s"),
                bs_error_text (unwritable));
  g_object_set_data (G_OBJECT (box), WARNED, GINT_TO_POINTER (unwritable != NULL));
  if (unread != NULL)
    /* Translators: %s is a whole sentence with the cause. */
    add_notice (box, _ ("A file with some of your results could not be read. %s"),
                bs_error_text (unread));
  if (progress != NULL)
    add_notice (box, _ ("The progress file was damaged, and was set aside as “%s”."),
                bs_printable (progress));
}
