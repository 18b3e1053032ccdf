/* What the pages of board games share: a match that they follow and a board that shows it. */
#pragma once

#include "play/model/bs-match.h"
#include "play/ui/bs-grid-view.h"
#include "ui/widgets/bs-page.h"

#define BS_TYPE_MATCH_PAGE (bs_match_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (BsMatchPage, bs_match_page, BS, MATCH_PAGE, BsPage)

struct _BsMatchPageClass
{
  BsPageClass parent;

  /* The position has changed, for any reason. */
  void (*refresh) (BsMatchPage *self);

  /* The rest are optional. This one follows refresh when that reason is a new action. */
  void (*acted) (BsMatchPage *self);
  /* The board has another frame to show: see bs_grid_view_get_progress(). */
  void (*animated) (BsMatchPage *self);
  void (*hinted) (BsMatchPage *self, BsRefusal refusal);
  void (*cell_chosen) (BsMatchPage *self, int row, int column);
  void (*cell_inspected) (BsMatchPage *self, int row, int column);
  /* A key with neither Ctrl nor Alt; never in a replay. */
  gboolean (*play_key) (BsMatchPage *self, guint key, gboolean with_shift);
};

/* Call it once the page is built. It keeps @match alive, darkens the page and refreshes it for the
 * first time. */
void bs_match_page_start (BsMatchPage *self, BsMatch *match, BsGridView *board);
/* Whether an undo brought the match to where it is. */
gboolean bs_match_page_went_back (BsMatchPage *self);
void bs_match_page_zoom (BsMatchPage *self, int steps);
