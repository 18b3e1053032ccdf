#include "games/corridor/ui/bs-charge-flight.h"

#include "ui/widgets/bs-magnifier.h"

#include <math.h>

#define SPARK_SIZE 54
#define N_TAIL_SPARKS 4
/* The gap between two sparks of the tail, as a fraction of the flight. */
#define TAIL_LAG 0.07F

static void
paint_spark (cairo_t *cr, const BsStamp *stamp)
{
  bs_paint_glow (cr, 50, 50, 50, bs_ink_fade (0xFFB81F, 0.9));
  if (stamp->details[0])
    bs_paint_box (cr, 41, 31, 18, 38, 5, 0xFFF3B0);
}

static gboolean
locate_boots (GtkWidget *page, BsGridView *view, const BsStill *still, graphene_point_t *boots)
{
  const BsViewport *viewport = bs_grid_view_get_viewport (view);
  const graphene_point_t origin = bs_viewport_origin (viewport);
  const float size = (float) bs_viewport_cell_size (viewport);

  return gtk_widget_compute_point (GTK_WIDGET (view), page,
                                   &GRAPHENE_POINT_INIT (origin.x + (still->snake.x + 0.5F) * size,
                                                         origin.y + (still->snake.y + 0.8F) * size),
                                   boots);
}

/* The charge rises first, and then curves towards Snake. */
static void
draw_charge (GtkWidget *page, GtkSnapshot *snapshot, graphene_point_t from, graphene_point_t to,
             float flown)
{
  for (int tail = N_TAIL_SPARKS; tail >= 0; tail--)
    {
      const float share = flown - TAIL_LAG * (float) tail;
      const int size = bs_magnify (page, SPARK_SIZE - 8 * tail);

      if (share >= 0 && share < 1)
        bs_stamp_draw (
            page, snapshot, &(BsStamp){ paint_spark, BS_STAMP_BOUNDS (0), { tail == 0 } },
            from.x + (to.x - from.x) * share * share - (float) size / 2,
            from.y + (to.y - from.y) * sinf (share * (float) G_PI_2) - (float) size / 2, size);
    }
}

void
bs_charge_flight_draw (GtkWidget *page, GtkSnapshot *snapshot, BsMovePanel *panel, BsGridView *view,
                       const BsCorridorScene *scene)
{
  const BsMoveFilm *film = &scene->film;
  const float progress = bs_grid_view_get_progress (view);

  if (progress >= 1 || film->walk_ms == 0 || scene->room.board->kit.n_charges == 0)
    return;

  const guint64 steps = bs_corridor_get_event (scene->position)->action.number;
  const BsStill still = bs_move_film_get_still (film, progress);
  /* The end of the tail arrives as the walk ends. */
  const float flown = progress * (float) bs_move_film_get_ms (film) / (float) film->walk_ms
                      * (1 + N_TAIL_SPARKS * TAIL_LAG);
  graphene_point_t from, boots;

  for (guint bit = 0; bit < BS_N_WEIGHTS; bit++)
    if ((steps >> bit & 1) != 0 && bs_move_panel_locate_charges (panel, bit, page, &from)
        && locate_boots (page, view, &still, &boots))
      draw_charge (page, snapshot, from, boots, flown);
}
