#include "games/archers/rules/bs-archers-generator.h"

#include "games/archers/rules/bs-archers-private.h"

/* Trees come in pairs, half a turn apart. */
static const struct
{
  guint least;
  guint most;
} tree_pairs[BS_MAX_FOREST_SIZE + 1] = { [5] = { 2, 3 }, [7] = { 4, 6 }, [9] = { 6, 9 } };

gboolean
bs_archers_options_are_valid (const BsArchersOptions *options)
{
  return bs_forest_size_is_valid (options->size) && options->rules <= BS_RULES_BRAMBLES
         && (options->rounds == 1 || options->rounds == 3) && options->opponent <= BS_OPPONENT_HARD
         && options->first <= BS_FIRST_RANDOM;
}

static BsForest
scatter_trees (guint size, BsRandom *random)
{
  BsForest forest = bs_forest_new (size);
  guint pairs = bs_random_between (random, tree_pairs[size].least, tree_pairs[size].most);

  while (pairs > 0)
    {
      /* Draws from the cells before the centre, in reading order. They hold one tree of each pair,
       * and archer B. */
      const int index = (int) bs_random_below (random, size * size / 2);
      const BsCell cell = { index / forest.size, index % forest.size };

      if (bs_cell_set_has (forest.clear, cell) && !bs_cell_equal (cell, forest.starts[BS_PLAYER_B]))
        {
          bs_forest_plant (&forest, cell);
          bs_forest_plant (&forest, bs_forest_get_opposite (&forest, cell));
          pairs--;
        }
    }
  return forest;
}

static gboolean
has_forest (const BsArchersSetup *setup, const BsForest *forest)
{
  for (guint i = 0; i < setup->n_forests; i++)
    if (bs_cell_set_equal (setup->forests[i].clear, forest->clear))
      return TRUE;
  return FALSE;
}

static BsArchersSetup
draw_setup (const BsArchersOptions *options)
{
  BsArchersSetup setup = { .options = *options };
  BsRandom random = bs_random_new (options->seed);

  while (setup.n_forests < BS_MAX_FORESTS)
    {
      const BsForest forest = scatter_trees (options->size, &random);

      if (bs_cell_set_equal (bs_forest_get_reach (&forest), forest.clear)
          && !has_forest (&setup, &forest))
        setup.forests[setup.n_forests++] = forest;
    }
  return setup;
}

static gboolean
share_a_forest (const BsArchersSetup *one, const BsArchersSetup *other)
{
  for (guint i = 0; i < one->n_forests; i++)
    if (has_forest (other, &one->forests[i]))
      return TRUE;
  return FALSE;
}

BsPosition *
bs_archers_generate (const BsArchersOptions *options)
{
  g_return_val_if_fail (bs_archers_options_are_valid (options), NULL);

  const BsArchersSetup setup = draw_setup (options);
  return bs_archers_new (&setup);
}

/* Even 5×5 has over a hundred forests, so most seeds will do. */
BsPosition *
bs_archers_play_again (BsPosition *position, BsRandom *random)
{
  const BsArchersSetup *present = bs_archers_get_setup (BS_ARCHERS (position));
  BsArchersOptions options = present->options;
  BsArchersSetup next;

  do
    {
      options.seed = (guint32) bs_random_next (random);
      next = draw_setup (&options);
    }
  while (share_a_forest (&next, present));
  return bs_archers_new (&next);
}
