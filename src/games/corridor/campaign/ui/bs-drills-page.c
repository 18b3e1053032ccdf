#include "games/corridor/campaign/ui/bs-drills-page.h"

#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/ui/bs-corridor-briefing.h"
#include "games/corridor/ui/bs-corridor-tabs.h"
#include "games/corridor/ui/bs-hall.h"
#include "play/text/bs-game-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 1200
#define STAR_SIZE 15

static GtkWidget *
make_caption (guint drill, guint stars)
{
  g_autofree char *name = g_strdup_printf ("%u · %s", drill, bs_drill_name (drill));
  GtkWidget *caption = bs_column_new (0);

  if (stars > 0)
    bs_add (caption, bs_stars_new (stars, STAR_SIZE));
  g_object_set (bs_add (caption, bs_centred (bs_paragraph_new (name, "small name"))), "yalign", 0.0,
                "width-chars", 10, "max-width-chars", 10, NULL);
  return caption;
}

/* Snake stands at the next drill, and every other open one is a terminal. */
static GtkWidget *
add_drill (BsHall *hall, const BsCorridorSummary *summary, guint drill, gboolean is_next)
{
  const gboolean is_open = bs_corridor_summary_drill_is_open (summary, drill);
  const guint stars = summary->drill_stars[drill];
  const BsArt art = !is_open    ? BS_ART_LOCK_CLOSED
                    : is_next   ? BS_ART_SNAKE
                    : stars > 0 ? BS_ART_TERMINAL_OPEN
                                : BS_ART_TERMINAL;
  g_autofree char *title = bs_drill_title (drill);
  g_autofree char *state = is_open ? bs_stars_text (stars, BS_MAX_STARS)
                                   : g_strdup_printf (_ ("Win drill %u to open it"), drill - 1);
  g_autofree char *name = g_strdup_printf ("%s. %s", title, state);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "sensitive", is_open, NULL);

  if (is_open)
    bs_button_set_code (button, bs_drill_code (drill));
  else
    bs_set_tooltip (button, state);
  bs_hall_add (hall, button, art, make_caption (drill, stars), stars > 0);
  bs_set_accessible_name (button, name);
  return button;
}

BsPage *
bs_drills_page_new (BsProgress *progress)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (bs_progress_get_results (progress));
  g_autofree char *stars =
      bs_stars_text (bs_corridor_summary_count_stars (&summary), BS_N_DRILLS * BS_MAX_STARS);
  const guint next = MAX (1, bs_corridor_summary_next_drill (&summary));
  BsPage *page = bs_page_new (_ ("Corridor"));
  GtkWidget *content =
      bs_styled (g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "homogeneous", TRUE, NULL),
                 "halls");

  bs_page_set_night (page);
  bs_page_set_titles (page, _ ("Corridor"), stars);
  bs_add (GTK_WIDGET (page), bs_corridor_tabs_new ("drills"));
  for (guint chapter = 0; chapter < BS_N_DRILL_CHAPTERS; chapter++)
    {
      BsHall *hall = bs_hall_new (bs_drill_chapter_look (chapter), bs_drill_chapter_name (chapter));

      bs_add (content, GTK_WIDGET (hall));
      for (guint i = 1; i <= BS_DRILLS_PER_CHAPTER; i++)
        {
          const guint drill = chapter * BS_DRILLS_PER_CHAPTER + i;
          GtkWidget *tile = add_drill (hall, &summary, drill, drill == next);

          if (drill == next)
            bs_page_set_default_focus (page, bs_styled (tile, "next"), tile);
        }
    }
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  return page;
}
