#include "games/corridor/model/bs-way-back.h"

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-search-task.h"

struct _BsWayBack
{
  BsMatch *match;
  guint index; /* of the position being searched */
  BsSearchTask *search;
  BsWayBackFunc found;
  gpointer data;
};

static void search_earlier (BsWayBack *self);

static void
on_searched (BsPosition *unused, BsRefusal refusal, gpointer data)
{
  BsWayBack *self = data;

  g_clear_pointer (&self->search, bs_search_task_free);
  if (refusal == BS_REFUSAL_NO_WAY_LEFT)
    search_earlier (self);
  else if (self->index + 1 < bs_match_get_index (self->match))
    self->found (self->index, self->data);
}

static void
search_earlier (BsWayBack *self)
{
  if (self->index > 0)
    self->search = bs_search_task_new (bs_match_get_position_at (self->match, --self->index), 0,
                                       on_searched, self);
}

BsWayBack *
bs_way_back_new (BsMatch *match, BsWayBackFunc found, gpointer data)
{
  BsWayBack *self = g_new (BsWayBack, 1);

  *self = (BsWayBack){ match, bs_match_get_index (match), .found = found, .data = data };
  /* There is always a way from the start. */
  if (self->index > 1)
    search_earlier (self);
  return self;
}

void
bs_way_back_free (BsWayBack *self)
{
  g_clear_pointer (&self->search, bs_search_task_free);
  g_free (self);
}
