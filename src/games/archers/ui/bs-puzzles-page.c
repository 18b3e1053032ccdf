#include "games/archers/ui/bs-puzzles-page.h"

#include "games/archers/model/bs-archers-activities.h"
#include "store/bs-milestones.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 900
#define COLUMNS 12
#define STAR_SIZE 30
/* The ladder has no end. These are always listed, and later ones as the player nears them. */
#define FIRST_PUZZLES 40
#define LATER_ROWS 3

typedef struct
{
  BsPage *page;
  GHashTable *solved; /* numbers */
  guint next;
} List;

static GtkWidget *
make_tile (const List *list, guint number)
{
  const BsPuzzleOptions puzzle = bs_puzzle_rung_after (number - 1);
  const gboolean is_solved = g_hash_table_contains (list->solved, GUINT_TO_POINTER (number));
  g_autofree char *digits = g_strdup_printf ("%u", number);
  g_autofree char *name =
      g_strdup_printf (is_solved ? _ ("Puzzle %1$u, win in %2$u. Solved.")
                                 : _ ("Puzzle %1$u, win in %2$u. Not solved yet."),
                       number, puzzle.depth);
  GtkWidget *tile = bs_styled (bs_code_button_new ("", bs_puzzle_code (puzzle)), "puzzle");
  GtkWidget *content = bs_column_new (0);

  bs_add (content, bs_centred (bs_ellipsized (bs_label_new (digits, "strong"))));
  bs_add (content, bs_sprite_new (is_solved ? BS_ART_STAR : BS_ART_STAR_EMPTY, STAR_SIZE));
  gtk_button_set_child (GTK_BUTTON (tile), content);
  bs_set_accessible_name (tile, name);
  bs_set_class (tile, "solved", is_solved);
  if (number == list->next)
    bs_page_set_default_focus (list->page, bs_styled (tile, "next"), tile);
  return tile;
}

static void
add_group (const List *list, GtkWidget *content, const char *heading, guint first, guint count)
{
  GtkWidget *group = bs_add (content, bs_column_new (4));

  bs_add (group, bs_label_new (heading, "strong"));

  GtkGrid *grid =
      GTK_GRID (bs_add (group, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE,
                                             "row-spacing", 6, "column-spacing", 6, NULL)));
  /* A short row is filled up, so that all tiles are of one width. */
  for (guint i = 0; i < MAX (count, COLUMNS); i++)
    gtk_grid_attach (grid, i < count ? make_tile (list, first + i) : bs_row_new (0),
                     (int) (i % COLUMNS), (int) (i / COLUMNS), 1, 1);
}

static void
add_first_groups (const List *list, GtkWidget *content)
{
  for (guint first = 1, last = 1; first <= FIRST_PUZZLES; first = ++last)
    {
      const guint depth = bs_puzzle_rung_after (first - 1).depth;
      g_autofree char *heading = g_strdup_printf (_ ("Win in %u"), depth);

      while (last < FIRST_PUZZLES && bs_puzzle_rung_after (last).depth == depth)
        last++;
      add_group (list, content, heading, first, last - first + 1);
    }
}

/* The row of the next puzzle, and a few before it. */
static void
add_later_group (const List *list, GtkWidget *content)
{
  const guint row = (list->next - FIRST_PUZZLES - 1) / COLUMNS;
  const guint n_rows = MIN (row + 1, LATER_ROWS);
  const guint first = FIRST_PUZZLES + 1 + (row + 1 - n_rows) * COLUMNS;

  add_group (list, content, _ ("Beyond the fortieth"), first,
             MIN (n_rows * COLUMNS, G_MAXUINT32 - first + 1));
}

BsPage *
bs_puzzles_page_new (const GPtrArray *results)
{
  g_autoptr (GHashTable) solved = g_hash_table_new (NULL, NULL);
  const List list = { bs_page_new (NULL), solved,
                      bs_puzzle_rung_after (bs_archers_summary_of (results).rung).seed };
  GtkWidget *content = bs_styled (bs_column_new (12), "content");

  g_autoptr (GPtrArray) released = bs_results_list_released (results);
  for (guint i = 0; i < released->len; i++)
    if (bs_rung_solved_by (released->pdata[i]) > 0)
      g_hash_table_add (solved, GUINT_TO_POINTER (bs_rung_solved_by (released->pdata[i])));

  g_autofree char *count = g_strdup_printf (_ ("Solved: %u"), g_hash_table_size (solved));
  bs_page_set_titles (list.page, _ ("Puzzles"), count);
  bs_page_set_night (list.page);
  add_first_groups (&list, content);
  if (list.next > FIRST_PUZZLES)
    add_later_group (&list, content);
  gtk_widget_set_valign (content, GTK_ALIGN_CENTER);
  bs_add (GTK_WIDGET (list.page), bs_scrolled_new (content, PAGE_WIDTH));
  return list.page;
}
