#include "games/corridor/tower/model/bs-floor-ahead.h"

/* Its thread holds a reference too, so an order can be dropped without waiting. */
typedef struct
{
  guint32 seed;
  guint number;
  BsFloor floor;
} Order;

static Order *order;
static GThread *thread; /* that fills the order, until it is joined */

static gpointer
generate (gpointer data)
{
  Order *own = data;

  own->floor = bs_floor_generate (own->seed, own->number);
  g_atomic_rc_box_release (own);
  return NULL;
}

static gboolean
is_ordered (guint32 seed, guint number)
{
  return order != NULL && order->seed == seed && order->number == number;
}

void
bs_floor_prepare (guint32 seed, guint number)
{
  if (is_ordered (seed, number))
    return;
  g_clear_pointer (&thread, g_thread_unref);
  g_clear_pointer (&order, g_atomic_rc_box_release);
  order = g_atomic_rc_box_new (Order);
  *order = (Order){ seed, number };
  thread = g_thread_new ("floor", generate, g_atomic_rc_box_acquire (order));
}

BsFloor
bs_floor_fetch (guint32 seed, guint number)
{
  if (!is_ordered (seed, number))
    return bs_floor_generate (seed, number);
  g_clear_pointer (&thread, g_thread_join);
  return order->floor;
}
