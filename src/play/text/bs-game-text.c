#include "play/text/bs-game-text.h"

#include "play/model/bs-game.h"
#include "play/rules/bs-game-codes.h"

#include <glib/gi18n.h>

const char *
bs_direction_name (BsDirection direction)
{
  static const char *const names[] = { N_ ("Up"), N_ ("Down"), N_ ("Left"), N_ ("Right") };

  return _ (names[direction]);
}

char *
bs_stars_text (guint stars, guint out_of)
{
  return g_strdup_printf (ngettext ("%1$u of %2$u star", "%1$u of %2$u stars", out_of), stars,
                          out_of);
}

char *
bs_day_of_month_text (guint month, int day)
{
  static const char *const months[] = { N_ ("%d January"), N_ ("%d February"), N_ ("%d March"),
                                        N_ ("%d April"),   N_ ("%d May"),      N_ ("%d June"),
                                        N_ ("%d July"),    N_ ("%d August"),   N_ ("%d September"),
                                        N_ ("%d October"), N_ ("%d November"), N_ ("%d December") };

  return g_strdup_printf (_ (months[month - 1]), day);
}

#define DECLARE(name) extern const BsGameText bs_##name##_wording;
#define ADDRESS(name) &bs_##name##_wording,

BS_FOR_EACH_BOARD_GAME (DECLARE)

const BsGameText *const bs_game_texts[] = { BS_FOR_EACH_BOARD_GAME (ADDRESS) NULL };

const BsGameText *
bs_game_text_of (BsPosition *position)
{
  return bs_game_texts[bs_game_index_of (position)];
}

const BsGameText *
bs_game_text_for_code (guint code)
{
  const guint range = code / BS_CODES_PER_GAME;

  return range > BS_SHARED_RANGE && range < G_N_ELEMENTS (bs_game_texts) ? bs_game_texts[range - 1]
                                                                         : NULL;
}
