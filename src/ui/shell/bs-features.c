/* The list of the window's games and other features. */
#include "ui/shell/bs-feature.h"

#include "bs-game-feature-list.h"

/* Home cards, help topics, shortcuts and preference rows appear in this order. `classes` comes
 * before `pupil`, which also opens handed-in files; `test` after all that enable actions; and
 * `help` last, as its tab lists the keys of all. */
/* clang-format off */
#define FOR_EACH_FEATURE(apply) \
  BS_FOR_EACH_GAME_FEATURE (apply) \
  apply (practice) apply (sets) apply (lessons) apply (toys) apply (progress) \
  apply (teacher) apply (classes) apply (home) apply (window) apply (files) \
  apply (pupil) apply (hand_in) apply (test) \
  apply (sound) apply (preferences) apply (help)
/* clang-format on */

#define DECLARE(name) extern const BsFeature bs_##name##_feature;
#define ADDRESS(name) &bs_##name##_feature,

FOR_EACH_FEATURE (DECLARE)

static const BsFeature *const features[] = { FOR_EACH_FEATURE (ADDRESS) NULL };

BsFeatureList
bs_features (void)
{
  return features;
}

static const BsScreen *
find_screen_of (const BsFeature *feature, const char *name)
{
  for (const BsScreen *screen = feature->screens; screen != NULL && screen->name != NULL; screen++)
    if (g_str_equal (screen->name, name))
      return screen;
  return NULL;
}

const BsScreen *
bs_features_find_screen (const char *name)
{
  const BsScreen *screen = NULL;

  for (BsFeatureList each = features; *each != NULL && screen == NULL; each++)
    screen = find_screen_of (*each, name);
  return screen;
}

static gboolean
owns (const BsFeature *feature, const BsRoute *route)
{
  if (route->match == NULL)
    return find_screen_of (feature, route->screen) != NULL;
  return g_str_equal (feature->game->name,
                      bs_position_get_name (bs_match_get_position (route->match)));
}

const BsGameGui *
bs_features_find_game (const BsRoute *route)
{
  const BsGameGui *game = NULL;

  for (BsFeatureList each = features; *each != NULL; each++)
    if ((*each)->game != NULL && (game == NULL || owns (*each, route)))
      game = (*each)->game;
  return game;
}
