#include "games/corridor/campaign/ui/bs-drills-page.h"

#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/ui/bs-corridor-tabs.h"
#include "play/text/bs-game-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 980
#define MARK_SIZE 18

static GtkWidget *
make_tile (const BsCorridorSummary *summary, guint drill)
{
  const gboolean is_open = bs_corridor_summary_drill_is_open (summary, drill);
  g_autofree char *number = g_strdup_printf ("%u", drill);
  g_autofree char *title = bs_drill_title (drill);
  g_autofree char *state = is_open ? bs_stars_text (summary->drill_stars[drill], BS_MAX_STARS)
                                   : g_strdup_printf (_ ("Win drill %u to open it"), drill - 1);
  g_autofree char *name = g_strdup_printf ("%s. %s", title, state);
  GtkWidget *tile = is_open ? bs_code_button_new ("", bs_drill_code (drill)) : gtk_button_new ();
  GtkWidget *content = bs_column_new (2);
  GtkWidget *top = bs_add (content, bs_row_new (0));

  gtk_widget_set_hexpand (bs_add (top, bs_label_new (number, "heading-2")), TRUE);
  bs_add (top, is_open ? bs_stars_new (summary->drill_stars[drill], MARK_SIZE)
                       : bs_sprite_new (BS_ART_LOCK_CLOSED, MARK_SIZE));
  g_object_set (bs_add (content, bs_paragraph_new (bs_drill_name (drill), "small")), "width-chars",
                10, "max-width-chars", 10, NULL);
  g_object_set (tile, "child", content, "valign", GTK_ALIGN_FILL, NULL);
  bs_set_tooltip (tile, state);
  if (!is_open)
    gtk_widget_set_sensitive (tile, FALSE);
  bs_set_accessible_name (tile, name);
  /* The tooltip would be read as well. */
  bs_set_accessible_description (tile, "");
  return bs_styled (tile, "card drill");
}

BsPage *
bs_drills_page_new (BsProgress *progress)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (bs_progress_get_results (progress));
  g_autofree char *stars =
      bs_stars_text (bs_corridor_summary_count_stars (&summary), BS_N_DRILLS * BS_MAX_STARS);
  const guint next = MAX (1, bs_corridor_summary_next_drill (&summary));
  BsPage *page = bs_page_new (_ ("Corridor"));
  GtkWidget *content = bs_styled (bs_column_new (10), "content");

  bs_page_set_night (page);
  bs_page_set_titles (page, _ ("Corridor"), stars);
  bs_add (GTK_WIDGET (page), bs_corridor_tabs_new ("drills"));
  for (guint chapter = 0; chapter < BS_N_DRILL_CHAPTERS; chapter++)
    {
      GtkWidget *section = bs_add (content, bs_column_new (6));

      bs_add (section, bs_label_new (bs_drill_chapter_name (chapter), "strong"));

      GtkWidget *row = bs_add (section, bs_row_new (10));
      gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
      for (guint i = 1; i <= BS_DRILLS_PER_CHAPTER; i++)
        {
          const guint drill = chapter * BS_DRILLS_PER_CHAPTER + i;
          GtkWidget *tile = bs_add (row, make_tile (&summary, drill));

          if (drill == next)
            bs_page_set_default_focus (page, bs_styled (tile, "next"), tile);
        }
    }
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  return page;
}
