#include "gui/bs-troubles.h"

#include "gui/widgets/bs-banner.h"
#include "gui/widgets/bs-controls.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

/* @format takes @detail, which is freed. */
static char *
word (const char *format, char *detail)
{
  char *text = g_strdup_printf (format, detail);

  g_free (detail);
  return text;
}

char *
bs_troubles_show_lasting (GtkWidget *box, BsAutosave *autosave, BsProgress *progress)
{
  const GError *match_error = autosave != NULL ? bs_autosave_get_error (autosave) : NULL;
  char *text = NULL;

  bs_box_clear (box);
  if (bs_progress_get_error (progress) != NULL)
    {
      text = word (_ ("Your progress is not being saved. %s"),
                   bs_error_text (bs_progress_get_error (progress)));
      bs_add (box, bs_banner_new (text, "trouble"));
    }
  if (match_error != NULL)
    {
      g_free (text);
      /* Translators: %s is a whole sentence with the cause. */
      text = word (_ ("This match is not being saved. %s"), bs_error_text (match_error));

      GtkWidget *banner = bs_add (box, bs_banner_new (text, "trouble"));
      gtk_widget_set_focus_on_click (
          bs_add (banner, bs_button_new (_ ("_Save As…"), "win.save-as")), FALSE);
    }
  return text;
}

static void
add_news (GtkWidget *box, const char *format, char *detail)
{
  g_autofree char *text = word (format, detail);

  bs_banner_add_dismiss (bs_add (box, bs_banner_new (text, "trouble")));
}

void
bs_troubles_show_news (GtkWidget *box, BsApplication *application)
{
  const BsSettingsTrouble settings = bs_application_take_settings_trouble (application);
  g_autofree char *preferences = settings.set_aside;
  g_autoptr (GError) unwritable = settings.unwritable;
  g_autofree char *progress =
      bs_progress_take_set_aside (bs_application_get_progress (application));

  if (preferences != NULL)
    add_news (box, _ ("The preferences file was damaged, and was set aside as “%s”."),
              bs_printable (preferences));
  if (unwritable != NULL)
    add_news (box, _ ("Preferences will last only until you quit. %s"), bs_error_text (unwritable));
  if (progress != NULL)
    add_news (box, _ ("The progress file was damaged, and was set aside as “%s”."),
              bs_printable (progress));
}
