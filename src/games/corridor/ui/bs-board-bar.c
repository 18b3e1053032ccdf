#include "games/corridor/ui/bs-board-bar.h"

#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/ui/bs-minimap.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* A heist up to this long needs no zoom. */
#define LONGEST_ROOM 24

struct _BsBoardBar
{
  GtkBox parent;
  const BsCorridorScene *scene;
  GtkWidget *minimap; /* each of these is NULL where the board has no use for it */
  GtkWidget *terminal;
  GtkWidget *ahead;
  GtkWidget *now_key;
  GtkWidget *next_key;
};

G_DEFINE_FINAL_TYPE (BsBoardBar, bs_board_bar, GTK_TYPE_BOX)

void
bs_board_bar_update (BsBoardBar *self)
{
  BsCorridor *position = self->scene->position;
  const guint ahead = self->scene->look_ahead;

  if (self->minimap != NULL)
    {
      g_autofree char *terminal = bs_corridor_terminal_text (position);
      const gboolean has_arrived = bs_cell_equal (bs_corridor_get_snake (position),
                                                  bs_corridor_get_board (position)->terminal);

      gtk_label_set_text (GTK_LABEL (self->terminal), has_arrived ? "" : terminal);
      gtk_widget_queue_draw (self->minimap);
    }
  if (self->now_key != NULL)
    {
      bs_label_take_text (
          self->now_key,
          ahead > 0 ? g_strdup_printf (
              ngettext ("Deadly %u move from now", "Deadly %u moves from now", ahead), ahead)
                    : g_strdup (_ ("Deadly now: do not cross")));
      bs_label_set_text (self->next_key, ahead > 0 ? _ ("Deadly one move later")
                                                   : _ ("Deadly next: do not stop here"));
    }
  if (self->ahead != NULL)
    {
      /* Translators: the board shows the present, and not a later move. */
      bs_label_take_text (self->ahead,
                          ahead > 0 ? g_strdup_printf ("+%u", ahead) : g_strdup (_ ("now")));
      bs_set_class (self->ahead, "later", ahead > 0);
    }
}

static void
add_button (GtkWidget *box, const char *icon, const char *name, const char *action)
{
  bs_add (box, bs_styled (bs_icon_button_new (icon, name, action), "flat"));
}

/* Adds a colour to the legend, and returns the label that explains it. */
static GtkWidget *
add_key (GtkWidget *box, const char *style)
{
  GtkWidget *swatch = bs_add (box, bs_styled (bs_styled (bs_row_new (0), "swatch"), style));
  GtkWidget *meaning = bs_add (box, bs_ellipsized (bs_label_new (NULL, "small faint")));

  gtk_widget_set_valign (swatch, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_end (meaning, 10);
  return meaning;
}

BsBoardBar *
bs_board_bar_new (BsGridView *view, const BsCorridorScene *scene)
{
  BsBoardBar *self = g_object_new (BS_TYPE_BOARD_BAR, "spacing", 6, NULL);
  GtkWidget *box = GTK_WIDGET (self);
  const BsCorridorBoard *board = bs_corridor_get_board (scene->position);
  const gboolean needs_map = !board->is_heist || board->length > LONGEST_ROOM;
  const gboolean has_dangers = bs_corridor_board_get_period (board) > 1;

  self->scene = scene;
  if (needs_map || has_dangers)
    bs_styled (box, "map");
  if (needs_map)
    {
      self->minimap = bs_add (box, bs_minimap_new (view, scene));
      self->terminal = bs_add (box, bs_label_new (NULL, "terminal small"));
      g_object_set (self->terminal, "width-chars", 26, "xalign", 1.0, NULL);
      add_button (box, "zoom-out-symbolic", _ ("Zoom out"), "win.zoom(-1)");
      add_button (box, "zoom-in-symbolic", _ ("Zoom in"), "win.zoom(1)");
    }
  else if (has_dangers)
    {
      self->now_key = add_key (box, "now");
      self->next_key = add_key (box, "next");
      gtk_widget_set_hexpand (self->next_key, TRUE);
    }
  if (has_dangers)
    {
      bs_add (box, bs_label_new (_ ("Show later moves"), "small faint"));
      add_button (box, "list-remove-symbolic", _ ("Look one move earlier (−)"),
                  "corridor.look-ahead(-1)");
      self->ahead = bs_add (box, bs_centred (bs_label_new (NULL, "ahead small strong")));
      add_button (box, "list-add-symbolic", _ ("Look one move later (+)"),
                  "corridor.look-ahead(1)");
    }
  return self;
}

static void
bs_board_bar_class_init (BsBoardBarClass *klass)
{
}

static void
bs_board_bar_init (BsBoardBar *self)
{
}
