#include "play/ui/bs-match-page.h"

#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-directions.h"

#include <glib/gi18n.h>

typedef struct
{
  BsMatch *match;
  BsGridView *board;
  guint index; /* of the position on show */
  gboolean went_back;
} BsMatchPagePrivate;

static void
show_count (BsMatch *replay, GtkWidget *label)
{
  bs_label_take_text (label,
                      g_strdup_printf (_ ("Action %1$u of %2$u"), bs_match_get_index (replay),
                                       bs_match_get_n_actions (replay)));
}

static void
move_slider (BsMatch *replay, GtkRange *slider)
{
  gtk_range_set_value (slider, bs_match_get_index (replay));
}

static void
seek (GtkRange *slider, BsMatch *replay)
{
  bs_match_seek (
      replay, MIN ((guint) (gtk_range_get_value (slider) + 0.5), bs_match_get_n_actions (replay)));
}

/* Steps through a finished match. */
static GtkWidget *
make_replay_bar (BsMatch *replay)
{
  GtkWidget *bar = bs_styled (bs_row_new (12), "replay");
  GtkWidget *steps = bs_add (bar, bs_styled (bs_row_new (0), "linked"));
  GtkWidget *slider =
      bs_add (bar, gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0,
                                             MAX (1, bs_match_get_n_actions (replay)), 1));
  GtkWidget *count = bs_add (bar, bs_label_new (NULL, NULL));

  bs_add (steps, bs_icon_button_new ("bs-left-symbolic", _ ("Previous action"), "win.undo"));
  bs_add (steps, bs_icon_button_new ("bs-right-symbolic", _ ("Next action"), "win.redo"));
  g_object_set (slider, "hexpand", TRUE, "round-digits", 0, "focus-on-click", FALSE, NULL);
  bs_set_accessible_name (slider, _ ("Place in the match"));
  gtk_label_set_width_chars (GTK_LABEL (count), 16);
  show_count (replay, count);
  move_slider (replay, GTK_RANGE (slider));
  g_signal_connect_object (replay, "changed", G_CALLBACK (show_count), count, 0);
  g_signal_connect_object (replay, "changed", G_CALLBACK (move_slider), slider, 0);
  g_signal_connect_object (slider, "value-changed", G_CALLBACK (seek), replay, 0);
  return bar;
}

/* The left and right arrows step. */
static gboolean
handle_replay_key (BsMatch *replay, guint key)
{
  BsDirection direction;

  if (!bs_direction_from_key (key, &direction))
    return FALSE;
  if (direction == BS_LEFT || direction == BS_UP)
    bs_match_undo (replay);
  else
    bs_match_redo (replay);
  return TRUE;
}

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BsMatchPage, bs_match_page, BS_TYPE_PAGE)

static void
follow (BsMatchPage *self, gpointer source, const char *signal, GCallback handler)
{
  if (handler != NULL)
    g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
on_position_changed (BsMatchPage *self)
{
  BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);

  priv->went_back =
      bs_match_get_index (priv->match) < priv->index && !bs_match_is_replay (priv->match);
  priv->index = bs_match_get_index (priv->match);
  BS_MATCH_PAGE_GET_CLASS (self)->refresh (self);
}

static void
on_acted (BsMatchPage *self)
{
  const BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);
  BsPosition *position = bs_match_get_position (priv->match);

  if (bs_position_is_over (position) || bs_position_get_state (position) == BS_STATE_ROUND_OVER)
    bs_page_guard_verdict (BS_PAGE (self));
  if (BS_MATCH_PAGE_GET_CLASS (self)->acted != NULL)
    BS_MATCH_PAGE_GET_CLASS (self)->acted (self);
}

gboolean
bs_match_page_went_back (BsMatchPage *self)
{
  const BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);

  return priv->went_back;
}

void
bs_match_page_start (BsMatchPage *self, BsMatch *match, BsGridView *board)
{
  BsMatchPagePrivate *priv = bs_match_page_get_instance_private (self);
  const BsMatchPageClass *klass = BS_MATCH_PAGE_GET_CLASS (self);

  priv->match = g_object_ref (match);
  priv->board = board;
  bs_page_set_night (BS_PAGE (self));
  if (bs_match_is_replay (match))
    bs_add (GTK_WIDGET (self), make_replay_bar (match));
  follow (self, match, "notify::position", G_CALLBACK (on_position_changed));
  follow (self, match, "acted", G_CALLBACK (on_acted));
  follow (self, match, "hinted", G_CALLBACK (klass->hinted));
  follow (self, board, "animated", G_CALLBACK (klass->animated));
  follow (self, board, "cell-chosen", G_CALLBACK (klass->cell_chosen));
  follow (self, board, "cell-inspected", G_CALLBACK (klass->cell_inspected));
  on_position_changed (self);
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
  const BsMatchPageClass *klass = BS_MATCH_PAGE_GET_CLASS (self);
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
    return handle_replay_key (priv->match, key);
  return klass->play_key != NULL && klass->play_key (self, key, (held & GDK_SHIFT_MASK) != 0);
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
