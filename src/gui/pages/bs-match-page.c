#include "gui/pages/bs-match-page.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-directions.h"
#include "gui/widgets/bs-replay-bar.h"

typedef struct
{
  BsMatch *match;
  BsGridView *board;
} BsMatchPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BsMatchPage, bs_match_page, BS_TYPE_PAGE)

static void
follow (BsMatchPage *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

void
bs_match_page_start (BsMatchPage *self, BsMatch *match, BsGridView *board)
{
  BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);
  const BsMatchPageClass *klass = BS_MATCH_PAGE_GET_CLASS (self);

  priv->match = g_object_ref (match);
  priv->board = board;
  if (bs_match_is_replay (match))
    bs_add (GTK_WIDGET (self), bs_replay_bar_new (match));
  follow (self, match, "notify::position", G_CALLBACK (klass->refresh));
  follow (self, match, "acted", G_CALLBACK (klass->acted));
  follow (self, match, "hinted", G_CALLBACK (klass->hinted));
  follow (self, board, "cell-chosen", G_CALLBACK (klass->cell_chosen));
  follow (self, board, "cell-inspected", G_CALLBACK (klass->cell_inspected));
  klass->refresh (self);
}

void
bs_match_page_zoom (BsMatchPage *self, int steps)
{
  const BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);

  bs_grid_view_zoom (priv->board, steps);
}

static gboolean
bs_match_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  BsMatchPage *self = BS_MATCH_PAGE (page);
  const BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);
  const GdkModifierType modifiers = held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK);
  BsDirection direction;

  if (modifiers == GDK_CONTROL_MASK && bs_direction_from_arrow (key, &direction))
    {
      bs_grid_view_inspect (priv->board, direction);
      return TRUE;
    }
  if (modifiers != 0)
    return FALSE;
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    {
      bs_grid_view_turn_page (priv->board, key == GDK_KEY_Page_Down);
      return TRUE;
    }
  if (bs_match_is_replay (priv->match))
    return bs_replay_handle_key (priv->match, key);
  return BS_MATCH_PAGE_GET_CLASS (self)->play_key (self, key, (held & GDK_SHIFT_MASK) != 0);
}

static void
bs_match_page_finalize (GObject *object)
{
  BsMatchPagePrivate *priv = bs_match_page_get_instance_private (BS_MATCH_PAGE (object));

  g_clear_object (&priv->match);
  G_OBJECT_CLASS (bs_match_page_parent_class)->finalize (object);
}

static void
bs_match_page_class_init (BsMatchPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_match_page_finalize;
  BS_PAGE_CLASS (klass)->handle_key = bs_match_page_handle_key;
}

static void
bs_match_page_init (BsMatchPage *self)
{
}
