/* The campaign in the window: its map, and its place on the home and Progress pages. */
#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/campaign/ui/bs-heist-building.h"
#include "games/corridor/campaign/ui/bs-star-record.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

static gboolean
suggest (const GPtrArray *results, BsSuggestion *suggestion)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);
  const guint heist = bs_corridor_summary_next_heist (&summary);

  if (heist == 0)
    return FALSE;
  *suggestion = (BsSuggestion){
    bs_heist_title (heist),
    g_strdup (bs_corridor_summary_count_heists_won (&summary) == 0
                  ? _ ("New here? Start with this one.")
                  : _ ("Your next heist")),
    bs_code_button_new (_ ("_Play"), bs_heist_code (heist)),
  };
  return TRUE;
}

static GtkWidget *
make_building (const GPtrArray *results)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);

  return bs_heist_building_new (&summary);
}

static void
add_stars (GtkWidget *column, const GPtrArray *results)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);
  g_autofree char *won = bs_heists_won_text (bs_corridor_summary_count_heists_won (&summary));

  bs_add_star_record (column, bs_corridor_summary_count_heist_stars (&summary), BS_N_HEISTS, won);
}

const BsFeature bs_heists_feature = {
  .suggest = suggest,
  .make_home_building = make_building,
  .add_progress_headline = add_stars,
};
