#include "gui/dialogs/bs-example.h"

#include "gui/archers/bs-forest-scene.h"
#include "gui/board/bs-grid-view.h"
#include "gui/corridor/bs-corridor-scene.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"
#include "model/bs-match-file.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

#define FOLDER "/com/example/BinarySnake/examples/"
#define BOARD_WIDTH 380
#define BOARD_HEIGHT 250
#define EXAMPLE_STEPS 5

static BsMatch *
load (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return bs_match_decode (bytes, NULL);
}

/* The view owns @scene from here on. */
static GtkWidget *
make_example (BsScene *scene, GDestroyNotify free_scene, const char *style, const char *caption)
{
  g_autofree char *shown = bs_sentence (caption, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_sentence (caption, BS_MEDIUM_EAR);
  GtkWidget *row = bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 14, spoken), style);
  GtkWidget *view = bs_add (row, GTK_WIDGET (bs_grid_view_new (scene)));

  g_object_set_data_full (G_OBJECT (view), "scene", scene, free_scene);
  g_object_set (view, "width-request", BOARD_WIDTH, "height-request", BOARD_HEIGHT, "focusable",
                FALSE, "can-target", FALSE, "hexpand", FALSE, "vexpand", FALSE, NULL);
  gtk_widget_set_hexpand (bs_add (row, bs_paragraph_new (shown, NULL)), TRUE);
  return row;
}

static void
free_corridor_scene (gpointer scene)
{
  bs_corridor_scene_clear (scene);
  g_free (scene);
}

GtkWidget *
bs_corridor_example_new (void)
{
  g_autoptr (BsMatch) match = load (FOLDER "corridor.bsnake");
  BsCorridorScene *scene = g_new (BsCorridorScene, 1);

  bs_corridor_scene_init (scene, BS_CORRIDOR (bs_match_get_position (match)));
  scene->has_target = TRUE;
  scene->target = bs_cell_step (bs_corridor_get_snake (scene->position), BS_RIGHT, EXAMPLE_STEPS);
  return make_example (&scene->parent, free_corridor_scene, "stage corridor example",
                       _ ("The marked cell is 5 steps to the right. In binary, 5 is 4 + 1, so you "
                          "type 101₂. With 110₂, Snake would walk into the guard."));
}

static void
free_forest_scene (gpointer scene)
{
  bs_forest_scene_clear (scene);
  g_free (scene);
}

GtkWidget *
bs_forest_example_new (void)
{
  g_autoptr (BsMatch) match = load (FOLDER "forest.bsnake");
  BsForestScene *scene = g_new (BsForestScene, 1);

  bs_forest_scene_init (scene, BS_ARCHERS (bs_match_get_position (match)));
  return make_example (
      &scene->parent, free_forest_scene, "stage forest example",
      _ ("B stepped into A’s row with no tree between them, so A shot and won the round."));
}
